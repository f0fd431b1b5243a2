"""What the robot may bring up by itself."""

from datetime import date

from grandpal_dialog.memory.facts import DEATH, DISLIKE, EVENT, GUESSED, LIKE, NEGATED, Fact
from grandpal_dialog.memory.mentions import mentions
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.vocabulary import key, lists, stem, terms
from grandpal_dialog.portuguese.tokens import Sentence

DAYS_TO_ASK = 7
"""How long after an event it still asks how it went."""


def avoided_terms(avoid: str) -> frozenset[str]:
    """From what staff wrote, such as "Não falar do filho nem da guerra"."""
    tokens = Sentence(avoid).tokens
    found = terms(tokens) | {key(token.low) for token in tokens if token.text.istitle()}
    for token in tokens:
        found.update(
            word for mention in mentions(Sentence(f"minha {token.text}")) for word in mention.who.words
        )
    if stem("família") in found:
        found.update(word for relation in lists()["family"].split() for word in Who(relation).words)
    return frozenset(found)


def opener(known: Recollection, today: date, avoided: frozenset[str]) -> Fact | None:
    """An event whose day has passed or, at most once a day, something that they like. Each only once."""
    fresh = [fact for fact in reversed(known.facts) if not fact.memory.raised and not fact.memory.by_staff]
    events = [f for f in fresh if f.day and EVENT in f.terms and 0 < (today - f.day).days <= DAYS_TO_ASK]
    likes = [
        f for f in fresh if LIKE in f.terms and f.about == SELF and not f.day and f.memory.told.date() < today
    ]
    if any(fact.memory.raised == today.isoformat() for fact in known.facts):
        likes = []
    return next((fact for fact in (*events, *likes) if _is_fit(known, fact, avoided)), None)


def _is_fit(known: Recollection, fact: Fact, avoided: frozenset[str]) -> bool:
    if fact.terms & {NEGATED, DEATH, DISLIKE, GUESSED} or not avoided.isdisjoint(known.words_for(fact)):
        return False
    return not any(map(known.may_be_dead, fact.people))
