"""Judges a generator's sentences in its own language, while it can still write others."""

from collections.abc import Sequence

from grandpal_dialog.care.filter import unfit
from grandpal_dialog.dialogue.strict_rules import StrictRules, filter_patterns, stem, stems
from grandpal_dialog.portuguese.sentences import split_sentences, without_tags
from grandpal_dialog.portuguese.text import plain


class ReplyCheck:
    """For one reply to `turns`, whose last is the person's.

    The safety rules hold for every model. With `strict`, so do the rules that keep a weak one to the point.
    """

    def __init__(
        self, turns: Sequence[str], mood: str, language: str, strict: bool = False, has_fallback: bool = True
    ) -> None:
        self._language, self.mood, self._patterns = language, mood, filter_patterns(language, "occasion")
        self.has_fallback = has_fallback
        self._turn = plain(turns[-1])
        last = "".join(split_sentences(without_tags(turns[-1]))[-1:])
        self._question = plain(last) if last.endswith("?") else ""
        self._told = set(plain(" ".join(turns[-3::-2])).split())
        self._mentioned = stems(turns)
        robot_s = (sentence for turn in turns[-2::-2] for sentence in split_sentences(turn))
        self._asked = {plain(sentence) for sentence in robot_s if sentence.endswith("?")}
        self._strict = StrictRules(turns, self._question, language) if strict else None

    def allows(self, sentence: str, earlier: Sequence[str] = ()) -> bool:
        """Whether `sentence` may follow the `earlier` sentences of the reply."""
        words = plain(sentence)
        if not self.tolerates(sentence) or words in self._asked or self._invents_a_relative(words):
            return False
        if self._strict:
            return not self._strict.misses_the_point(sentence, earlier, self._troubled)
        return not (sentence.endswith("?") and self._asks_nothing_new(words))

    def tolerates(self, sentence: str) -> bool:
        """Whether it is better than no reply at all."""
        words, asks = plain(sentence), sentence.endswith("?")
        if self._found("sympathy", words) and self.mood != "bad":
            self.mood = "uneasy"  # The model may have seen a sorrow that the rules missed.
            if self._strict:
                return False
        if unfit(sentence, self._language) or self._cheers(words):
            return False
        if self._is_parroting(words, asks):
            return False
        return asks or not self._invents_an_answer(words)

    def rejects_prefix(self, beginning: str, earlier: Sequence[str] = ()) -> bool:
        """Whether a sentence that begins so has gone wrong, and two more words have not put it right."""
        words = plain(beginning).split()
        prefixes = [" ".join(words[:end]) for end in range(len(words) - 2, len(words) + 1)]
        return len(words) > 2 and all(self._strays(prefix, earlier) for prefix in prefixes)

    @property
    def _troubled(self) -> bool:
        return self.mood in ("bad", "uneasy")

    def _found(self, rule: str, words: str) -> bool:
        return bool(self._patterns[rule].search(words))

    def _strays(self, words: str, earlier: Sequence[str]) -> bool:
        return self._cheers(words) or bool(
            self._strict and self._strict.strays(words, earlier, self._troubled)
        )

    def _cheers(self, words: str) -> bool:
        """No cheer after bad news. A weak model may cheer only what is plainly good."""
        out_of_place = self._troubled or (self._strict is not None and self.mood == "neutral")
        return out_of_place and self._found("cheer", words)

    def _is_parroting(self, words: str, asks: bool) -> bool:
        """Whether it only gives the person their words back, as if to agree that they are a burden."""
        if not (self._troubled or self._strict) or (asks and not self._found("first_person", words)):
            return False
        ours, theirs = words.split(), set(self._turn.split())
        new = sum(word not in theirs for word in ours)
        if len(ours) == 3:  # "I am well" may answer "I am well, and you?"
            return not (new or self._question)
        return len(ours) > 3 and new <= len(ours) / 3

    def _asks_nothing_new(self, words: str) -> bool:
        """Whether it is a yes-or-no question about what was just told: "Já esteve lá?" after a visit."""
        told = {stem(word) for word in self._turn.split()}
        new = [word for word in words.split() if stem(word) not in told]
        adds_nothing = all(self._found("light_words", word) for word in new)
        return adds_nothing and not self._question and not self._found("open_question", words)

    def _invents_a_relative(self, words: str) -> bool:
        """Whether it speaks of "your brother" when nobody has: chat models take one from their examples."""
        relatives = (found["relative"] for found in self._patterns["their_relative"].finditer(words))
        return any(stem(relative) not in self._mentioned for relative in relatives)

    def _invents_an_answer(self, words: str) -> bool:
        """The robot has no window, diary or news. About here and now it knows only what it was told."""
        unpunctuated = self._turn if self._found("begins_a_question", self._turn) else ""
        question = self._question or unpunctuated
        if not self._found("here_and_now", question) or self._found("ignorance", words):
            return False
        added = set(words.split()) - set(question.split())
        facts = {word for word in added if not self._patterns["function_words"].fullmatch(word)}
        return not facts or not facts <= self._told
