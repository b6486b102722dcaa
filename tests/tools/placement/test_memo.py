from support import scene

from premotor.core.limits import NO_LIMITS
from premotor.language.terms import read
from premotor.tools.placement.memo import LayoutMemo


def test_a_layout_is_solved_again_only_if_its_problem_has_changed():
    memo = LayoutMemo()

    def solve(goal, x):
        return memo.solve(read(goal), scene(("apple", x, 0.2)), NO_LIMITS, None)

    first = solve("put(apple_1, center)", 0.4)
    assert solve("put(apple_1, center)", 0.4) is first
    assert solve("put(apple_1, center)", 0.41).transfers[0].start.position[0] == 0.41
    assert solve("put(apple_1, at(0.6, 0.1))", 0.41).transfers[0].end.position[:2] == (0.6, 0.1)
