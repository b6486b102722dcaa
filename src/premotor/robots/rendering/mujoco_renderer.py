"""RGB-D pictures of a MuJoCo model, through OpenGL where it works and by ray casting where it does not."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

from premotor.core.errors import InputError, suggest
from premotor.robots.interface import Frame
from premotor.robots.rendering import opengl, ray_casting
from premotor.robots.rendering.camera import Camera

BACKENDS = ("egl", "osmesa", "cgl", "glfw", "software")


@cache
def backend() -> str:
    """`PREMOTOR_RENDER`, or else the first backend that draws a picture, with `MUJOCO_GL`'s tried first."""
    if chosen := os.environ.get("PREMOTOR_RENDER", "").lower():
        if chosen not in BACKENDS:
            raise InputError(f'PREMOTOR_RENDER: no backend "{chosen}"; {suggest(chosen, BACKENDS)}')
        if chosen != "software" and not _works(chosen):
            raise InputError(
                f"PREMOTOR_RENDER: {chosen} does not work on this machine; unset it to let Premotor choose"
            )
        return chosen
    wanted = os.environ.get("MUJOCO_GL", "").lower()
    if wanted in ("disable", "disabled", "off", "false", "0"):
        return "software"
    usual = {"linux": ["egl", "osmesa"], "darwin": ["cgl"]}.get(sys.platform, ["glfw"])
    return next(filter(_works, [wanted] if wanted in usual else usual), "software")


def _works(name: str) -> bool:
    """Try it in a child process: a broken driver may crash, and PyOpenGL binds to the first platform it loads."""
    command = [sys.executable, "-P", str(Path(opengl.__file__)), name]
    try:
        return subprocess.run(command, capture_output=True, timeout=60, check=False).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def render(model: Any, data: Any, camera: Camera, robot: bool = True) -> Frame:
    """Draw the table and the objects, and the robot if asked."""
    groups = [1, 1, int(robot), 0, 0, 0]
    if backend() == "software":
        rgb, depth = ray_casting.draw(model, data, camera, groups)
    else:
        rgb, depth = opengl.draw(backend(), model, data, camera, groups)
    return Frame(rgb, depth, camera.intrinsics, camera.pose)
