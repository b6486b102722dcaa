"""Checkpoints, from which a killed training goes on."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

from premotor.core.errors import InputError

FORMAT = 1
EVERY = 50

OnStep = Callable[[int, float], None]
"""Hears each step's number and loss."""


def save(file: Path, recipe: dict[str, Any], state: dict[str, Any]) -> None:
    torch.save({"format": FORMAT, "recipe": recipe, **state}, file.with_suffix(".part"))
    file.with_suffix(".part").replace(file)


def restore(file: Path, recipe: dict[str, Any]) -> dict[str, Any] | None:
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        return None
    state = dict(torch.load(file, map_location="cpu"))
    if state["recipe"] != recipe:
        raise InputError(f"{file} was made with other settings ({state['recipe']}); choose another --out")
    return state
