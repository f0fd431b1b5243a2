"""The reply to a question about the person's own life, from what is known."""

from typing import NamedTuple

from grandpal_dialog.memory.facts import CALLED, DEATH, PAST, Fact
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.questions import Question
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.relatives import partner_named, with_named_subject
from grandpal_dialog.memory.search import search
from grandpal_dialog.memory.values import NAME, NUMBER, PLACE, SOMEONE, TIME
from grandpal_dialog.memory.vocabulary import is_topic, key, phrases, topic
from grandpal_dialog.memory.wording import Wording, say
from grandpal_dialog.portuguese.text import plain

_MOST_FACTS = 2
_MOST_NAMES = 8
_SUMMARY = 4
_TIMELESS = {DEATH, *map(topic, ("work", "origin", "birthday", "marriage", "meeting", "like", "dislike"))}


class Answer(NamedTuple):
    """What to say, and the memories that it comes from."""

    text: str
    facts: tuple[Fact, ...] = ()


def answer(known: Recollection, question: Question, wording: Wording, own_name: str) -> Answer | None:
    """None if it was never told."""
    as_asked, question = question.about, with_named_subject(known, question)
    about = question.about
    if about == SELF and not question.terms and not question.others:
        is_name = question.value in (NAME, SOMEONE)
        told = (
            [fact for fact in search(known, question) if len(fact.content) <= 3]
            if question.value == NAME
            else []
        )
        if told:
            return Answer(wording.facts(told[:1]), tuple(told[:1]))
        return Answer(say("own_name", name=own_name)) if is_name and own_name else None
    if about == SELF and question.value == SOMEONE and question.terms == {topic("marriage")}:
        spouses = (
            _names(known, question._replace(terms=frozenset()), Who(word), wording)
            for word in ("marido", "mulher")
        )
        if spouse := next(filter(None, spouses), None):
            return spouse
    if about is None and not question.terms:
        return None
    asks_name = question.value == NAME or (
        question.value == SOMEONE and about and (about.is_plural or not question.terms)
    )
    knows_name = bool(about and about.name and question.terms)  # "Como se chama o hotel da Graça?"
    if (
        about
        and about != SELF
        and asks_name
        and not knows_name
        and (named := _names(known, question, about, wording))
    ):
        return named
    if about and asks_name and (partners := partner_named(known, question, about)):
        return Answer(wording.facts(partners), tuple(partners))
    if (
        about
        and about.relation
        and question.value == NAME
        and " " not in about.relation
        and not (question.terms or about.is_pet)
    ):
        return None
    found = search(known, question)
    dead = next((who for who in (about, as_asked) if who and known.is_dead(who)), None)
    if dead and not question.is_past and question.value != NAME and not question.terms & _TIMELESS:
        return Answer(of_the_dead(known.identify(dead), question.text))
    if about and not question.terms and question.value not in (PLACE, TIME):
        found.sort(key=lambda fact: DEATH not in fact.terms)
    found = [fact for fact in found if not (fact.day and any(map(known.may_be_dead, fact.people)))][
        :_MOST_FACTS
    ]
    if not found and about and about.is_plural and question.value == NUMBER and not question.terms:
        return _names(known, question, about, wording)
    return Answer(wording.facts(found), tuple(found)) if found else None


def of_the_dead(who: Who, said: str) -> str:
    """Whoever waits for a dead relative has forgotten the death, and would grieve anew at each telling.

    So the robot tells of it only when it is asked whether they are alive, and never says that they are.
    """
    return say("dead" if phrases("alive").search(plain(said)) else "missed", who=who.in_full)


def summary(known: Recollection, wording: Wording, hidden: frozenset[str]) -> Answer:
    """A few of their memories, the latest on each of several subjects. `hidden` are terms to keep off."""
    chosen: dict[object, Fact] = {}
    for fact in reversed(known.facts[len(known.notes) :]):
        topics = frozenset(filter(is_topic, fact.terms))
        if (
            len(chosen) < _SUMMARY
            and (topics or fact.people)
            and not fact.day
            and hidden.isdisjoint(known.words_for(fact))
        ):
            chosen.setdefault(known.subject(fact) if fact.about != SELF else topics, fact)
    facts = list(chosen.values())[::-1]
    if not facts:
        return Answer(say("only_notes" if known.facts else "nothing_known"))
    more = f" {say('more_known')}" if len(known.facts) > len(facts) else ""
    return Answer(wording.facts(facts) + more)


def _names(known: Recollection, question: Question, about: Who, wording: Wording) -> Answer | None:
    """For "Como se chama a minha neta?" and "Quem é a Rita?"."""
    if not known.has_named(about):
        return None
    facts = (
        search(known, question)
        if question.terms
        else [f for f in known.facts if f.people and any(w.name for w in f.people)]
    )
    if question.terms:
        facts = [fact for fact in facts if question.terms <= fact.terms]
    named: dict[str, tuple[Who, Fact]] = {}
    for fact in facts:
        for who in [known.subject(fact)] if question.terms else fact.people:
            if who.name and who.relation and about.covers(who):
                named.setdefault(key(who.name), (who, fact))
    people, sources = zip(*list(named.values())[-_MOST_NAMES:], strict=True) if named else ((), ())
    if not people:
        return None
    if any(" " in who.relation for who in people) or all(f.memory.by_staff for f in sources):
        return Answer(wording.facts(sources[:_MOST_FACTS]), sources)
    return Answer(wording.names(people, all({PAST, CALLED} <= fact.terms for fact in sources)), sources)
