from datetime import datetime

import pytest

from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders.home import HomeResponder
from grandpal_dialog.home import Home
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import ReplySentence, SpokenSentence, UserTurn, new_id

SHEET = """Pergunta;Resposta
A que horas é o almoço?;Às 12h30.
A que horas é o jantar?;Às 19h.
Onde fica a capela?;No piso 1, ao lado do elevador.
Quem é a diretora?;A doutora Marta.
Quando são as visitas?;Das 14h às 18h.
"""
NOTES = """# Avisos
- A vacina da gripe é no dia 20.
- A dona Ana faz anos no dia 9.
- O quarto 12 fica no piso 2.
- O dentista vem no dia 18. Inscrições com a Vanda.
- A carrinha vai ao centro de Évora às 9h.
- A gata chama-se Mimi. Não lhe dar comida.
O correio chega depois
do lanche. A biblioteca fica no piso 3.

## Cabeleireira
Às quintas, às 15h

Posso ter flores no quarto?
Pode, numa jarra.
"""


@pytest.fixture(scope="module")
def ask(asker):
    menu = ";Quarta;Quinta\nAlmoço;Arroz de pato;Bacalhau com natas\nJantar;Pescada;Ovos"
    return asker(perguntas_csv=SHEET, notas_md=NOTES, ementa_csv=menu)


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["quando é que a gente janta"], "Às 19h."),
        (["Quando se almoça?", "E o jantar?"], "Às 19h."),
        (["Até que horas pode a minha neta cá estar?"], "Das 14h às 18h."),
        (["Onde posso ir rezar?"], "No piso 1, ao lado do elevador."),
        (["Onde é a capela?", "E a biblioteca?"], "A biblioteca fica no piso 3."),
        (["Quando chegam as cartas?"], "O correio chega depois do lanche."),
        (["Em que dia posso cortar o cabelo?"], "Cabeleireira: Às quintas, às 15h."),
        (["Deixam ter flores no quarto?"], "Pode, numa jarra."),
        (["A quem dou o nome para o dentista?"], "O dentista vem no dia 18."),
        (["Tenho uma dor de cabeça, quando é que cá vem o dentista?"], "O dentista vem no dia 18."),
        (["Ó filha, como se chama a gata?"], "A gata chama-se Mimi."),
        (["é hoje que vem a cabeleireira"], "Cabeleireira: Às quintas, às 15h."),
        (["Onde é o quarto doze?"], "O quarto 12 fica no piso 2."),
        (["Quando é que há bacalhau?"], "Há bacalhau com natas amanhã, quinta-feira, ao almoço."),
        (["Quando há peixe?"], "Há pescada hoje, quarta-feira, ao jantar. Há bacalhau com natas amanhã,"),
        (["O que se come logo à noite?", "E amanhã?"], "Amanhã, ao jantar, há ovos."),
        (["O que é o almoço?", "A que horas?"], "Às 12h30."),
        (["O que é o almoço para a semana?"], "De que dia quer saber?"),
    ],
)
def test_natural_wording_and_follow_ups(ask, turns, reply):
    assert ask(*turns).startswith(reply)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "A que horas é o lanche?",
            "A que horas abre a capela?",
            "Onde fica o elevador?",
            "Onde é o jantar?",
        ),
        *("Quem é o médico?", "Quando é a vacina da covid?", "Quanto custa a cabeleireira?"),
        *("O que é o jantar na sexta?", "A que horas acaba o almoço?"),
    ],
)
def test_it_says_that_it_does_not_know(ask, text):
    assert ask(text) == "unknown"


@pytest.mark.parametrize(
    "text",
    [
        *("Onde fica o quarto 13?", "Onde fica o meu quarto?", "Quando faz anos a dona Rosa?"),
        *("quando faz anos o joaquim", "Quando há arroz de polvo?", "Quando é que eu faço anos?"),
    ],
)
def test_no_fact_about_another_room_person_or_dish(ask, text):
    assert ask(text) in (None, "unknown")


@pytest.mark.parametrize(
    "text",
    [
        *("Como se chama o dentista?", "Quem vai na carrinha?", "Quem dá de comer à gata?"),
        *("A que horas volta a carrinha?", "Onde deixo o carro?", "Quando é que o dentista se aposenta?"),
        *("O pato de hoje leva sal?", "Onde se compram selos para o correio?"),
    ],
)
def test_a_fact_on_the_same_subject_is_no_answer_to_another_question(ask, text):
    assert ask(text) in (None, "unknown")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Quando eu era nova, ia à capela todos os dias.",
            "O almoço estava muito bom.",
        ),
        *("Gosta de bacalhau?", "Já almoçou?", "Tu jantas?", "Quando vem a minha filha?", "Hoje há sol."),
        *("Como se chama o meu médico?", "O que é que eu fazia ao almoço?", "", "?", "ß İ " * 900),
    ],
)
def test_other_talk_is_left_to_the_other_responders(ask, text):
    assert ask(text) is None


def test_a_title_of_staff_answers_as_a_question_does(asker):
    ask = asker(lar_csv="Pergunta;Resposta\nHora do almoço;Às 13h.\nA capela é linda;Pois é.")
    assert ask("Quando é que se almoça?") == "Às 13h."
    assert ask("Como é a capela?") in (None, "unknown")


def test_a_story_after_an_answer_is_no_follow_up(ask):
    for text in ("E eu que gosto tanto de pato.", "Amanhã vou sair.", "É verdade.", "Obrigada."):
        assert ask("O que é o almoço?", text) is None


class Talk:
    """A conversation over one file, which counts what is embedded."""

    def __init__(self, path):
        self.embedded = []
        self.home = Home(lambda texts: self.embedded.extend(texts) or load_embedder()(texts), [path])
        self.manager = DialogueManager([HomeResponder(self.home)], Settings(), lambda request: None)
        self.manager.update(clock=lambda: datetime(2027, 1, 6, 10))

    def say(self, text):
        self.manager.refresh()
        turn = self.manager.propose(UserTurn(new_id(), text, final=True))
        self.manager.heard(turn)
        first, *rest = turn.reply.sentences
        self.manager.commit(SpokenSentence(ReplySentence(turn.id, 0, first), tuple(rest)))
        return first


def test_wordings_come_round_and_a_follow_up_goes_through_the_manager(tmp_path):
    (path := tmp_path / "lar.csv").write_text(SHEET + "A que horas é o jantar?;Janta-se às sete.", "utf-8")
    talk = Talk(path)
    turns = "Quando se almoça?", "E o jantar?", "Quando é o jantar?", "A que horas se janta?"
    assert list(map(talk.say, turns)) == ["Às 12h30.", "Às 19h.", "Janta-se às sete.", "Às 19h."]


def test_a_changed_file_is_read_again_and_a_bad_one_keeps_its_last_content(tmp_path):
    (path := tmp_path / "lar.csv").write_text(SHEET, "utf-8")
    talk = Talk(path)
    talk.embedded.clear()
    path.write_text(SHEET.replace("19h", "19h30"), "utf-8")
    talk.manager.refresh()
    assert talk.embedded == ["A que horas é o jantar? Às 19h30."]
    path.write_text(SHEET + "Onde é o bar?;", "utf-8")
    assert talk.say("Quando se janta?") == "Às 19h30." and "lar.csv, line 7" in talk.home.problems[0]
    path.unlink()
    assert talk.say("Quando se janta?") == "Às 19h30." and "Cannot read" in talk.home.problems[0]
    path.write_text(SHEET, "utf-8")
    assert (talk.say("Quando se janta?"), talk.home.problems) == ("Às 19h.", [])


def test_a_similar_remark_is_an_example_for_the_generator_but_a_question_is_not(tmp_path):
    (path := tmp_path / "lar.csv").write_text(
        "Frase;Resposta\nGosto muito do jardim.;Tem rosas lindas.", "utf-8"
    )
    home = Home(load_embedder(), [path])
    assert home.example("Eu adoro este jardim.") == "Tem rosas lindas."
    assert home.example("Gosta muito do jardim?") == home.example("Dói-me o joelho.") == ""
