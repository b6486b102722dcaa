"""Stills and an animation of a MuJoCo model, seen from behind the robot so that the picture's left is its left."""

import io
from collections.abc import Sequence
from typing import Any

import mujoco
import numpy as np
from PIL import Image

from premotor.robots.fr3.simulation import FILM_RATE
from premotor.robots.rendering.camera import Camera, looking_at
from premotor.robots.rendering.mujoco_renderer import backend, render

WHOLE_ARM = looking_at((-0.72, -0.92, 1.0), (0.36, 0.0, 0.37), up=(0, 0, 1)), 37
_TABLE = looking_at((-0.32, -0.66, 0.62), (0.48, -0.02, 0.11), up=(0, 0, 1)), 33
_SPEED_UP = 2


def still(model: Any, qpos: Any, width: int, view: tuple[Any, int] = _TABLE) -> Image.Image:
    data = mujoco.MjData(model)
    data.qpos[:] = qpos
    mujoco.mj_kinematics(model, data)
    # Drawing larger smooths the edges, but rays cost too much for that.
    drawn = width if backend() == "software" else min(2 * width, 960)
    picture = Image.fromarray(render(model, data, Camera(view[0], drawn, drawn * 3 // 4, view[1])).rgb)
    return picture.resize((width, width * 3 // 4), Image.Resampling.BOX)


def jpeg(picture: Image.Image) -> bytes:
    picture.save(buffer := io.BytesIO(), "JPEG", quality=88)
    return buffer.getvalue()


def animation(model: Any, film: Sequence[Any]) -> bytes:
    """A GIF at about twice real speed; a long motion runs faster."""
    width, most = (400, 40) if backend() == "software" else (480, 100)
    chosen = np.linspace(0, len(film) - 1, min(len(film), most)).round().astype(int)
    frames = [still(model, film[index], width, WHOLE_ARM) for index in chosen]
    sample = Image.fromarray(np.hstack([np.asarray(frames[index]) for index in (0, len(frames) // 2, -1)]))
    palette = sample.quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    pause = min(250, round(1000 * len(film) / (FILM_RATE * _SPEED_UP * len(frames))))
    first.save(
        buffer := io.BytesIO(), "GIF", save_all=True, append_images=rest, loop=0, duration=[pause] * len(rest) + [1500]
    )
    return buffer.getvalue()
