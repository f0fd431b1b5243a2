"""Masculine and feminine forms, and the person they are about."""

import re
from dataclasses import dataclass
from functools import cache

from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.verbs import readings


@dataclass(frozen=True)
class Person:
    """Whom the robot speaks to. `gender` is "female", "male" or "" when unknown."""

    name: str = ""
    gender: str = ""

    @property
    def female(self) -> bool:
        return self.gender == "female"

    @property
    def article(self) -> str:
        """Also the direct object pronoun. Masculine when the gender is unknown."""
        return "a" if self.female else "o"

    @property
    def title(self) -> str:
        """What stands for "you" where it cannot be left out: "a senhora", "o senhor Manuel"."""
        if self.name and self.gender:
            return f"{self.article} {self.name}"
        return "a senhora" if self.female else "o senhor"


def plural(noun: str) -> str:
    """The plural of a noun, or of a phrase that starts with one."""
    head, joint, rest = noun.partition(" ")
    if noun == "pequeno-almoço":
        return "pequenos-almoços"
    if rest and not rest.startswith(("de ", "da ", "em ")):
        rest = plural(rest)
    for ending, replacement in _PLURALS:
        if re.search(ending + "$", head):
            return re.sub(ending + "$", replacement, head, count=1) + joint + rest
    return head + "s" + joint + rest


_PLURALS = (
    ("^cão", "cães"),
    ("ão", "ões"),
    ("m", "ns"),
    ("(?<=[rz])", "es"),
    ("ês", "eses"),
    ("ás", "ases"),
    ("s", "s"),
    ("(?<=óv)el", "eis"),
    ("el", "éis"),
    ("(?<=[au])l", "is"),
)


@cache
def _pairs() -> dict[str, tuple[str, str]]:
    pairs = [tuple(pair.split("/")) for pair in sorted(words("gender_pairs"))]
    listed = {word for pair in pairs for word in pair}
    regular = words("adjectives", "human_adjectives", "person_nouns") - listed
    pairs += [(word, word.removesuffix("o") + "a") for word in regular]
    pairs += [(plural(masculine), plural(feminine)) for masculine, feminine in pairs]
    return {word: (masculine, feminine) for masculine, feminine in pairs for word in (masculine, feminine)}


def in_gender(word: str, female: bool) -> str:
    """A determiner, adjective or participle in the given gender, or "" if the word has no two forms."""
    if word in _pairs():
        masculine, feminine = _pairs()[word]
        return feminine if female else masculine
    ending = re.fullmatch(r"(\w+)[oa](s?)", word)
    if ending and any(form.tense == "participle" for form in readings(ending[1] + "o")):
        return ending[1] + ("a" if female else "o") + ending[2]
    return ""
