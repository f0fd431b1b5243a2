"""Whisper's encoder, rewritten so that one int8 scale serves a whole tensor.

Such products are nearly three times as fast as those scaled block by block, but a few huge channels would
use up the scale. Turning the residual stream by an orthogonal matrix spreads them over all the channels,
and the turn folds into the weights on either side (QuaRot: Ashkboos et al., 2024).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from grandpal_dialog.runtime.onnx.layers import Stack, Weights


@dataclass(frozen=True)
class RotatedStack(Stack):
    """Layers whose weights `rotate` has made."""

    def product(self, x: str, weight: np.ndarray, bias: np.ndarray, name: str) -> str:
        graph = self.graph
        if not name.endswith(self.names.down):
            return graph.coarse_linear(x, weight, bias)
        # No turn passes through the activation, so here each frame is scaled by its own peak.
        peak = graph.op("Add", graph.op("ReduceMax", x, np.array([-1])), np.ones(1, np.float32))
        scaled = graph.coarse_linear(graph.op("Div", x, peak), weight, np.zeros_like(bias))
        return graph.op("Add", graph.op("Mul", scaled, peak), bias)


def rotate(stack: Stack, last_norm: str, last_readers: Sequence[str]) -> tuple[Weights, np.ndarray]:
    """Weights that compute the same from the turned stream, and the matrix that turns its input.

    That matrix also takes out the mean, so each layer norm becomes a plain RMS norm.
    """
    weights = dict(stack.weights)
    names = stack.names
    width = stack.heads * stack.head_size
    turn = _orthogonal(width)
    entry = turn - turn.mean(axis=0)
    head_turn = np.kron(np.eye(stack.heads, dtype=np.float32), _orthogonal(stack.head_size))

    def read(norm: str, readers: Sequence[str]) -> None:
        gain = weights[f"{norm}.weight"]
        shift = weights.pop(f"{norm}.bias")
        weights[f"{norm}.weight"] = np.ones_like(gain)
        for name in readers:
            weight = weights[f"{name}.weight"]
            weights[f"{name}.bias"] = weights.get(f"{name}.bias", 0) + weight @ shift
            weights[f"{name}.weight"] = weight * gain @ turn

    def write(name: str, matrix: np.ndarray) -> None:
        for part in ("weight", "bias"):
            weights[f"{name}.{part}"] = matrix.T @ weights[f"{name}.{part}"]

    for layer in range(stack.layers):
        qkv = [stack.at(layer, name) for name in names.qkv]
        out = stack.at(layer, names.attention_out)
        read(stack.at(layer, names.attention_norm), qkv)
        write(qkv[-1], head_turn)
        weights[f"{out}.weight"] = weights[f"{out}.weight"] @ head_turn
        write(out, entry)
        read(stack.at(layer, names.feed_norm), [stack.at(layer, names.up)])
        write(stack.at(layer, names.down), entry)
    read(last_norm, last_readers)
    return weights, entry


def _orthogonal(size: int) -> np.ndarray:
    return np.linalg.qr(np.random.default_rng(0).normal(size=(size, size)))[0].astype(np.float32)
