"""How well an intents file is understood, on its integrator's own sentences."""

import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.intents.requests import Intents
from grandpal_dialog.intents.schema import IntentSchema
from grandpal_dialog.intents.tracker_file import adapt_trackers
from grandpal_dialog.research.evaluation.bootstrap import percent
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.tables import heading_key, read_table, read_text
from grandpal_dialog.turns.records import MAX_TURN

_COLUMNS = {
    "text": ["sentence", "texto", "frase"],
    "intent": ["name", "intenção", "pedido"],
    "slots": ["values", "valores"],
}
_NO_INTENT = ("", "none", "nenhum", "nenhuma")

Meaning = dict[str, Any]
"""{"name", "slots"}, or empty for no request."""


def intent_figures(
    intents_file: Path, sentences: Path, ordinary: Path | None = None, tracker: Path | None = None
) -> dict[str, Any]:
    """Percentages, None where there is nothing to count, their counts, and the sentences that went wrong.

    `sentences` is a table of `text`, `intent` and perhaps `slots`. `ordinary` has a turn on each line, none
    of which asks for anything. Each sentence is scored alone, as the first of a conversation.
    """
    intents = Intents.load(intents_file, load_embedder())
    if tracker:
        adapt_trackers(intents.trackers, tracker)
    labelled = list(_read_sentences(sentences, intents))
    if not labelled:
        raise UserError(f"{sentences} has no sentence under its headings.")
    lines = enumerate(read_text(ordinary).splitlines() if ordinary else [], 1)
    talk = [(line, text.strip()[:MAX_TURN], Meaning()) for line, text in lines if text.strip()]
    started = time.process_time()
    scored, false = ([_score(intents, *row) for row in rows] for rows in (labelled, talk))
    seconds = time.process_time() - started
    requests = [row for row in scored if row["expected"]]
    others = [row for row in scored if not row["expected"]]
    return {
        "right": percent([row["found"] == row["expected"] for row in requests]),
        "right_intent": percent([row["found"].get("name") == row["expected"]["name"] for row in requests]),
        "false_intents_look_alikes": percent([bool(row["found"]) for row in others]),
        "false_intents_ordinary": percent([bool(row["found"]) for row in false]),
        "requests": len(requests),
        "look_alikes": len(others),
        "ordinary": len(false),
        "cpu_ms_per_turn": round(1000 * seconds / (len(scored) + len(false)), 1),
        "wrong": [row for row in scored if row["found"] != row["expected"]],
        "wrong_ordinary": [row for row in false if row["found"]],
    }


def _score(intents: Intents, line: int, text: str, expected: Meaning) -> dict[str, Any]:
    request = intents.recognise(text)
    found = {"name": request.schema.name, "slots": dict(request.slots)} if request else {}
    return {"line": line, "text": text, "expected": expected, "found": found}


def _read_sentences(path: Path, intents: Intents) -> Iterator[tuple[int, str, Meaning]]:
    for line, row in read_table(path, _COLUMNS, optional=["slots"]):
        place = f"{path}, line {line}"
        if not 0 < len(row["text"]) <= MAX_TURN:
            raise UserError(f"{place}: give a sentence, of at most {MAX_TURN} characters.")
        if row["intent"] not in intents.schemas and heading_key(row["intent"]) in _NO_INTENT:
            yield line, row["text"], {}
            continue
        schema = intents.schemas[_listed(row["intent"], list(intents.schemas), "intent", place)]
        yield line, row["text"], {"name": schema.name, "slots": read_slots(row["slots"], schema, place)}


def read_slots(written: str, schema: IntentSchema, place: str) -> dict[str, str]:
    """From a cell such as `who=neta; when=amanhã`. `place` says where it stands, for a mistake."""
    values, slots = {slot.name: list(slot.values) for slot in schema.slots}, {}
    for pair in filter(str.strip, re.split(r"[;,](?=[^;,=]*=|\s*$)", written)):
        name, _, value = pair.partition("=")
        name = _listed(name, list(values), f"slot of {schema.name}", place)
        slots[name] = _listed(value, values[name], f"value of {name}", place)
    return slots


def _listed(written: str, names: list[str], what: str, place: str) -> str:
    """The name as the intents file spells it."""
    alike = [name for name in names if heading_key(name) == heading_key(written)]
    if not alike:
        raise UserError(
            f"{place}: {written.strip()!r} is no {what}. The file has {', '.join(names) or 'none'}."
        )
    return written.strip() if written.strip() in alike else alike[0]
