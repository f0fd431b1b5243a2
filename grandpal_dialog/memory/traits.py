"""The terms of a clause that no single word gives: its form, and the kind of fact that it is."""

import re

from grandpal_dialog.memory.facts import ANOTHER, DEATH, NEGATED, PAST, WIDOWED, inferred
from grandpal_dialog.memory.grammar import is_negated, is_past, text_of, verbs
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.values import NAME, PLACE, Value, tells_age, value_terms, values
from grandpal_dialog.memory.vocabulary import key, terms, topic
from grandpal_dialog.portuguese.tokens import Sentence

SURE_OF_KIND = 0.35
"""The classifier's score."""
_DEPARTED = re.compile(r"\bpartiu (?:ha|faz|fez|vai para) (?:\w+ ){1,3}anos?$")
"""For years, and to nowhere: "partiu há três anos"."""


def all_terms(s: Sentence, about: Who, of_words: set[str], scores: dict[str, float]) -> set[str]:
    """The terms `of_words`, with those of its form and the kind that has the best of the `scores`."""
    found = of_words | _form_terms(s, about)
    if topic("club") in found:  # "Sou do Benfica" is not where they are from.
        found.discard(topic("origin"))
    kind = max(scores, key=scores.__getitem__, default="life")
    was_so = kind == "age" and about == SELF and any(f.tense == "imperfect" for f in verbs(s).values())
    says_something = any(term[0] != "=" for term in of_words) or (NAME in found and about == SELF)
    if (
        kind != "life"
        and scores[kind] >= SURE_OF_KIND
        and says_something
        and not was_so
        and topic(kind) not in found
    ):
        found |= {topic(kind), inferred(topic(kind))}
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
        ANOTHER: bool(words & {"outro", "outra"}),
        WIDOWED: about == SELF and bool(words & {"viuvo", "viuva", "enviuvei", "enviuvou"}),
    }
    return {term for term, held in holds.items() if held}


def _is_somewhere(s: Sentence, value: Value) -> bool:
    """As in "está no Canadá" and "estive cinco anos na Suíça"."""
    before = [form.verb for at, form in verbs(s).items() if at < value.start]
    return (
        value.kind == PLACE
        and before[-1:] == ["estar"]
        and PLACE not in value_terms(Sentence(text_of(s, 0, value.start)))
    )
