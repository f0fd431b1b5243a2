"""The CPU fast path: transformers checkpoints rebuilt as int8 graphs for ONNX Runtime."""
