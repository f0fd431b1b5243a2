"""Reads the word rules and the examples under config/care."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from grandpal_dialog import CONFIG
from grandpal_dialog.tables import read_text, read_yaml

CARE = CONFIG / "care"
_TERM = re.compile(r"(?<!\?P)<(\w+)>")


class Rules:
    """A YAML file of regular expressions.

    In any of them `<name>` stands for an entry of the file's `terms` or of terms.yaml, and a final
    backslash continues a line.
    """

    def __init__(self, name: str) -> None:
        self._sections: dict[str, Any] = read_yaml(CARE / name)
        self._terms: dict[str, str] = read_yaml(CARE / "terms.yaml") | self._sections.get("terms", {})

    def pattern(self, section: str, whole_words: bool = True) -> re.Pattern[str]:
        """Matches any expression of a section that is a list, on whole words."""
        return self._compile(self._sections[section], whole_words)

    def patterns(self, section: str, whole_words: bool = True) -> dict[str, re.Pattern[str]]:
        """One pattern for each list of a section that is a mapping, in the file's order."""
        lists: Mapping[str, Sequence[str]] = self._sections[section]
        return {label: self._compile(expressions, whole_words) for label, expressions in lists.items()}

    def _compile(self, expressions: Sequence[str], whole_words: bool) -> re.Pattern[str]:
        # Groups that capture nothing match faster.
        either = re.sub(r"(?<!\\)\((?!\?)", "(?:", self._expand("|".join(expressions)))
        return re.compile(rf"\b(?:{either})\b" if whole_words else either)

    def _expand(self, expression: str) -> str:
        joined = expression.replace("\\ ", "")
        return _TERM.sub(lambda term: f"({self._expand(self._terms[term[1]])})", joined)


def read_examples(folder: Path) -> list[tuple[str, str]]:
    """(label, text) for each line of the folder's files. A file's name, up to its first dot, is the label."""
    files = sorted(folder.glob("*.txt"))
    return [(file.name.partition(".")[0], line) for file in files for line in read_lines(file)]


def read_lines(file: Path) -> list[str]:
    """The examples in one file."""
    return [line for line in read_text(file).splitlines() if line and not line.startswith("#")]
