"""The worked examples in the prompts for grid puzzles."""

import pytest

from premotor.grid import GAMES, generate
from premotor.prompts import grid as prompts
from premotor.prompts.grid_answers import find_path


@pytest.mark.parametrize("strategy", prompts.STRATEGIES)
@pytest.mark.parametrize("game", GAMES)
def test_each_strategy_has_four_examples_that_the_parser_reads(game, strategy):
    ((puzzle, _),) = generate(GAMES[game], 1)
    shown = prompts.worked_examples(puzzle, strategy, "plain-first")
    solutions = {example.describe(): (example, path) for example, path in prompts._example_pool(puzzle.game)}
    assert len(set(shown)) == 4
    assert all(find_path(answer, solutions[question][0]) == solutions[question][1] for question, answer in shown)


def test_the_order_of_examples_is_a_setting():
    ((puzzle, _),) = generate(GAMES["teleport"], 1)
    jumps = [
        ["The jump" in a for _, a in prompts.worked_examples(puzzle, "chain-of-thought", o)] for o in prompts.ORDERS
    ]
    assert jumps == [[False, False, True, True], [True, True, False, False]]
