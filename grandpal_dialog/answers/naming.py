"""Where an answer names listed choices: by their wording, by their sound, or by something of their kind."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache

from grandpal_dialog.answers.words import table, words
from grandpal_dialog.care.spelling import sound
from grandpal_dialog.portuguese.numbers import Found, find_numbers, searchable

_SMALL_OR_MANY = re.compile(r"(?<=\w{3})(?:z?i(?:nh|t)([oa]))?s?$")


def _words(text: str) -> list[Found[str]]:
    """With digits for number words, so that "dois" is "2"."""
    found = []
    for match in re.finditer(r"\w+", searchable(text)):
        numbers = [] if match[0] in words("articles") else find_numbers(match[0])
        whole = numbers and numbers[0].end == len(match[0])
        found.append(Found(str(numbers[0].value) if whole else match[0], *match.span()))
    return found


@lru_cache(4)
def _wordings(choices: tuple[str, ...]) -> dict[str, list[str]]:
    """The words of each choice, longest choice first."""
    wordings = {choice: [word.value for word in _words(choice)] for choice in choices}
    return dict(sorted(wordings.items(), key=lambda item: -len(item[1])))


def named(choices: tuple[str, ...], text: str) -> list[Found[str]]:
    """Whole choices, and then single words that only one choice has."""
    said, wordings = _words(text), _wordings(choices)
    values = [word.value for word in said]
    mentions, free = [], set(range(len(said)))
    for choice, wording in wordings.items():
        for start in range(len(said) if wording else 0):
            end = start + len(wording)
            if values[start:end] == wording and free.issuperset(range(start, end)):
                mentions.append(Found(choice, said[start].start, said[end - 1].end))
                free.difference_update(range(start, end))
    unspecific = words("function_words", "general_verbs")
    if len({frozenset(wording) - unspecific - {"sem"} for wording in wordings.values()}) == 1:
        unspecific = frozenset()  # "Com ou sem açúcar?"
    others = [said[place] for place in free if values[place] not in unspecific]
    # The closest kind of likeness decides, so that "filha" is not taken for "filho".
    for tests in ((str.__eq__, _same_stem, _sounds_alike), (_of_its_kind,)):
        for word in others:
            if owner := _only_owner(word.value, wordings, tests):
                mentions.append(Found(owner, word.start, word.end))
        if mentions:
            break
    return sorted(mentions, key=lambda mention: mention.start)


def _only_owner(
    word: str, wordings: dict[str, list[str]], tests: Sequence[Callable[[str, str], bool]]
) -> str | None:
    for alike in tests:
        if owners := [choice for choice, own in wordings.items() if any(alike(word, w) for w in own)]:
            return owners[0] if len(owners) == 1 else None
    return None


def _same_stem(said: str, listed: str) -> bool:
    """A plural or a diminutive, or the other gender of a long word. "Neta" is not "neto"."""
    if listed in words("function_words"):
        return False
    ending = _SMALL_OR_MANY.search(said)
    stem, gender = (said[: ending.start()], ending[1] or "") if ending else (said, "")
    if said.removesuffix("s") == listed or (gender and stem == listed):  # "Cafezinho."
        return True
    said, listed = re.sub("qu$", "c", stem) + gender, listed.removesuffix("s")
    return said == listed or (
        said[:-1] == listed[:-1] and (len(listed) >= 7 or (bool(gender) and listed[-1] == "e"))
    )


def _sounds_alike(said: str, listed: str) -> bool:
    first, second = sound(said), sound(listed)
    if first == second:
        return len(first) > 1
    long_enough = min(len(first), len(second)) >= 5 and first[-1] == second[-1]
    return long_enough and SequenceMatcher(None, first, second).ratio() >= 0.85


@cache
def _kinds() -> dict[str, list[str]]:
    return {searchable(kind): searchable(members).split() for kind, members in table()["kinds"].items()}


def _of_its_kind(said: str, listed: str) -> bool:
    return any(_same_stem(said, member) for member in _kinds().get(listed, ()))
