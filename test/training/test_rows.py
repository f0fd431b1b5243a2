import pytest
import torch
from training import tiny
from transformers import GPT2Config, LlamaConfig

from grandpal_dialog.generation.likelihood import Row, row_losses, token_losses
from grandpal_dialog.generation.pretrained import centre_logits, load_format, load_model
from grandpal_dialog.research.training.rows import Windows, shuffled_batches

TURNS = [f"Turn {number} is here." for number in range(23)]


def replies(row):
    """(prompt, reply) for each scored run of a row, which ends at an end token."""
    start = None
    for index, (token, scored) in enumerate(zip(row.tokens, row.scored, strict=True)):
        if scored and start is None:
            start = index
        if scored and token == 0:
            yield row.tokens[:start], row.tokens[start : index + 1]
            start = None


@pytest.mark.parametrize("template", [None, tiny.CHAT])
@pytest.mark.parametrize(("context", "limit"), [(7, 999), (1, 999), (7, 70)])
def test_each_reply_is_learnt_once_after_a_prompt_that_the_robot_would_make(
    tmp_path, template, context, limit
):
    form = load_format(tiny.model(tmp_path, template=template), "en")
    rows = Windows(form, context, limit).rows([TURNS[:20], TURNS[20:]])
    found = [(form.decode(reply), prompt) for row in rows for prompt, reply in replies(row)]
    assert sorted(text for text, _ in found) == sorted(TURNS[1:20] + TURNS[21:])
    assert max(map(len, rows)) <= limit
    for text, prompt in found:
        index = TURNS.index(text)
        before = TURNS[20 * (index > 20) : index]
        assert prompt in [form.encode(before[-count:]) for count in range(1, context + 1)]


def test_full_context_for_evaluation_and_little_waste_for_training(tmp_path):
    form = load_format(tiny.model(tmp_path), "en")
    exact = [pair for row in Windows(form, 7, 999, carried=7).rows([TURNS]) for pair in replies(row)]
    assert [prompt for prompt, _ in exact] == [form.prompt(TURNS[:n], 999) for n in range(1, len(TURNS))]
    rows = Windows(form, 7, 999).rows([TURNS], openings=True)
    assert sum(sum(row.scored) for row in rows) == len(form.encode(TURNS)) - 1
    assert sum(map(len, rows)) < 1.3 * len(form.encode(TURNS))


def test_a_turn_longer_than_a_row_is_cut(tmp_path):
    rows = Windows(load_format(tiny.model(tmp_path), "en"), 7, 32).rows([["so " * 3000] * 3], openings=True)
    assert [len(row) <= 32 and any(row.scored) for row in rows] == [True, True]


def test_batches_hold_every_row_once_in_a_seeded_order():
    rows = [Row.of([number], [1] * (number % 40)) for number in range(999)]
    batches = shuffled_batches(rows, 8, seed=1)
    assert sorted(row.tokens[0] for batch in batches for row in batch) == list(range(999))
    assert batches == shuffled_batches(rows, 8, seed=1) != shuffled_batches(rows, 8, seed=2)
    assert sum(len(batch) * max(map(len, batch)) for batch in batches) < 1.05 * sum(map(len, rows))


@pytest.mark.parametrize("config", [GPT2Config, LlamaConfig])
def test_loss_and_gradient_equal_transformers_own_on_unpadded_rows(tmp_path, config):
    model = load_model(tiny.model(tmp_path, config=config))
    rows = [Row.of([5, 6, 7], range(20, 40)), Row.of([9], [8, 0])]
    expected = []
    for row in rows:
        tokens = torch.tensor([row.tokens])
        labels = tokens.masked_fill(~torch.tensor([row.scored]), -100)
        expected.append(model(input_ids=tokens, labels=labels).loss * sum(row.scored))
    weights = list(model.parameters())
    gradient = torch.autograd.grad(token_losses(model, rows).sum(), weights)
    torch.testing.assert_close(gradient, torch.autograd.grad(sum(expected), weights), atol=1e-4, rtol=1e-3)
    centre_logits(model)
    assert row_losses(model, rows) == pytest.approx([loss.item() for loss in expected], rel=1e-5)
