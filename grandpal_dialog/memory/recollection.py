"""All that is known of one person at one moment."""

from collections.abc import Iterable, Sequence

import numpy as np

from grandpal_dialog.memory.facts import ANOTHER, DEATH, NEGATED, WIDOWED, Fact
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.vocabulary import key, listed

_FOR_THE_SUBJECT = 1.5
"""Beside one point for each term."""


class Recollection:
    """Never changed, so any thread may read it. `facts` are oldest first."""

    def __init__(self, facts: Iterable[Fact] = (), notes: Sequence[Fact] = ()) -> None:
        self.facts = (*notes, *facts)
        self.notes = frozenset(note.key for note in notes)
        """The keys of the facts that come from the person's profile."""
        self._terms = [fact.terms for fact in self.facts]
        self.subjects: dict[Who, list[int]] = {}
        """Everyone whom a fact is about, with the positions of those facts."""
        for position, fact in enumerate(self.facts):
            self.subjects.setdefault(fact.about, []).append(position)
        named = dict.fromkeys(who for fact in self.facts for who in fact.people if who.name and who.relation)
        self._by_name = {key(who.name).split()[0]: who for who in named}
        self._by_relation: dict[str, list[Who]] = {}
        for who in {(who.relation, key(who.name)): who for who in named}.values():
            self._by_relation.setdefault(who.relation, []).append(who)
        self.names = frozenset(self._by_name)
        deaths = [fact for fact in self.facts if DEATH in fact.terms and NEGATED not in fact.terms]
        self._dead = {self.subject(fact) for fact in deaths} - {SELF}
        if any(WIDOWED in fact.terms for fact in deaths):
            self._dead |= {self.identify(Who("marido")), self.identify(Who("mulher"))}

    def likeliest(self, terms: set[str], subjects: Iterable[Who], count: int) -> list[Fact]:
        """A quick first choice: those with most of the `terms`, about the `subjects`, and then the latest."""
        points = np.fromiter(map(len, map(terms.intersection, self._terms)), float, len(self._terms))
        for who in subjects:
            points[self.subjects[who]] += _FOR_THE_SUBJECT
        return [self.facts[position] for position in points.argsort(kind="stable")[::-1][:count]]

    def identify(self, who: Who) -> Who:
        """With the relation that goes with the name, or the name of the only such relation."""
        if who.name:
            return who if who.relation else self._by_name.get(key(who.name).split()[0], who)
        namesakes = self._by_relation.get(who.relation, ())
        return namesakes[0] if len(namesakes) == 1 else who

    def has_named(self, who: Who) -> bool:
        """Whether anyone with this relation is known by name."""
        return any(who.covers(named) for group in self._by_relation.values() for named in group)

    def subject(self, fact: Fact) -> Who:
        return fact.about if ANOTHER in fact.terms and not fact.about.name else self.identify(fact.about)

    def is_about(self, fact: Fact, who: Who) -> bool:
        """`who` as it was said: "a minha neta" is any granddaughter, and "a Rita" only one."""
        return who.covers(self.subject(fact))

    def involves(self, fact: Fact, who: Who) -> bool:
        return self.is_about(fact, who) or any(
            who.covers(self.identify(other)) for other in fact.people if other != fact.about
        )

    def is_dead(self, who: Who) -> bool:
        """Certainly so."""
        who = self.identify(who)
        if key(who.relation) in listed("unique"):
            return any(Who(dead.relation).covers(who) for dead in self._dead if dead.relation)
        return who in self._dead and (bool(who.name) or who.relation not in self._by_relation)

    def may_be_dead(self, who: Who) -> bool:
        """Also if "um irmão" died and it is not known which."""
        who = self.identify(who)
        return who != SELF and any(dead.covers(who) or who.covers(dead) for dead in self._dead)

    def words_for(self, fact: Fact) -> set[str]:
        """Its terms, and the relations and names of everyone in it."""
        people = [self.identify(who) for who in (fact.about, *fact.people)]
        return {*fact.content, *(word for who in people for word in who.words)}
