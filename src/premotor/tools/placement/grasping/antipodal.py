"""The records that the grasp searches share."""

from typing import NamedTuple

from premotor.core.scene import Vec3


class AntipodalGrasp(NamedTuple):
    """Two opposite contacts on an object, before the hand's yaw and opening are chosen. Metres and radians.

    Attributes:
        offset: The tool point, from the object's centre.
        angle: The direction in which the fingers close, before the hand is tilted.
        width: The object's width between the fingers.
        tilt: The x and y of the rotation vector that tilts the hand from pointing straight down.
        rank: 0 for the best grasps, and higher for worse ones.
    """

    offset: Vec3
    angle: float
    width: float
    tilt: tuple[float, float]
    rank: int


class ScoredGrasp(NamedTuple):
    """A grasp with its cost, which has no unit. Lower is better."""

    cost: float
    grasp: AntipodalGrasp


class Pinch(NamedTuple):
    """Where the fingers close within one strip of points, which is as wide as a finger's pad.

    Attributes:
        middle: The point half-way between the fingers, along the closing direction, in metres.
        height: The tool point's height, in metres.
        width: The distance between the contacts, in metres.
        cost: The part of the grasp's cost that is due to the contacts.
    """

    middle: float
    height: float
    width: float
    cost: float
