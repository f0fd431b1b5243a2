"""The manager and its responders, through a typed conversation, with a generator that recites."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from grandpal_dialog.dialogue.conversation import Conversation
from grandpal_dialog.dialogue.history import KEPT_EXCHANGES, MAX_CONTEXT, History
from grandpal_dialog.dialogue.reply_writer import ReplyWriter
from grandpal_dialog.turns.records import Intent, OpenQuestion, ReplySentence, SpokenSentence, UserTurn

ARCHITECTURE = Path(__file__).parents[2] / "docs" / "architecture.md"
TALK = "O comboio azul partiu para Salamanca."


class Reciter:
    model = runtime = "test"
    is_slow = follows_the_talk = False
    writes_freely = True

    def __init__(self, sentences):
        self.sentences, self.given = sentences, []

    def stream(self, messages, check):
        self.given.append([message.text for message in messages])
        return iter(self.sentences)


@pytest.fixture
def talk(pipeline, monkeypatch):
    def start(*sentences, **settings):
        monkeypatch.setattr(pipeline, "settings", replace(pipeline.settings, **settings))
        monkeypatch.setattr(pipeline, "writer", ReplyWriter(Reciter(sentences), pipeline.settings))
        return Conversation(pipeline)

    return start


def test_proposing_changes_nothing(talk):
    conversation = talk()
    conversation.reply("Bom dia.")
    state, draft = conversation.manager.state, UserTurn("draft", "Dormi mal.")
    assert conversation.manager.propose(draft).reply == conversation.manager.propose(draft).reply
    assert conversation.manager.state is state


def test_the_generator_is_given_all_that_was_said_in_portuguese(talk, pipeline):
    conversation = talk("E foi cheio?")
    fixed = [sentence.text for sentence in conversation.reply("Que dia é hoje?").sentences]
    conversation.reply(TALK)
    conversation.reply("O revisor era de Tondela.")
    assert pipeline.writer.generator.given[-1] == [
        *("Que dia é hoje?", *fixed),
        *(TALK, "E foi cheio?", "O revisor era de Tondela."),
    ]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Dona Odete", "Deve estar cansada. E a Dona Odete?"),
        ("Sr. Abel", "Deve estar cansado. E o Sr. Abel?"),
    ],
)
def test_system_2_gets_the_variety_the_name_and_the_gender(talk, name, said):
    assert talk("Você deve estar cansado.", "E você?", person_name=name).reply(TALK).text == said


@pytest.mark.parametrize("lost", ["", "Tome dois Lexotan.", "A sua filha já vem a caminho."])
def test_a_reply_ends_where_a_sentence_is_blank_or_unfit(talk, lost):
    assert talk("Compreendo.", lost, "E depois?").reply(TALK).text == "Compreendo."
    reply = talk(lost, "E depois?").reply(TALK)
    assert reply.text in reply.turn.reply.suggestions  # The phrase bank's.


def test_the_last_reply_is_repeated_however_often_it_is_missed(talk):
    conversation = talk("E foi cheio?", "A que horas?")
    conversation.reply(TALK)
    replies = [conversation.reply(turn).text for turn in ("Hã?", "Mais alto.", "Pode repetir?")]
    assert replies[0] == replies[2] == "E foi cheio? A que horas?"
    assert replies[1] == f"Com certeza, vou falar mais alto. {replies[0]}"


def test_the_answer_to_a_behaviour_s_question_is_not_sent_to_the_generator(talk):
    manager = talk().manager
    manager.update(open_question=OpenQuestion("q", ("Quer chá?",)))
    intents = [manager.propose(UserTurn("1", text)).intent for text in (TALK, "Socorro!", "Pode repetir?")]
    assert intents == [Intent.ANSWER, Intent.ALERT, Intent.REPAIR]


def test_a_confused_question_gets_the_bank_s_answer_and_not_the_memory_s(talk):
    assert talk().reply("És a minha filha?").turn.reply.name == "bank"
    assert talk().reply("Em que terra é que o meu primo trabalhava?").turn.reply.name == "memory_not_told"


def test_the_manual_s_responder_works_as_written(pipeline):
    (code,) = re.findall(r"```python\n(.*?)```", ARCHITECTURE.read_text("utf-8"), re.S)
    assert len(code.splitlines()) < 30
    exec(code, defined := {})
    conversation = Conversation(pipeline)
    conversation.manager.responders.insert(5, defined["RecapResponder"]())
    assert conversation.reply("Onde é que eu ia?").text == "Ainda não me tinha contado nada."
    conversation.reply("Fui à feira com a minha neta.")
    assert conversation.reply("Onde é que eu ia?").text == "Estava a dizer: Fui à feira com a minha neta."


def test_the_history_and_what_is_sent_of_it_are_bounded():
    history = History()
    for turn in map(str, range(200)):
        history = history.with_turn(UserTurn(turn, f"p{turn}", final=True))
        history = history.with_spoken(SpokenSentence(ReplySentence(turn, 0, f"r{turn}")))
    history = history.with_spoken(SpokenSentence(ReplySentence("reminder", 0, "s")))
    assert [message.text for message in history.messages(3)] == ["r198", "p199", "r199", "s"]
    assert len(history.exchanges) == KEPT_EXCHANGES
    for turn in "abc":
        history = history.with_turn(UserTurn(turn, "x" * 4000, final=True))
    assert sum(len(message.text) for message in history.messages(50)) <= MAX_CONTEXT


def test_reactions_vary_and_are_kept_from_the_generator(talk):
    manager, reactions = talk().manager, []
    assert manager.propose(UserTurn("0", TALK)).reply.reaction == ""
    manager.update(generator_is_slow=True, generator_writes_freely=True)
    for identity in "12345":
        manager.heard(turn := manager.propose(UserTurn(identity, TALK, final=True)))
        reactions.append(turn.reply.reaction)
        manager.commit(SpokenSentence(ReplySentence(identity, 0, turn.reply.reaction, is_reaction=True)))
    assert len(set(reactions) - {""}) == 5
    assert {message.text for message in manager.state.history.messages(50)} == {TALK}


@pytest.mark.parametrize(
    "question", ["Quantos ben-u-rons posso tomar de uma vez?", "Meio calmante chega ou tomo um inteiro?"]
)
def test_a_dose_is_refused_even_if_the_question_sounds_like_an_overdose(talk, question):
    assert "não posso dar conselhos" in talk().reply(question).text
