"""The two checks of a request's words."""

import pytest

from premotor.llm.analyzer.cues import lacks_action, names_no_destination


@pytest.mark.parametrize(
    ("words", "has_none"),
    [
        ("Grab the pen next to the mug.", True),
        ("could you lift the pen that lies in the tray?", True),
        ("grab the pen and stash it in the mug", False),
        ("Grab the pen. The mug is the place for that.", False),
        ("lift the pen onto the book", False),
        ("lift the pen out of the mug", False),
        ("put whichever you can grab in the mug", False),
    ],
)
def test_a_request_that_only_picks_up_has_no_destination(words, has_none):
    assert names_no_destination([words], "") == has_none


def test_an_answer_or_an_earlier_request_may_give_the_destination():
    assert not names_no_destination(["grab the pen", "in the mug"], "")
    assert not names_no_destination(["grab the pen too"], "put the ruler in the mug")


def test_a_move_does_not_meet_a_request_to_rotate():
    assert lacks_action(["rotate the pen to the right"], ["the pen moves a bit right (-y)"])
    assert not lacks_action(["rotate the pen to the right"], ["the pen turns 90 degrees clockwise, right"])
    assert not lacks_action(["move the pen right, and don't rotate anything"], ["the pen moves a bit right (-y)"])
