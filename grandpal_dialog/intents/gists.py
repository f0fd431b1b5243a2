"""What a request is about, without the words that make it one."""

from collections.abc import Sequence

from grandpal_dialog.intents.lexicon import base, lexicon, root
from grandpal_dialog.intents.tokens import Token

_VERB_WEIGHT = 0.7
_CLASS_WEIGHT = 0.5
_TOPIC_WEIGHT = 1.5

Sides = set[tuple[int, int]]
"""Of opposites: the number of the pair, and 0 or 1."""


def core(tokens: Sequence[Token]) -> str:
    """A request without its frame: "Podia abrir a janela, se faz favor?" is "abrir a janela"."""
    start = next((place for place, token in enumerate(tokens) if token.is_content), 0)
    idle = lexicon().courtesies | {"me", "la"}
    kept = [token for token in tokens[start:] if not (token.is_mark or token.text in idle)]
    words = [token.written for token in kept]
    if kept and kept[0].verb:
        words[0] = kept[0].verb.verb
    return " ".join(words)


def terms_of(tokens: Sequence[Token]) -> dict[str, float]:
    """Its stems and the classes that they belong to, each with a weight."""
    words = [token for token in tokens if token.is_content]
    verbs = [token.stem for token in words if token.verb]
    topics = {topic for token in words for topic in lexicon().topics.get(token.stem, ())}
    return {
        **{token.stem: _VERB_WEIGHT if token.verb else 1 for token in words},
        **{f"{token.stem[:4]}-": _CLASS_WEIGHT for token in words},
        **{f"topic {topic}": _TOPIC_WEIGHT for topic in topics},
        **{f"kind {token.kind}": _CLASS_WEIGHT for token in words if token.kind},
        **{f"{verb} {token.kind}": _CLASS_WEIGHT for verb in verbs[:1] for token in words if token.kind},
        **{f"side {side}": _CLASS_WEIGHT for side in sides_of(tokens)},
    }


def sides_of(tokens: Sequence[Token]) -> Sides:
    """A participle counts in any gender and number: "apagadas" as "apagado"."""
    names = {token.lemma for token in tokens}
    names |= {root(base(token.text)) + "o" for token in tokens if not (token.verb and token.verb.finite)}
    pairs = enumerate(lexicon().opposites)
    return {(pair, side) for pair, sides in pairs for side, words in enumerate(sides) if names & words}


def are_opposed(said: Sides, known: Sides) -> bool:
    return said.isdisjoint(known) and any((pair, 1 - side) in known for pair, side in said)


def forbids(tokens: Sequence[Token]) -> bool:
    """Whether its only orders are of the form "não me traga". "Não se esqueça de" is an order like any."""
    words = [token for token in tokens if token.text not in lexicon().unstressed]
    orders = [
        place > 0 and words[place - 1].text in lexicon().denials and token.lemma != "esquecer"
        for place, token in enumerate(words)
        if token.verb and token.verb.tense == "subjunctive"
    ]
    return bool(orders) and all(orders)
