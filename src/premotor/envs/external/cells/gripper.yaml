# robosuite's Franka Hand, whose fingers sit 6.5 mm nearer to the flange than the real ones, and press with 20 N.
length: 0.0969
max_opening: 0.08
force: 20
mass: 0.73
yaw: -45
body: [{center: [0, 0, 0.03], size: [0.06, 0.204, 0.072]}]
finger_thickness: [0.015, 0.026]
camera: [0.05, 0, 0]
