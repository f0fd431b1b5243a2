"""The figures of docs/activities.md do not fall."""

from pathlib import Path

from grandpal_dialog.research.evaluation.activities import activity_figures
from grandpal_dialog.tables import read_table


def test_wording_that_is_not_among_the_examples(library):
    table = read_table(Path(__file__).with_name("held_out.tsv"), {"set": (), "label": (), "text": ()})
    sets = {"requests": [], "moves": []}
    for _, row in table:
        sets[row["set"]].append((row["label"], row["text"]))
    figures = activity_figures(library, **sets)
    assert figures["requests_understood"] >= 88
    assert figures["mentions_taken"] <= 4
    assert figures["moves_understood"] >= 90
    assert figures["changes_of_subject_let_go"] >= 90
