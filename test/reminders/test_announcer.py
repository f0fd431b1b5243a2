"""A reminder is said once, to its person, or reported once as missed."""

from datetime import datetime, timedelta

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.profiles import Profiles
from grandpal_dialog.reminders.announcer import GRACE, Announcer, Missed
from grandpal_dialog.reminders.store import DAILY, ReminderBook, ReminderStore

FIVE = datetime(2027, 1, 6, 17)
ANA, RUI = 1, 2


def add(database, weekdays=()):
    return ReminderStore(database).add(ANA, "Tomar o xarope.", FIVE, weekdays, now=FIVE - timedelta(hours=1))


def play(robots, start=-10, end=1500, outcome="done"):
    """What the robots say, with the seconds after five, and what they report. None gives no outcome."""
    said, reported = [], []
    for second in range(start, end, 5):
        now = FIVE + timedelta(seconds=second)
        for announcer, person in robots:
            due, missed = announcer.tick(now, person)
            said += [(second, each.text) for each in due]
            reported += missed
            for each in due if outcome else ():
                announcer.finished(each.id, outcome, now)
    return said, reported


def robot(database, person):
    return Announcer(ReminderBook(database)), person


def test_it_outlasts_a_restart_and_one_of_several_robots_says_it(tmp_path):
    first = Database(tmp_path / "home.sqlite")
    Profiles(first).add("ana", {"name": "Ana"})
    add(first)
    first.close()
    robots = [robot(Database(tmp_path / "home.sqlite"), person) for person in (None, ANA, ANA)]
    text = "São cinco horas da tarde. Deixaram-me este lembrete para lhe dar: Tomar o xarope."
    assert play(robots) == ([(0, text)], [])


def test_of_two_robots_that_read_it_at_once_only_one_acts(database):
    add(database, DAILY)
    store = ReminderStore(database)
    [seen] = store.waiting(FIVE)
    assert [store.take(seen, FIVE), store.take(seen, FIVE)] == [True, False]
    [seen] = store.waiting(FIVE)
    assert [store.move_on(seen, FIVE), store.move_on(seen, FIVE)] == [True, False]


def test_with_its_person_absent_it_is_missed_once(database):
    reminder = add(database)
    assert play([robot(database, RUI), robot(database, None)]) == ([], [Missed(reminder.key, "ana", FIVE)])
    assert ReminderStore(database).of(ANA) == []


def test_a_late_one_names_its_own_time(database):
    add(database)
    [(_, text)], missed = play([robot(database, ANA)], start=600)
    assert text.startswith("São cinco e dez da tarde.") and "às cinco horas da tarde" in text
    assert missed == []


@pytest.mark.parametrize("outcome", ["interrupted", "failed"])
def test_it_is_tried_again_less_and_less_often_and_then_missed(database, outcome):
    add(database)
    said, missed = play([robot(database, ANA)], outcome=outcome)
    assert [second for second, _ in said] == [0, 30, 90, 210, 450, 900]
    assert len(missed) == 1


def test_it_is_not_said_again_while_its_outcome_is_awaited(database):
    add(database)
    said, missed = play([robot(database, ANA), robot(database, ANA)], outcome=None)
    assert (len(said), len(missed)) == (1, 1)


def test_another_takes_over_from_a_robot_that_was_killed_while_saying_it(database):
    add(database)
    play([robot(database, ANA)], end=5, outcome=None)
    said, missed = play([robot(database, ANA)], start=5)
    assert ([second for second, _ in said], missed) == ([60], [])


def test_after_days_switched_off_a_repeating_one_is_missed_once_and_goes_on(database):
    add(database, DAILY)
    three_days = 3 * 24 * 3600
    said, missed = play([robot(database, ANA)], three_days + 60, three_days + int(2 * GRACE.total_seconds()))
    assert (len(said), [each.time for each in missed]) == (1, [FIVE])
    assert [reminder.due for reminder in ReminderStore(database).of(ANA)] == [FIVE + timedelta(days=4)]


def test_staff_get_clear_refusals_and_cannot_cancel_another_persons(database):
    store, reminder = ReminderStore(database), add(database)
    later = FIVE + timedelta(hours=1)
    for cause, *given in [
        ("needs some words", ANA, " . ", later),
        ("at most", ANA, "a" * 301, later),
        ("has passed", ANA, "Comer", FIVE),
        ("two years", ANA, "Comer", datetime.max),
        ("no such person", 99, "Comer", later),
    ]:
        with pytest.raises(UserError, match=cause):
            store.add(*given, now=FIVE)
    assert not store.cancel(RUI, reminder.key)
    assert store.of(ANA) == [reminder]
