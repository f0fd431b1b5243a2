"""What a turn asks for, learnt from the labelled examples in config/activities/."""

from grandpal_dialog.activities import FOLDER
from grandpal_dialog.activities.words import cued, section
from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.care.rules import read_examples
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import plain

MAX_WORDS = 18
"""A longer sentence is no request, and a longer turn is no move in a game."""
_MAX_SENTENCES = 3
_LIKELY_REQUEST = 0.42
_LIKELY_KIND = 0.3
_LIKELY_MOVE = 0.4
_NEGATIONS = {"nao", "nem", "nada", "nunca", "chega"}


class Requests:
    """Tells a request for an activity from other talk. It needs a cue word and a likeness to the examples."""

    def __init__(self, embed: Embed) -> None:
        self._classifier = Classifier(embed, read_examples(FOLDER / "requests"))

    def detect(self, text: str) -> str | None:
        """A kind of item, `menu` for a game of any kind, `bored`, or None. The last request counts."""
        sentences = split_sentences(text)
        if len(sentences) > _MAX_SENTENCES:  # Someone who tells a story asks for nothing before its end.
            sentences = sentences[-1:]
        found = list(filter(None, map(self._in_sentence, reversed(sentences))))
        if found == ["bored"] and len(sentences) > 1:  # The other sentences may tell of a worse trouble.
            return self._in_sentence(text)
        return next((request for request in found if request != "bored"), next(iter(found), None))

    def _in_sentence(self, sentence: str) -> str | None:
        if len(sentence.split()) > MAX_WORDS:
            return None
        respelt = self._classifier.respell(sentence)
        if not (possible := cued("cues", respelt)):
            return None
        scores = dict(zip(self._classifier.labels, self._classifier.scores([respelt])[0], strict=True))
        best = max(possible, key=scores.__getitem__)
        # Requests for different kinds are worded alike, so each lends weight to the others.
        is_request = scores[best] >= _LIKELY_KIND and sum(scores.values()) >= _LIKELY_REQUEST
        return best if is_request else None


class Moves:
    """Tells what a turn does while an activity is under way."""

    def __init__(self, embed: Embed) -> None:
        self._classifier = Classifier(embed, read_examples(FOLDER / "moves"))

    def detect(self, text: str) -> str:
        """The name of a file in config/activities/moves/. `other` is a change of subject."""
        row = self._classifier.scores([self._classifier.respell(text)])[0]
        scores = dict(zip(self._classifier.labels, row, strict=True))
        best = max(scores, key=scores.__getitem__)
        # "Diga lá" and "Diga lá o que é" share their likeness between two moves that lie close.
        score = scores["go_on"] + scores["give_up"] if best in ("go_on", "give_up") else scores[best]
        return best if score >= _LIKELY_MOVE else max(("guess", "other"), key=scores.__getitem__)


def chosen_kind(text: str) -> str | None:
    """The one kind that a short answer to the robot's list names: "Pode ser a história"."""
    words, kinds = plain(text).split(), cued("choices", text)
    return kinds[0] if len(kinds) == 1 and len(words) <= 5 and _NEGATIONS.isdisjoint(words) else None


def offered_kind(speech: str) -> str | None:
    """The kind that the robot offered in a reply from elsewhere, such as the phrase bank."""
    said = plain(speech)
    return next((kind for offer, kind in section("offers").items() if plain(offer) in said), None)
