"""The account says what the poses show, whatever the plan said."""

from dataclasses import replace

import pytest
from support import scene

from premotor.language.constructs import Construct, registered
from premotor.language.goals import GoalStatement
from premotor.language.places import Place
from premotor.language.recall import resolve_past
from premotor.language.terms import read
from premotor.tools.account.measurement import apply_motions, give_account
from premotor.tools.account.record import to_text
from premotor.tools.account.wording import word_findings
from premotor.tools.placement.solver import solve

TABLE = scene(
    ("soup can", 0.4, 0.25),
    ("soup can", 0.4, -0.25),
    ("tray", 0.6, 0.15),
    ("apple", 0.6, 0.15),
    ("red block", 0.4, 0.08),
    ("blue block", 0.4, -0.08),
    ("green block", 0.6, -0.2),
)


def tell(plan, done=None, table=TABLE, past=(), **changed):
    """Return the account of a plan, when the objects end as another plan or as `changed` puts them."""
    layout = solve(resolve_past(read(plan), table, past), table)
    after = apply_motions(table, solve(read(done), table).transfers if done else layout.transfers)
    return to_text(give_account(read(plan), table, after | changed, layout, past))


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ("put(leftmost(type(can)), center)", "The left soup can ends in the middle center."),
        ("put(soup_can_2, offset(forward, 2 in))", "A certain soup can moves 2 in forward, away (+x)."),
        ("put(that(kind(fruit), in(tray_1)), table)", "The fruit (apple) that was in the tray ends out on the table."),
        ("put(type(block), side(right))", "All 3 blocks ends on the right side."),
        ('put(described("brick", red_block_1), center)', "The brick (block) ends in the middle center."),
        ("swap(red_block_1, blue_block_1)", "The red block and the blue block swap places."),
        ("turn(red_block_1, -45)", "The red block turns 45 degrees clockwise, right."),
        ("grasp(red_block_1); move(0.5, -0.1); home", "The red block ends at 0.5, -0.1."),
        (
            "put(red_block_1, on(blue_block_1)); put(green_block_1, on(red_block_1))",
            "A stack is made from the bottom up: the blue block, the red block, the green block.",
        ),
        (
            "put(red_block_1, center); put(red_block_1, on(blue_block_1))",
            "The red block ends in the middle center. The red block ends on the blue block.",
        ),
    ],
)
def test_a_plan_that_did_what_it_says_is_told_by_name(plan, expected):
    assert tell(plan) == expected


@pytest.mark.parametrize(
    ("plan", "done", "expected"),
    [
        ("put(red_block_1, on(blue_block_1))", "put(red_block_1, on(green_block_1))", "ends on the green block."),
        ("put(red_block_1, left_of(green_block_1))", "put(red_block_1, at(0.6, -0.3))", "ends at 0.6, -0.3."),
        ("put(red_block_1, offset(left, 5 cm))", "put(red_block_1, offset(right, 8 cm))", "moves 8 cm right (-y)."),
        ("turn(red_block_1, 30)", "turn(red_block_1, -30)", "turns 30 degrees clockwise, right."),
        ("swap(red_block_1, blue_block_1)", "put(red_block_1, on(blue_block_1))", "red block ends on the blue block."),
        (
            "arrange(and(red_block_1, blue_block_1, green_block_1), stack)",
            "arrange(and(green_block_1, blue_block_1, red_block_1), stack)",
            "from the bottom up: the green block, the blue block, the red block.",
        ),
    ],
)
def test_a_mistake_of_the_solver_shows(plan, done, expected):
    assert expected in tell(plan, done)


def test_every_other_object_that_ends_displaced_is_mentioned():
    knocked = replace(TABLE["green_block_1"], position=(0.65, -0.3, TABLE["green_block_1"].position[2]))
    assert tell("put(red_block_1, center)", green_block_1=knocked).endswith("The green block ends at 0.65, -0.3.")

    stacked = scene(("red block", 0.4, 0.2), ("blue block", 0.4, 0.2))
    assert tell("put(red_block_1, center)", table=stacked).endswith("to make way, or with a container: blue block 1.")


def test_a_condition_has_both_branches_and_what_was_found():
    text = tell("if(empty(tray_1), put(red_block_1, in(tray_1)), put(red_block_1, center))")
    assert text.startswith("If the tray is empty, the red block ends in the tray; otherwise the red block ends in the")
    assert "No, tray 1 holds apple 1. So I will put red block 1 in the middle." in text


def test_an_undo_is_told_as_one():
    earlier = scene(("apple", 0.4, 0.2))
    assert tell("undo", table=scene(("apple", 0.5, -0.1)), past=[(earlier, False)]) == "The last move is undone."


def test_every_goal_and_place_has_words():
    def example(construct: type[Construct], usage: str) -> str:
        call = usage if issubclass(construct, GoalStatement) else f"put(A, {usage})"
        for placeholder, value in {"PLACE": "center", "CONDITION": "empty(A)", "GOAL": "undo", ", ...": ""}.items():
            call = call.replace(placeholder, value)
        for placeholder in ("OBJECTS", "CONTAINERS", "type(bowl)", "A)", "A,", "B)"):
            call = call.replace(placeholder, 'the("mug")' + (placeholder[1] if len(placeholder) == 2 else ""))
        return call

    for construct in registered((GoalStatement, Place)):
        for usage in construct.usage:
            assert word_findings(read(example(construct, usage)), [])["is_familiar"], usage
    assert not word_findings(read('polish(the("mug"))'), [])["is_familiar"]
