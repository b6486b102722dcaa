"""The person's change to a rehearsed plan. It is rehearsed again, and if it fails, the old plan goes on waiting."""

from langgraph.runtime import Runtime

from premotor.core.errors import ModelError, ReplyError
from premotor.core.faults import Fault
from premotor.core.scene import Scene
from premotor.graphs import edits, history
from premotor.graphs.execution.remaining import restate_goals
from premotor.graphs.multitalk.nodes import rehearse
from premotor.graphs.nodes import Context, has_ended, offer_stored_plan
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.language.constructs import construct_of
from premotor.language.goals import GoalStatement, Keep, Push, Put, calls_user_skill, kept_ids
from premotor.language.goals.turning import Turn as TurnGoal
from premotor.language.grammar import grammar_of
from premotor.language.places import At, Orientation
from premotor.language.replies import moves_objects
from premotor.language.terms import Plan, Term, read, write
from premotor.language.validation import check_plan
from premotor.language.wording import describe_id
from premotor.prompts import roles
from premotor.prompts.dialogue import Turn
from premotor.tools.rehearsal.record import ACTIONS_PER_TRANSFER, MotionRecord


def edit(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Rehearse the changed plan, and offer it under a new id."""
    workcell = runtime.context.workcell
    try:
        plan, edit_turn = _read_edit(state, workcell)
    except (Fault, ModelError, ReplyError) as error:
        return {**edits.refuse_edit(state, error), "fault": None}

    changed: State = {**state, "reply": write(plan), "dialogue": [*state["dialogue"], edit_turn]}
    rehearsed = rehearse(changed, runtime)
    if has_ended({**state, **rehearsed}):
        return edits.refuse_edit(state, rehearsed["message"])
    if fault := rehearsed.get("fault"):
        return {**edits.refuse_edit(state, Fault(fault["description"], step=fault["step"])), "fault": fault}
    proposal = rehearsed["proposal"]
    if not (proposal and proposal["motion"]):
        return {**edits.refuse_edit(state, "nothing would move; reject the plan instead"), "fault": None}
    return {
        **offer_stored_plan(workcell, proposal["motion"], proposal["description"]),
        "dialogue": [edit_turn, *rehearsed["dialogue"]],
        "reply": changed["reply"],
        "plan": proposal["plan"],
        "exhibits": {},
        "fault": None,
    }


def _read_edit(state: State, workcell: Workcell) -> tuple[Plan, Turn]:
    """Return the whole changed plan, and the turn that records the change."""
    if state.get("moved") or state.get("step"):
        raise Fault("some of the plan has been done; reject the rest, and send your change as a new request")
    scene = scene_of(state)
    if (lines := edits.read_edited_lines(state["change"], state["plan"])) is not None:
        plan = check_plan(read("\n".join(lines)), grammar_of(scene))
        if not all(map(moves_objects, plan)):
            raise Fault("an edited plan may hold only goals or primitives")
        return plan, edits.edit_turn(None, plan)

    asked = history.resolve_past(read(state["reply"]), state)
    if any(map(calls_user_skill, asked)):
        raise Fault("a plan with a skill of your own cannot be changed step by step; say what to change instead")
    motion = workcell.load_motion(state["motion"])
    number, change = edits.parse_change(state["change"], len(motion.moves))
    moved_id = motion.moves[number - 1]["object"]
    last = max(step for step, move in enumerate(motion.moves, 1) if move["object"] == moved_id)
    if last != number:
        raise Fault(f"step {number} only moves {describe_id(moved_id)} out of the way; change step {last}")

    goals = restate_goals(motion, 0, scene)
    before = motion.scene_before(ACTIONS_PER_TRANSFER * (number - 1), scene)
    if isinstance(change, str):
        new_goals = _goals_from_words(change, _place_goal(goals, motion, number), scene, workcell)
    else:
        new_goals = (edits.goal_from_points(change, moved_id, before),)
        if "stroke" in motion.moves[number - 1] and new_goals[0].args[1].name == At.name:
            new_goals = (Push(new_goals[0].args).term,)
    kept = (Keep((Term(id_),)).term for id_ in sorted(kept_ids(asked, scene)))
    plan = (*(goal for goal in goals if not _places(goal, moved_id)), *new_goals, *kept)
    return plan, edits.edit_turn(number, change if isinstance(change, str) else new_goals)


def _places(goal: Term, id_: str) -> bool:
    """Whether a goal says where an object goes. One that only turns it still holds at another place."""
    return goal.args[0].name == id_ and goal.name != TurnGoal.name and not isinstance(Put(goal.args).place, Orientation)


def _place_goal(goals: Plan, motion: MotionRecord, number: int) -> Term:
    """Return the goal that a step serves, or its very target if it has none."""
    move = motion.moves[number - 1]
    stated = (goal for goal in goals if _places(goal, move["object"]))
    return next(stated, At.from_xy(*move["to"][:2]).as_goal(move["object"]))


def _goals_from_words(words: str, old_goal: Term, scene: Scene, workcell: Workcell) -> Plan:
    plan = roles.planner(workcell.client, scene, edits.amendment_dialogue(old_goal, words), "goals", workcell.arm).plan
    if not all(isinstance(construct_of(statement), GoalStatement) for statement in plan):
        raise Fault("I did not find one object and one place in those words")
    if plan == (old_goal,):
        raise Fault("that would change nothing")
    return plan
