"""Finds where a turn calls the robot by its name. Talk about the robot, or about a namesake, is no call."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from grandpal_dialog.attention import FOLDER
from grandpal_dialog.attention.sounds import distance, sounds_of
from grandpal_dialog.care.rules import CARE, read_examples
from grandpal_dialog.portuguese.sentences import punctuate, split_sentences
from grandpal_dialog.portuguese.text import capitalise, fold, plain
from grandpal_dialog.tables import read_yaml

_TOLERANCE = 0.3
"""The distance allowed for each sound of the name after its second. A short name must be heard well."""
_LOOSEST = 1.7
_EVERYDAY = 0.25
"""The distance allowed to everyday words, which were probably heard right: "sabias" is not "Tobias"."""
_MOST_CALLS = 4
"""In one sentence. It bounds the work."""
_GARBLED = 3
"""Words. So few after the name are a misheard request, even if the first is written like a surname."""
_WORD = re.compile(r"\w+")
_BREAK = re.compile(r"[,;:!?.…–—]| -")


@dataclass(frozen=True)
class Call:
    """A turn that calls the robot, as its sentences without the name."""

    before: tuple[str, ...]
    sentence: str
    """The one that held the name. It is empty if it held nothing else."""
    after: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(filter(None, (*self.before, self.sentence, *self.after)))

    @property
    def request(self) -> str:
        """The one sentence that goes with the name, for when the rest may be somebody else's."""
        return self.sentence or "".join(self.after[:1])


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(read_yaml(FOLDER / "words.yaml")[kind].split())


@cache
def _everyday_words() -> frozenset[str]:
    """The words of the alerts' ten thousand examples, less those that are only written as names."""
    text = " ".join(text for _, text in read_examples(CARE / "alerts"))
    return frozenset(fold(word) for word in set(_WORD.findall(text)) if word.islower())


def _tolerance(words: list[str]) -> float:
    """By the longest word, or the "Dona" of "Dona Rosa" would let "Dona Rita" pass."""
    return min(_TOLERANCE * max(max(len(sounds_of(word)) for word in words) - 2, 0), _LOOSEST)


class RobotName:
    """What people call the robot. `names` may hold several, or several spellings."""

    def __init__(self, names: Sequence[str]) -> None:
        spellings = [_WORD.findall(unicodedata.normalize("NFC", name)) for name in names]
        self._tolerances = {"".join(map(sounds_of, words)): _tolerance(words) for words in spellings}
        self._most_words = max(map(len, spellings)) + 2  # A recogniser may write one word as three.
        # Each turn is asked about several times.
        self.call_in = lru_cache(4)(self._call_in)

    def _call_in(self, text: str) -> Call | None:
        """None unless the turn calls the robot. Of several calls, the last that asks something counts."""
        written = split_sentences(unicodedata.normalize("NFC", text))
        sentences = [self._without_calls(sentence) for sentence in written]
        called = [place for place, sentence in enumerate(sentences) if sentence != written[place]]
        if not called:
            return None
        place = max(called, key=lambda place: (bool(sentences[place]), place))
        before, after = filter(None, sentences[:place]), filter(None, sentences[place + 1 :])
        return Call(tuple(before), sentences[place], tuple(after))

    def _without_calls(self, sentence: str, most: int = _MOST_CALLS) -> str:
        for start, end, is_exact in self._mentions(sentence) if most else ():
            before, after = sentence[:start], sentence[end:]
            if _is_call(before, after, is_exact):
                return self._without_calls(_joined(before, after), most - 1)
        return sentence

    def _mentions(self, sentence: str) -> Iterator[tuple[int, int, bool]]:
        """Where words sound like the name, the likeliest first, and whether they sound just like it."""
        words = list(_WORD.finditer(sentence))
        found = []
        for first, word in enumerate(words):
            for last in words[first : first + self._most_words]:
                heard = sentence[word.start() : last.end()]
                if (cost := self._mishearing(heard)) is not None:
                    found.append((cost, word.start(), last.end()))
        taken: list[tuple[int, int]] = []
        for cost, start, end in sorted(found):
            if not any(start < other_end and other_start < end for other_start, other_end in taken):
                taken.append((start, end))
                yield start, end, cost == 0

    def _mishearing(self, heard: str) -> float | None:
        """How far these words are from the name, or None if too far."""
        words = _WORD.findall(heard)
        sounds = "".join(map(sounds_of, words))
        is_everyday = all(fold(word) in _everyday_words() for word in words)
        costs = []
        for name, tolerance in self._tolerances.items():
            allowed = min(tolerance, _EVERYDAY) if is_everyday else tolerance
            if abs(len(sounds) - len(name)) <= 3 and (cost := distance(name, sounds)) <= allowed:
                costs.append(cost)
        return min(costs, default=None)


def _is_call(before: str, after: str, is_exact: bool) -> bool:
    """Whether a name between these two parts of a sentence is said to its owner.

    It must stand outside the clause. A recogniser often leaves out the commas that would show that.
    """
    lead = plain(_BREAK.split(before)[-1]).split()
    is_last = not _WORD.search(after)
    if not _words("hailing").issuperset(lead):
        return is_exact and is_last and _ends_a_clause(before, after)
    if is_last or _BREAK.match(after):
        return not _is_apposition(before, after)
    return _begins_a_clause(before, after, is_exact)


def _begins_a_clause(before: str, after: str, is_exact: bool) -> bool:
    """Whether the words after the name stand by themselves, or have it for their subject."""
    following = plain(after).split()
    if _has_article(before):
        is_request = following[1:2] == ["me"] and not _is_past(following[0])  # "O Sebastião conta-me…"
        return is_request or _asks(after) or following[0] in _words("personal")
    if following[0] in _words("addressing") | _words("personal"):
        return True
    # Without its article a name is seldom a subject, except in the news.
    has_surname = after.lstrip()[:1].isupper() and len(following) > _GARBLED
    is_told_of = _is_past(following[0]) or following[0] in _words("telling")
    return is_exact and not (has_surname or _BREAK.search(before) or (is_told_of and "?" not in after))


def _has_article(before: str) -> bool:
    """It may be none, since a recogniser also writes "Ó" so."""
    return before.lower().split()[-1:] in (["o"], ["a"])


def _is_past(word: str) -> bool:
    return word in _words("irregular_past") or word.endswith(("ou", "iu", "eu", "ava"))


def _ends_a_clause(before: str, mark: str) -> bool:
    """ "Que horas são" does. "Falei com o", "A minha tia" and "Livro do profeta" do not."""
    *earlier, last = _WORD.findall(before)
    if fold(last) in _words("leading_to_a_name") or last == "São" or (earlier and last[0].isupper()):
        return False
    return "?" in mark or not (earlier and fold(earlier[-1]) in _words("leading_to_a_name"))


def _is_apposition(before: str, after: str) -> bool:
    """ "O Tobias, que é meu primo, veio cá" and "O meu irmão, Tobias, era pescador" call nobody."""
    earlier, following = plain(before).split(), plain(after).split()
    if not earlier or _asks(after):
        return False
    if _has_article(before):
        return (len(earlier) > 1 and earlier[-2] not in _words("hailing")) or _describes(following, after)
    is_in_a_list = bool(re.search(r",.* [A-ZÀ-Ú]\w+, *$", before))
    return is_in_a_list or (earlier[-1] in _words("people") and not after.strip().endswith("?"))


def _describes(following: list[str], after: str) -> bool:
    return after.count(",") > 1 and following[0] in _words("describing")


def _asks(after: str) -> bool:
    """Whether the words after the name begin a question, with its mark or without."""
    clause = _BREAK.split(after.lstrip(" ,"))[0]
    return punctuate(clause).endswith("?") and plain(clause).split()[:2] != ["que", "e"]


def _joined(before: str, after: str) -> str:
    """The sentence around a name, without the "ó" and the commas that went with it."""
    before = re.sub(r"(?:^|\W+)(?:[oóô]h?|ou|ei|eh|psst?)\W*$|[\s,;:–—-]+$", "", before, flags=re.I)
    if not _WORD.search(after):
        return before + after.strip(" ,;:") if _WORD.search(before) else ""
    after = after.lstrip(" ,;:!?.…–—-")
    return f"{before}, {after}" if _WORD.search(before) else capitalise(after)
