# A low wall to lift over, a lamp's post to go round, and a corner to stay out of.
objects:
  - {type: apple, position: [0.55, 0.25]}
  - {type: block, color: red, position: [0.42, 0.22]}
  - {type: bowl, color: blue, position: [0.56, -0.24]}
workspace: {x: [0.0, 0.75], y: [-0.4, 0.55]}
obstacles:
  - {name: wall, position: [0.48, 0.02], size: [0.3, 0.02, 0.12]}
  - {name: post, position: [0.73, 0.0], size: [0.05, 0.05, 0.9]}
keep_out:
  - {name: laptop, x: [0.1, 0.3], y: [-0.5, -0.35], z: [0, 0.25]}
