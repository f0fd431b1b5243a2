"""A fact about another person, room, meal or day is never the answer, however near it is."""

from datetime import date

from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.particulars import names_a_person
from grandpal_dialog.home.question import Question
from grandpal_dialog.home.words import FAMILY, is_in, of_kind
from grandpal_dialog.portuguese.days import find_days
from grandpal_dialog.portuguese.text import plain


def rules_out(question: Question, fact: Fact, today: date) -> bool:
    return (
        _is_about_another(question, fact)
        or _is_of_another_meal(question, fact)
        or _is_for_another_time(question, fact, today)
    )


def _is_about_another(question: Question, fact: Fact) -> bool:
    """Another person or room."""
    asked, written, held = question.particulars, fact.phrase_particulars, fact.particulars
    said = plain(question.subject).split()
    if not question.names <= set(plain(fact.text).split()):
        return True
    if tuple(word for word in said if word in written.names) != written.names:
        return True
    if written.relatives and asked.relatives != written.relatives:
        return True
    # Whether a son may come to lunch is not told by the hour of lunch.
    for_residents = fact.terms.keys().isdisjoint((FAMILY, "belonging:visitas"))
    if asked.relatives and not question.kind and of_kind(question.terms, "meal") and for_residents:
        return True
    if not written.rooms <= asked.rooms <= held.rooms:
        return True
    # "O quarto 12 fica no piso 1" says nothing of "o meu quarto".
    if not asked.rooms and any(room.split()[0] in said for room in held.rooms if not room.startswith("piso")):
        return True
    # "A dona Ana faz anos em maio" says nothing of anyone else.
    opens_with_name = not fact.phrase and names_a_person(" ".join(fact.replies[0].split()[:3]))
    someone_else = "eu" in said or any(word.noun and not is_in(word, fact.terms) for word in question.words)
    return opens_with_name and someone_else and not of_kind(fact.terms, "service")


def _is_of_another_meal(question: Question, fact: Fact) -> bool:
    return not set(of_kind(question.terms, "meal")) <= set(of_kind(fact.terms, "meal"))


def _is_for_another_time(question: Question, fact: Fact, today: date) -> bool:
    if fact.source != "text":  # The grid knows its days.
        return False
    days = question.days or (today,)
    # "Já veio o correio?" asks when it comes, while "Já almoçou?" asks about the robot.
    awaited = "ja" in plain(question.subject).split()[:3] and any(word.noun for word in question.words)
    still_holds = not question.days and (awaited or question.kind == "where")
    if question.past and " foi " not in fact.replies[0] and not still_holds:
        return True
    if any(of_kind(word.terms, "season") and word.stem not in fact.terms for word in question.words):
        return True
    if any(of_kind(word.terms, "season") and word.stem not in question.terms for word in fact.phrase_words):
        return True
    periods = {period for word in fact.phrase_words for period in of_kind(word.terms, "period")}
    if periods and question.period and question.period not in periods:
        return True
    if question.period and question.period not in fact.periods and (question.kind or not fact.periods):
        return True
    # A phrase with a day in it has a reply for that day alone. A reply that names its days is true on any.
    if written := [found.value for found in find_days(fact.phrase, today)]:
        if "hoje" in plain(fact.phrase) or not fact.weekdays:
            return not set(days) <= set(written)
        return not (question.days and {day.weekday() for day in days} <= fact.weekdays)
    if (
        days == (today,)
        or len(days) == 7
        or fact.weekdays
        or find_days(fact.replies[0].replace("oje", ""), today)
    ):
        return False
    every_day = question.kind in ("hour", "when") and of_kind(fact.subject, "meal")
    return not (every_day or question.kind in ("where", "price")) or "hoje" in plain(fact.text)
