"""Pictures of the table from above, for people. Sizes are in pixels of the drawn picture."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from premotor.core.footprints import footprint
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.cameras.heightmap import SHAPE, to_pixel
from premotor.tools.subgoals.view import View

MOVE_COLOR = "#ffd54f"
"""Of the marks that show a move."""

_ZOOM, _LABELLED_ZOOM = 2, 3
_FLAT_BRIGHTNESS, _MAX_SHADING = 0.95, 0.3
_SHADING_GAIN = 25
"""The change of brightness for each metre by which the height changes from one pixel to the next."""
_OBSTACLE_COLOR = "#ff8a80"

_LABEL_FONT_SIZE = 14
_LABEL_WIDTH, _LABEL_HEIGHT = 100, 15
_LABEL_SIDE_MARGIN, _LABEL_BOTTOM_MARGIN = 55, 18

_STRIP_COLUMNS = 2
_STRIP_GAP = 6
_CAPTION_FONT_SIZE, _CAPTION_HEIGHT = 17, 26

Point = tuple[float, float]


def draw_view(view: View, zoom: int = _ZOOM) -> Image.Image:
    """Draw a view, shaded by slope, since colour alone shows no edge between a block and a bowl of its colour."""
    slope = np.sum(np.gradient(view.picture.height), axis=0)
    brightness = _FLAT_BRIGHTNESS + np.clip(slope * _SHADING_GAIN, -_MAX_SHADING, _MAX_SHADING)
    shaded = Image.fromarray((view.picture.rgb * brightness[..., None]).clip(0, 255).astype(np.uint8))
    return shaded.resize((SHAPE[1] * zoom, SHAPE[0] * zoom), Image.Resampling.BICUBIC)


def draw_labelled_view(view: View) -> Image.Image:
    """Draw a view with each object's outline, and its id below it. Obstacles are red."""
    picture = draw_view(view, _LABELLED_ZOOM)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(_LABEL_FONT_SIZE)
    label_positions: list[Point] = []
    for id_, obj in view.scene.items():
        color = _OBSTACLE_COLOR if obj.type == UNKNOWN else "white"
        outline = _outline(obj, _LABELLED_ZOOM)
        pen.line(outline, fill=color)
        centre_x, _ = _to_image(obj.x, obj.y, _LABELLED_ZOOM)
        below_outline = max(y for _, y in outline) + 2
        position = _place_label((centre_x, below_outline), label_positions, picture)
        label_positions.append(position)
        pen.text(position, id_, fill=color, font=font, anchor="ma", stroke_width=2, stroke_fill="black")
    return picture


def draw_subgoal(view: View, start: SceneObject, end: SceneObject) -> Image.Image:
    """Draw a sub-goal, with the moved object's old outline and a line from there to where it ends."""
    picture = draw_view(view)
    pen = ImageDraw.Draw(picture)
    destination = _to_image(end.x, end.y, _ZOOM)
    pen.line(_outline(start, _ZOOM), fill=MOVE_COLOR)
    pen.line([_to_image(start.x, start.y, _ZOOM), destination], fill=MOVE_COLOR, width=2)
    pen.circle(destination, 3, fill=MOVE_COLOR)
    return picture


def draw_strip(pictures: Sequence[tuple[str, Image.Image]]) -> Image.Image:
    """Lay out pictures of one size in rows, each under its caption. Each entry is a caption and its picture."""
    width, height = pictures[0][1].size
    cell_width, cell_height = width + _STRIP_GAP, height + _STRIP_GAP + _CAPTION_HEIGHT
    rows = math.ceil(len(pictures) / _STRIP_COLUMNS)
    sheet = Image.new("RGB", (cell_width * _STRIP_COLUMNS, cell_height * rows), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(_CAPTION_FONT_SIZE)
    for index, (caption, picture) in enumerate(pictures):
        row, column = divmod(index, _STRIP_COLUMNS)
        left, top = column * cell_width + _STRIP_GAP // 2, row * cell_height
        pen.text((left, top + 4), caption, fill="black", font=font)
        sheet.paste(picture, (left, top + _CAPTION_HEIGHT + 2))
    return sheet


def _place_label(wanted: Point, taken: list[Point], picture: Image.Image) -> Point:
    """Return the position of a label's top centre: inside the picture, on the nearest line where it covers no other."""
    lowest = picture.height - _LABEL_BOTTOM_MARGIN
    x = float(np.clip(wanted[0], _LABEL_SIDE_MARGIN, picture.width - _LABEL_SIDE_MARGIN))
    y = min(wanted[1], lowest)
    neighbours = [other_y for other_x, other_y in taken if abs(x - other_x) < _LABEL_WIDTH]
    lines = [y + steps * _LABEL_HEIGHT for count in range(2 * len(taken) + 1) for steps in (count, -count)]
    free = (
        line
        for line in lines
        if 0 <= line <= lowest and all(abs(line - other) >= _LABEL_HEIGHT for other in neighbours)
    )
    return x, next(free, y)


def _to_image(x: float, y: float, zoom: int) -> Point:
    """Return the drawn picture's coordinates of a point of the table."""
    row, column = to_pixel(x, y)
    return (column + 0.5) * zoom, (row + 0.5) * zoom


def _outline(obj: SceneObject, zoom: int) -> list[Point]:
    return [_to_image(x, y, zoom) for x, y in footprint(obj).exterior.coords]
