"""Reads a turn as a question about the home, and a follow-up as the whole question that it stands for."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from grandpal_dialog.home.grammar import (
    SHORT,
    asks,
    clause_around,
    days_named,
    find_kind,
    has_tense,
    may_ask,
    pattern,
    says_tu,
)
from grandpal_dialog.home.question import Question
from grandpal_dialog.home.words import merged, of_kind, read_words, settings
from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.verbs import readings

MAX_WORDS = 40
"""A longer turn is taken for a story."""
_FILLER = re.compile(
    r"\b(?:(?:ó|oh) (?:minha |meu )?\w+(?=,)|valha-me deus|ouvi dizer que"
    r"|(?:ó|oh) (?:minha |meu )?(?:filh[oa]|amig[oa]|pá|vizinh[oa]|chefe|co[mp]+adre|querid[oa]))\b,? *"
    r"|, (?:minha |meu )?(?:filh[oa]|amig[oa]|querid[oa])(?=\?$)",
    re.I,
)
"""Its words would be taken for a relative, or for the subject."""


def read_question(text: str, today: date, before: Mapping[str, str]) -> Question | None:
    """None unless the turn asks something. `before` holds the slots of the question just answered."""
    text = _FILLER.sub("", text)
    sentences = split_sentences(text)
    if not sentences or text.count(" ") >= MAX_WORDS:
        return None
    sentence = next((each for each in sentences[:-3:-1] if asks(each)), sentences[-1])
    if not (before or asks(sentence) or may_ask(sentence)):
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
    if asks(sentence):
        return question
    return replace(question, doubtful=True) if may_ask(sentence) else None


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
