"""The training loop that the inpainter and the policy share."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from premotor.tools.subgoals import weights
from premotor.training import checkpoints


@dataclass(frozen=True)
class Recipe:
    steps: int
    seed: int = 0
    scenes: int = 160
    learning_rate: float = 3e-3


def fit(
    name: str, network: Any, loss_of: Callable[[], torch.Tensor], recipe: Recipe, out: Path, on_step: checkpoints.OnStep
) -> None:
    """Write NAME.safetensors to `out`, going on from the checkpoint there. `loss_of` draws from torch's generator."""
    optimizer, done = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=0.0, fused=True), 0
    if state := checkpoints.restore(out / f"{name}.pt", asdict(recipe)):
        network.load_state_dict(state["network"])
        optimizer.load_state_dict(state["adam"])
        done = state["step"]
    for step in range(done + 1, recipe.steps + 1):
        torch.manual_seed(recipe.seed * 1_000_003 + step)
        pace = np.interp(step / (recipe.steps + 1), (0, 0.03, 0.4, 1), (0, 1, 1, 0))
        optimizer.param_groups[0]["lr"] = recipe.learning_rate * float(pace)
        loss = loss_of()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if step % checkpoints.EVERY == 0 or step == recipe.steps:
            state = {"step": step, "network": network.state_dict(), "adam": optimizer.state_dict()}
            checkpoints.save(out / f"{name}.pt", asdict(recipe), state)
            weights.save(network, name, out)
        on_step(step, float(loss.detach()))
