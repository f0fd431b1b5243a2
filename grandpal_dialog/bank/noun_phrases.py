"""Finds what a turn names, in the form in which the robot would say it back: "o meu cão" is "o seu cão"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.portuguese.verbs import readings
from grandpal_dialog.tables import read_yaml

KINDS = ("the", "that", "mine", "name")
_TOKEN = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*|\S")
_LONGEST_NAME = 3  # words


@dataclass(frozen=True)
class NounPhrase:
    """`last` is its place in the turn, from 0 to 1."""

    text: str
    noun: str
    kind: str
    follows_a_preposition: bool
    last: float


class NounPhrases:
    """A determiner shows that a noun follows, and gives its gender and number, so no tagger is needed."""

    def __init__(self) -> None:
        lists = read_yaml(FOLDER / "noun_phrases.yaml")
        self._determiners = {
            word: (kind, form)
            for kind, groups in lists["determiners"].items()
            for group in groups
            for form, word in enumerate(group.split())
        }
        self._said_back = lists["said_back"]
        self._before_a_name = set(lists["before_a_name"].split())
        self._no_nouns = {*lists["no_nouns"].split(), *self._determiners}

    def find(self, text: str) -> list[NounPhrase]:
        """One for each noun, where it was last said."""
        return list({phrase.noun: phrase for phrase in self._all(_TOKEN.findall(text))}.values())

    def _all(self, words: list[str]) -> Iterator[NounPhrase]:
        for place, (word, noun) in enumerate(pairwise(words)):
            word, rest = word.lower(), words[place + 2 :]
            if not self._may_be_a_noun(noun):
                continue
            if word in self._determiners:
                kind, form = self._determiners[word]
                if not _agrees(noun, form, word):
                    continue
                said = [self._said_back[kind][form], noun, *self._complement(noun, rest)]
            elif word in self._before_a_name and noun.istitle():
                kind, said = "name", [noun, *self._complement(noun, rest)]
            else:
                continue
            is_bare = word in ("o", "a", "os", "as") or word.startswith(("um", "un", "es", "aq", "me", "mi"))
            yield NounPhrase(" ".join(said), noun, kind, not is_bare, (place + 2) / len(words))

    def _may_be_a_noun(self, word: str) -> bool:
        return len(word) > 2 and word[0].isalpha() and word.lower() not in self._no_nouns

    def _complement(self, noun: str, rest: list[str]) -> list[str]:
        """The rest of a name, or what tells the kind, as in "máquina de costura"."""
        for length in range(min(_LONGEST_NAME, len(rest)), 0, -1):
            words = rest[:length]
            if words[-1].istitle() and all(w.istitle() or w in ("de", "do", "da") for w in words):
                return words
        tells_the_kind = len(rest) > 1 and rest[0] == "de" and self._may_be_a_noun(rest[1])
        return rest[:2] if tells_the_kind and not (noun.istitle() or _is_infinitive(rest[1])) else []


def _agrees(noun: str, form: int, determiner: str) -> bool:
    """Not so after the pronouns and the preposition that look like articles: "nos deu", "a cantar"."""
    is_plural = form >= 2
    if is_plural and not noun.endswith("s"):
        return False
    if determiner in ("a", "pra", "esta") and noun.endswith(("o", "s", "ar", "er", "ir", "ôr")):
        return noun.endswith(("ção", "são")) or noun == "mulher"
    forms = readings(noun.lower())
    return not (forms and all(verb.tense in ("preterite", "imperfect") for verb in forms))


def _is_infinitive(word: str) -> bool:
    return word.endswith(("ar", "er", "ir"))
