"""The one gate through which every motion reaches a robot.

- `supervisor` is the gate, and lists the conditions under which it sends an action.
- `approved_plan` is the approval that it holds.
- `transfer_check` takes the look before each transfer. It uses `depth_check` for a quick comparison with the twin, and
  `adjustment` to follow a small shift.
- `robot_lock` and `robot_state` are the robot's own lock and record, which all threads and processes share.
- `watchdog` and `signals` stop the arm on a time-out, a stop request or a signal.
- `arm_rules` has what differs between the arms.
"""
