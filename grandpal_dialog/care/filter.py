"""Generated sentences that must never be spoken."""

import re
from functools import cache

from grandpal_dialog.care.rules import Rules
from grandpal_dialog.portuguese.text import plain

# "Ela já vem, está bem?" states something before it asks.
_QUESTION = re.compile(r"(?<![^,;:.!?])[^,;:.!?]*\?")


class _Filter:
    """The rules of one language, in config/care/filter."""

    def __init__(self, language: str) -> None:
        rules = Rules(f"filter/{language}.yaml")
        self._marks = Rules("filter/marks.yaml").patterns("unfit", whole_words=False)
        self._harmless = rules.pattern("harmless")
        self._anywhere = rules.patterns("unfit")
        self._stated = rules.patterns("unfit_statements")

    def reason(self, sentence: str) -> str | None:
        checks = [(self._marks, sentence.lower())]
        checks += [
            (self._anywhere, self._words(part)) for part in dict.fromkeys([sentence, *_clauses(sentence)])
        ]
        checks.append((self._stated, self._words(_QUESTION.sub("", sentence))))
        found = (reason for rules, text in checks for reason, rule in rules.items() if rule.search(text))
        return next(found, None)

    def _words(self, text: str) -> str:
        return self._harmless.sub("_", plain(text))


def _clauses(sentence: str) -> list[str]:
    """The clauses that may be an order to take something: "If it hurts, take two"."""
    return re.findall(r"(?<=[,;:.!?] )(?:take|toma)\b.*", sentence, re.I)


_filter = cache(_Filter)


def unfit(sentence: str, language: str) -> str | None:
    """Why a sentence in "en" or "pt" must not be spoken, or None if it may be."""
    return _filter(language).reason(sentence)
