"""Options that several commands share."""

import argparse
import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from grandpal_dialog import UserError
from grandpal_dialog.settings import FIELDS, MODEL_SETTINGS, Settings, resolve

_OPTIONS = ("models", "device", *MODEL_SETTINGS)


def add_model_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("models")
    for name in _OPTIONS:
        rules = FIELDS[name].metadata
        metavar = {"models": "SET", "device": None}.get(name, "MODEL")
        flag = f"--{name.replace('_', '-')}"
        group.add_argument(flag, help=rules["meaning"], choices=rules.get("choices"), metavar=metavar)
    group.add_argument(
        "--set", action="append", default=[], metavar="NAME:=VALUE", help="Any other setting; may be repeated"
    )


def add_system_option(parser: argparse.ArgumentParser, default: str = "system1") -> None:
    parser.add_argument("--system", choices=FIELDS["system"].metadata["choices"], default=default)


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def assignments(words: list[str]) -> dict[str, str]:
    """`name:=value` words, as `ros2 launch` takes them."""
    if malformed := [word for word in words if ":=" not in word]:
        raise UserError(f"Write {malformed[0]!r} as name:=value.")
    return {name: value for name, _, value in (word.partition(":=") for word in words)}


@contextmanager
def until_stopped() -> Iterator[None]:
    """Ctrl-C or SIGTERM ends the block, and is no failure."""
    for number in (signal.SIGINT, signal.SIGTERM):  # A shell's background jobs start with SIGINT ignored.
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


def input_lines(prompt: str = "") -> Iterator[str]:
    """Standard input, a line at a time as it comes. Only a terminal is shown the `prompt`."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="strict")
    try:
        while True:
            yield input(prompt if sys.stdin.isatty() else "")
    except EOFError:
        return
    except UnicodeDecodeError:
        raise UserError("The input is not UTF-8. Save it as UTF-8 text.") from None


def given_settings(args: argparse.Namespace) -> dict[str, str]:
    chosen = {name: value for name in (*_OPTIONS, "system") if (value := getattr(args, name, None))}
    return assignments(args.set) | chosen


def settings_from(args: argparse.Namespace) -> Settings:
    return resolve(given_settings(args))
