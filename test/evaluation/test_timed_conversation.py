import numpy as np
import pytest

from grandpal_dialog import UserError
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.research.bench.conversation_report import in_room
from grandpal_dialog.research.bench.conversations import read_conversations
from grandpal_dialog.research.bench.stories import Listener, Transcribed, story_figures
from grandpal_dialog.settings import resolve

TALK = """start;end;speaker;text
0;2;Ana;Dormiu bem?
2,5;3,5;Rui;Dormi muito bem.
4;6;Ana;Onde nasceu?
7;8;Rui;Nasci em Viseu.
8,2;8,6;Ana;Pois.
9;16;Rui;Vivi lá até aos vinte anos.
17;19;Ana;E a seguir?
20;26;Rui;Fui para Lisboa.
27,4;30;Rui;Casei lá.
31;33;Ana;Teve filhos?
34;35;Rui;Tive três.
35;40;;
"""


def read(folder, text):
    (folder / "talk.csv").write_text(text, "utf-8-sig")
    return read_conversations(folder)


def test_a_listeners_murmur_ends_no_turn_and_time_left_out_is_no_real_end(tmp_path):
    (conversation,) = read(tmp_path, TALK)
    assert [(s.start, s.seconds, s.prompt, s.ends_turn) for s in conversation.stretches()] == [
        (2.5, 1, "Dormiu bem?", True),
        (7, 9, "Onde nasceu?", True),
        (20, 10, "E a seguir?", True),
        (34, 1, "Teve filhos?", False),
    ]


def test_early_endings_and_delays_are_set_against_a_time_out(tmp_path):
    (conversation,) = read(tmp_path, TALK)
    listener = Listener(DialogueManager([], resolve({"models": "test"}), lambda request: None))
    outcomes = [listener.hear(stretch, Transcribed(stretch)) for stretch in conversation.stretches()]
    assert [outcome.cut_off for outcome in outcomes] == [False, True, False, False]
    figures = story_figures(outcomes)
    assert (figures["stories"], figures["stories_ended_early"], figures["real_ends"]) == (2, 1, 3)
    # A time-out just over the 1 s pause also ends one story early: the one with the 1.4 s pause.
    assert figures["equal_time_out_ms"] == pytest.approx(1000, abs=40)
    assert figures["short_turns_delay_ms"] == pytest.approx(500, abs=40)


@pytest.mark.parametrize("row", ["0:01;0:03;Rui;Olá", "3;2;Rui;Olá", "1;inf;Rui;Olá"])
def test_a_bad_time_is_named_by_its_line(tmp_path, row):
    with pytest.raises(UserError, match=r"talk\.csv, line 2"):
        read(tmp_path, f"start;end;speaker;text\n{row}\n")


def test_a_folder_with_no_table_says_what_to_give(tmp_path):
    with pytest.raises(UserError, match="start, end, speaker and text"):
        read_conversations(tmp_path)


def test_a_rooms_noise_is_15_db_below_the_talk():
    talk = np.sin(np.arange(RATE), dtype=np.float32) / 4
    noise = in_room(talk, np.ones(1))[-5 * RATE :]
    assert 10 * np.log10(talk.var() / noise.var()) == pytest.approx(15, abs=0.5)
