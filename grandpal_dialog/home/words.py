"""The words of a text that carry meaning, and the topics of config/home/words.yaml that they bring up."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from grandpal_dialog import CONFIG
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.portuguese.verbs import readings
from grandpal_dialog.tables import heading_key, read_yaml

HINT = 0.6
"""How strongly a hint brings its topic up. A name counts 1."""
FAMILY = "kin:família"
SUBJECTS = ("service", "activity", "place", "belonging")
"""The kinds of topic that a question about the home may be about, besides meals."""

_LONGEST_PHRASE = 4
_BEFORE_NOUN = re.compile(
    r"\b(?:[dn]?[oa]s?|aos?|n?um|n?uma|uns|umas|de|pel[oa]s?|meus?|minhas?|est[ea]|algum|alguma) $"
)
_OWNED = re.compile(r"\b(?:meus?|minhas?) $")
_OF = re.compile(r" d(?:e|[oa]s?) (?:meus? |minhas? )?")
_CIRCUMSTANCE = re.compile(
    r"\b(?:n[oa]s?|numa?|pel[oa]s?|(?:junto|frente|seguir) (?:a|ao|d[oa])"
    r"|(?:lado|fundo|pe|perto|atras|saida|entrada|direita|esquerda|cima|baixo"
    r"|depois|antes) d[eoa]s?) $"
)


@dataclass(frozen=True)
class Word:
    """A word, or a phrase of the word list."""

    stem: str
    terms: Mapping[str, float]
    """Its stem, and its topics such as "meal:jantar", each with how strongly the word means it."""
    noun: bool = False
    owned: bool = False
    """Whether it follows "meu" or "minha"."""
    of_previous: bool = False
    """Whether "de" ties it to the word before, as "gripe" in "vacina da gripe"."""
    circumstance: bool = False
    """Whether it only says where or when, as "lanche" in "O correio vem depois do lanche"."""
    verb: bool = False

    @property
    def suggests(self) -> bool:
        """Whether it names or hints at any topic."""
        return any(":" in term for term in self.terms)

    @property
    def topics(self) -> set[str]:
        """Those that it names."""
        return {term for term, strength in self.terms.items() if ":" in term and strength == 1}


@cache
def settings(name: str) -> dict[str, Any]:
    """A file of config/home/."""
    content: dict[str, Any] = read_yaml(CONFIG / "home" / f"{name}.yaml")
    return content


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(fold(settings("words")[name]).split())


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The same for a lower-case word's gender, number, diminutive and verb forms."""
    if (whole := fold(word).removesuffix("s")) in listed("whole"):
        return whole
    word = re.sub(r"(?<=[ai]d)inh(?=[oa]s?$)", "", word)  # "Cozidinho" is a form of "cozer" too.
    forms = readings(word) or readings(re.sub(r"(?<=[ai]d)[ao]s?$", "o", word).removesuffix("s"))
    bare = fold(forms[0].verb if forms else word)
    if not forms:
        bare = re.sub(
            r"(?<=\w{3})(?:zinh[oa]|inh(?=[oa]$))", "", re.sub(r"oes$", "ao", bare).removesuffix("s")
        )
    return re.sub(r"(?<=\w{4})(?:[aei]r)?[aoe]?$", "", bare)


def read_words(text: str) -> list[Word]:
    text = text.lower()
    tokens = _tokens(text)
    stems = [stem(token[0]) for token in tokens]
    words: list[Word] = []
    place = end = 0
    while place < len(tokens):
        sizes = range(min(_LONGEST_PHRASE, len(tokens) - place), 1, -1)
        size = next((n for n in sizes if " ".join(stems[place : place + n]) in _topics()), 1)
        key, token = " ".join(stems[place : place + size]), tokens[place]
        place += size
        terms = {**_topics().get(_key(key, token[0]), {}), **({} if key in _vague() else {key: 1.0})}
        if not terms:
            continue
        before = fold(text[max(0, token.start() - 24) : token.start()])
        forms = readings(token[0])
        infinitive = any(form.tense == "infinitive" for form in forms)
        after_pronoun = before.endswith(" nos ") and bool(forms) and len(terms) < 2  # "...nos preparou"
        noun = bool(_BEFORE_NOUN.search(before)) and not (infinitive or after_pronoun or key in _vague())
        tied = noun and bool(words and _OF.fullmatch(text[end : token.start()]))
        describes = bool(words) and text[end : token.start()] == " " and not forms  # "No salão nobre"
        circumstance = (
            bool(_CIRCUMSTANCE.search(before) and not after_pronoun)
            or ((tied or describes) and words[-1].circumstance)
            or (before.endswith("(") and bool(of_kind(terms, "place")))
        )
        owned = bool(_OWNED.search(before))
        words.append(Word(key, terms, noun, owned, tied, circumstance, verb=bool(forms) and not noun))
        end = tokens[place - 1].end()
    return words


def merged(words: Iterable[Word]) -> dict[str, float]:
    """Every term of the words, at its strongest."""
    terms = sorted((strength, term) for word in words for term, strength in word.terms.items())
    return {term: strength for strength, term in terms}


def is_in(word: Word, terms: Mapping[str, float]) -> bool:
    return not terms.keys().isdisjoint(word.terms)


def terms_of(text: str) -> dict[str, float]:
    return merged(read_words(text))


def of_kind(terms: Mapping[str, float], *kinds: str, least: float = 1) -> list[str]:
    """The topics of some kinds, by their own names: "jantar" for "meal:jantar"."""
    parts = ((*term.partition(":"), strength) for term, strength in terms.items())
    return [name for kind, _, name, strength in parts if name and kind in kinds and strength >= least]


@lru_cache(maxsize=256)
def heading_kind(heading: str) -> str:
    """hour, place, aside or plain, for a grid's heading that names no meal, course or subject."""
    kinds = settings("words")["headings"].items()
    return next((kind for kind, names in kinds if heading_key(heading) in map(heading_key, names)), "")


def _key(stems: str, spelling: str) -> str:
    """A word such as "chamada" shares its stem with a vague one, and is known by its spelling."""
    return "=" + fold(spelling).removesuffix("s") if stems in _vague() else stems


def _tokens(text: str) -> list[re.Match[str]]:
    return [token for token in re.finditer(r"\b[^\W\d_ºª]{2,}\b", text) if not _is_light(token[0])]


@lru_cache(maxsize=4096)
def _is_light(word: str) -> bool:
    return fold(word) in listed("light") and word not in ("pôr", "dá", "março")


@cache
def _vague() -> frozenset[str]:
    words = settings("words")["vague"].split()
    return frozenset(map(stem, [*words, *map(fold, words)]))


@cache
def _topics() -> dict[str, dict[str, float]]:
    """The topics of each phrase, by its stems."""
    found = {stem(relative): {FAMILY: HINT} for relative in settings("words")["relatives"].split()}
    for kind, topics in settings("words")["topics"].items():
        for topic, lists in topics.items():
            for name, strength in (("hints", HINT), ("names", 1.0)):
                for phrase in filter(None, lists.get(name, "").split(",")):
                    for spelling in (phrase, fold(phrase)):
                        key = " ".join(stem(token[0]) for token in _tokens(spelling))
                        found.setdefault(_key(key, spelling.strip()), {})[f"{kind}:{topic}"] = strength
    return found
