import json
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT

from premotor.core.errors import InputError
from premotor.envs.grid.files import read_puzzles
from premotor.envs.grid.generate import SPLITS, split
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


def allowed(puzzle, before, a, b):
    """The rules again, as a test on a pair of cells."""
    game, (rows, columns) = puzzle.game.name, (abs(a[0] - b[0]), abs(a[1] - b[1]))
    at_edge = b[0 if rows else 1] in (0, puzzle.size - 1)
    on, stayed, length = a in puzzle.special, before == a, (rows + columns) * (not (rows and columns))
    if game in ("diagonal", "hop"):
        return rows == columns == 1 if game == "diagonal" else length == 2 or (length == 1 and at_edge)
    if a == b:
        return on and game.startswith("activated")
    beams = on and (game == "beamer" or (b in puzzle.special and game in ("teleport", "beamer_group")))
    charged = b in puzzle.special if game == "activated_beamer" else length == 3 or (length == 2 and at_edge)
    return length == 1 or beams or (stayed and charged)


def fewest_actions(puzzle):
    """Grows the set of all that n actions can reach."""
    free = [cell for cell in product(range(puzzle.size), repeat=2) if cell not in puzzle.obstacles]
    needed = frozenset(puzzle.special if puzzle.game.name == "prereq" else ())
    reached, actions = {(None, puzzle.start, needed)}, 0
    while not any(cell == puzzle.goal and not left for _, cell, left in reached):
        more = {(a * (a == b), b, left - {b}) for last, a, left in reached for b in free if allowed(puzzle, last, a, b)}
        if more <= reached:
            return None
        reached, actions = reached | more, actions + 1
    return actions


@pytest.mark.parametrize("game", GAMES)
@given(seed=st.integers(0, 10**6), size=st.integers(3, 5), unsolvable=st.sampled_from([0, 0, 0, 1]))
def test_dijkstra_agrees_with_an_independent_search(game, seed, size, unsolvable):
    ((puzzle, path),) = generate(GAMES[game], 1, 5 if unsolvable else size, seed, unsolvable)
    assert (path and len(path) - 1) == fewest_actions(puzzle)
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
    assert [len(split(solved, name)) for name in SPLITS] == [160, 20, 20]
    assert len({puzzle for name in SPLITS for puzzle, _ in split(solved, name)}) == 200
    assert {len(puzzle.obstacles) for puzzle, _ in solved} == set(range(1, 9))
    assert all(path and not {puzzle.start, puzzle.goal} & puzzle.marked for puzzle, path in solved)


OPEN = Puzzle(GAMES["obstacles"], 5, (0, 0), (1, 2))


@pytest.mark.parametrize(
    "answer",
    [
        "(0,0) -> (0,1) → (1,1) => (1,2)",
        "[[0, 0], [0, 1], [1, 1], [1, 2]]",
        "0,0 -> 0,1 -> 1,1 -> 1,2",
        "1. (0, 0)\n2. (0, 1)\n3. (1, 1)\n4. (1, 2)",
        "First I tried (0,0)(1,0).\n**Path:** `(0, 0), (0, 1), (1, 1), (1, 2)`. That goes right from (0,0) to (1,2).",
        r"$(0,0) \to (0,1) \rightarrow (1,1) \to (1,2)$",
        "(0,0) to (0,1), then (1,1) and finally (1,2)",
        "<think>(0,0)(4,4)</think>Right, down, then right.",
        "Obstacles are at (3,3), (4,4). Answer: east, south, east",
        "Go right. You are at (0,1). Go down. You are now at (1,1). Go right. You are at (1,2).",
    ],
)
def test_answers_are_read_as_models_write_them(answer):
    assert find_path(answer, OPEN) == [(0, 0), (0, 1), (1, 1), (1, 2)]


@pytest.mark.parametrize(
    ("game", "answer", "path"),
    [
        ("obstacles", "down 2, right", [(1, 0), (2, 0), (2, 1)]),
        ("obstacles", "Go down twice, then right.", [(1, 0), (2, 0), (2, 1)]),
        ("obstacles", "Path: down", [(1, 0)]),
        ("hop", "down down down", [(2, 0), (4, 0), (4, 0)]),
        ("diagonal", "down-right, northeast", [(1, 1), (0, 2)]),
        ("activated_hop", "right, stay, hop down", [(0, 1), (0, 1), (3, 1)]),
        ("obstacles", "You are right, I give up on that.", None),
    ],
)
def test_direction_words_follow_the_game(game, answer, path):
    assert find_path(answer, Puzzle(GAMES[game], 5, (0, 0), (4, 4))) == (path and [(0, 0), *path])


@given(st.lists(st.tuples(st.integers(-1, 99), st.integers(-1, 99)), min_size=2), st.integers(0, 99), st.text("ab .\n"))
def test_any_written_path_is_read_back_after_any_prose(path, seed, prose):
    between = Random(seed).choice(["", " ", ", ", " -> ", "\n"])
    assert find_path(prose + between.join(map(str, path)), OPEN) == path
