"""Fits config/home/weights.yaml on the homes of config/home/labelled/.

`python -m grandpal_dialog.research.training.home` writes the file, and prints the outcomes for each home
with weights that were fitted without it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize

from grandpal_dialog import CONFIG
from grandpal_dialog.bank.lookup import Embed, tidy_turn
from grandpal_dialog.home import Home
from grandpal_dialog.home.answers import Answers
from grandpal_dialog.home.choice import LEAST_PROBABILITY, choose
from grandpal_dialog.home.evidence import Evidence
from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.home import understand
from grandpal_dialog.home.question import Question
from grandpal_dialog.research.evaluation.home import COLUMNS, NOW, outcome_of
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.tables import read_table

LABELLED = CONFIG / "home" / "labelled"
DECAY = 0.15
"""The penalty on the squares of the weights."""


@dataclass
class Example:
    """A labelled question that is left to the weights, with the facts that it may get."""

    question: Question
    expect: str
    answers: Answers
    found: dict[Fact, Evidence]

    def outcome(self, facts: Sequence[Fact]) -> str:
        replies = self.answers.tell(self.question, facts, NOW.date())
        return outcome_of(replies[0] if replies else "", self.expect)


def examples_of(folder: Path, embed: Embed) -> Iterator[Example]:
    answers = Home(embed, sorted((folder / "files").iterdir())).answers
    for row in (row for table in sorted(folder.glob("*.tsv")) for _, row in read_table(table, COLUMNS)):
        earlier = understand(row["before"], NOW, {})
        question = understand(row["question"], NOW, earlier.as_slots() if earlier else {})
        if answers and question and not answers.from_a_grid(question, NOW.date()):
            found = answers.candidates(question, embed([tidy_turn(row["question"])])[0], NOW.date())
            yield Example(question, row["expect"], answers, found)


def fit(examples: Sequence[Example], decay: float = DECAY) -> dict[str, float]:
    """The weights under which a right fact, or none where there is none, is likeliest."""
    rows = [(number, each, fact) for number, each in enumerate(examples) for fact in each.found]
    names = list(rows[0][1].found[rows[0][2]])
    evidence = np.array([[each.found[fact][name] for name in names] for _, each, fact in rows], float)
    owner = np.array([number for number, _, _ in rows])
    right = np.array([each.outcome([fact]) == "right" for _, each, fact in rows])
    none_is_right = np.bincount(owner, right) == 0

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(evidence @ weights)
        total, good = 1 + np.bincount(owner, odds), none_is_right + np.bincount(owner, odds * right)
        slope = (odds / total[owner] - odds * right / good[owner]) @ evidence
        return np.log(total / good).sum() + decay * weights @ weights, slope + 2 * decay * weights

    fitted = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 2) for name, weight in zip(names, fitted, strict=True)}


def left_out(homes: Mapping[str, list[Example]], least: float = LEAST_PROBABILITY) -> dict[str, Counter[str]]:
    """The outcomes of each home's examples, with weights from the other homes."""
    outcomes = {}
    for name, examples in homes.items():
        weights = fit([each for other in homes if other != name for each in homes[other]])
        outcomes[name] = Counter(each.outcome(choose(each.found, weights, least)) for each in examples)
    return outcomes


def main() -> None:
    homes = {path.name: list(examples_of(path, load_embedder())) for path in sorted(LABELLED.iterdir())}
    for name, counts in left_out(homes).items():
        print(name, dict(counts))
    weights = fit([each for examples in homes.values() for each in examples])
    heading = "# Written by `python -m grandpal_dialog.research.training.home`. See home/evidence.py.\n"
    (CONFIG / "home" / "weights.yaml").write_text(heading + yaml.dump(weights, sort_keys=False), "utf-8")


if __name__ == "__main__":
    main()
