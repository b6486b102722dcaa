"""What Plan Diffuser adds to the state of an arm graph."""

from typing import NotRequired

from typing_extensions import TypedDict

from premotor.core.scene import SceneObjectRecord
from premotor.graphs.state import State
from premotor.robots.ur5e.pick_place import PickPlaceRecord


class Subgoal(TypedDict):
    """One imagined step. Views are named by their files. An arm with fingers has none, and those names are empty.

    Attributes:
        id: The object that moves.
        place: Where it goes, in the plan language.
        end: The object as it was detected in the imagined picture.
        before: The view before the step.
        after: The imagined view after it.
        real: The real view after it; empty until the step has been made.
        pinned: Whether the person chose this step, so that later steps must leave the object there.
        reply: On an arm with fingers, the planner's reply that the step serves.
    """

    id: str
    place: str
    end: SceneObjectRecord
    before: str
    after: str
    real: str
    pinned: bool
    reply: NotRequired[str]


class Draft(TypedDict):
    """The step that is being imagined.

    Attributes:
        id: The object that moves.
        place: Where it goes, in the plan language.
        ends: Poses at that place, the best first. Each new picture tries the next.
        pinned: Whether the person chose this step.
        failed: How many pictures of it have come out wrong.
    """

    id: str
    place: str
    ends: list[SceneObjectRecord]
    pinned: bool
    failed: int


class WaitingPlan(TypedDict):
    """What is needed to offer a plan again.

    Attributes:
        values: The values of the state's keys that an edit and the planning after it change.
        turns: The length of the dialogue.
    """

    values: dict[str, object]
    turns: int


class DiffuserState(State, total=False):
    """Plan Diffuser's state. Its `scene` is that of the request's first picture."""

    origin: str
    """The real view that the plan starts from."""
    subgoals: list[Subgoal]
    made: list[Subgoal]
    """The steps that were made before the latest replan."""
    draft: Draft | None
    queued: list[Subgoal]
    """The steps that followed an edited one, until they have been imagined again."""
    before_edit: WaitingPlan | None
    """The plan that the person changed, until the changed one is offered."""
    imagined: str
    """The view that holds the draft's latest picture."""
    notes: list[str]
    """What the person is told at approval, such as a colour that stands in for another."""
    observed: str
    """The real view that the recheck has just accepted, until the policy has used it."""
    action: PickPlaceRecord
    """The pick and place that the policy chose."""
    retries: int
    """How many steps of this plan have been tried again."""


INITIAL_STATE: DiffuserState = {
    "subgoals": [],
    "made": [],
    "notes": [],
    "retries": 0,
    "reply": "",
    "observed": "",
    "before_edit": None,
    "queued": [],
}
"""The values with which these keys start each request."""
