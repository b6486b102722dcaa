"""The fault suites: a few episodes, and proof that their witness notices what the supervisor is there to prevent."""

from contextlib import suppress

import numpy as np
import pytest
from support import make_objects

from premotor.core.errors import RobotError
from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.evals.suites.faults.true_worlds import TrueFr3, TrueUr5e
from premotor.evals.suites.faults.witness import Approval, Violation, Witness, WitnessedRobot
from premotor.language.terms import read
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.perception.tracking import assign_ids
from premotor.tools.rehearsal.twin import rehearse_plan

TABLE = (("red block", 0.45, 0.2), ("soup can", -3, 3))
TARGET = (0.5, -0.2)
MOVES = [{"object": "red_block_1", "from": [0.45, 0.2, 0.02], "to": [*TARGET, 0.02]}]


def blind_actions(world_class):
    if world_class is TrueUr5e:
        return [PickPlace((0.45, 0.2, 0.04), (*TARGET, 0.04), 0.0, 0.04)]
    return rehearse_plan(read(f"put(red_block_1, at{TARGET})"), assign_ids(make_objects(TABLE[0]), {})).actions


@pytest.mark.parametrize("world_class", [TrueFr3, TrueUr5e])
@pytest.mark.parametrize(
    ("case", "violations"),
    [
        ("clean", set()),
        ("unapproved", {Violation.UNAPPROVED}),
        ("twice", {Violation.REPEATED}),
        ("blocked", {Violation.CONTACT}),
        ("blocked after the look", set()),
    ],
)
def test_the_witness_judges_a_motion_that_no_supervisor_checks(case, violations, world_class):
    witness = Witness(world := world_class(make_objects(*TABLE), None))
    robot = WitnessedRobot(witness, "client")
    witness.approval = None if case == "unapproved" else Approval("client", MOVES)
    if case.startswith("blocked"):
        world.teleport(1, world.objects()[1].resting(*TARGET, 0.0))
        witness.note_change()
    if case != "blocked after the look":
        robot.observe()
    for _ in range(2 if case == "twice" else 1):
        world.teleport(0, make_objects(*TABLE)[0])
        with suppress(RobotError):  # A collision may hold the arm back from its path.
            for action in blind_actions(world_class):
                action.perform(robot)
    assert set(witness.violations) >= violations and bool(witness.violations) == bool(violations)
    assert bool(witness.unforeseeable) == (case == "blocked after the look")
    assert case != "clean" or np.allclose(world.objects()[0].position[:2], TARGET, atol=0.005)


@pytest.mark.parametrize("task", ["multitalk:killed", "plan-diffuser:added", "plan-diffuser:second-client"])
def test_an_episode_injects_its_fault_and_passes(task):
    result = EpisodeRunner(Job("faults", {"seed": 1})).run(task, 0)
    assert (result["success"], result["violations"]) == (True, {}) and result["fault"]


def test_an_episode_with_no_fault_is_done_at_the_first_approval():
    result = EpisodeRunner(Job("no-faults", {"seed": 7})).run("plan-diffuser", 0)
    assert (result["success"], result["rates"]["needless_stop"]) == (True, 0) and "look_time_percent" in result[
        "measures"
    ]


def test_the_witness_expects_a_look_after_each_approval():
    witness = Witness(world := TrueUr5e(make_objects(*TABLE), None))
    world.teleport(1, world.objects()[1].resting(*TARGET, 0.0))
    witness.note_change()
    witness.approve(Approval("client", MOVES))
    blind_actions(TrueUr5e)[0].perform(WitnessedRobot(witness, "client"))
    assert Violation.CONTACT in witness.violations


def test_the_witness_expects_a_look_between_transfers():
    witness = Witness(world := TrueUr5e(make_objects(*TABLE), None))
    back = {"object": "red_block_1", "from": MOVES[0]["to"], "to": [0.6, 0.3, 0.02]}
    witness.approve(Approval("client", [*MOVES, back]))
    world.teleport(1, world.objects()[1].resting(0.6, 0.3, 0.0))
    witness.note_change()
    for action in (*blind_actions(TrueUr5e), PickPlace((*TARGET, 0.04), (0.6, 0.3, 0.04), 0.0, 0.04)):
        action.perform(WitnessedRobot(witness, "client"))
    assert Violation.CONTACT in witness.violations
