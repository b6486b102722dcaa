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

    def move_jaws(self, millimetres):
        self._arm.grip(millimetres / 1000)

    def grasp(self, millimetres, newtons, epsilon=5):
        """Like a Franka Hand, it keeps pressing only on an object whose width is within `epsilon` of the given one."""
        reached = self._arm.grip(0)
        if abs(1000 * reached - millimetres) > epsilon:
            self._arm.grip(reached + 0.001)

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
        if width == 0:
            # A grasp must hold an object of any width, so the epsilon spans the fingers' whole travel.
            # With libfranka: gripper.grasp(0, 0.1, 70, epsilon_inner=0.08, epsilon_outer=0.08)
            self._controller.grasp(0, newtons=70, epsilon=80)
        else:
            self._controller.move_jaws(1000 * width)
        return self.fingers()

    def fingers(self):
        return self._controller.jaws() / 1000

    def observe(self):
        rgb, millimetres, intrinsics, pose = self._controller.snapshot()
        return Frame(rgb, (millimetres / 1000).astype(np.float32), intrinsics, pose)
