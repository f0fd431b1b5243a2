"""Runs each model on a sample whose right result is known, as the nodes would load it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from grandpal_dialog import CONFIG, UserError
from grandpal_dialog.asr.recognition import LEAD_FRAMES, open_recogniser
from grandpal_dialog.audio.files import read_audio
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES, SmartTurn, VoiceActivity
from grandpal_dialog.dialogue.reply_writer import load_reply_writer
from grandpal_dialog.generation.interface import language
from grandpal_dialog.generation.loading import arrives_later
from grandpal_dialog.models.needs import survey
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.runtime.store import download
from grandpal_dialog.settings import Settings
from grandpal_dialog.translation.stage import load_translation
from grandpal_dialog.tts.voices import open_voice

SAMPLE = {
    "pt": "Bom dia. Muito obrigado pela sua ajuda.",
    "en": "Good morning. Thank you very much for your help.",
}
_KEY_WORDS = {"pt": ("bom dia", "obrigad|agrade", "ajud"), "en": ("good (morning|day)", "thank", "help")}
_QUESTION = {"pt": "Olá, como está?", "en": "Hello, how are you?"}
# The scores that DialogRPT's authors publish for "Not bad." after "How are you?".
_PUBLISHED = {"human-vs-machine": 0.4628, "human-vs-rand": 0.9624}

Result = tuple[bool, str]


def check_models(settings: Settings) -> Iterator[dict[str, str]]:
    """The rows of `survey`, each with the result of its sample. Nothing is downloaded."""
    for row in survey(settings):
        still_to_come = (
            row["name"] == "dialog_model" and row["status"] == "warning" and arrives_later(settings)
        )
        if row["status"] in ("ok", "warning") and not still_to_come:
            try:
                right, detail = _CHECKS[row["name"]](row["model"], settings)
            except Exception as error:  # A model may be broken in any way, and the others are still checked.
                right = False
                detail = str(error) if isinstance(error, UserError) else repr(error)
            if right and row["status"] == "warning":
                detail = f"{detail}; {row['detail']}"
            row |= {"status": row["status"] if right else "failed", "detail": detail}
        yield row


def _says_sample(text: str, tongue: str, runtime: str) -> Result:
    """One key word may be missed: small models do, and broken ones miss them all."""
    missed = sum(not re.search(word, fold(text)) for word in _KEY_WORDS[tongue])
    expected = f", expected “{SAMPLE[tongue]}”" if missed > 1 else ""
    return missed <= 1, f"“{text}”{expected} ({runtime})"


def _speech() -> np.ndarray:
    return read_audio(CONFIG / "sample.ogg")


def _recogniser(model: str, settings: Settings) -> Result:
    recognise = open_recogniser(model, settings.device)
    turn = np.pad(_speech(), (LEAD_FRAMES * FRAME_SAMPLES, 0))  # The quiet that every real turn begins with.
    return _says_sample(recognise(turn).text, "pt", recognise.runtime)


def _voice_activity(model: str, _: Settings) -> Result:
    listen = VoiceActivity(download(model))
    audio = _speech()
    frames = audio[: len(audio) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    silence, speech = (max(map(listen, sound)) for sound in (frames * 0, frames))
    return silence < 0.5 < speech, f"speech scores {speech:.2f}, silence {silence:.2f}"


def _turn(model: str, _: Settings) -> Result:
    finished = SmartTurn(download(model))(_speech())
    return 0.5 < finished <= 1, f"a finished turn scores {finished:.2f}"


def _embeddings(*_: object) -> Result:
    sample, same, other = load_embedder()([SAMPLE["pt"], SAMPLE["en"], "O comboio parte às nove."])
    near, far = sample @ same, sample @ other
    return near > far + 0.3, f"a translation scores {near:.2f}, another subject {far:.2f}"


def _translator(to: str, model: str, settings: Settings) -> Result:
    translate = load_translation(replace(settings, pt_en_model=model, en_pt_model=model), to)
    return _says_sample(translate(SAMPLE["en" if to == "pt" else "pt"]), to, translate.runtime)


def _dialogue(model: str, settings: Settings) -> Result:
    writer = load_reply_writer(replace(settings, dialog_model=model, ranker="", seed=0), wait=True)
    question = _QUESTION[language(settings)]
    reply = " ".join(writer.reply_to(question))
    return bool(reply), writer.problem or f"“{question}” “{reply}” ({writer.runtime})"


def _ranker(model: str, settings: Settings) -> Result:
    from grandpal_dialog.generation.ranker import load_ranker

    (score,) = load_ranker(model, settings.device)(["How are you?"], ["Not bad."])
    expected = next((value for name, value in _PUBLISHED.items() if name in model), score)
    return abs(score - expected) < 0.02, f"“Not bad.” scores {score:.4f}"


def _voice(model: str, _: Settings) -> Result:
    voice = open_voice(model)
    audio = voice(SAMPLE["pt"])
    seconds = len(audio) / voice.rate
    return 1 < seconds < 8 and audio.std() > 0.01, f"{seconds:.1f} s of speech ({voice.runtime})"


_CHECKS: dict[str, Callable[[str, Settings], Result]] = {
    "stt_model": _recogniser,
    "vad_model": _voice_activity,
    "turn_model": _turn,
    "embeddings": _embeddings,
    "pt_en_model": partial(_translator, "en"),
    "dialog_model": _dialogue,
    "ranker": _ranker,
    "en_pt_model": partial(_translator, "pt"),
    "voice": _voice,
}
