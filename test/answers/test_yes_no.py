import pytest

PILL = "Já tomou o comprimido?"
TEA = "Quer um chá?"


@pytest.mark.parametrize(
    ("question", "answer", "meaning"),
    [
        ("Foi ao jardim?", "Fui.", "yes"),
        ("Precisa de ajuda?", "Preciso.", "yes"),
        ("Pôs os óculos?", "pus sim senhora", "yes"),
        ("Tricotou hoje?", "Tricotei.", "yes"),
        (PILL, "Pois.", "yes"),
        (PILL, "Então não tomei!", "yes"),
        (PILL, "Ainda não.", "no"),
        (PILL, "Já vou.", "no"),
        (PILL, "Tomo depois.", "no"),
        (PILL, "Sei lá.", "unsure"),
        (PILL, "Tomei... quer dizer, não tomei.", "no"),
        (PILL, "A minha vizinha tomou.", None),
        (PILL, "Tomei o pequeno-almoço.", None),
        (PILL, "Não percebi.", None),
        (TEA, "Porque não?", "yes"),
        (TEA, "Sim, não se preocupe com o açúcar.", "yes"),
        (TEA, "Não, quero dormir.", "no"),
        ("Quer almoçar?", "Já almocei.", "no"),
        ("Dormiu bem?", "Dormi muito mal.", "no"),
        ("Tem dores?", "Estou bem.", "no"),
        ("Tem dores?", "Tenho uma neta em França.", None),
        ("Vem almoçar?", "Já vou.", "yes"),
        ("Posso abrir a janela?", "Abra.", "yes"),
        ("Quer que ligue à sua filha?", "Ligo eu logo.", "no"),
        ("Não tomou o xarope?", "Pois.", "no"),
        ("Não tomou o xarope?", "Tomei, sim.", "yes"),
        ("Tem frio?", "Frio não tenho", "no"),
        ("Tem frio?", "Tenho as mãos geladas.", "yes"),
        ("Tem calor?", "Tenho as mãos geladas.", "no"),
        ("Tem dores?", "Não tenho a certeza.", "unsure"),
        ("Gosta de fado?", "não gosto muito", "no"),
        ("Vamos sair?", "Hoje não vou.", "no"),
        ("Bom dia, dona Ana. Ja tomou o comprimido", "ja o tomei", "yes"),
        (TEA, "Gostava, mas não posso.", "no"),
        (TEA, "Sim... ai não.", "no"),
        (PILL, "Tomei ontem.", None),
        (PILL, "Tomei?", None),
        (PILL, "Tomei, mas não tomei todos.", None),
        (PILL, "Tomei, quer dizer...", None),
        (PILL, "Não encontro o meu lenço.", None),
        (PILL, "O meu pai tinha uma loja na vila e eu ajudava ao balcão. Era bom, sim, pois era.", None),
        ("", "", None),
        ("?", "mas", None),
        pytest.param(PILL, "?!" * 2000, None, id="no words"),
    ],
)
def test_an_answer_is_read_in_the_light_of_its_question(choose, question, answer, meaning):
    assert choose(question, "yes_no", answer) == meaning
