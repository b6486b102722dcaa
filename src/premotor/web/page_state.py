"""Describes a conversation as the JSON that `static/workbench.js` draws."""

from pathlib import Path

from premotor.core.outcomes import Outcome
from premotor.core.plugins import display_name
from premotor.core.scene import UNKNOWN
from premotor.language.queries.base import describe_position
from premotor.language.wording import describe_id, to_sentence
from premotor.robots.arms.names import DEFAULT
from premotor.session.options import MULTITALK, PLAN_DIFFUSER
from premotor.session.single_reply import count_steps
from premotor.session.thread_record import UNFINISHED, ThreadRecord
from premotor.web.commands import asks_about, name_pause
from premotor.web.conversation import Conversation
from premotor.web.scene.animation import Animation
from premotor.web.suggestions import suggest_requests
from premotor.web.thread_view import ThreadView
from premotor.web.transcript import write_transcript

Json = dict[str, object]


def describe_conversation(conversation: Conversation, shows_objection: bool) -> Json:
    """Return the page's whole state. `shows_objection` says which animation the tab's 3D view has."""
    run, problem, view = conversation.run, conversation.reading_problem or conversation.problem, conversation.view
    stage = "running in another process" if conversation.is_run_elsewhere else ""
    steps = run and run.steps
    if stage and view and view.snapshot.state.get("stopped") and view.snapshot.state["plan"]:
        steps = count_steps(view.snapshot.state)
    if run:
        stage = "stopping" if run.is_stopped else run.stage
    elif view is None and problem is None:
        stage = "setting up the table"
    state: Json = {
        "thread": conversation.thread,
        "stage": stage,
        "steps": steps,
        "typed": run.typed if run else "",
        "problem": problem and {"text": to_sentence(problem.text), "unsent": problem.unsent},
        "is_ready": view is not None,
    }
    if view and view.is_arm_astray and conversation.live.joints is None:
        state["remark"] = "The arm is not drawn, since this server has not seen where it is."
    return state | _describe_view(view, bool(stage), shows_objection) if view else state


def _describe_view(view: ThreadView, is_busy: bool, shows_objection: bool) -> Json:
    snapshot, objection = view.snapshot, view.objection
    state, waiting = snapshot.state, snapshot.waiting
    has_moved = any(past.get("moved") for past in (*snapshot.earlier, state))
    is_interrupted = snapshot.record.outcome == UNFINISHED or (
        snapshot.record.outcome == Outcome.NEEDS_APPROVAL and not waiting  # An older thread's plan, which has no id.
    )
    return {
        "title": _describe_setup(snapshot.record),
        "pause": name_pause(snapshot),
        "lines": write_transcript(snapshot),
        "question": {"about": asks_about(snapshot)} if snapshot.question else None,
        "plan": _describe_plan(view) if waiting or view.plan else None,
        "objection": objection and {"text": objection.text, "is_shown": shows_objection},
        "timeline": _describe_timeline(objection.animation if objection and shows_objection else view.table),
        "picture": view.look and view.look.name,
        "objects": [
            {
                "id": id_,
                "name": describe_id(id_),
                "position": describe_position(obj, view.scene),
                "is_obstacle": obj.type == UNKNOWN,
            }
            for id_, obj in view.scene.items()
        ],
        "suggestions": suggest_requests(view.scene, can_undo=has_moved),
        "can_resume": is_interrupted and not is_busy,
    }


def _describe_plan(view: ThreadView) -> Json:
    state, waiting, plan = view.snapshot.state, view.snapshot.waiting, view.plan
    is_changeable = bool(waiting and plan and (plan.steps[0].picture or not (state["moved"] or state["step"])))
    final_steps = {target.step for target in plan.animation.targets if target.is_final} if plan else set()
    steps = [
        {
            "text": step.text,
            "picture": f"{plan.motion}.{number}" if plan and step.picture else None,
            "is_changeable": is_changeable and number in final_steps,
        }
        for number, step in enumerate(plan.steps if plan else (), 1)
    ]
    description = waiting.description if waiting else state["description"]
    for number, step in enumerate(steps, 1):  # Plan Diffuser's description is itself a list of the steps.
        description = description.replace(f"{number}. {step['text']}.", "", 1)
    return {
        "id": waiting.plan_id if waiting else state.get("plan_id", ""),
        "description": description.strip(),
        "is_waiting": waiting is not None,
        "is_recovery": bool(waiting and "recovery" in waiting.args),
        "steps": steps,
    }


def _describe_timeline(animation: Animation) -> Json | None:
    if not animation.seconds:
        return None
    events = [event._asdict() for event in animation.events]
    return {"motion": animation.motion, "seconds": animation.seconds, "start": animation.start, "events": events}


def _describe_setup(record: ThreadRecord) -> str:
    if record.uses_suction:
        return "Plan Diffuser · simulated ur5e with a suction cup"
    arm = Path(str(record.settings.get("arm") or DEFAULT)).stem
    method = {MULTITALK: "MultiTalk", PLAN_DIFFUSER: "Plan Diffuser"}.get(record.method) or display_name(record.method)
    if record.capture:
        return f"{method} · {arm} · the capture “{Path(record.capture).name}”"
    return f"{method} · real {arm}" if record.robot else f"{method} · simulated {arm}"
