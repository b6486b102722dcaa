"""Rehearses one pick and place of the UR5e's suction cup, in a PyBullet twin that is built from perception alone."""

import math
from collections.abc import Mapping, Sequence

from premotor.core.errors import RobotError
from premotor.core.faults import Fault
from premotor.core.limits import Limits
from premotor.core.objects.catalogue import BOX, type_of
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import Scene, SceneObject
from premotor.language.places import Place, describe_unmet_goals
from premotor.language.terms import Term
from premotor.robots.cameras.heightmap import HeightMap, Mask
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.robots.ur5e.simulation import SuctionSimulation
from premotor.tools.motion.suction_routes import route_within_limits

ObjectTypes = Mapping[str, ObjectType]

_MAX_SHIFT = 0.025
"""How far the load may end from its target, and how far any other object may move, in metres."""


def rehearse_actions(
    actions: Sequence[PickPlace], scene: Scene, types: ObjectTypes, limits: Limits, end: SceneObject, place: Place
) -> PickPlace:
    """Return the first of some actions that passes its rehearsal, with a route that keeps the limits.

    Args:
        actions: Ways to make one step, the best first.
        scene: The objects as perception found them.
        types: The models that the detector has. Any other object gets the shape that was measured.
        limits: The safety limits.
        end: The step's object, at the pose at which it is to end.
        place: The place that this pose is at.

    Raises:
        Fault: The first action's, if none passes.
    """
    faults = []
    for action in actions:
        try:
            routed = route_within_limits(action, scene[end.id], limits)
            _Twin(scene, types).rehearse(routed, end, place)
        except Fault as fault:
            faults.append(fault)
        else:
            return routed
    raise faults[0]


def render_twin(scene: Scene, types: ObjectTypes, id_: str) -> tuple[HeightMap, Mask]:
    """Return the twin's picture from above and one object's mask in it, for a table that no camera has seen yet."""
    return _Twin(scene, types).render(id_)


class _Twin:
    """The perceived table under a simulated arm. It serves for one rehearsal."""

    def __init__(self, scene: Scene, types: ObjectTypes) -> None:
        self._scene = {id_: obj for id_, obj in scene.items() if not obj.is_speck}
        objects = list(self._scene.values())
        models = [types[obj.type] if obj.type in types and obj.type != BOX else type_of(obj) for obj in objects]
        self._simulation = SuctionSimulation(objects, models, are_at_rest=True)

    def render(self, id_: str) -> tuple[HeightMap, Mask]:
        picture, bodies = self._simulation.scene.render()
        return picture, bodies == self._simulation.bodies[list(self._scene).index(id_)]

    def rehearse(self, action: PickPlace, end: SceneObject, place: Place) -> None:
        """Perform an action that is to leave an object at the pose `end`, which is at `place`.

        Raises:
            Fault: If the arm is held up, the object ends elsewhere, or another is pushed aside. In a container,
                objects may settle.
        """
        before, name = self._list_objects(), Term(end.id).text
        try:
            action.perform(self._simulation)
        except RobotError as error:  # Something has kept the arm from the end of a path.
            raise Fault(f"in rehearsal, the arm is held up as it moves {name}", objects=[end.id]) from error
        after = self._list_objects()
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
