"""One conversation's memories: those in the database, those of this conversation alone, and staff's notes."""

from collections.abc import Collection, Sequence
from datetime import datetime

from grandpal_dialog.memory.facts import Fact
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.store import MAX_MEMORIES, Memory, MemoryStore
from grandpal_dialog.memory.subjects import Context
from grandpal_dialog.memory.telling import Teller
from grandpal_dialog.people.person import Person

_READ_AT_ONCE = 20
"""Memories that staff wrote, in one refresh. Each costs an embedding."""


class Notebook:
    """`known` is replaced and never changed, so any thread may read it. Opening one embeds nothing."""

    def __init__(self, person: Person, store: MemoryStore | None, labeller: Labeller, now: datetime) -> None:
        self.person, self._labeller = person, labeller
        self._store = store if person.number is not None else None
        self._number = person.number or 0
        self._saved: dict[str, Fact] = {}
        self._unsaved: dict[str, Fact] = {}
        self._unread: list[Memory] = []
        self._revision: tuple[int, int] | None = None
        self._notes = _read_notes(person.about, Teller(None), now)
        self._notes_read: str | None = None
        self._load()
        self._publish()

    @property
    def is_kept(self) -> bool:
        """Whether what they tell will outlast the conversation."""
        return self._revision is not None

    def refresh(self, person: Person, now: datetime) -> None:
        """Take in what staff have changed."""
        self.person, teller = person, Teller(self._labeller)
        changed = self._load()
        if person.about != self._notes_read:
            self._notes, self._notes_read, changed = (
                _read_notes(person.about, teller, now),
                person.about,
                True,
            )
        unread, self._unread = self._unread[:_READ_AT_ONCE], self._unread[_READ_AT_ONCE:]
        if unread:
            self.change([teller.read_clause(memory, Context(), self.known.names).fact for memory in unread])
        elif changed:
            self._publish()

    def change(self, facts: Sequence[Fact] = (), erased: Collection[str] = ()) -> None:
        """Each of `facts` is new, or takes the place of the one with its key."""
        edited = self._edited_by_staff({*(fact.key for fact in facts), *erased})
        facts = [fact for fact in facts if fact.key not in edited and fact.key not in erased]
        stored = [fact for fact in facts if fact.key not in self._unsaved]
        saved = False
        try:
            if self._store and self.is_kept and (stored or erased):
                old = {fact.key for fact in stored if fact.key in self._saved}
                added = [fact.stored() for fact in stored if fact.key not in old]
                saved = self._store.change(
                    self._number, added, [fact.stored() for fact in stored if fact.key in old], erased
                )
        finally:  # Even with a full disk, it remembers within the conversation.
            for fact in facts:
                on_disk = fact.key in self._saved or (saved and fact.key not in self._unsaved)
                (self._saved if on_disk else self._unsaved)[fact.key] = fact
            for key in erased:
                self._saved.pop(key, None)
                self._unsaved.pop(key, None)
            for key in list(self._unsaved)[:-MAX_MEMORIES]:
                del self._unsaved[key]
            self._publish()

    def erase_all(self) -> None:
        if self._store:
            self._store.erase_all(self._number)
        self._saved, self._unsaved, self._unread = {}, {}, []
        self._publish()

    def _edited_by_staff(self, keys: set[str]) -> set[str]:
        """Those of `keys` that have changed in the database since they were read, which takes them in."""
        before = {key: self._saved[key].memory for key in keys & self._saved.keys()}
        if not self._load():
            return set()
        return {
            key
            for key, memory in before.items()
            if key not in self._saved or self._saved[key].memory.text != memory.text
        }

    def _load(self) -> bool:
        """Whether the memories in the database, or the consent to them, have changed."""
        store = self._store if self.person.remember else None
        revision = store.revision(self._number) if store and store.consents(self._number) else None
        if revision == self._revision:
            return False
        memories = store.of(self._number) if store and revision else []
        self._unread = [memory for memory in memories if not memory.reading]
        by_words = Teller(None)
        self._saved = {
            memory.key: Fact.of(memory)
            if memory.reading
            else by_words.read_clause(memory, Context(), frozenset()).fact
            for memory in memories
        }
        self._revision = revision
        return True

    def _publish(self) -> None:
        self.known = Recollection([*self._saved.values(), *self._unsaved.values()], self._notes)


def _read_notes(about: str, teller: Teller, now: datetime) -> list[Fact]:
    clauses = teller.read(Memory(about, now, by_staff=True), Context(), frozenset())
    return [clause.fact._replace(day=None) for clause in clauses]
