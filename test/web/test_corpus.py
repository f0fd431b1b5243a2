import json
import re

import pytest

from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People, Talk
from grandpal_dialog.web.corpus import clean, export, keep_hidden
from grandpal_dialog.web.pseudonyms import Pseudonyms


@pytest.fixture
def database():
    return Database(None)


@pytest.fixture
def people(database):
    people = People(database)
    people.consent(people.add("D. Rosa da Conceição Dias", other_names="o neto Tó-Zé; Bia"), "Signed form")
    people.add("Teotónio Casado", other_names="a minha filha Ana, que mora longe; rui neto")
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
                "Tomo vitamina D. Faz bem.",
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
        ("A Fátima, o Américo e o senhor Zebedeu Lopes.", "A X, o X e o senhor X."),
        ("sou a rosa silva, e a dona rosa conhece a catarina", "sou a X, e a dona X conhece a X"),
        ("O senhor Casado e a Ana.", "O senhor X e a X."),
        ("é o nove um dois, três quatro cinco, seis sete oito", "é o 900 000 000"),
        ("É o nove um dois, três quatro cinco…", "É o 900 000 000…"),
        ("novecentos e doze, trezentos e quarenta e cinco, seiscentos e setenta e oito", "900 000 000"),
        ("Ligue 912, 345, 678 ou +33 6 12 34 56 78.", "Ligue 900 000 000 ou 900 000 000."),
        ("É o (+351) 21 234 56 78, ou 06.12.34.56.78.", "É o 900 000 000, ou 900 000 000."),
        ("É zulmira arroba sapo ponto pt.", "É nome@example.org."),
        *[
            (text, text)
            for text in [
                "Ali está frio.",
                "Casado há anos, fui casado com a minha prima. A filha mora longe, e o neto também.",
                "Estive em Fátima em Março. Tomas o chá?",
                "Foi em 1950, 1962 e 1975, a 12-03-1945. Ligue 112.",
                "Um, dois, três, quatro, cinco, seis, sete.",
            ]
        ],
        ("É o 912 345 678 ou rosa.d@example.com.", "É o 900 000 000 ou nome@example.org."),
    ],
)
def test_names_are_replaced_the_same_way_each_time(database, people, said, written):
    first, second = (Pseudonyms(database)(said, people.get(1)) for _ in range(2))
    assert first == second
    real = "Rosa|Conceição|Tó|Bia|Teotónio|Catarina|Ana|Fátima|Américo|Zebedeu|Casado"
    assert re.fullmatch(re.escape(written).replace("X", rf"(?!(?:{real})\b)[A-ZÀ-Ú]\w+"), first)


def test_each_name_has_a_pseudonym_of_its_own_that_lasts_and_that_nobody_has(database, people):
    names = [f"Maria Zu{first}{second}" for first in "bcdfglmnprst" for second in "aeiouyzxkw"]
    for name in names:
        people.add(name)

    def drawn():
        disguise = Pseudonyms(database)
        return [disguise(name, people.get(1)) for name in names]

    before = drawn()
    assert len(set(before)) == len(names) and not any("Maria" in name or "Zub" in name for name in before)
    people.erase(2)
    people.add(f"{before[0]} Lopes")
    for old, new in zip(before, after := drawn(), strict=True):
        assert (old == new) == (before[0] not in old.split())
    assert len(set(after)) == len(names)


def test_only_talks_under_standing_consent_are_exported(database, people):
    record(people, "Bom dia.", "Olá.")
    record(people, "Ninguém respondeu.")
    record(people, "Sem consentimento.", "Pois.", participant=2)
    assert [json.loads(line)["participant"] for line in export(database)] == ["P001"]
    people.consent(1, None)
    record(people, "Já não quero.", "Está bem.")
    assert not list(export(database))
    assert people.totals()["turns"] == 3


def test_a_correction_can_be_undone(people):
    record(people, "Vou à beira.", "Boa!")
    for correction, text in [("Vou à feira.", "Vou à feira."), ("", ""), (None, "Vou à beira.")]:
        people.correct(1, 1, correction)
        assert (people.turns(1)[0]["original"], people.turns(1)[0]["text"]) == ("Vou à beira.", text)


def test_an_exported_corpus_trains_as_it_is(database, people, tmp_path, capsys):
    from training import tiny

    for dish in ["sopa", "peixe", "arroz"]:
        record(people, f"Hum, hoje comi {dish}.", "Estava bom?", "Tava.", "Ainda bem.")
    (tmp_path / "corpus.jsonl").write_text("".join(export(database)))
    sources = ["--data", tmp_path / "corpus.jsonl", "--base", tiny.model(tmp_path / "base")]
    # Accelerate allows a process one precision, and the training tests use this one.
    options = ["--device", "cpu", "--precision", "fp32", "--epochs", 1]
    report = tiny.grandpal(capsys, "train", *sources, *options, "-o", tmp_path / "out")
    assert report["language"] == "pt" and report["tokens"] > 0
    assert (tmp_path / "out" / "model.safetensors").exists()


def test_someone_who_is_erased_stays_hidden_in_the_talks_of_others(database, people):
    erased = people.add("Teolinda Vasconcelos", other_names="Quinzinho, Zeferina")
    record(people, "A Teolinda e o quinzinho vieram ver-me.", "Que bom.")
    keep_hidden(people, erased)
    people.erase(erased)
    exported = "".join(export(database)).lower()
    assert "vieram ver-me" in exported
    assert "teolinda" not in exported and "quinzinho" not in exported
    assert not re.search("Vasconcelos|Zeferina", str([tuple(person) for person in people.everyone()]))
