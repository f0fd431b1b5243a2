"""Scores how well a request fits each of the integrator's intents, and how well it fits something else."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice

import numpy as np

from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.intents.gists import are_opposed, core, forbids, sides_of, terms_of
from grandpal_dialog.intents.kernel import Gist, Kernel
from grandpal_dialog.intents.lexicon import lexicon
from grandpal_dialog.intents.mentions import find
from grandpal_dialog.intents.schema import IntentSchema
from grandpal_dialog.intents.tokens import Token, read_tokens, read_words, words_of
from grandpal_dialog.intents.wordings import shipped_kinds

_VARIANTS = 12
"""The most sentences made for an intent by putting other values in its examples."""
_BELONGS = 0.3
"""From this score, an intent's examples belong to a shipped kind of request."""
_NEAR = 0.15
"""From this score, a kind is too like an intent to stand for what the robot cannot do."""
_CONTESTED = 0.7
"""A kind is lent to nobody if a second intent's score is this share of the first's."""

_TALK = -1
"""The last kind is mere talk. It is lent to no intent."""

Sentence = Sequence[Token]


@dataclass(frozen=True)
class Match:
    """How some words fit. A score is near 1 if they do, and near 0 if not."""

    scores: np.ndarray
    """Of each intent."""
    meanings: np.ndarray
    """How far they lie from the average request in the direction of each intent's wordings."""
    known: np.ndarray
    """The share of the words whose stem or subject each intent's wordings hold."""
    rival: float
    """The best score among the kinds that no intent covers."""
    talk: float


class Matcher:
    """Compares a request with the integrator's examples, and with shipped kinds of request.

    A kind that an intent's examples belong to lends it its wordings. The others are what the robot cannot do.
    The labels are the intents, and then the kinds.
    """

    def __init__(
        self, schemas: Sequence[IntentSchema], embed: Embed, states: Callable[[Sentence], bool]
    ) -> None:
        """`states` tells a statement, such as "Tenho frio", from a request in so many words."""
        self._schemas, self._embed = schemas, embed
        own = [[*map(read_tokens, schema.examples), *_variants(schema)] for schema in schemas]
        self._sides = [set().union(*map(sides_of, sentences)) for sentences in own]
        self._may_forbid = [any(map(forbids, sentences)) for sentences in own]
        groups: list[Sequence[Sentence]] = [*own, *shipped_kinds()]
        labels = np.repeat(np.arange(len(groups)), list(map(len, groups)))
        self._kernel = Kernel([*self._gists(own), *self._gists(shipped_kinds())])
        targets = np.eye(len(groups), dtype=np.float32)
        sentences = [sentence for group in groups for sentence in group]
        lent = self._lend_kinds(sentences, labels, targets[labels])
        self._stated = [
            [row for row in np.flatnonzero(lent == intent) if states(sentences[row])]
            for intent in range(len(schemas))
        ]
        self._coefficients = self._kernel.fit(targets[lent], lent >= 0)
        wordings = ([sentences[row] for row in np.flatnonzero(lent == i)] for i in range(len(schemas)))
        self._subjects = [set().union(*map(_subjects, chain(*texts))) for texts in wordings]
        vectors = self._kernel.vectors
        self._middle = vectors.mean(axis=0)
        centres = np.array([vectors[lent == intent].mean(axis=0) for intent in range(len(schemas))])
        offsets = centres - self._middle
        self._directions = offsets / np.linalg.norm(offsets, axis=1, keepdims=True)

    def match(self, tokens: Sentence) -> Match:
        gist, intents = self._gist(tokens), len(self._schemas)
        scores = self._kernel.likeness(gist) @ self._coefficients
        meanings = self._directions @ (gist.vector - self._middle)
        words = [_subjects(token) for token in tokens if token.is_content]
        held = [sum(not word.isdisjoint(subjects) for word in words) for subjects in self._subjects]
        known = np.array(held) / max(len(words), 1)
        return Match(scores[:intents], meanings, known, scores[intents:_TALK].max(), scores[_TALK])

    def stated_likeness(self, schema: IntentSchema, tokens: Sentence) -> float:
        """To the nearest statement among an intent's wordings, from 0 to 2."""
        likeness = self._kernel.likeness(self._gist(tokens))
        return float(likeness[self._stated[self._schemas.index(schema)]].max(initial=0))

    def allowed(self, order: Sentence) -> np.ndarray:
        """For each intent, whether the order does not go against it."""
        if forbids(order):
            return np.array(self._may_forbid)
        said = sides_of(order)
        return np.array([not are_opposed(said, known) for known in self._sides])

    def _lend_kinds(
        self, sentences: Sequence[Sentence], labels: np.ndarray, targets: np.ndarray
    ) -> np.ndarray:
        """The label that each sentence teaches, or -1 if it is left out."""
        intents = len(self._schemas)
        as_kinds = self._kernel.matrix @ self._kernel.fit(targets, labels >= intents)
        # A slot's value may belong to a kind of its own, so one sentence can speak for its intent.
        scores = (as_kinds[labels == intent] for intent in range(intents))
        belonging = np.array([np.maximum(rows.mean(axis=0), rows.max(axis=0) / 2) for rows in scores])
        lent = labels.copy()
        for row in np.flatnonzero((labels >= intents) & (labels != labels[_TALK])).tolist():
            claims = belonging[:, labels[row]] * self.allowed(sentences[row])
            owners = np.flatnonzero(claims >= max(_BELONGS, _CONTESTED * claims.max()))
            if claims.max() >= _NEAR:
                lent[row] = owners[0] if len(owners) == 1 else -1
        return lent

    def _gist(self, tokens: Sentence) -> Gist:
        return Gist(terms_of(tokens), self._embed([core(tokens)])[0])

    def _gists(self, groups: Sequence[Sequence[Sentence]]) -> list[Gist]:
        sentences = [sentence for group in groups for sentence in group]
        vectors = getattr(self._embed, "cached", self._embed)(list(map(core, sentences)))
        return [Gist(terms_of(tokens), vector) for tokens, vector in zip(sentences, vectors, strict=True)]


def _subjects(token: Token) -> set[str]:
    """Its stem, and the classes of words that it belongs to."""
    topics = (f"topic {topic}" for topic in lexicon().topics.get(token.stem, ()))
    return {token.stem, *topics} if token.is_content else set()


def _variants(schema: IntentSchema) -> Iterator[Sentence]:
    """The examples with each value in the place of the one that they name, a slot at a time."""
    examples = [(tokens, words_of(tokens)) for tokens in map(read_tokens, schema.examples)]
    for slot in schema.slots:
        listed = list(map(read_words, slot.values))
        places = [
            (tokens, span) for tokens, words in examples for value in listed for span in find(value, words)
        ]
        values = islice(slot.values, _VARIANTS // len(schema.slots))
        for value, (tokens, span) in zip(values, cycle(places)):
            yield [*tokens[: span.start], *read_tokens(value), *tokens[span.stop :]]
