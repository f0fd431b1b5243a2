"""Which of a list of texts an answer picks."""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from grandpal_dialog.answers.mentions import has_rejection, meant, not_rejected
from grandpal_dialog.answers.naming import named
from grandpal_dialog.answers.words import table
from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.portuguese.numbers import Found, searchable

ALIKE = 0.6
LEAD = 0.15
"""The cosine that a choice needs with the answer, and by how much that must beat the next choice's."""
_ORDINAL_END = r"(?= *(?:$|[^\w ]|(?:que|opcao|hipotese|coisa|se|por|pode|entao|mesm[oa]|nao|del[ea]s)\b))"


class Listed:
    """Tries the wording and sound of the choices, then their place in the list, and last their meaning."""

    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._vectors = lru_cache(4)(embed)

    def __call__(self, question: str, choices: tuple[str, ...], text: str) -> str | None:
        mentions = named(choices, text) or list(_by_place(_as_offered(question, choices), text))
        if not mentions:
            return None if has_rejection(text) or "?" in text else self._by_meaning(choices, text)
        if not_rejected(text, mentions):
            return meant(text, mentions)
        left = set(choices) - {mention.value for mention in mentions}
        # "Peixe não" leaves the other of two, unless that is turned down too.
        open_ended = re.search(r"\?|\b(?:nem|nenhum|nenhuma|nada|tambem)\b", searchable(text))
        return left.pop() if len(choices) == 2 and left and not open_ended else None

    def _by_meaning(self, choices: tuple[str, ...], text: str) -> str | None:
        """Only of choices with several words. The embedder takes "neto" for "filho"."""
        likeness = self._vectors(choices) @ self._embed([text])[0]
        best, second, *_ = [*sorted(likeness, reverse=True), 0.0]
        choice = choices[int(np.argmax(likeness))]
        return choice if best >= max(ALIKE, second + LEAD) and " " in choice else None


def _as_offered(question: str, choices: tuple[str, ...]) -> tuple[str, ...]:
    """In the order in which the person heard them, if the question names them all."""
    heard = tuple(dict.fromkeys(mention.value for mention in named(choices, question)))
    return heard if len(heard) == len(choices) else choices


def _by_place(choices: tuple[str, ...], text: str) -> Iterator[Found[str]]:
    places = {searchable(stem): place for stem, place in table()["ordinals"].items()}
    pattern = rf"(?:^|\b(?:[oa]|ao|pel[oa]|n[oa]) )(?:({'|'.join(places)})[oa]|d[oa] meio){_ORDINAL_END}"
    for match in re.finditer(pattern, searchable(text)):
        place = places[match[1]] if match[1] else 1
        if -len(choices) <= place < len(choices) and (match[1] or len(choices) == 3):
            yield Found(choices[place], *match.span())
