"""When a new clause takes the place of an old fact, and which words of the old one it corrects."""

import re

from grandpal_dialog.memory.facts import CALLED, DISLIKE, LIKE, NEGATED, PAST, Fact, nearby, possible
from grandpal_dialog.memory.grammar import text_of, verb_at, verbs
from grandpal_dialog.memory.mentions import mentions
from grandpal_dialog.memory.people import SELF
from grandpal_dialog.memory.values import NAME, NUMBER, PLACE, TIME, is_number, tells_age, values
from grandpal_dialog.memory.vocabulary import distinctions, is_topic, key, stem, terms, topic
from grandpal_dialog.portuguese.text import capitalise, fold
from grandpal_dialog.portuguese.tokens import Sentence

VALUES = frozenset({PLACE, TIME, NUMBER})
_ONE_EACH = ({topic("age"), NUMBER}, {topic("birthday"), TIME}, {topic("home"), PLACE})
"""Someone has only one of each at a time."""
_LONGEST_VALUE = 5
"""Words."""


def repeats(new: Fact, old: Fact) -> bool:
    return (_own(new), new.people, new.day) == (_own(old), old.people, old.day)


def outdates(new: Fact, old: Fact) -> bool:
    """Whether it replaces a fact about the same someone, although nothing marks it as a correction."""
    if new.terms & distinctions() != old.terms & distinctions() or (new.terms | old.terms) & {PAST, NEGATED}:
        return False
    if new.about.is_plural:  # "Tenho quatro netos"
        are_counts = all(_only_counts(fact) for fact in (new, old))
        return are_counts and new.about == old.about
    said = _said(new) | (new.terms & VALUES)
    if tells_age(Sentence(new.memory.text)):
        said.add(topic("age"))
    is_same = old.about.name in ("", new.about.name)
    return is_same and any(kind <= said and kind <= old.terms for kind in _ONE_EACH)


def rivals(new: Fact, old: Fact, is_recent: bool) -> bool:
    """Whether a correction tells the same kind of thing as a fact about the same someone."""
    shared = (new.content & old.content) - {CALLED}
    same_values = new.terms & old.terms & VALUES
    if new.terms & VALUES and not same_values:
        return False
    if any(is_topic(term) and term != LIKE for term in shared & _said(new)):
        return True
    is_dated = bool(old.day) and TIME in same_values
    if (
        (new.about != SELF or is_dated)
        and same_values
        and not all(map(is_topic, shared - {stem(new.about.name)}))
    ):
        return True
    return is_recent and bool(shared or (new.about != SELF and same_values))


def denies(denial: Fact, old: Fact) -> bool:
    """As "Já não gosto de café" does "Gosto muito de café": with the same verb, and about the same thing."""
    denied = {LIKE if term == DISLIKE else term for term in _said(denial)}
    is_specific = any(not is_topic(term) or (denial.about != SELF and term != LIKE) for term in denied)
    same_time = (PAST in old.terms) == (PAST in denial.terms) and denial.day in (None, old.day)
    if not (is_specific and same_time and denied <= old.terms and NEGATED not in old.terms):
        return False
    return denial.about != SELF or any(map(is_topic, denied)) or bool(_verbs(denial) & _verbs(old))


def holds_value(old: Fact, denial: Fact) -> bool:
    """As "Moro em Faro" holds what "Não é Faro" denies."""
    words = {term for term in denial.content if not is_topic(term)}
    return bool(words) and words <= old.terms and NEGATED not in old.terms and PAST not in denial.terms


def value_of(clause: str) -> str:
    """The few words after its first verb, or all of a clause that has none."""
    s = Sentence(clause)
    after = text_of(s, next(iter(verbs(s)), -1) + 1).partition(",")[0]
    words = [word for word in after.split() if key(word) != "nao"]
    rest = Sentence(" ".join(words))
    if first := next((v for v in values(rest) if v.start == 0 and verb_at(rest, v.end)), None):
        return text_of(rest, 0, first.end)  # "sábado baralhei tudo"
    return " ".join(words) if len(words) <= _LONGEST_VALUE else ""


def only_gives_value(clause: str) -> bool:
    """As "é na quinta" and "chama-se Rute" do."""
    form = next(iter(verbs(Sentence(clause)).values()), None)
    return (not form or form.verb in ("ser", "chamar")) and bool(value_of(clause))


def kind_of(value: str) -> str:
    """Empty if it is no time, number, place or name."""
    found = values(Sentence(f"é {value}"))
    return found[0].kind if found else NAME if mentions(Sentence(value)) else ""


def counterpart(value: str, fact: Fact) -> str:
    """The one value in a fact that is of the same kind."""
    s, kind = Sentence(fact.memory.text), kind_of(value)
    alike = [text_of(s, other.start, other.end) for other in values(s) if other.kind == kind]
    return fact.about.name if kind == NAME else alike[0] if len(alike) == 1 else ""


def swapped(text: str, old: str, new: str) -> str | None:
    """None if the text does not hold `old`."""
    match = re.search(rf"\b{re.escape(fold(old))}(?:-feira)?\b", fold(text)) if old else None
    return capitalise(text[: match.start()] + new + text[match.end() :]) if match else None


def _own(fact: Fact) -> set[str]:
    return {term for term in fact.terms if not term.startswith((nearby(""), possible("")))}


def _only_counts(fact: Fact) -> bool:
    rest = terms(token for token in Sentence(fact.memory.text).tokens if not is_number(token))
    return NUMBER in fact.terms and len(fact.people) == 1 and not rest & fact.content


def _said(fact: Fact) -> set[str]:
    """Its terms that are in its very words."""
    said = terms(Sentence(f"{fact.memory.asked} {fact.memory.text}").tokens)
    return said & (fact.terms | {LIKE})


def _verbs(fact: Fact) -> set[str]:
    return {form.verb for form in verbs(Sentence(fact.memory.text)).values()}
