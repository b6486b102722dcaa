"""Solves a task from the world's ground truth, for demonstrations and to find which episodes can be solved."""

from premotor.core.footprints import cavity_footprint, footprint, gap, poses_in_container
from premotor.core.scene import SceneObject
from premotor.envs.ravens import truth
from premotor.envs.ravens.tasks import Task
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.ur5e.pick_point import plan_action

_INSIDE_TOLERANCE = 0.01
"""An object counts as inside a container if it sticks out of the cavity by less than this, in metres."""
_WALL_GAP, _OBJECT_GAP = 0.002, 0.004
"""The room that a placed object leaves to the container's walls and to other objects, in metres."""


def next_move(world: RavensWorld, task: Task) -> tuple[int, SceneObject] | None:
    """Choose the largest target that is in no container, and a pose for it in one.

    Returns:
        The target's index and the target at that pose; None if no target is left, or there is no room for it.
    """
    objects = truth.scene_objects(world)
    containers = [objects[index] for index in task.zones]
    remaining = [index for index in task.targets if not any(_is_inside(objects[index], c) for c in containers)]
    if not remaining:
        return None
    chosen = max(remaining, key=lambda index: objects[index].size[0] * objects[index].size[1])
    others = [obj for index, obj in enumerate(objects) if index != chosen and index not in task.zones]
    for container in containers:
        room = cavity_footprint(container).buffer(-_WALL_GAP)
        for pose in poses_in_container(objects[chosen], container, _OBJECT_GAP):
            if room.contains(footprint(pose)) and all(gap(pose, other) > _OBJECT_GAP for other in others):
                return chosen, pose
    return None


def solve(world: RavensWorld, task: Task) -> None:
    """Drive the arm through the task, within its step limit, which is one more than the number of targets."""
    for _ in range(len(task.targets) + 1):
        picture, masks = truth.render_with_masks(world)
        move = next_move(world, task)
        if move is None:
            return
        index, end = move
        if not masks[index].any():
            return
        plan_action(picture, masks[index], truth.scene_objects(world)[index], end).perform(world)


def _is_inside(obj: SceneObject, container: SceneObject) -> bool:
    return bool(cavity_footprint(container).buffer(_INSIDE_TOLERANCE).contains(footprint(obj)))
