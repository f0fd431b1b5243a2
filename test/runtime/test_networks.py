"""Every runtime must score as transformers does, however the tokens are fed."""

import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import transformers

from grandpal_dialog.asr.ct2_whisper import placement
from grandpal_dialog.runtime import torch_network
from grandpal_dialog.runtime.checkpoint import precision
from grandpal_dialog.runtime.cuda_network import CudaNetwork
from grandpal_dialog.runtime.job import Job
from grandpal_dialog.runtime.network import log_softmax
from grandpal_dialog.runtime.onnx import families
from grandpal_dialog.runtime.onnx.runtime import OnnxNetwork
from grandpal_dialog.runtime.torch_network import TorchNetwork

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
# Families with no fast path. Their windows are shorter than the texts of the tests.
OTHERS = {
    "gemma3": lambda: transformers.Gemma3ForCausalLM(
        transformers.Gemma3TextConfig(
            **GATED, head_dim=16, sliding_window=4, layer_types=["sliding_attention", "full_attention"]
        )
    ),
    "mistral": lambda: transformers.MistralForCausalLM(transformers.MistralConfig(**GATED, sliding_window=4)),
    "lfm2": lambda: transformers.Lfm2ForCausalLM(
        transformers.Lfm2Config(**GATED, layer_types=["conv", "full_attention"])
    ),
    "bloom": lambda: transformers.BloomForCausalLM(transformers.BloomConfig(**CAUSAL, initializer_range=0.1)),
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


@pytest.fixture(scope="module", params=OTHERS)
def other(request, tmp_path_factory):
    torch.manual_seed(0)
    folder, model = tmp_path_factory.mktemp("model"), OTHERS[request.param]().eval()
    model.save_pretrained(folder)
    return model, folder


@pytest.mark.parametrize("kind", [TorchNetwork, CudaNetwork])
def test_windows_and_hybrids_match_transformers_through_appends_and_rewinds(other, kind):
    model, folder = other
    network, tokens = kind(folder, "cpu"), list(range(10, 30))
    branch = [*tokens[:9], 7, 8]
    appends = [(tokens[:length], 1) for length in (1, 2, 3, 4, 5, 6, 10, 11)]
    for fed, last in (*appends, (tokens, 4), (branch, 1), (branch, 1), ([*branch, 9], 1), ([5, 6], 2)):
        assert np.allclose(network.logits(fed, last), expected(model, None, fed)[-last:], atol=1e-3)


@pytest.mark.parametrize("kind", [TorchNetwork, CudaNetwork])
def test_one_more_token_is_all_that_is_read_unless_a_run_was_cancelled(other, kind):
    model, folder = other
    network, job, widths = kind(folder, "cpu"), Job(), []
    network.logits([1, 2, 3, 4, 5])
    embeddings = network.model.get_input_embeddings()
    embeddings.register_forward_pre_hook(lambda _, inputs: widths.append(inputs[0].shape[1]))
    network.logits([1, 2, 3, 4, 5, 6])
    assert widths == [1]
    job.cancel()
    with job.running():
        network.logits([1, 2, 3, 4, 5, 6, 7])
    tokens = [1, 2, 3, 4, 5, 6, 8]
    assert np.allclose(network.logits(tokens), expected(model, None, tokens)[-1:], atol=1e-3)


def test_every_family_with_a_fast_path_gets_the_static_cache(saved):
    assert CudaNetwork(saved[1], "cpu").static


@pytest.mark.parametrize(
    ("stored", "gpu_has_bf16", "wanted"),
    [
        (torch.bfloat16, True, torch.bfloat16),
        (torch.bfloat16, False, torch.float16),
        (torch.float32, True, torch.float16),
    ],
)
def test_a_gpu_gets_half_precision(tmp_path, monkeypatch, stored, gpu_has_bf16, wanted):
    torch.manual_seed(0)
    model = MODELS["llama"]().eval().to(stored)
    model.save_pretrained(tmp_path)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **_: gpu_has_bf16)
    monkeypatch.setattr(torch_network, "precision", lambda folder, _: precision(folder, "cuda"))
    network = CudaNetwork(tmp_path, "cpu")
    assert {weight.dtype for weight in network.model.parameters()} == {wanted}
    for tokens in ([1, 2, 3], [1, 2, 3, 4], [1, 5]):
        assert np.allclose(network.logits(tokens), expected(model.float(), None, tokens)[-1:], atol=0.1)


@pytest.mark.parametrize(
    ("device", "gpus", "wanted"), [("cuda", 0, "cpu"), ("cuda", 1, "cuda"), ("cpu", 1, "cpu")]
)
def test_ctranslate2_gets_the_gpu_only_if_it_sees_one_itself(monkeypatch, device, gpus, wanted):
    monkeypatch.setitem(sys.modules, "ctranslate2", SimpleNamespace(get_cuda_device_count=lambda: gpus))
    assert placement(device)[0] == wanted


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
