"""`grandpal models`: get, list or check the models of a set."""

import argparse
import json
from collections.abc import Iterable

from grandpal_dialog.cli.options import add_model_options, add_system_option, settings_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        nargs="?",
        choices=("get", "list", "check"),
        default="get",
        help="get (the default) downloads and converts; check runs known samples, and like list is offline",
    )
    add_report_options(parser)


def add_report_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one list of objects")
    add_system_option(parser)
    add_model_options(parser)


def run(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    from grandpal_dialog.graph import SYSTEMS
    from grandpal_dialog.models.checkup import check_models
    from grandpal_dialog.models.needs import get_all, survey

    if args.action == "get":
        get_all(((settings, node) for node in SYSTEMS[settings.system]), everything=True)
    right = report(check_models(settings) if args.action == "check" else survey(settings), args.json)
    return 0 if right or args.action == "list" else 1


def report(rows: Iterable[dict[str, str]], as_json: bool) -> bool:
    """Print each row as it comes, and tell whether none is missing or failed."""
    seen = []
    for row in rows:
        seen.append(row)
        if not as_json:
            model = f"{row['model']}: " if row.get("model", "") not in row["detail"] else ""
            print(f"{row['status']:8}{row['name']:14}{model}{row['detail']}", flush=True)
            if "why" in row:
                print(f"{'':22}{row['why']}", flush=True)
    if as_json:
        print(json.dumps(seen, ensure_ascii=False, indent=2))
    return all(row["status"] in ("ok", "warning") for row in seen)
