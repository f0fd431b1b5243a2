"""What the words alone show about whom they are for."""

from functools import lru_cache

import numpy as np

from grandpal_dialog.attention import FOLDER
from grandpal_dialog.care.classifier import NONE, Classifier, Embed
from grandpal_dialog.care.passages import Passages
from grandpal_dialog.care.rules import CARE, read_examples, read_lines

BROADCAST = 0.45
"""The score from which talk is taken for a broadcast. It was set on real news and life stories."""
_SUMMONS = 0.5
_FEWEST_WORDS = 7
"""Less than this could be anybody's."""
_MOST_PASSAGES = 6


def _examples() -> list[tuple[str, str]]:
    """The alerts have many examples of both kinds of talk already."""
    alerts = CARE / "alerts"
    files = ("story.txt", "none.ordinary.txt", "none.requests.txt")
    personal = [text for name in files for text in read_lines(alerts / name)[::3]]
    return [
        *read_examples(FOLDER / "examples"),
        *(("broadcast", text) for text in read_lines(alerts / "none.broadcast.txt")),
        *((NONE, text) for text in personal),
    ]


class TalkKinds:
    """Knows the talk of television and radio, and that of someone who wants an answer."""

    def __init__(self, embed: Embed) -> None:
        self._classifier = Classifier(embed, _examples())
        self._passages = Passages(self._classifier.respell)
        # Each turn is asked about as a draft, and again once it is final.
        self.broadcast_score = lru_cache(4)(self._broadcast_score)

    def is_broadcast(self, text: str) -> bool:
        """News, the weather, sport, advertisements or a show's host. A film's dialogue is not told apart."""
        return self.broadcast_score(text) >= BROADCAST

    def is_summons(self, text: str) -> bool:
        """Whether the turn ends as "Está a ouvir?" or "Então não responde?" does."""
        last = [" ".join(words) for words in self._passages.sentences(text)[-1:]]
        return bool(last) and self._scores(last, "summons")[0] >= _SUMMONS

    def _broadcast_score(self, text: str) -> float:
        """The mean over the turn's last passages, by their length."""
        passages = list(self._passages.windows(self._passages.sentences(text)))[-_MOST_PASSAGES:]
        lengths = [len(passage.split()) for passage in passages]
        if sum(lengths) < _FEWEST_WORDS:
            return 0.0
        return float(np.average(self._scores(passages, "broadcast"), weights=lengths))

    def _scores(self, passages: list[str], label: str) -> np.ndarray:
        return self._classifier.scores(passages)[:, self._classifier.labels.index(label)]
