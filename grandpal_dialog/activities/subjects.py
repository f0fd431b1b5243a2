"""Whether a text touches a subject that a person must be spared."""

import re
from functools import lru_cache

from grandpal_dialog.activities.words import section, word_set
from grandpal_dialog.portuguese.text import plain


def touches(text: str, avoid: str) -> bool:
    """`avoid` is in staff's own words. One shared word is enough, since skipping a text costs little."""
    return bool(avoid) and not _avoided(avoid).isdisjoint(_stems(text))


@lru_cache(maxsize=8)
def _avoided(avoid: str) -> frozenset[str]:
    named = _stems(avoid, leave_out=word_set("around_a_subject"))
    return named.union(*(group for group in map(_stems, section("related")) if group & named))


@lru_cache(maxsize=8192)
def _stems(text: str, leave_out: frozenset[str] = frozenset()) -> frozenset[str]:
    """Without gender and number, and cut short so that "pescador" meets "pescadores"."""
    words = set(plain(text).split()) - word_set("light") - leave_out
    return frozenset(re.sub(r"(?<=\w{3})[aoe]?s?$", "", word, count=1)[:6] for word in words)
