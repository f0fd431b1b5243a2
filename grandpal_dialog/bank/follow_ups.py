"""What to say when no exchange fits, or when its replies have all been said."""

import re
from collections import Counter
from collections.abc import Sequence

from grandpal_dialog.bank.exchanges import FOLDER, Topic
from grandpal_dialog.bank.index import Fit
from grandpal_dialog.bank.reading import Reader, Reading, kind_of, words_of
from grandpal_dialog.tables import read_yaml

NEIGHBOURS = 10


class FollowUps:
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
        plain = " ".join(reading.words) + "?" * reading.asks
        cued = (
            cue["reply"] for when, cue in self._cues if cue.get("mood", mood) == mood and when.search(plain)
        )
        kinds = ["bad"] * (mood == "bad") + ["question"] if reading.asks else [mood, "neutral"]
        sources = (self._topical.get(topic, {}), self._general)
        return [*next(cued, ()), *(r for kind in kinds for source in sources for r in source.get(kind, ()))]

    def near(self, reading: Reading, fits: Sequence[Fit]) -> list[str]:
        """The replies for a sentence that none of its nearest phrases fits."""
        fits = fits[:NEIGHBOURS]
        return self.replies(reading, _mood(reading, fits), self._topic(reading, fits))

    def _topic(self, reading: Reading, fits: Sequence[Fit]) -> str:
        """The one topic that is near and that a word brings up; none if there are several."""
        if reading.mourns:
            return "grief"
        if reading.negated and reading.mood != "bad":  # A topic's follow-ups take its subject as given.
            return ""
        # "O meu neto dorme" is about the family, not about the speaker's sleep.
        stems = reading.stems[:1] if reading.about_other else reading.stems
        near = self._topical.keys() if reading.about_other else {fit.phrase.exchange.topic for fit in fits}
        cues = {*stems, *(f"@{kind_of(stem)}" for stem in stems)}
        names = [name for name in near if not cues.isdisjoint(self._topic_stems.get(name, ()))]
        return names[0] if len(names) == 1 else ""


def _mood(reading: Reading, fits: Sequence[Fit]) -> str:
    """The mood of the sentence's words, weighed against that of its nearest phrases."""
    sad = Counter(fit.phrase.exchange.mood for fit in fits)["bad"]
    if reading.mood == "good":
        return "neutral" if reading.negated or reading.unreal or sad > 2 else "good"
    if reading.mood == "bad":
        return "bad" if sad or reading.negated or reading.mourns else "neutral"
    gloomy = reading.mood == "neutral" and sad >= NEIGHBOURS - 1 and fits[0].similarity >= 0.75
    return "bad" if gloomy else "neutral"
