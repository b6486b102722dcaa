"""The bridge to one episode of a LIBERO-PRO suite."""

from pathlib import Path

import numpy as np
import robosuite
from libero.libero import benchmark, get_libero_path
from libero.libero.envs import TASK_MAPPING, bddl_utils

from ..serving import serve
from .panda import CONTROLLER, SimulatedPanda

_SETTLING_STEPS = 10
"""The usual protocol waits so many steps for the objects to fall into place, and does not count them."""


class LiberoEpisode(SimulatedPanda):
    """A task at one of its published initial states."""

    def connect(self, mount_height: float, suite_name: str, task_index: int, state_index: int) -> None:
        """Load a suite's task, and one of its initial states."""
        suite = benchmark.get_benchmark(suite_name)()
        task = suite.get_task(task_index)
        file = str(Path(get_libero_path("bddl_files")) / task.problem_folder / task.bddl_file)
        problem = bddl_utils.get_problem_info(file)
        self._instruction = problem["language_instruction"]  # The suite's own `task.language` can name another object.
        np.random.seed(0)  # The furniture is placed at random, and is no part of an initial state.
        env = TASK_MAPPING[problem["problem_name"]](
            file,
            robots=["Panda"],
            controller_configs=robosuite.load_controller_config(default_controller="JOINT_POSITION") | CONTROLLER,
            initialization_noise=None,
            has_offscreen_renderer=True,
            use_camera_obs=False,
            ignore_done=True,
            hard_reset=False,
        )
        env.reset()
        env.sim.set_state_from_flattened(suite.get_task_init_states(task_index)[state_index])
        env.sim.forward()
        for _ in range(_SETTLING_STEPS):
            env.step([0] * 7 + [-1])
        self.start(env, mount_height)

    def describe(self) -> tuple[str, list[str], str]:
        """Return the task's instruction, the bodies of the movable objects, and the body of the one to be moved."""
        objects, (_, target, *_) = self._env.objects_dict, self._env.parsed_problem["goal_state"][0]
        return self._instruction, [obj.root_body for obj in objects.values()], objects[target].root_body

    def read_meshes(self) -> dict[str, tuple[bytes, bytes, bytes, int]]:
        """Return the visible mesh of each type of movable object, in the orientation that the object has now.

        Returns:
            By the type's name: each triangle's corners and their texture coordinates, as 32-bit floats; the texture's
            RGB pixels; and its width.
        """
        model, data, meshes = self._env.sim.model, self._env.sim.data, {}
        for obj in self._env.objects_dict.values():
            geoms = [geom for geom in map(model.geom_name2id, obj.visual_geoms) if model.geom_dataid[geom] >= 0]
            geom = max(geoms, key=lambda geom: model.mesh_facenum[model.geom_dataid[geom]])
            mesh, texture = model.geom_dataid[geom], model.mat_texid[model.geom_matid[geom]]
            faces = np.arange(model.mesh_facenum[mesh]) + model.mesh_faceadr[mesh]
            corners = model.mesh_vert[model.mesh_vertadr[mesh] + model.mesh_face[faces]]
            upright = corners @ data.geom_xmat[geom].reshape(3, 3).T
            uv = model.mesh_texcoord[model.mesh_texcoordadr[mesh] + model.mesh_facetexcoord[faces]]
            width, height = int(model.tex_width[texture]), int(model.tex_height[texture])
            pixels = model.tex_rgb[model.tex_adr[texture] :][: 3 * width * height]
            meshes[obj.category_name] = upright.astype(np.float32).tobytes(), uv.tobytes(), pixels.tobytes(), width
        return meshes


if __name__ == "__main__":
    serve(LiberoEpisode())
