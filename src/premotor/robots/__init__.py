"""Robots: the interface that they are driven through, the built-in arms, drivers, cameras and calibration.

**Where an arm is described.** Each built-in arm has a folder:

- `fr3/`: a Franka FR3 with two fingers and a wrist camera, which MultiTalk uses. `fr3.xml` has its links, joints and
  actuators; `model.py` its home position and its speed and finger limits; `kinematics.py` its inverse kinematics;
  `timing.py` its timing of paths; and `simulation.py` its simulated controller.
- `ur5e/`: a UR5e with a suction cup, which Plan Diffuser uses. `ur5e.urdf` has its links and joints; `kinematics.py`
  its closed-form kinematics; and `pick_place.py` its one motion primitive.

**To connect a real FR3**, write a class with the six methods of `interface.Robot`, and name it with
`--robot FILE.py:Class`. Nothing in this package changes. `examples/my_arm.py` is a template, `premotor conform` tests
the class, and `drivers/` loads it and checks what it returns.

**To add another kind of arm**, the package has to be extended, since trajectories are planned in joint space:

1. Describe it in a folder beside those two, with its model file, home position, limits and kinematics.
2. Subclass `tools.motion.limit_guard.Guard`, whose one abstract method covers the arm with spheres.
3. Plan its actions. `tools.motion.planner` and `tools.rehearsal.twin` import the FR3's description directly, as do
   the reach and grasp checks in `tools.placement`.
   Subclass `tools.supervision.arm_rules.ArmRules`, and add its actions' record to `UnfinishedAction`.
4. Give it a workcell in `graphs.workcells`, a simulated world in `envs`, and a `Rig` in `session.rigs`.

`cameras/` reads captured frames, `calibration/` corrects their poses, and `rendering/` draws simulated ones.
"""
