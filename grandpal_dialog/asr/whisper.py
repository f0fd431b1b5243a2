"""Whisper, decoded greedily."""

import json
from collections.abc import Iterator
from itertools import islice, takewhile
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from grandpal_dialog.asr.names import misheard_names, prompt, with_names
from grandpal_dialog.asr.transcript import KnownNames, Transcript
from grandpal_dialog.audio.gain import amplified
from grandpal_dialog.audio.mel import RATE, log_mel
from grandpal_dialog.runtime.decoding import loop_start
from grandpal_dialog.runtime.network import Network, log_softmax

_START = ("<|startoftranscript|>", "<|pt|>", "<|transcribe|>", "<|notimestamps|>")
_MARGIN = RATE // 2
_TOKENS_A_SECOND = 10
_LOOKAHEAD = 16
_SURE = np.log(0.8)
"""A token that is less likely than this may be part of a misheard name."""


def features(audio: np.ndarray, bands: int) -> np.ndarray:
    return log_mel(np.pad(amplified(audio), (0, _MARGIN)), bands)


class Whisper:
    """Recognises Portuguese speech with a Whisper network."""

    def __init__(self, network: Network, folder: Path, names: KnownNames = tuple) -> None:
        self._network = network
        self._names = names
        self.runtime = network.runtime
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.start = [self._tokenizer.token_to_id(token) for token in _START]
        self._end = self._tokenizer.token_to_id("<|endoftext|>")
        self._earlier_text = self._tokenizer.token_to_id("<|startofprev|>")
        self._no_speech = self.start[-1] - 1  # Its name varies between releases; its place does not.
        generation = folder / "generation_config.json"
        settings = json.loads(generation.read_bytes()) if generation.exists() else network.config
        self._suppressed = [token for token in settings.get("suppress_tokens") or [] if token < self._end]
        self._full_stops = [self._tokenizer.token_to_id(mark) for mark in ".?!"]

    def __call__(self, audio: np.ndarray, guess: str = "") -> Transcript:
        self._network.encode(features(audio, self._network.config["num_mel_bins"]))
        hint = self._tokens(f" {guess}") if guess else []
        ahead = _continuation(hint, [])
        logits = self._network.logits(self.start + ahead, len(self.start + ahead))
        speech = 1 - float(np.exp(log_softmax(logits[0])[self._no_speech]))
        limit = min(
            self._network.positions - len(self.start) - _LOOKAHEAD, 10 + _TOKENS_A_SECOND * len(audio) // RATE
        )
        tokens: list[int] = []
        certainty: list[float] = []
        p_full_stop = p_end_of_turn = 0.0
        for token, scores in self._decode(self.start, hint, ahead, logits[len(self.start) - 1 :]):
            if token != self._end or not tokens or tokens[-1] not in self._full_stops:
                p_full_stop = float(np.exp(scores[self._full_stops]).sum())
                p_end_of_turn = p_full_stop + float(np.exp(scores[self._end]))
            if token == self._end:
                break
            tokens.append(token)
            certainty.append(scores[token])
            if len(tokens) >= limit:  # Nobody talks so fast. Fewer repeats than that may be the person's own.
                return Transcript(
                    self._tokenizer.decode(tokens[: loop_start(tokens)]).strip(), 0.0, ran_on=True
                )
        if not tokens:
            return Transcript("", 0.0, p_full_stop, speech)
        words = certainty[:-1] if tokens[-1] in self._full_stops else certainty
        confidence, last_word = np.exp([float(np.mean(certainty)), min(words[-2:], default=0.0)]).tolist()
        text = self._text_with_names(tokens, certainty)
        return Transcript(text.strip(), confidence, p_full_stop, speech, last_word, p_end_of_turn)

    def _tokens(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def _text_with_names(self, tokens: list[int], certainty: list[float]) -> str:
        """If doubtful words sound like known names, decode the same audio again with those as the prompt.

        A prompt on every turn would cost time, shift the scores that end a turn, and put names into noise.
        """
        text = self._tokenizer.decode(tokens)
        if not (known := self._names()):
            return text
        doubted = [
            range(
                len(self._tokenizer.decode(tokens[:place])), len(self._tokenizer.decode(tokens[: place + 1]))
            )
            for place, score in enumerate(certainty)
            if score < _SURE
        ]
        if not (names := misheard_names(text, doubted, known)):
            return text
        start = [self._earlier_text, *self._tokens(prompt(names)), *self.start]
        ahead = _continuation(tokens, [])
        steps = self._decode(start, tokens, ahead, self._network.logits(start + ahead, len(ahead) + 1))
        limit = min(len(tokens) + _LOOKAHEAD, self._network.positions - len(start) - _LOOKAHEAD)
        prompted = takewhile(lambda token: token != self._end, (token for token, _ in islice(steps, limit)))
        return with_names(text, self._tokenizer.decode(list(prompted)), names)

    def _decode(
        self, start: list[int], hint: list[int], ahead: list[int], logits: np.ndarray
    ) -> Iterator[tuple[int, np.ndarray]]:
        """Each best token with the scores it won among, given the first pass's guess and its `logits`.

        One pass reads all the weights however few tokens it scores, so checking the next stretch of
        `hint` is nearly free, and a long turn costs little more than its last words.
        """
        tokens = list(start)
        while True:
            logits[:, self._suppressed] = -np.inf
            for scores, guessed in zip(logits[:, : self._end + 1], [*ahead, None], strict=True):
                tokens.append(int(scores.argmax()))
                yield tokens[-1], log_softmax(scores)
                if tokens[-1] != guessed:
                    break
            written = tokens[len(start) :]
            ahead = _continuation(hint, written) or _next_round(written)
            logits = self._network.logits(tokens + ahead, len(ahead) + 1)


def _next_round(tokens: list[int]) -> list[int]:
    """If `tokens` end in a loop, more of it: checking that guess gets through the loop many times sooner."""
    if loop_start(tokens) is None:
        return []
    period = next(size for size in range(1, len(tokens)) if tokens[-size:] == tokens[-2 * size : -size])
    return (tokens[-period:] * _LOOKAHEAD)[:_LOOKAHEAD]


def _continuation(hint: list[int], tokens: list[int]) -> list[int]:
    """What follows, in `hint`, the nearest place that matches the end of `tokens`."""
    places = [index + 1 for index, token in enumerate(hint) if token == tokens[-1]] if tokens else [0]
    place = min(places, key=lambda place: abs(place - len(tokens)), default=len(hint))
    return hint[place : place + _LOOKAHEAD] if abs(place - len(tokens)) <= _LOOKAHEAD else []
