"""A robot with no ability but its memory, and a database of people who consent."""

from dataclasses import replace
from datetime import timedelta

import pytest

from grandpal_dialog.answers.yes_no import YesNo
from grandpal_dialog.dialogue.responders.memory import MemoryResponder
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.store import MemoryStore
from grandpal_dialog.people.database import Database
from grandpal_dialog.research.evaluation.memory import TOLD_ON, Visit, enrol
from grandpal_dialog.runtime.embedder import load_embedder


class Robot:
    """Its first conversation is on Wednesday 6 January."""

    def __init__(self, path, labeller, yes_no):
        self.database = Database(path)
        self.store = MemoryStore(self.database)
        self.responder = MemoryResponder(labeller, yes_no, self.store)
        self.person = enrol(self.database)
        self.meet()

    def meet(self, days_later=0, **profile):
        """Begin a new conversation."""
        self.person = replace(self.person, **profile)
        self.visit = Visit(self.responder, self.person, TOLD_ON + timedelta(days_later))

    def refresh(self):
        self.visit.manager.refresh()

    def say(self, *turns, asked=""):
        """Its reply to the last turn, or None if it leaves that to the next responder."""
        reply = [self.visit.say(turn, asked) for turn in turns][-1]
        return " ".join(reply.sentences) if reply.name.startswith("memory") else None

    def kept(self):
        return {memory.text for memory in self.store.of(self.person.number)}

    def on_disk(self):
        return b"".join(file.read_bytes() for file in self.database.path.parent.iterdir())


@pytest.fixture(scope="session")
def memory_models():
    return Labeller(load_embedder()), YesNo(load_embedder())


@pytest.fixture
def robot(tmp_path, memory_models, caplog):
    yield Robot(tmp_path / "people.sqlite", *memory_models)
    assert not caplog.get_records("call")  # The manager only logs what a responder raises.
