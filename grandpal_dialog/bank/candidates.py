"""The subjects that a turn might be on, each with the evidence for it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, log

import numpy as np

from grandpal_dialog.bank.cues import Cues, Occurrence
from grandpal_dialog.bank.salience import Salience
from grandpal_dialog.bank.subjects import Subject
from grandpal_dialog.bank.turn_model import NO_SUBJECT, TurnModel
from grandpal_dialog.portuguese.sentences import without_tags
from grandpal_dialog.portuguese.text import plain

_GUESSED = 4
"""So many of the model's likeliest subjects are candidates, even if no cue names them."""
_LEAST_LOG = -10.0


@dataclass(frozen=True)
class Candidate:
    """A subject that a cue names, or that the turn model suggests."""

    subject: Subject
    cues: list[Occurrence]
    evidence: list[float]


class Candidates:
    """Cues find what is named, however rare. The turn model finds what is meant without being named."""

    def __init__(self, subjects: Mapping[str, Subject], model: TurnModel, salience: Salience) -> None:
        self._subjects, self._model, self._salience = subjects, model, salience
        self._places = {name: place for place, name in enumerate(model.subjects)}
        situations = {subject.name for subject in subjects.values() if subject.replies}
        self._situations = [place for name, place in self._places.items() if name in situations]
        self._cues = Cues((s.name, cue) for s in subjects.values() for cue in s.cues)
        self._false_cues = Cues((s.name, cue) for s in subjects.values() for cue in s.false_cues)

    def of(self, text: str) -> list[Candidate]:
        guess, cued = self._model.guess(text), self.cued(text)
        likeliest = [self._model.subjects[place] for place in np.argsort(-guess.subjects)[:_GUESSED]]
        length = max(1, len(text.split()))
        nouns = {phrase.noun.lower(): salience for phrase, salience in self._salience.of(text).items()}
        of_the_turn = [
            log(length) / 3,
            without_tags(text).endswith("?"),
            guess.sad,
            guess.glad,
            guess.time == "past",
            exp(guess.subjects[self._places[NO_SUBJECT]]),
            exp(guess.subjects.max()),
            guess.familiarity / 4,
            np.exp(guess.subjects[self._situations]).sum(),
            log(1 + len(cued)),
            max(nouns.values(), default=0),
        ]
        candidates = []
        for name in dict.fromkeys([*likeliest, *cued]):
            if subject := self._subjects.get(name):
                cues = cued.get(name, [])
                likelihood = (
                    max(_LEAST_LOG, guess.subjects[self._places[name]]) if name in self._places else 0
                )
                of_the_guess = [likelihood / 5, exp(likelihood) * (not subject.thing), name == likeliest[0]]
                evidence = [*of_the_turn, *of_the_guess, *_of_the_kind(subject), *_of_cues(cues, length)]
                evidence += [_shared_words(subject, text), *_of_its_noun(subject, nouns)]
                candidates.append(Candidate(subject, cues, evidence))
        return candidates

    def cued(self, text: str) -> dict[str, list[Occurrence]]:
        """For each subject, the cues that bring it up."""
        false_cues = self._false_cues.find(text)
        found = [
            cue
            for cue in self._cues.find(text)
            if not any(other.subject == cue.subject and other.words & cue.words for other in false_cues)
        ]
        cued = defaultdict(list)
        for cue in found:
            if not (cue.denied or _is_part_of_another(cue, found)):
                cued[cue.subject].append(cue)
        return cued


def _of_the_kind(subject: Subject) -> list[float]:
    moods = [subject.mood == "bad", subject.mood == "good"]
    return [subject.thing, subject.place, subject.event, bool(subject.replies), bool(subject.sad), *moods]


def _of_cues(cues: list[Occurrence], length: int) -> list[float]:
    """Whether there are any, how many, how long, and how late: the teller has left an early one behind."""
    if not cues:
        return [0.0] * 5
    last = max(max(cue.words) for cue in cues)
    longest = max(len(cue.words) for cue in cues)
    return [1.0, log(len(cues)), log(longest), min(1, last / length), log(1 + max(0, length - last)) / 3]


def _of_its_noun(subject: Subject, nouns: Mapping[str, float]) -> list[float]:
    """Whether one of the turn's nouns is a word of the subject's cues, and how salient it is."""
    words = subject.words.lower().replace(",", " ").split()
    saliences = [salience for noun, salience in nouns.items() if noun in words]
    return [bool(saliences), 2 * max(saliences, default=0)]


def _shared_words(subject: Subject, text: str) -> float:
    """The share of the long words in the subject's first question or reply that the turn also has."""
    asked, told = (
        {word[:5] for word in plain(sentence).split() if len(word) > 3}
        for sentence in ((*subject.replies, *subject.questions)[0], text)
    )
    return len(asked & told) / max(1, len(asked))


def _is_part_of_another(cue: Occurrence, found: list[Occurrence]) -> bool:
    """As "escola" is of "saí da escola"."""
    return any(cue.words < other.words and not other.denied for other in found)
