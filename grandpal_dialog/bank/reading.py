"""What a sentence's words tell that its embedding blurs: negation, mood, tense, and who it is about."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.portuguese.sentences import ANSWERING_NO
from grandpal_dialog.portuguese.text import capitalise, fold
from grandpal_dialog.tables import read_yaml

NEGATION_REACH = 5
"""How many words after "não" it denies, within a clause."""

_PAST_ENDING = re.compile(r"\w{2,}(?:ei|ou|ava|avam|avamos|aram)")
_CLAUSE_BREAK = re.compile(r"[,;:.!?…–—]| - |\b(?:mas|porque|e)\b", re.I)
_TELLING = re.compile(r"\bsab\w+ que $")
"""As in "Sabe que fui professora?", which tells and does not ask."""
_OWNED_WORD = re.compile(r"(?:\b(?:[oa]s? )?(?:meus?|minhas?) )?(\w+)", re.I)
_GENDERED = ("person", "elder", "pet", "trade")
_LIVING = ("person", "spouse", "elder", "pet")
_folded = lru_cache(maxsize=8192)(fold)


@dataclass(frozen=True)
class Reading:
    """What the words of one sentence tell."""

    words: tuple[str, ...]
    """Every word, folded."""
    stems: tuple[str, ...]
    """Of the words that carry meaning. One of a known kind is named after it, as in "food:bacalhau"."""
    asks: bool
    negated: bool
    mood: str
    """good, bad, neutral, or eased for a trouble denied, as in "já não me dói"."""
    tense: str
    """past, future or empty."""
    unreal: bool
    """Whether it is a wish, or how things used to be."""
    about_other: bool
    """Whether it starts with another person or a pet, as in "A minha filha está doente"."""
    mourns: bool
    grave: bool
    """Whether it mentions a hospital, the police or the like."""


def words_of(text: str) -> list[str]:
    return [_folded(word) for word in re.findall(r"\w+", text)]


def wording_of(text: str) -> tuple[str, ...]:
    """Its words, in a form that tells "Não, estou bem" from "Não estou bem"."""
    return tuple(words_of(ANSWERING_NO.sub(r"\g<0>_", text)))


def is_question(text: str) -> bool:
    return "?" in text[-3:]


def kind_of(stem: str) -> str:
    return stem.rpartition(":")[0]


class Reader:
    """Reads sentences with the word lists of config/bank/words.yaml."""

    def __init__(self) -> None:
        lists = read_yaml(FOLDER / "words.yaml")
        kinds = lists.pop("kinds")
        self._named = {
            form: f"{kind}:{word}"
            for kind, words in kinds.items()
            for word in words_of(words)
            for form in _forms(word, kind in _GENDERED)
        }
        self._synonyms = {
            " ".join(words_of(other)): fold(word)
            for word, others in lists.pop("synonyms").items()
            for other in others
        }
        self._synonym = re.compile(rf"\b(?:{_any_of(self._synonyms)})\b")
        self._stand_ins = {kind: kinds[kind].split()[0] for kind in lists.pop("interchangeable").split()}
        self._good, self._bad = (
            re.compile("|".join(fold(lists.pop(mood)).replace("*", r"\w*").split()))
            for mood in ("good", "bad")
        )
        self._words = {name: set(words_of(words)) for name, words in lists.items() if isinstance(words, str)}
        any_of = {name: _any_of(phrases) for name, phrases in lists.items() if isinstance(phrases, list)}
        self._phrases = {name: re.compile(rf"\b(?:{phrases})\b") for name, phrases in any_of.items()}
        self._opening = re.compile(
            r"(?:(?:{openings})[ ,]+|(?:{asides})(?: ?[,;:–—]| -) *)+(?=\w)".format_map(any_of)
        )
        self._closing = re.compile(
            r"(?:, *(?:{tags})\W*|(?:[ ,]+(?:{closings})|, *(?:{vocatives}))([.!?]*))$".format_map(any_of)
        )

    def trim(self, sentence: str) -> str:
        """The sentence without the courtesies around it: "Olá, dormi mal, sabe?" is "Dormi mal."."""
        if closing := self._closing.search(_aligned(sentence)):
            sentence = sentence[: closing.start()] + (closing[1] or ".")
        if not (opening := self._opening.match(_aligned(sentence))):
            return sentence
        rest = capitalise(sentence[opening.end() :])
        return rest.replace("?", ".") if _TELLING.search(opening[0]) and rest.count(" ") else rest

    def read(self, text: str) -> Reading:
        words = words_of(text)
        plain = " ".join(words)
        usual = self._synonym.sub(lambda other: self._synonyms[other[0]], plain).split()
        stems = tuple(self.stem(word) for word in usual if word not in self._words["empty"])
        subject = next((stem for stem in stems if stem != self.stem("tenho")), "")
        clauses = [
            self._phrases["not_negations"].sub("", " ".join(words_of(clause))).split()
            for clause in _CLAUSE_BREAK.split(text)
        ]
        return Reading(
            words=tuple(words),
            stems=stems,
            asks=is_question(text),
            negated=any(self._mentions("negations", clause) for clause in clauses),
            mood=self._mood(clauses),
            tense=self._tense(words),
            unreal=bool(self._phrases["unreal"].search(plain)),
            about_other=kind_of(subject) in _LIVING or self._mentions("others", words[:1]),
            mourns=self._mentions("death", words),
            grave=self._mentions("grave", words),
        )

    def stem(self, word: str) -> str:
        """A folded word without its gender and number."""
        return "number:dois" if word.isdigit() else self._named.get(word) or _bare(word)

    def named(self, text: str) -> set[str]:
        """The stems of the relatives, dishes, places and the like in a text."""
        return {self._named[word] for word in words_of(text) if word in self._named}

    def generalise(self, text: str) -> str:
        """The text with one relative for any relative, and so on: embeddings make too much of which."""

        def stand_in(word: re.Match[str]) -> str:
            return self._stand_ins.get(kind_of(self.stem(_folded(word[1]))), word[0])

        return capitalise(_OWNED_WORD.sub(stand_in, text))

    def _mentions(self, name: str, words: Iterable[str]) -> bool:
        return not self._words[name].isdisjoint(words)

    def _mood(self, clauses: list[list[str]]) -> str:
        """Bad if anything in the text is: cheer in answer to sorrow is the worse mistake."""
        moods = set()
        for words in clauses:
            rest, troubles = self._phrases["bad_phrases"].subn("", " ".join(words))
            if troubles:
                moods.add("eased" if self._mentions("negations", rest.split()) else "bad")
            over = bool(self._phrases["relief"].search(" ".join(words)))
            for place, word in enumerate(words):
                denied = self._mentions("negations", words[max(0, place - NEGATION_REACH) : place])
                if self._bad.fullmatch(word):
                    moods.add("eased" if denied != over else "bad")
                elif self._good.fullmatch(word):
                    moods.add("bad" if denied else "good")
                elif denied and word in self._words["bad_when_negated"]:
                    moods.add("bad")
        return next((mood for mood in ("bad", "eased", "good") if mood in moods), "neutral")

    def _tense(self, words: list[str]) -> str:
        regular = (word for word in words if word not in self._words["not_past"])
        past = self._mentions("past", words) or any(map(_PAST_ENDING.fullmatch, regular))
        future = bool(self._phrases["future"].search(" ".join(words)))
        if past == future:
            return ""
        return "past" if past else "future"


@lru_cache(maxsize=8192)
def _bare(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:[aoe]s?|s)$", "", word)


def _forms(word: str, gendered: bool) -> list[str]:
    singulars = [word, word.removesuffix("o") + "a"] if gendered and word.endswith(("o", "r")) else [word]
    return [
        singular + ending for singular in singulars for ending in ("", "es" if singular[-1] == "r" else "s")
    ]


def _any_of(phrases: Iterable[str]) -> str:
    """A pattern for the phrases, longest first, with a hyphen or a space between their words."""
    return "|".join(sorted(("[ -]".join(words_of(phrase)) for phrase in phrases), key=len, reverse=True))


def _aligned(text: str) -> str:
    """`text` folded, with every character in its place."""
    return "".join(_folded(character)[:1] or " " for character in text)
