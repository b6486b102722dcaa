"""The loop that fine-tunes a T5, whole or with LoRA, for the planner and for grid puzzles."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from peft.helpers import disable_input_dtype_casting
from safetensors.torch import load_file, save_file
from torch.utils.data import DataLoader, Dataset

from premotor.llm import t5
from premotor.training import checkpoints

_PROJECTIONS = ["q", "k", "v", "o", "wi", "wi_0", "wi_1", "wo"]
_PACE = {0.0: 0.0, 0.02: 1.0, 0.4: 1.0, 1.0: 0.0}
"""The share of the learning rate at each share of the run."""
_PART = {"cpu": 16, "cuda": 512}
"""Examples in one pass."""
_POOL = 4
"""So many batches are sorted together by length and cut anew, since padding costs as much as text."""

Pair = tuple[str, str]
"""A prompt and its reply."""


@dataclass(frozen=True)
class Recipe:
    steps: int
    batch: int
    base: str
    rank: int
    """Of the LoRA adapter; 0 tunes every weight."""
    learning_rate: float
    seed: int = 0
    dropout: float = 0.0

    def pace(self, step: int) -> float:
        return self.learning_rate * float(np.interp(step / (self.steps + 1), list(_PACE), list(_PACE.values())))


class _Batches(Dataset[Any]):
    def __init__(self, batch_at: Callable[[int], Sequence[Pair]], tokenizer: Any, part: int) -> None:
        self._batch_at, self._tokenizer, self._part = batch_at, tokenizer, part

    def __getitem__(self, pool: int) -> list[list[dict[str, torch.Tensor]]]:
        """The parts of each of a pool's batches."""
        drawn = [pair for step in range(_POOL) for pair in self._batch_at(pool * _POOL + step + 1)]
        pairs, size = sorted(drawn, key=lambda pair: len(pair[0]) + 2 * len(pair[1])), -(-len(drawn) // _POOL)
        batches = [pairs[index * size : (index + 1) * size] for index in Random(pool).sample(range(_POOL), _POOL)]
        return [
            [self._encode(batch[at : at + self._part]) for at in range(0, len(batch), self._part)] for batch in batches
        ]

    def _encode(self, pairs: list[Pair]) -> dict[str, torch.Tensor]:
        prompts, replies = (
            self._tokenizer(list(texts), padding=True, return_tensors="pt") for texts in zip(*pairs, strict=True)
        )
        return {**prompts, "labels": replies.input_ids.masked_fill(replies.attention_mask == 0, -100)}


class Tuning:
    """A model in training, on a GPU if there is one. It goes on from the checkpoint in `out`, if there is one."""

    def __init__(self, recipe: Recipe, out: Path, adapter: Path | None = None) -> None:
        """`adapter` is a folder whose weights to start from."""
        self._recipe, self._out = recipe, out
        state = checkpoints.restore(out / "checkpoint.pt", asdict(recipe))
        torch.manual_seed(recipe.seed)
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self.tokenizer, base = t5.load(recipe.base, self._device, recipe.dropout)
        self._half = base.dtype == torch.bfloat16
        self._lora = {"r": recipe.rank, "lora_alpha": 2 * recipe.rank, "target_modules": _PROJECTIONS}
        self.model = get_peft_model(base, LoraConfig(**self._lora)) if recipe.rank else base.float()
        if adapter:
            set_peft_model_state_dict(self.model, load_file(adapter / "adapter_model.safetensors"))
        self.model.train()
        self._weights = {name: weight for name, weight in self.model.named_parameters() if weight.requires_grad}
        self._adam = torch.optim.AdamW(self._weights.values(), betas=(0.9, 0.98), weight_decay=0.0, fused=True)
        self.notes: dict[str, Any] = state["notes"] if state else {}
        """What the caller wants kept with the checkpoint."""
        self._done = state["step"] if state else 0
        if state:
            self.model.load_state_dict(state["weights"], strict=False)
            self._adam.load_state_dict(state["adam"])

    def steps(self, batch_at: Callable[[int], Sequence[Pair]]) -> Iterator[tuple[int, float]]:
        """Learn each batch that is left, and yield its number and its loss. `batch_at` must be repeatable."""
        (first, skipped), last = divmod(self._done, _POOL), self._recipe.steps
        workers = min((os.cpu_count() or 1) - 1, 8) if self._device == "cuda" else 0
        batches = _Batches(batch_at, self.tokenizer, _PART[self._device])
        pools = DataLoader(batches, None, sampler=range(first, -(-last // _POOL)), num_workers=workers)
        left = islice(chain.from_iterable(pools), skipped, skipped + last - self._done)
        for step, parts in enumerate(left, self._done + 1):
            torch.manual_seed(self._recipe.seed * last + step)
            self._adam.param_groups[0]["lr"] = self._recipe.pace(step)
            loss = sum(self._learn(part) for part in parts)
            torch.nn.utils.clip_grad_norm_(self._weights.values(), 1.0)
            self._adam.step()
            self._adam.zero_grad()
            yield step, float(loss)
            if step % checkpoints.EVERY == 0 or step == last:
                self._save(step)

    def _learn(self, part: dict[str, torch.Tensor]) -> torch.Tensor:
        """The loss is summed over each reply, so that a one-word verdict counts as much as a plan."""
        inputs = {name: tensor.to(self._device, non_blocking=True) for name, tensor in part.items()}
        with self.precision():
            mean = self.model(**inputs, use_cache=False).loss
        loss = mean.float() * int((part["labels"] >= 0).sum()) / self._recipe.batch
        loss.backward()
        return loss.detach()

    @contextmanager
    def precision(self) -> Iterator[None]:
        with torch.autocast(self._device, torch.bfloat16, self._half), disable_input_dtype_casting(self.model):
            yield

    def _save(self, step: int) -> None:
        weights = {name: weight.detach() for name, weight in self._weights.items()}
        state = {"step": step, "weights": weights, "adam": self._adam.state_dict(), "notes": self.notes}
        checkpoints.save(self._out / "checkpoint.pt", asdict(self._recipe), state)

    def export(self) -> None:
        """Write the model as it is now, in the form that `t5.load_tuned` reads."""
        if not self._recipe.rank:
            self.model.save_pretrained(self._out)
            self.tokenizer.save_pretrained(self._out)
            return
        adapter = get_peft_model_state_dict(self.model, save_embedding_layers=False)
        save_file({name: weight.half() for name, weight in adapter.items()}, self._out / "adapter_model.safetensors")
        config = {"peft_type": "LORA", "base_model_name_or_path": self._recipe.base, **self._lora}
        (self._out / "adapter_config.json").write_text(json.dumps(config, indent=2) + "\n")
