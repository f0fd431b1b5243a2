"""The benchmark's figures and its plot."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from grandpal_dialog.research.bench.clips import Clip
from grandpal_dialog.research.bench.player import Turn
from grandpal_dialog.research.evaluation import stages

STAGES = ("stt", "understand", "turn_end", "pt_en", "dialog", "en_pt", "tts")
ROBOT, READY_MADE, PAPER = "grandpal", "ready-made", "paper's way"
_SHORT, _LONG = 4.0, 15.0


def median(values: Sequence[float]) -> float | None:
    return round(float(np.median(values)), 1) if values else None


def _gaps(turns: Sequence[Turn]) -> list[float]:
    return [turn.gap * 1000 for turn in turns if turn.gap is not None]


def word_errors(pairs: list[tuple[str, str]]) -> float | None:
    """Over (reference, heard) pairs."""
    if not pairs:
        return None
    references, heard = zip(*pairs, strict=True)
    return round(stages.word_errors(heard, references)["word_errors"], 1)


def stack_figures(turns: Sequence[Turn], clips: Sequence[Clip], passages: dict[int, str]) -> dict[str, Any]:
    """`turns` go round `clips` in order. Those past the first round only show whether the gap drifts.

    `passages` are full-window Whisper's transcripts of the longer clips, by their place.
    """
    first = turns[: len(clips)]
    again = turns[len(clips) :][-len(clips) :]
    gaps = _gaps(first)
    heard = [" ".join(turn.heard) for turn in first]
    timed = [turn.timings for turn in first if turn.timings]
    return {
        "turns_timed": len(gaps),
        "median_ms": median(gaps),
        "first_sound_ms": median([1000 * turn.first_sound for turn in first if turn.first_sound is not None]),
        "silence_after_reaction_ms": median(
            [1000 * turn.silence for turn in first if turn.silence is not None]
        ),
        "p95_ms": round(float(np.percentile(gaps, 95)), 1) if gaps else None,
        "short_turns_ms": median(_gaps([turn for turn in first if turn.seconds < _SHORT])),
        "long_turns_ms": median(_gaps([turn for turn in first if turn.seconds > _LONG])),
        "first_turns_ms": median(_gaps([turn for turn in first if turn.clip in {t.clip for t in again}])),
        "last_turns_ms": median(_gaps(again)),
        **{f"{stage}_ms": median([t[stage] for t in timed if stage in t]) for stage in ("wait", *STAGES)},
        "word_errors": word_errors(
            [(c.transcript, h) for c, h in zip(clips, heard, strict=True) if c.transcript]
        ),
        "passage_word_errors": word_errors([(text, heard[place]) for place, text in passages.items()]),
    }


def _cell(value: object) -> str:
    return f"{'' if value is None else value!s:>15}"


def side_by_side(columns: dict[str, dict[str, Any]]) -> str:
    """A table with the first column's rows."""
    lines = [" " * 28 + "".join(map(_cell, columns))]
    for row in next(iter(columns.values()), ()):
        lines.append(f"{row:28}" + "".join(_cell(column.get(row)) for column in columns.values()))
    return "\n".join(lines)


def table(figures: dict[str, Any]) -> str:
    lines = [side_by_side(figures["stacks"])]
    lines += ["", *(f"{name:28}{_cell(value)}" for name, value in figures["robot"].items())]
    lines += ["", *(f"{name}: {value}" for name, value in figures["setup"].items())]
    return "\n".join(lines)


def plot(stacks: dict[str, dict[str, Any]], path: Path) -> None:
    """Each stack's median stages on the time since the last speech sample."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 2.8), layout="constrained")
    axes = figure.subplots()
    for row, (name, stack) in enumerate(stacks.items()):
        wait = (stack["wait_ms"] or 0) / 1000
        start = 0.1 if name == ROBOT else wait  # The robot works while it waits.
        axes.barh(row, wait, 0.8, color="0.85", label="waiting for more words" if row == 0 else "")
        for index, stage in enumerate(STAGES):
            length = (stack[f"{stage}_ms"] or 0) / 1000
            axes.barh(row, length, 0.45, start, color=f"C{index}", label=stage if row == 0 else "")
            start += length
        gap = (stack["median_ms"] or 0) / 1000
        axes.vlines(gap, row - 0.4, row + 0.4, "black")
        axes.annotate(f" {gap:.2f} s", (max(gap, start), row), va="center")
    axes.set_yticks(range(len(stacks)), list(stacks))
    axes.invert_yaxis()
    axes.margins(x=0.1)
    axes.set_xlabel("Seconds after the person's last sound (medians)")
    axes.legend(ncols=4, fontsize="small", loc="upper right", frameon=False)
    figure.savefig(path, dpi=110)
