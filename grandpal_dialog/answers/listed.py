"""Which of a list of texts an answer picks."""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from grandpal_dialog.answers.kinds import named_by_kind, names_a_kind, overlap
from grandpal_dialog.answers.mentions import asked_for, has_rejection, meant, not_rejected
from grandpal_dialog.answers.naming import named
from grandpal_dialog.answers.words import table
from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.portuguese.numbers import Found, searchable

ALIKE = 0.5
LEAD = 0.15
"""The cosine that a choice needs with the answer, and by how much that must beat the next choice's."""
_AFTER_ORDINAL = "que|opcao|hipotese|coisa|lugar|serve|esta|ja|e|se|por|pode|entao|mesm[oa]|nao|del[ea]s"
_ORDINAL_END = rf"(?= *(?:$|[^\w ]|(?:{_AFTER_ORDINAL})\b))"
_THE_OTHER = re.compile(
    r"(?<!que )\b(?:[oa]|ao|d[oa]|pel[oa]|n[oa]) outr[oa](?= *(?:$|[.,;!]|(?:que|se|por|entao)\b))"
)
_OPEN_ENDED = re.compile(
    r"\?\W*$|\b(?:nenhum|nenhuma|nada|tambem|outr[oa] coisa|nem (?:\w+ )?outr[oa]|isso nem)\b"
)


class Listed:
    """Tries the wording and sound of the choices, their place in the list, their kind, then their meaning."""

    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._vectors = lru_cache(4)(embed)

    def __call__(self, question: str, choices: tuple[str, ...], text: str) -> str | None:
        mentions = named(choices, text) or list(_by_place(_as_offered(question, choices), text))
        if not any(asked_for(text, mention) for mention in not_rejected(text, mentions)):
            mentions = _with_kinds(choices, text, mentions)
        if not mentions:
            return None if has_rejection(text) or "?" in text else self._by_meaning(choices, text)
        left = set(choices) - {mention.value for mention in mentions}
        standing = not_rejected(text, mentions)
        if not standing or (left and _THE_OTHER.search(searchable(text), mentions[-1].end)):
            # "Peixe não" leaves the other of two, unless that is turned down too.
            return left.pop() if len(left) == 1 and not _OPEN_ENDED.search(searchable(text)) else None
        first = meant(text, mentions)
        wanted = {mention.value for mention in standing if asked_for(text, mention)}
        # In "Sopa comi ao almoço, traga o arroz" the first is only talked about.
        return wanted.pop() if first == standing[0].value and len(wanted) == 1 else first

    def _by_meaning(self, choices: tuple[str, ...], text: str) -> str | None:
        """Not if the answer names some other known thing: the embedder takes "neto" for "filho"."""
        likeness = self._vectors(choices) @ self._embed([text])[0]
        best, second, *_ = [*sorted(likeness, reverse=True), 0.0]
        choice = choices[int(np.argmax(likeness))]
        return choice if best >= max(ALIKE, second + LEAD) and not names_a_kind(text) else None


def _with_kinds(choices: tuple[str, ...], text: str, mentions: list[Found[str]]) -> list[Found[str]]:
    more = [
        found
        for found in named_by_kind(choices, text)
        if not any(overlap(found, mention) for mention in mentions)
    ]
    return sorted([*mentions, *more], key=lambda mention: mention.start)


def _as_offered(question: str, choices: tuple[str, ...]) -> tuple[str, ...]:
    """In the order in which the person heard them, if the question names them all."""
    heard = tuple(dict.fromkeys(mention.value for mention in named(choices, question)))
    return heard if len(heard) == len(choices) else choices


def _by_place(choices: tuple[str, ...], text: str) -> Iterator[Found[str]]:
    if text.rstrip().endswith("?"):  # "Qual era o segundo?"
        return
    places = {searchable(stem): place for stem, place in table()["ordinals"].items()}
    before = r"(?:^|\b(?:[oa]|ao|pel[oa]|[dn][oa]|(?:disse|falou)(?: em| por)?|ess[ea]) )"
    pattern = rf"{before}(?:({'|'.join(places)})[oa]|d[oa] meio){_ORDINAL_END}"
    for match in re.finditer(pattern, searchable(text)):
        place = places[match[1]] if match[1] else 1
        if -len(choices) <= place < len(choices) and (match[1] or len(choices) == 3):
            yield Found(choices[place], *match.span())
