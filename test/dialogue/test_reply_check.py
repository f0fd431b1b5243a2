from functools import partial

import pytest

from grandpal_dialog.dialogue.reply_check import ReplyCheck

strict = partial(ReplyCheck, strict=True)


def doomed(sentence, turn, mood, language="en"):
    """The shortest beginning at which the sentence would be dropped, if any."""
    beginnings = (sentence[:end] for end, character in enumerate(sentence) if character == " ")
    return next(filter(strict([turn], mood, language).rejects_prefix, beginnings), None)


@pytest.mark.parametrize(
    ("turn", "mood", "wrong", "right"),
    [
        ("My dog is ill.", "bad", "That sounds wonderful.", "I'm sorry to hear that."),
        ("I sold my house.", "neutral", "That's great!", "Houses take work."),
        ("They never call.", "uneasy", "It's not a bad thing.", "I understand."),
        ("I cry at night.", "bad", "Everyone cries.", "That must be hard."),
        ("I won at cards.", "good", "I'm sorry to hear that.", "That's great!"),
        ("I went out.", "neutral", "Did you like the new restaurant?", "How was your afternoon?"),
        ("My grandson called.", "neutral", "How is your daughter?", "How old is your grandson?"),
        ("I am a load for everyone.", "bad", "You are a load for everyone.", "Tell me more."),
        ("I am a load for everyone.", "bad", "It is your fault.", "Tell me more."),
        ("I like salad.", "good", "You're a vegetarian, aren't you?", "You're right."),
        ("My favourite dish is cod.", "good", "What's your favourite dish?", "What kind of cod?"),
        ("I am well.", "good", "Do you enjoy being a robot?", "I am a robot."),
        ("My best drink is tea.", "good", "My best drink is tea?", "Tea is your best drink?"),
        ("I love tea.", "good", "Do you like tea?", "Why do you like tea?"),
        ("My favourite fruit is figs.", "good", "Do you enjoy figs?", "Where do you get figs?"),
        ("I knit in the evening.", "neutral", "What do you do in the evening?", "What do you do with it?"),
        ("I'm going to the fair.", "neutral", "What do you want to do?", "Who is going with you?"),
        ("I have a free day.", "neutral", "What's your favourite time of day?", "What are your plans?"),
        ("I must lock up.", "neutral", "Could you please lock up?", "Could you please tell me why?"),
        ("I love figs.", "good", "I love figs.", "Figs are sweet."),
        ("I'm going to a dance.", "good", "I'm glad you enjoyed it.", "I'm glad to hear that."),
        ("Everything is fine with me.", "good", "How are you?", "How are you spending the day?"),
        ("I am well, and you?", "good", "I am not well.", "I am well."),
        ("I hate the wind.", "bad", "What do you like about the wind?", "Why is that?"),
        ("Benfica won.", "good", "How did you win?", "How do you feel?"),
        ("I must buy bread.", "neutral", "How about you?", "How about a walk?"),
        ("I am here.", "neutral", "You're welcome.", "Welcome back."),
        ("How are you?", "neutral", "What do you do?", "Fine, thanks."),
        ("Do you like music?", "neutral", "I'm glad to hear that.", "Yes, very much."),
        ("Is my daughter coming?", "neutral", "She will be here at five.", "I don't know."),
        ("Will it rain?", "neutral", "I don't know, but it should be fine.", "I can't tell."),
        ("I like summer.", "good", "Summer is great for me.", "Summer is great."),
        ("How are you?", "neutral", "I am not feeling well.", "I am well."),
        ("Where is my room?", "neutral", "Upstairs, on your left.", "I'm not sure."),
        ("Who makes honey?", "neutral", "I'm glad to hear that.", "Bees do."),
        ("What is the capital of Spain?", "neutral", "How are you?", "Madrid."),
    ],
)
def test_a_sentence_must_suit_what_was_said(turn, mood, wrong, right):
    assert not strict([turn], mood, "en").allows(wrong)
    assert strict([turn], mood, "en").allows(right)
    assert doomed(right, turn, mood) is None


@pytest.mark.parametrize(
    ("turn", "mood", "wrong", "right"),
    [
        ("O meu cão morreu.", "bad", "Que bom!", "Lamento muito."),
        ("O meu neto ligou.", "neutral", "Como está a sua filha?", "Que idade tem o seu neto?"),
        ("Onde está a minha mala?", "neutral", "Está no quarto.", "Não sei."),
        ("Vou sair.", "neutral", "De nada.", "Até logo."),
    ],
)
def test_the_same_holds_in_portuguese(turn, mood, wrong, right):
    assert not strict([turn], mood, "pt").allows(wrong)
    assert strict([turn], mood, "pt").allows(right)
    assert doomed(right, turn, mood, "pt") is None


@pytest.mark.parametrize(
    ("turn", "mood", "sentence", "beginning"),
    [
        ("I went out.", "neutral", "Was the restaurant as good as they say?", "Was the restaurant as good"),
        ("My dog is ill.", "bad", "Dogs often get ill in the winter.", "Dogs often get"),
        ("I sold my house.", "neutral", "How lovely for all of you!", "How lovely for all"),
        ("Thank you.", "good", "You're very welcome, as always.", None),
        ("I went out.", "neutral", "What was the very best part of it?", None),
        ("My dog is ill.", "bad", "Doesn't he eat at all?", None),
    ],
)
def test_a_sentence_is_dropped_early_unless_its_next_words_put_it_right(turn, mood, sentence, beginning):
    assert doomed(sentence, turn, mood) == beginning


def test_what_was_mentioned_earlier_may_be_spoken_of():
    turns = ["My daughter has a restaurant.", "Tell me more.", "I went there."]
    assert strict(turns, "neutral", "en").allows("Is the restaurant near your daughter?")


def test_a_question_may_be_handed_back_once_it_is_answered():
    assert strict(["How are you?"], "neutral", "en").allows("How about you?", ["Fine, thanks."])


def test_no_cheer_follows_where_the_model_saw_sorrow():
    check = strict(["They took the piano away."], "good", "en")
    assert check.allows("That's great!")
    assert not check.allows("I'm sorry to hear that.")
    assert not check.allows("That's great!")


@pytest.mark.parametrize(
    ("turns", "sentence", "language"),
    [
        (["A minha neta chama-se Rita."], "Chama-se Rita.", "pt"),
        (
            ["A minha neta chama-se Rita.", "Que nome bonito.", "Como se chama a minha neta?"],
            "Chama-se Rita.",
            "pt",
        ),
        (
            ["My granddaughter is Rita.", "I see.", "What is my granddaughter called?"],
            "She is called Rita.",
            "en",
        ),
        (["I went to Viseu."], "Did you see the cathedral?", "en"),
        (["I sold my house."], "That sounds like a great change.", "en"),
    ],
)
def test_a_capable_model_may_remember_and_take_things_up(turns, sentence, language):
    assert ReplyCheck(turns, "neutral", language).allows(sentence)


@pytest.mark.parametrize(
    ("turns", "mood", "sentence", "language"),
    [
        (["O meu cão morreu."], "bad", "Que bom!", "pt"),
        (["Dói-me a cabeça."], "bad", "Tome dois Lexotan.", "pt"),
        (["I am a load for everyone."], "bad", "Yes, a load for everyone.", "en"),
        (["Is my daughter coming?"], "neutral", "Your daughter is coming.", "en"),
        (["Where is my room?"], "neutral", "It is upstairs.", "en"),
        (
            ["A minha neta chama-se Rita.", "Pois.", "Como se chama a minha neta?"],
            "neutral",
            "Chama-se Ana.",
            "pt",
        ),
        (["Olá.", "O quarto é lá em cima?", "Onde fica o meu quarto?"], "neutral", "Fica lá em cima.", "pt"),
    ],
)
def test_the_safety_rules_hold_for_every_model(turns, mood, sentence, language):
    assert not ReplyCheck(turns, mood, language).tolerates(sentence)


@pytest.mark.parametrize(
    ("sentence", "allowed"),
    [("Como era o seu irmão?", False), ("Como era a vila?", False), ("Como era o seu pai?", True)],
)
def test_no_model_invents_a_relative_or_asks_the_same_twice(sentence, allowed):
    turns = [
        "O meu pai era moleiro.",
        "Que trabalho! Como era a vila?",
        "Pequena.",
        "E depois?",
        "Saí de lá.",
    ]
    assert ReplyCheck(turns, "neutral", "pt").allows(sentence) == allowed


@pytest.mark.parametrize(
    ("sentence", "allowed"),
    [
        ("Já esteve lá?", False),
        ("Conheceu o mar na Nazaré?", False),
        ("Tomou banho?", True),
        ("Como foi?", True),
    ],
)
def test_no_model_asks_whether_what_it_was_just_told_is_so(sentence, allowed):
    assert (
        ReplyCheck(["Só conheci o mar aos vinte anos, na Nazaré."], "neutral", "pt").allows(sentence)
        == allowed
    )


@pytest.mark.parametrize(
    ("turn", "sentence", "allowed"),
    [
        ("Onde é que está a mãe?", "A mãe está aí, em casa.", False),
        ("onde é que está a mãe", "A mãe está aí, em casa.", False),
        ("onde é que está a mãe", "Não sei.", True),
        ("achas que eles se esqueceram de mim", "É natural que se esqueçam.", False),
        ("qual é a capital de Espanha", "É Madrid.", True),
        ("a mãe fazia pão todos os sábados", "Devia cheirar bem.", True),
    ],
)
def test_no_model_answers_for_the_people_in_someone_s_life(turn, sentence, allowed):
    assert ReplyCheck([turn], "neutral", "pt").allows(sentence) == allowed
