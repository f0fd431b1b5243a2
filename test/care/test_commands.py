import pytest

from grandpal_dialog.care.commands import COMMANDS, is_backchannel
from grandpal_dialog.care.rules import CARE, read_examples

REQUESTS = {
    "time": [
        "ó robô que horas são",
        "tens horas",
        "Bom dia. Dormi mal. O Sr. Silva vem hoje. Que horas são?",
    ],
    "day": ["que dia e hoje", "hoje é segunda?", "sabes-me dizer que dia é hoje"],
    "date": ["a quantos estamos hoje", "em que ano é que nós estamos"],
    "repeat": [
        "Não, não percebi.",
        "repita",
        "hã?",
        "o quê?",
        "não ouvi bem pode repetir",
        "desculpa o que é que disseste",
    ],
    "slower": [
        "Não percebi. Mais devagar.",
        "estás a falar muito depressa",
        "não fales tão rápido que não percebo",
    ],
    "faster": ["podes falar mais depressa", "estás a falar muito devagar"],
    "louder": ["MAIS ALTO", "não te oiço bem", "está muito baixo não ouço"],
    "quieter": ["baixa o volume por favor", "não grites", "não é preciso falar tão alto"],
    "stop": ["pára", "para", "já chega obrigado", "podes estar calado um bocado"],
    "dose": [
        *("quantos ben-u-ron posso tomar", "achas que tome um brufen", "o que é que eu tomo para a febre"),
        *("Já tomei dois, posso tomar outro?", "ja tomei dois posso tomar outro", "Sim. Tomo mais um?"),
        *("Posso tomar um Zarvolex?", "quantos zarvolex tomo", "faz mal tomar dois daqueles cor de rosa"),
        *("Posso tomar outro? Fale mais alto.", "Que horas são? Devo tomar o Tarmil agora? Repita."),
        *("não sei se tomo o outro", "Meio Lexotan chega?", "tomo um ou dois", "Não, posso tomar dois?"),
        "Lembre-me às cinco. Posso dobrar o calmante?",
    ],
    None: [
        *(
            "a que horas chega o médico",
            "o meu filho está mais alto",
            "para o mês que vem",
            "ontem foi domingo",
        ),
        *("o elevador para no terceiro", "outra vez sopa", "como estás", "tomei o comprimido às oito"),
        *("posso tomar um chá antes de dormir", "obrigado", "", "...", "😀"),
        *("Não, percebi.", "Não. Ouvi bem.", "Não; entendi.", "Já tomei dois.", "Posso tomar o meu banho?"),
        *("Lembra-me a minha avó.", "Isso lembra-me as férias.", "Lembro-me de telefonar à Teresa."),
        *("O canário fugiu.", "Vou-me embora, adeus.", "Vou fugir ao assunto.", "Saio daqui a uma hora."),
    ],
}


@pytest.mark.parametrize(("command", "text"), [(c, text) for c, texts in REQUESTS.items() for text in texts])
def test_requests_are_told_from_look_alikes(commands, command, text):
    assert commands.detect(text) == command


def test_the_rules_agree_with_every_example(commands):
    examples = read_examples(CARE / "commands")
    assert {label for label, _ in examples} == {*COMMANDS, "none"}
    assert [text for label, text in examples if (commands.detect(text) or "none") != label] == []


@pytest.mark.parametrize(
    "text",
    [
        "hum hum",
        "Hmm.",
        "uhum",
        "hummmmmmmm",
        "pois",
        "Pois é, pois é.",
        "sim sim",
        "ah, está bem",
        "[tosse]",
        "(risos)",
        "hahaha",
        "",
    ],
)
def test_a_listener_s_noises_are_backchannels(text):
    assert is_backchannel(text)


@pytest.mark.parametrize(
    "text",
    [
        "não",
        "pára",
        "hã?",
        "o quê?",
        "ai",
        "socorro",
        pytest.param("m" * 2000 + "x", id="stuck key"),
        "sim, mas eu caí",
        "(tosse) espera",
        "pois, a minha filha",
    ],
)
def test_anything_else_interrupts(text):
    assert not is_backchannel(text)
