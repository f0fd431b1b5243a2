"""What to say when no exchange fits, or when its replies have all been said."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from grandpal_dialog.bank.exchanges import FOLDER, Topic
from grandpal_dialog.bank.index import Fit
from grandpal_dialog.bank.reading import Reader, Reading, kind_of, words_of
from grandpal_dialog.tables import read_yaml

NEIGHBOURS = 10
_LONGEST_REMARK = 10  # words


class FollowUps:
    """Replies that suit a sentence's form, topic and mood without taking up what it says."""

    def __init__(self, topics: Sequence[Topic], reader: Reader) -> None:
        self._general = read_yaml(FOLDER / "follow_ups.yaml")
        self._cues = [(re.compile(cue["when"], re.X), cue) for cue in self._general.pop("cued")]
        self._topical = {topic.name: topic.follow_ups for topic in topics}
        self._topic_stems = {
            topic.name: {w if w[0] == "@" else reader.stem(words_of(w)[0]) for w in topic.words.split()}
            for topic in topics
        }

    def replies(self, reading: Reading, mood: str, topic: str) -> list[str]:
        """Those cued by the sentence's form, then the topic's, then the general ones."""
        # A story may hide a sorrow, so it gets none of the replies that assume a mood.
        assumed = mood if len(reading.words) <= _LONGEST_REMARK else "unknown"
        cued = (cue["reply"] for cue in self._cued(reading) if cue.get("mood", assumed) == assumed)
        if not reading.asks:
            kinds = [mood, "neutral"]
        elif mood == "bad":
            kinds = ["bad", "question"]
        else:
            kinds = ["question"]
        sources = (self._topical.get(topic, {}), self._general)
        replies = list(next(cued, ()))
        for kind in kinds:
            for source in sources:
                replies += source.get(kind, ())
        return replies

    def general(self, mood: str) -> tuple[str, ...]:
        """Those that assume nothing but the mood."""
        return tuple(dict.fromkeys([*self._general.get(mood, ()), *self._general["neutral"]]))

    def settles(self, reading: Reading) -> bool:
        """Whether the sentence's form alone decides the reply, as with an order that no robot can obey."""
        return any(cue.get("close") for cue in self._cued(reading))

    def near(self, reading: Reading, fits: Sequence[Fit], mood: str) -> list[str]:
        """The replies for a sentence that none of its nearest phrases fits."""
        sure = mood in ("bad", reading.mood)
        return self.replies(reading, mood if sure else "neutral", self._topic(reading, fits[:NEIGHBOURS]))

    def _cued(self, reading: Reading) -> Iterator[dict[str, Any]]:
        plain = " ".join(reading.words)
        if reading.asks:
            plain += "?"
        return (cue for when, cue in self._cues if when.search(plain))

    def _topic(self, reading: Reading, fits: Sequence[Fit]) -> str:
        """The one topic that is near and that a word brings up; none if there are several."""
        if reading.mourns:
            return "grief"
        if len(reading.words) > _LONGEST_REMARK:  # In a story, one word does not tell the topic.
            return ""
        if reading.negated and reading.mood != "bad":  # A topic's follow-ups take its subject as given.
            return ""
        # "O meu neto dorme" is about the family, not about the speaker's sleep.
        stems = reading.stems[:1] if reading.about_other else reading.stems
        near = self._topical.keys() if reading.about_other else {fit.phrase.exchange.topic for fit in fits}
        cues = {*stems, *(f"@{kind_of(stem)}" for stem in stems)}
        names = [name for name in near if not cues.isdisjoint(self._topic_stems.get(name, ()))]
        return names[0] if len(names) == 1 else ""


def mood_of(reading: Reading, fits: Sequence[Fit]) -> str:
    """The mood of the sentence's words, weighed against that of its nearest phrases."""
    sad, glad = (sum(fit.phrase.exchange.mood == m for fit in fits[:NEIGHBOURS]) for m in ("bad", "good"))
    if reading.mourns or (reading.mood == "bad" and (sad or reading.negated)):
        return "bad"
    if reading.mood == "neutral" and sad >= NEIGHBOURS - 1 and fits[0].similarity >= 0.75:
        return "bad"
    if reading.mood == "bad" or reading.grave or reading.negated or reading.unreal:
        return "uneasy"
    if sad > 2:
        return "neutral" if reading.mood == "good" else "uneasy"
    return "good" if reading.mood == "good" or glad > 3 else "neutral"
