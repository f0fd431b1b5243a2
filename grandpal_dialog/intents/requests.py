"""Finds the request in a turn, with its slots."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import numpy as np

from grandpal_dialog.bank.reading import wording_of
from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.intents.asking import RequestClassifier
from grandpal_dialog.intents.choosing import Chooser
from grandpal_dialog.intents.file import read_intents
from grandpal_dialog.intents.gists import core
from grandpal_dialog.intents.matcher import Matcher
from grandpal_dialog.intents.schema import IntentSchema, Slot
from grandpal_dialog.intents.tokens import Token, read_tokens, read_words, tokens_of, words_of
from grandpal_dialog.intents.tracker import State, Tracker, Utterance
from grandpal_dialog.intents.wordings import needs
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import plain

MAX_WORDS = 30
"""A longer sentence is no request. Of a longer turn, only the last sentence may be one."""
_ASKS, _ASKS_AMID_TALK = 0.3, 0.9
"""The least probability that a sentence asks: when it is all that was said, and when much else was."""
_STATES_A_NEED = 0.5
"""In place of the first, for a statement such as "Tenho frio"."""
_ODDS, _ODDS_AMID_TALK = -3.0, 1.0
"""The same for an intent's log odds against none, which the fitting makes commoner than it is."""
_BRIEF, _LONG, _ODDS_PER_WORD = 8, 18, 0.7
"""Most requests are brief and most stories are not, so each word between these lengths adds to the odds."""
_ODDS_OF_A_QUESTION = 5.0
"""The least for "Onde mora o meu filho?", where the intent's own examples never ask for information."""
_QUESTION_WORD = re.compile(r"\b(?:como|qual|quais|onde|quando|quant[oa]s?|nomes?)\b|^(?:e |em |o |a )*que\b")
_MUCH_TALK = 15
"""Words around the request from which the higher figures hold."""
_USUAL_LENGTH = 20
"""A sentence's words beyond these count as talk around it."""
_DOUBT = 14.0
"""The log odds needed rise by this much times the probability that the sentence does not ask."""
_STATED = 0.7
"""How like a known statement, such as "Tenho frio", another must be."""


@dataclass(frozen=True)
class Request:
    """An intent, and what is known so far of its slots."""

    schema: IntentSchema
    slots: Mapping[str, str] = field(default_factory=dict)

    @property
    def missing(self) -> Slot | None:
        """The first slot that must still be asked for."""
        return next((slot for slot in self.schema.slots if slot.ask and slot.name not in self.slots), None)


class Intents:
    """The models for one intents file. They hold nothing of a conversation, so any number may share them."""

    def __init__(
        self, schemas: Sequence[IntentSchema], embed: Embed, weights: np.ndarray | None = None
    ) -> None:
        self.schemas = {schema.name: schema for schema in schemas}
        self.trackers = {schema.name: Tracker(schema, embed, read_words, weights) for schema in schemas}
        self._embed = embed
        self._examples = {wording_of(example): schema for schema in schemas for example in schema.examples}
        self._asking = RequestClassifier()
        own = [
            text for schema in schemas for text in schema.examples if self._asking.states(read_tokens(text))
        ]
        self._stating = RequestClassifier([*chain(*needs().values()), *own])
        self._matcher = Matcher(schemas, embed, self._asking.states)
        self._chooser = Chooser(schemas, self._matcher)

    @classmethod
    def load(cls, path: Path | str, embed: Embed) -> "Intents":
        return cls(read_intents(path), embed)

    def recognise(self, text: str) -> Request | None:
        """The request that a turn makes by itself. Of several, the first counts."""
        if schema := self._examples.get(wording_of(text)):
            return Request(schema, self.track(schema.name, {}, read_tokens(text)))
        length, written = len(text.split()), split_sentences(text)
        if length > MAX_WORDS:
            written = [last for last in written[-1:] if len(last.split()) <= MAX_WORDS]
        read = [(words, tokens_of(words)) for words in written]
        read = [(words, tokens) for words, tokens in read if any(token.is_content for token in tokens)]
        turn = [token for _, tokens in read for token in tokens]
        # "Tenho frio. Feche a janela." is about the window, so statements come last.
        for words, sentence in sorted(read, key=lambda pair: self._asking.states(pair[1])):
            if request := self._request_in(words, sentence, turn, length):
                return request
        return None

    def track(self, name: str, slots: State, tokens: Sequence[Token], asked: str = "") -> dict[str, str]:
        """The slots of an intent after these words."""
        vector = self._embed([core(tokens)])[0]
        return self.trackers[name].update(slots, Utterance(words_of(tokens), vector, asked))

    def _request_in(self, text: str, sentence: list[Token], turn: list[Token], length: int) -> Request | None:
        """`length` is the whole turn's, in words. Strong evidence makes up for doubtful grammar."""
        around = length - min(len(sentence), _USUAL_LENGTH)
        talk = min(max(around, 0) / _MUCH_TALK, 1)
        needed = _between(_ODDS, _ODDS_AMID_TALK, talk) + _ODDS_PER_WORD * max(min(length, _LONG) - _BRIEF, 0)
        for classifier, least in ((self._asking, _ASKS), (self._stating, _STATES_A_NEED)):
            asks = classifier.probability_in(sentence)
            if asks < _between(least, _ASKS_AMID_TALK, talk):
                continue
            clause = classifier.asking_clause(sentence)
            schema, odds = self._chooser.best(clause, turn)
            if schema is None or odds < needed + _DOUBT * (1 - asks):
                continue
            if odds < _ODDS_OF_A_QUESTION and _inquires(text) and not any(map(_inquires, schema.examples)):
                continue
            if classifier is self._asking or self._matcher.stated_likeness(schema, clause) >= _STATED:
                return Request(schema, self._slots(schema, clause, turn))
        return None

    def _slots(self, schema: IntentSchema, clause: list[Token], turn: list[Token]) -> State:
        """What comes before the clause fills only what it leaves open: "É a minha filha. Ligue-lhe."."""
        tracker, vector = self.trackers[schema.name], self._embed([core(turn)])[0]
        start = next(place for place, token in enumerate(turn) if token is clause[0])
        onward = words_of(turn[start:])
        slots = tracker.update({}, Utterance(onward, vector))
        earlier = tracker.update({}, Utterance(words_of(turn), vector)) if start else {}
        unlisted = {slot.name for slot in schema.slots if tracker.unlisted(slot, onward)}
        return {name: value for name, value in earlier.items() if name not in unlisted} | slots


def _between(alone: float, amid_talk: float, talk: float) -> float:
    """`talk` is how much else was said, from 0 to 1."""
    return alone + talk * (amid_talk - alone)


def _inquires(text: str) -> bool:
    return bool(_QUESTION_WORD.search(plain(text)))
