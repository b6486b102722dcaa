# premotor eval examples/suites/kitchen_suite.yaml
scene: ../kitchen.yaml
cases:
  - name: fruit
    request: put all the fruit on the tray
    checks: [[apple, in, tray], [orange, in, tray]]
  - name: unstack
    request: take the blue block off the red one
    checks: [[blue block, on_table]]
  - name: which
    scene:
      - {type: block, color: green, position: [0.45, 0.2]}
      - {type: block, color: yellow, position: [0.45, -0.2]}
      - {type: bowl, color: gray, position: [0.6, 0]}
    request: put the block in the bowl
    answers: [the yellow one]
    checks: [[yellow block, in, bowl]]
  - name: absent
    request: put the banana on the tray
    outcome: declined
    mentions: [banana]
