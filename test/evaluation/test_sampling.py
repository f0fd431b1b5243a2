import pytest
import torch
from training import tiny
from transformers import (
    GPT2Config,
    LlamaConfig,
    NoRepeatNGramLogitsProcessor,
    TemperatureLogitsWarper,
    TopKLogitsWarper,
    TopPLogitsWarper,
)

from grandpal_dialog.generation.pretrained import load_model
from grandpal_dialog.research.evaluation import sampling
from grandpal_dialog.research.evaluation.sampling import Decoding, sample_replies

PROMPTS = [[5, 6, 7, 8, 9, 10, 0], [11, 0], [3, 3, 3, 4, 0], [12]]
STOPS = frozenset(range(30))


@pytest.fixture(params=[GPT2Config, LlamaConfig])
def model(request, tmp_path):
    return load_model(tiny.model(tmp_path, config=request.param, initializer_range=0.2))


def no_trigram_twice_after(prompt):
    ban = NoRepeatNGramLogitsProcessor(3)
    return lambda tokens, scores: ban(tokens[:, len(prompt) :], scores)


def test_greedy_batches_equal_generate_with_no_trigram_twice_in_the_reply(model):
    replies = sample_replies(model, PROMPTS, {0}, 2, Decoding(top_k=1), seed=0)
    for prompt, samples in zip(PROMPTS, replies, strict=True):
        tokens = torch.tensor([prompt])
        settings = {
            "logits_processor": [no_trigram_twice_after(prompt)],
            "min_new_tokens": 1,
            "max_new_tokens": 40,
            "attention_mask": torch.ones_like(tokens),
        }
        expected = model.generate(tokens, **settings)[0, len(prompt) :].tolist()
        assert [(sample.tokens, sample.probability) for sample in samples] == [(expected, 1)] * 2


def test_a_reply_may_repeat_the_prompt_but_not_itself(model):
    def favour_seven(module, inputs, logits):
        logits[..., 7] += 100

    model.lm_head.register_forward_hook(favour_seven)
    ((sample,),) = sample_replies(model, [[7, 7, 7]], {0}, 1, Decoding(max_new_tokens=4), seed=0)
    assert sample.tokens[:3] == [7, 7, 7] and sample.tokens[3] != 7


def test_batching_changes_no_reply_and_the_seed_does(model, monkeypatch):
    def replies(seed):
        return [
            s.tokens for group in sample_replies(model, PROMPTS, STOPS, 3, Decoding(), seed) for s in group
        ]

    together = replies(0)
    assert len({len(tokens) for tokens in together}) > 2
    monkeypatch.setattr(sampling, "CACHED_TOKENS", 1)
    assert replies(0) == together != replies(1)


def test_tokens_are_drawn_with_the_chances_that_transformers_gives(model):
    logits = model(torch.tensor(PROMPTS[:1])).logits[:, -1]
    logits[:, list(STOPS)] = -torch.inf  # No reply is empty.
    for warp in (TemperatureLogitsWarper(0.7), TopKLogitsWarper(50), TopPLogitsWarper(0.92)):
        logits = warp(None, logits)
    expected = logits.softmax(1)[0].detach()
    (samples,) = sample_replies(model, PROMPTS[:1], STOPS, 4000, Decoding(max_new_tokens=1), seed=0)
    drawn = torch.tensor([sample.tokens[0] for sample in samples])
    assert [sample.probability for sample in samples] == pytest.approx(expected[drawn].tolist(), rel=1e-3)
    assert (drawn.bincount(minlength=len(expected)) / len(drawn) - expected).abs().max() < 0.025
