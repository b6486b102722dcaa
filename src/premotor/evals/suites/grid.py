"""The grid paper's test split: 100 puzzles of each game, scored by the share of optimal answers."""

from dataclasses import fields
from functools import cache, partial
from typing import Any

from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import PER_GAME, Solved, generate, split
from premotor.envs.grid.puzzle import Puzzle
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.graphs.grid import graph
from premotor.tools.grid.validator import judge, walk

_TESTED = PER_GAME // 10
_CAUSES = {"parsed": "no path given", "valid": "illegal move", "reach_goal": "goal not met", "optimal": "too long"}
"""For the first measure that fails."""


@cache
def _puzzles(game: str, size: int, seed: int) -> list[Solved]:
    return split(generate(GAMES[game], PER_GAME, size, seed), "test")


def _dataset(size: int, episode: Episode) -> Puzzle:
    return _puzzles(episode.task, size, episode.settings.seed)[episode.index][0]


def _scorer(puzzle: Puzzle, state: Any) -> Record:
    measures = judge(puzzle, state["path"])
    cause = next((cause for measure, cause in _CAUSES.items() if not measures[measure]), "")
    path = [(row, column) for row, column in state["path"] or ()]
    return {
        "success": measures["optimal"],
        "measures": {name: 100.0 * holds for name, holds in measures.items() if name != "optimal"},
        **{"puzzle": puzzle.to_dict(), "path": state["path"], "outcome": state["outcome"]},
        "dialogue": [{"source": said["role"], "text": said["content"]} for said in state.get("dialogue", [])],
        **{"message": walk(puzzle, path).fault if path else "", "cause": cause},
    }


def suite_for(name: str, options: dict[str, Any]) -> Suite:
    size = options.get("size", 5)
    settings = graph.Settings(
        **{each.name: options[each.name] for each in fields(graph.Settings) if each.name in options}
    )
    play = Play(partial(_dataset, size), lambda puzzle, episode: graph.solve(puzzle, settings, episode.client), _scorer)
    unused = {"beam": 1} if settings.is_tuned else {}
    return Suite(name, tuple(GAMES), _TESTED, play, most=_TESTED, details={"size": size, **unused, **settings.in_use()})
