"""What every place offers to goals, selectors, questions and the solvers. Metres, in the robot's base frame."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, Protocol, Self

from premotor.core.faults import Fault, FaultKind
from premotor.core.footprints import footprint_radius
from premotor.core.scene import Scene, SceneObject
from premotor.language.constructs import Construct, expect
from premotor.language.history import History
from premotor.language.terms import Plan, Term

TOLERANCE = 0.015
"""Metres. How far from a named point, or from a named distance, still counts as there."""
ON_TABLE = 0.002
"""Metres. An object whose bottom is lower than this stands on the table itself."""
CONE_COSINE = 0.5
"""A vector points in a direction if the cosine between them is greater than this, which is within 60 degrees."""


class SelectorResolver(Protocol):
    """What a place needs in order to resolve the selectors among its arguments. See `selectors.Resolver`."""

    @property
    def history(self) -> History:
        """The thread's earlier tables."""

    def select_some(self, term: Term, taken: frozenset[str] = ...) -> list[SceneObject]:
        """Return the objects that a selector names, which must be at least one."""

    def select_one(self, term: Term, taken: frozenset[str] = ...) -> SceneObject:
        """Return the only object that a selector names."""

    def select_alternatives(self, term: Term) -> list[SceneObject]:
        """Return all the objects that would do, so that `any` leaves the choice open."""


class Priority(IntEnum):
    """The order in which goals choose their positions."""

    POINT = 0
    """There is one right position."""
    AREA = 1
    CLEARING = 2
    """The object only has to get out of the way."""


@dataclass(frozen=True)
class Goal:
    """Objects by id, and the grounded place where they should end up.

    Attributes:
        statement: The index in the plan of the statement that it comes from. None if the solver has added it.
        skill: The call of the skill that must be used, with ids for its selectors. With none, the solver chooses.
    """

    ids: tuple[str, ...]
    place: Place
    statement: int | None = None
    skill: Term | None = None


class Place(Construct, ABC):
    """Where an object is, or should go.

    A new place declares its syntax and wording (see `Construct`), and implements `holds` and `proposals`. All else has
    a default that suits an area of the table. Every method but `ground` and `describe` expects a grounded place.

    Attributes:
        may_stay: Whether an object that is already there is left alone, so that it need not be graspable.
        is_shareable: Whether the objects of one goal compete for it. If not, each has a target of its own.
        is_inside: Whether the object must go inside its support.
        is_stated: Whether a plan asked for it. If not, the goal only clears an object away.
        asks_for_move: Whether an object that starts on the table must be moved, although the place holds already.
        is_region: Whether it has a border, within which all of a row or a grid must lie.
        uses_history: Whether `holds` compares with an earlier table.
    """

    sort = "PLACE"
    may_stay: ClassVar[bool] = False
    is_shareable: ClassVar[bool] = True
    is_inside: ClassVar[bool] = False
    is_stated: ClassVar[bool] = True
    asks_for_move: ClassVar[bool] = False
    is_region: ClassVar[bool] = False
    uses_history: ClassVar[bool] = False

    # The meaning.

    @abstractmethod
    def holds(self, obj: SceneObject, scene: Scene) -> bool:
        """Tell whether an object, at its own pose, is at this place among the other objects of a scene."""

    @abstractmethod
    def proposals(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield poses to try for an object, the best first. They need not be free, and `holds` may reject some.

        Args:
            obj: The object, where it is before the move.
            scene: The other objects.
            shared: Whether other objects go to the same place, so that they need room too.
        """

    def candidates(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield the proposals that satisfy the place. A solver takes the first that is free and within reach."""
        return (pose for pose in self.proposals(obj, scene, shared) if self.holds(pose, scene))

    # From a plan to goals.

    def ground(self, resolver: SelectorResolver, taken: frozenset[str] = frozenset()) -> Place:
        """Tie the place to a scene and a thread, with ids for its selectors. `any` avoids the ids in `taken`."""
        return self

    @property
    def object_ids(self) -> tuple[str, ...]:
        """The objects that it names."""
        return ()

    @property
    def dependencies(self) -> tuple[str, ...]:
        """The objects on whose final position it depends."""
        return self.object_ids

    def expand(self, objects: Sequence[SceneObject], scene: Scene) -> list[Goal]:
        """Return the goals that put the objects here. By default that is one goal, with the largest object first.

        Raises:
            Fault: If the objects cannot go here, whatever else is on the table.
        """
        largest_first = sorted(objects, key=footprint_radius, reverse=True)
        if ids := tuple(obj.id for obj in largest_first if obj.id not in self.object_ids):
            return [Goal(ids, self)]
        raise Fault(
            f"{objects[0].id} cannot be put {self.describe()}, which is itself",
            FaultKind.LAYOUT,
            objects=[objects[0].id],
            suggestion="Name another object.",
        )

    def priority(self, count: int, scene: Scene) -> tuple[Priority, float]:
        """Return the sort key of a goal for `count` objects: its priority, and then a height, the lowest first."""
        return Priority.AREA, 0.0

    def as_goal(self, id_: str) -> Term:
        """Build the statement `put(id, place)`."""
        return Term("put", (Term(id_), self.term))

    def as_goals(self, id_: str) -> Plan:
        """Build the statements that together say all that it asks of an object."""
        return (self.as_goal(id_),)

    def split(self, scene: Scene) -> list[Place]:
        """List the separate places that it has at one object, each of which `each` and `distribute` fill."""
        return [self]

    def describe_goal(self, subject: str) -> str:
        """Word the goal that puts the objects here. `subject` is those objects in words."""
        return f"put {subject} {self.describe()}"

    # For the solvers.

    def anchor(self, obj: SceneObject, start: Scene) -> Place:
        """Return the place for one object, in a form that does not change as objects move away from `start`."""
        return self

    def search_place(self, obj: SceneObject, start: Scene) -> Place:
        """Return the place whose candidates to search while the object has not moved yet. By default, its anchor."""
        return self.anchor(obj, start)

    def final_check(self, obj: SceneObject, pose: SceneObject, shared: bool) -> Place:
        """Return the place to verify once `obj` has been moved to `pose`, which is one of this place's candidates."""
        return self

    def is_exact(self, shared: bool) -> bool:
        """Tell whether it leaves no choice of distance, so that the object may come close to its neighbours."""
        return False

    def is_settled(self, obj: SceneObject, scene: Scene) -> bool:
        """Tell whether an object is so clearly here already that it need not move."""
        return False

    @property
    def point(self) -> tuple[float, float] | None:
        """Its x and y, if it is a fixed point."""
        return None

    @property
    def supports(self) -> tuple[str, ...]:
        """The objects on or in one of which the object must rest. None are named for a place on the table."""
        return ()

    @property
    def surface_ids(self) -> tuple[str, ...]:
        """The objects on whose tops or floors it lies, whether it is the whole of one or only a part."""
        return self.supports

    @property
    def spot_owner(self) -> str | None:
        """The object whose spot is taken over, together with whatever that one stands on."""
        return None

    # For selectors and questions.

    def filter(self, objects: Sequence[SceneObject], scene: Scene) -> list[SceneObject]:
        """Return the objects that a person means by "that is here"."""
        return [obj for obj in objects if obj.id not in self.object_ids and self.holds(obj, scene)]

    def filter_loosely(self, objects: Sequence[SceneObject], scene: Scene) -> list[SceneObject]:
        """Return the objects that "the one that is here" may mean, if `filter` finds none."""
        return []

    def distance_to(self, obj: SceneObject, scene: Scene) -> float:
        """Return how far an object is from the place, seen from above. By default, from the nearest candidate."""
        if self.point:
            return math.dist(obj.position[:2], self.point)
        if self.holds(obj, scene):
            return 0.0
        distances = {pose: math.dist(obj.position[:2], pose.position[:2]) for pose in self.proposals(obj, scene)}
        nearest_first = sorted(distances, key=distances.__getitem__)
        return next((distances[pose] for pose in nearest_first if self.holds(pose, scene)), math.inf)

    def most_likely(self, objects: list[SceneObject], scene: Scene) -> list[SceneObject]:
        """Of two or more objects that are here, return those that "the one that is here" may mean."""
        return objects

    def narrow_to(self, objects: Sequence[SceneObject], scene: Scene) -> Place:
        """Return the most specific wording of the place for objects that are all here."""
        return self


class ObjectPlace(Place):
    """A place whose arguments are objects, and perhaps a length."""

    @classmethod
    def of(cls, *ids: str) -> Self:
        """Build the grounded place that names these objects."""
        return cls(tuple(map(Term, ids)))

    def ground(self, resolver: SelectorResolver, taken: frozenset[str] = frozenset()) -> Place:
        """Resolve each selector to one object, and to different objects where `any` leaves a choice."""
        args: list[Term] = []
        for arg in self.args:
            chosen = {term.name for term in args}
            args.append(arg if arg.is_number else Term(resolver.select_one(arg, taken | chosen).id))
        return type(self)(tuple(args))

    @property
    def object_ids(self) -> tuple[str, ...]:
        """The objects among its arguments."""
        return tuple(arg.name for arg in self.args if not arg.is_number)

    def references(self, scene: Scene) -> list[SceneObject]:
        """List the objects that it names, without those that have been lost from the scene."""
        return [scene[id_] for id_ in self.object_ids if id_ in scene]

    def holds(self, obj: SceneObject, scene: Scene) -> bool:
        """Tell whether the object is in the relation to one of the named objects that are in view."""
        return any(self.relates(obj, reference) for reference in self.references(scene))

    def relates(self, obj: SceneObject, reference: SceneObject) -> bool:
        """Tell whether `obj` is at this place with respect to one object. A subclass implements this or `holds`."""
        raise NotImplementedError


def stated_length(place: Place) -> float | None:
    """Return the optional length that follows a place's first argument, in metres."""
    return place.args[1].value if len(place.args) > 1 else None


def place_of(term: Term) -> Place:
    """Return the place that a term stands for."""
    return expect(Place, term)
