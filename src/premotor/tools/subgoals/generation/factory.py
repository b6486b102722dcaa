"""Loads sub-goal generators and policies by name. They stay loaded, and their libraries are imported only if needed."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.errors import InputError
from premotor.core.plugins import is_import_path, resolve_import_path

if TYPE_CHECKING:
    from premotor.tools.subgoals.generation.interface import SubgoalGenerator
    from premotor.tools.subgoals.policy import Policy

NO_GENERATOR = "none"
"""In place of a generator's name: no network runs. Geometry gives the pasted pictures, and each pick and place."""

_FORMS = "none, diffusion, diffusion:FOLDER, cut-paste, sd:CHECKPOINT,CONTROLNET, package.module:Class or FILE.py:Class"
_BUILT_IN = ("diffusion", "cut-paste", "sd")
"""A name that starts with one of these and a colon is never an import path."""


def resolve_generator(name: str) -> str:
    """Check a generator's name, and make any path in it absolute, since a later resume may start elsewhere.

    A user's class is imported and its method is checked, so that a mistake shows before a thread is made. It is not
    instantiated, and nothing is imported for a built-in generator.

    Args:
        name: "none", "diffusion", "diffusion:FOLDER", "cut-paste", "sd:CHECKPOINT,CONTROLNET", or a user's class
            as "package.module:Class" or "FILE.py:Class".

    Raises:
        InputError: If the name has none of those forms, or what it names is missing or is no generator.
    """
    name = str(name)  # A caller from Python may pass anything.
    kind, _, argument = name.partition(":")
    if name in (NO_GENERATOR, "diffusion", "cut-paste"):
        return name
    if kind == "diffusion":
        return f"diffusion:{resolve_weights_folder(argument, 'inpainter')}"
    if kind == "sd" and len(models := argument.split(",")) == 2 and all(models):
        return "sd:" + ",".join(str(Path(model).resolve()) if Path(model).is_dir() else model for model in models)
    if kind not in _BUILT_IN and is_import_path(name):
        from premotor.tools.subgoals.generation.plugin import load_generator_class

        path = resolve_import_path(name, "generator")
        load_generator_class(path)
        return path
    raise InputError(f'no generator "{name}"; choose from: {_FORMS}')


def needs_diffusers(name: str) -> bool:
    """Return whether a generator is one of those that are built on the `diffusers` library."""
    return name.partition(":")[0] in ("diffusion", "sd")


def resolve_weights_folder(folder: str, network: str) -> str:
    """Return a folder's absolute path. Raises `InputError` unless it holds `NETWORK.safetensors`."""
    if not (Path(folder) / f"{network}.safetensors").is_file():
        raise InputError(f"{folder} holds no {network}.safetensors; premotor train {network} writes one")
    return str(Path(folder).resolve())


@lru_cache(maxsize=2)
def load_generator(name: str) -> SubgoalGenerator:
    """Return the generator for a name from `resolve_generator`.

    Raises:
        InputError: If its weights or its class cannot be loaded.
        ModelError: If Stable Diffusion cannot be loaded, or the constructor of a user's class fails.
    """
    kind, _, argument = name.partition(":")
    if kind == "diffusion":
        from premotor.tools.subgoals.generation.diffusion import Inpainter

        return Inpainter(Path(argument) if argument else None)
    if kind == "sd":
        from premotor.tools.subgoals.generation.stable_diffusion import StableDiffusionInpainter

        return StableDiffusionInpainter(*argument.split(","))
    if name in (NO_GENERATOR, "cut-paste"):
        from premotor.tools.subgoals.generation.compositing import CutAndPaste

        return CutAndPaste()
    from premotor.tools.subgoals.generation.plugin import CheckedGenerator

    return CheckedGenerator(resolve_import_path(name, "generator"))


@lru_cache(maxsize=1)
def load_policy(folder: str | None) -> Policy:
    """Return the policy with the weights in a folder, or with the shipped ones for None."""
    from premotor.tools.subgoals.policy import Policy

    return Policy(Path(folder) if folder else None)
