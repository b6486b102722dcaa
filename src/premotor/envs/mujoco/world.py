"""The simulated robot at its table. Everything but the methods of `Robot` is the truth, and for `truth.py` alone."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import mujoco
import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import InputError, RobotError
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.objects.catalogue import ObjectType
from premotor.core.scene import SceneObject
from premotor.envs.mujoco.realistic_camera import RESOLUTION, RealisticCamera
from premotor.robots.calibration.table_plane import levelled
from premotor.robots.fr3.model import build
from premotor.robots.fr3.simulation import Simulation
from premotor.robots.interface import Frame, Trajectory
from premotor.robots.rendering.camera import Camera
from premotor.robots.rendering.mujoco_renderer import render

FORMAT = 1
_STATE = mujoco.mjtState.mjSTATE_INTEGRATION


class FrankaWorld:
    """With a `file`, the world is saved after each motion, so that it outlives its process as a real one does.

    With a `camera_seed` its camera is a realistic one, and otherwise exact.
    """

    def __init__(
        self,
        things: Sequence[SceneObject],
        file: Path | None = None,
        models: Sequence[ObjectType] = (),
        limits: Limits = NO_LIMITS,
        camera_seed: int | None = None,
    ) -> None:
        self.things, self._file = list(things), file
        self._camera = None if camera_seed is None else RealisticCamera(camera_seed)
        self.simulation = Simulation(build(things, models, limits.obstacles))
        self.simulation.wait(0.3)
        self.start = self.simulation.data.qpos.copy()
        self._save()

    @classmethod
    def load(
        cls, file: Path, types: Iterable[ObjectType] = (), limits: Limits = NO_LIMITS, camera_seed: int | None = None
    ) -> "FrankaWorld":
        with np.load(file) as saved:
            if saved["format"] != FORMAT:
                raise InputError(f"{file} has format {saved['format']}; this version reads format {FORMAT}")
            things = [SceneObject.from_dict(fields) for fields in json.loads(str(saved["things"]))]
            if missing := [t.type for t in things if t.model and t.model not in [m.key for m in types]]:
                raise InputError(f'{file} has a "{missing[0]}", which is no longer among the objects')
            world = cls(things, limits=limits, camera_seed=camera_seed)
            simulation = world.simulation
            mujoco.mj_setState(simulation.model, simulation.data, saved["state"], _STATE)
            mujoco.mj_forward(simulation.model, simulation.data)
            simulation.qpos_log, world.start, world._file = list(saved["film"]), saved["start"], file
        return world

    def joints(self) -> Array:
        return self.simulation.joints()

    def observe(self) -> Frame:
        model, data = self.simulation.model, self.simulation.data
        mujoco.mj_kinematics(model, data)
        pose = np.eye(4)
        pose[:3, :3], pose[:3, 3] = data.site("camera").xmat.reshape(3, 3), data.site("camera").xpos
        if not self._camera:
            return render(model, data, Camera(pose), robot=False)
        frame = render(model, data, Camera(pose, *RESOLUTION), robot=False)
        return levelled(self._camera.capture(frame, shot=round(data.time / model.opt.timestep))).frame

    def follow(self, trajectory: Trajectory) -> None:
        if np.abs(trajectory.positions[0] - self.joints()).max() > 0.05:
            raise RobotError("the arm is not where the trajectory starts")
        self.simulation.follow(trajectory)
        self._save()

    def grip(self, width: float) -> float:
        self.simulation.grip(width)
        self._save()
        return self.fingers()

    def fingers(self) -> float:
        """The simulated pads sink into each other when nothing is between them."""
        return max(float(self.simulation.data.qpos[7:9].sum()), 0.0)

    def stop(self) -> None:
        self.simulation.stop()
        self._save()

    def restart(self) -> None:
        """The start and the film are a request's own."""
        self.start, self.simulation.qpos_log = self.simulation.data.qpos.copy(), []
        self._save()

    def _save(self) -> None:
        if self._file:
            model, data = self.simulation.model, self.simulation.data
            state = np.empty(mujoco.mj_stateSize(model, _STATE))
            mujoco.mj_getState(model, data, state, _STATE)
            things, part = json.dumps([thing.to_dict() for thing in self.things]), self._file.with_suffix(".part.npz")
            np.savez(part, format=FORMAT, things=things, start=self.start, state=state, film=self.simulation.qpos_log)
            part.replace(self._file)
