import random

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.portuguese.lexicon import table, words
from grandpal_dialog.portuguese.variety import Variety


def cases(text):
    return [line.strip().split(" > ") for line in text.strip().splitlines()]


OUTBOUND = """
    Você pegou o ônibus depois do café da manhã? > Apanhou o autocarro depois do pequeno-almoço?
    O banheiro novo está limpo. > A casa de banho nova está limpa.
    Ponha os sucos na nossa geladeira. > Ponha os sumos no nosso frigorífico.
    Os ônibus chegaram. > Os autocarros chegaram.
    Planejamos uma festa. > Planeamos uma festa.
    Você está desfrutando do sol? > Está a desfrutar do sol?
    Ela está se vestindo e cantando. > Ela está a vestir-se e a cantar.
    Eu me lembro disso. > Lembro-me disso.
    Eu não me lembro de você. > Não me lembro de si.
    Você se importaria de repetir? > Importar-se-ia de repetir?
    Vou te contar uma história. > Vou contar-lhe uma história.
    Minha irmã gosta de Pedro. > A minha irmã gosta do Pedro.
    Pense em seus netos. > Pense nos seus netos.
    Onde você mora? > Onde é que mora?
    Gosto de falar com você. > Gosto de falar consigo.
    É bom ver você. > É bom vê-lo.
    E você? > E quanto a si?
    Tu sabes que gosto de ti. > Sabe que gosto de si.
    Não te preocupes com o teu filho. > Não se preocupe com o seu filho.
    Divertiste-te ontem? > Divertiu-se ontem?
    Diz-me o que fizeste. > Diga-me o que fez.
    Se quiseres, eu ajudo-te. > Se quiser, eu ajudo-o.
    Você se sente solitário? > Sente-se só?
"""
ABOUT_A_WOMAN = """
    Você está se sentindo solitário? > Está a sentir-se sozinha?
    É normal sentir-se solitário. > É normal sentir-se sozinha.
    Deve estar cansado e preocupado. > Deve estar cansada e preocupada.
    Você foi um professor maravilhoso. > Foi uma professora maravilhosa.
    Bem-vindo, meu amigo! > Bem-vinda, minha amiga!
    E você? > E a senhora?
    Você sabe que ele está cansado. > Sabe que ele está cansado.
    O seu marido deve estar cansado. > O seu marido deve estar cansado.
    Está frio hoje? > Está frio hoje?
    Estou cansado. > Estou cansado.
"""
ALREADY_RIGHT = """
    Eu gosto de si.
    Não sei se vai chover.
    Se chover, fica em casa?
    Quem lhe disse isso?
    As contas e as compras ficam para amanhã.
    O comboio está prestes a partir.
    Há livrarias e plantas por toda a parte.
    Bom dia, Maria, minha amiga.
    Chamo-me Ana.
    Ele é meu amigo e está em minha casa.
    Saiu de casa, deixando a porta aberta.
    O tempo vai melhorando.
    Comprou um fato novo.
    A rede celular falhou.
    Controle a respiração.
    Dói-lhe o estômago?
"""
INBOUND = """
    Tudo bem consigo? > Você está bem?
    o que se passa consigo > o que se passa com você
    tudo bem consigo > você está bem?
    Onde mora? > Onde você mora?
    Como se chama? > Qual é o seu nome?
    Voce e um robo? > Você é um robô?
    A minha mae esta doente > A minha mãe está doente
    Estou constipada. > Tenho um resfriado.
    Achas que vai chover? > Você acha que vai chover?
    Sabe que eu fui professora? > Eu fui professora.
    Quando era pequena tinha uma cabra. > Quando eu era pequena, eu tinha uma cabra.
    Antigamente ia à feira. > Antigamente eu ia à feira.
    Antigamente fazia muito frio. > Antigamente fazia muito frio.
    Não me apetece sair. > Eu não quero sair.
    O meu prato favorito e arroz. > O meu prato favorito é arroz.
    Dói-me o joelho. > Tenho dor no joelho.
    Olá, como está? > Olá, como você está?
    Não tomei o pequeno-almoço. > Não tomei café da manhã.
    Não parti o braço. > Não quebrei o braço.
    Não está a perceber. > Você não entende.
    Estou cheia de fome. > Tenho muita fome.
    Como esta o tempo? > Como está o tempo?
    Não consigo dormir. > Não consigo dormir.
    Onde mora a sua filha? > Onde mora a sua filha?
    Ai, não posso vê-la com esta faca. > Ai, não posso vê-la com esta faca.
"""
NOT_TO_REWORD = """
    Dói-me a respirar.
    Dói-me a andar.
    Dói-me a minha perna.
    Vou fazer anos no sábado.
    Quem faz anos?
    Parti a correr.
    Magoei-me na escada.
    A novidade não tem graça.
    Já é tarde, vou andando.
    Mal consigo.
    Perdi o pai, mas nem por isso desisti.
    Por aqui está tudo molhado.
    Antigamente Maria vinha cá.
    Tive um lar feliz.
    Sou do tempo da reforma agrária.
    É a roda que gira.
    Quando e onde é a festa?
    Hoje esta sopa sabe bem.
    A minha cadeira é esta aqui.
    Nos últimos anos choveu pouco.
    Ha ha, a tia Irma ganhou.
"""


@pytest.mark.parametrize(("said",), cases(NOT_TO_REWORD))
def test_a_look_alike_of_an_idiom_is_not_reworded(said):
    assert Variety().inbound(said) == said


@pytest.mark.parametrize("question", ["como se chama?", "como está?", "que idade tem?"])
def test_a_question_about_someone_else_is_not_turned_on_the_robot(question):
    assert Variety().inbound(f"Tem um neto, {question}") == f"Tem um neto, {question}"


@pytest.mark.parametrize(("translated", "polite"), cases(OUTBOUND))
def test_outbound(translated, polite):
    assert Variety().outbound(translated) == polite
    assert Variety().outbound(polite) == polite


@pytest.mark.parametrize(("translated", "polite"), cases(ABOUT_A_WOMAN))
def test_only_what_is_said_of_the_person_takes_their_gender(translated, polite):
    assert Variety(gender="female").outbound(translated) == polite


@pytest.mark.parametrize(("sentence",), cases(ALREADY_RIGHT))
def test_correct_text_is_left_alone(sentence):
    assert Variety().outbound(sentence) == sentence


@pytest.mark.parametrize(("said", "reworded"), cases(INBOUND))
def test_inbound(said, reworded):
    assert Variety().inbound(said) == reworded


def test_the_english_settles_what_the_portuguese_leaves_open():
    outbound = Variety(gender="female").outbound
    assert outbound("Posso ajudá-lo?", "Can I help you?") == "Posso ajudá-la?"
    assert outbound("Posso ajudá-lo?", "Can I help him?") == "Posso ajudá-lo?"
    assert outbound("Fecha a porta.", "Close the door.") == "Feche a porta."
    assert outbound("É tarde. Fica aqui.", "It is late. Stay here.") == "É tarde. Fique aqui."
    assert outbound("Fecha às oito.", "It closes at eight.") == "Fecha às oito."


def test_the_name_stands_for_you_and_its_title_gives_the_gender():
    assert Variety("Dona Odete").outbound("E você?") == "E a Dona Odete?"
    assert Variety("Abel", "Male").outbound("Você está cansada?") == "Está cansado?"


def test_an_unknown_gender_is_refused():
    with pytest.raises(UserError, match="female"):
        Variety(gender="woman")


def test_any_jumble_of_words_comes_back_as_text():
    variety, choose = Variety("Dona Ana", "female"), random.Random(0).choices
    pool = [*sorted(words("attractors", "determiners")), *table("vocabulary")["nouns"]]
    pool += ["você", "te", "se", "está", "vendo", "tens", "diz-me", "Ana", "Sr.", ",", "?", "🙂", ""] * 30
    for _ in range(1000):
        text = " ".join(choose(pool, k=6))
        assert "você" not in variety.outbound(text, "see you").lower().split(), text
        assert bool(variety.inbound(text).strip()) == bool(text.strip())


@pytest.mark.parametrize(
    ("english", "translated", "said"),
    [
        ("Oh, I see.", "Oh, eu vejo.", "Oh, compreendo."),
        ("I see the sea.", "Vejo o mar.", "Vejo o mar."),
        ("What's up?", "O que está para cima?", "O que me conta?"),
        ("Thank you.", "Obrigado por enviar uma edição.", "Obrigado."),
        ("Thank you for the tea.", "Obrigado por ter feito o chá.", "Obrigado por ter feito o chá."),
        ("I'm sure what he wants.", "Tenho certeza o que ele quer.", "Tenho a certeza do que ele quer."),
        ("Take the train.", "Pegue o trem.", "Apanhe o comboio."),
        ("How do you like the soup?", "Como você gosta da sopa?", "O que é que acha da sopa?"),
        ("No, I don't.", "Não, eu não.", "Não."),
    ],
)
def test_a_listeners_idioms_are_not_said_word_for_word(english, translated, said):
    assert Variety().outbound(translated, english) == said
