"""A driver, outside the package. Copy it, and put your arm's own client in the place of `Controller`.

premotor conform examples.my_arm:MyArm --yes
premotor run "swap the apple and the soup can" --robot examples.my_arm:MyArm
"""

import numpy as np

from premotor.driver import Frame, Trajectory, simulator


class Controller:
    """Stands in for a maker's client, with degrees and millimetres. A simulator does the work."""

    def __init__(self):
        self._arm = simulator(seed=1)

    def angles(self):
        return np.degrees(self._arm.joints())

    def run_path(self, seconds, degrees):
        self._arm.follow(Trajectory(seconds, np.radians(degrees)))

    def halt(self):
        self._arm.stop()

    def set_jaws(self, millimetres):
        self._arm.grip(millimetres / 1000)

    def jaws(self):
        return 1000 * self._arm.fingers()

    def snapshot(self):
        frame = self._arm.observe()
        return frame.rgb, (1000 * frame.depth).round().astype(np.uint16), frame.intrinsics, frame.pose


class MyArm:
    """Each method returns when the arm has finished. Any exception stops the run."""

    def __init__(self):
        self._controller = Controller()

    def joints(self):
        return np.radians(self._controller.angles())

    def follow(self, trajectory):
        self._controller.run_path(trajectory.times, np.degrees(trajectory.positions))

    def stop(self):
        self._controller.halt()

    def grip(self, width):
        self._controller.set_jaws(1000 * width)
        return self.fingers()

    def fingers(self):
        return self._controller.jaws() / 1000

    def observe(self):
        rgb, millimetres, intrinsics, pose = self._controller.snapshot()
        return Frame(rgb, (millimetres / 1000).astype(np.float32), intrinsics, pose)
