"""`grandpal translate`: one line out for each line in."""

import argparse
import sys

from grandpal_dialog.cli.options import add_model_options, settings_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--to", choices=("pt", "en"), required=True)
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    from grandpal_dialog.stages.translation import load_translation

    translate = load_translation(settings_from(args), args.to)
    for line in sys.stdin:
        print(translate(line), flush=True)
