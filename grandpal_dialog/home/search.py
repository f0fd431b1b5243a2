"""Finds the facts that answer a question, by shared words and topics and by embeddings."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

import numpy as np

from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.guards import EXACT_KINDS, is_in, rules_out
from grandpal_dialog.home.question import Question
from grandpal_dialog.home.words import FAMILY, HINT, SUBJECTS, Word, of_kind

LEAST_SCORE = 0.75
"""Of the share of the question that a fact explains, plus their cosine."""
PARAPHRASE = 0.8
"""From this cosine on, a fact needs no word in common with the question."""
_CANDIDATES = 40
_CONTEXT = 0.5
"""How much a word outside the asking clause counts."""


class Search:
    """An index of facts. `vectors` has the embedding of each one's text."""

    def __init__(self, facts: Sequence[Fact], vectors: Mapping[str, np.ndarray]) -> None:
        self._facts = facts
        self._vectors = np.array([vectors[fact.text] for fact in facts])
        self._holding: dict[str, list[int]] = defaultdict(list)
        for number, fact in enumerate(facts):
            for term in fact.terms:
                self._holding[term].append(number)

    def find(self, question: Question, vector: np.ndarray, today: date) -> list[tuple[float, Fact]]:
        """The facts that may be given, with their scores, best first."""
        if not self._facts:
            return []
        similarity = np.einsum("ij,j->i", self._vectors, vector)
        shared = np.zeros(len(self._facts))
        for term in {term for word in (*question.words, *question.context_words) for term in word.terms}:
            shared[self._holding.get(term, [])] += 1
        nearest = np.argsort(-(shared + similarity), kind="stable")[:_CANDIDATES]
        scored = [(_score(question, self._facts[n], float(similarity[n])), self._facts[n]) for n in nearest]
        fitting = [
            each for each in scored if each[0] >= LEAST_SCORE and not rules_out(question, each[1], today)
        ]
        return sorted(fitting, key=lambda each: -each[0])


def _score(question: Question, fact: Fact, similarity: float) -> float:
    words = [word for word in question.words if not of_kind(word.terms, "end")]
    shared = {n: _shared(word, question, fact) for n, word in enumerate(words)}
    around = sum(_weight(word) * _match(word, fact.subject) for word in question.context_words)
    found = sum(shared.values()) + _CONTEXT * around
    unexplained = [word for word in words if not (is_in(word, fact.terms) or _is_aside(word, question))]
    foreign = any(word.noun for word in unexplained)
    # A mere hint does not outweigh a noun that the fact lacks.
    if max(shared.values(), default=0) < (0.7 if foreign else 0.35) or any(map(_is_a_subject, unexplained)):
        is_paraphrase = similarity >= PARAPHRASE and not any(word.noun or word.topics for word in unexplained)
        return similarity if is_paraphrase and words else 0
    exact = question.kind in EXACT_KINDS
    if exact and similarity < PARAPHRASE and _asks_something_else(words, unexplained):
        return 0
    # A verb or an adjective that the fact lacks is mostly another way to put it.
    missing = sum(
        _weight(word) / (2 if exact and not (word.noun or word.topics) else 1) for word in unexplained
    )
    share = found / (found + missing)
    if not exact and share < _least_share(question, fact, [words[n] for n in shared if shared[n]]):
        return 0
    # "A doutora" is sooner the doctor than a director with that title.
    named = any(":" in term and fact.subject.get(term) == 1 for term in question.terms)
    bonus = 0.2 * min(found, 2) + 0.2 * named + 0.1 * (fact.kind == question.kind != "")
    return share + similarity + bonus - 0.4


def _asks_something_else(words: Sequence[Word], unexplained: Sequence[Word]) -> bool:
    """A verb before the subject is mostly a way to put it: "Quando acendem o aquecimento?".

    One after it is what is being asked: "Quando é que o médico se reforma?".
    """
    return words[-1] in unexplained and words[-1].verb and not words[-1].topics


def _is_aside(word: Word, question: Question) -> bool:
    """Whether a fact may lack the word: a relative, whom the guards see to, or a part of the lead-in."""
    return not word.topics and (FAMILY in word.terms or word.stem in question.lead_in)


def _least_share(question: Question, fact: Fact, shared: Sequence[Word]) -> float:
    """With no hour, place or name to look for in the fact, more of the words must agree."""
    if len(shared) < 2 and not (
        question.has("doing")
        or any(word.noun or (word.suggests and "eating:comer" not in word.terms) for word in shared)
    ):
        return math.inf
    if question.has("permission"):
        if fact.states_a_rule and any(word.verb and word.topics for word in shared):
            return 0  # A rule on smoking answers "Posso fumar à janela do quarto?".
        return 0.45 if fact.states_a_rule else 0.72
    if question.kind:
        return 0.6 if len(shared) > 1 or fact.kind == question.kind else 0.72
    if len(shared) < 2 and not (
        any(word.topics for word in shared) or question.days or question.has("doing")
    ):
        return math.inf
    return 0.72 if fact.phrase else 0.6  # A reply may be a bare "Sim", while a note says what it is about.


def _shared(word: Word, question: Question, fact: Fact) -> float:
    """How much a word of the question speaks for the fact."""
    # Staff's files do not tell the name of "o meu gato", nor the day of "a minha consulta".
    if word.owned and not (question.has("permission") or of_kind(word.terms, "belonging", least=0)):
        return 0
    if fact.source == "menu" and of_kind(word.terms, "meal"):  # "Quando é o jantar?" asks for no dish.
        return 0
    if (
        of_kind(word.terms, "food", "course", least=0) and not word.topics
    ):  # Octopus is fish, but not any fish.
        return 0.8 * (word.stem in fact.terms)
    # "O que há na biblioteca?" is about whatever is there.
    return _weight(word) * _match(
        word, fact.terms if word.circumstance and question.kind == "what" else fact.subject
    )


def _weight(word: Word) -> float:
    """Nouns and known subjects tell what a question is about. Other words tell little."""
    if FAMILY in word.terms and len(word.terms) < 3:
        return 0.3
    if word.topics:
        return 1
    return 0.8 if word.noun else 0.6 if of_kind(word.terms, *SUBJECTS, least=0) else 0.4


def _match(word: Word, terms: Mapping[str, float]) -> float:
    """Two hints of one topic, such as "bacalhau" and "pescada", are no match."""
    # Too many facts speak of food for that alone to choose one.
    strengths = [
        strength * terms.get(term, 0) for term, strength in word.terms.items() if term != "eating:comer"
    ]
    return max((strength for strength in strengths if strength >= HINT), default=0)


def _is_a_subject(word: Word) -> bool:
    """Whether a fact that lacks the word is about something else. "Sair" is also said of a van."""
    return bool(of_kind(word.terms, *SUBJECTS)) and not word.circumstance and "service:sair" not in word.terms
