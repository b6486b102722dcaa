"""Says which safety limit rules out an object or a container, before a search finds only that there is no room."""

from collections.abc import Iterable

import shapely

from premotor.core.faults import Fault
from premotor.core.footprints import footprint, overlap
from premotor.core.limits import MARGIN, Limits
from premotor.core.scene import Scene, SceneObject
from premotor.language.goals import Goal


def check_allowed(thing: SceneObject, limits: Limits) -> None:
    if not limits.holds(thing.position[:2]):
        raise Fault(f"{thing.id} is outside the workspace, which is {limits.workspace_text()}. Decline.", "bounds")
    for zone in limits.zones:
        if overlap(thing, zone.as_object(MARGIN)):
            raise Fault(f"{thing.id} is in or under {zone}, where the arm may not go. Decline.", "bounds")


def check_bases(goals: Iterable[Goal], scene: Scene, limits: Limits) -> None:
    """A tray whose middle is free may still have room."""

    def is_barred(base: SceneObject) -> bool:
        covering = (footprint(zone.as_object(MARGIN)).contains(shapely.Point(base.x, base.y)) for zone in limits.zones)
        return any(covering) or not limits.holds(base.position[:2])

    for goal in (goal for goal in goals if limits and goal.where.name in ("in", "on")):
        if all(map(is_barred, bases := [scene[arg.name] for arg in goal.where.args])):
            check_allowed(bases[0], limits)
