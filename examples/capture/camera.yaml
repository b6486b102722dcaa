intrinsics: {fx: 434.6, fy: 434.6, cx: 239.5, cy: 179.5}
depth_scale: 0.001  # metres in one unit of depth.png
pose:  # of the camera's optical frame, in the robot's base frame
  position: [0.25, 0.0, 0.7]
  quaternion: [0.69825, -0.69825, 0.11155, -0.11155]  # x, y, z, w
