"""Where an answer names a choice by its kind (config/answers/kinds.yaml): "bacalhau" for `peixe`."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from grandpal_dialog.answers import FOLDER
from grandpal_dialog.answers.naming import same_stem
from grandpal_dialog.portuguese.numbers import Found, searchable
from grandpal_dialog.tables import read_yaml

Phrase = tuple[str, ...]


@cache
def _kinds() -> list[tuple[set[Phrase], set[Phrase]]]:
    """The names of each kind, and its members."""

    def phrases(listed: str) -> set[Phrase]:
        return {tuple(searchable(phrase).split()) for phrase in listed.split(",")}

    return [(phrases(names), phrases(members)) for names, members in read_yaml(FOLDER / "kinds.yaml").items()]


@cache
def _beginning_with(letters: str) -> list[Phrase]:
    return sorted({p for names, members in _kinds() for p in names | members if p[0][:2] == letters})


def _find(text: str) -> Iterator[Found[Phrase]]:
    """Each name or member of a kind."""
    said = list(re.finditer(r"\w+", searchable(text)))
    for start, first in enumerate(said):
        for phrase in _beginning_with(first[0][:2]):
            run = said[start : start + len(phrase)]
            if len(run) == len(phrase) and all(map(_alike, (word[0] for word in run), phrase)):
                yield Found(phrase, first.start(), run[-1].end())


@lru_cache(4096)
def _alike(said: str, listed: str) -> bool:
    return said == listed or same_stem(said, listed)


@lru_cache(4)
def _other_names(choices: tuple[str, ...]) -> dict[Phrase, str]:
    """Each phrase that stands for only one of the choices."""
    owners: dict[Phrase, set[str]] = {}
    for choice in choices:
        own = {found.value for found in _find(choice)}
        for names, members in _kinds():
            # "O peixe" picks `bacalhau`, but "pescada" does not.
            for phrase in names | members if own & names else names if own & members else ():
                owners.setdefault(phrase, set()).add(choice)
    return {phrase: owner.pop() for phrase, owner in owners.items() if len(owner) == 1}


def named_by_kind(choices: tuple[str, ...], text: str) -> list[Found[str]]:
    """Of two phrases that overlap, the longer counts."""
    owners = _other_names(choices)
    mentions: list[Found[str]] = []
    for found in sorted(_find(text), key=lambda each: each.start - each.end):
        if found.value in owners and not any(overlap(found, mention) for mention in mentions):
            mentions.append(Found(owners[found.value], found.start, found.end))
    return mentions


def overlap(first: Found[Any], second: Found[Any]) -> bool:
    return first.start < second.end and second.start < first.end


def names_a_kind(text: str) -> bool:
    """Or any member of one."""
    return any(_find(text))
