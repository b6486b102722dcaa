"""MultiTalk's graph on a staged table, where a plan takes effect as soon as the solver has laid it out.

Perception is an oracle: a look returns the true scene, with true names and colours. The planner, the bounds check and
the analyzer are the real ones. The rehearsal takes the solver's poses for its result, and one node moves the objects
there in place of approval and execution. So a plan that only rehearsal would stop counts as offered.
"""

from collections.abc import Sequence
from pathlib import Path

from langgraph.runtime import Runtime
from PIL import Image

from premotor.core.limits import Limits
from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene, dump_scene
from premotor.core.table import TableMap
from premotor.graphs import history
from premotor.graphs.multitalk import graph as multitalk
from premotor.graphs.nodes import ArmGraph, Context, WorkcellSource, add_nodes, finish
from premotor.graphs.settings import Settings
from premotor.graphs.state import Proposal, State, scene_of
from premotor.graphs.workcells.base import Observation
from premotor.graphs.workcells.gripper import GripperWorkcell
from premotor.language.noun_phrases import NounPhrase
from premotor.language.responses import describe_no_change
from premotor.language.terms import Plan, read
from premotor.llm.client import Client
from premotor.robots.arms.loading import DEFAULT_ARM
from premotor.robots.arms.model import ArmModel
from premotor.tools.account.measurement import give_account
from premotor.tools.motion.transfer import Transfer
from premotor.tools.placement.memo import LayoutMemo
from premotor.tools.placement.solver import Layout
from premotor.tools.placement.summary import describe_layout

_LIFT = 0.05
"""How high a carried object is shown between its two poses, in metres, so that a check can tell a lift from a push."""


class _LatestLayout(LayoutMemo):
    """Also keeps the latest layout where the suite can read it."""

    latest = Layout([], ())

    def solve(
        self, plan: Plan, scene: Scene, limits: Limits, table: TableMap | None, arm: ArmModel = DEFAULT_ARM
    ) -> Layout:
        self.latest = super().solve(plan, scene, limits, table, arm)
        return self.latest


class StagedWorkcell(GripperWorkcell):
    """A table with no robot and no camera.

    Attributes:
        scene: The true table.
    """

    layouts: _LatestLayout

    def __init__(self, scene: Scene, client: Client, folder: Path, settings: Settings) -> None:
        super().__init__(None, client, folder, settings=settings)
        self.scene = scene
        self.layouts = _LatestLayout()
        client.sees = client.analyzer.sees = False  # There is no picture to show.

    def look(
        self,
        expected: Scene,
        thorough: bool = False,
        wanted: str = "",
        phrases: Sequence[NounPhrase] = (),
        afresh: bool = False,
    ) -> Observation:
        return Observation(dict(self.scene), Image.new("RGB", (1, 1)))

    def preview(self) -> list[Scene]:
        """Return the table at each moment of the latest layout, from now to its end."""
        moments = [self.scene]
        for motion in self.layouts.latest.transfers:
            if isinstance(motion, Transfer):
                moments.append(moments[-1] | {motion.start.id: motion.start.raised(_LIFT)})
            moments.append(moments[-1] | {obj.id: obj for obj in (motion.end, *motion.contents)})
        return moments


def build_graph(workcells: WorkcellSource) -> ArmGraph[State]:
    """Build MultiTalk's graph with stand-ins for its rehearsal and its proposal. The workcells must be staged ones."""
    graph = multitalk.build(workcells)
    del graph.nodes["rehearse"], graph.nodes["propose"]
    add_nodes(graph, workcells, rehearse=_give_account, propose=_carry_out)
    return graph


def _give_account(state: State, runtime: Runtime[Context[StagedWorkcell]]) -> State:
    """Tell the analyzer, if there is one, what the layout does."""
    workcell, proposal = runtime.context.workcell, Proposal(motion="", plan=[], description="")
    if runtime.context.settings.analyzer:
        plan, after, past = read(state["reply"]), workcell.preview()[-1], history.past_of(state)
        proposal["account"] = give_account(plan, scene_of(state), after, workcell.layouts.latest, past)
    return {"proposal": proposal}


def _carry_out(state: State, runtime: Runtime[Context[StagedWorkcell]]) -> State:
    """Put the objects where the bounds check has laid them out, and end the request."""
    workcell, plan = runtime.context.workcell, read(state["reply"])
    goals, layout = history.resolve_past(plan, state), workcell.layouts.latest
    decisions = history.explain_decisions(plan, state)
    if not layout.transfers:
        return finish(state, Outcome.DONE, " ".join([*decisions, describe_no_change(goals)]))
    description = " ".join([*decisions, describe_layout(plan, goals, workcell.scene, layout)])
    workcell.scene = workcell.preview()[-1]
    return {"moved": True, "last": dump_scene(workcell.scene), **finish(state, Outcome.DONE, description)}
