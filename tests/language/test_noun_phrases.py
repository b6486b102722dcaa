"""Finding the phrases of a request that may name objects."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from premotor.language.noun_phrases import MAX_PHRASES, MAX_WORDS, find_noun_phrases, to_noun_phrase


@pytest.mark.parametrize(
    ("request_", "phrases"),
    [
        ("put the silver pot next to the drill", ["silver pot", "drill"]),
        ("Move the egg-shaped timer to a free spot on the table", ["egg shaped timer"]),
        ("Can you put the can of beans in the bowl, please?", ["can of beans", "bowl"]),
        ("shove the stapler 5 cm to the left of my phone", ["stapler", "phone"]),
        ("move the stapler 5cm left", ["stapler"]),
        ("put the glue stick on top of the toy car", ["glue stick", "toy car"]),
        ("move the toy train to 0.4, -0.2", ["toy train"]),
        ("swap the 7up and the 10mm bolt", ["7up", "10mm bolt"]),
        ("put the Käse in the 杯子", ["käse", "杯子"]),
        ("stack all the grey boxes and the batteries", ["gray box", "battery"]),
        ("hand me the pliers", ["pliers"]),
        ("put the orange in the food container", ["orange", "food container"]),
        ("put the red thing on the left side", []),
        ("carefully put the Cheez-It box adjacent to the toy robot", ["cheez it box", "toy robot"]),
        ("move the Rubik's cube slightly left, and don't touch the WD-40", ["rubik cube", "wd 40"]),
        ("put the 10 mm wrench and 3 knives by the spinning top", ["10 mm wrench", "knife", "spinning top"]),
        ("hand me the lighter", ["lighter"]),
        ("move the lighter can to the left-hand side", ["can"]),
        ("the blue one", []),
        ("put all the fruit in a line", []),
    ],
)
def test_a_request_is_split_into_its_names(request_, phrases):
    assert [phrase.words for phrase in find_noun_phrases(request_)] == phrases


@pytest.mark.parametrize(
    ("request_", "is_group"),
    [("move the can", False), ("move the cans", True), ("move the leftmost can", True), ("move every can", True)],
)
def test_a_plural_or_a_comparison_means_a_group(request_, is_group):
    assert [(phrase.words, phrase.is_group) for phrase in find_noun_phrases(request_)] == [("can", is_group)]


def test_a_name_to_find_loses_only_its_article():
    assert to_noun_phrase("The Tape-Measure").words == "tape measure"
    assert to_noun_phrase("table tennis ball").words == "table tennis ball"


@given(st.lists(st.sampled_from(["the", "of", "can", "5", "cm", "s", "put", ",", "a", "杯"]) | st.text(max_size=6)))
def test_any_text_gives_a_few_short_phrases(words):
    phrases = find_noun_phrases(" ".join(words))
    assert len(phrases) <= MAX_PHRASES
    assert all(0 < len(phrase.words.split()) <= MAX_WORDS for phrase in phrases)
