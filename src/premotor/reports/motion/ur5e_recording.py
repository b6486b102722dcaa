"""The logged motion of the simulated UR5e."""

from dataclasses import replace
from importlib.resources import files

import mujoco
import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from premotor.envs.ravens import truth
from premotor.envs.ravens.world import LOG_RATE, RavensWorld
from premotor.reports.motion.clip import Body, Clip, Shape, build_clip, compact_poses
from premotor.reports.motion.recording import Recording
from premotor.robots.arms.mechanism import COLLISION_GROUP
from premotor.robots.cameras.heightmap import TABLE_COLOR
from premotor.robots.physics.scene_model import build_model

TABLE = Shape("plane", [0.65, 0.7, 1], [0.4, 0, 0, 1, 0, 0, 0], [*(level / 255 for level in TABLE_COLOR), 1])


class Ur5eRecording(Recording):
    """The motion of the world's latest request. MuJoCo gives the shapes, and the poses are PyBullet's."""

    def __init__(self, world: RavensWorld) -> None:
        super().__init__(len(world.state_log), LOG_RATE, world.timeline.events)
        self._world = world

    def to_clip(self) -> Clip:
        world = self._world
        arm = build_clip(load_ur5e_model(), [joints for joints, _ in world.state_log])
        model = build_model(world.objects, world.models, collision=False)
        at_rest = build_clip(model, [model.qpos0])

        poses = np.empty((len(world.objects), self.length, 7))
        for moment, (_, logged) in enumerate(world.state_log):
            for index, (centre, rotation) in enumerate(truth.object_poses(world, logged)):
                poses[index, moment] = [*centre, *Rotation.from_matrix(rotation).as_quat(scalar_first=True)]
        bodies = at_rest.bodies[model.nbody - len(world.objects) :]
        objects = [
            replace(body, poses=compact_poses(track), scale=obj.size[2] / object_type.size[2])
            for body, track, obj, object_type in zip(bodies, poses, world.objects, world.models, strict=True)
        ]
        return Clip([*arm.bodies, Body([TABLE], [[0, 0, 0, 1, 0, 0, 0]]), *objects], at_rest.meshes)

    def draw(self, moment: int, width: int) -> Image.Image:
        (pixels,) = truth.replay(self._world, [self._world.state_log[moment]], width, width * 3 // 4)
        return Image.fromarray(pixels)


def load_ur5e_model() -> mujoco.MjModel:
    """Load the arm's URDF, with its collision shapes in the group that is not drawn."""
    spec = mujoco.MjSpec.from_string(
        files("premotor.robots.ur5e")
        .joinpath("ur5e.urdf")
        .read_text(encoding="utf-8")
        .replace("</robot>", '<mujoco><compiler discardvisual="false" balanceinertia="true"/></mujoco></robot>')
    )
    model = spec.compile()
    model.geom_group[model.geom_contype != 0] = COLLISION_GROUP
    return model
