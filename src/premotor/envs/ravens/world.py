"""The simulated UR5e at its table. All but the methods of `SuctionRobot` is ground truth, for `truth.py` to read."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np

from premotor.core.errors import InputError
from premotor.core.objects.catalogue import BOX, type_of
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.core.timeline import Pair, Timeline
from premotor.envs.interlock import Interlock
from premotor.envs.object_state import name_object
from premotor.envs.ravens.realistic_camera import RealisticOverheadCamera
from premotor.envs.ravens.record import LoggedState, WorldRecord
from premotor.robots.interface import Frame, Trajectory
from premotor.robots.ur5e.simulation import BODY_B, NORMAL_FORCE, STEP_RATE, SuctionSimulation

LOG_RATE = 4
"""Entries of `state_log` per second of the arm's motion."""
_STEPS_PER_CONTACT_CHECK = 6


class RavensWorld(SuctionSimulation):
    """The simulation, with a camera that may be noisy, a log for replays, and a file in which it lasts.

    Attributes:
        initial_poses: The objects' poses when the present request began.
        state_log: The states since then, `LOG_RATE` times a second. Only a world with a file keeps this log.
        timeline: The steps, and the contacts of the arm and its load, by their time in `state_log`.
        interlock: Lets another thread stop the arm, and sets the pace.
        on_step: Called after each physics step of a motion. An exception from it ends the motion.
    """

    def __init__(
        self,
        objects: Sequence[SceneObject],
        types: Mapping[str, ObjectType],
        file: Path | None = None,
        camera_seed: int | None = None,
    ) -> None:
        """Set up the table, with the arm at home.

        Args:
            objects: The objects, at their initial poses.
            types: Their models, by type. An open box needs none, since it is built to its size.
            file: Where to save the world after each motion, so that it outlives its process as a real one does.
            camera_seed: Seeds a realistic camera. Without it the camera is exact.
        """
        super().__init__(objects, [type_of(obj) if obj.type == BOX else types[obj.type] for obj in objects])
        self._file = file
        self._camera = None if camera_seed is None else RealisticOverheadCamera(camera_seed)
        self.interlock = Interlock(1 / STEP_RATE)
        self.on_step: Callable[[], None] = self.interlock.check
        self.state_log: list[LoggedState] = []
        self.timeline = Timeline(self._describe_contact)
        self._motion_steps = 0
        self.initial_poses = self.poses()
        self._save()

    @classmethod
    def load(cls, file: Path, types: Mapping[str, ObjectType], camera_seed: int | None = None) -> "RavensWorld":
        """Open a saved world, which goes on saving to the same file.

        Raises:
            InputError: If the file is damaged, has another format, or has an object that is not among `types`.
        """
        record = WorldRecord.load(file)
        objects = [SceneObject.from_dict(fields) for fields in record.objects]
        for obj in objects:
            if obj.type not in types:
                raise InputError(f'{file} has a "{obj.type}", which is no longer among the objects')
        world = cls(objects, types, camera_seed=camera_seed)
        world.set_state(record.joints, record.poses)
        world.suck(record.holding)
        world.initial_poses, world.state_log, world._file = record.initial_poses, record.state_log, file
        world.timeline.restart(record.events)
        return world

    def observe(self) -> Frame:
        """Render the table from straight above."""
        picture, _ = self.scene.render()
        return (self._camera.capture(picture, self._motion_steps) if self._camera else picture).frame()

    def follow(self, trajectory: Trajectory) -> None:
        """Move along a trajectory. Raises `RobotError` if the arm is not at its start."""
        with self.interlock.moving():
            super().follow(trajectory)
            self._save()

    def press(self, trajectory: Trajectory) -> None:
        """Move along a trajectory until the arm or its load touches something."""
        with self.interlock.moving():
            super().press(trajectory)
            self._save()

    def suck(self, on: bool) -> bool:
        """Switch the suction on or off, and return whether the cup then holds something."""
        is_holding = super().suck(on)
        self._save()
        return is_holding

    def stop(self) -> None:
        """Hold the arm where it is."""
        with self.interlock.stopping():
            super().stop()
            self._save()

    def restart(self) -> None:
        """Begin a new request: take the present poses as the initial ones, and clear the log."""
        self.initial_poses, self.state_log = self.poses(), []
        self.timeline.restart()
        self._save()

    def mark_step(self, text: str) -> None:
        """Record, for the replay, that a step starts now."""
        self.timeline.mark_step(self._log_time(), text)

    def _attach(self, body: int) -> None:
        supports = {point[BODY_B] for point in self._bullet.getContactPoints(body)} - {self.arm}
        self.timeline.assume_touching((min(body, other), max(body, other)) for other in supports)
        super()._attach(body)

    def _after_step(self) -> None:
        self._log_step()
        self.on_step()

    def _at_end_of_path(self) -> None:
        if self._file:
            self._log_contacts()  # A press ends at the very step of its contact.

    def _log_step(self) -> None:
        self._motion_steps += 1
        if self._file and self._motion_steps % (STEP_RATE // LOG_RATE) == 1:
            self.state_log.append((self.joints().round(3).tolist(), np.round(self.poses(), 4).tolist()))
        if self._file and self._motion_steps % _STEPS_PER_CONTACT_CHECK == 0:
            self._log_contacts()

    def _log_time(self) -> float:
        since_entry = (self._motion_steps - 1) % (STEP_RATE // LOG_RATE) / STEP_RATE
        return max(0.0, (len(self.state_log) - 1) / LOG_RATE + since_entry)

    def _log_contacts(self) -> None:
        """Record the contacts of the arm and its load. What the load rested on at its pick is not a new contact."""
        pairs = {(self.arm, self._load.body)} if self._load else set()
        for body in (self.arm, self._load.body) if self._load else (self.arm,):
            touched = {point[BODY_B] for point in self._bullet.getContactPoints(body) if point[NORMAL_FORCE] > 0}
            pairs |= {(min(body, other), max(body, other)) for other in touched}
        self.timeline.update_contacts(self._log_time(), pairs)

    def _describe_contact(self, pair: Pair) -> str:
        names = {self.scene.table: "the table", self.arm: "the arm"}
        names |= {body: name_object(obj) for body, obj in zip(self.bodies, self.objects, strict=True)}
        first, second = sorted(
            pair, key=lambda body: (body != self.arm, body != self.held_body, body == self.scene.table)
        )
        return f"{names[first]} touches {names[second]}"

    def _save(self) -> None:
        if self._file:
            WorldRecord(
                objects=[obj.to_dict() for obj in self.objects],
                initial_poses=self.initial_poses,
                state_log=self.state_log,
                events=self.timeline.events,
                poses=self.poses(),
                joints=self.joints().tolist(),
                holding=self._load is not None,
            ).save(self._file)
