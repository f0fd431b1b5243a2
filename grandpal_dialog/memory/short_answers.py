"""Clauses that make sense only with the robot's question: "Onde nasceu?" "Em Viseu"."""

from typing import NamedTuple

from grandpal_dialog.memory.facts import CALLED, LIKE, clause_terms
from grandpal_dialog.memory.grammar import ARTICLES, PRONOUNS, YOURS, is_negated, text_of, verbs
from grandpal_dialog.memory.mentions import Mention, mentions
from grandpal_dialog.memory.people import Who
from grandpal_dialog.memory.subjects import Context
from grandpal_dialog.memory.values import NAME, values
from grandpal_dialog.memory.vocabulary import is_topic, key, terms
from grandpal_dialog.portuguese.tokens import Sentence


class Asked(NamedTuple):
    """What the robot asked. With no `about`, it was about the person."""

    about: Who | None
    terms: set[str]
    is_personal: bool
    """Whether it asks after something of theirs: "Qual era a sua especialidade?"."""

    @classmethod
    def of(cls, question: str, context: Context, names: frozenset[str]) -> "Asked":
        s = Sentence(question)
        people = [m for m in mentions(s, names, by_another=True) if m.who.relation or m.who.words & names]
        meant = [context.meant_by(t.low).who for t in s.tokens if t.low.removeprefix("d") in PRONOUNS]
        about = next(iter([mention.who for mention in people] or meant), None)
        found = clause_terms(s, people)
        is_a_quiz = not about and LIKE not in found and any(value.kind == NAME for value in values(s))
        return cls(about, set() if is_a_quiz else found, any(token.low in YOURS for token in s.tokens))

    def is_answered_by(self, s: Sentence, subject: Mention | None) -> bool:
        """Whether a clause answers it, and does not stand by itself."""
        topics, own, forms = set(filter(is_topic, self.terms)), terms(s.tokens), verbs(s)
        starts_bare = not forms or any(token.low == "," for token in s.tokens[: min(forms)])
        is_no = key(s[0].low) in ("nao", "nunca", "nem") or (is_negated(s) and not starts_bare)
        if not (topics or self.about or self.is_personal) or not (own or subject) or is_no:
            return False
        if not forms:
            return True
        keeps_to_it = starts_bare or s[0].low in ("é", "era") or set(filter(is_topic, own)) <= topics | {LIKE}
        return keeps_to_it and not (subject and subject.who.relation and subject.start < min(forms))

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
