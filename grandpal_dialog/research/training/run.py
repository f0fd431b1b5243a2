"""A whole run: from a recipe and its dialogues to a folder that `dialog_model:=` runs."""

import hashlib
import json
import logging
import math
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from accelerate import Accelerator
from transformers import AutoTokenizer

from grandpal_dialog import UserError
from grandpal_dialog.generation.fine_tuned import PERSONA_FILE
from grandpal_dialog.generation.pretrained import load_format, load_model, positions
from grandpal_dialog.research.training.adapter import save_adapter
from grandpal_dialog.research.training.corpus import Dialogue, evenly, language_of, turns_in
from grandpal_dialog.research.training.hardware import choose_precision
from grandpal_dialog.research.training.recipe import Recipe
from grandpal_dialog.research.training.rows import Windows
from grandpal_dialog.research.training.saving import replacing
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

    model = load_model(base)
    form = load_format(base, language, recipe.persona)
    sample = [turn for turns in splits["train"][:2000] for turn in turns]
    tokens_per_word = sum(len(form.utterance(turn)) - 1 for turn in sample) / len(" ".join(sample).split())
    if tokens_per_word > WASTEFUL:
        log.warning(
            "This tokenizer takes %.2f tokens a word, which slows training and replies. "
            "A --base made for the language takes fewer.",
            tokens_per_word,
        )
    if (recipe.persona or recipe.adapter_rank) and not form.is_chat:
        raise UserError(f"{recipe.base} has no chat template, which a persona and an adapter need.")
    context, limit = 1 if recipe.reverse else recipe.context, min(recipe.max_tokens, positions(model))
    windows = Windows(form, context, limit, second_speaker_only=bool(recipe.persona))
    order = -1 if recipe.reverse else 1
    held_out = evenly(splits["validation"], recipe.validation_dialogues)
    validation = windows.rows(turns[::order] for turns in held_out)
    rows = windows.rows((turns[::order] for turns in splits["train"]), openings=not recipe.reverse)
    trainer = Trainer(model, rows, recipe, accelerator)
    trainer.fit(validation, output / CHECKPOINT)
    trainer.close()
    if not accelerator.is_main_process:
        return None

    if recipe.adapter_rank:
        save_adapter(model, recipe.base, output)
    else:
        model.config.update({"dialogue_language": language, "dialogue_reverse": recipe.reverse})
        model.save_pretrained(output)
        AutoTokenizer.from_pretrained(base).save_pretrained(output)
    if recipe.persona:
        (output / PERSONA_FILE).write_text(f"{recipe.persona}\n", "utf-8")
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
