"""How well requests about reminders are understood, and how often other talk is taken for one."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.reminders.draft import Draft
from grandpal_dialog.reminders.requests import Requests
from grandpal_dialog.reminders.steps import Step, saved
from grandpal_dialog.reminders.store import DAILY, Reminder
from grandpal_dialog.reminders.talk import next_step
from grandpal_dialog.research.evaluation.bootstrap import percent
from grandpal_dialog.tables import read_table

NOW = datetime(2027, 1, 6, 10, 30)
"""The time that the labels assume."""
_COLUMNS: dict[str, Sequence[str]] = dict.fromkeys(("text", "action", "when", "repeat", "about"), ())

Row = dict[str, str]


def reminder_figures(requests: Requests, labelled: Path, ordinary: Sequence[str] = ()) -> dict[str, Any]:
    """Percentages, None where there is nothing to count, and the counts behind them."""
    rows = [row for _, row in read_table(labelled, _COLUMNS)]
    figures: dict[str, Any] = {}
    for name, action in {"add": "add", "list": "list", "cancel": "cancel", "look_alikes": ""}.items():
        outcomes = [is_right(requests, row) for row in rows if row["action"] == action]
        figures |= {name: len(outcomes), f"{name}_right": percent(outcomes)}
    taken = [_step(requests, text, []) is not None for text in ordinary]
    return figures | {"ordinary": len(ordinary), "ordinary_taken": percent(taken)}


def is_right(requests: Requests, row: Row) -> bool:
    """Whether the robot does all that the row's labels say."""
    meant = Reminder(1, row["about"], datetime(2027, 1, 20, 15, 5))
    step = _step(requests, row["text"], [meant] if row["action"] == "cancel" else [])
    if step is None or not row["action"]:
        return step is None and not row["action"]
    if row["action"] == "list":
        return step.name == "listed"
    if row["action"] == "cancel":  # Where no reminder is named, it may cancel all or ask which.
        cancelled = step.slots.get("cancel")
        return cancelled == meant.key if row["about"] else step.name in ("cancelled", "which")
    if not row["when"]:
        return step.name == "ask_time" and _holds(Draft.decode(step.slots["draft"]).subject or "", row)
    if step.name != "noted":
        return False
    reminder = saved(step.slots, 1)
    repeat = "daily" if reminder.weekdays == DAILY else "weekly" if reminder.weekdays else ""
    return (f"{reminder.due:%Y-%m-%d %H:%M}", repeat) == (row["when"], row["repeat"]) and _holds(
        reminder.subject, row
    )


def _step(requests: Requests, text: str, reminders: list[Reminder]) -> Step | None:
    """For someone who has those `reminders`, and one about something else."""
    other = Reminder(1, "encerar o soalho", datetime(2027, 1, 21, 15, 5))
    return next_step(text, requests.detect(text), "", {}, 1, [*reminders, other], NOW)


def _holds(subject: str, row: Row) -> bool:
    return plain(row["about"]) in plain(subject)
