"""Rules that keep a weak model to the point. They would forbid many good replies of a strong one."""

import re
from collections.abc import Sequence
from functools import cache

from grandpal_dialog.care.rules import Rules
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import plain


@cache
def filter_patterns(language: str, section: str) -> dict[str, re.Pattern[str]]:
    return Rules(f"filter/{language}.yaml").patterns(section)


class StrictRules:
    """For one reply to `turns`. `question` is what the last of them asks, in plain words, or empty."""

    def __init__(self, turns: Sequence[str], question: str, language: str) -> None:
        self._rules = filter_patterns(language, "occasion")
        self._responses = filter_patterns(language, "responses")
        self._cues = filter_patterns(language, "cues")
        self._turn, self._question = plain(turns[-1]), question
        self._mentioned = stems(turns)
        last_two_replies = turns[-2:-5:-2]
        self._said = {plain(sentence) for turn in last_two_replies for sentence in split_sentences(turn)}

    def misses_the_point(self, sentence: str, earlier: Sequence[str], troubled: bool) -> bool:
        words, asks = plain(sentence), sentence.endswith("?")
        if self._question:  # It is answered before anything else is said.
            evades = not earlier and (asks or self._found("reaction", words))
        else:  # Someone in trouble is listened to, and not told what the model makes of it.
            opines = troubled and not asks and not self._found("listening", words)
            evades = opines or self._found("returns", words)
        return evades or words in self._said or self._was_told(words) or self._assumes(words, earlier)

    def strays(self, words: str, earlier: Sequence[str], troubled: bool) -> bool:
        """Whether these first words of a sentence are heading for such a fault."""
        opines = troubled and not self._question and not self._found("may_ask_or_listen", words)
        repeats = words.count(" ") > 1 and any(said.startswith(words) for said in self._said)
        return opines or repeats or self._assumes(words, earlier)

    def _found(self, rule: str, words: str) -> bool:
        return bool(self._rules[rule].search(words))

    def _assumes(self, words: str, earlier: Sequence[str]) -> bool:
        return self._presumes(words, earlier) or self._found("tells_them", words) or self._unprompted(words)

    def _presumes(self, words: str, earlier: Sequence[str]) -> bool:
        """Whether it speaks of "the restaurant" or "your daughter" when nobody has."""
        known = self._mentioned | stems(earlier)
        for found in self._rules["presumed"].finditer(words):
            thing = found["thing"]
            if stem(thing) not in known and not self._rules["everyone_has"].fullmatch(thing):
                return True
        return False

    def _unprompted(self, words: str) -> bool:
        """Whether it is "You're welcome" with no thanks before it, or the like."""
        responses = (name for name, response in self._responses.items() if response.search(words))
        return any(not self._cues[name].search(self._turn) for name in responses)

    def _was_told(self, words: str) -> bool:
        """Whether it asks "What is your favourite dish?" of someone who has just said."""
        asked = self._rules["what_is"].fullmatch(words)
        return bool(asked and set(asked["thing"].split()) <= set(self._turn.split()))


def stem(word: str) -> str:
    return word.removesuffix("s")[:6]


def stems(texts: Sequence[str]) -> set[str]:
    return {stem(word) for text in texts for word in plain(text).split()}
