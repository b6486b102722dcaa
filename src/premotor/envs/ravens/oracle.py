"""Solves a task from the world's true state: for demonstrations, and to find which episodes can be solved."""

import math

import numpy as np
from scipy.ndimage import distance_transform_edt

from premotor.core.footprints import footprint, gap, hollow, poses_in
from premotor.core.scene import SceneObject
from premotor.envs.ravens import truth
from premotor.envs.ravens.tasks import Task
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import HeightMap, Mask, to_point
from premotor.robots.ur5e.pick_place import PickPlace


def next_move(world: RavensWorld, task: Task) -> tuple[int, SceneObject] | None:
    """The largest target that is in no zone, and its pose in one. None if there is none, or no room for it."""
    things = truth.things(world)
    zones = [things[index] for index in task.zones]
    left = [
        i for i in task.targets if not any(hollow(zone).buffer(0.01).contains(footprint(things[i])) for zone in zones)
    ]
    if not left:
        return None
    index = max(left, key=lambda index: things[index].size[0] * things[index].size[1])
    others = [thing for at, thing in enumerate(things) if at != index and at not in task.zones]
    for zone in zones:
        room = hollow(zone).buffer(-0.002)
        for pose in poses_in(things[index], zone, 0.004):
            if room.contains(footprint(pose)) and all(gap(pose, other) > 0.004 for other in others):
                return index, pose
    return None


def action(picture: HeightMap, mask: Mask, start: SceneObject, end: SceneObject) -> PickPlace:
    """The cup goes well inside the object's outline, as near its middle as that allows."""
    rows, columns = np.nonzero(mask)
    depth = distance_transform_edt(mask)[rows, columns].clip(max=4)
    best = np.argmax(depth - 0.1 * np.hypot(rows - rows.mean(), columns - columns.mean()))
    (x, y), z = to_point(rows[best], columns[best]), float(picture.height[rows[best], columns[best]])
    turn = math.remainder(end.yaw - start.yaw, math.tau)
    place = complex(end.x, end.y) + complex(x - start.x, y - start.y) * np.exp(1j * turn)
    return PickPlace((x, y, z), (place.real, place.imag, z + end.bottom - start.bottom), turn, picture.height.max())


def solve(world: RavensWorld, task: Task) -> None:
    """Within the step limit, which is one more than the targets."""
    for _ in range(len(task.targets) + 1):
        picture, masks = truth.look(world)
        if not (move := next_move(world, task)) or not masks[move[0]].any():
            return
        action(picture, masks[move[0]], truth.things(world)[move[0]], move[1]).perform(world)
