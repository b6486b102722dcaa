"""Still pictures of a MuJoCo model.

The viewpoints are behind the robot and to its right, so that the left of a picture is the robot's left.
"""

import io
from dataclasses import dataclass

import mujoco
from PIL import Image

from premotor.core.arrays import Array
from premotor.core.geometry import looking_at
from premotor.robots.pinhole import Camera
from premotor.robots.rendering.mujoco_renderer import choose_backend, render

Qpos = Array | list[float]
"""All the joint positions of a MuJoCo model."""


@dataclass(frozen=True)
class Viewpoint:
    """A camera's pose in the base frame, shape (4, 4), and its vertical field of view in degrees."""

    pose: Array
    field_of_view: float

    def scaled(self, factor: float) -> "Viewpoint":
        """Return the same view of a workcell that is this many times as large."""
        pose = self.pose.copy()
        pose[:3, 3] *= factor
        return Viewpoint(pose, self.field_of_view)


WHOLE_ARM_VIEW = Viewpoint(looking_at((-0.35, -1.17, 1.05), (0.36, 0.0, 0.37), up=(0, 0, 1)), field_of_view=37)
TABLE_VIEW = Viewpoint(looking_at((-0.32, -0.66, 0.62), (0.48, -0.02, 0.11), up=(0, 0, 1)), field_of_view=33)

_SUPERSAMPLING = 2
"""With OpenGL, a still is rendered this many times larger and then reduced, which smooths its edges."""
_JPEG_QUALITY = 88
_MAX_RENDER_WIDTH = 960
"""In pixels."""


def render_still(model: mujoco.MjModel, qpos: Qpos, width: int, viewpoint: Viewpoint = TABLE_VIEW) -> Image.Image:
    """Render a model at the given joint positions, `width` pixels wide and with an aspect ratio of 4:3."""
    data = mujoco.MjData(model)
    data.qpos[:] = qpos
    mujoco.mj_kinematics(model, data)
    render_width = width if _is_ray_cast() else min(_SUPERSAMPLING * width, _MAX_RENDER_WIDTH)
    camera = Camera(viewpoint.pose, render_width, _height_for(render_width), viewpoint.field_of_view)
    picture = Image.fromarray(render(model, data, camera).rgb)
    return picture.resize((width, _height_for(width)), Image.Resampling.BOX)


def encode_jpeg(picture: Image.Image) -> bytes:
    """Return a picture as the content of a JPEG file."""
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=_JPEG_QUALITY)
    return buffer.getvalue()


def _is_ray_cast() -> bool:
    return choose_backend() == "software"


def _height_for(width: int) -> int:
    return width * 3 // 4
