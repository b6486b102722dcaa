"""Words for the person: what the table holds, what is proposed, and the planner's questions, answers and refusals."""

from collections.abc import Sequence

from premotor.core.scene import Scene, SceneObject
from premotor.language.constructs import constructs_in, expect
from premotor.language.goals import Do, Group, If, without_then
from premotor.language.history import Past
from premotor.language.queries.base import describe_position
from premotor.language.recall import pin_choices
from premotor.language.replies import Ask, Decline, Say, describe_scene
from premotor.language.selectors import All, Trait
from premotor.language.terms import Plan, Term
from premotor.language.unidentified import find_unidentified, warn_of
from premotor.language.wording import describe, describe_id, describe_plan, join_words, to_sentence

__all__ = [
    "answer",
    "describe_done",
    "describe_no_change",
    "describe_proposal",
    "describe_renaming",
    "describe_scene",
    "phrase_question",
    "phrase_refusal",
    "warn_of_unnamed",
]

PLAN_AGAIN = "I plan again."
"""In the perceptor's turn after a change of the table, this stands between the cause and the new list of objects."""


def describe_renaming(new_ids: dict[str, str]) -> str:
    """Say which objects have taken other ids. `new_ids` maps each old id to its new one."""
    return to_sentence(
        "; ".join(f"{describe_id(old)} is now called {describe_id(new)}" for old, new in new_ids.items())
    )


def describe_proposal(
    asked: Plan, goals: Plan, scene: Scene, remarks: Sequence[str] = (), stages: Sequence[Sequence[int]] = ()
) -> str:
    """Describe a plan for approval: as the planner put it, and by ids and plain places too where that says more.

    Args:
        asked: The planner's reply.
        goals: The same after `recall.resolve_past`.
        scene: The table before anything moves.
        remarks: Sentences on how the motion differs from those statements.
        stages: For each stage, the indices in `goals` of the statements to tell. By default, all in one stage.
    """
    stages = stages or [range(len(goals))]
    by_id = _describe_stages(pin_choices(goals, scene), stages)
    is_aligned = len(asked) == len(goals) and not any(constructs_in(statement, (If, Do)) for statement in asked)
    as_asked = _describe_stages(asked, stages) if is_aligned else describe_plan(asked)
    sentences = [as_asked]
    if by_id != as_asked:
        sentences.append(f"That is: {by_id[0].lower()}{by_id[1:]}")
    sentences += remarks
    if any(constructs_in(statement, (All, Trait, Group)) for statement in asked):
        sentences += warn_of_unnamed(scene, asked)
    return " ".join(sentences)


def _describe_stages(plan: Plan, stages: Sequence[Sequence[int]]) -> str:
    told = ("; ".join(describe(without_then(plan[index])) for index in stage) for stage in stages if stage)
    return to_sentence("; then ".join(told))


def warn_of_unnamed(scene: Scene, plan: Plan = ()) -> list[str]:
    """Return a warning if the table has objects with no name, which may be among "all the cans" that were meant."""
    return warn_of(find_unidentified(scene, plan), "the plan")


def describe_no_change(goals: Plan, left_out: Sequence[SceneObject] = ()) -> str:
    """Say that the table is already as asked, and how the request was read if there are goals.

    `left_out` holds the unidentified objects that the request may have meant too.
    """
    reading = f" I read the request as: {describe_plan(goals)}" if goals else ""
    if left_out:
        return f"Nothing that I could identify needs to move. {_describe_left_out(left_out)}{reading}"
    return f"Nothing needs to move: the table is already as asked.{reading}"


def describe_done(description: str, left_out: Sequence[SceneObject] = ()) -> str:
    """Report a plan whose goals have been verified. `left_out` is as for `describe_no_change`."""
    if left_out:
        return f"Done only for the objects that I could identify. {_describe_left_out(left_out)} {description}"
    return f"Done and checked. {description}"


def _describe_left_out(objects: Sequence[SceneObject]) -> str:
    positions = join_words([describe_position(obj, {}) for obj in objects])
    return f"I could not identify what stands at {positions}, and have not moved it, though you may have meant it too."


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
