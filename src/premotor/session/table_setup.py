"""What a new thread starts from: a simulated table, a capture or a robot, and the safety limits."""

from dataclasses import dataclass, field
from pathlib import Path

from premotor.core.errors import InputError
from premotor.core.footprints import collides
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.objects.library import photographed_objects
from premotor.core.scene import Area, SceneObject
from premotor.core.work_area import STANDARD_AREA, working_in
from premotor.envs.scene_file import SceneFile
from premotor.robots.cameras.capture import read_capture
from premotor.robots.interface import Frame
from premotor.session.options import RunOptions
from premotor.session.rigs import GripperRig, Rig, rig_for

_OBSTACLE_CLEARANCE = 0.01
"""A seeded object that would stand nearer than this to a fixed obstacle is left out. Metres."""


@dataclass(frozen=True)
class TableSetup:
    """A table that has been read and checked.

    Attributes:
        limits: The safety limits.
        objects: The objects of a simulated table; None for a capture or a real robot.
        frames: The frames of a capture.
        regions: The scene file's named regions.
    """

    limits: Limits
    objects: list[SceneObject] | None = None
    frames: list[Frame] = field(default_factory=list)
    regions: dict[str, Area] = field(default_factory=dict)


def set_up_table(options: RunOptions) -> TableSetup:
    """Read the scene file, the objects folder and the capture that the options name.

    Raises:
        InputError: If one cannot be read, or if the limits leave the arm no room at its home.
    """
    scene_file = None if options.scene is None else SceneFile(Path(options.scene))
    rig = rig_for(options.method, options.arm, is_simulated=options.is_simulated)
    limits = scene_file.limits if scene_file else NO_LIMITS
    regions = scene_file.regions if scene_file else {}
    if limits:
        _check_home(rig, limits, str(options.scene))
    folder = None if options.objects is None else str(options.objects)
    if options.is_simulated:
        return TableSetup(limits, _simulated_objects(rig, scene_file, options.seed, folder, limits), regions=regions)

    if scene_file and scene_file.lists_objects:
        raise InputError(
            f"{options.scene}: with a capture or a robot the camera finds the objects; list only the limits here"
        )
    rig.object_types(folder)  # Reading the folder checks it.
    with working_in(rig.arm.area if isinstance(rig, GripperRig) else STANDARD_AREA):
        frames = [view.frame for view in read_capture(Path(options.capture))] if options.capture else []
    return TableSetup(limits, frames=frames, regions=regions)


def _simulated_objects(
    rig: Rig, scene_file: SceneFile | None, seed: int, folder: str | None, limits: Limits
) -> list[SceneObject]:
    """A scene file that gives only limits or regions gets the seeded table."""
    types = rig.object_types(folder)
    if scene_file and (scene_file.lists_objects or not (limits or scene_file.regions)):
        objects = scene_file.read_objects(types, rig.bounds, [entry.name for entry in photographed_objects(folder)])
        if not isinstance(rig, GripperRig) and any(obj.side_down for obj in objects):
            raise InputError(f'{scene_file.path}: the suction arm knows objects only as they stand; remove "lying"')
        return objects
    obstacles = [zone.as_object() for zone in limits.obstacles]
    return [
        obj
        for obj in rig.seeded_objects(seed, types)
        if not any(collides(obj, obstacle, _OBSTACLE_CLEARANCE) for obstacle in obstacles)
    ]


def _check_home(rig: Rig, limits: Limits, scene_path: str) -> None:
    guard, home = rig.guard_and_home(limits)
    if breach := guard.find_breach_at(home):
        position = ", ".join(f"{round(value, 2) + 0.0:g}" for value in guard.tool_position(home))
        raise InputError(f"{scene_path}: {breach} even at home, with its tool at ({position}); leave room there")
