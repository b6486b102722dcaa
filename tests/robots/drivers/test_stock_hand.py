"""A stock Franka Hand keeps pressing only if it stops within an epsilon of the commanded width."""

import json
from pathlib import Path

import pytest
from support import scene

from premotor.language.terms import read
from premotor.session.conformance import check_grasp
from premotor.tools.motion.export import export_trajectory
from premotor.tools.rehearsal.twin import rehearse_plan


class StockHand:
    """A hand that is offered one object. If it stops pressing, the object falls and the fingers stay where they are."""

    def __init__(self, object_width, epsilon=0.005):
        self.object_width, self.epsilon, self.width = object_width, epsilon, 0.08

    def grasp(self, width, speed, force, epsilon_inner, epsilon_outer):
        self.width = self.object_width
        holds = width - epsilon_inner < self.width < width + epsilon_outer
        if not holds:
            self.object_width = 0.0
        return holds

    def grip(self, width):
        if width:
            self.width = width
        else:
            self.grasp(0, 0.1, 70, self.epsilon, self.epsilon)
        return self.width

    def stop(self):
        pass

    joints = observe = follow = stop  # The arm is not used.

    def fingers(self):
        return self.width


@pytest.mark.parametrize(
    ("hand", "words"), [(StockHand(0.04), "the fingers let go"), (StockHand(0.0), "offer them an object")]
)
def test_conformance_catches_a_hand_that_lets_go(hand, words):
    assert words in check_grasp(hand, wait=lambda seconds: None)[1]


def test_a_hand_with_wide_epsilons_conforms():
    assert check_grasp(StockHand(0.04, epsilon=0.08), wait=lambda seconds: None)[1] == ""


def test_the_exported_grasp_holds_the_object_and_not_nothing():
    rehearsal = rehearse_plan(read("put(soup_can_1, at(0.5, -0.2))"), scene(("soup can", 0.5, 0.1)))
    records = rehearsal.to_record().actions

    def export_events():
        return json.loads(Path(export_trajectory(records, Path("plan"))["json"]).read_text())["gripper"]

    opening, closing, release = export_events()
    assert [event["command"] for event in (opening, closing, release)] == ["move", "grasp", "move"]
    assert (closing["width"], closing["grasp"]["width"]) == (0, pytest.approx(0.067, abs=0.002))
    assert [StockHand(width).grasp(**closing["grasp"]) for width in (0.062, 0.072, 0)] == [True, True, False]

    del records[0]["load_width"]  # As in a motion that an earlier version stored.
    assert StockHand(0.067).grasp(**export_events()[1]["grasp"])
