"""One self-contained HTML page for a run."""

from base64 import b64encode
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from premotor.app import pictures
from premotor.app.result import EXIT_STATUS, Result
from premotor.envs.franka import truth
from premotor.envs.franka.model import build
from premotor.graphs.state import State, scene_of
from premotor.graphs.subgoals import words
from premotor.graphs.workcells import SuctionCell, Workcell
from premotor.prompts.dialogue import Turn
from premotor.scene import SceneObject
from premotor.tools.imagining import drawing

_TEMPLATES = Environment(loader=PackageLoader("premotor.app", "."), autoescape=True)


def write_report(result: Result, state: State, cell: Workcell) -> None:
    shown = _subgoals(state, cell) if isinstance(cell, SuctionCell) else _motion(result, state, cell)
    page = _TEMPLATES.get_template("report.html").render(
        result=result,
        tone={0: "good", 3: "waiting"}.get(EXIT_STATUS[result.outcome], "bad"),
        request=state["request"],
        settings=state["settings"],
        rounds=_rounds(state["dialogue"]),
        things=scene_of(state).values(),
        looks=[
            (look["caption"], _embedded((cell.folder / look["file"]).read_bytes(), "jpeg"))
            for look in state["pictures"]
        ],
        **shown,
    )
    Path(result.report).write_text(page, encoding="utf-8", errors="replace")


def _motion(result: Result, state: State, cell: Workcell) -> dict[str, Any]:
    """A picture of each rehearsed step, and an animation."""
    if not state["motion"]:
        return {}
    motion, twin = cell.motion(state), build(list(scene_of(state).values()))
    stills = (pictures.jpeg(pictures.still(twin, qpos, 400)) for qpos in motion["stills"])
    steps = [(text, _embedded(still, "jpeg")) for text, still in zip(state["plan"], stills, strict=True)]
    film = pictures.animation(*(truth.film(cell.robot) if result.moved else (twin, motion["film"])))
    return {"steps": steps, "film": _embedded(film, "gif")}


def _subgoals(state: Any, cell: SuctionCell) -> dict[str, Any]:
    """Each step's words, its imagined picture and, once it is made, the real one."""
    rows = []
    for subgoal in state["made"] + state["subgoals"]:
        start, end = cell.kept(subgoal["before"]).scene[subgoal["id"]], SceneObject.from_dict(subgoal["end"])
        drawn = [drawing.subgoal(cell.kept(subgoal["after"]), start, end)]
        drawn += [drawing.plain(cell.kept(subgoal["real"]))] if subgoal["real"] else []
        rows.append((words(subgoal), [_embedded(pictures.jpeg(picture), "jpeg") for picture in drawn]))
    return {"subgoals": rows}


def _embedded(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def _rounds(dialogue: list[Turn]) -> list[list[dict[str, Any]]]:
    """The opening, then each of the planner's turns with the replies to it."""
    rounds: list[list[dict[str, Any]]] = [[]]
    for turn in dialogue:
        if turn["source"] == "planner":
            rounds.append([])
        objection = turn["source"] in ("analyzer", "simulator") and turn["brief"] not in ("accept", "passed", "already")
        rounds[-1].append({**turn, "objection": objection})
    return rounds
