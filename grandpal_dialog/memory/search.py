"""Finds the memories that answer a question. It finds none rather than one that is merely near."""

from grandpal_dialog.memory.facts import ANOTHER, CALLED, DISLIKE, EVENT, LIKE, NEGATED, Fact, inferred
from grandpal_dialog.memory.labels import likeness
from grandpal_dialog.memory.people import SELF
from grandpal_dialog.memory.questions import Question
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.values import NAME, NUMBER, PLACE, SOMEONE, TIME
from grandpal_dialog.memory.vocabulary import distinctions, is_topic, lists, topic

NEAR_IF_HALF_COVERED = 0.45
NEAR_IF_UNCOVERED = 0.7
"""The cosines from which a memory answers although it lacks some of the question's terms.

With fewer than half of them, it must also hold the kind of value that is asked for.
"""
_COMPARED = 100
"""Memories whose meaning is compared with the question's: the best by their terms, and then the latest."""
_TIED = 0.1
_DOUBT = 0.4


def search(known: Recollection, question: Question) -> list[Fact]:
    """The best first, and then those that answer as well as it does."""
    wanted = question.terms - {LIKE, DISLIKE}
    needed = _needed(question)
    about = {fact.about for fact in known.facts}
    if question.about is not None:
        about = {
            who for who in about if question.about.covers(known.identify(who)) or question.about.covers(who)
        }
    is_own = (
        question.about == SELF and bool(wanted) and not needed
    )  # A grandchild's christening is their event too.
    pool = [
        fact
        for fact in reversed(known.facts)
        if (fact.about in about or (is_own and EVENT in fact.terms and wanted <= fact.terms))
        and needed <= fact.terms
    ]
    pool.sort(key=lambda fact: -len(question.terms & fact.terms))
    fitting = []
    for fact in pool:
        if _fits(known, fact, question):
            fitting.append(fact)
        if len(fitting) == _COMPARED:
            break
    scored = []
    for fact, near in zip(fitting, likeness(question.meaning, [f.meaning for f in fitting]), strict=True):
        covered = len(wanted & fact.terms) / len(wanted) if wanted else 1
        is_near = (
            near >= NEAR_IF_HALF_COVERED if covered >= 0.5 else question.value and near >= NEAR_IF_UNCOVERED
        )
        if covered == 1 or is_near:
            doubt = _DOUBT * any(inferred(term) in fact.terms for term in wanted)
            scored.append((covered + near + _TIED * len(question.terms & fact.terms) - doubt, fact))
    scored.sort(key=lambda item: -item[0])
    return [fact for score, fact in scored if score >= scored[0][0] - _TIED or not wanted]


def _needed(question: Question) -> frozenset[str]:
    """What no likeness of meaning makes up for: a topic such as work, or "mais velha"."""
    open_ended = {topic(name) for name, entry in lists()["topics"].items() if entry.get("open")}
    topics = set(filter(is_topic, question.terms)) - open_ended - {LIKE}
    return frozenset(topics | (question.terms & distinctions() if question.about != SELF else set()))


def _fits(known: Recollection, fact: Fact, question: Question) -> bool:
    if question.about is not None and ANOTHER in fact.terms and not known.is_about(fact, question.about):
        return False
    if not all(known.involves(fact, who) for who in question.others):
        return False
    if (
        LIKE in question.terms
        and question.is_open
        and (DISLIKE in fact.terms or (question.terms == {LIKE} and LIKE not in fact.terms))
    ):
        return False
    if question.value == NAME:
        if question.about == SELF and not question.terms:
            return CALLED in fact.terms and not fact.people
        names_a_thing = not fact.people and bool(fact.terms & {CALLED, NAME})
        return names_a_thing or any(who.name for who in fact.people if question.about != SELF)
    if question.value == SOMEONE:
        return bool(fact.people) or bool(fact.terms & {NAME, SOMEONE})
    if question.value == PLACE and topic("origin") in question.terms:  # "A minha terra é Nisa."
        return PLACE in fact.terms or not fact.terms & {TIME, NUMBER}
    if question.value:
        return question.value in fact.terms or (
            NEGATED in fact.terms and question.value == NUMBER and not fact.content
        )
    return not question.is_open or bool(fact.content - question.terms)
