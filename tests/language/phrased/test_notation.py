"""The embedded model's notation, and its parser."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from premotor.language.constructs import Construct, registered
from premotor.language.grammar import WORDS
from premotor.language.phrased.notation import STATEMENT, read_phrased, rules, to_notation
from premotor.language.phrased.parser import NotationParser
from premotor.language.terms import Term, quote

VOCABULARY = ("red", "mug", "can", "of", "left", "and", "with", "2", "in")


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("put(leftmost([can]), behind(<mug>, 5 cm))", "put leftmost all can, behind the mug, 5 cm"),
        ("put(all, at(0.4, -20 cm)); keep(<red mug>)", "put everything at 0.4 -20 cm; keep the red mug,"),
        ("put(any(that([can], left_of(<mug>)), 2), table)", "put any that all can, left of the mug, 2 table"),
        ("swap(nearest([can], <mug>), <can 2>)", "swap nearest all can, with the mug, the can 2,"),
        ("each([can], compartment(<mug>), 2)", "each all can, compartment the mug, times 2"),
        ("if(empty(<mug>), nothing, turn(<can>, -45))", "if empty the mug, nothing else turn the can, -45"),
        ("put(<can of red and left>, offset(left, 2 in))", "put the can of red and left, offset left 2 inch"),
    ],
)
def test_a_plan_is_written_and_read_back(written, text):
    assert to_notation(read_phrased(written)) == text
    assert NotationParser(VOCABULARY).plan(text) == read_phrased(written)


def draw_term(sort, rng, depth=0):
    if sort in rules():
        options = rules()[sort]
        rule = rng.choice(
            options if depth < 2 else [rule for rule in options if not {*rule.form.holes} & {*rules()}] or options
        )
        return rule.form.fill(tuple(draw_term(hole, rng, depth + 1) for hole in rule.form.holes))
    if sort in ("PHRASE", "TEXT"):
        return quote(" ".join(rng.choices(VOCABULARY, k=rng.randint(1, 3))))
    if sort in WORDS:
        return Term(rng.choice(WORDS[sort]))
    return Term({"LENGTH": "2.5 cm", "COORDINATE": rng.choice(["-0.2", "40 mm"])}.get(sort, "3"))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.integers(0, 10**6))
def test_every_prefix_of_any_reply_is_allowed_and_the_whole_parses_to_the_same_text(seed):
    text = to_notation((draw_term(STATEMENT, Random(seed)),))
    parser = NotationParser(VOCABULARY)
    assert all(parser.allows(text[:end]) for end in range(len(text) + 1))
    assert to_notation(parser.plan(text)) == text


@pytest.mark.parametrize("text", ["put the anvil", "put the mug, nowhere", "put the mug, offset left 5;", "swap; "])
def test_a_word_that_was_not_said_or_cannot_follow_is_ruled_out(text):
    assert not NotationParser(VOCABULARY).allows(text)


def test_only_what_needs_a_table_or_a_role_has_no_notation():
    written = {term.name for options in rules().values() for rule in options for term in rule.form.pattern.walk()}
    without = {construct.name for construct in registered(Construct)} - written
    assert without == {"ID", "type", "color", "named", "look", "second", "done", "accept", "object"}
