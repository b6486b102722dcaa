objects:
  - {type: tray, position: [0.5, 0.22], yaw: 90}
  - {type: apple, position: [0.38, -0.05]}
  - {type: orange, position: [0.6, -0.08]}
  - {type: mug, position: [0.4, -0.26], yaw: 45}
  - {type: block, color: red, position: [0.58, -0.27], yaw: 30}
  - {type: block, color: blue, position: [0.58, -0.27, 0.06]}
