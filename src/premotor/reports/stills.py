"""Still pictures and an animation of a MuJoCo model.

The viewpoints are behind the robot, so that the left of a picture is the robot's left.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import mujoco
import numpy as np
from PIL import Image

from premotor.core.arrays import Array
from premotor.core.geometry import looking_at
from premotor.robots.fr3.simulation import LOG_RATE
from premotor.robots.rendering.camera import Camera
from premotor.robots.rendering.mujoco_renderer import choose_backend, render

Qpos = Array | list[float]
"""All the joint positions of a MuJoCo model."""
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Viewpoint:
    """A camera's pose in the base frame, shape (4, 4), and its vertical field of view in degrees."""

    pose: Array
    field_of_view: float


WHOLE_ARM_VIEW = Viewpoint(looking_at((-0.72, -0.92, 1.0), (0.36, 0.0, 0.37), up=(0, 0, 1)), field_of_view=37)
TABLE_VIEW = Viewpoint(looking_at((-0.32, -0.66, 0.62), (0.48, -0.02, 0.11), up=(0, 0, 1)), field_of_view=33)

_SUPERSAMPLING = 2
"""With OpenGL, a still is rendered this many times larger and then reduced, which smooths its edges."""
_MAX_RENDER_WIDTH = 960
"""In pixels."""

# An animation's width in pixels and its most frames. Ray casting is slow, so it gets less of both.
_OPENGL_ANIMATION = (480, 100)
_RAY_CAST_ANIMATION = (400, 40)
_PLAYBACK_SPEED = 2
"""How many times faster than real time an animation plays."""
_MAX_FRAME_MS = 250
"""The longest that a frame is shown. A motion that would need more plays faster than `_PLAYBACK_SPEED`."""
_LAST_FRAME_MS = 1500
"""The pause on the result before the animation starts again."""
_GIF_COLORS = 255


def render_still(model: mujoco.MjModel, qpos: Qpos, width: int, viewpoint: Viewpoint = TABLE_VIEW) -> Image.Image:
    """Render a model at the given joint positions, `width` pixels wide and with an aspect ratio of 4:3."""
    data = mujoco.MjData(model)
    data.qpos[:] = qpos
    mujoco.mj_kinematics(model, data)
    render_width = width if _is_ray_cast() else min(_SUPERSAMPLING * width, _MAX_RENDER_WIDTH)
    camera = Camera(viewpoint.pose, render_width, _height_for(render_width), viewpoint.field_of_view)
    picture = Image.fromarray(render(model, data, camera).rgb)
    return picture.resize((width, _height_for(width)), Image.Resampling.BOX)


def render_animation(model: mujoco.MjModel, qpos_log: Sequence[Qpos]) -> bytes:
    """Render a motion as a looping GIF, at about twice real speed. A long motion plays faster.

    Args:
        model: The model that moved.
        qpos_log: Its joint positions, at the simulation's logging rate. It must not be empty.
    """
    width, max_frames = _RAY_CAST_ANIMATION if _is_ray_cast() else _OPENGL_ANIMATION
    frames = [render_still(model, qpos, width, WHOLE_ARM_VIEW) for qpos in sample_evenly(qpos_log, max_frames)]

    # All frames share one palette, which is taken from the first, the middle and the last.
    samples = [np.asarray(frames[index]) for index in (0, len(frames) // 2, -1)]
    palette = Image.fromarray(np.hstack(samples)).quantize(_GIF_COLORS, Image.Quantize.MEDIANCUT)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)

    frame_ms = min(_MAX_FRAME_MS, round(1000 * len(qpos_log) / (LOG_RATE * _PLAYBACK_SPEED * len(frames))))
    durations = [frame_ms] * len(rest) + [_LAST_FRAME_MS]
    buffer = io.BytesIO()
    first.save(buffer, "GIF", save_all=True, append_images=rest, loop=0, duration=durations)
    return buffer.getvalue()


def sample_evenly(items: Sequence[_Item], max_count: int) -> list[_Item]:
    """Choose at most `max_count` items at even intervals, from the first to the last."""
    indices = np.linspace(0, len(items) - 1, min(len(items), max_count)).round().astype(int)
    return [items[index] for index in indices]


def _is_ray_cast() -> bool:
    return choose_backend() == "software"


def _height_for(width: int) -> int:
    return width * 3 // 4
