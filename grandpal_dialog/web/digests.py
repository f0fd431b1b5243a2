"""Short ids for ratings, files, cookies and requests. Some are stored, so the formula must not change."""

import hashlib


def digest(*parts: object) -> str:
    """An id that survives a restart and gives nothing away."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
