"""Long turns through the hearing stage. A loud tone stands for the voice, and a script for the words."""

import numpy as np
import pytest

from grandpal_dialog.asr.recognition import Recognition
from grandpal_dialog.asr.transcript import Transcript
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.inputs.speech_input import SpeechInput
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.pauses import PauseStore
from grandpal_dialog.people.profiles import Profiles
from grandpal_dialog.research.bench.simulated import BLOCK, SlowWorker, quiet
from grandpal_dialog.settings import resolve
from grandpal_dialog.turns.records import Intent, Reply

SETTINGS = resolve({"models": "test"})
FIRST, SECOND = "Nasci numa aldeia pequena.", "Fui para Lisboa aos vinte anos."


class Chat(Responder):
    def propose(self, state, turn):
        return Reply(Intent.STOP, "stop") if turn.text == "Espera." else Reply(Intent.CHAT, generated=True)


class Loudness:
    def reset(self):
        pass

    def __call__(self, frame):
        return float(np.abs(frame).max() > 0.1)


class NoAlerts:
    def __getattr__(self, name):
        return lambda *_: None


class Scene:
    runtime = "script"

    def __init__(self, pauses=None, lag=0.1):
        self.now, self.words, self.finals, self.nods, self.requests = 0.0, "", [], [], []
        self.worker = SlowWorker(lag)
        self.manager = DialogueManager([Chat()], SETTINGS, self.requests.append)
        self.hearing = SpeechInput(
            *(Recognition(self, Loudness()), lambda audio: 1.0, self.manager, NoAlerts(), self.worker),
            *(lambda: SETTINGS, self.publish, None, lambda: self.nods.append(self.now), pauses),
        )

    def __call__(self, audio, guess=""):
        return Transcript(self.words, p_full_stop=0.99)

    def publish(self, turn):
        self.manager.heard(turn)
        if turn.final:
            self.finals.append((self.now, turn))

    def say(self, words, seconds, pause):
        """Returns when the voice stopped."""
        self.words = words
        audio = np.r_[np.sin(np.arange(round(seconds * RATE)), dtype=np.float32) / 2, quiet(pause)]
        ends = self.now + seconds
        for start in range(0, len(audio), BLOCK):
            self.now += BLOCK / RATE
            self.hearing.feed(audio[start : start + BLOCK])
            self.worker.elapse(BLOCK / RATE)
        return ends

    def wait_after(self, words, seconds):
        ended = self.say(words, seconds, 5)
        return self.finals[-1][0] - ended


def test_a_long_pause_in_a_story_gets_a_nod_and_a_short_turn_gets_a_quick_reply():
    scene = Scene()
    assert scene.wait_after(FIRST, 2) < 0.6 and not scene.nods
    paused = scene.say(FIRST, 6, 1.5)
    assert len(scene.finals) == 1
    assert [paused < nod < scene.now for nod in scene.nods] == [True]
    assert scene.wait_after(f"{FIRST} {SECOND}", 2) < 2.5


@pytest.mark.parametrize(
    ("pause", "words", "heard"),
    [(1.2, SECOND, f"{FIRST} {SECOND}"), (3, SECOND, SECOND), (1.2, "Espera.", "Espera.")],
)
def test_talk_that_goes_on_after_an_early_ending_is_one_turn(pause, words, heard):
    scene = Scene()
    scene.say(FIRST, 2, pause)
    scene.say(words, 2, 5)
    (_, first), (_, second) = scene.finals
    assert (second.text, second.continues) == (heard, first.id if heard != words else "")


def test_a_persons_pauses_outlast_a_restart_and_are_nobody_elses():
    database = Database(None)
    maria, rui = (Profiles(database).add(name, {"name": name}) for name in ("Maria", "Rui"))
    scene = Scene(PauseStore(database))
    scene.manager.meet(maria)
    for _ in range(20):
        scene.say(FIRST, 0.2, 0.36)
    scene.say(FIRST, 0.2, 5)
    later = Scene(PauseStore(database))
    waits = []
    for person in (maria, rui):
        later.hearing.forget()
        later.manager.meet(person)
        waits.append(later.wait_after(FIRST, 6))
    assert waits[0] < waits[1] - 0.3


def test_a_slow_computer_has_at_most_one_old_reading_left_when_the_turn_ends():
    scene = Scene(lag=3)
    for _ in range(10):
        scene.say(FIRST, 1.9, 0.2)
    ended = scene.say(FIRST, 1, 13)
    assert scene.finals[-1][0] - ended < 2 * 3 + 0.2
