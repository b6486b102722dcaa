"""The simulated UR5e at its table. All but the methods of `SuctionRobot` is ground truth, for `truth.py` to read."""

from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.interpolate import CubicSpline

from premotor.core.arrays import Array
from premotor.core.errors import InputError, RobotError
from premotor.core.objects.catalogue import BOX, type_of
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.core.timeline import Pair, Timeline
from premotor.envs.interlock import Interlock
from premotor.envs.object_state import name_object
from premotor.envs.ravens.realistic_camera import RealisticOverheadCamera
from premotor.envs.ravens.record import LoggedState, Poses, WorldRecord
from premotor.robots.interface import Frame, Trajectory
from premotor.robots.rendering.pybullet_scene import BulletScene
from premotor.robots.ur5e.kinematics import CUP_LENGTH, HOME

LOG_RATE = 4
"""Entries of `state_log` per second of the arm's motion."""
CUP_LINK = 7

_STEP_RATE = 240
"""Physics steps per second, which is PyBullet's default."""
_STEPS_PER_CONTACT_CHECK = 6
_JOINTS = range(6)
_POSITION_GAIN = 0.3
_START_TOLERANCE = 0.05
"""How far any joint may be from the start of a trajectory, in radians."""
_SEAL_GAP, _SEAL_RADIUS = 0.002, 0.012
"""The cup seals on a body that is within the gap of it, at a point within the radius of its tip. In metres."""
_INITIAL_SETTLING, _SETTLING_AFTER_RELEASE, _SETTLING_AFTER_MOTION = 0.4, 0.1, 0.025
"""Seconds that are simulated at those times, for the bodies to come to rest."""

# Indices into the tuples that PyBullet returns: for a joint, and for a contact between bodies A and B.
_MAX_FORCE = 10
_BODY_B, _POSITION_ON_A, _DISTANCE, _NORMAL_FORCE = 2, 5, 8, 9


class _Load(NamedTuple):
    """The body that the cup holds, and the constraint that stands in for the suction."""

    body: int
    constraint: int


class RavensWorld:
    """A `SuctionRobot` that is simulated in PyBullet.

    Attributes:
        objects: The objects, as they were first placed.
        scene: The physics server, with the table and the camera.
        arm: The arm's body.
        models: The objects' types, in their order.
        bodies: Their bodies.
        initial_poses: Their poses when the present request began.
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
        self.objects, self._file = list(objects), file
        self._camera = None if camera_seed is None else RealisticOverheadCamera(camera_seed)
        self.interlock = Interlock(1 / _STEP_RATE)
        self.on_step: Callable[[], None] = self.interlock.check
        self.scene = BulletScene()
        self._bullet = bullet = self.scene.bullet
        self.arm: int = bullet.loadURDF(str(files("premotor.robots.ur5e").joinpath("ur5e.urdf")), useFixedBase=True)
        self._max_torques = [bullet.getJointInfo(self.arm, joint)[_MAX_FORCE] for joint in _JOINTS]
        self.models = [type_of(obj) if obj.type == BOX else types[obj.type] for obj in objects]
        self.bodies = [self.scene.add(obj, model) for obj, model in zip(objects, self.models, strict=True)]
        self.state_log: list[LoggedState] = []
        self.timeline = Timeline(self._describe_contact)
        self._load: _Load | None = None
        self._motion_steps = 0
        self._reset_joints(HOME)
        self._wait(_INITIAL_SETTLING)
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

    def joints(self) -> Array:
        """Return the arm's joint positions, in radians."""
        return np.array([position for position, *_ in self._bullet.getJointStates(self.arm, _JOINTS)])

    def observe(self) -> Frame:
        """Render the table from straight above."""
        picture, _ = self.scene.render()
        return (self._camera.capture(picture, self._motion_steps) if self._camera else picture).frame()

    def follow(self, trajectory: Trajectory) -> None:
        """Move along a trajectory. Raises `RobotError` if the arm is not at its start."""
        with self.interlock.moving():
            self._drive(trajectory, stop_at_contact=False)

    def press(self, trajectory: Trajectory) -> None:
        """Move along a trajectory until the arm or its load touches something."""
        with self.interlock.moving():
            self._drive(trajectory, stop_at_contact=True)

    def suck(self, on: bool) -> bool:
        """Switch the suction on or off, and return whether the cup then holds something."""
        if self._load and not on:
            self._release(self._load)
        elif on and not self._load and (body := self._body_under_cup()) is not None:
            self._attach(body)
        self._save()
        return self._load is not None

    def stop(self) -> None:
        """Hold the arm where it is."""
        with self.interlock.stopping():
            self._hold(self.joints())
            self._save()

    def restart(self) -> None:
        """Begin a new request: take the present poses as the initial ones, and clear the log."""
        self.initial_poses, self.state_log = self.poses(), []
        self.timeline.restart()
        self._save()

    def mark_step(self, text: str) -> None:
        """Record, for the replay, that a step starts now."""
        self.timeline.mark_step(self._log_time(), text)

    @property
    def held_body(self) -> int | None:
        """The body that the cup holds."""
        return self._load.body if self._load else None

    def poses(self) -> Poses:
        """Return the present pose of each object's body."""
        poses = map(self._bullet.getBasePositionAndOrientation, self.bodies)
        return [[*position, *quaternion] for position, quaternion in poses]

    def set_state(self, joints: Sequence[float] | Array, poses: Poses) -> None:
        """Put the arm and the objects at a recorded state, without simulating any motion."""
        for body, pose in zip(self.bodies, poses, strict=True):
            self._bullet.resetBasePositionAndOrientation(body, pose[:3], pose[3:])
        self._reset_joints(joints)

    def _flange_pose(self) -> tuple[Sequence[float], Sequence[float]]:
        position, quaternion, *_ = self._bullet.getLinkState(self.arm, CUP_LINK, computeForwardKinematics=True)
        return position, quaternion

    def _body_under_cup(self) -> int | None:
        """Return the nearest body that the cup would seal on."""
        bullet = self._bullet
        tip, _ = bullet.multiplyTransforms(*self._flange_pose(), (0, 0, CUP_LENGTH), (0, 0, 0, 1))
        candidates = [
            (point[_DISTANCE], point[_BODY_B])
            for body in self.bodies
            for point in bullet.getClosestPoints(self.arm, body, _SEAL_GAP, CUP_LINK)
            if np.linalg.norm(np.subtract(point[_POSITION_ON_A], tip)) < _SEAL_RADIUS
        ]
        return int(min(candidates)[1]) if candidates else None

    def _attach(self, body: int) -> None:
        bullet, zero = self._bullet, (0, 0, 0)
        world_to_flange = bullet.invertTransform(*self._flange_pose())
        offset, rotation = bullet.multiplyTransforms(*world_to_flange, *bullet.getBasePositionAndOrientation(body))
        joint = bullet.createConstraint(self.arm, CUP_LINK, body, -1, bullet.JOINT_FIXED, zero, offset, zero, rotation)
        self._load = _Load(body, joint)
        supports = {point[_BODY_B] for point in bullet.getContactPoints(body)} - {self.arm}
        self.timeline.assume_touching((min(body, other), max(body, other)) for other in supports)
        self._wake_neighbours(body, load_may_sleep=False)

    def _release(self, load: _Load) -> None:
        self._bullet.removeConstraint(load.constraint)
        self._wake_neighbours(load.body, load_may_sleep=True)
        self._load = None
        self._wait(_SETTLING_AFTER_RELEASE)

    def _wake_neighbours(self, load: int, load_may_sleep: bool) -> None:
        """Bodies at rest sleep, which gives most of the speed. Any that lean on the load must be awake when it goes."""
        bullet = self._bullet
        state = bullet.ACTIVATION_STATE_ENABLE_SLEEPING if load_may_sleep else bullet.ACTIVATION_STATE_DISABLE_SLEEPING
        bullet.changeDynamics(load, -1, activationState=state)
        for body, _ in bullet.getOverlappingObjects(*bullet.getAABB(load)) or ():
            if body in self.bodies:
                bullet.changeDynamics(body, -1, activationState=bullet.ACTIVATION_STATE_WAKE_UP)

    def _drive(self, trajectory: Trajectory, stop_at_contact: bool) -> None:
        if np.abs(trajectory.positions[0] - self.joints()).max() > _START_TOLERANCE:
            raise RobotError("the arm is not where the trajectory starts")
        path = CubicSpline(trajectory.times, trajectory.positions)
        times = np.arange(0, trajectory.times[-1], 1 / _STEP_RATE)
        final_joints = trajectory.positions[-1]
        for positions, velocities in zip(path(times).tolist(), path(times, 1).tolist(), strict=True):
            self._set_targets(positions, velocities)
            self._bullet.stepSimulation()
            self._log_step()
            self.on_step()
            if stop_at_contact and self._is_touching():
                final_joints = self.joints()
                break
        if self._file:
            self._log_contacts()  # A press ends at the very step of its contact.
        self._hold(final_joints)
        self._wait(_SETTLING_AFTER_MOTION)
        self._save()

    def _log_step(self) -> None:
        self._motion_steps += 1
        if self._file and self._motion_steps % (_STEP_RATE // LOG_RATE) == 1:
            self.state_log.append((self.joints().round(3).tolist(), np.round(self.poses(), 4).tolist()))
        if self._file and self._motion_steps % _STEPS_PER_CONTACT_CHECK == 0:
            self._log_contacts()

    def _log_time(self) -> float:
        since_entry = (self._motion_steps - 1) % (_STEP_RATE // LOG_RATE) / _STEP_RATE
        return max(0.0, (len(self.state_log) - 1) / LOG_RATE + since_entry)

    def _log_contacts(self) -> None:
        """Record the contacts of the arm and its load. What the load rested on at its pick is not a new contact."""
        pairs = {(self.arm, self._load.body)} if self._load else set()
        for body in (self.arm, self._load.body) if self._load else (self.arm,):
            touched = {point[_BODY_B] for point in self._bullet.getContactPoints(body) if point[_NORMAL_FORCE] > 0}
            pairs |= {(min(body, other), max(body, other)) for other in touched}
        self.timeline.update_contacts(self._log_time(), pairs)

    def _describe_contact(self, pair: Pair) -> str:
        names = {self.scene.table: "the table", self.arm: "the arm"}
        names |= {body: name_object(obj) for body, obj in zip(self.bodies, self.objects, strict=True)}
        first, second = sorted(
            pair, key=lambda body: (body != self.arm, body != self.held_body, body == self.scene.table)
        )
        return f"{names[first]} touches {names[second]}"

    def _is_touching(self) -> bool:
        """Whether the arm or its load presses on any other body."""
        own_bodies = (self.arm, self._load.body) if self._load else (self.arm,)
        return any(
            contact[_NORMAL_FORCE] > 0 and contact[_BODY_B] not in own_bodies
            for body in own_bodies
            for contact in self._bullet.getContactPoints(body)
        )

    def _set_targets(self, positions: Sequence[float] | Array, velocities: Sequence[float]) -> None:
        gains = [_POSITION_GAIN] * len(_JOINTS)
        self._bullet.setJointMotorControlArray(
            self.arm, _JOINTS, self._bullet.POSITION_CONTROL, positions, velocities, self._max_torques, gains
        )

    def _hold(self, positions: Sequence[float] | Array) -> None:
        self._set_targets(positions, [0.0] * len(_JOINTS))

    def _reset_joints(self, positions: Sequence[float] | Array) -> None:
        for joint in _JOINTS:
            self._bullet.resetJointState(self.arm, joint, positions[joint])
        self._hold(positions)

    def _wait(self, seconds: float) -> None:
        for _ in range(round(seconds * _STEP_RATE)):
            self._bullet.stepSimulation()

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
