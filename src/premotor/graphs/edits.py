"""Reads the person's change to one step of a waiting plan, for any method."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import shapely

from premotor.core.errors import ModelError, ReplyError
from premotor.core.faults import Fault
from premotor.core.footprints import footprint
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject
from premotor.graphs.state import State
from premotor.language.places import At, In, On
from premotor.language.terms import Plan, Term
from premotor.language.wording import describe, to_sentence
from premotor.prompts.dialogue import MAX_WORDS_LENGTH, Brief, Source, Turn, turn

Point = tuple[float, float]

_PICK_TOLERANCE = 0.02
"""How far from an object's outline the person's pick point may be, in metres."""
_MAX_COORDINATE = 1e3
"""A larger number is not a position in metres. The bound also rules out infinity and NaN."""


@dataclass(frozen=True)
class Points:
    """A step's new place on the table, and the point at which to find its object if that changes too."""

    pick: Point | None
    place: Point


def parse_change(edited_action: object, step_count: int) -> tuple[int, str | Points]:
    """Return the number of the step, from 1, and the change to it. A step moves one object.

    Raises:
        Fault: If the action has neither form, or the plan has no such step.
    """
    match edited_action:
        case {"args": {"step": int(number)}} if not 1 <= number <= step_count:
            raise Fault(f"the plan has no step {number}; it has {step_count}")
        case {"args": {"step": int(number), "words": str(text)}} if 0 < len(text.strip()) <= MAX_WORDS_LENGTH:
            return number, text.strip()
        case {"args": {"step": int(number), "pick": [x, y], "place": [to_x, to_y]}}:
            if _are_coordinates(x, y, to_x, to_y):
                return number, Points((x, y), (to_x, to_y))
        case {"args": {"step": int(number), "place": [x, y]} as args} if "pick" not in args and _are_coordinates(x, y):
            return number, Points(None, (x, y))
    raise Fault("an edit needs a step with either words, or a pick and a place as [x, y]")


def read_edited_lines(edited_action: object, old_lines: Sequence[str]) -> list[str] | None:
    """Return the lines of `args.plan`, or None if the action names a step instead.

    Agent Chat UI shows the plan as JSON in a text box, and sends back that text once it has been changed.

    Raises:
        Fault: If they are not lines of text, or none has changed.
    """
    match edited_action:
        case {"args": {"plan": lines} as args} if "step" not in args:
            if isinstance(lines, str):
                with suppress(ValueError, RecursionError):
                    lines = json.loads(lines)
            lines = lines.strip().splitlines() if isinstance(lines, str) else lines
            if not (isinstance(lines, list) and all(isinstance(line, str) for line in lines)):
                raise Fault("the edited plan must be a list of lines")
            if lines == list(old_lines):
                raise Fault("that would change nothing")
            return lines
    return None


def goal_from_points(points: Points, moved_id: str, scene: Scene) -> Term:
    """Return the goal of a step. A place on a solid or in a bowl means that object, and any other the very point.

    Args:
        points: The change.
        moved_id: The step's object, which is kept if there is no pick point.
        scene: The table before the step.

    Raises:
        Fault: If nothing is at the pick point.
    """
    if points.pick:
        obj = object_at(points.pick, scene, _PICK_TOLERANCE)
        if obj is None:
            raise Fault(f"there is no object at ({points.pick[0]:g}, {points.pick[1]:g})")
        moved_id = obj.id
    base = object_at(points.place, {id_: other for id_, other in scene.items() if id_ != moved_id})
    if base is None or (type_of(base).floor and not type_of(base).round):
        return At.from_xy(*points.place).as_goal(moved_id)
    return (In if type_of(base).floor else On).of(base.id).as_goal(moved_id)


def object_at(position: Point, scene: Scene, tolerance: float = 0.0) -> SceneObject | None:
    """Return the uppermost object at a point, or else the nearest one within `tolerance` metres."""
    distances = {obj: footprint(obj).distance(shapely.Point(position)) for obj in scene.values()}
    nearby = [obj for obj, distance in distances.items() if distance <= tolerance]
    return min(nearby, key=lambda obj: (distances[obj], -obj.bottom), default=None)


def amendment_dialogue(goal: Term, words: str) -> list[Turn]:
    """Return a dialogue in which the person's words amend a request for just one step, which has this goal."""
    request = f"put {goal.args[0].text} {describe(goal.args[1])}"
    return [turn(Source.USER, request), turn(Source.PLANNER, str(goal), str(goal)), turn(Source.USER, words)]


def edit_turn(number: int | None, change: str | Plan) -> Turn:
    """Return the turn that records a change to a step, or with no number to the whole plan."""
    words = change if isinstance(change, str) else "; ".join(map(describe, change))
    return turn(Source.USER, f"Change {f'step {number}' if number else 'the plan'}: {words}", Brief.EDIT)


def refuse_edit(state: State, cause: str | Fault | ModelError | ReplyError) -> State:
    """Return the update that leaves the plan waiting as it was, and says why."""
    text = cause.for_person().replace("_", " ") if isinstance(cause, Fault) else str(cause)
    reason = to_sentence(f"the step was not changed: {text}")
    return {
        "dialogue": [turn(Source.SIMULATOR, reason, Brief.EDIT)],
        "exhibits": {**state["exhibits"], "refused": reason},
    }


def was_edit_refused(state: State) -> bool:
    """Return whether the latest node has refused an edit, so that the old plan waits again."""
    last_turn = state["dialogue"][-1]
    return (last_turn["source"], last_turn["brief"]) == (Source.SIMULATOR, Brief.EDIT)


def _are_coordinates(*values: object) -> bool:
    return all(isinstance(value, int | float) and abs(value) < _MAX_COORDINATE for value in values)
