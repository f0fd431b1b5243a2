"""The entry point of every `NAME_node` executable."""

import os
import signal
import sys
from importlib import import_module
from pathlib import Path


def main() -> None:
    # A node's imports take seconds, and Ctrl-C in the middle of them would print a traceback.
    signal.signal(signal.SIGINT, lambda *_: os._exit(0))
    import_module(f"{__package__}.{Path(sys.argv[0]).name.removesuffix('_node')}").main()
