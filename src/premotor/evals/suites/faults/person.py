"""A person who drives threads on one robot, as a user of `premotor run` and `premotor resume` would.

Each call opens the thread anew, as a new process does. Each plan is approved by its id, in a call of its own.
"""

import time
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from premotor.core.errors import InputError
from premotor.core.objects.library import ur5e_types
from premotor.core.outcomes import Outcome
from premotor.evals.suite import Episode
from premotor.evals.suites.faults.witness import Approval, Witness, WitnessedRobot
from premotor.graphs.decisions import Decision, ReviewArgs
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.graphs.workcells.gripper import GripperWorkcell
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.llm.client import Client
from premotor.session.approval_policy import ApprovalPolicy
from premotor.session.finished_run import FinishedRun
from premotor.session.lifecycle import run_thread
from premotor.session.live_limits import LiveLimits
from premotor.session.options import PLAN_DIFFUSER
from premotor.session.result import Result
from premotor.session.storage.thread import Thread

_MAX_APPROVALS = 6


class Killed(BaseException):
    """Ends a call as SIGKILL ends a process."""


class _Listener(ApprovalPolicy):
    """Notes whether the waiting plan is a recovery, and what the looks between transfers cost."""

    def __init__(self, approve: bool | str, witness: Witness, on_node: Callable[[], None]) -> None:
        super().__init__(approve, [])
        self._on_node = on_node
        self.is_recovery = False
        self.look_seconds = self.motion_seconds = 0.0
        self._witness, self._node, self._marks = witness, "", (0.0, 0.0)

    def review(self, description: str, args: ReviewArgs) -> Decision | None:
        self.is_recovery = "recovery" in args
        return super().review(description, args)

    def watch(self, node: str, state: State) -> None:
        if node != "report":
            self._on_node()
        arm, wall = self._witness.seconds, time.perf_counter() - self._witness.camera_seconds
        if self._node == "execute":
            self.motion_seconds += arm - self._marks[0]
        elif self._node == "recheck between":
            self.look_seconds += arm - self._marks[0] + wall - self._marks[1]
        is_between = node == "recheck" and 0 < state["step"] < len(state["plan"])
        self._node, self._marks = "recheck between" if is_between else node, (arm, wall)


class Person:
    """Serves requests on one robot.

    Attributes:
        folder: Holds the threads' folders and the robot's.
        log: A line for each call, with its outcome.
        approvals: How many plans have been approved.
        look_seconds: The arm's time and the computer's, in the looks between transfers.
        motion_seconds: The arm's time in the plans' actions.
        last_run: The latest run that ended or paused.
        on_waiting: Called when a plan waits, just before it is approved.
        on_node: Called between two nodes of a graph.
    """

    def __init__(self, witness: Witness, method: str, episode: Episode, folder: Path) -> None:
        self.folder, self.log = folder, list[str]()
        self.approvals, self.look_seconds, self.motion_seconds = 0, 0.0, 0.0
        self.last_run: FinishedRun | None = None
        self.on_waiting: Callable[[Thread, Result], None] = lambda *_: None
        self.on_node: Callable[[], None] = lambda: None
        self._witness, self._method, self._episode = witness, method, episode
        self._settings = replace(episode.settings, camera="realistic")
        self._connection: WitnessedRobot | None = None
        self._is_recovery = False
        self._after_death: Callable[[], None] = lambda: None
        (folder / "robot").mkdir()

    def new_thread(self) -> Thread:
        """Store a thread with no request yet."""
        thread = Thread(self.folder / f"client{len(list(self.folder.iterdir()))}")
        thread.folder.mkdir()
        reports = str(thread.folder / "runs")
        thread.update_record(number=0, method=self._method, settings=asdict(self._settings), reports=reports)
        return thread

    def serve(self, thread: Thread, request: str) -> Result | None:
        """Send a request, approve each plan that is offered, and resume after a kill. None means a refusal."""
        result = self.call(thread, request)
        for _ in range(_MAX_APPROVALS):
            if result is None or result.outcome != Outcome.NEEDS_APPROVAL:
                break
            is_recovery = self._is_recovery
            self.on_waiting(thread, result)
            self._witness.approve(Approval(thread.folder.name, [] if is_recovery else result.moves))
            self.approvals += 1
            result = self.call(thread, approve=result.plan_id or False)
        return result

    def call(self, thread: Thread, request: str = "", approve: bool | str = False) -> Result | None:
        """Make one call. If it is killed, resume with no approval. Return None if it is refused as bad input."""
        listener, name = _Listener(approve, self._witness, self.on_node), thread.folder.name
        try:
            result = run_thread(thread, listener, request, self._episode.client.model, self._keep, self._assemble)
        except InputError as error:
            self.log.append(f"{name} was refused: {str(error).replace(str(self.folder), '.')}")
            return None
        except Killed:
            self.log.append(f"{name} was killed")
            self._end_approval(name)
            self._witness.world.robot.stop()  # A controller holds the arm when its commands cease.
            self._after_death()
            return self.call(thread)
        finally:
            self._end_approval(name)
        self._is_recovery = listener.is_recovery
        self.look_seconds += listener.look_seconds
        self.motion_seconds += listener.motion_seconds
        self.log.append(f"{name} {result.outcome}: {result.message.replace(str(self.folder), '.')}")
        return result

    def kill(self, then: Callable[[], None] = lambda: None) -> None:
        """Kill the running call. Nothing that it writes or sends while it unwinds has any effect.

        Args:
            then: Called before the thread is resumed.
        """
        assert self._connection, "only a running call can be killed"
        self._connection.is_dead = True
        files = {file: file.read_bytes() for file in self.folder.rglob("*") if file.is_file()}

        def restore() -> None:
            for file in [file for file in self.folder.rglob("*") if file.is_file() and file not in files]:
                file.unlink()
            for file, content in files.items():
                file.write_bytes(content)
            then()

        self._after_death = restore
        raise Killed

    def _end_approval(self, client: str) -> None:
        if self._witness.approval and self._witness.approval.client == client:
            self._witness.approval = None

    def _keep(self, run: FinishedRun) -> None:
        self.last_run = run

    def _assemble(self, thread: Thread, _: Client) -> tuple[Workcell, None]:
        self._connection = robot = WitnessedRobot(self._witness, thread.folder.name)
        make: Callable[..., Workcell] = GripperWorkcell
        if self._method == PLAN_DIFFUSER:
            make = partial(SuctionWorkcell, types=ur5e_types(None))
        options = {"settings": self._settings, "limits": LiveLimits(thread), "robot_folder": self.folder / "robot"}
        return make(robot, self._episode.client, thread.folder, **options), None
