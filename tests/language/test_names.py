"""Names with digits and in any script, in the plan language."""

import pytest

from premotor.core.errors import ReplyError
from premotor.language.grammar import Grammar
from premotor.language.terms import Term, read, write
from premotor.prompts.replies import parse_reply

TYPES = ("7up", "10mm bolt", "10 mm nut", "washer 8mm", "käse", "杯子", "किताब", "robot shaped tin")
GRAMMAR = Grammar("goals", {f"{type_.replace(' ', '_')}_1": type_ for type_ in TYPES})


@pytest.mark.parametrize("word", [*GRAMMAR.ids, "7up", "3m_tape", "2in1", "5cm_cube_2", "12345_1", "чашка_1"])
def test_a_name_is_one_word_and_no_number(word):
    (term,) = read(f"keep({word})")[0].args
    assert (term, term.is_number) == (Term(word), False)


@pytest.mark.parametrize(("written", "metres"), [("10mm", 0.01), ("5 cm", 0.05), ("-.5", -0.5), ("2inches", 0.0508)])
def test_a_length_stays_a_length(written, metres):
    length = read(f"offset(left, {written})")[0].args[1]
    assert length.is_number
    assert length.value == pytest.approx(metres)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("REPLY:\n1. put(7up_1, left_of(10mm_bolt_1, 10mm))", "put(7up_1, left_of(10mm_bolt_1, 10 mm))"),
        ("swap(Ka\u0308se, किताब)", "swap(käse_1, किताब_1)"),
        ("put(type(7UP), in(杯子_1))", "put(type(7up), in(杯子_1))"),
        ("keep(type(8mm))", "keep(type(8mm))"),
        ("keep(type(किताब))", "keep(type(किताब))"),
        ('keep(type("Robot-shaped tin"))', "keep(type(robot_shaped_tin))"),
    ],
)
def test_a_reply_with_such_names_is_checked_and_read_again_unchanged(reply, expected):
    plan = parse_reply(reply, GRAMMAR)
    assert write(plan) == expected
    assert read(expected) == plan


@pytest.mark.parametrize("reply", ["put(7up_1, at(7up, 0.1))", "put(7up_1, offset(left, 5km))", "keep(type(5))"])
def test_words_and_numbers_do_not_stand_for_each_other(reply):
    with pytest.raises(ReplyError):
        parse_reply(reply, GRAMMAR)
