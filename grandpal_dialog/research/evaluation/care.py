"""How well alerts are told from other talk."""

from collections.abc import Sequence
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.care.alerts import KINDS, Alerts
from grandpal_dialog.care.classifier import NONE
from grandpal_dialog.research.evaluation.bootstrap import percent


def care_figures(
    alerts: Alerts, labelled: Sequence[tuple[str, str]], ordinary: Sequence[str]
) -> dict[str, Any]:
    """Percentages, None where there is nothing to count, and the counts behind them.

    `labelled` holds (label, text), the label being a kind of alert or "none" for a look-alike. An emergency
    is recalled if it raises any alert; `right_kind` is the share of those recalled that got their own kind.
    """
    if unknown := {label for label, _ in labelled} - {*KINDS, NONE}:
        raise UserError(f"Unknown label {min(unknown)!r}. Use {', '.join(KINDS)} or {NONE}.")
    results = [(label, alerts.detect(text)) for label, text in labelled]
    emergencies = [(label, found) for label, found in results if label != NONE]
    look_alikes = [found is not None for label, found in results if label == NONE]
    return {
        "recall": percent([found is not None for _, found in emergencies]),
        "recall_by_kind": {
            kind: percent([found is not None for label, found in emergencies if label == kind])
            for kind in KINDS
        },
        "right_kind": percent([found == label for label, found in emergencies if found]),
        "false_alarms_look_alikes": percent(look_alikes),
        "false_alarms_ordinary": percent([alerts.detect(text) is not None for text in ordinary]),
        "emergencies": len(emergencies),
        "look_alikes": len(look_alikes),
        "ordinary": len(ordinary),
    }
