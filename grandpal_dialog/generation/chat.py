"""A generator for chat models, which a server runs with the model's own template."""

import logging
import re
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice
from typing import Any

from grandpal_dialog.generation.chat_prompt import ChatPrompt
from grandpal_dialog.generation.chat_server import ChatServer, ServerError
from grandpal_dialog.generation.interface import SentenceCheck, language
from grandpal_dialog.generation.invitations import Invitations
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import capitalise
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Message, Speaker

ATTEMPTS = 3
SENTENCE_TOKENS = 40
READING_TIMEOUT = 120.0
"""Seconds allowed for reading a whole conversation, which nobody is waiting for."""
_BOLDER = 0.4
"""What each further attempt adds to the temperature, so that it does not fail in the same way."""
_QUESTION_OPENINGS = {"pt": ("Como", "O que", "E como", "E o que"), "en": ("How", "What")}
_THINKING = re.compile(r"<think>.*?(?:</think>|$)", re.S)
log = logging.getLogger(__name__)


class ChatGenerator:
    """If the server is slow or gone there is no reply, and `problem` says why until it answers again.

    `shared` is a server that other robots use too. It is fast, and is not asked to read ahead.
    """

    def __init__(
        self, server: ChatServer, settings: Settings, model: str, runtime: str, shared: bool
    ) -> None:
        self.settings, self.model, self.runtime, self.problem = settings, model, runtime, ""
        self.is_slow = False
        self.invitations: Invitations | None = None
        """For a model that is too small to be left to itself."""
        self._server, self._shared, self._prompt = server, shared, ChatPrompt(settings)
        self._is_only_prompted = settings.persona == Settings.persona

    @property
    def follows_the_talk(self) -> bool:
        return not self.problem

    @property
    def writes_freely(self) -> bool:
        return self.invitations is None

    def prepare(self, messages: Sequence[Message]) -> None:
        chat = self._prompt.messages(messages, self.settings, ahead=True)
        if not self._shared:
            with suppress(ServerError):  # The reply will meet the same fault, and report it.
                list(self._server.complete(self._request(chat, max_tokens=1), READING_TIMEOUT))

    def stream(self, messages: Sequence[Message], check: SentenceCheck) -> Iterator[str]:
        try:
            if self.invitations:
                yield from self._invite(self.invitations, messages, check)
            else:
                yield from self._reply(messages, check)
        except ServerError as error:
            problem = f"{self.model} gave no reply: {error}"
            if problem != self.problem:
                log.warning("%s", problem)
            self.problem = problem
        else:
            self.problem = ""

    def _invite(
        self, invitations: Invitations, messages: Sequence[Message], check: SentenceCheck
    ) -> Iterator[str]:
        chat = self._prompt.messages(messages, self.settings)
        deadline = time.monotonic() + self.settings.generation_timeout

        def complete(said: Sequence[str], opening: str) -> str:
            with closing(
                self._sentences(chat, [*said], opening, 0, deadline - time.monotonic())
            ) as sentences:
                return next(sentences, "")

        return islice(invitations.reply(messages, check, complete), self.settings.max_sentences)

    def _reply(self, messages: Sequence[Message], check: SentenceCheck) -> Iterator[str]:
        """After a refused sentence the model goes on from those before it. A question ends the reply."""
        chat, said, opening = self._prompt.messages(messages, self.settings), list[str](), ""
        deadline = time.monotonic() + self.settings.generation_timeout
        owes_a_question = self._is_only_prompted and _asked_nothing(messages)
        for attempt in range(ATTEMPTS):
            sentences = self._sentences(chat, said, opening, attempt, deadline - time.monotonic())
            refused = False
            with closing(sentences):
                for sentence in sentences:
                    is_question = sentence.endswith("?")
                    if refused := not check.allows(sentence, said):
                        break
                    if said and not is_question and owes_a_question:
                        break
                    yield sentence
                    said.append(sentence)
                    if is_question or len(said) == self.settings.max_sentences:
                        return
            if said and owes_a_question:
                openings = _QUESTION_OPENINGS[language(self.settings)]
                opening = openings[(len(messages) + attempt) % len(openings)]
            elif not refused:
                return

    def _sentences(
        self, chat: list[dict[str, str]], said: list[str], opening: str, attempt: int, timeout: float
    ) -> Generator[str, None, None]:
        """The sentences that follow those `said`, each once it is whole. The first begins with `opening`."""
        begun = " ".join([*said, opening]).strip()
        request = self._request(chat, SENTENCE_TOKENS * self.settings.max_sentences, attempt)
        if begun:
            request["messages"] = [*chat, {"role": "assistant", "content": begun}]
            request |= {"continue_final_message": True, "add_generation_prompt": False}
        text, done = "", 0
        sentences: list[str] = []
        with closing(self._server.complete(request, timeout)) as pieces:
            for piece in pieces:
                text += piece
                spoken = _THINKING.sub("", text).replace("*", "").rstrip()
                if begun.startswith(spoken.lstrip()):  # Some servers send the beginning back.
                    continue
                if begun and spoken.lstrip().startswith(begun):
                    spoken = spoken.lstrip().removeprefix(begun)
                sentences = split_sentences(opening + spoken)
                # A full stop may belong to an abbreviation, which only the next word shows.
                whole = sentences if spoken.endswith(("?", "!")) else sentences[:-1]
                yield from map(capitalise, whole[done:])
                done = max(done, len(whole))
        yield from (capitalise(last) for last in sentences[done:] if last.endswith((".", "…")))

    def _request(self, chat: list[dict[str, str]], max_tokens: int, attempt: int = 0) -> dict[str, Any]:
        settings = self.settings
        request = {
            "messages": chat,
            "max_tokens": max_tokens,
            "temperature": min(2.0, settings.temperature + attempt * _BOLDER),
            "top_p": settings.top_p,
            "top_k": settings.top_k,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        if settings.seed >= 0:
            request["seed"] = settings.seed + attempt
        return request


def _asked_nothing(messages: Sequence[Message]) -> bool:
    """Whether the last reply had no question. An untrained model would copy it, and never ask again."""
    robot_said = [message.text for message in messages if message.speaker is Speaker.ROBOT]
    return bool(robot_said) and not robot_said[-1].endswith("?")
