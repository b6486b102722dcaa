"""Trains a small T5 from scratch on generated rule variants, with the grid paper's three test games left out."""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, cast

import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import PreTrainedTokenizerFast, T5Config, T5ForConditionalGeneration

from premotor.core.files import replacing_files_in, write_atomically
from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import draw_puzzle
from premotor.envs.grid.search import shortest_path
from premotor.envs.grid.variants import create_game, draw_variant
from premotor.llm.grid import METADATA_FILE, variant_notation
from premotor.llm.grid.metadata import GridModelMetadata
from premotor.tools.compute import choose_dtype
from premotor.training import checkpoints
from premotor.training.fine_tuning import TextPair
from premotor.training.grid import load_held_out_puzzles
from premotor.training.packing import IGNORED_LABEL
from premotor.training.schedule import fraction_of_peak

LEFT_OUT_GAMES = ("beamer_group", "prereq", "diagonal")
"""Those of the paper's Table 4. The one model sees none of the three."""

_PAD, _END, _UNKNOWN = "<pad>", "</s>", "<unk>"
_ARCHITECTURE = {"d_model": 128, "d_kv": 32, "num_heads": 4, "d_ff": 384, "num_layers": 3, "feed_forward_proj": "relu"}
_MICROBATCH_SIZE = 64
"""A batch is sorted by length and divided into passes of this many examples, since padding costs as much as text."""
_MATRIX_LEARNING_RATE, _OTHER_LEARNING_RATE = 0.01, 0.02
"""The peaks: of Muon, for the layers' matrices, and of Adam, for the embeddings, biases and norms."""
_ADAM_BETAS = (0.9, 0.98)
_WARM_UP_FRACTION = 0.02
_MAX_GRADIENT_NORM = 1.0
_DRAWS_PER_VARIANT = 5
"""A variant that gives no solvable puzzle in so many draws, as one with few moves may not, is replaced."""


@dataclass(frozen=True)
class Recipe:
    """The settings of a run.

    Attributes:
        steps: The number of batches.
        batch: The number of puzzles in a batch. Each is new, and has a variant of its own.
        seed: Decides the puzzles and the initial weights.
    """

    steps: int = 1500
    batch: int = 256
    seed: int = 0


def train(recipe: Recipe, out: Path, on_step: checkpoints.StepCallback) -> None:
    """Train, resuming from any checkpoint in `out`, and leave the last weights there. No validation chooses them."""
    torch.manual_seed(recipe.seed)
    tokenizer = _build_tokenizer()
    config = T5Config(vocab_size=len(tokenizer), dropout_rate=0.0, decoder_start_token_id=0, **_ARCHITECTURE)
    model = T5ForConditionalGeneration(config)
    optimizers = _build_optimizers(model)

    checkpoint_file, steps_done = out / "checkpoint.pt", 0
    if checkpoint := cast(dict[str, Any] | None, checkpoints.restore(checkpoint_file, asdict(recipe))):
        steps_done = checkpoint["step"]
        for part, state in zip((model, *optimizers), checkpoint["states"], strict=True):
            part.load_state_dict(state)

    for step in range(steps_done + 1, recipe.steps + 1):
        loss = _accumulate_gradients(model, tokenizer, generate_batch(recipe, step))
        torch.nn.utils.clip_grad_norm_(model.parameters(), _MAX_GRADIENT_NORM)
        fraction = fraction_of_peak(step, recipe.steps, _WARM_UP_FRACTION)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = fraction * optimizer.defaults["lr"]
            optimizer.step()
            optimizer.zero_grad()
        if checkpoints.is_due(step, recipe.steps):
            _export(model, tokenizer, step, out)
            states = [part.state_dict() for part in (model, *optimizers)]
            checkpoints.save(checkpoint_file, asdict(recipe), {"step": step, "states": states})
        on_step(step, loss)


def generate_batch(recipe: Recipe, step: int) -> list[TextPair]:
    """Generate a step's puzzles with their shortest paths. None is in the validation or the test split of any game."""
    rng = Random(f"variants/{recipe.seed}/{step}")
    batch: list[TextPair] = []
    while len(batch) < recipe.batch:
        game = create_game(draw_variant(rng, LEFT_OUT_GAMES))
        for _ in range(_DRAWS_PER_VARIANT):
            puzzle = draw_puzzle(game, variant_notation.SIZE, rng)
            prompt, path = variant_notation.format_puzzle(puzzle), shortest_path(puzzle)
            if path and prompt not in _held_out_prompts():
                batch.append((prompt, variant_notation.format_cells(path)))
                break
    return batch


@cache
def _held_out_prompts() -> frozenset[str]:
    return frozenset(map(variant_notation.format_puzzle, load_held_out_puzzles()))


def _build_tokenizer() -> PreTrainedTokenizerFast:
    """Return a tokenizer with a token for each word of the notation. Padding and the end have T5's own ids."""
    vocabulary = {word: index for index, word in enumerate([_PAD, _END, _UNKNOWN, *variant_notation.list_words()])}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, _UNKNOWN))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.post_processor = processors.TemplateProcessing(f"$A {_END}", special_tokens=[(_END, vocabulary[_END])])
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token=_PAD, eos_token=_END, unk_token=_UNKNOWN)


def _build_optimizers(model: T5ForConditionalGeneration) -> list[torch.optim.Optimizer]:
    matrices, others = list[torch.Tensor](), list[torch.Tensor]()
    for name, weight in model.named_parameters():
        is_matrix = weight.ndim == 2 and ".block." in name and "relative_attention_bias" not in name
        (matrices if is_matrix else others).append(weight)
    return [
        torch.optim.Muon(matrices, _MATRIX_LEARNING_RATE, weight_decay=0.0),
        torch.optim.AdamW(others, _OTHER_LEARNING_RATE, _ADAM_BETAS, weight_decay=0.0, fused=True),
    ]


def _accumulate_gradients(
    model: T5ForConditionalGeneration, tokenizer: PreTrainedTokenizerFast, batch: list[TextPair]
) -> float:
    """Run the forward and backward passes of one batch, and return the mean over its paths of their summed loss."""
    batch, total = sorted(batch, key=lambda pair: len(pair[1])), 0.0
    for start in range(0, len(batch), _MICROBATCH_SIZE):
        texts = zip(*batch[start : start + _MICROBATCH_SIZE], strict=True)
        prompts, paths = (tokenizer(list(column), padding=True, return_tensors="pt") for column in texts)
        labels = paths.input_ids.masked_fill(paths.attention_mask == 0, IGNORED_LABEL)
        with torch.autocast("cpu", torch.bfloat16, enabled=choose_dtype("cpu") == torch.bfloat16):
            loss_per_token = model(prompts.input_ids, prompts.attention_mask, labels=labels, use_cache=False).loss
        loss = loss_per_token * paths.attention_mask.sum() / len(batch)
        loss.backward()
        total += float(loss.detach())
    return total


def _export(model: T5ForConditionalGeneration, tokenizer: PreTrainedTokenizerFast, step: int, out: Path) -> None:
    from transformers.utils import logging

    logging.disable_progress_bar()
    with replacing_files_in(out) as staging:
        model.save_pretrained(staging)
        tokenizer.save_pretrained(staging)
    games = [name for name in GAMES if name not in LEFT_OUT_GAMES]
    metadata = GridModelMetadata(games=games, step=step, notation="variants")
    write_atomically(out / METADATA_FILE, metadata.to_json() + "\n")
