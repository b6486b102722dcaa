"""The grid paper's test split: 100 puzzles of each game, scored by the share of optimal answers."""

from functools import cache, partial

from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import PER_GAME, Solved, generate, split
from premotor.evals.runner import Episode, Record, Suite
from premotor.graphs import grid
from premotor.tools.validator import judge

_TESTED = PER_GAME // 10


@cache
def _puzzles(game: str, size: int, seed: int) -> list[Solved]:
    return split(generate(GAMES[game], PER_GAME, size, seed), "test")


def _play(settings: grid.Settings, size: int, episode: Episode) -> Record:
    puzzle, _ = _puzzles(episode.task, size, episode.settings.seed)[episode.index]
    state = grid.solve(puzzle, settings)
    measures = judge(puzzle, state["path"])
    return {
        "success": measures["optimal"],
        "measures": {name: 100.0 * holds for name, holds in measures.items() if name != "optimal"},
        **{"puzzle": puzzle.to_dict(), "path": state["path"], "outcome": state["outcome"]},
        "message": "" if measures["optimal"] else "longer than Dijkstra's" if measures["reach_goal"] else "no solution",
    }


def suite(settings: grid.Settings, size: int) -> Suite:
    details = {"size": size, **settings.in_use()}
    return Suite("grid", tuple(GAMES), _TESTED, partial(_play, settings, size), most=_TESTED, details=details)
