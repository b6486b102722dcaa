"""Lens distortion: read its model and coefficients, and remove it from a colour and a depth image."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from premotor.core import documents
from premotor.core.arrays import Array
from premotor.core.errors import InputError, suggest
from premotor.robots.cameras.messages import Section, compact_key, flatten_matrix
from premotor.robots.interface import pixel_rays

COEFFICIENT_KEYS = (
    "distortion",
    "distortion_coefficients",
    "distortion_coeffs",
    "dist_coeffs",
    "dist_coeff",
    "dist",
    "coeffs",
    "D",
)

MAX_COEFFICIENTS = 14

_MIN_USABLE_SHARE = 0.5
"""A real lens leaves far more of the undistorted picture than this."""


class Model(Enum):
    """A model of a lens's distortion."""

    NONE = auto()
    BROWN_CONRADY = auto()
    """OpenCV's standard model, with its rational, thin prism and tilt terms."""
    MODIFIED_BROWN_CONRADY = auto()
    """RealSense's variant, whose tangential terms act on the radially distorted point."""
    FISHEYE = auto()


MODEL_NAMES = {
    "none": Model.NONE,
    "plumb_bob": Model.BROWN_CONRADY,
    "brown_conrady": Model.BROWN_CONRADY,
    "radtan": Model.BROWN_CONRADY,
    "rational_polynomial": Model.BROWN_CONRADY,
    "modified_brown_conrady": Model.MODIFIED_BROWN_CONRADY,
    "inverse_brown_conrady": Model.MODIFIED_BROWN_CONRADY,  # Despite the name, librealsense projects both alike.
    "equidistant": Model.FISHEYE,
    "fisheye": Model.FISHEYE,
    "kannala_brandt4": Model.FISHEYE,
}
_REALSENSE_ENUM = {
    "0": "none",
    "1": "modified_brown_conrady",
    "2": "inverse_brown_conrady",
    "3": "ftheta",
    "4": "brown_conrady",
    "5": "kannala_brandt4",
}
"""The values of librealsense's `rs2_distortion`."""
_LAYOUTS = {
    Model.BROWN_CONRADY: ((4, 5, 8, 12, 14), "[k1, k2, p1, p2, k3], or OpenCV's 4, 8, 12 or 14 coefficients"),
    Model.MODIFIED_BROWN_CONRADY: ((5,), "[k1, k2, p1, p2, k3]"),
    Model.FISHEYE: ((4, 5), "[k1, k2, k3, k4]"),  # RealSense pads its four to five.
}


@dataclass(frozen=True)
class Distortion:
    """A lens's distortion. The coefficients are in OpenCV's order for the model."""

    model: Model = Model.NONE
    coefficients: tuple[float, ...] = ()


def find_model_name(section: Section) -> str | None:
    """Return the name that a tool's file gives to its distortion model, if it gives one."""
    if str(section.get("fisheye_model")).lower() in ("1", "true"):  # OpenCV's calibration sample writes this.
        return "fisheye"
    name = section.get("distortion_model", "distortion_type")
    # Outside RealSense's files, "model" may as well be the camera's make.
    if not name and (section.key("coeffs") or _find_model(section.get("model", "camera_model"))):
        name = section.get("model", "camera_model")
    return documents.as_text(name) if name else None


def read_model_name(written: str | None, where: str = "") -> Model:
    """Return the model that a name or a RealSense number stands for. With no name, it is OpenCV's standard one."""
    if not written:
        return Model.BROWN_CONRADY
    name = written.lower().removeprefix("distortion.").removeprefix("rs2_distortion_")
    name = _REALSENSE_ENUM.get(name, name)
    if model := _find_model(name):
        return model
    shown = name[: documents.MAX_QUOTED_WORDS]
    raise documents.error_at(where, f'no distortion model "{shown}"; {suggest(shown, MODEL_NAMES)}')


def find_coefficients(section: Section, model: Model) -> list[float]:
    """Return a section's coefficients, whether they are in a list or each under its own name."""
    if key := section.key(*COEFFICIENT_KEYS):
        return read_coefficient_list(section.get(key), key, section.where)
    if section.key("k1"):
        names = "k1 k2 k3 k4" if model is Model.FISHEYE else "k1 k2 p1 p2 k3 k4 k5 k6"
        return [section.number(name, default=0) for name in names.split()]
    return []


def read_coefficient_list(value: object, what: str, where: str = "") -> list[float]:
    """Read coefficients from a list, a row or a column. `what` is their key, for messages."""
    return documents.read_numbers(flatten_matrix(value), range(MAX_COEFFICIENTS + 1), what, "a list", where)


def make_distortion(model: Model, coefficients: Sequence[float]) -> Distortion:
    """Combine a model with its coefficients, or raise `InputError` if their number does not suit it."""
    # A fisheye lens is not a pinhole even when its coefficients are all zero.
    if model is Model.NONE or (model is not Model.FISHEYE and not any(coefficients)):
        return Distortion()
    counts, form = _LAYOUTS[model]
    if len(coefficients) not in counts:
        raise InputError(f"the distortion has {len(coefficients)} coefficients, and must be {form}")
    return Distortion(model, tuple(coefficients))


def _find_model(name: object) -> Model | None:
    return next((model for known, model in MODEL_NAMES.items() if compact_key(known) == compact_key(name)), None)


def undistort(
    rgb: NDArray[np.uint8], depth: NDArray[np.float32], intrinsics: Array, distortion: Distortion
) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Resample a colour and a depth image to a pinhole camera with the same intrinsics and size.

    Depth takes the nearest reading, since interpolation would invent surfaces between an object and the table.
    A pixel that the lens did not see gets no reading.

    Args:
        rgb: Shape (H, W, 3).
        depth: Shape (H, W), with 0 for no reading.
        intrinsics: The 3 x 3 camera matrix.
        distortion: The lens's distortion.

    Raises:
        InputError: The coefficients cannot be those of a real lens.
    """
    if distortion.model is Model.NONE:
        return rgb, depth
    import cv2

    height, width = depth.shape
    with np.errstate(all="ignore"):  # Absurd coefficients overflow, and are refused below.
        x, y = _distorted_rays(intrinsics, distortion, height, width)
        columns, rows = ((row[0] * x + row[1] * y + row[2]).astype(np.float32) for row in intrinsics[:2])
        inside = (columns > -0.5) & (columns < width - 0.5) & (rows > -0.5) & (rows < height - 0.5)
        # Beyond its calibrated range a polynomial turns back, and would show the same surface twice.
        usable = inside & (np.gradient(columns, axis=1) > 0) & (np.gradient(rows, axis=0) > 0)
    if usable.mean() < _MIN_USABLE_SHARE:
        raise InputError(f"undistortion leaves {usable.mean():.0%} of the picture; check the model and coefficients")
    columns[~usable] = rows[~usable] = 0
    rgb = np.asarray(cv2.remap(rgb, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), np.uint8)
    depth = np.asarray(cv2.remap(depth, columns, rows, cv2.INTER_NEAREST), np.float32)
    rgb[~usable], depth[~usable] = 0, 0
    return rgb, depth


def _distorted_rays(intrinsics: Array, distortion: Distortion, height: int, width: int) -> tuple[Array, Array]:
    """Return where the lens bends each pinhole pixel's ray, as x and y at z = 1, each of shape (H, W)."""
    import cv2

    coefficients, identity, size = np.array(distortion.coefficients), np.eye(3), (width, height)
    if distortion.model is Model.MODIFIED_BROWN_CONRADY:  # OpenCV lacks this model.
        k1, k2, p1, p2, k3 = coefficients
        x, y, _ = np.moveaxis(pixel_rays(intrinsics, height, width), -1, 0)
        r2 = x * x + y * y
        radial = 1 + r2 * (k1 + r2 * (k2 + r2 * k3))
        x, y = x * radial, y * radial
        return x + 2 * p1 * x * y + p2 * (r2 + 2 * x * x), y + 2 * p2 * x * y + p1 * (r2 + 2 * y * y)
    if distortion.model is Model.FISHEYE:
        x, y = cv2.fisheye.initUndistortRectifyMap(identity, coefficients[:4], identity, intrinsics, size, cv2.CV_32FC1)
    else:
        x, y = cv2.initUndistortRectifyMap(identity, coefficients, identity, intrinsics, size, cv2.CV_32FC1)
    return np.asarray(x, float), np.asarray(y, float)
