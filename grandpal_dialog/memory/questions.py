"""Reads a question about the person's own life: whom it is about, and what it asks for."""

import re
from itertools import islice
from typing import NamedTuple

from grandpal_dialog.memory.facts import CALLED, DISLIKE, LIKE, clause_terms
from grandpal_dialog.memory.grammar import ARTICLES, MINE, PRONOUNS, is_past, verb_at, verbs
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.mentions import mentions
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.subjects import UNKNOWN, Context, named_subject, own_verbs
from grandpal_dialog.memory.traits import SURE_OF_KIND
from grandpal_dialog.memory.values import HOUR, NAME, NUMBER, PLACE, SOMEONE, TIME, YEAR
from grandpal_dialog.memory.vocabulary import key, lists, phrases, stem, terms, topic
from grandpal_dialog.portuguese.sentences import punctuate
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.tokens import Sentence

_WHICH = ("que", "quantos", "quantas")
_SHORT = 12
"""Tokens. In a longer question, "ela" is someone of its own story."""
_ASKS = re.compile(
    r"^(?:\w+ ){0,3}(?:[ad]?onde|quando|como|quem|qual|quais|quant[oa]s?|(?:o|a|de|do|em|com|para) que)\b"
    r"|^(?:e )?que\b"
    r"|\b(?:qual|quem|[ad]?onde|quando|como|quantos|(?:o|em|de|a|para|com) que)(?: e| era| foi)?$"
    r"|\b(?:em|de|tem|tinha|a) que (?:\w+ )?(?:anos?|idade|nome|terra|cidade|dia|mes|profissao)$"
    r"|\b(?:como|onde|quando|quem|qual) e que\b"
)
_CLEFT = re.compile(
    r"(?:\w+ )?(?:o|do|de) que (?:eu|mais|me|não|gosto) (?:\w+ ){0,5}(?:é|são) (?!qu|o quê)\w"
)
"""A statement that begins like a question: "do que eu gosto é de fado"."""


class Question(NamedTuple):
    """`about` is None if the question is who: "Quem vem no domingo?"."""

    about: Who | None
    others: tuple[Who, ...]
    """Whom else the answer must involve."""
    terms: frozenset[str]
    value: str
    """The kind of value that it asks for, or empty."""
    is_personal: bool
    """Whether its words say that it is about the person or someone of theirs."""
    is_open: bool
    """Whether it wants more than yes or no."""
    is_past: bool
    meaning: str
    kind: tuple[str, float]
    """The topic that the classifier finds likeliest, and its score."""
    focus: frozenset[str]
    """The terms of the word after "que", as in "De que cor era?"."""
    text: str


def looks_like_question(text: str) -> bool:
    """Generously, since a recogniser may give no question mark."""
    if "?" not in text and (_CLEFT.match(text.lower()) or "qual quê" in text.lower()):
        return False
    unmarked = text.rstrip()[-1:].isalnum() and (_ASKS.search(plain(text)) or "quê" in text.split())
    return "?" in punctuate(text) or bool(unmarked or phrases("asking").search(plain(text)))


def is_unmarked_question(text: str) -> bool:
    """Certainly so, although it has no question mark."""
    return "?" not in text and punctuate(text).endswith("?") and looks_like_question(text)


def read_question(text: str, labeller: Labeller, context: Context, names: frozenset[str]) -> Question:
    s = Sentence(text)
    people = mentions(s, names) or mentions(s, names, by_another=True)
    named = named_subject(s, people)
    value, asking_words = _value_wanted(plain(text))
    found = clause_terms(s, people) - set(map(stem, asking_words))
    others = tuple(mention.who for mention in people if mention is not named)
    is_own = bool(own_verbs(s)) or any(
        t.low in (*MINE, "eu", "me", "mim", "comigo", "gente") or t.clitic == "me" for t in s.tokens
    )
    pronoun = next((t.low for t in s.tokens if t.low.removeprefix("d") in PRONOUNS), "")

    about: Who | None = SELF
    if topic("pet") in found and not found & {topic("fear"), LIKE, DISLIKE}:
        about = None
    elif CALLED in found and people and not named and len(found) == 1:  # "Como é que eu chamava ao burro?"
        about, others = others[0], others[1:]
    elif named:
        about = named.who
    elif pronoun and not own_verbs(s) and len(s.tokens) <= _SHORT:
        about = context.meant_by(pronoun).who
        if about == UNKNOWN and s[0].low in ARTICLES:  # "Os gémeos, como é que eles se chamam?"
            about = None
    elif not own_verbs(s) and (value == SOMEONE or not is_own):
        about = None
    kind, score = max(labeller.kinds(text).items(), key=lambda item: item[1])
    if not found and "com quem" in plain(text):
        found = {SOMEONE}
    elif CALLED in found:
        value, found = NAME, found - {CALLED} - {stem(s[i].host) for i in verbs(s)}
    elif topic("age") in found:
        value = NUMBER
        if len(found) > 1 and is_past(s):  # "Com que idade comecei a trabalhar?"
            found = found - {topic("age")} | {stem("anos")}
    elif not found and not value and any(form.verb == "fazer" for form in verbs(s).values()):
        found = {topic("work")}  # "O que faz o Rui?"
    elif score >= SURE_OF_KIND and kind != "life" and verbs(s):
        rest = found - labeller.ways_to_ask.get(kind, set()) - {LIKE, DISLIKE}
        if topic(kind) in found or not (rest or value == SOMEONE):
            found = {topic(kind)} | rest | (found & {LIKE, DISLIKE})
    after_which = (
        s[i + 1] for i, token in enumerate(s.tokens) if token.low in _WHICH and s[i - 1].low != "é"
    )
    focus = found & terms(token for token in islice(after_which, 1) if not verb_at(Sentence(token.text), 0))
    is_open = bool(value) or any(key(t.low) in ("que", "qual", "quais", "como") for t in s.tokens)
    is_personal = is_own or bool(people) or about not in (SELF, UNKNOWN, None)
    meaning, likeliest = labeller.meaning(text), (topic(kind), score)
    return Question(
        about,
        others,
        frozenset(found),
        value,
        is_personal,
        is_open,
        is_past(s),
        meaning,
        likeliest,
        frozenset(focus),
        text,
    )


def _value_wanted(text: str) -> tuple[str, list[str]]:
    """And the words that ask for it, which the answer need not repeat."""
    place, time = ("|".join(map(key, lists()[name].split())) for name in ("asks_for_place", "asks_for_time"))
    which = "(?:que|qual)(?: e| era)?(?: [oa])?"
    patterns = {
        PLACE: rf"[ad]?onde|{which} (?:{place})",
        HOUR: "que horas?",
        YEAR: "que ano",
        TIME: rf"(?<!\w\w\w )quando|(?:para|desde) quando|quando e que|quando$|ha quanto\w* \w+"
        rf"|{which} (?:{time})",
        NUMBER: r"quant[oa]s?|numero",
        SOMEONE: r"quem|qual d[oa]s",
    }
    matches = [
        (m.start(), value, m[0])
        for value, pattern in patterns.items()
        if (m := re.search(rf"\b(?:{pattern})\b", text))
    ]
    fallback = (
        PLACE if re.search(r"\bem que (?!e\b|trabalh|se\b|eu\b|me\b)\w+", text) else ""
    )  # "Em que igreja"
    _, value, words = min(matches, default=(0, fallback, ""))
    return value, words.split()
