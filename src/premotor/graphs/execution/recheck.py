"""The look between an approval and the motion. A table that has changed needs a new plan and a new approval."""

from enum import StrEnum

from langgraph.runtime import Runtime

from premotor.core.outcomes import Outcome
from premotor.graphs.execution.actions import start_step
from premotor.graphs.nodes import Context, add_picture, finish
from premotor.graphs.observations import plan_from
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.language import responses
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Source, turn
from premotor.tools.rehearsal.scene_changes import describe_changes

MAX_REPLANS = 2
"""The most new plans that one request gets, after changes of the table and slips together."""
MAX_REPORTED_CHANGES = 3
"""The most differences that a message lists."""


class TableCheck(StrEnum):
    """What a recheck found, and so where the graph goes next."""

    PROCEED = "proceed"
    """The table is as the plan expects."""
    FINISHED = "finished"
    """Every step has been made."""
    REHEARSE = "rehearse"
    """Objects have moved, and the same goals must be rehearsed again."""
    REPLAN = "replan"
    """The planner must start again."""


def recheck_scene(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Compare the table with the scene that the motion was rehearsed on."""
    workcell, rehearsed = runtime.context.workcell, scene_of(state)
    observation = workcell.look(rehearsed, state["thorough"])
    differences = describe_changes(rehearsed, observation.scene)
    if not differences:
        return {**start_step(state, 0), "table_check": TableCheck.PROCEED.value}

    report = to_sentence(f"the table has changed: {'; '.join(differences[:MAX_REPORTED_CHANGES])}")
    if state.get("replans", 0) >= MAX_REPLANS:
        message = f"{report} It did so after {MAX_REPLANS} new plans too."
        return {"dialogue": [turn(Source.PERCEPTOR, report)], **finish(state, Outcome.NO_PLAN, message)}
    update: State = {
        **discard_plan(state, f"{report} I plan again. {responses.describe_scene(observation.scene)}"),
        **plan_from(observation),
        **add_picture(workcell, observation.picture, "After the approval"),
    }
    if state.get("moved") and observation.scene.keys() == rehearsed.keys():  # The goals left after a slip still stand.
        return {**update, "table_check": TableCheck.REHEARSE.value}
    return {**update, "table_check": TableCheck.REPLAN.value, "reply": ""}


def discard_plan(state: State, report: str) -> State:
    """Return the update that drops the approved plan, counts a replan, and tells the planner why."""
    return {
        "dialogue": [turn(Source.PERCEPTOR, report)],
        "replans": state.get("replans", 0) + 1,
        "plan": [],
        "motion": "",
        "step": 0,
    }
