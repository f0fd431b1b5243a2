"""Activities over several turns."""

import pytest

from grandpal_dialog.dialogue.conversation import Conversation, Pipeline
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.person import Person
from grandpal_dialog.settings import resolve
from grandpal_dialog.turns.records import Reset, UserTurn

RIDDLE, STORY, MEMORY = "Diga-me uma adivinha.", "Conte-me uma história.", "Vamos recordar."
LET_GO = "Pois."


def test_a_riddle_waits_for_a_guess(talk):
    assert talk(RIDDLE).endswith("Tem dentes e não come. O que é?")
    assert talk("Ó menina, isso deve ser o alho").startswith("Acertou! A resposta é: o alho.")


@pytest.mark.parametrize("first", ["É um serrote.", "Não sei.", "Dê-me uma pista."])
def test_a_hint_comes_before_the_solution(talk, first):
    reply = talk(RIDDLE, first)
    assert "Vai no refogado. Tem dentes e não come." in reply and "alho" not in reply
    reply = talk("Será um pente?")
    assert "o alho" in reply and "Acertou" not in reply


@pytest.mark.parametrize("text", ["Desisto.", "Então diga.", "Não sei, diga lá o que é.", "Outra.", "Chega."])
def test_whoever_gives_up_is_told_the_solution(talk, text):
    assert "A resposta é: o alho." in talk(RIDDLE, text)


def test_thinking_aloud_costs_no_try(talk):
    talk(RIDDLE, "Deixe-me cá pensar.")
    assert "Tem dentes e não come." in talk.manager.state.history.last_speech
    assert "refogado" in talk("Um garfo.")


def test_a_proverb_is_completed(talk):
    assert "Grão a grão… Como acaba?" in talk("Sabe algum ditado?")
    assert "Grão a grão enche a… Como acaba?" in talk("Não me lembro.")
    assert talk("galinha o papo").startswith("Acertou! Grão a grão enche a galinha o papo.")


@pytest.mark.parametrize("more", ["Sim.", "E depois?", "Continue.", "Hum hum.", "Quero."])
def test_a_story_is_told_in_parts(talk, more):
    assert talk(STORY).endswith("Era uma vez um grilo. Cantava. Veio a chuva. Quer que continue?")
    assert talk(more).startswith("Calou-se. Veio o sol. Cantou outra vez. E acabou")


@pytest.mark.parametrize("more", ["Outra.", "Mais uma", "Sim, por favor.", "Então diga.", "Pode ser."])
def test_another_is_of_the_same_kind(talk, more):
    assert "Tem dentes e não come." not in talk(RIDDLE, "O alho.", more)
    assert (talk.reply.slots["kind"], talk.reply.slots["stage"]) == ("riddle", "guess")


@pytest.mark.parametrize("no", ["Não.", "Não, obrigada.", "Já chega de adivinhas."])
def test_a_no_ends_it(talk, no):
    talk(RIDDLE, "O alho.", no)
    assert talk.reply.slots["stage"] == "nothing"
    assert talk("Sim.") == LET_GO


@pytest.mark.parametrize("opening", ["Vamos jogar a qualquer coisa.", "Estou aborrecida."])
@pytest.mark.parametrize(
    ("choice", "expected"), [("Pode ser a história.", "grilo"), ("Tanto faz.", "dentes"), ("Sim.", "dentes")]
)
def test_the_person_chooses(talk, opening, choice, expected):
    assert expected in talk(opening, choice)


def test_a_memory_is_left_to_the_conversation(talk):
    assert talk(MEMORY).endswith("Como era a sua rua?")
    assert talk("Era estreita, e não sei quantas tabernas tinha.") == LET_GO
    talk("Outra pergunta.")
    assert talk.reply.slots["kind"] == "reminiscence"
    assert talk("Não sei.").endswith("Quer outra pergunta?")


@pytest.mark.parametrize("before", [[RIDDLE], [RIDDLE, "O alho."], [STORY], [MEMORY], ["Vamos jogar."]])
def test_a_change_of_subject_is_let_go(start, before):
    for text in ("Tenho os pés frios.", "O que é o almoço?", "Sim, a minha neta casa-se em maio."):
        assert start()(*before, text) == LET_GO


def test_after_other_talk_only_the_answer_is_a_guess(talk):
    assert talk(RIDDLE, "Tenho frio.", "A sopa de ontem tinha muito alho.") == LET_GO
    assert "Acertou" in talk("Já sei, é o alho!")


@pytest.mark.parametrize("text", ["O meu avô contava histórias.", "Outra.", "Então diga.", "Não sei."])
def test_nothing_comes_unasked(talk, text):
    assert talk(text) == LET_GO


def test_a_draft_uses_no_item(talk):
    talk.manager.heard(talk.manager.propose(UserTurn("draft", RIDDLE)))
    assert "Tem dentes e não come." in talk(RIDDLE)


def told(talk, count):
    return [talk(STORY) and talk.reply.slots["item"] for _ in range(count)]


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path / "people.sqlite")
    columns = "id, key, name, gender, profile, other_names"
    for number in (1, 2):
        database.write(f"INSERT INTO participants ({columns}) VALUES (?, ?, '', '', '', '')", number, number)
    return database


def test_none_is_repeated_until_all_are_used_even_after_a_restart(start, library, database):
    stories = {key for key, item in library.items.items() if item.kind == "story"}
    first = told(start(Person(1), database), 8)
    first += told(start(Person(1), Database(database.path)), len(stories) - 8)
    assert set(first) == stories
    assert told(start(Person(1), database), len(stories)) == first
    assert told(start(Person(2), database), 1) == first[:1]


def test_nobody_is_remembered_for_one_conversation(start, database):
    talk = start(None, database)
    keys = told(talk, 10)
    assert len(set(keys)) == 10 and not database.rows("SELECT * FROM used_activities")
    talk.manager.reset(Reset("next"))
    assert told(talk, 1) == keys[:1]


def test_an_erased_person_leaves_nothing(start, database):
    talk = start(Person(1), database)
    told(talk, 2)
    database.write("DELETE FROM participants WHERE id = 1")
    assert len(set(told(talk, 2))) == 2
    assert not database.rows("SELECT * FROM used_activities")


def test_subjects_to_avoid_are_skipped(start):
    talk = start(Person(avoid="Não falar de GRILOS, nem da guerra"))
    openings = " ".join(talk(STORY) for _ in range(25))
    assert "grilo" not in openings and "soldado" not in openings and "nogueira" in openings


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(resolve({"system": "system2", "dialog_model": "none"}))


@pytest.mark.parametrize("answer", ["Então diga.", "Sim, por favor.", "Diga lá!", "Está bem, venha ela."])
def test_an_offer_of_the_bank_that_is_accepted_is_carried_out(pipeline, answer):
    conversation = Conversation(pipeline)
    assert "adivinha" in conversation.reply("Queres jogar às cartas?").text
    assert conversation.reply(answer).turn.reply.slots["stage"] == "guess"


@pytest.mark.parametrize(
    "turns", [["Queres jogar às cartas?", "Não, obrigado."], ["Bom dia.", "Então diga."]]
)
def test_no_riddle_comes_without_an_accepted_offer(pipeline, turns):
    conversation = Conversation(pipeline)
    assert not [conversation.reply(turn) for turn in turns][-1].turn.reply.slots.get("item")


def test_a_riddle_can_be_repeated_and_stopped(pipeline):
    conversation = Conversation(pipeline)
    riddle = conversation.reply(RIDDLE).text
    assert conversation.reply("Pode repetir?").text == riddle
    assert conversation.reply("Não sei.").turn.reply.slots["stage"] == "second_guess"
    conversation.reply("Chega.")
    assert conversation.reply("Uma batata.").turn.reply.name != "activity"
