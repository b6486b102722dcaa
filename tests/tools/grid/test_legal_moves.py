"""The beam search over legal moves."""

from hypothesis import given
from hypothesis import strategies as st

from premotor.grid import GAMES, generate, judge
from premotor.tools.grid.legal_moves import beam_search, make_uniform_scorer


@given(st.sampled_from(list(GAMES)), st.integers(4, 8), st.integers(0, 999), st.integers(1, 5))
def test_any_scorer_gives_a_solution_or_nothing_and_a_wide_beam_is_exact(game, size, seed, width):
    ((puzzle, _),) = generate(GAMES[game], 1, size, seed)
    path = beam_search(puzzle, make_uniform_scorer(puzzle), width)
    assert path is None or judge(puzzle, path)["reach_goal"]
    assert judge(puzzle, beam_search(puzzle, make_uniform_scorer(puzzle), 10**6))["optimal"]
