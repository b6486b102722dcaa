"""Single moves with the simulator's pictures before and after, made from ground truth, to train on and to score by."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from premotor.core.footprints import covers, gap, overlap
from premotor.core.objects.catalogue import BOX, type_of
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.envs.ravens import oracle, truth
from premotor.envs.ravens.tasks import Task
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import REACH, HeightMap, Mask

_MIN_VISIBLE_PIXELS = 20
"""A move is only used if its object shows more pixels than this, both before and after."""
_MAX_DRAWS = 100
_STACK_SHARE, _NUDGE_FROM = 0.15, 0.7
"""A uniform draw below the first tries a stack, and one above the second a nudge. The rest go anywhere."""
_MAX_OVERHANG = 1.5
"""An object is only stacked if it is less than this many times as long as its support."""
_MAX_NUDGE = 0.05
_MIN_MOVE = 0.01
_MIN_GAP = 0.004
"""In metres: how far a nudge may go on each axis, the shortest move, and the least gap to other objects."""


@dataclass(frozen=True, eq=False)
class Demonstration:
    """One object's move.

    Attributes:
        before: The picture before the move.
        after: The picture after it.
        start: The object before.
        end: The object after.
        mask_before: The object's pixels in `before`.
        mask_after: Its pixels in `after`.
    """

    before: HeightMap
    after: HeightMap
    start: SceneObject
    end: SceneObject
    mask_before: Mask
    mask_after: Mask

    def backwards(self) -> "Demonstration":
        """Return the move that undoes this one."""
        return Demonstration(self.after, self.before, self.end, self.start, self.mask_after, self.mask_before)


def demonstrate(task: Task, types: Mapping[str, ObjectType], rng: Random, extra: int = 0) -> Iterator[Demonstration]:
    """Yield the oracle's moves for a task, and then random ones. Objects are set at their poses, without the arm.

    Args:
        task: The table and its goal.
        types: The objects' models, by type.
        rng: Draws the random moves.
        extra: The number of tries at a random move: anywhere, a little way, or on top of another object.
    """
    world = RavensWorld(task.objects, types)
    picture, masks = truth.render_with_masks(world)
    for number in range(len(task.targets) + extra):
        objects = truth.scene_objects(world)
        move = oracle.next_move(world, task) if number < len(task.targets) else _random_move(objects, rng)
        if move is None:
            continue
        index, end = move
        before, mask_before = picture, masks[index]
        truth.teleport(world, index, end)
        picture, masks = truth.render_with_masks(world)
        if min(mask_before.sum(), masks[index].sum()) > _MIN_VISIBLE_PIXELS:
            yield Demonstration(before, picture, objects[index], end, mask_before, masks[index])


def _random_move(objects: list[SceneObject], rng: Random) -> tuple[int, SceneObject] | None:
    """Return the index of an uncovered object and a free pose for it, or None if no draw gives one."""
    for _ in range(_MAX_DRAWS):
        index, draw = rng.randrange(len(objects)), rng.random()
        obj, others = objects[index], objects[:index] + objects[index + 1 :]
        if obj.type == BOX or any(covers(other, obj) for other in others):
            continue
        support = rng.choice(others)
        yaw = obj.yaw + rng.choice([0, rng.uniform(-math.pi, math.pi)])
        if draw < _STACK_SHARE and _can_support(support, obj):
            end = obj.resting(support.x, support.y, support.top, support.yaw)
            if not any(overlap(end, other) and other.top > support.top for other in others):
                return index, end
        x, y = obj.x + rng.uniform(-_MAX_NUDGE, _MAX_NUDGE), obj.y + rng.uniform(-_MAX_NUDGE, _MAX_NUDGE)
        if draw <= _NUDGE_FROM:
            x, y = rng.uniform(*REACH.x), rng.uniform(*REACH.y)
        end = obj.resting(x, y, 0.0, yaw)
        has_moved = math.dist(end.position, obj.position) > _MIN_MOVE
        if has_moved and REACH.contains(end.x, end.y) and all(gap(end, other) > _MIN_GAP for other in others):
            return index, end
    return None


def _can_support(support: SceneObject, obj: SceneObject) -> bool:
    shape = type_of(support)
    return shape.floor is None and shape.flat and obj.size[0] < _MAX_OVERHANG * support.size[0]
