"""The look after the motion, which decides between `done` and `failed`."""

from langgraph.runtime import Runtime

from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene, dump_scene, load_scene
from premotor.graphs.nodes import Context, add_picture, finish
from premotor.graphs.observations import find_omitted
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.language.places import describe_unmet_goals
from premotor.language.responses import describe_done
from premotor.language.terms import Plan, read
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Source, turn
from premotor.tools.rehearsal.scene_changes import describe_disturbed, describe_fallen


def verify(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Check that the goals hold and that nothing else was disturbed. If in doubt, look from more sides."""
    workcell = runtime.context.workcell
    motion = workcell.load_motion(state["motion"])
    expected, goals = load_scene(motion.scene), read(motion.goals)
    observation = workcell.look(expected)
    failures = find_failures(goals, expected, observation.scene)
    if failures and workcell.can_look_closer:
        observation = workcell.look(expected, thorough=True)
        failures = find_failures(goals, expected, observation.scene)

    if failures:
        report = to_sentence("; ".join(failures))
        ending = finish(state, Outcome.FAILED, f"The arm moved, but the goal does not hold. {report}")
    else:
        report = "I looked again, and every goal holds."
        ending = finish(state, Outcome.DONE, describe_done(state["description"], find_omitted(state, expected)))
    return {
        "dialogue": [turn(Source.PERCEPTOR, report)],
        "last": dump_scene(observation.scene),
        **add_picture(workcell, observation, "After the motion"),
        **ending,
    }


def find_failures(goals: Plan, expected: Scene, observed: Scene) -> list[str]:
    """Describe the unmet goals; or else the fallen objects; or else the other objects that have been disturbed.

    Args:
        goals: Goals of the form `put(id, place)`.
        expected: The objects as they should be after the motion.
        observed: The objects as the camera sees them.
    """
    moved = {goal.args[0].name for goal in goals}
    bystanders = {id_: obj for id_, obj in expected.items() if id_ not in moved}
    return (
        describe_unmet_goals(goals, observed)
        or describe_fallen(expected, observed)
        or describe_disturbed(bystanders, observed)
    )
