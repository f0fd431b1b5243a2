import random

import pytest

from grandpal_dialog.portuguese.spoken import spoken_form

SAID = {
    "16, 17 e 19": "dezasseis, dezassete e dezanove",
    "São 16:05.": "São dezasseis e cinco.",
    "às 9h30 ou às 2": "às nove e meia ou às duas",
    "Tome às 7.30, e pague 7.30 €.": "Tome às sete e meia, e pague sete euros e trinta cêntimos.",
    "US$ 5, R$ 2 ou dois mil €": "cinco dólares, dois reais ou dois mil euros",
    "1000-001 Lisboa, 1939-1945": "mil, zero zero um Lisboa, "
    "mil novecentos e trinta e nove a mil novecentos e quarenta e cinco",
    "21:00": "vinte e uma horas",
    "à 1h": "à uma hora",
    "16/01/2027": "dezasseis de janeiro de dois mil e vinte e sete",
    "25 de abril de 1974": "vinte e cinco de abril de mil novecentos e setenta e quatro",
    "1,50 €": "um euro e cinquenta cêntimos",
    "€0,05": "cinco cêntimos",
    "1.250 euros": "mil duzentos e cinquenta euros",
    "2 000 000 €": "dois milhões de euros",
    "2 filhas, 2 dias, 21 vezes": "duas filhas, dois dias, vinte e uma vezes",
    "200 pessoas": "duzentas pessoas",
    "1 kg e 2,5 km": "um quilo e dois vírgula cinco quilómetros",
    "-3 °C": "menos três graus",
    "Estão 22º.": "Estão vinte e dois graus.",
    "3.º andar, 21.ª vez": "terceiro andar, vigésima primeira vez",
    "Ligue 112.": "Ligue cento e doze.",
    "SNS 24": "ésse éne ésse vinte e quatro",
    "808 24 24 24": "oito zero oito, vinte e quatro, vinte e quatro, vinte e quatro",
    "O Sr. Silva e a D. Ana": "O senhor Silva e a dona Ana",
    "século XX": "século vinte",
    "Nada a mudar.": "Nada a mudar.",
}


@pytest.mark.parametrize(("written", "said"), SAID.items())
def test_said_as_in_portugal(written, said):
    assert spoken_form(written) == said


def test_no_digit_is_left_in_any_jumble():
    choose = random.Random(0).choices
    pieces = [*"0011223456789", *".,:/- €%hºª", " kg", "9" * 30]
    for _ in range(2000):
        text = "".join(choose(pieces, k=9))
        assert not any(c.isdigit() for c in spoken_form(text)), text
