"""Turn-taking on recorded speech, with the real recogniser, voice activity and echo canceller."""

from dataclasses import replace

import numpy as np
import onnxruntime
import pytest
from room import RATE, Room, echo_of, quiet

from grandpal_dialog import CONFIG
from grandpal_dialog.asr.recognition import Recognition, load_recogniser
from grandpal_dialog.asr.transcript import Transcript
from grandpal_dialog.audio.files import read_audio
from grandpal_dialog.audio.voice_activity import SmartTurn
from grandpal_dialog.dialogue.responders.standard import StandardResponders
from grandpal_dialog.research.bench.clips import read_clips
from grandpal_dialog.research.bench.passages import heard_as_a_turn
from grandpal_dialog.research.bench.report import word_errors
from grandpal_dialog.runtime.store import download
from grandpal_dialog.settings import resolve
from grandpal_dialog.tts.synthesis import pieces
from grandpal_dialog.tts.voices import open_voice
from grandpal_dialog.turns.records import ReplySentence, SpokenSentence

SETTINGS = resolve({"models": "test", "stt_model": "openai/whisper-small"})


@pytest.fixture(scope="module")
def recognition():
    return load_recogniser(SETTINGS)


@pytest.fixture(scope="module")
def room(recognition):
    smart_turn, responders = SmartTurn(download(SETTINGS.turn_model)), StandardResponders(SETTINGS)

    def make(lag=0.2, hears=None, **settings):
        """`hears` stands in for the recogniser's result, for sounds of which there is no recording."""
        scripted = Recognition(type("Scripted", (), {"runtime": "", "__call__": lambda *_: hears})(), None)
        scripted.voice_activity = recognition.voice_activity
        return Room(
            scripted if hears else recognition, smart_turn, responders, replace(SETTINGS, **settings), lag
        )

    return make


@pytest.fixture(scope="module")
def phrase(shared_data):
    """É o único dia da semana que eu tenho livre."""
    return read_clips([shared_data / "speech/sppas/T02_05.wav"])[0]


@pytest.fixture(scope="module")
def sentences():
    onnxruntime.set_seed(0)  # Piper draws its own noise.
    voice = open_voice(SETTINGS.voice)
    texts = [
        "Bom dia, como passou a noite?",
        "Conte-me mais sobre a sua família.",
        "Hoje é sábado.",
        "Que bom.",
    ]
    return [np.concatenate(list(pieces(voice, text, 1.0, RATE))) / 2 for text in texts]


def say(room, *sounds):
    room.hear(np.concatenate([quiet(0.5), *sounds, quiet(3)]))
    return room


def robot_says(room, sentence, person=None, told=True, **acoustics):
    length = len(sentence) // 320 * 320
    playback = np.r_[sentence[:length], quiet(3 if person is not None else 1)]
    microphone = echo_of(playback, **acoustics)
    if person is not None:
        microphone[RATE:][: len(person)] += person
    room.hear(microphone[:length], playback[:length] if told else None, speaking=True)
    room.hear(microphone[length:], playback[length:] if told else None)


def test_a_draft_comes_first_and_the_final_line_repeats_it(room, phrase):
    *_, draft, final = (line for _, line in say(room(), phrase.audio).lines)
    assert "dia da semana" in draft.text
    assert (final.id, final.text, final.final, draft.final) == (draft.id, draft.text, True, False)


@pytest.mark.parametrize("blocks", range(8, 48, 3))
def test_nothing_said_before_a_mute_is_heard_after_it(room, phrase, blocks):
    muted = room(hears=Transcript("O", 1.0))
    muted.hear(np.r_[quiet(0.5), phrase.audio[: blocks * 320]])
    muted.hearing.drop()
    muted.hear(np.zeros(3 * RATE, np.float32))
    assert not any(line.text for _, line in muted.lines if line.final)


def test_a_pause_to_find_a_word_is_one_turn(room, phrase):
    (turn,) = say(room(), phrase.hesitant().audio).turns
    assert "único" in turn and "livre" in turn


def test_patience_lengthens_the_wait(room, phrase):
    usual, patient = (say(room(patience=factor), phrase.audio).ends[0] for factor in (1, 2))
    assert patient - usual > 0.5


def test_no_audio_is_lost_while_recognition_takes_five_seconds(room, phrase, shared_data):
    slow = say(
        room(lag=5), phrase.audio, quiet(2), read_audio(shared_data / "speech/sppas/T02_02.wav"), quiet(12)
    )
    assert "livre" in " ".join(slow.turns) and "muito alto" in " ".join(slow.turns)


def test_silence_hum_and_household_sounds_are_no_turn(room, shared_data):
    hum = 0.2 * np.sin(2 * np.pi * 50 * np.arange(5 * RATE) / RATE).astype(np.float32)
    for sound in [quiet(5), hum, *map(read_audio, sorted((shared_data / "noise").glob("*.ogg")))]:
        heard = say(room(), sound)
        assert heard.turns == []
        assert not heard.hearing.in_turn


@pytest.mark.slow
def test_single_words_are_heard(room, shared_data):
    words = sorted((shared_data / "speech/gcompris_words").glob("*.ogg"))
    assert np.mean([len(say(room(), read_audio(word)).turns) == 1 for word in words]) >= 0.9


def test_the_turn_ends_though_noise_goes_on(room, phrase, shared_data):
    noise = np.tile(read_audio(shared_data / "noise/rain_1-17367-A.ogg"), 2)
    noise *= 0.3 * phrase.audio.std() / noise.std()
    noise[RATE:][: len(phrase.audio)] += phrase.audio
    rainy = room()
    rainy.hear(noise)
    assert len(rainy.turns) == 1
    assert rainy.ends[0] < 1 + phrase.seconds + 3


def test_a_mumble_makes_the_robot_ask_again(room):
    mumbled = say(room(hears=Transcript("Fa te la mo.", 0.15, 0.9)), read_audio(CONFIG / "sample.ogg"))
    assert mumbled.lines[-1][1].reply.name == "unsure"


@pytest.mark.parametrize(
    "acoustics",
    [
        lambda turn: {"delay": 0.05},
        lambda turn: {"delay": 0.3, "gain": 2, "reverb": 0.4, "drive": 4},
        lambda turn: {"delay": 0.05 + 0.25 * (turn * 7 % 10) / 9, "seed": turn},
        lambda turn: {"delay": 0.2, "gain": 0.02 if turn < 25 else 1},
        lambda turn: {"delay": 0.2, "gain": turn > 3},
        lambda turn: {"delay": 0.15, "reverb": 0.7, "drive": 2},
        lambda turn: {"delay": 0.2, "told": False},
    ],
    ids=[
        "near",
        "loud and clipping",
        "never the same twice",
        "faint at first",
        "absent at first",
        "a hall",
        "no playback signal",
    ],
)
@pytest.mark.slow
def test_the_robot_never_hears_itself_in_fifty_turns(room, sentences, acoustics):
    echoing = room()
    for turn in range(50):
        robot_says(echoing, sentences[turn % len(sentences)], **acoustics(turn))
    assert echoing.lines == []


@pytest.mark.parametrize("barge_in", [True, False])
def test_a_person_can_talk_over_the_loudspeaker(room, sentences, phrase, barge_in):
    echoing = room(barge_in=barge_in)
    for sentence in sentences:
        robot_says(echoing, sentence, delay=0.1, gain=0.3)
    started = echoing.now
    robot_says(echoing, np.concatenate(sentences), phrase.audio, delay=0.1, gain=0.3)
    assert len(echoing.turns) == barge_in
    if barge_in:
        assert echoing.lines[0][0] - started < 1 + phrase.seconds / 2


@pytest.mark.parametrize(
    ("words", "robot_said", "turns"),
    [("Hum hum.", "Quer um chá?", []), ("Sim.", "Está sol.", []), ("Sim.", "Quer um chá?", ["Sim."])],
)
def test_a_murmur_over_the_robot_gives_the_floor_back(room, sentences, words, robot_said, turns):
    talking = room(hears=Transcript(words, 0.9, 0.9))
    talking.manager.commit(SpokenSentence(ReplySentence("said", 0, robot_said)))
    robot_says(
        talking,
        np.concatenate(sentences),
        read_audio(CONFIG / "sample.ogg")[: RATE * 3 // 4],
        delay=0,
        gain=0,
    )
    assert talking.lines[-1][1].final
    assert talking.turns == turns


@pytest.mark.slow
def test_the_benchmark_reads_a_long_passage_in_two_parts_as_a_turn_is(recognition, shared_data):
    audio, lengths = read_audio(shared_data / "speech/gcompris_intro/enumerate.ogg"), []

    def recogniser(samples, guess):
        lengths.append(len(samples))
        return recognition.recogniser(samples, guess)

    recogniser.runtime = ""
    heard = heard_as_a_turn(Recognition(recogniser, recognition.voice_activity), np.r_[audio, quiet(0.8)])
    assert len(lengths) == 2
    assert lengths[1] <= 13 * RATE < lengths[0] < len(audio)
    assert word_errors([(recognition.recogniser(audio).text, heard)]) < 10


def test_a_guess_changes_nothing_but_the_time(recognition, phrase):
    plain = recognition.recogniser(phrase.audio).text
    for guess in (plain, "É o último dia do mês que eu tenho", "Nada a ver."):
        assert recognition.recogniser(phrase.audio, guess).text == plain


@pytest.mark.parametrize("late", [-0.05, 0.03, 0.15])
def test_a_person_who_starts_with_the_robot_is_not_taken_for_its_echo(room, sentences, shared_data, late):
    passages = sorted((shared_data / "speech/gcompris_intro").glob("*.ogg"))[:8]
    talking = room(hears=Transcript("E depois fomos à feira.", 0.9, 0.9))
    robot_says(talking, sentences[0], delay=0, gain=0)
    for index, passage in enumerate(passages):
        playback = np.r_[quiet(1), sentences[index % 4], quiet(5)][: 5 * RATE]
        person = np.r_[quiet(1 + late), read_audio(passage)[:RATE], quiet(5)][: 5 * RATE]
        talking.hear(person, playback)
    assert len(talking.turns) == len(passages)


def test_having_no_echo_is_remembered_while_the_playback_dozes(room, sentences, phrase):
    headset = room()
    robot_says(headset, sentences[0], delay=0, gain=0)
    headset.hear(quiet(2))
    headset.hear(
        np.r_[quiet(1.1), phrase.audio, quiet(5)][: 6 * RATE],
        np.r_[quiet(1), sentences[1], quiet(5)][: 6 * RATE],
    )
    assert headset.turns == say(room(), phrase.audio).turns


def test_an_echo_that_appears_while_the_playback_dozes_is_not_answered(room, sentences):
    unplugged = room()
    robot_says(unplugged, sentences[0], delay=0, gain=0)
    unplugged.hear(quiet(2))
    for sentence in sentences:
        robot_says(unplugged, sentence, delay=0.15)
    assert unplugged.turns == []


def test_a_recording_of_unbroken_talk_is_transcribed_to_the_last_sample():
    class Talking:
        runtime, heard = "", 0

        def reset(self): ...

        def __call__(self, audio, guess=None):
            if guess is None:
                return float(audio.any())
            self.heard += np.count_nonzero(audio)
            return Transcript("E depois.")

    talking = Talking()
    Recognition(talking, talking)(np.ones(300 * RATE, np.float32))
    assert talking.heard == 300 * RATE
