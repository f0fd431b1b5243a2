"""Listing the reminders that a person has, and finding the one that they want to cancel or change."""

import re
from datetime import date, datetime

from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.spoken import cardinal
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.reminders.rules import rule
from grandpal_dialog.reminders.schedule import blanked, read_schedule
from grandpal_dialog.reminders.steps import Step
from grandpal_dialog.reminders.store import Reminder
from grandpal_dialog.reminders.wording import MOST_LISTED, WAKE, cancellation, day_words, listing, say

_PLACES = {"primeiro": 0, "segundo": 1, "terceiro": 2, "quarto": 3, "quinto": 4, "ultimo": -1}
_PLACE = re.compile(rf"\bo ({'|'.join(_PLACES)})\b")
_LONGEST_ANSWER = 12  # words


class Choosing:
    """Works out one turn's step, and changes nothing. `reminders` are those that the person has."""

    def __init__(self, reminders: list[Reminder], now: datetime) -> None:
        self._reminders, self._now, self._today = reminders, now, now.date()

    def list_for(self, text: str) -> Step:
        day = read_schedule(text, self._now).day
        listed = [reminder for reminder in self._reminders if day is None or _falls_on(reminder, day)]
        if day and self._reminders and not listed:
            return Step("listed", say("none_that_day", day=day_words(day, self._today)))
        return self._offer("listed", listed, "{}")

    def cancel(self, text: str) -> Step:
        if not self._reminders:
            return Step("listed", say("none"))
        if found := self.described(text, self._reminders):
            return self._cancel_found(text, found)
        says_which = self._says_which(text)
        if not says_which and (len(self._reminders) == 1 or rule("everything").search(plain(text))):
            return self._cancel(self._reminders)
        return self._ask_which(self._reminders, f"{say('not_found')} " if says_which else "")

    def cancel_if_named(self, text: str, asks_first: bool) -> Step | None:
        """None for "Não me lembre essas tristezas", which shares no word with any reminder."""
        named = [reminder for reminder in self._reminders if _stems(text) & _stems(reminder.subject)]
        if not named:
            return None
        found = self.described(text, named) or named
        return self._ask_which(found) if asks_first else self._cancel_found(text, found)

    def follow(self, last: str, keys: list[str], text: str) -> Step | None:
        """The turn after the reminders with these `keys` were read out; None if it is about other things."""
        words = plain(text)
        offered = [reminder for reminder in self._reminders if reminder.key in keys]
        erasing = rule("erasing").search(words)
        if not offered or len(words.split()) > _LONGEST_ANSWER or (last == "listed" and not erasing):
            return None
        if words.startswith("nao") or (not erasing and rule("giving_up").fullmatch(words)):
            return Step("kept", say("kept"))
        if len(offered) == 1 and rule("agreement").fullmatch(words):
            return self._cancel(offered)
        if found := self.described(text, offered):
            return self._cancel_found(text, found)
        return (
            self._cancel(offered) if rule("everything").search(words) and not self._says_which(text) else None
        )

    def described(self, text: str, among: list[Reminder]) -> list[Reminder]:
        """Those that `text` fits best by subject, time, day or place in the list; none if it fits none."""
        if place := _PLACE.search(plain(text)):
            return among[:MOST_LISTED][_PLACES[place[1]] :][:1]
        said, stems = read_schedule(text, self._now), _stems(text)
        if rule("waking").search(plain(text)):
            stems.add(WAKE[:5])

        def fit(reminder: Reminder) -> int:
            at_that_time = said.clock is not None and reminder.due.time() in said.clock.readings
            on_that_day = said.day is not None and _falls_on(reminder, said.day)
            return 2 * len(stems & _stems(reminder.subject, keep=True)) + 2 * at_that_time + on_that_day

        best = max(map(fit, among), default=0)
        return [reminder for reminder in among if best and fit(reminder) == best]

    def _says_which(self, text: str) -> bool:
        return bool(read_schedule(text, self._now).spans or _stems(rule("everything").sub("", plain(text))))

    def _cancel_found(self, text: str, found: list[Reminder]) -> Step:
        said, first = read_schedule(text, self._now), found[0]
        if len(found) > 1:
            return self._cancel(found) if rule("everything").search(plain(text)) else self._ask_which(found)
        if _is_another(blanked(searchable(text), said.spans), first.subject):
            return self._ask_which(found)
        only_once = (
            first.weekdays and re.search(r"\b(?:hoje|amanha|esta)\b", plain(text)) and not first.by_staff
        )
        if only_once and said.day == first.due.date():
            return Step(
                "skipped", say("skipped", day=day_words(first.due.date(), self._today)), {"skip": first.key}
            )
        return self._ask_which(found) if only_once else self._cancel(found)

    def _cancel(self, reminders: list[Reminder]) -> Step:
        own = [reminder for reminder in reminders if not reminder.by_staff]
        said = [cancellation(own[0], self._today)] if len(own) == 1 else []
        if len(own) > 1:
            said.append(say("cancelled_several", count=cardinal(len(own))))
        if len(own) < len(reminders):
            said.append(say("staff_only"))
        return Step("cancelled", " ".join(said), {"cancel": " ".join(reminder.key for reminder in own)})

    def _ask_which(self, among: list[Reminder], opening: str = "") -> Step:
        return self._offer("which", among, f"{opening}{{}} {say('confirm' if len(among) == 1 else 'which')}")

    def _offer(self, name: str, reminders: list[Reminder], frame: str) -> Step:
        keys = " ".join(reminder.key for reminder in reminders)
        return Step(name, frame.format(listing(reminders, self._today)), {"offered": keys})


def _is_another(described: str, subject: str) -> bool:
    """Whether they differ and share only verbs, as "ligar ao João" and "ligar à Teresa" do."""
    stems, own = _stems(described), _stems(subject)
    shared = [word for word in plain(subject).split() if word[:5] in stems]
    return bool(stems - own and own - stems and shared) and all(word.endswith("r") for word in shared)


def _falls_on(reminder: Reminder, day: date) -> bool:
    return day == reminder.due.date() or (day > reminder.due.date() and day.weekday() in reminder.weekdays)


def _stems(text: str, keep: bool = False) -> set[str]:
    """The beginnings of the words that may tell one reminder from another or, with `keep`, of all."""
    words = plain(text) if keep else rule("not_describing").sub("", plain(text))
    return {word[:5] for word in words.split() if len(word) > 2}
