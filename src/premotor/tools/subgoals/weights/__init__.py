"""The weights of the inpainter and the policy: those that ship, or a folder that `premotor train` wrote."""

from pathlib import Path
from typing import Any

from premotor.core.errors import InputError

FORMAT = "1"
SHIPPED = Path(__file__).parent


def load(network: Any, name: str, folder: Path | None = None) -> Any:
    from safetensors import SafetensorError
    from safetensors.torch import load_file

    file = (folder or SHIPPED) / f"{name}.safetensors"
    try:
        network.load_state_dict(load_file(file))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise InputError(f"{file} holds no weights from premotor train {name}") from error
    return network.eval()


def save(network: Any, name: str, folder: Path) -> None:
    from safetensors.torch import save_file

    weights = {key: weight.contiguous() for key, weight in network.state_dict().items()}
    save_file(weights, folder / f"{name}.safetensors", {"premotor_format": FORMAT})
