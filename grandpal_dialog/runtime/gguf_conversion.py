"""Makes a 4-bit GGUF file of a transformers checkpoint, a tensor at a time so that it takes little memory.

Run as `python -m grandpal_dialog.runtime.gguf_conversion LLAMA_CPP_SOURCE CHECKPOINT TARGET`.
"""

import os
import runpy
import sys
from pathlib import Path
from typing import Any

import numpy as np

_BLOCK = 32
_ROWS = 4096  # quantised at a time


def convert(llama_cpp: Path, checkpoint: Path, target: Path) -> None:
    """llama.cpp's converter knows every family, but stops at 8 bits."""
    whole = target.with_suffix(".16bit")
    script = llama_cpp / "convert_hf_to_gguf.py"
    sys.path.insert(0, str(llama_cpp))
    sys.argv = [str(script), str(checkpoint), "--outfile", str(whole), "--outtype", "f16"]
    runpy.run_path(str(script), run_name="__main__")
    _quantise(whole, target)
    whole.unlink()


def _quantise(source: Path, target: Path) -> None:
    import gguf  # The converter's own copy.

    reader = gguf.GGUFReader(source)
    writer = gguf.GGUFWriter(target, reader.fields["general.architecture"].contents())
    for name, field in reader.fields.items():
        if not name.startswith("GGUF.") and name not in ("general.architecture", "general.file_type"):
            writer.add_key_value(name, field.contents(), field.types[0], field.types[-1])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    kinds = [_kind(gguf.GGMLQuantizationType, tensor) for tensor in reader.tensors]
    for tensor, kind in zip(reader.tensors, kinds, strict=True):
        shape, dtype = tensor.data.shape, tensor.data.dtype
        if kind != tensor.tensor_type:
            shape, dtype = gguf.quant_shape_to_byte_shape(shape, kind), np.dtype(np.uint8)
        writer.add_tensor_info(tensor.name, shape, dtype, int(np.prod(shape)) * dtype.itemsize, kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for tensor, kind in zip(reader.tensors, kinds, strict=True):
        # Read, not mapped, or the whole file would pile up in this process's memory.
        data = np.fromfile(source, tensor.data.dtype, tensor.data.size, offset=tensor.data_offset)
        data = data.reshape(tensor.data.shape)
        if kind != tensor.tensor_type:
            parts = (data[start : start + _ROWS] for start in range(0, len(data), _ROWS))
            data = np.concatenate([gguf.quantize(part.astype(np.float32), kind) for part in parts])
        writer.write_tensor_data(data)
    writer.close()


def _kind(kinds: Any, tensor: Any) -> Any:
    """The converter has left in 32 bits whatever must not be quantised."""
    if tensor.tensor_type != kinds.F16 or tensor.data.ndim < 2 or tensor.data.shape[-1] % _BLOCK:
        return tensor.tensor_type
    if tensor.name in (
        "token_embd.weight",
        "output.weight",
    ):  # These choose the words, and lose most in 4 bits.
        return kinds.Q8_0
    return kinds.Q4_0


if __name__ == "__main__":
    os.nice(10)  # The robot may be conversing meanwhile.
    convert(*map(Path, sys.argv[1:]))
