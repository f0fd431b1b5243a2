"""Swap Brazilian words for European ones."""

import re
from functools import cache
from typing import NamedTuple

from grandpal_dialog.portuguese.clitics import attach, bare
from grandpal_dialog.portuguese.gender import in_gender, plural
from grandpal_dialog.portuguese.lexicon import table, words
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.portuguese.verbs import conjugate, inflect

_LONGEST = 4
_NUMBER_NEUTRAL = ("grande", "grandes", "melhor", "melhores", "maior", "maiores", "pior", "três", "quatro")
# Brazil closes a stressed vowel before m or n, and Portugal opens it: "gênero", "económico".
_CLOSED_VOWEL = re.compile(r"[êô](?=[mn][aeiou])")


class _Swap(NamedTuple):
    """The European word, with what the words around it must agree with."""

    text: str
    female: bool | None = None  # the new gender, if it changes
    plural: bool = False


@cache
def _swaps() -> dict[str, _Swap]:
    data = table("vocabulary")
    swaps = {old: _Swap(new) for old, new in data["fixed"].items()}
    for old, entry in data["nouns"].items():
        new = re.sub(r" [mf]>[mf]$", "", entry)
        female = entry.endswith("f") if new != entry else None
        swaps[plural(old)] = _Swap(plural(new), female, plural=True)
        swaps[old] = _Swap(new, female)
    for old, new in data["adjectives"].items():
        swaps |= {old[:-1] + ending: _Swap(new[:-1] + ending) for ending in ("o", "a", "os", "as")}
    return swaps


def swap_words(s: Sentence) -> None:
    """Replace nouns, verbs and spellings, keeping agreement: "o banheiro limpo", "a casa de banho limpa"."""
    for i in s.positions():
        for count in range(_LONGEST, 0, -1):
            old = " ".join(s[j].low for j in range(i, i + count))
            if old in _swaps():
                _swap(s, i, count, old)
                break
        else:
            _swap_verb(s, i)
        if _CLOSED_VOWEL.search(s[i].low) and not re.search("estômago|fêmea|sêmola|têmo|ômos$", s[i].low):
            s.replace(i, _CLOSED_VOWEL.sub(lambda vowel: "é" if vowel[0] == "ê" else "ó", s[i].text))


def _swap(s: Sentence, i: int, count: int, old: str) -> None:
    swap = _swaps()[old]
    if s[i].text[0].isupper() and not s.opens(i) and not swap.text[0].isupper():
        return  # part of a name
    if s[i].finite and count == 1 and s[i - 1].low in words("negatives", "subjects") | {"que", "se"}:
        return  # "que controle", "eu registro"
    text = swap.text
    before = s[i - 1].low
    introduced = before in words("determiners", "prepositions") or in_gender(before, female=False) == before
    if old in words("not_always_nouns") and not (before and introduced):
        return
    if old == plural(old) and before.endswith("s") and before in words("determiners"):  # "os ônibus"
        text = plural(text)
    s.replace(i, text, count)
    if swap.female is not None:
        _change_gender(s, i, i + len(text.split()), swap)


def _change_gender(s: Sentence, start: int, end: int, swap: _Swap) -> None:
    def follow(j: int) -> bool:
        new = in_gender(s[j].low, bool(swap.female))
        fits = bool(new) and new.endswith("s") == swap.plural
        if fits:
            s.replace(j, new)
        return fits

    j = start - 1
    while True:
        if s[j].low not in _NUMBER_NEUTRAL:
            unchanging = s[j].form("participle") or (s[j].low == "a" and swap.female)
            if unchanging or not follow(j):
                break
        passed_determiner = s[j].low in words("determiners")
        j -= 1
        another_determiner = s[j].low in words("determiners") or s[j].low.startswith("tod")
        if passed_determiner and not another_determiner:
            break
    subject = (
        s[j].low not in words("prepositions")
        and not s[j].forms
        and s[j + 1].low[:2] not in ("do", "da", "no", "na", "ao", "à")
    )
    if s[end].low in ("de", "do", "da") and subject:  # "o banheiro do hotel está limpo"
        end += 2
        if not s[s.skip_adverbs(end)].is_verb(words("copulas")):
            return
    while True:
        end = s.skip_adverbs(end)
        if subject and s[end].is_verb(("poder", "dever", "ir")) and s[end + 1].is_verb(words("copulas")):
            end += 1
        if subject and s[end].is_verb(words("copulas")) and not in_gender(s[end].low, False):
            end = end + 1
            subject = False
        elif s[end].low in words("determiners") - {
            "seu",
            "sua",
            "meu",
            "minha",
            "nosso",
            "nossa",
        } or not follow(end):
            return
        else:
            end += 2 if s[end + 1].low == "e" else 1


def _swap_verb(s: Sentence, i: int) -> None:
    token = s[i]
    verbs = table("vocabulary")["verbs"]
    participle = re.fullmatch(r"(\w+ad)([oa]s?)", token.low)
    if participle and (old := participle[1][:-1] + "r") in verbs:
        s.replace(i, conjugate(verbs[old])["participle"][0][:-1] + participle[2])
    elif (
        token.forms
        and token.forms[0].verb in verbs
        and s[i - 1].low not in words("determiners") - {"a", "nos"}
    ):
        new = inflect(token.forms[0]._replace(verb=verbs[token.forms[0].verb]))
        s.replace(i, attach(new, bare(token.clitic)) if token.clitic else new)
