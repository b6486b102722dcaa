"""MultiTalk's perceptor, planner, bounds check, simulator and analyzer."""

from collections.abc import Callable
from typing import cast

from langgraph.runtime import Runtime

from premotor.core.faults import Fault, FaultKind
from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene, dump_scene
from premotor.graphs import history
from premotor.graphs.dialogue import end_if_out_of_rounds, object_to, record_fault, record_round, respond
from premotor.graphs.execution.obstruction import ask_to_put_right
from premotor.graphs.interim_look import starting_from_interim_look
from premotor.graphs.multitalk.guessing import guess_name
from premotor.graphs.nodes import Context, add_picture, finish, offer_stored_plan
from premotor.graphs.observations import (
    find_omitted,
    latest_picture,
    list_guesses,
    name_looked_for,
    plan_from,
    rename_objects,
    user_phrases,
)
from premotor.graphs.planner_replies import serve_reply
from premotor.graphs.state import Proposal, State, scene_of, table_of
from premotor.graphs.workcells.base import Workcell
from premotor.graphs.written_plans import has_written_request, written_reply
from premotor.language import responses
from premotor.language.constructs import construct_of
from premotor.language.replies import Decline, Look, Objection, Talk
from premotor.language.terms import Plan, Term, quote, read, write
from premotor.language.unidentified import warn_of
from premotor.language.wording import to_sentence
from premotor.prompts import roles
from premotor.prompts.dialogue import Brief, Source, has_turn, turn
from premotor.tools.account.measurement import give_account
from premotor.tools.perception.naming.descriptions import match_descriptions
from premotor.tools.perception.naming.matching import apply_user_names, find_unmatched_phrase
from premotor.tools.placement.options import SolverOptions
from premotor.tools.placement.summary import describe_layout
from premotor.tools.rehearsal.advice import add_advice
from premotor.tools.rehearsal.twin import Rehearsal, plan_without_rehearsal, rehearse_plan


@starting_from_interim_look
def perceive(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Survey the table, from more viewpoints if a closer look has been asked for, and list its objects."""
    workcell, known, thorough = runtime.context.workcell, scene_of(state), state["thorough"]
    observation = workcell.look(known, thorough, name_looked_for(state), user_phrases(state), afresh=thorough)
    report = responses.describe_scene(observation.scene)
    if thorough:
        report = f"From every viewpoint: {'nothing new.' if observation.scene.keys() == known.keys() else report}"
    perceptor_turn = turn(Source.PERCEPTOR, " ".join([report, *observation.warnings]), Brief.LOOKED if thorough else "")
    return {
        **rename_objects(state, observation.new_ids, perceptor_turn),
        **plan_from(observation),
        **add_picture(workcell, observation, "A closer look" if thorough else "Before"),
        "warnings": list(observation.warnings),
        "wants_look": False,
    }


def planner(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Ask the model for its next reply: a plan, a question, an answer, a refusal, or a request for a closer look."""
    settings, scene = runtime.context.settings, scene_of(state)
    if update := end_if_out_of_rounds(state, settings) or adopt_new_names(state):
        return update
    if written := written_reply(state, scene):
        return serve_reply(state, runtime, written, scene, lambda plan: record_round(state, write(plan)))
    workcell = runtime.context.workcell
    dialogue, picture = history.dialogue_with_history(state), latest_picture(state, workcell)
    past = history.past_of(state)
    reply = roles.planner(
        workcell.client, scene, dialogue, settings.style, workcell.arm, picture, past, workcell.limits
    )
    return serve_with_names(
        state, runtime, reply.plan, scene, lambda plan: _propose(state, write(plan), reply.reasoning)
    )


def serve_with_names(
    state: State, runtime: Runtime[Context[Workcell]], reply: Plan, scene: Scene, propose: Callable[[Plan], State]
) -> State:
    """As `serve_reply`, after matching the person's names to objects. A name that fits none is looked for."""
    absent = find_unmatched_phrase(reply, scene, user_phrases(state))
    search = _search_or_decline(state, absent) if absent else None
    if runtime.context.settings.guess_names and (
        update := guess_name(state, search.term if search else reply[0], scene)
    ):
        return update
    if search:
        return respond(state, search, scene)
    return serve_reply(state, runtime, match_descriptions(reply, scene), scene, propose)


def _propose(state: State, calls: str, reasoning: str) -> State:
    if calls == state["reply"]:  # The same plan after an objection. The analyzer judges it again, with this defence.
        return record_round(state, calls, " ".join(filter(None, ["I stand by the plan.", reasoning, calls])))
    return record_round(state, calls)


def adopt_new_names(state: State) -> State | None:
    """Return the update that renames objects, if the person's answer has used a new name for one."""
    if state["dialogue"][-1]["brief"] == Brief.RENAMED:
        return None
    scene, new_ids = apply_user_names(scene_of(state), user_phrases(state))
    if not new_ids:
        return None
    perceptor_turn = turn(Source.PERCEPTOR, responses.describe_renaming(new_ids), Brief.RENAMED)
    return {**rename_objects(state, new_ids, perceptor_turn), "scene": dump_scene(scene)}


def _search_or_decline(state: State, name: str) -> Talk:
    """The plan uses another object for a name that fits none. Look for it once, and never take the nearest guess."""
    if has_turn(state["dialogue"], Brief.LOOKED):
        return Decline((Term("missing"), quote(name)))
    return Look((quote(name),))


def layout(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Check that the goals can be laid out within bounds. If that needs space that no camera saw, look again."""
    workcell = runtime.context.workcell
    try:
        goals = history.resolve_past(read(state["reply"]), state)
        workcell.layouts.solve(goals, scene_of(state), workcell.limits, table_of(state), workcell.arm)
    except Fault as fault:
        if fault.kind != FaultKind.UNSEEN or not workcell.can_look_closer or state["thorough"]:
            return object_to(_advise(fault, state, workcell))
        return {
            "dialogue": [turn(Source.SIMULATOR, to_sentence(fault.for_person()), fault.brief)],
            "fault": record_fault(fault),
            "thorough": True,
            "wants_look": True,
            "reply": "",
        }
    return {}


def rehearse(state: State, runtime: Runtime[Context[Workcell]], has_analyzer: bool = False) -> State:
    """Run the plan in the twin. A fault goes back to the planner, and a plan that passes becomes the proposal."""
    workcell, settings = runtime.context.workcell, runtime.context.settings
    scene, rehearsal = scene_of(state), None
    try:
        goals = history.resolve_past(read(state["reply"]), state)
        problem = goals, scene, workcell.limits, table_of(state), workcell.arm
        try_out = rehearse_plan if settings.simulator else plan_without_rehearsal
        rehearsal = try_out(*problem, layout=workcell.layouts.solve(*problem))
        if rehearsal.fault:
            raise rehearsal.fault
    except Fault as fault:
        return _after_fault(state, runtime.context, fault, rehearsal)

    proposal = _build_proposal(state, workcell, goals, rehearsal)
    latest = state["dialogue"][-1]
    is_new = latest["source"] == Source.PLANNER and latest["brief"] == state["reply"]
    # What remains of an approved plan is not judged again, and a written plan cannot have been misread.
    if has_analyzer and settings.analyzer and is_new and not has_written_request(state):
        past = history.past_of(state)
        proposal["account"] = give_account(read(state["reply"]), scene, rehearsal.scene, rehearsal.layout, past)
    if not proposal["motion"]:
        return {"proposal": proposal}

    steps = len(rehearsal.actions)
    if settings.simulator:
        report = f"Rehearsed {steps} steps in {rehearsal.seconds:.0f} s of motion: every check passed."
    else:
        report = f"The {steps} steps were not rehearsed."
    return {
        "dialogue": [turn(Source.SIMULATOR, report, Brief.PASSED)],
        "fault": None,  # An earlier round's fault is overcome, and is no reason for a later refusal.
        "proposal": proposal,
    }


def analyzer(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Ask the analyzer whether what the rehearsal did is what the person asked for."""
    if not (proposal := state.get("proposal")):
        return {}
    workcell, style, account = runtime.context.workcell, runtime.context.settings.style, proposal["account"]
    dialogue, picture = history.dialogue_with_history(state), latest_picture(state, workcell)
    (verdict,) = roles.analyzer(workcell.client, scene_of(state), dialogue, account, style, workcell.arm, picture).plan
    if isinstance(objection := construct_of(verdict), Objection):
        verdict_turn = turn(Source.ANALYZER, objection.explain(), Term(objection.reason).text)
        return {"dialogue": [verdict_turn], "proposal": None, "objected_motion": proposal["motion"]}
    return {"dialogue": [turn(Source.ANALYZER, "The plan does what was asked.", Brief.ACCEPT)]}


def propose(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Offer the person the plan that has passed every check. If it moves nothing, or no robot can, the request ends."""
    workcell, proposal = runtime.context.workcell, cast(Proposal, state["proposal"])
    description = proposal["description"]
    if not proposal["motion"]:
        return {"proposal": None, **finish(state, Outcome.DONE, description)}
    update: State = {
        "proposal": None,
        "plan": proposal["plan"],
        **offer_stored_plan(workcell, proposal["motion"], description),
    }
    if workcell.can_move:
        return update
    return {**update, **finish(state, Outcome.PLANNED, f"Rehearsed, with no robot attached. {description}")}


def _build_proposal(state: State, workcell: Workcell, goals: Plan, rehearsal: Rehearsal) -> Proposal:
    scene = scene_of(state)
    if not rehearsal.layout.transfers:
        no_change = responses.describe_no_change(goals, find_omitted(state, scene))
        decisions = history.explain_decisions(read(state["reply"]), state)
        return Proposal(motion="", plan=[], description=" ".join([*decisions, no_change, *list_guesses(state)]))
    return Proposal(
        motion=workcell.save_motion(rehearsal.to_record()),
        plan=[action.text for action in rehearsal.actions],
        description=_describe_plan(state, goals, scene, rehearsal),
    )


def _after_fault(state: State, context: Context[Workcell], fault: Fault, rehearsal: Rehearsal | None) -> State:
    """Return the update for a plan that failed. Its rehearsal is kept, so that the report can show what went wrong."""
    if state.get("obstruction"):
        return ask_to_put_right(state, fault)
    if state.get("moved") or not context.settings.simulator:  # The request's own words no longer fit the table.
        return finish(state, Outcome.NO_PLAN, to_sentence(f"I found no way to finish: {fault.for_person()}"))
    fault = _advise(fault, state, context.workcell, rehearsal)
    record = record_fault(fault)
    if rehearsal:
        record["rehearsal"] = context.workcell.save_motion(rehearsal.to_failure_record(scene_of(state)), "failed")
    return {**object_to(fault), "fault": record}


def _advise(fault: Fault, state: State, workcell: Workcell, rehearsal: Rehearsal | None = None) -> Fault:
    """The advice takes further rehearsals, and the embedded model is told only a fault's `brief`."""
    if workcell.client.is_compact:
        return fault
    options = SolverOptions(limits=workcell.limits, table=table_of(state), arm=workcell.arm)
    if not (rehearsal and rehearsal.failed):
        return add_advice(fault, scene_of(state), options)
    load = rehearsal.failed.start
    return add_advice(fault, rehearsal.scene | {load.id: load}, options, load)


def _describe_plan(state: State, goals: Plan, scene: Scene, rehearsal: Rehearsal) -> str:
    description = describe_layout(read(state["reply"]), goals, scene, rehearsal.layout)
    omissions = [warning for warning in warn_of(find_omitted(state, scene), "the plan") if warning not in description]
    decisions = history.explain_decisions(read(state["reply"]), state)
    return " ".join([*decisions, description, *omissions, *list_guesses(state), *state.get("warnings", [])])
