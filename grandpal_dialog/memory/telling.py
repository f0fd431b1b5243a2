"""Reads what a person tells: each clause, whom it is about, and whether it is worth remembering."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from grandpal_dialog.memory.clauses import has_tag, split_clauses
from grandpal_dialog.memory.days import find_day
from grandpal_dialog.memory.facts import EVENT, GUESSED, LIKE, NEGATED, PAST, Fact, clause_terms, nearby
from grandpal_dialog.memory.grammar import ARTICLES, MINE, PRONOUNS, standard_spelling, text_of, verb_at
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.mentions import Mention, mentions
from grandpal_dialog.memory.people import SELF, Who, singular
from grandpal_dialog.memory.short_answers import Asked
from grandpal_dialog.memory.store import MAX_TEXT, Memory
from grandpal_dialog.memory.subjects import (
    UNKNOWN,
    Context,
    Focus,
    named_subject,
    own_verbs,
    with_owners,
    with_subject,
)
from grandpal_dialog.memory.traits import all_terms
from grandpal_dialog.memory.values import value_terms, values
from grandpal_dialog.memory.vocabulary import closed_topics, key, listed, phrases, terms, topic
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import capitalise, plain
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.turns.records import new_id

WORTH_KEEPING = 0.4
"""The sum of the scores of all kinds."""
MAX_CLAUSES = 30
"""Of one turn. Each costs an embedding."""
_IN_MIND = 2
"""Clauses of the same turn that a clause may go on from."""
_PERSONAL = 0.15
"""Added to the score of a clause that says "eu" or "meu", or names a place or a time. Taken from others."""


class Clause(NamedTuple):
    """A clause as it was read."""

    fact: Fact
    said: str
    """Before its subject was put in."""
    worth_keeping: bool
    context: Context
    """For the next clause."""


class Teller:
    """Without a `labeller` it reads by the word lists alone, which needs no embedding."""

    def __init__(self, labeller: Labeller | None) -> None:
        self._labeller = labeller

    def read(self, told: Memory, context: Context, names: frozenset[str]) -> list[Clause]:
        """The clauses of a whole turn or note. Only the first that says something may answer `told.asked`."""
        clauses: list[Clause] = []
        for text, opens_sentence in _statements(told, names):
            if told.by_staff and opens_sentence:  # In a note, "Gosta de fado" is about the person.
                context = context._replace(subject=Focus())
            is_answered = any(terms(Sentence(c.said).tokens) or c.fact.memory.asked for c in clauses)
            part = replace(told, text=text, asked="" if is_answered else told.asked, key=new_id())
            clause = self.read_clause(part, context, names, opens_turn=not clauses)
            clauses.append(_going_on(clauses[-_IN_MIND:], clause))
            context = clauses[-1].context
            names |= {key(who.name) for who in clauses[-1].fact.people if who.name}
            if len(clauses) == MAX_CLAUSES and not told.by_staff:
                break
        return clauses

    def read_clause(
        self, memory: Memory, context: Context, names: frozenset[str], opens_turn: bool = True
    ) -> Clause:
        asked = Asked.of(memory.asked, context, names)
        if asked.about:
            context = context.then(Focus.on(asked.about), [])
        s = Sentence(memory.text)
        s, subject = with_subject(s, mentions(s, names, memory.by_staff), context, opens_turn)
        people = mentions(s, names, memory.by_staff)
        named = named_subject(s, people)
        if named:
            subject = _identified(Focus.of(s, named), subject, None if opens_turn else context, names)
        found = clause_terms(s, people, with_topics_of_members=True) | value_terms(s)
        everyone = [who for mention in people for who in (mention.who, *mention.members)]

        is_answer = asked.is_answered_by(s, named)
        if is_answer and asked.about and not (named and named.who.relation):
            everyone = asked.named_by(s, everyone)
            subject = Focus.on(everyone[0])
        elif is_answer and not asked.about and LIKE in asked.terms:  # A singer is no relative.
            subject, everyone = Focus(), []
        elif (
            is_answer and not asked.about and not (named and named.who.relation and verb_at(s, 0))
        ):  # "Sapateiro, como o meu avô"
            subject = Focus()
        elif subject.who != SELF and not named:
            found.add(GUESSED)

        if subject.who == SELF and topic("marriage") in found | (asked.terms if is_answer else set()):
            everyone = _as_spouse(s, people) or everyone
        whole = f"{memory.asked} {s}" if is_answer else _with_pronoun(s, named)
        scores = self._labeller.kinds(whole) if self._labeller else {}
        found = all_terms(s, subject.who, found | asked.terms if is_answer else found, scores)
        has_topic = bool(clause_terms(s, people, with_topics_of_members=True) - clause_terms(s, people))
        leaning = _PERSONAL * ((1 if _is_personal(s) else -1) + has_topic)
        is_lasting = sum(scores.values()) + leaning >= WORTH_KEEPING
        day = None if PAST in found else find_day(str(s), memory.told.date())
        fact = Fact(
            replace(memory, text=_with_capitals(s, everyone), asked=memory.asked if is_answer else ""),
            subject.who,
            tuple(who for who in dict.fromkeys([subject.who, *everyone]) if who != SELF),
            frozenset(found | {EVENT} if day and is_lasting else found),
            day.date if day else None,
            self._labeller.meaning(whole) if self._labeller else "",
        )
        tells = len(s.tokens) > 2 if people else is_lasting and bool(fact.content) and len(s.tokens) > 1
        worth = (is_answer or tells) and subject.who != UNKNOWN and len(str(s)) <= MAX_TEXT
        others = [Focus.of(s, mention) for mention in people if mention is not named]
        others += [Focus.on(who) for mention in people for who in mention.members]
        others += [Focus.on(who) for who in everyone[1:] if is_answer and asked.about]
        return Clause(fact, memory.text, worth, context.then(subject, others))


def _going_on(before: list[Clause], clause: Clause) -> Clause:
    """In "A viagem foi a Itália, fui com a Odete", the second clause is about Italy too."""
    fact = clause.fact
    earlier = (c.fact for c in before if c.fact.about in (fact.about, SELF) or fact.about == SELF)
    told = {term for old in earlier if NEGATED not in old.terms for term in old.content}
    borrowed = set(map(nearby, told - fact.terms - closed_topics()))
    return clause._replace(fact=fact._replace(terms=fact.terms | borrowed))


def _identified(named: Focus, implied: Focus, same_turn: Context | None, names: frozenset[str]) -> Focus:
    """A subject that was put in for "ela" is already known. A new name after "dois filhos" is one of them."""
    who = named.who
    if implied.words and implied.who.name == who.name and who.relation in ("", implied.who.relation):
        return implied
    siblings = next((f.who for f in same_turn.mentioned if f.who.is_plural), None) if same_turn else None
    if siblings and not who.relation and key(who.name) not in names:
        return Focus.on(Who(singular(siblings.relation, who.article, who.name), who.name))
    return named


def _as_spouse(s: Sentence, people: list[Mention]) -> list[Who]:
    """Whom "casei com o Raul" names."""
    partners = [m.who for m in people if s[m.start - 1].low == "com" and not m.who.relation]
    return [Who("mulher" if who.article == "a" else "marido", who.name) for who in partners[:1]]


def _is_personal(s: Sentence) -> bool:
    return bool(own_verbs(s) or values(s)) or any(
        t.low in (*MINE, "eu", "mim") or t.clitic == "me" for t in s.tokens
    )


def _statements(told: Memory, names: frozenset[str]) -> Iterator[tuple[str, bool]]:
    """Each clause that is no question or evasion, and whether it opens its sentence."""
    for sentence in split_sentences(with_owners(standard_spelling(told.text), names)):
        if not sentence.endswith("?") or has_tag(sentence):
            for place, clause in enumerate(split_clauses(sentence, names, told.by_staff)):
                if not phrases("evasions").search(plain(clause)):
                    yield clause, place == 0


def _with_pronoun(s: Sentence, subject: Mention | None) -> str:
    """With "ele" or "ela" for a subject that opens it. Embeddings make too much of who it is."""
    if not subject or subject.start or not verb_at(s, subject.end + (s[subject.end].low == ",")):
        return str(s)
    return f"{PRONOUNS[ARTICLES.index(subject.who.article)]} {text_of(s, subject.end)}"


def _with_capitals(s: Sentence, people: Iterable[Who]) -> str:
    """Names and places as they are written, which a recogniser may not do."""
    proper = {*listed("places"), *(word for who in people for word in key(who.name).split())}
    return capitalise(
        "".join(t.space + (capitalise(t.text) if key(t.low) in proper else t.text) for t in s.tokens)
    )
