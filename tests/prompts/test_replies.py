"""Finding the plan in a model's reply."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import scene

from premotor.core.errors import ReplyError
from premotor.language.constructs import construct_of
from premotor.language.grammar import Grammar, grammar_of
from premotor.language.terms import write
from premotor.prompts.replies import parse_reply

GRAMMAR = Grammar("goals", {"apple_1": "apple", "mug_1": "mug"})
VERDICT = Grammar("verdict", {})
PLAN = "put(apple_1, center); put(mug_1, left_of(apple_1, 5 cm))"
LINES = PLAN.replace("; ", "\n")


@pytest.mark.parametrize(
    "reply",
    [
        PLAN,
        f"{PLAN};",
        LINES.replace("\n", "\r\n"),
        f"Sure! Here's the plan:\n```python\n{LINES}\n```\nLet me know (if it's wrong).",
        f"<think>Maybe swap(apple_1, mug_1)? No.</think>\n{PLAN}",
        f"swap(apple_1, mug_1) is wrong.</think>{PLAN}",
        f"I could use swap(apple_1, mug_1), but no.\n**REPLY:** `{PLAN}`",
        f"I will do {PLAN}. That should be it.",
        "1. put(apple_1, center)  # first\n2. put(mug_1, left_of(apple_1, 5cm))",
        f"Plan: first the apple.\nREPLY: ```{PLAN}```",
    ],
)
def test_a_plan_is_found_as_models_write_it(reply):
    assert write(parse_reply(reply, GRAMMAR)) == PLAN


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "I cannot help with that.",
        PLAN[:-6],
        "put(apple_1, center); pu",
        "put(apple_1, center); pour(mug_1)",
        "pour(mug_1); put(apple_1, center)",
        "put(apple_1, center)\nand then, or else:\nput(mug_1, center)",
        "```\nput(apple_1, center)\n```\nor\n```\nput(mug_1, center)\n```",
        f"<think>{PLAN}",
        "put " * 20000,
    ],
)
def test_half_a_plan_or_two_plans_are_refused(reply):
    with pytest.raises(ReplyError):
        parse_reply(reply, GRAMMAR)


def test_text_keeps_its_brackets_and_semicolons():
    (ask,) = parse_reply('REPLY: ask("The mug (left; blue) or put(it)?")', GRAMMAR)
    assert ask.args[0].text == "The mug (left; blue) or put(it)?"


@pytest.mark.parametrize("reply", ["accept", "All good.\nVERDICT: Accept.", "```\naccept\n```"])
def test_acceptance_is_found_as_models_write_it(reply):
    assert write(parse_reply(reply, VERDICT)) == "accept"


@pytest.mark.parametrize(
    "reply", ["I cannot accept", "unacceptable", "VERDICT: do not accept", "accept? No.", "infeasible"]
)
def test_no_acceptance_by_substring(reply):
    with pytest.raises(ReplyError):
        parse_reply(reply, VERDICT)


@given(
    st.lists(
        st.sampled_from([PLAN, "put(", ")", "```", "\n", "REPLY:", '"', "home", ";", "<think>", " a "]), max_size=8
    )
)
def test_any_reply_is_a_whole_plan_or_a_reply_error(parts):
    with contextlib.suppress(ReplyError):
        plan = write(parse_reply("".join(parts), GRAMMAR))
        assert plan.count("put(apple_1") == plan.count("put(mug_1")


def test_a_question_may_list_its_objects_one_by_one():
    table = scene(("apple", 0.4, 0.2), ("apple", 0.5, -0.2))
    (question,) = parse_reply("REPLY: ask(which, apple_1, apple_2)", grammar_of(table))
    assert str(question) == "ask(which, and(apple_1, apple_2))"
    assert construct_of(question).respond(table, ()).startswith("Which one do you mean: apple 1")
