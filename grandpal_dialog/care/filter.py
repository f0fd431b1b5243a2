"""Generated sentences that must never be spoken."""

import re
from functools import cache

from grandpal_dialog.care.rules import Rules, plain


@cache
def _rules(language: str) -> tuple[dict[str, re.Pattern[str]], re.Pattern[str], dict[str, re.Pattern[str]]]:
    rules = Rules(f"filter/{language}.yaml")
    marks = Rules("filter/marks.yaml").patterns("unfit", whole_words=False)
    return marks, rules.pattern("harmless"), rules.patterns("unfit")


def unfit(sentence: str, language: str) -> str | None:
    """Why a sentence in "en" or "pt" must not be spoken, or None if it may be."""
    marks, harmless, words = _rules(language)
    spoken = harmless.sub("_", plain(sentence))
    for patterns, text in ((marks, sentence.lower()), (words, spoken)):
        for reason, pattern in patterns.items():
            if pattern.search(text):
                return reason
    return None
