"""Finds grandpal_interfaces. Only the tests that import this module use it: the others run without it."""

import ctypes
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

BUILT = Path(sys.prefix, "interfaces")


def load():
    """Makes it importable here, and returns what must go before a command for that to find it too."""
    if find_spec("grandpal_interfaces"):
        return ()
    if not (BUILT / "setup.sh").exists():
        pytest.skip("needs `make interfaces`", allow_module_level=True)
    sys.path.append(str(next(BUILT.rglob("grandpal_interfaces/__init__.py")).parents[1]))
    for library in BUILT.glob("lib/*.so"):  # It is too late for this process to set LD_LIBRARY_PATH.
        ctypes.CDLL(str(library))
    return ("sh", "-c", '. "$0" && exec "$@"', str(BUILT / "setup.sh"))


PREFIX = load()
