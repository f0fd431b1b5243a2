"""What speaks for and against a fact as the answer to a question.

config/home/weights.yaml weighs each item. After a change here, fit it again with research/training/home.py.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.grammar import pattern
from grandpal_dialog.home.question import EXACT_KINDS, Question
from grandpal_dialog.home.words import FAMILY, HINT, SUBJECTS, Word, is_in, merged, of_kind
from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.text import plain

Evidence = dict[str, float]
_PETS = {"service:gato", "service:cão", "service:pássaro"}
_EATING = "eating:comer"
"""Too many facts speak of food for that alone to choose one."""


def shared_words(question: Question, fact: Fact, rarity: Mapping[str, float]) -> Evidence:
    """`rarity` is 1 for a term that a single fact has, and less for one that many have."""
    words = _telling(question)
    shared = sum(_weight(word) * _match(word, fact.terms, rarity) for word in words)
    around = sum(_weight(word) * _match(word, fact.terms, rarity) for word in question.context_words)
    explained = sum(_weight(word) for word in words if _is_explained(word, fact))
    return {
        "shared_words": min(shared, 2.5),
        "shared_context": min(around, 1),
        "nothing_shared": not (shared or around),
        "share_explained": explained / (sum(map(_weight, words)) or 1),
        # "A missa é no oratório" does not tell where the oratory is.
        "only_a_circumstance": bool(shared) and not any(_match(word, fact.subject, rarity) for word in words),
    }


def unexplained_words(question: Question, fact: Fact) -> Evidence:
    """The words that only the question has, and those that only staff's phrase has."""
    words = [w for w in _telling(question) if w.stem not in question.lead_in and FAMILY not in w.terms]
    lacking = [word for word in words if not _is_explained(word, fact)]
    nouns = [word for word in words if (word.noun or word.topics) and not word.circumstance]
    asked = merged([*question.words, *question.context_words])
    unasked = [word for word in fact.phrase_words if not is_in(word, asked)]
    return {
        "subjects_lacking": sum(bool(of_kind(w.terms, *SUBJECTS)) and not w.circumstance for w in lacking),
        "first_noun_lacking": bool(nouns) and nouns[0] in lacking,
        # "Quando é que o médico se reforma?" shares its subject with the doctor's days.
        "last_verb_lacking": _ends_in_a_new_verb(words, lacking),
        # A grid tells that something takes place, and not what it is like.
        "lacking_in_a_grid": fact.source != "text"
        and not question.kind
        and any(not w.topics for w in lacking),
        "another_sort": _is_another_sort(question, fact),
        "share_unasked": sum(map(_weight, unasked)) / (sum(map(_weight, fact.phrase_words)) or 1),
        # Staff's files do not tell the name of "o meu gato", nor the day of "a minha consulta".
        "own_thing": any(word.owned and not of_kind(word.terms, "belonging", least=0) for word in words),
    }


def kind_of_answer(question: Question, fact: Fact) -> Evidence:
    """Whether the fact holds the hour, place, name, price or rule that is asked for."""
    kind, exact = question.kind, question.kind in EXACT_KINDS
    clause, permission = searchable(question.clause), question.has("permission")
    closes = any(of_kind(word.terms, "end") for word in fact.phrase_words)
    given = kind in fact.gives or any(
        kind in part.gives and any(is_in(word, part.terms) for word in question.words) for part in fact.parts
    )
    if kind == "who" and not _PETS.isdisjoint(fact.subject):  # A pet's name does not tell who feeds it.
        given = given and bool(pattern("naming").search(clause))
    return {
        "kind_given": exact and given,
        "kind_lacking": not _counts(question, fact) if kind == "count" else exact and not given,
        "same_kind": kind == fact.kind != "",
        "narrower_kind": kind in ("what", "how") and fact.kind in EXACT_KINDS and "food" not in fact.gives,
        "which_one": kind == "what" and bool(pattern("which").search(clause)),
        "other_end": kind in ("hour", "when")
        and question.until != ("end" in fact.gives)
        and (question.until or closes),
        "price_of_another": kind == "price"
        and not all(
            is_in(word, fact.terms) for word in question.words if word.suggests and FAMILY not in word.terms
        ),
        "rule_given": permission and fact.states_a_rule,
        "plain_yes_or_no": not (kind or permission or question.days or question.has("doing")),
        "perhaps_no_question": question.doubtful,
        "past": question.past,
    }


def source(question: Question, fact: Fact, on_the_day: bool) -> Evidence:
    """`on_the_day` is whether a grid has the fact on a day that the question names."""
    shared = [word for word in question.words if is_in(word, fact.terms)]
    return {
        "whether_it_takes_place": fact.source != "text"
        and not question.kind
        and question.has("doing")
        and bool(shared),
        "plan": fact.source == "plan",
        "on_the_day": on_the_day,
        "in_the_period": on_the_day and question.period in fact.periods,
        "meal_of_the_day": on_the_day and fact.heading in of_kind(question.terms, "meal"),
        # "Quando é o jantar?" asks for no dish.
        "only_the_meal": fact.source == "menu"
        and not on_the_day
        and all(of_kind(word.terms, "meal", "eating") for word in shared),
    }


def _telling(question: Question) -> list[Word]:
    return [word for word in question.words if not of_kind(word.terms, "end")]


def _is_explained(word: Word, fact: Fact) -> bool:
    return any(term in fact.terms and (term != _EATING or term in word.topics) for term in word.terms)


def _ends_in_a_new_verb(words: Sequence[Word], lacking: Sequence[Word]) -> bool:
    if len(words) < 2 or words[-2] in lacking:
        return False
    return words[-2].noun and words[-1] in lacking and words[-1].verb and not words[-1].topics


def _weight(word: Word) -> float:
    """Nouns and known subjects tell what a question is about. Other words tell little."""
    if FAMILY in word.terms and len(word.terms) < 3:
        return 0.3
    if word.topics:
        return 1
    return 0.8 if word.noun else 0.6 if of_kind(word.terms, *SUBJECTS, least=0) else 0.5


def _match(word: Word, terms: Mapping[str, float], rarity: Mapping[str, float]) -> float:
    """Two hints of one topic, such as "bacalhau" and "pescada", are no match."""
    strengths = {
        term: strength * terms.get(term, 0) for term, strength in word.terms.items() if term != _EATING
    }
    return max(
        (strength * rarity[term] for term, strength in strengths.items() if strength >= HINT), default=0
    )


def _is_another_sort(question: Question, fact: Fact) -> bool:
    """Whether it asks about "arroz de polvo", and the fact has "arroz de pato"."""
    written = _pairs([*fact.phrase_words, *fact.reply_words])
    return any(
        not is_in(tail, fact.terms) and any(is_in(head, other.terms) for other, _ in written)
        for head, tail in _pairs(question.words)
    )


def _pairs(words: Sequence[Word]) -> list[tuple[Word, Word]]:
    """The nouns that "de" joins."""
    return [(head, tail) for head, tail in pairwise(words) if tail.of_previous and not head.verb]


def _counts(question: Question, fact: Fact) -> bool:
    counted = re.search(r"_ (\w{3}|)", question.subject)
    number = counted and re.search(
        rf"(?:\d|dois|duas|tres|quatro|cinco) (?:pessoas|{plain(counted[1])})", plain(fact.text)
    )
    return fact.kind == "count" or bool(number)
