"""Notices bad news that is told without a sad word, from config/bank/news/ and the subjects' examples."""

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.bank.subjects import shipped_subjects
from grandpal_dialog.care.classifier import NONE, Classifier, Embed
from grandpal_dialog.care.rules import read_examples

POSSIBLE, LIKELY = 0.45, 0.8
"""From the first score the robot asks no light question, and from the second it shows sympathy."""
_SHORTEST = 6  # words


class Sorrow:
    """Scores a turn: near 1 if a listener should show sympathy, and near 0 if not."""

    def __init__(self, embed: Embed) -> None:
        subjects = [subject for in_a_file in shipped_subjects() for subject in in_a_file]
        of_subjects = [("sad" if s.mood == "bad" else NONE, text) for s in subjects for text in s.say[:2]]
        self._classifier = Classifier(embed, read_examples(FOLDER / "news") + of_subjects)

    def __call__(self, text: str) -> float:
        if len(text.split()) < _SHORTEST:  # The examples are longer, and the word lists suffice.
            return 0.0
        return float(self._classifier.scores([self._classifier.respell(text)])[0, 0])
