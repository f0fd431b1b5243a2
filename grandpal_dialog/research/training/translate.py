"""Translates a corpus for System 2 with the robot's own translator and variety layer.

The cache holds the bare translator's sentences, so it outlives changes to the variety layer.
"""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from filelock import FileLock
from tqdm import tqdm

from grandpal_dialog.research.training.corpus import Dialogue, chunks
from grandpal_dialog.runtime import cache
from grandpal_dialog.runtime.decoding import loop_start
from grandpal_dialog.runtime.networks import choose_device, model_type
from grandpal_dialog.runtime.store import choose, download
from grandpal_dialog.settings import Settings
from grandpal_dialog.translation.marian import MarianTokens
from grandpal_dialog.translation.stage import Translation, open_translator

BATCH = 64
Batched = Callable[[list[str]], list[str]]
log = logging.getLogger(__name__)


@dataclass
class _Lookup:
    """Takes the translator's place in the robot's stage, and notes the sentences that it asks for."""

    sentences: dict[str, str]
    runtime: str = "cache"

    def __call__(self, sentence: str) -> str:
        return self.sentences.setdefault(sentence, "")


def translate_corpus(dialogues: Sequence[Dialogue], settings: Settings) -> list[Dialogue]:
    """Portuguese dialogues pass as they are. One is cut in two at a turn that has no translation."""
    english = list(dict.fromkeys(turn for d in dialogues if d.language == "en" for turn in d.turns))
    asked = _Lookup({})
    stage = Translation(asked, "pt", replace(settings, variety=False))
    for turn in english:
        stage(turn)
    stage = Translation(_Lookup(_translated(list(asked.sentences), settings)), "pt", settings)
    portuguese = {turn: stage(turn) for turn in tqdm(english, "Variety", unit="turn", disable=None)}
    if lost := sum(not text for text in portuguese.values()):
        log.warning("%d turn(s) have no translation, so their dialogues are cut there.", lost)
    result = []
    for dialogue in dialogues:
        turns = map(portuguese.__getitem__, dialogue.turns) if dialogue.language == "en" else dialogue.turns
        parts = [tuple(run) for filled, run in groupby(turns, bool) if filled]
        result += [replace(dialogue, turns=part, language="pt") for part in parts if len(part) > 1]
    return result


def _translated(sentences: list[str], settings: Settings) -> dict[str, str]:
    """Each batch is committed as it ends, so a stopped run loses one batch at most."""
    if not sentences:
        return {}
    model = choose(settings.en_pt_model)
    stamps = sorted((file.name, file.stat().st_mtime_ns) for file in download(model).glob("*"))
    folder = cache.entry("translations", model, stamps, settings.translation_beams)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"), closing(sqlite3.connect(folder / "sentences.sqlite")) as database:
        database.execute("CREATE TABLE IF NOT EXISTS sentences (english TEXT PRIMARY KEY, portuguese TEXT)")
        known = dict(database.execute("SELECT * FROM sentences"))
        if missing := sorted((sentence for sentence in sentences if sentence not in known), key=len):
            translate = _open(model, settings)
            done = len(sentences) - len(missing)
            with tqdm(desc="Translating", total=len(sentences), initial=done, unit="sentence") as bar:
                for batch in chunks(missing, BATCH):
                    pairs = list(zip(batch, translate(batch), strict=True))
                    with database:
                        database.executemany("INSERT INTO sentences VALUES (?, ?)", pairs)
                    known.update(pairs)
                    bar.update(len(batch))
    return known


def _open(model: str, settings: Settings) -> Batched:
    if model_type(folder := download(model)) == "marian":
        return _marian(folder, choose_device(settings.device), settings.translation_beams)
    translator = open_translator(model, "pt", settings.device)
    return lambda batch: [translator(sentence) for sentence in batch]


def _marian(folder: Path, device: str, beams: int) -> Batched:
    """The robot's checkpoint, tokens and limits. Its own engine reads one sentence at a time."""
    from grandpal_dialog.generation.likelihood import padded
    from grandpal_dialog.runtime.checkpoint import load_checkpoint, precision

    model = load_checkpoint(folder, device, precision(folder, device))
    tokens = MarianTokens(folder, "pt")
    end = model.config.eos_token_id
    room = model.config.max_position_embeddings
    model.generation_config.update(max_length=None, forced_eos_token_id=None, bad_words_ids=None)

    def text(output: list[int], limit: int) -> str:
        body = output[: output.index(end)] if end in output[:limit] else []
        looped = any(loop_start(body[:length]) is not None for length in range(len(body) + 1))
        return "" if looped else tokens.decode(body)

    def translate(batch: list[str]) -> list[str]:
        sources = [[*tokens.encode(sentence)[:-1][: room - 1], end] for sentence in batch]
        limits = [min(3 * len(source) + 10, room - 1) for source in sources]
        outputs = model.generate(
            padded(sources, model.device),
            attention_mask=padded([[1] * len(source) for source in sources], model.device),
            num_beams=beams,
            max_new_tokens=max(limits),
            suppress_tokens=tokens.unspeakable,
        )
        return list(map(text, outputs[:, 1:].tolist(), limits))

    return translate
