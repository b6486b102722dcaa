"""Checkpoints, from which an interrupted training run resumes."""

import io
from collections.abc import Callable, Mapping
from pathlib import Path
from pickle import UnpicklingError

import torch

from premotor.core.errors import InputError, StorageError
from premotor.core.files import read_stored, write_atomically

FORMAT = 1
"""The version of the checkpoint file."""

SAVE_INTERVAL = 50
"""Training steps between checkpoints."""

StepCallback = Callable[[int, float], None]
"""Called after each training step with its number, counted from 1, and its loss."""


def is_due(step: int, last_step: int) -> bool:
    """Return whether a checkpoint should be saved after this step."""
    return step % SAVE_INTERVAL == 0 or step == last_step


def save(file: Path, settings: Mapping[str, object], state: Mapping[str, object]) -> None:
    """Write a checkpoint atomically, so that a kill leaves the previous one intact.

    Args:
        file: Where to write it.
        settings: The fields of the run's recipe.
        state: What the run needs in order to resume.
    """
    content = io.BytesIO()  # On a full disk torch's own writer raises an error that does not name the cause.
    torch.save({"format": FORMAT, "recipe": settings, **state}, content)
    write_atomically(file, content.getvalue())


def restore(file: Path, settings: Mapping[str, object]) -> Mapping[str, object] | None:
    """Load a checkpoint's state onto the CPU. If there is none, create its folder and return None.

    Raises:
        InputError: If the checkpoint is damaged, or was made with other `settings`.
    """
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        return None
    advice = "delete it to train from the start"
    try:
        state = dict(torch.load(io.BytesIO(read_stored(file, advice)), map_location="cpu"))
    except (RuntimeError, EOFError, OSError, UnpicklingError) as error:
        raise StorageError(f"{file} is damaged; {advice}") from error
    if state["recipe"] != settings:
        raise InputError(f"{file} was made with other settings ({state['recipe']}); choose another --out")
    return state
