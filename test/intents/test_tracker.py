"""The tracker alone: its weights, and a language that it knows nothing of."""

import numpy as np
import pytest

from grandpal_dialog import UserError
from grandpal_dialog.intents.fitting import labelled_choices
from grandpal_dialog.intents.schema import IntentSchema, Slot
from grandpal_dialog.intents.tokens import read_words
from grandpal_dialog.intents.tracker import Tracker
from grandpal_dialog.intents.weights import FEATURES, fit_weights, load_weights, probabilities, save_weights
from grandpal_dialog.runtime.embedder import load_embedder

FOOD = Slot("food", ("cinese", "indiano", "frutti di mare"))
RESTAURANT = IntentSchema("restaurant", slots=(FOOD, Slot("area", ("nord", "centro"))))


def test_the_state_is_kept_and_changed_in_another_language():
    tracker = Tracker(RESTAURANT, load_embedder())
    state = tracker.update({}, tracker.utterance("Cerco un ristorante cinese in centro"))
    assert state == {"food": "cinese", "area": "centro"}
    state = tracker.update(state, tracker.utterance("Meglio i frutti di mare"))
    assert state == {"food": "frutti di mare", "area": "centro"}


def test_weights_are_trained_saved_and_loaded(tmp_path):
    tracker = Tracker(RESTAURANT, load_embedder())
    turns = {"Chinese food": "cinese", "An Indian curry": "indiano", "Anything": None, "In town": None}
    choices = [(tracker.candidates(FOOD, {}, tracker.utterance(text)), turns[text]) for text in turns]
    save_weights(fit_weights([(c.features, c.values.index(right)) for c, right in choices]), tmp_path / "w")
    tracker.weights = load_weights(tmp_path / "w")
    assert tracker.update({}, tracker.utterance("Seafood")) == {"food": "frutti di mare"}
    (tmp_path / "w").write_text('{"meaning": 1}')
    with pytest.raises(UserError, match="a number for each"):
        load_weights(tmp_path / "w")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("neto", "à neta"),
        ("neto", "ao sobrinho"),
        ("avô", "à avó"),
        ("irmã", "ao irmão"),
        ("sala 2", "sala três"),
    ],
)
def test_no_weights_turn_another_of_its_kind_into_a_value(value, text):
    eager = np.array([-100.0 if feature == "unchanged" else 0 for feature in FEATURES])
    tracker = Tracker(
        IntentSchema("call", slots=(Slot("who", (value,)),)), load_embedder(), read_words, eager
    )
    assert tracker.update({}, tracker.utterance(text)) == {}
    assert tracker.update({}, tracker.utterance("qualquer")) == {"who": value}


def test_the_shipped_weights_are_those_that_the_shipped_turns_give():
    choices = list(labelled_choices(load_embedder()))
    shipped, fresh = load_weights(), fit_weights(choices)
    gaps = [abs(probabilities(rows, shipped) - probabilities(rows, fresh)).max() for rows, _ in choices]
    assert max(gaps) < 0.15, "Run python -m grandpal_dialog.intents.fitting"
