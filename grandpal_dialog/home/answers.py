"""Chooses between the menu, the plan of the day and the written facts, and words the answer."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

import numpy as np

from grandpal_dialog.home.choice import choose
from grandpal_dialog.home.evidence import Evidence
from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.implied import grid_asked_for
from grandpal_dialog.home.question import EXACT_KINDS, Question
from grandpal_dialog.home.search import Search
from grandpal_dialog.home.timetable import Item, Timetable, say_day, tell_day, tell_occasions
from grandpal_dialog.home.words import SUBJECTS, of_kind, settings


class Answers:
    """Answers from one reading of the files."""

    def __init__(self, search: Search, timetable: Timetable) -> None:
        self._search, self._timetable = search, timetable

    def to(self, question: Question, vector: np.ndarray, today: date) -> tuple[str, ...]:
        """The wordings of the answer, or none."""
        if told := self.from_a_grid(question, today):
            return (told,)
        chosen = choose(self.candidates(question, vector, today), settings("weights"))
        return self.tell(question, chosen, today)

    def from_a_grid(self, question: Question, today: date) -> str:
        """What a whole meal or day holds, if that is the question."""
        source = self._grid_asked_for(question)
        return source and self._about_days(question, source, today)

    def candidates(self, question: Question, vector: np.ndarray, today: date) -> dict[Fact, Evidence]:
        """The facts to choose from. A grid that has nothing for the day asked offers no other day's lines."""
        source = self._grid_asked_for(question)
        return {
            fact: {**evidence, "in_place_of_a_grid": bool(source) and "food" not in fact.gives}
            for fact, evidence in self._search.find(question, vector, today).items()
            if fact.source == "text" or not source
        }

    def tell(self, question: Question, facts: Sequence[Fact], today: date) -> tuple[str, ...]:
        """The wordings of the answer that the facts make."""
        if facts and facts[0].source == "text":
            return facts[0].replies
        told = self._about_things(question, facts, today)
        return (told,) if told else ()

    def is_about_the_home(self, question: Question) -> bool:
        """Whether staff, and neither the person's own life nor a generator, would know the answer."""
        if question.doubtful:
            return False
        if self._grid_asked_for(question):
            return True
        particulars = question.particulars
        personal = question.past or particulars.relatives or any(word.owned for word in question.words)
        topics = of_kind(question.terms, "meal", *SUBJECTS)
        others = sum(not word.topics for word in question.words)
        practical = question.kind in EXACT_KINDS and question.kind != "why"
        return practical and bool(topics) and others < 3 and not (personal or particulars.names)

    def _grid_asked_for(self, question: Question) -> str:
        if question.doubtful and (question.past or not question.days):
            return ""
        source = grid_asked_for(question)
        return source if source in self._timetable.sources else ""

    def _about_days(self, question: Question, source: str, today: date) -> str:
        days = question.days or (today,)
        if len(days) > 2:
            return str(settings("replies")["which_day"])
        told = []
        for day in days:
            items = self._timetable.on(day, source)
            # On Wednesday, "à segunda" may be the Monday of this week's menu. The reply gives its date.
            earlier = day - timedelta(7)
            if (
                not (items or question.next_week)
                and 1 < (day - today).days <= 7
                and earlier >= today - timedelta(today.weekday())
            ):
                day, items = earlier, self._timetable.on(earlier, source)
            if items := _chosen(items, question):
                told.append(tell_day(items, day, today))
        return " ".join(told)

    def _about_things(self, question: Question, facts: Sequence[Fact], today: date) -> str:
        on_days = self._timetable.occasions(facts, question.days)
        if question.past and not on_days:
            return ""
        occasions = on_days or self._timetable.next_occasions(facts, today)
        occasions = [each for each in occasions if question.period in each[1].periods] or occasions
        told = tell_occasions(occasions, today)
        if told and question.days and not on_days:
            day = (
                re.sub(r"^n[oa] ", "", say_day(question.days[0], today))
                if len(question.days) == 1
                else "esses dias"
            )
            return f"{settings('replies')['not_that_day'].format(day=day)} {told}"
        return told


def _chosen(items: Sequence[Item], question: Question) -> list[Item]:
    """Those of the meal, the course or the part of the day that was asked about."""
    meals, courses = of_kind(question.terms, "meal"), of_kind(question.terms, "course")
    if meals:  # A menu that names no meal is that of lunch.
        items = [item for item in items if (item.meal or "almoço") in meals]
    elif question.period:
        items = [item for item in items if question.period in item.periods or not item.periods]
    of_course = [item for item in items if item.course in courses]
    return of_course or [item for item in items if item.course != "dieta" and not (courses and item.course)]
