"""Requests that the robot must carry out itself, however they are put."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from grandpal_dialog.care.classifier import Classifier, Embed
from grandpal_dialog.care.rules import CARE, Rules, read_examples
from grandpal_dialog.portuguese.sentences import ANSWERING_NO, split_sentences
from grandpal_dialog.portuguese.text import plain

REFUSALS = ("dose",)
"""What the robot must decline. It comes before any other command in the turn."""
COMMANDS = ("time", "day", "date", "repeat", "slower", "faster", "louder", "quieter", "stop", *REFUSALS)

_LIKELY = 0.55


class Commands:
    """The usual wordings are known by rule; any other needs a telling word and a likeness to the examples."""

    def __init__(self, embed: Embed, examples: Sequence[tuple[str, str]] | None = None) -> None:
        self._classifier = Classifier(embed, examples or read_examples(CARE / "commands"))
        rules = Rules("commands.yaml")
        self._padding = rules.pattern("padding")
        self._refused = rules.patterns("refused")
        self._refused_if_asked = rules.patterns("refused_if_asked")
        self._whole = rules.patterns("whole")
        self._asked = rules.patterns("asked")
        self._anywhere = rules.patterns("anywhere")
        self._topics = rules.patterns("topics")

    def detect(self, text: str) -> str | None:
        """One of `COMMANDS`, or None. Of several requests one of `REFUSALS` counts, or else the last."""
        written = split_sentences(ANSWERING_NO.sub("", text))[::-1]
        sentences = [self._classifier.respell(sentence) for sentence in written]
        likely = self._by_likeness(sentences)
        found = {*likely, *self._refusals(text)}
        refusal = next((command for command in REFUSALS if command in found), None)
        return refusal or self._by_rule(sentences, written) or next(iter(likely), None)

    def _refusals(self, text: str) -> Iterator[str]:
        """On the words as they were written, since respelling takes "tomou" for "tomo"."""
        for sentence in split_sentences(text):
            words = self._unpadded(sentence)
            patterns = [*self._refused.items(), *(self._refused_if_asked.items() if "?" in sentence else ())]
            yield from (command for command, pattern in patterns if pattern.search(words))

    def _unpadded(self, sentence: str) -> str:
        return " ".join(self._padding.sub("", plain(sentence)).split())

    def _by_rule(self, sentences: Sequence[str], written: Sequence[str]) -> str | None:
        cores = [self._unpadded(sentence) for sentence in sentences]
        # "Como?" and "Chega." are commands only when nothing else is said.
        whole = [self._by_whole(core, "?" in part) for core, part in zip(cores, written, strict=True) if core]
        if whole and all(whole):
            return next((command for command in whole if command != "repeat"), "repeat")
        for core in cores:
            for command, pattern in self._anywhere.items():
                if pattern.search(core):
                    return command
        return None

    def _by_whole(self, core: str, asked: bool) -> str | None:
        patterns = [*self._whole.items(), *(self._asked.items() if asked else ())]
        return next((command for command, pattern in patterns if pattern.fullmatch(core)), None)

    def _by_likeness(self, last_first: Sequence[str]) -> list[str]:
        texts = [" ".join(reversed(last_first)), *(text for text in last_first if text.count(" ") > 1)]
        possible = {text: topics for text in texts if (topics := self._topics_of(text))}
        if not possible:
            return []
        found = []
        for topics, row in zip(possible.values(), self._classifier.scores(list(possible)), strict=True):
            scores = {topic: row[self._classifier.labels.index(topic)] for topic in topics}
            if sum(scores.values()) >= _LIKELY:
                found.append(max(scores, key=scores.__getitem__))
        return found

    def _topics_of(self, text: str) -> list[str]:
        words = plain(text)
        return [command for command, pattern in self._topics.items() if pattern.search(words)]


@cache
def _backchannels() -> tuple[re.Pattern[str], re.Pattern[str]]:
    rules = Rules("backchannels.yaml")
    return rules.pattern("noises", whole_words=False), rules.pattern("murmurs")


def is_backchannel(text: str) -> bool:
    """Whether words said over the robot only show that the person is listening, or are a cough or a laugh."""
    noises, murmurs = _backchannels()
    # "Hummmmm" is shortened, since matching a long run of one letter takes time that grows steeply.
    words = re.sub(r"(\w)\1{2,}", r"\1\1", plain(noises.sub(" ", text)))
    return not murmurs.sub("", words).strip()
