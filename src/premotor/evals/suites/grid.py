"""The `grid` suite: the grid paper's test split, 100 puzzles of each game, scored by the share of optimal answers."""

from collections.abc import Mapping
from functools import cache, partial
from typing import cast

from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import PUZZLES_PER_GAME, SolvedPuzzle, generate, select_split
from premotor.envs.grid.puzzle import Puzzle
from premotor.evals.records import EpisodeResult, LoggedTurn, LogSettings
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite
from premotor.graphs.grid.graph import GridState, solve
from premotor.graphs.grid.settings import GridSettings
from premotor.graphs.settings import read_settings
from premotor.tools.grid.validator import check_path, judge

_TEST_PUZZLES = PUZZLES_PER_GAME // 10
"""The size of each game's test split."""
_DEFAULT_SIZE = 5
"""The paper's number of cells along a side."""
_CAUSES = {"parsed": "no path given", "valid": "illegal move", "reach_goal": "goal not met", "optimal": "too long"}
"""The cause of failure that is logged for the first of these measures that does not hold."""


class _Result(EpisodeResult):
    puzzle: Mapping[str, object]
    path: list[list[int]] | None


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build the suite, with a task for each game. The tuned T5 plans, unless the options name a chat model."""
    size = options.get("size", _DEFAULT_SIZE)
    settings = read_settings(GridSettings, options)
    logged: LogSettings = {"size": size}
    if settings.is_tuned:
        logged["beam"] = 1  # That of raw decoding, for which the settings name no beam.
    logged.update(cast(LogSettings, settings.in_use()))
    return Suite(
        name,
        tuple(GAMES),
        _TEST_PUZZLES,
        Pipeline(partial(_select_puzzle, size), partial(_solve, settings), _score),
        max_episodes=_TEST_PUZZLES,
        own_settings=logged,
        uses_chat_model=not settings.is_tuned,
    )


@cache
def _test_split(game: str, size: int, seed: int) -> list[SolvedPuzzle]:
    return select_split(generate(GAMES[game], PUZZLES_PER_GAME, size, seed), "test")


def _select_puzzle(size: int, episode: Episode) -> Puzzle:
    puzzle, _ = _test_split(episode.task, size, episode.settings.seed)[episode.index]
    return puzzle


def _solve(settings: GridSettings, puzzle: Puzzle, episode: Episode) -> GridState:
    return solve(puzzle, settings, episode.optional_client)


def _score(puzzle: Puzzle, state: GridState) -> _Result:
    path = [(row, column) for row, column in state["path"] or ()]
    measures = judge(puzzle, path)
    return {
        "success": measures["optimal"],
        "cause": next((cause for measure, cause in _CAUSES.items() if not measures[measure]), ""),
        "measures": {name: 100.0 * holds for name, holds in measures.items() if name != "optimal"},
        "puzzle": puzzle.to_dict(),
        "path": state["path"],
        "outcome": state["outcome"],
        "dialogue": [LoggedTurn(source=turn["role"], text=turn["content"]) for turn in state.get("dialogue", [])],
        "message": check_path(puzzle, path).fault if path else "",
    }
