"""The file that `grandpal adapt` writes: JSON with a weight for each intent, slot, trait and word."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from grandpal_dialog import UserError
from grandpal_dialog.intents.cues import ANY_SLOT, Cue, CueWeights
from grandpal_dialog.intents.schema import IntentSchema
from grandpal_dialog.intents.tracker import Tracker
from grandpal_dialog.tables import read_text

_Weight = Annotated[float, msgspec.Meta(ge=-1000, le=1000)]
_Content = dict[str, dict[str, dict[str, dict[str, _Weight]]]]


def adapt_trackers(trackers: Mapping[str, Tracker], path: Path | str) -> None:
    """Gives each intent's tracker its weights from the file. A bad file changes none of them."""
    for intent, weights in read_tracker_file(path, [own.schema for own in trackers.values()]).items():
        trackers[intent].cue_weights = weights


def read_tracker_file(path: Path | str, schemas: Sequence[IntentSchema]) -> dict[str, CueWeights]:
    """By intent. Weights for a slot that the schemas lack are refused."""
    try:
        content = msgspec.json.decode(read_text(path), type=_Content)
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is not a tracker file ({error}). Make one with `grandpal adapt`.") from None
    declared = {schema.name: [ANY_SLOT, *(slot.name for slot in schema.slots)] for schema in schemas}
    by_intent: dict[str, dict[str, dict[Cue, float]]] = defaultdict(dict)
    for intent, slots in content.items():
        for slot, traits in slots.items():
            if slot not in declared.get(intent, ()):
                raise UserError(
                    f"{path} has weights for the slot {slot!r} of {intent!r}, which the intents file lacks. "
                    "Rename or delete that entry."
                )
            by_intent[intent][slot] = {
                (trait, word): weight for trait, words in traits.items() for word, weight in words.items()
            }
    return dict(by_intent)


def tracker_file_text(trackers: Mapping[str, Tracker]) -> str:
    content: _Content = {}
    for intent, tracker in trackers.items():
        for slot, weights in tracker.cue_weights.items():
            for (trait, word), weight in weights.items():
                content.setdefault(intent, {}).setdefault(slot, {}).setdefault(trait, {})[word] = weight
    return json.dumps(content, ensure_ascii=False, indent=2, sort_keys=True) + "\n"
