"""Arrays that are slow to work out. The cache only saves time: the alerts must work without it."""

import logging
from collections.abc import Callable
from pathlib import Path

import numpy as np

from grandpal_dialog.runtime import cache

log = logging.getLogger(__name__)


def cached_array(folder: Path, compute: Callable[[], np.ndarray]) -> np.ndarray:
    """The result of `compute`, kept in the entry `folder` if the cache can be written."""
    result = None

    def save(partial: Path) -> None:
        nonlocal result
        result = compute()
        np.save(partial / "array.npy", result)

    try:
        return np.load(cache.fill(folder, save) / "array.npy")
    except OSError as error:
        log.warning("Cannot keep %s (%s), so it is worked out at every start.", folder, error)
        return compute() if result is None else result
