"""A whole run: from a recipe and its dialogues to a folder that `dialog_model:=` runs."""

import hashlib
import json
import logging
import math
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from accelerate import Accelerator

from grandpal_dialog import UserError
from grandpal_dialog.research.training.causal_task import CausalTask
from grandpal_dialog.research.training.corpus import Dialogue, language_of, turns_in
from grandpal_dialog.research.training.hardware import choose_precision
from grandpal_dialog.research.training.recipe import Recipe
from grandpal_dialog.research.training.related_task import RelatedTask
from grandpal_dialog.research.training.saving import replacing
from grandpal_dialog.research.training.task import Task
from grandpal_dialog.research.training.trainer import Progress, Trainer
from grandpal_dialog.runtime.networks import choose_device

REPORT, CHECKPOINT, PLOT = "training.json", "checkpoint.pt", "loss.png"
WASTEFUL = 1.8
log = logging.getLogger(__name__)


def train(
    recipe: Recipe, dialogues: Sequence[Dialogue], base: Path, output: Path, device: str
) -> dict | None:
    """Train, or go on where the same run in `output` stopped. Only the first process returns the report."""
    language = language_of(dialogues)
    splits = {name: turns_in(dialogues, name) for name in ("train", "validation")}
    if not splits["train"]:
        raise UserError("No dialogue is in the train split. Add some, or use `grandpal data --split train`.")
    if not splits["validation"]:
        log.warning("No dialogue is in the validation split, so the last weights will be kept.")
    identity = {**asdict(recipe), "data": hashlib.sha256(json.dumps(splits).encode()).hexdigest()[:16]}
    accelerator = make_accelerator(recipe.precision, device)
    identity["processes"] = accelerator.num_processes
    with accelerator.main_process_first():
        report = _claim(output, identity, accelerator.is_main_process)
    if "steps" in report:
        log.info("%s is already trained with these settings.", output)
        accelerator.end_training()
        return report if accelerator.is_main_process else None

    task: Task
    if recipe.architecture == "causal":
        task = CausalTask(recipe, base, language)
    else:
        task = RelatedTask(recipe, base, language, accelerator.device.type)
    sample = [turn for turns in splits["train"][:2000] for turn in turns]
    tokens = sum(len(task.form.utterance(turn)) - 1 for turn in sample)
    tokens_per_word = tokens / len(" ".join(sample).split())
    if tokens_per_word > WASTEFUL:
        log.warning(
            "This tokenizer takes %.2f tokens a word, which slows training and replies. "
            "A --base made for the language takes fewer.",
            tokens_per_word,
        )
    rows, validation = task.examples(splits["train"], splits["validation"])
    trainer = Trainer(task.objective, rows, recipe, accelerator)
    trainer.fit(validation, output / CHECKPOINT)
    trainer.close()
    if not accelerator.is_main_process:
        return None

    task.save(output)
    _plot(trainer.progress, output / PLOT)
    best = min((loss for _, loss in trainer.progress.validation_loss), default=None)
    report |= asdict(trainer.progress) | {
        "steps": trainer.steps,
        "epochs": trainer.progress.step / trainer.epoch_steps,
        "language": language,
        "tokens_per_word": tokens_per_word,
        "precision": accelerator.mixed_precision.replace("no", "fp32"),
        "validation_perplexity": best and math.exp(best),
    }
    _write(output / REPORT, report)
    (output / CHECKPOINT).unlink(missing_ok=True)
    return report


def make_accelerator(precision: str, device: str) -> Accelerator:
    device = choose_device(device)
    precision = choose_precision(precision, device)
    return Accelerator(cpu=device == "cpu", mixed_precision=precision.replace("fp32", "no"))


def _claim(output: Path, identity: dict, main: bool) -> dict:
    """The report so far. A folder that holds another run is never written to; only its end may move."""
    if (output / REPORT).exists():
        report = json.loads((output / REPORT).read_bytes())
        settings = asdict(Recipe()) | report["settings"]  # Earlier releases had fewer.
        changed = [key for key, value in identity.items() if settings.get(key) != value]
        if not changed:
            return report
        if "steps" in report or ((output / CHECKPOINT).exists() and changed != ["max_steps"]):
            raise UserError(
                f"{output} holds a run with other settings ({', '.join(changed)}). "
                "Repeat its settings to resume it, or choose another --output."
            )
    elif output.exists() and any(output.iterdir()):
        raise UserError(f"{output} is not empty. Choose a new folder for --output.")
    report = {"settings": identity}
    if main:
        _write(output / REPORT, report)
    return report


def _write(path: Path, report: dict) -> None:
    with replacing(path) as file:
        file.write(json.dumps(report).encode())


def _plot(progress: Progress, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot(*zip(*progress.train_loss, strict=True), linewidth=0.7, alpha=0.6, label="train")
    if progress.validation_loss:
        axes.plot(*zip(*progress.validation_loss, strict=True), marker="o", label="validation")
    axes.set(xlabel="update", ylabel="loss (nats a token)")
    axes.legend()
    figure.savefig(path, dpi=120)
