"""Assembles a stored thread's parts: its table, its workcell and its method's graph."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from premotor.graphs.custom import graph as custom
from premotor.graphs.custom.method import load_method
from premotor.graphs.multitalk import graph as multitalk
from premotor.graphs.plan_diffuser import graph as plan_diffuser
from premotor.graphs.plan_diffuser import gripper_graph
from premotor.graphs.runner import GraphBuilder
from premotor.graphs.settings import Settings, read_settings
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.graphs.workcells.gripper import CaptureWorkcell, GripperWorkcell
from premotor.llm.client import Client
from premotor.robots.cameras.capture import load_capture, save_capture
from premotor.session.live_limits import LiveLimits
from premotor.session.objects_folder import load_objects
from premotor.session.options import MULTITALK, PLAN_DIFFUSER
from premotor.session.rigs import GripperRig, Simulation, rig_for, rig_of_thread
from premotor.session.robot_folders import folder_of_path, open_driver
from premotor.session.storage.thread import Thread
from premotor.session.table_setup import TableSetup
from premotor.session.thread_record import ThreadRecord


def graph_builder(method: str, has_suction: bool = False) -> GraphBuilder[State]:
    """Return the `build` function of a built-in method, or of the user's method at an import path.

    Plan Diffuser has one graph for its own arm, which `has_suction` chooses, and another for arms with fingers.

    Raises:
        InputError: If the user's method cannot be loaded.
    """
    if method == MULTITALK:
        return multitalk.build
    if method == PLAN_DIFFUSER:
        return cast(GraphBuilder[State], plan_diffuser.build if has_suction else gripper_graph.build)
    return partial(custom.build, method=load_method(method))


def store_table(folder: Path, method: str, table: TableSetup, settings: Settings) -> None:
    """Write a new thread's safety limits, and its capture or its simulated world, to its folder."""
    table.limits.save(folder)
    if table.frames:
        save_capture(table.frames, folder)
    elif table.objects is not None:
        rig_for(method, settings.arm).create_world(folder, table.objects, settings, table.limits)


def open_workcell(thread: Thread, client: Client) -> tuple[Workcell, Simulation | None]:
    """Return a thread's workcell, and its simulated world if it has one."""
    record = thread.record()
    workcell, simulation = _assemble(thread, record, client)
    workcell.regions = record.regions
    return workcell, simulation


def _assemble(thread: Thread, record: ThreadRecord, client: Client) -> tuple[Workcell, Simulation | None]:
    load_objects(record)
    rig, settings, limits = rig_of_thread(record), read_settings(Settings, record.settings), LiveLimits(thread)
    limits()  # A lost file is reported before anything else is done.
    if not record.capture and not record.robot:
        return rig.open_world(thread, client, settings, limits)
    make_workcell: Callable[..., Workcell]
    assert isinstance(rig, GripperRig)
    if record.robot:
        robot = open_driver(record.robot, rig.arm)
        make_workcell = partial(GripperWorkcell, robot, robot_folder=folder_of_path(record.robot), arm=robot.arm)
    else:
        make_workcell = partial(CaptureWorkcell, load_capture(thread.folder), arm=rig.arm)
    types = rig.object_types(settings.objects)
    return make_workcell(client, thread.folder, types, settings=settings, limits=limits, persist=thread.persist), None
