"""What a question means without saying it: which meal, a relative's visit, or the whole of a day."""

import re
from dataclasses import replace
from datetime import datetime

from grandpal_dialog.home.question import Question
from grandpal_dialog.home.words import FAMILY, SUBJECTS, merged, of_kind

_MEAL_OF = {"manha": "pequeno-almoço", "tarde": "lanche", "noite": "jantar"}
_EATING = ("meal", "course", "eating", "food")
_NOON = re.compile(r"meio.dia")
_BEDTIME = re.compile(r"antes d[ea] .*(?:deitar|dormir|cama)", re.I)
_SERVING = re.compile(r"\b(?:d[ãa]o|trazem|servem)\b", re.I)
_LUNCH_IS_OVER = 14


def completed(question: Question, now: datetime) -> Question:
    """With dinner in "O que se come à noite?", and visits in "O meu filho pode cá vir?"."""
    terms, around = question.terms, merged(question.context_words)
    if of_kind(terms, "meal"):
        return question
    eats = of_kind(terms, *_EATING)
    has_subject = of_kind(terms, *SUBJECTS) or any(
        word.noun and FAMILY not in word.terms and not word.topics for word in question.words
    )
    if FAMILY in terms | around and question.has("permission") and not has_subject:
        subject = question.subject.replace("comer", "almoçar") if eats else f"{question.subject} _ visita"
        return replace(question, subject=subject)
    says_no_more = len(question.words) <= 1 + bool(eats)
    if _BEDTIME.search(question.subject) and (eats or _SERVING.search(question.subject)) and says_no_more:
        return replace(question, subject="há ceia", period="")
    if _NOON.search(question.subject) and of_kind(terms | around, *_EATING, least=0):
        meal = "almoço"
    elif of_kind(terms, "course") and question.period:
        meal = "jantar" if question.period == "noite" else "almoço"
    elif eats and question.period:
        meal = _MEAL_OF.get(question.period, "almoço")
    elif eats and question.kind == "hour":
        meal = "almoço" if now.hour < _LUNCH_IS_OVER else "jantar"
    else:
        return question
    # If the hour is asked, staff's answer need not speak of eating.
    subject = meal if question.kind == "hour" else f"{_NOON.sub('', question.subject)} _ {meal}"
    return replace(question, subject=subject, period="")


def grid_asked_for(question: Question) -> str:
    """The `source` of the grid, menu or plan, if the question is about all that a day or a meal holds."""
    if question.kind not in ("what", "") or question.particulars.relatives:
        return ""
    dated = bool(question.days or question.period)
    others = [word for word in question.words if not of_kind(word.terms, *_EATING, "programme", least=0)]
    if any(word.topics or word.owned for word in others) or len(others) > 1 + bool(question.kind):
        return ""
    if not (question.kind or all(word.verb for word in others)):  # "O bacalhau de hoje leva sal?"
        return ""
    if len(question.days) > 2 and any(not word.topics for word in question.words):  # "Esta semana há pato?"
        return ""
    if of_kind(question.terms, *_EATING, least=0 if dated else 1):
        return "menu" if _asks_for_the_menu(question, dated, bool(others)) else ""
    if any(word.noun or not question.kind for word in others) or (question.past and not dated):
        return ""
    return (
        "plan"
        if of_kind(question.terms, "programme", least=0 if dated else 1) or (dated and question.has("doing"))
        else ""
    )


def _asks_for_the_menu(question: Question, dated: bool, says_more: bool) -> bool:
    """It names food, but so do "Já almoçou?", "Posso repetir a sopa?" and "O que se come no Natal?"."""
    meal = of_kind(question.terms, "meal")
    if question.has("permission") or (question.past and not (dated or meal)):
        return False
    if question.kind:
        return not question.particulars.names and (dated or bool(meal) or not says_more)
    named = any(word.noun for word in question.words) or question.has("doing") or not question.past
    return named and (dated or (bool(meal) and len(question.words) > 1))
