"""Moves the wrist camera to fixed viewpoints, and turns its frames into a scene."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import RobotError
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import UNKNOWN, Scene
from premotor.core.table import TableMap
from premotor.robots.calibration.view_alignment import align
from premotor.robots.fr3.kinematics import Kinematics
from premotor.robots.fr3.model import HOME
from premotor.robots.interface import Frame, Robot
from premotor.robots.rendering.camera import looking_at
from premotor.tools.motion.actions import time_parameterize
from premotor.tools.motion.limit_guard import FrankaGuard
from premotor.tools.perception import calibration_warnings
from premotor.tools.perception.detector import Detector
from premotor.tools.perception.preprocessing.arm_mask import without_arm
from premotor.tools.perception.preprocessing.depth_filter import QUIET, noise_of, without_obstacles
from premotor.tools.perception.reconstruction.visibility import map_table
from premotor.tools.perception.tracking import identify

SURVEY = (((0.42, 0.25, 0.68), (0.5, 0.0, 0.0)), ((0.52, -0.25, 0.68), (0.5, 0.0, 0.0)))
"""Where the camera stands and what it aims at, for every look."""
CLOSER = (
    ((0.6, 0.0, 0.56), (0.5, 0.0, 0.0)),
    ((0.4, -0.44, 0.57), (0.5, 0.0, 0.0)),
    ((0.22, 0.0, 0.62), (0.5, 0.0, 0.0)),
    ((0.36, 0.44, 0.57), (0.5, 0.0, 0.0)),
)
"""Further viewpoints, for a thorough look. The slanting ones show the sides and labels of tall objects."""
_SAFE_HEIGHT = 0.3


@dataclass(frozen=True, eq=False)
class Sighting:
    """The scene, the frames that it was read from, and each object's mask in each frame.

    Attributes:
        table: What the cameras saw of the table; None where all of it is taken to be in view.
        warnings: Sentences on whatever contradicts the calibration.
    """

    scene: Scene
    frames: list[Frame]
    masks: dict[str, list[Any]]
    table: TableMap | None = None
    warnings: list[str] = field(default_factory=list)


@cache
def viewpoint_joints() -> tuple[Array, ...]:
    """Joints for `SURVEY`, then `CLOSER`."""
    kinematics = Kinematics("camera")
    return tuple(kinematics.solve(looking_at(*viewpoint), HOME)[0] for viewpoint in SURVEY + CLOSER)


def look(robot: Robot, detector: Detector, expected: Scene, thorough: bool = False) -> Sighting:
    return sighted(survey(robot, thorough), detector, expected)


def survey(robot: Robot, thorough: bool, limits: Limits = NO_LIMITS) -> list[Frame]:
    """A frame from each viewpoint, and then home. Where the limits forbid a viewpoint, the next one stands in."""
    guard, frames, at = FrankaGuard(limits), list[Frame](), robot.joints()
    if np.abs(at - HOME).max() > 0.05:
        _go_home(robot, guard)
    for joints in viewpoint_joints():
        there, back = (time_parameterize(np.array(ends)) for ends in ([robot.joints(), joints], [joints, HOME]))
        if (thorough or len(frames) < len(SURVEY)) and not guard.breach([there, back]):
            robot.follow(there)
            frames.append(_observe(robot))
    robot.follow(time_parameterize(np.array([robot.joints(), HOME])))
    return frames if len(frames) >= len(SURVEY) else [*frames, _observe(robot)]


def _observe(robot: Robot) -> Frame:
    return replace(robot.observe(), joints=robot.joints())


def _go_home(robot: Robot, guard: FrankaGuard) -> None:
    """Nothing is known of the table yet, so the way must keep high above it."""
    way, kinematics = time_parameterize(np.array([robot.joints(), HOME])), Kinematics()
    low = min(kinematics.pose(joints)[2, 3] for joints in way.positions) < _SAFE_HEIGHT
    if cause := "the tool would pass low over the table" if low else guard.breach([way]):
        raise RobotError(f"the arm is not at home, and {cause} on its way there; guide it up and clear first")
    robot.follow(way)


def sighted(
    frames: list[Frame],
    detector: Detector,
    expected: Scene,
    wanted: Sequence[str] = (),
    limits: Limits = NO_LIMITS,
    afresh: bool = False,
) -> Sighting:
    """Merge the frames into one scene. An object like one in `expected` takes its id.

    Unless `afresh`, a measured object that is where it was expected keeps its shape, and is not segmented again.
    """
    frames, shift = align(frames)
    cleared = [without_obstacles(without_arm(frame), limits) for frame in frames]
    found = detector.detect(cleared, sought(expected, *wanted), [] if afresh else list(expected.values()))
    detections = sorted(found, key=lambda detection: -detection.thing.y)
    scene = identify([detection.thing for detection in detections], expected)
    masks = {id_: detection.masks for id_, detection in zip(scene, detections, strict=True)}
    warnings = calibration_warnings.about_views(shift) + calibration_warnings.about_sizes(found)
    if len(frames) > 1 and noise_of(frames[0]) < QUIET and not any(thing.hulls for thing in scene.values()):
        return Sighting(scene, frames, masks, warnings=warnings)  # The exact simulator, with a model of everything.
    warnings += calibration_warnings.about_depth(frames)
    return Sighting(scene, frames, masks, map_table(frames, limits.about(scene).values()), warnings)


def sought(expected: Scene, *wanted: str) -> list[str]:
    """Names for an open vocabulary. One that was found once is looked for again."""
    return sorted({*wanted, *(thing.type for thing in expected.values())} - {"", UNKNOWN})
