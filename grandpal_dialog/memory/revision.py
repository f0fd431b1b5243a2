"""What a turn changes in the memories: most add to them, and some correct or repeat them."""

import re
from dataclasses import replace

from grandpal_dialog.memory import conflicts
from grandpal_dialog.memory.facts import ANOTHER, CALLED, NEGATED, Fact
from grandpal_dialog.memory.grammar import text_of, verbs
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.replacements import replacement
from grandpal_dialog.memory.store import Memory
from grandpal_dialog.memory.subjects import Context
from grandpal_dialog.memory.telling import Clause, Teller
from grandpal_dialog.memory.values import NAME, TIME, values
from grandpal_dialog.memory.vocabulary import is_topic, key, phrases, topic
from grandpal_dialog.portuguese.text import fold, plain
from grandpal_dialog.portuguese.tokens import Sentence

_STARTS_WITH_NO = re.compile(r"nao(?:[,.!]| nao)")
_DENIES = re.compile(r"\b(?:nao|qual)\b")
_LATEST = 12
"""Memories that a correction may be of without saying which."""
_LONGEST_CORRECTION = 25
"""Words. In a longer turn, "afinal" and "não é" belong to a story."""


class Revision:
    """The memories as one turn leaves them. `recent` are the keys of those just told or just recalled."""

    def __init__(self, known: Recollection, teller: Teller, recent: frozenset[str]) -> None:
        self._known, self._teller, self._recent = known, teller, recent
        self.added: dict[str, Fact] = {}
        """New facts, and corrected ones under their old keys."""
        self.erased: set[str] = set()
        self.corrected = False

    def take(self, turn: Memory, clauses: list[Clause]) -> None:
        is_short = len(turn.text.split()) <= _LONGEST_CORRECTION
        denials = [clause for clause in clauses if NEGATED in clause.fact.terms and is_short]
        claims = [clause for clause in clauses if NEGATED not in clause.fact.terms]
        marked = is_short and bool(phrases("mistakes", "changes").search(plain(turn.text)))
        objects = is_short and not turn.asked and bool(_STARTS_WITH_NO.match(fold(turn.text)))
        claim = next((clause for clause in claims if conflicts.only_gives_value(clause.said)), None)
        if claim and self._swap_value(claim, denials, marked or objects):
            clauses = [clause for clause in claims if clause.fact.content - claim.fact.content]
        for clause in clauses:
            retracts = clause in denials and self._retract(clause.fact)
            if clause.worth_keeping and not (retracts and claims):
                self._add(clause.fact, marked and not self.corrected, objects and not self.corrected)
        if is_short and (marked or _DENIES.search(plain(turn.text))):
            self._replace_detail(turn, bool(phrases("mistakes").search(plain(turn.text))))

    def _replace_detail(self, turn: Memory, marked: bool) -> None:
        """If the turn corrects a detail of one of the latest memories, and no clause has taken its place."""
        known = self._known
        for fact in reversed(known.facts[len(known.notes) :][-_LATEST:]):
            topics = set(filter(is_topic, fact.terms))
            is_lost = fact.key in self.erased and not any(topics <= new.terms for new in self.added.values())
            if is_lost or not self.corrected:
                pair = replacement(turn.text, fact.memory.text, known.names, marked)
                if pair:
                    self.added, self.erased = {}, set()
                    self._swap(fact, *pair)
                    return

    def _add(self, fact: Fact, marked: bool, objects: bool) -> None:
        """A `marked` correction may be of any fact. One that `objects` with "Não," is of a recent one."""
        if fact.about != SELF and (fact.about.name or ANOTHER not in fact.terms):
            about = self._known.identify(fact.about)
            people = dict.fromkeys(about if who == fact.about else who for who in fact.people)
            fact = fact._replace(about=about, people=tuple(people))
        if fact.about.name and fact.about.relation and ANOTHER not in fact.terms:
            self._take_name(fact, marked or objects or self.corrected)
        earlier = self._about(fact.about)
        gone = [old for old in earlier if conflicts.repeats(fact, old) or conflicts.outdates(fact, old)]
        if gone and conflicts.repeats(fact, gone[0]):
            fact = fact._replace(memory=replace(fact.memory, raised=gone[0].memory.raised))
        if not gone and not self.corrected:
            open_to_it = [old for old in earlier if marked or (objects and old.key in self._recent)]
            rivals = [old for old in open_to_it if conflicts.rivals(fact, old, old.key in self._recent)]
            gone = sorted(rivals, key=lambda old: -len(old.content & fact.content))[:1]
            if gone and self._amend(gone[0], fact):
                return
            if gone:  # "É em junho" is still about a birthday.
                fact = fact._replace(terms=fact.terms | (gone[0].terms & {topic("birthday"), topic("home")}))
        self.corrected |= marked and bool(gone)
        self.erased.update(old.key for old in gone)
        self.added[fact.key] = fact

    def _amend(self, old: Fact, new: Fact) -> bool:
        """Corrects the year of "Nasci em Viseu em 1940" from "Nasci em 1941", and leaves the place."""
        s = Sentence(new.memory.text)
        stated = [text_of(s, value.start, value.end) for value in values(s) if value.kind != NAME]
        tells_less = new.terms & conflicts.VALUES < old.terms & conflicts.VALUES
        if not tells_less or len(stated) != 1 or old.day:
            return False
        return self._swap(old, conflicts.counterpart(stated[0], old), stated[0])

    def _take_name(self, fact: Fact, correcting: bool) -> None:
        """A corrected name replaces the old one. An uncorrected one is another granddaughter's."""
        who = fact.about
        earlier = (other for old in self._about(Who(who.relation)) for other in old.people)
        namesakes = [other for other in earlier if other.relation == who.relation and other.name]
        only_names = CALLED in fact.terms or not fact.content
        is_new = namesakes and not any(map(who.covers, namesakes))
        if is_new and (who.relation in ("pai", "mãe") or (correcting and only_names)):
            self._rename(namesakes[0].name, who.name)

    def _retract(self, denial: Fact) -> bool:
        denied = next((old for old in self._about(denial.about) if conflicts.denies(denial, old)), None)
        if not denied and denial.content and conflicts.only_gives_value(denial.memory.text):  # "Não é Faro"
            recent = (old for old in self._about(None) if old.key in self._recent)
            denied = next((old for old in recent if conflicts.holds_value(old, denial)), None)
        if denied:
            self.erased.add(denied.key)
            self.corrected = True
        return denied is not None

    def _swap_value(self, claim: Clause, denials: list[Clause], marked: bool) -> bool:
        """For "Não é Rita, é Rute" and "Afinal é na quinta"."""
        right = conflicts.value_of(claim.said)
        wrong = next(filter(None, (conflicts.value_of(clause.said) for clause in denials)), "")
        is_bare = next(iter(verbs(Sentence(claim.said))), 0) == 0
        is_alike = (
            conflicts.kind_of(wrong) in ("", conflicts.kind_of(right)) or conflicts.kind_of(wrong) == NAME
        )
        if not (wrong and is_alike) and not (marked and is_bare):
            return False
        about = (denials or [claim])[0].fact.about
        facts = self._about(None if about == SELF else Who(about.relation) if about.relation else about)
        is_sure = about != SELF or (marked and conflicts.kind_of(wrong)) or key(wrong) in self._known.names
        older = facts if wrong and is_sure else []
        for fact in [*(fact for fact in facts if fact.key in self._recent), *older]:
            old = wrong or conflicts.counterpart(right, fact)
            name = next(
                (who.name for who in fact.people if who.name and key(who.name) == key(_bare(old))), ""
            )
            if name:
                self._rename(name, _bare(right).title())
                return True
            if conflicts.kind_of(right) == TIME:  # "Na quinta" counts from today.
                fact = fact._replace(memory=replace(fact.memory, told=claim.fact.memory.told, raised=""))
            if self._swap(fact, old, right):
                return True
        return False

    def _rename(self, old: str, new: str) -> None:
        for fact in self._about(None):
            everyone = (fact.about, *fact.people)
            about, *people = (
                who._replace(name=new) if key(who.name) == key(old) else who for who in everyone
            )
            if (about, *people) != everyone:
                self.added[fact.key] = fact = fact._replace(about=about, people=tuple(people))
                self._swap(fact, old, new)
                self.corrected = True

    def _swap(self, fact: Fact, old: str, new: str) -> bool:
        text = conflicts.swapped(fact.memory.text, old, new)
        if text:
            read = self._teller.read_clause(replace(fact.memory, text=text), Context(), self._known.names)
            self.added[fact.key] = read.fact._replace(about=fact.about, people=fact.people)
            self.corrected = True
        return text is not None

    def _about(self, who: Who | None) -> list[Fact]:
        """Latest first, as this turn has left them so far, and without the notes of the person's profile."""
        known, gone = self._known, self.erased | self._known.notes
        facts = (self.added.get(fact.key, fact) for fact in reversed(known.facts) if fact.key not in gone)
        return [fact for fact in facts if who is None or known.is_about(fact, who) or fact.about == who]


def _bare(name: str) -> str:
    return re.sub(r"^[oa] ", "", name, flags=re.I)
