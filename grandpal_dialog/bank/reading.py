"""What a sentence's words tell that its embedding blurs: negation, mood, tense, and who it is about."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.portuguese.text import capitalise, fold
from grandpal_dialog.tables import read_yaml

_PAST_ENDING = re.compile(r"\w{2,}(?:ei|ou|ava|avam|avamos|aram)")
_CLAUSE_BREAK = re.compile(r"[,;:.!?]|\b(?:mas|porque)\b")
NEGATION_REACH = 4


@dataclass(frozen=True)
class Reading:
    words: tuple[str, ...]
    """Every word, folded."""
    stems: tuple[str, ...]
    """Of the words that carry meaning."""
    asks: bool
    negated: bool
    mood: str
    """good, bad or neutral."""
    tense: str
    """past, future or empty."""
    about_other: bool
    """Whether it starts with another person or a pet, as in "A minha filha está doente"."""
    mourns: bool


def words_of(text: str) -> list[str]:
    return [_folded(word) for word in re.findall(r"\w+", text)]


_folded = lru_cache(maxsize=8192)(fold)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """A folded word without its gender and number."""
    return re.sub(r"(?<=\w{3})(?:[aoe]s?|s)$|(?<=^\w[aeo])s$", "", word)


class Reader:
    """Reads sentences with the word lists of config/bank/words.yaml."""

    def __init__(self) -> None:
        lists = read_yaml(FOLDER / "words.yaml")
        self.kinds = {
            stem(word): kind for kind, words in lists.pop("kinds").items() for word in words_of(words)
        }
        self._good, self._bad = (
            re.compile("|".join(fold(lists.pop(mood)).replace("*", r"\w*").split()))
            for mood in ("good", "bad")
        )
        openings, asides, closings, tags = (
            "|".join(sorted(map(fold, lists.pop(name)), key=len, reverse=True))
            for name in ("openings", "asides", "closings", "tags")
        )
        self._opening = re.compile(rf"(?:(?:{openings})[ ,]+|(?:{asides}), *)+(?=\w)")
        self._closing = re.compile(rf"(?:(?P<tag>, *(?:{tags}))|[ ,]+(?:{closings}))(?P<mark>[.!?]*)$")
        self._lists = {name: set(words_of(words)) for name, words in lists.items()}

    def trim(self, sentence: str) -> str:
        """The sentence without the courtesies around it: "Olá, dormi mal, sabe?" is "Dormi mal."."""
        if closing := self._closing.search(_aligned(sentence)):
            mark = (
                "." if closing["tag"] and not closing["tag"].endswith(("robo", "amigo")) else closing["mark"]
            )
            sentence = sentence[: closing.start()] + mark
        opening = self._opening.match(_aligned(sentence))
        return capitalise(sentence[opening.end() :]) if opening else sentence

    def read(self, text: str) -> Reading:
        words = words_of(text)
        stems = tuple(
            "dois" if word.isdigit() else stem(word) for word in words if word not in self._lists["empty"]
        )
        return Reading(
            words=tuple(words),
            stems=stems,
            asks="?" in text[-3:],
            negated=self.mentions("negations", words),
            mood=self._mood(text),
            tense=self._tense(words),
            about_other=bool(stems) and self.kinds.get(stems[0]) in ("person", "pet"),
            mourns=self.mentions("death", words),
        )

    def mentions(self, name: str, words: Iterable[str]) -> bool:
        """Whether any of the folded words is in the list of that name."""
        return not self._lists[name].isdisjoint(words)

    def _mood(self, text: str) -> str:
        """Bad if anything in the text is: cheer in answer to sorrow is the worse mistake."""
        mood = "neutral"
        for words in map(words_of, _CLAUSE_BREAK.split(text)):
            for place, word in enumerate(words):
                good, bad = self._good.fullmatch(word), self._bad.fullmatch(word)
                if self.mentions("negations", words[max(0, place - NEGATION_REACH) : place]):
                    good, bad = None, good or self.mentions("bad_when_negated", [word])
                if bad:
                    return "bad"
                if good:
                    mood = "good"
        return mood

    def _tense(self, words: list[str]) -> str:
        regular = (word for word in words if word not in self._lists["not_past"])
        past = self.mentions("past", words) or any(map(_PAST_ENDING.fullmatch, regular))
        future = self.mentions("future", words)
        return "" if past == future else "past" if past else "future"


def _aligned(text: str) -> str:
    """`text` folded, with every character in its place."""
    return "".join(_folded(character)[:1] or " " for character in text)
