"""`grandpal chat`: type to the robot, with no ROS and no audio."""

import argparse
import sys
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.cli.options import add_model_options, add_system_option, input_lines, settings_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_system_option(parser)
    parser.add_argument("--verbose", action="store_true", help="show the English and the timings too")
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    from grandpal_dialog.dialogue.conversation import Conversation, Pipeline

    conversation = Conversation(Pipeline(settings_from(args)), publish=_show_intent)
    for text in input_lines("> "):
        try:
            reply = conversation.reply(text)
        except UserError as error:
            print(error, file=sys.stderr)
            continue
        if reply.alert:
            print(f"[alert: {reply.alert}]", file=sys.stderr)
        if args.verbose:
            english = " ".join(sentence.english for sentence in reply.sentences)
            print(
                f"[{reply.turn.reply.name or 'talk'}] {reply.english} -> {english} {reply.timings}",
                file=sys.stderr,
            )
        print(reply.text, flush=True)


def _show_intent(topic: str, value: Any) -> None:
    if topic == "intent":
        print(f"[intent: {value['name']} {value['slots']}]", file=sys.stderr)
