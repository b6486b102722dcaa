"""The written and spoken forms of the plan language, and the checks on a reply."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from premotor.core.errors import ReplyError
from premotor.language.grammar import FORMS, Grammar
from premotor.language.spoken import PrefixParser, speak
from premotor.language.terms import Term, quote, read, write
from premotor.language.validation import check_plan
from premotor.language.wording import describe_plan

TYPES = {"apple_1": "apple", "soup_can_1": "soup can", "soup_can_2": "soup can", "red_block_1": "block", "mug_1": "mug"}
GRAMMAR = Grammar("goals", TYPES | {"unknown_1": "unknown"})


@st.composite
def terms(draw, sort, depth=0):
    """Draw any term of a sort that has a spoken form."""
    if sort in ("NUMBER", "LENGTH"):
        unit = draw(st.sampled_from(["", " cm", " in"])) if sort == "LENGTH" else ""
        return Term(draw(st.sampled_from(["2", "0.45", "-0.2"])) + unit)
    if sort == "TEXT":
        return quote(draw(st.sampled_from(["banana", "toy car"])))
    if words := GRAMMAR.words(sort):
        return Term(draw(st.sampled_from(words)))
    forms = [form for form in FORMS[sort] if form.spoken and len(form.holes) < 4]
    form = forms[0] if depth > 3 else draw(st.sampled_from(forms))
    return form.fill(tuple(draw(terms(hole, depth + 1)) for hole in form.holes))


statements = st.sampled_from(["GOAL", "PRIMITIVE", "TALK"]).flatmap(terms)


@given(statements)
def test_every_statement_is_read_back_checked_and_described(statement):
    assert check_plan(read(str(statement)), GRAMMAR) == (statement,)
    assert describe_plan((statement,))


@given(statements)
def test_the_prefix_parser_follows_any_spoken_statement_letter_by_letter(statement):
    spoken, parser = speak((statement,), GRAMMAR), PrefixParser(GRAMMAR)
    assert all(parser.allows(spoken[:end]) for end in range(len(spoken) + 1))
    assert speak(parser.plan(spoken), GRAMMAR) == spoken


@given(st.text('putswa_1(),;"\\ \n.-5cm', max_size=40) | st.text(max_size=20))
def test_any_text_is_a_plan_or_a_reply_error(text):
    with contextlib.suppress(ReplyError):
        plan = read(text)
        assert read(write(plan)) == plan
        check_plan(plan, GRAMMAR)


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("put apple left of mug by 2 inch", "put(apple_1, left_of(mug_1, 2 in))"),
        ("swap soup can 2 with red block", "swap(soup_can_2, red_block_1)"),
        ("put soup can aside", "put(the(type(soup_can)), table)"),
        ("put all fruit except apple in mug then undo", "put(except(kind(fruit), apple_1), in(mug_1)); undo"),
        ("look for toy car", 'look("toy car")'),
    ],
)
def test_spoken_forms(spoken, written):
    assert write(PrefixParser(GRAMMAR).plan(spoken)) == written


@pytest.mark.parametrize("text", ["put banana", "put soup can 3 ", "put unknown", "put apple  ", "ask what then"])
def test_the_prefix_parser_refuses_what_is_not_on_the_table_or_in_the_language(text):
    assert not PrefixParser(GRAMMAR).allows(text)


def test_talk_stays_open_on_an_empty_table():
    parser = PrefixParser(Grammar("primitives", {}))
    assert all(parser.plan(text) for text in ("look for apple", "ask what", "decline missing apple"))
    assert not parser.allows("put")


def test_lengths_are_metres():
    values = [term.value for term in read("f(5cm, 40 MM, 2 inches, -.2)")[0].args]
    assert values == pytest.approx([0.05, 0.04, 0.0508, -0.2])


def test_names_with_one_reading_are_corrected():
    plan = check_plan(read('put(Apple, on(block_1)); put(type("soup can"), near(color(grey))); home()'), GRAMMAR)
    assert write(plan) == "put(apple_1, on(red_block_1)); put(type(soup_can), near(color(gray)))"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("put(banana_1, center)", 'no object "banana_1"; its ids are: apple_1'),
        ("put(soup_can, center)", 'no object "soup_can"'),
        ("put(apple_1, leftof(mug_1))", 'did you mean "left_of"'),
        ("put(apple_1)", r"does not fit put\(SET, PLACE\)"),
        ("put(apple_1, at(nan, 0))", "expected a length"),
        ("put(apple_1, center); ask(what)", "ask must be the only call"),
        ("put(apple_1, center); grasp(mug_1)", "not both"),
        ("f(" * 50, "nested"),
    ],
)
def test_a_bad_reply_is_told_why(reply, reason):
    with pytest.raises(ReplyError, match=reason):
        check_plan(read(reply), GRAMMAR)


def test_an_offset_is_described_relative_to_the_base():
    assert describe_plan(read("put(mug_1, offset(back, 10 cm))")) == "Move mug 1 by 10 cm towards the base."
