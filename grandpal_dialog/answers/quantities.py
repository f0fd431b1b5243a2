"""The number or the time that an answer gives."""

import re
from datetime import datetime, time

from grandpal_dialog.answers.mentions import meant
from grandpal_dialog.answers.question import Question
from grandpal_dialog.answers.words import clauses, table, words
from grandpal_dialog.portuguese.numbers import WHOLE, Found, find_numbers, searchable
from grandpal_dialog.portuguese.times import ClockTime, find_delays, find_times

_SCALE = re.compile(rf"\bde {WHOLE} a {WHOLE}")


def chosen_number(question: str, text: str) -> float | None:
    said, asked = searchable(text), searchable(question)
    taken = [scale.span() for scale in _SCALE.finditer(said) if _SCALE.search(asked)]
    amounts = [
        Found(value, *match.span())
        for amount, value in table()["amounts"].items()
        for match in re.finditer(rf"\b{amount}\b(?! dia\b| noite\b)", said)
    ]
    mentions = []
    for found in sorted([*amounts, *find_numbers(text)], key=lambda found: (found.start, -found.end)):
        if not any(start <= found.start < end for start, end in taken) and not _is_article(
            found, said, asked
        ):
            mentions.append(found)
            taken.append((found.start, found.end))
    if mentions and all(found.value == 0 for found in mentions):  # "Não tenho nenhum" rejects nothing.
        return 0
    return meant(text, mentions) if mentions or not _denies_any(question, text) else 0


def _denies_any(question: str, text: str) -> bool:
    """ "Quantos filhos tem?" "Não tenho filhos."."""
    asked = Question(question)
    if not any(word.startswith("quant") for word in asked.words):
        return False
    for clause in clauses(text)[:1]:
        own = [
            word for word in clause.words if word not in words("function_words") and not asked.has_verb(word)
        ]
        rest = set(own).difference(asked.words)
        return bool(rest) and rest <= words("negations") and clause.words != ("nao",) and not clause.asks
    return False


def _is_article(found: Found[float], said: str, asked: str) -> bool:
    """ "Um" counts in "só um" and "um copo", but not in "um sete" or "tive uma vida difícil"."""
    if said[found.start : found.end] not in ("um", "uma"):
        return False
    following = re.match(r" *(\w*)", said[found.end :])
    noun = following[1] if following else ""
    if noun in words("vague_amounts") or find_numbers(noun):
        return True
    counted = said[: found.start].split()[-1:] in (["so"], ["apenas"], ["e"]) or len(said.split()) <= 3
    return not (counted or noun in words("function_words") or noun[:3] in asked)


def chosen_time(question: str, text: str, now: datetime) -> time | None:
    """A number alone is an hour, unless the answer also has a time that is plainly one."""
    clocks = find_times(text) or find_times(text, bare=True)
    mentions = [Found(_settled(clock.value, question), clock.start, clock.end) for clock in clocks]
    mentions += [Found((now + delay.value).time(), delay.start, delay.end) for delay in find_delays(text)]
    return meant(text, sorted(mentions, key=lambda found: found.start))


def _settled(clock: ClockTime, question: str) -> time:
    """The reading nearest to the usual hour of what the question is about."""
    for beginning, usual in table()["usual_hours"].items():
        if re.search(rf"\b(?<!boa ){searchable(beginning)}", searchable(question)):
            return min(clock.readings, key=lambda at: min((at.hour - usual) % 24, (usual - at.hour) % 24))
    return clock.likely
