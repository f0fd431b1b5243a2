"""Finds the memories that answer a question, by adding up the evidence for each."""

from grandpal_dialog.memory.conditions import fits, holds, may_concern
from grandpal_dialog.memory.facts import (
    DISLIKE,
    LIKE,
    Fact,
    nearby,
    possible,
)
from grandpal_dialog.memory.labels import likeness
from grandpal_dialog.memory.people import SELF
from grandpal_dialog.memory.questions import Question
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.traits import POSSIBLE_KIND, SURE_OF_KIND
from grandpal_dialog.memory.values import HOUR, NAME, NUMBER, PLACE, YEAR
from grandpal_dialog.memory.vocabulary import is_topic, related, topic

ENOUGH = 0.95
"""The evidence from which a memory answers: the cosine with the question plus its share of the terms."""
ENOUGH_IF_ALONE, _LEAD = 0.65, 0.12
"""Less will do for one that is well ahead of the rest, unless the question is after an exact detail."""
_COMPARED = 50
"""Memories whose evidence is worked out: the best by their terms and subject, and then the latest."""
_TIED = 0.08
"""A memory this near to the best is told as well."""
_HINT = 0.16
"""Added for a liking, and taken for a missing place, when the question asks for one."""
_TOPIC, _UNHEARD, _SUBJECT = 1.3, 0.3, 0.5
"""Weights beside that of a word. One that no memory holds is mostly just another way to ask."""
_OTHER_SUBJECT = 0.25
"""Taken from a clause that was read as being mainly about someone else."""


def search(known: Recollection, question: Question) -> list[Fact]:
    """The best first, and then those that answer as well as it does."""
    scored = ranked(known, question)
    best, second = [*(score for score, _ in scored), 0, 0][:2]
    is_exact = question.value in (NAME, NUMBER, HOUR, YEAR) or bool(question.focus)
    if not is_exact and ENOUGH > best >= max(ENOUGH_IF_ALONE, second + _LEAD):
        fact = scored[0][1]
        shares = any(holds(fact, term) for term in question.terms - {LIKE})
        return [fact] if shares or question.kind[1] >= SURE_OF_KIND else []
    scored = [(score, fact) for score, fact in scored if score >= ENOUGH]
    asks_anything = not question.terms - {LIKE, DISLIKE}
    return [fact for score, fact in scored if score >= scored[0][0] - _TIED or asks_anything]


def ranked(known: Recollection, question: Question) -> list[tuple[float, Fact]]:
    """The memories that could answer, each with its evidence, the best first."""
    subjects = set(known.subjects)
    if question.about:
        asked = (question.about, *question.others)
        subjects = {
            who for who in subjects if any(a.covers(known.identify(who)) or a.covers(who) for a in asked)
        }
    sought = {question.value, question.kind[0]}
    for term in question.terms:
        sought |= {term, possible(term), nearby(term), *related().get(term, ())}
    pool = [
        fact
        for fact in known.likeliest(sought, subjects, _COMPARED)
        if (fact.about in subjects or may_concern(known, fact, question)) and fits(known, fact, question)
    ]
    cosines = likeness(question.meaning, [fact.meaning for fact in pool])
    weights = _weights(question, frozenset().union(*(fact.terms for fact in pool)))
    scored = [
        (cosine + _share(fact, question, weights) - _OTHER_SUBJECT * (fact.about not in subjects), fact)
        for fact, cosine in zip(pool, cosines, strict=True)
    ]
    return sorted(scored, key=lambda item: -item[0])


def _weights(question: Question, heard: frozenset[str]) -> dict[str, float]:
    """How much each term matters. The kind of fact that it seems to ask for is one more."""
    weights: dict[str, float] = {
        term: _TOPIC if is_topic(term) else 1 if term in heard or term in question.focus else _UNHEARD
        for term in question.terms - {LIKE, DISLIKE}
    }
    weights |= {term: 1 for term in weights if not heard.isdisjoint(related().get(term, ()))}
    kind, score = question.kind
    if weights and score >= POSSIBLE_KIND and kind != topic("life") and not any(map(is_topic, weights)):
        weights[kind] = score
    return weights


def _share(fact: Fact, question: Question, weights: dict[str, float]) -> float:
    """Liking only breaks ties, since people tell what they like in too many ways."""
    subject = _SUBJECT if question.about not in (SELF, None) or question.others else 0
    held = sum(weight * holds(fact, term) for term, weight in weights.items())
    share = (held + subject) / (sum(weights.values()) + subject) if weights else 1
    is_liked = bool(question.terms & fact.terms & {LIKE, DISLIKE})
    lacks_place = question.value == PLACE and PLACE not in fact.terms
    return share + _HINT * (is_liked - lacks_place)
