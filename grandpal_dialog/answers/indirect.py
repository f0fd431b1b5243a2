"""Answers that say yes or no in other words: "Deixei-a no quarto", "Estou gelada"."""

import re
from collections import defaultdict
from collections.abc import Sequence

from grandpal_dialog.answers import FOLDER
from grandpal_dialog.answers.meanings import NO, UNSURE, YES, Meanings
from grandpal_dialog.answers.question import Question
from grandpal_dialog.answers.words import clauses, words
from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.care.rules import read_examples
from grandpal_dialog.portuguese.sentences import punctuate

LIKELY = 0.33
LEAD = 0.17
"""The score that a meaning needs, and by how much that must beat the next."""
REFUSAL = 0.1
"""Taken from the score of no after an offer, since more labels add up to it than to yes."""
DENIAL = 0.2
"""Added to the score of no if the answer begins with a denial, which embeddings blur."""
DOUBT = 0.12
"""Taken from the score of yes if the question is whether something was done, such as taking a pill."""
CONFLICT = 0.3
"""By how much the opposite of a weak cue must lead, for the answer to be asked for again."""
_ASKING = re.compile(r"[^,;.!?…]*\?")
_ABOUT_OFFERS = ("accepts", "declines", "soon", "wishes")
LONGEST = 14
"""Words. Anything longer is taken for a story."""


class Indirect:
    """A classifier over the sentences of config/answers/examples and any further (label, text)."""

    def __init__(self, embed: Embed, meanings: Meanings, more: Sequence[tuple[str, str]]) -> None:
        self._meanings = meanings
        self._classifier = Classifier(embed, [*read_examples(FOLDER / "examples"), *more])

    def __call__(self, question: Question, text: str) -> str | None:
        scores = self._scores(question, text)
        meaning, other = sorted((YES, NO, UNSURE), key=lambda each: -scores[each])[:2]
        return meaning if scores[meaning] >= max(LIKELY, scores[other] + LEAD) else None

    def contradicts(self, question: Question, text: str, meaning: str) -> bool:
        """Whether the answer as a whole leans clearly to the opposite of `meaning`, which is yes or no."""
        scores = self._scores(question, text)
        return scores[NO if meaning == YES else YES] >= scores[meaning] + CONFLICT

    def _scores(self, question: Question, text: str) -> dict[str | None, float]:
        scores: dict[str | None, float] = defaultdict(float)
        text = punctuate(text)
        empty = words("function_words", "conjunctions")
        stated = [clause for clause in clauses(text) if not (clause.asks or empty.issuperset(clause.words))]
        if not stated or len(text.split()) > LONGEST:
            return scores
        row = self._classifier.scores([self._classifier.respell(_ASKING.sub("", text))])[0]
        for label, score in zip(self._classifier.labels, row, strict=True):
            if question.kind == "offer" or label not in _ABOUT_OFFERS:
                scores[self._meanings(label, question)] += score
        if question.kind == "offer":
            scores[NO] -= REFUSAL
        opening = stated[0].words
        if not words("denials").isdisjoint(opening[:5]) and "que nem" not in " ".join(opening):
            twice = any(word.startswith(tuple(words("failings"))) for word in opening)
            if scores[UNSURE] < max(scores[YES], scores[NO]):
                scores[YES if twice else NO] += DENIAL
        if question.kind == "done" and opening[0] == "ainda":  # "Ainda é o de ontem."
            scores[YES] -= DENIAL
        if question.kind == "done" and self._meanings("well", question) != YES:
            scores[YES] -= DOUBT
            if any(map(question.has_verb, opening)):  # "Tomei o pequeno-almoço" is very like "Tomei-o".
                scores[YES] = min(scores[YES], LIKELY - LEAD)
        return scores
