"""Answers that say yes or no in other words: "Deixei-a no quarto", "Estou gelada"."""

from collections import defaultdict
from collections.abc import Sequence

from grandpal_dialog.answers import FOLDER
from grandpal_dialog.answers.meanings import NO, UNSURE, YES, Meanings
from grandpal_dialog.answers.question import Question
from grandpal_dialog.answers.words import clauses, shortened, words
from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.care.rules import read_examples

LIKELY = 0.45
LEAD = 0.25
"""The score that a meaning needs, and by how much that must beat the next."""
DENIAL = 0.2
"""Added to the score of no if the answer begins with a denial, which embeddings blur."""
_ABOUT_OFFERS = ("accepts", "declines", "soon", "wishes")


class Indirect:
    """A classifier over the sentences of config/answers/examples and any further (label, text)."""

    def __init__(self, embed: Embed, meanings: Meanings, more: Sequence[tuple[str, str]]) -> None:
        self._meanings = meanings
        self._classifier = Classifier(embed, [*read_examples(FOLDER / "examples"), *more])

    def __call__(self, question: Question, text: str) -> str | None:
        scores = self.scores(question, text)
        meaning, other = sorted((YES, NO, UNSURE), key=lambda each: -scores[each])[:2]
        return meaning if scores[meaning] >= max(LIKELY, scores[other] + LEAD) else None

    def scores(self, question: Question, text: str) -> dict[str | None, float]:
        scores: dict[str | None, float] = defaultdict(float)
        if not (stated := [clause for clause in clauses(text) if not clause.asks]):
            return scores
        row = self._classifier.scores([self._classifier.respell(shortened(text))])[0]
        for label, score in zip(self._classifier.labels, row, strict=True):
            if question.kind != "other" or label not in _ABOUT_OFFERS:
                scores[self._meanings(label, question)] += score
        opening = stated[0].words
        if not words("denials").isdisjoint(opening[:5]) and "que nem" not in " ".join(opening):
            scores[NO] += DENIAL
        # "Tomei o pequeno-almoço" is very like a yes to "Tomou o comprimido?".
        if question.kind == "done" and any(map(question.has_verb, opening)):
            scores[YES] = min(scores[YES], LIKELY - LEAD)
        return scores
