"""Assembles the encoder and decoder graphs of each family from a transformers model's weights."""

from dataclasses import replace
from typing import Any

import numpy as np

from grandpal_dialog.runtime.network import MAX_POSITIONS
from grandpal_dialog.runtime.onnx.graph import Graph
from grandpal_dialog.runtime.onnx.layers import ACTIVATIONS, Names, Stack, Weights
from grandpal_dialog.runtime.onnx.rotation import RotatedStack, rotate

LOUD_CHANNELS = 16
GPT2 = Names(("attn.c_attn",), "attn.c_proj", "ln_1", "mlp.c_fc", "", "mlp.c_proj", "ln_2")
LLAMA = Names(
    attention_out="self_attn.o_proj",
    attention_norm="input_layernorm",
    up="mlp.up_proj",
    gate="mlp.gate_proj",
    down="mlp.down_proj",
    feed_norm="post_attention_layernorm",
)
BERT = Names(
    qkv=("attention.self.query", "attention.self.key", "attention.self.value"),
    attention_out="attention.output.dense",
    attention_norm="attention.output.LayerNorm",
    up="intermediate.dense",
    down="output.dense",
    feed_norm="output.LayerNorm",
)


def build(model: Any) -> dict[str, Graph]:
    """The model's graphs by name, or none if its family has no fast path."""
    config = model.config
    family = _FAMILIES.get(config.model_type)
    if family is None or _activation(config) not in ACTIVATIONS:
        return {}
    return family(model, {name: weight.numpy() for name, weight in model.state_dict().items()})


def _activation(config: Any) -> str:
    return getattr(config, "activation_function", None) or config.hidden_act


def _stack(config: Any, weights: Weights, prefix: str, heads: int = 0, **options: Any) -> Stack:
    heads = heads or config.num_attention_heads
    layers = len({name[len(prefix) :].split(".")[1] for name in weights if name.startswith(f"{prefix}.")})
    size = getattr(config, "head_dim", None) or config.hidden_size // heads
    return Stack(Graph(), weights, prefix, layers, heads, size, _activation(config), **options)


def _positions(graph: Graph) -> str:
    return graph.input("positions", np.int64, [None])


def _embed(graph: Graph, words: np.ndarray, places: np.ndarray | None, positions: str) -> str:
    x = graph.embed(words, graph.input("tokens", np.int64, [1, None]))
    return x if places is None else graph.op("Add", x, graph.op("Gather", places, positions))


def _logits(stack: Stack, x: str, norm: str, head: str = "lm_head") -> Graph:
    """Score the vocabulary at the `scored` positions only: it is the largest product of all."""
    graph = stack.graph
    x = graph.op("Gather", x, graph.input("scored", np.int64, [None]), axis=1)
    table = stack.weights[f"{head}.weight"]
    # The last norm blows a few channels up a hundredfold (in GPT-2 above all). Those stay in float.
    loud = np.argsort(np.abs(stack.weights[f"{norm}.weight"]))[-LOUD_CHANNELS:]
    quiet = np.ones(table.shape[1], np.float32)
    quiet[loud] = 0
    x = stack.norm(x, norm) if stack.norm_first else x
    exact = graph.op("MatMul", graph.op("Gather", x, loud, axis=2), np.ascontiguousarray(table[:, loud].T))
    rest = graph.linear(graph.op("Mul", x, quiet), table * quiet, stack.weights.get(f"{head}.bias"))
    graph.output("logits", graph.op("Add", exact, rest))
    return graph


def _bias(graph: Graph, positions: str) -> str:
    """How many frames each encoder position stands for, as a logarithm."""
    return graph.spread(graph.input("log_counts", np.float32, [None]), positions)


def _gpt2(model: Any, weights: Weights) -> dict[str, Graph]:
    weights = {name: value.T if ".c_" in name else value for name, value in weights.items()}
    epsilon = model.config.layer_norm_epsilon
    stack = _stack(model.config, weights, "transformer.h", norm_first=True, names=GPT2, epsilon=epsilon)
    tables = weights["transformer.wte.weight"], weights["transformer.wpe.weight"]
    x = stack.decoder(_embed(stack.graph, *tables, _positions(stack.graph)))
    return {"decoder": _logits(stack, x, "transformer.ln_f")}


def _llama(model: Any, weights: Weights) -> dict[str, Graph]:
    config = model.config
    options = {"names": LLAMA, "kv_heads": config.num_key_value_heads, "epsilon": config.rms_norm_eps}
    stack = _stack(config, weights, "model.layers", norm_first=True, **options)
    angles = np.outer(np.arange(MAX_POSITIONS), model.model.rotary_emb.inv_freq.numpy()).astype(np.float32)
    x = _embed(stack.graph, weights["model.embed_tokens.weight"], None, _positions(stack.graph))
    return {"decoder": _logits(stack, stack.decoder(x, (np.cos(angles), np.sin(angles))), "model.norm")}


def _bert(model: Any, weights: Weights) -> dict[str, Graph]:
    epsilon = model.config.layer_norm_eps
    stack = _stack(model.config, weights, "encoder.layer", norm_first=False, names=BERT, epsilon=epsilon)
    graph = stack.graph
    positions = _positions(stack.graph)
    places = weights["embeddings.position_embeddings.weight"]
    places = places + weights["embeddings.token_type_embeddings.weight"][0]
    x = _embed(graph, weights["embeddings.word_embeddings.weight"], places, positions)
    graph.output("hidden", stack.encoder(stack.norm(x, "embeddings.LayerNorm"), _bias(graph, positions)))
    return {"encoder": graph}


def _halves(config: Any, weights: Weights, norm_first: bool) -> tuple[Stack, Stack]:
    encoder, decoder = (
        _stack(config, weights, f"model.{half}.layers", heads, norm_first=norm_first)
        for half, heads in (
            ("encoder", config.encoder_attention_heads),
            ("decoder", config.decoder_attention_heads),
        )
    )
    return encoder, decoder


def _embed_half(stack: Stack, positions: str, scale: float = 1.0) -> str:
    half = stack.prefix.removesuffix(".layers")
    words, places = (stack.weights[f"{half}.embed_{name}.weight"] for name in ("tokens", "positions"))
    return _embed(stack.graph, words * scale, places, positions)


def _decode(decoder: Stack, scale: float = 1.0) -> str:
    positions = _positions(decoder.graph)
    x = _embed_half(decoder, positions, scale)
    return decoder.decoder(x, memory_bias=_bias(decoder.graph, positions))


def _marian(model: Any, weights: Weights) -> dict[str, Graph]:
    config = model.config
    weights = {**weights, "lm_head.bias": weights["final_logits_bias"][0]}
    encoder, decoder = _halves(config, weights, norm_first=False)
    scale = config.d_model**0.5 if config.scale_embedding else 1.0
    positions = _positions(encoder.graph)
    x = encoder.encoder(_embed_half(encoder, positions, scale), _bias(encoder.graph, positions))
    replace(decoder, graph=encoder.graph).memory(x)
    last_norm = f"{decoder.prefix}.{decoder.layers - 1}.final_layer_norm"
    return {"encoder": encoder.graph, "decoder": _logits(decoder, _decode(decoder, scale), last_norm)}


def _whisper(model: Any, weights: Weights) -> dict[str, Graph]:
    encoder, decoder = _halves(model.config, weights, norm_first=True)
    graph = encoder.graph
    positions = _positions(encoder.graph)
    x = graph.input("mel", np.float32, [1, model.config.num_mel_bins, None])
    for stride in (1, 2):
        kernel = (weights[f"model.encoder.conv{stride}.{part}"] for part in ("weight", "bias"))
        x = graph.op("Gelu", graph.op("Conv", x, *kernel, pads=[1, 1], strides=[stride]))
    x = graph.op("Transpose", x, perm=[0, 2, 1])
    x = graph.op("Gather", x, graph.input("frames", np.int64, [None]), axis=1)
    x = graph.op("Add", x, graph.op("Gather", weights["model.encoder.embed_positions.weight"], positions))
    last_norm = "model.encoder.layer_norm"
    turned, entry = rotate(encoder, last_norm, list(decoder.memories.values()))
    layers, readers = (
        RotatedStack(**vars(replace(half, graph=graph, weights=turned))) for half in (encoder, decoder)
    )
    x = layers.encoder(graph.op("MatMul", x, entry), _bias(graph, positions))
    readers.memory(layers.norm(x, last_norm))
    logits = _logits(decoder, _decode(decoder), "model.decoder.layer_norm", "proj_out")
    return {"encoder": graph, "decoder": logits}


_FAMILIES = {
    "bert": _bert,
    "gpt2": _gpt2,
    "llama": _llama,
    "marian": _marian,
    "qwen2": _llama,
    "whisper": _whisper,
}
