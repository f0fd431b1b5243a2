"""What int8 costs. `pytest -s` prints the figures of docs/models.md."""

import math
import zipfile

import numpy as np
import pytest
import stand_ins
from sacrebleu import corpus_chrf

from grandpal_dialog.generation.dialogue_format import DialogueFormat, tidy
from grandpal_dialog.runtime.network import log_softmax
from grandpal_dialog.runtime.networks import load_network
from grandpal_dialog.runtime.store import download
from grandpal_dialog.runtime.torch_network import TorchNetwork
from grandpal_dialog.translation.marian import Marian

DIALOGUES = 25


def both_runtimes(spec):
    fast, folder = load_network(spec)
    assert "int8" in fast.runtime
    return (TorchNetwork(download(spec)), fast), folder


@pytest.mark.slow
def test_chrf_is_within_half_a_point():
    networks, folder = both_runtimes(str(stand_ins.marian()))
    english, portuguese, _ = zip(*stand_ins.HELD_OUT, strict=True)
    plain, fast = (
        corpus_chrf(list(map(Marian(network, folder, "pt"), english)), [portuguese]).score
        for network in networks
    )
    print(f"\nMarian stand-in, {len(english)} sentences: chrF {plain:.2f} in fp32, {fast:.2f} in int8")
    assert plain > 90
    assert abs(fast - plain) <= 0.5


@pytest.mark.parametrize("model", [stand_ins.GPT2, "HuggingFaceTB/SmolLM2-135M-Instruct"])
@pytest.mark.slow
def test_perplexity_is_within_three_percent(shared_data, model):
    networks, folder = both_runtimes(model)
    with zipfile.ZipFile(shared_data / "dailydialog" / "validation.zip") as archive:
        lines = archive.read("validation/dialogues_validation.txt").decode().splitlines()[:DIALOGUES]
    form = DialogueFormat(folder)
    dialogues = [form.encode([tidy(turn) for turn in line.split("__eou__")[:-1]]) for line in lines]

    def losses(network, tokens):
        return -log_softmax(network.logits(tokens[:-1], len(tokens) - 1))[range(len(tokens) - 1), tokens[1:]]

    plain, fast = (math.exp(np.concatenate([losses(n, d) for d in dialogues]).mean()) for n in networks)
    count = sum(len(tokens) - 1 for tokens in dialogues)
    print(f"\n{model}, {count} tokens: perplexity {plain:.2f} in fp32, {fast:.2f} in int8")
    assert abs(fast / plain - 1) <= 0.03
