"""Faults: the reasons why a plan cannot be carried out, as data."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from premotor.core.scene import SceneObject


class FaultKind(StrEnum):
    """What went wrong. The values are stored in evaluation logs."""

    LAYOUT = "layout"
    """The goals cannot be met on this table: a selector fits too few or too many objects, or there is no room."""
    BOUNDS = "bounds"
    """An object or a target lies outside the workspace."""
    UNSEEN = "unseen"
    """The plan needs space that no camera has seen."""
    LIMITS = "limits"
    """A path breaks a safety limit."""
    NO_GRASP = "no grasp"
    OUT_OF_REACH = "out of reach"
    JOINT_LIMIT = "joint limit"
    SINGULARITY = "singularity"
    COLLISION = "collision"
    DROPPED = "dropped"
    MISPLACED = "misplaced"
    UNSTABLE = "unstable"
    GOAL = "goal"
    """A goal does not hold at the end."""
    CHANGED = "changed"
    """The real table is not the one that the plan was rehearsed on."""


@dataclass(frozen=True)
class Quantity:
    """The measurement behind a fault, such as `Quantity("drop", 0.021, "m", limit=0.008)`. Units are SI."""

    name: str
    value: float
    unit: str
    limit: float | None = None


class Fault(Exception):
    """Why a plan cannot be carried out. Code reads the fields, and never the rendered text.

    Attributes:
        description: What is wrong, as a clause with no full stop: "apple_1 topples".
        kind: The class of the fault.
        brief: The few words that an adapter of format 1 is told. It was trained on them, so they must not change.
        step: The step of the plan at which it happened, such as "step 2, move(0.4, 0.1, 0.02)"; empty if at none.
        objects: The ids of the objects involved, the moved one first.
        quantity: The measurement that failed, if there is one.
        suggestion: What the planner can do about it, in whole sentences: "Choose another place."
        target: The moved object at the pose that has no room or is out of reach, if another spot might do.
    """

    def __init__(
        self,
        description: str,
        kind: str = FaultKind.LAYOUT,
        brief: str = "impossible",
        *,
        step: str = "",
        objects: Iterable[str] = (),
        quantity: Quantity | None = None,
        suggestion: str = "",
        target: SceneObject | None = None,
    ) -> None:
        super().__init__(description)
        self.description = description
        self.kind = FaultKind(kind)
        self.brief = brief
        self.step = step
        self.objects = tuple(objects)
        self.quantity = quantity
        self.suggestion = suggestion
        self.target = target

    def at_step(self, step: str) -> "Fault":
        """Return the same fault, attributed to a step of the plan."""
        return Fault(
            self.description,
            self.kind,
            self.brief,
            step=step,
            objects=self.objects,
            quantity=self.quantity,
            suggestion=self.suggestion,
            target=self.target,
        )

    def for_person(self) -> str:
        """Say where and what went wrong, without the advice that is meant for the planner."""
        return f"{self.step}: {self.description}" if self.step else self.description

    def for_model(self) -> str:
        """Say where and what went wrong, and what the planner can do about it."""
        return f"{self.for_person()}. {self.suggestion}" if self.suggestion else self.for_person()

    def __str__(self) -> str:
        return self.for_model()
