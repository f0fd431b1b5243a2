"""Offline spoken dialogue in European Portuguese for companion robots."""

from pathlib import Path

CONFIG = Path(__file__).parent / "config"


class UserError(Exception):
    """Something the user can put right. The message names the cause and the fix, and is shown alone."""
