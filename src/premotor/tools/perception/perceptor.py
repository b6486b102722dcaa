"""Moves the wrist camera to fixed viewpoints, and keeps each object's id from one look to the next."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from premotor.envs.catalogue import type_of
from premotor.envs.franka.kinematics import Kinematics
from premotor.envs.franka.model import HOME
from premotor.envs.rendering import looking_at
from premotor.errors import RobotError
from premotor.limits import NO_LIMITS, Limits
from premotor.robot import Array, Frame, Robot
from premotor.scene import UNKNOWN, Scene, SceneObject
from premotor.tools.guard import FrankaGuard
from premotor.tools.motion import timed
from premotor.tools.perception.depth import without_obstacles
from premotor.tools.perception.detector import Detector

SURVEY = (((0.42, 0.25, 0.68), (0.5, 0.0, 0.0)), ((0.52, -0.25, 0.68), (0.5, 0.0, 0.0)))
"""Where the camera stands and what it aims at, for every look."""
CLOSER = (((0.6, 0.0, 0.56), (0.5, 0.0, 0.0)), ((0.5, 0.0, 0.7), (0.5, 0.0, 0.0)), ((0.22, 0.0, 0.62), (0.5, 0.0, 0.0)))
"""Further viewpoints, for a thorough look."""
_SAFE_HEIGHT = 0.3


@dataclass(frozen=True, eq=False)
class Sighting:
    """The scene, the frames that it was read from, and each object's mask in each frame."""

    scene: Scene
    frames: list[Frame]
    masks: dict[str, list[Any]]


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
        there, back = (timed(np.array(ends)) for ends in ([robot.joints(), joints], [joints, HOME]))
        if (thorough or len(frames) < len(SURVEY)) and not guard.breach([there, back]):
            robot.follow(there)
            frames.append(robot.observe())
    robot.follow(timed(np.array([robot.joints(), HOME])))
    return frames if len(frames) >= len(SURVEY) else [*frames, robot.observe()]


def _go_home(robot: Robot, guard: FrankaGuard) -> None:
    """Nothing is known of the table yet, so the way must keep high above it."""
    way, kinematics = timed(np.array([robot.joints(), HOME])), Kinematics()
    low = min(kinematics.pose(joints)[2, 3] for joints in way.positions) < _SAFE_HEIGHT
    if cause := "the tool would pass low over the table" if low else guard.breach([way]):
        raise RobotError(f"the arm is not at home, and {cause} on its way there; guide it up and clear first")
    robot.follow(way)


def sighted(
    frames: list[Frame], detector: Detector, expected: Scene, wanted: Sequence[str] = (), limits: Limits = NO_LIMITS
) -> Sighting:
    """Merge the frames into one scene. An object like one in `expected` takes its id."""
    found = detector.detect([without_obstacles(frame, limits) for frame in frames], sought(expected, *wanted))
    detections = sorted(found, key=lambda detection: -detection.thing.y)
    scene = identify([detection.thing for detection in detections], expected)
    return Sighting(scene, frames, {id_: detection.masks for id_, detection in zip(scene, detections, strict=True)})


def sought(expected: Scene, *wanted: str) -> list[str]:
    """Names for an open vocabulary. One that was found once is looked for again."""
    return sorted({*wanted, *(thing.type for thing in expected.values())} - {"", UNKNOWN})


def _stem(thing: SceneObject) -> str:
    name = f"{thing.colors[0]} {thing.type}" if type_of(thing).colored else thing.type
    return name.replace(" ", "_")


def identify(things: list[SceneObject], expected: Scene) -> Scene:
    """The objects in their order, each with the id of the nearest one like it in `expected`, or with a new one."""
    ids: dict[int, str] = {}
    for stem in set(map(_stem, things)):
        new = [index for index, thing in enumerate(things) if _stem(thing) == stem]
        old = [thing for thing in expected.values() if _stem(thing) == stem]
        distances = np.reshape([math.dist(things[i].position, o.position) for i in new for o in old], (len(new), -1))
        ids |= {new[row]: old[column].id for row, column in zip(*linear_sum_assignment(distances), strict=True)}
        unused = (f"{stem}_{number}" for number in count(1) if f"{stem}_{number}" not in expected)
        ids |= {index: next(unused) for index in new if index not in ids}
    return {ids[index]: replace(thing, id=ids[index]) for index, thing in enumerate(things)}
