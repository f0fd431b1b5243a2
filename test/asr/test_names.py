"""Known names are put right, and are never put where nothing like them was said."""

from types import SimpleNamespace

import pytest

from grandpal_dialog.asr.names import misheard_names, with_names
from grandpal_dialog.asr.recognition import open_recogniser
from grandpal_dialog.audio.files import read_audio
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.inputs.known_names import known_names
from grandpal_dialog.people.person import Person
from grandpal_dialog.portuguese.names import proper_names
from grandpal_dialog.settings import resolve

NAMES = ["Gonçalo", "Mafalda", "Vouzela"]


def test_names_are_the_capitals_inside_sentences():
    notes = ["Nasceu em Vouzela. Gosta da Dra. Mafalda e da D. Inês.", "Almoço às 12h\nFilhos: Rui, Ângela"]
    assert set(proper_names(notes)) - {"Dra"} == {"Vouzela", "Mafalda", "Inês", "Rui", "Ângela"}


@pytest.mark.parametrize(
    ("text", "doubted", "expected"),
    [
        ("O meu neto com salo ligou.", range(11, 14), ["Gonçalo"]),
        ("O meu neto com salo ligou.", range(0, 1), []),
        ("O meu neto Gonçalo ligou.", range(30), []),
        ("Socorro, não consigo respirar!", range(30), []),
    ],
)
def test_only_a_name_that_sounds_like_doubtful_words_is_tried(text, doubted, expected):
    assert misheard_names(text, [doubted], NAMES) == expected


@pytest.mark.parametrize(
    ("text", "prompted", "expected"),
    [
        ("A mafel da vem cá hoje.", "A Mafalda venha hoje?", "A Mafalda vem cá hoje."),
        ("Nasci em vozela.", "Mafalda, nasci em Vouzela.", "Nasci em Vouzela."),
        ("Socorro, caí!", "Gonçalo, Mafalda.", "Socorro, caí!"),
        ("", "Mafalda.", ""),
    ],
)
def test_only_the_name_is_taken_from_the_prompted_reading(text, prompted, expected):
    assert with_names(text, prompted, NAMES) == expected


def test_a_person_s_names_leave_with_them():
    home = SimpleNamespace(names=lambda: ("Mafalda",))
    manager = DialogueManager([home], resolve({}), lambda request: None)
    manager.meet(Person(1, "a", "Deolinda da Luz", about="Tem um neto, o Gonçalo."))
    assert known_names(manager) == ["Sebastião", "Deolinda", "Luz", "Gonçalo", "Mafalda"]
    manager.meet(Person())
    assert known_names(manager) == ["Sebastião", "Mafalda"]


def test_whisper_spells_a_known_name_and_is_as_sure_as_without_it(shared_data):
    known = []
    recognise = open_recogniser("openai/whisper-small", "cpu", lambda: known)
    speech = read_audio(shared_data / "speech/fleurs_pt_br/fleurs-pt-002.ogg")
    without = recognise(speech)
    known += ["Giancarlo", "Fisichella", *NAMES]
    heard = recognise(speech)
    assert "Fisichella" in heard.text and "Fisichella" not in without.text, (without, heard)
    assert not any(name in heard.text for name in NAMES)
    assert (heard.confidence, heard.p_full_stop) == (without.confidence, without.p_full_stop)
