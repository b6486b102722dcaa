"""Words for the person: what the table holds, and the planner's questions, answers and refusals."""

import math
from collections.abc import Iterable, Sequence

from premotor.core.footprints import TOUCH, covers, gap
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.language.grammar import RANKS
from premotor.language.recall import grounded
from premotor.language.relations import is_at, support_of
from premotor.language.selectors import ground, select, select_one, select_some
from premotor.language.terms import Plan, Term
from premotor.language.wording import describe, describe_plan, listed, noun, sentence

_REFUSALS = {
    "missing": "I have looked, and I see no {} on the table.",
    "cannot": "The arm cannot do that. It only picks objects up and sets them down on this table.",
    "unrelated": "That is not a task for this arm. It moves objects on the table, and answers questions about them.",
    "cancelled": "All right, I have left everything where it is.",
    "coordinates": "I can write primitives only for coordinates that you give. Use a general model, or drop --style.",
    "blocked": "I found no safe way to do that.",
}


def _name(thing: SceneObject) -> str:
    return Term(thing.id).text


def _located(thing: SceneObject, scene: Scene) -> str:
    base = support_of(thing, scene)
    on = f", {'on' if type_of(base).floor is None else 'in'} {_name(base)}" if base else ""
    return f"{_name(thing)} ({thing.x:.2f}, {round(thing.y, 2) + 0.0:.2f}{on})"


def _all_located(things: Iterable[SceneObject], scene: Scene, word: str = "and") -> str:
    return listed([_located(thing, scene) for thing in things], word)


def inventory(scene: Scene) -> str:
    if not scene:
        return "I see nothing on the table."
    unknown = any(thing.type == UNKNOWN for thing in scene.values())
    return f"I see {_all_located(scene.values(), scene)}." + " What I cannot name, I treat as an obstacle." * unknown


def renaming(new_ids: dict[str, str]) -> str:
    return sentence("; ".join(f"{Term(old).text} is now called {Term(new).text}" for old, new in new_ids.items()))


def proposal(asked: Plan, goals: Plan, scene: Scene, unasked: Sequence[str] = ()) -> str:
    """The goals as the planner put them, and in ids and places too where that says more. `unasked` ids move too."""
    words, plainly = describe_plan(asked), describe_plan(grounded(goals, scene))
    words += f" That is: {plainly[0].lower()}{plainly[1:]}" * (words != plainly)
    words += f" To make way, the arm also moves {listed([Term(id_).text for id_ in unasked])}." * bool(unasked)
    by_trait = any(term.name in ("all", "type", "kind", "color") for goal in asked for term in goal.walk())
    return " ".join([words, *(unnamed(scene) if by_trait else ())])


def unnamed(scene: Scene) -> list[str]:
    """A warning, if one is due: what has no name may be among "all the cans" that the person meant."""
    named = [thing for thing in scene.values() if thing.type != UNKNOWN]
    fringes = [t for t in scene.values() if t.is_speck and any(gap(t, other) < TOUCH for other in named)]
    count = len(scene) - len(named) - len(fringes)
    one, many = "An object that I cannot name stays", f"{count} objects that I cannot name stay"
    return [f"{many if count > 1 else one} out of the plan."] * bool(count)


def already(goals: Plan) -> str:
    reading = f" I read the request as: {describe_plan(goals)}" if goals else ""
    return f"Nothing needs to move: the table is already as asked.{reading}"


def question(ask: Term, scene: Scene) -> str:
    match ask.args:
        case (Term("which"), Term("all")):
            return f"Which objects do you mean? {inventory(scene)}"
        case (Term("which"), group):
            kind = noun(group) if group.name in ("type", "kind", "color") else "one"
            return f"Which {kind} do you mean: {_all_located(select_some(group, scene), scene, 'or')}?"
        case (Term("where"), things):
            return f"Where should I put {listed([_name(thing) for thing in select_some(things, scene)])}?"
        case (text,) if text.is_text:
            return text.text
    return "I am not sure what you want. Which objects should move, and to what place?"


def answer(say: Term, scene: Scene) -> str:
    """It ends with what was picked out and how, unless that is a plain name, so that a misread question shows."""
    query = say.args[0]
    choosing = any(term.name in (*RANKS, "middle", "that", "except") for arg in query.args[:1] for term in arg.walk())
    text = _answer(query, scene)
    if not choosing or query.name == "exists":
        return text
    return f"{text} I took the question to be about {describe(query.args[0])}."


def _answer(query: Term, scene: Scene) -> str:
    if query.is_text:
        return query.text
    if query.name == "missing":
        return f"No. {_REFUSALS['missing'].format(query.args[0].text)}"
    if query.name == "exists":
        found = _all_located(select(query.args[0], scene), scene)
        return f"Yes: {found}." if found else f"No, I see no {noun(query.args[0])}."
    if query.name in ("count", "list"):
        things = select(query.args[0], scene)
        found = _all_located(things, scene)
        return sentence(
            f"{len(things)}{f': {found}' if things else ''}" if query.name == "count" else found or "nothing"
        )
    things = select_some(query.args[0], scene)
    if query.name == "empty":
        return _emptiness(things, scene)
    if query.name == "among":
        holds = all(thing in select(query.args[1], scene) for thing in things)
        what = describe(query.args[1]).replace("every ", "a ", 1)
        return f"{'Yes' if holds else 'No'}, {_name(things[0])} is {'' if holds else 'not '}{what}."
    if query.name == "distance":
        a, b = things[0], select_one(query.args[1], scene)
        apart, between = 100 * math.dist(a.position[:2], b.position[:2]), 100 * gap(a, b)
        return sentence(
            f"{_name(a)} and {_name(b)} are {apart:.0f} cm from centre to centre, with {between:.0f} cm between"
        )
    if query.name == "holds":
        place = ground(query.args[1], scene)
        astray = [thing for thing in things if not is_at(thing, place, scene)]
        if place.name == "in" and not astray:  # Of several containers, those that hold them.
            place = Term("in", tuple(a for a in place.args if any(is_at(t, Term("in", (a,)), scene) for t in things)))
        verb = "are" if len(astray or things) > 1 else "is"
        names = listed([_name(thing) for thing in astray or things])
        return f"No, {names} {verb} not {describe(place)}." if astray else f"Yes, {names} {verb} {describe(place)}."
    return sentence("; ".join(_fact(query.name, thing, scene) for thing in things))


def _emptiness(things: list[SceneObject], scene: Scene) -> str:
    loads = {thing: [other for other in scene.values() if covers(other, thing)] for thing in things}
    facts = [
        f"{_name(thing)} holds {listed(list(map(_name, load)))}" if load else f"{_name(thing)} is empty"
        for thing, load in loads.items()
    ]
    empty = [_name(thing) for thing, load in loads.items() if not load]
    if 0 < len(empty) < len(things):  # The question may have been which.
        return f"Only {listed(empty)} {'are' if empty[1:] else 'is'} empty."
    return f"{'No' if any(loads.values()) else 'Yes'}, {'; '.join(facts)}."


def _fact(query: str, thing: SceneObject, scene: Scene) -> str:
    if query == "color_of":
        return f"{_name(thing)} is {listed(thing.colors)}"
    if query == "size_of":
        return f"{_name(thing)} is {' by '.join(f'{1000 * side:.0f}' for side in thing.size)} mm"
    return _located(thing, scene).replace(" (", " is at (", 1)


def refusal(decline: Term, last_fault: str) -> str:
    """`last_fault` is the simulator's latest objection, which is the reason when the plan is blocked."""
    why, *about = decline.args
    if why.is_text:
        return why.text
    cause = last_fault.split(". ")[0].replace("_", " ")
    reason = f" {sentence(cause)}" if why.name == "blocked" and cause else ""
    return _REFUSALS[why.name].format(*(term.text for term in about)) + reason
