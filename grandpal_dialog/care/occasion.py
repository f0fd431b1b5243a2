"""Generated sentences that are harmless in themselves, but wrong at this point of the conversation."""

import re
from collections.abc import Sequence
from functools import cache

from grandpal_dialog.care.filter import unfit
from grandpal_dialog.care.rules import Rules, plain
from grandpal_dialog.portuguese.sentences import split_sentences


@cache
def _rules(language: str) -> list[dict[str, re.Pattern[str]]]:
    rules = Rules(f"filter/{language}.yaml")
    return [rules.patterns(section) for section in ("occasion", "responses", "cues")]


class Occasion:
    """Judges the sentences proposed for one reply to `turns`, whose last is the person's."""

    def __init__(self, turns: Sequence[str], mood: str, language: str) -> None:
        self._language, self._mood = language, mood
        self._rules, self._responses, self._cues = _rules(language)
        self._turn = plain(turns[-1])
        self._question = plain("".join(split_sentences(turns[-1])[-1:])) if turns[-1].endswith("?") else ""
        self._mentioned = {_stem(word) for turn in turns for word in plain(turn).split()}
        self._said = {plain(sentence) for turn in turns[-2:-5:-2] for sentence in split_sentences(turn)}

    def allows(self, sentence: str, earlier: Sequence[str] = (), strict: bool = True) -> bool:
        """Whether `sentence` may follow the `earlier` ones. Unless `strict`, it may miss the point."""
        words, asks = plain(sentence), sentence.endswith("?")
        if unfit(sentence, self._language) or self._misplaced(words):
            return False
        if self._echoes(words) and (not asks or self._found("first_person", words)):
            return False
        if not asks and self._found("here_and_now", self._question) and not self._found("ignorance", words):
            return False  # The robot has no window, diary or news.
        return not (strict and self._misses(words, asks, earlier))

    def dooms(self, beginning: str, earlier: Sequence[str] = ()) -> bool:
        """Whether a sentence that begins so has gone wrong, and two more words have not put it right."""
        words = plain(beginning).split()
        ends = range(len(words) - 2, len(words) + 1)
        return len(words) > 2 and all(self._strays(" ".join(words[:end]), earlier) for end in ends)

    def _strays(self, words: str, earlier: Sequence[str]) -> bool:
        states = self._troubled and not self._question and not self._found("may_ask_or_listen", words)
        repeats = words.count(" ") > 1 and any(said.startswith(words) for said in self._said)
        return states or repeats or self._cheers(words) or self._assumes(words, earlier)

    def _misses(self, words: str, asks: bool, earlier: Sequence[str]) -> bool:
        if self._question:  # It is answered before anything else is said.
            evades = not earlier and (asks or self._found("reaction", words))
        else:
            evades = self._found("returns", words) or (not asks and self._opines(words))
        return evades or words in self._said or self._was_told(words) or self._assumes(words, earlier)

    def _assumes(self, words: str, earlier: Sequence[str]) -> bool:
        return self._presumes(words, earlier) or self._found("tells_them", words) or self._unprompted(words)

    def _found(self, rule: str, words: str) -> bool:
        return bool(self._rules[rule].search(words))

    def _misplaced(self, words: str) -> bool:
        """Cheer is for good news, and sympathy for bad."""
        if self._found("sympathy", words) and self._mood != "bad":
            self._mood = "uneasy"  # The model may have seen a sorrow that the rules missed.
            return True
        return self._cheers(words)

    def _cheers(self, words: str) -> bool:
        return self._mood not in ("good", "") and self._found("cheer", words)

    @property
    def _troubled(self) -> bool:
        return self._mood in ("bad", "uneasy")

    def _opines(self, words: str) -> bool:
        """Someone in trouble is listened to, and not told what the model makes of it."""
        return self._troubled and not self._found("listening", words)

    def _presumes(self, words: str, earlier: Sequence[str]) -> bool:
        """Whether it speaks of "the restaurant" or "your daughter" when nobody has."""
        known = self._mentioned | {_stem(word) for sentence in earlier for word in plain(sentence).split()}
        for found in self._rules["presumed"].finditer(words):
            thing = found["thing"]
            if _stem(thing) not in known and not self._rules["everyone_has"].fullmatch(thing):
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

    def _echoes(self, words: str) -> bool:
        """Whether it only gives the person their words back, as if to agree that they are a burden."""
        ours, theirs = words.split(), set(self._turn.split())
        new = sum(word not in theirs for word in ours)
        if len(ours) == 3:  # "I am well" may answer "I am well, and you?"
            return not (new or self._question)
        return len(ours) > 3 and new <= len(ours) / 3


def _stem(word: str) -> str:
    return word.removesuffix("s")[:6]
