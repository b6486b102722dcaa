"""One self-contained HTML page for a run."""

import json
from pathlib import Path
from typing import Any

from PIL.Image import Image

from premotor.core.scene import SceneObject
from premotor.envs.mujoco import truth
from premotor.envs.mujoco.world import FrankaWorld
from premotor.graphs.plan_diffuser.storyboard import words
from premotor.graphs.state import State, Subgoal, scene_of
from premotor.graphs.workcells import SuctionCell, Workcell
from premotor.prompts.dialogue import Turn
from premotor.reports import stills as pictures
from premotor.reports import templating
from premotor.robots.fr3.model import build
from premotor.session.result import EXIT_STATUS, Result
from premotor.tools.subgoals import drawing


def write_report(result: Result, state: State, cell: Workcell, scored: dict[str, Any] | None = None) -> None:
    """`scored` is the record of an evaluation's episode that this run replays."""
    shown = _subgoals(state, cell) if isinstance(cell, SuctionCell) else _motion(result, state, cell)
    templating.write(
        Path(result.report),
        "report.html",
        result=result,
        scored=scored,
        tone={0: "good", 3: "waiting"}.get(EXIT_STATUS[result.outcome], "bad"),
        request=state["request"],
        settings=state["settings"],
        rounds=_rounds(state["dialogue"]),
        things=scene_of(state).values(),
        looks=[
            (look["caption"], templating.embedded((cell.folder / look["file"]).read_bytes(), "jpeg"))
            for look in state["pictures"]
        ],
        **shown,
    )


def write_record(record: dict[str, Any], settings: dict[str, Any], file: Path) -> None:
    """The same page for an evaluation's episode in which no arm moved: its dialogue, and the rest of its record."""
    name = f"{settings['suite']} {record['task']} {record['index']}"
    outcome, tone = {True: ("passed", "good"), False: ("missed", "bad"), None: ("error", "bad")}[record["success"]]
    result = {"outcome": outcome, "message": record.get("message", ""), "thread": name, "seconds": {}}
    templating.write(
        file,
        "report.html",
        result=result | {"usage": record.get("usage", {})},
        tone=tone,
        request=record.get("request", name),
        settings=settings,
        rounds=_rounds([turn | {"brief": "accept"} for turn in record.get("dialogue", [])]),
        fields={key: json.dumps(value) for key, value in record.items() if key not in ("dialogue", "replies")},
    )


def storyboard(state: Any, cell: Workcell) -> list[tuple[Image, str]]:
    """A picture of each step with its words: as rehearsed in the twin, or as imagined."""
    if isinstance(cell, SuctionCell):
        return [(_imagined(step, cell), f"{n}. Put {words(step)}") for n, step in enumerate(state["subgoals"], 1)]
    if not state["motion"]:
        return []
    twin, stills = _twin(state, cell), cell.motion(state)["stills"]
    return [(pictures.still(twin, qpos, 400), text) for qpos, text in zip(stills, state["plan"], strict=False)]


def _imagined(subgoal: Subgoal, cell: SuctionCell) -> Image:
    start, end = cell.kept(subgoal["before"]).scene[subgoal["id"]], SceneObject.from_dict(subgoal["end"])
    return drawing.subgoal(cell.kept(subgoal["after"]), start, end)


def _motion(result: Result, state: State, cell: Workcell) -> dict[str, Any]:
    """A picture of each rehearsed step, and an animation."""
    if not state["motion"]:
        return {}
    steps = [(text, templating.embedded(pictures.jpeg(still), "jpeg")) for still, text in storyboard(state, cell)]
    if simulated := result.moved and isinstance(cell.robot, FrankaWorld):
        film = pictures.animation(*truth.film(cell.robot))
    elif rehearsed := cell.motion(state)["film"]:
        film = pictures.animation(_twin(state, cell), rehearsed)
    else:
        return {}
    return {"steps": steps, "film": templating.embedded(film, "gif"), "simulated": simulated}


def _twin(state: State, cell: Workcell) -> Any:
    return build(list(scene_of(state).values()), zones=cell.limits.zones, fixed=cell.motion(state).get("fixed", ()))


def _subgoals(state: Any, cell: SuctionCell) -> dict[str, Any]:
    """Each step's words, its imagined picture and, once it is made, the real one."""
    rows = []
    for subgoal in state["made"] + state["subgoals"]:
        drawn = [_imagined(subgoal, cell)]
        drawn += [drawing.plain(cell.kept(subgoal["real"]))] if subgoal["real"] else []
        rows.append((words(subgoal), [templating.embedded(pictures.jpeg(picture), "jpeg") for picture in drawn]))
    return {"subgoals": rows}


def _rounds(dialogue: list[Turn]) -> list[list[dict[str, Any]]]:
    """The opening, then each of the planner's turns with the replies to it."""
    rounds: list[list[dict[str, Any]]] = [[]]
    for turn in dialogue:
        if turn["source"] == "planner":
            rounds.append([])
        objection = turn["source"] in ("analyzer", "simulator") and turn["brief"] not in ("accept", "passed", "already")
        rounds[-1].append({**turn, "objection": objection})
    return rounds
