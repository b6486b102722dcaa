"""Saves the motion of a simulated world's latest request as an MP4 file, for either arm."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from premotor.envs.mujoco import truth as mujoco_truth
from premotor.envs.mujoco.world import FrankaWorld
from premotor.reports.stills import WHOLE_ARM_VIEW, render_still, sample_evenly

if TYPE_CHECKING:
    from premotor.envs.ravens.world import RavensWorld

_WIDTH, _HEIGHT = 480, 360
"""In pixels."""
_MACRO_BLOCK = 8
"""Both sides are multiples of this many pixels, so the encoder does not resize the frames."""
_FRAMES_PER_SECOND = 10
_MAX_FRAMES = 60
"""Limits the time that rendering takes. A longer motion plays faster."""


def save_video(world: FrankaWorld | RavensWorld, file: Path) -> None:
    """Render the motion that the world has logged into a video file. This needs the `web` extra."""
    import imageio_ffmpeg

    frames = _render_mujoco(world) if isinstance(world, FrankaWorld) else _render_ravens(world)
    writer = imageio_ffmpeg.write_frames(
        file, (_WIDTH, _HEIGHT), fps=_FRAMES_PER_SECOND, macro_block_size=_MACRO_BLOCK, ffmpeg_log_level="error"
    )
    writer.send(None)  # The writer is a generator, and this starts it.
    for frame in frames:
        writer.send(np.ascontiguousarray(frame))
    writer.close()


def _render_mujoco(world: FrankaWorld) -> Iterator[NDArray[np.uint8]]:
    model, qpos_log = mujoco_truth.recorded_motion(world)
    for qpos in sample_evenly(qpos_log, _MAX_FRAMES):
        yield np.asarray(render_still(model, qpos, _WIDTH, WHOLE_ARM_VIEW))


def _render_ravens(world: RavensWorld) -> Iterator[NDArray[np.uint8]]:
    from premotor.envs.ravens import truth as ravens_truth

    return ravens_truth.replay(world, sample_evenly(world.state_log, _MAX_FRAMES), _WIDTH, _HEIGHT)
