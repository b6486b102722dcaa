"""A picture of what was detected: each object's mask, box and id over the camera's frames."""

import itertools
import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy.ndimage import binary_dilation

from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.perceptor import Sighting

_CORNERS = np.array(list(itertools.product((-0.5, 0.5), repeat=3)))
_EDGES = [(a, b) for a, b in itertools.combinations(range(8), 2) if (a ^ b).bit_count() == 1]


def overlay(sighting: Sighting) -> Image.Image:
    """The two frames that show most of the objects, side by side."""
    shown = [
        sum(math.sqrt(masks[index].sum()) for masks in sighting.masks.values()) for index in range(len(sighting.frames))
    ]
    views = [np.asarray(_view(sighting, index)) for index in sorted(np.argsort(shown)[-2:])]
    return Image.fromarray(np.hstack(views))


def _view(sighting: Sighting, index: int) -> Image.Image:
    frame = sighting.frames[index]
    rgb = frame.rgb.copy()
    for masks in sighting.masks.values():
        rgb[binary_dilation(masks[index], iterations=2) & ~masks[index]] = 255
    picture = Image.fromarray(rgb)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(13)
    labels: list[tuple[float, ...]] = []
    for id_, thing in sighting.scene.items():
        color, corners = "#b3261e" if thing.type == UNKNOWN else "#17324d", _corners(thing, frame)
        for a, b in _EDGES:
            pen.line([tuple(corners[a]), tuple(corners[b])], fill=color)
        x, y = (
            float(np.clip(corners[:, 0].mean(), 55, picture.width - 55)),
            min(corners[:, 1].max() + 4, picture.height - 18),
        )
        while any(abs(x - lx) < 105 and abs(y - ly) < 15 for lx, ly in labels):
            y += 15
        labels.append((x, y))
        pen.text((x, y), id_, fill=color, font=font, anchor="ma", stroke_width=2, stroke_fill="white")
    return picture


def _corners(thing: SceneObject, frame: Frame) -> np.ndarray:
    cos, sin = math.cos(thing.yaw), math.sin(thing.yaw)
    return frame.project(_CORNERS * thing.size @ [[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]] + thing.position)[0]
