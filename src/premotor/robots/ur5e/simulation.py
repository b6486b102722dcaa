"""The UR5e with its suction cup at a table, in PyBullet. The simulated world and the twin are both built on it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.core.errors import RobotError
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.robots.interface import Frame, Trajectory
from premotor.robots.rendering.pybullet_scene import BulletScene
from premotor.robots.ur5e.kinematics import CUP_LENGTH, HOME

Poses = list[list[float]]
"""For each body, the position of its centre of mass and then its quaternion, as x, y, z, w."""

CUP_LINK = 7
STEP_RATE = 240
"""Physics steps per second, which is PyBullet's default."""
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
BODY_B, _POSITION_ON_A, _DISTANCE, NORMAL_FORCE = 2, 5, 8, 9


class _Load(NamedTuple):
    """The body that the cup holds, and the constraint that stands in for the suction."""

    body: int
    constraint: int


class SuctionSimulation:
    """A `SuctionRobot` at home, beside objects that have come to rest.

    Attributes:
        objects: The objects, as they were first placed.
        models: Their types, in the same order.
        bodies: Their bodies.
        scene: The physics server, with the table and the camera.
        arm: The arm's body.
    """

    def __init__(self, objects: Sequence[SceneObject], models: Sequence[ObjectType], are_at_rest: bool = False) -> None:
        """Set up the table. Objects that `are_at_rest` keep their poses until they are touched; others settle first."""
        self.objects, self.models = list(objects), list(models)
        self.scene = BulletScene()
        self._bullet = bullet = self.scene.bullet
        self.arm: int = bullet.loadURDF(str(files("premotor.robots.ur5e").joinpath("ur5e.urdf")), useFixedBase=True)
        self._max_torques = [bullet.getJointInfo(self.arm, joint)[_MAX_FORCE] for joint in _JOINTS]
        self.bodies = [self.scene.add(obj, model) for obj, model in zip(objects, self.models, strict=True)]
        self._load: _Load | None = None
        self._reset_joints(HOME)
        if are_at_rest:
            for body in self.bodies:
                bullet.changeDynamics(body, -1, activationState=bullet.ACTIVATION_STATE_SLEEP)
        else:
            self._wait(_INITIAL_SETTLING)

    def joints(self) -> Array:
        """Return the arm's joint positions, in radians."""
        return np.array([position for position, *_ in self._bullet.getJointStates(self.arm, _JOINTS)])

    def observe(self) -> Frame:
        """Render the table from straight above."""
        return self.scene.render()[0].frame()

    def follow(self, trajectory: Trajectory) -> None:
        """Move along a trajectory. Raises `RobotError` if the arm is not at its start."""
        self._drive(trajectory, stop_at_contact=False)

    def press(self, trajectory: Trajectory) -> None:
        """Move along a trajectory until the arm or its load touches something."""
        self._drive(trajectory, stop_at_contact=True)

    def suck(self, on: bool) -> bool:
        """Switch the suction on or off, and return whether the cup then holds something."""
        if self._load and not on:
            self._release(self._load)
        elif on and not self._load and (body := self._body_under_cup()) is not None:
            self._attach(body)
        return self._load is not None

    def stop(self) -> None:
        """Hold the arm where it is."""
        self._hold(self.joints())

    @property
    def held_body(self) -> int | None:
        """The body that the cup holds."""
        return self._load.body if self._load else None

    def poses(self) -> Poses:
        """Return the present pose of each object's body."""
        poses = map(self._bullet.getBasePositionAndOrientation, self.bodies)
        return [[*position, *quaternion] for position, quaternion in poses]

    def box_poses(self, poses: Poses | None = None) -> list[tuple[Array, Array]]:
        """Return the centre of each object's bounding box and its rotation matrix, at present or at the given poses."""
        result = []
        for body, pose in zip(self.bodies, poses or self.poses(), strict=True):
            rotation = Rotation.from_quat(pose[3:]).as_matrix()
            result.append((np.array(pose[:3]) - rotation @ self.scene.centres_of_mass[body], rotation))
        return result

    def scene_objects(self) -> list[SceneObject]:
        """Return the objects at their present positions and yaws. Any lean is ignored."""
        return [
            replace(obj, position=tuple(centre.tolist()), yaw=math.atan2(rotation[1, 0], rotation[0, 0]))
            for obj, (centre, rotation) in zip(self.objects, self.box_poses(), strict=True)
        ]

    def set_state(self, joints: Sequence[float] | Array, poses: Poses) -> None:
        """Put the arm and the objects at a recorded state, without simulating any motion."""
        for body, pose in zip(self.bodies, poses, strict=True):
            self._bullet.resetBasePositionAndOrientation(body, pose[:3], pose[3:])
        self._reset_joints(joints)

    def _after_step(self) -> None:
        """Called after each physics step of a motion."""

    def _at_end_of_path(self) -> None:
        """Called when a motion has reached its end or its contact, before the bodies settle."""

    def _flange_pose(self) -> tuple[Sequence[float], Sequence[float]]:
        position, quaternion, *_ = self._bullet.getLinkState(self.arm, CUP_LINK, computeForwardKinematics=True)
        return position, quaternion

    def _body_under_cup(self) -> int | None:
        """Return the nearest body that the cup would seal on."""
        bullet = self._bullet
        tip, _ = bullet.multiplyTransforms(*self._flange_pose(), (0, 0, CUP_LENGTH), (0, 0, 0, 1))
        candidates = [
            (point[_DISTANCE], point[BODY_B])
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
        times = np.arange(0, trajectory.times[-1], 1 / STEP_RATE)
        final_joints = trajectory.positions[-1]
        for positions, velocities in zip(path(times).tolist(), path(times, 1).tolist(), strict=True):
            self._set_targets(positions, velocities)
            self._bullet.stepSimulation()
            self._after_step()
            if stop_at_contact and self._is_touching():
                final_joints = self.joints()
                break
        self._at_end_of_path()
        self._hold(final_joints)
        self._wait(_SETTLING_AFTER_MOTION)

    def _is_touching(self) -> bool:
        """Whether the arm or its load presses on any other body."""
        own_bodies = (self.arm, self._load.body) if self._load else (self.arm,)
        return any(
            contact[NORMAL_FORCE] > 0 and contact[BODY_B] not in own_bodies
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
        for _ in range(round(seconds * STEP_RATE)):
            self._bullet.stepSimulation()
