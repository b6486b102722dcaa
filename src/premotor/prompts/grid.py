"""Prompts for a chat model on a grid puzzle: four worked examples, in the manner of one of four strategies."""

from functools import lru_cache
from itertools import pairwise

from premotor.envs.grid.generate import generate
from premotor.envs.grid.puzzle import Cell, Game, Puzzle, written
from premotor.tools.grid.validator import has_jump

STRATEGIES = {
    "naive": "Reply with the path alone.",
    "action-effect": "Take one action at a time, and after each say where you are. Then give the whole path.",
    "chain-of-thought": "Reason about where the goal lies and what is in the way. Then give the path.",
    "react": (
        "Think, and then give as many actions as you are sure of, as a path from the cell that you are on. "
        "You are then told where you stand, and go on from there."
    ),
}
ORDERS = ("plain-first", "special-first")


def system(strategy: str) -> str:
    return (
        f"You solve path-planning puzzles on a grid. {STRATEGIES[strategy]} End with one line that starts with Path: "
        "and lists every cell in order, from the first on. If there is no path, end with Path: unreachable"
    )


def examples(puzzle: Puzzle, strategy: str, order: str) -> list[tuple[str, str]]:
    """Questions and answers from the same game. Where it has jumps, two examples use one and two do not."""
    pool = [pair for pair in _pool(puzzle.game) if pair[0].to_dict() != puzzle.to_dict()]
    special = [pair for pair in pool if has_jump(*pair)][:2]
    plain = [pair for pair in pool if not has_jump(*pair)][: 4 - len(special)]
    chosen = plain + special if order == "plain-first" else special + plain
    return [(example.describe(), _worked(example, path, strategy)) for example, path in chosen]


@lru_cache(maxsize=16)
def _pool(game: Game) -> list[tuple[Puzzle, list[Cell]]]:
    return [(puzzle, path) for puzzle, path in generate(game, 120, seed="examples") if path and len(path) > 2]


def _worked(puzzle: Puzzle, path: list[Cell], strategy: str) -> str:
    if strategy == "naive":
        lines = []
    elif strategy == "action-effect":
        lines = [f"{_action(puzzle, cell, to)}. Now at {written([to])}." for cell, to in pairwise(path)]
    else:
        lines = [" ".join(_reasons(puzzle, path))]
    return "\n".join([*lines, f"Path: {written(path)}"])


def _offset(cell: Cell, to: Cell) -> str:
    parts = zip((to[0] - cell[0], to[1] - cell[1]), (("up", "down"), ("left", "right")), strict=True)
    return " and ".join(f"{abs(length)} {names[length > 0]}" for length, names in parts if length)


def _action(puzzle: Puzzle, cell: Cell, to: Cell) -> str:
    return "Stay" if cell == to else f"{'Jump' if has_jump(puzzle, [cell, to]) else 'Go'} {_offset(cell, to)}"


def _reasons(puzzle: Puzzle, path: list[Cell]) -> list[str]:
    rows, columns = (range(min(values), max(values) + 1) for values in zip(*path, strict=True))
    near = [cell for cell in puzzle.obstacles if cell[0] in rows and cell[1] in columns]
    reasons = [f"The goal is {_offset(puzzle.start, puzzle.goal)} from the start."]
    reasons.append(f"I must keep off {written(near, ' and ')}." if near else "No obstacle is in the way.")
    if puzzle.game.missing(puzzle, puzzle.game.remember(puzzle, None, None, puzzle.start)):
        order = dict.fromkeys(cell for cell in path if cell in puzzle.marked)
        reasons.append(f"It is shortest to visit {written(order, ' first, then ')}.")
    elif jump := next((pair for pair in pairwise(path) if has_jump(puzzle, pair)), None):
        reasons.append(f"The jump from {written(jump, ' to ')} saves actions.")
    elif puzzle.special:
        reasons.append("The special cells save nothing here.")
    return [*reasons, f"That takes {len(path) - 1} actions."]


def feedback(fault: str) -> str:
    return f"That is not a solution: {fault}. Try again from the start."


def observation(fault: str, cell: Cell) -> str:
    return f"Not finished: {fault}. You are at {written([cell])}; go on from there."
