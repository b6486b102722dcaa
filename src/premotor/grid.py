"""Grid games from Python: define one, generate puzzles, solve them and judge a path."""

from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import generate
from premotor.envs.grid.puzzle import Game, Puzzle
from premotor.envs.grid.search import shortest_path
from premotor.tools.grid.validator import judge

__all__ = ["GAMES", "Game", "Puzzle", "generate", "judge", "shortest_path"]
