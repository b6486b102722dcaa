# The Panda of robosuite's bins arena, where the bins' floors are the table.
extends: panda
gripper: gripper.yaml
mount: {height: 0.092}
cameras: [{mount: wrist}, {mount: fixed}]  # Each frame comes with its own pose.
