"""A picture of each step of a plan: as rehearsed in the twin (MultiTalk), or as imagined (Plan Diffuser)."""

from pathlib import Path
from typing import cast

import mujoco
from PIL.Image import Image

from premotor.core.scene import SceneObject, load_scene
from premotor.graphs.plan_diffuser.state import DiffuserState, Subgoal
from premotor.graphs.plan_diffuser.storyboard import describe_subgoal
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.reports.stills import render_still
from premotor.robots.physics.scene_model import build_model
from premotor.tools.rehearsal.record import MotionRecord
from premotor.tools.subgoals import drawing

_STILL_WIDTH = 400
"""In pixels."""


def draw_storyboard(state: State, workcell: Workcell) -> list[tuple[Image, str]]:
    """Draw each step of the state's plan, and return the pictures with their captions. With no plan there are none."""
    if isinstance(workcell, SuctionWorkcell):
        return [
            (draw_imagined_step(subgoal, workcell), f"{number}. Put {describe_subgoal(subgoal)}")
            for number, subgoal in enumerate(cast(DiffuserState, state)["subgoals"], 1)
        ]
    if not state["motion"]:
        return []
    motion = workcell.load_motion(state["motion"])
    twin, poses = build_twin(motion, workcell), motion.qpos_after_actions
    return [(render_still(twin, qpos, _STILL_WIDTH), step) for qpos, step in zip(poses, state["plan"], strict=False)]


def find_camera_storyboard(state: State, workcell: Workcell) -> Path | None:
    """Return the file in which Plan Diffuser has painted its latest plan for an arm with fingers, if there is one."""
    name = state.get("exhibits", {}).get("subgoals")
    if not name or isinstance(workcell, SuctionWorkcell):
        return None
    file = workcell.folder / Path(name).name
    return file if file.is_file() else None


def draw_imagined_step(subgoal: Subgoal, workcell: SuctionWorkcell) -> Image:
    """Draw a sub-goal's generated picture, marked with where its object starts and ends."""
    start = workcell.load_view(subgoal["before"]).scene[subgoal["id"]]
    end = SceneObject.from_dict(subgoal["end"])
    return drawing.draw_subgoal(workcell.load_view(subgoal["after"]), start, end)


def build_twin(motion: MotionRecord, workcell: Workcell) -> mujoco.MjModel:
    """Build the model in which a motion was rehearsed, so that its stored joint positions can be shown.

    The objects are the motion's own, since a later look may have found others.
    """
    zones = workcell.limits.in_table_frame(motion.table_height).zones
    objects = list(load_scene(motion.scene).values())
    return build_model(objects, zones=zones, fixed=motion.fixed, table_height=motion.table_height, arm=workcell.arm)
