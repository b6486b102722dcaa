"""Writes graphs.md from the compiled graphs: `python docs/draw_graphs.py`."""

from pathlib import Path

from premotor import studio
from premotor.graphs.plan_diffuser import gripper_graph
from premotor.session.hosted_workcells import HostedWorkcells

INTRODUCTION = """# The graphs

`python docs/draw_graphs.py` draws these from the code. A dotted edge is a choice, which a routing function makes.
The person is asked at the rounded nodes. Any node of an arm graph can also end the request with a named outcome, so
only `verify` is drawn with an edge to the end. [Architecture](architecture.md) says what each node does."""

INTERRUPTING = ("person", "approve", "recover")
EXECUTION = ("approve", "recheck", "policy", "execute", "slipped", "verify", "recover")


def diagram(name, compiled):
    graph = compiled.get_graph()
    lines = ["__start__([start])", "__end__([end])"]
    lines += [f"{node}([{node}])" for node in INTERRUPTING if node in graph.nodes]
    if shared := [node for node in EXECUTION if node in graph.nodes]:
        lines += ["subgraph execution", *(f"    {node}" for node in shared), "end"]
    for edge in sorted(graph.edges, key=lambda edge: (edge.source, edge.target)):
        if not (shared and edge.conditional and edge.target == "__end__"):
            label = f"|{edge.data}|" if edge.data else ""
            lines.append(f"{edge.source} {'-.->' if edge.conditional else '-->'}{label} {edge.target}")
    return "\n".join([f"## {name}\n\n```mermaid\nflowchart TD", *(f"    {line}" for line in lines), "```"])


def page():
    graphs = {
        "multitalk": studio.multitalk,
        "plan_diffuser": studio.plan_diffuser,
        "Plan Diffuser with fingers": gripper_graph.build(HostedWorkcells("plan-diffuser")).compile(),
        "grid": studio.grid,
    }
    return "\n\n".join([INTRODUCTION, *map(diagram, graphs, graphs.values())]) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("graphs.md").write_text(page())
