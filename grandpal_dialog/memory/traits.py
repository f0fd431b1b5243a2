"""The terms of a clause that no single word gives: its form, and the kind of fact that it is."""

import re

from grandpal_dialog.memory.facts import ANOTHER, DEATH, NEGATED, OWN, PAST, WIDOWED, inferred, possible
from grandpal_dialog.memory.grammar import MINE, is_negated, is_past, text_of, verbs
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.values import NAME, PLACE, Value, tells_age, value_terms, values
from grandpal_dialog.memory.vocabulary import key, stem, terms, topic
from grandpal_dialog.portuguese.tokens import Sentence

SURE_OF_KIND = 0.35
_SURE_OF_TRADE = 0.48
POSSIBLE_KIND = 0.2
"""The classifier's scores."""
_TRADE = re.compile(
    r"(?!solteir|brasileir|verdadeir|primeir|terceir|inteir|trabalhador|falador|benfiqu|sporting|portist|tripeir)"
    r"[a-zà-ú]{3,}(?:eir[oa]|ista|dora?|ólog[oa]|ógraf[oa])"
)
_DEPARTED = re.compile(r"\bpartiu (?:ha|faz|fez|vai para) (?:\w+ ){1,3}anos?$")
"""For years, and to nowhere: "partiu há três anos"."""


def all_terms(s: Sentence, about: Who, of_words: set[str], scores: dict[str, float]) -> set[str]:
    """The terms `of_words`, with those of its form and the kind that has the best of the `scores`."""
    found = of_words | _form_terms(s, about)
    if topic("club") in found:  # "Sou do Benfica" is not where they are from.
        found.discard(topic("origin"))
    kind = max(scores, key=scores.__getitem__, default="life")
    was_so = kind == "age" and about == SELF and any(f.tense == "imperfect" for f in verbs(s).values())
    says_something = any(term[0] != "=" for term in of_words - set(map(stem, about.words))) or (
        NAME in found and about == SELF
    )
    if (
        kind != "life"
        and scores[kind] >= (_SURE_OF_TRADE if about != SELF and kind == "work" else SURE_OF_KIND)
        and says_something
        and not was_so
        and topic(kind) not in found
    ):
        found |= {topic(kind), inferred(topic(kind))}
    if says_something and not was_so:
        kinds = {topic(name) for name, score in scores.items() if score >= POSSIBLE_KIND and name != "life"}
        found |= set(map(possible, kinds))
    if {topic("music"), NAME} <= found:
        found.add(topic("singer"))
    return found


def _form_terms(s: Sentence, about: Who) -> set[str]:
    words = {key(token.low) for token in s.tokens}
    holds = {
        NEGATED: is_negated(s) and not ("ja" in words and DEATH in terms(s.tokens)),  # "já cá não está"
        PAST: is_past(s),
        DEATH: about != SELF and bool(_DEPARTED.search(key(str(s)))),
        topic("age"): tells_age(s),
        topic("home"): any(_is_somewhere(s, value) for value in values(s)),
        topic("work"): _is_a_trade(s),
        OWN: not about.relation
        and any(t.low in MINE and s[i + 1].low == about.name.lower() for i, t in enumerate(s.tokens))
        and about != SELF,
        topic("marriage"): bool(words & {"casa se", "casam se"}),
        ANOTHER: bool(words & {"outro", "outra"}) and "outra vez" not in key(str(s)),
        WIDOWED: about == SELF and bool(words & {"viuvo", "viuva", "enviuvei", "enviuvou"}),
    }
    return {term for term, held in holds.items() if held}


def _is_a_trade(s: Sentence) -> bool:
    """As in "era tanoeiro": "ser" and a word that ends as the names of trades do."""
    return any(form.verb == "ser" and _TRADE.fullmatch(s[at + 1].text) for at, form in verbs(s).items())


def _is_somewhere(s: Sentence, value: Value) -> bool:
    """As in "está no Canadá" and "estive cinco anos na Suíça"."""
    before = [form.verb for at, form in verbs(s).items() if at < value.start]
    return (
        value.kind == PLACE
        and "estar" in (before[-2:] if s[value.start - 1].low == "é" else before[-1:])
        and not any(t.form("infinitive") for t in s.tokens[: value.start])  # "está a estudar em Braga"
        and PLACE not in value_terms(Sentence(text_of(s, 0, value.start)))
    )
