"""Fine-tuning a causal language model, as the paper does."""

from pathlib import Path

from transformers import AutoTokenizer

from grandpal_dialog import UserError
from grandpal_dialog.generation.fine_tuned import PERSONA_FILE
from grandpal_dialog.generation.pretrained import load_format, load_model, positions
from grandpal_dialog.research.training.adapter import save_adapter
from grandpal_dialog.research.training.corpus import evenly
from grandpal_dialog.research.training.recipe import Recipe
from grandpal_dialog.research.training.rows import Windows
from grandpal_dialog.research.training.task import Dialogues, Objective, Task


class CausalTask(Task):
    """A row is several turns of a dialogue, and the result is a `save_pretrained` folder or an adapter."""

    def __init__(self, recipe: Recipe, base: Path, language: str) -> None:
        self._recipe = recipe
        self._base = base
        self._language = language
        self._model = load_model(base)
        self.objective = Objective(self._model)
        self.form = load_format(base, language, recipe.persona)
        if (recipe.persona or recipe.adapter_rank) and not self.form.is_chat:
            raise UserError(f"{recipe.base} has no chat template, which a persona and an adapter need.")

    def examples(self, train: Dialogues, validation: Dialogues) -> tuple[list, list]:
        recipe = self._recipe
        context = 1 if recipe.reverse else recipe.context
        limit = min(recipe.max_tokens, positions(self._model))
        windows = Windows(self.form, context, limit, second_speaker_only=bool(recipe.persona))
        order = -1 if recipe.reverse else 1
        return (
            windows.rows((turns[::order] for turns in train), openings=not recipe.reverse),
            windows.rows(turns[::order] for turns in evenly(validation, recipe.validation_dialogues)),
        )

    def save(self, output: Path) -> None:
        recipe = self._recipe
        if recipe.adapter_rank:
            save_adapter(self._model, recipe.base, output)
        else:
            self._model.config.update(
                {"dialogue_language": self._language, "dialogue_reverse": recipe.reverse}
            )
            self._model.save_pretrained(output)
            AutoTokenizer.from_pretrained(self._base).save_pretrained(output)
        if recipe.persona:
            (output / PERSONA_FILE).write_text(f"{recipe.persona}\n", "utf-8")
