# The Panda of LIBERO's scenes on a table.
extends: panda
gripper: gripper.yaml
mount: {height: 0.012}
table: {x: [0.22, 0.9], y: [-0.5, 0.5]}  # Objects start farther out than the standard bounds.
cameras: [{mount: wrist}, {mount: fixed}]  # Each frame comes with its own pose.
