"""`grandpal bench`: see docs/performance.md for the method."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.cli.options import add_model_options, add_system_option, count, given_settings

DATA = Path("../shared/data")
_DEFAULTS = {
    "speech": ("speech/sppas", "speech/gcompris_intro"),
    "words": ("speech/gcompris_words",),
    "noise": ("noise",),
}
_LONGEST_HESITANT = 10.0
_INTERRUPTIONS = 10
_PARTS = ("stories", "attention", "cries", "gap")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--speech", type=Path, nargs="+", metavar="PATH", help=f"recorded turns (default: those under {DATA})"
    )
    add(
        "--words",
        type=Path,
        nargs="*",
        metavar="PATH",
        help="single words, each of which should start a turn",
    )
    add("--noise", type=Path, nargs="*", metavar="PATH", help="sounds that should start none")
    add(
        "--limit",
        type=count,
        default=0,
        metavar="N",
        help="use at most N recordings of each kind, evenly spread",
    )
    add("--conversations", type=Path, metavar="FOLDER", help="measure on timed conversation instead")
    add("--only", nargs="+", choices=_PARTS, help="with --conversations: leave out the other parts")
    add(
        "--cries",
        type=Path,
        nargs="?",
        default=False,
        metavar="PATH",
        help="measure cries for help over the robot's speech: these recordings, or espeak-ng's",
    )
    add("--calls", type=Path, metavar="PATH", help="calls of the robot's name (default: espeak-ng's)")
    add("--rooms", type=Path, metavar="PATH", help="impulse responses, for --conversations and --cries")
    add("--echo", type=Path, metavar="FOLDER", help="pairs of NAME_mic.wav and NAME_lpb.wav, for --cries")
    add("--turns", type=int, default=0, metavar="N", help="go round the recordings until N turns are done")
    add("--gap-only", action="store_true", help="leave out the hesitations, interruptions, words and noise")
    add("--no-baselines", action="store_true")
    add("--shapes", action="store_true", help="random-weight text models of the default set's sizes")
    add("--plot", type=Path, default=Path("out/bench.png"), metavar="FILE", help="default: %(default)s")
    add("--json", action="store_true")
    add_system_option(parser)
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.only and not args.conversations:
        raise UserError("--only needs --conversations FOLDER.")
    if args.conversations or args.cries is not False:
        if args.speech or args.shapes:
            raise UserError(
                "--speech and --shapes do not go with --conversations or --cries. Run them apart."
            )
        _run_parts(args)
    else:
        _run_on_clips(args)


def _run_parts(args: argparse.Namespace) -> None:
    """Each part's table is printed once it is ready, since the next may take minutes."""
    from grandpal_dialog.research.bench import attention, conversation_report, cries, report
    from grandpal_dialog.research.bench.conversations import read_conversations
    from grandpal_dialog.settings import resolve

    given = given_settings(args)
    settings = resolve(given)
    conversations = read_conversations(args.conversations) if args.conversations else []
    parts = args.only or (_PARTS if conversations else ["cries"])
    figures: dict[str, Any] = {}

    def show(part: str, result: Any, table: Callable[[Any], str]) -> None:
        figures[part] = result
        if not args.json:
            print(table(result), end="\n\n", flush=True)

    if "stories" in parts:
        stories = conversation_report.measure_stories(conversations, settings, args.rooms, args.limit)
        show("stories", stories, report.side_by_side)
    if "attention" in parts:
        called = attention.measure_attention(conversations, settings, args.rooms, args.calls)
        show("attention", called, attention.attention_table)
    if "cries" in parts:
        show(
            "cries",
            cries.measure_cries(settings, args.cries or None, args.rooms, args.echo),
            cries.cries_table,
        )
    if "gap" in parts:
        if clips := conversation_report.short_turns(conversations):
            show("gap", _time_short_turns(args, clips), report.table)
        else:
            show("gap", None, lambda _: "The gap was not timed: no recording has a short turn.")
    if args.json:
        print(json.dumps(figures, ensure_ascii=False))


def _time_short_turns(args: argparse.Namespace, clips: list[Any]) -> dict[str, Any]:
    from grandpal_dialog.research.bench.measure import Material, measure
    from grandpal_dialog.research.training.corpus import evenly

    chosen = evenly(clips, args.limit)
    material = Material(chosen, max(args.turns, len(chosen)), [], [], [], [])
    return measure(given_settings(args), material, not args.no_baselines, papers_way=False)


def _run_on_clips(args: argparse.Namespace) -> None:
    if not args.speech and not DATA.is_dir():
        raise UserError("Give recordings of Portuguese speech with --speech FOLDER.")
    from grandpal_dialog.research.bench import report
    from grandpal_dialog.research.bench.clips import Clip, read_clips
    from grandpal_dialog.research.bench.measure import Material, measure
    from grandpal_dialog.research.training.corpus import evenly

    def clips(kind: str) -> list[Clip]:
        paths = getattr(args, kind)
        if paths is None:
            paths = [] if args.speech else [DATA / folder for folder in _DEFAULTS[kind]]
        return list(evenly(read_clips(paths, trim=kind == "speech"), args.limit))

    speech = clips("speech")
    given = given_settings(args)
    if args.shapes:
        from grandpal_dialog.research.bench.shapes import default_shapes

        given |= default_shapes()
    hesitant = [clip.hesitant() for clip in speech if clip.seconds <= _LONGEST_HESITANT]
    interruptions = evenly(speech, _INTERRUPTIONS)
    others = ([], [], [], []) if args.gap_only else (hesitant, interruptions, clips("words"), clips("noise"))
    figures = measure(given, Material(speech, max(args.turns, len(speech)), *others), not args.no_baselines)
    print(json.dumps(figures, ensure_ascii=False) if args.json else report.table(figures))
    args.plot.parent.mkdir(parents=True, exist_ok=True)
    report.plot(figures["stacks"], args.plot)
