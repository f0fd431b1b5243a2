"""`grandpal start`, which `make run` calls: a conversation by whatever means this computer has."""

import argparse
import logging
import os
import select
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from grandpal_dialog import UserError
from grandpal_dialog.cli.options import (
    add_model_options,
    add_system_option,
    given_settings,
    input_lines,
    until_stopped,
)
from grandpal_dialog.codec import read_record
from grandpal_dialog.graph import NodePlan, plan
from grandpal_dialog.nodes.environment import prepare_environment

if TYPE_CHECKING:
    from grandpal_dialog.nodes.client import Robot

SCRIPT = ("Bom dia!", "Dormi mal esta noite.", "A minha neta vem cá amanhã.", "Que horas são?", "Até logo.")
_REPLY_TIMEOUT = 120
_FAILED_FOR, _SILENT_FOR = 10, 90
"""Seconds after which it gives up on a node that reports an error, and on one that has only fallen silent."""
log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_system_option(parser, default="system2")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("out/conversation.wav"),
        help="where the robot's voice goes with no microphone and no terminal (default: %(default)s)",
    )
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    with until_stopped(), tempfile.TemporaryDirectory() as recordings:
        arguments = given_settings(args)
        system = arguments.pop("system")
        arguments = _audio(system, arguments, recordings) | arguments
        if arguments["audio_in"] == "none":  # So that it does not answer for a robot that is running.
            arguments.setdefault("namespace", f"start_{os.getpid()}")
        _converse(_prepare(system, arguments), listening=arguments["audio_in"] != "none")
        if arguments["audio_out"] == recordings:
            _join(sorted(Path(recordings).glob("*.wav")), args.output)


def _audio(system: str, arguments: dict[str, str], recordings: str) -> dict[str, str]:
    from grandpal_dialog.audio.devices import Microphone, Speaker

    stt, tts = plan(system, arguments | {"nodes": "stt,tts"})
    microphone, speaker = Microphone(stt.settings.input_device), Speaker(tts.settings.output_device)
    listening = arguments["audio_in"] != "none" if "audio_in" in arguments else microphone.probe()
    if microphone.problem:
        log.info("No microphone (%s).", microphone.problem)
    if not listening and not sys.stdin.isatty():
        return {"audio_in": "none", "audio_out": recordings}
    if not (audible := speaker.probe()):
        log.info("No speaker (%s), so replies are only printed.", speaker.problem)
    return {"audio_in": "microphone" if listening else "none", "audio_out": "speaker" if audible else "none"}


def _prepare(system: str, arguments: dict[str, str]) -> list[NodePlan]:
    """The nodes of `system`, or of System 2 if System 1's models cannot be had."""
    from grandpal_dialog.models.needs import get_all
    from grandpal_dialog.runtime.store import ModelUnavailable

    plans = plan(system, arguments)
    try:
        get_all((node.settings, node.name) for node in plans)
    except ModelUnavailable as error:
        if system == "system2":
            raise
        log.warning("%s\nSystem 1 cannot start. Going on with System 2.", error)
        return _prepare("system2", arguments | {"dialog_model": "", "ranker": "", "bank": "true"})
    return [replace(node, ros_arguments=[*node.ros_arguments, "--log-level", "warn"]) for node in plans]


def _converse(plans: list[NodePlan], listening: bool) -> None:
    from grandpal_dialog.processes import Processes

    with Processes(plans):
        from grandpal_dialog.nodes.client import Robot

        prepare_environment(plans[0].settings.network)
        with Robot(plans[0].namespace) as robot:
            replied = threading.Event()
            robot.on_utterance(lambda text: print(f"robot: {text}", flush=True))
            robot.on_alert(lambda kind, _: print(f"[alert: {kind}]", flush=True))
            robot.on("dialog/events", lambda _: replied.set())
            if listening:
                robot.on("user_utterance", lambda text: print(f"  you: {text}", flush=True))
            _wait(robot)
            if listening:
                print("Listening. Speak Portuguese; Ctrl-C ends.", flush=True)
                threading.Event().wait()
            for text in _turns():
                if any(map(str.isalnum, text)):
                    replied.clear()
                    robot.publish("user_text", text)
                    if not replied.wait(_REPLY_TIMEOUT):
                        raise UserError("The robot did not answer. Run `grandpal doctor`.")


def _wait(robot: "Robot") -> None:
    log.info("Loading the models...")
    states: dict[str, str] = {}

    def note(text: str) -> None:
        health = read_record("dialog/health", text)
        states[health.node] = health.state

    robot.on("dialog/health", note)
    errors = 0
    # While llama.cpp loads a model, its node sends no heartbeat, and is taken for dead.
    while errors < (_FAILED_FOR if "error" in list(states.values()) else _SILENT_FOR):
        with suppress(TimeoutError):
            return robot.wait_until_ready(1)
        errors = errors + 1 if robot.state == "error" else 0
    raise UserError("A node cannot start: see its error above, or run `grandpal doctor`.")


def _turns() -> Iterator[str]:
    """What is typed; with no terminal, the lines waiting on standard input, or else the script."""
    if sys.stdin.isatty():
        print("Type in Portuguese; Ctrl-D ends.")
        yield from input_lines("  you: ")
        return
    waiting = list(input_lines()) if select.select([sys.stdin], [], [], 0)[0] else []
    for text in waiting or SCRIPT:
        print(f"  you: {text}", flush=True)
        yield text


def _join(sentences: list[Path], output: Path) -> None:
    import numpy as np
    import soundfile

    if sentences:
        sounds, rates = zip(*(soundfile.read(path, dtype="int16") for path in sentences), strict=True)
        output.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(output, np.concatenate(sounds), rates[0], format="WAV")
        print(f"The robot's voice is in {output}")
