"""`grandpal bench`: see docs/performance.md for the method."""

import argparse
import json
from pathlib import Path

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
    add("--turns", type=int, default=0, metavar="N", help="go round the recordings until N turns are done")
    add("--gap-only", action="store_true", help="leave out the hesitations, interruptions, words and noise")
    add("--no-baselines", action="store_true")
    add("--shapes", action="store_true", help="random-weight text models of the default set's sizes")
    add("--plot", type=Path, default=Path("out/bench.png"), metavar="FILE", help="default: %(default)s")
    add("--json", action="store_true")
    add_system_option(parser)
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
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
