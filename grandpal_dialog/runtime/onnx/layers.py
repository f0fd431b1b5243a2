"""The transformer layer, written once for every supported family."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from grandpal_dialog.runtime.onnx.graph import Graph, Value

Weights = Mapping[str, np.ndarray]
ACTIVATIONS: dict[str, tuple[str, dict[str, object]]] = {
    "gelu": ("Gelu", {}),
    "gelu_new": ("Gelu", {"approximate": "tanh"}),
    "relu": ("Relu", {}),
    "silu": ("QuickGelu", {"alpha": 1.0}),
    "swish": ("QuickGelu", {"alpha": 1.0}),
}


@dataclass(frozen=True)
class Names:
    """What a family calls the parts of a layer. The defaults are Whisper's and Marian's."""

    qkv: tuple[str, ...] = ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
    attention_out: str = "self_attn.out_proj"
    attention_norm: str = "self_attn_layer_norm"
    up: str = "fc1"
    gate: str = ""
    down: str = "fc2"
    feed_norm: str = "final_layer_norm"


@dataclass(frozen=True)
class Stack:
    """A run of layers whose weights are named `{prefix}.{layer}.{part}`, and the graph they go into."""

    graph: Graph
    weights: Weights
    prefix: str
    layers: int
    heads: int
    head_size: int
    activation: str
    norm_first: bool
    names: Names = Names()
    kv_heads: int = 0
    epsilon: float = 1e-5

    def norm(self, x: str, name: str) -> str:
        weight = self.weights[f"{name}.weight"]
        bias = self.weights.get(f"{name}.bias")
        if bias is None:
            return self.graph.op("SimplifiedLayerNormalization", x, weight, epsilon=self.epsilon, axis=-1)
        return self.graph.op("LayerNormalization", x, weight, bias, epsilon=self.epsilon)

    def linear(self, x: str, *names: str) -> str:
        """The named projections, side by side in one product."""
        parts = [self.weights[f"{name}.weight"] for name in names]
        biases = [
            self.weights.get(f"{name}.bias", np.zeros(len(part), np.float32))
            for name, part in zip(names, parts, strict=True)
        ]
        return self.product(x, np.concatenate(parts), np.concatenate(biases), names[0])

    def product(self, x: str, weight: np.ndarray, bias: np.ndarray, name: str) -> str:
        return self.graph.linear(x, weight, bias if bias.any() else None)

    def encoder(self, x: str, bias: str) -> str:
        def attend(x: str, layer: int) -> str:
            qkv = [self.linear(x, self.at(layer, name)) for name in self.names.qkv]
            return self.graph.op("MultiHeadAttention", *qkv, "", "", bias, num_heads=self.heads)

        for layer in range(self.layers):
            x = self._feed_forward(self._self_attention(x, layer, attend), layer)
        return x

    def decoder(self, x: str, rotary: tuple[Value, ...] = (), memory_bias: str = "") -> str:
        """Causal layers over `cache.*`, which hold `length` positions once `x` is added.

        Given a `memory_bias`, they also attend to the encoder's `memory.*`.
        """
        graph = self.graph
        kv_heads = self.kv_heads or self.heads
        length = graph.input("length", np.int32, [1])
        last = graph.op("Sub", length, np.array([1], np.int32))
        tables = [graph.constant(table) for table in rotary]

        def attend(x: str, layer: int) -> str:
            names = [f"cache.{layer}.{part}" for part in ("key", "value")]
            cache = [graph.input(name, np.float32, [1, kv_heads, None, self.head_size]) for name in names]
            qkv = self.linear(x, *(self.at(layer, name) for name in self.names.qkv))
            x, *updated = graph.ops(
                "GroupQueryAttention",
                [qkv, "", "", *cache, last, length, *tables],
                3,
                num_heads=self.heads,
                kv_num_heads=kv_heads,
                do_rotary=int(bool(tables)),
            )
            for name, value in zip(names, updated, strict=True):
                graph.output(f"{name}.out", value)
            return x

        for layer in range(self.layers):
            x = self._self_attention(x, layer, attend)
            if memory_bias:
                x = self._cross_attention(x, layer, memory_bias)
            x = self._feed_forward(x, layer)
        return x

    def memory(self, encoded: str) -> None:
        """Output the keys and values that these decoder layers will read of the encoder's result."""
        shape = np.array([1, -1, self.heads, self.head_size])
        for output, projection in self.memories.items():
            x = self.graph.op("Reshape", self.linear(encoded, projection), shape)
            self.graph.output(output, self.graph.op("Transpose", x, perm=[0, 2, 1, 3]))

    @property
    def memories(self) -> dict[str, str]:
        return {
            f"memory.{layer}.{part}": self.at(layer, f"encoder_attn.{part}_proj")
            for layer in range(self.layers)
            for part in "kv"
        }

    def at(self, layer: int, part: str) -> str:
        return f"{self.prefix}.{layer}.{part}"

    def _residual(self, x: str, norm: str, branch: Callable[[str], str]) -> str:
        if self.norm_first:
            return self.graph.op("Add", x, branch(self.norm(x, norm)))
        return self.norm(self.graph.op("Add", x, branch(x)), norm)

    def _self_attention(self, x: str, layer: int, attend: Callable[[str, int], str]) -> str:
        out, norm = self.at(layer, self.names.attention_out), self.at(layer, self.names.attention_norm)
        return self._residual(x, norm, lambda x: self.linear(attend(x, layer), out))

    def _cross_attention(self, x: str, layer: int, bias: str) -> str:
        name = self.at(layer, "encoder_attn")
        shape = [1, self.heads, None, self.head_size]
        memory = [self.graph.input(f"memory.{layer}.{part}", np.float32, shape) for part in "kv"]

        def branch(x: str) -> str:
            query = self.linear(x, f"{name}.q_proj")
            x = self.graph.op("MultiHeadAttention", query, *memory, "", "", bias, num_heads=self.heads)
            return self.linear(x, f"{name}.out_proj")

        return self._residual(x, f"{name}_layer_norm", branch)

    def _feed_forward(self, x: str, layer: int) -> str:
        kind, attributes = ACTIVATIONS[self.activation]

        def branch(x: str) -> str:
            hidden = self.linear(x, self.at(layer, self.names.gate or self.names.up))
            hidden = self.graph.op(kind, hidden, **attributes)
            if self.names.gate:
                hidden = self.graph.op("Mul", hidden, self.linear(x, self.at(layer, self.names.up)))
            return self.linear(hidden, self.at(layer, self.names.down))

        return self._residual(x, self.at(layer, self.names.feed_norm), branch)
