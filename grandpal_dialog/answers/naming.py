"""Where an answer names listed choices: by their wording or by their sound."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from grandpal_dialog.answers.verb_forms import known_readings
from grandpal_dialog.answers.words import words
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
    for word in others:
        if owner := _only_owner(word.value, wordings):
            mentions.append(Found(owner, word.start, word.end))
    return sorted(mentions, key=lambda mention: mention.start)


def _only_owner(word: str, wordings: dict[str, list[str]]) -> str | None:
    """The closest kind of likeness decides, so that "filha" is not taken for "filho"."""
    for alike in (str.__eq__, same_stem, _sounds_alike, _same_verb):
        if owners := [choice for choice, own in wordings.items() if any(alike(word, w) for w in own)]:
            return owners[0] if len(owners) == 1 else None
    return None


def same_stem(said: str, listed: str) -> bool:
    """A plural or a diminutive, or the other gender of a long word. "Neta" is not "neto"."""
    if listed in words("function_words"):
        return False
    ending = _SMALL_OR_MANY.search(said)
    stem, gender = (said[: ending.start()], ending[1] or "") if ending else (said, "")
    if said in (listed, listed + "s", listed + "es") or (
        gender and listed in (stem, stem + "z", stem + gender)
    ):  # "Cafezinho."
        return True
    said, listed = re.sub("gu$", "g", re.sub("qu$", "c", stem)) + gender, listed.removesuffix("s")
    return said == listed or (
        said[:-1] == listed[:-1] and (len(listed) >= 7 or (bool(gender) and listed[-1] == "e"))
    )


def _sounds_alike(said: str, listed: str) -> bool:
    first, second = sound(said), sound(listed)
    if first == second:
        return len(first) > 1
    long_enough = min(len(first), len(second)) >= 5 and first[-1] == second[-1]
    return long_enough and SequenceMatcher(None, first, second).ratio() >= 0.85


@lru_cache(1024)
def _verbs(word: str) -> frozenset[str]:
    """The verbs that it may be a form of, or a participle of."""
    infinitives = (re.sub(r"ad[oa]s?$", "ar", word), re.sub(r"id[oa]s?$", "er", word))
    return frozenset(form.verb for spelling in {word, *infinitives} for form in known_readings(spelling))


def _same_verb(said: str, listed: str) -> bool:
    """As "leio" and "ler", or "feche" and "fechada"."""
    return bool(_verbs(said) & _verbs(listed) - words("general_verbs", "light_verbs"))
