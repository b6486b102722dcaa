"""`premotor.run` and `premotor.resume`."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import TYPE_CHECKING

from premotor.reports import choose_outputs
from premotor.session.approval_policy import ApprovalPolicy
from premotor.session.options import RunOptions
from premotor.session.requests import check_same_options, continue_thread, start_request

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from premotor.session.result import Result


def run(
    request: str,
    method: str = "multitalk",
    *,
    scene: str | PathLike[str] | None = None,
    objects: str | PathLike[str] | None = None,
    seed: int = 0,
    model: str | BaseChatModel | None = None,
    base_url: str | None = None,
    timeout: float | None = None,
    style: str = "goals",
    generator: str | None = None,
    policy: str | PathLike[str] | None = None,
    approve: bool | str = False,
    answers: Sequence[str] = (),
    out: str | PathLike[str] | None = None,
    thread: str | None = None,
    database: str | None = None,
    detector: str | None = None,
    capture: str | PathLike[str] | None = None,
    robot: str | None = None,
    camera: str | None = None,
    hide_meshes: bool = False,
    camera_moves: bool = True,
    video: str | PathLike[str] | None = None,
    arm: str | PathLike[str] | None = None,
    speed: float | None = None,
    model_options: dict[str, object] | None = None,
    analyzer_model: str | None = None,
    analyzer_base_url: str | None = None,
    analyzer_options: dict[str, object] | None = None,
    skills: Sequence[str] = (),
    guess_names: bool = False,
) -> Result:
    """Plan a request and, if `approve` is true and the plan passes every check, carry it out.

    The table is simulated, unless `capture` or `robot` is given. Models stay loaded between calls. An import path is
    "package.module:Class" or "FILE.py:Class".

    Args:
        request: What the arm should do, in plain words.
        method: "multitalk", "plan-diffuser", or the import path of a `premotor.parts.Method`.
        scene: A scene file, with the simulated table's objects and any safety limits.
        objects: A folder of meshes and photos of your own objects.
        seed: Places the objects if there is no scene file.
        model: "PROVIDER:NAME", or a LangChain chat model. The default is the embedded model.
        base_url: The address of an OpenAI-compatible server.
        timeout: Seconds for one call of the model.
        style: What MultiTalk's planner writes: "goals" or "primitives".
        generator: Plan Diffuser's sub-goal generator, by name or import path. "diffusion" is the paper's form.
        policy: A folder with other weights for Plan Diffuser's policy.
        approve: Whether to approve a plan that passed every check.
        answers: Serve the planner's questions in turn.
        out: The folder for the report. The default is `runs`.
        thread: The id of a thread, whose table, history and options the request then has.
        database: A PostgreSQL URL, if threads are kept there.
        detector: The object detector, by name or import path.
        capture: A folder with RGB-D pictures and their camera files. The plan is rehearsed, and nothing moves.
        robot: A built-in driver's address, such as "ur://10.0.0.2", or the import path of your own.
        camera: The simulated camera: "exact", the default, or "realistic".
        hide_meshes: Whether perception and the twin must do without any model of the objects.
        guess_names: Whether a name that fits no object, or several, goes to the likeliest without a question.
        camera_moves: Whether the arm takes its camera to several viewpoints. If not, nothing moves before an approval.
        video: An .mp4 or .gif file, for a video of the motion that the report replays.
        arm: "fr3", "panda", "ur5e", "so101", or an arm file. The default is the driver's own arm, or else the FR3.
        speed: The share of the arm's limits that motions use. The default is 0.4, or 0.1 with a built-in driver.
        model_options: Arguments of a general model's LangChain class, such as `temperature` and `max_tokens`. With
            `vision` and `tools`, true or false, you decide whether it is shown a picture and offered a tool.
        analyzer_model: MultiTalk's analyzer: "PROVIDER:NAME", "embedded" or "embedded:FOLDER". The default is `model`
            if that is a general one, and otherwise the embedded analyzer.
        analyzer_base_url: As `base_url`, for `analyzer_model`.
        analyzer_options: As `model_options`, for `analyzer_model`.
        skills: The import paths of your own `premotor.skills.Skill` classes, which a general model may then use.

    Returns:
        The result. If an answer or the approval is lacking, its outcome is "needs_answer" or "needs_approval", and
        `resume` goes on from there.

    Raises:
        InputError: For bad input.
    """
    options = RunOptions(
        method=method,
        out=out,
        scene=scene,
        objects=objects,
        seed=seed,
        model=model,
        base_url=base_url,
        timeout=timeout,
        style=style,
        generator=generator,
        policy=policy,
        detector=detector,
        capture=capture,
        robot=robot,
        camera=camera,
        hide_meshes=bool(hide_meshes),
        camera_moves=bool(camera_moves),
        guess_names=bool(guess_names),
        arm=arm,
        speed=speed,
        model_options=model_options,
        analyzer_model=analyzer_model,
        analyzer_base_url=analyzer_base_url,
        analyzer_options=analyzer_options,
        skills=skills,
    )
    person = ApprovalPolicy(approve, answers)
    return start_request(person, request, options, thread=thread, database=database, on_finish=choose_outputs(video))


def resume(
    thread: str,
    *,
    approve: bool | str = False,
    answers: Sequence[str] = (),
    reject: str | None = None,
    edit: str | None = None,
    model: BaseChatModel | None = None,
    database: str | None = None,
    objects: str | PathLike[str] | None = None,
    scene: str | PathLike[str] | None = None,
    video: str | PathLike[str] | None = None,
) -> Result:
    """Go on with a thread that is paused or was killed. For a finished thread, repeat its result.

    Args:
        thread: The `thread` of an earlier result.
        approve: Whether to approve the waiting plan, and any later one that passes every check. A result's
            `plan_id` approves that plan and no other.
        answers: Serve the planner's questions in turn.
        reject: Turns down the waiting plan. With a reason the planner tries again, and with "" the request ends.
        edit: Changes one of Plan Diffuser's steps, as in "2: use the blue bowl" or "2: 0.4, 0.1 -> 0.6, -0.2".
        model: Needed only if the thread was started with a model object, which cannot be stored.
        database: A PostgreSQL URL, if the thread is kept there.
        objects: The new place of the thread's objects folder, if that has been moved.
        scene: The new place of the thread's scene file, which has its safety limits, if that has been moved.
        video: An .mp4 or .gif file, for a video of the motion that the report replays.

    Raises:
        InputError: For bad input, or if there is no such thread.
    """
    person = ApprovalPolicy(approve, answers, reject, edit)
    check_same_options(thread, RunOptions(objects=objects, scene=scene), database)
    return continue_thread(person, thread, model=model, database=database, on_finish=choose_outputs(video))


def stop(thread: str | None = None) -> list[str]:
    """Stop the arm that a thread is driving, from any process on this machine; or, with no thread, every arm.

    The arm holds where it is and keeps its load. The run ends with the outcome "error", and its approval with it.

    Returns:
        A description of each client that was asked to stop. It is empty if none was running.
    """
    from premotor.session.robot_folders import stop_robots

    return stop_robots(thread)
