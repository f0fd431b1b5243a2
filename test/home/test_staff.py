import re
from datetime import datetime

import pytest

from grandpal_dialog.home import Home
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
    "De quem é agora a vez?": ([], []),
    "É de quem a vez agora?": ([], []),
    "Bom dia.": (["bom dia"], ["Boa noite.", "Obrigado."]),
}
ANSWERS = {phrase: f"Resposta {number}." for number, phrase in enumerate(ROWS)}


def replies(home, text):
    answer = home.answer(text, datetime(2027, 1, 6, 10, 30), {})
    return answer.replies if answer else ()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    path = tmp_path_factory.mktemp("staff") / "rows.tsv"
    rows = [("Frase", "Resposta"), *ANSWERS.items()]
    path.write_text("\n".join(map("\t".join, rows)), encoding="utf-8")
    return Home(load_embedder(), [path])


@pytest.mark.parametrize(("phrase", "text"), [(p, t) for p, (same, _) in ROWS.items() for t in (p, *same)])
def test_the_same_question_in_other_words_gets_the_answer(home, phrase, text):
    assert replies(home, text) == (ANSWERS[phrase],)


@pytest.mark.parametrize("text", [text for _, others in ROWS.values() for text in others])
def test_another_person_number_day_or_thing_gets_no_answer_of_staff(home, text):
    assert set(replies(home, text)).isdisjoint(ANSWERS.values())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Lar\n\nFrase;Resposta\nO que é o almoço?|Qual é o prato?;Peixe.\n;Pescada.\n"),
        (
            "a.csv",
            "pergunta 1,pergunta 2,resposta 1,resposta 2\nO que é o almoço?,Qual é o prato?,Peixe.,Pescada.",
        ),
        ("a.yaml", "- say: ['O que é o almoço?', 'Qual é o prato?']\n  Resposta: [Peixe., Pescada.]"),
    ],
)
def test_staff_exchanges_win(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    home = Home(load_embedder(), [tmp_path / name])
    for text in ("o que e o almoco", "O que é o almoço hoje?", "Qual é o prato?"):
        assert replies(home, text) == ("Peixe.", "Pescada.")
    for text in ("O que é o almoço amanhã?", "O que é o jantar?"):
        assert "Peixe." not in replies(home, text)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "frase;resposta\nOlá;Viva\nAdeus;", "line 3: give both"),
        ("a.csv", "frase;resposta\nOlá;" + "a" * 501, "line 2.*longer than"),
        ("a.csv", "Olá;Viva", "no column headed"),
        ("a.yaml", "Olá: Viva", "must be a list"),
        ("a.yaml", "- say: Olá\n  reply:\n  - Atenção: viva", "exchange 1: put quotes"),
    ],
)
def test_bad_staff_files(tmp_path, name, content, message):
    (tmp_path / name).write_text(content, encoding="utf-8")
    [problem] = Home(load_embedder(), [tmp_path / name]).problems
    assert name in problem and re.search(message, problem)
