from unittest.mock import Mock

import pytest

from premotor.core.errors import RobotError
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
