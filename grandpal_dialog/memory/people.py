"""The people and pets in someone's life, and the words for them."""

from functools import cache
from typing import NamedTuple

from grandpal_dialog.memory.grammar import ARTICLES, YOURS
from grandpal_dialog.memory.vocabulary import key, listed, lists, terms, topic
from grandpal_dialog.portuguese.gender import plural
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Token


class Who(NamedTuple):
    """Someone in the person's life. With neither field, the person themselves."""

    relation: str = ""
    """Such as "neta", "filhos" or "marido de filha"."""
    name: str = ""

    def covers(self, other: "Who") -> bool:
        """Whether asking about this one asks about `other`: "os netos" covers "a neta Rita"."""
        if self.name and other.name:
            return key(self.name).split()[0] == key(other.name).split()[0]
        if self.name or not self.relation:
            return self == other
        return other.relation in (self.relation, *plurals().get(self.relation, ()))

    @property
    def words(self) -> set[str]:
        """The keys of its name, its relation and the relations that it stands for."""
        return set(key(" ".join((*self, *plurals().get(self.relation, ())))).split()) - {"de"}

    @property
    def is_plural(self) -> bool:
        return self.relation in plurals()

    @property
    def is_pet(self) -> bool:
        return topic("pet") in terms([Token(self.relation)], with_topics_of_members=True)

    @property
    def article(self) -> str:
        head = self.relation.partition(" ")[0]
        female = any(head in (f, plural(f)) for _, f in _pairs()) if head else _is_female(self.name)
        return ("a" if female else "o") + "s" * self.is_plural

    @property
    def phrase(self) -> str:
        """As said to the person: "a sua neta"."""
        if not self.relation or " " in self.relation:
            return f"{self.article} {self.name or self.relation.partition(' ')[0]}"
        return f"{self.article} {YOURS[ARTICLES.index(self.article)]} {self.relation}"

    @property
    def in_full(self) -> str:
        """Such as "a sua neta Rita"."""
        return self.phrase if self.phrase.endswith(self.name) else f"{self.phrase} {self.name}"


SELF = Who()


def singular(relation: str, article: str, name: str) -> str:
    """The relation of one of "os filhos", from the article before their name or from the name."""
    members = plurals().get(relation, (relation,))
    female = article == "a" or (article != "o" and _is_female(name))
    return members[1] if female and len(members) > 1 else members[0]


def _is_female(name: str) -> bool:
    first = key(name).partition(" ")[0]
    return first_names().get(first, first.endswith("a"))


@cache
def _pairs() -> list[tuple[str, str]]:
    return [(pair.split("/")[0], pair.split("/")[1]) for pair in lists()["relations"].split()]


@cache
def plurals() -> dict[str, tuple[str, ...]]:
    """What each plural stands for."""
    masculine = {{"irmão": "irmãos", "avô": "avós"}.get(m, plural(m)): (m, f, plural(f)) for m, f in _pairs()}
    return {**{plural(f): (f,) for _, f in _pairs()}, **masculine}


@cache
def relations() -> dict[str, str]:
    """The usual word for each way to write a relation."""
    usual = {word: word for word in [*(word for pair in _pairs() for word in pair), *plurals()]}
    spelt = usual | lists()["other_words_for_relations"]
    return {key(word): relation for word, relation in spelt.items()} | spelt


@cache
def first_names() -> dict[str, bool]:
    """Whether each is a woman's."""
    names = {key(name): kind == "women" for kind in ("men", "women") for name in words(kind) | listed(kind)}
    return {name: female for name, female in names.items() if name not in listed("empty")}
