"""Draws what was detected over the camera's frames: each object's mask outline, bounding box and id."""

import itertools
import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from premotor.core.arrays import Array
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.perceptor import PerceivedScene
from premotor.tools.perception.preprocessing.masks import dilate

_UNIT_BOX_CORNERS = np.array(list(itertools.product((-0.5, 0.5), repeat=3)))
_BOX_EDGES = [(a, b) for a, b in itertools.combinations(range(8), 2) if (a ^ b).bit_count() == 1]
"""The pairs of corners that differ along one axis only."""

_MAX_FRAMES = 2
_OBJECT_COLOR = "#17324d"
_OBSTACLE_COLOR = "#b3261e"

# Sizes in pixels.
_OUTLINE_WIDTH = 2
_FONT_SIZE = 13
_LABEL_WIDTH, _LABEL_HEIGHT = 105, 15  # Labels that are nearer to each other would overlap.
_LABEL_GAP = 4  # Between a box and the label under it.
_SIDE_MARGIN, _BOTTOM_MARGIN = 55, 18  # Between a label's anchor and the image's edge.


def draw_overlay(perceived: PerceivedScene) -> Image.Image:
    """Draw the detections on the two frames that show the most of the objects, side by side."""
    coverage = [
        sum(math.sqrt(np.count_nonzero(masks[index])) for masks in perceived.masks.values())
        for index in range(len(perceived.frames))
    ]
    best_frames = sorted(np.argsort(coverage)[-_MAX_FRAMES:])
    return Image.fromarray(np.hstack([np.asarray(_draw_frame(perceived, index)) for index in best_frames]))


def _draw_frame(perceived: PerceivedScene, index: int) -> Image.Image:
    frame = perceived.frames[index]
    rgb = frame.rgb.copy()
    for masks in perceived.masks.values():
        rgb[dilate(masks[index], _OUTLINE_WIDTH) & ~masks[index]] = 255
    image = Image.fromarray(rgb)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(_FONT_SIZE)
    anchors: list[tuple[float, float]] = []
    for id_, obj in perceived.scene.items():
        color = _OBSTACLE_COLOR if obj.type == UNKNOWN else _OBJECT_COLOR
        corners = _project_box(obj, frame)
        for start, end in _BOX_EDGES:
            draw.line([tuple(corners[start]), tuple(corners[end])], fill=color)
        anchors.append(_place_label(corners, image, anchors))
        draw.text(anchors[-1], id_, fill=color, font=font, anchor="ma", stroke_width=2, stroke_fill="white")
    return image


def _place_label(corners: Array, image: Image.Image, taken: list[tuple[float, float]]) -> tuple[float, float]:
    """Find a pixel under the box for its label, and move it down until it is clear of the other labels."""
    x = float(np.clip(corners[:, 0].mean(), _SIDE_MARGIN, image.width - _SIDE_MARGIN))
    y = min(corners[:, 1].max() + _LABEL_GAP, image.height - _BOTTOM_MARGIN)
    while any(abs(x - other_x) < _LABEL_WIDTH and abs(y - other_y) < _LABEL_HEIGHT for other_x, other_y in taken):
        y += _LABEL_HEIGHT
    return x, y


def _project_box(obj: SceneObject, frame: Frame) -> Array:
    """Return the pixels (column, row) of the eight corners of the object's bounding box."""
    cos, sin = math.cos(obj.yaw), math.sin(obj.yaw)
    corners = _UNIT_BOX_CORNERS * obj.size @ [[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]] + obj.position
    return frame.project(corners)[0]
