"""The loop that fine-tunes a T5, whole or with LoRA. The planner and the grid model share it."""

import json
import math
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import TypedDict, cast

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from peft.helpers import disable_input_dtype_casting
from safetensors.torch import load_file, save
from torch.utils.data import DataLoader, Dataset
from transformers import PreTrainedTokenizerBase

from premotor.core.files import replacing_files_in, write_atomically
from premotor.llm import t5
from premotor.training import checkpoints
from premotor.training.packing import IGNORED_LABEL, pack, packed_loss
from premotor.training.schedule import fraction_of_peak

_CHECKPOINT_FILE = "checkpoint.pt"
_ADAPTER_FILE = "adapter_model.safetensors"

_LORA_TARGETS = ["q", "k", "v", "o", "wi", "wi_0", "wi_1", "wo"]
"""The layers that get an adapter: every attention and feed-forward projection."""

_LORA_ALPHA_PER_RANK = 2
"""The factor by which the adapter's output is scaled."""

_WARM_UP_FRACTION = 0.02

_ADAM_BETAS = (0.9, 0.98)
_MAX_GRADIENT_NORM = 1.0

_MICROBATCH_SIZES = {"cpu": 16, "cuda": 512}
"""The most examples in one forward pass. Gradients are accumulated over a batch's passes."""

_BATCHES_PER_POOL = 4
"""This many batches are sorted together by length and divided anew, since padding costs as much as text."""

_REPLY_LENGTH_WEIGHT = 2
"""In that sort, a character of the reply counts as this many of the prompt."""

_MAX_WORKERS = 8
"""The most processes that generate data for a GPU. On a CPU the training process generates it."""

TextPair = tuple[str, str]
"""A prompt and its reply."""

BatchSource = Callable[[int], Sequence[TextPair]]
"""Generates the batch for a step, counted from 1. The same step must always give the same batch."""

_Microbatch = dict[str, torch.Tensor]
_Batch = list[_Microbatch]


@dataclass(frozen=True)
class Recipe:
    """The settings of a fine-tuning run. Checkpoints store these fields by name, so the names must not change.

    Attributes:
        steps: The number of batches.
        batch: The number of examples in a batch.
        base: The model to start from: a name on the Hugging Face Hub, or a folder.
        rank: The rank of the LoRA adapter; 0 tunes every weight.
        learning_rate: The peak of the schedule.
        seed: Decides the data, the adapter's initial weights and the dropout.
        dropout: The model's dropout rate.
    """

    steps: int
    batch: int
    base: str
    rank: int
    learning_rate: float
    seed: int = 0
    dropout: float = 0.0

    def learning_rate_at(self, step: int) -> float:
        """Return the learning rate for a step, counted from 1."""
        return self.learning_rate * fraction_of_peak(step, self.steps, _WARM_UP_FRACTION)


class _Checkpoint(TypedDict):
    step: int
    weights: dict[str, torch.Tensor]
    adam: dict[str, object]
    notes: dict[str, float]


class _BatchPools(Dataset[list[_Batch]]):
    """Item i is the i-th pool of tokenized batches, each of which holds examples of similar length."""

    def __init__(self, source: BatchSource, tokenizer: PreTrainedTokenizerBase, microbatch_size: int) -> None:
        self._source = source
        self._tokenizer = tokenizer
        self._microbatch_size = microbatch_size

    def __getitem__(self, pool: int) -> list[_Batch]:
        first_step = pool * _BATCHES_PER_POOL + 1
        pairs = [pair for step in range(first_step, first_step + _BATCHES_PER_POOL) for pair in self._source(step)]
        pairs.sort(key=lambda pair: len(pair[0]) + _REPLY_LENGTH_WEIGHT * len(pair[1]))
        size = math.ceil(len(pairs) / _BATCHES_PER_POOL)
        order = Random(pool).sample(range(_BATCHES_PER_POOL), _BATCHES_PER_POOL)
        return [self._split_into_microbatches(pairs[index * size : (index + 1) * size]) for index in order]

    def _split_into_microbatches(self, pairs: list[TextPair]) -> _Batch:
        size = self._microbatch_size
        return [self._tokenize(pairs[start : start + size]) for start in range(0, len(pairs), size)]

    def _tokenize(self, pairs: list[TextPair]) -> _Microbatch:
        prompts = self._tokenizer([prompt for prompt, _ in pairs], padding=True, return_tensors="pt")
        replies = self._tokenizer([reply for _, reply in pairs], padding=True, return_tensors="pt")
        return {**prompts, "labels": replies.input_ids.masked_fill(replies.attention_mask == 0, IGNORED_LABEL)}


class _PackedBatches(Dataset[list[_Batch]]):
    """As `_BatchPools`, but each batch keeps its own examples, which are packed into a few rows."""

    def __init__(self, source: BatchSource, tokenizer: PreTrainedTokenizerBase) -> None:
        self._source = source
        self._tokenizer = tokenizer

    def __getitem__(self, pool: int) -> list[_Batch]:
        first_step = pool * _BATCHES_PER_POOL + 1
        return [[self._pack(self._source(step))] for step in range(first_step, first_step + _BATCHES_PER_POOL)]

    def _pack(self, pairs: Sequence[TextPair]) -> _Microbatch:
        prompts, replies = (self._tokenizer(list(texts)).input_ids for texts in zip(*pairs, strict=True))
        return pack(list(zip(prompts, replies, strict=True)))


class Trainer:
    """A T5 in training, on a GPU if there is one.

    Attributes:
        tokenizer: The base model's tokenizer.
        model: The model, with its adapter if the recipe has a rank.
        notes: Numbers that the caller wants saved and restored with the checkpoint.
    """

    def __init__(self, recipe: Recipe, out: Path, packs: bool = False, adapter: Path | None = None) -> None:
        """Load the model, and resume from the checkpoint in `out` if there is one.

        Args:
            recipe: The settings.
            out: The folder for the checkpoint and the exported weights.
            packs: Whether to pack each batch's examples into rows, which suits short ones of very different lengths.
            adapter: The folder of an adapter to start from, in place of a new one.

        Raises:
            InputError: If the checkpoint in `out` was made with other settings.
        """
        self._recipe = recipe
        self._out = out
        self._packs = packs
        checkpoint = cast(_Checkpoint | None, checkpoints.restore(out / _CHECKPOINT_FILE, asdict(recipe)))

        torch.manual_seed(recipe.seed)
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self.tokenizer, base = t5.load(recipe.base, self._device, recipe.dropout)
        self._uses_bfloat16 = base.dtype == torch.bfloat16
        self._lora_settings = {
            "r": recipe.rank,
            "lora_alpha": _LORA_ALPHA_PER_RANK * recipe.rank,
            "target_modules": _LORA_TARGETS,
        }
        self.model = get_peft_model(base, LoraConfig(**self._lora_settings)) if recipe.rank else base.float()
        if adapter:
            set_peft_model_state_dict(self.model, load_file(adapter / _ADAPTER_FILE))
        self.model.train()
        self._trainable = {name: weight for name, weight in self.model.named_parameters() if weight.requires_grad}
        self._optimizer = torch.optim.AdamW(self._trainable.values(), betas=_ADAM_BETAS, weight_decay=0.0, fused=True)

        self.notes: dict[str, float] = {}
        self._steps_done = 0
        if checkpoint:
            self.notes = checkpoint["notes"]
            self._steps_done = checkpoint["step"]
            self.model.load_state_dict(checkpoint["weights"], strict=False)
            self._optimizer.load_state_dict(checkpoint["adam"])

    def run(self, source: BatchSource) -> Iterator[tuple[int, float]]:
        """Train on each remaining batch, and yield its step number and its loss.

        A checkpoint is saved after the yield, so it includes any change that the caller makes to `notes`.
        """
        last_step = self._recipe.steps
        for step, batch in enumerate(self._load_remaining_batches(source), self._steps_done + 1):
            torch.manual_seed(self._recipe.seed * last_step + step)  # A resumed run gets the same dropout.
            self._optimizer.param_groups[0]["lr"] = self._recipe.learning_rate_at(step)
            loss = sum(self._accumulate_gradients(microbatch) for microbatch in batch)
            torch.nn.utils.clip_grad_norm_(self._trainable.values(), _MAX_GRADIENT_NORM)
            self._optimizer.step()
            self._optimizer.zero_grad()
            yield step, float(loss)
            if checkpoints.is_due(step, last_step):
                self._save_checkpoint(step)

    def _load_remaining_batches(self, source: BatchSource) -> Iterator[_Batch]:
        first_pool, done_in_pool = divmod(self._steps_done, _BATCHES_PER_POOL)
        pool_indices = range(first_pool, math.ceil(self._recipe.steps / _BATCHES_PER_POOL))
        workers = min((os.cpu_count() or 1) - 1, _MAX_WORKERS) if self._device == "cuda" else 0
        dataset: Dataset[list[_Batch]]
        if self._packs:
            dataset = _PackedBatches(source, self.tokenizer)
        else:
            dataset = _BatchPools(source, self.tokenizer, _MICROBATCH_SIZES[self._device])
        pools = DataLoader(dataset, batch_size=None, sampler=pool_indices, num_workers=workers)
        remaining = self._recipe.steps - self._steps_done
        return islice(chain.from_iterable(pools), done_in_pool, done_in_pool + remaining)

    def _accumulate_gradients(self, microbatch: _Microbatch) -> torch.Tensor:
        """Run one forward and backward pass, and return its share of the batch's loss.

        The loss is summed over each reply's tokens, so that a token counts the same in a short reply and a long one.
        """
        inputs = {name: tensor.to(self._device, non_blocking=True) for name, tensor in microbatch.items()}
        with self.mixed_precision():
            if self._packs:
                loss_per_token = packed_loss(self.model, inputs)
            else:
                loss_per_token = self.model(**inputs, use_cache=False).loss
        token_count = int((microbatch["labels"] != IGNORED_LABEL).sum())
        loss = loss_per_token.float() * token_count / self._recipe.batch
        loss.backward()
        return loss.detach()

    @contextmanager
    def mixed_precision(self) -> Iterator[None]:
        """Run the model in bfloat16 within this context, if the device is fast at it."""
        autocast = torch.autocast(self._device, torch.bfloat16, enabled=self._uses_bfloat16)
        with autocast, disable_input_dtype_casting(self.model):
            yield

    def _save_checkpoint(self, step: int) -> None:
        weights = {name: weight.detach() for name, weight in self._trainable.items()}
        checkpoint = _Checkpoint(step=step, weights=weights, adam=self._optimizer.state_dict(), notes=self.notes)
        checkpoints.save(self._out / _CHECKPOINT_FILE, asdict(self._recipe), checkpoint)

    def export(self, folder: Path | None = None) -> None:
        """Write the current weights in the form that `t5.load_tuned` reads, by default beside the checkpoint."""
        folder = folder or self._out
        if not self._recipe.rank:
            with replacing_files_in(folder) as staging:
                self.model.save_pretrained(staging)
                self.tokenizer.save_pretrained(staging)
            return
        adapter = get_peft_model_state_dict(self.model, save_embedding_layers=False)
        write_atomically(folder / _ADAPTER_FILE, save({name: weight.half() for name, weight in adapter.items()}))
        config = {"peft_type": "LORA", "base_model_name_or_path": self._recipe.base, **self._lora_settings}
        write_atomically(folder / "adapter_config.json", json.dumps(config, indent=2) + "\n")
