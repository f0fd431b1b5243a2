"""Sentences that are not in the bank get the kind of reply that their label calls for."""

import re
from pathlib import Path

import pytest

from grandpal_dialog.bank import Bank
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.tables import read_table

CHEER = re.compile(r"que bom|ainda bem|parabéns|que alegria|ótimo|dá gosto|é bom|boa ideia|divirta", re.I)
SYMPATHY = re.compile(r"lamento|sinto muito|sentimentos|é pena|que pena|não deve ser fácil", re.I)


@pytest.fixture(scope="module")
def matches():
    """For each label, the match of each of its sentences."""
    bank, found = Bank(load_embedder()), {}
    for _, row in read_table(Path(__file__).with_name("fresh.tsv"), {"label": [], "text": []}):
        found.setdefault(row["label"], {})[row["text"]] = bank.lookup(row["text"])
    return found


@pytest.mark.parametrize(("label", "mood", "wrong"), [("bad", "good", CHEER), ("good", "bad", SYMPATHY)])
def test_no_cheer_after_bad_news_and_no_sympathy_after_good(matches, label, mood, wrong):
    found = matches[label].items()
    assert [
        text for text, match in found if match.mood == mood or any(map(wrong.search, match.replies))
    ] == []


@pytest.mark.parametrize(
    ("label", "moods", "share"), [("bad", ("bad", "uneasy"), 0.9), ("good", ("good",), 0.6)]
)
def test_most_news_is_recognised(matches, label, moods, share):
    recognised = [match.mood in moods for match in matches[label].values()]
    assert sum(recognised) >= share * len(recognised)


def test_other_talk_is_not_taken_for_bad_news(matches):
    assert sum(bool(SYMPATHY.search(match.replies[0])) for match in matches["other"].values()) <= 1


@pytest.mark.parametrize(
    ("label", "admission"),
    [("unknown", "não (sei|recebo|tenho)"), ("robot", "robô"), ("order", "não (consigo|sei)")],
)
def test_the_robot_admits_what_it_is_and_cannot_know_or_do(matches, label, admission):
    first = {text: match.replies[0] for text, match in matches[label].items()}
    assert {text: reply for text, reply in first.items() if not re.search(admission, reply, re.I)} == {}
