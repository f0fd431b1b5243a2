"""The revisions and checksums that downloads must have."""

from functools import cache
from typing import Any

import yaml

from grandpal_dialog import CONFIG


@cache
def pins() -> dict[str, Any]:
    return yaml.safe_load((CONFIG / "pins.yaml").read_text("utf-8"))
