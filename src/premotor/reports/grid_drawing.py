"""Draws a grid puzzle and a path, as text or as a picture, with the first illegal move marked."""

from collections.abc import Sequence
from itertools import pairwise, product
from pathlib import Path

from premotor.core.files import open_atomically
from premotor.envs.grid.puzzle import Cell, Puzzle
from premotor.tools.grid.validator import check_path

LEGEND = "S start, G goal, # obstacle, * special, numbers count actions, ! first illegal move"

_FILL_COLORS = {"#": "#37424c", "*": "#ffe08a", "S": "#b7e4c7", "G": "#bcd9f5"}
_GRID_COLOR = "#c5ccd3"
_AXIS_COLOR = "#5a6773"
_LEGAL_COLOR = "#1e5aa8"
_ILLEGAL_COLOR = "#d0241b"

# Sizes in pixels. The cells grow to fill the width, but a large grid makes the picture wider so as to stay legible.
_PICTURE_WIDTH = 640
_MIN_CELL_SIDE = 12
_MIN_FONT_SIZE = 8
_MIN_LINE_WIDTH = 2
_CAPTION_HEIGHT = 30
_CAPTION_FONT_SIZE = 15
_CAPTION_ABOVE_BOTTOM = 24

# Sizes as fractions of a cell's side.
_FONT_SHARE = 1 / 4
_LINE_SHARE = 1 / 18
_SYMBOL_INSET = 0.08
_ILLEGAL_RING_RADIUS = 0.35

# Radii as multiples of the path's line width: the dot at each step, and the ring for an action that stays in place.
_STEP_RADIUS = 1.8
_WAIT_RADIUS = 3.5


def draw_text(puzzle: Puzzle, path: Sequence[Cell]) -> str:
    """Draw the puzzle and the path with the symbols of `LEGEND`, and with row and column numbers."""
    legal_count = check_path(puzzle, path).legal_cells
    indices = range(puzzle.size)
    labels = {cell: _get_symbols(puzzle, cell) for cell in product(indices, indices)}
    last_visits = {cell: action for action, cell in enumerate(path[:legal_count]) if action > 0}
    for cell, action in last_visits.items():
        labels[cell] += str(action)
    if legal_count < len(path):
        labels[_locate_illegal_move(puzzle, path, legal_count)] += "!"
    rows = [["", *map(str, indices)]]
    rows += [[str(row), *(labels[row, column] or "." for column in indices)] for row in indices]
    width = max(len(str(puzzle.size)), *map(len, labels.values())) + 1
    return "\n".join("".join(label.rjust(width) for label in row) for row in rows)


def save_picture(puzzle: Puzzle, path: Sequence[Cell], caption: str, file: Path) -> None:
    """Draw the puzzle and the path, up to its first illegal move, into a PNG file.

    Raises:
        InputError: If the file cannot be written.
    """
    from PIL import Image, ImageDraw, ImageFont

    cells_across = puzzle.size + 2  # A margin of one cell holds the axes' numbers, and any move off the grid.
    side = max(_PICTURE_WIDTH // cells_across, _MIN_CELL_SIDE)
    picture = Image.new("RGB", (side * cells_across, side * cells_across + _CAPTION_HEIGHT), "white")
    pen = ImageDraw.Draw(picture)
    font = ImageFont.load_default(max(int(side * _FONT_SHARE), _MIN_FONT_SIZE))
    line_width = max(int(side * _LINE_SHARE), _MIN_LINE_WIDTH)

    def to_pixel(cell: Cell, inset: float = 0.5) -> tuple[float, float]:
        """Locate a point on the cell's diagonal: an inset of 0 is its top left corner, and 1 its bottom right."""
        row, column = (min(max(index, -1), puzzle.size) for index in cell)
        return (column + 1 + inset) * side, (row + 1 + inset) * side

    for cell in product(range(puzzle.size), range(puzzle.size)):
        symbols = _get_symbols(puzzle, cell)
        pen.rectangle([to_pixel(cell, 0), to_pixel(cell, 1)], _FILL_COLORS.get(symbols[:1], "white"), _GRID_COLOR)
        pen.text(to_pixel(cell, _SYMBOL_INSET), symbols.strip("#"), "black", font)
    for index in range(puzzle.size):
        pen.text(to_pixel((-1, index)), str(index), _AXIS_COLOR, font, anchor="mm")
        pen.text(to_pixel((index, -1)), str(index), _AXIS_COLOR, font, anchor="mm")

    legal_count = check_path(puzzle, path).legal_cells
    for action, (start, end) in enumerate(pairwise(path[: legal_count + 1]), 1):
        color = _LEGAL_COLOR if action < legal_count else _ILLEGAL_COLOR
        pen.line([to_pixel(start), to_pixel(end)], color, line_width)
        radius, fill = (_WAIT_RADIUS, None) if start == end else (_STEP_RADIUS, color)
        pen.circle(to_pixel(end), line_width * radius, fill, color, line_width)
    if legal_count < len(path):
        pen.circle(to_pixel(path[legal_count]), _ILLEGAL_RING_RADIUS * side, None, _ILLEGAL_COLOR, line_width)

    caption_centre = (picture.width / 2, picture.height - _CAPTION_ABOVE_BOTTOM)
    pen.text(caption_centre, caption, "black", ImageFont.load_default(_CAPTION_FONT_SIZE), anchor="mm")
    with open_atomically(file) as stream:
        picture.save(stream, "PNG")


def _get_symbols(puzzle: Puzzle, cell: Cell) -> str:
    """Return the symbols of `LEGEND` that apply to a cell before any path is drawn."""
    applies = {
        "S": cell == puzzle.start,
        "G": cell == puzzle.goal,
        "#": cell in puzzle.blocked,
        "*": cell in puzzle.marked,
    }
    return "".join(symbol for symbol in applies if applies[symbol])


def _locate_illegal_move(puzzle: Puzzle, path: Sequence[Cell], legal_count: int) -> Cell:
    """Choose the cell to mark: where the illegal move ends or, if that is off the grid, where it starts."""
    if puzzle.contains(path[legal_count]):
        return path[legal_count]
    return path[legal_count - 1] if legal_count else puzzle.start
