"""What a turn asks about the home: the kind of answer, the days and the subject."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from grandpal_dialog.home.grammar import (
    SHORT,
    asks,
    clause_around,
    days_named,
    find_kind,
    has_tense,
    pattern,
    says_tu,
)
from grandpal_dialog.home.particulars import Particulars, read_particulars
from grandpal_dialog.home.words import Word, merged, of_kind, read_words, settings
from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.verbs import readings

MAX_WORDS = 40
"""A longer turn is taken for a story."""
_FILLER = re.compile(
    r"\b(?:(?:ó|oh) (?:minha |meu )?(?:filh[oa]|amig[oa]|pá|vizinh[oa])|valha-me deus|ouvi dizer que)\b,? *",
    re.I,
)
"""Its words would be taken for a relative, or for the subject."""


@dataclass(frozen=True)
class Question:
    """A question, with what a follow-up leaves unsaid filled in."""

    kind: str
    """One of the `kinds` of config/home/questions.yaml, or empty for a question of yes or no."""
    subject: str
    """The clause that asks, without its question words and days."""
    context: str = ""
    """The rest of the turn."""
    days: tuple[date, ...] = ()
    period: str = ""
    past: bool = False
    next_week: bool = False
    until: bool = False
    """Whether it asks when something ends."""
    clause: str = ""
    """The clause that asks, as it was said. If it names nothing, `subject` has what led up to it too."""

    @cached_property
    def words(self) -> list[Word]:
        return read_words(self.subject)

    @cached_property
    def context_words(self) -> list[Word]:
        return read_words(self.context)

    @cached_property
    def lead_in(self) -> set[str]:
        """The stems of the words that only lead up to the question: "dor" in "Tenho uma dor, quem me vê?"."""
        return {word.stem for word in self.words} - {word.stem for word in read_words(self.clause)}

    @cached_property
    def terms(self) -> dict[str, float]:
        return merged(self.words)

    @cached_property
    def particulars(self) -> Particulars:
        return read_particulars(self.subject)

    @cached_property
    def _searchable(self) -> str:
        return searchable(self.subject)

    def has(self, name: str) -> bool:
        """Whether its subject has one of the patterns of config/home/questions.yaml."""
        return bool(pattern(name).search(self._searchable))

    def as_slots(self) -> dict[str, str]:
        days = " ".join(map(date.isoformat, self.days))
        return {"kind": self.kind, "subject": self.subject, "days": days, "period": self.period}


def read_question(text: str, today: date, before: Mapping[str, str]) -> Question | None:
    """None unless the turn asks something. `before` holds the slots of the question just answered."""
    text = _FILLER.sub("", text)
    sentences = split_sentences(text)
    if not sentences or text.count(" ") >= MAX_WORDS:
        return None
    sentence = next((each for each in sentences[:-3:-1] if asks(each)), sentences[-1])
    if not (before or asks(sentence)):
        return None
    question = _read(sentence, text.replace(sentence, " "), today)
    if question.has("personal") or says_tu(question.subject):
        return None
    if (
        question.past and not question.days and has_tense(question.subject, "imperfect")
    ):  # It asks about old times.
        return None
    if before and _follows(sentence, question):
        return _continued(question, before)
    return question if asks(sentence) else None


def _read(sentence: str, rest: str, today: date) -> Question:
    words = searchable(sentence)
    kind, asking = find_kind(words)
    start, end = clause_around(sentence, asking.start()) if asking else (0, len(sentence))
    past = has_tense(sentence[start:end] if asking else sentence.rpartition(",")[2], "preterite", "imperfect")
    asked = sentence[start:end] if asking else _last_clause(sentence)
    if not any(word.noun or (word.suggests and not word.verb) or word.topics for word in read_words(asked)):
        start, end = 0, len(sentence)  # "Tenho o cabelo comprido, quando é que cá vêm?"
    days, spans = days_named(sentence, today, past)
    periods = [
        (name, m)
        for name in settings("questions")["periods"]
        for m in pattern("periods", name).finditer(words)
    ]
    # "Café da manhã" is a meal, and no part of the day.
    periods = [(name, m) for name, m in periods if not re.search(r"(?:cafe|cha) $", words[: m.start()])]
    if not days and periods and re.search(r"\b(?:esta|logo) (?:a )?(?:manha|tarde|noite)", words):
        days = (today,)
    spans += [match.span() for _, match in periods]
    if asking:  # "Em que rua" tells the subject too.
        spans.append((asking.start(), asking.end() - 3 * asking[0].endswith(" rua")))
    for first, last in spans:
        sentence = sentence[:first] + "_" * (last - first) + sentence[last:]
    subject, context = sentence[start:end], f"{rest} {sentence[:start]} {sentence[end:]}"
    return Question(
        kind,
        " ".join(re.sub("_+", " _ ", subject).split()),
        context,
        days or days_named(rest, today, past)[0],
        periods[0][0] if periods else "",
        past,
        bool(re.search(r"proxim|semana", words)),
        bool(asking and asking[0].startswith("ate"))
        or bool(of_kind(merged(read_words(subject)), "end"))
        or (kind == "hour" and bool(pattern("returning").search(words))),
        asked,
    )


def _last_clause(sentence: str) -> str:
    """Without a tag such as "pois não"."""
    return next(
        (clause for clause in reversed(sentence.split(",")) if clause.count(" ") > 2 and read_words(clause)),
        sentence,
    )


def _follows(sentence: str, question: Question) -> bool:
    """ "E o jantar?" does, and so do "A que horas?" and "Na sexta." by themselves."""
    words = searchable(sentence)
    if words.count(" ") >= SHORT:
        return False
    if not question.words:
        tells = (
            "?" not in sentence
            and not asks(sentence)
            and any(map(readings, re.findall(r"\w{3,}", question.subject.lower())))
        )
        return bool(question.kind or question.days or question.period) and not (
            tells or question.has("doing")
        )
    opens = pattern("follow_up").search(words) and not sentence.lower().startswith("é")
    if question.kind:  # "E ao jantar, o que é?"
        return bool(opens) and all(of_kind(word.terms, "meal", "course") for word in question.words)
    return bool(opens) and len(question.words) < 3 and all(w.noun or w.topics for w in question.words)


def _continued(question: Question, before: Mapping[str, str]) -> Question:
    subject, period = before.get("subject", ""), before.get("period", "")
    days = tuple(map(date.fromisoformat, before.get("days", "").split()))
    meals = of_kind(merged(read_words(subject)), "meal")
    if of_kind(question.terms, "course") and not of_kind(question.terms, "meal"):
        subject = " ".join([question.subject, *meals])
    elif question.words:
        subject, period = question.subject, ""
        days = days if of_kind(question.terms, "meal", "eating", "programme") else ()
    elif question.period and meals:
        subject = "comer"
    kind = question.kind or before.get("kind", "")
    return replace(
        question, kind=kind, subject=subject, days=question.days or days, period=question.period or period
    )
