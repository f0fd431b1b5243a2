"""Generates a reply, a sentence at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, takewhile

import numpy as np

from grandpal_dialog.care.occasion import Occasion
from grandpal_dialog.engines.decoding import Sampling, beam_search, loop_start, repeats
from grandpal_dialog.engines.dialogue_format import DialogueFormat
from grandpal_dialog.engines.network import Network
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import capitalise
from grandpal_dialog.settings import Settings

ATTEMPTS = 3
TURN_TOKENS = 200
SENTENCE_TOKENS = {"en": 32, "pt": 80}
"""GPT-2's tokenizer spends over twice as many on Portuguese."""

Ranker = Callable[[Sequence[str], Sequence[str]], list[float]]


def language(settings: Settings) -> str:
    return "en" if settings.system == "system1" else "pt"


def build_prompt(form: DialogueFormat, turns: Sequence[str], settings: Settings, limit: int) -> list[int]:
    """The history is chosen without regard to the new turn, so that it can be read before that turn ends."""
    *earlier, new = turns[-settings.context :]
    while sum(len(form.utterance(turn)) for turn in earlier) > settings.history_tokens:
        del earlier[0]
    limit = min(len(form.encode([*earlier, ""])) + TURN_TOKENS, limit)
    return form.prompt([*earlier, new], limit, settings.context)


class Generator:
    def __init__(
        self, network: Network, form: DialogueFormat, settings: Settings, ranker: Ranker | None
    ) -> None:
        self._network, self._form, self._ranker = network, form, ranker
        self.settings, self.runtime = settings, network.runtime
        self._language = language(settings)
        self._random = np.random.default_rng(None if settings.seed < 0 else settings.seed)

    def prime(self, turns: Sequence[str]) -> None:
        """Read the history while the person is still talking, so that only their words are left to read."""
        self._network.logits(self._prompt(turns))

    def reply(self, turns: Sequence[str], mood: str = "") -> Iterator[str]:
        """Whole sentences that suit the occasion. None, if every attempt fails."""
        prompt, occasion = self._prompt(turns), Occasion(turns, mood, self._language)
        if self.settings.beams > 1 or self._ranker:
            sentences: Iterable[str] = self._best(self._candidates(prompt, occasion), turns)
        else:  # Small chat models copy their last replies.
            used = [self._form.utterance(turn)[0] for turn in turns[-2:-5:-2] if self._form.is_chat]
            sentences = self._sample(prompt, occasion, used, ATTEMPTS)
        return map(capitalise, sentences)

    def _candidates(self, prompt: list[int], occasion: Occasion) -> Iterator[list[str]]:
        settings = self.settings
        if settings.beams == 1:
            yield from (list(self._sample(prompt, occasion, [], 1)) for _ in range(settings.candidates))
            return
        beams = beam_search(self._network, prompt, self._form.stops, self._room, settings.beams, self._mask)
        for tokens in beams:
            sentences = split_sentences(self._form.decode(tokens))[: settings.max_sentences]
            fit = (occasion.allows(text, sentences[:at], settings.bank) for at, text in enumerate(sentences))
            yield sentences[: sum(takewhile(bool, fit))]

    def _best(self, candidates: Iterable[list[str]], turns: Sequence[str]) -> list[str]:
        replies = list(filter(None, candidates))
        if not (replies and self._ranker):
            return next(iter(replies), [])
        scores = self._ranker(turns[-self.settings.context :], [" ".join(reply) for reply in replies])
        return replies[int(np.argmax(scores))]

    @property
    def _room(self) -> int:
        return min(
            SENTENCE_TOKENS[self._language] * self.settings.max_sentences, self._network.positions // 2
        )

    def _prompt(self, turns: Sequence[str]) -> list[int]:
        return build_prompt(self._form, turns, self.settings, self._network.positions - self._room)

    def _sample(self, prompt: list[int], occasion: Occasion, used: list[int], attempts: int) -> Iterator[str]:
        """A sentence that fails is drawn again with another first token, as it would fail the same way."""
        said: list[str] = []
        kept: list[int] = []
        refused: list[list[int]] = []
        tokens = kept
        while len(said) < self.settings.max_sentences and len(refused) < attempts:
            dooms = partial(occasion.dooms, earlier=said)
            tokens, sentence = self._draw(prompt, tokens, len(kept), len(said), used, dooms)
            if sentence and occasion.allows(sentence, said):
                yield sentence
                if tokens[-1] in self._form.stops:
                    return
                said.append(sentence)
                kept, used, refused = tokens[:-1], [], []
            elif said and tokens[-1] in self._form.stops and not sentence:
                return
            else:
                refused.append(tokens[:-1])
                tokens, used = kept, [*used, *tokens[len(kept) :][:1]]
        if not (said or self.settings.bank):  # With no bank to fall back on, a poor reply beats none.
            finished = (self._draw(prompt, begun, 0, 0, [], lambda _: False)[1] for begun in refused)
            yield from islice((text for text in finished if text and occasion.allows(text, strict=False)), 1)

    def _draw(
        self,
        prompt: list[int],
        tokens: list[int],
        start: int,
        index: int,
        used: list[int],
        dooms: Callable[[str], bool],
    ) -> tuple[list[int], str]:
        """`tokens` carried on until the next one shows that sentence `index`, begun at `start`, has ended.

        A sentence that runs on, loops, or has a beginning that `dooms` it is returned empty.
        """
        sampling = Sampling(self.settings.temperature, self.settings.top_k, self.settings.top_p)
        while len(tokens) < min(start + SENTENCE_TOKENS[self._language], self._room):
            logits = self._network.logits(prompt + tokens)[0]
            self._mask(logits, tokens)
            if len(tokens) == start:
                logits[used] = -np.inf
            tokens = [*tokens, sampling.draw(logits, self._random)]
            sentences = split_sentences(self._form.decode(tokens))[index:]
            if tokens[-1] in self._form.stops or len(sentences) > 1:
                return tokens, next(iter(sentences), "")
            if loop_start(tokens) is not None or any(map(dooms, sentences)):
                break
        return tokens, ""

    def _mask(self, logits: np.ndarray, tokens: Sequence[int]) -> None:
        banned = repeats(tokens, self.settings.no_repeat_ngram) if tokens else list(self._form.stops)
        logits[banned] = -np.inf
