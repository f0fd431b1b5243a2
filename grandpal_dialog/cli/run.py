"""`grandpal run`: the launch files' nodes and arguments, where `ros2 launch` is not installed."""

import argparse
import threading

from grandpal_dialog.cli.options import assignments, until_stopped
from grandpal_dialog.graph import SYSTEMS, plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("arguments", nargs="*", metavar="NAME:=VALUE", help="see docs/interface.md")
    parser.add_argument("--models", metavar="SET", help="the same as models:=SET")


def run(args: argparse.Namespace) -> None:
    arguments = assignments(args.arguments) | ({"models": args.models} if args.models else {})
    with until_stopped():
        plans = plan(args.system, arguments)
        from grandpal_dialog.models.needs import get_all
        from grandpal_dialog.processes import Processes

        processes = Processes(plans)
        get_all((node.settings, node.name) for node in plans)
        with processes:
            threading.Event().wait()
