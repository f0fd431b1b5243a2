"""Tells requests about reminders from other talk, which is full of "lembro-me" and "avisou-me"."""

import math

from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.care.rules import read_examples
from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.times import find_delays, find_times
from grandpal_dialog.reminders.rules import rule, rules
from grandpal_dialog.reminders.subject import find_requests
from grandpal_dialog.reminders.wording import FOLDER

MAX_WORDS = 45
"""A longer sentence is a story."""
_MOST_SENTENCES = 4
_LIKELY = 0.55
_POSSIBLE = 0.35


class Requests:
    """The plainest wordings are known by rule; any other needs a telling word and a likeness to examples."""

    def __init__(self, embed: Embed) -> None:
        self._classifier = Classifier(embed, read_examples(FOLDER / "examples"))
        self._sure = rules().patterns("sure")

    def detect(self, text: str) -> tuple[str, str] | None:
        """The action, and the part of the turn that may belong to the request.

        The action is `add`, `list`, `cancel` or `change`. `decline` and `call_off` are doubtful kinds of
        `cancel`, which count only if they name one of the person's reminders.
        """
        sentences = split_sentences(text)[-_MOST_SENTENCES:]
        while sentences and len(plain(" ".join(sentences)).split()) > MAX_WORDS:
            del sentences[0]
        ending = " ".join(sentences)
        if not _on_topic(ending) or rule("reported").search(plain(ending)):
            return None
        # A comma ends what "não" denies: "Não, lembre-me às seis".
        clauses = " ; ".join(map(plain, ending.split(",")))
        action = next((action for action, pattern in self._sure.items() if pattern.search(clauses)), None)
        if action is None and rule("sure_with_time").search(clauses) and _has_time(ending):
            action = "add"
        if action is None and rule("statement").search(clauses):
            return None
        action = action or self._by_likeness(ending, sentences[-1])
        if action in (None, "add") and not self._sure["add"].search(clauses):
            action = "decline" if rule("declining").search(clauses) else action
        if action is None and rule("calling_off").search(clauses):
            action = "call_off"
        return (action, ending) if action else None

    def _by_likeness(self, ending: str, last_sentence: str) -> str | None:
        for part in dict.fromkeys([ending, *filter(_on_topic, [last_sentence])]):
            scores = self._classifier.scores([self._classifier.respell(part)])[0]
            action = self._classifier.labels[scores.argmax()]
            if scores.sum() >= _needed(action, ending):
                return action
        return None


def asks_advice(text: str) -> bool:
    return bool(rule("advice").search(plain(text)))


def _needed(action: str, text: str) -> float:
    """The score from which `text` counts. A new reminder needs words that ask for one, or else a time."""
    if action != "add":
        return _LIKELY
    asks, timed = bool(rule("request").search(searchable(text))), _has_time(text)
    if asks and timed:
        return _POSSIBLE
    return _LIKELY if asks or (timed and find_requests(text)) else math.inf


def _on_topic(text: str) -> bool:
    words = plain(text)
    return bool(rule("topic").search(words) or (rule("topic_with_time").search(words) and _has_time(text)))


def _has_time(text: str) -> bool:
    return bool(find_times(text) or find_delays(text))
