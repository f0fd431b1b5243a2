"""Tells a request, a wish or a present need from other talk, whatever its subject."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from zlib import crc32

import numpy as np

from grandpal_dialog.intents import FOLDER
from grandpal_dialog.intents.gists import forbids
from grandpal_dialog.intents.lexicon import lexicon
from grandpal_dialog.intents.tokens import Token, clauses_of, tokens_of
from grandpal_dialog.intents.wordings import labelled_sentences
from grandpal_dialog.runtime import cache
from grandpal_dialog.runtime.arrays import cached_array

_COLUMNS = 2**18
_DECAY = 3.0
_OUT_OF_CONTEXT = 0.2
"""What a clause's probability loses for being judged alone."""
_REPEATS = 3
"""How many times a statement counts."""
_ENDINGS = re.compile(r"(?<=\w\w)(?:ei|ou|ava|avam|aram|ar|ndo|mente)$")
_PAST = ("preterite", "imperfect")
_DIMINUTIVE = re.compile(r"inh[oa]s?$")
_AFTER_ORDERS = ("me", "te", "lhe", "se", "la", "ai", "ca")
"""They often follow an order, as in "traga-me" and "liga aí"."""


@lru_cache(8192)
def _tag(token: Token) -> str:
    """Its part in the sentence, with little of its meaning."""
    known = lexicon()
    if token.is_mark:
        return "?" if token.text == "?" else ","
    if token.text in known.courtesies:
        return "PLEASE"
    if token.is_frame or (token.text in known.grammar and not token.verb):
        return token.text
    if token.verb:
        return f"{token.verb.tense}{token.verb.person}"
    if token.text in known.determiners or token.text in known.links:
        return "THE"
    ending = _ENDINGS.search(token.text)
    return f"-{ending[0]}" if ending else "PERSON" if token.kind in ("person", "staff") else "WORD"


def _reports(token: Token) -> bool:
    return token.verb is not None and token.verb.tense in _PAST and token.lemma in lexicon().saying_verbs


def _tags(tokens: Sequence[Token]) -> list[str]:
    tags = list(map(_tag, tokens))
    return [tag for place, tag in enumerate(tags) if tags[place - 1 : place] != [tag]]


def _clause_features(clause: Sequence[Token]) -> Iterator[str]:
    tags = [tag for tag in _tags(clause) if tag != "PLEASE"]
    yield from ("clause " + " ".join(tags[:length]) for length in (1, 2, 3))
    for place, token in enumerate(clause):
        if token.verb and token.verb.finite:
            before = {_tag(earlier) for earlier in clause[:place]}
            subject = bool(before & {"PERSON", "WORD", *lexicon().subjects} - {"eu"})
            setting = f"denied={bool(before & lexicon().denials)} subject={subject}"
            yield from (f"first {setting} {verb}" for verb in ("", _tag(token), token.text))
            return


def _verb_features(tokens: Sequence[Token]) -> Iterator[str]:
    """Each finite verb in its setting, which does not depend on commas."""
    known, reported, had_verb = lexicon(), False, False
    for place, token in enumerate(tokens):
        if not (token.verb and token.verb.finite):
            continue
        before = [earlier for earlier in tokens[:place] if earlier.text not in known.unstressed]
        last = _tag(before[-1]) if before else ","
        setting = "denied" if last in known.denials else last if last in ("que", "quando", "eu") else ""
        if last in known.subjects - {"eu"} or last == "PERSON":
            setting = "other"
        elif last == "WORD" and not had_verb:
            setting = "thing"
        had_verb = True
        following = "".join(map(_tag, tokens[place + 1 : place + 2]))
        yield from (
            f"verb {setting} {reported} {_tag(token)} {detail}" for detail in ("", "again", following)
        )
        reported |= _reports(token)
    if not any(token.verb and token.verb.finite for token in tokens):
        yield f"no verb {'PLEASE' in map(_tag, tokens)}"


def _word_features(tokens: Sequence[Token]) -> Iterator[str]:
    """What the tags leave out: which verb or courtesy it is, and the turns of phrase around the nouns."""
    words = [token for token in tokens if not token.is_mark]
    yield from (f"opens {token.text}" for token in words[:1])
    yield from (f"closes {_tag(token)}" for token in words[-1:])
    for pair in pairwise(words):
        if all(token.verb or not token.is_content for token in pair):
            yield f"pair {pair[0].text} {pair[1].text}"
    for place, token in enumerate(words):
        after = "".join(word.text for word in words[place + 1 : place + 2] if word.text in _AFTER_ORDERS)
        yield f"word {token.text}"
        if token.verb:
            yield f"tense {token.lemma} {token.verb.tense}"
            yield f"form {token.verb.tense}{token.verb.person} {place == 0} {after}"
        elif token.kind:
            yield f"kind {token.kind}"
        if _tag(token) == "WORD" and place == 0:  # It may be a verb that the lexicon lacks.
            yield f"unknown -{token.text[-1]} {after}"
        if _tag(token) == "WORD" and _DIMINUTIVE.search(token.text):
            yield "diminutive"
        if _tag(token) == "PLEASE" and "favor" in token.text:
            yield "please"


def _features(tokens: Sequence[Token]) -> set[str]:
    tags = ["^", *_tags(tokens)]
    features = {" ".join(tags[start : start + size]) for size in (1, 2, 3) for start in range(len(tags))}
    features.update(_word_features(tokens), _verb_features(tokens))
    for clause in clauses_of(tokens):
        features.update(_clause_features(clause))
    for token in tokens:
        if token.verb and token.verb.tense in _PAST and not token.is_frame:
            features.add("said" if _reports(token) else "past")
    return features


@lru_cache(64)  # Two classifiers judge each clause, more than once.
def _columns(tokens: tuple[Token, ...]) -> list[int]:
    return sorted(crc32(feature.encode()) % _COLUMNS for feature in _features(tokens))


class RequestClassifier:
    """Logistic regression on the grammar of a sentence. It fits itself when its examples change."""

    def __init__(self, statements: Sequence[str] = ()) -> None:
        """Sentences like `statements` count as requests too: "Tenho frio", or "Já tomei os comprimidos"."""
        examples = [*labelled_sentences(), *((text, True) for text in [*statements] * _REPEATS)]
        # A sample of the features stands for the code that makes them.
        sample = [_columns(tuple(tokens_of(text))) for text, _ in examples[::50]]
        words = (FOLDER / "words.yaml").read_bytes()
        self._weights = cached_array(
            cache.entry("intents", "asking", examples, sample, words, _DECAY), lambda: _fit(examples)
        )

    def states(self, sentence: Sequence[Token]) -> bool:
        """Whether a sentence more likely tells than asks."""
        return self.probability_in(sentence) < 1 / 2

    def probability_in(self, sentence: Sequence[Token]) -> float:
        """That a sentence asks, as a whole or in a clause that reports nobody's words."""
        clauses = clauses_of(sentence)
        own = takewhile(lambda clause: not any(map(_reports, clause)), clauses if len(clauses) > 1 else ())
        parts = [self.probability(clause) - _OUT_OF_CONTEXT for clause in own if any(t.verb for t in clause)]
        return max([self.probability(sentence), *parts])

    def asking_clause(self, sentence: Sequence[Token]) -> list[Token]:
        """The likeliest to ask, of the clauses that have a subject matter. A prohibition comes last."""
        clauses = [clause for clause in clauses_of(sentence) if any(token.is_content for token in clause)]
        return max(clauses, key=lambda clause: self.probability(clause) - forbids(clause))

    def probability(self, tokens: Sequence[Token]) -> float:
        return float(1 / (1 + np.exp(-self._weights[_columns(tuple(tokens))].sum())))


def _fit(examples: Sequence[tuple[str, bool]]) -> np.ndarray:
    from scipy.optimize import minimize

    held = [_columns(tuple(tokens_of(text))) for text, _ in examples]
    rows = np.repeat(np.arange(len(held)), list(map(len, held)))
    used, columns = np.unique(np.concatenate(held), return_inverse=True)
    signs = np.array([1.0 if asks else -1.0 for _, asks in examples])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        margins = signs * np.bincount(rows, weights[columns])
        errors = -signs / (1 + np.exp(margins))
        total = np.logaddexp(0, -margins).sum() + _DECAY * weights @ weights / 2
        return total, np.bincount(columns, errors[rows]) + _DECAY * weights

    weights = np.zeros(_COLUMNS, np.float32)
    weights[used] = minimize(loss, np.zeros(len(used)), jac=True, method="L-BFGS-B", tol=1e-6).x
    return weights
