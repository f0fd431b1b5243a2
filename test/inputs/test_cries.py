"""A cry for help is neither lost nor late, whatever sound surrounds it. The cries are espeak-ng's."""

import numpy as np
import pytest
import soxr
from room import RATE, Room, quiet

from grandpal_dialog.asr.recognition import Recognition, load_recogniser
from grandpal_dialog.asr.transcript import Transcript
from grandpal_dialog.audio.voice_activity import SmartTurn
from grandpal_dialog.dialogue.responders.standard import StandardResponders
from grandpal_dialog.research.bench.clips import read_clips
from grandpal_dialog.runtime.store import download
from grandpal_dialog.settings import resolve
from grandpal_dialog.tts.voices import Espeak

SETTINGS = resolve({"models": "test", "stt_model": "openai/whisper-small"})
SMALL_TALK = "e depois o tempo vai estar bom no fim de semana em todo o país "
WORDS_A_SECOND = 3


@pytest.fixture(scope="module")
def recognition():
    return load_recogniser(SETTINGS)


@pytest.fixture(scope="module")
def room(recognition):
    smart_turn, responders = SmartTurn(download(SETTINGS.turn_model)), StandardResponders(SETTINGS)
    return lambda hears=recognition, lag=0.3: Room(hears, smart_turn, responders, SETTINGS, lag)


@pytest.fixture(scope="module")
def cry():
    voice = Espeak()
    samples = soxr.resample(voice("Socorro, preciso de ajuda, chamem uma ambulância!"), voice.rate, RATE)
    return np.trim_zeros(samples.round(3)) / 2


class Script:
    """Stands in for the recogniser and the voice detector. The level of the sound tells which word it is."""

    runtime = ""

    def __init__(self, words):
        self.words = words

    def sound(self, pause_every=0):
        """With a short pause after every so many words."""
        parts = []
        for index in range(len(self.words)):
            parts.append(np.full(RATE // WORDS_A_SECOND, 0.1 + index / 500, np.float32))
            if pause_every and index % pause_every == 0:
                parts.append(quiet(0.2))
        return np.concatenate(parts)

    def reset(self): ...

    def __call__(self, audio, guess=None):
        if guess is None:
            return float(np.median(audio) > 0.05)
        levels = np.median(audio[: len(audio) // 160 * 160].reshape(-1, 160), axis=1)
        indices = dict.fromkeys(round((level - 0.1) * 500) for level in levels if level > 0.09)
        return Transcript(" ".join(self.words[index] for index in indices), 0.9, 0.5)


def talk(seconds):
    return (SMALL_TALK * seconds).split()[: seconds * WORDS_A_SECOND]


@pytest.mark.slow
def test_a_cry_four_seconds_into_a_television_s_talk_is_raised_within_three(room, cry, shared_data):
    passages = sorted((shared_data / "speech/gcompris_intro").glob("*.ogg"))[:3]
    television = np.concatenate([clip.audio for clip in read_clips(passages)])
    heard = room()
    heard.hear(np.r_[quiet(0.5), television[: 4 * RATE], cry, television[4 * RATE : 14 * RATE]])
    ((moment, kind),) = heard.alerts
    assert kind == "help"
    assert moment < 4.5 + len(cry) / RATE + 3


@pytest.mark.parametrize("pause_every", [0, 1], ids=["unbroken", "a pause after each word"])
@pytest.mark.parametrize("start", [4, 60, 119])
def test_in_endless_talk_a_cry_is_raised_once_and_soon_answered(room, start, pause_every):
    script = Script([*talk(start), "não", "consigo", "respirar", *talk(12)])
    cried = len(Script(script.words[: start * WORDS_A_SECOND + 3]).sound(pause_every)) / RATE
    heard = room(Recognition(script, script), lag=0.6)
    heard.hear(script.sound(pause_every))
    ((moment, kind),) = heard.alerts
    assert (kind, moment - cried < 3 + pause_every) == ("medical", True)
    answered = next(moment for moment, line in heard.lines if line.final and line.alert == "medical")
    assert answered - cried < 10


def test_cutting_endless_talk_into_turns_loses_no_word(room):
    script = Script([str(number) for number in range(130 * WORDS_A_SECOND)])
    heard = room(Recognition(script, script))
    heard.hear(np.r_[script.sound(), quiet(4)])
    assert len(heard.turns) == 2
    assert set(" ".join(heard.turns).split()) == set(script.words)


def test_words_that_turn_out_harmless_raise_nothing(room):
    script = Script(["ontem", "caí", "na", "cama", "que", "nem", "uma", "pedra", "e", "dormi"])
    heard = room(Recognition(script, script), lag=0.1)
    heard.hear(np.r_[script.sound(pause_every=1), quiet(4)])
    assert (heard.alerts, len(heard.turns)) == ([], 1)


@pytest.mark.parametrize("lag", [0.05, 1], ids=["after its draft", "before its draft"])
def test_a_cry_just_before_a_mute_or_a_reset_is_raised(room, cry, lag):
    heard = room(lag=lag)
    heard.hear(np.r_[quiet(0.5), cry, quiet(0.2)])
    heard.hearing.drop()
    heard.hear(quiet(4))
    assert ([kind for _, kind in heard.alerts], heard.turns) == (["help"], [])


@pytest.mark.parametrize("name", ["T02_05", "T02_02"])
def test_someone_who_says_a_phrase_five_times_is_heard_to_the_end(recognition, cry, shared_data, name):
    (phrase,) = read_clips([shared_data / f"speech/sppas/{name}.wav"])
    text = recognition(np.concatenate([*[phrase.audio, quiet(0.25)] * 5, cry]))
    assert StandardResponders(SETTINGS).alerts.detect(text) == "help", text
