"""Weights for choosing among candidates, one a feature. The tracker's are shared by every slot."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from grandpal_dialog import UserError
from grandpal_dialog.intents import FOLDER
from grandpal_dialog.tables import read_text

WEIGHTS = FOLDER / "weights.json"
FEATURES = (
    "unchanged",  # This candidate leaves the slot as it is.
    "unchanged_when_asked",  # The same, when the robot has just asked for the slot.
    "meaning",  # The cosine between the turn and the value.
    "lead",  # How far that is above the cosine of the slot's next value.
    "meaning_when_asked",
    "named",  # The turn holds the value's words, in some form.
    "exact",  # It holds them as they are listed.
    "misspelt",
    "suggested",  # It holds a word that goes with the value.
    "first_word",  # It holds only the first of the value's words.
    "last_word",
    "within_longer",  # The words are part of another value that it names.
    "second",  # Something else of the kind is named before it.
    "owner",  # It only says whose that something is: "o marido da minha filha".
    "taken_back",
    "denied",
    "held",  # The slot has this value already.
    "other_has_link",  # Another value has the preposition that the examples give this slot, and it has not.
    "for_other_slot",  # Its preposition, or the robot's question, gives it to another slot that lists it.
)
_DECAY = 0.02


def load_weights(path: Path | str = WEIGHTS, features: Sequence[str] = FEATURES) -> np.ndarray:
    """In the order of `features`."""
    try:
        named = json.loads(read_text(path))
        weights = np.array([named[feature] for feature in features], float)
    except (ValueError, KeyError, TypeError):
        weights = np.empty(0)
    if weights.shape != (len(features),) or not np.isfinite(weights).all():
        raise UserError(f"{path} must be a JSON object with a number for each of {', '.join(features)}.")
    return weights


def save_weights(weights: np.ndarray, path: Path | str, features: Sequence[str] = FEATURES) -> None:
    named = dict(zip(features, weights.round(3).tolist(), strict=True))
    Path(path).write_text(json.dumps(named, indent=2) + "\n", "utf-8")


def probabilities(features: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Of each candidate, given a row of features for each."""
    scores = features @ weights
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def fit_weights(choices: Sequence[tuple[np.ndarray, int]]) -> np.ndarray:
    """The likeliest weights, given the features of each choice's candidates and the row of the right one."""
    from scipy.optimize import minimize

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total, gradient = _DECAY * weights @ weights / 2, _DECAY * weights
        for features, right in choices:
            chances = probabilities(features, weights)
            total -= np.log(chances[right])
            gradient += chances @ features - features[right]
        return total, gradient

    return minimize(loss, np.zeros(choices[0][0].shape[1]), jac=True, method="L-BFGS-B").x
