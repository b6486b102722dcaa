"""The supervisor, which alone holds the robot. It sends an action of a plan only if all of this holds:

1. It holds the robot's lock.
2. This very plan is approved. An approval lives in this object, so it ends with the process.
3. The action is the next one that a look has cleared, and that look was taken since the last transfer.
4. The action is the one that was rehearsed, and starts at the arm's measured joints.
5. The safety limits hold, as they are now.
6. The robot has no earlier action unfinished, and the ledger shows that this one was never sent.

The camera's moves need no approval, and are held to conditions 1, 5 and 6.
"""

import atexit
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar, cast
from uuid import uuid4

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import InputError, RobotError
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import SceneObject
from premotor.robots.arms.model import ArmModel
from premotor.robots.interface import Arm, Frame, Trajectory
from premotor.tools.motion import executor
from premotor.tools.supervision.approved_plan import ApprovedPlan, Refused
from premotor.tools.supervision.arm_rules import JOINT_TOLERANCE, ActionT, ArmAction, ArmRules, GripperRules
from premotor.tools.supervision.inspection import Finding, inspect_robot
from premotor.tools.supervision.robot_lock import RobotLock
from premotor.tools.supervision.robot_state import FILE, RobotState, UnfinishedAction
from premotor.tools.supervision.signals import deferring_termination
from premotor.tools.supervision.watchdog import MotionObserver, WatchedRobot

T = TypeVar("T")


@dataclass(frozen=True)
class RobotSite:
    """Where a robot's files are, and who is using it.

    Attributes:
        folder: Holds the robot's lock and state. All clients of one robot must name the same folder.
        ledger: The client's record of the actions that it has sent.
        client: What other clients are told, such as "thread 3f2a".
        persist: Copies the files to durable storage, if that is elsewhere. It is called before the arm moves.
    """

    folder: Path
    ledger: Path
    client: str
    persist: Callable[[], None] = lambda: None


class Supervisor(Generic[ActionT]):
    """The gate to one robot. It is also the `CameraArm` with which perception looks.

    Args:
        robot: The robot, which nothing else may drive.
        rules: Those of its kind of arm.
        site: Its files.
        limits: Returns the safety limits as they are now.
        camera_moves: Whether the arm may move its camera while no plan is approved.

    Attributes:
        token: Is new for each supervisor. A stored decision that bears another one was given to a process that ended.
    """

    def __init__(
        self,
        robot: Arm,
        rules: ArmRules[ActionT],
        site: RobotSite,
        limits: Callable[[], Limits] = lambda: NO_LIMITS,
        camera_moves: bool = True,
    ) -> None:
        self.rules, self.limits, self.token = rules, limits, uuid4().hex
        self._site, self._camera_moves = site, camera_moves
        self._robot = WatchedRobot(robot, self._stop_reason)
        self._lock = RobotLock(site.folder, site.client)
        self._is_signalled: Callable[[], bool] = lambda: False
        self._has_driven = False
        self._plan: ApprovedPlan | None = None

    @contextmanager
    def hold(self) -> Iterator[None]:
        """Hold the robot's lock. If an exception, a signal or the process's end cuts the block short, stop the arm.

        A block within another does nothing more.

        Raises:
            InputError: If another client holds the lock.
        """
        if self._lock.is_held:
            yield
            return
        with deferring_termination() as self._is_signalled, self._lock:
            self._has_driven = False
            atexit.register(self._halt)  # A server's worker thread is not unwound when its process ends.
            try:
                yield
            except BaseException:
                self._halt()
                raise
            finally:
                atexit.unregister(self._halt)

    @property
    def arm(self) -> ArmModel:
        """The description of an arm with a gripper."""
        return cast(GripperRules, self.rules).arm

    @property
    def state(self) -> RobotState:
        """The robot's stored state."""
        return RobotState.load(self._site.folder)

    def inspect(self, unrecorded: Callable[[], UnfinishedAction | None] = lambda: None) -> Finding:
        """Compare the robot with its stored state, and say what a new run must know. Nothing moves.

        The state is brought up to date, and a stored fault is reported only once.

        Args:
            unrecorded: Gives the action at which the thread has the arm, for a robot that has no stored state.
        """
        self._require_lock()
        state, has_file = self.state, (self._site.folder / FILE).exists()
        finding, updated = inspect_robot(self._robot, self.rules, state, None if has_file else unrecorded())
        if updated != state or not has_file:
            updated.save(self._site.folder)
        return finding

    def report_motion_to(self, observer: MotionObserver) -> None:
        """Tell an observer of each motion from now on."""
        self._robot.observer = observer

    def joints(self) -> Array:
        """Return the arm's measured joint positions, in radians."""
        return self._robot.joints()

    def is_at_start_of(self, action: ActionT) -> bool:
        """Return whether the arm's measured joints are where an action starts."""
        return bool(np.abs(self.joints() - self.rules.start_joints(action)).max() <= JOINT_TOLERANCE)

    def observe(self) -> Frame:
        """Return a fresh frame, from where the arm is."""
        return self._look(self._robot.observe)

    def observe_all(self) -> list[Frame]:
        """Return a fresh frame from each camera."""
        return self._look(self._robot.observe_all)

    def follow(self, trajectory: Trajectory) -> None:
        """Move the camera, high above the table. Any clearance ends, since the arm is no longer at its start."""
        with self.hold():
            if not (self._camera_moves or self._plan):
                raise Refused("the camera's moves are switched off, and no plan is approved")
            self._require_nothing_unfinished()
            if breach := self.rules.make_guard(self.limits()).find_breach([trajectory]):
                raise Refused(f"{breach} in moving the camera")
            if self._plan:
                self._plan.clearance = None
            with self._driving("moving the camera"):
                self._robot.follow(trajectory)

    def approve(self, plan_id: str, actions: Sequence[ActionT] | None) -> None:
        """Take the person's approval of a plan, in place of any earlier one. See `ApprovedPlan`."""
        self._plan = ApprovedPlan(plan_id, actions)

    def amend(self, plan_id: str, actions: Sequence[ActionT]) -> None:
        """Put actions that were rehearsed again, after a small shift, in the place of an approved plan's."""
        self._require_approval(plan_id).amend(actions)

    def revoke(self) -> None:
        """End the approval, if there is one."""
        self._plan = None

    def is_approved(self, plan_id: str | None = None) -> bool:
        """Return whether that plan is approved; or with no id, whether any is."""
        return self._plan is not None and plan_id in (None, self._plan.id)

    def clear(self, plan_id: str, actions: Sequence[ActionT], load: SceneObject | None) -> None:
        """Release the actions of one transfer, because the look that has just been taken agrees with the plan.

        Args:
            plan_id: The approved plan.
            actions: In order. The last leaves the arm empty and high above the table.
            load: The object that they move, at its pick.

        Raises:
            Fault: If an action breaks the limits as they are now.
            Refused: If another condition is not met.
        """
        plan = self._require_approval(plan_id)
        self._require_nothing_unfinished()
        plan.check_can_clear(actions)
        limits = self.limits()
        for action in actions:
            if breach := self.rules.find_breach(action, load, limits):
                raise breach.to_fault(f" in {action.text}", "Choose another place.")
        plan.clear(actions, load, limits)

    def is_cleared(self, plan_id: str, action: ActionT) -> bool:
        """Return whether an action is the next that a look has cleared, under an approval that still stands."""
        return self._plan is not None and self._plan.id == plan_id and self._plan.is_next(action)

    def was_sent(self, key: str) -> bool:
        """Return whether the ledger has an action with this key."""
        return executor.was_sent(self._site.ledger, key)

    def send(self, plan_id: str, action: ActionT, key: str) -> executor.ExecutionFailure | None:
        """Send the next cleared action, and return what went wrong. For a key in the ledger, only repeat its result.

        Raises:
            Refused: If a condition is not met.
            RobotError: If the robot fails, times out or is asked to stop. The approval then ends.
        """
        self._require_lock()
        if self.was_sent(key):
            return self._perform(action, key)
        plan = self._require_approval(plan_id)
        clearance = plan.clearance
        if clearance is None or not plan.is_next(action):
            raise Refused(f"no fresh look has cleared {action.text}")
        if not self.is_at_start_of(action):
            raise Refused(f"the arm is not where {action.text} starts")
        limits = self.limits()
        if limits != clearance.limits and (breach := self.rules.find_breach(action, clearance.load, limits)):
            raise Refused(f"the limits have changed, and {breach} in {action.text}")

        load = clearance.load.to_dict() if clearance.load else None
        fields = {"client": self._site.client, "text": action.text, "action": action.to_dict(), "load": load}
        self._update_state(unfinished=UnfinishedAction.model_validate(fields))
        plan.clearance = plan.looked_at = None
        failure = self._perform(action, key)
        if not failure and not plan.advance(clearance):
            self._mark_finished()
        return failure

    def retreat(self, plan_id: str, key: str) -> executor.ExecutionFailure | None:
        """Undo the robot's unfinished action: put any load back, and go home. The approval is used up.

        Args:
            plan_id: The approved recovery; or the approved plan, if it has just lost its load.
            key: The retreat's key in the ledger.
        """
        self._require_approval(plan_id)
        if self.was_sent(key):
            key = f"{key}/{self.token}"  # This retreat is planned afresh, from where the last one was cut short.
        unfinished, failure = self.state.unfinished, None
        if unfinished:
            failure = self._perform(self.rules.plan_retreat(self._robot, unfinished, self.limits()), key)
            if failure is executor.ExecutionFailure.SLIPPED:  # The load has dropped on its way back. Go on from here.
                failure = self._perform(self.rules.plan_retreat(self._robot, unfinished, self.limits()), f"{key}/again")
        if not failure:
            self._mark_finished()
        self.revoke()
        return failure

    @contextmanager
    def commissioning(self) -> Iterator[WatchedRobot]:
        """Lend the robot to the conformance test, which the person has approved, if nothing is unfinished."""
        with self.hold():
            if self.state.unfinished and self.inspect().needs_recovery:
                self._require_nothing_unfinished()
            with self._driving("the conformance test"):
                yield self._robot

    def record_calibration_error(self, metres: float) -> None:
        """Store the camera's measured error, which later plans add to their clearances."""
        self._update_state(calibration_error=metres)

    def _look(self, observe: Callable[[], T]) -> T:
        with self.hold():
            seen = observe()
        if self._plan:
            self._plan.looked_at = time.time()
        return seen

    def _perform(self, action: ArmAction, key: str) -> executor.ExecutionFailure | None:
        with self._driving(action.text):
            sendable = cast(executor.Executable[WatchedRobot], action)
            return executor.execute(self._robot, sendable, key, self._site.ledger, self._site.persist)

    @contextmanager
    def _driving(self, activity: str) -> Iterator[None]:
        """Whatever cuts a motion short stops the arm, ends the approval, and is kept for the next run to report."""
        self._has_driven = True
        try:
            yield
        except BaseException as error:
            self._halt()
            with suppress(InputError):  # The first failure is the one to report.
                self._update_state(fault=f"{activity}: {error if isinstance(error, Exception) else 'interrupted'}")
            raise

    def _halt(self) -> None:
        self.revoke()
        if self._has_driven:
            with suppress(RobotError):  # The first failure is the one to report.
                self._robot.stop()

    def _stop_reason(self) -> str:
        if self._lock.is_stop_requested:
            return "the arm was stopped on request"
        return "the arm was stopped by a signal" if self._lock.is_held and self._is_signalled() else ""

    def _mark_finished(self) -> None:
        self._update_state(unfinished=None, empty_width=self.rules.read_width(self._robot))

    def _update_state(self, **fields: object) -> None:
        self.state.model_copy(update=fields).save(self._site.folder)

    def _require_lock(self) -> None:
        if not self._lock.is_held:
            raise Refused("the robot's lock is not held")

    def _require_approval(self, plan_id: str) -> ApprovedPlan:
        self._require_lock()
        if self._plan is None or self._plan.id != plan_id:
            raise Refused(f"plan {plan_id} is not approved")
        return self._plan

    def _require_nothing_unfinished(self) -> None:
        if unfinished := self.state.unfinished:
            raise Refused(f"the arm was stopped in the middle of {unfinished.text}; send a new request to free it")
