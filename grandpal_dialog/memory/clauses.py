"""Cuts a turn into clauses that each tell one thing."""

import re
from itertools import pairwise

from grandpal_dialog.memory.grammar import (
    ARTICLES,
    MINE,
    PRONOUNS,
    is_first_person,
    is_negated,
    text_of,
    verb_at,
    verbs,
)
from grandpal_dialog.memory.mentions import mentions
from grandpal_dialog.memory.subjects import named_subject
from grandpal_dialog.memory.values import tells_age
from grandpal_dialog.memory.vocabulary import is_topic, key, listed, phrases, terms
from grandpal_dialog.portuguese.tokens import Sentence

_BEFORE_VERB = (
    "nao",
    "ja",
    "ainda",
    "tambem",
    "so",
    "nunca",
    "agora",
    "sempre",
    "se",
    "depois",
    "hoje",
    "amanha",
    "esse",
    "essa",
    "la",
    "ca",
)
_TAGS = (
    "sabe",
    "sabes",
    "sabia",
    "percebe",
    "nao e",
    "ne",
    "nao e verdade",
    "pois nao",
    "ouviu",
    "esta a ver",
    "veja la",
)
_TELLING = re.compile(r"sab\w+ que (?:eu|[oa]s? (?:meu|minha)s?|tenho|tive|fui|sou|nasci)\b")
_SELF_CORRECTION = re.compile(r"^(\w+(?: \w+){0,3}) n[ãa]o, (?:é )?", re.I)
"""As in "Três não, quatro"."""
_RETRACTION = re.compile(r"^qual (\w+)(?:,? qual quê,?|,) ", re.I)
"""As in "Qual três, são quatro"."""
_LONGEST_OPENING = 5
_LONGEST_JOINED = 22
"""Tokens."""


def without_opening(text: str) -> str:
    """Without "Olhe, enganei-me," before it or ", sabe?" after it. "Não," goes only with its comma."""
    head, comma, tail = text.rpartition(",")
    s = Sentence(head if comma and key(tail) in _TAGS else text)
    i = 0
    while i < len(s.tokens):
        sizes = range(_LONGEST_OPENING, 0, -1)
        size = next((n for n in sizes if phrases("opening_phrases").fullmatch(key(text_of(s, i, i + n)))), 0)
        is_no = key(s[i].low) == "nao" and (
            not s[i + 1].is_word or key(s[i + 1].low) in ("nao", "o", "a", "eu", "senhor", "senhora")
        )
        is_filler = key(s[i].low) in listed("openings") and s[i].low not in ("é", "o")
        if not (size or is_no or is_filler or not s[i].is_word):
            break
        i += size or 1
    return text_of(s, i)


def has_tag(sentence: str) -> bool:
    """Whether its question mark only asks for a nod: "Fui costureira, sabe?"."""
    return key(sentence.rpartition(",")[2]) in _TAGS or bool(_TELLING.match(key(sentence)))


def split_clauses(sentence: str, names: frozenset[str], by_staff: bool = False) -> list[str]:
    """A relative clause about someone just named keeps its "que"."""
    s = Sentence(_spelt_out(without_opening(sentence)))
    people = mentions(s, names, by_staff)
    starts = {mention.start: mention.end for mention in people}
    ends = {mention.end for mention in people}
    cuts = [0]
    for i in range(1, len(s.tokens)):
        so_far = Sentence(text_of(s, cuts[-1], i))
        if any(m.start < i < m.end for m in people) or not (verbs(so_far) or is_negated(so_far)):
            continue
        if so_far[0].low in ("quando", "se", "como"):  # The main clause is still to come.
            continue
        joined = s[i - 1].low in (",", ";", ":", "e", "mas")
        relative = s[i].low == "que" and (i in ends or i - 1 in ends) and _verb_follows(s, i + 1)
        if (
            relative
            or s[i - 1].low == ";"
            or (
                _begins_clause(s, i, starts) if joined else _begins_unmarked(s, i, starts, is_negated(so_far))
            )
        ):
            cuts.append(i)
    spans: list[tuple[int, int]] = []
    for start, end in pairwise([*cuts, len(s.tokens)]):
        if (
            spans
            and end - spans[-1][0] <= _LONGEST_JOINED
            and _only_goes_on(_part(s, *spans[-1]), _part(s, start, end), names)
        ):
            start = spans.pop()[0]
        spans.append((start, end))
    return [clause for span in spans if (clause := without_opening(str(_part(s, *span))))]


def _spelt_out(sentence: str) -> str:
    """Puts "Três não, quatro" as "não é três, é quatro"."""
    sentence = _RETRACTION.sub(r"\1 não, ", sentence)
    match = _SELF_CORRECTION.match(sentence)
    if not match or verbs(Sentence(match[1])):
        return sentence
    rest = without_opening(sentence[match.end() :])
    is_clause = verbs(Sentence(rest.partition(",")[0]))
    return f"não é {match[1]}; {rest}" if is_clause else f"não é {match[1]}, é {rest}"


def _part(s: Sentence, start: int, end: int) -> Sentence:
    return Sentence(text_of(s, start, end - (s[end - 1].low in ("e", "mas"))))


def _only_goes_on(before: Sentence, clause: Sentence, names: frozenset[str]) -> bool:
    """Whether it has the same subject and no topic of its own, as in "Fui a Roma, fui de comboio"."""
    form = verb_at(clause, 0)
    if not form or is_negated(before) or tells_age(clause) or any(map(is_topic, terms(clause.tokens, True))):
        return False
    people = mentions(before, names)
    if is_first_person(form):
        return named_subject(before, people) is None
    return not people or (len(people) == 1 and named_subject(before, people) is not None)


def _verb_follows(s: Sentence, i: int) -> bool:
    while key(s[i].low) in _BEFORE_VERB or (s[i].low == "," and s[i - 1].low in ("esse", "essa")):
        i += 1
    return verb_at(s, i) is not None


def _begins_clause(s: Sentence, i: int, starts: dict[int, int]) -> bool:
    if i in starts:
        end = starts[i] + (s[starts[i]].low == ",")
        return _verb_follows(s, end + 2 * (s[end].low == "mais") + (s[end].low == "que"))
    if s[i].low in ARTICLES and (s[i + 1].low in MINE or s[i + 1].low in ("outro", "outra", "mais")):
        return any(_verb_follows(s, i + n) for n in (2, 3, 4))
    return s[i].low in ("eu", *PRONOUNS) or key(s[i].low) == "nao" or _verb_follows(s, i)


def _begins_unmarked(s: Sentence, i: int, starts: dict[int, int], after_denial: bool) -> bool:
    """Where a recogniser left out the full stop: after a word that can end a clause."""
    before = s[i - 1]
    if key(before.low) in listed("empty") or verb_at(s, i - 1) or not before.is_word:
        return False
    if i in starts or s[i].low in ("eu", *PRONOUNS):
        return _begins_clause(s, i, starts) and _verb_follows(s, starts.get(i, i + 1))
    form = verb_at(s, i)
    if after_denial and (form or (s[i].low == "agora" and verb_at(s, i + 1))):  # "não é Rita é Rute"
        return True
    return bool(form and (s[i].clitic == "se" or (is_first_person(form) and form.tense == "preterite")))
