"""Routes the UR5e's pick and place over or round whatever the safety limits forbid."""

from dataclasses import replace

from premotor.core.limits import Limits
from premotor.core.scene import SceneObject
from premotor.robots.ur5e.kinematics import inverse_kinematics, skeleton
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.motion.limit_guard import Breach, SuctionGuard, sample_load_points

_MAX_ZONE_HEIGHT = 0.5
"""The arm does not try to pass over a zone of this height or more, in metres."""
_SWING_RADII = (0.0, 0.4, 0.3, 0.24)
"""The values of `PickPlace.inside` to try, in metres: first the direct swing, then ever nearer to the base."""


def route_within_limits(action: PickPlace, load: SceneObject, limits: Limits) -> PickPlace:
    """Return the first variant of an action that breaks no limit: as it is, higher, or drawn in towards the base.

    Args:
        action: The pick and place, as it would be with no limits.
        load: The object that it moves, where it is picked up.
        limits: The safety limits.

    Raises:
        Fault: If every variant breaks a limit. It names the limit that the unchanged action breaks.
    """
    if not limits:
        return action
    zone_heights = {zone.top for zone in limits.zones if action.over < zone.top < _MAX_ZONE_HEIGHT}

    breaches = []
    for swing_radius in _SWING_RADII:
        for height in (action.over, *sorted(zone_heights)):
            variant = replace(action, over=height, inside=swing_radius)
            breach = find_pick_place_breach(variant, load, limits)
            if breach is None:
                return variant
            breaches.append(breach)
    raise breaches[0].to_fault(f" in moving {load.id}, and no way leads round or over", "Decline.", [load.id])


def find_pick_place_breach(action: PickPlace, load: SceneObject | None, limits: Limits) -> Breach | None:
    """Return the first limit that the arm or the load, which is given at its pick, would break in an action."""
    if not limits:
        return None
    guard, (x, y, z) = SuctionGuard(limits), action.pick
    _, _, cup_pose = skeleton(inverse_kinematics(x, y, z, -action.turn / 2))
    unloaded_paths, loaded_paths = action.paths()
    load_points = sample_load_points(load, cup_pose) if load else None
    return guard.find_breach(loaded_paths, load_points) or guard.find_breach(unloaded_paths)
