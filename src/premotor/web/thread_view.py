"""All that the workbench shows of one thread, read from its files at one moment."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from premotor.core.errors import StorageError
from premotor.core.files import read_stored
from premotor.core.limits import Limits
from premotor.core.scene import Area, Scene, load_scene
from premotor.core.work_area import STANDARD_AREA, working_in
from premotor.graphs.state import Picture, table_of
from premotor.language.memory import Entry, EntryKind, Memory
from premotor.language.terms import read
from premotor.session.objects_folder import load_objects
from premotor.session.rigs import GripperRig, rig_of_thread
from premotor.session.snapshot import Snapshot, read_snapshot
from premotor.session.storage.thread import Thread
from premotor.tools.perception.point_sample import PointSample
from premotor.web.plan_view import Objection, PlanView, find_objection, read_plan
from premotor.web.scene.animation import Animation, still_table
from premotor.web.scene.arm_figure import ArmFigure, gripper_arm_figure, suction_arm_figure


@dataclass(frozen=True, eq=False)
class Look:
    """A look at the table: the name of its picture's file, that JPEG with the masks, and the camera's points."""

    name: str
    picture: bytes
    points: PointSample | None


@dataclass(frozen=True, eq=False)
class ThreadView:
    """A thread, ready to be drawn. It holds only what perception and the twin know, and no true pose.

    Attributes:
        snapshot: Its conversation.
        arm: Its arm.
        scene: Its objects, as they were last seen.
        table: Those objects as meshes; or, if there is a plan, the plan's animation.
        look: The latest look, if there has been one.
        plan: The plan that waits, is being carried out, or was rehearsed with no robot.
        objection: The latest plan's fault, if that is why the thread has stopped or waits.
        limits: The safety limits, in the table's frame.
        regions: The named regions.
    """

    snapshot: Snapshot
    arm: ArmFigure
    scene: Scene
    table: Animation
    look: Look | None
    plan: PlanView | None
    objection: Objection | None
    limits: Limits
    regions: Mapping[str, Area]

    @property
    def is_arm_astray(self) -> bool:
        """Whether the arm is in the middle of a step, or was stopped there. The thread does not store just where."""
        waiting = self.snapshot.waiting
        return bool(self.snapshot.state.get("stopped") or (waiting and "release" in waiting.args["plan"]))


def read_view(thread: Thread, memory: tuple[Entry, ...] = (), previous: ThreadView | None = None) -> ThreadView:
    """Read a thread. Each part that has not changed is the very object that `previous` has, so it is not drawn again.

    Args:
        thread: The thread, which need not be locked.
        memory: What is remembered across threads.
        previous: The thread's last view.

    Raises:
        InputError: If a file that the thread needs is missing or damaged.
    """
    snapshot = read_snapshot(thread)
    record, state, interim = snapshot.record, snapshot.state, snapshot.interim
    load_objects(record)
    rig, table_map = rig_of_thread(record), table_of(state)
    arm, height = rig.arm if isinstance(rig, GripperRig) else None, table_map.height if table_map else 0.0
    scene = load_scene(interim.scene if interim else state.get("last") or state.get("scene", []))
    pictures = [picture for past in (*snapshot.earlier, state) for picture in past.get("pictures", [])]
    pictures += [interim.picture] if interim and interim.picture else []

    with working_in(arm.area if arm else STANDARD_AREA):
        plan = read_plan(snapshot, thread.folder, arm, previous.plan if previous else None)
        objection = find_objection(snapshot, thread.folder, arm, previous.objection if previous else None)
        if plan:
            table = plan.animation
        else:
            table = previous.table if previous and not previous.plan and previous.scene == scene else still_table(scene)
    return ThreadView(
        snapshot,
        gripper_arm_figure(arm, height) if arm else suction_arm_figure(),
        scene,
        table,
        _read_look(thread.folder, pictures[-1], previous.look if previous else None) if pictures else None,
        plan,
        objection,
        Limits.load(thread.folder).in_table_frame(height),
        {entry.name: _to_area(entry) for entry in Memory(memory, record.regions).of_kind(EntryKind.REGION)},
    )


def _read_look(folder: Path, picture: Picture, previous: Look | None) -> Look | None:
    """A thread can go on without its pictures, so it is shown without them too."""
    name = Path(picture["file"]).name
    if previous and previous.name == name:
        return previous
    points = None
    with suppress(StorageError):
        points = PointSample.load(folder / Path(picture["points"]).name) if "points" in picture else None
    with suppress(StorageError):
        return Look(name, read_stored(folder / name, "look again"), points)
    return None


def _to_area(region: Entry) -> Area:
    low_x, low_y, high_x, high_y = (corner.value for corner in read(region.value)[0].args)
    return Area((low_x, high_x), (low_y, high_y))
