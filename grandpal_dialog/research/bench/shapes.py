"""Random-weight models of the default set's sizes, for timing where the real ones cannot be downloaded.

Every stack must do the same amount of work, so each model's output layer is set to make it recite a
sentence of fixed length, whatever it is given. All the other weights are random, and all are computed.
"""

import json
from itertools import pairwise
from pathlib import Path
from typing import Any

import sentencepiece
import torch
import transformers

from grandpal_dialog import CONFIG
from grandpal_dialog.runtime import cache
from grandpal_dialog.runtime.store import download

_ENGLISH = "Yesterday I went to the market with my daughter and bought fresh fish ."
_PORTUGUESE = "Parece ter sido uma manhã muito bem passada na companhia da família ."
_REPLY = "market sounds like a very pleasant place for spending the morning ."
_OPENINGS = "That This Every Each Your Some Any Another One Such Their Our His Her Its Neither"
_CERTAINTY = 60.0


def default_shapes() -> dict[str, str]:
    """Settings that name the stand-ins for opus-mt-roa-en, DialoGPT-small and opus-mt-tc-big-en-pt."""
    builders = {
        "pt_en_model": lambda folder: _marian(folder, 512, 8, 60_000, _ENGLISH),
        "dialog_model": _gpt2,
        "en_pt_model": lambda folder: _marian(folder, 1024, 16, 55_000, _PORTUGUESE),
    }
    torch.manual_seed(0)
    return {name: str(cache.fill(cache.entry("shapes", name), build)) for name, build in builders.items()}


@torch.no_grad()
def _recite(model: Any, embeddings: Any, steps: list[list[int]]) -> None:
    """Make any token of each step lead to any of the next: a large embedding shows in the last layer."""
    embeddings.weight.normal_()
    for before, after in pairwise(steps):
        model.lm_head.weight[after] = embeddings.weight[before].sum(0) * _CERTAINTY / embeddings.embedding_dim


def _gpt2(folder: Path) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(download("openai-community/gpt2"))
    model = transformers.GPT2LMHeadModel(transformers.GPT2Config(tie_word_embeddings=False))
    end = [tokenizer.eos_token_id]
    openings = [tokenizer.encode(f" {word}")[0] for word in _OPENINGS.split()]
    words = [tokenizer.encode(f" {word}") for word in _REPLY.split()]
    _recite(model, model.transformer.wte, [end, openings, *words, end])
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def _marian(folder: Path, width: int, heads: int, size: int, sentence: str) -> None:
    lines = (
        line for file in (CONFIG / "bank").glob("*.yaml") for line in file.read_text("utf-8").splitlines()
    )
    with (folder / "source.spm").open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=lines, model_writer=file, vocab_size=1000, minloglevel=2
        )
    (folder / "target.spm").write_bytes((folder / "source.spm").read_bytes())
    source = sentencepiece.SentencePieceProcessor(model_file=str(folder / "source.spm"))
    words = [word if word == "." else f"▁{word}" for word in sentence.split()]
    pieces = list(dict.fromkeys(["</s>", "<unk>", *words, *source.id_to_piece(list(range(len(source))))]))
    pieces += [*(f"▁x{index}" for index in range(size - len(pieces) - 1)), "<pad>"]
    (folder / "vocab.json").write_text(json.dumps({piece: index for index, piece in enumerate(pieces)}))
    half = {"layers": 6, "attention_heads": heads, "ffn_dim": 4 * width}
    config = transformers.MarianConfig(
        **{f"{side}_{name}": value for side in ("encoder", "decoder") for name, value in half.items()},
        vocab_size=size,
        d_model=width,
        activation_function="swish",
        scale_embedding=True,
        tie_word_embeddings=False,
        init_std=0.01,
        pad_token_id=size - 1,
        decoder_start_token_id=size - 1,
    )
    model = transformers.MarianMTModel(config)
    steps = [[pieces.index(piece)] for piece in ("<pad>", *words, "</s>")]
    _recite(model, model.model.decoder.embed_tokens, steps)
    model.save_pretrained(folder)
    files = (str(folder / name) for name in ("source.spm", "target.spm", "vocab.json"))
    transformers.MarianTokenizer(*files).save_pretrained(folder)
