"""Substituting a similar colour for one that is missing."""

import pytest
from support import scene

from premotor.language.terms import read, write
from premotor.tools.subgoals.color_substitution import substitute_colors

TABLE = (("red block", 0.4, 0.3), ("red block", 0.6, 0.3), ("blue block", 0.4, 0.0), ("green bowl", 0.5, -0.3))


@pytest.mark.parametrize(
    ("asked", "used"),
    [
        ("put(color(pink, type(block)), table)", "put(color(red, type(block)), table)"),
        ("put(color(yellow, type(block)), table)", None),
        ("put(except(all, color(pink)), table)", None),
        ("put(color(pink, type(block)), on(any(color(red, type(block)))))", None),
    ],
)
def test_only_a_similar_colour_is_substituted_and_the_person_is_told(asked, used):
    plan, notes = substitute_colors(read(asked), scene(*TABLE))
    assert (write(plan), len(notes)) == (used or asked, bool(used))
