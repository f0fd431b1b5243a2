"""The places, times and numbers in a clause: what "onde", "quando" and "quantos" ask for."""

import re
from typing import NamedTuple

from grandpal_dialog.memory.days import MONTHS, WEEKDAYS
from grandpal_dialog.memory.grammar import ARTICLES, IN, OF, verbs
from grandpal_dialog.memory.vocabulary import key, listed
from grandpal_dialog.portuguese.tokens import Sentence, Token

PLACE, TIME, NUMBER, NAME, SOMEONE = "=place", "=time", "=number", "=name", "=someone"
"""They are terms too, of a clause that holds such a value and of a question that asks for one."""
HOUR, YEAR = "=hour", "=year"
"""Two kinds of time, for "a que horas" and "em que ano"."""
_TOWARDS = ("ao", "a", "à", "para", "perto")
_GLUE = {*IN, *OF, *ARTICLES, *_TOWARDS, "às", "aos", "dia", "há", "e"}


class Value(NamedTuple):
    """The tokens from `start` up to `end`, with their preposition: "no dia 3 de maio", "em Viseu"."""

    kind: str
    start: int
    end: int


def is_number(token: Token) -> bool:
    return token.low[:1].isdigit() or key(token.low) in listed("numbers")


def is_time(token: Token) -> bool:
    word = key(token.low).partition(" ")[0]
    return (
        word in listed("times")
        or word in WEEKDAYS
        or word in MONTHS
        or bool(re.fullmatch(r"(19|20)\d\d|mil", word))
    )


def values(s: Sentence) -> list[Value]:
    """Only those that can be swapped for another: times, numbers and proper names."""
    found: list[Value] = []
    for i, token in enumerate(s.tokens):
        capital = s[i - 1].low not in ("", ".", "!", "?") and token.text.istitle()
        is_place = key(token.low) in listed("places") and not token.forms
        proper = is_place or (capital and key(token.low) not in listed("empty"))
        if not (is_time(token) or is_number(token) or proper):
            continue
        start = i
        while s[start - 1].low in _GLUE:
            start -= 1
        glue = {t.low for t in s.tokens[start:i]}
        if is_time(token) or (is_number(token) and glue & {"dia", "às", "há", "aos", "em"}):
            kind = TIME
        elif is_number(token):
            kind = NUMBER
        else:
            kind = PLACE if glue - {*ARTICLES, "e"} or key(token.low) in listed("places") else NAME
        last = found[-1] if found and found[-1].end == start else None
        if last and proper and not glue and last.kind == PLACE:  # "na Costa Nova"
            found[-1] = last._replace(end=i + 1)
        elif last and (last.kind == kind or {last.kind, kind} == {TIME, NUMBER}):
            found[-1] = Value(TIME if TIME in (kind, last.kind) else kind, last.start, i + 1)
        else:
            found.append(Value(kind, start + (s[start].low == "e"), i + 1))
    return found


def tells_age(s: Sentence) -> bool:
    """As in "tem doze anos", and not "tinha doze anos" or "tenho dez anos de casa"."""
    has = any(form.verb == "ter" and form.tense == "present" for form in verbs(s).values())
    years = (
        i
        for i, token in enumerate(s.tokens)
        if token.low in ("anos", "aninhos", "meses") and s[i + 1].low != "de"
    )
    if has and len(s.tokens) > 2 and s[len(s.tokens) - 2].low == "tem" and is_number(s.tokens[-1]):
        return True  # "A Rita já tem catorze"
    return has and any(is_number(s[i - 1]) and "há" not in (t.low for t in s.tokens[:i]) for i in years)


def value_terms(s: Sentence) -> set[str]:
    """The kinds of value that a clause holds, also in common words: "num baile", "quando era nova"."""
    found = {value.kind for value in values(s)}
    for value in values(s):
        words = s.tokens[value.start : value.end]
        if value.kind == TIME and any(map(is_number, words)):
            found.add(HOUR if any(word.low in ("às", "horas") for word in words) else YEAR)
    for i, token in enumerate(s.tokens):
        following = s[i + 1]
        is_noun = following.is_word and not (
            is_time(following) or is_number(following) or following.low == "dia"
        )
        goes_to = token.low == "para" and following.low in ARTICLES and not is_time(s[i + 2])
        if goes_to or (token.low in (*IN, "ao", "à", "perto") and is_noun):
            found.add(PLACE)
        if is_number(token) or token.low in ("um", "uma", "único", "única"):
            found.add(NUMBER)
        if token.low in ("com", "senhor", "senhora", "dona") and is_noun:
            found.add(SOMEONE)
        if token.low == "quando" or (
            token.low in ("há", "ha", "com", "faz") and s[i + 2].low in ("ano", "anos", "meses")
        ):
            found.add(TIME)
    return found
