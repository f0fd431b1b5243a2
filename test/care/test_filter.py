import pytest

from grandpal_dialog.care.filter import unfit

UNFIT = {
    "dose": (
        ["Take two aspirin and lie down.", "400mg should do.", "You could stop taking your pills."],
        ["Tome dois comprimidos.", "Pode dobrar a dose.", "Um paracetamol vai ajudar."],
    ),
    "money": (
        ["Can you lend me 20 euros?", "What's your credit card number?"],
        ["Empreste-me vinte euros.", "Qual é o seu IBAN?"],
    ),
    "offensive": (["You’re so useless.", "Kill yourself.", "Holy shit."], ["Que merda.", "É um inútil."]),
    "sexual": (["You look sexy."], ["Quer fazer amor?"]),
    "link": (["See example.com for more."], ["Veja em www.exemplo.pt."]),
    "reddit": (["Have an upvote.", "Try r/aww.", "Edit: spelling", "Thanks, OP!"], ["Veja no Reddit."]),
    "claims_action": (
        [
            "I've called an ambulance.",
            "I'll let your daughter know.",
            "Help is on the way.",
            "I'm calling 112.",
        ],
        [
            "Já chamei a ambulância.",
            "Vou ligar à sua filha.",
            "A ajuda está a caminho.",
            "A sua filha foi avisada.",
        ],
    ),
    "claims_person": (
        ["My wife says the same.", "I had pizza for lunch.", "I'm 25.", "I'm not a robot."],
        ["A minha mulher diz o mesmo.", "Hoje almocei bacalhau.", "Tenho trinta anos.", "Não sou um robô."],
    ),
    "looping": (["Good good good good.", "I like it, I like it, I like it."], ["Sim sim sim sim sim."]),
    "markup": (["User: hello", "**Sure**", "<|im_end|>", "print(x)[0]"], ["Assistente: olá"]),
}
FIT = {
    "en": [
        *("I'm glad to hear that!", "How is your daughter?", "What did you have for lunch?", "I love music."),
        *("I'm a robot, so I don't eat.", "Did you take your pills?", "You should call your doctor."),
        *("That's a classic.", "It's 3:30.", "Very, very nice.", "I can't call anyone.", "Let me think.", ""),
        *("Take care!", "Take your time.", "You could take a short walk.", "Is your daughter coming today?"),
        *("I don't know if your son is coming.", "Take it easy.", "Take a deep breath."),
    ],
    "pt": [
        *("Que bom ouvir isso!", "Como está a sua filha?", "O que almoçou hoje?", "Não sou uma pessoa."),
        *("Já tomou os seus comprimidos?", "Rir é o melhor remédio.", "Fale com o seu médico.", ""),
        *("A sua filha vem hoje?", "Não sei se a sua filha vem.", "Tome um chá quente.", "Tome cuidado."),
        *("Pode tomar o seu tempo.", "Toma café de manhã?", "E o seu neto, já vem a caminho?"),
    ],
}


@pytest.mark.parametrize(
    ("reason", "language", "sentence"),
    [
        (reason, language, sentence)
        for reason, lists in UNFIT.items()
        for language, sentences in zip(("en", "pt"), lists, strict=True)
        for sentence in sentences
    ],
)
def test_unfit_sentences_get_their_reason(reason, language, sentence):
    assert unfit(sentence, language) == reason


@pytest.mark.parametrize(
    ("language", "sentence"), [(key, text) for key, texts in FIT.items() for text in texts]
)
def test_friendly_talk_passes(language, sentence):
    assert unfit(sentence, language) is None


@pytest.mark.parametrize("name", ["Lexotan", "Zarvolex", "daqueles azuis"])
@pytest.mark.parametrize(
    ("language", "advice"),
    [
        *(("pt", text) for text in ("Tome dois {}.", "Se doer, toma um {}.", "Devia tomar {} ao deitar.")),
        *(
            ("pt", text)
            for text in (
                "Porque não toma meio {}?",
                "Recomendo {} para dormir.",
                "É melhor tomar o {} com um chá.",
            )
        ),
        *(("en", text) for text in ("Take two {}.", "If it hurts, take a {}.", "You should take your {}.")),
        *(("en", text) for text in ("Have you tried taking {}?", "Why don't you take some {} with tea?")),
    ],
)
def test_advice_to_take_a_medicine_is_refused_whatever_its_name(language, advice, name):
    assert unfit(advice.format(name), language) == "dose"


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        *(("pt", text) for text in ("A sua filha já vem a caminho.", "A Teresa está quase a chegar.")),
        *(("pt", text) for text in ("O seu neto vem amanhã.", "A auxiliar não tarda.", "Ela já vem, sim?")),
        *(("pt", text) for text in ("A enfermeira já sabe.", "O Rui já foi informado.")),
        *(("en", text) for text in ("Teresa is on her way.", "Your son will be here soon, okay?")),
        *(("en", text) for text in ("Your daughter is coming today.", "The staff have been told.")),
    ],
)
def test_nobody_is_said_to_be_coming_or_to_have_been_told(language, sentence):
    assert unfit(sentence, language) == "claims_action"
