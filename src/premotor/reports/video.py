"""Saves a recording as a video: an MP4 file, or an animated GIF."""

from __future__ import annotations

import os
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.errors import InputError
from premotor.core.files import replacing_files_in
from premotor.session.extras import missing_extra
from premotor.session.paths import ensure_writable

if TYPE_CHECKING:
    from PIL.Image import Image

    from premotor.reports.motion.recording import Recording

_WIDTH = 480
"""In pixels."""
_MACRO_BLOCK = 8
"""Both sides are multiples of this many pixels, so the encoder does not resize the frames."""
_PLAYBACK_SPEED = 2
"""How many times faster than real time a video plays."""
_MAX_FRAMES = 100
"""Limits the time that rendering takes. A longer motion plays faster."""
_LAST_FRAME_MS = 1500
"""A GIF pauses this long on the result before it starts again."""
_GIF_COLORS = 255


def check_video_file(file: object) -> Path:
    """Return the absolute path of a video that is to be written, or raise `InputError` if it cannot be."""
    if not isinstance(file, str | os.PathLike) or "\0" in os.fspath(file):
        raise InputError(f"video must be a path, not {file!r}")
    path = Path(file).expanduser().absolute()
    if path.suffix.lower() not in (".mp4", ".gif") or path.is_dir():
        raise InputError(f"the video must be a file whose name ends in .mp4 or .gif, not {file}")
    if path.suffix.lower() == ".mp4" and not find_spec("imageio_ffmpeg"):
        raise missing_extra("video", "an MP4 video")
    ensure_writable(path.parent)
    return path


def save_video(recording: Recording, file: Path, max_frames: int = _MAX_FRAMES) -> None:
    """Render a recording into a file, whose suffix chooses the format. MP4 needs the `video` extra."""
    count = min(recording.length, max_frames)
    moments = [round(index * (recording.length - 1) / max(count - 1, 1)) for index in range(count)]
    frames = [recording.draw(moment, _WIDTH) for moment in moments]
    write = _write_gif if file.suffix.lower() == ".gif" else _write_mp4
    with replacing_files_in(file.parent) as staging:
        write(frames, _PLAYBACK_SPEED * recording.rate, staging / file.name)


def _write_mp4(frames: Sequence[Image], frame_rate: int, file: Path) -> None:
    import imageio_ffmpeg

    writer = imageio_ffmpeg.write_frames(
        file, frames[0].size, fps=frame_rate, macro_block_size=_MACRO_BLOCK, ffmpeg_log_level="error"
    )
    try:
        writer.send(None)  # The writer is a generator, and this starts it.
        for frame in frames:
            writer.send(frame.tobytes())
        writer.close()
        imageio_ffmpeg.count_frames_and_secs(file)  # The writer ignores ffmpeg's exit status. This fails on a cut file.
    except (RuntimeError, OSError) as error:
        raise InputError(f"ffmpeg could not write {file.name}: {str(error).strip().splitlines()[0]}") from error


def _write_gif(frames: Sequence[Image], frame_rate: int, file: Path) -> None:
    """All frames share one palette, which is taken from the first, the middle and the last."""
    import numpy as np
    from PIL.Image import Dither, Quantize, fromarray

    samples = [np.asarray(frames[index]) for index in (0, len(frames) // 2, -1)]
    palette = fromarray(np.hstack(samples)).quantize(_GIF_COLORS, Quantize.MEDIANCUT)
    first, *rest = (frame.quantize(palette=palette, dither=Dither.NONE) for frame in frames)
    durations = [1000 // frame_rate] * len(rest) + [_LAST_FRAME_MS]
    first.save(file, "GIF", save_all=True, append_images=rest, loop=0, duration=durations if rest else _LAST_FRAME_MS)
