"""From the names of corpora, files and folders to checked, tidy dialogues."""

import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.research.training import formats
from grandpal_dialog.research.training.corpus import (
    LANGUAGES,
    SPLITS,
    VERSION,
    Dialogue,
    clean_splits,
    tidy_turn,
)
from grandpal_dialog.research.training.downloads import CORPORA, download_corpus
from grandpal_dialog.tables import heading_key

MAX_TURN_CHARACTERS = 20_000
PROBLEMS_SHOWN = 10
_COMMON_WORDS = {
    "en": re.compile(r"(?i)\b(?:the|you|i|is|to|it|and|of|what|how|are|yes|hello|good|thanks?)\b"),
    "pt": re.compile(r"(?i)\b(?:que|de|n[aã]o|é|um|uma|para|est[aá]|sim|eu|com|bo[ma]|bem|ol[aá])\b|[ãõç]"),
}
log = logging.getLogger(__name__)


def read_corpus(sources: Sequence[str]) -> list[Dialogue]:
    """What `grandpal data` writes by default, so that training and evaluation take any source directly."""
    dialogues, removed = clean_splits(read_sources(sources))
    for split, number in removed.items():
        log.info("Removed %d %s dialogue(s) that also stand in train.", number, split)
    return dialogues


def read_sources(sources: Sequence[str], language: str = "", skip_bad: bool = False) -> list[Dialogue]:
    """Read every source. A record that names no language has `language`, or else that of its file's words."""
    dialogues = []
    problems = []
    short = []
    for path in dict.fromkeys(path for source in sources for path in _files(source)):
        found = []
        for where, record in formats.READERS[path.suffix.lower()](path):
            try:
                dialogue = _dialogue(record, path)
            except ValueError as error:
                problems.append(f"{where}: {error}.")
                continue
            if len(dialogue.turns) > 1:
                found.append(dialogue)
            else:
                short.append(where)
        spoken = language or guess_language([turn for dialogue in found[:200] for turn in dialogue.turns])
        dialogues += [replace(dialogue, language=dialogue.language or spoken) for dialogue in found]
    if problems and not skip_bad:
        shown = "\n".join(problems[:PROBLEMS_SHOWN])
        advice = "Correct them, or leave them out with `grandpal data --skip-bad`."
        raise UserError(f"{len(problems)} bad record(s):\n{shown}\n{advice}")
    for problem in problems:
        log.warning("Left out %s", problem)
    if short:
        log.warning("Left out %d dialogue(s) with no reply, the first at %s.", len(short), short[0])
    if not dialogues:
        raise UserError(f"No dialogue of two turns or more in {', '.join(sources)}. See docs/training.md.")
    return dialogues


def guess_language(texts: Sequence[str]) -> str:
    text = " ".join(texts)
    return max(LANGUAGES, key=lambda language: len(_COMMON_WORDS[language].findall(text)))


def _files(source: str) -> list[Path]:
    path = Path(source).expanduser()
    if path.is_dir():
        names = [str(file) for file in sorted(path.rglob("*")) if file.is_file() and formats.is_corpus(file)]
        files = [Path(name) for name in formats.without_copies(names)]
        return [file for file in files if not (file.suffix == ".zip" and file.with_suffix("").is_dir())]
    if not path.exists():
        if source.lower() in CORPORA:
            return download_corpus(source.lower())
        raise UserError(f"{source} is not a file, a folder or a known corpus ({', '.join(CORPORA)}).")
    if path.suffix.lower() not in formats.READERS:
        raise UserError(f"{path}: give a .jsonl, .json, .csv, .tsv, .xlsx, .txt or .zip file.")
    return [path]


def _dialogue(record: Any, path: Path) -> Dialogue:
    if isinstance(record, ValueError):
        raise record
    fields = _fields(record) if isinstance(record, dict) else {"turns": record}
    if str(fields.get("version", VERSION)) not in (str(VERSION), str(float(VERSION))):
        raise ValueError(f"format version {fields['version']!r}, and this release reads version {VERSION}")
    turns = _first(fields, "turns", "messages", "content", "utterances", "dialogue", "dialog")
    if not isinstance(turns, list):
        raise ValueError('no list of "turns"')
    named = str(fields.get("split") or "").strip()
    split = formats.SPLIT_NAMES.get(heading_key(named)) if named else formats.split_in(path.name)
    if split is None:
        raise ValueError(f"the split {named!r} is not one of {', '.join(SPLITS)}")
    language = str(fields.get("language") or "").strip().lower()
    if language and language[:2] not in LANGUAGES:
        raise ValueError(f"the language {language!r} is not one of {', '.join(LANGUAGES)}")
    return Dialogue(_alternating(turns), split, language[:2], str(fields.get("source") or path.stem))


def _alternating(turns: list) -> tuple[str, ...]:
    """Tidy each turn, drop the empty ones, and join what one speaker says in a row."""
    said = []
    speaker = ""
    for index, turn in enumerate(turns):
        fields = _fields(turn) if isinstance(turn, dict) else {"text": turn}
        text = _first(fields, "text", "message", "content", "utterance")
        if not isinstance(text, str):
            raise ValueError(f'turn {index + 1} is neither text nor an object with "text"')
        if len(text) > MAX_TURN_CHARACTERS:
            raise ValueError(f"turn {index + 1} is longer than {MAX_TURN_CHARACTERS:,} characters")
        named = _first(fields, "speaker", "role", "agent")
        speaker = str(index % 2) if named is None else str(named).strip().casefold() or speaker
        if text.strip() and speaker != "system":
            said.append((speaker, tidy_turn(text.encode(errors="ignore").decode())))
    return tuple(" ".join(text for _, text in run) for _, run in groupby(said, lambda item: item[0]))


def _fields(record: dict) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in record.items()}


def _first(fields: dict[str, Any], *names: str) -> Any:
    return next((fields[name] for name in names if name in fields), None)
