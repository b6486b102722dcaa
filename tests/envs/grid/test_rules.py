"""The games' rules, the solver and the generator, against reference cases and an independent search."""

import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT

from premotor.core.errors import InputError
from premotor.envs.grid.files import read_puzzles
from premotor.envs.grid.generate import SPLITS, select_split
from premotor.grid import GAMES, Puzzle, generate, judge, shortest_path
from premotor.prompts.grid_answers import find_path

REFERENCE = ROOT.parent / "shared" / "grid"
needs_reference = pytest.mark.skipif(
    not REFERENCE.exists(), reason="the reference puzzles are not beside this checkout"
)


@needs_reference
def test_every_reference_case_agrees():
    cases = map(json.loads, (REFERENCE / "cases.jsonl").read_text().splitlines())
    for case, entry in zip(cases, read_puzzles(REFERENCE / "cases.jsonl"), strict=True):
        path = shortest_path(entry.puzzle)
        assert (path and len(path) - 1) == case["shortest"], case["id"]
        assert judge(entry.puzzle, find_path(entry.answer, entry.puzzle)).items() >= case["expect"].items(), case["id"]


@needs_reference
@pytest.mark.parametrize("name", ["ppnl-5x5.json", "ppnl-6x6.json"])
def test_every_ppnl_puzzle_agrees(name):
    for case, entry in zip(json.loads((REFERENCE / name).read_text()), read_puzzles(REFERENCE / name), strict=True):
        if isinstance(case["solution_coordinates"], str):
            assert shortest_path(entry.puzzle) is None
        else:
            assert judge(entry.puzzle, case["solution_coordinates"])["optimal"]
            assert judge(entry.puzzle, find_path(case["agent_as_a_point"], entry.puzzle))["optimal"]


def is_legal(puzzle, previous, cell, to):
    """State the rules a second time, as a test on one action. `previous` equals `cell` straight after a stay."""
    game = puzzle.game.name
    rows, columns = abs(cell[0] - to[0]), abs(cell[1] - to[1])
    straight_length = 0 if rows and columns else rows + columns
    ends_at_edge = to[0 if rows else 1] in (0, puzzle.size - 1)
    if game == "diagonal":
        return rows == columns == 1
    if game == "hop":
        return straight_length == 2 or (straight_length == 1 and ends_at_edge)

    on_special = cell in puzzle.special
    if cell == to:
        return on_special and game.startswith("activated")
    is_jump = on_special and (game == "beamer" or (to in puzzle.special and game in ("teleport", "beamer_group")))
    if game == "activated_beamer":
        is_activated_move = to in puzzle.special
    else:
        is_activated_move = straight_length == 3 or (straight_length == 2 and ends_at_edge)
    return straight_length == 1 or is_jump or (previous == cell and is_activated_move)


def count_fewest_actions(puzzle):
    """Grow the set of states that n actions can reach, until it holds the goal or stops growing."""
    free = [cell for cell in product(range(puzzle.size), repeat=2) if cell not in puzzle.obstacles]
    required = frozenset(puzzle.special if puzzle.game.name == "prereq" else ())
    reached, actions = {(None, puzzle.start, required)}, 0
    while not any(cell == puzzle.goal and not unvisited for _, cell, unvisited in reached):
        successors = {
            (cell if cell == to else None, to, unvisited - {to})
            for previous, cell, unvisited in reached
            for to in free
            if is_legal(puzzle, previous, cell, to)
        }
        if successors <= reached:
            return None
        reached, actions = reached | successors, actions + 1
    return actions


@pytest.mark.parametrize("game", GAMES)
@given(seed=st.integers(0, 10**6), size=st.integers(3, 5), unsolvable=st.sampled_from([0, 0, 0, 1]))
def test_dijkstra_agrees_with_an_independent_search(game, seed, size, unsolvable):
    ((puzzle, path),) = generate(GAMES[game], 1, 5 if unsolvable else size, seed, unsolvable)
    assert (path and len(path) - 1) == count_fewest_actions(puzzle)
    assert judge(puzzle, path)["exact"] == (not unsolvable)


def test_ties_go_up_down_left_right():
    assert shortest_path(Puzzle(GAMES["obstacles"], 3, (1, 1), (0, 0))) == [(1, 1), (0, 1), (0, 0)]
    assert shortest_path(Puzzle(GAMES["obstacles"], 3, (1, 1), (2, 2))) == [(1, 1), (2, 1), (2, 2)]


def test_the_largest_grid_is_solved_and_too_many_prerequisites_are_refused():
    corners = ((0, 99), (99, 0))
    assert len(shortest_path(Puzzle(GAMES["prereq"], 100, (0, 0), (99, 99), (), corners))) - 1 == 99 + 198 + 99
    with pytest.raises(InputError, match="limit of 6"):
        Puzzle(GAMES["prereq"], 100, (0, 0), (99, 99), (), tuple((1, column) for column in range(7)))


@pytest.mark.parametrize("game", GAMES)
def test_generated_puzzles_are_seeded_distinct_and_within_the_papers_ranges(game):
    solved = generate(GAMES[game], 200, seed=1)
    assert solved == generate(GAMES[game], 200, seed=1) != generate(GAMES[game], 200, seed=2)
    assert [len(select_split(solved, name)) for name in SPLITS] == [160, 20, 20]
    assert len({puzzle for name in SPLITS for puzzle, _ in select_split(solved, name)}) == 200
    assert {len(puzzle.obstacles) for puzzle, _ in solved} == set(range(1, 9))
    assert all(path and not {puzzle.start, puzzle.goal} & puzzle.marked for puzzle, path in solved)
