"""A sentence as a row of words that rules can inspect and replace."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import capitalise
from grandpal_dialog.portuguese.verbs import Form, readings

_TOKEN = re.compile(r"(\s*)((?:Sra?|Dra?|D)\.|\w+(?:[-'’]\w+)*|\S)")
_CLITIC = re.compile(r"(\w+)-(me|te|se|lhes?|vos|[ln]?[oa]s?)(?:-(ei|ás|á|emos|ão|ias?|íamos|iam))?")
_INFINITIVE_END = {"á": "ar", "ê": "er", "i": "ir", "í": "ir", "ô": "ôr"}


@dataclass
class Token:
    """A word or a punctuation mark, with the space before it."""

    text: str
    space: str = " "
    addressee: bool = False  # a verb whose subject is the person spoken to

    def __post_init__(self) -> None:
        self.low = self.host = self.text.lower()
        self.is_word = self.text[:1].isalnum()
        self.clitic = ""
        if "-" in self.low and (joined := _CLITIC.fullmatch(self.low)):
            self.host, self.clitic, ending = joined.groups("")
            if self.clitic[0] == "l" and self.clitic[1] != "h" and self.host[-1] in _INFINITIVE_END:
                self.host = self.host[:-1] + _INFINITIVE_END[self.host[-1]]
            elif self.host.endswith("mo") and self.clitic in ("nos", "lo", "la", "los", "las"):
                self.host += "s"
            self.host += ending
        self.forms = readings(self.host)

    def form(self, *tenses: str, person: int | None = None) -> Form | None:
        """The first reading in one of these tenses (in any, if none is given) and this person."""
        fitting = (f for f in self.forms if (not tenses or f.tense in tenses) and person in (None, f.person))
        return next(fitting, None)

    def is_verb(self, verbs: Collection[str]) -> bool:
        return any(form.verb in verbs for form in self.forms)

    @property
    def finite(self) -> bool:
        """Whether it can be a conjugated verb and is not spelt like an infinitive or a preposition."""
        if self.low in ("para", "como", "entre", "sobre", "nada", "cedo") or self.form("infinitive"):
            return False
        return any(form.finite for form in self.forms)

    @property
    def adverb(self) -> bool:
        return self.low in words("adverbs") or (self.low.endswith("mente") and not self.forms)


_NOTHING = Token("")


class Sentence:
    """Tokens by position. Past either end stands an empty token, so rules need no bounds checks."""

    def __init__(self, text: str, source: str = "") -> None:
        self.tokens = _tokenise(text)
        self.source = source.lower().replace("’", "'")

    def __getitem__(self, i: int) -> Token:
        return self.tokens[i] if 0 <= i < len(self.tokens) else _NOTHING

    def __str__(self) -> str:
        return "".join(token.space + token.text for token in self.tokens)

    def positions(self) -> Iterator[int]:
        """Each position in turn. Words that a rule adds are stepped over, so no rule can feed itself."""
        i = 0
        while i < len(self.tokens):
            length = len(self.tokens)
            yield i
            i += max(0, 1 + len(self.tokens) - length)

    def english(self, pattern: str) -> bool:
        """Whether the English source holds these whole words."""
        return bool(re.search(rf"\b(?:{pattern})\b", self.source))

    def english_of(self, i: int) -> str:
        """The English sentence behind this position, or "" if the two texts cannot be lined up."""
        english = split_sentences(self.source)
        if len(english) != len(split_sentences(str(self))):
            return ""
        so_far = split_sentences("".join(token.space + token.text for token in self.tokens[: i + 1]))
        return english[len(so_far) - 1]

    def opens(self, i: int) -> bool:
        """Whether a sentence starts here."""
        return self[i - 1].text in ("", ".", "!", "?", "…", '"', "“", "«", "-", "—", ":")

    def clause_before(self, i: int) -> list[Token]:
        """The words back to the last punctuation mark, nearest first."""
        start = i
        while self[start - 1].is_word:
            start -= 1
        return self.tokens[start:i][::-1]

    def asks(self, i: int) -> bool:
        """Whether the sentence around this position is a question."""
        return next((t.text for t in self.tokens[i:] if t.text in ".!?"), "") == "?"

    def skip_adverbs(self, i: int, step: int = 1) -> int:
        while self[i].adverb:
            i += step
        return i

    def replace(self, i: int, text: str, count: int = 1) -> None:
        """Put `text` in place of `count` tokens, keeping the spacing and the sentence's capital."""
        old = self[i]
        if not text and not self[i + count].is_word:
            del self.tokens[i : i + count]
            return
        if not text:
            text = self[i + count].text
            count = count + 1
        new = _tokenise(capitalise(text) if self.opens(i) and old.text[:1].isupper() else text)
        new[0].space = old.space
        new[-1].addressee = any(token.addressee for token in self.tokens[i : i + count])
        self.tokens[i : i + count] = new


def _tokenise(text: str) -> list[Token]:
    return [Token(word, space) for space, word in _TOKEN.findall(text)]
