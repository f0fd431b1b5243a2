"""The training loop, on Accelerate. Under `torchrun` every process runs it on its share of each update."""

import logging
import math
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from itertools import islice
from pathlib import Path

import torch
from accelerate import Accelerator
from tqdm import tqdm
from transformers import PreTrainedModel, get_linear_schedule_with_warmup

from grandpal_dialog import UserError
from grandpal_dialog.generation.likelihood import Row
from grandpal_dialog.generation.pretrained import layers_of
from grandpal_dialog.research.training.adapter import add_adapter
from grandpal_dialog.research.training.corpus import chunks
from grandpal_dialog.research.training.recipe import Recipe
from grandpal_dialog.research.training.rows import shuffled_batches
from grandpal_dialog.research.training.saving import replacing
from grandpal_dialog.research.training.task import Objective

CHECKPOINT_SECONDS = 300
log = logging.getLogger(__name__)


@dataclass
class Progress:
    """Losses are (update, nats a token). The times count updates only, in the first process."""

    step: int = 0
    tokens: int = 0
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    train_loss: list[tuple[int, float]] = field(default_factory=list)
    validation_loss: list[tuple[int, float]] = field(default_factory=list)

    @property
    def validations_since_best(self) -> int:
        losses = [loss for _, loss in self.validation_loss]
        return len(losses) - 1 - losses.index(min(losses)) if losses else 0


class Trainer:
    """Trains an objective's model on rows of tokens, as the recipe says."""

    def __init__(
        self, objective: Objective, rows: list[Row], recipe: Recipe, accelerator: Accelerator
    ) -> None:
        self.model = model = objective.model
        self._objective = objective
        self.rows = rows
        self.recipe = recipe
        self.accelerator = accelerator
        self.progress = Progress()
        self._batches_an_update = recipe.accumulation * accelerator.num_processes
        self.epoch_steps = math.ceil(len(rows) / (recipe.batch_size * self._batches_an_update))
        self.steps = min(self.epoch_steps * recipe.epochs, recipe.max_steps or 2**62)
        # One divisor for every update, so that a token weighs the same in a long row as in a short one.
        self._tokens_an_update = sum(sum(row.scored) for row in rows) / self.epoch_steps
        _freeze(model, recipe.freeze_layers)
        if recipe.adapter_rank:
            add_adapter(model, recipe.adapter_rank, recipe.freeze_layers, recipe.seed)
        model.to(accelerator.device)
        self._weights = {name: value for name, value in model.named_parameters() if value.requires_grad}
        optimizer = torch.optim.AdamW(self._weights.values(), recipe.learning_rate, fused=True)
        warmup = min(recipe.warmup, self.steps // 10)
        self._schedule = get_linear_schedule_with_warmup(optimizer, warmup, self.steps)
        self._loss, self._optimizer = accelerator.prepare(objective, optimizer)
        self._best: dict[str, torch.Tensor] = {}

    def fit(self, validation: list[Row], checkpoint: Path) -> None:
        """Train from `checkpoint` if it exists, and leave the model with the weights that validated best."""
        progress = self._resume(checkpoint)
        recipe = self.recipe
        main = self.accelerator.is_main_process
        saved = time.monotonic()
        with tqdm(total=self.steps, initial=progress.step, unit="update", disable=not main) as bar:
            for batches in self.updates():
                if 0 < recipe.patience <= progress.validations_since_best:
                    log.info("Stopping early: %d validations without a gain.", recipe.patience)
                    break
                bar.set_postfix(loss=f"{self.update(batches):.3f}", refresh=False)
                bar.update()
                due = progress.step % recipe.validate_every == 0 or progress.step == self.steps
                if due and validation:
                    progress.validation_loss.append((progress.step, self.validate(validation)))
                    if progress.validations_since_best == 0:
                        self._best = {k: v.detach().to("cpu", copy=True) for k, v in self._weights.items()}
                if main and (due or time.monotonic() - saved > CHECKPOINT_SECONDS):
                    self._save(checkpoint)
                    saved = time.monotonic()
        self.model.load_state_dict(self._best, strict=False)

    def close(self) -> None:
        """The distributed wrapper goes first: if it outlives the process group, gloo can hang on the GIL."""
        del self._loss
        self.accelerator.free_memory()
        self.accelerator.end_training()

    def updates(self) -> Iterator[list[list[Row]]]:
        """The batches of each update still to be made, for all processes together."""

        def every_update() -> Iterator[list[list[Row]]]:
            for epoch in range(self.recipe.epochs):
                batches = shuffled_batches(self.rows, self.recipe.batch_size, self.recipe.seed * 1000 + epoch)
                yield from chunks(batches, self._batches_an_update)

        return islice(every_update(), self.progress.step, self.steps)

    def update(self, batches: list[list[Row]]) -> float:
        accelerator, progress = self.accelerator, self.progress
        started = time.perf_counter()
        cpu_started = time.process_time()
        torch.manual_seed(hash((self.recipe.seed, progress.step, accelerator.process_index)))
        self._loss.train(self.recipe.dropout)
        mine = batches[accelerator.process_index :: accelerator.num_processes]
        weight = 1.0
        if not mine:  # An epoch's last update may leave a process idle, yet the others wait for its gradient.
            mine = [batches[0][:1]]
            weight = 0.0
        total = torch.zeros((), device=accelerator.device)
        for batch in mine:
            self._loss.require_backward_grad_sync = batch is mine[-1]
            loss = self._loss(batch) * weight
            accelerator.backward(loss * accelerator.num_processes / self._tokens_an_update)
            total += loss.detach()
        accelerator.clip_grad_norm_(self._weights.values(), 1.0)
        self._optimizer.step()
        self._schedule.step()
        self._optimizer.zero_grad()
        tokens = sum(sum(row.scored) for batch in batches for row in batch)
        mean = accelerator.reduce(total, "sum").item() / tokens
        if not math.isfinite(mean):
            raise UserError("The loss is no longer a number. Lower --learning-rate, or use --precision fp32.")
        progress.step += 1
        progress.tokens += tokens
        progress.train_loss.append((progress.step, mean))
        progress.seconds += time.perf_counter() - started
        progress.cpu_seconds += time.process_time() - cpu_started
        return mean

    def validate(self, rows: list[Row]) -> float:
        accelerator = self.accelerator
        self._loss.eval()
        with accelerator.autocast():
            mine = self._objective.held_out_loss(rows[accelerator.process_index :: accelerator.num_processes])
        total = accelerator.reduce(torch.tensor(float(mine), device=accelerator.device), "sum").item()
        return total / sum(sum(row.scored) for row in rows)

    def _parts(self) -> dict:
        parts = {"optimizer": self._optimizer, "schedule": self._schedule, "scaler": self.accelerator.scaler}
        return {name: part for name, part in parts.items() if part is not None}

    def _save(self, checkpoint: Path) -> None:
        state = {name: part.state_dict() for name, part in self._parts().items()}
        state |= {"weights": self._weights, "best": self._best, "progress": asdict(self.progress)}
        with replacing(checkpoint) as file:
            torch.save(state, file)

    def _resume(self, checkpoint: Path) -> Progress:
        if checkpoint.exists():
            state = torch.load(checkpoint, map_location="cpu")
            self.model.load_state_dict(state["weights"], strict=False)
            for name, part in self._parts().items():
                part.load_state_dict(state[name])
            self._best = state["best"]
            self.progress = Progress(**state["progress"])
            log.info("Resuming after update %d.", self.progress.step)
        steps = self.accelerator.gather(torch.tensor([self.progress.step], device=self.accelerator.device))
        if len(steps.unique()) > 1:
            raise UserError(f"Not every machine has {checkpoint}. Copy it to them, or use a shared folder.")
        return self.progress


def _freeze(model: PreTrainedModel, count: int) -> None:
    if not count:
        return
    layers = layers_of(model)
    if count >= len(layers):
        raise UserError(f"The model has {len(layers)} layers: --freeze-layers must be less than that.")
    for module in (*layers[:count], *(m for m in model.modules() if isinstance(m, torch.nn.Embedding))):
        module.requires_grad_(False)
