"""What the 3D view shows of a table: its objects, a plan's targets, and how all of it moves in a rehearsal."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import mujoco
import numpy as np
from scipy.interpolate import make_interp_spline

from premotor.core.arrays import Array
from premotor.core.scene import COLORS, Scene, SceneObject, load_scene
from premotor.core.timeline import Event, EventKind
from premotor.language.primitives import Home
from premotor.robots.arms.model import ArmModel
from premotor.robots.physics.scene_model import body_quaternion, build_model
from premotor.robots.physics.simulation import LOG_RATE
from premotor.tools.rehearsal.record import ACTIONS_PER_TRANSFER, MotionRecord
from premotor.web.scene.meshes import ColoredMesh, body_meshes

_GRAY = (150, 150, 150)
_SPLINE_DEGREE = 3
"""A cubic keeps a load between the fingers from one logged moment to the next, where straight lines would not."""


@dataclass(frozen=True, eq=False)
class Target:
    """Where a step leaves its object.

    Attributes:
        step: The step's number, from 1.
        id: The object.
        pose: Its pose there.
        is_final: Whether the object stays there, so that the person may change the place.
    """

    step: int
    id: str
    pose: Array
    is_final: bool


@dataclass(eq=False)
class Animation:
    """Some objects at even intervals. A table with no rehearsal has a single moment.

    Attributes:
        objects: The objects, by id.
        meshes: The meshes of each.
        object_poses: Their poses, shape (moments, objects, 7).
        arm_qpos: The arm's `qpos`, shape (moments, joints); None if there is no rehearsal.
        targets: Those of the plan's steps.
        events: The starts of the steps, and any fault.
        highlighted: The ids of the objects that an objection is about.
        start: The time at which the table stands now, in seconds.
        motion: The name of the rehearsal's file, if there is one.
    """

    objects: Scene
    meshes: dict[str, list[ColoredMesh]]
    object_poses: Array
    arm_qpos: Array | None = None
    targets: list[Target] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    highlighted: Sequence[str] = ()
    start: float = 0.0
    motion: str = ""

    def __post_init__(self) -> None:
        times = np.arange(len(self.object_poses)) / LOG_RATE
        degree = min(_SPLINE_DEGREE, len(times) - 1)
        self._objects_at = make_interp_spline(times, self.object_poses, degree) if self.objects and degree else None
        self._arm_at = (
            make_interp_spline(times, self.arm_qpos, degree) if self.arm_qpos is not None and degree else None
        )

    @property
    def seconds(self) -> float:
        """The time from the first moment to the last."""
        return (len(self.object_poses) - 1) / LOG_RATE

    def objects_at(self, time: float) -> dict[str, Array]:
        """Return each object's pose at a time, by its id."""
        poses = self._objects_at(np.clip(time, 0, self.seconds)) if self._objects_at else self.object_poses[0]
        return {
            id_: np.r_[pose[:3], pose[3:] / np.linalg.norm(pose[3:])]
            for id_, pose in zip(self.objects, poses, strict=True)
        }

    def arm_at(self, time: float | Array) -> Array | None:
        """Return the arm's `qpos` at one time or at several; None if there is no rehearsal."""
        return np.array(self._arm_at(np.clip(time, 0, self.seconds))) if self._arm_at else None


def still_table(scene: Scene) -> Animation:
    """Return a table on which nothing moves."""
    model = build_model(list(scene.values()), collision=False)
    poses = np.reshape([pose_of(obj) for obj in scene.values()], (1, len(scene), 7))
    return Animation(scene, _object_meshes(model, scene), poses)


def rehearsal(motion: MotionRecord, name: str, arm: ArmModel) -> Animation:
    """Return the twin's motion, with the target of each of its transfers."""
    scene = load_scene(motion.scene)
    model = build_model(list(scene.values()), fixed=motion.fixed, table_height=motion.table_height, arm=arm)
    after_moves = _track_objects(model, motion.qpos_after_actions[1::ACTIONS_PER_TRANSFER], len(scene))
    action_starts = [event for event in motion.events if event.kind == EventKind.STEP]
    moved = [move["object"] for move in motion.moves]
    targets = [
        Target(step, id_, poses[list(scene).index(id_)], id_ not in moved[step:])
        for step, (id_, poses) in enumerate(zip(moved, after_moves, strict=False), 1)
    ]
    return Animation(
        scene,
        _object_meshes(model, scene),
        _track_objects(model, motion.qpos_log, len(scene)),
        np.array(motion.qpos_log)[:, : len(arm.mechanism.qpos(arm.home))],
        targets,
        [event for event in action_starts[::ACTIONS_PER_TRANSFER] if not event.text.endswith(Home.name)],
        motion=name,
    )


def pose_of(obj: SceneObject) -> Array:
    """Return the pose of an object's meshes."""
    return np.array([*obj.position, *body_quaternion(obj)])


def _object_meshes(model: mujoco.MjModel, scene: Scene) -> dict[str, list[ColoredMesh]]:
    bodies = enumerate(scene.values(), model.nbody - len(scene))
    return {obj.id: body_meshes(model, body, COLORS.get(obj.colors[0], _GRAY)) for body, obj in bodies}


def _track_objects(model: mujoco.MjModel, qpos_log: Sequence[Sequence[float]], count: int) -> Array:
    """Return the poses of the model's last bodies at each `qpos`, shape (moments, count, 7)."""
    data, poses = mujoco.MjData(model), np.empty((len(qpos_log), count, 7))
    for moment, qpos in enumerate(qpos_log):
        data.qpos[:] = qpos
        mujoco.mj_kinematics(model, data)
        poses[moment] = np.hstack([data.xpos, data.xquat])[model.nbody - count :]
    return poses
