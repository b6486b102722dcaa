"""What the memory stores, and what the constructs make of it on another table."""

import pytest
from support import scene

from premotor.core.errors import ReplyError
from premotor.core.faults import Fault
from premotor.core.scene import Area
from premotor.language.grammar import grammar_of
from premotor.language.memory import Memory, NotKnown, Recall, Situation, remembering, resolve_names, split_notes
from premotor.language.memory.entries import MAX_ENTRIES
from premotor.language.recall import resolve_past
from premotor.language.responses import answer
from premotor.language.selectors import Resolver
from premotor.language.terms import read, write
from premotor.language.validation import check_plan
from premotor.tools.placement.solver import solve

TABLE = scene(
    ("apple", 0.4, -0.25),
    ("orange", 0.4, -0.1),
    ("tray", 0.58, 0.22),
    ("red block", 0.35, 0.1),
    ("white bowl", 0.62, -0.05),
    ("soup can", 0.55, -0.3),
    ("soup can", 0.68, -0.3),
)
WITH_ZONE = Memory(regions={"drop zone": Area((0.3, 0.42), (0.2, 0.32))})


def note(memory, construct):
    with remembering(lambda: memory):
        return construct.apply(memory, Resolver(TABLE))


def learn(calls, memory=WITH_ZONE):
    for construct in split_notes(check_plan(read(calls), grammar_of(TABLE)))[0]:
        memory, _ = note(memory, construct)
    return memory


def resolved(calls, memory, table=TABLE):
    with remembering(lambda: memory):
        return write(resolve_past(resolve_names(read(calls), table), table, ()))


@pytest.mark.parametrize(
    ("calls", "values"),
    [
        ("remember(apple_1, in(tray_1))", ["put(type(apple), in(the(type(tray))))"]),
        ("remember(red_block_1, center)", ["put(color(red, type(block)), center)"]),
        ("remember(and(soup_can_1, soup_can_2), side(left))", ["put(type(soup_can), side(left))"]),
        ("remember(and(apple_1, kind(tool)), center)", ["put(type(apple), center)", "put(kind(tool), center)"]),
        ("remember(the(type(mug)), center)", ["put(type(mug), center)"]),
        ("remember(except(kind(fruit), orange_1), center)", ["put(except(kind(fruit), type(orange)), center)"]),
        ("remember(nearest(kind(fruit)), spot_of(orange_1))", ["put(type(orange), at(0.4, -0.1))"]),
        ('remember(apple_1, region("drop zone"))', ['put(type(apple), region("drop zone"))']),
        ("remember(apple_1, center); remember(apple_1, side(far))", ["put(type(apple), side(far))"]),
        ('name_object("The Lunch!", apple_1)', ["the(type(apple))"]),
        ('name_object("stock", type(soup_can))', ["type(soup_can)"]),
        ('name_region("a", at(0.4, 0.1))', ["area(0.34, 0.04, 0.46, 0.16)"]),
        ('name_region("a", spot_of(apple_1))', ["area(0.34, -0.31, 0.46, -0.19)"]),
        ('name_region("a", side(left))', ["area(0.3, 0, 0.7, 0.35)"]),
        ('name_region("a", area(50 cm, 0.2, 0.4, 0.1))', ["area(0.4, 0.1, 0.5, 0.2)"]),
        ('name_region("Drop zone", center)', []),
        ('prefer("gaps", " leave\t5 cm ")', ["leave 5 cm"]),
        ('prefer("a", "x"); prefer("b", "y"); forget("A")', ["y"]),
        ('prefer("a", "x"); forget("b")', ["x"]),
        ('prefer("a", "x"); remember(apple_1, center); forget(all)', []),
    ],
)
def test_what_is_stored_has_no_id(calls, values):
    assert [entry.value for entry in learn(calls).stored] == values


@pytest.mark.parametrize(
    ("calls", "reason"),
    [
        ("remember(soup_can_1, center)", "soup_can_1 could not be told from soup_can_2"),
        ("remember(apple_1, near(soup_can_1))", "could not be told from"),
        ("remember(apple_1, previous)", "not a fixed place"),
        ('remember(apple_1, region("dock"))', 'no region called "dock"'),
        ('name_object("?", apple_1)', "a name must have"),
        ('name_object("a", type(mug)); name_object("a", named("a"))', "nothing on the table fits"),
        ('name_region("a", at(40, 10))', "its middle within"),
        (f'prefer("a", "{"x" * 201}")', "1 to 200 characters"),
        ("; ".join(f'prefer("{number}", "x")' for number in range(MAX_ENTRIES + 1)), "the memory is full"),
    ],
    ids=lambda text: text[:30],
)
def test_what_would_not_last_is_refused(calls, reason):
    with pytest.raises(Fault, match=reason):
        learn(calls)


def test_a_region_becomes_its_area_for_goals_selectors_and_questions():
    goals = resolved('put(apple_1, region("the Drop-Zone"))', WITH_ZONE)
    assert goals == "put(apple_1, area(0.3, 0.2, 0.42, 0.32))"
    after = TABLE | {"apple_1": solve(read(goals), TABLE).transfers[-1].end}
    (question,) = read('say(list(that(all, region("drop zone"))))')
    with remembering(lambda: WITH_ZONE):
        assert "Apple 1" in answer(question, after)
        assert "apple 1" not in answer(question, TABLE).lower()


@pytest.mark.parametrize(
    ("calls", "question"),
    [
        ('put(apple_1, region("drop zones"))', 'I know no region called "drop zones", only "drop zone". Where is it?'),
        ('put(named("Bob"), center)', 'I know no object called "bob". Which one is it?'),
    ],
)
def test_an_unknown_name_is_never_guessed(calls, question):
    with pytest.raises(NotKnown) as raised:
        resolved(calls, WITH_ZONE)
    assert raised.value.question == question


def test_a_name_finds_its_object_under_another_id_unless_it_has_a_twin():
    memory, calls = learn('name_object("sample", red_block_1)'), 'put(named("sample"), center)'
    other = scene(("blue block", 0.4, 0.2), ("red block", 0.4, 0.0), ("red block", 0.4, -0.2))
    with pytest.raises(Fault, match="all fit"):
        resolved(calls, memory, other)
    del other["red_block_1"]
    assert resolved(calls, memory, other) == "put(red_block_2, center)"


@pytest.mark.parametrize(
    ("notes", "calls", "goals"),
    [
        (
            'remember(apple_1, region("drop zone")); remember(kind(fruit), in(tray_1))',
            "tidy",
            "put(apple_1, area(0.3, 0.2, 0.42, 0.32)); put(orange_1, in(the(type(tray))))",
        ),
        ("remember(kind(fruit), center)", "tidy(except(all, orange_1))", "put(except(apple_1, orange_1), center)"),
        ("remember(kind(fruit), side(right)); remember(type(mug), center)", "tidy", "nothing"),
        (
            "remember(apple_1, side(right))",
            "put(apple_1, center); then(tidy)",
            "put(apple_1, center); then(put(apple_1, side(right)))",
        ),
        ("remember(apple_1, center)", "if(empty(tray_1), tidy)", "put(apple_1, center)"),
        ("remember(all, in(tray_1))", "tidy(and(tray_1, apple_1))", "put(apple_1, in(the(type(tray))))"),
        (
            "remember(orange_1, near(apple_1)); remember(apple_1, side(left))",
            "tidy",
            "put(apple_1, side(left)); put(orange_1, near(the(type(apple))))",
        ),
    ],
)
def test_tidy_moves_what_is_out_of_place_by_the_most_specific_entry(notes, calls, goals):
    assert resolved(calls, learn(notes)) == goals
    assert bool(solve(read(goals), TABLE).transfers) == goals.startswith("put")


def test_tidy_finds_no_other_place_for_one_that_is_gone():
    with pytest.raises(Fault, match="nothing on the table fits the tray"):
        resolved("tidy", learn("remember(apple_1, in(tray_1))"), scene(("apple", 0.4, 0.0), ("red bowl", 0.6, 0.0)))


def test_a_note_may_stand_with_goals_but_not_with_other_talk():
    plan = read("remember(apple_1, center); tidy")
    assert check_plan(plan, grammar_of(TABLE)) == plan
    with pytest.raises(ReplyError, match="may stand only with goals"):
        check_plan(read("remember(apple_1, center); help"), grammar_of(TABLE))


def test_recall_lists_the_entries_and_the_regions():
    with remembering(lambda: learn('name_object("lunch", apple_1); remember(named("lunch"), in(tray_1))')):
        assert Recall().respond(Situation(TABLE, ())) == (
            'I remember that "lunch" means the apple; "lunch" belongs in the tray. The scene file names "drop zone".'
        )
