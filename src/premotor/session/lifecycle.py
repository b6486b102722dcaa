"""Creates a thread, and runs a request on an open one. This module imports the graphs and the models."""

import time
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langgraph.store.base import BaseStore
from PIL.Image import Image
from PIL.Image import new as new_image

from premotor.core.errors import InputError
from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene, dump_scene, load_scene
from premotor.graphs.interim_look import InterimLook
from premotor.graphs.model_clients import create_client
from premotor.graphs.runner import run_request
from premotor.graphs.settings import Settings, read_settings
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.language.responses import describe_scene
from premotor.llm.client import Client
from premotor.llm.embedded import EmbeddedModel
from premotor.llm.options import provider_options
from premotor.session import outputs
from premotor.session.approval_policy import ApprovalPolicy
from premotor.session.assembly import graph_builder, open_workcell, store_table
from premotor.session.finished_run import FinishedRun, OnFinish
from premotor.session.objects_folder import digest_objects, load_objects
from premotor.session.options import PLAN_DIFFUSER, RunOptions
from premotor.session.result import Result
from premotor.session.rigs import GripperRig, Simulation, rig_for
from premotor.session.robot_folders import open_driver
from premotor.session.step_marks import mark_steps
from premotor.session.storage.integrity import check_thread, naming_checkpoint_errors, read_last_state
from premotor.session.storage.thread import Store, Thread, new_thread_id
from premotor.session.table_setup import TableSetup
from premotor.session.thread_record import UNFINISHED, ThreadRecord
from premotor.tools.motion.executor import count_sent
from premotor.tools.placement.skills.user_skills import load_skill_calls

_MODEL_OBJECT = "a model object"
"""What a thread stores as its model's name if it was given an object, which cannot be stored."""


def create_thread(store: Store, options: RunOptions, table: TableSetup, reports: Path) -> str:
    """Store a thread with its table and no request yet, and return its id.

    The model, the method, the skills and the driver are loaded first, so that a mistake in one leaves no thread behind.

    Args:
        store: Where to keep the thread.
        options: Options that `resolve_options` has returned.
        table: The table that they describe.
        reports: The absolute path of the folder for the thread's reports.
    """
    settings = _stored_settings(options)
    graph_builder(options.method)
    load_skill_calls(options.skills)
    rig = rig_for(options.method, options.arm, options.speed, options.is_simulated)
    rig.check_machine(settings)
    if isinstance(rig, GripperRig):
        rig.arm.viewpoints  # noqa: B018 - a camera that cannot see the table is reported now
        if options.robot:
            open_driver(options.robot, rig.arm)
    source = {name: value for name, value in options.given().items() if name in ("capture", "robot")}
    with store.open(new_thread_id()) as thread:
        store_table(thread.folder, options.method, table, settings)
        thread.update_record(
            object_digests=digest_objects(settings.objects),
            arm_digest=rig.digest,
            request="",
            number=0,
            method=options.method,
            settings=asdict(settings),
            reports=str(reports),
            limits_file=None if options.scene is None else str(Path(options.scene).resolve()),
            has_limits=bool(table.limits),
            regions=table.regions,
            **source,
        )
        return thread.folder.name


def describe_table(thread: Thread, person: ApprovalPolicy | None = None) -> tuple[str, Image, Scene]:
    """Look at a thread's table, and return its objects in words, as a picture and as data; or why the arm cannot."""
    workcell, _ = open_workcell(thread, Client(EmbeddedModel()))
    with workcell.hold():
        if person:
            person.begin(thread.folder.name)
        if workcell.can_move and (finding := workcell.supervisor.inspect()).needs_recovery:
            return f"{finding.report} Your first request will offer to free it.", new_image("RGB", (1, 1), "white"), {}
        known = InterimLook.latest(thread.folder, read_last_state(thread))
        observation = workcell.look(load_scene(known.scene))
        news = {"scene": dump_scene(observation.scene), "picture": workcell.save_look(observation, "Now")}
    known.model_copy(update=news).save(thread.folder)
    return describe_scene(observation.scene), observation.picture, observation.scene


def rename_object(thread: Thread, id_: str, name: str) -> None:
    """Give an object the person's name for it, from the thread's next request on.

    Raises:
        InputError: If the thread is in the middle of a request, there is no such object, or the name cannot be used.
    """
    record, state = thread.record(), read_last_state(thread)
    if record.request and not state.get("outcome"):
        raise InputError("finish or reject the present request first, and then rename the object")
    load_objects(record)
    InterimLook.latest(thread.folder, state).renamed(id_, name).save(thread.folder)


def run_thread(
    thread: Thread,
    person: ApprovalPolicy,
    request: str,
    model: BaseChatModel | None,
    on_finish: OnFinish,
    assemble: Callable[[Thread, Client], tuple[Workcell, Simulation | None]] = open_workcell,
    memory: BaseStore | None = None,
) -> Result:
    """Run a new request on a thread, or go on with its latest one.

    Args:
        thread: The open thread.
        person: Answers questions and reviews plans.
        request: The new request; empty to go on with the latest.
        model: Takes the place of the model that the thread's settings name.
        on_finish: Called once the run has ended or paused. Its time is the result's `seconds["report"]`.
        assemble: Gives the thread's workcell. The `faults` suite puts its own robot into it.
        memory: Holds what is remembered across threads. With none, nothing outlasts this call.
    """
    record, name = thread.record(), thread.folder.name
    settings = read_settings(Settings, record.settings)
    if not isinstance(model, BaseChatModel | None):
        raise InputError(f"a thread keeps its model; model must be a LangChain chat model, not {type(model).__name__}")
    if model is None and settings.model == _MODEL_OBJECT:
        raise InputError(f"thread {name} was started with {_MODEL_OBJECT}; pass it again as model=")
    if person.is_editing and record.method != PLAN_DIFFUSER:
        raise InputError(
            "only a plan-diffuser plan has steps to edit here; reject this one with a reason, or use the workbench"
        )
    if person.is_editing and record.outcome == UNFINISHED:
        raise InputError(
            f"thread {name} was interrupted, and its steps may be numbered anew; resume it before you edit"
        )
    if not (request or record.request):
        raise InputError(f"thread {name} has had no request yet; give it one with run --thread or chat --thread")
    client = create_client(settings, model)
    if request:
        client.preload()
    build = graph_builder(record.method, record.uses_suction)
    workcell, simulation = assemble(thread, client)
    started_requests = check_thread(thread, workcell, has_new_request=bool(request))

    with workcell.hold():  # Before the record changes, so that a robot in use costs the thread nothing.
        if request:
            if simulation:
                simulation.world.restart()
            sent = count_sent(workcell.ledger)
            thread.update_record(request=request, number=started_requests + 1, sent=sent, outcome=UNFINISHED)
        elif record.outcome in (Outcome.NEEDS_ANSWER, Outcome.NEEDS_APPROVAL, UNFINISHED):
            InterimLook.discard(thread.folder)
            thread.update_record(outcome=UNFINISHED)
        record = thread.record()
        person.begin(name)
        person.attach(workcell, simulation)
        on_node = mark_steps(simulation.world.mark_step) if simulation else None
        try:
            with naming_checkpoint_errors(thread):
                state = run_request(
                    build, workcell, person, record.request, settings, record.number, thread.saver, on_node, memory
                )
        except InputError as error:
            if not outputs.has_moved(workcell, record.sent):
                raise
            state = outputs.state_after_fault(thread, error)
            return replace(_make_result(state, record, workcell, simulation), report="")

    result = _make_result(state, record, workcell, simulation)
    if result.outcome in (Outcome.NEEDS_ANSWER, Outcome.NEEDS_APPROVAL):
        hint = person.how_to_resume(name, result.outcome, result.plan_id)
        result = replace(
            result, message=" ".join(filter(None, [person.explain_unused_approval(), result.message, hint]))
        )
    result = outputs.add_motion(outputs.record_outcome(thread, workcell, result), state, workcell)
    person.watch("report", state)
    started = time.perf_counter()
    with workcell.activate():
        result = outputs.finish_run(
            FinishedRun(result, state, workcell, simulation.world if simulation else None), on_finish
        )
    result.seconds["report"] = round(time.perf_counter() - started, 3)
    return result


def _make_result(state: State, record: ThreadRecord, workcell: Workcell, simulation: Simulation | None) -> Result:
    name = workcell.folder.name
    return Result(
        outcome=state["outcome"],
        message=state["message"],
        thread=name,
        moved=outputs.has_moved(workcell, record.sent),
        plan=state["plan"],
        dialogue=[{"source": turn["source"], "text": turn["text"]} for turn in state["dialogue"]],
        before=simulation.before() if simulation else [],
        after=simulation.after() if simulation else [],
        usage=state["usage"],
        seconds=state["seconds"],
        report=str(record.report_path(name, record.number)),
        plan_id=(state.get("plan_id") or None)
        if state["motion"] or state["outcome"] == Outcome.NEEDS_APPROVAL
        else None,
    )


def _stored_settings(options: RunOptions) -> Settings:
    """Return the options' settings as plain values that mean the same in any working folder."""
    model = options.model
    if not isinstance(model, str | BaseChatModel | None):
        raise InputError(f"model must be a name or a LangChain chat model, not {type(model).__name__}")
    settings = replace(read_settings(Settings, options), scene=None if options.scene is None else str(options.scene))
    if isinstance(model, BaseChatModel):
        if unusable := list(provider_options(settings.model_options)):
            raise InputError(
                f"a model object takes only the model options vision and tools; give it {unusable[0]} itself"
            )
        create_client(settings, model)
        return replace(settings, model=_MODEL_OBJECT)
    named = create_client(settings).model
    if isinstance(named, EmbeddedModel) and model and ":" in model:
        return replace(settings, model=f"embedded:{named.adapter}")
    return settings
