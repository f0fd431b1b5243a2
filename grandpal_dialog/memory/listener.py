"""Follows one conversation, and changes the memories as each turn ends."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from grandpal_dialog.memory.facts import DEATH
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.notebook import Notebook
from grandpal_dialog.memory.people import SELF
from grandpal_dialog.memory.questions import is_unmarked_question
from grandpal_dialog.memory.revision import Revision
from grandpal_dialog.memory.store import Memory
from grandpal_dialog.memory.subjects import Context, Focus
from grandpal_dialog.memory.telling import Clause, Teller
from grandpal_dialog.memory.vocabulary import phrases
from grandpal_dialog.portuguese.text import plain

_SHORT = 15
_RECENT_TURNS = 3
"""For how many turns "isso" and "ela" can mean what was last told."""


class Listener:
    """`recent` holds the keys of the memories last told or recalled, and `context` whom they were about."""

    def __init__(self, notebook: Notebook, labeller: Labeller) -> None:
        self.notebook, self._teller = notebook, Teller(labeller)
        self.context = Context()
        self.recent: frozenset[str] = frozenset()
        self._turns_since = 0

    def corrects(self, turn: Memory) -> bool:
        """Whether a short turn would only correct a memory. It changes nothing."""
        if len(turn.text.split()) > _SHORT or not phrases("mistakes").search(plain(turn.text)):
            return False
        clauses, revision = self._revise(turn)
        return revision.corrected and not any(DEATH in clause.fact.terms for clause in clauses)

    def told(self, turn: Memory) -> None:
        clauses, revision = self._revise(turn)
        self._turns_since += 1
        if revision.added:
            self._attend(revision.added, clauses[-1].context)
        elif self._turns_since >= _RECENT_TURNS:
            self._attend((), Context())
        else:
            self.context = (clauses[-1].context if clauses else self.context)._replace(subject=Focus())
        if revision.added or revision.erased:
            self.notebook.change(list(revision.added.values()), revision.erased)

    def recalled(self, keys: Collection[str]) -> None:
        known = self.notebook.known
        about = next((known.subject(fact) for fact in known.facts if fact.key in keys), SELF)
        self._attend(set(keys) - known.notes, Context().then(Focus.on(about), []))

    def brought_up(self, key: str, today: date) -> None:
        facts = [fact for fact in self.notebook.known.facts if fact.key == key]
        self.notebook.change([f._replace(memory=replace(f.memory, raised=today.isoformat())) for f in facts])
        self.recalled([key])

    def forget(self, keys: Collection[str]) -> None:
        self._attend((), Context())
        self.notebook.change(erased=keys)

    def forget_all(self) -> None:
        self._attend((), Context())
        self.notebook.erase_all()

    def _revise(self, turn: Memory) -> tuple[list[Clause], Revision]:
        known = self.notebook.known
        clauses = (
            [] if is_unmarked_question(turn.text) else self._teller.read(turn, self.context, known.names)
        )
        revision = Revision(known, self._teller, self.recent)
        revision.take(turn, clauses)
        return clauses, revision

    def _attend(self, keys: Collection[str], context: Context) -> None:
        self.recent, self.context, self._turns_since = frozenset(keys), context, 0
