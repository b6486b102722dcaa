"""The clearance and the nearby spot that a general model is told."""

import re

import pytest
from support import Scripted, scene, scene_file

import premotor
from premotor.core.faults import Fault, FaultKind
from premotor.language.terms import read
from premotor.tools.placement.options import SolverOptions
from premotor.tools.rehearsal.advice import add_advice
from premotor.tools.rehearsal.twin import rehearse_plan


def suggested_plan(text):
    return read(re.findall(r"put\(\w+, at\([^)]*\)\)", text)[-1])


def test_the_planner_hears_the_overlap_and_a_spot_that_passes(no_report):
    specs = (("red block", 0.4, 0.2), ("wooden cube", 0.5, -0.1))
    model = Scripted(replies=["put(red_block_1, at(0.5, -0.07))", "decline(blocked)"])
    premotor.run("move it", scene=scene_file(*specs), model=model)
    feedback = model.prompts[-1][-1].text
    assert re.search(r"would overlap wooden_cube_1 by 1[456] mm", feedback)
    assert not rehearse_plan(suggested_plan(feedback), scene(*specs)).fault


def test_a_target_is_never_to_be_moved_out_of_the_way():
    table = scene(("tray", 0.5, 0.2), ("red block", 0.4, -0.2))
    rehearsal = rehearse_plan(read("grasp(red_block_1); move(0.6, 0.27, 0.005); home"), table)
    fault = add_advice(rehearsal.fault, table, SolverOptions(), table["red_block_1"])
    assert "tray_1" in fault.objects and "out of the way" not in fault.suggestion
    assert (fault.quantity.name, fault.quantity.value) == ("clearance", pytest.approx(0.005, abs=0.001))
    assert not rehearse_plan(suggested_plan(fault.suggestion), table).fault


def test_an_unsteady_object_is_not_said_to_overlap_its_support():
    table = scene(("red block", 0.4, 0.2), ("sugar box", 0.4, 0.2))
    fault = Fault("sugar_box_1 is not steady", FaultKind.COLLISION, objects=["sugar_box_1", "red_block_1"])
    assert "overlap" not in add_advice(fault, table, SolverOptions(), table["sugar_box_1"]).suggestion
