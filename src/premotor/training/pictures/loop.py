"""The training loop that the inpainter, the policy and the baseline policies share."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TypedDict, cast

import torch

from premotor.tools.subgoals.weights import save_weights
from premotor.training import checkpoints
from premotor.training.schedule import fraction_of_peak

_WARM_UP_FRACTION = 0.03

_ADAM_BETAS = (0.9, 0.99)
_MAX_GRADIENT_NORM = 1.0

_SEED_STRIDE = 1_000_003
"""Each step is seeded with the run's seed times this, plus its number, so runs of different seeds share no step."""


@dataclass(frozen=True)
class Recipe:
    """The settings of a run. Checkpoints store these fields by name, so the names must not change.

    Attributes:
        steps: The number of batches.
        seed: Decides the demonstrations, the initial weights and the batches.
        scenes: The number of simulated scenes from which the demonstrations come.
        learning_rate: The peak of the schedule.
    """

    steps: int
    seed: int = 0
    scenes: int = 160
    learning_rate: float = 3e-3

    def learning_rate_at(self, step: int) -> float:
        """Return the learning rate for a step, counted from 1."""
        return self.learning_rate * fraction_of_peak(step, self.steps, _WARM_UP_FRACTION)


class _Checkpoint(TypedDict):
    step: int
    network: dict[str, torch.Tensor]
    adam: dict[str, object]


def fit(
    name: str,
    network: torch.nn.Module,
    compute_loss: Callable[[], torch.Tensor],
    recipe: Recipe,
    out: Path,
    on_step: checkpoints.StepCallback,
) -> None:
    """Train a network, resuming from its checkpoint if there is one.

    Args:
        name: Names the weights, NAME.safetensors, and the checkpoint, NAME.pt.
        network: The network, which is trained in place.
        compute_loss: Draws a batch and returns its loss. It must draw only from torch's generator, which is seeded
            before each step, so that a resumed run equals an uninterrupted one.
        recipe: The settings.
        out: The folder for both files.
        on_step: Called after each step.

    Raises:
        InputError: If the checkpoint in `out` was made with other settings.
    """
    optimizer = torch.optim.AdamW(network.parameters(), betas=_ADAM_BETAS, weight_decay=0.0, fused=True)
    checkpoint_file = out / f"{name}.pt"
    steps_done = 0
    if checkpoint := cast(_Checkpoint | None, checkpoints.restore(checkpoint_file, asdict(recipe))):
        network.load_state_dict(checkpoint["network"])
        optimizer.load_state_dict(checkpoint["adam"])
        steps_done = checkpoint["step"]

    for step in range(steps_done + 1, recipe.steps + 1):
        torch.manual_seed(recipe.seed * _SEED_STRIDE + step)
        optimizer.param_groups[0]["lr"] = recipe.learning_rate_at(step)
        loss = compute_loss()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), _MAX_GRADIENT_NORM)
        optimizer.step()
        optimizer.zero_grad()
        if checkpoints.is_due(step, recipe.steps):
            checkpoint = _Checkpoint(step=step, network=network.state_dict(), adam=optimizer.state_dict())
            checkpoints.save(checkpoint_file, asdict(recipe), checkpoint)
            save_weights(network, name, out)
        on_step(step, float(loss.detach()))
