"""Which wizard pages are answering for the robot."""

import time
from collections.abc import Callable

LEASE = 3.0
"""Seconds that a page's claim holds, as it does on the robot."""


class Takeover:
    """The robot answers by itself again once no page holds a claim."""

    def __init__(self, tell_robot: Callable[[bool], None]) -> None:
        self._tell_robot = tell_robot
        self._claims: dict[str, float] = {}

    def renew(self, page: str, wanted: bool) -> None:
        held = page in self._claims
        self._claims = {other: self._claims[other] for other in self.pages() if other != page}
        if wanted:
            self._claims[page] = time.monotonic()
        if wanted or held:
            self._tell_robot(bool(self._claims))

    def pages(self) -> list[str]:
        return [page for page, renewed in self._claims.items() if time.monotonic() - renewed < LEASE]
