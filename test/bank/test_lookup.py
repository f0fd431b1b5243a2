import re
import zlib

import numpy as np
import pytest

from grandpal_dialog.bank import Bank
from grandpal_dialog.bank.exchanges import FOLDER, shipped_topics
from grandpal_dialog.bank.leave_taking import LeaveTaking
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.tables import read_yaml

TOPICS = shipped_topics()
EXCHANGES = [exchange for topic in TOPICS for exchange in topic.exchanges]
FOLLOW_UPS = read_yaml(FOLDER / "follow_ups.yaml")
CUED = [cue["reply"] for cue in FOLLOW_UPS.pop("cued")]
FOLLOW_UPS["request"] = CUED[0]


def embed(texts):
    """A stand-in that sees only spelling: like the real model, it puts opposites side by side."""
    vectors = np.zeros((len(texts), 512), np.float32)
    for vector, text in zip(vectors, map(fold, texts), strict=True):
        for start in range(len(text)):
            vector[zlib.crc32(text[start : start + 3].encode()) % 512] += 1
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@pytest.fixture(scope="module")
def bank():
    return Bank(embed)


def replies_to(phrase):
    return next(exchange.reply for exchange in EXCHANGES if phrase in exchange.say)


def test_the_bank_is_large_and_varied():
    assert len(EXCHANGES) >= 600
    assert [e.say for e in EXCHANGES if len(e.say) < 3 or len(set(e.reply)) < 3] == []
    assert {exchange.mood for exchange in EXCHANGES} == {"good", "bad", "neutral"}


def test_replies_are_polite_european_and_leave_gender_open():
    lists = [e.reply for e in EXCHANGES] + [r for t in TOPICS for r in t.follow_ups.values()]
    unfit = re.compile(
        r"\b(você|tu|te|ti|teu|tua|contigo|tens|estás|o senhor|a senhora|(sozinh|cansad)[oa])\b"
        r"|\best\w+ (?!quando)\w+ndo\b",
        re.I,
    )
    assert [r for replies in [*lists, *CUED, *FOLLOW_UPS.values()] for r in replies if unfit.search(r)] == []


def test_every_phrase_finds_its_own_exchange(bank):
    for exchange in EXCHANGES:
        for phrase in exchange.say:
            match = bank.lookup(phrase)
            assert match.close and match.replies[0] in exchange.reply, phrase
            assert len(set(match.replies)) == len(match.replies) >= 24


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("Esta noite dormi bem.", "Dormi bem."),
        ("esta noite nao dormi bem", "Dormi mal."),
        ("Hoje dormi mal.", "Dormi mal."),
        ("Dormiu bem?", "Dormiu bem?"),
        ("Olá, bom dia. Dormi mal. Obrigada.", "Dormi mal."),
        ("bom dia dormi mal", "Dormi mal."),
        ("Está um dia lindo, não está?", "Está um dia lindo."),
        ("Fui às compras. O meu marido morreu. Vou jantar.", "O meu marido morreu."),
        ("O meu sobrinho veio visitar-me.", "Hoje tive visitas."),
        ("O meu sobrinho vem visitar-me.", "Hoje vou ter visitas."),
        ("A minha irmã está muito doente.", "A minha filha está doente."),
        ("tudo bem consigo", "Tudo bem?"),
        ("Tudo bem.", "Estou bem."),
        ("Não, estou bem.", "Estou bem."),
        ("Não. Dormi bem.", "Dormi bem."),
        ("Não — dormi bem.", "Dormi bem."),
        ("Não, não dormi bem.", "Dormi mal."),
        ("nao obrigada", "Não, obrigada."),
    ],
)
def test_negation_tense_subject_and_questions(bank, text, phrase):
    assert bank.lookup(text).replies[0] in replies_to(phrase)


def test_a_reply_names_nothing_that_the_person_did_not(bank):
    assert not any("bacalhau" in reply for reply in bank.lookup("Gosto de polvo.").replies)


def test_close_only_when_the_whole_turn_is_held(bank):
    assert bank.lookup("Bom dia! Dormi bem.").close
    assert not bank.lookup("O canalizador trocou a caldeira. Dormi bem.").close
    assert not bank.lookup("Dormi bem no comboio para Salamanca.").close


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Quanto pesa Júpiter?", "question"),
        ("Desliga o exaustor.", "request"),
        ("O eletrão tem carga elétrica.", "neutral"),
    ],
)
def test_follow_ups_when_nothing_fits(bank, text, kind):
    match = bank.lookup(text)
    assert match.replies[0] in FOLLOW_UPS[kind]
    assert match.close == (kind == "request")  # No generator can obey an order.


@pytest.mark.parametrize("text", ["", " ", "...", "🙂", "?", "e", "ß İ, ola", "palavra " * 3000])
def test_any_text_gets_enough_replies(bank, text):
    match = bank.lookup(text)
    assert not match.close and len(set(match.replies)) >= 24 and match == bank.lookup(text)


@pytest.mark.parametrize(
    "text", ["Traz-me sempre um bolo quando cá vem.", "Liga todos os dias à mesma hora."]
)
def test_what_someone_often_does_is_no_order(bank, text):
    assert bank.lookup(text).replies[0] not in FOLLOW_UPS["request"]


def test_news_told_as_a_question_is_answered_as_news(bank):
    assert bank.lookup("Sabe que fui costureira?") == bank.lookup("Fui costureira.")


@pytest.mark.parametrize("text", ["Você é o meu neto?", "És tu a Maria?", "O senhor é o médico?"])
def test_the_robot_says_what_it_is_when_taken_for_someone(bank, text):
    match = bank.lookup(text)
    assert match.close and "robô" in match.replies[0]


@pytest.mark.parametrize(
    ("text", "moods"),
    [
        ("Os meus sobrinhos nunca telefonam.", {"bad"}),
        ("O meu genro foi operado.", {"bad", "uneasy"}),
        ("A festa de ontem foi linda.", {"good"}),
    ],
)
def test_the_mood_is_given_for_the_generator(bank, text, moods):
    assert bank.lookup(text).mood in moods


@pytest.mark.parametrize("text", ["Vou atravessar a autoestrada.", "Esta noite vou trepar ao telhado."])
def test_an_unknown_plan_is_not_wished_well(bank, text):
    assert not re.search("corra|correu|Boa ideia|Vá com|Divirta", " ".join(bank.lookup(text).replies))


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("Foi um bom ano de azeite. Olhe, vou-me deitar, que já é tarde.", "Vou-me deitar."),
        ("Gostei de lhe contar isto da horta, até amanhã se Deus quiser.", "Até amanhã."),
        ("Já chega. Boa noite.", "Vou-me deitar."),
    ],
)
def test_a_goodbye_at_the_end_of_other_talk_is_answered(bank, text, phrase):
    assert bank.lookup(text) == bank.lookup(phrase)


@pytest.mark.parametrize(
    "text", ["A minha filha fica cá até amanhã.", "Olá, boa noite.", "Chegou à porta e disse, adeus, mãe."]
)
def test_the_words_of_a_goodbye_may_be_none(text):
    assert not LeaveTaking().phrase(text)
