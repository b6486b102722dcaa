"""Writes graphs.md from the compiled graphs: `python docs/draw_graphs.py`."""

from pathlib import Path

from premotor import studio

INTRODUCTION = """# The graphs

`python docs/draw_graphs.py` draws these from the code. A dotted edge is a choice, which a routing function makes.
The person is asked at the rounded nodes. Any node of an arm graph can also end the request with a named outcome, so
only `verify` is drawn with an edge to the end. [Architecture](architecture.md) says what each node does."""

INTERRUPTING = ("person", "approve", "recover")
EXECUTION = ("approve", "recheck", "policy", "execute", "slipped", "verify", "recover")


def diagram(name):
    graph = getattr(studio, name).get_graph()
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
    return "\n\n".join([INTRODUCTION, *map(diagram, ("multitalk", "plan_diffuser", "grid"))]) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("graphs.md").write_text(page())
