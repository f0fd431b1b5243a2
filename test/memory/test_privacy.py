"""Consent, forgetting, other people, and staff's changes."""

import pytest

from grandpal_dialog.memory.store import MemoryStore
from grandpal_dialog.memory.wording import say
from grandpal_dialog.people.database import Database
from grandpal_dialog.research.evaluation.memory import enrol
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

BORN, WHERE = "Nasci em Viseu.", "Onde é que eu nasci?"
NOT_TOLD = say("not_told")


@pytest.mark.parametrize("profile", [{"remember": False}, {"number": None}])
def test_without_consent_it_remembers_for_one_conversation(robot, profile):
    robot.meet(**profile)
    assert "Viseu" in robot.say(BORN, WHERE)
    robot.meet()
    assert robot.say(WHERE) == NOT_TOLD
    assert b"Viseu" not in robot.on_disk()


def test_consent_is_checked_at_each_write(robot):
    robot.database.write("UPDATE participants SET remember = NULL")
    assert "Viseu" in robot.say(BORN, WHERE)
    assert b"Viseu" not in robot.on_disk()


def test_nothing_of_one_person_reaches_the_next(robot):
    robot.say(BORN)
    other = enrol(robot.database)
    robot.visit.manager.update(person=other)
    assert robot.visit.manager.propose(UserTurn("", WHERE)).reply.name == "nod"
    robot.meet(number=other.number)
    assert robot.say(WHERE) == NOT_TOLD


@pytest.mark.parametrize("intent", [Intent.ALERT, Intent.COMMAND, Intent.ANSWER, Intent.CARE])
def test_it_keeps_nothing_but_ordinary_talk(robot, intent):
    robot.visit.manager.heard(UserTurn("turn", BORN, final=True, reply=Reply(intent)))
    assert robot.kept() == set()


def test_a_draft_changes_nothing(robot):
    robot.say(BORN)
    for draft in ("Esqueça isso.", "Afinal é em Braga.", "Fui costureira."):
        robot.visit.manager.propose(UserTurn("", draft))
    assert robot.kept() == {"Nasci em Viseu"}


def test_it_forgets_the_last_thing_or_one_subject(robot):
    robot.say(BORN, "O meu filho chama-se Rui.", "O Rui é médico.", "Fui costureira.", "Esqueça isso.")
    assert len(robot.kept()) == 3
    assert robot.say("Esqueça o que lhe disse do meu filho.") == say("forgotten")
    assert robot.say("Esqueça o que lhe disse da minha irmã.") == say("nothing_to_forget")
    assert robot.kept() == {"Nasci em Viseu"}
    assert not any(word in robot.on_disk() for word in (b"Rui", b"costur"))


def test_it_forgets_everything_only_after_a_yes(robot):
    assert robot.say(BORN, "Esqueça tudo.") == say("confirm_forget_all")
    robot.say("Não.", "Sim.")
    assert "Viseu" in robot.say("O que sabe sobre mim?")
    robot.say("Esqueça tudo.", "Sim.")
    assert robot.say("O que sabe sobre mim?") == say("nothing_known")
    assert b"Viseu" not in robot.on_disk()


def test_it_takes_in_what_staff_change_from_another_process(robot):
    robot.say(BORN)
    staff, person = MemoryStore(Database(robot.database.path)), robot.person.number
    [memory] = staff.of(person)
    staff.correct(person, memory.key, "Nasceu em Lamego.")
    robot.refresh()
    assert "Lamego" in robot.say(WHERE)
    assert staff.get(person, memory.key).reading
    staff.erase(person, memory.key)
    robot.refresh()
    assert robot.say(WHERE) == NOT_TOLD
