"""An arm as the 3D view draws it."""

from dataclasses import dataclass
from functools import cache, lru_cache

import mujoco
import numpy as np

from premotor.core.arrays import Array
from premotor.core.work_area import STANDARD_AREA, WorkArea
from premotor.robots.arms.model import ArmModel
from premotor.robots.physics.scene_model import build_model
from premotor.web.scene.meshes import ColoredMesh, body_meshes


@dataclass(frozen=True, eq=False)
class ArmFigure:
    """The meshes and the kinematics of an arm.

    Attributes:
        model: A MuJoCo model of the arm alone.
        links: The meshes of each of its bodies.
        home: Its `qpos` at home: the joints, and then the gripper's if it has one.
        area: Where it works.
    """

    model: mujoco.MjModel
    links: list[list[ColoredMesh]]
    home: Array
    area: WorkArea

    def link_poses(self, data: mujoco.MjData, qpos: Array) -> Array:
        """Return each link's pose, shape (links, 7). `data` is scratch space, which belongs to the caller."""
        data.qpos[:] = qpos
        mujoco.mj_kinematics(self.model, data)
        return np.hstack([data.xpos, data.xquat])


@lru_cache(maxsize=8)
def gripper_arm_figure(arm: ArmModel, table_height: float) -> ArmFigure:
    """Return the figure of an arm with a gripper, whose table top is this many metres above its base."""
    model = build_model([], table_height=table_height, arm=arm)
    return ArmFigure(model, _link_meshes(model), arm.mechanism.qpos(arm.home), arm.area)


@cache
def suction_arm_figure() -> ArmFigure:
    """Return the figure of Plan Diffuser's UR5e."""
    from premotor.reports.motion.ur5e_recording import load_ur5e_model
    from premotor.robots.ur5e.kinematics import HOME

    model = load_ur5e_model()
    return ArmFigure(model, _link_meshes(model), np.array(HOME), STANDARD_AREA)


def _link_meshes(model: mujoco.MjModel) -> list[list[ColoredMesh]]:
    return [body_meshes(model, body) for body in range(model.nbody)]
