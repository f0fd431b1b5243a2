"""From a person's turn to the replies that suit it: an exchange if one fits, then ever safer follow-ups."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from grandpal_dialog.bank.exchanges import Exchange, shipped_topics
from grandpal_dialog.bank.follow_ups import FollowUps, mood_of
from grandpal_dialog.bank.guards import contradicts, covers, is_close
from grandpal_dialog.bank.index import Fit, Index, Phrase
from grandpal_dialog.bank.leave_taking import REFUSAL, LeaveTaking
from grandpal_dialog.bank.reading import Reader, Reading, kind_of, wording_of, words_of
from grandpal_dialog.bank.turn_model import Guess
from grandpal_dialog.portuguese.sentences import punctuate, split_sentences, without_tags
from grandpal_dialog.portuguese.text import cased_like

Embed = Callable[[Sequence[str]], np.ndarray]

MAX_TURN = 600
"""Of a longer turn, only this many characters are read, from its end."""

_TOLD_BY_ITS_WORDS = 7
"""Up to so many words, the word lists read a turn's mood as well as a model does."""
_NEEDING_CONTEXT = ("short_answers", "reactions", "requests")
_SPECIFIC = ("trade", "pet", "body", "season")
"""Kinds of which one member cannot stand for another, unless the exchange shows several."""


@dataclass(frozen=True)
class Match:
    """What the bank has to say to a turn."""

    close: bool
    """Whether the bank holds all that was said, so that a generator has nothing to add."""
    replies: tuple[str, ...]
    """All different, best first: at least 24."""
    mood: str
    """Of the news: good, neutral, bad, or uneasy where it may be bad."""
    example: str = ""
    """The best reply of the closest exchange, if one is near enough to guide a generator."""
    stands_alone: bool = False
    """Whether the replies suit whatever the robot has just asked, as those to a greeting or a sorrow do."""


class Bank:
    """The shipped exchanges.

    `embed` gives unit vectors. If it has a `cached` method, that is used for the bank's own phrases.
    `guess` is a turn model's. Without one, only a turn's words tell its mood.
    """

    def __init__(self, embed: Embed, guess: Callable[[str], Guess] | None = None) -> None:
        self._embed, self._guess = embed, guess
        self.reader = reader = Reader()
        topics = shipped_topics()
        self._follow_ups = FollowUps(topics, reader)
        self._leave_taking = LeaveTaking()
        self._courtesies = {topic.name for topic in topics if topic.courtesy}
        # One group a file, so that an edit leaves the cached vectors of the other files good.
        groups = [self._phrases(topic.exchanges) for topic in topics]
        embed_fixed = getattr(embed, "cached", embed)
        vectors = np.vstack(
            [embed_fixed([reader.generalise(phrase.text) for phrase in group]) for group in groups]
        )
        phrases = [phrase for group in groups for phrase in group]
        self._index = Index(phrases, vectors)
        self._verbatim: dict[tuple[str, ...], list[Phrase]] = {}
        for phrase in phrases:
            self._verbatim.setdefault(wording_of(phrase.text), []).append(phrase)
        spellings = Counter(re.findall(r"\w+", " ".join(phrase.text for phrase in phrases).lower()))
        self._accented = {words_of(word)[0]: word for word, _ in reversed(spellings.most_common())}

    def lookup(self, text: str) -> Match:
        """The replies to a turn. The same text always gives the same match."""
        text = tidy_turn(text)
        match = self._closest(text)
        if match.close or not self._guess or without_tags(text).endswith("?"):
            return match
        mood = _weighed(match, self._guess(text), len(text.split()))
        return match if mood == match.mood else Match(False, self._follow_ups.general(mood), mood)

    def _closest(self, text: str) -> Match:
        if phrase := self._said_verbatim(text):
            return self._answer(phrase.exchange, self.reader.read(text), close=True)
        goodbye = self._leave_taking.phrase(text)
        if goodbye == REFUSAL or (goodbye and not self.reader.read(text).mourns):
            return self.lookup(goodbye)
        sentences = [self._trimmed(sentence) for sentence in split_sentences(without_tags(text))]
        if not sentences:
            replies = self._follow_ups.replies(self.reader.read(text), "neutral", "")
            return Match(False, _distinct(replies), "neutral")
        sentence, alone = self._main_sentence(sentences)
        reading = self.reader.read(sentence)
        if phrase := self._said_verbatim(sentence):
            return self._answer(phrase.exchange, reading, close=alone)
        [vector] = self._embed([self.reader.generalise(self._with_accents(sentence))])
        fits = self._index.nearest(reading, vector)
        settled = self._follow_ups.settles(reading)
        for fit in fits:
            if self._suits(reading, fit):
                return self._answer(
                    fit.phrase.exchange, reading, settled or (alone and is_close(reading, fit))
                )
        mood = mood_of(reading, fits)
        replies = self._follow_ups.near(reading, fits, mood)
        return Match(settled, _distinct(replies), mood, stands_alone=reading.asks)

    def _phrases(self, exchanges: Sequence[Exchange]) -> list[Phrase]:
        return [
            Phrase(text, self.reader.read(text), exchange)
            for exchange in exchanges
            for text in map(punctuate, exchange.say)
        ]

    def _trimmed(self, sentence: str) -> str:
        return sentence if self._said_verbatim(sentence) else self.reader.trim(sentence)

    def _said_verbatim(self, text: str) -> Phrase | None:
        """The phrase with these very words. "Dormi bem?" is not "Dormi bem.", but a "?" may be missing."""
        asks = text.endswith("?")
        phrases = [p for p in self._verbatim.get(wording_of(text), ()) if p.reading.asks or not asks]
        return min(phrases, key=lambda p: p.reading.asks != asks, default=None)

    def _main_sentence(self, sentences: list[str]) -> tuple[str, bool]:
        """The sentence to answer, and whether the others are mere courtesies."""

        def courtesy(sentence: str) -> bool:
            phrase = self._said_verbatim(sentence)
            return phrase is not None and phrase.exchange.topic in self._courtesies

        substance = [sentence for sentence in sentences if not courtesy(sentence)] or sentences[-1:]
        return main_sentence(substance, self.reader), len(substance) == 1

    def _with_accents(self, sentence: str) -> str:
        """Text typed without accents, spelt as the bank spells it: the embeddings depend on them."""
        if not sentence.isascii():
            return sentence
        return re.sub(r"\w{3,}", lambda word: self._respelt(word[0]), sentence)

    def _respelt(self, word: str) -> str:
        return cased_like(word, self._accented.get(word.lower(), word))

    def _suits(self, reading: Reading, fit: Fit) -> bool:
        exchange = fit.phrase.exchange
        if contradicts(reading, fit.phrase) or not covers(reading, fit, exchange.topic in self._courtesies):
            return False
        # An exchange that is all about cod is no answer to octopus.
        named = [self.reader.named(text) for text in exchange.say]
        kinds = Counter(map(kind_of, set.union(*named)))
        alone = {name for name in self.reader.named(fit.phrase.text) if kinds[kind_of(name)] == 1}
        subject = set.intersection(*named) | {name for name in alone if kind_of(name) in _SPECIFIC}
        return subject <= set(reading.stems) and bool(self._replies(exchange, reading))

    def _replies(self, exchange: Exchange, reading: Reading) -> list[str]:
        """The replies that take no detail from the exchange's phrases which the person did not give."""
        assumed = self.reader.named(" ".join(exchange.say)) - set(reading.stems)
        return [reply for reply in exchange.reply if assumed.isdisjoint(self.reader.named(reply))]

    def _answer(self, exchange: Exchange, reading: Reading, close: bool) -> Match:
        replies = self._replies(exchange, reading) or list(exchange.reply)
        replies += self._follow_ups.replies(reading, exchange.mood, exchange.topic)
        stands_alone = reading.asks or exchange.mood == "bad" or exchange.topic not in _NEEDING_CONTEXT
        return Match(close, _distinct(replies), exchange.mood, replies[0], stands_alone)


def tidy_turn(text: str) -> str:
    """The end of a turn, with composed accents, single spaces and a final mark."""
    return punctuate(" ".join(unicodedata.normalize("NFC", text[-MAX_TURN:]).split()))


def main_sentence(sentences: Sequence[str], reader: Reader) -> str:
    """The one to answer: a death first, then a question, then a trouble, then the last."""

    def weight(sentence: str) -> tuple[bool, ...]:
        reading = reader.read(sentence)
        return reading.mourns, reading.asks, reading.mood == "bad", len(reading.stems) > 1

    return max(reversed(sentences), key=weight)


def _weighed(match: Match, guess: Guess, words: int) -> str:
    """Bad news may have no sad word, and a sad word may be said in passing, as "que Deus tem" is."""
    mood = match.mood
    if guess.is_sad:
        return "bad"
    if guess.may_be_sad:
        return mood if mood == "bad" else "uneasy"
    if words <= _TOLD_BY_ITS_WORDS or match.example:  # An exchange that fits has a mood of its own.
        return mood
    if mood == "bad":
        return "uneasy"
    return "neutral" if mood == "good" and not guess.is_glad else mood


def _distinct(replies: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(replies))
