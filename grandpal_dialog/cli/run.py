"""`grandpal run`: the launch files' nodes and arguments, where `ros2 launch` is not installed."""

import argparse
import signal
import threading

from grandpal_dialog.cli.options import assignments
from grandpal_dialog.graph import SYSTEMS, plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("arguments", nargs="*", metavar="NAME:=VALUE", help="see docs/interface.md")
    parser.add_argument("--models", metavar="SET", help="the same as models:=SET")


def run(args: argparse.Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    signal.signal(
        signal.SIGINT, signal.default_int_handler
    )  # A shell's background jobs start with it ignored.
    try:
        plans = plan(
            args.system, assignments(args.arguments) | ({"models": args.models} if args.models else {})
        )
        from grandpal_dialog.models.needs import get_all
        from grandpal_dialog.processes import Processes

        processes = Processes(plans)
        get_all((node.settings, node.name) for node in plans)
        with processes:
            threading.Event().wait()
    except KeyboardInterrupt:
        return
