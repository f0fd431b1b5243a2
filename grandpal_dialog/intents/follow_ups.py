"""Reads the turn after a request: the answer to a question, a correction, or giving up."""

from collections.abc import Sequence
from itertools import takewhile

from grandpal_dialog.intents.lexicon import lexicon
from grandpal_dialog.intents.requests import MAX_WORDS, Intents, Request
from grandpal_dialog.intents.tokens import Token, clauses_of, tokens_of, words_of
from grandpal_dialog.portuguese.text import plain

_SHORT = 3
"""The most words with meaning in a turn that does no more than answer or give up."""
_ASIDES = ("que", "porque")


def amended(intents: Intents, old: Request, new: Request | None, text: str) -> Request | None:
    """The request as a turn leaves it, or None if the turn is about something else.

    `new` is what the turn would ask for by itself. A slot is emptied if something unlisted takes its place.
    """
    schema, tokens = old.schema, _answer_in(text)
    if new and new.schema == schema:
        tokens, slots = tokens_of(text), {**old.slots, **new.slots}
    elif not tokens or (new and any(token.verb and token.is_content for token in tokens)):
        return None
    else:
        slots = intents.track(schema.name, old.slots, tokens, old.missing.name if old.missing else "")
    if slots != old.slots:
        return Request(schema, slots)
    tracker = intents.trackers[schema.name]
    unlisted = [slot.name for slot in schema.slots if tracker.unlisted(slot, words_of(tokens))]
    if unlisted and (not new or new.schema == schema):
        kept = Request(schema, {name: value for name, value in slots.items() if name not in unlisted})
        return kept if kept.missing else None
    if new and new.schema == schema:
        return old if old.missing else None
    return old if old.missing and not new and not gives_up(text) and _is_bare_name(text) else None


def corrects(text: str) -> bool:
    """Whether a turn takes something back."""
    return _holds(text, lexicon().denials | lexicon().corrections | {"afinal"})


def gives_up(text: str) -> bool:
    first = next(iter(clauses_of(tokens_of(text))), [])
    if sum(token.is_content for token in first) > _SHORT or len(text.split()) > MAX_WORDS:
        return False
    return _holds(text, lexicon().giving_up) or plain(text) in ("nao", "nao obrigado", "nao obrigada")


def _holds(text: str, phrases: set[str]) -> bool:
    words = f" {plain(text)} "
    return any(f" {phrase} " in words for phrase in phrases)


def _answer_in(text: str) -> list[Token]:
    """The clauses that only name things. "A minha filha mora em Braga" has none."""
    if len(text.split()) > MAX_WORDS:
        return []
    clauses = (
        list(takewhile(lambda t: t.text not in _ASIDES, clause)) for clause in clauses_of(tokens_of(text))
    )
    return [token for clause in clauses if _only_names(clause) for token in clause]


def _only_names(clause: Sequence[Token]) -> bool:
    """Verbs may lead up to the thing, as in "pode ser chá", but say nothing of it, as in "o chá é bom"."""
    known, named = lexicon(), 0
    for token in clause:
        if token.verb and token.verb.finite:
            if (named or token.lemma not in known.answer_verbs) and token.text not in known.corrections:
                return False
        elif token.text in known.denials:
            named = 0  # "Não é a filha, é a neta" may have lost its comma.
        else:
            named += token.is_content and token.text not in known.corrections
    return named <= _SHORT + 1


def _is_bare_name(text: str) -> bool:
    """Such as "ao Manuel": surely meant as the answer, though nothing is known of the word."""
    tokens = tokens_of(text)
    leads = bool(tokens) and tokens[0].text in lexicon().determiners | lexicon().links.keys()
    return leads and not any(token.verb for token in tokens) and _only_names(tokens)
