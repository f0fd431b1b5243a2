"""The dialogue stage: loads the generator, and makes lines of its sentences."""

from collections.abc import Iterator, Sequence

from grandpal_dialog import UserError
from grandpal_dialog.care.occasion import Occasion
from grandpal_dialog.core.records import Line
from grandpal_dialog.engines.dialogue_format import DialogueFormat
from grandpal_dialog.models.loaders import choose
from grandpal_dialog.models.networks import choose_device, load_network, model_type
from grandpal_dialog.models.store import ModelUnavailable, download
from grandpal_dialog.settings import Settings
from grandpal_dialog.stages.generator import Generator, language
from grandpal_dialog.stages.timing import Stopwatch


class Dialogue:
    """With no generator it has nothing to say, and the phrase bank answers."""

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
    # Compiles the rules, which the first reply would wait for.
    Occasion([""], "", language(settings)).allows("")
    return Dialogue(generator, model)
