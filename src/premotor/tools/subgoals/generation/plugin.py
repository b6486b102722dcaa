"""Loads a user's sub-goal generator, and checks each picture that it returns."""

import inspect
from typing import cast

import numpy as np

from premotor.core.errors import InputError, ModelError
from premotor.core.plugins import describe_exception, display_name, load_object
from premotor.robots.cameras.heightmap import SHAPE, HeightMap
from premotor.tools.subgoals.generation.interface import MoveLayers, SubgoalGenerator

_HEIGHT_RANGE = (-0.01, 1.0)
"""In metres: from just under the table, which allows for noise, to the top of the camera's range."""


def load_generator_class(path: str) -> type[SubgoalGenerator]:
    """Import a user's class from a resolved import path, and check that it has the method of a generator.

    Raises:
        InputError: If it cannot be imported, is not a class, or lacks a plain method `imagine`.
    """
    generator_class, name = load_object(path, "generator"), display_name(path)
    if not inspect.isclass(generator_class):
        raise InputError(f"the generator {name} must be a class, not a {type(generator_class).__name__}")
    method = getattr(generator_class, "imagine", None)
    if not callable(method):
        raise InputError(f"the generator {name} lacks the method imagine(layers, name, seed)")
    if inspect.iscoroutinefunction(method):
        raise InputError(f"the generator {name} has an async imagine(); it must return the picture itself")
    return cast(type[SubgoalGenerator], generator_class)


class CheckedGenerator:
    """A user's `SubgoalGenerator`. Any exception of it, and any picture that cannot be right, is a `ModelError`."""

    def __init__(self, path: str) -> None:
        """Import the class at a resolved import path, and instantiate it with no arguments."""
        generator_class, self._name = load_generator_class(path), display_name(path)
        try:
            self._generator = generator_class()
        except (Exception, SystemExit) as error:  # The user's constructor may fail in any way.
            raise self._error(f"did not start: {describe_exception(error)}") from error

    def imagine(self, layers: MoveLayers, name: str, seed: int) -> HeightMap:
        """Return the user's picture, with its heights in float32 and none below the table."""
        try:
            picture = self._generator.imagine(layers, name, seed)
        except (Exception, SystemExit) as error:  # So may the user's method.
            raise self._error(f"failed: {describe_exception(error)}") from error
        if not isinstance(picture, HeightMap):
            raise self._error(f"must return a HeightMap, not {type(picture).__name__}")
        rgb, height = picture.rgb, picture.height
        if not isinstance(rgb, np.ndarray) or rgb.shape != (*SHAPE, 3) or rgb.dtype != np.uint8:
            raise self._error(f"must return rgb as a uint8 array of shape {(*SHAPE, 3)}, not {_describe(rgb)}")
        if not isinstance(height, np.ndarray) or height.shape != SHAPE or height.dtype.kind != "f":
            raise self._error(f"must return height as a float array of shape {SHAPE}, not {_describe(height)}")
        lowest, highest = _HEIGHT_RANGE
        if not ((height >= lowest) & (height <= highest)).all():
            raise self._error(
                f"must return heights in metres, from 0 to {highest:g}, not from {height.min():g} to {height.max():g}"
            )
        return HeightMap(rgb.copy(), height.clip(0).astype(np.float32))

    def _error(self, problem: str) -> ModelError:
        one_line = " ".join(problem.split())
        return ModelError(f"the generator {self._name} {one_line}")


def _describe(value: object) -> str:
    return f"{value.dtype} of shape {value.shape}" if isinstance(value, np.ndarray) else type(value).__name__
