"""Takes the UR5e's pick and place over or round whatever the limits forbid."""

from dataclasses import replace

from premotor.core.faults import Fault
from premotor.core.limits import Limits
from premotor.core.scene import SceneObject
from premotor.robots.ur5e.kinematics import joints_at, skeleton
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.motion.limit_guard import SuctionGuard, carried


def cleared(action: PickPlace, load: SceneObject, limits: Limits) -> PickPlace:
    """The first way that breaks no limit: as it is, higher, or drawn in towards the base. Raises `Fault` if none."""
    if not limits:
        return action
    guard, breaches = SuctionGuard(limits), []
    x, y, z = action.pick
    points = carried(load, skeleton(joints_at(x, y, z, -action.turn / 2))[2])
    heights = [action.over, *sorted({zone.top for zone in limits.zones if action.over < zone.top < 0.5})]
    for way in (replace(action, over=over, inside=inside) for inside in (0.0, 0.4, 0.3, 0.24) for over in heights):
        empty, laden = way.paths()
        if not (breach := guard.breach(laden, points) or guard.breach(empty)):
            return way
        breaches.append(breach)
    raise Fault(f"{breaches[0]} in moving {load.id}, and no way leads round or over. Decline.", "limits")
