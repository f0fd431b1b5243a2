"""BLEU, METEOR and ROUGE-L by pycocoevalcap, the scorers of the paper's nlg-eval, and Distinct-n."""

import re
from collections.abc import Callable, Sequence
from importlib.metadata import version

import numpy as np
from pycocoevalcap.bleu.bleu_scorer import BleuScorer, cook_refs, cook_test
from pycocoevalcap.rouge.rouge import Rouge

from grandpal_dialog.research.evaluation.bootstrap import RESAMPLES, Scores, mean
from grandpal_dialog.research.evaluation.meteor import meteor_counts, meteor_score
from grandpal_dialog.research.training.corpus import tidy_turn

Tokenisations = dict[str, Callable[[str], str]]
_TOKEN = re.compile(r"\w+(?:(?:['-]|(?<=\d)[.,:](?=\d))\w+)*|\.+|\S")


def as_given(text: str) -> str:
    return " ".join(text.split())


def attached(text: str) -> str:
    """As people write: "Well, it's late." is three tokens."""
    return tidy_turn(text).replace("’", "'")


def spaced(text: str) -> str:
    """As DailyDialog has it: "Well , it's late ." is five."""
    return " ".join(_TOKEN.findall(attached(text)))


BOTH: Tokenisations = {"attached": attached, "spaced": spaced}


def overlap_settings() -> dict[str, str | int]:
    return {
        "scorer": f"pycocoevalcap {version('pycocoevalcap')}",
        "bleu": "corpus, one reference, cased, unsmoothed",
        "meteor": "Meteor 1.5 -l en -norm",
        "rouge_l": "mean F, beta 1.2",
        "intervals": f"95% percentile bootstrap, {RESAMPLES} resamples",
    }


def overlap(
    hypotheses: Sequence[str], references: Sequence[str], tokenisations: Tokenisations = BOTH
) -> dict[str, dict]:
    """Under each tokenisation, percentages with their `intervals`. METEOR is None without Java."""
    versions = {
        name: [(split(h), split(r)) for h, r in zip(hypotheses, references, strict=True)]
        for name, split in tokenisations.items()
    }
    different = {pair for pairs in versions.values() for pair in pairs}
    bleu = {pair: _bleu_counts(*pair) for pair in different}
    meteor = meteor_counts(different)
    rouge = {(h, r): (100 * Rouge().calc_score([h], [r]), 1) for h, r in different}
    results = {}
    for name, pairs in versions.items():
        scores = Scores()
        scores.add([f"bleu_{n}" for n in range(1, 5)], [bleu[pair] for pair in pairs], _bleu)
        scores.values["meteor"] = None
        if meteor:
            scores.add(["meteor"], [meteor[pair] for pair in pairs], meteor_score)
        scores.add(["rouge_l"], [rouge[pair] for pair in pairs], mean)
        _add_diversity(scores, [hypothesis.split() for hypothesis, _ in pairs])
        results[name] = scores.as_dict()
    return results


def distinct(words: Sequence[list[str]], n: int) -> float:
    """Different n-grams as a percentage of all those in the replies."""
    every = [gram for reply in words for gram in _ngrams(reply, n)]
    return 100 * len(set(every)) / max(len(every), 1)


def _ngrams(words: list[str], n: int) -> list[tuple[str, ...]]:
    return list(zip(*(words[i:] for i in range(n)), strict=False))


def _add_diversity(scores: Scores, words: list[list[str]]) -> None:
    for n in (1, 2):
        grams = [_ngrams(reply, n) for reply in words]
        # No interval across replies: a resample repeats replies, which is just what this counts.
        scores.values[f"distinct_{n}"] = distinct(words, n)
        within = [(100 * len(set(reply)) / len(reply), 1) if reply else (0, 0) for reply in grams]
        scores.add([f"distinct_{n}_within"], within, mean)
    scores.add(["words"], [(len(reply), 1) for reply in words], mean)


def _bleu_counts(hypothesis: str, reference: str) -> list[int]:
    counts = cook_test(hypothesis, cook_refs([reference]), eff="closest")
    return [counts["testlen"], counts["reflen"], *counts["guess"], *counts["correct"]]


def _bleu(sums: np.ndarray) -> list[float]:
    scorer = BleuScorer()
    scorer.ctest = [{"testlen": sums[0], "reflen": [sums[1]], "guess": sums[2:6], "correct": sums[6:]}]
    return [100 * score for score in scorer.compute_score(option="closest")[0]]
