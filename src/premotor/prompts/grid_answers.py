"""Finds the path in an answer to a grid puzzle, as models write it: cells or direction words, after any reasoning.

A "run" is a series of cells, or of direction words, with nothing but separators between them.
"""

import re
from collections.abc import Iterable

from premotor.envs.grid.games import ACTIVATED_HOP_LENGTH, HOP_LENGTH, hop_target
from premotor.envs.grid.puzzle import Cell, Puzzle

_INVISIBLE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]"  # a terminal's control sequences, such as colours
    r"|\x1b\(B"  # its return to the usual character set, with which `tput sgr0` starts
    r"|[\u00ad\u200b-\u200f\u2060\ufeff]"  # characters with no width
)
_SPECIAL_SPACE = re.compile(r"[\u00a0\u2000-\u200a\u202f\u205f\u3000]")

_NUMBER = r"-?[0-9]{1,6}"
_BRACKETED_CELL = re.compile(rf"[(\[{{]\s*({_NUMBER})\s*[,;]\s*({_NUMBER})\s*[)\]}}]")
_BARE_CELL = re.compile(rf"(?<![\d,.-])({_NUMBER}), ?({_NUMBER})(?![\d,])")
_ARRIVAL = re.compile(rf"(?:now|are|am|'m|'re) (?:now )?at {_BRACKETED_CELL.pattern}")

_MARK = (
    r"[\s,;>=*`'\"$|\\\[\]()\u2013\u2014\u2190-\u21ff\u2794-\u27ff-]"  # punctuation, dashes and arrows
    r"|(?<=\\)(?:to|rightarrow)"  # LaTeX arrows
    r"|(?:step )?\d+[.):]"  # the numbers of a list
)
_STRICT_SEPARATOR = re.compile(rf"(?:{_MARK})*+")
_PROSE_SEPARATOR = re.compile(rf"(?:{_MARK}|\.|to|then|and|go|move|next|finally)*+")

_HEADINGS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_COMPASS = {"north": "up", "south": "down", "west": "left", "east": "right"}

# Both patterns have four groups: "hop", the direction, the second half of a diagonal, and the number of repeats.
_DIRECTION_TEMPLATE = r"\b(?:(hop) )?(stay|up|down|left|right)(?:{})?(?: x?([1-9][0-9]?)\b(?![.):] *\w))?\b"
_STRAIGHT_DIRECTION = re.compile(_DIRECTION_TEMPLATE.format("(?!)()"))
_DIAGONAL_DIRECTION = re.compile(_DIRECTION_TEMPLATE.format("[ _-]*(left|right)"))

_UNREACHABLE = re.compile(r"(?:^|:|\n)\W*(?:goal )?(?:unreachable|not reachable)\W*\Z", re.IGNORECASE)
_ENDING_CHARACTERS = 200
"""How much of the end of an answer is searched for "unreachable"."""

_Run = list[re.Match[str]]


def find_path(answer: str, puzzle: Puzzle, start: Cell | None = None) -> list[Cell] | None:
    """Extract the path that an answer gives. The path is not checked against the rules.

    The first of these that the answer holds is taken: a last run of cells that begins at the start; direction words
    after that run; cells that follow "now at"; any other run of cells.

    Args:
        answer: The model's text. Anything up to a closing `</think>` tag is ignored.
        puzzle: Its game gives the meaning of direction words.
        start: The cell from which direction words count, if not the puzzle's start.

    Returns:
        The cells in order, or None if the answer holds no path.
    """
    text = re.split(r"</think\w*>", _to_plain_text(answer).lower())[-1]
    start = start or puzzle.start

    mentions = list(_BRACKETED_CELL.finditer(text)) or list(_BARE_CELL.finditer(text))
    run = _last_run(_group_into_runs(text, mentions, _STRICT_SEPARATOR), min_length=2)
    if run and _to_cells(run)[0] == start:
        return _to_cells(run)

    remainder = text[run[-1].end() :] if run else text
    if directions := _find_directions(remainder, puzzle, has_cells=bool(mentions)):
        return _follow_directions(directions, puzzle, start)
    if run:
        return _to_cells(run)

    arrivals = _to_cells(_ARRIVAL.finditer(text))
    if len(arrivals) > 1:
        return arrivals if arrivals[0] == start else [start, *arrivals]

    prose_runs = _group_into_runs(text, mentions, _PROSE_SEPARATOR)
    return _to_cells(_last_run(prose_runs, min_length=2) or _last_run(prose_runs, min_length=1)) or None


def says_unreachable(answer: str) -> bool:
    """Return whether an answer ends by saying "unreachable", as the prompts ask when there is no path."""
    return bool(_UNREACHABLE.search(_to_plain_text(answer)[-_ENDING_CHARACTERS:]))


def _to_plain_text(answer: str) -> str:
    """Undo what a terminal or a web page adds to copied text: colour codes, special spaces and special minus signs."""
    text = _SPECIAL_SPACE.sub(" ", _INVISIBLE.sub("", answer))
    return text.replace("\u2212", "-").replace("\u2011", "-")


def _group_into_runs(text: str, matches: Iterable[re.Match[str]], separator: re.Pattern[str]) -> list[_Run]:
    runs: list[_Run] = []
    for match in matches:
        if runs and separator.fullmatch(text, runs[-1][-1].end(), match.start()):
            runs[-1].append(match)
        else:
            runs.append([match])
    return runs


def _last_run(runs: list[_Run], min_length: int) -> _Run:
    return next((run for run in reversed(runs) if len(run) >= min_length), [])


def _to_cells(run: Iterable[re.Match[str]]) -> list[Cell]:
    return [(int(match[1]), int(match[2])) for match in run]


def _find_directions(text: str, puzzle: Puzzle, has_cells: bool) -> _Run:
    """Find the last run of direction words.

    "Right" is also ordinary prose. So a single word counts only if it ends its line and either follows a label, or is
    the whole line of an answer that names no cells.
    """
    text = re.sub("|".join(_COMPASS), lambda word: f" {_COMPASS[word[0]]}", text)
    text = text.replace("twice", "2").replace("three times", "3")
    pattern = _DIAGONAL_DIRECTION if puzzle.game.name == "diagonal" else _STRAIGHT_DIRECTION
    for run in reversed(_group_into_runs(text, pattern.finditer(text), _PROSE_SEPARATOR)):
        if len(run) > 1:
            return run
        line_before = text[: run[0].start()].rpartition("\n")[2]
        line_after = text[run[0].end() :].partition("\n")[0]
        ends_line = not re.search(r"\w", line_after)
        begins_line = not has_cells and _PROSE_SEPARATOR.fullmatch(line_before)
        if ends_line and (":" in line_before or begins_line):
            return run
    return []


def _follow_directions(directions: _Run, puzzle: Puzzle, start: Cell) -> list[Cell]:
    """Turn direction words into cells. A number after a word repeats a step, but not a hop."""
    path = [start]
    for direction in directions:
        says_hop, first, second, repeats = direction.groups()
        down, right = _HEADINGS.get(first, (0, 0))
        if puzzle.game.name == "hop":
            path.append(hop_target(puzzle, path[-1], (down, right), HOP_LENGTH))
        elif says_hop:
            path.append(hop_target(puzzle, path[-1], (down, right), ACTIVATED_HOP_LENGTH))
        else:
            right += _HEADINGS.get(second, (0, 0))[1]
            for _ in range(int(repeats or 1)):
                row, column = path[-1]
                path.append((row + down, column + right))
    return path
