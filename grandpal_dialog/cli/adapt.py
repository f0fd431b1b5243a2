"""`grandpal adapt`: teaches the tracker of the intents' slots from how dialogues went."""

import argparse
import json
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.cli.options import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def add_file(*flags: str, meaning: str) -> None:
        add(*flags, type=Path, metavar="FILE", help=meaning)

    source = parser.add_mutually_exclusive_group(required=True)
    add = source.add_argument
    add_file("--dialogues", meaning="a table of `dialogue`, `text`, `outcome` and perhaps `wanted`")
    add("--sgd", type=Path, metavar="FOLDER", help="experiment: unseen services of the Schema-Guided corpus")
    add("--woz", type=Path, metavar="FOLDER", help="experiment: from English to Italian on WOZ 2.0")
    add = parser.add_argument_group("with --dialogues").add_argument
    add_file("--intents", meaning="the robot's intents_file")
    add_file("--tracker", meaning="the tracker_file that the robot had during the dialogues, if any")
    add_file("-o", "--output", meaning="the new tracker_file (default: tracker.json)")
    add = parser.add_argument_group("with an experiment").add_argument
    add("--split", choices=("test", "validation"), default="test", help="what is scored (default: test)")
    add("--seeds", type=count, default=3, metavar="N", help="default: 3")
    add("--epochs", type=count, default=10, metavar="N", help="of each method (default: 10)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    figures, text = _adapt(args) if args.dialogues else _experiment(args)
    print(json.dumps(figures) if args.json else text)


def _adapt(args: argparse.Namespace) -> tuple[dict, str]:
    output = args.output or Path("tracker.json")
    if not args.intents:
        raise UserError("Give --intents, the file that the robot had during these dialogues.")
    if output.exists():  # Earlier lessons would be lost, and dialogues only make sense beside their tracker.
        raise UserError(f"{output} exists. Name a new file with --output.")

    from grandpal_dialog.intents.requests import Intents
    from grandpal_dialog.intents.tracker_file import adapt_trackers, tracker_file_text
    from grandpal_dialog.research.evaluation.report import listing
    from grandpal_dialog.research.tracking.adaptation import adapt
    from grandpal_dialog.research.training.saving import replacing
    from grandpal_dialog.runtime.embedder import load_embedder

    intents = Intents.load(args.intents, load_embedder())
    if args.tracker:
        adapt_trackers(intents.trackers, args.tracker)
    figures = adapt(intents, load_embedder(), args.dialogues)
    text = listing({name: value for name, value in figures.items() if value != []})
    if not figures["learnt"]:
        return figures | {"output": None}, f"{text}\nNothing was learnt, so no file was written."
    with replacing(output) as file:
        file.write(tracker_file_text(intents.trackers).encode())
    return figures | {"output": str(output)}, f"{text}\nUse it with tracker_file:={output.resolve()}"


def _experiment(args: argparse.Namespace) -> tuple[dict, str]:
    if args.intents or args.tracker or args.output:
        raise UserError("--intents, --tracker and --output go with --dialogues. An experiment only prints.")

    from grandpal_dialog.research.evaluation.report import listing
    from grandpal_dialog.research.tracking.corpora import read_sgd, read_woz
    from grandpal_dialog.research.tracking.experiment import compare, tables
    from grandpal_dialog.runtime.embedder import load_embedder

    transfer = read_sgd(args.sgd) if args.sgd else read_woz(args.woz)
    figures = compare(transfer, load_embedder(), args.split, args.seeds, args.epochs)
    return figures, f"{tables(figures)}\n\n{listing(figures['settings'])}"
