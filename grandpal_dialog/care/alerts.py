"""Notices an emergency in what the person said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.care.rules import CARE, Rules, read_examples
from grandpal_dialog.care.word_classes import WordClasses
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import plain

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

MAX_CHECKED = 100_000
"""Characters of one turn that are checked."""
_WINDOW = 16  # words
_CONFIRMING = 2
"""Words that must follow a cry in running talk. They may show that it was none: "caí… no sono"."""
_BATCH = 256  # passages scored at a time, to bound memory
_ENDLESS_WORD = re.compile(r"[\w-]{200,}")  # Respelling it would take long, and it says nothing.
# The "não" of "Não, caí" denies nothing that follows.
_ANSWERING_NO = re.compile(r"\bn[ãa]o\s*,", re.I)


@dataclass(frozen=True)
class Cry:
    """An emergency, and the words that show it."""

    kind: str
    passage: str


@dataclass(frozen=True)
class _Passage:
    """A few words, the score that they need to be a cry, and the kind that the rules see in them."""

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
        # A growing turn is checked again and again, and only its end is new.
        self._weighed = lru_cache(256)(self._weigh)

    def detect(self, text: str, before: str = "") -> str | None:
        """One of `KINDS`, or None for ordinary talk. `before` is what the person said in their last turns."""
        cry = self.find(text) or self._strongest(self._bridges(before, text))
        return cry.kind if cry else None

    def detect_unfinished(self, text: str, before: str = "") -> str | None:
        """The same for someone who is still talking, and whose last words may yet change their meaning."""
        kind = self.detect(text, before)
        return kind if kind and self.detect(" ".join(text.split()[:-_CONFIRMING]), before) else None

    def find(self, text: str) -> Cry | None:
        return self._strongest(list(dict.fromkeys(self._passages(text[:MAX_CHECKED]))))

    def _strongest(self, passages: Sequence[_Passage]) -> Cry | None:
        """A kind that the rules name is preferred to one that only the examples suggest."""
        found = []
        for start in range(0, len(passages), _BATCH):
            batch = passages[start : start + _BATCH]
            scores = self._classifier.scores([passage.text for passage in batch])
            for passage, row in zip(batch, scores, strict=True):
                if row.sum() >= passage.needs:
                    cry = Cry(passage.kind or self._classifier.labels[row.argmax()], passage.text)
                    found.append(((passage.kind is None, KINDS.index(cry.kind)), cry))
        return min(found, key=lambda ranked: ranked[0])[1] if found else None

    def _bridges(self, before: str, text: str) -> list[_Passage]:
        """The end of `before` read on into `text`, if together they hold a sign that `before` alone lacks."""
        earlier = self._classifier.respell(_ANSWERING_NO.sub("", " ".join(before.split()[-_WINDOW:]))).split()
        sentences = self._sentences(text[:1000]) if earlier else []
        if not sentences:
            return []
        context, tail = " ".join(earlier[: -_WINDOW // 2]), " ".join(earlier[-_WINDOW // 2 :])
        head = " ".join(sentences[0][: _WINDOW // 2])
        bridge = self._weighed(f"{tail} {head}", context)
        alone = self._weighed(tail, context).kind or self._weighed(head, "").kind
        return [bridge] if bridge.kind and not alone else []

    def _passages(self, text: str) -> Iterator[_Passage]:
        """Each sentence, in overlapping windows if long, so that small talk cannot drown an emergency."""
        sentences = self._sentences(text)
        if len(sentences) > 1 and sum(map(len, sentences)) <= _WINDOW:
            sentences.append([word for words in sentences for word in words])
        for words in sentences:
            last = max(len(words) - _WINDOW, 0)
            for start in (*range(0, last, _WINDOW // 2), last):
                before = " ".join(words[max(start - _WINDOW // 2, 0) : start])
                yield self._weighed(" ".join(words[start : start + _WINDOW]), before)

    def _sentences(self, text: str) -> list[list[str]]:
        """Their words, respelt. "Foi há dez anos." stays with the sentence that it dates."""
        sentences: list[list[str]] = []
        for part in split_sentences(_ANSWERING_NO.sub("", _ENDLESS_WORD.sub(" ", text))):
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
