"""What this computer can hold."""

import os
from contextlib import suppress
from pathlib import Path

_MEMORY_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))


def memory_gigabytes() -> float:
    """The computer's memory, or a container's share of it."""
    sizes = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    for file in _MEMORY_LIMITS:
        with suppress(OSError, ValueError):  # No limit is written as "max".
            sizes.append(int(file.read_text()))
    return min(sizes) / 1e9
