"""The T5 that is tuned on grid puzzles. This module holds what can be checked without importing torch."""

from pathlib import Path

from premotor.core.errors import InputError

ADAPTER = Path(__file__).parent / "adapter"
"""The folder of the shipped grid adapter."""

METADATA_FILE = "grid.json"
"""The file that marks a folder of weights as a grid model."""

MAX_SIZE = 20
"""The most cells along one side of a grid that the model reads."""

DECODINGS = ("legal", "raw", "uniform")
"""The values of `--decode`: a beam over legal moves, one free answer, and the same beam with no model."""


def resolve_grid_weights(name: str | None) -> Path | None:
    """Return the folder of weights that `--model` names, or None if it names a chat model.

    Args:
        name: `embedded` or None for the shipped adapter, `embedded:FOLDER`, or a chat model's name.

    Raises:
        InputError: If the folder holds no grid model.
    """
    provider, _, folder_name = (name or "embedded").partition(":")
    if provider != "embedded":
        return None
    folder = Path(folder_name).expanduser() if folder_name else ADAPTER
    if not (folder / METADATA_FILE).is_file():
        raise InputError(f"{folder} holds no grid model; `premotor train grid --out FOLDER` makes one")
    return folder.resolve()


def check_size(size: int) -> None:
    """Raise `InputError` if a grid with `size` cells a side is too large for the model."""
    if size > MAX_SIZE:
        raise InputError(
            f"the tuned T5 reads grids up to {MAX_SIZE} x {MAX_SIZE}, not {size} x {size}; "
            "use --planner dijkstra or a chat model"
        )
