"""The paper's way of training beside this one, on the same dialogues and for the same time."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, PreTrainedModel, get_linear_schedule_with_warmup

from grandpal_dialog import UserError
from grandpal_dialog.generation.dialogue_format import CONTEXT, DialogueFormat
from grandpal_dialog.generation.likelihood import row_losses
from grandpal_dialog.generation.pretrained import load_format, load_model, positions
from grandpal_dialog.research.training.corpus import Dialogue, chunks, evenly, language_of, turns_in
from grandpal_dialog.research.training.hardware import clock
from grandpal_dialog.research.training.recipe import Recipe
from grandpal_dialog.research.training.rows import Windows
from grandpal_dialog.research.training.run import make_accelerator
from grandpal_dialog.research.training.task import Objective
from grandpal_dialog.research.training.trainer import Trainer

PAPER = Recipe(batch_size=4, accumulation=4, learning_rate=5e-5)


def compare(recipe: Recipe, dialogues: Sequence[Dialogue], base: Path, device: str, count: int) -> dict:
    """Time an epoch of `count` dialogues both ways, then train on the whole corpus for the paper's time."""
    if recipe.architecture != "causal":
        raise UserError(f"The benchmark is for causal models, which {recipe.architecture} is not.")
    accelerator = make_accelerator(recipe.precision, device)
    now = clock(accelerator.device.type)
    form = load_format(base, language_of(dialogues))
    corpus, held_out = turns_in(dialogues, "train"), turns_in(dialogues, "validation")
    if not (corpus and held_out):
        raise UserError("The benchmark needs dialogues in both the train and the validation split.")
    model = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32).to(accelerator.device)
    windows = Windows(form, recipe.context, min(recipe.max_tokens, positions(model)))
    sample = evenly(corpus, count)
    validation = windows.rows(evenly(held_out, recipe.validation_dialogues))

    def held_out_loss(model: PreTrainedModel) -> float:
        return sum(row_losses(model.eval(), validation)) / sum(sum(row.scored) for row in validation)

    untuned = held_out_loss(model)
    started = now()
    paper_tokens = sum(_paper_epoch(model, form, sample, windows.limit))
    paper_seconds = now() - started
    paper_loss = held_out_loss(model)

    def run(turns: Sequence[Sequence[str]], steps: int) -> tuple[Trainer, float]:
        settings = replace(recipe, epochs=steps or 1, max_steps=steps)
        trainer = Trainer(
            Objective(load_model(base)), windows.rows(turns, openings=True), settings, accelerator
        )
        started = now()
        longest = 0.0
        for batches in trainer.updates():
            before = now()
            if steps and before - started + longest > paper_seconds:
                break
            trainer.update(batches)
            longest = max(longest, now() - before)
        return trainer, now() - started

    epoch, seconds = run(sample, 0)
    tokens = epoch.progress.tokens
    steps = math.ceil(epoch.steps * paper_seconds / seconds)
    same_time, spent = run(corpus, steps)
    return {
        "dialogues": len(sample),
        "clock": now.__name__,
        "precision": accelerator.mixed_precision.replace("no", "fp32"),
        "paper_epoch_tokens": paper_tokens,
        "paper_epoch_seconds": paper_seconds,
        "epoch_tokens": tokens,
        "epoch_seconds": seconds,
        "speed_up": paper_seconds / seconds,
        "untuned_loss": untuned,
        "paper_loss": paper_loss,
        "same_time_loss": held_out_loss(same_time.model),
        "same_time_seconds": spent,
    }


def _paper_epoch(
    model: PreTrainedModel, form: DialogueFormat, dialogues: Sequence[Sequence[str]], limit: int
) -> Iterator[int]:
    """Each turn with the 7 before it, across dialogues, with padding in the loss. Yields token counts."""
    turns = [form.utterance(turn) for dialogue in dialogues for turn in dialogue]
    rows = [
        torch.tensor([token for turn in turns[max(0, end - CONTEXT) : end + 1] for token in turn][-limit:])
        for end in range(len(turns))
    ][min(CONTEXT, len(turns) - 1) :]
    random.Random(0).shuffle(rows)
    updates = list(chunks(list(chunks(rows, PAPER.batch_size)), PAPER.accumulation))
    optimizer = torch.optim.AdamW(model.train().parameters(), PAPER.learning_rate)
    schedule = get_linear_schedule_with_warmup(optimizer, min(PAPER.warmup, len(updates) // 10), len(updates))
    for batches in updates:
        for batch in batches:
            tokens = torch.nn.utils.rnn.pad_sequence(batch, batch_first=True).to(model.device)
            (model(input_ids=tokens, labels=tokens).loss / len(batches)).backward()
            yield tokens.numel()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0).item()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
