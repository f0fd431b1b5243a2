"""Every runtime must score as transformers does, however the tokens are fed."""

import threading

import numpy as np
import pytest
import torch
import transformers

from grandpal_dialog.engines.cuda_network import CudaNetwork
from grandpal_dialog.engines.job import Job
from grandpal_dialog.engines.network import log_softmax
from grandpal_dialog.engines.onnx import families
from grandpal_dialog.engines.onnx.runtime import OnnxNetwork
from grandpal_dialog.engines.torch_network import TorchNetwork

CAUSAL = {"vocab_size": 200, "hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}
GATED = CAUSAL | {"num_key_value_heads": 2, "intermediate_size": 96, "initializer_range": 0.1}
PAIRED = {
    "vocab_size": 200,
    "d_model": 64,
    "pad_token_id": 199,
    "decoder_start_token_id": 199,
    "init_std": 0.1,
}
for side, layers in (("encoder", 3), ("decoder", 2)):
    PAIRED |= {f"{side}_layers": layers, f"{side}_attention_heads": 4, f"{side}_ffn_dim": 96}
MODELS = {
    "gpt2": lambda: transformers.GPT2LMHeadModel(transformers.GPT2Config(**CAUSAL, initializer_range=0.1)),
    "llama": lambda: transformers.LlamaForCausalLM(transformers.LlamaConfig(**GATED)),
    "qwen2": lambda: transformers.Qwen2ForCausalLM(transformers.Qwen2Config(**GATED)),
    "marian": lambda: transformers.MarianMTModel(
        transformers.MarianConfig(**PAIRED, scale_embedding=True, activation_function="swish")
    ),
    "whisper": lambda: transformers.WhisperForConditionalGeneration(transformers.WhisperConfig(**PAIRED)),
}
RUNTIMES = {
    "onnx": OnnxNetwork,
    "torch": TorchNetwork,
    "static": lambda folder: CudaNetwork(folder, "cpu"),
    "cuda": CudaNetwork,
}


@pytest.fixture(scope="module", params=MODELS)
def saved(request, tmp_path_factory):
    torch.manual_seed(0)
    folder, model = tmp_path_factory.mktemp("model"), MODELS[request.param]().eval()
    model.save_pretrained(folder)
    for name, graph in families.build(model).items():
        graph.save(folder / f"{name}.onnx")
    return model, folder


def source_for(model, random, length):
    if model.config.model_type == "whisper":
        # Nearly the whole window: thinning the padding suits trained weights only, and is tested on those.
        return np.pad(random.normal(size=(80, 2850 + 10 * length)).astype(np.float32), ((0, 0), (0, 20)))
    return random.integers(0, 199, length)


@torch.no_grad()
def expected(model, source, tokens):
    if not model.config.is_encoder_decoder:
        return model(torch.tensor([tokens])).logits[0].numpy()
    if source.ndim == 2:
        source = np.pad(source, ((0, 0), (0, 3000 - source.shape[1])))
    return model(torch.tensor(source)[None], decoder_input_ids=torch.tensor([tokens])).logits[0].numpy()


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_scores_match_transformers_through_appends_rewinds_and_new_sources(saved, runtime):
    if runtime == "cuda" and not torch.cuda.is_available():
        pytest.skip("needs a GPU")
    model, folder = saved
    network, random = RUNTIMES[runtime](folder), np.random.default_rng(1)
    tokens = random.integers(0, 199, 12).tolist()
    branch = [*tokens[:4], 7, 8]
    for length in (9, 5):
        source = source_for(model, random, length)
        if model.config.is_encoder_decoder:
            network.encode(source)
        for fed, last in (
            (tokens[:5], 1),
            (tokens[:6], 1),
            (tokens[:7], 1),
            (tokens, 4),
            (branch, 1),
            (branch, 1),
        ):
            wanted = log_softmax(expected(model, source, fed)[-last:])
            assert np.ptp(wanted) > 2
            assert np.abs(log_softmax(network.logits(fed, last)) - wanted).max() < 0.15


def test_a_cancelled_job_stops_and_leaves_the_network_sound(saved):
    model, folder = saved
    network, job, steps = OnnxNetwork(folder), Job(), threading.Semaphore(0)
    source = source_for(model, np.random.default_rng(2), 6)
    if model.config.is_encoder_decoder:
        network.encode(source)
    before = network.logits([1, 2, 3])

    def endless():
        with job.running():
            while True:
                network.logits([1, 5, 6, 7], 3)
                steps.release()

    thread = threading.Thread(target=endless, daemon=True)
    thread.start()
    assert steps.acquire(timeout=60)
    job.cancel()
    thread.join(60)
    assert not thread.is_alive()
    assert np.allclose(network.logits([1, 2, 3]), before, atol=0.05)
