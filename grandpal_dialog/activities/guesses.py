"""Whether a guess is right, in whatever words and however the recogniser spelt them."""

import re
from difflib import SequenceMatcher
from functools import cache
from itertools import pairwise

from grandpal_dialog.activities.items import Item
from grandpal_dialog.activities.words import word_set
from grandpal_dialog.care.spelling import sound
from grandpal_dialog.portuguese.spoken import cardinal, spoken_form
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.verbs import readings

_ALIKE = 0.83
"""How alike two words must sound: from six letters on, one may differ."""
_NAME_LENGTH = 3
_ENDING = re.compile(r"(?<=\w{3})(?:z?inh(?=[ao]s?$))|(?<=\w{3})s$")
_PLURALS = re.compile(r"(?:oes|aes)$")


def is_right(item: Item, text: str) -> bool:
    said, extra = _words(text), own_words(item, text)
    return any(_gives(item, answer, said, extra) for answer in item.answers)


def is_shaped_like_an_answer(item: Item, text: str) -> bool:
    """A few words for a proverb, and for the others the name of a thing: "Acho que é o pente de osso"."""
    own = own_words(item, text)
    if item.kind == "proverb":
        return len(own) <= len(own_words(item, item.answers[0])) + 1
    if not own or len(own) > _NAME_LENGTH:
        return False
    words = _words(text)
    name = words[words.index(own[0]) : len(words) - words[::-1].index(own[-1])]
    # After "de" or "a" comes a noun, even if it is spelt like a verb.
    links = word_set("within_a_name")
    return all(
        word in links or (word in own and (before in links or not readings(word)))
        for before, word in pairwise(name)
    )


def own_words(item: Item, text: str) -> list[str]:
    """The words of a turn that are not in the item's text, and are more than "acho que é"."""
    known = word_set("light") | word_set("around_a_guess") | set(map(plain, _words(item.text)))
    return [word for word in _words(text) if plain(word) not in known]


def _gives(item: Item, answer: str, said: list[str], extra: list[str]) -> bool:
    """Most of the answer is enough, and so is half of it with nothing else: "Amália", not "Afonso Costa"."""
    wanted = own_words(item, answer)
    if wanted and not extra:  # The question, said over.
        return False
    wanted = wanted or _words(answer)
    if _numbers(wanted) and _numbers(wanted) != _numbers(extra):
        return False
    # A recogniser splits words, joins them, and leaves an article stuck to the next.
    heard = [*said, *map("".join, pairwise(said)), *(word[1:] for word in extra if word[0] in "oa")]
    if {_key("".join(_words(answer))), _key("".join(wanted))}.intersection(map(_key, heard)):
        return True
    share = sum(any(_alike(word, other) for other in heard) for word in wanted) / len(wanted)
    nothing_else = all(any(_alike(word, other) for other in wanted) for word in extra)
    return share >= 2 / 3 or (share >= 1 / 2 and nothing_else)


def _alike(first: str, second: str) -> bool:
    one, other = _key(first), _key(second)
    return one == other or (
        min(len(one), len(other)) >= 5 and SequenceMatcher(None, one, other).ratio() >= _ALIKE
    )


def _key(word: str) -> str:
    """The sound of a word without its plural or diminutive."""
    return sound(_ENDING.sub("", _PLURALS.sub("ao", plain(word.replace("ç", "ss")))))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", spoken_form(text).lower()) if plain(word)]


def _numbers(words: list[str]) -> set[int]:
    return {_numerals()[word] for word in map(plain, words) if word in _numerals()}


@cache
def _numerals() -> dict[str, int]:
    values = (*range(2, 20), *range(20, 100, 10), *range(100, 1001, 100))
    return {plain(cardinal(value, feminine)): value for value in values for feminine in (False, True)}
