"""Workcells: the robot, detector, model and files of one thread, behind the interface that the nodes use."""

from premotor.graphs.workcells.base import Workcell as Workcell  # TRANSITIONAL  # noqa
from premotor.graphs.workcells.gripper import GripperWorkcell as FrankaCell  # TRANSITIONAL  # noqa
from premotor.graphs.workcells.gripper import CaptureCell as CaptureCell  # TRANSITIONAL
from premotor.graphs.workcells.suction import SuctionWorkcell as SuctionCell  # TRANSITIONAL  # noqa
