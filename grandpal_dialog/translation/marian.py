"""OPUS-MT translators."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from grandpal_dialog.runtime.decoding import beam_search
from grandpal_dialog.runtime.network import Network

# In order of preference. en-ROMANCE also lists >>pt_PT<<, which yields a mix of three languages.
TAGS = {"pt": (">>por<<", ">>pt<<"), "en": (">>eng<<", ">>en<<")}


class MarianTokens:
    """Turns text into an OPUS-MT model's token ids, and back."""

    def __init__(self, folder: Path, to: str) -> None:
        self._pieces = SentencePieceProcessor(model_file=str(folder / "source.spm"))
        self._ids: dict[str, int] = json.loads((folder / "vocab.json").read_bytes())
        target = folder / "target_vocab.json"
        target_ids = json.loads(target.read_bytes()) if target.exists() else self._ids
        self._texts = {index: piece for piece, index in target_ids.items()}
        self._tag = [self._ids[tag] for tag in TAGS[to] if tag in self._ids][:1]
        self.unspeakable = [target_ids["<pad>"], target_ids["<unk>"]]

    def encode(self, text: str) -> list[int]:
        pieces = self._pieces.encode(text, out_type=str)
        return [
            *self._tag,
            *(self._ids.get(piece, self._ids["<unk>"]) for piece in pieces),
            self._ids["</s>"],
        ]

    def decode(self, tokens: Sequence[int]) -> str:
        return "".join(self._texts[token] for token in tokens).replace("▁", " ").strip()


class Marian:
    """Translates one sentence at a time into the language `to`."""

    def __init__(self, network: Network, folder: Path, to: str, beams: int = 1) -> None:
        self._network = network
        self._tokens = MarianTokens(folder, to)
        self._beams = beams
        self.runtime = network.runtime

    def __call__(self, sentence: str) -> str:
        """The translation, or "" if the model loops or runs on."""
        network = self._network
        source = self._tokens.encode(sentence)
        network.encode(np.array(source[:-1][: network.positions - 1] + source[-1:]))
        start, end = network.config["decoder_start_token_id"], network.config["eos_token_id"]
        found = beam_search(network, [start], {end}, 3 * len(source) + 10, self._beams, self._mask)
        return self._tokens.decode(found[0]) if found else ""

    def _mask(self, logits: np.ndarray, tokens: Sequence[int]) -> None:
        logits[self._tokens.unspeakable] = -np.inf
