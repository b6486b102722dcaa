"""Puts a layout into words that claim no move and no order that its transfers do not have."""

import math
from bisect import insort
from collections.abc import Iterator

from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene
from premotor.language import responses
from premotor.language.constructs import construct_of, expect
from premotor.language.goals import GoalStatement, Put, calls_user_skill, kept_ids, without_then
from premotor.language.places import InMatching, find_support
from premotor.language.places.base import TOLERANCE
from premotor.language.queries.base import describe_position
from premotor.language.selectors import select
from premotor.language.terms import Plan
from premotor.language.wording import describe_id, join_words, to_sentence
from premotor.tools.motion.stroke import Stroke
from premotor.tools.motion.transfer import Move
from premotor.tools.placement.solver import Layout, Stage

_MIN_TOLD_TURN = 10
"""In degrees."""


def describe_move(move: Move, after: Scene) -> str:
    """Word a transfer, such as "Put apple 1 in blue bowl 1", from the table after it."""
    obj = after[move["object"]]
    if base := find_support(obj, after):
        place = f"{'on' if type_of(base).floor is None else 'in'} {describe_id(base.id)}"
    else:
        place = f"at {describe_position(obj, {})}"
    if stroke := move.get("stroke"):
        return f"{stroke['skill'].replace('_', ' ').capitalize()} {describe_id(obj.id)}, which ends {place}"
    turn = f", turned by {move['turn']:.0f}°" if abs(move["turn"]) >= _MIN_TOLD_TURN else ""
    return f"Put {describe_id(obj.id)} {place}{', tipped' if 'tip' in move else ''}{turn}"


def describe_layout(asked: Plan, goals: Plan, scene: Scene, layout: Layout) -> str:
    """Describe what the arm will do.

    Args:
        asked: The planner's reply.
        goals: The same after `recall.resolve_past`, from which the layout was solved.
        scene: The table before anything moves.
        layout: The solution, which has at least one transfer.
    """
    remarks = [remark for stage in layout.stages for remark in _remark_on(stage, scene)]
    remarks += _remark_on_unmatched(goals, scene, layout)
    if layout.bystanders:
        remarks.append(f"To make way, the arm also moves {join_words(list(map(describe_id, layout.bystanders)))}.")
    remarks += _remark_on_pushes(layout)
    if any(map(calls_user_skill, goals)):
        remarks.append("The effect of that skill is checked in rehearsal; the camera checks only where things are.")
    told = [_statements_carried_out(stage) for stage in layout.stages]
    if any(told):  # A statement with no goal is true as it stands, as `keep` is, or has been merged with another.
        with_goals = {goal.statement for stage in layout.stages for goal in stage.goals}
        for index in (index for index in range(len(goals)) if index not in with_goals):
            own = next(indices for stage, indices in zip(layout.stages, told, strict=True) if index in stage.statements)
            if own and expect(GoalStatement, without_then(goals[index])).moves_subject:
                insort(own, index)
            else:
                next(filter(None, reversed(told))).append(index)
    return responses.describe_proposal(asked, goals, scene, remarks, told if any(told) else ())


def _remark_on_pushes(layout: Layout) -> list[str]:
    """Return a sentence for the objects that are pushed although the plan did not say so, if there are any."""
    asked = {id_ for stage in layout.stages for goal in stage.goals if goal.skill for id_ in goal.ids}
    pushed = dict.fromkeys(motion.start.id for motion in layout.transfers if isinstance(motion, Stroke))
    names = [describe_id(id_) for id_ in pushed if id_ not in asked]
    return [f"The arm pushes {join_words(names)}, since no grasp is possible there."] if names else []


def _moved_ids(stage: Stage) -> list[str]:
    """List the ids that a stage moves, in the order in which they reach their places."""
    ids = [obj.id for transfer in stage.transfers for obj in (transfer.end, *transfer.contents)]
    return list(dict.fromkeys(reversed(ids)))[::-1]


def _statements_carried_out(stage: Stage) -> list[int]:
    moved = set(_moved_ids(stage))
    return sorted({goal.statement or 0 for goal in stage.goals if moved.intersection(goal.ids)})


def _remark_on(stage: Stage, scene: Scene) -> Iterator[str]:
    """Yield a sentence for what needs no move, what misses a shared point, and an order that is not the stated one."""
    moved = _moved_ids(stage)
    ends = scene | {transfer.end.id: transfer.end for transfer in stage.transfers}
    for goal in stage.goals:
        if idle := [describe_id(id_) for id_ in goal.ids if id_ not in moved]:
            verb = "are" if len(idle) > 1 else "is"
            yield to_sentence(f"no move is needed for {join_words(idle)}, which {verb} {goal.place.describe()} already")
        point = goal.place.anchor(scene[goal.ids[0]], scene).point if goal.place.is_shareable else None
        if point and len(goal.ids) > 1:
            miss = max(math.dist(ends[id_].position[:2], point) for id_ in goal.ids)
            if miss >= TOLERANCE:
                yield f"Only one object fits at a point, so they stand round it, up to {100 * miss:.0f} cm away."

    ranks = {id_: goal.statement or 0 for goal in stage.goals for id_ in goal.ids}
    order = [id_ for id_ in moved if id_ in ranks]
    if order != sorted(order, key=ranks.__getitem__):
        yield f"The arm changes that order, and places {', then '.join(map(describe_id, order))}."


def _remark_on_unmatched(goals: Plan, scene: Scene, layout: Layout) -> Iterator[str]:
    """Yield a sentence for the objects that `in_matching` leaves, since they have no container of their colour."""
    settled = kept_ids(goals, scene).union(*(goal.ids for stage in layout.stages for goal in stage.goals))
    for statement in map(construct_of, map(without_then, goals)):
        if isinstance(statement, Put) and isinstance(statement.place, InMatching):
            objects = select(statement.subject, scene)
            if left := [describe_id(obj.id) for obj in objects if obj.id not in settled]:
                yield f"No container has the colour of {join_words(left, 'or')}, which the arm does not move."
