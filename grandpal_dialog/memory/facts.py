"""A memory together with what the robot made of it."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from grandpal_dialog.memory.grammar import is_negated
from grandpal_dialog.memory.mentions import Mention
from grandpal_dialog.memory.people import Who
from grandpal_dialog.memory.store import Memory
from grandpal_dialog.memory.vocabulary import is_topic, terms, topic
from grandpal_dialog.portuguese.tokens import Sentence

NEGATED, PAST, GUESSED, ANOTHER, WIDOWED = "=negated", "=past", "=guessed", "=another", "=widowed"
"""Terms for the form of a clause. With `GUESSED` its words do not say whom it is about."""
OWN = "=own"
"""The term of a clause about "o meu Armindo": someone close, whose relation it does not say."""
LIKE, DISLIKE, DEATH, EVENT, CALLED = map(topic, ("like", "dislike", "death", "event", "name"))


class Fact(NamedTuple):
    """`terms` are the stems of its words, its topics ("#work") and its forms and values ("=place")."""

    memory: Memory
    about: Who
    people: tuple[Who, ...]
    """Everyone whom it mentions."""
    terms: frozenset[str]
    day: date | None = None
    """Of a coming event."""
    meaning: str = ""
    """See `Labeller.meaning`."""

    @classmethod
    def of(cls, memory: Memory) -> "Fact":
        """From a memory that has been read."""
        about, *people = (Who(*who) for who in memory.reading["people"])
        day = memory.reading.get("day")
        terms = frozenset(memory.reading["terms"].split())
        return cls(
            memory,
            about,
            tuple(people),
            terms,
            date.fromisoformat(day) if day else None,
            memory.reading["meaning"],
        )

    def stored(self) -> Memory:
        reading = {
            "people": [self.about, *self.people],
            "terms": " ".join(sorted(self.terms)),
            "meaning": self.meaning,
        }
        return replace(self.memory, reading=reading | ({"day": self.day.isoformat()} if self.day else {}))

    @property
    def key(self) -> str:
        return self.memory.key

    @property
    def content(self) -> frozenset[str]:
        """Its stems and topics."""
        return frozenset(term for term in self.terms if term[0] != "=")


def inferred(term: str) -> str:
    """The term that marks a topic as the classifier's judgement, which no word of the clause bears out."""
    return f"=inferred{term}"


def possible(term: str) -> str:
    """The term for a topic that the classifier finds possible, but not likely."""
    return f"=possible{term}"


def nearby(term: str) -> str:
    """The term for a word or topic of the clause before, which this clause goes on from."""
    return f"=nearby:{term}"


def clause_terms(s: Sentence, people: list[Mention], with_topics_of_members: bool = False) -> set[str]:
    """The stems and topics of a clause, without the words that only say whom it is about."""
    found = terms(s.tokens, with_topics_of_members)
    for mention in people:
        found -= {term for term in terms(s[i] for i in mention.words) if not is_topic(term)}
    return found - {LIKE} | {DISLIKE} if LIKE in found and is_negated(s) else found
