"""The shipped examples of asking and of not asking, and the sentences that are made from them."""

import random
import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from grandpal_dialog.intents import FOLDER
from grandpal_dialog.intents.lexicon import lexicon
from grandpal_dialog.intents.tokens import Token, read_tokens, tokens_of
from grandpal_dialog.portuguese.verbs import ELE, EU, NOS, TU, conjugate
from grandpal_dialog.tables import read_table, read_text, read_yaml

TALK = "talk"
"""The kind whose requests are only part of a conversation."""
_FILLINGS = 8
"""Sentences made from each frame."""
_JOINED = 800
"""Sentences of two clauses made of each sort."""
_FORMS = {
    "infinitive": ("infinitive", 0),
    "order": ("subjunctive", ELE),
    "order_tu": ("present", ELE),
    "order_not_tu": ("subjunctive", TU),
    "wished": ("past_subjunctive", ELE),
    "present": ("present", ELE),
    "present_tu": ("present", TU),
    "habit": ("present", EU),
    "past": ("preterite", EU),
    "past_tu": ("preterite", TU),
    "past_we": ("preterite", NOS),
    "past_other": ("preterite", ELE),
    "used_to": ("imperfect", EU),
}
_TO_ME = ("order", "order_tu", "infinitive", "past_other")
_REPORTING = re.compile(r"\b(?:diss|diz|fal|grit|pergunt)")


@cache
def request_kinds() -> dict[str, list[str]]:
    return read_yaml(FOLDER / "requests.yaml")


@cache
def needs() -> dict[str, list[str]]:
    return read_yaml(FOLDER / "needs.yaml")


def other_talk() -> list[str]:
    return [line for line in read_text(FOLDER / "not_requests.txt").splitlines() if line[:1].isalpha()]


def tuning_sets() -> dict[Path, list[tuple[str, str]]]:
    """Sample intents files, each with its (sentence, intent). The intent is empty if nothing is asked."""
    return {
        file: [
            (row["text"], row["intent"])
            for _, row in read_table(file.with_suffix(".tsv"), {"text": (), "intent": ()})
        ]
        for file in sorted((FOLDER / "tuning").glob("*.yaml"))
    }


@cache
def shipped_kinds() -> list[list[list[Token]]]:
    """The sentences of each kind of request. The last is `TALK`, with the remarks that name no subject."""
    kinds = {kind: [*texts, *needs().get(kind, [])] for kind, texts in request_kinds().items()}
    talk = kinds.pop(TALK) + [
        text
        for text in other_talk()
        if not any(token.kind or token.stem in lexicon().topics for token in tokens_of(text))
    ]
    return [list(map(read_tokens, texts)) for texts in (*kinds.values(), talk)]


@cache
def labelled_sentences() -> list[tuple[str, bool]]:
    """(text, whether it asks), each also as a recogniser writes it, without punctuation."""
    draw = random.Random(0)
    requests = [text for kind, texts in request_kinds().items() if kind != TALK for text in texts]
    others = other_talk()
    orders, frames = list(_orders(requests)), read_yaml(FOLDER / "frames.yaml")
    remarks = [text for text in others if not _REPORTING.search(text) and "?" not in text]
    framed = list(_filled(frames["others"], orders, draw))
    requests += _filled(frames["requests"], orders, draw)
    others += framed
    mentions = [text for text in framed if not _REPORTING.search(text) and "?" not in text]
    direct = [text for text in requests if not text.startswith("Não") and "," not in text]
    reasons = [text for text in chain(remarks, *needs().values()) if len(text.split()) <= 7]
    for _ in range(_JOINED):
        request, reason = draw.choice(direct), draw.choice(reasons)
        requests.append(draw.choice(("{0}, que {1}", "{1}, {0}")).format(request, reason).replace("?,", ","))
        for first in (draw.choice(remarks), draw.choice(mentions)):
            others.append(
                draw.choice(("{}, {}", "{}, que {}", "{} e {}")).format(first, draw.choice(reasons))
            )
    punctuated = [*((text, True) for text in requests), *((text, False) for text in others)]
    punctuated += [(text, bool(intent)) for text, intent in chain(*tuning_sets().values())]
    bare = [(re.sub(r"[,:?]", "", text), asks) for text, asks in punctuated if not _needs_marks(text)]
    return list(dict.fromkeys([*punctuated, *bare]))


def _needs_marks(text: str) -> bool:
    """Without them "Não, abra a janela" forbids, and "Abria a janela?" tells."""
    return text.startswith("Não,") or (text.endswith("?") and text[0].islower() and "-me" not in text)


def _orders(requests: list[str]) -> Iterator[dict[str, str]]:
    """The fillings of a frame, for each request such as "Abra a janela" or "Leve-me ao jardim".

    The same words after the verb then stand in requests and in other talk, so that only the frame counts.
    """
    for text in requests:
        verb = tokens_of(text)[0].verb
        parts = re.fullmatch(r"\w+(-me)? ([\w ]+)", text)
        if parts and verb and verb.tense == "subjunctive":
            forms, (pronoun, rest) = conjugate(verb.verb), parts.groups("")
            verbs = {name: forms[tense][person] for name, (tense, person) in _FORMS.items()}
            phrases = {name: f"{form}{pronoun * (name in _TO_ME)} {rest}" for name, form in verbs.items()}
            thing = {"thing": rest} if re.match(r"([oa]s?|uma?) ", rest) else {}
            yield phrases | {f"{name}_verb": form for name, form in verbs.items()} | thing


def _filled(frames: list[str], orders: list[dict[str, str]], draw: random.Random) -> Iterator[str]:
    with_thing = [order for order in orders if "thing" in order]
    for frame in frames:
        yield from map(frame.format_map, draw.sample(with_thing if "{thing}" in frame else orders, _FILLINGS))
