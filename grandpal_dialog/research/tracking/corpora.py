"""Reads WOZ 2.0 and the Schema-Guided Dialogue corpus, from clones of their repositories."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.intents.mentions import Word, plain_words
from grandpal_dialog.intents.schema import IntentSchema, Slot
from grandpal_dialog.intents.tracker import State

WOZ = "https://github.com/nmrksic/neural-belief-tracker"
SGD = "https://github.com/google-research-datasets/dstc8-schema-guided-dialogue"
SGD_TARGETS = ("Flights_1", "Homes_1", "Movies_1", "Restaurants_1")
"""No service of their domains is a source."""
_SGD_SOURCE_DIALOGUES = 40
_SGD_TARGET_DIALOGUES = 260
_SGD_SHARES = {"test": 0.3, "validation": 0.15}
_DONT_CARE = {"en": "don't care", "it": "non importa"}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS)}


@dataclass(frozen=True)
class Turn:
    """What the user said, what the system had just asked or proposed, and the right state afterwards."""

    text: str
    asked: str
    offered: State
    state: State


Dialogue = Sequence[Turn]


@dataclass(frozen=True)
class Service:
    """An intent's slots, with dialogues about them by split: `train`, `validation` or `test`."""

    schema: IntentSchema
    splits: dict[str, list[Dialogue]]


@dataclass(frozen=True)
class Transfer:
    """The services to train on, and those to adapt to."""

    sources: list[Service]
    targets: list[Service]


def corpus_words(text: str) -> list[Word]:
    """Knows only that "two" is "2", as the reader of Portuguese does in its language."""
    return [replace(word, forms=frozenset([_DIGITS.get(word.text, word.text)])) for word in plain_words(text)]


def read_woz(folder: Path) -> Transfer:
    """From English to Italian. Italian keeps the corpus's own splits."""
    with _expecting(folder, WOZ):
        english = _woz_service(folder, "en", {"train": "train"})
        italian = _woz_service(folder, "it", {"train": "train", "validation": "validate", "test": "test"})
    return Transfer([english], [italian])


def read_sgd(folder: Path) -> Transfer:
    """The categorical slots, in the single-service dialogues of train/. Only it has enough to split."""
    with _expecting(folder, SGD):
        schemas = {entry["service_name"]: _sgd_schema(entry) for entry in _json(folder / "train/schema.json")}
        dialogues: dict[str, list[Dialogue]] = defaultdict(list)
        for path in sorted(folder.glob("train/dialogues_*.json")):
            single = [dialogue for dialogue in _json(path) if len(dialogue["services"]) == 1]
            if not single:  # They come first.
                break
            for dialogue in single:
                schema = schemas[dialogue["services"][0]]
                dialogues[schema.name].append(list(_sgd_turns(dialogue["turns"], schema)))
    transfer = Transfer([], [])
    unseen = {_domain(name) for name in SGD_TARGETS}
    for name, own in sorted(dialogues.items()):
        random.Random(0).shuffle(own)  # The files are sorted by the course that a dialogue takes.
        if name in SGD_TARGETS:
            transfer.targets.append(Service(schemas[name], _split(own[:_SGD_TARGET_DIALOGUES])))
        elif schemas[name].slots and _domain(name) not in unseen:
            transfer.sources.append(Service(schemas[name], {"train": own[:_SGD_SOURCE_DIALOGUES]}))
    if not (transfer.sources and transfer.targets):
        raise UserError(f"{folder} lacks dialogues in train/. Give a whole clone of {SGD}.")
    return transfer


@contextmanager
def _expecting(folder: Path, repository: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, LookupError, TypeError) as error:
        problem = f"{type(error).__name__}: {error}"
        raise UserError(
            f"Cannot read the corpus in {folder} ({problem}). Give a clone of {repository}."
        ) from None


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _woz_service(folder: Path, language: str, files: dict[str, str]) -> Service:
    listed = _json(folder / f"ontologies/ontology_dstc2_{language}.json")["informable"]
    slots = [
        Slot(name, (*values, _DONT_CARE[language])) for name, values in listed.items() if name != "request"
    ]
    schema = IntentSchema(f"restaurants_{language}", slots=tuple(slots))
    splits: dict[str, list[Dialogue]] = {}
    for split, name in files.items():
        dialogues = _json(folder / f"data/woz/woz_{name}_{language}.json")
        splits[split] = [[_woz_turn(turn, schema) for turn in entry["dialogue"]] for entry in dialogues]
    return Service(schema, splits)


def _woz_turn(turn: dict[str, Any], schema: IntentSchema) -> Turn:
    def state_of(pairs: list[list[str]]) -> State:
        return {slot: _DONT_CARE["en"] if value == "dontcare" else value for slot, value in pairs}

    acts = turn["system_acts"]
    asked = next((act for act in acts if act in [slot.name for slot in schema.slots]), "")
    offered = [act for act in acts if isinstance(act, list)]
    informed = [pair for act in turn["belief_state"] if act["act"] == "inform" for pair in act["slots"]]
    return Turn(turn["transcript"], asked, state_of(offered), state_of(informed))


def _domain(service: str) -> str:
    return service.partition("_")[0]


def _sgd_schema(entry: dict[str, Any]) -> IntentSchema:
    """Without the slots that only the system fills."""
    used = {
        name for intent in entry["intents"] for name in (*intent["required_slots"], *intent["optional_slots"])
    }
    slots = (
        Slot(
            slot["name"],
            tuple(_sgd_value(slot["name"], value) for value in [*slot["possible_values"], "dontcare"]),
        )
        for slot in entry["slots"]
        if slot["is_categorical"] and slot["name"] in used
    )
    return IntentSchema(entry["service_name"], slots=tuple(slots))


def _sgd_value(slot: str, value: str) -> str:
    """In words, since nobody says "True": `pets_allowed` takes "pets allowed" or "not pets allowed"."""
    name = slot.replace("_", " ")
    return {"True": name, "False": f"not {name}", "dontcare": _DONT_CARE["en"]}.get(value, value)


def _sgd_turns(turns: list[dict[str, Any]], schema: IntentSchema) -> Iterator[Turn]:
    names = [slot.name for slot in schema.slots]
    acts: list[dict[str, Any]] = []
    for turn in turns:
        [frame] = turn["frames"]
        if turn["speaker"] == "SYSTEM":
            acts = [act for act in frame["actions"] if act["slot"] in names]
            continue
        asked = next((act["slot"] for act in acts if act["act"] == "REQUEST"), "")
        offered = {
            act["slot"]: _sgd_value(act["slot"], act["values"][0])
            for act in acts
            if act["act"] in ("OFFER", "CONFIRM")
        }
        values = frame["state"]["slot_values"]
        state = {name: _sgd_value(name, values[name][0]) for name in names if name in values}
        yield Turn(turn["utterance"], asked, offered, state)


def _split(dialogues: list[Dialogue]) -> dict[str, list[Dialogue]]:
    splits, start = {}, 0
    for name, share in _SGD_SHARES.items():
        stop = start + round(share * len(dialogues))
        splits[name], start = dialogues[start:stop], stop
    return splits | {"train": dialogues[start:]}
