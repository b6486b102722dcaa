"""The bridge to one episode of a robosuite task."""

import numpy as np
import robosuite
from robosuite.controllers import load_part_controller_config
from robosuite.controllers.composite.composite_controller_factory import refactor_composite_controller_config

from ..serving import serve
from .panda import CONTROLLER, SimulatedPanda


class RobosuiteEpisode(SimulatedPanda):
    """A task with its default arena, objects and placement."""

    def connect(self, mount_height: float, task: str, seed: int) -> None:
        """Reset a task, whose objects the seed places."""
        np.random.seed(seed)
        arm = load_part_controller_config(default_controller="JOINT_POSITION") | CONTROLLER
        env = robosuite.make(
            task,
            robots="Panda",
            controller_configs=refactor_composite_controller_config(arm, "Panda", ["right"]),
            has_offscreen_renderer=True,
            use_camera_obs=False,
            use_object_obs=False,
            ignore_done=True,
            hard_reset=False,
            seed=seed,
        )
        env.reset()
        self.start(env, mount_height)

    def describe(self) -> tuple[str, list[str], str]:
        """Return no instruction, since robosuite has none; the bodies of the objects on the table; and the target's."""
        bodies = [obj.root_body for obj in self._env.model.mujoco_objects if obj.joints]
        present = [body for body, position in zip(bodies, self.locate(bodies), strict=True) if max(position) < 2]
        return "", present, present[0]


if __name__ == "__main__":
    serve(RobosuiteEpisode())
