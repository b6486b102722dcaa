"""The compiled graphs, for `langgraph.json` and for use as nodes of your own graph.

The caller keeps the checkpoints. Each thread's table is a folder under `PREMOTOR_HOME/studio`.
"""

from premotor.graphs.grid import graph as grid_graph
from premotor.graphs.multitalk import graph as multitalk_graph
from premotor.graphs.plan_diffuser import graph as plan_diffuser_graph
from premotor.session.hosted_workcells import HostedWorkcells
from premotor.session.options import MULTITALK, PLAN_DIFFUSER

__all__ = ["grid", "multitalk", "plan_diffuser"]

multitalk = multitalk_graph.build(HostedWorkcells(MULTITALK)).compile(name="multitalk")
plan_diffuser = plan_diffuser_graph.build(HostedWorkcells(PLAN_DIFFUSER)).compile(name="plan_diffuser")
grid = grid_graph.build().compile(name="grid")
