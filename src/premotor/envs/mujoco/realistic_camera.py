"""A simulated stereo camera in a room: what a real one adds to an exact rendering.

It works on the rendered frame, so OpenGL and ray casting give the same result. Lengths are in metres.
"""

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.robots.interface import Frame, ray_planes

RESOLUTION = (960, 720)
"""With the wrist camera's wide view this gives a focal length of 565 pixels, near a RealSense's at 640 x 480."""
DEPTH_NOISE = 0.0018
"""The standard deviation of the depth at `_NOISE_DISTANCE`. It grows with the square of the distance."""
TRANSLATION_ERROR = 0.002
ROTATION_ERROR = 0.25
"""The error of the hand-eye calibration, in metres and in degrees."""

# The depth sensor.
_NOISE_DISTANCE = 0.75
_NOISE_CORRELATION = 3.0
"""In pixels."""
_BASELINE = 0.05
_EDGE_STEP = 0.015
"""A pixel is on an edge if the depth changes by more than this among its neighbours."""
_FLYING_SHARE = 0.35
"""The share of edge pixels whose depth falls anywhere between the near side and the far side."""
_DROPOUT_CORRELATION = 2
"""In pixels."""
_DROPOUT_THRESHOLD, _EDGE_DROPOUT_THRESHOLD = 2.4, 0.5
"""A reading is lost where unit normal noise exceeds this: about 1% of all pixels, and 30% of those on edges."""

# The colour sensor and the light.
_COLOR_NOISE = 3.0
"""A standard deviation, out of 255."""
_BLUR = 0.6
"""A standard deviation, in pixels."""
_BRIGHTNESS_RANGE = (0.8, 1.1)
_MAX_WARMTH = 0.06
"""The largest share by which red is raised and blue lowered, or the reverse."""
_SHADOW_DARKNESS, _SHADOW_BLUR = 0.7, 7
"""Objects darken the table round them by up to this share, blurred over this many pixels."""

# The room.
_TABLE_X, _TABLE_Y = (-0.15, 0.95), (-0.62, 0.62)
_FLOOR_Z = -0.75
_WALL_X = 1.15
_MAX_RANGE = 6
_MIN_OBJECT_DEPTH = 0.0005
"""A pixel shows an object if it is at least this much nearer than the table's plane."""
_TEXELS_PER_METRE = 700
_ROOM_TEXTURE_SCALE = 3
"""The floor's and the wall's texture is this much coarser than the table's."""
TABLE_COLORS = ((150, 112, 78), (196, 164, 120), (98, 72, 54), (170, 170, 165), (84, 88, 92), (205, 200, 188))

Texture = NDArray[np.floating]


class RealisticCamera:
    """Adds a room, lighting, sensor noise and a calibration error to exact frames.

    The seed fixes the room, the light and the calibration error. The noise differs from shot to shot.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed
        rng = np.random.default_rng([seed, 0])
        self._table_texture = wood_texture(rng, TABLE_COLORS[rng.integers(len(TABLE_COLORS))])
        self._room_texture = _patchwork_texture(rng)
        warmth = rng.uniform(-_MAX_WARMTH, _MAX_WARMTH)
        self._gain = rng.uniform(*_BRIGHTNESS_RANGE) * np.array([1 + warmth, 1, 1 - warmth])
        axis, direction = (vector / np.linalg.norm(vector) for vector in rng.normal(size=(2, 3)))
        self._calibration_error = np.eye(4)
        self._calibration_error[:3, :3] = Rotation.from_rotvec(ROTATION_ERROR * axis, degrees=True).as_matrix()
        self._calibration_error[:3, 3] = TRANSLATION_ERROR * direction

    def capture(self, exact: Frame, shot: int) -> Frame:
        """Return a frame as this camera would report it.

        Args:
            exact: A rendering of the objects on an endless, plain table.
            shot: Seeds the noise. Any number that differs between pictures will do.
        """
        rng = np.random.default_rng([self.seed, 1, shot])
        rgb, depth = self._add_room(exact)
        rgb = cv2.GaussianBlur(rgb * self._gain, (0, 0), _BLUR) + rng.normal(0, _COLOR_NOISE, rgb.shape)
        depth = _stereo_depth(depth, exact.intrinsics[0, 0], rng)
        pose = exact.pose @ self._calibration_error
        return replace(exact, rgb=rgb.clip(0, 255).astype(np.uint8), depth=depth.astype(np.float32), pose=pose)

    def _add_room(self, frame: Frame) -> tuple[Texture, Array]:
        """Return colour and depth with a textured table that has an edge, and with a floor and a wall beyond it."""
        eye = frame.pose[:3, 3]
        rays = ray_planes(frame)
        downward, forward = np.minimum(rays[2], -1e-6), np.maximum(rays[0], 1e-6)

        table_depth = -eye[2] / downward
        x, y = eye[:2, None, None] + rays[:2] * table_depth
        is_object = (frame.depth > 0) & (frame.depth < table_depth - _MIN_OBJECT_DEPTH)
        is_table = ~is_object & (x > _TABLE_X[0]) & (x < _TABLE_X[1]) & (y > _TABLE_Y[0]) & (y < _TABLE_Y[1])
        shadow = cv2.GaussianBlur(is_object.astype(np.float32), (0, 0), _SHADOW_BLUR)[..., None]
        table_rgb = _sample_texture(self._table_texture, x, y) * (1 - _SHADOW_DARKNESS * shadow)

        room_depth = np.minimum((_FLOOR_Z - eye[2]) / downward, (_WALL_X - eye[0]) / forward).clip(0, _MAX_RANGE)
        room_x, room_y, room_z = eye[:, None, None] + rays * room_depth
        room_u, room_v = (room_x + room_z) / _ROOM_TEXTURE_SCALE, room_y / _ROOM_TEXTURE_SCALE
        room_rgb = _sample_texture(self._room_texture, room_u, room_v)

        rgb: Texture = np.asarray(cv2.copyTo(table_rgb, is_table.view(np.uint8), room_rgb))
        rgb[is_object] = frame.rgb[is_object]
        depth = np.where(is_object, frame.depth, np.where(is_table, table_depth, room_depth))
        return rgb, depth


def _stereo_depth(depth: Array, focal_length: float, rng: np.random.Generator) -> Array:
    """Add a stereo sensor's errors: wavy noise, flying pixels, holes, and the shadows of the second camera."""
    neighbourhood = np.ones((3, 3), np.uint8)
    nearest, farthest = cv2.erode(depth, neighbourhood), cv2.dilate(depth, neighbourhood)
    is_edge = farthest - nearest > _EDGE_STEP
    is_flying = is_edge & (rng.random(depth.shape) < _FLYING_SHARE)
    measured = np.where(is_flying, nearest + rng.random(depth.shape) * (farthest - nearest), depth)
    waves = smooth_noise(rng, depth.shape, _NOISE_CORRELATION, _NOISE_CORRELATION)
    measured = measured + DEPTH_NOISE * (depth / _NOISE_DISTANCE) ** 2 * waves

    # The second camera cannot see a pixel if one to its right appears farther left in that camera's image.
    second_column = np.arange(depth.shape[1]) - focal_length * _BASELINE / depth
    leftmost_to_the_right = np.minimum.accumulate(second_column[:, ::-1], axis=1)[:, ::-1]
    is_occluded = second_column > leftmost_to_the_right + 1
    dropout = smooth_noise(rng, depth.shape, _DROPOUT_CORRELATION, _DROPOUT_CORRELATION)
    is_lost = (dropout > _DROPOUT_THRESHOLD) | (is_edge & (dropout > _EDGE_DROPOUT_THRESHOLD))
    return np.where(is_occluded | is_lost, 0, measured.round(3))  # The sensor reports whole millimetres.


def smooth_noise(rng: np.random.Generator, shape: tuple[int, ...], across: float, down: float) -> Texture:
    """Return unit normal noise that is correlated over the given numbers of pixels."""
    noise = cv2.GaussianBlur(rng.normal(size=shape).astype(np.float32), (0, 0), across, sigmaY=down)
    return noise / noise.std()


def wood_texture(rng: np.random.Generator, color: tuple[int, int, int]) -> Texture:
    """Return planks with a grain, which run along either axis. The numbers set only its look; sizes are in texels."""
    shape, plank_width = (900, 900), 260
    fibres = smooth_noise(rng, shape, across=30, down=1.2)
    rings = np.sin(4 * smooth_noise(rng, shape, across=60, down=14))
    shading = 0.05 * fibres + 0.04 * rings
    shading[rng.integers(150) :: plank_width] -= 0.4  # The joints between planks.
    texture = (1 + shading)[..., None] * np.array(color, np.float32)
    return np.ascontiguousarray(np.rot90(texture, int(rng.integers(2))))


def _patchwork_texture(rng: np.random.Generator) -> Texture:
    """Return 9 x 9 squares of dull random colours, with fine speckle."""
    shape = (450, 450)
    patches = cv2.resize(rng.uniform(40, 170, (9, 9, 3)), shape, interpolation=cv2.INTER_NEAREST)
    speckle = 14 * smooth_noise(rng, shape, across=1, down=1)
    return (patches + speckle[..., None]).astype(np.float32)


def _sample_texture(texture: Texture, u: Array, v: Array) -> Texture:
    """Look up a texture, which repeats by reflection, at coordinates in metres. Very distant ones are clipped."""
    columns, rows = ((_TEXELS_PER_METRE * values).clip(-9000, 9000).astype(np.float32) for values in (u, v))
    return np.asarray(cv2.remap(texture, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT))
