"""Reads the files of a LoRA adapter, with errors that name the one that is damaged."""

import json
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from premotor.core.errors import StorageError
from premotor.core.files import read_stored, write_atomically

CONFIG_FILE = "adapter_config.json"
WEIGHTS_FILE = "adapter_model.safetensors"
BASE_KEY = "base_model_name_or_path"
FORMAT_FILE = "planner.json"
PROMPT_FORMAT = 2
"""The version of a planner's prompts and replies. An adapter with no `FORMAT_FILE` has version 1."""

_ADVICE = "copy the adapter or train it again"


def read_adapter_config(folder: Path) -> dict[str, Any]:
    """Return an adapter's configuration, as peft writes it.

    Raises:
        StorageError: If the configuration or the weights are missing or damaged.
    """
    file, weights = folder / CONFIG_FILE, folder / WEIGHTS_FILE
    try:
        config = json.loads(read_stored(file, _ADVICE))
    except ValueError as error:
        raise StorageError(f"{file} is damaged; {_ADVICE}") from error
    if not (isinstance(config, dict) and isinstance(config.get(BASE_KEY), str)):
        raise StorageError(f"{file} is damaged; {_ADVICE}")
    try:
        with safe_open(weights, "numpy"):
            pass
    except (OSError, SafetensorError) as error:
        raise StorageError(f"{weights} is missing or damaged; {_ADVICE}") from error
    return config


def write_prompt_format(folder: Path) -> None:
    """Record that a planner's adapter was trained on the present prompts."""
    write_atomically(folder / FORMAT_FILE, json.dumps({"format": PROMPT_FORMAT}) + "\n")


def read_prompt_format(folder: Path) -> int:
    """Return the version of the prompts on which a planner's adapter was trained.

    Raises:
        StorageError: If the record is damaged, or is from a later version of Premotor.
    """
    file = folder / FORMAT_FILE
    if not file.exists():
        return 1
    try:
        version = json.loads(read_stored(file, _ADVICE))["format"]
    except (ValueError, KeyError, TypeError) as error:
        raise StorageError(f"{file} is damaged; {_ADVICE}") from error
    if version != PROMPT_FORMAT:
        raise StorageError(f"{file} has format {version!r}, and this version of Premotor reads up to {PROMPT_FORMAT}")
    return PROMPT_FORMAT
