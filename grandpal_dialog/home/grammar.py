"""The grammar of a question: whether it asks, for what, in which tense and about which days."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache

from grandpal_dialog.home.words import listed, merged, read_words, settings
from grandpal_dialog.portuguese.days import find_days
from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.verbs import TU, Form, readings

SHORT = 12
"""The most words of a follow-up."""
_BARE = 15
"""The most words of a question that has neither its mark nor a question word."""
_POLITE = ("querer", "gostar", "poder", "precisar", "perder", "saber", "dizer")
_BREAK = re.compile(
    r"[,;:]|(?<!\bcom )(?<!\bpara )(?<!\bat[eé] )\b"
    r"(?=(?:quando|a?onde|quem|como|quanto) [eé] que|(?:em que dias?|a que horas) \w+ \w+)"
)
_NO_VERB = re.compile(r"\b(?:[dn]?[oa]s?|uma?|ao|à|às) $")


@cache
def pattern(*names: str) -> re.Pattern[str]:
    found = settings("questions")
    for name in names:
        found = found[name]
    return re.compile(r"\b(?:{})(?!\B)".format(str(found).replace("\n", "")))


def find_kind(words: str) -> tuple[str, re.Match[str] | None]:
    """What `searchable` text asks for, and the words that say so."""

    def doubt(match: re.Match[str]) -> int:
        after = words[match.end() :]
        if "e que" in match[0] or after.startswith(" e que"):
            return 0
        opens = re.search(r"(?:^|, )$", words[: match.start()])
        if match[0] == "que" and not opens:  # "Um calo que me mata"
            return 3
        return (
            2 if match[0] == "quando" and not re.match(r" (?:e|ha|sao)\b", after) else 1
        )  # "Quando ele vier"

    found = [
        (kind, m) for kind in settings("questions")["kinds"] for m in pattern("kinds", kind).finditer(words)
    ]
    return min(found, key=lambda each: doubt(each[1])) if found else ("", None)


def asks(sentence: str) -> bool:
    words = searchable(sentence)
    if "?" in words[-3:] and not re.search(settings("questions")["tag"], words):
        return True
    if words.count(" ") >= 2 * SHORT:
        return False
    bare = words[-1].isalnum() and words.count(" ") < _BARE
    return bool(pattern("asking").search(words) or (bare and pattern("perhaps_asking").search(words)))


def may_ask(sentence: str) -> bool:
    """Whether a turn with no final mark has a word that questions have more often than remarks do."""
    words = searchable(sentence)
    unmarked = words[-1].isalnum() and words.count(" ") < 2 * SHORT
    return unmarked and bool(pattern("doubtful").search(words))


def clause_around(sentence: str, place: int) -> tuple[int, int]:
    """Where the clause around a place begins and ends."""
    breaks = [mark.end() for mark in _BREAK.finditer(sentence)]
    start = max((edge for edge in breaks if edge <= place), default=0)
    return start, min((edge for edge in breaks if edge > place), default=len(sentence))


def _verbs(clause: str) -> Iterator[tuple[str, tuple[Form, ...]]]:
    """Each word that may be a verb, but for those of asking politely, with its readings."""
    for word in re.finditer(r"\w+", clause := clause.lower()):
        forms = tuple(form for form in readings(word[0]) if form.verb not in _POLITE)
        if forms and word[0] not in listed("light") and not _NO_VERB.search(clause[: word.start()]):
            yield word[0], forms


def has_tense(clause: str, *tenses: str) -> bool:
    """Whether it has a verb in one of the tenses that cannot be in the present too."""
    found = ({form.tense for form in forms} for _, forms in _verbs(clause))
    return any(each.intersection(tenses) and "present" not in each for each in found)


def says_tu(clause: str) -> bool:
    """Whether it asks what the robot does. "Visitas" and "compras" are taken for nouns."""
    return any(
        all(form.person == TU and form.finite for form in forms)
        and not (word.endswith("as") and merged(read_words(word)))
        for word, forms in _verbs(clause)
    )


def days_named(text: str, today: date, past: bool) -> tuple[tuple[date, ...], list[tuple[int, int]]]:
    """The days named, and where they stand."""
    found = find_days(text, today, past)
    days, spans = [day.value for day in found], [(day.start, day.end) for day in found]
    week = re.search(r"(fi(?:m|ns) de )?semana\b", searchable(text))
    if week and not re.search(
        r"segunda|terca|quarta|quinta|sexta|sabado|domingo|(?:por|da) semana(?! que| pas)", week.string
    ):
        monday = (days or [today])[0] - timedelta((days or [today])[0].weekday())
        days = [monday + timedelta(n) for n in range(5 if week[1] else 0, 7)]
        spans.append(week.span())
    return tuple(dict.fromkeys(days)), spans
