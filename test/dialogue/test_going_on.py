"""A reply that was stopped goes on, and so does a turn that was ended too soon."""

import pytest

from grandpal_dialog.dialogue.conversation import Conversation
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.turns.records import Action, Intent, Reply, ReplySentence, SpokenSentence, UserTurn

SPEECH = ("Hoje há festa.", "Começa às três.", "Traga o seu neto.")


def tell(manager, text):
    turn = manager.propose(UserTurn(f"turn {len(manager.state.history.exchanges)}", text, final=True))
    manager.heard(turn)
    return turn.reply


@pytest.fixture
def speaking(pipeline):
    """The robot is in the second of three sentences."""
    manager = Conversation(pipeline).manager
    manager.commit(SpokenSentence(ReplySentence("notice", 0, SPEECH[0]), SPEECH[1:]))
    manager.commit(SpokenSentence(ReplySentence("notice", 1, SPEECH[1])))
    return manager


@pytest.mark.parametrize(
    "words", ["Pode continuar.", "Já está, continue, por favor", "O que estava a dizer?"]
)
def test_a_stopped_speech_goes_on_from_the_sentence_that_was_cut(speaking, words):
    assert tell(speaking, "Espera.").intent is Intent.STOP
    assert tell(speaking, words).sentences == SPEECH[1:]


@pytest.mark.parametrize(
    "turns",
    [("Espera.", "Não continue."), ("Espera.", "A chuva continua."), ("Espera.", "Olá.", "Continue.")],
)
def test_other_talk_resumes_nothing(speaking, turns):
    assert "resume" not in [tell(speaking, text).name for text in turns]


def test_the_generator_and_the_history_get_a_joined_turn_once(pipeline):
    requests = []
    manager = DialogueManager([], pipeline.settings, requests.append)
    chat, whole = Reply(Intent.CHAT, generated=True), "Nasci em Viseu. Vivi lá vinte anos."
    manager.heard(UserTurn("a", "Nasci em Viseu.", final=True, reply=chat))
    manager.commit(SpokenSentence(ReplySentence("a", 0, "Que bom.")))
    manager.heard(UserTurn("b", whole, final=True, reply=chat, continues="a"))
    request = [request for request in requests if request.action is Action.GENERATE][-1]
    assert [message.text for message in request.messages] == [whole]
    assert [exchange.heard for exchange in manager.state.history.exchanges] == [whole]
