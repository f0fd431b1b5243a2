"""Which of the things that an answer mentions is meant: "Café não, antes chá"."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from grandpal_dialog.answers.words import table, words
from grandpal_dialog.portuguese.numbers import Found, searchable

T = TypeVar("T")
_PAUSE = r"[,;:.!?…–—]"
_BARE_NO = re.compile(rf"\bnao *{_PAUSE}")
_AND = re.compile(r" (?:e|ou) (?:de )?")
_BOTH = re.compile(r" *(?:\w+ )?(?:e|ou)(?: (?:[aod]|[dn]?[ao]s?|de|um|uma))? *|, *ou *")
"""What stands between two mentions that count alike: "chá e café", "três ou quatro"."""


@cache
def _phrases(name: str) -> re.Pattern[str]:
    phrases = sorted(
        (searchable(p.strip()) for p in table()["phrases"][name].split(",")), key=len, reverse=True
    )
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})(?!\w)")


@cache
def _rejected_after_pause() -> re.Pattern[str]:
    return re.compile(
        rf"(?:\W+(?:eu|ai|oh|credo))*\W+(?:{_phrases('rejects_after_pause').pattern}|nao[.!]*$)"
    )


def _readable(text: str) -> str:
    """`searchable` text, with blanks for what only looks like a rejection."""
    return _phrases("rejects_nothing").sub(lambda phrase: " " * len(phrase[0]), searchable(text))


def has_rejection(text: str) -> bool:
    return bool(_phrases("rejects_next").search(_readable(text)))


def not_rejected(text: str, mentions: Sequence[Found[T]]) -> list[Found[T]]:
    """Those of `mentions`, which are in order, that are not turned down by the words around them."""
    said = _readable(text)
    kept, start, rejected = [], 0, False
    for mention, end in zip(mentions, [*(later.start for later in mentions[1:]), len(said)], strict=False):
        before = re.split(
            rf"{_PAUSE}|\b(?:mas|so)\b|{_phrases('replaces').pattern}", said[start : mention.start]
        )[-1]
        after = (
            _phrases("rejects_last").match(said, mention.end + 1, end)
            if said[mention.end :][:1] == " "
            else None
        )
        after = after or _rejected_after_pause().match(said, mention.end, end)
        start = after.end() if after and after[0] != "nem" else mention.end  # "Nem chá nem café."
        # A rejection carries on through "menos chá e café".
        rejected = bool(_phrases("rejects_next").search(before) or (rejected and _AND.fullmatch(before)))
        if not (after or rejected):
            kept.append(mention)
    return kept


def asked_for(text: str, mention: Found[T]) -> bool:
    """Whether its clause asks for it, as in "traga o azul", or has little else in it."""
    said = _readable(text)
    before = re.split(rf"{_PAUSE}|\b(?=(?:que|porque)\b)", said[: mention.start])[-1]
    after = re.split(rf"{_PAUSE}|\b(?:que|porque)\b", said[mention.end :])[0]
    if before.startswith(("que ", "porque ")):  # It is part of a reason.
        return False
    empty = words("function_words", "additions")
    leading, trailing = (set(re.findall(r"\w+", side)) - empty for side in (before, after))
    return (len(leading) <= 1 and not trailing) or bool(_phrases("chooses").search(before))


def meant(text: str, mentions: Sequence[Found[T]]) -> T | None:
    """The first that is not rejected, unless a later one corrects it. None if two count alike."""
    said = _readable(text)
    chosen, tied = None, False
    for mention in not_rejected(text, mentions):
        between = said[chosen.end : mention.start] if chosen else ""
        if chosen is None or _phrases("replaces").search(between) or _BARE_NO.search(between):
            chosen, tied = mention, False
        elif mention.value != chosen.value and _BOTH.fullmatch(between):
            tied = True
    return chosen.value if chosen and not tied else None
