# The Panda of LIBERO's scenes on the floor.
extends: panda
gripper: gripper.yaml
mount: {height: 0}
cameras: [{mount: wrist}, {mount: fixed}]  # Each frame comes with its own pose.
