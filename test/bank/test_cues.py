import pytest

from grandpal_dialog.bank.answered import is_answered
from grandpal_dialog.bank.cues import Cues
from grandpal_dialog.bank.reading import Reader

CUES = Cues(
    [
        ("grandmother", "minha avó"),
        ("son", "meu filho"),
        ("porto", "no Porto"),
        ("harvest", "vindim*"),
        ("left", "tirou + escola"),
        ("never", "nunca fui à praia"),
    ]
)


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("A minha avó vindimava.", ["grandmother", "harvest"]),
        ("a minha avo", ["grandmother"]),
        ("Vivi no Porto.", ["porto"]),
        ("vivi no porto", ["porto"]),
        ("Descarregava no porto de Leixões.", []),
        ("Da escola é que ele me tirou.", ["left"]),
        ("Tirou o chapéu, limpou a testa, sentou-se no muro e ficou a olhar para a escola.", []),
        ("Bom dia, meu filho!", []),
        ("Veio cá o meu filho.", ["son"]),
        ("Nunca fui às vindimas.", []),
        ("Não, fui às vindimas.", ["harvest"]),
        ("Eu nunca fui à praia.", ["never"]),
        ("", []),
    ],
)
def test_what_brings_a_subject_up(text, subjects):
    assert [cue.subject for cue in CUES.find(text) if not cue.denied] == subjects


@pytest.mark.parametrize(
    ("question", "tells", "does_not_tell"),
    [
        ("Quantos irmãos tinha?", "Éramos sete irmãos.", "Dava-me bem com os meus irmãos."),
        ("Onde ficava a escola?", "Andei na escola em Mangualde.", "Andei na escola."),
        ("Como se chama o seu neto?", "O meu neto Rui é alto.", "O meu neto é alto."),
        ("Com quem aprendeu a costurar?", "Costurava com a minha tia.", "Costurava à noite."),
        ("Gostava de dançar?", "Eu gostava de dançar.", "Ia sempre aos bailes."),
    ],
)
def test_a_question_that_was_just_answered_is_known(question, tells, does_not_tell):
    reader = Reader()
    assert is_answered(question, tells, reader)
    assert not is_answered(question, does_not_tell, reader)
