"""Sub-goal generators and policies by name. They stay loaded, and their libraries are imported only when needed."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.errors import InputError

if TYPE_CHECKING:
    from premotor.tools.subgoals.generation.compositing import Generator
    from premotor.tools.subgoals.policy import Policy

_FORMS = "diffusion, diffusion:FOLDER, cut-paste or sd:CHECKPOINT,CONTROLNET"


def checked_generator(name: str) -> str:
    """The name with any folder in it made absolute, since a later resume may start elsewhere."""
    kind, _, rest = str(name).partition(":")
    if name in ("diffusion", "cut-paste"):
        return name
    if kind == "diffusion":
        return f"diffusion:{checked_folder(rest, 'inpainter')}"
    if kind == "sd" and len(parts := rest.split(",")) == 2 and all(parts):
        return "sd:" + ",".join(str(Path(part).resolve()) if Path(part).is_dir() else part for part in parts)
    raise InputError(f'no generator "{name}"; choose from: {_FORMS}')


def checked_folder(folder: str, what: str) -> str:
    if not (Path(folder) / f"{what}.safetensors").is_file():
        raise InputError(f"{folder} holds no {what}.safetensors; premotor train {what} writes one")
    return str(Path(folder).resolve())


@lru_cache(maxsize=2)
def generator(name: str) -> Generator:
    kind, _, rest = name.partition(":")
    if kind == "diffusion":
        from premotor.tools.subgoals.generation.diffusion import Inpainter

        return Inpainter(Path(rest) if rest else None)
    if kind == "sd":
        from premotor.tools.subgoals.generation.stable_diffusion import StableInpainter

        return StableInpainter(*rest.split(","))
    from premotor.tools.subgoals.generation.compositing import CutAndPaste

    return CutAndPaste()


@lru_cache(maxsize=1)
def policy(folder: str | None) -> Policy:
    from premotor.tools.subgoals.policy import Policy

    return Policy(Path(folder) if folder else None)
