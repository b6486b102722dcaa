# The Panda of robosuite's table arena.
extends: panda
gripper: gripper.yaml
mount: {height: 0.112}
cameras: [{mount: wrist}, {mount: fixed}]  # Each frame comes with its own pose.
