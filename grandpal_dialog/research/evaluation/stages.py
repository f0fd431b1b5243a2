"""Scores of the recogniser and the translators."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import jiwer
from sacrebleu.metrics import BLEU, CHRF
from tqdm import tqdm

from grandpal_dialog.asr.recognition import load_recogniser
from grandpal_dialog.audio.files import read_audio
from grandpal_dialog.portuguese.spoken import spoken_form
from grandpal_dialog.research.evaluation.bootstrap import Scores, mean
from grandpal_dialog.settings import Settings
from grandpal_dialog.translation.stage import load_translation


def word_errors(hypotheses: Sequence[str], references: Sequence[str]) -> dict:
    """The percentage of word errors, where neither case, punctuation nor a number's spelling counts."""

    def words(text: str) -> str:
        return " ".join(re.findall(r"\w+", spoken_form(text).lower()))

    counts = []
    for hypothesis, reference in zip(hypotheses, references, strict=True):
        edits = jiwer.process_words(words(reference), words(hypothesis))
        errors = edits.substitutions + edits.deletions + edits.insertions
        counts.append((100 * errors, edits.hits + edits.substitutions + edits.deletions))
    scores = Scores()
    scores.add(["word_errors"], counts, mean)
    return scores.as_dict() | {
        "recordings": len(counts),
        "words": sum(length for _, length in counts),
        "settings": f"jiwer {version('jiwer')}, lower case, no punctuation, numbers in words",
    }


def translation_scores(hypotheses: Sequence[str], references: Sequence[str]) -> dict:
    metrics = {"chrf": CHRF(), "bleu": BLEU()}
    scores = {name: metric.corpus_score(hypotheses, [references]).score for name, metric in metrics.items()}
    settings = {name: str(metric.get_signature()) for name, metric in metrics.items()}
    return {**scores, "sentences": len(references), "settings": settings}


def recogniser_figures(settings: Settings, clips: Sequence[tuple[Path, str]]) -> dict:
    recognise = load_recogniser(settings)
    heard = [recognise(read_audio(file)) for file, _ in tqdm(clips, "Recognising", disable=None)]
    return {"model": recognise.model, **word_errors(heard, [transcript for _, transcript in clips])}


def translator_figures(settings: Settings, pairs: Sequence[tuple[str, str]], to: str) -> dict:
    """Of the stage as the robot runs it, so with the variety layer unless that is turned off."""
    translate = load_translation(settings, to)
    sources, references = zip(*(pair if to == "pt" else pair[::-1] for pair in pairs), strict=True)
    outputs = [translate(source) for source in tqdm(sources, "Translating", disable=None)]
    return {"model": translate.model, "variety": settings.variety, **translation_scores(outputs, references)}
