"""The part of `grandpal evaluate` that scores what the robot understands: alerts, intents and the like."""

import argparse
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.tables import read_text, read_yaml

_FILES = {
    "stories": "real talk, one turn a line, which should raise no alert and no intent",
    "intents": "an intents file, to score on --sentences",
    "sentences": "a table of `text`, `intent` and `slots`",
    "tracker": "what `grandpal adapt` wrote for that intents file",
    "choices": "a table of `question`, `choices`, `answer` and `choice`",
    "reminders": "a table of `text`, `action`, `when`, `repeat` and `about`",
    "memory": "a YAML list of people, each with what they `told` and their `questions`",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("what the robot understands").add_argument
    for name, meaning in _FILES.items():
        add(f"--{name}", type=Path, metavar="FILE", help=meaning)
    add(
        "--home",
        type=Path,
        nargs=2,
        metavar=("FOLDER", "FILE"),
        help="staff's files, and a table of questions",
    )


def are_wanted(args: argparse.Namespace) -> bool:
    return any(getattr(args, name) for name in (*_FILES, "home"))


def figures(args: argparse.Namespace) -> dict[str, Any]:
    from grandpal_dialog.answers.chooser import Chooser
    from grandpal_dialog.care.alerts import Alerts
    from grandpal_dialog.reminders.requests import Requests
    from grandpal_dialog.research.evaluation import answers, care, home, intents, memory, reminders
    from grandpal_dialog.runtime.embedder import load_embedder

    if bool(args.intents) != bool(args.sentences):
        raise UserError("--intents and --sentences go together: give both.")
    if args.tracker and not args.intents:
        raise UserError("--tracker goes with --intents and --sentences.")
    embed, scored = load_embedder(), dict[str, Any]()
    if args.intents:
        scored["intents"] = intents.intent_figures(args.intents, args.sentences, args.stories, args.tracker)
    elif args.stories:
        scored["alerts_in_stories"] = care.story_figures(Alerts(embed), read_text(args.stories).splitlines())
    if args.choices:
        scored["choices"] = answers.answer_figures(Chooser(embed), answers.read_answers(args.choices))
    if args.reminders:
        scored["reminders"] = reminders.reminder_figures(Requests(embed), args.reminders)
    if args.memory:
        scored["memory"] = memory.recall_figures(embed, read_yaml(args.memory))
    if args.home:
        scored["home"] = home.score_home(*args.home)
    return scored
