from unittest.mock import Mock

import numpy as np
import pytest

from premotor.core.errors import RobotError
from premotor.robots.interface import Trajectory
from premotor.tools.motion.actions import Action
from premotor.tools.motion.executor import ExecutionFailure, count_sent, execute

GRASP = Action("grasp(apple_1)", [0.0])


@pytest.mark.parametrize(("width", "failure"), [(0.04, None), (0.0, ExecutionFailure.SLIPPED)])
def test_an_action_is_sent_once_and_a_repeat_gives_the_same_answer(tmp_path, width, failure):
    robot, ledger = Mock(**{"grip.return_value": width}), tmp_path / "ledger.sqlite"
    assert [execute(robot, GRASP, "plan/0", ledger) for _ in range(2)] == [failure, failure]
    assert (robot.grip.call_count, count_sent(ledger), robot.stop.called) == (1, 1, failure is not None)


def test_an_interrupted_action_stops_the_arm_and_is_not_sent_again(tmp_path):
    robot, ledger = Mock(**{"grip.side_effect": RobotError("reflex")}), tmp_path / "ledger.sqlite"
    with pytest.raises(RobotError):
        execute(robot, GRASP, "plan/0", ledger)
    assert robot.stop.called
    failure = execute(robot, GRASP, "plan/0", ledger)
    assert (failure, robot.grip.call_count) == (ExecutionFailure.INTERRUPTED, 1)
    assert f"{failure}" == "was cut short earlier, and is not sent twice"


@pytest.mark.parametrize(("settled_width", "failure"), [(0.0065, None), (0.003, ExecutionFailure.SLIPPED)])
def test_fingers_that_settle_to_the_rehearsed_width_have_not_slipped(tmp_path, settled_width, failure):
    lift = Trajectory(np.array([0.0, 1.0]), np.zeros((2, 7)))
    carry = Action("move(bowl_1)", [lift, lift], carries=True, load_width=0.0065, width_error=0.005)
    robot = Mock()
    robot.fingers.side_effect = lambda: settled_width if robot.follow.called else 0.0139
    assert execute(robot, carry, "plan/0", tmp_path / "ledger.sqlite") == failure
