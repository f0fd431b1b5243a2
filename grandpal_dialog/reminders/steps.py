"""One step of a talk about reminders: what the robot says, and what it does once the turn is final."""

import json
from dataclasses import dataclass, field
from datetime import datetime

from grandpal_dialog.reminders.store import Reminder, ReminderStore

Slots = dict[str, str]


@dataclass(frozen=True)
class Step:
    """`slots` hold what the next turn may go on from, and any of the changes that `carry_out` makes."""

    name: str
    text: str
    slots: Slots = field(default_factory=dict)


def saving(reminder: Reminder) -> Slots:
    return {"save": json.dumps([reminder.key, reminder.subject, reminder.due.isoformat(), reminder.weekdays])}


def saved(slots: Slots, person: int | None) -> Reminder:
    key, subject, due, weekdays = json.loads(slots["save"])
    return Reminder(person, subject, datetime.fromisoformat(due), tuple(weekdays), key=key)


def carry_out(slots: Slots, store: ReminderStore, person: int | None) -> None:
    if "save" in slots:
        store.put(saved(slots, person))
    for key in slots.get("cancel", "").split():
        store.cancel(person, key)
    for reminder in store.of(person) if "skip" in slots else ():
        if reminder.key == slots["skip"]:
            store.move_on(reminder, reminder.due)
