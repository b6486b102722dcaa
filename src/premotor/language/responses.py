"""Words for the person: what the table holds, what is proposed, and the planner's questions, answers and refusals."""

from collections.abc import Sequence

from premotor.core.footprints import CONTACT_TOLERANCE, gap
from premotor.core.scene import UNKNOWN, Scene
from premotor.language.constructs import constructs_in, expect
from premotor.language.goals import Group
from premotor.language.history import Past
from premotor.language.recall import pin_choices
from premotor.language.replies import Ask, Decline, Say, describe_scene
from premotor.language.selectors import All, Trait
from premotor.language.terms import Plan, Term
from premotor.language.wording import describe_id, describe_plan, join_words, to_sentence

__all__ = [
    "answer",
    "describe_no_change",
    "describe_proposal",
    "describe_renaming",
    "describe_scene",
    "phrase_question",
    "phrase_refusal",
    "warn_of_unnamed",
]


def describe_renaming(new_ids: dict[str, str]) -> str:
    """Say which objects have taken other ids. `new_ids` maps each old id to its new one."""
    return to_sentence(
        "; ".join(f"{describe_id(old)} is now called {describe_id(new)}" for old, new in new_ids.items())
    )


def describe_proposal(asked: Plan, goals: Plan, scene: Scene, unasked: Sequence[str] = ()) -> str:
    """Describe a plan for approval: as the planner put it, and by ids and plain places too where that says more.

    Args:
        asked: The planner's reply.
        goals: The same after `recall.resolve_past`.
        scene: The table before anything moves.
        unasked: The ids of the objects that move only to make way.
    """
    as_asked, by_id = describe_plan(asked), describe_plan(pin_choices(goals, scene))
    sentences = [as_asked]
    if by_id != as_asked:
        sentences.append(f"That is: {by_id[0].lower()}{by_id[1:]}")
    if unasked:
        sentences.append(f"To make way, the arm also moves {join_words(list(map(describe_id, unasked)))}.")
    if any(constructs_in(statement, (All, Trait, Group)) for statement in asked):
        sentences += warn_of_unnamed(scene)
    return " ".join(sentences)


def warn_of_unnamed(scene: Scene) -> list[str]:
    """Return a warning if the table has objects with no name, which may be among "all the cans" that were meant.

    A speck that touches a named object is taken for a part of that object.
    """
    named = [obj for obj in scene.values() if obj.type != UNKNOWN]
    specks = [
        obj for obj in scene.values() if obj.is_speck and any(gap(obj, other) < CONTACT_TOLERANCE for other in named)
    ]
    count = len(scene) - len(named) - len(specks)
    if count > 1:
        return [f"{count} objects that I cannot name stay out of the plan."]
    return ["An object that I cannot name stays out of the plan."] if count else []


def describe_no_change(goals: Plan) -> str:
    """Say that the table is already as asked, and how the request was read if there are goals."""
    reading = f" I read the request as: {describe_plan(goals)}" if goals else ""
    return f"Nothing needs to move: the table is already as asked.{reading}"


def phrase_question(ask: Term, scene: Scene, past: Past = ()) -> str:
    """Word the planner's `ask`, or raise `Fault` if it is about objects that are not there."""
    return expect(Ask, ask).respond(scene, past)


def answer(say: Term, scene: Scene, past: Past = ()) -> str:
    """Compute and word the answer that the planner's `say` stands for.

    Args:
        say: The planner's reply.
        scene: The table as it is.
        past: The thread's earlier tables, with which places such as `offset` and `original` compare.

    Raises:
        Fault: If a selector fits too few or too many objects, or needs an earlier table that there is not.
    """
    return expect(Say, say).respond(scene, past)


def phrase_refusal(decline: Term, cause: str = "") -> str:
    """Word the planner's `decline`. `cause` is the latest fault as `Fault.for_person` gives it, if there is one."""
    return expect(Decline, decline).explain(cause)
