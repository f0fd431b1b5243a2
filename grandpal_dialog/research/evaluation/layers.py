"""The figures of the variety and care layers, on the user's files or on the phrases that ship."""

import logging
from dataclasses import replace
from pathlib import Path

from grandpal_dialog import CONFIG
from grandpal_dialog.bank.exchanges import shipped_topics
from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.research.evaluation.care import care_figures, read_labelled
from grandpal_dialog.research.evaluation.files import read_parallel
from grandpal_dialog.research.evaluation.variety import held_out, marker_figures, variety_figures
from grandpal_dialog.research.training.corpus import evenly
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.settings import Settings
from grandpal_dialog.translation.stage import load_translation

log = logging.getLogger(__name__)


def layer_figures(
    settings: Settings, parallel: Path | None, translations: Path | None, care: Path | None, limit: int
) -> dict:
    """The Portuguese of `parallel` also serves as the ordinary talk that should raise no alert."""
    figures: dict[str, dict] = {}
    labelled = read_labelled(care or CONFIG / "care" / "held_out.tsv")
    pairs = evenly(read_parallel(parallel), limit) if parallel else []
    if pairs:
        bare = load_translation(replace(settings, variety=False), "pt")
        translated = {english: bare(english) for english, _ in pairs}
        figures["variety"] = {"translator": bare.model, **variety_figures(translated.__getitem__, pairs)}
        if unseen := [pair for pair in pairs if held_out(pair[0])]:
            figures["variety_held_out"] = variety_figures(translated.__getitem__, unseen)
    if translations:
        given = evenly(read_parallel(translations), limit)
        for suffix, part in (("", given), ("_held_out", [pair for pair in given if held_out(pair[0])])):
            if part:
                english, portuguese = zip(*part, strict=True)
                figures[f"variety_of_translations{suffix}"] = marker_figures(portuguese, english)
    if not figures:
        log.info("For the translator's variety and for false alarms in ordinary talk, add --parallel FILE.")
        replies = [reply for topic in shipped_topics() for entry in topic.exchanges for reply in entry.reply]
        figures["variety_of_the_phrase_bank"] = marker_figures(evenly(replies, limit))
    ordinary = [portuguese for _, portuguese in pairs]
    return figures | {"care": care_figures(Alerts(load_embedder()), labelled, ordinary)}
