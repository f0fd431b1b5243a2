"""Reads a question about the person's own life: whom it is about, and what it asks for."""

import re
from typing import NamedTuple

from grandpal_dialog.memory.facts import CALLED, LIKE, clause_terms
from grandpal_dialog.memory.grammar import MINE, PRONOUNS, is_past, verbs
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.mentions import mentions
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.subjects import UNKNOWN, Context, named_subject, own_verbs
from grandpal_dialog.memory.values import NAME, NUMBER, PLACE, SOMEONE, TIME
from grandpal_dialog.memory.vocabulary import is_topic, key, lists, phrases, stem, topic
from grandpal_dialog.portuguese.sentences import punctuate
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.tokens import Sentence

SURE_OF_KIND = 0.35
_SHORT = 12
"""Tokens. In a longer question, "ela" is someone of its own story."""
_ASKS = re.compile(
    r"^(?:\w+ ){0,3}(?:[ad]?onde|quando|como|quem|qual|quais|quant[oa]s?|(?:o|a|de|do|em|com|para) que)\b"
    r"|^(?:e )?que\b|\b(?:qual|quem|onde|quando|o que)(?: e| era| foi)?$"
    r"|\b(?:como|onde|quando|quem|qual) e que\b"
)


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


def looks_like_question(text: str) -> bool:
    """Generously, since a recogniser may give no question mark."""
    unmarked = text.rstrip()[-1:].isalnum() and _ASKS.search(plain(text))
    return "?" in punctuate(text) or bool(unmarked or phrases("asking").search(plain(text)))


def is_unmarked_question(text: str) -> bool:
    """Certainly so, although it has no question mark."""
    return "?" not in text and punctuate(text).endswith("?")


def read_question(text: str, labeller: Labeller, context: Context, names: frozenset[str]) -> Question:
    s = Sentence(text)
    people = mentions(s, names) or mentions(s, names, by_another=True)
    named = named_subject(s, people)
    value, asking_words = _value_wanted(plain(text))
    found = clause_terms(s, people) - set(map(stem, asking_words))
    others = tuple(mention.who for mention in people if mention is not named)
    is_own = bool(own_verbs(s)) or any(
        t.low in (*MINE, "eu", "me", "mim", "comigo") or t.clitic == "me" for t in s.tokens
    )
    pronoun = next((t.low for t in s.tokens if t.low.removeprefix("d") in PRONOUNS), "")

    about: Who | None = SELF
    if topic("pet") in found and not found & {topic("fear"), LIKE}:
        about = None
    elif named:
        about = named.who
    elif pronoun and not own_verbs(s) and len(s.tokens) <= _SHORT:
        about = context.meant_by(pronoun).who
    elif not own_verbs(s) and (value == SOMEONE or not is_own):
        about = None
    if not found and "com quem" in plain(text):
        found = {SOMEONE}
    elif CALLED in found:
        value, found = NAME, found - {CALLED}
    elif topic("age") in found:
        value = NUMBER
    elif not found and not value and any(form.verb == "fazer" for form in verbs(s).values()):
        found = {topic("work")}  # "O que faz o Rui?"
    elif not any(map(is_topic, found - {LIKE})) and verbs(s) and value != SOMEONE:
        kind, score = max(labeller.kinds(text).items(), key=lambda item: item[1])
        if score >= SURE_OF_KIND and kind != "life" and found <= labeller.ways_to_ask.get(kind, set()):
            found = {topic(kind)} | (found & {LIKE})
    is_open = bool(value) or any(key(t.low) in ("que", "qual", "quais", "como") for t in s.tokens)
    is_personal = is_own or bool(people) or about not in (SELF, UNKNOWN, None)
    return Question(
        about, others, frozenset(found), value, is_personal, is_open, is_past(s), labeller.meaning(text)
    )


def _value_wanted(text: str) -> tuple[str, list[str]]:
    """And the words that ask for it, which the answer need not repeat."""
    place, time = ("|".join(map(key, lists()[name].split())) for name in ("asks_for_place", "asks_for_time"))
    which = "(?:que|qual)(?: e| era)?(?: [oa])?"
    patterns = {
        PLACE: rf"[ad]?onde|{which} (?:{place})",
        TIME: rf"(?<!\w\w\w )quando|quando e que|quando$|ha quanto\w* \w+|{which} (?:{time})",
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
