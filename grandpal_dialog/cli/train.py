"""`grandpal train`: from a recipe to a folder that `dialog_model:=` runs."""

import argparse
import json
import logging
import os
from dataclasses import fields
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.cli.options import add_model_options, count, settings_from
from grandpal_dialog.research.training.recipe import RECIPES, Recipe, load_recipe

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("recipe", nargs="?", help=f"{', '.join(RECIPES)}, or a YAML file of the settings below")
    add("-o", "--output", type=Path, metavar="FOLDER", help="default: trained/RECIPE. A stopped run resumes")
    add(
        "--benchmark",
        type=count,
        metavar="N",
        help="save nothing, and time an epoch of N dialogues beside the paper's recipe",
    )
    add("--json", action="store_true", help="print the report as JSON")
    group = parser.add_argument_group("settings", "Each overrides the recipe's.")
    for setting in fields(Recipe):
        flag = f"--{setting.name.replace('_', '-')}"
        meaning = setting.metadata["help"]
        default = setting.default
        if isinstance(default, tuple):
            group.add_argument(flag, nargs="+", action="extend", metavar="SOURCE", help=meaning)
        elif isinstance(default, bool):
            group.add_argument(flag, action=argparse.BooleanOptionalAction, help=f"{meaning} ({default})")
        else:
            group.add_argument(flag, choices=setting.metadata.get("choices"), help=f"{meaning} ({default})")
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    overrides = {setting.name: getattr(args, setting.name) for setting in fields(Recipe)}
    recipe = load_recipe(args.recipe, **overrides | {"base": args.base or args.dialog_model})
    if not recipe.data:
        raise UserError(f"Name a recipe ({', '.join(RECIPES)}) or give --data.")
    first_process = os.environ.get("RANK", "0") == "0"
    logging.getLogger("grandpal_dialog").setLevel(logging.INFO if first_process else logging.ERROR)

    from grandpal_dialog.research.training.hardware import keep_freed_memory
    from grandpal_dialog.research.training.run import train
    from grandpal_dialog.research.training.sources import read_corpus
    from grandpal_dialog.runtime.store import download

    settings = settings_from(args)
    dialogues = read_corpus(recipe.data)
    base = download(recipe.base)
    if recipe.translate:
        from grandpal_dialog.research.training.corpus import clean_splits
        from grandpal_dialog.research.training.translate import translate_corpus

        dialogues, _ = clean_splits(translate_corpus([d for d in dialogues if d.split != "test"], settings))
    keep_freed_memory(base)
    if args.benchmark:
        from grandpal_dialog.research.evaluation.report import listing
        from grandpal_dialog.research.training.benchmark import compare

        figures = compare(recipe, dialogues, base, settings.device, args.benchmark)
        print(json.dumps(figures) if args.json else listing(figures))
        return
    name = Path(args.recipe or "model").stem
    if recipe.reverse:
        name += "-reverse"
    output = args.output or Path("trained", name)
    if report := train(recipe, dialogues, base, output, settings.device):
        print(json.dumps({"output": str(output), **report}) if args.json else _summary(report, output))


def _summary(report: dict, output: Path) -> str:
    perplexity = report["validation_perplexity"]
    use = "ranker" if report["settings"]["reverse"] else "dialog_model"
    return (
        f"Trained {report['epochs']:.3g} epochs, {report['tokens']:,} tokens, in {report['seconds']:.0f} s."
        + (f" Validation perplexity: {perplexity:.2f}." if perplexity else "")
        + f"\nUse it in System {2 if report['language'] == 'pt' else 1} with {use}:={output.resolve()}"
    )
