"""Requests in a conversation, with the intents of examples/intents.yaml."""

from datetime import datetime, timedelta

import pytest

from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders.intents import IntentResponder
from grandpal_dialog.people.person import Person
from grandpal_dialog.settings import resolve
from grandpal_dialog.turns.records import Intent, ReplySentence, Reset, SpokenSentence, UserTurn, new_id

CALL, WHOM = "Faça-me um telefonema.", "A quem quer ligar?"


class Talk:
    def __init__(self, intents):
        self.published, self.now = [], datetime(2027, 1, 6, 10, 30)
        responder = IntentResponder(intents, self.published.append)
        self.manager = DialogueManager([responder], resolve({}), lambda _: None)
        self.manager.update(person=Person(1, "rosa"), clock=lambda: self.now)

    def say(self, text):
        """The robot's words, or None if it left the turn to others."""
        turn = self.manager.propose(UserTurn(new_id(), text, final=True))
        self.manager.heard(turn)
        return " ".join(turn.reply.sentences) if turn.intent is Intent.COMMAND else None

    @property
    def requests(self):
        return [(message["name"], message["slots"]) for message in self.published]


@pytest.fixture
def talk(intents):
    return Talk(intents)


def test_a_request_is_published_once_its_turn_is_final(talk):
    text = "Olhe, não se importa de telefonar à minha netinha?"
    talk.manager.heard(talk.manager.propose(UserTurn("draft", text)))
    assert talk.published == []
    assert talk.say(text) == "Vou já tratar disso."
    assert talk.published == [
        {"name": "call_family", "slots": {"who": "neta"}, "text": text, "person": "rosa"}
    ]


def test_without_a_reply_the_chatbot_keeps_quiet(talk):
    assert talk.say("apaga ai a luz") == ""
    assert talk.requests == [("light_off", {})]


@pytest.mark.parametrize(
    ("text", "name", "slots"),
    [
        ("podias acender a luz do quarto de banho", "light_on", {"room": "casa de banho"}),
        ("Queria as luzes da sala desligadas.", "light_off", {"room": "sala"}),
        ("Ligue à minha filha, não, à minha neta.", "call_family", {"who": "neta"}),
        ("liga a minha filha nao a minha neta", "call_family", {"who": "neta"}),
        ("Ligue à minha neta e não à minha filha.", "call_family", {"who": "neta"}),
        ("Não ligue ao meu filho, ligue ao meu neto.", "call_family", {"who": "neto"}),
        ("Tenho saudades do meu filho. Telefone-lhe.", "call_family", {"who": "filho"}),
        ("Ó filha, telefone ao meu neto.", "call_family", {"who": "neto"}),
        ("Apetecia-me um cafezinho.", "bring_drink", {"drink": "café"}),
        ("Leve para a sala este saco da cozinha.", "carry", {"from": "cozinha", "to": "sala"}),
    ],
)
def test_requests_in_other_words(talk, text, name, slots):
    talk.say(text)
    assert talk.requests == [(name, slots)]


@pytest.mark.parametrize(
    "text",
    [
        "Ontem liguei à minha filha.",
        "Não ligue a ninguém.",
        "nao apagues a luz da sala",
        "A minha neta telefona-me aos sábados.",
        "O meu pai dizia, acende a luz, rapaz.",
        "Gosto muito de chá.",
        "Feche os estores.",
        "Baixe a persiana.",
        "Ligue a televisão.",
        "Chame um táxi.",
        "Não ligue à minha filha, fique aqui comigo.",
        "Escusa de me trazer o chá, ainda tenho.",
        "Posso pedir-lhe um grande favor?",
        "À minha neta.",
        "",
        "?! 12345678901234567890 ²",
    ],
)
def test_other_turns_are_left_alone(talk, text):
    assert talk.say(text) is None
    assert talk.published == []


@pytest.mark.parametrize(
    "text",
    [
        "Ligue ao meu sobrinho.",
        "Ligue à minha bisneta.",
        "Telefone ao marido da minha filha.",
        "Queria um sumo de maçã.",
    ],
)
def test_an_unlisted_value_is_asked_for(talk, text):
    assert talk.say(text).endswith("?")
    assert talk.published == []


@pytest.mark.parametrize(
    "answer",
    ["À minha neta.", "neta", "Pode ser para a netinha, que faz anos.", "Ligue à neta", "Não sei, à neta."],
)
def test_a_missing_slot_is_asked_for(talk, answer):
    assert (talk.say(CALL), talk.published) == (WHOM, [])
    talk.say(answer)
    assert talk.requests == [("call_family", {"who": "neta"})]
    assert talk.published[0]["text"] == f"{CALL} {answer}"


def test_slots_with_the_same_values_are_asked_for_in_turn(talk):
    assert talk.say("Transporte este tabuleiro.") == "Onde é que está?"
    assert talk.say("Na cozinha.") == "Para onde o levo?"
    talk.say("Sala.")
    assert talk.requests == [("carry", {"from": "cozinha", "to": "sala"})]


@pytest.mark.parametrize(
    "correction",
    [
        "Não, à minha neta.",
        "nao a minha neta",
        "Não é à filha, é à neta.",
        "Enganei-me, queria dizer a neta.",
        "Afinal ligue à minha neta.",
        "Eu disse neta!",
    ],
)
def test_a_correction_publishes_again(talk, correction):
    talk.say("Ligue à minha filha.")
    talk.manager.commit(SpokenSentence(ReplySentence("a behaviour's", 0, "Estou a ligar.")))
    talk.say(correction)
    assert talk.requests == [("call_family", {"who": "filha"}), ("call_family", {"who": "neta"})]


@pytest.mark.parametrize(
    "remark", ["A minha neta não atende nunca.", "Não vejo a minha neta há um mês.", "Obrigada, filho."]
)
def test_a_remark_after_a_request_corrects_nothing(talk, remark):
    talk.say("Ligue à minha filha.")
    assert talk.say(remark) is None
    assert len(talk.published) == 1


@pytest.mark.parametrize("text", ["Deixe estar.", "a ninguem", "Esqueça, já não é preciso.", "Não."])
def test_giving_up(talk, text):
    talk.say(CALL)
    assert talk.say(text) == "Está bem."
    assert talk.say("À minha neta.") is None
    assert talk.published == []


@pytest.mark.parametrize("text", ["A minha filha mora em Braga.", "Hoje não comi nada ao almoço."])
def test_a_change_of_subject_ends_the_request(talk, text):
    talk.say(CALL)
    assert talk.say(text) is None
    assert talk.say("À minha neta.") is None


def test_another_request_replaces_an_open_one(talk):
    talk.say("Transporte este tabuleiro.")
    talk.say("Acenda a luz da sala.")
    assert talk.requests == [("light_on", {"room": "sala"})]


def test_an_unlisted_answer_is_asked_about_once_more(talk):
    talk.say(CALL)
    assert talk.say("Ao meu sobrinho.") == f"Só posso escolher entre filha, filho, neta e neto. {WHOM}"
    assert talk.say("Ao Manuel.") == "Desculpe, isso não consigo fazer."
    assert talk.published == []


def test_an_open_request_lapses_and_does_not_reach_the_next_person(talk):
    talk.say(CALL)
    talk.now += timedelta(minutes=3)
    assert talk.say("À minha neta.") is None
    talk.say(CALL)
    talk.manager.reset(Reset("next"))
    assert talk.say("À minha neta.") is None
