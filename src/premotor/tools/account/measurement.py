"""Finds what a plan did to the table.

The plan chooses only what to measure: which objects, against which others. The poses give the values. Where they bear
a statement out, the finding is that statement. Where they do not, it says what happened instead.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from premotor.core.faults import Fault
from premotor.core.footprints import covers
from premotor.core.scene import Scene, SceneObject
from premotor.language import recall
from premotor.language.constructs import construct_of, expect
from premotor.language.goals import If, without_then
from premotor.language.history import History, Past
from premotor.language.memory import resolve_names
from premotor.language.places import TOLERANCE, Place, find_support
from premotor.language.primitives import Primitive
from premotor.language.selectors import Resolver, selector_of
from premotor.language.terms import Plan, Term
from premotor.language.wording import describe_id, join_words
from premotor.tools.account.naming import Namer
from premotor.tools.account.poses import locate, measure_offset, measure_turn
from premotor.tools.account.record import Account
from premotor.tools.account.wording import word_findings
from premotor.tools.motion.transfer import Motion
from premotor.tools.placement.solver import Layout

_ORDERS: dict[str, Callable[[SceneObject], float]] = {
    "stack": lambda obj: obj.bottom,
    "line": lambda obj: -obj.y,
    "row": lambda obj: -obj.y,
    "column": lambda obj: obj.x,
}
"""What rises along each shape that has an order."""
_AS_LAID_OUT = ("under", "spot_of", "in_matching")
"""The places that cannot be judged from one object's pose at the end. The solver's goals for them are measured."""


def give_account(plan: Plan, before: Scene, after: Scene, layout: Layout, past: Past = ()) -> Account:
    """Say what a plan did.

    Args:
        plan: The planner's reply.
        before: The table at the start.
        after: The table at the end of the rehearsal.
        layout: The transfers that were rehearsed, which give the tables between the plan's stages.
        past: The thread's earlier tables.
    """
    survey = _Survey(before, after, layout, past)
    if isinstance(construct_of(plan[0]), Primitive):
        findings = list(survey.measure_primitives(plan))
    else:
        findings = [finding for statement in plan for finding in survey.measure(statement)]
    unexplained, remarks = survey.find_side_effects()
    named = tuple(map(survey.namer.rewrite, [*findings, *unexplained])) or (Term("nothing"),)
    decisions = recall.explain_decisions(resolve_names(plan, before), before, past)
    return word_findings(named, list(survey.namer.names.values()), [*decisions, *remarks])


def apply_motions(scene: Scene, motions: Sequence[Motion]) -> Scene:
    """Return the table as some transfers should leave it."""
    return scene | {obj.id: obj for motion in motions for obj in (motion.end, *motion.contents)}


@dataclass(frozen=True)
class _Step:
    """The tables before and after the stage of a statement, and the objects to which the statement gives goals."""

    start: Scene
    end: Scene
    ids: list[str]


class _Survey:
    """Goes through one plan's statements in order."""

    def __init__(self, before: Scene, after: Scene, layout: Layout, past: Past) -> None:
        self._before, self._after, self._layout, self._past = before, after, layout, past
        self._resolver = Resolver(before, History(past))
        self.namer = Namer(self._resolver)
        self._done: list[Term] = []
        """The plain statements so far."""
        self._resolved: Plan = ()
        """The same as the solver was given them, which may be more."""
        self._subjects: set[str] = set()

    def measure(self, statement: Term) -> list[Term]:
        """Return the findings for the next statement. They still have ids."""
        goal = without_then(statement)
        if goal.name == "do":
            return [finding for part in goal.args for finding in self.measure(part)]
        if goal.name == If.name:
            return [self._measure_branch(goal)]

        first = len(self._resolved)
        self._done.append(statement)
        self._resolved = recall.resolve_past(resolve_names(tuple(self._done), self._before), self._before, self._past)
        resolved = tuple(map(without_then, self._resolved[first:]))
        if not resolved:
            return [goal]
        step = self._find_step(range(first, len(self._resolved)))
        self._subjects.update(step.ids)
        match goal, resolved:
            case Term("put" | "push", (subject, _)), (Term("put" | "push", (selector, place)),):
                return self._measure_move(goal, self._ids_of(selector, step), place, step)
            case Term("turn", (subject, angle)), (Term("turn", (selector, _)),):
                ids = self._ids_of(selector, step)
                angles = {id_: measure_turn(angle, step.start[id_], step.end[id_]) for id_ in ids}
                return _restate(goal, subject, angles)
            case Term("swap"), _:
                return self._measure_swap(goal, step)
            case Term("arrange" | "row" | "column"), (Term(_, (selector, *_)),):
                return [self._measure_order(goal, selector, step)]
        return [goal]

    def measure_primitives(self, plan: Plan) -> Iterator[Term]:
        """Yield where each object that is grasped ends."""
        targets: dict[str, Term] = {}
        moves = (statement for statement in plan if statement.name == "move")
        for motion, move in zip(self._layout.transfers, moves, strict=False):
            targets[motion.end.id] = Term("at", move.args[:2])
        self._subjects.update(targets)
        for id_, target in targets.items():
            is_there = math.dist(self._after[id_].position[:2], [arg.value for arg in target.args]) < TOLERANCE
            yield Term("put", (Term(id_), target if is_there else locate(self._after[id_], self._after)))

    def find_side_effects(self) -> tuple[list[Term], list[str]]:
        """Account for the other objects that ended displaced.

        Returns:
            A finding for each that had no cause to move, and a remark on those that were in the way or rode along.
        """
        before, after, findings, excused = self._before, self._after, [], []
        for id_, obj in before.items():
            if id_ in self._subjects or math.dist(obj.position, after[id_].position) < TOLERANCE:
                continue
            if id_ in self._layout.bystanders or any(covers(obj, before[other]) for other in self._subjects):
                excused.append(describe_id(id_))
            else:
                findings.append(Term("put", (Term(id_), locate(after[id_], after))))
        return findings, [f"Moved to make way, or with a container: {join_words(excused)}."] if excused else []

    def _measure_branch(self, statement: Term) -> Term:
        """Measure the branch that was taken. The other is told as it is written, since the request has it too."""
        (resolved,) = resolve_names((statement,), self._before)
        taken = 1 if expect(If, resolved).condition.is_true(self._resolver) else 2
        if taken == len(statement.args):
            return statement
        findings = self.measure(statement.args[taken])
        branch = findings[0] if len(findings) == 1 else Term("do", tuple(findings))
        return Term(statement.name, (*statement.args[:taken], branch, *statement.args[taken + 1 :]))

    def _find_step(self, statements: range) -> _Step:
        stages, start = self._layout.stages, self._before
        goals = (goal for stage in stages for goal in stage.goals if goal.statement in statements)
        ids = list(dict.fromkeys(id_ for goal in goals for id_ in goal.ids))
        for stage in stages[:-1]:
            end = apply_motions(start, stage.transfers)
            if statements.start in stage.statements:
                return _Step(start, end, ids)
            start = end
        return _Step(start, self._after, ids)

    def _ids_of(self, selector: Term, step: _Step) -> list[str]:
        """Return a statement's objects. They have no goal if they are there already, or if it was met with another."""
        if not step.ids and not any(term.name == "any" for term in selector.walk()):
            return [obj.id for obj in self._resolver.select(selector)]
        return step.ids

    def _measure_move(self, goal: Term, ids: list[str], place: Term, step: _Step) -> list[Term]:
        subject, stated = goal.args
        if stated.name == "offset":
            return _restate(goal, subject, {id_: measure_offset(stated, step.start[id_], step.end[id_]) for id_ in ids})
        is_shared_point = stated.name == "at" and len(ids) > 1
        if is_shared_point or place.name in _AS_LAID_OUT or any(term.name == "any" for term in place.walk()):
            return [goal]
        found = dict.fromkeys(ids, stated)
        with suppress(Fault):
            grounded = self._resolver.ground(place, frozenset(ids))
            found |= {id_: locate(step.end[id_], step.end) for id_ in ids if not _is_met(grounded, id_, step)}
        return _restate(goal, subject, found)

    def _measure_swap(self, goal: Term, step: _Step) -> list[Term]:
        pairs = zip(step.ids, step.ids[::-1], strict=True)
        if all(math.dist(step.end[a].position[:2], step.start[b].position[:2]) < TOLERANCE for a, b in pairs):
            return [goal]
        return [Term("put", (Term(id_), locate(step.end[id_], step.end))) for id_ in step.ids]

    def _measure_order(self, goal: Term, selector: Term, step: _Step) -> Term:
        """List the objects of a stack or a row in their true order, if the plan lists them or has another order."""
        subject, *details = goal.args
        shape = details[0].name if goal.name == "arrange" else goal.name
        if shape not in _ORDERS or not selector_of(selector).is_ordered:
            return goal
        stated = [obj.id for obj in self._resolver.select(selector)]
        ends = [step.end[id_] for id_ in stated]
        is_open = any(term.name == "any" for term in selector.walk()) or not set(stated[1:]) <= set(step.ids)
        spans = [max(values) - min(values) for values in ([obj.x for obj in ends], [obj.y for obj in ends])]
        is_turned = shape != "stack" and (spans[0] > spans[1]) != (shape == "column")  # It fits only that way.
        measured = [obj.id for obj in sorted(ends, key=_ORDERS[shape])]
        if not (is_open or is_turned) and measured != stated:
            subject = Term("and", tuple(map(Term, measured)))
        elif subject.name == "reversed" and subject.args[0].name == "and":
            subject = Term("and", subject.args[0].args[::-1])
        return Term(goal.name, (subject, *details))


def _is_met(place: Place, id_: str, step: _Step) -> bool:
    if place.asks_for_move:
        return find_support(step.end[id_], step.end) is None
    return id_ in place.object_ids or place.anchor(step.start[id_], step.start).holds(step.end[id_], step.end)


def _restate(goal: Term, subject: Term, values: dict[str, Term]) -> list[Term]:
    """Restate a goal with what was measured for each of its objects: together if they agree, and else one by one."""
    if len(distinct := set(values.values())) > 1:
        return [Term(goal.name, (Term(id_), value)) for id_, value in values.items()]
    return [Term(goal.name, (subject, *distinct))] if distinct else [goal]
