"""Generates a reply, a sentence at a time."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile

import numpy as np

from grandpal_dialog import UserError
from grandpal_dialog.care.filter import misplaced, unfit
from grandpal_dialog.core.records import Line
from grandpal_dialog.engines.decoding import Sampling, beam_search, loop_start, repeats
from grandpal_dialog.engines.dialogue_format import DialogueFormat
from grandpal_dialog.engines.network import Network
from grandpal_dialog.models.loaders import choose
from grandpal_dialog.models.networks import choose_device, load_network, model_type
from grandpal_dialog.models.store import ModelUnavailable, download
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import capitalise, fold
from grandpal_dialog.settings import Settings
from grandpal_dialog.stages.timing import Stopwatch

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
        """Whole sentences, fit to speak and unlike the last two replies. None, if every attempt fails."""
        prompt, settings = self._prompt(turns), self.settings
        said = turns[-2:-5:-2]
        last = {_gist(sentence) for turn in said for sentence in split_sentences(turn)}

        def acceptable(sentence: str) -> bool:
            wrong = unfit(sentence, self._language) or misplaced(sentence, self._language, mood)
            return not wrong and _gist(sentence) not in last and not _echoes(sentence, turns[-1])

        def speakable(sentences: Iterable[str]) -> Iterator[str]:
            if mood != "bad":  # Resampling could put cheer where the model saw sorrow that the rules missed.
                sentences = (s for s in sentences if not misplaced(s, self._language, mood))
            fit = takewhile(acceptable, sentences)
            return map(capitalise, islice(fit, settings.max_sentences))

        if settings.beams > 1:
            found = beam_search(
                self._network, prompt, self._form.stops, self._room, settings.beams, self._mask
            )
            attempts = [speakable(split_sentences(self._form.decode(tokens))) for tokens in found]
        else:
            count = settings.candidates if self._ranker else ATTEMPTS
            # Small chat models copy their last replies, and any model fails the same way twice.
            openings = [self._form.utterance(turn)[0] for turn in said if self._form.is_chat]
            attempts = [
                speakable(self._sample(prompt, [] if self._ranker else openings)) for _ in range(count)
            ]
        if self._ranker and (replies := [reply for attempt in attempts if (reply := list(attempt))]):
            scores = self._ranker(turns[-settings.context :], [" ".join(reply) for reply in replies])
            attempts = [iter(replies[int(np.argmax(scores))])]
        for attempt in attempts:
            if first := next(attempt, ""):
                yield first
                yield from attempt
                return

    @property
    def _room(self) -> int:
        return min(
            SENTENCE_TOKENS[self._language] * self.settings.max_sentences, self._network.positions // 2
        )

    def _prompt(self, turns: Sequence[str]) -> list[int]:
        return build_prompt(self._form, turns, self.settings, self._network.positions - self._room)

    def _sample(self, prompt: list[int], openings: list[int]) -> Iterator[str]:
        """Each sentence once the next token shows that it has ended. One that runs on is never yielded.

        The first token is none of `openings`, and joins them.
        """
        sampling = Sampling(self.settings.temperature, self.settings.top_k, self.settings.top_p)
        tokens: list[int] = []
        sent, limit = 0, SENTENCE_TOKENS[self._language]
        while len(tokens) < min(limit, self._room) and loop_start(tokens) is None:
            logits = self._network.logits(prompt + tokens)[0]
            self._mask(logits, tokens)
            if not tokens:
                logits[openings] = -np.inf
            tokens.append(sampling.draw(logits, self._random))
            if len(tokens) == 1:
                openings += tokens
            sentences = split_sentences(self._form.decode(tokens))
            if tokens[-1] in self._form.stops:
                yield from sentences[sent:]
                return
            if len(sentences) - 1 > sent:
                yield sentences[sent]
                sent, limit = sent + 1, len(tokens) + SENTENCE_TOKENS[self._language]

    def _mask(self, logits: np.ndarray, tokens: Sequence[int]) -> None:
        banned = repeats(tokens, self.settings.no_repeat_ngram) if tokens else list(self._form.stops)
        logits[banned] = -np.inf


class Dialogue:
    """The dialogue stage. With no generator it has nothing to say, and the phrase bank answers."""

    def __init__(self, generator: Generator | None, model: str) -> None:
        self.generator, self.model = generator, model
        self.runtime = generator.runtime if generator else "cpu"

    def lines(self, prompt: Line, turns: Sequence[str]) -> Iterator[Line]:
        """The reply's sentences, and the empty line that closes it."""
        watch, index = Stopwatch(), 0
        for sentence in self.generator.reply(turns, prompt.mood) if self.generator else ():
            yield Line(prompt.turn, sentence, index=index, timings=prompt.timings | watch.lap("dialog"))
            index += 1
        yield Line(prompt.turn, final=True, index=index, timings=prompt.timings | watch.lap("dialog"))


def language(settings: Settings) -> str:
    return "en" if settings.system == "system1" else "pt"


def load_dialogue(settings: Settings) -> Dialogue:
    if not settings.dialog_model:
        if settings.system == "system2" and settings.bank:
            return Dialogue(None, "phrase bank")
        raise UserError("Without the phrase bank there must be a dialog_model: see docs/training.md.")
    model = choose(settings.dialog_model)
    if model_type(download(model)) in ("bert", "marian", "whisper"):
        raise ModelUnavailable(f"{model} is not a causal language model. Give one as dialog_model.")
    network, folder = load_network(model, settings.device)
    ranker = None
    if settings.ranker:
        from grandpal_dialog.engines.ranker import load_ranker

        ranker = load_ranker(settings.ranker, choose_device(settings.device))
    persona = settings.persona
    if language(settings) == "pt" and persona == Settings.persona:  # Its examples are in English.
        persona = persona.partition("\n")[0] + " Reply in European Portuguese."
    generator = Generator(network, DialogueFormat(folder, language(settings), persona), settings, ranker)
    generator.prime([""])
    return Dialogue(generator, model)


def _echoes(sentence: str, turn: str) -> bool:
    """Whether a statement only gives the person their words back, as if to agree that they are a burden."""
    words, theirs = _gist(sentence).split(), set(_gist(turn).split())
    return (
        len(words) > 3
        and not sentence.endswith("?")
        and sum(w not in theirs for w in words) <= len(words) / 3
    )


def _gist(sentence: str) -> str:
    return " ".join(re.findall(r"\w+", fold(sentence)))
