"""Each stage used alone, on the simulated FR3 and on a capture."""

import math
import runpy

import pytest
from support import ROOT, scene_file

import premotor
from premotor import parts
from premotor.driver import RobotError, simulator
from premotor.envs.mujoco import truth

TABLE = (("apple", 0.45, 0.2), ("soup can", 0.55, -0.15))
MOVE = "put(apple_1, at(0.4, -0.3))"


@pytest.fixture
def robot():
    return simulator(scene_file(*TABLE))


def test_the_example_runs(capsys):
    runpy.run_path(str(ROOT / "examples" / "parts.py"))
    lines = capsys.readouterr().out.splitlines()
    assert lines[-3].startswith("bounds: (2, 0) for apple_1 is out of bounds")
    assert lines[-2].startswith("grasp(apple_1); move(") and lines[-1].startswith("the apple is now at")


def test_a_rehearsed_plan_moves_the_real_object_once(robot):
    table = parts.perceive(robot)
    plan = parts.rehearse(MOVE, table)
    assert plan.moves == parts.solve(MOVE, table)
    assert truth.objects_after(robot) == truth.objects_before(robot)
    after = parts.execute(plan, robot)
    assert math.dist(truth.objects_after(robot)[0]["position"][:2], (0.4, -0.3)) < 0.01
    assert math.dist(after.scene["apple_1"].position[:2], (0.4, -0.3)) < 0.01

    positions = truth.objects_after(robot)
    with pytest.raises(parts.Fault, match="apple 1 has moved") as raised:
        parts.execute(plan, robot)
    assert raised.value.kind == "changed" and truth.objects_after(robot) == positions


def test_a_lost_load_stops_the_arm(robot, monkeypatch):
    plan = parts.rehearse(MOVE, parts.perceive(robot))
    monkeypatch.setattr(robot, "fingers", lambda: 0.0)
    with pytest.raises(RobotError, match=r"step 1, grasp\(apple_1\), was left with nothing between the fingers"):
        parts.execute(plan, robot)


def test_a_frame_and_a_capture_can_be_perceived(robot):
    assert {obj.type for obj in parts.perceive(robot.observe()).scene.values()} == {"apple", "soup can"}
    table = parts.perceive(ROOT / "examples" / "capture", find=["the apple"])
    assert table.found == {"the apple": ["apple_1"]}
    assert parts.solve("put(apple_1, center)", table)[-1]["object"] == "apple_1"


def test_faults_are_data_and_bad_input_is_one_line(robot):
    table = parts.perceive(robot)
    with pytest.raises(parts.Fault) as raised:
        parts.rehearse("put(soup_can_1, on(apple_1))", table)
    assert raised.value.kind == "unstable" and raised.value.objects[0] == "soup_can_1" and raised.value.suggestion
    for goals, words in [("put(pear_1, center)", 'no object "pear_1"'), ("ask(what)", "moves nothing"), (3, "text")]:
        with pytest.raises(premotor.InputError, match=words):
            parts.solve(goals, table)
    for source in ([], [1], 7):
        with pytest.raises(premotor.InputError, match="robot"):
            parts.perceive(source)
    with pytest.raises(premotor.InputError, match="what rehearse"):
        parts.execute(parts.solve(MOVE, table), robot)
