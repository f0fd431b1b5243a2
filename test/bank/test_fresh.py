from pathlib import Path

from grandpal_dialog.bank import Bank
from grandpal_dialog.engines.embedder import load_embedder
from grandpal_dialog.tables import read_table


def test_the_labelled_replies_are_still_the_ones_given():
    """With the real embeddings. A few may flip with the processor's rounding; if many do, label again."""
    bank = Bank(load_embedder())
    rows = [row for _, row in read_table(Path(__file__).with_name("fresh.tsv"), {"text": [], "reply": []})]
    changed = [row["text"] for row in rows if bank.lookup(row["text"]).replies[0] != row["reply"]]
    assert len(rows) == 120 and len(changed) <= 10, changed
