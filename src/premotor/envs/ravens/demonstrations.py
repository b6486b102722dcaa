"""Single moves with the simulator's frames before and after, made from its true state: to train on and to score by."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from premotor.core.footprints import covers, gap, overlap
from premotor.core.objects.catalogue import BOX, ObjectType, type_of
from premotor.core.scene import SceneObject
from premotor.envs.ravens import oracle, truth
from premotor.envs.ravens.tasks import Task
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import REACH, HeightMap, Mask


@dataclass(frozen=True, eq=False)
class Demo:
    before: HeightMap
    after: HeightMap
    start: SceneObject
    end: SceneObject
    leaving: Mask
    arrived: Mask

    def backwards(self) -> "Demo":
        return Demo(self.after, self.before, self.end, self.start, self.arrived, self.leaving)


def demonstrate(task: Task, types: Mapping[str, ObjectType], rng: Random, extra: int = 0) -> Iterator[Demo]:
    """The oracle's moves, and then `extra` tries at a random one: anywhere, a little way, or on top of something."""
    world = RavensWorld(task.things, types)
    picture, masks = truth.look(world)
    for number in range(len(task.targets) + extra):
        things = truth.things(world)
        if move := oracle.next_move(world, task) if number < len(task.targets) else _random_move(things, rng):
            index, end = move
            truth.set_down(world, index, end)
            before, leaving, (picture, masks) = picture, masks[index], truth.look(world)
            if leaving.sum() > 20 and masks[index].sum() > 20:
                yield Demo(before, picture, things[index], end, leaving, masks[index])


def _random_move(things: list[SceneObject], rng: Random) -> tuple[int, SceneObject] | None:
    for _ in range(100):
        index, roll = rng.randrange(len(things)), rng.random()
        thing, others = things[index], things[:index] + things[index + 1 :]
        if thing.type == BOX or any(covers(other, thing) for other in others):
            continue
        base, yaw = rng.choice(others), thing.yaw + rng.choice([0, rng.uniform(-math.pi, math.pi)])
        if roll < 0.15 and type_of(base).floor is None and type_of(base).flat and thing.size[0] < 1.5 * base.size[0]:
            end = thing.resting(base.x, base.y, base.top, base.yaw)
            if not any(overlap(end, other) and other.top > base.top for other in others):
                return index, end
        near = thing.x + rng.uniform(-0.05, 0.05), thing.y + rng.uniform(-0.05, 0.05)
        end = thing.resting(*(near if roll > 0.7 else (rng.uniform(*REACH.x), rng.uniform(*REACH.y))), 0.0, yaw)
        moved = math.dist(end.position, thing.position) > 0.01
        if moved and REACH.contains(end.x, end.y) and all(gap(end, other) > 0.004 for other in others):
            return index, end
    return None
