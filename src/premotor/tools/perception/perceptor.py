"""The Perceptor: moves the wrist camera to fixed viewpoints, and turns its frames into a scene."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import RobotError
from premotor.core.geometry import looking_at
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import UNKNOWN, Scene
from premotor.core.table import SHAPE, TableMap
from premotor.robots.calibration.view_alignment import align_views
from premotor.robots.fr3.kinematics import Kinematics
from premotor.robots.fr3.model import HOME
from premotor.robots.interface import CameraArm, Frame
from premotor.tools.motion.actions import time_parameterize
from premotor.tools.motion.limit_guard import FrankaGuard
from premotor.tools.perception import calibration_warnings
from premotor.tools.perception.interface import Detector
from premotor.tools.perception.look_calibration import assess_calibration
from premotor.tools.perception.preprocessing.arm_mask import remove_arm
from premotor.tools.perception.preprocessing.depth_filter import EXACT_DEPTH_NOISE, estimate_noise, remove_obstacles
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.reconstruction.visibility import map_table
from premotor.tools.perception.tracking import assign_ids

SURVEY_VIEWPOINTS = ((0.42, 0.25, 0.68), (0.52, -0.25, 0.68))
"""The camera's positions for every look, in the base frame, in metres."""
EXTRA_VIEWPOINTS = ((0.6, 0.0, 0.56), (0.4, -0.44, 0.57), (0.22, 0.0, 0.62), (0.36, 0.44, 0.57))
"""Further positions, for a thorough look. The oblique ones show the sides and labels of tall objects."""

_TARGET = (0.5, 0.0, 0.0)  # The point on the table at which the camera aims.
_HOME_TOLERANCE = 0.02  # rad. The arm is at home if every joint is this near to it.
_SAFE_HEIGHT = 0.3  # m. Before the table has been seen, the tool may not move below this.


@dataclass(frozen=True, eq=False)
class PerceivedScene:
    """The result of one look at the table.

    Attributes:
        scene: The objects, by id.
        frames: The frames that they were detected in, aligned with each other.
        masks: For each id, the object's mask in each frame.
        table: The table's edge and height, the space that was out of sight, and the calibration's error. None if the
            table is level with the base, the camera is exact, and all is taken to be in view.
        warnings: A sentence for each sign that the camera's calibration is wrong.
    """

    scene: Scene
    frames: list[Frame]
    masks: dict[str, list[Mask]]
    table: TableMap | None = None
    warnings: list[str] = field(default_factory=list)

    @property
    def table_height(self) -> float:
        """The height of the table top above the arm's base, in metres. It is 0 if it is within the noise."""
        return self.table.height if self.table else 0.0


def look(robot: CameraArm, detector: Detector, expected: Scene, thorough: bool = False) -> PerceivedScene:
    """Survey the table with the wrist camera, and perceive the frames. See `survey` and `perceive_frames`."""
    return perceive_frames(survey(robot, thorough), detector, expected)


def survey(robot: CameraArm, thorough: bool, limits: Limits = NO_LIMITS) -> list[Frame]:
    """Move the arm to take a frame from each viewpoint, and then return it home.

    Args:
        robot: An arm with a wrist camera.
        thorough: Whether to use the extra viewpoints too.
        limits: The safety limits. If they forbid a viewpoint, the next one stands in for it. If too few are left, a
            frame is taken from home too.

    Raises:
        RobotError: If the arm starts away from home and has no safe way there.
    """
    guard = FrankaGuard(limits)
    go_home(robot, limits)
    frames: list[Frame] = []
    for joints in solve_viewpoint_joints():
        outward = time_parameterize(np.array([robot.joints(), joints]))
        homeward = time_parameterize(np.array([joints, HOME]))
        is_needed = thorough or len(frames) < len(SURVEY_VIEWPOINTS)
        if is_needed and not guard.find_breach([outward, homeward]):
            robot.follow(outward)
            frames.append(take_frame(robot))
    robot.follow(time_parameterize(np.array([robot.joints(), HOME])))
    if len(frames) < len(SURVEY_VIEWPOINTS):
        frames.append(take_frame(robot))
    return frames


def perceive_frames(
    frames: list[Frame],
    detector: Detector,
    expected: Scene,
    wanted: Sequence[str] = (),
    limits: Limits = NO_LIMITS,
    afresh: bool = False,
    calibration_error: float = 0.0,
) -> PerceivedScene:
    """Detect the objects in the frames, and merge them into one scene.

    Args:
        frames: Calibrated RGB-D views of the same still scene, with the table top at z = 0.
        detector: Finds the objects.
        expected: The scene as it was last known, or an empty one. An object like one of these takes its id.
        wanted: Further names for an open-vocabulary detector to look for.
        limits: Its fixed obstacles are erased from the frames, so that they are not detected as objects.
        afresh: Whether to segment every object again. Otherwise a measured object that is where it was expected
            retains its shape.
        calibration_error: The camera's error as `conform` measured it, in metres. The result's `table` has the larger
            of this and what the look itself shows.

    Returns:
        The scene, with its objects in order from the robot's left to its right.
    """
    frames, view_shift = align_views(frames)
    is_exact = estimate_noise(frames[0]) < EXACT_DEPTH_NOISE
    height, error = assess_calibration(frames, view_shift, calibration_error, is_exact)
    limits = limits.in_table_frame(height)
    cleared = [remove_obstacles(remove_arm(frame), limits) for frame in frames]
    tracked = [] if afresh else list(expected.values())
    detections = detector.detect(cleared, list_wanted_names(expected, *wanted), tracked)

    ordered = sorted(detections, key=lambda detection: -detection.obj.y)
    scene = assign_ids([detection.obj for detection in ordered], expected)
    masks = {id_: detection.masks for id_, detection in zip(scene, ordered, strict=True)}

    warnings = calibration_warnings.check_view_alignment(view_shift)
    warnings += calibration_warnings.check_object_sizes(detections)
    warnings += calibration_warnings.check_table_height(height)
    if is_exact and len(frames) > 1 and not any(obj.hulls for obj in scene.values()):
        # This is the noise-free simulator, with a model of everything.
        all_in_view = TableMap(np.zeros(SHAPE, np.uint8), _TARGET[:2], height, error)
        return PerceivedScene(scene, frames, masks, all_in_view if height or error else None, warnings)
    warnings += calibration_warnings.check_depth_alignment(frames)
    table = map_table(frames, limits.add_zones_to(scene).values())
    return PerceivedScene(scene, frames, masks, replace(table, height=height, calibration_error=error), warnings)


def list_wanted_names(expected: Scene, *wanted: str) -> list[str]:
    """List the names for an open-vocabulary detector: those that are asked for, and those that were found before."""
    return sorted({*wanted, *(obj.type for obj in expected.values())} - {"", UNKNOWN})


@cache
def solve_viewpoint_joints() -> tuple[Array, ...]:
    """Return the joint positions, in radians, for the survey's viewpoints and then for the extra ones."""
    kinematics = Kinematics("camera")
    return tuple(kinematics.solve(looking_at(eye, _TARGET), HOME)[0] for eye in SURVEY_VIEWPOINTS + EXTRA_VIEWPOINTS)


def take_frame(robot: CameraArm) -> Frame:
    """Take a frame from where the arm is, with its joint positions."""
    return replace(robot.observe(), joints=robot.joints())


def go_home(robot: CameraArm, limits: Limits) -> None:
    """Move straight home, unless the arm is there. The table may have changed, so the path must stay high above it.

    Raises:
        RobotError: If there is no such path.
    """
    if np.abs(robot.joints() - HOME).max() <= _HOME_TOLERANCE:
        return
    guard = FrankaGuard(limits)
    trajectory = time_parameterize(np.array([robot.joints(), HOME]))
    kinematics = Kinematics()
    passes_low = min(kinematics.pose(joints)[2, 3] for joints in trajectory.positions) < _SAFE_HEIGHT
    cause = "the tool would pass low over the table" if passes_low else guard.find_breach([trajectory])
    if cause:
        raise RobotError(f"the arm is not at home, and {cause} on its way there; guide it up and clear first")
    robot.follow(trajectory)
