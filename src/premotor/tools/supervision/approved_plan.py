"""One approval, from the person's decision to its end: which paths it covers, and which a look has cleared."""

import hashlib
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from premotor.core.errors import RobotError
from premotor.core.limits import Limits
from premotor.core.scene import SceneObject
from premotor.tools.supervision.arm_rules import ArmAction

LOOK_LIFETIME = 180.0
"""Seconds for which a picture may clear a transfer. Detecting unknown objects on a busy machine can take half of it."""
CLEARANCE_LIFETIME = 10.0
"""Seconds within which each cleared action must start, so that a run which was suspended does not go on blindly."""


class Refused(RobotError):
    """The supervisor will not send a motion, and has sent none of it."""


@dataclass(frozen=True)
class Clearance:
    """The actions of one transfer that are still to be sent.

    Attributes:
        fingerprints: Their hashes, in order.
        load: The object that they move, at its pick.
        limits: The limits that they were checked against.
        expires: The time by which the next must start, in seconds since the epoch.
    """

    fingerprints: list[str]
    load: SceneObject | None
    limits: Limits
    expires: float


class ApprovedPlan:
    """The plan that the person has approved.

    Args:
        plan_id: Its id.
        actions: Its rehearsed actions; None if a policy chooses each one from the look before it.

    Attributes:
        clearance: What a look has cleared, if anything.
        looked_at: The time of the last picture since the approval or the last action, in seconds since the epoch.
    """

    def __init__(self, plan_id: str, actions: Sequence[ArmAction] | None) -> None:
        self.id = plan_id
        self.clearance: Clearance | None = None
        self.looked_at: float | None = None
        self._rehearsed = None if actions is None else set(map(_fingerprint, actions))

    def amend(self, actions: Sequence[ArmAction]) -> None:
        """Put actions that were rehearsed again in the place of the plan's."""
        self._rehearsed, self.clearance = set(map(_fingerprint, actions)), None

    def check_can_clear(self, actions: Sequence[ArmAction]) -> None:
        """Raise `Refused` unless there has been a fresh look, and the actions are the rehearsed ones."""
        if self.looked_at is None:
            raise Refused("no look has been taken since the approval or the last transfer")
        if time.time() > self.looked_at + LOOK_LIFETIME:
            raise Refused(f"the last look is more than {LOOK_LIFETIME:g} s old; send the request again")
        if self._rehearsed is not None and not self._rehearsed.issuperset(map(_fingerprint, actions)):
            raise Refused("the path is not the one that was rehearsed and approved")

    def clear(self, actions: Sequence[ArmAction], load: SceneObject | None, limits: Limits) -> None:
        """Record that a transfer's actions may be sent."""
        self.clearance = Clearance(list(map(_fingerprint, actions)), load, limits, time.time() + CLEARANCE_LIFETIME)

    def is_next(self, action: ArmAction) -> bool:
        """Return whether an action is the next one that is cleared, and its time has not run out."""
        clearance = self.clearance
        return bool(clearance and clearance.fingerprints[0] == _fingerprint(action) and time.time() < clearance.expires)

    def advance(self, sent: Clearance) -> bool:
        """Clear what follows the first action of `sent`, which has succeeded. Return whether anything does."""
        if rest := sent.fingerprints[1:]:
            self.clearance = replace(sent, fingerprints=rest, expires=time.time() + CLEARANCE_LIFETIME)
        return bool(rest)


def _fingerprint(action: ArmAction) -> str:
    return hashlib.sha256(json.dumps(action.to_dict()).encode()).hexdigest()
