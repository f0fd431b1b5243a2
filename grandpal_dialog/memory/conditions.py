"""What a memory must be and hold before its evidence for a question is weighed."""

from grandpal_dialog.memory.facts import (
    ANOTHER,
    CALLED,
    DISLIKE,
    EVENT,
    LIKE,
    NEGATED,
    Fact,
    inferred,
    nearby,
    possible,
)
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.questions import Question
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.values import NAME, NUMBER, PLACE, SOMEONE, TIME, values
from grandpal_dialog.memory.vocabulary import closed_topics, distinctions, is_topic, key, related, stem, topic
from grandpal_dialog.portuguese.tokens import Sentence

_SAID, _AGREED, _INFERRED, _NEARBY, _POSSIBLE = 1, 1.15, 0.95, 0.8, 0.55
"""What a term counts for: as a word of the clause, borne out by the classifier too, by the classifier alone,
as a related word or one of the clause before, and as a kind that the classifier only finds possible.
"""
_DENIALS = frozenset({"nao", "nem", "nunca"})
_AVERSIONS = frozenset({DISLIKE, topic("fear"), topic("allergy")})


def holds(fact: Fact, term: str) -> float:
    """How well it holds a term, from 0 to a little over 1."""
    is_possible = possible(term) in fact.terms
    if term in fact.terms:
        is_agreed = is_possible or (is_topic(term) and fact.memory.asked)
        return _INFERRED if inferred(term) in fact.terms else _AGREED if is_agreed else _SAID
    is_near = nearby(term) in fact.terms or not fact.terms.isdisjoint(related().get(term, ()))
    return _NEARBY if is_near else _POSSIBLE * is_possible


def may_concern(known: Recollection, fact: Fact, question: Question) -> bool:
    """Whether a clause about someone else can answer. One person's trade or age is never another's."""
    shared = {term for term in question.terms - {LIKE, DISLIKE} if holds(fact, term) >= _NEARBY}
    if question.about and question.about != SELF:
        is_joint = bool(shared - closed_topics()) or question.terms <= {topic("marriage"), topic("meeting")}
        return is_joint and bool(shared) and _involves(known, fact, question.about)
    has_word = any(not is_topic(term) for term in shared)
    is_theirs = not question.terms & closed_topics() and (
        EVENT in fact.terms or not fact.about.relation or fact.about.is_pet
    )
    return has_word or (is_theirs and bool(shared))


def _involves(known: Recollection, fact: Fact, who: Who) -> bool:
    """Also as "a Fernanda, uma amiga" does, where the relation was not taken for theirs."""
    return known.involves(fact, who) or (not who.name and stem(who.relation) in fact.terms)


def fits(known: Recollection, fact: Fact, question: Question) -> bool:
    """What no likeness of meaning makes up for."""
    needed = question.terms & (closed_topics() | (distinctions() if question.about != SELF else frozenset()))
    is_lenient = topic("birthday") in needed or (question.about == SELF and topic("work") in needed)
    least = _POSSIBLE if is_lenient else _INFERRED
    if any(holds(fact, term) < least for term in needed):
        return False
    focus = [term for term in question.focus if is_topic(term) or question.value in (NUMBER, NAME)]
    if LIKE not in question.terms and not all(holds(fact, term) for term in focus):
        return False
    if question.about is not None and ANOTHER in fact.terms and not known.is_about(fact, question.about):
        return False
    if not all(_involves(known, fact, who) for who in question.others):
        return False
    if question.is_open and DISLIKE in question.terms and not _is_averse(fact):
        return False
    is_no_liking = DISLIKE in fact.terms or (question.terms == {LIKE} and LIKE not in fact.terms)
    if question.is_open and LIKE in question.terms and is_no_liking:
        return False
    return _has_value(fact, question)


def _is_averse(fact: Fact) -> bool:
    return bool(fact.terms & _AVERSIONS or _DENIALS.intersection(key(fact.memory.text).split()))


def _names_something(fact: Fact, question: Question) -> bool:
    """Something other than whoever the clause is about, if the question is after something of theirs."""
    if not question.terms and fact.about.name:
        return True
    s = Sentence(fact.memory.text)
    names = {key(s[value.end - 1].low) for value in values(s) if value.kind == NAME}
    is_known = question.about not in (SELF, None) or not question.terms <= fact.terms
    return bool(names - (fact.about.words if is_known else set())) or (
        CALLED in fact.terms and not fact.people
    )


def _has_value(fact: Fact, question: Question) -> bool:
    """Whether it holds the kind of value that is asked for."""
    if question.value == NAME:
        if question.about == SELF and not question.terms:
            return CALLED in fact.terms and not fact.people
        return _names_something(fact, question)
    if question.value == SOMEONE:  # "Vem cá o padre" names nobody.
        is_met = question.about is None and question.terms <= fact.terms
        return is_met or bool(fact.people or fact.terms & {NAME, SOMEONE})
    if question.value == PLACE and topic("origin") in question.terms:  # "A minha terra é Nisa."
        return PLACE in fact.terms or not fact.terms & {TIME, NUMBER}
    is_counted = question.value == NUMBER and question.terms and not (question.about or SELF).is_plural
    if is_counted and not any(holds(fact, term) for term in question.terms):  # Any number will not do.
        return False
    if question.value:
        has_none = NEGATED in fact.terms and question.value == NUMBER and not fact.content
        return question.value in fact.terms or has_none
    return not question.is_open or bool(fact.content - question.terms)
