"""Read a camera matrix and its image size, as Premotor, ROS, OpenCV, RealSense, Open3D and BOP write them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from premotor.core import documents
from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.robots.cameras.messages import Section, flattened, square_matrix

MATRIX_KEYS = ("K", "camera_matrix", "intrinsic_matrix", "cam_K", "mtx")

_MAX_CENTRE_OFFSET = 0.15
"""How far the principal point may be from the middle of the picture, as a share of its side."""


@dataclass(frozen=True, eq=False)
class Intrinsics:
    matrix: Array
    size: tuple[float, float] | None = None
    """The width and height in pixels that the matrix is for, if the file gives them."""

    def check_size(self, width: int, height: int, file: Path) -> None:
        """Raise `InputError` unless these intrinsics can be those of a picture of this size."""
        (fx, _, cx), (_, fy, cy), _ = self.matrix
        if self.size not in (None, (width, height)):
            stated = "{:g} x {:g}".format(*self.size)
            raise InputError(f"{file}: the intrinsics are for {stated}, not for a picture of {width} x {height}")
        if max(abs(cx / width - 0.5), abs(cy / height - 0.5)) > _MAX_CENTRE_OFFSET:
            raise InputError(
                f"{file}: the intrinsics, with their centre at ({cx:g}, {cy:g}), "
                f"are not for a picture of {width} x {height}"
            )
        if not 0.2 < fx / width < 10 or not 0.8 < fx / fy < 1.25:
            raise InputError(f"{file}: fx and fy are focal lengths in pixels, near each other and near the width")


def read_intrinsics(section: Section) -> Intrinsics:
    """Read intrinsics from the section that holds the matrix, or fx, fy and the principal point."""
    if key := section.key(*MATRIX_KEYS):
        matrix = square_matrix(section.get(key), 3, key, section.where)
        if key == "intrinsic_matrix" and matrix[2, :2].any():  # Open3D's is column-major; other tools' are not.
            matrix = matrix.T.copy()
    else:
        fx, fy = section.number("fx"), section.number("fy")
        cx, cy = section.number("cx", "ppx"), section.number("cy", "ppy")
        matrix = np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])
    _check_matrix(matrix, section.where)
    return _cropped_and_binned(Intrinsics(matrix, read_size(section)), section)


def read_bare_matrix(value: Any, where: str) -> Intrinsics:
    """Read the 3 x 3 matrix that stands directly under `intrinsics`."""
    matrix = square_matrix(value, 3, "intrinsics", where, alternative="fx, fy, cx and cy")
    _check_matrix(matrix, where)
    return Intrinsics(matrix)


def read_size(section: Section) -> tuple[float, float] | None:
    """Read the image's width and height, if the section has both."""
    if section.key("width", "image_width") and section.key("height", "image_height"):
        return section.number("width", "image_width"), section.number("height", "image_height")
    if key := section.key("image_size", "cameraResolution"):
        width, height = documents.numbers(flattened(section.get(key)), (2,), key, "[width, height]", section.where)
        return width, height
    return None


def _check_matrix(matrix: Array, where: str) -> None:
    if not matrix[:2].any():
        raise InputError(f"{where}: the camera matrix is all zeros, as ROS gives it for an uncalibrated camera")
    if (matrix[2] != (0, 0, 1)).any() or matrix.diagonal().min() <= 0:
        raise InputError(f"{where}: the intrinsics' rows are [fx, 0, cx], [0, fy, cy] and [0, 0, 1], with fx above 0")


def _cropped_and_binned(full: Intrinsics, section: Section) -> Intrinsics:
    """Apply a CameraInfo's region of interest and binning: its K, width and height are of the whole sensor."""
    matrix, size = full.matrix.copy(), full.size
    if isinstance(section.get("roi"), dict):
        roi = section.child("roi")
        matrix[:2, 2] -= roi.number("x_offset", default=0), roi.number("y_offset", default=0)
        if roi.number("width", default=0) and roi.number("height", default=0):
            size = roi.number("width"), roi.number("height")
    across, down = (max(section.number(name, default=1), 1) for name in ("binning_x", "binning_y"))
    matrix[0] /= across
    matrix[1] /= down
    return Intrinsics(matrix, (size[0] // across, size[1] // down) if size else None)
