"""Follows the values of an intent's slots from turn to turn, in any language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.intents import mentions
from grandpal_dialog.intents.cues import ANY_SLOT, NO_WORD, Cue, CueWeights, cues_of
from grandpal_dialog.intents.mentions import Word, content, find
from grandpal_dialog.intents.schema import IntentSchema, Slot
from grandpal_dialog.intents.weights import FEATURES, load_weights

State = Mapping[str, str]
"""The value of each slot that has one."""


@dataclass(frozen=True)
class Utterance:
    """A turn, as the tracker sees it."""

    words: Sequence[Word]
    vector: np.ndarray
    asked: str = ""
    """The slot that the robot has just asked for."""
    offered: State = field(default_factory=dict)
    """The values that have just been proposed to the person, if any."""


@dataclass(frozen=True)
class Candidates:
    """What a turn may do to one slot."""

    values: tuple[str | None, ...]
    """The first is None, which leaves the slot as it is."""
    features: np.ndarray
    """A row for each value, and a column for each of `FEATURES`."""


class Tracker:
    """Scores each value by its likeness to the turn, in meaning and in wording, with shared weights.

    Once adapted, it adds the weights of each candidate's cues.
    """

    def __init__(
        self,
        schema: IntentSchema,
        embed: Embed,
        read: Callable[[str], Sequence[Word]] = mentions.plain_words,
        weights: np.ndarray | None = None,
    ) -> None:
        self.schema, self._embed, self._read = schema, embed, read
        self.weights = load_weights() if weights is None else weights
        self.cue_weights: CueWeights = {}
        self._words = {value: read(value) for slot in schema.slots for value in slot.values}
        self._vectors = {slot.name: getattr(embed, "cached", embed)(slot.values) for slot in schema.slots}
        self._links = self._usual_links([read(example) for example in schema.examples])

    def utterance(self, text: str, asked: str = "") -> Utterance:
        return Utterance(self._read(text), self._embed([text])[0], asked)

    def update(self, state: State, said: Utterance) -> dict[str, str]:
        """The state after a turn, with the likeliest candidate of each slot."""
        updated = dict(state)
        for slot in self.schema.slots:
            candidates = self.candidates(slot, state, said)
            if value := candidates.values[self.scores(slot, said, candidates).argmax()]:
                updated[slot.name] = value
        return updated

    def scores(self, slot: Slot, said: Utterance, candidates: Candidates) -> np.ndarray:
        scores = candidates.features @ self.weights
        if learnt := [self.cue_weights[name] for name in (ANY_SLOT, slot.name) if name in self.cue_weights]:
            scores += [
                sum(weights.get(cue, 0) * amount for cue, amount in cues.items() for weights in learnt)
                for cues in self.cues(slot, said, candidates)
            ]
        return scores

    def candidates(self, slot: Slot, state: State, said: Utterance) -> Candidates:
        """A value is left out if the turn names another thing of its kind instead, whatever the weights."""
        asked = said.asked == slot.name
        named = {value: spans for value in self._words if (spans := find(self._words[value], said.words))}
        spans = [span for value in slot.values for span in named.get(value, ())]
        starts = sorted({*(span.start for span in spans), *self.unlisted(slot, said.words)})
        cosines = self._vectors[slot.name] @ said.vector
        runner_up = np.sort(cosines)[-2:][0]
        rows: dict[str | None, dict[str, float]] = {None: {"unchanged": 1, "unchanged_when_asked": asked}}
        for value, cosine in zip(slot.values, cosines, strict=True):
            if value in named:
                wording = self._of_mention(slot, value, named, starts, said)
            elif self._has_rival(value, said.words):
                continue
            else:
                wording = self._of_parts(value, said.words)
            rows[value] = wording | {
                "meaning": cosine,
                "lead": max(cosine - runner_up, 0),
                "meaning_when_asked": cosine * asked,
                "held": state.get(slot.name) == value,
            }
        features = [[row.get(feature, 0) for feature in FEATURES] for row in rows.values()]
        return Candidates(tuple(rows), np.array(features, float))

    def cues(self, slot: Slot, said: Utterance, candidates: Candidates) -> list[dict[Cue, float]]:
        """How strongly each candidate has each cue. Its features are cues too, so a slot can weigh them anew.

        None depends on the state, so training can work them out once for every course of a dialogue.
        """
        rows = []
        for value, features in zip(candidates.values, candidates.features.tolist(), strict=True):
            own = {name: amount for name, amount in zip(FEATURES, features, strict=True) if amount}
            own.pop("held", None)
            spans = find(self._words[value], said.words) if value and "named" in own else []
            offered = value is not None and said.offered.get(slot.name) == value
            cues = dict.fromkeys(cues_of(value, said.words, spans, said.asked == slot.name, offered), 1.0)
            rows.append(cues | {(name, NO_WORD): amount for name, amount in own.items()})
        return rows

    def unlisted(self, slot: Slot, words: Sequence[Word]) -> list[int]:
        """The places of the words that are of the slot's kind, but in none of its values."""
        listed = [word for value in slot.values for word in content(self._words[value])]
        return [
            place
            for place, word in enumerate(words)
            if any(map(word.rivals, listed))
            and not any(word.means(other) or word.suggests(other) for other in listed)
        ]

    def _has_rival(self, value: str, words: Sequence[Word]) -> bool:
        missing = (word for word in content(self._words[value]) if not any(map(word.means, words)))
        return any(other.rivals(word) for word in missing for other in words)

    def _of_mention(
        self, slot: Slot, value: str, named: dict[str, list[range]], starts: list[int], said: Utterance
    ) -> dict[str, float]:
        span, words = named[value][0], said.words
        earlier = [start for start in starts if start < span.start]
        later = [start for start in starts if start >= span.stop]
        spans = (other for others in named.values() for other in others)
        link, usual = words[span.start].link, self._links[slot.name]
        sharing = (other.name for other in self.schema.slots if other is not slot and value in other.values)
        return {
            "named": 1,
            "exact": {word.text for word in content(self._words[value])} <= {word.text for word in words},
            "within_longer": any(set(span) < set(other) for other in spans),
            "second": bool(earlier) and not mentions.is_corrected(earlier[-1], span.start, words),
            "owner": bool(earlier)
            and link not in usual
            and mentions.is_attached(earlier[-1], span.start, words),
            "taken_back": bool(later) and mentions.is_corrected(span.stop, later[0], words),
            "denied": len(starts) > 1 and all(mentions.is_denied(own, words) for own in named[value]),
            "other_has_link": link not in usual and any(words[start].link in usual for start in later),
            "for_other_slot": link not in usual
            and any(link in self._links[n] or n == said.asked for n in sharing),
        }

    def _of_parts(self, value: str, words: Sequence[Word]) -> dict[str, float]:
        wanted = content(self._words[value])
        found = [any(map(word.means, words)) for word in wanted]
        nearly = (has or mentions.is_misspelt(word, words) for word, has in zip(wanted, found, strict=True))
        return {
            "first_word": any(found[:1]),
            "last_word": any(found[-1:]),
            "misspelt": all(nearly),
            "suggested": any(other.suggests(word) for word in wanted for other in words),
        }

    def _usual_links(self, examples: Sequence[Sequence[Word]]) -> dict[str, set[str]]:
        """Where slots share values, an example that names several names them in the slots' order."""
        links: dict[str, set[str]] = {slot.name: set() for slot in self.schema.slots}
        for words in examples:
            places = {
                slot.name: {span.start for value in slot.values for span in find(self._words[value], words)}
                for slot in self.schema.slots
            }
            for name, starts in places.items():
                sharing = [other for other in places if places[other] == starts]
                if len(starts) >= len(sharing):
                    links[name] |= {words[sorted(starts)[sharing.index(name)]].link} - {""}
        return links
