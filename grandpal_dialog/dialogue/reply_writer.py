"""Has a generator answer a request, under the rules for what may be said."""

from collections.abc import Iterator

from grandpal_dialog import UserError
from grandpal_dialog.dialogue.reply_check import ReplyCheck
from grandpal_dialog.generation.interface import Generator, language, utterances
from grandpal_dialog.generation.loading import load_generator
from grandpal_dialog.runtime.timing import Stopwatch
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Message, ReplyEnd, ReplyPart, ReplyRequest, ReplySentence, Speaker


class ReplyWriter:
    """With no generator it has nothing to say, and the phrase bank answers."""

    def __init__(self, generator: Generator | None, settings: Settings) -> None:
        self.generator, self._settings = generator, settings

    @property
    def model(self) -> str:
        return self.generator.model if self.generator else "phrase bank"

    @property
    def runtime(self) -> str:
        return self.generator.runtime if self.generator else "cpu"

    @property
    def problem(self) -> str:
        return self.generator.problem if self.generator else ""

    @property
    def traits(self) -> dict[str, bool]:
        """What the dialogue's state holds about the generator."""
        return {
            "generator_is_slow": bool(self.generator and self.generator.is_slow),
            "generator_follows_the_talk": bool(self.generator and self.generator.follows_the_talk),
            "generator_writes_freely": bool(self.generator and self.generator.writes_freely),
        }

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        if self.generator:
            self.generator.settings = settings

    def prepare(self, request: ReplyRequest) -> None:
        if self.generator:
            self.generator.prepare(request.messages)

    def write(self, request: ReplyRequest) -> Iterator[ReplyPart]:
        """The reply's sentences, and then its end."""
        watch, index = Stopwatch(), 0
        for text in self._sentences(request.messages, request.mood):
            yield ReplySentence(request.turn, index, text, timings=request.timings | watch.lap("dialog"))
            index += 1
        yield ReplyEnd(request.turn, index, timings=request.timings | watch.lap("dialog"))

    def reply_to(self, text: str) -> Iterator[str]:
        """The sentences of the reply to one turn, with no conversation before it."""
        return self._sentences((Message(Speaker.PERSON, text),), mood="")

    def _sentences(self, messages: tuple[Message, ...], mood: str) -> Iterator[str]:
        if self.generator:
            yield from self.generator.stream(messages, _check(utterances(messages), mood, self._settings))


def _check(turns: list[str], mood: str, settings: Settings) -> ReplyCheck:
    strict = settings.reply_rules == "strict"
    return ReplyCheck(turns, mood, language(settings), strict, has_fallback=settings.bank)


def load_reply_writer(settings: Settings, wait: bool = False) -> ReplyWriter:
    """With `wait`, a model that would be downloaded in the background is got first."""
    if not settings.dialog_model:
        if settings.bank:
            return ReplyWriter(None, settings)
        raise UserError("Without the phrase bank there must be a dialog_model: see docs/training.md.")
    generator = load_generator(settings, wait)
    generator.prepare(())
    _check([""], "", settings).allows("")  # Compiles the rules, which the first reply would wait for.
    return ReplyWriter(generator, settings)
