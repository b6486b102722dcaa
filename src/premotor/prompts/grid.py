"""Prompts for a chat model on a grid puzzle: an instruction and four worked examples, in one of four strategies."""

from functools import lru_cache
from itertools import pairwise

from premotor.envs.grid.generate import generate
from premotor.envs.grid.puzzle import Cell, Game, Puzzle, format_cells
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
"""The instruction for each value of `--strategy`."""

ORDERS = ("plain-first", "special-first")
"""The values of `--order`: whether the examples that use a jump come last or first."""

_EXAMPLE_COUNT = 4
_JUMP_EXAMPLE_COUNT = 2
"""How many of the examples use a jump, in a game that has jumps."""

_POOL_SIZE = 120
"""Puzzles generated for each game, from which the examples are chosen."""


def system_prompt(strategy: str) -> str:
    """Write the system message for a key of `STRATEGIES`."""
    return (
        f"You solve path-planning puzzles on a grid. {STRATEGIES[strategy]} End with one line that starts with Path: "
        "and lists every cell in order, from the first on. If there is no path, end with Path: unreachable"
    )


def worked_examples(puzzle: Puzzle, strategy: str, order: str) -> list[tuple[str, str]]:
    """Write four (question, answer) pairs from the puzzle's game. Where it has jumps, two use one and two do not.

    Args:
        puzzle: The puzzle that will be asked. It is never among the examples.
        strategy: A key of `STRATEGIES`, which sets the style of the answers.
        order: One of `ORDERS`.
    """
    pool = [(other, path) for other, path in _example_pool(puzzle.game) if other.to_dict() != puzzle.to_dict()]
    with_jump = [solved for solved in pool if has_jump(*solved)][:_JUMP_EXAMPLE_COUNT]
    plain = [solved for solved in pool if not has_jump(*solved)][: _EXAMPLE_COUNT - len(with_jump)]
    chosen = plain + with_jump if order == "plain-first" else with_jump + plain
    return [(example.describe(), _write_answer(example, path, strategy)) for example, path in chosen]


def retry_prompt(fault: str) -> str:
    """Tell the model why its path is not a solution, and ask for a whole new one."""
    return f"That is not a solution: {fault}. Try again from the start."


def observation_prompt(fault: str, cell: Cell) -> str:
    """Tell a ReAct model why it has not finished and which cell it stands on."""
    return f"Not finished: {fault}. You are at {format_cells([cell])}; go on from there."


@lru_cache(maxsize=16)
def _example_pool(game: Game) -> list[tuple[Puzzle, list[Cell]]]:
    """Generate solved puzzles whose paths take at least two actions."""
    return [(puzzle, path) for puzzle, path in generate(game, _POOL_SIZE, seed="examples") if path and len(path) > 2]


def _write_answer(puzzle: Puzzle, path: list[Cell], strategy: str) -> str:
    if strategy == "naive":
        lines = []
    elif strategy == "action-effect":
        lines = [f"{_describe_action(puzzle, cell, to)}. Now at {format_cells([to])}." for cell, to in pairwise(path)]
    else:
        lines = [_write_reasoning(puzzle, path)]
    return "\n".join([*lines, f"Path: {format_cells(path)}"])


def _describe_offset(cell: Cell, to: Cell) -> str:
    """Say where `to` lies from `cell`, such as "2 down and 1 left"."""
    down, right = to[0] - cell[0], to[1] - cell[1]
    parts = []
    if down:
        parts.append(f"{abs(down)} {'down' if down > 0 else 'up'}")
    if right:
        parts.append(f"{abs(right)} {'right' if right > 0 else 'left'}")
    return " and ".join(parts)


def _describe_action(puzzle: Puzzle, cell: Cell, to: Cell) -> str:
    if cell == to:
        return "Stay"
    verb = "Jump" if has_jump(puzzle, [cell, to]) else "Go"
    return f"{verb} {_describe_offset(cell, to)}"


def _write_reasoning(puzzle: Puzzle, path: list[Cell]) -> str:
    """Explain a path: where the goal lies, the obstacles in the path's bounding box, and the use of special cells."""
    sentences = [f"The goal is {_describe_offset(puzzle.start, puzzle.goal)} from the start."]

    rows, columns = (range(min(values), max(values) + 1) for values in zip(*path, strict=True))
    nearby = [cell for cell in puzzle.obstacles if cell[0] in rows and cell[1] in columns]
    sentences.append(f"I must keep off {format_cells(nearby, ' and ')}." if nearby else "No obstacle is in the way.")

    jumps = [action for action in pairwise(path) if has_jump(puzzle, action)]
    if puzzle.game.missing(puzzle, puzzle.initial_memory()):
        visits = dict.fromkeys(cell for cell in path if cell in puzzle.marked)
        sentences.append(f"It is shortest to visit {format_cells(visits, ', then ')}.")
    elif jumps:
        sentences.append(f"The jump from {format_cells(jumps[0], ' to ')} saves actions.")
    elif puzzle.special:
        sentences.append("The special cells save nothing here.")

    sentences.append(f"That takes {len(path) - 1} actions.")
    return " ".join(sentences)
