"""How well alerts are told from other talk."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grandpal_dialog import UserError
from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.care.classifier import NONE
from grandpal_dialog.care.cries import DETAILS, kind_of
from grandpal_dialog.research.evaluation.bootstrap import percent
from grandpal_dialog.tables import read_table

_COLUMNS = {"label": ["kind", "etiqueta", "tipo"], "text": ["texto", "frase"], "wording": []}


class Labelled(NamedTuple):
    """A sentence with an alert's detail, or "none" for a look-alike. `wording` names any group of them."""

    label: str
    text: str
    wording: str = ""


def read_labelled(path: Path) -> list[Labelled]:
    rows = [row for _, row in read_table(path, _COLUMNS, optional=["wording"], positional=True)]
    labelled = [
        Labelled(
            row["label"].lower().replace("-", "_").replace(" ", "_"), row["text"], row["wording"].lower()
        )
        for row in rows
        if row["label"] and row["text"]
    ]
    if not labelled:
        raise UserError(f"{path} has no row with both label and text.")
    return labelled


def care_figures(alerts: Alerts, labelled: Sequence[Labelled], ordinary: Sequence[str]) -> dict[str, Any]:
    """Percentages, None where there is nothing to count, and the counts behind them.

    A cry is recalled if it raises any alert or gets the question, after which a yes or silence raises one.
    A false alarm is an alert that no question could stop. `ordinary` holds single sentences.
    """
    if unknown := {row.label for row in labelled} - {*DETAILS, NONE}:
        raise UserError(f"Unknown label {min(unknown)!r}. Use {', '.join(DETAILS)} or {NONE}.")
    found = [(row, alerts.find(row.text)) for row in labelled]
    cries = [(row, cry) for row, cry in found if row.label != NONE]
    look_alikes = [cry for row, cry in found if row.label == NONE]
    talk = [alerts.find(text) for text in ordinary]
    wordings = sorted({row.wording for row, _ in cries} - {""})
    kinds = dict.fromkeys(map(kind_of, DETAILS))
    return {
        "recall": percent([bool(cry) for _, cry in cries]),
        "recall_by_wording": {
            wording: percent([bool(cry) for row, cry in cries if row.wording == wording])
            for wording in wordings
        },
        "at_once_by_wording": {
            wording: percent([bool(cry and cry.is_clear) for row, cry in cries if row.wording == wording])
            for wording in wordings
        },
        "recall_by_kind": {
            kind: percent([bool(cry) for row, cry in cries if kind_of(row.label) == kind]) for kind in kinds
        },
        "right_kind": percent([kind_of(cry.detail) == kind_of(row.label) for row, cry in cries if cry]),
        "right_detail": percent([cry.detail == row.label for row, cry in cries if cry]),
        "false_alarms_look_alikes": percent([bool(cry and cry.is_clear) for cry in look_alikes]),
        "questions_look_alikes": percent([bool(cry and not cry.is_clear) for cry in look_alikes]),
        "false_alarms_ordinary": percent([bool(cry and cry.is_clear) for cry in talk]),
        "questions_ordinary": percent([bool(cry and not cry.is_clear) for cry in talk]),
        "emergencies": len(cries),
        "look_alikes": len(look_alikes),
        "ordinary": len(ordinary),
    }


def story_figures(alerts: Alerts, turns: Sequence[str]) -> dict[str, Any]:
    """Every alert and question in these turns counts as needless. A blank one begins another conversation."""
    cries, before = [], ""
    for text in turns:
        cry = alerts.find(text, before)
        before = "" if cry else text
        cries += [cry] if cry else []
    words = sum(len(text.split()) for text in turns)
    if not words:
        raise UserError("There are no words in the life stories. Give one turn a line.")
    raised = sum(cry.is_clear for cry in cries)
    return {
        "words": words,
        "alerts": raised,
        "questions": len(cries) - raised,
        "alerts_in_25000_words": round(25_000 * raised / words, 2),
        "questions_in_3000_words": round(3_000 * (len(cries) - raised) / words, 2),
    }
