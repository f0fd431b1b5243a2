"""When a fact, however near to a question, is not its answer."""

import re
from datetime import date
from itertools import pairwise

from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.grammar import pattern
from grandpal_dialog.home.question import Question
from grandpal_dialog.home.words import FAMILY, Word, merged, of_kind
from grandpal_dialog.portuguese.days import find_days
from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.text import plain

EXACT_KINDS = ("hour", "when", "where", "who", "whom", "price", "why")
"""These ask for something that a fact either holds or lacks."""
_PETS = {"service:gato", "service:cão", "service:pássaro"}


def rules_out(question: Question, fact: Fact, today: date) -> bool:
    return (
        _gives_another_kind(question, fact)
        or _is_about_another(question, fact)
        or _is_for_another_time(question, fact, today)
        or _is_another_thing(question, fact)
    )


def is_in(word: Word, terms: dict[str, float]) -> bool:
    return not terms.keys().isdisjoint(word.terms)


def _gives_another_kind(question: Question, fact: Fact) -> bool:
    """A place when asked for a time, or the opening when asked for the closing."""
    if question.kind == "count":
        return not (fact.kind == "count" or _counts(question, fact))
    if question.kind in EXACT_KINDS and question.kind not in fact.gives:
        return True
    if question.kind == "price" and not all(_is_priced(word, question, fact) for word in question.words):
        return True
    # A pet's name does not tell who feeds it.
    if question.kind == "who" and not _PETS.isdisjoint(fact.subject):
        return not pattern("naming").search(searchable(question.clause))
    if question.kind in ("hour", "when") and question.until != ("end" in fact.gives):
        return question.until or any(of_kind(word.terms, "end") for word in fact.phrase_words)
    if question.kind in ("what", "how") and fact.kind in EXACT_KINDS:  # "O que é o almoço?" asks for no hour.
        lacks_food = bool(of_kind(question.terms, "meal")) and "food" not in fact.gives
        return lacks_food or not all(is_in(word, fact.terms) for word in question.words)
    return False


def _is_priced(word: Word, question: Question, fact: Fact) -> bool:
    """The price of a shave is not that of a haircut, nor that of coffee the price of tea."""
    if word.topics:
        return not word.topics.isdisjoint(fact.terms)
    return is_in(word, fact.terms) or not (word.noun and word.suggests) or word.stem in question.lead_in


def _counts(question: Question, fact: Fact) -> bool:
    counted = re.search(r"_ (\w{3})", question.subject)
    return bool(
        counted and re.search(rf"(?:\d|dois|duas|tres|quatro|cinco) {plain(counted[1])}", plain(fact.text))
    )


def _is_about_another(question: Question, fact: Fact) -> bool:
    """Another person, room or meal."""
    asked, written, held = question.particulars, fact.phrase_particulars, fact.particulars
    said = plain(question.subject).split()
    if not set(asked.names) <= set(plain(fact.text).split()):
        return True
    if tuple(word for word in said if word in written.names) != written.names:
        return True
    if written.relatives and asked.relatives != written.relatives:
        return True
    if not written.rooms <= asked.rooms <= held.rooms:
        return True
    # "O quarto 12 fica no piso 1" says nothing of "o meu quarto".
    if not asked.rooms and any(room.split()[0] in said for room in held.rooms if not room.startswith("piso")):
        return True
    # "A dona Ana faz anos em maio" says nothing of anyone else.
    opens_with_name = not fact.phrase and not set(held.names).isdisjoint(plain(fact.replies[0]).split()[:3])
    someone_else = "eu" in said or any(word.noun and not is_in(word, fact.terms) for word in question.words)
    if opens_with_name and someone_else:
        return True
    meals = set(of_kind(question.terms, "meal"))
    written_meals = {meal for word in fact.phrase_words for meal in of_kind(word.terms, "meal")}
    # Whether a son may come to lunch is not told by the hour of lunch.
    if (
        asked.relatives
        and not question.kind
        and (
            not question.has("permission")
            or (meals and FAMILY not in fact.terms and "belonging:visitas" not in fact.terms)
        )
    ):
        return True
    hinted = set(of_kind(question.terms, "meal", least=0))
    return not (meals <= set(of_kind(fact.terms, "meal")) and (not written_meals or written_meals & hinted))


def _is_for_another_time(question: Question, fact: Fact, today: date) -> bool:
    if fact.source != "text":  # The grid knows its days.
        return False
    days = question.days or (today,)
    # "Já veio o correio?" asks when it comes, while "Já almoçou?" asks about the robot.
    awaited = "ja" in plain(question.subject).split()[:3] and any(word.noun for word in question.words)
    if question.past and " foi " not in fact.replies[0] and (question.days or not awaited):
        return True
    if any(of_kind(word.terms, "season") and word.stem not in fact.terms for word in question.words):
        return True
    if any(of_kind(word.terms, "season") and word.stem not in question.terms for word in fact.phrase_words):
        return True
    periods = {period for word in fact.phrase_words for period in of_kind(word.terms, "period")}
    if periods and question.period not in periods:
        return True
    if question.period and question.period not in fact.periods and (question.kind or not fact.periods):
        return True
    # A phrase with a day in it has a reply for that day alone. A reply that names its days is true on any.
    if written := [found.value for found in find_days(fact.phrase, today)]:
        if "hoje" in plain(fact.phrase) or not fact.weekdays:
            return not set(days) <= set(written)
        return not (question.days and {day.weekday() for day in days} <= fact.weekdays)
    if days == (today,) or fact.weekdays or find_days(fact.replies[0].replace("oje", ""), today):
        return False
    every_day = question.kind in ("hour", "when") and of_kind(fact.subject, "meal")
    return not (every_day or question.kind in ("where", "price")) or "hoje" in plain(fact.text)


def _is_another_thing(question: Question, fact: Fact) -> bool:
    """The covid vaccine is not the flu vaccine, and the key of the chapel is not the chapel."""
    named = any(word.topics & fact.subject.keys() for word in question.words)
    for head, tail in _tied(question.words):
        # "Fumar à janela do quarto" is about smoking, and "tratar dos pés" is no kind of thing.
        beside_the_point = named and not (head.topics or tail.topics) and not is_in(head, fact.terms)
        leads_in = tail.stem in question.lead_in and (FAMILY in tail.terms or not head.noun)
        if beside_the_point or leads_in or head.verb:
            continue
        # "O jogo do loto" takes place when the loto does.
        timed = question.kind in ("hour", "when") and tail.suggests
        only_describes = not head.topics and (timed or bool(of_kind(tail.terms, "belonging")))
        if is_in(head, fact.terms) != is_in(tail, fact.terms) and not (
            only_describes and is_in(tail, fact.terms)
        ):
            return True
    # A reply such as "No primeiro andar" is safe only if all of its phrase was asked.
    asked = merged([*question.words, *question.context_words])
    known = asked | merged(fact.reply_words)
    if any(word.topics and is_in(word, asked) for word in fact.phrase_words):
        needed = [word for pair in _tied(fact.phrase_words) for word in pair]
    else:
        needed = [word for word in fact.phrase_words if word.noun and not word.topics]
    return not all(is_in(word, known) or of_kind(word.terms, "period", "meal") for word in needed)


def _tied(words: list[Word]) -> list[tuple[Word, Word]]:
    """The pairs that "de" joins."""
    return [(head, tail) for head, tail in pairwise(words) if tail.of_previous]
