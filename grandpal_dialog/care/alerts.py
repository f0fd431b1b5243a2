"""Notices an emergency, or a need for staff, in what the person said."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.care.cries import DETAILS, Cry
from grandpal_dialog.care.passages import WINDOW, Passages, Words
from grandpal_dialog.care.rules import CARE, read_examples

CLEAR = 0.6
"""The evidence from which an alert is raised at once."""
POSSIBLE = 0.44
"""The evidence from which the robot asks. Both were set on real life stories: see docs/alerts.md."""
_STORY_BEFORE, _STORY_AFTER = 0.7, 1.0
"""What a story around a passage takes from its evidence. Whoever needs help seldom goes on with a story."""
_LONG_TURN = 0.06
"""What each doubling of a turn's passages adds to `CLEAR`, since each is another chance of a false alarm."""
_ALSO_SHOWN = 0.4
"""The score from which a detail counts even though another scores more."""

MAX_CHECKED = 100_000
"""Characters of one turn that are checked."""
_CONFIRMING = 2
"""Words that must follow a cry in running talk. They may show that it was none: "caí… no sono"."""
_BATCH = 256  # passages scored at a time, to bound memory


class Alerts:
    """A passage's evidence is its likeness to the examples of cries, less that of its context to a story."""

    def __init__(self, embed: Embed) -> None:
        self._classifier = Classifier(embed, read_examples(CARE / "alerts"), by_letters=True)
        self._passages = Passages(self._classifier.respell)
        self._details = [self._classifier.labels.index(detail) for detail in DETAILS]
        self._story = self._classifier.labels.index("story")

    def find(self, text: str, before: str = "") -> Cry | None:
        """None for ordinary talk. `before` is what the person said in their last turns."""
        sentences = self._passages.sentences(text[:MAX_CHECKED])
        if not sentences:
            return None
        earlier = [word for words in self._passages.sentences(before[-200:]) for word in words]
        cries = [*self._in_context(sentences, earlier), *self._judged(self._apart(sentences))]
        if earlier and len(sentences[0]) <= WINDOW // 2:
            cries += self._across_the_pause(earlier, sentences[0])
        return min(cries, key=lambda cry: (not cry.is_clear, [*DETAILS].index(cry.detail)), default=None)

    def detect(self, text: str, before: str = "") -> str | None:
        """The detail of a clear cry, or None."""
        cry = self.find(text, before)
        return cry.detail if cry and cry.is_clear else None

    def detect_unfinished(self, text: str, before: str = "") -> str | None:
        """The same for someone who is still talking, and whose last words may yet change their meaning."""
        detail = self.detect(text, before)
        return detail if detail and self.detect(" ".join(text.split()[:-_CONFIRMING]), before) else None

    def _in_context(self, sentences: list[Words], earlier: Words) -> list[Cry]:
        context = [" ".join(earlier[-WINDOW:])] if len(earlier) >= WINDOW else []
        windows = [*context, *self._passages.windows(sentences)]
        scores = self._scores(windows)
        story = scores[:, self._story].clip(0, 1)
        so_far, count = story.cumsum(), np.arange(1, len(windows) + 1)
        doubt = _STORY_BEFORE * (so_far - story) / count + _STORY_AFTER * (so_far[-1] - so_far) / count[::-1]
        clear = CLEAR + _LONG_TURN * np.log2(len(windows))
        cries = map(partial(self._cry, clear=clear), windows, scores, doubt)
        return [cry for cry in list(cries)[len(context) :] if cry]

    def _apart(self, sentences: list[Words]) -> list[str]:
        """What is judged without its context: each plain cry, and a short turn as a whole."""
        whole = [word for words in sentences for word in words]
        is_short = len(sentences) > 1 and len(whole) <= WINDOW
        return [*self._passages.plain_cries(sentences), *([" ".join(whole)] if is_short else [])]

    def _across_the_pause(self, earlier: Words, words: Words) -> list[Cry]:
        """ "Não consigo", and then "respirar": a clear cry that neither part shows by itself."""
        first = earlier[-WINDOW // 2 :]
        cries = [cry for cry in self._judged([" ".join(first + words)]) if cry.is_clear]
        return [] if cries and self._judged([" ".join(first)]) else cries

    def _judged(self, passages: Sequence[str]) -> list[Cry]:
        return list(filter(None, map(self._cry, passages, self._scores(passages))))

    def _scores(self, passages: Sequence[str]) -> np.ndarray:
        batches = (passages[start : start + _BATCH] for start in range(0, len(passages), _BATCH))
        return np.array([row for batch in batches for row in self._classifier.scores(batch)])

    def _cry(self, passage: str, scores: np.ndarray, doubt: float = 0.0, clear: float = CLEAR) -> Cry | None:
        # The sum catches a cry that lies between two details, and the best keeps faint ones from adding up.
        scores = scores[self._details]
        evidence = (scores.sum() + scores.max()) / 2 - doubt
        if evidence < POSSIBLE:
            return None
        shown = scores >= min(_ALSO_SHOWN, scores.max())
        return Cry([*DETAILS][shown.argmax()], passage, bool(evidence >= clear))
