"""Plans the FR3's actions: follows a route with inverse kinematics, and checks it against the safety limits."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.faults import Fault, FaultKind, Quantity
from premotor.core.footprints import footprint, footprint_radius
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import SceneObject
from premotor.core.table import TableMap
from premotor.robots.fr3.kinematics import (
    EXTENSION_RANGE,
    UPRIGHT,
    Kinematics,
    Tilt,
    arm_extension,
    clamp_extension,
    initial_guess,
    pointing_down,
    wrist_shift,
)
from premotor.robots.fr3.model import HOME
from premotor.robots.interface import Trajectory
from premotor.tools.motion.actions import Action, Command, time_parameterize
from premotor.tools.motion.limit_guard import FrankaGuard, sample_load_points
from premotor.tools.motion.look_poses import candidate_look_poses, rising_curve
from premotor.tools.motion.routes import MAX_ROUTES, candidate_routes
from premotor.tools.motion.transfer import Transfer

MAX_CONDITION = 35.0
"""The largest allowed condition number of the tool's Jacobian. The workspace's far corners need 33."""

# Lengths are in metres, and angles in radians.
_HAND_RADIUS = 0.125
"""The room that the hand needs beside a route."""
_LOAD_SIDE_MARGIN = 0.03
"""The room that a load needs beside a route, beyond its own radius."""
_FINGERTIP_HANG = 0.012
"""How far the empty fingers are taken to reach below the tool."""
_RELEASE_GAP = 0.0005
"""A load is let go this far up, so that an error in height does not press it into its support."""
_APPROACH_DISTANCE = 0.05
"""How far a tilted hand moves along its own axis to reach an object or to leave it."""
_APPROACH_STEPS = 3
_PATH_EXTENSION = (0.216, 0.69)
"""The range of shoulder-to-wrist distances that a path keeps to, unless one of its ends lies outside it."""
_TILT_EXTENSION_MARGIN = 0.04
"""The extension of a tilted hand is only estimated, so its path keeps this much farther from the elbow's limit."""
_MID_EXTENSION = 0.5
"""Beyond this extension, a fault suggests a spot nearer to the base; within it, one farther away."""
_STRAIGHT_EXTENSION = 0.71
"""Beyond this extension, a pose that IK misses is out of reach, whether or not a joint is at its limit."""
_WAYPOINT_SPACING = 0.04
_WAYPOINT_ANGLE = 0.5
"""A leg gets a waypoint for each `_WAYPOINT_SPACING` of travel, and one for each `_WAYPOINT_ANGLE` of rotation."""
_MIN_LEG = 1e-3
"""A leg whose length and rotation add up to no more than this is skipped."""
_CROSSING_LEG = 1
"""The index of a route's first leg across. Leg 0 goes up."""

_RISE_CLEARANCE = 0.03
"""On its way to a look, the tool rises straight up until it is this far above the objects near it."""
_CURVE_WAYPOINTS = 8
_MAX_LOOK_POSES = 8

_CHOOSE_ANOTHER = "Choose another spot."


@dataclass(frozen=True)
class _Payload:
    """The space that the hand and its load take up.

    Attributes:
        hang: How far they reach below the tool.
        room: The room that they need beside a route.
        points: The load's surface in the tool's frame, if there is a load and there are limits to check it against.
    """

    hang: float
    room: float
    points: Array | None = None


class MotionPlanner:
    """Plans a sequence of actions that starts at home. Each action starts where the one before left the arm.

    Every method raises `Fault` if the arm cannot take the path: it is out of reach, meets a joint limit, comes near a
    singularity or breaks a safety limit. Transfers and objects are given in the table's frame, and are raised into the
    base frame, in which the arm and the limits are.
    """

    def __init__(self, limits: Limits = NO_LIMITS, table: TableMap | None = None) -> None:
        """`table` gives the table's height above the base, and the calibration's error."""
        self._table_height, self._error = (table.height, table.calibration_error) if table else (0.0, 0.0)
        self._empty_hand = _Payload(_FINGERTIP_HANG + self._error, _HAND_RADIUS + self._error)
        self._kinematics = Kinematics()
        self._limits = limits
        self._guard = FrankaGuard(limits)
        self._home_position = self._kinematics.pose(HOME)[:3, 3]
        self._joints, self._position, self._yaw, self._tilt = HOME, self._home_position, 0.0, UPRIGHT
        self._object_ids: tuple[str, ...] = ()
        """The object that the action being planned is about, if any. Faults name it."""

    def plan_grasp(self, transfer: Transfer, objects: Iterable[SceneObject]) -> Action:
        """Plan the way over `objects` to the pick. The fingers open before the last descent, and close at its end."""
        grasp = transfer.grasp
        self._object_ids = (transfer.start.id,)
        withdrawal = self._withdraw()
        approach = _approach_vector(grasp.yaw, grasp.tilt)
        hover = self._raise_transfer(transfer).pick - approach
        *crossing, descent = self._travel(hover, grasp.yaw, grasp.tilt, self._raise(objects), self._empty_hand)
        commands: list[Command] = [*withdrawal, *crossing, grasp.opening, descent, *self._slide(approach), 0.0]
        return Action(transfer.grasp_text, commands)

    def plan_move(self, transfer: Transfer, others: Iterable[SceneObject]) -> Action:
        """Plan the way of the grasped object over the `others` to its place, where the fingers open."""
        text, transfer = transfer.move_text, self._raise_transfer(transfer)
        grasp, load = transfer.grasp, transfer.start
        self._object_ids = (load.id,)
        pick_pose = pointing_down(transfer.pick, grasp.yaw, grasp.tilt)
        load_radius = footprint_radius(load) + math.hypot(*grasp.offset[:2])
        payload = _Payload(
            hang=transfer.pick[2] - load.bottom + 2 * load.uncertainty + self._error,
            room=max(_HAND_RADIUS, load_radius + _LOAD_SIDE_MARGIN) + self._error,
            points=sample_load_points(load, pick_pose) if self._limits else None,
        )
        release_position = transfer.place + np.array([0, 0, _RELEASE_GAP])
        legs = self._travel(
            release_position, grasp.yaw + transfer.turn, transfer.place_tilt, self._raise(others), payload
        )
        return Action(text, [*legs, grasp.opening], carries=True)

    def plan_home(self, objects: Iterable[SceneObject]) -> Action:
        """Plan the way over `objects` to the home position."""
        self._object_ids = ()
        return Action("home", [*self._withdraw(), *self._return_home(self._raise(objects))])

    def plan_look(self, transfer: Transfer, objects: Sequence[SceneObject]) -> list[Trajectory]:
        """Plan the way up from a place to a pose from which the camera shows the next transfer; at worst, home."""
        self._object_ids = ()
        transfer, objects = self._raise_transfer(transfer), self._raise(objects)
        withdrawal = self._withdraw()
        for position, yaw in islice(
            candidate_look_poses(self._position, self._yaw, transfer, objects), _MAX_LOOK_POSES
        ):
            try:
                rise = self._rise_to(position, yaw, objects)
            except Fault:
                continue
            if not self._guard.find_breach([rise]):
                self._joints, self._position, self._yaw, self._tilt = rise.positions[-1], position, yaw, UPRIGHT
                return [*withdrawal, rise]
        return [*withdrawal, *self._return_home(objects)]

    def _raise(self, objects: Iterable[SceneObject]) -> list[SceneObject]:
        return [obj.raised(self._table_height) for obj in objects]

    def _raise_transfer(self, transfer: Transfer) -> Transfer:
        start, end = self._raise([transfer.start, transfer.end])
        return replace(transfer, start=start, end=end)

    def _return_home(self, objects: Iterable[SceneObject]) -> list[Trajectory]:
        legs = []
        if self._joints is not HOME:
            legs = self._travel(self._home_position, 0.0, UPRIGHT, list(objects), self._empty_hand)
        # The arm has a redundant joint, so the tool's being at home does not put the joints there.
        settle = time_parameterize(np.array([self._joints, HOME]))
        if breach := self._guard.find_breach([settle]):
            raise breach.to_fault(" on the way home", "Decline.")
        self._joints = HOME
        return [*legs, settle]

    def _rise_to(self, goal: Array, yaw: float, objects: Sequence[SceneObject]) -> Trajectory:
        """Plan one trajectory that goes straight up until the hand is clear, and then curves to a higher pose."""
        start = self._position
        corridor = shapely.LineString([start[:2], goal[:2]])
        tallest = max((obj.top for obj in objects if footprint(obj).distance(corridor) < _HAND_RADIUS), default=0.0)
        clear_height = max(tallest, start[2]) + _RISE_CLEARANCE
        straight = np.linspace(
            start, np.r_[start[:2], clear_height], 2 + int((clear_height - start[2]) / _WAYPOINT_SPACING)
        )
        curve = rising_curve(start, clear_height, goal, _CURVE_WAYPOINTS)
        shares = [0.0] * (len(straight) - 1) + (np.linspace(0, 1, len(curve))[1:] ** 2).tolist()
        extension_range, waypoints = self._extension_range(start, goal, UPRIGHT), [self._joints]
        for point, share in zip(np.r_[straight[1:], curve[1:]], shares, strict=True):
            tilt = ((1 - share) * self._tilt[0], (1 - share) * self._tilt[1])
            reachable = clamp_extension(point + wrist_shift(tilt), *extension_range) - wrist_shift(tilt)
            waypoints.append(self._solve_ik(reachable, self._yaw + share * (yaw - self._yaw), tilt, waypoints[-1]))
        return time_parameterize(np.array(waypoints))

    def _withdraw(self) -> list[Trajectory]:
        """Take a tilted, open hand back along its axis, since going straight up would drag what it has let go of."""
        return self._slide(-_approach_vector(self._yaw, self._tilt))

    def _slide(self, offset: Array) -> list[Trajectory]:
        """Plan a straight move with the hand's orientation fixed. An offset of zero gives no trajectory."""
        if not offset.any():
            return []
        waypoints = [self._joints]
        for point in np.linspace(self._position, self._position + offset, _APPROACH_STEPS + 1)[1:]:
            waypoints.append(self._solve_ik(point, self._yaw, self._tilt, waypoints[-1]))
        legs = [time_parameterize(np.array(waypoints))]
        if breach := self._guard.find_breach(legs):
            raise breach.to_fault(_at(self._position), _CHOOSE_ANOTHER, self._object_ids)
        self._joints, self._position = waypoints[-1], self._position + offset
        return legs

    def _travel(
        self, goal: Array, yaw: float, tilt: Tilt, objects: list[SceneObject], payload: _Payload
    ) -> list[Trajectory]:
        """Plan the way to a tool pose, by the first route that the arm can follow within the limits."""
        goal_joints = self._solve_ik(goal, yaw, tilt, initial_guess(goal, yaw), "the target")
        if breach := self._guard.find_breach_at(goal_joints, payload.points):
            raise breach.to_fault(_at(goal), _CHOOSE_ANOTHER, self._object_ids)

        faults = []
        routes = candidate_routes(self._position, goal, objects, self._limits, payload.hang, payload.room)
        for corners in islice(routes, MAX_ROUTES):
            try:
                legs = self._follow_route(corners, yaw, tilt)
            except Fault as fault:
                faults.append(fault)
                continue
            if breach := self._guard.find_breach(legs, payload.points):
                faults.append(breach.to_fault(", and no way leads round or over", _CHOOSE_ANOTHER, self._object_ids))
                continue
            if legs:
                self._joints = legs[-1].positions[-1]
            self._position, self._yaw, self._tilt = goal, yaw, tilt
            return legs
        raise next((fault for fault in faults if fault.kind == FaultKind.LIMITS), faults[0])

    def _follow_route(self, corners: list[Array], yaw: float, tilt: Tilt) -> list[Trajectory]:
        """Return one trajectory for each leg of a route. The wrist turns and tilts on the first leg across."""
        extension_range = self._extension_range(corners[0], corners[-1], tilt)
        old_orientation, new_orientation = (self._yaw, self._tilt), (yaw, tilt)
        legs, joints = [], self._joints
        for index, (start, end) in enumerate(pairwise(corners)):
            start_yaw, start_tilt = old_orientation if index <= _CROSSING_LEG else new_orientation
            end_yaw, end_tilt = old_orientation if index < _CROSSING_LEG else new_orientation
            length = np.linalg.norm(end - start)
            rotation = abs(end_yaw - start_yaw) + math.dist(end_tilt, start_tilt)
            if length + rotation <= _MIN_LEG:
                continue
            count = 2 + int(length / _WAYPOINT_SPACING + rotation / _WAYPOINT_ANGLE)
            points = np.linspace(start, end, count)[1:]
            yaws = np.linspace(start_yaw, end_yaw, count)[1:]
            tilts = np.linspace(start_tilt, end_tilt, count)[1:]
            waypoints = [joints]
            for point, point_yaw, (tilt_x, tilt_y) in zip(points, yaws, tilts, strict=True):
                shift = wrist_shift((tilt_x, tilt_y))
                reachable = clamp_extension(point + shift, *extension_range) - shift
                waypoints.append(self._solve_ik(reachable, point_yaw, (tilt_x, tilt_y), waypoints[-1]))
            legs.append(time_parameterize(np.array(waypoints)))
            joints = waypoints[-1]
        return legs

    def _extension_range(self, start: Array, goal: Array, goal_tilt: Tilt) -> tuple[float, float]:
        """Return the range of shoulder-to-wrist distances that a path may use. It always includes both ends."""
        at_ends = arm_extension(start + wrist_shift(self._tilt)), arm_extension(goal + wrist_shift(goal_tilt))
        least, most = _PATH_EXTENSION
        if any(goal_tilt) or any(self._tilt):
            least += _TILT_EXTENSION_MARGIN
        return min(least, *at_ends), max(most, *at_ends)

    def _solve_ik(self, point: Array, yaw: float, tilt: Tilt, start: Array, role: str = "the path through") -> Array:
        """Return joint positions near `start` for a tool pose. `role` introduces the point in a fault's text."""
        joints, reached = self._kinematics.solve(pointing_down(point, yaw, tilt), start)
        where = f"{role} ({point[0]:.2f}, {point[1]:.2f}, {point[2]:.2f})"
        distance = arm_extension(point)

        def fault(description: str, kind: FaultKind, quantity: Quantity) -> Fault:
            suggestion = f"Choose a spot {'nearer to' if distance > _MID_EXTENSION else 'farther from'} the base."
            return Fault(description, kind, objects=self._object_ids, quantity=quantity, suggestion=suggestion)

        if not reached:
            if distance < _STRAIGHT_EXTENSION and (joint := self._kinematics.joint_at_limit(joints)):
                angle = Quantity(f"joint {joint}", float(joints[joint - 1]), "rad")
                raise fault(f"joint {joint} meets its limit at {where}", FaultKind.JOINT_LIMIT, angle)
            limit = EXTENSION_RANGE[1] if distance > _MID_EXTENSION else EXTENSION_RANGE[0]
            reach = Quantity("distance from shoulder to wrist", distance, "m", limit)
            raise fault(f"{where} is out of reach", FaultKind.OUT_OF_REACH, reach)
        condition = self._kinematics.condition_number(joints)
        if condition > MAX_CONDITION:
            raise fault(
                f"the arm is nearly singular at {where} (condition number {condition:.0f}, limit {MAX_CONDITION:.0f})",
                FaultKind.SINGULARITY,
                Quantity("condition number", condition, "", MAX_CONDITION),
            )
        return joints


def _approach_vector(yaw: float, tilt: Tilt) -> Array:
    """Return the last part of a tilted hand's way to an object. An upright hand just descends, so it has none."""
    if not any(tilt):
        return np.zeros(3)
    return _APPROACH_DISTANCE * pointing_down(np.zeros(3), yaw, tilt)[:3, 2]


def _at(position: Array) -> str:
    return f" at ({position[0]:.2f}, {position[1]:.2f})"
