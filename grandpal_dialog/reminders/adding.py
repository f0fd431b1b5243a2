"""Setting a reminder: the request, the questions for what is missing, and corrections."""

import re
from dataclasses import replace
from datetime import datetime

from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.reminders.draft import Draft
from grandpal_dialog.reminders.rules import rule
from grandpal_dialog.reminders.schedule import Schedule, blanked, read_schedule
from grandpal_dialog.reminders.steps import Step, saving
from grandpal_dialog.reminders.store import MAX_AHEAD, MAX_REMINDERS, MAX_SUBJECT, Reminder
from grandpal_dialog.reminders.subject import find_requests, read_subject
from grandpal_dialog.reminders.wording import describe, say

_LONGEST_ANSWER = 20  # words
_NEW_SUBJECT = re.compile(
    r"(?:(?:e|era) )?(?:para|de) (?:me )?\w+[aeio]r\b|(?:e|era) (?:d[oa]s?|para [oa]s?|\w+[aei]r) "
)
_NEW_ENDING = re.compile(r"(?:(?:e|era) )?((aos?|as?|os?|com) (?:\w+ ){0,2}\w+)\W*$")
_BARE_PART = re.compile(r"\bda (madrugada|manha|tarde|noite)\b")


class Adding:
    """Works out one turn's step, and changes nothing. `reminders` are those that the person has."""

    def __init__(self, person: int | None, reminders: list[Reminder], now: datetime) -> None:
        self._person, self._reminders, self._now = person, reminders, now

    def request(self, text: str, draft: Draft | None = None) -> Step:
        """A new reminder or, with `draft`, a request that completes or corrects that one."""
        subject, schedule = self._read(text)
        draft = draft or Draft()
        return self.settle(replace(draft, subject=subject or draft.subject), schedule)

    def follow(self, last: str, draft: Draft, text: str, is_request: bool) -> Step | None:
        """The turn after the step named `last`, or None if it is about something else."""
        words = plain(text)
        if len(words.split()) > _LONGEST_ANSWER:
            return None
        if last == "ask_subject" and rule("no_subject").fullmatch(words):
            return self.settle(replace(draft, subject=""), Schedule())
        if rule("giving_up").fullmatch(words) or rule("refusal").fullmatch(words):
            return self._withdraw(last, draft, words)
        corrects = bool(rule("correcting").match(words))
        if is_request:
            subject, _ = self._read(text)
            completes = last != "noted" and (subject is None or draft.subject is None)
            return self.request(text, draft) if corrects or completes else None
        if schedule := self._only_a_schedule(last, text, corrects):
            return self.settle(draft, schedule)
        if last == "ask_subject":
            is_answer = not (
                text.endswith("?")
                or rule("agreement").fullmatch(words)
                or rule("changing_subject").match(words)
            )
            return self.request(text, draft) if is_answer else None
        return self._correct_subject(draft, text) if last == "withdrawn" or corrects else None

    def settle(self, draft: Draft, schedule: Schedule) -> Step:
        """Note the reminder, or ask for what it still lacks."""
        if schedule.unsupported:
            return Step("unsupported", say("unsupported"))
        others = [reminder for reminder in self._reminders if reminder.key != draft.key]
        if len(others) >= MAX_REMINDERS:
            return Step("too_many", say("too_many"))
        draft = draft.amended(schedule, self._now)
        due = draft.due(self._now)
        if schedule.unclear_day:
            return _asking("ask_time", "unclear_day", replace(draft, day=None, clock=None))
        if due is None:
            return _asking("ask_time", "ask_time", draft)
        if not self._now < due <= self._now + MAX_AHEAD:
            return _asking("ask_time", "passed" if due <= self._now else "too_far", replace(draft, day=None))
        if draft.subject is None or len(draft.subject) > MAX_SUBJECT:
            question = "ask_subject" if draft.subject is None else "too_long"
            return _asking("ask_subject", question, replace(draft, subject=None))
        reminder = Reminder(self._person, draft.subject, due, draft.weekdays, key=draft.key)
        is_new = len(others) == len(self._reminders)
        for other in others if is_new else ():  # Whoever asks twice is reminded once.
            if replace(other, key=draft.key, tries=0) == reminder:
                draft, reminder = replace(draft, key=other.key), other
        is_changed = not is_new and reminder not in self._reminders
        text = say("changed" if is_changed else "noted", reminder=describe(reminder, self._now.date()))
        if self._person is None and is_new:
            text += f" {say('unsaved')}"
        return Step("noted", text, saving(reminder) | {"draft": draft.encode()})

    def _read(self, text: str) -> tuple[str | None, Schedule]:
        requests = find_requests(text)
        schedule = read_schedule(text, self._now, requests[-1][1] if requests else 0)
        return read_subject(text, requests, schedule.spans), schedule

    def _withdraw(self, last: str, draft: Draft, words: str) -> Step | None:
        if last != "noted":
            exists = any(reminder.key == draft.key for reminder in self._reminders)
            return Step("dropped", say("kept" if exists else "dropped"))
        if rule("not_withdrawing").fullmatch(words):
            return None  # "Deixe estar" may as well mean to leave it as it is.
        return Step("withdrawn", say("withdrawn"), {"cancel": draft.key, "draft": draft.encode()})

    def _only_a_schedule(self, last: str, text: str, corrects: bool) -> Schedule | None:
        """What the turn says about the time, if it says little else."""
        schedule = read_schedule(text, self._now, len(text), bare=last != "ask_subject")
        rest = blanked(searchable(text), schedule.spans)
        if part := _BARE_PART.search(rest):
            schedule, rest = replace(schedule, part_of_day=part[1]), blanked(rest, [part.span()])
        is_farewell = re.search(r"\bate (?!as? )", plain(text))  # "Até amanhã."
        if is_farewell or not (schedule.spans or schedule.part_of_day):
            return None
        other_words = len(rule("around_a_time").sub("", plain(rest)).split())
        if last == "ask_time":  # "Às cinco, que é quando ela chega a casa" is an answer too.
            opens = schedule.spans and min(schedule.spans)[0] < len(text) / 3
            return schedule if other_words <= 4 or (schedule.clock and opens) else None
        only_repeats = not corrects and text.endswith("?")
        return schedule if (schedule.spans or part) and not other_words and not only_repeats else None

    def _correct_subject(self, draft: Draft, text: str) -> Step | None:
        """A new subject, as in "Não, é para regar as flores", or a new end to it: "Não, à Maria"."""
        text = re.sub(r"(?i)^\W*n[ãa]o (?:é|e|era) [^,]+(?=, (?:é|e|era) )", "", text)
        while opening := re.match(rf"\W+|{rule('correcting').pattern}", searchable(text)):
            text = text[opening.end() :]
        if _NEW_SUBJECT.match(searchable(text)):
            return self.request(text, draft)
        ending = _NEW_ENDING.match(searchable(text))
        old = searchable(draft.subject or "")
        if ending and (places := list(re.finditer(r"\b(?:aos?|as?|os?|com) ", old))):
            place = next((each for each in places if each[0].strip() == ending[2]), places[0])
            new = read_subject(text[ending.start(1) : ending.end(1)], (), ()) or ""
            return self.settle(
                replace(draft, subject=(draft.subject or "")[: place.start()] + new), Schedule()
            )
        return None


def _asking(name: str, question: str, draft: Draft) -> Step:
    return Step(name, say(question), {"draft": draft.encode()})
