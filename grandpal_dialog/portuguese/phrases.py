"""Rewordings that need a context, from config/variety/phrases.yaml."""

import re
from functools import cache, partial
from typing import NamedTuple

from grandpal_dialog.portuguese.lexicon import table, words
from grandpal_dialog.portuguese.text import cased_like

_START = r"(?:^|(?<=[.!?,;:] )|(?<=[\"“«]))"
_FIRST = r"(?:^|(?<=[.!?] ))((?:(?:olá|bom dia|boa tarde|boa noite|então|e|mas)(?:,? robô)?,? )*)"
_END = r"(?= ?[.!?,;]|$)"


class _Phrase(NamedTuple):
    """A rewording, which applies only if `english`, when given, is found in the source."""

    pattern: re.Pattern[str]
    replacement: str
    english: re.Pattern[str] | None


@cache
def _phrases(section: str) -> list[_Phrase]:
    def whole(pattern: str) -> re.Pattern[str]:
        pattern = pattern.replace("<start>", _START).replace("<first>", _FIRST).replace("<end>", _END)
        pattern = pattern.replace("<body>", f"(?:{'|'.join(sorted(words('body')))})")
        return re.compile(rf"(?<![\w-])(?:{pattern})(?![\w-])", re.I)

    return [
        _Phrase(whole(rule[0]), rule[1], whole(rule[2]) if len(rule) > 2 else None)
        for rule in table("phrases")[section]
    ]


def swap_phrases(section: str, text: str, source: str = "") -> str:
    """Apply one section of phrases.yaml."""
    for pattern, replacement, english in _phrases(section):
        if english is None or english.search(source):
            text = pattern.sub(partial(_expand, replacement), text)
    return text


def _expand(replacement: str, match: re.Match[str]) -> str:
    new = match.expand(replacement)
    first = match[0].partition(" ")[0]
    if first.istitle() and not new.startswith(first):  # the capital moves to the new first word
        new = re.sub(rf"\b{re.escape(first)}\b", first.lower(), new, count=1)
    return cased_like(match[0], new)
