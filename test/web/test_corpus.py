import json
import re

import pytest

from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People, Talk
from grandpal_dialog.web.corpus import clean, export, keep_hidden
from grandpal_dialog.web.pseudonyms import Pseudonyms


@pytest.fixture
def people(tmp_path):
    people = People(Database(tmp_path / "web.sqlite"))
    people.consent(people.add("D. Rosa da Conceição Dias", other_names="o neto Tó-Zé; Bia"), "Signed form")
    people.add("Teotónio")
    return people


def record(people, *texts, participant=1):
    talk = Talk(participant, "chat")
    for index, text in enumerate(texts):
        people.record(talk, str(index), ["person", "robot"][index % 2], text)


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("Hum, o Dr. vem, tipo, hj", "O doutor vem hoje"),
        ("Eu, ãh, fui... hmm... à feira.", "Eu fui... à feira."),
        ("Tá bem, pá. Vc tb vem?", "Está bem. Você também vem?"),
        ("Ééé... [tosse] não sei, ahn.", "Não sei."),
        ("Eh pá, que frio!", "Que frio!"),
        ("Sr. Silva, são 5 mm.", "Senhor Silva, são cinco milímetros."),
        ("Hum hum.", ""),
        ("Tive COVID-19.", "Tive COVID-dezanove."),
        *[
            (text, text)
            for text in [
                "Um tipo comprou uma pá e um humilde chapéu.",
                "Ah, que bom! É hoje, não é?",
                "Ligue para o SNS ou para o INEM.",
                "Há lã na maçã? Hão de vir amanhã.",
            ]
        ],
    ],
)
def test_fillers_go_and_abbreviations_are_written_out(said, written):
    assert clean(said) == written


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("Sou a Rosa da Conceição Dias.", "Sou a X."),
        ("sou a conceicao", "sou a X"),
        ("Há dias vi uma rosa.", "Há dias vi uma rosa."),
        ("O meu neto Tó-Zé e a Bia vêm cá.", "O meu neto X e a X vêm cá."),
        ("O Teotónio e a Catarina foram ao São João.", "O X e a X foram ao São João."),
        ("Ali está frio.", "Ali está frio."),
        ("É o 912 345 678 ou rosa.d@example.com.", "É o 900 000 000 ou nome@example.org."),
    ],
)
def test_names_are_replaced_the_same_way_each_time(people, said, written):
    first, second = (Pseudonyms(people.everyone())(said, people.get(1)) for _ in range(2))
    assert first == second
    assert re.fullmatch(re.escape(written).replace("X", r"(?!Rosa|Tó|Bia|Teot|Cata)[A-Z]\w+"), first)


def test_only_talks_under_standing_consent_are_exported(people):
    record(people, "Bom dia.", "Olá.")
    record(people, "Ninguém respondeu.")
    record(people, "Sem consentimento.", "Pois.", participant=2)
    assert [json.loads(line)["participant"] for line in export(people)] == ["P001"]
    people.consent(1, None)
    record(people, "Já não quero.", "Está bem.")
    assert not list(export(people))
    assert people.totals()["turns"] == 3


def test_a_correction_can_be_undone(people):
    record(people, "Vou à beira.", "Boa!")
    for correction, text in [("Vou à feira.", "Vou à feira."), ("", ""), (None, "Vou à beira.")]:
        people.correct(1, 1, correction)
        assert (people.turns(1)[0]["original"], people.turns(1)[0]["text"]) == ("Vou à beira.", text)


def test_an_exported_corpus_trains_as_it_is(people, tmp_path, capsys):
    from training import tiny

    for dish in ["sopa", "peixe", "arroz"]:
        record(people, f"Hum, hoje comi {dish}.", "Estava bom?", "Tava.", "Ainda bem.")
    (tmp_path / "corpus.jsonl").write_text("".join(export(people)))
    sources = ["--data", tmp_path / "corpus.jsonl", "--base", tiny.model(tmp_path / "base")]
    # Accelerate allows a process one precision, and the training tests use this one.
    options = ["--device", "cpu", "--precision", "fp32", "--epochs", 1]
    report = tiny.grandpal(capsys, "train", *sources, *options, "-o", tmp_path / "out")
    assert report["language"] == "pt" and report["tokens"] > 0
    assert (tmp_path / "out" / "model.safetensors").exists()


def test_someone_who_is_erased_stays_hidden_in_the_talks_of_others(people):
    erased = people.add("Teolinda Vasconcelos", other_names="Quinzinho, Zeferina")
    record(people, "A Teolinda e o quinzinho vieram ver-me.", "Que bom.")
    keep_hidden(people, erased)
    people.erase(erased)
    exported = "".join(export(people)).lower()
    assert "vieram ver-me" in exported
    assert "teolinda" not in exported and "quinzinho" not in exported
    assert not re.search("Vasconcelos|Zeferina", str([tuple(person) for person in people.everyone()]))
