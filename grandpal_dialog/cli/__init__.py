"""The `grandpal` command.

Each subcommand is a module here with `add_arguments(parser)` and `run(args)`. Only the chosen one is
imported, and it imports heavy libraries inside `run`, so that help and usage errors are instant.
"""

import argparse
import importlib
import io
import logging
import sys
from collections.abc import Sequence

from grandpal_dialog import UserError

COMMANDS = {
    "start": "talk to the robot by whatever means this computer has",
    "run": "start the nodes of System 1 or 2 without ros2 launch",
    "chat": "type to the robot",
    "people": "add, list, show, import and erase people, and set their reminders",
    "transcribe": "print one transcript for each audio file",
    "translate": "translate standard input, line by line",
    "models": "get, list and check models",
    "doctor": "check devices, GPU, ROS and models",
    "bench": "measure the gap, cut-offs and word errors against two baselines",
    "data": "prepare a dialogue corpus",
    "train": "fine-tune a dialogue model",
    "adapt": "adapt the tracker of the intents' slots from dialogues that succeeded or failed",
    "evaluate": "score models, translators, recognisers and the Portuguese layers",
    "web": "serve the chat, rating and Wizard-of-Oz pages",
}
_EXTRAS = {"bench": "bench", "data": "train", "train": "train", "evaluate": "train", "web": "web"}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):  # Portuguese does not fit in an ASCII locale.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(prog="grandpal", description="Spoken dialogue in European Portuguese.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:
            command = importlib.import_module(f"{__name__}.{name}")
            command.add_arguments(subparser)
    args = parser.parse_args(argv)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("grandpal_dialog").setLevel(logging.INFO)
    try:
        return command.run(args) or 0
    except (UserError, OSError) as error:
        print(f"grandpal {args.command}: {error}", file=sys.stderr)
        return 1
    except ModuleNotFoundError as error:
        if not (extra := _EXTRAS.get(args.command)):
            raise
        fix = f'in the clone, run `pip install ".[{extra}]"`'
        print(f"grandpal {args.command}: {error.name} is not installed: {fix}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
