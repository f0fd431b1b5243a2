from datetime import datetime

import pytest

from grandpal_dialog.activities.library import Library
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.activities import ActivityResponder
from grandpal_dialog.people.person import Person
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.settings import resolve
from grandpal_dialog.turns.records import Intent, Reply, ReplySentence, SpokenSentence, UserTurn, new_id

STAFF = """\
Tipo;Texto;Resposta;Pista
adivinha;Tem dentes e não come.;o alho;Vai no refogado.
provérbio;Grão a grão;enche a galinha o papo;
história;Era uma vez um grilo. Cantava. Veio a chuva. Calou-se. Veio o sol. Cantou outra vez.;;
recordação;Como era a sua rua?;;
"""


class OtherTalk(Responder):
    """Stands for every later responder."""

    def propose(self, state, turn):
        return Reply(Intent.CHAT, "other", ("Pois.",))


class Talk:
    """A conversation in which every reply is spoken whole."""

    def __init__(self, library, person, database):
        responders = [ActivityResponder(library, database), OtherTalk()]
        self.manager = DialogueManager(responders, resolve({}), lambda request: None)
        self.manager.update(person=person or Person(), clock=lambda: datetime(2027, 1, 6, 10, 30))
        self.manager.begin()

    def __call__(self, *texts):
        """The reply to the last of the turns."""
        for text in texts:
            turn = self.manager.propose(UserTurn(new_id(), text, final=True))
            self.manager.heard(turn)
            for index, sentence in enumerate(turn.reply.sentences):
                self.manager.commit(SpokenSentence(ReplySentence(turn.id, index, sentence)))
        self.reply = turn.reply
        return " ".join(turn.reply.sentences)


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """Staff's items come first, so the tests know the first of each kind."""
    path = tmp_path_factory.mktemp("activities") / "lar.csv"
    path.write_text(STAFF, "utf-8")
    return Library(load_embedder(), [path])


@pytest.fixture
def start(library):
    return lambda person=None, database=None: Talk(library, person, database)


@pytest.fixture
def talk(start):
    return start()
