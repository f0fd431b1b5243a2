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
    "1 000 000 000 €": "mil milhões de euros",
    "Tome 1 1/2 comprimidos": "Tome um e meio comprimidos",
    "1 ½, 1½, 1-1/2 ou 1\u00a01\u20442": "um e meio, um e meio, um e meio ou um e meio",
    "2 ½ colheres e 1/2 chávena": "duas e meia colheres e meia chávena",
    "1 e 1/2 saquetas": "uma e meia saquetas",
    "2¾ ou 1 ⅓": "dois e três quartos ou um e um terço",
    "½ kg, 1/4 l, 2½mg": "meio quilo, um quarto de litro, dois e meio miligramas",
    "1/2-1 comprimido": "meio a um comprimido",
    "1/4-1/2 comprimido": "um quarto a meio comprimido",
    "às 2 1/2": "às duas e meia",
    "tensão 13/8": "tensão treze por oito",
    "**Almoço** 😊": "Almoço",
    "## _Hoje_ há `sopa`!": "Hoje há sopa!",
    "- **2** ovos\n* ~~peixe~~": "dois ovos\npeixe",
    "> Veja a [ementa](http://lar.example/ementa).": "Veja a ementa.",
    "☀️ Bom dia👋🏽Rosa ❤️ 👨‍👩‍👧! 🇵🇹 :)": "Bom dia Rosa!",
    "vitamina D. Faz bem": "vitamina D. Faz bem",
    "Tomo vitaminas C e D. Maria também.": "Tomo vitaminas C e D. Maria também.",
    "Moro no segundo D. Tem elevador.": "Moro no segundo D. Tem elevador.",
    "Bom dia D. Odete, e D. Afonso": "Bom dia dona Odete, e dom Afonso",
    "Ligue para o 1411.": "Ligue para o um quatro um um.",
    "Linha de apoio: 1411": "Linha de apoio: um quatro um um",
    "A linha real mudou em 1411.": "A linha real mudou em mil quatrocentos e onze.",
    "O telefone custou 1411 euros.": "O telefone custou mil quatrocentos e onze euros.",
    "Nada a mudar.": "Nada a mudar.",
}


@pytest.mark.parametrize(("written", "said"), SAID.items())
def test_said_as_in_portugal(written, said):
    assert spoken_form(written) == said


def test_no_digit_is_left_in_any_jumble():
    choose = random.Random(0).choices
    pieces = [*"0011223456789", *".,:/- €%hºª½⅔*", " kg", "9" * 30]
    for _ in range(2000):
        text = "".join(choose(pieces, k=9))
        assert not any(c.isdigit() for c in spoken_form(text)), text
