"""What raters are shown: pairs of translations, and the fixed utterances."""

from collections.abc import Sequence
from pathlib import Path

from grandpal_dialog import CONFIG, UserError
from grandpal_dialog.generation.dialogue_format import tidy
from grandpal_dialog.research.evaluation.files import read_parallel
from grandpal_dialog.tables import read_table, read_text
from grandpal_dialog.turns.records import MAX_TURN
from grandpal_dialog.web.digests import digest
from grandpal_dialog.web.ratings import Item

UTTERANCES = CONFIG / "web" / "utterances.txt"
MAX_UTTERANCES = 5000


def read_pairs(paths: Sequence[Path]) -> dict[str, Item]:
    """By id. Each file is one system, named after it. Pairs that differ only in spacing are one pair."""
    paths = list(dict.fromkeys(paths))
    distinct = len({path.stem for path in paths}) == len(paths)
    items = dict[tuple[str, ...], Item]()
    for path in paths:
        system = path.stem if distinct else str(path)
        for pair in read_parallel(path):
            item = Item("translation", digest(system, *pair), system, "", tidy(pair[0]), pair[1])
            items.setdefault((system, *("".join(text.split()) for text in pair)), item)
    return {item.id: item for item in items.values()}


def read_utterances(path: Path) -> list[str]:
    """One a line of a text file, or one a row of a spreadsheet."""
    if path.suffix.lower() in ("", ".txt"):
        texts = [line for line in read_text(path).splitlines() if not line.startswith("#")]
    else:
        columns = {"utterance": ["utterances", "text", "question", "frase", "frases", "texto", "pergunta"]}
        texts = [row["utterance"] for _, row in read_table(path, columns)]
    texts = [" ".join(text.split()) for text in texts if any(map(str.isalnum, text))]
    if not 0 < len(texts) <= MAX_UTTERANCES or max(map(len, texts)) > MAX_TURN:
        raise UserError(
            f"{path} must have 1 to {MAX_UTTERANCES:,} utterances, one a line, "
            f"each of at most {MAX_TURN:,} characters."
        )
    return texts
