"""Follows the approved sub-goals on the real table, and notices when it stops looking like them."""

import json
from dataclasses import asdict
from typing import Any, Literal

from langgraph.types import Command

from premotor.core.faults import Fault
from premotor.graphs.execution.nodes import underway
from premotor.graphs.execution.recovery import MAX_REPLANS
from premotor.graphs.nodes import finish, said
from premotor.graphs.plan_diffuser.storyboard import goals, words
from premotor.graphs.state import DiffuserState, Subgoal
from premotor.graphs.workcells import SuctionCell
from premotor.language import responses
from premotor.language.relations import unmet
from premotor.language.terms import Term
from premotor.language.wording import sentence
from premotor.tools.motion.suction_routes import cleared
from premotor.tools.subgoals.checks import goal_picture, intruders, is_as_approved, surprises
from premotor.tools.subgoals.generation import factory
from premotor.tools.subgoals.view import View

MAX_RETRIES = 2
"""For a whole plan."""


def policy(state: DiffuserState, cell: SuctionCell) -> Command[Literal["execute", "verify", "planner", "__end__"]]:
    """Compare the table with the sub-goal just aimed at, and choose the action for the next one, or for it again."""
    subgoals, step, retries = list(state["subgoals"]), state["step"], state["retries"]
    expected = cell.kept(subgoals[step - 1]["after"] if step else state["origin"]).scene
    real, update = cell.view(expected), dict[str, Any]()
    placed = goals(state["made"] + subgoals[:step], expected)
    astray = [goal.args[0].name for goal in placed if unmet((goal,), real.scene)]
    excused = {goal.args[0].name for goal in placed} - set(astray)
    if step:
        last = subgoals[step - 1] = subgoals[step - 1] | {"real": cell.keep(real)}
        update["subgoals"] = subgoals
        if last["id"] in astray and last["id"] in real.scene and retries < MAX_RETRIES:
            update |= said(state, "perceptor", f"I do not see {words(last)}, so the arm tries step {step} again.")
            step, retries, excused, astray = step - 1, retries + 1, excused | {last["id"]}, []
    latest: Any = {**state, **update}
    if step == len(subgoals) and not astray:
        return Command(goto="verify", update=update)
    if problems := surprises(expected, real.scene, excused) or [f"{Term(i).text} is not at its goal" for i in astray]:
        return _replan(latest, cell, real, problems)
    action, problems = _action(state, cell, subgoals[step], real)
    if problems:
        return _replan(latest, cell, real, problems)
    return Command(goto="execute", update={**update, **underway(state, step), "action": action, "retries": retries})


def _action(state: DiffuserState, cell: SuctionCell, subgoal: Subgoal, real: View) -> tuple[dict[str, Any], list[str]]:
    """The policy's choice, and any reason not to send it."""
    id_, before, after = subgoal["id"], cell.kept(subgoal["before"]), cell.kept(subgoal["after"])
    if blockers := intruders(real, before, after, id_):
        return {}, [f"{Term(blockers[0]).text} is in the way of {Term(id_).text}"]
    if id_ not in real.scene:
        return {}, [f"{Term(id_).text} is not in view"]
    goal = goal_picture(real, before, after, id_)
    action = factory.policy(state["settings"]["policy"]).act(real.picture, goal)
    if not is_as_approved(action, real, after, id_):
        return {}, [f"the policy's action, {action.text}, would not leave {words(subgoal)}"]
    try:
        action = cleared(action, real.scene[id_], cell.limits)
    except Fault as fault:
        return {}, [str(fault).split(". ")[0]]
    return json.loads(json.dumps(asdict(action))), []


def _replan(state: DiffuserState, cell: SuctionCell, real: View, problems: list[str]) -> Command[Any]:
    """Plan afresh from the real table. The new plan will need its own approval."""
    made = state["made"] + [subgoal for subgoal in state["subgoals"] if subgoal["real"]]
    text, update = sentence("; ".join(problems[:3])), {"made": made, "subgoals": []}
    if state["replans"] >= MAX_REPLANS:
        message = f"None of {MAX_REPLANS + 1} plans in turn could be followed. {text}"
        return finish("no_plan", message, **update, **said(state, "perceptor", text))
    heard = said(state, "perceptor", f"{text} I plan again. {responses.inventory(real.scene)}")
    return Command(
        goto="planner", update={**update, **heard, "origin": cell.keep(real), "replans": state["replans"] + 1}
    )
