"""`grandpal evaluate`: the arguments choose what is scored."""

import argparse
import json
import logging
import sys
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.cli import evaluate_abilities, evaluate_related
from grandpal_dialog.cli.options import (
    add_model_options,
    add_system_option,
    count,
    given_settings,
    input_lines,
    settings_from,
)
from grandpal_dialog.research.evaluation import files, report
from grandpal_dialog.research.training.corpus import evenly, language_of, turns_in
from grandpal_dialog.research.training.recipe import PRECISIONS

DIALOGRPT = "microsoft/DialogRPT-human-vs-machine"
Outcome = tuple[dict, str]
"""The figures, and the same as text."""
log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def add_file(flag: str, meaning: str) -> None:
        add(flag, type=Path, metavar="FILE", help=meaning)

    add = parser.add_argument_group("dialogue models: the paper's table").add_argument
    add("model", nargs="*", metavar="MODEL", help="hub ids or folders")
    add("--data", nargs="+", metavar="SOURCE", help="corpora whose test split is used (default: dailydialog)")
    add_file("--questions", "one a line (default: every other turn of the test split)")
    add_file("--answers", "one for each question")
    add("--samples", type=count, default=5, metavar="N", help="replies to each question (default: 5)")
    add("--rank-by", metavar="RANKER", help=f"gives the Rank column, or `none` (default: {DIALOGRPT})")
    add("--choose-by", action="append", default=[], metavar="RANKER", help="add a row for its best sample")
    add("--precision", choices=PRECISIONS, default="auto")
    add("--seed", type=int, default=0)
    add("-o", "--output", type=Path, metavar="FOLDER", help="write table.md, scores.json and scores.png")
    add("--benchmark", type=count, metavar="N", help="only time batches against N calls of `generate`")
    add("--on-robot", action="store_true", help="only score and time the robot's own stage, under --set")
    add = parser.add_argument_group("whole conversations: sensibleness and specificity").add_argument
    add_file("--turns", "a person's turns, one a line, or - to type them; transcripts go to --output")
    add_file("--labels", "the sheet.csv beside those transcripts, filled in")
    add_system_option(parser)
    add = parser.add_argument_group("replies that you already have").add_argument
    add_file("--hypotheses", "one a line")
    add_file("--references", "one for each hypothesis")
    add = parser.add_argument_group("the model set's recogniser and translators").add_argument
    add_file("--recogniser", "a table of `file` and `transcript`: word errors")
    add_file("--translator", "a table of English and Portuguese: chrF and BLEU")
    add("--to", choices=("pt", "en"), help="the one direction to score (default: both)")
    add = parser.add_argument_group(
        "the variety and care layers: scored when nothing else is named"
    ).add_argument
    add_file("--parallel", "a table of English and European Portuguese")
    add_file("--translations", "a table of English and some translator's Portuguese")
    add_file("--care", "a table of `label` and `text` (default: the held-out set)")
    evaluate_abilities.add_arguments(parser)
    add = parser.add_argument
    add("--limit", type=count, default=0, metavar="N", help="at most N dialogues, questions, pairs or clips")
    add("--json", action="store_true", help="print one JSON object")
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    for first, second in (("hypotheses", "references"), ("questions", "answers")):
        if bool(getattr(args, first)) != bool(getattr(args, second)):
            raise UserError(f"--{first} and --{second} go together: give both.")
    if args.dialog_model and not args.turns:
        args.model = [*args.model, args.dialog_model]
    named = {
        _robot: args.on_robot,
        _models: not (args.on_robot or args.turns)
        and (args.model or args.data or args.questions or args.output),
        _conversations: args.turns,
        _labels: args.labels,
        _replies: args.hypotheses,
        _recogniser: args.recogniser,
        _translator: args.translator,
        _abilities: evaluate_abilities.are_wanted(args),
        _layers: args.parallel or args.translations or args.care,
    }
    jobs = [job for job, wanted in named.items() if wanted] or [_layers]
    outcomes = [job(args) for job in jobs]
    if args.json:
        print(json.dumps({key: value for figures, _ in outcomes for key, value in figures.items()}))
    else:
        print("\n\n".join(text for _, text in outcomes))


def _conversations(args: argparse.Namespace) -> Outcome:
    from grandpal_dialog.dialogue.conversation import Pipeline
    from grandpal_dialog.research.evaluation import ssa
    from grandpal_dialog.tables import read_text

    if not args.output:
        raise UserError("Give --output, the folder for the transcripts and the sheet to label.")
    turns = input_lines("> ") if str(args.turns) == "-" else read_text(args.turns).splitlines()
    pipeline = Pipeline(settings_from(args), wait=True)
    system = f"{args.system}, {pipeline.writer.model}" if pipeline.writer.generator else ssa.BANK
    count = 0
    for rows in ssa.converse(pipeline, system, turns):
        count += 1
        print(rows[0]["reply"], file=sys.stderr, flush=True)
        ssa.add_transcripts(args.output, rows)
    return _listed({"turns": count, "to_label": str(args.output / ssa.SHEET)})


def _labels(args: argparse.Namespace) -> Outcome:
    from grandpal_dialog.research.evaluation import ssa

    return _listed(ssa.score(args.labels))


def _replies(args: argparse.Namespace) -> Outcome:
    from grandpal_dialog.research.evaluation.overlap import BOTH, as_given, overlap, overlap_settings

    replies, answers = (
        evenly(lines, args.limit) for lines in files.read_aligned(args.hypotheses, args.references)
    )
    scores = overlap(replies, answers, {"as given": as_given} | BOTH)
    settings = {"replies": len(replies), "tokens": "split at spaces", **overlap_settings()}
    tables = report.overlap_tables("Punctuation", list(scores.items()))
    return {
        **scores.pop("as given"),
        **scores,
        "settings": settings,
    }, f"{tables}\n\n{report.listing(settings)}"


def _models(args: argparse.Namespace) -> Outcome:
    if evaluate_related.is_wanted(args):
        return evaluate_related.compare(args)
    dialogues, pairs, language = _test_set(args)
    if args.output:
        args.output.mkdir(parents=True, exist_ok=True)

    from grandpal_dialog.generation.ranker import load_ranker
    from grandpal_dialog.research.evaluation.dialogue import Evaluation
    from grandpal_dialog.research.training.hardware import choose_precision, keep_freed_memory
    from grandpal_dialog.runtime.networks import choose_device
    from grandpal_dialog.runtime.store import download

    folders = {name: download(name) for name in args.model}
    device = choose_device(settings_from(args).device)
    questions, answers = zip(*evenly(pairs, args.limit), strict=True)
    precision = choose_precision(args.precision, device)
    test = Evaluation(dialogues, questions, answers, language, device, precision, args.samples, args.seed)
    keep_freed_memory(folders[args.model[0]])
    if args.benchmark:
        return _listed({name: test.speed(folder, args.benchmark) for name, folder in folders.items()})
    rank_by = args.rank_by or (DIALOGRPT if language == "en" else "none")
    try:
        test.ranker = None if rank_by == "none" else load_ranker(rank_by, device)
    except UserError as error:
        if args.rank_by:
            raise
        log.warning("Rank is left out. %s", error)
    test.choosers = {spec: load_ranker(spec, device) for spec in args.choose_by}
    rows = [*(row for name, folder in folders.items() for row in test.rows(name, folder)), test.echo()]
    settings = test.settings() | {"rank": rank_by if test.ranker else None}
    figures = {"models": rows, "questions": questions, "settings": settings}
    text = f"{report.model_tables(rows)}\n\n{report.listing(settings)}"
    if args.output:
        (args.output / "table.md").write_text(text + "\n", "utf-8")
        (args.output / "scores.json").write_text(json.dumps(figures, ensure_ascii=False, indent=1), "utf-8")
        report.plot(rows, args.output / "scores.png")
    return figures, text


def _robot(args: argparse.Namespace) -> Outcome:
    from grandpal_dialog.research.evaluation.robot import robot_figures

    _, pairs, language = _test_set(args)
    given = {**given_settings(args), "seed": args.seed}
    rows = [robot_figures(given, model, evenly(pairs, args.limit), language) for model in args.model]
    notes = {row["model"]: {key: row[key] for key in ("first_sentence_ms", "settings")} for row in rows}
    return {"models": rows}, f"{report.model_tables(rows)}\n\n{report.listing(notes)}"


def _test_set(args: argparse.Namespace) -> tuple[list, list, str]:
    """The dialogues for perplexity, the (question, answer) pairs, and their language."""
    from grandpal_dialog.research.training.corpus import tidy_turn
    from grandpal_dialog.research.training.sources import guess_language, read_corpus

    if not args.model:
        raise UserError("Name the models to score, as in `grandpal evaluate trained/dailydialog`.")
    pairs = []
    if args.questions:
        questions, answers = files.read_aligned(args.questions, args.answers)
        pairs = list(zip(map(tidy_turn, questions), map(tidy_turn, answers), strict=True))
        if not args.data:
            return evenly(pairs, args.limit), pairs, guess_language(questions)
    corpus = read_corpus(args.data or ["dailydialog"])
    if not (dialogues := turns_in(corpus, "test")):
        raise UserError("No dialogue is in the test split. Make one with `grandpal data --split test`.")
    pairs = pairs or [pair for turns in dialogues for pair in zip(turns[::2], turns[1::2], strict=False)]
    return evenly(dialogues, args.limit), pairs, language_of(corpus)


def _recogniser(args: argparse.Namespace) -> Outcome:
    from grandpal_dialog.research.evaluation.stages import recogniser_figures

    clips = evenly(files.read_transcripts(args.recogniser), args.limit)
    return _listed({"recogniser": recogniser_figures(settings_from(args), clips)})


def _translator(args: argparse.Namespace) -> Outcome:
    from grandpal_dialog.research.evaluation.stages import translator_figures

    pairs = evenly(files.read_parallel(args.translator), args.limit)
    settings = settings_from(args)
    languages = [args.to] if args.to else ["pt", "en"]
    return _listed({"translator": {to: translator_figures(settings, pairs, to) for to in languages}})


def _abilities(args: argparse.Namespace) -> Outcome:
    return _listed(evaluate_abilities.figures(args))


def _layers(args: argparse.Namespace) -> Outcome:
    from grandpal_dialog.research.evaluation.layers import layer_figures

    return _listed(
        layer_figures(settings_from(args), args.parallel, args.translations, args.care, args.limit)
    )


def _listed(figures: dict) -> Outcome:
    return figures, report.listing(figures)
