"""Runs a detector that the user supplies, and reports whatever goes wrong in it as one line."""

from collections.abc import Sequence

import numpy as np

from premotor.core.errors import InputError, ModelError
from premotor.core.plugins import describe_exception, display_name, load_object
from premotor.core.scene import SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.interface import Detection, OpenVocabularyDetector


class ExternalDetector(OpenVocabularyDetector):
    """Wraps an instance of a user's class, and checks each of its results before the planner relies on it.

    Args:
        path: The class's import path, as `core.plugins.resolve_import_path` returns it.

    Raises:
        InputError: If the class cannot be imported or instantiated with no arguments, or has no `detect` method.
    """

    def __init__(self, path: str) -> None:
        self._name = display_name(path)
        factory = load_object(path, "detector")
        if not callable(factory):
            raise InputError(f"the detector {self._name} must be a class, not {type(factory).__name__}")
        try:
            self._detector = factory()
        except (Exception, SystemExit) as error:  # The user's code may fail in any way.
            raise InputError(f"cannot create the detector {self._name}: {_describe_on_one_line(error)}") from error
        if not callable(getattr(self._detector, "detect", None)):
            raise InputError(f"the detector {self._name} needs a method detect(frames, wanted, expected)")

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """Call the user's `detect`.

        Raises:
            ModelError: If it raises, or returns anything but a list of valid detections.
        """
        try:
            detections = self._detector.detect(frames, wanted, expected)
        except (Exception, SystemExit) as error:  # The user's code may fail in any way.
            raise ModelError(f"the detector {self._name} failed: {_describe_on_one_line(error)}") from error
        if not isinstance(detections, list | tuple):
            kind = type(detections).__name__
            raise ModelError(f"the detector {self._name} must return a list of Detection objects, not {kind}")
        for number, detection in enumerate(detections, 1):
            if problem := _find_problem(detection, frames):
                raise ModelError(f"the detector {self._name}, detection {number}: {problem}")
        return list(detections)


def _describe_on_one_line(error: BaseException) -> str:
    return " ".join(describe_exception(error).split())


def _find_problem(detection: object, frames: Sequence[Frame]) -> str | None:
    """Say what is wrong with one item of the user's result, if anything is."""
    if not isinstance(detection, Detection):
        return f"it must be a Detection, not {type(detection).__name__}"
    obj, masks = detection.obj, detection.masks
    if not isinstance(obj, SceneObject):
        return f"its obj must be a SceneObject, not {type(obj).__name__}"
    if not _is_word(obj.type):
        return 'its type must be a name, such as "mug"'
    if not (isinstance(obj.colors, tuple) and obj.colors and all(map(_is_word, obj.colors))):
        return 'its colors must be a tuple of one or more names, such as ("red",)'
    if not (_is_finite_triple(obj.position) and _is_finite_number(obj.yaw)):
        return "its position must be a tuple of three finite numbers, and its yaw a finite number"
    if not (_is_finite_triple(obj.size) and min(obj.size) > 0):
        return "its size must be a tuple of three positive numbers, in metres"
    if not _is_finite_number(detection.score) or not (detection.scale is None or _is_finite_number(detection.scale)):
        return "its score, and its scale if it has one, must be finite numbers"
    if not isinstance(masks, list | tuple) or len(masks) != len(frames):
        return f"its masks must be a list with one for each frame, which makes {len(frames)}"
    for mask, frame in zip(masks, frames, strict=True):
        if not (isinstance(mask, np.ndarray) and mask.dtype == bool and mask.shape == frame.depth.shape):
            return f"each mask must be a boolean array of its frame's shape, {frame.depth.shape}"
    return None


def _is_word(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _is_finite_number(value: object) -> bool:
    return isinstance(value, int | float | np.integer | np.floating) and bool(np.isfinite(value))


def _is_finite_triple(values: object) -> bool:
    return isinstance(values, tuple) and len(values) == 3 and all(map(_is_finite_number, values))
