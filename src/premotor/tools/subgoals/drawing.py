"""Pictures of the table from above, for people."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from premotor.core.footprints import footprint
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.cameras.heightmap import SHAPE, to_pixel
from premotor.tools.subgoals.view import View

_ACROSS = 2


def plain(view: View, zoom: int = 2) -> Image.Image:
    """Lighter with height, since colour alone shows no edge between a block and a bowl of its colour."""
    height = view.picture.height
    slope = np.clip(np.sum(np.gradient(height), axis=0) * 25, -0.3, 0.3)
    shaded = Image.fromarray((view.picture.rgb * (0.95 + slope[..., None])).clip(0, 255).astype(np.uint8))
    return shaded.resize((SHAPE[1] * zoom, SHAPE[0] * zoom), Image.Resampling.BICUBIC)


def labelled(view: View) -> Image.Image:
    picture, zoom = plain(view, 3), 3
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(14)
    labels: list[tuple[float, float]] = []
    for id_, thing in view.scene.items():
        corners, color = _outline(thing, zoom), "#ff8a80" if thing.type == UNKNOWN else "white"
        pen.line(corners, fill=color)
        x = float(np.clip(_pixel(thing.x, thing.y, zoom)[0], 55, picture.width - 55))
        y = min(max(row for _, row in corners) + 2, picture.height - 18)
        while any(abs(x - lx) < 100 and abs(y - ly) < 15 for lx, ly in labels):
            y += 15 if y < picture.height - 33 else -46
        labels.append((x, y))
        pen.text((x, y), id_, fill=color, font=font, anchor="ma", stroke_width=2, stroke_fill="black")
    return picture


def subgoal(view: View, start: SceneObject, end: SceneObject) -> Image.Image:
    """With a line from where the object was."""
    picture = plain(view)
    pen = ImageDraw.Draw(picture)
    pen.line(_outline(start, 2), fill="#ffd54f")
    pen.line([_pixel(start.x, start.y, 2), tip := _pixel(end.x, end.y, 2)], fill="#ffd54f", width=2)
    pen.circle(tip, 3, fill="#ffd54f")
    return picture


def strip(pictures: Sequence[tuple[str, Image.Image]]) -> Image.Image:
    """Captioned pictures of one size, in rows."""
    width, height = (side + 6 for side in pictures[0][1].size)
    sheet = Image.new("RGB", (width * _ACROSS, (height + 26) * -(-len(pictures) // _ACROSS)), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(17)
    for index, (caption, picture) in enumerate(pictures):
        x, y = index % _ACROSS * width + 3, index // _ACROSS * (height + 26)
        pen.text((x, y + 4), caption, fill="black", font=font)
        sheet.paste(picture, (x, y + 28))
    return sheet


def _pixel(x: float, y: float, zoom: int) -> tuple[float, float]:
    row, column = to_pixel(x, y)
    return (column + 0.5) * zoom, (row + 0.5) * zoom


def _outline(thing: SceneObject, zoom: int) -> list[tuple[float, float]]:
    return [_pixel(x, y, zoom) for x, y in footprint(thing).exterior.coords]
