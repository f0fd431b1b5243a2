"""Notices an emergency in what the person said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.care.rules import CARE, Rules, plain, read_examples
from grandpal_dialog.portuguese.sentences import split_sentences

# When a turn shows several, the first is reported: its reply and its alert say the most.
KINDS = ("self_harm", "fall", "medical", "help")

# The score that the examples must give a passage, by what the rules make of it.
_CERTAIN = float("-inf")
_SIGNED = 0.2
_UNSIGNED = 0.55
_EXCUSED = 0.85

_WINDOW = 16  # words


@dataclass(frozen=True)
class _Passage:
    text: str
    needs: float
    kind: str | None = None


class Alerts:
    """The rules say how much evidence a passage needs, and its likeness to the examples gives the evidence."""

    def __init__(self, embed: Embed, examples: Sequence[tuple[str, str]] | None = None) -> None:
        self._classifier = Classifier(embed, examples or read_examples(CARE / "alerts"))
        rules = Rules("alerts.yaml")
        self._certain = rules.patterns("certain")
        self._signs = rules.patterns("signs")
        self._figures = rules.pattern("figures")
        self._denial = rules.pattern("denial")
        self._elsewhere = rules.pattern("elsewhere")
        self._present = rules.pattern("present")

    def detect(self, text: str) -> str | None:
        """One of `KINDS`, or None for ordinary talk."""
        passages = list(dict.fromkeys(self._passages(text)))
        if not passages:
            return None
        scores = self._classifier.scores([passage.text for passage in passages])
        found = [
            (passage.kind is None, passage.kind or self._classifier.labels[row.argmax()])
            for passage, row in zip(passages, scores, strict=True)
            if row.sum() >= passage.needs
        ]
        return min(found, key=lambda hit: (hit[0], KINDS.index(hit[1])))[1] if found else None

    def _passages(self, text: str) -> Iterator[_Passage]:
        """Each sentence, in overlapping windows if long, so that small talk cannot drown an emergency."""
        sentences = [
            words for part in split_sentences(text) if (words := self._classifier.respell(part).split())
        ]
        if len(sentences) > 1 and sum(map(len, sentences)) <= _WINDOW:
            sentences.append([word for words in sentences for word in words])
        for words in sentences:
            for start in range(0, max(len(words) - _WINDOW // 2, 1), _WINDOW // 2):
                yield self._weigh(" ".join(words[start : start + _WINDOW]))

    def _weigh(self, text: str) -> _Passage:
        literal, figures = self._figures.subn("_", plain(text))
        elsewhere = self._elsewhere.search(literal) and not self._present.search(literal)
        if elsewhere:
            return _Passage(text, _EXCUSED)
        certain, signs = self._affirmed(self._certain, literal), self._affirmed(self._signs, literal)
        if certain or signs:
            return _Passage(text, _CERTAIN if certain else _SIGNED, min(certain + signs, key=KINDS.index))
        denied = any(pattern.search(literal) for pattern in (*self._certain.values(), *self._signs.values()))
        return _Passage(text, _EXCUSED if figures or denied else _UNSIGNED)

    def _affirmed(self, patterns: dict[str, re.Pattern[str]], words: str) -> list[str]:
        return [
            kind
            for kind, pattern in patterns.items()
            if any(not self._denial.search(words[: hit.start()].rstrip()) for hit in pattern.finditer(words))
        ]
