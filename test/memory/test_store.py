"""Memories in the database."""

import random
import re
from datetime import datetime

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.memory import store as limits
from grandpal_dialog.memory.store import Memory, MemoryStore
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People

NOW = datetime(2027, 1, 6, 10, 30)
ANA, RUI = 1, 2


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path / "people.sqlite")
    for name in ("Ana", "Rui"):
        People(database).add(name)
    database.write("UPDATE participants SET remember = 'yes'")
    return database


@pytest.fixture
def store(database):
    return MemoryStore(database)


def on_disk(database):
    return b"".join(file.read_bytes() for file in database.path.parent.iterdir())


def test_a_correction_keeps_the_key_and_waits_to_be_read(store, database):
    memory = Memory("A minha neta chama-se Rita.", NOW, reading={"kinds": ["name"]})
    store.change(ANA, added=[memory])
    before = store.revision(ANA)
    store.correct(ANA, memory.key, "A neta chama-se  Rute.")
    assert store.of(ANA) == [Memory("A neta chama-se Rute.", NOW, by_staff=True, key=memory.key)]
    assert store.revision(ANA) != before
    assert b"Rita" not in on_disk(database)


def test_one_persons_key_does_nothing_to_another(store):
    memory = store.add(ANA, "Gosta de fado.")
    store.erase(RUI, memory.key)
    store.erase_all(RUI)
    assert (store.of(ANA), store.of(RUI)) == ([memory], [])


def test_without_consent_it_only_erases(store, database):
    memory = store.add(ANA, "Gosta de fado.")
    database.write("UPDATE participants SET remember = NULL")
    with pytest.raises(UserError, match="consent"):
        store.add(ANA, "Nasceu em Viseu.")
    assert not store.change(ANA, added=[Memory("Nasci em Viseu.", NOW)], erased=[memory.key])
    assert store.of(ANA) == []


def test_an_update_does_not_bring_back_what_was_erased(store):
    memory = store.add(ANA, "Gosta de fado.")
    store.erase(ANA, memory.key)
    store.change(ANA, updated=[memory])
    assert store.of(ANA) == []


@pytest.mark.parametrize("text", [" ", "?", "a" * 501])
def test_a_bad_text_is_refused_and_loses_nothing(store, text):
    memory = store.add(ANA, "Gosta de fado.")
    with pytest.raises(UserError):
        store.correct(ANA, memory.key, text)
    assert store.of(ANA) == [memory]


def test_the_number_of_memories_is_limited(store, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MEMORIES", 1)
    store.add(ANA, "Gosta de fado.")
    with pytest.raises(UserError, match="at most"):
        store.add(ANA, "Nasceu em Viseu.")


def test_erasing_leaves_nothing_in_the_file_or_its_log(store, database):
    chance, kept = random.Random(1), {}
    for batch in range(20):
        new = {
            n: Memory(f"<{n}>" + "x" * chance.randint(9, 400), NOW)
            for n in range(batch * 99, batch * 99 + 99)
        }
        erased = [kept.pop(n).key for n in chance.sample(sorted(kept), len(kept) // 2)]
        store.change(ANA, added=list(new.values()), erased=erased)
        kept |= new
    assert {int(n) for n in re.findall(rb"<(\d+)>x", on_disk(database))} == set(kept)
    store.erase_all(ANA)
    assert b"xxxxxxxxx" not in on_disk(database)
