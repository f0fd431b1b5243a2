"""Fits the turn model and then the chooser, and writes their weights. Run it with `python -m`."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import log_softmax
from torch.nn.functional import binary_cross_entropy_with_logits

from grandpal_dialog.bank.candidates import Candidates
from grandpal_dialog.bank.chooser import CHOICE_MODEL, inputs
from grandpal_dialog.bank.labelled import Example, labelled_turns
from grandpal_dialog.bank.salience import SALIENCE_MODEL, Mentions, Salience
from grandpal_dialog.bank.subjects import shipped_subjects
from grandpal_dialog.bank.turn_model import TIMES, TONES, TURN_MODEL, TurnModel, meaning, unit, wording
from grandpal_dialog.runtime.arrays import cached_array
from grandpal_dialog.runtime.embedder import Embedder, load_embedder

_SHRINKAGE, _OF_WORDS = 0.5, 2.0
_SHARPNESS = 11
"""Turns a sum of cosines into log-probabilities."""
_HIDDEN = 24


def meanings(examples: Sequence[Example], embed: Embedder) -> np.ndarray:
    texts = [example.text for example in examples]
    entry = embed.cache_entry(["with endings", *texts])
    return cached_array(entry, lambda: np.array([meaning(text, embed) for text in texts]))


def fit_turn_model(examples: Sequence[Example], vectors: np.ndarray) -> None:
    """The subjects have too few examples each for a regression, so they get centroids."""
    described, their_vectors = _descriptions(examples, vectors)
    examples, vectors = [*examples, *described], np.vstack([vectors, their_vectors])
    wordings = [wording(example.text) for example in examples]
    counts = Counter(feature for features in wordings for feature in features)
    places = {feature: place for place, feature in enumerate(f for f, count in counts.items() if count > 1)}
    rarities = np.log(len(examples) / np.array([counts[feature] for feature in places], np.float32))
    bags = [[places[feature] for feature in features if feature in places] for features in wordings]
    values = np.concatenate([unit(rarities[bag]) for bag in bags])
    words = csr_matrix((values, np.concatenate(bags), np.cumsum([0, *map(len, bags)])))

    subjects = sorted({example.subject for example in examples} - {""})
    heads = [("subject", subjects, _centroids), ("tone", TONES, _softmax), ("time", TIMES, _softmax)]
    fitted = []
    for head, labels, fit in heads:
        given = np.array([getattr(example, head) for example in examples])
        known = given != ""
        fitted.append(fit(words[known], vectors[known], (given[known, None] == labels).astype(np.float32)))
    of_words, of_vectors = np.split(np.hstack(fitted), [len(places)])
    kept = csr_matrix(of_words)
    np.savez_compressed(
        TURN_MODEL,
        subjects=subjects,
        dense=of_vectors.T.astype(np.float16),
        features=np.frombuffer("\n".join(places).encode(), np.uint8),
        rarities=rarities.astype(np.float16),
        starts=kept.indptr,
        columns=kept.indices.astype(np.int16),
        values=kept.data.astype(np.float16),
    )


def _descriptions(examples: Sequence[Example], vectors: np.ndarray) -> tuple[list[Example], np.ndarray]:
    """A subject's cues, and all its sentences, as two more examples with the mean vector of the others."""
    described = [
        Example(" ".join(texts), subject.name)
        for subject in shipped_subjects().values()
        if subject.words and not subject.thing
        for texts in ([subject.words], [subject.words, *subject.remarks, *subject.questions])
    ]
    labels = np.array([example.subject for example in examples])
    return described, np.array([vectors[labels == example.subject].mean(0) for example in described])


def _centroids(words: csr_matrix, vectors: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Scores each label by two cosines with the mean of its examples: of the words, and of the vectors.

    The vectors are whitened first, so that what varies within a subject, such as the tone, counts for less.
    """
    of_words = words.T @ targets
    of_words /= np.linalg.norm(of_words, axis=0)
    middle = vectors.mean(axis=0)
    means = targets.T @ vectors / targets.sum(axis=0)[:, None]
    spreads, axes = np.linalg.eigh(np.cov(vectors - targets @ means, rowvar=False))
    whitening = axes / np.sqrt(spreads + _SHRINKAGE * spreads.mean())
    centres = (means - middle) @ whitening
    usual_length = np.linalg.norm((vectors - middle) @ whitening, axis=1).mean()
    of_vectors = whitening @ centres.T / np.linalg.norm(centres, axis=1) / usual_length
    of_vectors[-1] = -middle @ of_vectors  # The last of each vector is 1.
    return _SHARPNESS * np.vstack([_OF_WORDS * of_words, of_vectors.astype(np.float32)])


def _softmax(words: csr_matrix, vectors: np.ndarray, targets: np.ndarray, decay: float = 0.25) -> np.ndarray:
    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(-1, targets.shape[1]).astype(np.float32)
        of_words, of_vectors = np.split(weights, [words.shape[1]])
        scores = log_softmax(words @ of_words + vectors @ of_vectors, axis=1)
        errors = np.exp(scores) - targets
        slope = np.vstack([words.T @ errors, vectors.T @ errors]) + decay * weights
        return float(decay * flat @ flat / 2 - (scores * targets).sum()), slope.ravel()

    start = np.zeros((words.shape[1] + vectors.shape[1]) * targets.shape[1])
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 100})
    return best.x.reshape(-1, targets.shape[1]).astype(np.float32)


def subject_vectors(
    examples: Sequence[Example], vectors: np.ndarray, embed: Embedder
) -> dict[str, np.ndarray]:
    """The mean of each subject's examples or, for a thing, the vector of its remark and first question."""
    things = [subject for subject in shipped_subjects().values() if subject.thing]
    of_things = embed.cached([f"{thing.remarks[0]} {thing.past[0]}" for thing in things])
    labels = np.array([example.subject for example in examples])
    width = of_things.shape[1]
    means = {
        s.name: vectors[labels == s.name, :width].mean(0) for s in shipped_subjects().values() if not s.thing
    }
    by_name = means | {thing.name: vector for thing, vector in zip(things, of_things, strict=True)}
    return {
        name: np.round(127 * vector / np.abs(vector).max()).astype(np.int8)
        for name, vector in by_name.items()
    }


def fit_chooser(examples: Sequence[Example], of_subjects: dict[str, np.ndarray], embed: Embedder) -> None:
    """Each subject also gets a small bias of its own, which holds back one whose cues often mislead."""
    model = TurnModel(embed)
    candidates = Candidates(shipped_subjects(), model, Salience(embed, model))
    numbers = {name: number for number, name in enumerate(of_subjects)}
    rows, subjects, labels = [], [], []
    for example in (example for example in examples if example.apt or example.inapt):
        for candidate in candidates.of(example.text):
            if (name := candidate.subject.name) in (*example.apt, *example.inapt):
                rows.append(inputs(candidate, embed([example.text])[0], of_subjects[name]))
                subjects.append(numbers[name])
                labels.append(float(name in example.apt))
    evidence, subject_of_row, targets = (
        torch.tensor(np.array(rows)),
        torch.tensor(subjects),
        torch.tensor(labels),
    )

    hidden = (0.3 * torch.randn(_HIDDEN, evidence.shape[1])).requires_grad_()
    output, biases = torch.zeros(_HIDDEN, requires_grad=True), torch.zeros(len(numbers), requires_grad=True)
    optimizer = torch.optim.Adam([hidden, output, biases], 0.02)
    for _ in range(600):
        scores = (evidence @ hidden.T).tanh() @ output + biases[subject_of_row]
        decay = 0.7 * (hidden.square().sum() + output.square().sum()) + 1.5 * biases.square().sum()
        (binary_cross_entropy_with_logits(scores, targets, reduction="sum") + decay).backward()
        optimizer.step()
        optimizer.zero_grad()
    np.savez_compressed(
        CHOICE_MODEL,
        hidden=hidden.detach().numpy(),
        output=output.detach().numpy(),
        biases=biases.detach().numpy(),
        subjects=list(of_subjects),
        vectors=np.array(list(of_subjects.values())),
    )


def fit_salience(examples: Sequence[Example], embed: Embedder) -> None:
    mentions = Mentions(embed, TurnModel(embed))
    rows, targets = [], []
    for example in (example for example in examples if example.apt or example.inapt):
        for phrase, evidence in mentions.of(example.text).items():
            if (name := f"~{phrase.text}") in (*example.apt, *example.inapt):
                rows.append(evidence)
                targets.append([name in example.apt, name in example.inapt])
    no_words = csr_matrix((len(rows), 0), dtype=np.float32)
    apt, inapt = _softmax(no_words, np.array(rows), np.array(targets, np.float32), decay=2.0).T
    np.save(SALIENCE_MODEL, apt - inapt)


def main() -> None:
    torch.manual_seed(0)
    embed = load_embedder()
    files = list(labelled_turns())
    examples = [example for file in files for example in file]
    vectors = np.vstack([meanings(file, embed) for file in files])
    fit_turn_model(examples, vectors)
    fit_salience(examples, embed)
    fit_chooser(examples, subject_vectors(examples, vectors, embed), embed)


if __name__ == "__main__":
    main()
