"""Training one of the related work's networks, from a pretrained BERT or from its word vectors."""

import logging
from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoModel

from grandpal_dialog import UserError
from grandpal_dialog.generation.pretrained import load_format, load_model, load_tokenizer, positions
from grandpal_dialog.generation.related.config import RelatedConfig
from grandpal_dialog.generation.related.exemplars import Exemplars
from grandpal_dialog.generation.related.model import NETWORKS, RelatedModel
from grandpal_dialog.generation.related.network import Exchange
from grandpal_dialog.generation.related.recurrent import HEADS
from grandpal_dialog.research.training.corpus import evenly
from grandpal_dialog.research.training.recipe import Recipe
from grandpal_dialog.research.training.task import Dialogues, Objective, Task
from grandpal_dialog.research.training.twins import twin_exchanges, without_twins
from grandpal_dialog.runtime.networks import model_type

CAUSAL_SETTINGS = ("reverse", "freeze_layers", "adapter_rank", "persona")
log = logging.getLogger(__name__)


class _RelatedObjective(Objective):
    """Trains on all of the network's losses, and validates on the likelihood alone."""

    def __init__(self, related: RelatedModel) -> None:
        super().__init__(related.network)
        self._related = related

    def forward(self, rows: Sequence[Exchange]) -> torch.Tensor:
        return self.model.training_loss(rows)

    def held_out_loss(self, rows: Sequence[Exchange]) -> float:
        return sum(self._related.losses(rows))


class RelatedTask(Task):
    """An example is one reply with the turns before it."""

    def __init__(self, recipe: Recipe, base: Path, language: str, device: str) -> None:
        _check(recipe, base)
        self._recipe = recipe
        self._base = base
        self._device = device
        self.form = load_format(base, language)
        bert = load_model(base, AutoModel)
        limit = min(recipe.max_tokens, positions(bert))
        config = RelatedConfig(
            architecture=recipe.architecture,
            language=language,
            context=recipe.context,
            context_tokens=limit - limit // 4,
            reply_tokens=limit // 4,
            end_token=self.form.end,
            hidden_size=recipe.hidden_size,
            latent_acts=recipe.latent_acts if recipe.architecture == "plato" else 0,
            bert=bert.config.to_diff_dict(),
        )
        torch.manual_seed(recipe.seed)
        self._model = RelatedModel(NETWORKS[recipe.architecture](config), self.form)
        self._model.network.start_from(bert)
        self.objective = _RelatedObjective(self._model)

    def examples(self, train: Dialogues, validation: Dialogues) -> tuple[list, list]:
        model = self._model
        unseen = without_twins(validation, train)
        if dropped := len(validation) - len(unseen):
            log.info(
                "Left out %d of %d validation dialogues that have a twin in train.", dropped, len(validation)
            )
        held_out = evenly(unseen, self._recipe.validation_dialogues)
        dialogues = [model.tokens(turns) for turns in train]
        rows = [exchange for turns in dialogues for exchange in model.exchanges(turns)]
        held_out_rows = [exchange for turns in held_out for exchange in model.exchanges(model.tokens(turns))]
        if model.config.architecture == "exemplar":
            model.exemplars = Exemplars(dialogues, model.config.bert["vocab_size"], self._device)
            model.add_exemplars(rows, twin_exchanges(train))
            model.add_exemplars(held_out_rows)
        return rows, held_out_rows

    def save(self, output: Path) -> None:
        load_tokenizer(self._base).save_pretrained(output)
        self._model.save(output)


def _check(recipe: Recipe, base: Path) -> None:
    if model_type(base) != "bert":
        raise UserError(
            f"{recipe.architecture} starts from a BERT, and {recipe.base} is not one. "
            "Give one as --base, such as google-bert/bert-base-uncased."
        )
    for name in CAUSAL_SETTINGS:
        if getattr(recipe, name):
            raise UserError(f"{name} is for causal models. Leave it out with {recipe.architecture}.")
    if recipe.hidden_size % HEADS:
        raise UserError(f"hidden_size is {recipe.hidden_size}, and must be a multiple of {HEADS}.")
    if recipe.architecture == "plato" and recipe.batch_size < 2:
        raise UserError("PLATO draws its false replies from the batch, so batch_size must be at least 2.")
