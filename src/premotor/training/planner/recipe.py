"""Tunes flan-t5-base with LoRA to play the planners and the analyzer."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from peft.helpers import disable_input_dtype_casting
from safetensors.torch import save_file

from premotor.errors import InputError
from premotor.models import t5
from premotor.training.planner.dialogues import Example, examples
from premotor.training.planner.steps import step_examples

BATCH = 16
CHECKPOINT_EVERY = 50
_PLAIN_STEPS = 900
_STEP_SHARE = 0.19
"""Of the groups after the plain steps, those for Plan Diffuser's planner."""
_CLIPORT = re.compile(r"user: (put the \w+ blocks in an? \w+ bowl|pack all the [^.]* objects in the brown box)\.")
"""The wording of the Ravens suites, which the templates can hit by chance."""
_PACE = {0.0: 0.0, 0.015: 1.0, 0.5: 1.0, 1.0: 0.0}
"""The share of the learning rate at each share of the run."""
_POOL = 40 * BATCH
_PROJECTIONS = r"(encoder\.block\.([3-9]|1[01])|decoder\.block\.\d+)\..*\.(q|k|v|o|wi_0|wi_1|wo)"


@dataclass(frozen=True)
class Recipe:
    steps: int = 2600
    seed: int = 0
    base: str = t5.BASE
    rank: int = 8
    learning_rate: float = 1e-3


def train(recipe: Recipe, out: Path, on_step: Callable[[int, float], None]) -> None:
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
    for step, batch in enumerate(islice(batches(recipe, tokenizer), done, recipe.steps), done + 1):
        pace = float(np.interp(step / (recipe.steps + 1), list(_PACE), list(_PACE.values())))
        optimizer.param_groups[0]["lr"] = recipe.learning_rate * pace
        with torch.autocast(device, torch.bfloat16, base.dtype == torch.bfloat16), disable_input_dtype_casting(model):
            loss = _loss(model, tokenizer, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if step % CHECKPOINT_EVERY == 0 or step == recipe.steps:
            _save(model, optimizer, recipe, step, out)
        on_step(step, loss.item())


def batches(recipe: Recipe, tokenizer: Any) -> Iterator[list[Example]]:
    """Plain wording first, and then looser wording and Plan Diffuser's steps besides."""
    yield from islice(_batches(recipe.seed, False, tokenizer), min(_PLAIN_STEPS, recipe.steps // 2))
    yield from _batches(recipe.seed + 1, True, tokenizer)


def _batches(seed: int, loose: bool, tokenizer: Any) -> Iterator[list[Example]]:
    """Batches of one role and of about one length, since padding costs as much as text."""

    def size(group: list[Example]) -> tuple[bool, int]:
        prompt, reply = (len(tokenizer.tokenize(text)) for text in group[0])
        return group[0].prompt.endswith("correct?"), prompt + 2 * reply

    dialogues, steps, rng = examples(seed, loose), step_examples(seed), Random(seed)
    mixed = (next(steps if loose and rng.random() < _STEP_SHARE else dialogues) for _ in count())
    stream = (group for group in mixed if not _CLIPORT.search(group[0].prompt))
    while True:
        pool = [example for group in sorted(islice(stream, _POOL), key=size) for example in group]
        batches = [pool[start : start + BATCH] for start in range(0, len(pool), BATCH)]
        yield from rng.sample(batches, len(batches))


def _loss(model: Any, tokenizer: Any, batch: list[Example]) -> torch.Tensor:
    """Summed over each reply, so that a verdict of one word counts as much as a plan."""
    prompts, replies = (tokenizer(list(texts), padding=True, return_tensors="pt") for texts in zip(*batch, strict=True))
    labels = replies.input_ids.masked_fill(replies.attention_mask == 0, -100).to(model.device)
    return model(**prompts.to(model.device), labels=labels, use_cache=False).loss * (labels >= 0).sum() / BATCH


def _save(model: Any, optimizer: torch.optim.Optimizer, recipe: Recipe, step: int, out: Path) -> None:
    adapter = get_peft_model_state_dict(model, save_embedding_layers=False)
    state = {"format": 1, "recipe": asdict(recipe), "step": step, "adapter": adapter, "adam": optimizer.state_dict()}
    torch.save(state, out / "checkpoint.part")
    (out / "checkpoint.part").replace(out / "checkpoint.pt")
    save_file({name: weight.half() for name, weight in adapter.items()}, out / "adapter_model.safetensors")
    config = {"peft_type": "LORA", "base_model_name_or_path": recipe.base, "target_modules": _PROJECTIONS}
    config |= {"r": recipe.rank, "lora_alpha": 2 * recipe.rank}  # type: ignore[dict-item]
    (out / "adapter_config.json").write_text(json.dumps(config, indent=2) + "\n")


def _restore(model: Any, optimizer: torch.optim.Optimizer, recipe: Recipe, out: Path) -> int:
    out.mkdir(parents=True, exist_ok=True)
    if not (out / "checkpoint.pt").exists():
        return 0
    state = torch.load(out / "checkpoint.pt", map_location="cpu")
    if state["recipe"] != asdict(recipe):
        raise InputError(f"{out} holds a checkpoint with other settings ({state['recipe']}); choose another --out")
    set_peft_model_state_dict(model, state["adapter"])
    optimizer.load_state_dict(state["adam"])
    return int(state["step"])
