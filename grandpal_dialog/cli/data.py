"""`grandpal data`: read, merge, clean and translate dialogue corpora."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.cli.options import add_model_options, count, settings_from
from grandpal_dialog.research.training.corpus import HELD_OUT, LANGUAGES, SPLITS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="+", metavar="SOURCE", help="dailydialog, topical-chat, a file or a folder")
    add("-o", "--output", type=Path, metavar="FILE", help="the .jsonl file to write; without it, only count")
    add(
        "--language",
        choices=LANGUAGES,
        default="",
        help="of records that name none (default: by their words)",
    )
    add("--split", choices=SPLITS, help="put every dialogue in this split")
    add(
        "--held-out",
        type=float,
        default=HELD_OUT,
        metavar="SHARE",
        help="of dialogues that name no split, the share for validation and for test (default: %(default)s)",
    )
    add("--limit", type=count, default=0, metavar="N", help="keep at most N dialogues of each split")
    add("--skip-bad", action="store_true", help="report bad records and go on without them")
    add("--translate", action="store_true", help="translate English into Portuguese, for System 2")
    add("--json", action="store_true", help="print the counts as JSON")
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    from grandpal_dialog.research.training import corpus
    from grandpal_dialog.research.training.sources import read_sources

    if not 0 <= args.held_out < 0.5:
        raise UserError("--held-out is a share from 0 to below 0.5, such as 0.05.")
    if args.output and args.output.suffix.lower() != ".jsonl":
        raise UserError(f"The corpus is JSON Lines: name it {args.output.stem or 'corpus'}.jsonl.")
    if args.output and args.output.resolve() in [Path(source).resolve() for source in args.sources]:
        raise UserError(f"{args.output} is also a source. Write to another file.")
    dialogues = read_sources(args.sources, args.language, args.skip_bad)
    dialogues = [replace(dialogue, split=args.split or dialogue.split) for dialogue in dialogues]
    dialogues, removed = corpus.clean_splits(dialogues, args.held_out)
    splits = [[dialogue for dialogue in dialogues if dialogue.split == split] for split in SPLITS]
    dialogues = [dialogue for split in splits for dialogue in corpus.evenly(split, args.limit)]
    if args.translate:
        from grandpal_dialog.research.training.translate import translate_corpus

        dialogues, merged = corpus.clean_splits(translate_corpus(dialogues, settings_from(args)))
        removed += merged
    if args.output:
        corpus.write_corpus(args.output, dialogues)
    counts = {}
    for split in SPLITS:
        turns = corpus.turns_in(dialogues, split)
        counts[split] = {"dialogues": len(turns), "turns": sum(map(len, turns)), "removed": removed[split]}
    languages = sorted({dialogue.language for dialogue in dialogues})
    if args.json:
        print(json.dumps({**counts, "languages": languages}))
        return
    for split, figures in counts.items():
        overlap = f" ({removed[split]:,} removed: they also stand in train)" if removed[split] else ""
        print(f"{split:<10} {figures['dialogues']:>7,} dialogues {figures['turns']:>9,} turns{overlap}")
    outcome = f"Wrote {args.output}." if args.output else "Nothing was written: add --output FILE.jsonl."
    print(f"Language: {' and '.join(languages)}. {outcome}")
