"""Whom a clause mentions: relatives, friends and pets, by relation and by name."""

from typing import NamedTuple

from grandpal_dialog.memory.grammar import ARTICLES, MINE, OF, YOURS, is_first_person, verbs
from grandpal_dialog.memory.people import Who, first_names, relations, singular
from grandpal_dialog.memory.values import is_number, is_time
from grandpal_dialog.memory.vocabulary import key, listed, lists
from grandpal_dialog.portuguese.text import capitalise
from grandpal_dialog.portuguese.tokens import Sentence

_INDEFINITE = ("um", "uma", "outro", "outra", "quantos", "quantas")
_OF_PEOPLE = ("faz", "tem", "mora", "vive", "vem", "trabalha", "anda", "estuda", "morreu", "faleceu", "casou")
"""Before one of these, an unknown word with a capital is someone's name."""


class Mention(NamedTuple):
    """The tokens from `start` up to `end` name `who`. A plural may list its `members`."""

    who: Who
    start: int
    end: int
    members: tuple[Who, ...] = ()
    words: tuple[int, ...] = ()
    """Where its relations and its own name stand."""


def mentions(s: Sentence, names: frozenset[str] = frozenset(), by_another: bool = False) -> list[Mention]:
    """`names` are the keys of names already known. Staff and the robot say "a filha" or "a sua filha"."""
    found: list[Mention] = []
    i = 0
    while i < len(s.tokens):
        mention = _relation_at(s, i, names, by_another and not found) or _name_at(s, i, names)
        if (
            mention and not mention.who.relation
        ):  # It may have been named just now: "dois filhos, o Rui e a Ana".
            named = (
                who
                for earlier in found
                for who in (earlier.who, *earlier.members)
                if who.name == mention.who.name
            )
            mention = mention._replace(who=next(named, mention.who))
        i = mention.end if mention else i + 1
        if mention:
            joined = _joined(s, found, mention)
            name = key(joined.who.name).split()
            own = (
                n
                for n in range(joined.start, joined.end)
                if s[n].low in relations()
                or key(s[n].low) in (*name, *listed("qualifiers") - listed("distinctions") - {"outra"})
            )
            found.append(joined._replace(words=tuple(own)))
    return found


def _relation_at(s: Sentence, i: int, names: frozenset[str], by_another: bool) -> Mention | None:
    if child := _child_at(s, i, names):
        return child
    relation = relations().get(s[i].low)
    if not relation or (key(s[i].low) in listed("qualifiers") and s[i + 1].low in relations()):
        return None
    start = i
    while key(s[start - 1].low) in listed("qualifiers") or is_number(s[start - 1]):
        start -= 1
    owned = s[start - 1].low in MINE or (by_another and s[start - 1].low in YOURS)
    start -= owned
    start -= s[start - 1].low in (*ARTICLES, *_INDEFINITE)
    if s[i + 1].low in OF and s[i - 1].low != "é" and not owned and _has_owner(s, i + 2, names):
        return Mention(Who(f"{relation} de"), start, i + 1)
    had = any(
        form.verb in ("ter", "ser") and (is_first_person(form) or form.person == 0)
        for form in verbs(s).values()
    )
    theirs = by_another or start == 0 or (had and s[start - 1].low not in (*OF, "com"))
    owned = owned or (s[start - 1].low == "tenho" and relation.startswith("filh"))  # "Tenho uma rapariga"
    if s[i + 1].low in ("dele", "dela") or not (
        owned or (theirs and key(s[i].low) not in listed("only_if_owned"))
    ):
        return None
    if s[start].low in ("quantos", "quantas") and not (had or by_another):
        return None
    return _with_names(s, Mention(Who(relation), start, i + 1), names)


def _child_at(s: Sentence, i: int, names: frozenset[str]) -> Mention | None:
    """For "a minha mais velha", and for "o mais novo" with a name after it."""
    if s[i].low != "mais" or s[i + 1].low not in ("velho", "velha", "novo", "nova"):
        return None
    owned = s[i - 1].low in MINE
    start = i - owned - (s[i - owned - 1].low in ARTICLES)
    child = _with_names(s, Mention(Who(f"filh{s[i + 1].low[-1]}"), start, i + 2), names)
    is_new = (
        start < i
        and s[start - 1].low in ("", ",", "e")
        and child.who.name
        and key(child.who.name) not in names
    )
    return child if owned or is_new else None


def _has_owner(s: Sentence, i: int, names: frozenset[str]) -> bool:
    return (s[i].low in MINE and s[i + 1].low in relations()) or _name_at(s, i, names) is not None


def _with_names(s: Sentence, mention: Mention, names: frozenset[str]) -> Mention:
    """Adds the names that follow. The mention takes them in only if no verb comes between."""
    i, called = mention.end, False
    while (naming := s[i].is_verb(("chamar",)) or s[i].low in ("chamada", "nome")) or _is_link(s, i):
        i, called = i + 1, called or naming
    named: list[Who] = []
    end = mention.end
    while (
        name_end := _name_end(s, i, names, called or (mention.who.is_pet and s[i - 1].low in ("o", "a")))
    ) > i:
        if not mention.who.is_plural and s[i - 1].low in ("o", "a") and s[i - 1].low != mention.who.article:
            break  # In "a mulher do meu filho, a Sandra", it is not his name.
        name = " ".join(capitalise(token.text) for token in s.tokens[i:name_end])
        named.append(Who(singular(mention.who.relation, s[i - 1].low, name), name))
        end = i = name_end
        while mention.who.is_plural and s[i].low in (",", "e", "o", "a"):
            i += 1
        if i == name_end:
            break
    if mention.who.is_plural or not named:
        return mention._replace(members=tuple(named))
    has_verb = any(mention.end <= at < end for at in verbs(s))
    return mention._replace(who=named[0], end=mention.end if has_verb else end)


def _is_link(s: Sentence, i: int) -> bool:
    return (key(s[i].low) or s[i].low) in listed("links") and (
        s[i].low != "e" or s[i + 1].low not in ARTICLES
    )


def _name_end(s: Sentence, i: int, names: frozenset[str], called: bool = False) -> int:
    """Where a name that starts at `i` ends, or `i`. After "chama-se", any unknown word is one."""
    end = i
    while s[end].is_word and not is_time(s[end]) and s[end].low not in relations():
        word = key(s[end].low)
        unknown = called and end == i and not s[end].forms and word not in listed("empty")
        capital = end > 0 and s[end].text.istitle() and (called or word not in listed("places"))
        if not (word in names or word in first_names() or capital or unknown):
            break
        end += 1
    return end


def _name_at(s: Sentence, i: int, names: frozenset[str]) -> Mention | None:
    """A name by itself must be a first name, have been heard before, or do what people do."""
    is_own = s[i - 1].low in ("meu", "minha") and s[i].text.istitle()
    acts = s[i - 1].low in ("o", "a") and s[i].text.istitle() and s[i + 1].low in _OF_PEOPLE
    if not (
        is_own
        or (acts and key(s[i].low) not in listed("places"))
        or key(s[i].low) in names
        or key(s[i].low) in first_names()
    ):
        return None
    if i and s[i - 1].low not in ("o", "a", "do", "da", "ao", "à", "dona", "senhor", "meu", "minha"):
        return None
    end = _name_end(s, i, names)
    name = " ".join(capitalise(token.text) for token in s.tokens[i:end])
    start = i - (s[i - 1].low in ("dona", "senhor", "meu", "minha"))
    return Mention(Who("", name), start - (s[start - 1].low in ARTICLES), end) if name else None


def _joined(s: Sentence, found: list[Mention], new: Mention) -> Mention:
    """Takes the last of `found` into `new` if they are one: "o marido da Ana", "a Rita é a minha neta"."""
    if not found:
        return new
    last = found[-1]
    if last.who.relation.endswith(" de"):
        found.pop()
        relation = f"{last.who.relation} {new.who.relation or new.who.name}"
        whole = Mention(Who(lists()["relations_of_relations"].get(relation, relation)), last.start, new.end)
        return _joined(s, found, _with_names(s, whole, frozenset()))
    between = {token.low for token in s.tokens[last.end : new.start]}
    if (
        not last.who.relation
        and not new.who.name
        and not new.who.is_plural
        and between <= {",", "que", "é", "era"}
    ):
        found.pop()
        return Mention(
            Who(new.who.relation, last.who.name), last.start, last.end if between - {","} else new.end
        )
    return new
