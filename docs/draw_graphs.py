"""Writes graphs.md from the graphs themselves."""

from pathlib import Path

from premotor import studio


def page() -> str:
    parts = ["# The graphs", "`python docs/draw_graphs.py` draws these from the code. A dotted edge is a choice."]
    for name in ("multitalk", "plan_diffuser", "grid"):
        edges = sorted(getattr(studio, name).get_graph().edges, key=lambda edge: (edge.source, edge.target))
        lines = [f"    {edge.source} {'-.->' if edge.conditional else '-->'} {edge.target}" for edge in edges]
        ends = ["    __start__([start])", "    __end__([end])"]
        parts.append("\n".join([f"## {name}\n\n```mermaid\nflowchart TD", *ends, *lines, "```"]))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("graphs.md").write_text(page())
