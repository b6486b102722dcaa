"""Reads the two files of a LoRA adapter, with errors that name the one that is damaged."""

import json
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from premotor.core.errors import StorageError
from premotor.core.files import read_stored

CONFIG_FILE = "adapter_config.json"
WEIGHTS_FILE = "adapter_model.safetensors"
BASE_KEY = "base_model_name_or_path"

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
