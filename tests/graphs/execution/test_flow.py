"""The shape of the execution flow in every arm graph."""

from functools import partial

import pytest

from premotor.graphs.custom import graph as custom
from premotor.graphs.multitalk import graph as multitalk
from premotor.graphs.plan_diffuser import graph as plan_diffuser

BUILDERS = [multitalk.build, plan_diffuser.build, partial(custom.build, method=None)]


def reachable(edges, start, without):
    seen, frontier = set(), {start}
    while frontier:
        seen |= frontier
        frontier = {edge.target for edge in edges if edge.source in frontier} - seen - {without}
    return seen


@pytest.mark.parametrize("build", BUILDERS)
@pytest.mark.parametrize("gate", ["approve", "recheck"])
def test_no_path_leads_from_a_request_or_a_new_plan_to_the_arm_round_a_gate(build, gate):
    edges = build(None).compile().get_graph().edges
    assert "execute" in reachable(edges, "__start__", without=None)
    for start in ("__start__", "planner"):
        assert "execute" not in reachable(edges, start, without=gate)
