"""A simulated stereo camera in a room: what a real one adds to an exact rendering.

It works on the rendered frame, so OpenGL and ray casting give the same result.
"""

from dataclasses import replace
from typing import Any

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.robots.interface import Frame, pixel_rays

RESOLUTION = (960, 720)
"""With the wrist camera's wide view this gives a focal length of 565 pixels, near a RealSense's at 640 x 480."""
DEPTH_NOISE = 0.0018
"""The standard deviation of the depth at `_NOISE_DISTANCE`, in metres. It grows with the square of the distance."""
TRANSLATION_ERROR = 0.002
ROTATION_ERROR = 0.25
"""The error of the hand-eye calibration, in metres and in degrees."""

_NOISE_DISTANCE = 0.75
_NOISE_CORRELATION = 3.0
"""In pixels."""
_BASELINE = 0.05
_EDGE_STEP = 0.015
_COLOR_NOISE = 3.0
_TABLE = ((-0.15, 0.95), (-0.62, 0.62))
_FLOOR_Z = -0.75
_WALL_X = 1.15
_TEXELS_PER_METRE = 700
_TABLE_COLORS = ((150, 112, 78), (196, 164, 120), (98, 72, 54), (170, 170, 165), (84, 88, 92), (205, 200, 188))


class RealisticCamera:
    """The seed fixes the room, the light and the calibration error. The noise differs from shot to shot."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        rng = np.random.default_rng([seed, 0])
        self._table_texture = _wood(rng, _TABLE_COLORS[rng.integers(len(_TABLE_COLORS))])
        self._room_texture = _mottle(rng)
        warmth = rng.uniform(-0.06, 0.06)
        self._gain = rng.uniform(0.8, 1.1) * np.array([1 + warmth, 1, 1 - warmth])
        self._calibration_error = np.eye(4)
        turn, shift = (vector / np.linalg.norm(vector) for vector in rng.normal(size=(2, 3)))
        self._calibration_error[:3, :3] = Rotation.from_rotvec(ROTATION_ERROR * turn, degrees=True).as_matrix()
        self._calibration_error[:3, 3] = TRANSLATION_ERROR * shift

    def capture(self, exact: Frame, shot: int) -> Frame:
        """The frame as this camera reports it. `shot` is any number that differs between pictures."""
        rng = np.random.default_rng([self.seed, 1, shot])
        rgb, depth = self._with_room(exact)
        rgb = cv2.GaussianBlur(rgb * self._gain, (0, 0), 0.6) + rng.normal(0, _COLOR_NOISE, rgb.shape)
        depth = _stereo_depth(depth, exact.intrinsics[0, 0], rng)
        pose = exact.pose @ self._calibration_error
        return replace(exact, rgb=rgb.clip(0, 255).astype(np.uint8), depth=depth.astype(np.float32), pose=pose)

    def _with_room(self, frame: Frame) -> tuple[Array, Array]:
        """Colour and depth with a textured table that has an edge, and with a floor and a wall beyond it."""
        eye = frame.pose[:3, 3]
        rays = pixel_rays(frame.intrinsics, *frame.depth.shape) @ frame.pose[:3, :3].T
        down, ahead = np.minimum(rays[..., 2], -1e-6), np.maximum(rays[..., 0], 1e-6)
        to_table = -eye[2] / down
        x, y = (eye[:2] + rays[..., :2] * to_table[..., None]).transpose(2, 0, 1)
        objects = (frame.depth > 0) & (frame.depth < to_table - 0.0005)
        table = ~objects & (x > _TABLE[0][0]) & (x < _TABLE[0][1]) & (y > _TABLE[1][0]) & (y < _TABLE[1][1])
        to_room = np.minimum((_FLOOR_Z - eye[2]) / down, (_WALL_X - eye[0]) / ahead).clip(0, 6)
        room = eye + rays * to_room[..., None]
        shade = 1 - 0.7 * cv2.GaussianBlur(objects.astype(np.float32), (0, 0), 7)[..., None]
        rgb = _sample(self._room_texture, (room[..., 0] + room[..., 2]) / 3, room[..., 1] / 3)
        rgb = np.where(table[..., None], _sample(self._table_texture, x, y) * shade, rgb)
        depth = np.where(objects, frame.depth, np.where(table, to_table, to_room))
        return np.where(objects[..., None], frame.rgb, rgb), depth


def _smooth_noise(rng: np.random.Generator, shape: tuple[int, ...], across: float, down: float) -> Any:
    """Unit normal noise that is correlated over that many pixels."""
    noise = cv2.GaussianBlur(rng.normal(size=shape).astype(np.float32), (0, 0), across, sigmaY=down)
    return noise / noise.std()


def _wood(rng: np.random.Generator, color: tuple[int, int, int]) -> Any:
    shape = (900, 900)
    grain = 0.05 * _smooth_noise(rng, shape, 30, 1.2) + 0.04 * np.sin(4 * _smooth_noise(rng, shape, 60, 14))
    grain[rng.integers(150) :: 260] -= 0.4  # The joints between planks.
    texture = (1 + grain)[..., None] * np.array(color, np.float32)
    return np.ascontiguousarray(np.rot90(texture, int(rng.integers(2))))


def _mottle(rng: np.random.Generator) -> Any:
    patches = cv2.resize(rng.uniform(40, 170, (9, 9, 3)), (450, 450), interpolation=cv2.INTER_NEAREST)
    return (patches + 14 * _smooth_noise(rng, (450, 450), 1, 1)[..., None]).astype(np.float32)


def _sample(texture: Any, x: Array, y: Array) -> Any:
    columns, rows = ((_TEXELS_PER_METRE * values).clip(-9000, 9000).astype(np.float32) for values in (x, y))
    return cv2.remap(texture, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def _stereo_depth(depth: Array, focal_length: float, rng: np.random.Generator) -> Array:
    """Wavy noise, flying pixels and holes at the edges, and no reading where the second camera cannot see."""
    kernel = np.ones((3, 3), np.uint8)
    nearest, farthest = cv2.erode(depth, kernel), cv2.dilate(depth, kernel)
    edge = farthest - nearest > _EDGE_STEP
    flying = edge & (rng.random(depth.shape) < 0.35)
    measured = np.where(flying, nearest + rng.random(depth.shape) * (farthest - nearest), depth)
    waves = _smooth_noise(rng, depth.shape, _NOISE_CORRELATION, _NOISE_CORRELATION)
    measured = measured + DEPTH_NOISE * (depth / _NOISE_DISTANCE) ** 2 * waves
    seen_at = np.arange(depth.shape[1]) - focal_length * _BASELINE / depth
    occluded = seen_at > np.minimum.accumulate(seen_at[:, ::-1], axis=1)[:, ::-1] + 1
    dropouts = _smooth_noise(rng, depth.shape, 2, 2)
    return np.where(occluded | (dropouts > 2.4) | (edge & (dropouts > 0.5)), 0, measured.round(3))
