"""The T5 that is tuned on grid puzzles."""

from pathlib import Path

from premotor.core.errors import InputError

ADAPTER = Path(__file__).parent / "adapter"
FORMAT = 1
MAX_SIZE = 20
DECODINGS = ("legal", "raw", "uniform")


def tuned_folder(name: str | None) -> Path | None:
    """The weights that `embedded` or `embedded:FOLDER` names; None for any other model."""
    provider, _, rest = (name or "embedded").partition(":")
    if provider != "embedded":
        return None
    folder = Path(rest).expanduser() if rest else ADAPTER
    if not (folder / "grid.json").is_file():
        raise InputError(f"{folder} holds no grid model; `premotor train grid --out FOLDER` makes one")
    return folder.resolve()


def check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise InputError(
            f"the tuned T5 reads grids up to {MAX_SIZE} x {MAX_SIZE}, not {size} x {size}; "
            "use --planner dijkstra or a chat model"
        )
