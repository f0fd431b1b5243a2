"""Finds the relative whom a question means, when the memories call them something else."""

from grandpal_dialog.memory.facts import DEATH, OWN, PAST, Fact
from grandpal_dialog.memory.people import SELF, Who, relations
from grandpal_dialog.memory.questions import Question
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.search import search
from grandpal_dialog.memory.values import NAME
from grandpal_dialog.memory.vocabulary import distinctions, lists, stem, topic


def with_named_subject(known: Recollection, question: Question) -> Question:
    """For "o meu filho mais velho", and for a husband or child only ever called "o meu Armindo"."""
    about = question.about
    if not about or about == SELF or about.name:
        return question
    if distinction := question.terms & distinctions():
        told = (fact.about for fact in known.facts if distinction <= fact.terms)
        who = next((who for who in told if who.name and about.covers(who)), None)
        is_resolved = who and question.terms != distinction
        return question._replace(about=who, terms=question.terms - distinction) if is_resolved else question
    is_spouse = about.relation in ("marido", "mulher")
    if not (is_spouse or about.relation in ("filho", "filha")) or known.has_named(about):
        return question
    theirs = {
        fact.about
        for fact in known.facts
        if OWN in fact.terms
        and fact.about.article == about.article
        and not known.subject(fact).relation
        and (PAST in fact.terms or DEATH in fact.terms) == is_spouse
    }
    return question._replace(about=theirs.pop()) if len(theirs) == 1 else question


def partner_named(known: Recollection, question: Question, about: Who) -> list[Fact]:
    """A son-in-law, or "o namorado da Rita", may be named in what was told of her."""
    relation, _, owner = about.relation.partition(" de ")
    if relation in lists()["spouse_of"]:
        whose, term = Who(lists()["spouse_of"][relation]), topic("marriage")
    elif owner:
        whose, term = Who(owner) if owner in relations() else Who("", owner), stem(relation)
    else:
        return []
    return search(
        known, question._replace(about=whose, terms=frozenset({term}), value=NAME, focus=frozenset({term}))
    )[:1]
