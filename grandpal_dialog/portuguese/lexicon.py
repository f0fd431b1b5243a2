"""The word lists in config/variety, read once and on first use."""

from functools import cache
from typing import Any

import yaml

from grandpal_dialog import CONFIG


@cache
def table(name: str) -> dict[str, Any]:
    """One data file. Every value is text: YAML would otherwise read the Portuguese "no" as false."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load((CONFIG / "variety" / f"{name}.yaml").read_bytes(), loader)


@cache
def words(*kinds: str) -> frozenset[str]:
    """All the words of these classes in words.yaml."""
    return frozenset(word for kind in kinds for word in table("words")[kind].split())
