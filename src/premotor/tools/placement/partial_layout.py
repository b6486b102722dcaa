"""The table as it will be when the plan is done, built one placement at a time."""

from dataclasses import dataclass, field

from premotor.core.footprints import collides, covers
from premotor.core.scene import Scene, SceneObject
from premotor.language.places import Place
from premotor.tools.motion.transfer import Grasp


@dataclass
class PartialLayout:
    """A scene in which some objects have their final poses and others are still to be placed.

    Attributes:
        start: Every object before anything moves.
        poses: Every object's pose so far: the final one if it has been placed, and otherwise the starting one.
        lifted: The ids that have yet to be placed. These objects are in nobody's way.
        pick_grasps: For each id, the grasps to which the end effector has narrowed its search.
        checks: For each placed object, the place at which it must be found at the end.
    """

    start: Scene
    poses: Scene
    lifted: set[str] = field(default_factory=set)
    pick_grasps: dict[str, list[Grasp]] = field(default_factory=dict)
    checks: dict[str, Place] = field(default_factory=dict)

    def list_standing(self, excluding: str = "") -> list[SceneObject]:
        """List the objects that are not lifted, without the one whose id is `excluding`."""
        return [obj for obj in self.poses.values() if obj.id not in self.lifted and obj.id != excluding]

    def list_contents(self, base: SceneObject, excluding: str = "") -> list[SceneObject]:
        """List the standing objects that are on or in `base`, without the one whose id is `excluding`."""
        return [obj for obj in self.list_standing(excluding) if covers(obj, base)]

    def find_occupants(self, pose: SceneObject, clearance: float = 0.0) -> list[SceneObject]:
        """List the standing objects that are where the pose is, or over it.

        Args:
            pose: An object at the pose to test.
            clearance: The gap to leave beside it, in metres. If it is not 0, it grows by the mean uncertainty of
                the two outlines.
        """
        occupants = []
        for other in self.list_standing(excluding=pose.id):
            margin = clearance + (pose.uncertainty + other.uncertainty) / 2 if clearance else 0.0
            if collides(pose, other, margin) or covers(other, pose):
                occupants.append(other)
        return occupants

    def find_undone(self, pose: SceneObject) -> list[str]:
        """List the ids whose checks refer to the object, and would not hold with it at this pose.

        A check that involves another lifted object cannot be judged yet, and is passed over.
        """
        return [
            id_
            for id_, place in self.checks.items()
            if pose.id in place.dependencies
            and self.lifted.isdisjoint({id_, *place.dependencies} - {pose.id})
            and not place.holds(self.poses[id_], self.poses | {pose.id: pose})
        ]

    def set_down(self, pose: SceneObject) -> None:
        """Give an object its final pose."""
        self.poses[pose.id] = pose
        self.lifted.discard(pose.id)
