"""What a new thread starts from: a simulated table, a capture or a robot, and its safety limits."""

from dataclasses import dataclass, field
from pathlib import Path

from premotor.core.errors import InputError
from premotor.core.footprints import clash
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.objects.library import fr3_types, photographed, ur5e_types
from premotor.core.scene import BOUNDS, SceneObject
from premotor.envs.scene_file import SceneFile, seeded_scene
from premotor.robots.cameras.capture import read_capture
from premotor.robots.interface import Frame


@dataclass(frozen=True)
class Table:
    """Only a simulated one has `things`, and only a capture has `frames`."""

    limits: Limits
    things: list[SceneObject] | None = None
    frames: list[Frame] = field(default_factory=list)


def table(
    method: str, scene: str | None, seed: int, objects: str | None, capture: str | None = None, robot: str | None = None
) -> Table:
    file = None if scene is None else SceneFile(Path(scene))
    if limits := file.limits if file else NO_LIMITS:
        _check_home(method, limits, scene)
    if capture is None and robot is None:
        return Table(limits, _things(method, file, seed, objects, limits))
    if file and file.listed:
        raise InputError(f"{scene}: with a capture or a robot the camera finds the objects; list only the limits here")
    fr3_types(objects)
    return Table(limits, frames=[view.frame for view in read_capture(Path(capture))] if capture else [])


def _things(method: str, file: SceneFile | None, seed: int, objects: str | None, limits: Limits) -> list[SceneObject]:
    from premotor.envs.ravens.tasks import seeded_table
    from premotor.robots.cameras.heightmap import REACH

    types, bounds = (fr3_types(objects), BOUNDS) if method == "multitalk" else (ur5e_types(objects), REACH)
    if file and (file.listed or not limits):
        return file.things(types, bounds, [entry.name for entry in photographed(objects)])
    meshes = [model for model in types.values() if model.mesh]
    things = seeded_scene(seed, types) if method == "multitalk" else seeded_table(seed, meshes)
    return [thing for thing in things if not any(clash(thing, zone.as_object(), 0.01) for zone in limits.obstacles)]


def _check_home(method: str, limits: Limits, scene: str | None) -> None:
    from premotor.robots.fr3.model import HOME
    from premotor.robots.ur5e import kinematics
    from premotor.tools.motion.limit_guard import FrankaGuard, SuctionGuard

    guard, home = (FrankaGuard(limits), HOME) if method == "multitalk" else (SuctionGuard(limits), kinematics.HOME)
    if breach := guard.breach_at(home):
        where = ", ".join(f"{round(value, 2) + 0.0:g}" for value in guard.tool_at(home))
        raise InputError(f"{scene}: {breach} even at home, with its tool at ({where}); leave room there")
