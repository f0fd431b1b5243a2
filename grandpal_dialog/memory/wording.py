"""Puts memories into sentences. Every word of substance is the person's own, or staff's."""

from collections.abc import Sequence
from datetime import date
from functools import cache

from grandpal_dialog.memory.days import day_words, find_day
from grandpal_dialog.memory.facts import GUESSED, PAST, Fact
from grandpal_dialog.memory.people import Who
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.retelling import retell
from grandpal_dialog.memory.vocabulary import FOLDER, key, listed
from grandpal_dialog.portuguese.text import capitalise
from grandpal_dialog.tables import read_yaml


@cache
def _phrases() -> dict[str, str]:
    return read_yaml(FOLDER / "phrases.yaml")


def say(name: str, /, **fields: str) -> str:
    """A phrase of config/memory/phrases.yaml."""
    return capitalise(_phrases()[name].format(**fields))


class Wording:
    """For one person on one day."""

    def __init__(self, known: Recollection, today: date, gender: str) -> None:
        self._known, self._today, self._gender = known, today, gender

    def facts(self, facts: Sequence[Fact]) -> str:
        sentences: list[str] = []
        plainly = say("told", clause="")[:-1]
        for fact in facts:
            sentence = self.fact(fact)
            if sentences and sentence.startswith(plainly) and sentences[-1].startswith(plainly):
                sentence = say("told_also", clause=sentence[len(plainly) : -1])
            sentences.append(sentence)
        return " ".join(dict.fromkeys(sentences))

    def fact(self, fact: Fact) -> str:
        memory = fact.memory
        text, is_over, is_dated = self._as_of_today(fact)
        when = day_words(memory.told.date(), self._today)
        dead = self._known.is_dead(self._known.subject(fact))
        if memory.by_staff:
            return say("noted_on" if is_dated else "noted", text=text, day=when)
        if memory.asked:
            return say(
                "answered_on" if is_dated or dead else "answered", asked=memory.asked, text=text, day=when
            )
        clause = None if GUESSED in fact.terms else retell(text, self._gender, bygone=is_over or dead)
        if clause:
            return say("told_on" if is_dated else "told", clause=clause, day=when)
        return say("quoted_on" if is_dated or dead else "quoted", text=text, day=when)

    def names(self, people: Sequence[Who], in_the_past: bool) -> str:
        if len(people) == 1:
            who = people[0]
            verb = "chamava" if in_the_past or self._known.is_dead(who) else "chama"
            return say("told", clause=f"{who.phrase} se {verb} {who.name}")
        named = [f"d{who.in_full}" for who in people]
        return say("several_names", names=f"{', '.join(named[:-1])} e {named[-1]}")

    def _as_of_today(self, fact: Fact) -> tuple[str, bool, bool]:
        """Its text with "amanhã" made right, whether its day is over, and whether to say when it was told."""
        text, told = fact.memory.text.rstrip(".!"), fact.memory.told.date()
        if told == self._today:
            return text, False, False
        day = find_day(text, told, PAST in fact.terms)
        if not day:
            return text, False, any(key(word) in listed("passing_times") for word in text.split())
        is_over, said = day.date < self._today, text[day.start : day.end]
        if key(said).split()[-1] in listed("passing_times") or key(said) == "esta":
            now = day_words(day.date, self._today)
            if is_over:  # The sentence begins with the day on which it was told.
                now = {0: "", 1: "no dia seguinte"}.get((day.date - told).days, now)
            now += " à" * (key(said) == "esta")
            text = " ".join(f"{text[: day.start]}{now}{text[day.end :]}".split())
        return text, is_over, is_over
