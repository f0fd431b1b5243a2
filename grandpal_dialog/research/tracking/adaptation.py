"""Adapts the trackers of an intents file from marked dialogues.

A home has few dialogues, so it learns only which words speak for or against a value. A turn without such
a word is tracked as before.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.intents.cues import VALUE, Cue
from grandpal_dialog.intents.gists import core
from grandpal_dialog.intents.requests import Intents
from grandpal_dialog.intents.schema import IntentSchema
from grandpal_dialog.intents.tokens import read_tokens, tokens_of, words_of
from grandpal_dialog.intents.tracker import State, Tracker, Utterance
from grandpal_dialog.research.evaluation.intents import read_slots
from grandpal_dialog.research.tracking.batches import Encoder, numbered
from grandpal_dialog.research.tracking.learning import Policy, Reinforcement, train
from grandpal_dialog.research.tracking.marked import MarkedDialogue, Replay, read_marked, replay
from grandpal_dialog.research.tracking.rewards import marked_ending
from grandpal_dialog.research.training.corpus import chunks

LEAST_DIALOGUES = 2
"""In which a word must be heard before anything is learnt of it."""
_EPOCHS, _RATE, _BATCH_DIALOGUES = 60, 2.0, 16
_ATTEMPTS = 256
"""The shipped weights give a value that is not named about one chance in 100."""
_LEAST_WEIGHT = 0.5


@dataclass(frozen=True)
class Lesson:
    """A marked dialogue as the robot held it, with an ending to reach or else to avoid."""

    dialogue: MarkedDialogue
    before: Replay
    ending: State
    is_good: bool

    def is_learnt(self, after: Replay | None) -> bool:
        return after is not None and (after.request.slots == self.ending) == self.is_good


def adapt(intents: Intents, embed: Embed, path: Path) -> dict[str, Any]:
    """Changes the trackers, which must be as they were during the dialogues. Reports what changed."""
    dialogues = read_marked(path)
    lessons, unused = [], []
    for dialogue in dialogues:
        before = replay(intents, dialogue)
        if before is None or not before.request.schema.slots:
            unused.append({"line": dialogue.line, "reason": "it holds no request that has slots"})
        elif dialogue.succeeded and before.request.missing and not dialogue.wanted:
            unused.append(
                {"line": dialogue.line, "reason": "it succeeded, but this tracker leaves it unfinished"}
            )
        else:
            wanted = read_slots(dialogue.wanted, before.request.schema, f"{path}, line {dialogue.line}")
            ending = {**before.request.slots, **wanted}
            lessons.append(Lesson(dialogue, before, ending, dialogue.succeeded or bool(wanted)))
    learnt = []
    for name, tracker in intents.trackers.items():
        if own := [lesson for lesson in lessons if lesson.before.request.schema.name == name]:
            learnt += _reinforce(tracker, embed, own)
    afterwards = [(lesson, replay(intents, lesson.dialogue)) for lesson in lessons]
    return {
        "dialogues": len(dialogues),
        "failed": sum(not lesson.dialogue.succeeded for lesson in lessons),
        "questions_before": sum(lesson.before.questions for lesson in lessons),
        "questions_after": sum(after.questions for _, after in afterwards if after),
        "learnt": learnt,
        "still_wrong": [
            {"line": lesson.dialogue.line, "marked": "succeeded" if lesson.dialogue.succeeded else "failed"}
            for lesson, after in afterwards
            if not lesson.is_learnt(after)
        ],
        "unused": unused,
    }


def _reinforce(tracker: Tracker, embed: Embed, lessons: list[Lesson]) -> list[dict[str, Any]]:
    """Adds to the tracker's cue weights, and lists the changes."""

    def utterance(text: str, asked: str) -> Utterance:
        tokens = tokens_of(text)
        return Utterance(words_of(tokens), embed([core(tokens)])[0], asked)

    encoder, objectives = Encoder(), []
    for some in chunks(lessons, _BATCH_DIALOGUES):
        batch = encoder.batch(tracker, [[utterance(*turn) for turn in own.before.turns] for own in some])
        endings = numbered(tracker.schema, [lesson.ending for lesson in some])
        reward = partial(marked_ending, batch, endings, np.array([lesson.is_good for lesson in some]))
        objectives.append(Reinforcement(batch, reward, _ATTEMPTS))
    cues, words = list(encoder.numbers), _new_words(tracker.schema, lessons)
    learnable = np.array([trait.startswith(VALUE) and word in words for trait, word in cues])
    policy = Policy(len(cues))
    train(policy, objectives, _EPOCHS, _RATE, seed=0, scopes=lambda slot: [slot], learnable=learnable)
    learnt = []
    for slot in tracker.schema.slots:
        changes = policy.weights[slot.name]
        weights: dict[Cue, float] = dict(tracker.cue_weights.get(slot.name, {}))
        for number in np.flatnonzero(abs(changes) >= _LEAST_WEIGHT):
            trait, word = cue = cues[number]
            weights[cue] = round(weights.get(cue, 0) + float(changes[number]), 2)
            value = f"{slot.name}{trait}"
            learnt.append(
                {"intent": tracker.schema.name, "word": word, "value": value, "weight": weights[cue]}
            )
        tracker.cue_weights = {**tracker.cue_weights, slot.name: weights}
    return sorted(learnt, key=lambda row: (row["word"], -row["weight"]))


def _new_words(schema: IntentSchema, lessons: Sequence[Lesson]) -> set[str]:
    """Those that may stand for a value: no verb, and none that the intent's examples or values have."""
    listed = [*schema.examples, *(value for slot in schema.slots for value in slot.values)]
    known = {token.stem for text in listed for token in read_tokens(text)}
    heard: Counter[str] = Counter()
    for lesson in lessons:
        tokens = (token for text, _ in lesson.before.turns for token in tokens_of(text))
        heard.update({t.text for t in tokens if t.is_content and not t.verb and t.stem not in known})
    return {word for word, dialogues in heard.items() if dialogues >= LEAST_DIALOGUES}
