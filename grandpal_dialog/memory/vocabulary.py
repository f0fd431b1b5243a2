"""The words of config/memory/words.yaml, and the terms by which a question is matched with a memory."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from grandpal_dialog import CONFIG
from grandpal_dialog.portuguese.gender import plural
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.tokens import Token
from grandpal_dialog.portuguese.verbs import conjugate
from grandpal_dialog.tables import read_yaml

FOLDER = CONFIG / "memory"
_ENDING = re.compile(
    r"(?<=\w{3})(?:avamos|iamos|aram|eram|iram|avam|amos|emos|ava|ia[ms]?|ei|ou|eu|iu|[aei]r|[aeo][ms]?|[is])$"
)
_COMMON_TENSES = ("present", "preterite", "imperfect", "conditional", "infinitive", "gerund", "participle")
_COMING = re.compile(r"\b(semana|mes|ano|sabado|domingo|feira) que vem")
_STEM = 5
"""Letters, so that "coleção" and "coleciono" meet."""

key = lru_cache(8192)(plain)
"""The form in which words are compared."""


@cache
def lists() -> dict[str, Any]:
    return read_yaml(FOLDER / "words.yaml")


@cache
def listed(*names: str) -> frozenset[str]:
    """The keys of the words in these lists."""
    return frozenset(key(word) or word for name in names for word in lists()[name].split())


@cache
def phrases(*names: str) -> re.Pattern[str]:
    """Finds any phrase of these lists in `plain` text."""
    return _any_of(phrase for name in names for phrase in lists()[name])


def topic(name: str) -> str:
    """A topic as a term, which no word's stem can equal."""
    return f"#{name}"


def is_topic(term: str) -> bool:
    return term.startswith("#")


@cache
def closed_topics() -> frozenset[str]:
    """Those that a memory must have to answer a question on them, such as work or age."""
    topics = lists()["topics"]
    return frozenset(
        topic(name) for name in topics.keys() - {"like", "dislike"} if not topics[name].get("open")
    )


@cache
def distinctions() -> frozenset[str]:
    """The terms that tell one daughter from another, such as that of "velha"."""
    return frozenset(map(stem, listed("distinctions")))


@cache
def related() -> dict[str, frozenset[str]]:
    """For the stem of each word in related.yaml, the terms of the words that go with it."""
    index: dict[str, frozenset[str]] = {}
    for line in read_yaml(FOLDER / "related.yaml"):
        group = frozenset(terms(map(Token, line.split())) - {topic("like"), topic("name"), topic("origin")})
        for term in map(stem, line.split()):
            index[term] = index.get(term, frozenset()) | group
    return index


def stem(word: str) -> str:
    """Without gender, number or tense."""
    return _ENDING.sub("", key(word))[:_STEM]


def terms(tokens: Iterable[Token], with_topics_of_members: bool = False) -> set[str]:
    """What some words are about: a topic for each word that has one, and the stems of the others."""
    said = [token for token in tokens if token.is_word]
    text, found = " ".join(key(token.host) for token in said), set()
    # Neither "Vila Flor" nor "vem o barbeiro" tells of their flowers or their trade.
    proper = {key(token.host) for token in said[1:] if token.text.istitle()}
    others = {key(token.host) for before, token in pairwise(said) if before.low in ("o", "ao")}
    for name, pattern in _topic_phrases().items():
        text, count = pattern.subn("", text)
        if count:
            found.add(name)
    for word in phrases("empty_phrases", "alive").sub("", _COMING.sub(r"\1", text)).split():
        kept = _of_proper_names().intersection if word in proper else set
        if with_topics_of_members:
            found |= kept(_topics("members").get(word, ())) - ({topic("work")} if word in others else set())
        if topics := kept(_topics("words").get(word, ())):
            found |= topics
        elif word not in _empty():
            found.add(stem(word))
    return found


@cache
def _topics(role: str) -> dict[str, set[str]]:
    index: dict[str, set[str]] = {}
    for name, entry in lists()["topics"].items():
        forms = [form for word in entry.get(role, "").split() for form in _noun_forms(word)]
        if role == "words":
            forms += [form for verb in entry.get("verbs", "").split() for form in _verb_forms(verb)]
        for form in forms:
            index.setdefault(key(form), set()).add(topic(name))
    return index


@cache
def _of_proper_names() -> set[str]:
    return {topic(name) for name, entry in lists()["topics"].items() if entry.get("proper")}


@cache
def _topic_phrases() -> dict[str, re.Pattern[str]]:
    topics = lists()["topics"]
    return {topic(name): _any_of(entry["phrases"]) for name, entry in topics.items() if "phrases" in entry}


@cache
def _empty() -> frozenset[str]:
    return listed("empty") | {
        key(form) for verb in lists()["empty_verbs"].split() for form in _verb_forms(verb)
    }


def _noun_forms(word: str) -> list[str]:
    feminine = re.sub(r"(?<!ã)o$|(?<=or)$", "a", word, count=1)
    return [word, feminine, plural(word), plural(feminine)]


def _verb_forms(verb: str) -> list[str]:
    """Without the future and the subjunctives, many of which are spelt like other words."""
    return [form for tense, forms in conjugate(verb).items() if tense in _COMMON_TENSES for form in forms]


def _any_of(texts: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(map(plain, texts), key=len, reverse=True))})\b")
