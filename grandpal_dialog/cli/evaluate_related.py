"""`grandpal evaluate` on the related work's models, which have a table of their own."""

import argparse
import json
import logging
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.cli.options import settings_from
from grandpal_dialog.generation.related.config import is_related_model
from grandpal_dialog.research.training.corpus import evenly, turns_in

_NOT_FOR_THESE = ("questions", "rank_by", "choose_by", "benchmark")
log = logging.getLogger(__name__)


def is_wanted(args: argparse.Namespace) -> bool:
    return any(is_related_model(Path(name).expanduser()) for name in args.model)


def compare(args: argparse.Namespace) -> tuple[dict, str]:
    """The figures, and the same as text."""
    folders = {name: Path(name).expanduser() for name in args.model}
    for name, folder in folders.items():
        if not is_related_model(folder):
            raise UserError(
                f"{name} is not a folder with one of the related work's models, as the others are. "
                "Score it apart, or all of them with --on-robot."
            )
    for option in _NOT_FOR_THESE:
        if getattr(args, option):
            raise UserError(
                f"--{option.replace('_', '-')} is not for the related work's table. Leave it out."
            )

    from grandpal_dialog.research.evaluation.related import Comparison, tables
    from grandpal_dialog.research.training.hardware import choose_precision
    from grandpal_dialog.research.training.sources import read_corpus
    from grandpal_dialog.research.training.twins import without_twins
    from grandpal_dialog.runtime.networks import choose_device

    corpus = read_corpus(args.data or ["dailydialog"])
    test = turns_in(corpus, "test")
    if not (unseen := without_twins(test, turns_in(corpus, "train"))):
        raise UserError("The test split has no dialogue without a twin in the train split. Add some.")
    log.info(
        "Left out %d of %d test dialogues that have a twin in train.", len(test) - len(unseen), len(test)
    )
    if args.output:
        args.output.mkdir(parents=True, exist_ok=True)
    device = choose_device(settings_from(args).device)
    precision = choose_precision(args.precision, device)
    figures = Comparison(evenly(unseen, args.limit), device, precision, args.seed).figures(folders)
    text = tables(figures)
    if args.output:
        (args.output / "table.md").write_text(text + "\n", "utf-8")
        (args.output / "scores.json").write_text(json.dumps(figures, ensure_ascii=False, indent=1), "utf-8")
    return figures, text
