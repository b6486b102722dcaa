"""One self-contained HTML page for a run."""

from base64 import b64encode
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from premotor.app import pictures
from premotor.app.result import EXIT_STATUS, Result
from premotor.envs.franka import truth
from premotor.envs.franka.model import build
from premotor.envs.franka.world import FrankaWorld
from premotor.graphs.state import State, Workcell, scene_of
from premotor.prompts.dialogue import Turn

_TEMPLATES = Environment(loader=PackageLoader("premotor.app", "."), autoescape=True)


def write_report(result: Result, state: State, cell: Workcell, world: FrankaWorld) -> None:
    scene = scene_of(state)
    steps, film = [], None
    if state["motion"]:
        motion, twin = cell.motion(state), build(list(scene.values()))
        stills = (pictures.jpeg(pictures.still(twin, qpos, 400)) for qpos in motion["stills"])
        steps = [(text, _embedded(still, "jpeg")) for text, still in zip(state["plan"], stills, strict=True)]
        film = _embedded(pictures.animation(*(truth.film(world) if result.moved else (twin, motion["film"]))), "gif")
    page = _TEMPLATES.get_template("report.html").render(
        result=result,
        tone={0: "good", 3: "waiting"}.get(EXIT_STATUS[result.outcome], "bad"),
        request=state["request"],
        settings=state["settings"],
        rounds=_rounds(state["dialogue"]),
        things=scene.values(),
        looks=[
            (look["caption"], _embedded((cell.folder / look["file"]).read_bytes(), "jpeg"))
            for look in state["pictures"]
        ],
        steps=steps,
        film=film,
    )
    Path(result.report).write_text(page, encoding="utf-8", errors="replace")


def _embedded(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def _rounds(dialogue: list[Turn]) -> list[list[dict[str, Any]]]:
    """The opening, then each of the planner's turns with the replies to it."""
    rounds: list[list[dict[str, Any]]] = [[]]
    for turn in dialogue:
        if turn["source"] == "planner":
            rounds.append([])
        objection = turn["source"] in ("analyzer", "simulator") and turn["brief"] not in ("accept", "passed")
        rounds[-1].append({**turn, "objection": objection})
    return rounds
