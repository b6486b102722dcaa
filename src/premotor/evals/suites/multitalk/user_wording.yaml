# Model-written, without sight of the training phrasings. Must stay out of training data.
# How a simulated person answers the robot's questions, as Python format strings.

# Where to put an object, in metres.
point:
  - "Set it down at x = {x}, y = {y}."
  - "({x}, {y})"
  - "Let's go with x {x} and y {y}, in metres."
  - "The target is ({x}, {y}) in the base frame."
  - "at {x}, {y} please"
  - "Oh, sorry. I want it at x={x} m, y={y} m."
  - "Aim for ({x}, {y})."
  - "It should end up at x: {x}, y: {y}."

# Which object. The noun phrase comes with its article.
one:
  - "{a}"
  - "I was thinking of {a}."
  - "Go for {a}."
  - "That would be {a}."
  - "Sorry, {a}."
  - "Let's use {a}, thanks."
  - "It's {a} I'm after."

# Which two to swap.
pair:
  - "{a} and {b}"
  - "I had {a} and {b} in mind."
  - "Make it {a} with {b}."
  - "The two I mean are {a} and {b}."
  - "Have {a} trade places with {b}."
  - "Just {a} and {b}, please."
  - "Exchange {a} for {b}."

# Which two pairs to swap.
pairs:
  - "{a} with {b}, and {c} with {d}"
  - "First {a} and {b}, then {c} and {d}."
  - "One pair is {a} and {b}; the other is {c} and {d}."
  - "Have {a} trade places with {b}, and {c} with {d}."
  - "Exchange {a} and {b}. After that, do the same for {c} and {d}."
  - "Let's do {a} with {b}, plus {c} with {d}."
  - "I want {a} switched with {b} and {c} switched with {d}."

# One of several identical objects.
leftmost:
  - "the leftmost {name}"
  - "the {name} furthest to the left"
  - "the {name} on the far left"
  - "the left-most {name}"
rightmost:
  - "the rightmost {name}"
  - "the {name} furthest to the right"
  - "the {name} on the far right"
  - "the right-most {name}"
nearest:
  - "the nearest {name}"
  - "the {name} closest to the robot"
  - "the {name} nearest your base"
  - "the {name} that's closest to you"
farthest:
  - "the farthest {name}"
  - "the {name} furthest from the robot"
  - "the {name} farthest from your base"
  - "the {name} that's furthest away from you"
