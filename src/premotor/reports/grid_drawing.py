"""A puzzle and a path, as text and as a picture, with the first illegal move marked."""

from collections.abc import Sequence
from itertools import pairwise, product
from pathlib import Path

from premotor.core.errors import InputError
from premotor.envs.grid.puzzle import Cell, Puzzle
from premotor.tools.grid.validator import walk

LEGEND = "S start, G goal, # obstacle, * special, numbers count actions, ! first illegal move"
_FILLS = {"#": "#37424c", "*": "#ffe08a", "S": "#b7e4c7", "G": "#bcd9f5"}


def _sign(puzzle: Puzzle, cell: Cell) -> str:
    signs = {
        "S": cell == puzzle.start,
        "G": cell == puzzle.goal,
        "#": cell in puzzle.blocked,
        "*": cell in puzzle.marked,
    }
    return "".join(sign for sign, holds in signs.items() if holds)


def text(puzzle: Puzzle, path: Sequence[Cell]) -> str:
    legal = walk(puzzle, path).legal
    labels = {cell: _sign(puzzle, cell) for cell in product(range(puzzle.size), range(puzzle.size))}
    for cell, number in {cell: number for number, cell in enumerate(path[:legal]) if number}.items():
        labels[cell] += str(number)
    if legal < len(path):
        labels[path[legal] if puzzle.contains(path[legal]) else path[legal - 1] if legal else puzzle.start] += "!"
    width, lines = max(len(str(puzzle.size)), *map(len, labels.values())) + 1, range(puzzle.size)
    rows = [["", *lines], *([row, *(labels[row, column] or "." for column in lines)] for row in lines)]
    return "\n".join("".join(f"{label:>{width}}" for label in row) for row in rows)


def save_picture(puzzle: Puzzle, path: Sequence[Cell], caption: str, file: Path) -> None:
    from PIL import Image, ImageDraw, ImageFont

    side, legal = max(640 // (puzzle.size + 2), 12), walk(puzzle, path).legal
    picture = Image.new("RGB", (side * (puzzle.size + 2), side * (puzzle.size + 2) + 30), "white")
    pen, font, line = ImageDraw.Draw(picture), ImageFont.load_default(max(side // 4, 8)), max(side // 18, 2)

    def at(cell: Cell, inset: float = 0.5) -> tuple[float, float]:
        row, column = (min(max(index, -1), puzzle.size) for index in cell)
        return (column + 1 + inset) * side, (row + 1 + inset) * side

    for cell in product(range(puzzle.size), range(puzzle.size)):
        sign = _sign(puzzle, cell)
        pen.rectangle([at(cell, 0), at(cell, 1)], _FILLS.get(sign[:1], "white"), "#c5ccd3")
        pen.text(at(cell, 0.08), sign.strip("#"), "black", font)
    for index in range(puzzle.size):
        pen.text(at((-1, index)), str(index), "#5a6773", font, "mm")
        pen.text(at((index, -1)), str(index), "#5a6773", font, "mm")
    for number, (cell, to) in enumerate(pairwise(path[: legal + 1]), 1):
        color = "#1e5aa8" if number < legal else "#d0241b"
        pen.line([at(cell), at(to)], color, line)
        pen.circle(at(to), line * (3.5 if cell == to else 1.8), None if cell == to else color, color, line)
    if legal < len(path):
        pen.circle(at(path[legal]), 0.35 * side, None, "#d0241b", line)
    pen.text((picture.width / 2, picture.height - 24), caption, "black", ImageFont.load_default(15), "mm")
    try:
        picture.save(file, "PNG")
    except OSError as error:
        raise InputError(f"cannot write {file}: {error.strerror}") from error
