"""The person's change to one step, in words or as a pick and a place. The later steps are then imagined again."""

from typing import Any, Literal

import shapely
from langgraph.types import Command

from premotor.core.faults import Fault
from premotor.core.footprints import footprint
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject
from premotor.graphs.nodes import said
from premotor.graphs.plan_diffuser.storyboard import drafted, words
from premotor.graphs.state import DiffuserState, Subgoal
from premotor.graphs.workcells import SuctionCell
from premotor.language.grammar import sort_of
from premotor.language.relations import point
from premotor.language.terms import Plan, Term, read, write
from premotor.language.wording import sentence
from premotor.prompts import roles
from premotor.prompts.dialogue import MAX_WORDS_LENGTH, turn
from premotor.tools.placement.stepwise import next_step


def edit(state: DiffuserState, cell: SuctionCell) -> Command[Literal["imagine", "approve"]]:
    """A change that cannot be made leaves the plan as it was, and waiting."""
    try:
        number, change = _parts(state["change"], len(state["subgoals"]))
        old = state["subgoals"][number - 1]
        scene = cell.kept(old["before"]).scene
        plan = (
            _from_words(change, old, scene, cell)
            if isinstance(change, str)
            else _from_points(change[0], change[1], scene)
        )
        step = next_step(plan, scene, scene, limits=cell.limits)
        if step is None or (step.id, str(step.place)) == (old["id"], old["place"]):
            raise Fault("that would change nothing")
    except Fault as fault:
        reason = sentence(f"the step was not changed: {str(fault).split('. ')[0].replace('_', ' ')}")
        update = {**said(state, "simulator", reason, "edit"), "exhibits": {**state["exhibits"], "refused": reason}}
        return Command(goto="approve", update=update)
    text = f"Change step {number}: {change if isinstance(change, str) else write(plan)}"
    kept = {"subgoals": state["subgoals"][: number - 1], "plan": [], "motion": ""}
    return Command(goto="imagine", update={**said(state, "user", text, "edit"), **kept, **drafted(step, pinned=True)})


def _parts(action: Any, steps: int) -> tuple[int, Any]:
    match action:
        case {"args": {"step": int(number)}} if not 1 <= number <= steps:
            raise Fault(f"the plan has no step {number}; it has {steps}")
        case {"args": {"step": int(number), "words": str(text)}} if 0 < len(text.strip()) <= MAX_WORDS_LENGTH:
            return number, text.strip()
        case {"args": {"step": int(number), "pick": [x, y], "place": [to_x, to_y]}} if all(
            isinstance(value, int | float) and abs(value) < 1e3 for value in (x, y, to_x, to_y)
        ):
            return number, ((x, y), (to_x, to_y))
    raise Fault("an edit needs a step with either words, or a pick and a place as [x, y]")


def _from_words(text: str, old: Subgoal, scene: Scene, cell: SuctionCell) -> Plan:
    """The model reads the words as an amendment to a request for just that step."""
    place = read(old["place"])[0]
    calls = str(Term("put", (Term(old["id"]), place)))
    dialogue = [turn("user", f"put {words(old)}"), turn("planner", calls, calls), turn("user", text)]
    plan = roles.stepper(cell.client, scene, dialogue).plan
    if sort_of(plan[0]) != "GOAL":
        raise Fault("I did not find one object and one place in those words")
    first = next_step(plan, scene, scene)
    if first and (first.id, first.place) == (old["id"], place):  # "Another bowl" also fits the bowl that it has.
        without = old["id"] if plan[0].args[0].name == "any" else next((arg.name for arg in place.args), "")
        rest = {id_: thing for id_, thing in scene.items() if id_ != without}
        if Term(without) not in plan[0].walk() and (other := next_step(plan[:1], rest, rest)):
            return (Term("put", (Term(other.id), other.place)),)
    return plan


def _from_points(pick: tuple[float, float], place: tuple[float, float], scene: Scene) -> Plan:
    if not (thing := _at(pick, scene, 0.02)):
        raise Fault(f"there is no object at ({pick[0]:g}, {pick[1]:g})")
    base = _at(place, {id_: other for id_, other in scene.items() if other is not thing}, 0.0)
    if base is None or (type_of(base).floor and not type_of(base).round):
        where = point(*place)
    else:
        where = Term("in" if type_of(base).floor else "on", (Term(base.id),))
    return (Term("put", (Term(thing.id), where)),)


def _at(spot: tuple[float, float], scene: Scene, slack: float) -> SceneObject | None:
    """The uppermost object at a point, or else the nearest within `slack`."""
    distances = {thing: footprint(thing).distance(shapely.Point(spot)) for thing in scene.values()}
    near = [thing for thing, distance in distances.items() if distance <= slack]
    return min(near, key=lambda thing: (distances[thing], -thing.bottom), default=None)
