"""A generator that runs a causal language model in this process."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np

from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.generation.interface import SentenceCheck, language, utterances
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import capitalise
from grandpal_dialog.runtime.decoding import Sampling, beam_search, loop_start, mask_reply
from grandpal_dialog.runtime.network import Network
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Message, Speaker

ATTEMPTS = 3
TURN_TOKENS = 200
SENTENCE_TOKENS = {"en": 32, "pt": 80}
"""GPT-2's tokenizer spends over twice as many on Portuguese."""

Ranker = Callable[[Sequence[str], Sequence[str]], list[float]]


def build_prompt(form: DialogueFormat, turns: Sequence[str], settings: Settings, limit: int) -> list[int]:
    """The history is chosen without regard to the new turn, so that it can be read before that turn ends."""
    *earlier, new = turns[-settings.context :]
    while sum(len(form.utterance(turn)) for turn in earlier) > settings.history_tokens:
        del earlier[0]
    limit = min(len(form.encode([*earlier, ""])) + TURN_TOKENS, limit)
    return form.prompt([*earlier, new], limit, settings.context)


def fit_sentences(reply: str, check: SentenceCheck, limit: int) -> list[str]:
    """The sentences of a whole reply, up to the first that `check` refuses."""
    kept: list[str] = []
    for text in split_sentences(reply)[:limit]:
        fit = check.allows(text, kept) if check.has_fallback else check.tolerates(text)
        if not fit:
            break
        kept.append(text)
    return kept


def best_reply(candidates: Iterable[list[str]], turns: Sequence[str], ranker: Ranker | None) -> list[str]:
    """The ranker's choice, or with no ranker the first candidate that has a sentence."""
    replies = list(filter(None, candidates))
    if not (replies and ranker):
        return next(iter(replies), [])
    return replies[int(np.argmax(ranker(turns, [" ".join(reply) for reply in replies])))]


class LocalGenerator:
    """Samples a sentence at a time, or makes whole candidates with beams or for a ranker."""

    problem = ""
    is_slow = follows_the_talk = False
    writes_freely = True

    def __init__(
        self,
        network: Network,
        form: DialogueFormat,
        settings: Settings,
        ranker: Ranker | None = None,
        model: str = "",
    ) -> None:
        self._network = network
        self._form = form
        self._ranker = ranker
        self.settings = settings
        self.model = model
        self.runtime = network.runtime
        self._language = language(settings)
        self._random = np.random.default_rng(None if settings.seed < 0 else settings.seed)

    def prepare(self, messages: Sequence[Message]) -> None:
        self._network.logits(self._prompt(utterances([*messages, Message(Speaker.PERSON, "")])))

    def stream(self, messages: Sequence[Message], check: SentenceCheck) -> Iterator[str]:
        turns = utterances(messages)
        prompt = self._prompt(turns)
        if self.settings.beams > 1 or self._ranker:
            candidates = self._candidates(prompt, check)
            sentences: Iterable[str] = best_reply(candidates, turns[-self.settings.context :], self._ranker)
        else:  # Small chat models copy their last replies.
            used = [self._form.utterance(turn)[0] for turn in turns[-2:-5:-2] if self._form.is_chat]
            sentences = self._sample(prompt, check, used, ATTEMPTS)
        return map(capitalise, sentences)

    def _candidates(self, prompt: list[int], check: SentenceCheck) -> Iterator[list[str]]:
        settings = self.settings
        if settings.beams == 1:
            yield from (list(self._sample(prompt, check, [], 1)) for _ in range(settings.candidates))
            return
        beams = beam_search(self._network, prompt, self._form.stops, self._room, settings.beams, self._mask)
        for tokens in beams:
            yield fit_sentences(self._form.decode(tokens), check, settings.max_sentences)

    @property
    def _room(self) -> int:
        return min(
            SENTENCE_TOKENS[self._language] * self.settings.max_sentences, self._network.positions // 2
        )

    def _prompt(self, turns: Sequence[str]) -> list[int]:
        return build_prompt(self._form, turns, self.settings, self._network.positions - self._room)

    def _sample(
        self, prompt: list[int], check: SentenceCheck, used: list[int], attempts: int
    ) -> Iterator[str]:
        """A sentence that fails is drawn again with another first token, as it would fail the same way."""
        said: list[str] = []
        kept: list[int] = []
        refused: list[list[int]] = []
        tokens = kept
        while len(said) < self.settings.max_sentences and len(refused) < attempts:
            rejects = partial(check.rejects_prefix, earlier=said)
            tokens, sentence = self._draw(prompt, tokens, len(kept), len(said), used, rejects)
            if sentence and check.allows(sentence, said):
                yield sentence
                if tokens[-1] in self._form.stops:
                    return
                said.append(sentence)
                kept = tokens[:-1]
                used = []
                refused = []
            elif said and tokens[-1] in self._form.stops and not sentence:
                return
            else:
                refused.append(tokens[:-1])
                tokens, used = kept, [*used, *tokens[len(kept) :][:1]]
        if not (said or check.has_fallback):  # With nothing to fall back on, a poor reply beats none.
            finished = (self._draw(prompt, begun, 0, 0, [], lambda _: False)[1] for begun in refused)
            yield from islice((text for text in finished if text and check.tolerates(text)), 1)

    def _draw(
        self,
        prompt: list[int],
        tokens: list[int],
        start: int,
        index: int,
        used: list[int],
        rejects: Callable[[str], bool],
    ) -> tuple[list[int], str]:
        """`tokens` carried on until the next one shows that sentence `index`, begun at `start`, has ended.

        A sentence that runs on, loops, or has a beginning that `rejects` refuses is returned empty.
        """
        sampling = Sampling(self.settings.temperature, self.settings.top_k, self.settings.top_p)
        while len(tokens) < min(start + SENTENCE_TOKENS[self._language], self._room):
            logits = self._network.logits(prompt + tokens)[0]
            self._mask(logits, tokens)
            if len(tokens) == start:
                logits[used] = -np.inf
            token, _ = sampling.draw(logits, self._random.random())
            tokens = [*tokens, token]
            sentences = split_sentences(self._form.decode(tokens))[index:]
            if tokens[-1] in self._form.stops or len(sentences) > 1:
                return tokens, next(iter(sentences), "")
            if loop_start(tokens) is not None or any(map(rejects, sentences)):
                break
        return tokens, ""

    def _mask(self, logits: np.ndarray, tokens: Sequence[int]) -> None:
        mask_reply(logits, tokens, self._form.stops, self.settings.no_repeat_ngram)
