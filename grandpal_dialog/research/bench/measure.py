"""One run of the benchmark."""

import os
import platform
import tempfile
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import cycle, islice
from typing import Any

import psutil
from tqdm import tqdm

from grandpal_dialog import UserError
from grandpal_dialog.asr.recognition import load_recogniser
from grandpal_dialog.graph import plan
from grandpal_dialog.models.needs import get_all
from grandpal_dialog.nodes.client import Robot
from grandpal_dialog.nodes.environment import prepare_environment
from grandpal_dialog.processes import Processes
from grandpal_dialog.research.bench import report
from grandpal_dialog.research.bench.baselines import PapersWay, ReadyMade
from grandpal_dialog.research.bench.chat_baseline import ReadyMadeChat
from grandpal_dialog.research.bench.clips import Clip
from grandpal_dialog.research.bench.passages import heard_as_a_turn
from grandpal_dialog.research.bench.player import Player, Turn
from grandpal_dialog.research.evaluation.bootstrap import percent
from grandpal_dialog.runtime.networks import choose_device
from grandpal_dialog.settings import MODEL_SETTINGS, resolve
from grandpal_dialog.turns.records import new_id

_PASSAGE = 7.0


@dataclass(frozen=True)
class Material:
    """The clips for each part of a benchmark run."""

    speech: Sequence[Clip]
    turns: int
    hesitant: Sequence[Clip]
    interruptions: Sequence[Clip]
    words: Sequence[Clip]
    noise: Sequence[Clip]


def measure(
    given: dict[str, str], material: Material, baselines: bool, papers_way: bool = True
) -> dict[str, Any]:
    given = {"system": "system1", "bank": "false", "seed": "0"} | given
    settings = resolve(given)
    turns, robot = _run_nodes(given, material)
    stacks, passages = {report.ROBOT: turns}, {}
    kinds: dict[str, Any] = {report.READY_MADE: ReadyMade}
    if papers_way:
        kinds[report.PAPER] = PapersWay
    if settings.system == "system2":
        kinds = {report.READY_MADE: ReadyMadeChat}
    for name, kind in kinds.items() if baselines else ():
        baseline = kind(settings)
        baseline.turn(material.speech[0])  # To warm it.
        stacks[name] = [baseline.turn(clip) for clip in tqdm(material.speech, name)]
        if kind is PapersWay:
            recognition = load_recogniser(settings)
            pairs = []
            for place, clip in enumerate(tqdm(material.speech, "references")):
                if clip.seconds >= _PASSAGE:
                    passages[place] = baseline.transcribe(audio := baseline.samples(clip, 0))
                    pairs.append((passages[place], heard_as_a_turn(recognition, audio)))
            robot["same_samples_word_errors"] = report.word_errors(pairs)
        del baseline
    figures = {name: report.stack_figures(turns, material.speech, passages) for name, turns in stacks.items()}
    ours = figures[report.ROBOT]["median_ms"]
    for stack in figures.values():
        stack["times_our_gap"] = round(stack["median_ms"] / ours, 2) if ours else None
    setup = {name: getattr(settings, name) for name in MODEL_SETTINGS}
    setup |= {"device": choose_device(settings.device), "cores": f"{os.cpu_count()} {platform.machine()}"}
    details = {name: [asdict(turn) for turn in turns] for name, turns in stacks.items()}
    return {"stacks": figures, "robot": robot, "setup": setup, "turns": details}


def _run_nodes(given: dict[str, str], material: Material) -> tuple[list[Turn], dict[str, Any]]:
    namespace = f"bench_{new_id()}"
    plans = plan(given["system"], given | {"audio_in": "topic", "audio_out": "topic", "namespace": namespace})
    get_all((node.settings, node.name) for node in plans)
    prepare_environment(plans[0].settings.network)
    started = time.monotonic()
    with tempfile.TemporaryFile() as log, Robot(namespace) as robot, Processes(plans, log) as processes:
        player = Player(robot)
        try:
            robot.wait_until_ready()
        except TimeoutError:
            log.seek(0)
            raise UserError(f"The nodes did not start:\n{log.read().decode(errors='replace')}") from None
        start_up = time.monotonic() - started
        turns = [
            player.turn(c) for c in tqdm(list(islice(cycle(material.speech), material.turns)), report.ROBOT)
        ]
        hesitant = []
        for clip in tqdm(material.hesitant, "hesitations"):
            robot.reset()  # Or the robot would have learnt to wait longer.
            hesitant.append(player.turn(clip))
        stops = [stop for c in tqdm(material.interruptions, "interruptions") if (stop := player.interrupt(c))]
        robot.reset()
        noise = [player.starts_turn(clip) for clip in tqdm(material.noise, "noise")]
        words = [player.starts_turn(clip) for clip in tqdm(material.words, "single words")]
        memory = sum(psutil.Process(child.pid).memory_info().rss for child in processes.children.values())
    return turns, {
        "start_up_s": round(start_up, 1),
        "memory_mb": round(memory / 1e6),
        "cut_off_percent": percent([turn.cut_off for turn in turns[: len(material.speech)]], 1),
        "hesitations": len(hesitant),
        "hesitations_cut_off_percent": percent([turn.cut_off for turn in hesitant], 1),
        "hesitations_one_turn_percent": percent([len(turn.heard) == 1 for turn in hesitant], 1),
        "interruptions_noticed": f"{len(stops)} of {len(material.interruptions)}",
        "noticed_after_ms": report.median([1000 * noticed for noticed, _ in stops]),
        "silent_at_most_ms_later": max((round(1000 * silent) for _, silent in stops), default=None),
        "noise_turns": f"{sum(noise)} of {len(noise)}",
        "single_word_turns": f"{sum(words)} of {len(words)}",
    }
