"""Tunes flan-t5-base with LoRA to play the planners and the analyzer."""

import json
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from peft.helpers import disable_input_dtype_casting
from safetensors.torch import save_file

from premotor.models import t5
from premotor.training import checkpoints
from premotor.training.planner import contrasts
from premotor.training.planner.dialogues import Example, examples
from premotor.training.planner.steps import step_examples

BATCH = 16
_PLAIN_STEPS = 500
_STEP_SHARE = 0.13
"""Of the groups after the plain steps, those for Plan Diffuser's planner."""
_CLIPORT = re.compile(r"user: (put the \w+ blocks in an? \w+ bowl|pack all the [^.]* objects in the brown box)\.")
"""The wording of the Ravens suites, which the templates can hit by chance."""
_PACE = {0.0: 0.0, 0.015: 1.0, 0.5: 1.0, 1.0: 0.0}
"""The share of the learning rate at each share of the run."""
_POLISH_PACE = {0.0: 0.0, 0.1: 0.3, 0.3: 0.3, 1.0: 0.0}
_STEPS_PER_POLISH = 15
_POLISH_SHARES = (0.76, 0.17, 0.07)
_POOL = 40 * BATCH
_PROJECTIONS = r"(encoder\.block\.([3-9]|1[01])|decoder\.block\.\d+)\..*\.(q|k|v|o|wi_0|wi_1|wo)"


@dataclass(frozen=True)
class Recipe:
    steps: int = 1800
    seed: int = 0
    base: str = t5.BASE
    rank: int = 8
    learning_rate: float = 1e-3

    @property
    def total(self) -> int:
        """The steps, and the polish after them."""
        return self.steps + self.steps // _STEPS_PER_POLISH

    def pace(self, step: int) -> float:
        """The learning rate."""
        polish = step > self.steps
        share = (step - self.steps) / (self.total - self.steps + 1) if polish else step / (self.steps + 1)
        shape = _POLISH_PACE if polish else _PACE
        return self.learning_rate * float(np.interp(share, list(shape), list(shape.values())))


def train(recipe: Recipe, out: Path, on_step: checkpoints.OnStep) -> None:
    """Write the adapter to `out`, going on from the checkpoint there if there is one."""
    torch.manual_seed(recipe.seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    tokenizer, base = t5.load(recipe.base, device)
    # The lowest encoder layers stay as they are, which spares their backward pass.
    config = LoraConfig(r=recipe.rank, lora_alpha=2 * recipe.rank, target_modules=_PROJECTIONS)
    model = get_peft_model(base, config)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, lr=recipe.learning_rate, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
    done = _restore(model, optimizer, recipe, out)
    with _workers(device) as (pool, parts), disable_input_dtype_casting(model):
        for step, batch in enumerate(islice(batches(recipe, tokenizer), done, recipe.total), done + 1):
            optimizer.param_groups[0]["lr"] = recipe.pace(step)
            loss = sum(pool.map(partial(_learn, model), _encode(batch, parts, tokenizer)))
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            if step % checkpoints.EVERY == 0 or step == recipe.total:
                _save(model, optimizer, recipe, step, out)
            on_step(step, loss)


@contextmanager
def _workers(device: str) -> Iterator[tuple[ThreadPoolExecutor, int]]:
    """On a processor, two threads with half a batch each are faster than all cores on each small product."""
    threads = torch.get_num_threads()
    parts = 2 if device == "cpu" and threads > 1 else 1
    try:
        with ThreadPoolExecutor(parts, initializer=torch.set_num_threads, initargs=(threads // parts,)) as pool:
            yield pool, parts
    finally:
        torch.set_num_threads(threads)


def batches(recipe: Recipe, tokenizer: Any) -> Iterator[list[Example]]:
    """Plain wording first; then looser wording and Plan Diffuser's steps besides; and last, contrasts among those."""
    plain = min(_PLAIN_STEPS, recipe.steps // 2)
    yield from islice(_batches(recipe.seed, False, tokenizer), plain)
    yield from islice(_batches(recipe.seed + 1, True, tokenizer), recipe.steps - plain)
    yield from _batches(recipe.seed + 2, True, tokenizer, polish=True)


def _batches(seed: int, loose: bool, tokenizer: Any, polish: bool = False) -> Iterator[list[Example]]:
    """Batches of one role and of about one length, since padding costs as much as text."""

    def size(group: list[Example]) -> tuple[bool, int]:
        prompt, reply = (len(tokenizer.tokenize(text)) for text in group[0])
        return group[0].prompt.endswith("correct?"), prompt + 2 * reply

    dialogues, steps, rng = examples(seed, loose), step_examples(seed), Random(seed)
    mixed = (next(steps if loose and rng.random() < _STEP_SHARE else dialogues) for _ in count())
    if polish:
        sources = [mixed, contrasts.articles(seed + 1), contrasts.absent_colors(seed + 1)]
        mixed = (next(rng.choices(sources, _POLISH_SHARES)[0]) for _ in count())
    stream = (group for group in mixed if not _CLIPORT.search(group[0].prompt))
    while True:
        pool = [example for group in sorted(islice(stream, _POOL), key=size) for example in group]
        batches = [pool[start : start + BATCH] for start in range(0, len(pool), BATCH)]
        yield from rng.sample(batches, len(batches))


def _encode(batch: list[Example], parts: int, tokenizer: Any) -> list[list[Any]]:
    """The prompts and replies of each part of a batch, with the short prompts together."""
    ordered, size = sorted(batch, key=lambda example: len(tokenizer.tokenize(example.prompt))), -(-len(batch) // parts)
    columns = (zip(*ordered[start : start + size], strict=True) for start in range(0, len(batch), size))
    return [[tokenizer(list(texts), padding=True, return_tensors="pt") for texts in part] for part in columns]


def _learn(model: Any, part: list[Any]) -> float:
    """Add up the gradients. The loss is summed over each reply, so that a one-word verdict counts as much as a plan."""
    prompts, replies = (texts.to(model.device) for texts in part)
    labels = replies.input_ids.masked_fill(replies.attention_mask == 0, -100)
    with torch.autocast(model.device.type, torch.bfloat16, model.dtype == torch.bfloat16):
        loss = model(**prompts, labels=labels, use_cache=False).loss * (labels >= 0).sum() / BATCH
    loss.backward()
    return float(loss.detach())


def _save(model: Any, optimizer: torch.optim.Optimizer, recipe: Recipe, step: int, out: Path) -> None:
    adapter = get_peft_model_state_dict(model, save_embedding_layers=False)
    checkpoints.save(
        out / "checkpoint.pt", asdict(recipe), {"step": step, "adapter": adapter, "adam": optimizer.state_dict()}
    )
    save_file({name: weight.half() for name, weight in adapter.items()}, out / "adapter_model.safetensors")
    config = {"peft_type": "LORA", "base_model_name_or_path": recipe.base, "target_modules": _PROJECTIONS}
    config |= {"r": recipe.rank, "lora_alpha": 2 * recipe.rank}  # type: ignore[dict-item]
    (out / "adapter_config.json").write_text(json.dumps(config, indent=2) + "\n")


def _restore(model: Any, optimizer: torch.optim.Optimizer, recipe: Recipe, out: Path) -> int:
    if not (state := checkpoints.restore(out / "checkpoint.pt", asdict(recipe))):
        return 0
    set_peft_model_state_dict(model, state["adapter"])
    optimizer.load_state_dict(state["adam"])
    return int(state["step"])
