"""A rehearsed motion of the FR3 as one timed trajectory: JSON in the fields of ROS's JointTrajectory, and CSV."""

import csv
import json
import math
from pathlib import Path
from typing import Any

import numpy as np
from scipy.interpolate import CubicSpline

from premotor.robots.fr3.model import HOME, MAX_OPENING
from premotor.robots.interface import Trajectory
from premotor.tools.motion.actions import Action

FORMAT = 1
RATE = 50
JOINTS = [f"fr3_joint{number}" for number in range(1, 8)]

_GRIP_SECONDS = 1.0
_FIELDS = ("positions", "velocities", "accelerations")


def export(actions: list[dict[str, Any]], stem: Path) -> dict[str, str]:
    """The two files. The arm stands still while the fingers move."""
    rows, widths, grips = [np.array([HOME, np.zeros(7), np.zeros(7)])], [MAX_OPENING], []
    for action in map(Action.from_dict, actions):
        for command in action.commands:
            width = widths[-1]
            if isinstance(command, Trajectory):
                rows += list(_sampled(command))
            else:
                width = command
                grips.append({"time_from_start": _duration(len(rows) - 1), "width": width, "action": action.text})
                rows += [rows[-1] * [[1], [0], [0]]] * round(_GRIP_SECONDS * RATE)
            widths += [width] * (len(rows) - len(widths))
    table = np.round(rows, 6) + 0.0
    points = [
        {**dict(zip(_FIELDS, row.tolist(), strict=True)), "effort": [], "time_from_start": _duration(index)}
        for index, row in enumerate(table)
    ]
    header = {"stamp": _duration(0), "frame_id": "fr3_link0"}
    document = {"format": FORMAT, "header": header, "joint_names": JOINTS, "points": points, "gripper": grips}
    files = {kind: f"{stem}.trajectory.{kind}" for kind in ("json", "csv")}
    Path(files["json"]).write_text(json.dumps(document))
    with Path(files["csv"]).open("w", newline="") as file:
        writer = csv.writer(file)
        names = [f"{joint}{suffix}" for suffix in ("", "_velocity", "_acceleration") for joint in JOINTS]
        writer.writerow(["time", *names, "gripper_width"])
        writer.writerows([index / RATE, *row.ravel(), widths[index]] for index, row in enumerate(table))
    return files


def _sampled(leg: Trajectory) -> Any:
    """Slowed a little, so that it ends on a sample."""
    count = math.ceil(leg.times[-1] * RATE)
    path = CubicSpline(leg.times * count / RATE / leg.times[-1], leg.positions, bc_type="clamped")
    return np.stack([path(np.arange(1, count + 1) / RATE, order) for order in range(3)], axis=1)


def _duration(sample: int) -> dict[str, int]:
    return {"sec": sample // RATE, "nanosec": sample % RATE * 10**9 // RATE}
