# The Panda of LIBERO's scenes on a table.
extends: panda
gripper: gripper.yaml
mount: {height: 0.012}
cameras: [{mount: wrist}, {mount: fixed}]  # Each frame comes with its own pose.
