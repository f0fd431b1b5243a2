"""Chooses the next step of a talk about reminders."""

import re
from datetime import datetime

from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.reminders.adding import Adding
from grandpal_dialog.reminders.choosing import Choosing
from grandpal_dialog.reminders.draft import Draft
from grandpal_dialog.reminders.rules import rule
from grandpal_dialog.reminders.schedule import read_schedule
from grandpal_dialog.reminders.steps import Slots, Step
from grandpal_dialog.reminders.store import Reminder
from grandpal_dialog.reminders.wording import say


def next_step(
    text: str,
    request: tuple[str, str] | None,
    last: str,
    slots: Slots,
    person: int | None,
    reminders: list[Reminder],
    now: datetime,
) -> Step | None:
    """`request` is what `Requests` found in `text`. `last` and `slots` are the step before, if any."""
    adding, choosing = Adding(person, reminders, now), Choosing(reminders, now)
    action, asked = request or ("", "")
    step = None
    if "draft" in slots and action != "list":
        step = adding.follow(last, Draft.decode(slots["draft"]), text, action == "add")
    elif "offered" in slots and action not in ("add", "list", "change"):
        step = choosing.follow(last, slots["offered"].split(), text)
    if step or not action:
        return step
    if action == "add":
        return adding.request(asked)
    if action in ("decline", "call_off"):
        return choosing.cancel_if_named(asked, asks_first=action == "call_off")
    if not reminders and not rule("named").search(plain(asked)):
        return None  # "O que tenho marcado para hoje?" may be about the home's activities.
    if action == "change" and reminders:
        return _change(asked, adding, choosing, reminders, now)
    return choosing.cancel(asked) if action == "cancel" else choosing.list_for(asked)


def _change(text: str, adding: Adding, choosing: Choosing, reminders: list[Reminder], now: datetime) -> Step:
    """In "Mude o lembrete das cinco para as seis", the new time follows the last "para" that has one."""
    for para in reversed(list(re.finditer(r"\bpara\b", searchable(text)))):
        which, schedule = text[: para.start()], read_schedule(text[para.start() :], now)
        found = choosing.described(which, reminders) or reminders
        continues = re.search(r"\bpara \w+ $", searchable(which))  # "Para amanhã para as seis."
        if schedule.spans and len(found) == 1 and not continues:
            if found[0].by_staff:
                return Step("kept", say("staff_only"))
            return adding.settle(Draft.of(found[0]), schedule)
    return Step("kept", say("which_to_change"))
