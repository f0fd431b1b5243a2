"""The two classifiers made from the labelled examples in config/memory. Conversations share them."""

from base64 import b64decode, b64encode
from collections.abc import Sequence

import numpy as np

from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.memory.vocabulary import FOLDER, related, terms
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.tables import read_yaml

_SCALE = 400
"""No component of a unit embedding is much above 0.3, so this fits it in a signed byte."""


class Labeller:
    """A score is near 1 if its label fits the text, and near 0 if not. All three methods embed it once."""

    def __init__(self, embed: Embed) -> None:
        kinds = _examples("kinds")
        self._embed = embed
        self._kinds, self._requests = Classifier(embed, kinds), Classifier(embed, _examples("requests"))
        related()  # Read now, and not during the first question.
        self.ways_to_ask: dict[str, set[str]] = {}
        """For each kind, the terms of its example questions, which an answer need not repeat."""
        for kind, text in kinds:
            if text.endswith("?"):
                self.ways_to_ask.setdefault(kind, set()).update(terms(Sentence(text).tokens))

    def kinds(self, text: str) -> dict[str, float]:
        return self._scores(self._kinds, text)

    def requests(self, text: str) -> dict[str, float]:
        return self._scores(self._requests, text)

    def meaning(self, text: str) -> str:
        """Its embedding, packed to be stored."""
        vector = self._embed([self._requests.respell(text)])[0]
        return b64encode((vector * _SCALE).round().clip(-127, 127).astype(np.int8).tobytes()).decode()

    def _scores(self, classifier: Classifier, text: str) -> dict[str, float]:
        scores = classifier.scores([self._requests.respell(text)])[0]
        return dict(zip(classifier.labels, scores.tolist(), strict=True))


def likeness(meaning: str, others: Sequence[str]) -> list[float]:
    """The cosine with each of `others`. It is 0 for one that is empty, or from another embedder."""
    vector = np.frombuffer(b64decode(meaning), np.int8) / _SCALE**2
    return [
        float(vector @ np.frombuffer(b64decode(o), np.int8)) if len(o) == len(meaning) else 0 for o in others
    ]


def _examples(name: str) -> list[tuple[str, str]]:
    content = read_yaml(FOLDER / f"{name}.yaml")
    return [(label, text.strip()) for label, texts in content.items() for text in texts.split("|")]
