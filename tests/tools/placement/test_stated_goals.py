"""Both solvers meet goals as they were stated and in the order stated, or refuse them."""

import math
from random import Random

import pytest
from support import scene

from premotor.core.faults import Fault
from premotor.language.goals import GoalConflict
from premotor.language.places import describe_unmet_goals
from premotor.language.terms import read
from premotor.tools.placement.solver import next_step, solve
from premotor.tools.placement.summary import describe_layout

TABLE = scene(
    ("red block", 0.4, 0.1), ("green block", 0.5, -0.05), ("pink block", 0.62, 0.12),
    ("white bowl", 0.36, -0.27), ("blue bowl", 0.62, -0.27),
)  # fmt: skip
RED, GREEN, PINK = BLOCKS = ("red_block_1", "green_block_1", "pink_block_1")
MAX_STEPS = 14


def at_once(plan):
    """Return the moved ids, and the table after each move."""
    layout, tables = solve(read(plan), TABLE), [TABLE]
    for transfer in layout.transfers:
        assert tables[-1][transfer.start.id] == transfer.start
        tables.append(tables[-1] | {transfer.end.id: transfer.end})
    assert describe_unmet_goals(layout.goals, tables[-1]) == []
    return [transfer.end.id for transfer in layout.transfers], tables


def step_by_step(plan):
    moved, tables = [], [TABLE]
    while step := next_step(read(plan), TABLE, tables[-1], earlier=tables[1:]):
        moved.append(step.id)
        tables.append(tables[-1] | {step.id: step.ends[0]})
        assert len(moved) < MAX_STEPS, plan
    return moved, tables


@pytest.fixture(params=[at_once, step_by_step])
def carry_out(request):
    return request.param


def holds(plan, table):
    return describe_unmet_goals(read(plan), table) == []


def words_for(plan):
    return describe_layout(read(plan), read(plan), TABLE, solve(read(plan), TABLE))


@pytest.mark.parametrize(
    "goals",
    [
        {RED: f"left_of({GREEN})", GREEN: f"left_of({RED})"},
        {RED: f"near({GREEN})", GREEN: f"away_from({RED})"},
        {RED: f"on({GREEN})", GREEN: f"on({RED})"},
        {RED: f"behind({GREEN})", GREEN: f"behind({PINK})", PINK: f"behind({RED})"},
    ],
)
def test_contradictory_goals_are_refused_by_name_before_the_first_step(goals):
    plan = read("; ".join(f"put({id_}, {place})" for id_, place in goals.items()))
    for attempt in (lambda: solve(plan, TABLE), lambda: next_step(plan, TABLE, TABLE)):
        with pytest.raises(GoalConflict) as raised:
            attempt()
        assert set(raised.value.objects) == set(goals)
        assert all(f'"{id_.replace("_", " ")} ' in raised.value.for_person() for id_ in goals)


@pytest.mark.parametrize(
    "plan",
    [
        f"put({RED}, right_of({GREEN})); put({GREEN}, left_of({RED}))",
        f"put({RED}, near({PINK})); put({PINK}, near({RED}))",
        f"put({RED}, right_of({GREEN})); put({GREEN}, right_of({PINK}))",
        f"put({RED}, right_of({GREEN})); put({GREEN}, right_of({PINK})); put({PINK}, left_of({RED}))",
    ],
)
def test_mutual_goals_that_agree_are_met_and_checked_as_stated(carry_out, plan):
    assert holds(plan, carry_out(plan)[1][-1])
    assert set(solve(read(plan), TABLE).goals) == set(read(plan))


def random_goal(id_, rng):
    first, second = rng.sample([other for other in BLOCKS if other != id_], 2)
    relations = [f"{name}({first})" for name in ("left_of", "right_of", "behind", "in_front_of", "near", "away_from")]
    others = [f"on({first})", f"between({first}, {second})", "in(white_bowl_1)", "side(left)", "center"]
    return f"put({id_}, {rng.choice(relations + others)})"


def test_random_goals_are_refused_or_each_objects_last_goal_holds(carry_out):
    met = 0
    for seed in range(24):
        rng = Random(seed)
        subjects = [*rng.sample(BLOCKS, rng.randint(2, 3)), *rng.sample(BLOCKS, rng.randint(0, 1))]
        goals = [(id_, random_goal(id_, rng)) for id_ in subjects]
        plan = "; ".join(goal for _, goal in goals)
        try:
            _, tables = carry_out(plan)
        except Fault:
            continue
        met += 1
        assert holds("; ".join(dict(goals).values()), tables[-1]), plan
        assert all(any(holds(goal, table) for table in tables) for _, goal in goals), plan
    assert met >= 10


def test_two_goals_for_one_object_are_two_moves_in_that_order(carry_out):
    goals = [f"put({GREEN}, in({bowl}_bowl_1))" for bowl in ("white", "blue", "white")]
    moved, tables = carry_out("; ".join(goals))
    assert moved == [GREEN] * 3
    assert all(map(holds, goals, tables[1:]))


@pytest.mark.parametrize(
    ("plan", "ends"),
    [
        (f"swap({RED}, {GREEN}); swap({GREEN}, {PINK})", {RED: (0.5, -0.05), GREEN: (0.62, 0.12), PINK: (0.4, 0.1)}),
        (f"put({RED}, offset(left, 10 cm)); put({RED}, offset(forward, 6 cm))", {RED: (0.46, 0.2)}),
        (
            f"put({RED}, table); put({PINK}, spot_of({RED})); put({RED}, spot_of({PINK}))",
            {RED: (0.62, 0.12), PINK: (0.4, 0.1)},
        ),
        (f"put({RED}, on({PINK})); put({PINK}, center); put({PINK}, at(0.5, 0.3))", {RED: (0.5, 0.3)}),
    ],
)
def test_a_later_stage_builds_on_the_earlier_ones(carry_out, plan, ends):
    end = carry_out(plan)[1][-1]
    assert all(math.dist(end[id_].position[:2], point) < 0.01 for id_, point in ends.items())


@pytest.mark.parametrize("order", [BLOCKS, BLOCKS[::-1]])
def test_goals_for_different_objects_keep_their_order(carry_out, order):
    places = dict(zip(order, ("in(blue_bowl_1)", "edge(left)", "at(0.5, 0.3)"), strict=True))
    assert carry_out("; ".join(f"put({id_}, {place})" for id_, place in places.items()))[0] == list(order)


def test_an_earlier_goal_leaves_a_later_point_free(carry_out):
    plan = f"put({PINK}, right_of({GREEN})); put({RED}, at(0.5, -0.13))"
    moved, tables = carry_out(plan)
    assert holds(plan, tables[-1]) and moved == [PINK, RED]


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (
            f"put({RED}, in(white_bowl_1)); put({RED}, in(blue_bowl_1))",
            "Put red block 1 in white bowl 1; then put red block 1 in blue bowl 1.",
        ),
        (
            f"put({RED}, side(left)); put({PINK}, in(blue_bowl_1))",
            "Put pink block 1 in blue bowl 1. No move is needed for red block 1, which is on the left side already.",
        ),
        (
            f"put({RED}, on({PINK})); put({PINK}, at(0.5, 0.3))",
            "The arm changes that order, and places pink block 1, then red block 1.",
        ),
        (f"put(and({RED}, {PINK}), at(0.5, 0.25))", "Only one object fits at a point, so they stand round it, up to"),
    ],
)
def test_a_proposal_claims_only_what_the_arm_will_do(plan, words):
    assert words in words_for(plan)
    assert "Put red block 1 on the left" not in words_for(plan)
