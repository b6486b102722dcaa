"""Finds the path in an answer to a grid puzzle, as models write it: cells or direction words, after any reasoning."""

import re
from collections.abc import Iterable

from premotor.envs.grid.games import hop
from premotor.envs.grid.puzzle import Cell, Puzzle

_NUMBER = r"-?[0-9]{1,6}"
_CELL = re.compile(rf"[(\[{{]\s*({_NUMBER})\s*[,;]\s*({_NUMBER})\s*[)\]}}]")
_BARE_CELL = re.compile(rf"(?<![\d,.-])({_NUMBER}), ?({_NUMBER})(?![\d,])")
_MARKS = r"[\s,;>=*`'\"$|\\\[\]()\u2013\u2014\u2190-\u21ff\u2794-\u27ff-]|(?<=\\)(?:to|rightarrow)|(?:step )?\d+[.):]"
_TIGHT = re.compile(rf"(?:{_MARKS})*+")
_LOOSE = re.compile(rf"(?:{_MARKS}|\.|to|then|and|go|move|next|finally)*+")
_HEADINGS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_COMPASS = {"north": "up", "south": "down", "west": "left", "east": "right"}
_WORD = r"\b(?:(hop) )?(stay|up|down|left|right)(?:{})?(?: x?([1-9][0-9]?)\b(?![.):] *\w))?\b"
_ARRIVAL = re.compile(rf"(?:now|are|am|'m|'re) (?:now )?at {_CELL.pattern}")

_Run = list[re.Match[str]]


def find_path(answer: str, puzzle: Puzzle, start: Cell | None = None) -> list[Cell] | None:
    """The last run of cells, or else of direction words, which count from `start` or the puzzle's."""
    text, start = re.split(r"</think\w*>", answer.lower())[-1].replace("\u2212", "-"), start or puzzle.start
    cells = list(_CELL.finditer(text)) or list(_BARE_CELL.finditer(text))
    run = _last(_runs(text, cells, _TIGHT), 2)
    if run and _cells(run)[0] == start:
        return _cells(run)
    if words := _directions(text, puzzle, after=run[-1].end() if run else 0, alone=not cells):
        return _follow(words, puzzle, start)
    if not run and len(arrivals := _cells(_ARRIVAL.finditer(text))) > 1:
        return arrivals if arrivals[0] == start else [start, *arrivals]
    loose = _runs(text, cells, _LOOSE)
    return _cells(run or _last(loose, 2) or _last(loose, 1)) or None


def _runs(text: str, matches: Iterable[re.Match[str]], between: re.Pattern[str]) -> list[_Run]:
    runs: list[_Run] = []
    for match in matches:
        if runs and between.fullmatch(text, runs[-1][-1].end(), match.start()):
            runs[-1].append(match)
        else:
            runs.append([match])
    return runs


def _last(runs: list[_Run], shortest: int) -> _Run:
    return next((run for run in reversed(runs) if len(run) >= shortest), [])


def _cells(run: Iterable[re.Match[str]]) -> list[Cell]:
    return [(int(match[1]), int(match[2])) for match in run]


def _directions(text: str, puzzle: Puzzle, after: int, alone: bool) -> _Run:
    """A single word counts only if it is the whole of its line or follows a label, since "right" is also prose."""
    text = re.sub("|".join(_COMPASS), lambda word: f" {_COMPASS[word[0]]}", text[after:])
    text = text.replace("twice", "2").replace("three times", "3")
    second = "[ _-]*(left|right)" if puzzle.game.name == "diagonal" else "(?!)()"
    runs = _runs(text, re.finditer(_WORD.format(second), text), _LOOSE)
    for run in reversed(runs):
        before, rest = text[: run[0].start()].rpartition("\n")[2], text[run[-1].end() :].partition("\n")[0]
        stands_alone = not re.search(r"\w", rest) and (":" in before or (alone and _LOOSE.fullmatch(before)))
        if stands_alone or len(run) > 1:
            return run
    return []


def _follow(words: _Run, puzzle: Puzzle, start: Cell) -> list[Cell]:
    path = [start]
    for hopping, first, second, times in (word.groups() for word in words):
        (down, right), (_, sideways) = (_HEADINGS.get(word, (0, 0)) for word in (first, second))
        length = 2 if puzzle.game.name == "hop" else 3 if hopping else 1
        for _ in range(int(times or 1) if length == 1 else 1):
            step = path[-1][0] + down, path[-1][1] + right + sideways
            path.append(step if length == 1 else hop(puzzle, path[-1], (down, right), length))
    return path


def says_unreachable(answer: str) -> bool:
    """Whether its last line is that word, as the prompts ask."""
    return bool(re.search(r"(?:^|:|\n)\W*(?:goal )?(?:unreachable|not reachable)\W*\Z", answer[-200:], re.IGNORECASE))
