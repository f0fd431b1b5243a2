import pytest

from grandpal_dialog.bank import Bank
from grandpal_dialog.runtime.embedder import load_embedder

# A phrase of care staff: what must get its answer, and what must not.
ROWS = {
    "A minha filha pode almoçar comigo?": (
        ["Será que a minha filha pode vir cá almoçar?", "a minha filha pode almocar comigo"],
        [
            *("O meu filho pode almoçar comigo?", "As minhas filhas podem almoçar comigo?"),
            *("A sua filha pode almoçar comigo?", "A minha filha pode jantar comigo?"),
            *("A minha filha pode almoçar comigo no domingo?", "A amiga da minha filha pode almoçar comigo?"),
        ],
    ),
    "Onde fica o quarto 12?": (
        ["Onde é o quarto doze?", "O quarto n.º 12 é onde?", "Sabe dizer-me onde é que fica o quarto 12?"],
        ["Onde fica o quarto 31?", "Onde fica o quarto cento e doze?", "Onde fica o quarto 12A?"],
    ),
    "Onde fica o quarto 1?": (["onde e o quarto um"], ["Onde fica o quarto?", "Onde fica o quarto 21?"]),
    "O senhor Manuel pode comer doces?": (
        ["O Sr. Manuel pode comer doces?", "o senhor manuel pode comer doces"],
        [
            *("o senhor joaquim pode comer doces", "A senhora Manuela pode comer doces?"),
            *("O senhor pode comer doces?", "O senhor Manuel Costa pode comer doces?"),
        ],
    ),
    "A que horas abre a capela?": (
        ["Quando é que a capela abre?", "Boa tarde. Dormi bem. A capela abre a que horas, por favor?"],
        [
            *("A que horas fecha a capela?", "A que horas abre a cozinha?", "Quando abre a capela à tarde?"),
            *("Amanhã vem o padre. A que horas abre a capela?", "A que horas abre a capela? No dia 13."),
            "A que horas abre a capela em agosto?",
        ],
    ),
    "Há missa à segunda-feira?": (["Há missa na segunda?"], ["Há missa à terça-feira?", "Há missa hoje?"]),
    "O que há no 2.º andar?": (["O que é que há no segundo andar?"], ["O que há no 3.º andar?"]),
    "Onde é o bloco A?": (["onde e o bloco a"], ["Onde é o bloco E?", "Onde é o bloco B?"]),
    "Quando vem o avô?": (["quando vem o avo"], ["Quando vem a avó?", "Quando veio o avô?"]),
    "A Rita visita a Ana?": (["A Rita visita a Ana hoje?"], ["A Ana visita a Rita?"]),
    "A que horas é o almoço?": (
        ["A que horas se almoça?", "Queria saber a que horas servem o almoço."],
        ["A que horas é o pequeno-almoço?", "A que horas acaba o almoço?"],
    ),
    "Não quero sopa.": (["Eu não quero a sopa."], ["Não, quero sopa.", "Quero sopa.", "Não quero sopa?"]),
    "Bom dia.": (["bom dia"], ["Boa noite.", "Obrigado."]),
}
ANSWERS = {phrase: f"Resposta {number}." for number, phrase in enumerate(ROWS)}


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    path = tmp_path_factory.mktemp("staff") / "rows.tsv"
    rows = [("Frase", "Resposta"), *ANSWERS.items()]
    path.write_text("\n".join(map("\t".join, rows)), encoding="utf-8")
    return Bank(load_embedder(), [path])


@pytest.mark.parametrize(("phrase", "text"), [(p, t) for p, (same, _) in ROWS.items() for t in (p, *same)])
def test_the_same_question_in_other_words_gets_the_answer(bank, phrase, text):
    match = bank.lookup(text)
    assert match.close and match.replies == (ANSWERS[phrase],)


@pytest.mark.parametrize("text", [text for _, others in ROWS.values() for text in others])
def test_another_person_number_day_or_thing_gets_no_answer_of_staff(bank, text):
    assert set(bank.lookup(text).replies).isdisjoint(ANSWERS.values())
