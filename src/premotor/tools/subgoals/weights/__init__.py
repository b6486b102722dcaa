"""Reads and writes the weights of the picture networks: those that ship, or those that `premotor train` wrote."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from premotor.core.errors import InputError
from premotor.core.files import write_atomically

if TYPE_CHECKING:
    from torch import nn

FORMAT = "1"
"""The version that a weights file's metadata gives."""
SHIPPED = Path(__file__).parent
"""The folder of the shipped weights."""

NetworkT = TypeVar("NetworkT", bound="nn.Module")


def load_weights(network: NetworkT, name: str, folder: Path | None = None) -> NetworkT:
    """Load `NAME.safetensors` into a network, and return it in evaluation mode.

    Args:
        network: A new instance of the network.
        name: "inpainter", "policy", "transporter" or "cliport".
        folder: Where the file is. By default the shipped weights are loaded.

    Raises:
        InputError: If the file is missing or damaged, or is of another network.
    """
    from safetensors import SafetensorError
    from safetensors.torch import load_file

    file = (folder or SHIPPED) / f"{name}.safetensors"
    try:
        network.load_state_dict(load_file(file))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise InputError(f"{file} holds no weights from premotor train {name}") from error
    return network.eval()


def save_weights(network: nn.Module, name: str, folder: Path) -> None:
    """Write a network's weights to `NAME.safetensors` in a folder."""
    from safetensors.torch import save

    weights = {key: weight.contiguous() for key, weight in network.state_dict().items()}
    write_atomically(folder / f"{name}.safetensors", save(weights, {"premotor_format": FORMAT}))
