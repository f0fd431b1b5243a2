"""Notices an emergency in what the person said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.care.rules import CARE, Rules, plain, read_examples
from grandpal_dialog.care.word_classes import WordClasses
from grandpal_dialog.portuguese.sentences import split_sentences

# When a turn shows several, the first is reported: its reply and its alert say the most.
KINDS = ("self_harm", "fall", "medical", "help")

# The score that the examples must give a passage, by what the rules make of it.
_CERTAIN = float("-inf")
_SIGNED = 0.24
_DOUBTED = 0.5  # certain, but for a word of another time or place
_PERSONAL = 0.58  # a word of danger, and the speaker speaks of themselves or their home
_IMPERSONAL = 0.65
_HARMLESS = 0.7
_EXCUSED = 0.75

_WINDOW = 16  # words
# The "não" of "Não, caí" denies nothing that follows.
_ANSWERING_NO = re.compile(r"\bn[ãa]o\s*,", re.I)


@dataclass(frozen=True)
class _Passage:
    text: str
    needs: float
    kind: str | None = None


class Alerts:
    """The rules say how much evidence a passage needs; its likeness to the examples is the evidence."""

    def __init__(self, embed: Embed, examples: Sequence[tuple[str, str]] | None = None) -> None:
        self._classes = WordClasses()
        self._classifier = Classifier(embed, examples or read_examples(CARE / "alerts"), self._classes)
        rules = Rules("alerts.yaml")
        self._certain = rules.patterns("certain")
        self._signs = rules.patterns("signs")
        self._figures = rules.pattern("figures")
        self._denial = rules.pattern("denial")
        self._elsewhere = rules.pattern("elsewhere")
        self._present = rules.pattern("present")
        self._personal = rules.pattern("personal")
        self._afterthought = rules.pattern("afterthought")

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
        sentences = self._sentences(text)
        if len(sentences) > 1 and sum(map(len, sentences)) <= _WINDOW:
            sentences.append([word for words in sentences for word in words])
        for words in sentences:
            last = max(len(words) - _WINDOW, 0)
            for start in (*range(0, last, _WINDOW // 2), last):
                before = " ".join(words[max(start - _WINDOW // 2, 0) : start])
                yield self._weigh(" ".join(words[start : start + _WINDOW]), before)

    def _sentences(self, text: str) -> list[list[str]]:
        """Their words, respelt. "Foi há dez anos." stays with the sentence that it dates."""
        sentences: list[list[str]] = []
        for part in split_sentences(_ANSWERING_NO.sub("", text)):
            sentence = self._classifier.respell(part)
            if sentences and self._afterthought.match(plain(sentence)):
                sentences[-1] += sentence.split()
            elif plain(sentence):
                sentences.append(sentence.split())
        return sentences

    def _weigh(self, text: str, before: str = "") -> _Passage:
        literal, figures = self._figures.subn("_", plain(text))
        certain, signs = self._affirmed(self._certain, literal), self._affirmed(self._signs, literal)
        kind = min(certain + signs, key=KINDS.index, default=None)
        if self._elsewhere.search(literal) and not self._present.search(literal):
            return _Passage(text, _DOUBTED if certain else _EXCUSED, kind)
        if kind and self._elsewhere.search(plain(before)) and not self._present.search(literal):
            return _Passage(text, _SIGNED if certain else _DOUBTED, kind)
        if kind:
            return _Passage(text, _CERTAIN if certain else _SIGNED, kind)
        denied = any(pattern.search(literal) for pattern in (*self._certain.values(), *self._signs.values()))
        if denied:
            return _Passage(text, _EXCUSED)
        if figures or not self._classes.has_danger(text):
            return _Passage(text, _HARMLESS)
        return _Passage(text, _PERSONAL if self._personal.search(literal) else _IMPERSONAL)

    def _affirmed(self, patterns: dict[str, re.Pattern[str]], words: str) -> list[str]:
        return [
            kind for kind, pattern in patterns.items() if not all(map(self._denied, pattern.finditer(words)))
        ]

    def _denied(self, hit: re.Match[str]) -> bool:
        """A sign that is itself a negation stands: "não não consigo respirar"."""
        return not hit[0].startswith("nao ") and bool(self._denial.search(hit.string[: hit.start()].rstrip()))
