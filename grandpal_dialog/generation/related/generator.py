"""A related-work model as the robot's generator."""

from collections.abc import Iterator, Sequence

import numpy as np

from grandpal_dialog.generation.interface import SentenceCheck, utterances
from grandpal_dialog.generation.local import Ranker, best_reply, fit_sentences
from grandpal_dialog.generation.related.model import RelatedModel
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.runtime.decoding import Sampling
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Message


class RelatedGenerator:
    """Writes a batch of whole replies: one for each latent act, or else `candidates` of them.

    Of those that pass the check it speaks the ranker's choice, or with no ranker the first.
    """

    problem = ""
    follows_the_talk = False
    writes_freely = True

    def __init__(self, related: RelatedModel, settings: Settings, ranker: Ranker | None, model: str) -> None:
        self._related = related
        self._ranker = ranker
        self.settings = settings
        self.model = model
        device = related.network.device.type
        self.runtime = f"torch fp32 on {device}"
        self.is_slow = bool(related.config.latent_acts) and device == "cpu"
        self._random = np.random.default_rng(None if settings.seed < 0 else settings.seed)

    def prepare(self, messages: Sequence[Message]) -> None:
        """Nothing can be read ahead: each of these networks reads its context in both directions."""

    def stream(self, messages: Sequence[Message], check: SentenceCheck) -> Iterator[str]:
        related, settings = self._related, self.settings
        turns = utterances(messages)[-settings.context :]
        exchange = related.exchange(related.tokens(turns))
        related.add_exemplars([exchange])
        batch = (
            related.with_each_act(exchange)
            if related.config.latent_acts
            else [exchange] * settings.candidates
        )
        sampling = Sampling(settings.temperature, settings.top_k, settings.top_p)
        written = related.write(batch, sampling, settings.no_repeat_ngram, self._random)
        candidates = (fit_sentences(text, check, settings.max_sentences) for text in self._texts(written))
        return iter(best_reply(candidates, turns, self._ranker))

    def _texts(self, replies: Sequence[list[int]]) -> list[str]:
        """Each text once. A reply that ran out of room loses its unfinished sentence."""
        texts = []
        for tokens in replies:
            text = self._related.text(tokens)
            finished = tokens[-1] in self._related.form.stops
            texts.append(text if finished else " ".join(split_sentences(text)[:-1]))
        return list(dict.fromkeys(texts))
