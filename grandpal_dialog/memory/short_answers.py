"""Clauses that make sense only with the robot's question: "Onde nasceu?" "Em Viseu"."""

from typing import NamedTuple

from grandpal_dialog.memory.facts import CALLED, LIKE, clause_terms
from grandpal_dialog.memory.grammar import ARTICLES, PRONOUNS, is_negated, text_of, verbs
from grandpal_dialog.memory.mentions import Mention, mentions
from grandpal_dialog.memory.people import Who
from grandpal_dialog.memory.subjects import Context
from grandpal_dialog.memory.values import NAME, values
from grandpal_dialog.memory.vocabulary import is_topic, terms
from grandpal_dialog.portuguese.tokens import Sentence


class Asked(NamedTuple):
    """What the robot asked. With no `about`, it was about the person."""

    about: Who | None
    terms: set[str]

    @classmethod
    def of(cls, question: str, context: Context, names: frozenset[str]) -> "Asked":
        s = Sentence(question)
        people = [m for m in mentions(s, names, by_another=True) if m.who.relation or m.who.words & names]
        meant = [context.meant_by(t.low).who for t in s.tokens if t.low.removeprefix("d") in PRONOUNS]
        about = next(iter([mention.who for mention in people] or meant), None)
        found = clause_terms(s, people)
        is_a_quiz = not about and LIKE not in found and any(value.kind == NAME for value in values(s))
        return cls(about, set() if is_a_quiz else found)

    def is_answered_by(self, s: Sentence, subject: Mention | None) -> bool:
        """Whether a clause answers it, and does not stand by itself."""
        topics, own, forms = set(filter(is_topic, self.terms)), terms(s.tokens), verbs(s)
        if not (topics or self.about) or not (own or subject) or is_negated(s):
            return False
        if not forms:
            return True
        starts_bare = any(token.low == "," for token in s.tokens[: min(forms)])
        keeps_to_it = starts_bare or set(filter(is_topic, own)) <= topics | {LIKE}
        return keeps_to_it and not (subject and subject.who.relation)

    def named_by(self, s: Sentence, mentioned: list[Who]) -> list[Who]:
        """Whom it was about, with the name that "Rita" or "Tinha o Albano" gives them, and any others."""
        assert self.about
        written = [v for v in values(s) if v.kind == NAME and s[v.start].low in ARTICLES]
        names = [text_of(s, v.start, v.end) for v in written] or [w.phrase for w in mentioned if w.name]
        naming = " e ".join(names) or (f"chamada {s}" if CALLED in self.terms else "")
        told = [] if self.about.name else mentions(Sentence(f"minha {self.about.relation} {naming}"))
        if not told:
            return [self.about, *mentioned]
        return list(told[0].members) if len(told[0].members) == 1 else [told[0].who, *told[0].members]
