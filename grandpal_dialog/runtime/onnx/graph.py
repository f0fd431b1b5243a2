"""Writes an ONNX graph out of ONNX Runtime's fused int8 operators.

Exporters trace a model into thousands of small nodes and break with each transformers release. Built
directly, a layer is about ten nodes and the key-value cache is updated in place.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from grandpal_dialog.runtime.onnx.session import largest_coarse_weight

_DOMAIN = "com.microsoft"
_FUSED = {"DynamicQuantizeMatMul", "GroupQueryAttention", "MatMulNBits", "MultiHeadAttention", "QuickGelu"}

Value = str | np.ndarray


def _int8(values: np.ndarray, largest: int = 127) -> tuple[np.ndarray, np.ndarray]:
    """Symmetric int8 values, and one scale for each run along the last axis."""
    scales = np.maximum(np.abs(values).max(axis=-1, keepdims=True), 1e-12) / largest
    return np.rint(values / scales).astype(np.int8), scales.astype(np.float32)


class Graph:
    """A graph being written. Each operation returns the name of its result."""

    def __init__(self) -> None:
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []

    def input(self, name: str, dtype: type, shape: list[int | None]) -> str:
        kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        """Give the result `value` a public name. No later node may read it."""
        node = next(node for node in reversed(self._nodes) if value in node.output)
        node.output[list(node.output).index(value)] = name
        self._outputs.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))

    def constant(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        self._constants.append(numpy_helper.from_array(value, f"c{len(self._constants)}"))
        return self._constants[-1].name

    def ops(self, kind: str, inputs: list[Value], outputs: int, **attributes: Any) -> list[str]:
        names = [f"v{len(self._nodes)}_{index}" for index in range(outputs)]
        domain = _DOMAIN if kind in _FUSED else ""
        arguments = [self.constant(value) for value in inputs]
        self._nodes.append(helper.make_node(kind, arguments, names, domain=domain, **attributes))
        return names

    def op(self, kind: str, *inputs: Value, **attributes: Any) -> str:
        return self.ops(kind, list(inputs), 1, **attributes)[0]

    def embed(self, table: np.ndarray, ids: str) -> str:
        values, scales = _int8(table)
        rows = self.op("Cast", self.op("Gather", values, ids), to=onnx.TensorProto.FLOAT)
        return self.op("Mul", rows, self.op("Gather", scales, ids))

    def linear(self, x: str, weight: np.ndarray, bias: np.ndarray | None) -> str:
        """`x @ weight.T + bias`, with weights and activations scaled block by block.

        Transformers have a few huge activations, which ruin a single scale for the whole tensor.
        """
        rows, columns = weight.shape
        block = next((size for size in (64, 32) if columns % size == 0), 16)
        padded = np.pad(weight, ((0, 0), (0, -columns % block)))
        values, scales = _int8(padded.reshape(rows, -1, block))
        inputs: list[Value] = [x, values.view(np.uint8) ^ 128, scales.reshape(rows, -1)]
        if bias is not None:
            inputs += ["", "", bias]
        return self.op("MatMulNBits", *inputs, K=columns, N=rows, bits=8, block_size=block, accuracy_level=4)

    def coarse_linear(self, x: str, weight: np.ndarray, bias: np.ndarray) -> str:
        """The same with one scale for all of `x`, which must have no huge values."""
        values, scales = _int8(weight, largest_coarse_weight())
        return self.op("DynamicQuantizeMatMul", x, np.ascontiguousarray(values.T), scales[:, 0], "", bias)

    def spread(self, row: str, positions: str) -> str:
        """An attention bias with `row` repeated for each of `positions`."""
        shape = self.op("Concat", np.array([1, 1]), self.op("Shape", positions), np.array([1]), axis=0)
        return self.op("Expand", row, shape)

    def save(self, path: Path) -> None:
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, self._outputs, self._constants)
        versions = [helper.make_opsetid("", 21), helper.make_opsetid(_DOMAIN, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=10)
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")
