"""`grandpal translate`: one line out for each line in."""

import argparse

from grandpal_dialog.cli.options import add_model_options, input_lines, settings_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--to", choices=("pt", "en"), required=True)
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    from grandpal_dialog.translation.stage import load_translation

    translate = load_translation(settings_from(args), args.to)
    for line in input_lines():
        print(translate(line), flush=True)
