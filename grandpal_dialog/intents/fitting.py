"""Fits the shipped weights again, from slot_turns.yaml and tuning/. Run it with `python -m`."""

from collections.abc import Iterator

import numpy as np

from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.intents import FOLDER
from grandpal_dialog.intents.asking import RequestClassifier
from grandpal_dialog.intents.choosing import CHOICE_FEATURES, CHOICE_WEIGHTS, Chooser
from grandpal_dialog.intents.file import read_intents
from grandpal_dialog.intents.gists import core
from grandpal_dialog.intents.matcher import Matcher
from grandpal_dialog.intents.schema import IntentSchema, Slot
from grandpal_dialog.intents.tokens import read_words, tokens_of, words_of
from grandpal_dialog.intents.tracker import Tracker, Utterance
from grandpal_dialog.intents.weights import FEATURES, WEIGHTS, fit_weights, save_weights
from grandpal_dialog.intents.wordings import tuning_sets
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.tables import read_text, read_yaml


def labelled_choices(embed: Embed) -> Iterator[tuple[np.ndarray, int]]:
    """For each slot at each turn, the features of its candidates and the row of the right one."""
    for name, entry in read_yaml(FOLDER / "slot_turns.yaml").items():
        slots = tuple(Slot(slot, tuple(values)) for slot, values in entry["slots"].items())
        schema = IntentSchema(name, tuple(entry["examples"]), slots)
        tracker = Tracker(schema, embed, read_words, np.zeros(len(FEATURES)))
        for part, asked in (("requests", ""), ("answers", slots[0].name), ("corrections", "")):
            state = {slots[0].name: slots[0].values[0]} if part == "corrections" else {}
            for text, values in entry.get(part, {}).items():
                tokens = tokens_of(text)
                said = Utterance(words_of(tokens), embed([core(tokens)])[0], asked)
                for slot, value in zip(slots, values if len(slots) > 1 else [values], strict=True):
                    candidates = tracker.candidates(slot, state, said)
                    yield candidates.features, candidates.values.index(value)


def labelled_requests(embed: Embed) -> Iterator[tuple[np.ndarray, int]]:
    """The same for the intent of each request. Ordinary talk has none, nor has what half a file lacks."""
    asking = RequestClassifier()
    ordinary = read_text(FOLDER / "tuning" / "ordinary.txt").splitlines()
    sets = tuning_sets()
    for place, (file, rows) in enumerate(sets.items()):
        whole, requests = read_intents(file), [(text, intent) for text, intent in rows if intent]
        talk = [(text, "") for text in ordinary[place :: len(sets)]]
        for schemas, turns in ((whole, requests + talk), (whole[::2], requests), (whole[1::2], requests)):
            chooser = Chooser(schemas, Matcher(schemas, embed, asking.states))
            named = {schema.name: schema for schema in schemas}
            for text, intent in turns:
                turn = tokens_of(text)
                if any(token.is_content for token in turn):
                    candidates, features = chooser.candidates(asking.asking_clause(turn), turn)
                    if named.get(intent) in candidates:
                        yield features, candidates.index(named.get(intent))


if __name__ == "__main__":
    save_weights(fit_weights(list(labelled_choices(load_embedder()))), WEIGHTS)
    save_weights(fit_weights(list(labelled_requests(load_embedder()))), CHOICE_WEIGHTS, CHOICE_FEATURES)
