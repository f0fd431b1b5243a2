"""The word lists of config/intents/words.yaml, in the form in which words are compared."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from grandpal_dialog.intents import FOLDER
from grandpal_dialog.portuguese import lexicon as variety
from grandpal_dialog.portuguese.text import fold, plain
from grandpal_dialog.portuguese.verbs import Form, conjugate
from grandpal_dialog.tables import read_yaml

_PLURALS = (
    (r"(?<=\w)(oe|ae)s$", "ao"),
    (r"ns$", "m"),
    (r"(?<=\w\w[aou])is$", "l"),
    (r"(?<=[aeiou][rz])es$", ""),
)
_DIMINUTIVES = (
    (r"(?<=\w{3})z(inh|it)[oa]$", ""),
    (r"quinh(?=[oa]$)", "c"),
    (r"(?<=\w\wg)uinh(?=[oa]$)", ""),
    (r"(?<=\w{3})inh(?=[oa]$)", ""),
)


@lru_cache(8192)
def base(word: str) -> str:
    """A folded word in the singular and without its diminutive. Its gender is kept."""
    for ending, replacement in (*_PLURALS, (r"(?<=\w\w[aeiou])s$", ""), *_DIMINUTIVES):
        word = re.sub(ending, replacement, word)
    return word


def root(word: str) -> str:
    """A base without its gender."""
    return re.sub(r"(?<=\w{3})[aeo]+$", "", word)


def _phrases(listed: str) -> list[str]:
    return [plain(phrase) for phrase in listed.split(",")]


class Lexicon:
    """Every word in it is folded, since a typist or a recogniser may leave accents out."""

    def __init__(self) -> None:
        lists = read_yaml(FOLDER / "words.yaml")
        self.frame_verbs, self.saying_verbs, self.empty, self.grammar, self.subjects = (
            set(plain(lists[name]).split())
            for name in ("frame_verbs", "saying_verbs", "empty", "grammar", "subjects")
        )
        self.openings, self.courtesies, self.denials, self.corrections, self.giving_up = (
            set(_phrases(lists[name]))
            for name in ("openings", "courtesies", "denials", "corrections", "giving_up")
        )
        self.never_verbs = set(lists["never_verbs"].split())
        self.answer_verbs = set(plain(lists["answer_verbs"]).split())
        self.unstressed = set(lists["unstressed"].split())
        self.determiners = set(map(fold, variety.words("determiners")))
        self.adjectives = {root(fold(word)) for word in variety.words("adjectives")}
        self.links = {fold(word): link for link, words in lists["links"].items() for word in words.split()}
        self.opposites = [[set(plain(side).split()) for side in pair] for pair in lists["opposites"]]
        synonyms = [_phrases(line) for line in lists["synonyms"]]
        kinds = {kind: _phrases(names) for kind, names in lists["kinds"].items()}
        self.synonyms = {base(name): base(names[0]) for names in synonyms for name in names}
        self.kinds = {root(base(name)): kind for kind, names in kinds.items() for name in names}
        self.topics: dict[str, set[str]] = defaultdict(set)
        """The subjects of requests that each stem belongs to."""
        for topic, names in lists["subjects_of_requests"].items():
            for name in plain(names).split():
                self.topics[self.stem(base(name))].add(topic)
        self.hints: dict[str, set[str]] = defaultdict(set)
        """The values that each name suggests."""
        hints = {plain(value): _phrases(names) for value, names in lists["hints"].items()}
        for value, names in hints.items():
            for name in names:
                self.hints[self.usual(base(name))].add(self.usual(base(value)))
        groups = (
            *hints.values(),
            *synonyms,
            *kinds.values(),
            self.openings,
            self.courtesies,
            self.denials,
            self.corrections,
        )
        self.compounds = {phrase for group in groups for phrase in group if " " in phrase}
        """The phrases that are read as one word."""
        self.verbs = self._verb_forms(lists["verbs"].split())

    def usual(self, name: str) -> str:
        """The first of its synonyms."""
        return self.synonyms.get(name, name)

    def stem(self, name: str) -> str:
        return root(self.usual(name))

    @staticmethod
    def _verb_forms(more: list[str]) -> dict[str, list[Form]]:
        known = variety.table("verbs")
        forms = defaultdict(list)
        for verb in dict.fromkeys(
            [*known["irregular"], *known["first_person"], *known["regular"].split(), *more]
        ):
            for tense, words in conjugate(verb).items():
                for person, word in enumerate(words):
                    forms[word if word.isascii() else fold(word)].append(Form(verb, tense, person))
        return dict(forms)


@cache
def lexicon() -> Lexicon:
    return Lexicon()
