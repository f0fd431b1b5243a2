"""Weighs the evidence for each intent against the chance that the robot does nothing of the sort."""

from collections.abc import Sequence

import numpy as np

from grandpal_dialog.intents import FOLDER
from grandpal_dialog.intents.gists import forbids
from grandpal_dialog.intents.matcher import Matcher, Sentence
from grandpal_dialog.intents.mentions import content
from grandpal_dialog.intents.schema import IntentSchema
from grandpal_dialog.intents.tokens import clauses_of, read_words, words_of
from grandpal_dialog.intents.weights import load_weights

CHOICE_WEIGHTS = FOLDER / "choice_weights.json"
CHOICE_FEATURES = (
    # Of an intent:
    "clause_score",  # The matcher's score for the clause that asks.
    "turn_score",
    "clause_meaning",  # How near the clause lies to the middle of the intent's wordings.
    "turn_meaning",
    "clause_known",  # The share of its words that the intent's wordings know.
    "turn_known",
    "names_value",  # The turn holds or suggests a word of one of its slots' values.
    # Of choosing none:
    "none",
    "clause_rival",  # The best score among the kinds of request that no intent covers.
    "turn_rival",
    "clause_talk",  # The score of mere talk.
    "turn_talk",
)


class Chooser:
    """A softmax over the intents and none, with weights that all intents of all files share."""

    def __init__(self, schemas: Sequence[IntentSchema], matcher: Matcher) -> None:
        self._schemas, self._matcher = schemas, matcher
        self._weights = load_weights(CHOICE_WEIGHTS, CHOICE_FEATURES)
        self._value_forms = list(map(_value_forms, schemas))

    def best(self, clause: Sentence, turn: Sentence) -> tuple[IntentSchema | None, float]:
        """The likeliest intent, and its log odds against none."""
        schemas, features = self.candidates(clause, turn)
        scores = features @ self._weights
        odds = zip(schemas[1:], (scores[1:] - scores[0]).tolist(), strict=True)
        return max(odds, key=lambda pair: pair[1], default=(None, -np.inf))

    def candidates(self, clause: Sentence, turn: Sentence) -> tuple[list[IntentSchema | None], np.ndarray]:
        """None, then the intents that the clause does not go against, with a row of features for each."""
        # What "Não vá para a base, fique aqui" forbids is no evidence of what it asks.
        turn = [token for other in clauses_of(turn) if not forbids(other) for token in other] or clause
        part, whole = self._matcher.match(clause), self._matcher.match(turn)
        said = {form for word in words_of(turn) for form in word.forms | word.hints}
        named = [not said.isdisjoint(forms) for forms in self._value_forms]
        of_intents = np.column_stack(
            [part.scores, whole.scores, part.meanings, whole.meanings, part.known, whole.known, named]
        )
        of_none = [1, part.rival, whole.rival, part.talk, whole.talk]
        allowed = np.flatnonzero(self._matcher.allowed(clause))
        features = np.zeros((1 + len(allowed), len(CHOICE_FEATURES)))
        features[0, -len(of_none) :] = of_none
        features[1:, : -len(of_none)] = of_intents[allowed]
        return [None, *(self._schemas[place] for place in allowed.tolist())], features


def _value_forms(schema: IntentSchema) -> set[str]:
    values = (value for slot in schema.slots for value in slot.values)
    return {form for value in values for word in content(read_words(value)) for form in word.forms}
