"""A simulated arm at its table. All but the methods of `Robot` is ground truth, to be read through `truth.py`."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import mujoco
import numpy as np

from premotor.core.archives import load_archive, save_archive
from premotor.core.arrays import Array
from premotor.core.errors import InputError, RobotError, UnusableFrameError
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.core.work_area import working_in
from premotor.envs.interlock import Interlock
from premotor.envs.mujoco.realistic_camera import RESOLUTION, RealisticCamera
from premotor.envs.object_state import name_object
from premotor.robots.arms.chain import make_pose
from premotor.robots.arms.loading import DEFAULT_ARM
from premotor.robots.arms.mechanism import CameraMount
from premotor.robots.arms.model import ArmModel
from premotor.robots.calibration.table_plane import level_frame
from premotor.robots.interface import Frame, Trajectory
from premotor.robots.physics.scene_model import build_model
from premotor.robots.physics.simulation import TICK, Simulation
from premotor.robots.pinhole import Camera
from premotor.robots.rendering.mujoco_renderer import render

FORMAT = 1
"""The version of `world.npz`."""

_SAVED_STATE = mujoco.mjtState.mjSTATE_INTEGRATION
"""All that MuJoCo needs to go on where it left off. Objects that were asleep start awake."""
_INITIAL_SETTLING = 0.3
"""Seconds that the objects get to come to rest."""
_START_TOLERANCE = 0.05
"""How far any joint may be from the start of a trajectory, in radians."""


class SimulatedWorld:
    """A `Robot` that is simulated in MuJoCo.

    Attributes:
        arm: The description of its arm.
        objects: The objects, as they were first placed.
        simulation: The physics and the controller.
        interlock: Lets another thread stop the arm, and sets the pace.
        initial_qpos: The state when the present request began.
    """

    def __init__(
        self,
        objects: Sequence[SceneObject],
        file: Path | None = None,
        models: Sequence[ObjectType] = (),
        limits: Limits = NO_LIMITS,
        camera_seed: int | None = None,
        arm: ArmModel = DEFAULT_ARM,
    ) -> None:
        """Set up the table, with the arm at home.

        Args:
            objects: The objects, at their initial poses.
            file: Where to save the world after each motion, so that it outlives its process as a real one does.
            models: The type of each object. By default they are looked up in the catalogue.
            limits: Their solid zones become part of the table.
            camera_seed: Seeds a realistic camera. Without it the camera is exact.
            arm: The arm.
        """
        self.arm, self.objects, self._file = arm, list(objects), file
        self._camera = None if camera_seed is None else RealisticCamera(camera_seed)
        self.simulation = Simulation(
            build_model(objects, models, limits.obstacles, arm=arm),
            object_names=[name_object(obj) for obj in objects],
            arm=arm,
        )
        self.simulation.let_objects_sleep(True)
        self.interlock = Interlock(TICK)
        self.simulation.on_tick = self.interlock.check
        self.simulation.wait(_INITIAL_SETTLING)
        self.simulation.timeline.restart()
        self.initial_qpos = self.simulation.data.qpos.copy()
        self._save()

    @classmethod
    def load(
        cls,
        file: Path,
        types: Iterable[ObjectType] = (),
        limits: Limits = NO_LIMITS,
        camera_seed: int | None = None,
        arm: ArmModel = DEFAULT_ARM,
    ) -> "SimulatedWorld":
        """Open a saved world, which goes on saving to the same file. `types` must have each of the user's models in it.

        Raises:
            InputError: If the file is missing or damaged, has another format, or has an object that is not in `types`.
        """
        saved = load_archive(file, FORMAT)
        objects = [SceneObject.from_dict(fields) for fields in json.loads(str(saved["things"]))]
        known_models = {object_type.key for object_type in types if object_type.key}
        for obj in objects:
            if obj.model and known_models.isdisjoint((obj.model, type_of(obj).key)):  # The two differ after a move.
                raise InputError(f'{file} has a "{obj.type}", which is no longer among the objects')
        world = cls(objects, limits=limits, camera_seed=camera_seed, arm=arm)
        simulation = world.simulation
        mujoco.mj_setState(simulation.model, simulation.data, saved["state"], _SAVED_STATE)
        mujoco.mj_forward(simulation.model, simulation.data)
        simulation.qpos_log, world.initial_qpos = list(saved["film"]), saved["start"]
        simulation.log_contacts()
        simulation.timeline.restart(json.loads(str(saved["events"])) if "events" in saved else ())
        world._file = file
        return world

    def joints(self) -> Array:
        """Return the arm's joint positions, in radians."""
        return self.simulation.joints()

    def observe(self) -> Frame:
        """Render the first camera's view."""
        return self._render(self.arm.cameras[0])

    def observe_all(self) -> list[Frame]:
        """Render the view of each camera."""
        return [self._render(camera) for camera in self.arm.cameras]

    def _render(self, camera: CameraMount) -> Frame:
        """Only a fixed camera sees the arm. A realistic camera's pose is corrected as a driver's is."""
        model, data = self.simulation.model, self.simulation.data
        mujoco.mj_kinematics(model, data)
        flange = data.site("flange")
        pose = make_pose(flange.xpos, flange.xmat) @ camera.pose if camera.on_wrist else camera.pose
        if self._camera is None:
            return render(model, data, Camera(pose), robot=not camera.on_wrist)
        exact = render(model, data, Camera(pose, *RESOLUTION), robot=not camera.on_wrist)
        physics_step = round(data.time / model.opt.timestep)
        try:
            with working_in(self.arm.area):
                return level_frame(self._camera.capture(exact, shot=physics_step)).frame
        except InputError as error:
            raise UnusableFrameError(f"the camera's frame cannot be used: {error}") from error

    def follow(self, trajectory: Trajectory) -> None:
        """Move along a trajectory. Raises `RobotError` if the arm is not at its start."""
        if np.abs(trajectory.positions[0] - self.joints()).max() > _START_TOLERANCE:
            raise RobotError("the arm is not where the trajectory starts")
        with self.interlock.moving():
            self.simulation.follow(trajectory)
            self._save()

    def grip(self, width: float) -> float:
        """Drive the fingers towards a width, and return the width at which they stopped, in metres."""
        with self.interlock.moving():
            self.simulation.grip(width)
            self._save()
        return self.fingers()

    def fingers(self) -> float:
        """Return the distance between the fingers, in metres."""
        return max(self.simulation.fingers(), 0.0)  # The pads sink into each other when nothing is between them.

    def stop(self) -> None:
        """Hold the arm where it is."""
        with self.interlock.stopping():
            self.simulation.stop()
            self._save()

    def restart(self) -> None:
        """Begin a new request: take the present state as the initial one, and clear the log."""
        self.initial_qpos = self.simulation.data.qpos.copy()
        self.simulation.qpos_log = []
        self.simulation.timeline.restart()
        self._save()

    def mark_step(self, text: str) -> None:
        """Record, for the replay, that a step starts now."""
        self.simulation.mark_step(text)

    def _save(self) -> None:
        """Replace the file atomically, so that a killed process leaves a whole one."""
        if not self._file:
            return
        model, data = self.simulation.model, self.simulation.data
        state = np.empty(mujoco.mj_stateSize(model, _SAVED_STATE))
        mujoco.mj_getState(model, data, state, _SAVED_STATE)
        arrays = {
            "things": json.dumps([obj.to_dict() for obj in self.objects]),
            "start": self.initial_qpos,
            "state": state,
            "film": self.simulation.qpos_log,
            "events": json.dumps(self.simulation.timeline.events),
        }
        save_archive(self._file, FORMAT, arrays, compress=False, durable=False)
