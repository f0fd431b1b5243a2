"""Reads a Portuguese sentence into words that know their verb, their stem and their kind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from grandpal_dialog.care.spelling import sound
from grandpal_dialog.intents.lexicon import base, lexicon, root
from grandpal_dialog.intents.mentions import Role, Word
from grandpal_dialog.portuguese.spoken import cardinal
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.portuguese.verbs import Form

_TOKEN = re.compile(r"[^\W\d_]+|\d{1,6}|[,;:.!?…–—]")
_LONGEST = 5
"""Words in a compound."""
_SAME_NUMBER = {"duas": "dois", "uma": "um"}


@dataclass(frozen=True)
class Token:
    """A word, a compound or a mark."""

    written: str
    text: str
    """Folded."""
    verb: Form | None = None
    """Its likeliest reading as a verb, if it is one here."""

    @property
    def is_mark(self) -> bool:
        return not self.text[:1].isalnum()

    @property
    def lemma(self) -> str:
        return fold(self.verb.verb) if self.verb else base(self.text)

    @property
    def stem(self) -> str:
        """The same for all its forms and synonyms."""
        return lexicon().stem(self.lemma)

    @property
    def kind(self) -> str:
        return "" if self.verb else lexicon().kinds.get(self.stem, "")

    @property
    def is_frame(self) -> bool:
        return bool(self.verb) and self.lemma in lexicon().frame_verbs

    @property
    def is_content(self) -> bool:
        known = lexicon()
        idle = self.text in known.empty or self.text in known.courtesies or self.text in known.denials
        return not (self.is_mark or self.is_frame or (idle and not self.verb))


def tokens_of(text: str) -> list[Token]:
    """Without the words that only open a clause, such as "olhe" and "ó filha"."""
    tokens: list[Token] = []
    has_accents = not text.isascii()
    for (written, folded), (_, following) in pairwise([*_compounds(_pieces(text)), ("", "")]):
        previous = tokens[-1] if tokens and not tokens[-1].is_mark else None
        is_opening = folded in lexicon().openings and written != "é"
        if previous or (folded[:1].isalnum() and not is_opening):
            is_verb = _may_be_verb(written, previous, following) and not (has_accents and written == "esta")
            tokens.append(Token(written, folded, _verb(folded, previous) if is_verb else None))
    return tokens


def read_tokens(text: str) -> list[Token]:
    """The same, unless that leaves nothing: an example or a value may be just "bom dia"."""
    return tokens_of(text) or [Token(*piece) for piece in _compounds(_pieces(text))]


def clauses_of(tokens: Sequence[Token]) -> list[list[Token]]:
    """Each with its closing mark."""
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        clauses[-1].append(token)
        if token.is_mark:
            clauses.append([])
    return [clause for clause in clauses if clause]


def words_of(tokens: Sequence[Token]) -> list[Word]:
    """The tokens as the tracker wants them."""
    known, link = lexicon(), ""
    words: list[Word] = []
    for token in tokens:
        forms, families = _forms(token)
        hints = frozenset(map(sound, known.hints.get(known.usual(token.lemma), ())))
        # With no comma to say which of two values a "não" between them denies, the later one stands.
        corrects = token.text == "nao" and bool(words) and words[-1].role is Role.CONTENT
        words.append(
            Word(token.text, forms, families, hints, Role.CORRECTION if corrects else _role(token), link)
        )
        link = "" if token.is_content else link or known.links.get(token.text, "")
    return words


def read_words(text: str) -> list[Word]:
    return words_of(read_tokens(text))


def _pieces(text: str) -> list[str]:
    found = _TOKEN.findall(text.lower())
    return [
        word for piece in found for word in (cardinal(int(piece)).split() if piece.isdecimal() else [piece])
    ]


def _compounds(pieces: Sequence[str]) -> Iterator[tuple[str, str]]:
    """(as written, folded), with "casa de banho" as one."""
    folded, start = [_folded(piece) for piece in pieces], 0
    while start < len(pieces):
        stops = range(min(start + _LONGEST, len(pieces)), start + 1, -1)
        stop = next((stop for stop in stops if _is_compound(pieces, folded, start, stop)), start + 1)
        yield " ".join(pieces[start:stop]), " ".join(folded[start:stop])
        start = stop


def _is_compound(pieces: Sequence[str], folded: Sequence[str], start: int, stop: int) -> bool:
    # "Ó filho" calls the robot, and "o filho" is somebody's son.
    is_article = (
        pieces[start] == "o"
        and folded[stop - 1].endswith(("o", "m", "r", "z"))
        and folded[stop - 1] != "robo"
    )
    return " ".join(folded[start:stop]) in lexicon().compounds and not is_article


_folded = lru_cache(8192)(fold)


def _may_be_verb(written: str, previous: Token | None, following: str) -> bool:
    """Without its accent "dê" is a preposition, unless it stands as an order does: "de me agua"."""
    if written in ("de", "da"):
        return following in ("me", "lhe") or (following in ("um", "uma", "para") and written == "da")
    return written not in lexicon().never_verbs or (
        written == "para" and previous is None and following in ("com", "a")
    )


def _verb(folded: str, previous: Token | None) -> Form | None:
    known = lexicon()
    forms = known.verbs.get(folded, [])
    if (
        previous
        and not previous.verb
        and (previous.text in known.determiners or previous.text in known.links)
    ):
        infinitives = [form for form in forms if form.tense == "infinitive"]
        return infinitives[0] if infinitives and previous.text in ("a", "de", "para", "pra") else None
    return min(forms, key=_unlikeliness, default=None)


def _unlikeliness(form: Form) -> tuple[bool, bool, bool]:
    return (
        form.tense != "infinitive",
        form.tense != "present",
        form.tense == "subjunctive" and form.person == 0,
    )


def _role(token: Token) -> Role:
    if token.is_mark:
        return Role.PAUSE
    if token.text in lexicon().denials:
        return Role.DENIAL
    if token.text in lexicon().corrections:
        return Role.CORRECTION
    return Role.CONTENT if token.is_content else Role.EMPTY


@lru_cache(8192)
def _forms(token: Token) -> tuple[frozenset[str], frozenset[str]]:
    """What it shares with words that mean the same, and with other things of its kind."""
    known = lexicon()
    word = _SAME_NUMBER.get(token.text) or base(token.text)
    if token.written.endswith(("avó", "avós")):  # Only the accent tells her from the grandfather.
        word += "a"
    names = {word, token.lemma} if token.verb else {word}
    if root(word) in known.adjectives and not token.kind:
        names.add(root(word))
    if word != token.text and re.search(r"inhos?$", token.text):  # "Leitinho" has lost the vowel of "leite".
        names.add(root(word) + "e")
    names |= {known.synonyms[name] for name in names & known.synonyms.keys()}
    families = {f"root:{root(word)}", known.kinds.get(known.stem(word), "")} - {""}
    return frozenset(map(sound, names)), frozenset(families if token.is_content else ())
