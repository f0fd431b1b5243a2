"""How well requests for an activity, and the turns within one, are understood."""

from collections.abc import Sequence
from typing import Any

from grandpal_dialog.activities.library import Library
from grandpal_dialog.care.classifier import NONE
from grandpal_dialog.research.evaluation.bootstrap import percent


def activity_figures(
    library: Library,
    requests: Sequence[tuple[str, str]],
    moves: Sequence[tuple[str, str]],
    ordinary: Sequence[str] = (),
) -> dict[str, Any]:
    """Percentages and their counts. The pairs are (label, text), labelled like the examples in config/."""
    found = [(label, library.requests.detect(text)) for label, text in requests]
    made = [(label, library.moves.detect(text)) for label, text in moves]
    outcomes = {
        "requests_understood": [got == label for label, got in found if label != NONE],
        "mentions_taken": [got is not None for label, got in found if label == NONE],
        "moves_understood": [got == label for label, got in made if label != "other"],
        "changes_of_subject_let_go": [got == label for label, got in made if label == "other"],
        "ordinary_taken": [library.requests.detect(text) is not None for text in ordinary],
    }
    counts = {name: (sum(results), len(results)) for name, results in outcomes.items()}
    return {name: percent(results) for name, results in outcomes.items()} | {"counts": counts}
