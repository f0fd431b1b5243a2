"""Replies from the robot's own dialogue stage, to weigh what ranking and beams gain against their time."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from tqdm import tqdm

from grandpal_dialog.dialogue.reply_writer import load_reply_writer
from grandpal_dialog.research.evaluation.overlap import overlap, overlap_settings
from grandpal_dialog.settings import resolve


def robot_figures(
    given: Mapping[str, Any], model: str, pairs: Sequence[tuple[str, str]], language: str
) -> dict:
    """The scores and times of a robot started with the settings `given` and `dialog_model:=model`."""
    system = "system1" if language == "en" else "system2"
    settings = resolve({**given, "dialog_model": model, "system": system})
    writer = load_reply_writer(settings)
    replies, waits = [], []
    for question, _ in tqdm(pairs, "Replying", disable=None):
        started = time.perf_counter()
        sentences = writer.reply_to(question)
        first = next(sentences, "")
        waits.append(1000 * (time.perf_counter() - started))
        replies.append(" ".join([first, *sentences]))
    chosen = {
        name: getattr(settings, name) for name in ("reply_rules", "beams", "ranker", "candidates", "seed")
    }
    return {
        "model": model,
        "first_sentence_ms": {"median": float(np.median(waits)), "p90": float(np.percentile(waits, 90))},
        **overlap(replies, [answer for _, answer in pairs]),
        "replies": replies,
        "settings": {"questions": len(pairs), "runtime": writer.runtime, **chosen, **overlap_settings()},
    }
