"""The latest request's motion as an MP4 file, for either arm."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from premotor.graphs.workcells import SuctionCell, Workcell
from premotor.reports import stills

_SIZE = (480, 360)
_RATE = 10
_MOST = 60


def save_video(cell: Workcell, file: Path) -> Path:
    import imageio_ffmpeg

    writer = imageio_ffmpeg.write_frames(file, _SIZE, fps=_RATE, macro_block_size=8, ffmpeg_log_level="error")
    writer.send(None)
    for frame in (_ur5e if isinstance(cell, SuctionCell) else _fr3)(cell.robot):
        writer.send(np.ascontiguousarray(frame))
    writer.close()
    return file


def _sampled(film: list[Any]) -> list[Any]:
    return [film[index] for index in np.linspace(0, len(film) - 1, min(len(film), _MOST)).round().astype(int)]


def _fr3(world: Any) -> Iterator[Any]:
    from premotor.envs.mujoco import truth

    model, film = truth.film(world)
    for qpos in _sampled(film):
        yield np.asarray(stills.still(model, qpos, _SIZE[0], stills.WHOLE_ARM))


def _ur5e(world: Any) -> Iterator[Any]:
    from premotor.envs.ravens import truth

    return truth.replay(world, _sampled(world.film), *_SIZE)
