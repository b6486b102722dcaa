"""A click on Approve counts only for the plan that the page showed, and never drops what was typed."""

from pathlib import Path

from support import scene_file

from premotor.session.options import RunOptions
from premotor.web.tab import ServerSetup, Tab


def test_a_queued_approve_does_not_run_the_edited_plan():
    table = scene_file(("red block", 0.4, 0.2), ("blue bowl", 0.6, -0.2))
    tab = Tab(ServerSetup(RunOptions("plan-diffuser", scene=table, generator="cut-paste"), None, Path()))
    list(tab.open("plan-diffuser"))
    list(tab.say("put the block in the bowl", ""))
    shown = tab.plan_id
    list(tab.approve(shown, "but gently"))
    assert tab.awaits_approval and "but gently" in tab.lines[-1][1]
    list(tab.edit("1: 0.4, 0.2 -> 0.5, 0.0"))
    list(tab.approve(shown))
    assert tab.awaits_approval and tab.plan_id != shown and "the plan changed" in tab.lines[-1][1]
