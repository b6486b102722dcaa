"""The Perceptor: moves the wrist camera to its viewpoints, and turns the cameras' frames into a scene."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import RobotError
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import UNKNOWN, Scene
from premotor.core.table import SHAPE, TableMap
from premotor.core.work_area import active_area
from premotor.robots.arms.analysis.self_collision import SelfCollision
from premotor.robots.arms.loading import DEFAULT_ARM
from premotor.robots.arms.model import ArmModel
from premotor.robots.calibration.view_alignment import align_views
from premotor.robots.interface import CameraArm, Frame, Trajectory, observe_all
from premotor.tools.motion.limit_guard import ArmGuard
from premotor.tools.perception import calibration_warnings
from premotor.tools.perception.interface import Detector
from premotor.tools.perception.look_calibration import assess_calibration
from premotor.tools.perception.preprocessing.arm_mask import remove_arm
from premotor.tools.perception.preprocessing.depth_filter import EXACT_DEPTH_NOISE, estimate_noise, remove_obstacles
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.reconstruction.visibility import map_table
from premotor.tools.perception.tracking import assign_ids

_HOME_TOLERANCE = 0.02  # rad. The arm is at home if every joint is this near to it.
_REST_TOLERANCE = 0.4  # rad. Likewise for the folded pose, into which an arm sinks only roughly.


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


def look(
    robot: CameraArm, detector: Detector, expected: Scene, thorough: bool = False, arm: ArmModel = DEFAULT_ARM
) -> PerceivedScene:
    """Survey the table, and perceive the frames. See `survey` and `perceive_frames`."""
    return perceive_frames(survey(robot, thorough, arm=arm), detector, expected, arm=arm)


def survey(robot: CameraArm, thorough: bool, limits: Limits = NO_LIMITS, arm: ArmModel = DEFAULT_ARM) -> list[Frame]:
    """Move the arm to take a frame from each viewpoint, and return it home. There the fixed cameras take theirs.

    Args:
        robot: An arm with its cameras.
        thorough: Whether to use the extra viewpoints too.
        limits: The safety limits. If they forbid a viewpoint, the next one stands in for it. If too few are left, a
            frame is taken from home too.
        arm: Its description.

    Raises:
        RobotError: If the arm starts away from home and has no safe way there.
    """
    guard, (viewpoints, wanted) = ArmGuard(limits, arm), arm.viewpoints
    go_home(robot, limits, arm)
    frames: list[Frame] = []
    visited = 0
    for joints in viewpoints:
        if visited >= wanted and not thorough:
            break
        by_way_of = [] if visited or arm.home_is_ready else [arm.ready]
        outward = _join(arm, [robot.joints(), *by_way_of, joints])
        if limits and guard.find_breach([*outward, *plan_way_home(arm, joints)]):
            continue
        for leg in outward:
            robot.follow(leg)
        frames += _take_wrist_frames(robot, arm)
        visited += 1
    for leg in plan_way_home(arm, robot.joints()) if visited else ():
        robot.follow(leg)
    if visited < wanted:
        return frames + take_frames(robot)
    has_fixed_camera = not all(camera.on_wrist for camera in arm.cameras)
    return frames + (_select(take_frames(robot), arm, on_wrist=False) if has_fixed_camera else [])


def perceive_frames(
    frames: list[Frame],
    detector: Detector,
    expected: Scene,
    wanted: Sequence[str] = (),
    limits: Limits = NO_LIMITS,
    afresh: bool = False,
    calibration_error: float = 0.0,
    arm: ArmModel = DEFAULT_ARM,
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
        calibration_error: The camera's error as `conform` measured it, in metres. The result's `table` has the largest
            of this, the error of the cameras' calibration files, and what the look itself shows.
        arm: The arm, which is masked out of the frames that have its joint positions.

    Returns:
        The scene, with its objects in order from the robot's left to its right.
    """
    frames, view_shift = align_views(frames)
    is_exact = estimate_noise(frames[0]) < EXACT_DEPTH_NOISE
    height, error = assess_calibration(frames, view_shift, max(calibration_error, arm.camera_error), is_exact)
    limits = limits.in_table_frame(height)
    cleared = [remove_obstacles(remove_arm(frame, arm), limits) for frame in frames]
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
        all_in_view = TableMap(np.zeros(SHAPE, np.uint8), active_area().center, height, error)
        return PerceivedScene(scene, frames, masks, all_in_view if height or error else None, warnings)
    warnings += calibration_warnings.check_depth_alignment(frames)
    table = map_table(frames, limits.add_zones_to(scene).values())
    return PerceivedScene(scene, frames, masks, replace(table, height=height, calibration_error=error), warnings)


def list_wanted_names(expected: Scene, *wanted: str) -> list[str]:
    """List the names for an open-vocabulary detector: those that are asked for, and those that were found before."""
    return sorted({*wanted, *(obj.type for obj in expected.values())} - {"", UNKNOWN})


def take_frame(robot: CameraArm) -> Frame:
    """Take a frame from where the arm is, with its joint positions."""
    return replace(robot.observe(), joints=robot.joints())


def take_frames(robot: CameraArm) -> list[Frame]:
    """Take such a frame with each camera."""
    return [replace(frame, joints=robot.joints()) for frame in observe_all(robot)]


def go_home(robot: CameraArm, limits: Limits, arm: ArmModel = DEFAULT_ARM) -> None:
    """Move home, unless the arm is there. The table may have changed, so the path must stay high above it.

    Raises:
        RobotError: If there is no such path.
    """
    joints = robot.joints()
    if np.abs(joints - arm.home).max() <= _HOME_TOLERANCE:
        return
    legs, lowest = plan_way_home(arm, joints), SelfCollision(arm.mechanism).lowest_tool_height(joints, arm.ready)
    is_folded = arm.rest is not None and np.abs(joints - arm.rest)[1:-1].max() < _REST_TOLERANCE
    if is_folded:  # It may lie turned to either side, so it rises before it turns.
        risen = np.r_[joints[0], arm.ready[1:-1], joints[-1]]
        legs = [*_join(arm, [joints, risen]), *plan_way_home(arm, risen)]
    if lowest < arm.safe_height and not is_folded:
        cause: object = "the tool would pass low over the table, or the arm would touch itself,"
    else:
        cause = ArmGuard(limits, arm).find_breach(legs)
    if cause:
        raise RobotError(f"the arm is not at home, and {cause} on its way there; guide it up and clear first")
    for leg in legs:
        robot.follow(leg)


def plan_way_home(arm: ArmModel, joints: Array) -> list[Trajectory]:
    """Return the trajectories that lead home from joint positions at which the tool is high above the table."""
    is_direct = arm.home_is_ready or np.abs(joints - arm.home).max() <= _HOME_TOLERANCE
    return _join(arm, [joints, arm.home] if is_direct else [joints, arm.ready, arm.home])


def _join(arm: ArmModel, stops: list[Array]) -> list[Trajectory]:
    """Return a straight trajectory in joint space from each stop to the next."""
    return [arm.time_parameterize(np.array(ends)) for ends in pairwise(stops)]


def _take_wrist_frames(robot: CameraArm, arm: ArmModel) -> list[Frame]:
    """If the first camera is the only one on the wrist, the fixed ones need not be read."""
    first, *others = (camera.on_wrist for camera in arm.cameras)
    return [take_frame(robot)] if first and others and not any(others) else _select(take_frames(robot), arm, True)


def _select(frames: list[Frame], arm: ArmModel, on_wrist: bool) -> list[Frame]:
    """Keep the frames of the cameras with one kind of mount. A driver that gives a single frame has one camera."""
    if len(frames) != len(arm.cameras):
        return frames
    return [frame for frame, camera in zip(frames, arm.cameras, strict=True) if camera.on_wrist == on_wrist]
