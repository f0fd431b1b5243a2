"""The ready-made stack that System 2 is measured against."""

from collections.abc import Sequence

from grandpal_dialog import UserError
from grandpal_dialog.asr.ct2_whisper import FasterWhisper
from grandpal_dialog.asr.default_model import choose_recogniser
from grandpal_dialog.generation.chat import ChatGenerator
from grandpal_dialog.generation.loading import load_generator
from grandpal_dialog.research.bench.baselines import LEAD, ReadyMade, for_ctranslate2, with_room_noise
from grandpal_dialog.research.bench.clips import Clip
from grandpal_dialog.research.bench.player import Turn
from grandpal_dialog.runtime.networks import choose_device
from grandpal_dialog.runtime.store import choose
from grandpal_dialog.runtime.timing import Stopwatch
from grandpal_dialog.settings import Settings
from grandpal_dialog.tts.voices import open_voice
from grandpal_dialog.turns.records import Message, Speaker


class _NoCheck:
    """Allows every sentence."""

    has_fallback = False
    mood = ""

    def allows(self, sentence: str, earlier: Sequence[str] = ()) -> bool:
        return True

    def tolerates(self, sentence: str) -> bool:
        return True

    def rejects_prefix(self, beginning: str, earlier: Sequence[str] = ()) -> bool:
        return False


class ReadyMadeChat:
    """faster-whisper, the dialogue model with all but the new turn cached, and Piper on one sentence."""

    def __init__(self, settings: Settings) -> None:
        if not settings.dialog_model:
            raise UserError("There is no dialogue model to time. Give --dialog-model.")
        device = choose_device(settings.device)
        self._whisper = FasterWhisper(
            for_ctranslate2(choose_recogniser(settings), device, "tokenizer.json"), device
        )
        self._generator = load_generator(settings, wait=True)
        if isinstance(self._generator, ChatGenerator):
            self._generator.invitations = None  # A ready-made stack says what the model writes.
        self._voice = open_voice(choose(settings.voice))
        self._history: list[Message] = []

    def turn(self, clip: Clip) -> Turn:
        self._generator.prepare(self._history)
        watch = Stopwatch()
        heard = self._whisper(with_room_noise(clip, LEAD, ReadyMade.wait)).text
        timings = {"wait": ReadyMade.wait * 1000} | watch.lap("stt")
        self._history.append(Message(Speaker.PERSON, heard))
        sentence = next(self._generator.stream(self._history, _NoCheck()), "")
        timings |= watch.lap("dialog")
        self._voice(sentence)
        timings |= watch.lap("tts")
        self._history.append(Message(Speaker.ROBOT, sentence))
        gap = sum(timings.values()) / 1000 if sentence else None
        return Turn(clip.name, clip.seconds, [heard], gap, timings=timings)
