import pytest

from grandpal_dialog.people.database import Database
from grandpal_dialog.people.held import held_about
from grandpal_dialog.people.pauses import PauseStore
from grandpal_dialog.people.profiles import Profiles
from grandpal_dialog.turns.end_of_turn import AFTER_SENTENCE
from grandpal_dialog.turns.stories import PauseHabit, least_story_wait, story_wait

USUAL = PauseHabit()
BETWEEN_SENTENCES = 1.5
INVITED = "Como foi a sua infância?"


@pytest.mark.parametrize(
    ("text", "spoken", "prompt", "is_story"),
    [
        ("Hoje dormi muito bem.", 2.5, "Dormiu bem?", False),
        ("Hoje a sopa estava boa.", 2.5, "", False),
        ("Não me lembro.", 2.5, INVITED, False),
        ("E a sua, como era?", 2.5, INVITED, False),
        ("Nasci numa aldeia pequena.", 2.5, INVITED, True),
        ("O meu pai trabalhava no campo.", 2.5, "", True),
        ("O meu pai trabalhava no campo, sabe?", 2.5, "", True),
        ("Nasci numa aldeia pequena ao pé de Viseu, no meio da serra.", 5, "", True),
    ],
)
def test_a_story_is_told_from_an_answer(text, spoken, prompt, is_story):
    wait = story_wait(text, spoken, prompt, USUAL)
    assert wait > BETWEEN_SENTENCES if is_story else wait <= AFTER_SENTENCE
    assert wait >= least_story_wait(spoken, USUAL)


@pytest.mark.parametrize("ending", ["E foi assim.", "Conhece a terra?"])
def test_words_that_hand_the_turn_over_shorten_the_wait(ending):
    assert 0 < story_wait(f"Fomos para Lisboa. {ending}", 9, "", USUAL) < BETWEEN_SENTENCES


def test_the_wait_follows_the_persons_own_pauses_within_bounds():
    quick, slow = (USUAL.after([seconds] * 60) for seconds in (0.4, 30))
    assert quick.long_pause < BETWEEN_SENTENCES < USUAL.long_pause < slow.long_pause < 3
    assert slow.after([0.4] * 300).long_pause < BETWEEN_SENTENCES
    assert USUAL.after([0.1] * 60) == USUAL


def test_a_habit_is_kept_with_the_profile_and_goes_with_it(tmp_path):
    database = Database(tmp_path / "people.sqlite")
    maria, rui = (Profiles(database).add(name, {"name": name}).number for name in ("Maria", "Rui"))
    PauseStore(database).save(maria, PauseHabit(1.25, 30))
    store = PauseStore(Database(database.path))
    assert (store.load(maria), store.load(rui)) == (PauseHabit(1.25, 30), USUAL)
    assert held_about(database, maria)["pause_habits"]
    database.write("DELETE FROM participants WHERE id = ?", maria)
    store.save(maria, PauseHabit(1.5, 31))
    assert not database.rows("SELECT * FROM pause_habits")
