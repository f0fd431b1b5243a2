"""From a person's turn to the replies that suit it: an exchange if one fits, then ever safer follow-ups."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from grandpal_dialog.bank.exchanges import FOLDER, Exchange, Topic, read_exchanges, shipped_topics
from grandpal_dialog.bank.index import Fit, Index, Phrase, contradicts
from grandpal_dialog.bank.reading import Reader, Reading, stem, words_of
from grandpal_dialog.portuguese.sentences import punctuate, split_sentences
from grandpal_dialog.portuguese.text import cased_like
from grandpal_dialog.tables import read_yaml

Embed = Callable[[Sequence[str]], np.ndarray]

MAX_TURN = 600
"""Of a longer turn, only this many characters are read, from its end."""
FITS = 0.66
"""The least score at which an exchange is a better answer than a follow-up."""


@dataclass(frozen=True)
class Match:
    close: bool
    """Whether the bank holds all that was said, so that a generator has nothing to add."""
    replies: tuple[str, ...]
    """At least 24, all different, best first."""


class Bank:
    """The shipped exchanges, and those in the `extra` spreadsheets or YAML files, which win ties.

    `embed` gives unit vectors. If it has a `cached` method, that is used for the bank's own phrases.
    """

    def __init__(self, embed: Embed, extra: Sequence[Path] = ()) -> None:
        self._embed = embed
        self._reader = reader = Reader()
        self._follow_ups = read_yaml(FOLDER / "follow_ups.yaml")
        self._topics = {topic.name: topic for topic in shipped_topics()}
        self._topic_stems = {
            name: {word if word[0] == "@" else stem(words_of(word)[0]) for word in topic.words.split()}
            for name, topic in self._topics.items()
        }
        # One group a file, so that an edit leaves the cached vectors of the other files good.
        groups = [self._phrases(read_exchanges(Path(path))) for path in extra]
        groups += [self._phrases(topic.exchanges) for topic in self._topics.values()]
        embed_fixed = getattr(embed, "cached", embed)
        vectors = np.vstack([embed_fixed([phrase.text for phrase in group]) for group in groups if group])
        phrases = [phrase for group in groups for phrase in group]
        self._index = Index(phrases, vectors, reader.kinds)
        self._verbatim: dict[tuple[str, ...], list[Phrase]] = {}
        for phrase in phrases:
            self._verbatim.setdefault(phrase.reading.words, []).append(phrase)
        spellings = Counter(re.findall(r"\w+", " ".join(phrase.text for phrase in phrases).lower()))
        self._accented = {words_of(word)[0]: word for word, _ in reversed(spellings.most_common())}

    def lookup(self, text: str) -> Match:
        """The replies to a turn. The same text always gives the same match."""
        text = punctuate(" ".join(unicodedata.normalize("NFC", text[-MAX_TURN:]).split()))
        if phrase := self._said_verbatim(text):
            return self._answer(phrase.exchange, self._reader.read(text), close=True)
        sentences = [self._trimmed(sentence) for sentence in split_sentences(text)]
        if not sentences:
            return Match(False, tuple(self._follow_ups["neutral"]))
        sentence, alone = self._main_sentence(sentences)
        reading = self._reader.read(sentence)
        if phrase := self._said_verbatim(sentence):
            return self._answer(phrase.exchange, reading, close=alone)
        fits = self._index.nearest(reading, self._embed([self._with_accents(sentence)])[0])
        for fit in fits:
            if fit.score >= FITS and self._suits(reading, fit):
                close = alone and fit.similarity >= 0.85 and min(fit.heard, fit.explained) >= 0.8
                return self._answer(fit.phrase.exchange, reading, bool(close))
        mood = _agreed_mood(reading, fits)
        return Match(False, self._continuations(reading, mood, self._topic(reading, fits)))

    def _phrases(self, exchanges: Sequence[Exchange]) -> list[Phrase]:
        return [
            Phrase(text, self._reader.read(text), exchange)
            for exchange in exchanges
            for text in map(punctuate, exchange.say)
        ]

    def _trimmed(self, sentence: str) -> str:
        return sentence if self._said_verbatim(sentence) else self._reader.trim(sentence)

    def _said_verbatim(self, text: str) -> Phrase | None:
        """The phrase with these very words. "Dormi bem?" is not "Dormi bem.", but a "?" may be missing."""
        asks = text.endswith("?")
        phrases = [p for p in self._verbatim.get(tuple(words_of(text)), ()) if p.reading.asks or not asks]
        return min(phrases, key=lambda p: (bool(p.exchange.topic), p.reading.asks != asks), default=None)

    def _main_sentence(self, sentences: list[str]) -> tuple[str, bool]:
        """The sentence to answer, and whether the others are mere courtesies."""

        def courtesy(sentence: str) -> bool:
            phrase = self._said_verbatim(sentence)
            return phrase is not None and self._topics.get(phrase.exchange.topic, _NO_TOPIC).courtesy

        def weight(sentence: str) -> tuple[bool, ...]:
            reading = self._reader.read(sentence)
            return reading.mourns, reading.asks, reading.mood == "bad", len(reading.stems) > 1

        substance = [sentence for sentence in sentences if not courtesy(sentence)] or sentences[-1:]
        return max(reversed(substance), key=weight), len(substance) == 1

    def _with_accents(self, sentence: str) -> str:
        """Text typed without accents, spelt as the bank spells it: the embeddings depend on them."""
        if not sentence.isascii():
            return sentence
        return re.sub(r"\w{3,}", lambda word: self._respelt(word[0]), sentence)

    def _respelt(self, word: str) -> str:
        return cased_like(word, self._accented.get(word.lower(), word))

    def _suits(self, reading: Reading, fit: Fit) -> bool:
        exchange = fit.phrase.exchange
        if contradicts(reading, fit.phrase):
            return False
        if self._topics.get(exchange.topic, _NO_TOPIC).courtesy and fit.explained < 0.6:
            return False
        # An exchange that is all about cod is no answer to octopus.
        subject = set.intersection(*map(self._named, exchange.say))
        return subject <= set(reading.stems) and bool(self._replies(exchange, reading))

    def _named(self, text: str) -> set[str]:
        """The relatives, dishes, places and the like in a text."""
        return set(map(stem, words_of(text))) & self._reader.kinds.keys()

    def _replies(self, exchange: Exchange, reading: Reading) -> list[str]:
        """The replies that take no detail from the exchange's phrases which the person did not give."""
        assumed = self._named(" ".join(exchange.say)) - set(reading.stems)
        return [reply for reply in exchange.reply if assumed.isdisjoint(self._named(reply))]

    def _answer(self, exchange: Exchange, reading: Reading, close: bool) -> Match:
        topic = self._topics.get(exchange.topic, _NO_TOPIC)
        replies = (*self._replies(exchange, reading), *self._continuations(reading, exchange.mood, topic))
        return Match(close, tuple(dict.fromkeys(replies)))

    def _topic(self, reading: Reading, fits: list[Fit]) -> Topic:
        """The nearest topic that one of the sentence's words also brings up."""
        stems = {*reading.stems, *(f"@{self._reader.kinds.get(stem)}" for stem in reading.stems)}
        nearest = ["grief"] if reading.mourns else [fit.phrase.exchange.topic for fit in fits[:5]]
        names = (name for name in nearest if name and not stems.isdisjoint(self._topic_stems[name]))
        return next((self._topics[name] for name in names), _NO_TOPIC)

    def _continuations(self, reading: Reading, mood: str, topic: Topic) -> tuple[str, ...]:
        if self._reader.mentions("requests", reading.words[:1]) and not reading.negated:
            kinds = ["request", "question"]
        elif reading.asks and mood == "bad":
            kinds = ["bad", "question"]
        elif reading.asks:
            kinds = ["about_robot"] * self._reader.mentions("about_robot", reading.words) + ["question"]
        else:
            kinds = [mood, "neutral"]
        sources = (topic.follow_ups, self._follow_ups)
        return tuple(dict.fromkeys(r for kind in kinds for source in sources for r in source.get(kind, ())))


_NO_TOPIC = Topic("", ())


def _agreed_mood(reading: Reading, fits: list[Fit]) -> str:
    """The mood of the sentence's words, unless its nearest phrases speak against it."""
    moods = Counter(fit.phrase.exchange.mood for fit in fits[:10])
    if reading.mood == "good" and (reading.negated or moods["bad"] > 2):
        return "neutral"
    if reading.mood == "bad" and not reading.mourns and not moods["bad"]:
        return "neutral"
    return reading.mood
