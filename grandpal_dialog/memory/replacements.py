"""Finds the word that a correction takes back, and the one that it puts in its place."""

import re
from typing import NamedTuple

from grandpal_dialog.memory.days import MONTHS
from grandpal_dialog.memory.grammar import text_of
from grandpal_dialog.memory.values import NAME, NUMBER, PLACE, TIME, is_number, is_time, values
from grandpal_dialog.memory.vocabulary import is_topic, key, listed, terms
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.portuguese.tokens import Sentence

_DENIED = r"\b(?:qual|nao (?:e|era|foi|sao)(?: \w\w?)?) {0}\b|^(?:\w\w? )?{0} nao,"


class _Detail(NamedTuple):
    """Words that others of the same `kind` could replace."""

    kind: str
    words: str


def replacement(turn: str, old: str, names: frozenset[str], marked: bool) -> tuple[str, str] | None:
    """For "Qual abril, é em junho": a detail that both hold, and one of its kind that only the turn does.

    Unless the turn is `marked` as a correction, it must deny the first. `names` are those of people.
    """
    said, told = _details(turn, names), _details(old, names)
    before = {key(detail.words) for detail in told}
    for wrong in told:
        is_denied = re.search(_DENIED.format(re.escape(fold(wrong.words))), fold(turn))
        is_repeated = any(key(detail.words) == key(wrong.words) for detail in said)
        rights = {d.words for d in said if d.kind == wrong.kind and key(d.words) not in before}
        if is_repeated and (marked or is_denied) and len(rights) == 1:
            return wrong.words, rights.pop()
    return None


def _details(text: str, names: frozenset[str]) -> list[_Detail]:
    s, found = Sentence(text), []
    for value in values(s):
        start = next((i for i in range(value.start, value.end) if _is_substance(s, i)), value.end - 1)
        words = text_of(s, start, value.end)
        if value.kind in (NAME, PLACE):
            if key(s[start].low) not in names:
                found.append(_Detail(PLACE, words))
        else:
            kind = NUMBER if is_number(s[start]) else "month" if key(words) in MONTHS else TIME
            found.append(_Detail(kind, words))
    for token in s.tokens:
        topics = sorted(filter(is_topic, terms([token], with_topics_of_members=True) - terms([token])))
        found += [_Detail(topic, token.text) for topic in topics[:1]]
    return found


def _is_substance(s: Sentence, i: int) -> bool:
    return is_number(s[i]) or is_time(s[i]) or key(s[i].low) not in listed("empty")
