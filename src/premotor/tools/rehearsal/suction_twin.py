"""Rehearses one pick and place of the UR5e's suction cup, in a PyBullet twin that is built from perception alone."""

import math
from collections.abc import Mapping

from premotor.core.faults import Fault
from premotor.core.limits import Limits
from premotor.core.objects.catalogue import BOX, type_of
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import Scene, SceneObject
from premotor.language.places import Place, describe_unmet_goals
from premotor.language.terms import Term
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.robots.ur5e.pick_point import plan_action
from premotor.robots.ur5e.simulation import SuctionSimulation
from premotor.tools.motion.suction_routes import route_within_limits

_MAX_SHIFT = 0.025
"""How far the load may end from its target, and how far any other object may move, in metres."""


class SuctionTwin:
    """The perceived table under a simulated arm. It serves for one rehearsal.

    Args:
        scene: The objects as perception found them.
        types: The models that the detector has. Any other object gets the shape that was measured.
    """

    def __init__(self, scene: Scene, types: Mapping[str, ObjectType]) -> None:
        self._scene = {id_: obj for id_, obj in scene.items() if not obj.is_speck}
        objects = list(self._scene.values())
        models = [types[obj.type] if obj.type in types and obj.type != BOX else type_of(obj) for obj in objects]
        self._simulation = SuctionSimulation(objects, models)

    def plan_action(self, end: SceneObject, limits: Limits) -> PickPlace:
        """Return the action that takes an object to the pose `end`, from the twin's own picture of it.

        Raises:
            Fault: If the object cannot be seen from above, or no route keeps the limits.
        """
        picture, bodies = self._simulation.scene.render()
        mask = bodies == dict(zip(self._scene, self._simulation.bodies, strict=True)).get(end.id)
        if not mask.any():
            raise Fault(f"the cup cannot get at {Term(end.id).text}", objects=[end.id])
        return route_within_limits(plan_action(picture, mask, self._scene[end.id], end), self._scene[end.id], limits)

    def rehearse(self, action: PickPlace, end: SceneObject, place: Place) -> None:
        """Perform an action that is to leave an object at the pose `end`, which is at `place`.

        Raises:
            Fault: If the object ends elsewhere, or another is pushed aside. In a container, objects may settle.
        """
        before = self._list_objects()
        action.perform(self._simulation)
        after, name = self._list_objects(), Term(end.id).text
        if place.is_inside:
            has_arrived = not describe_unmet_goals((place.as_goal(end.id),), after)
        else:
            has_arrived = math.dist(after[end.id].position, end.position) <= _MAX_SHIFT
        if not has_arrived:
            raise Fault(f"in rehearsal, {name} does not end at its place", objects=[end.id])
        for id_, obj in after.items():
            stays_inside = place.is_inside and place.holds(before[id_], before) and place.holds(obj, after)
            if id_ != end.id and not stays_inside and math.dist(obj.position, before[id_].position) > _MAX_SHIFT:
                raise Fault(f"in rehearsal, moving {name} disturbs {Term(id_).text}", objects=[end.id, id_])

    def _list_objects(self) -> Scene:
        return dict(zip(self._scene, self._simulation.scene_objects(), strict=True))
