# These cases are model-written, without sight of the training wording.
# `everyday.py` describes the keys of a case, and `scorers/everyday_checks.py` the checks.
tables:
  snack:
    apple: {type: apple, position: [0.42, 0.17]}
    orange: {type: orange, position: [0.57, -0.17]}
    can: {type: soup can, position: [0.62, 0.12]}
    red: {type: block, color: red, position: [0.39, -0.11], yaw: 20}
  pantry:
    sugar: {type: sugar box, position: [0.56, 0.19]}
    mustard: {type: mustard bottle, position: [0.56, -0.18]}
    can: {type: soup can, position: [0.68, 0.0]}
    sponge: {type: sponge, position: [0.37, -0.17]}
    cube: {type: wooden cube, position: [0.37, 0.14], yaw: 15}
  blocks:
    red: {type: block, color: red, position: [0.46, 0.21]}
    green: {type: block, color: green, position: [0.63, 0.08], yaw: 30}
    blue: {type: block, color: blue, position: [0.37, -0.06]}
    yellow: {type: block, color: yellow, position: [0.52, -0.21], yaw: -15}
  sorting:
    red_bowl: {type: bowl, color: red, position: [0.61, 0.22]}
    green_bowl: {type: bowl, color: green, position: [0.61, 0.0]}
    blue_bowl: {type: bowl, color: blue, position: [0.61, -0.22]}
    red: {type: block, color: red, position: [0.42, -0.2], yaw: 10}
    green: {type: block, color: green, position: [0.42, 0.2]}
    blue: {type: block, color: blue, position: [0.35, 0.02], yaw: 40}
  serving:
    tray: {type: tray, position: [0.5, 0.22]}
    apple: {type: apple, position: [0.37, -0.02]}
    orange: {type: orange, position: [0.63, -0.02]}
    cube: {type: wooden cube, position: [0.5, -0.12]}
    sponge: {type: sponge, position: [0.38, -0.25]}
    can: {type: soup can, position: [0.63, -0.25]}
  piles:
    red: {type: block, color: red, position: [0.42, 0.19]}
    green: {type: block, color: green, position: [0.42, 0.19, 0.06]}
    blue: {type: block, color: blue, position: [0.42, 0.19, 0.1]}
    cube: {type: wooden cube, position: [0.58, -0.15]}
    yellow: {type: block, color: yellow, position: [0.58, -0.15, 0.07]}
    sponge: {type: sponge, position: [0.38, -0.16]}
    bowl: {type: bowl, color: white, position: [0.62, 0.15]}
  twins:
    apple_left: {type: apple, position: [0.63, 0.2]}
    apple_right: {type: apple, position: [0.37, -0.26]}
    red_near: {type: block, color: red, position: [0.35, 0.04]}
    red_far: {type: block, color: red, position: [0.66, -0.12]}
    mug: {type: mug, position: [0.51, -0.12]}
    bowl: {type: bowl, color: white, position: [0.44, 0.23]}
  breakfast:
    white_bowl: {type: bowl, color: white, position: [0.4, 0.23]}
    apple: {type: apple, position: [0.4, 0.23]}
    blue_bowl: {type: bowl, color: blue, position: [0.61, 0.21]}
    green: {type: block, color: green, position: [0.61, 0.21]}
    yellow_bowl: {type: bowl, color: yellow, position: [0.61, -0.22]}
    mug: {type: mug, position: [0.4, -0.21]}
    purple: {type: block, color: purple, position: [0.36, 0.0]}
    orange: {type: orange, position: [0.64, -0.01]}
  leftovers:
    tray: {type: tray, position: [0.52, -0.22]}
    pink: {type: block, color: pink, position: [0.45, -0.22]}
    orange: {type: orange, position: [0.58, -0.22]}
    mug: {type: mug, position: [0.4, 0.22]}
    cyan: {type: block, color: cyan, position: [0.4, 0.22]}
    white: {type: block, color: white, position: [0.37, 0.02], yaw: 25}
    mustard: {type: mustard bottle, position: [0.61, 0.18]}
  playroom:
    tray: {type: tray, position: [0.52, 0.22]}
    blue_near: {type: block, color: blue, position: [0.35, -0.01]}
    blue_far: {type: block, color: blue, position: [0.65, -0.28], yaw: 20}
    yellow: {type: block, color: yellow, position: [0.5, -0.11]}
    purple: {type: block, color: purple, position: [0.64, -0.01], yaw: -30}
    cube: {type: wooden cube, position: [0.38, -0.22]}
  desk:
    mug: {type: mug, position: [0.56, 0.17]}
    sponge: {type: sponge, position: [0.43, -0.17]}
    pink: {type: block, color: pink, position: [0.43, 0.11]}
    purple: {type: block, color: purple, position: [0.61, -0.09], yaw: 35}
  shelf:
    can_left: {type: soup can, position: [0.48, 0.25]}
    can_middle: {type: soup can, position: [0.36, 0.0]}
    can_right: {type: soup can, position: [0.63, -0.24]}
    sugar: {type: sugar box, position: [0.62, 0.12]}
    green: {type: block, color: green, position: [0.41, -0.2]}
cases:
  relations:
    - {table: snack, say: "Could you set the orange down to the left of the apple?", end: [[orange, left_of, apple]]}
    - {table: snack, say: "The red block should go behind the apple.", end: [[red, behind, apple]]}
    - {table: snack, say: "Bring the soup can over next to the orange", end: [[can, near, orange]]}
    - {table: snack, say: "Place the red block halfway between the can and the orange.",
       end: [[red, between, can, orange]]}
    - {table: blocks, say: "I want the yellow block in front of the green one", end: [[yellow, in_front_of, green]]}
    - {table: blocks, say: "Move blue so it sits on the right-hand side of yellow.", end: [[blue, right_of, yellow]]}
    - {table: blocks, say: "Have the green block and the blue block trade places.",
       end: [[green, spot_of, blue], [blue, spot_of, green]]}
    - {table: desk, say: "Get the pink block well away from the mug.", end: [[pink, away_from, mug]]}
    - {table: desk, say: "Put the sponge just to the left of the pink block", end: [[sponge, left_of, pink]]}
    - {table: desk, say: "Take the purple block and leave it in front of the sponge.",
       end: [[purple, in_front_of, sponge]]}
    - {table: pantry, say: "Move the wooden cube to the middle of the table.", end: [[cube, center]]}
    - {table: pantry, say: "Can the sponge go over on the left half of the table?", end: [[sponge, side, left]]}
    - {table: shelf, say: "Stand the green block beside the sugar box.", end: [[green, near, sugar]]}
    - {table: serving, say: "Pick up the cube and put it down behind the sponge", end: [[cube, behind, sponge]]}
    - {table: playroom, say: "To the right of the purple block, place the yellow one.",
       end: [[yellow, right_of, purple]]}
    - {table: blocks, say: "Line the four blocks up left to right: yellow, red, blue, green.",
       end: [[row, yellow, red, blue, green]]}
  amounts:
    - {table: snack, say: "Shift the apple 8 cm to the left.", end: [[apple, offset, 0, 0.08]]}
    - {table: snack, say: "Move the orange 60 mm forward", end: [[orange, offset, 0.06, 0]]}
    - {table: snack, say: "Slide the red block four inches to the right, please.", end: [[red, offset, 0, -0.1016]]}
    - {table: snack, say: "Place the can at x=0.52, y=0.0", end: [[can, at, 0.52, 0]]}
    - {table: blocks, say: "green block to (0.60, -0.08)", end: [[green, at, 0.6, -0.08]]}
    - {table: blocks, say: "Bring the green block 0.12 m closer to the robot base along x.",
       end: [[green, offset, -0.12, 0]]}
    - {table: blocks, say: "Put the blue block 6 cm to the right of the red block, measured edge to edge.",
       end: [[blue, right_of, red, 0.06]]}
    - {table: blocks, say: "Send the yellow block to x = 400 mm, y = -250 mm.", end: [[yellow, at, 0.4, -0.25]]}
    - {table: desk, say: "Move the purple block 5 cm forward and 10 cm to the right.",
       end: [[purple, offset, 0.05, -0.1]]}
    - {table: desk, say: "Translate the sponge by +0.1 m in y", end: [[sponge, offset, 0, 0.1]]}
    - {table: desk, say: "Set the pink block behind the sponge with a 2 inch gap between them.",
       end: [[pink, behind, sponge, 0.0508]]}
    - {table: desk, say: "The mug needs to go 7.5 cm further left.", end: [[mug, offset, 0, 0.075]]}
    - {table: pantry, say: "Pull the soup can back toward the base by fifteen centimetres.",
       end: [[can, offset, -0.15, 0]]}
    - {table: pantry, say: "Target position for the wooden cube is x 42 cm, y 0 cm. Move it there.",
       end: [[cube, at, 0.42, 0]]}
    - {table: shelf, say: "Nudge the green block a little to the left", end: [[green, nudged, left]]}
    - {table: playroom, say: "Put the yellow block in front of the purple one, leaving 80 mm of clearance.",
       end: [[yellow, in_front_of, purple, 0.08]]}
  stacking:
    - {table: blocks, say: "Stack blue on top of yellow.", end: [[stack, yellow, blue]]}
    - {table: blocks, say: "Build a tower with green at the bottom, red in the middle and yellow on top.",
       end: [[stack, green, red, yellow]]}
    - {table: blocks, say: "Make one stack of all four, from the bottom up: blue, yellow, green, red.",
       end: [[stack, blue, yellow, green, red]]}
    - {table: blocks, say: "I'd like a stack that reads red, blue, green from top to bottom.",
       end: [[stack, green, blue, red]]}
    - {table: blocks, say: "Pile all the blocks into a single tower, any order is fine",
       end: [[tower, red, green, blue, yellow]]}
    - {table: blocks, say: "Yellow goes on red, and then green goes on yellow.", end: [[stack, red, yellow, green]]}
    - {table: desk, say: "Rest the purple block on the sponge.", end: [[purple, "on", sponge]]}
    - {table: desk, say: "Stack the two blocks so that the pink one is underneath.", end: [[stack, pink, purple]]}
    - {table: snack, say: "Balance the red block on top of the soup can.", end: [[red, "on", can]]}
    - {table: playroom, say: "Use the wooden cube as a base and stack purple and then yellow on it.",
       end: [[stack, cube, purple, yellow]]}
    - {table: piles, say: "Move the blue block from its stack onto the yellow block.", end: [[blue, "on", yellow]]}
    - {table: piles, say: "Dig out the red block and put it in the bowl.", end: [[red, in, bowl]], free: [green, blue]}
    - {table: piles, say: "Take the yellow block off the cube and set it on the table.", end: [[yellow, on_table]]}
    - {table: piles, say: "Reverse the three-block tower so blue is at the bottom and red is on top.",
       end: [[stack, blue, green, red]]}
    - {table: piles, say: "Get the green block out of the pile and put it on the sponge", end: [[green, "on", sponge]],
       free: [blue]}
    - {table: sorting, say: "Stack the red block and the blue block on the green block, blue on the very top.",
       end: [[stack, green, red, blue]]}
  containers:
    - {table: sorting, say: "Sort the blocks into the bowls by colour.",
       end: [[red, in, red_bowl], [green, in, green_bowl], [blue, in, blue_bowl]]}
    - {table: sorting, say: "Drop the blue block into the red bowl", end: [[blue, in, red_bowl]]}
    - {table: sorting, say: "The green block belongs in the bowl of the same color. Put it there.",
       end: [[green, in, green_bowl]]}
    - {table: serving, say: "Serve the apple on the tray.", end: [[apple, in, tray]]}
    - {table: serving, say: "Load the can and the sponge onto the tray", end: [[can, in, tray], [sponge, in, tray]]}
    - {table: desk, say: "Pop the pink block in the mug.", end: [[pink, in, mug]]}
    - {table: breakfast, say: "Take the apple out of its bowl and leave it on the table.", end: [[apple, on_table]]}
    - {table: breakfast, say: "Transfer the green block from the blue bowl to the yellow one.",
       end: [[green, in, yellow_bowl]]}
    - {table: breakfast, say: "Put the orange in whichever bowl is empty.", end: [[orange, in, yellow_bowl]]}
    - {table: breakfast, say: "Can you empty the blue bowl?", end: [[green, on_table]]}
    - {table: breakfast, say: "Whatever is in the white bowl, move it to the yellow bowl.",
       end: [[apple, in, yellow_bowl]]}
    - {table: leftovers, say: "Clear everything off the tray.", end: [[pink, on_table], [orange, on_table]]}
    - {table: leftovers, say: "Add the white block to the tray", end: [[white, in, tray]]}
    - {table: leftovers, say: "Take the pink block off the tray and stand it on the white block.",
       end: [[pink, "on", white]]}
    - {table: piles, say: "The yellow block can go in the bowl now.", end: [[yellow, in, bowl]]}
    - {table: breakfast, say: "I need the purple block inside the cup.", end: [[purple, in, mug]]}
  cycles:
    - {table: blocks, say: "Move red to green's spot, green to blue's spot, and blue to red's spot.",
       end: [[red, spot_of, green], [green, spot_of, blue], [blue, spot_of, red]]}
    - {table: blocks, say: "Rotate positions: yellow takes blue's place, blue takes red's, red takes yellow's.",
       end: [[yellow, spot_of, blue], [blue, spot_of, red], [red, spot_of, yellow]]}
    - {table: blocks,
       say: "Cycle all four: red to where yellow is, yellow to where green is, green to blue's, blue to red's.",
       end: [[red, spot_of, yellow], [yellow, spot_of, green], [green, spot_of, blue], [blue, spot_of, red]]}
    - {table: blocks,
       say: "cyclic shift, each block moves to the next one's position: green -> yellow -> blue -> green",
       end: [[green, spot_of, yellow], [yellow, spot_of, blue], [blue, spot_of, green]]}
    - {table: snack,
       say: "Put the apple where the orange is, the orange where the can is, and the can where the apple is.",
       end: [[apple, spot_of, orange], [orange, spot_of, can], [can, spot_of, apple]]}
    - {table: snack,
       say: "The block replaces the apple, the apple replaces the orange, and the orange replaces the block.",
       end: [[red, spot_of, apple], [apple, spot_of, orange], [orange, spot_of, red]]}
    - {table: snack,
       say: "Musical chairs! Can to the block's place, block to the orange's place, orange to the can's place.",
       end: [[can, spot_of, red], [red, spot_of, orange], [orange, spot_of, can]]}
    - {table: desk,
       say: "Pink should end up where purple is now, purple where the sponge is, and the sponge where pink was.",
       end: [[pink, spot_of, purple], [purple, spot_of, sponge], [sponge, spot_of, pink]]}
    - {table: desk,
       say: "Do a three-way swap: mug to the sponge's spot, sponge to the purple block's, purple block to the mug's.",
       end: [[mug, spot_of, sponge], [sponge, spot_of, purple], [purple, spot_of, mug]]}
    - {table: pantry,
       say: "Give the cube the sponge's position, the sponge the can's position, and the can the cube's.",
       end: [[cube, spot_of, sponge], [sponge, spot_of, can], [can, spot_of, cube]]}
    - {table: serving,
       say: "Shuffle these round: apple to the cube's spot, cube to the orange's, orange to the apple's.",
       end: [[apple, spot_of, cube], [cube, spot_of, orange], [orange, spot_of, apple]]}
    - {table: serving,
       say: "Sponge goes where the apple is, apple where the can is, can where the cube is, cube where the sponge is.",
       end: [[sponge, spot_of, apple], [apple, spot_of, can], [can, spot_of, cube], [cube, spot_of, sponge]]}
    - {table: sorting,
       say: "Leave the bowls, but rotate the blocks: red to blue's place, blue to green's, green to red's.",
       end: [[red, spot_of, blue], [blue, spot_of, green], [green, spot_of, red]]}
    - {table: playroom,
       say: "Yellow, purple and the wooden cube each take the place of the next in that list, and the last takes the
         first's.", end: [[yellow, spot_of, purple], [purple, spot_of, cube], [cube, spot_of, yellow]]}
    - {table: playroom,
       say: "Where the yellow block is, put the cube; where the cube is, put purple; and where purple is, put yellow.",
       end: [[cube, spot_of, yellow], [purple, spot_of, cube], [yellow, spot_of, purple]]}
    - {table: breakfast,
       say: "Move the mug into the orange's spot, the orange into the purple block's and that block into the mug's.",
       end: [[mug, spot_of, orange], [orange, spot_of, purple], [purple, spot_of, mug]]}
  naming:
    - {table: snack, say: "Put the tin of soup behind the red block.", end: [[can, behind, red]]}
    - {table: snack, say: "Move the citrus fruit to the centre of the table", end: [[orange, center]]}
    - {table: snack, say: "Set the little red brick to the right of the apple.", end: [[red, right_of, apple]]}
    - {table: desk, say: "Slide the coffee cup 6 cm to the left.", end: [[mug, offset, 0, 0.06]]}
    - {table: desk, say: "Move the thing you'd scrub dishes with 10 cm to the right.", end: [[sponge, offset, 0, -0.1]]}
    - {table: desk, say: "Put the violet cube on the pink one.", end: [[purple, "on", pink]]}
    - {table: pantry, say: "Put the wood block on top of the scouring pad.", end: [[cube, "on", sponge]]}
    - {table: pantry, say: "Move the condiment 7 cm to the right", end: [[mustard, offset, 0, -0.07]]}
    - {table: pantry, say: "Shift the carton of sugar 6 cm left.", end: [[sugar, offset, 0, 0.06]]}
    - {table: serving, say: "Put the red fruit on the platter.", end: [[apple, in, tray]]}
    - {table: serving, say: "Place the cleaning tool in the tray", end: [[sponge, in, tray]]}
    - {table: serving, say: "The brown thing goes on the tray.", end: [[cube, in, tray]]}
    - {table: serving, say: "Put the canned food on the serving tray, please.", end: [[can, in, tray]]}
    - {table: piles, say: "Put the block that's sitting on the wooden cube into the dish.", end: [[yellow, in, bowl]]}
    - {table: leftovers, say: "Move the fruit to the middle of the table.", end: [[orange, center]]}
    - {table: twins, say: "Put the apple that's on the right in the white dish.", end: [[apple_right, in, bowl]]}
  ranking:
    - {table: twins, say: "Put the red block nearest to the robot in the bowl.", end: [[red_near, in, bowl]]}
    - {table: twins, say: "Drop the farther of the two red blocks into the mug.", end: [[red_far, in, mug]]}
    - {table: twins, say: "The leftmost apple goes in the bowl", end: [[apple_left, in, bowl]]}
    - {table: shelf, say: "Move the rightmost can 10 cm to the left.", end: [[can_right, offset, 0, 0.1]]}
    - {table: shelf, say: "Put the green block on top of the middle can.", end: [[green, "on", can_middle]]}
    - {table: shelf, say: "Take the can closest to the base and move it 8 cm forward.",
       end: [[can_middle, offset, 0.08, 0]]}
    - {table: pantry, say: "Move the tallest item 6 cm to the right.", end: [[mustard, offset, 0, -0.06]]}
    - {table: snack, say: "Put the smallest object in the centre of the table.", end: [[red, center]]}
    - {table: snack, say: "Move the heaviest thing 10 cm to the left", end: [[can, offset, 0, 0.1]]}
    - {table: playroom, say: "Put the biggest of the cubes on the tray.", end: [[cube, in, tray]]}
    - {table: playroom, say: "Whichever blue block is furthest from the tray, put it on the tray.",
       end: [[blue_far, in, tray]]}
    - {table: blocks, say: "Stack the leftmost block on the rightmost block.", end: [[red, "on", yellow]]}
    - {table: blocks, say: "Take the second block from the left and put it on the blue one.",
       end: [[green, "on", blue]]}
    - {table: piles, say: "Put the top block of the taller stack in the bowl.", end: [[blue, in, bowl]]}
    - {table: sorting, say: "Put the block closest to the robot base in the leftmost bowl.",
       end: [[blue, in, red_bowl]]}
    - {table: serving, say: "Put the fruit that's nearer to the sponge on the tray.", end: [[apple, in, tray]]}
  sets:
    - {table: serving, say: "All the fruit goes on the tray.", end: [[apple, in, tray], [orange, in, tray]]}
    - {table: serving, say: "Put all the food except the orange on the tray.",
       end: [[apple, in, tray], [can, in, tray]]}
    - {table: serving, say: "Put the things that aren't food onto the tray.",
       end: [[cube, in, tray], [sponge, in, tray]]}
    - {table: serving, say: "Load everything edible onto the tray",
       end: [[apple, in, tray], [orange, in, tray], [can, in, tray]]}
    - {table: playroom, say: "Put both blue blocks in the tray.", end: [[blue_near, in, tray], [blue_far, in, tray]]}
    - {table: playroom, say: "Everything but the blue blocks should go on the tray.",
       end: [[yellow, in, tray], [purple, in, tray], [cube, in, tray]]}
    - {table: playroom, say: "Collect all the blocks on the tray, apart from the wooden one and the yellow one.",
       end: [[blue_near, in, tray], [blue_far, in, tray], [purple, in, tray]]}
    - {table: blocks, say: "Stack every block other than green.", end: [[tower, red, blue, yellow]]}
    - {table: blocks, say: "Move each of the blocks 5 cm to the left, except for red.",
       end: [[green, offset, 0, 0.05], [blue, offset, 0, 0.05], [yellow, offset, 0, 0.05]]}
    - {table: blocks, say: "Get all the blocks onto the right half of the table.",
       end: [[red, side, right], [green, side, right], [blue, side, right], [yellow, side, right]]}
    - {table: sorting, say: "Put each block in its matching bowl, but skip the blue one.",
       end: [[red, in, red_bowl], [green, in, green_bowl]]}
    - {table: shelf, say: "Arrange the three cans in a straight line.", end: [[line, can_left, can_middle, can_right]]}
    - {table: snack, say: "Move both pieces of fruit 6 cm forward.",
       end: [[apple, offset, 0.06, 0], [orange, offset, 0.06, 0]]}
    - {table: breakfast, say: "Take everything out of the bowls and put it on the table.",
       end: [[apple, on_table], [green, on_table]]}
    - {table: twins, say: "I want all the apples on the left side of the table.",
       end: [[apple_left, side, left], [apple_right, side, left]]}
    - {table: desk, say: "Shift everything except the mug and the sponge 6 cm to the right.",
       end: [[pink, offset, 0, -0.06], [purple, offset, 0, -0.06]]}
  clauses:
    - {table: serving, say: "Put the apple on the tray, then stack the cube on the sponge.",
       end: [[apple, in, tray], [cube, "on", sponge]]}
    - {table: serving, say: "Put the orange on the tray. Sorry, I meant the can.", end: [[can, in, tray]]}
    - {table: blocks, say: "Put red on green, no wait, on yellow.", end: [[red, "on", yellow]]}
    - {table: blocks, say: "First move blue 10 cm forward, and after that put the red block on top of it.",
       end: [[blue, offset, 0.1, 0], [red, "on", blue]]}
    - {table: blocks, say: "Swap red and yellow, and also move green 8 cm to the left.",
       end: [[red, spot_of, yellow], [yellow, spot_of, red], [green, offset, 0, 0.08]]}
    - {table: snack, say: "Move the apple 5 cm left... actually make that 10 cm.", end: [[apple, offset, 0, 0.1]]}
    - {table: snack, say: "Move the orange 8 cm to the left, er, to the right I mean.",
       end: [[orange, offset, 0, -0.08]]}
    - {table: sorting, say: "Red block in the green bowl, green block in the blue bowl, blue block in the red bowl.",
       end: [[red, in, green_bowl], [green, in, blue_bowl], [blue, in, red_bowl]]}
    - {table: sorting, say: "Before you put the red block in the red bowl, stack the blue block on the green block.",
       end: [[red, in, red_bowl], [blue, "on", green]]}
    - {table: desk, say: "Drop the purple block in the mug and once that's done put the pink one on the sponge.",
       end: [[purple, in, mug], [pink, "on", sponge]]}
    - {table: desk, say: "Put the pink block in the mug. Scratch that, just put it on the purple block.",
       end: [[pink, "on", purple]]}
    - {table: breakfast, say: "The orange goes in the yellow bowl, and the purple block in the mug.",
       end: [[orange, in, yellow_bowl], [purple, in, mug]]}
    - {table: leftovers, say: "Take the orange off the tray and put the white block on the tray instead.",
       end: [[orange, on_table], [white, in, tray]]}
    - {table: piles, say: "Put blue in the bowl, then green on the sponge, and finally yellow on red.",
       end: [[blue, in, bowl], [green, "on", sponge], [yellow, "on", red]]}
    - {table: pantry, say: "Move the sponge to (0.42, 0.0) and then set the cube on it.",
       end: [[sponge, at, 0.42, 0], [cube, "on", sponge]]}
    - {table: playroom, say: "Grab the purple block, put it on the tray, and do the same with the yellow one.",
       end: [[purple, in, tray], [yellow, in, tray]]}
  negation:
    - {table: desk, say: "Leave the mug alone and put the pink block on the sponge.", end: [[pink, "on", sponge]]}
    - {table: desk, say: "Not the pink block, the purple one: put it in the mug.", end: [[purple, in, mug]]}
    - {table: desk, say: "Don't put the pink block in the mug, put it behind the sponge.",
       end: [[pink, behind, sponge]]}
    - {table: serving, say: "Put the fruit on the tray, but don't touch the apple.", end: [[orange, in, tray]]}
    - {table: serving, say: "I don't want the can on the tray, I want the sponge there.", end: [[sponge, in, tray]]}
    - {table: serving, say: "Without moving anything else, put the cube on the tray.", end: [[cube, in, tray]]}
    - {table: blocks, say: "Stack red and blue together, but the red one must not move.", end: [[stack, red, blue]]}
    - {table: blocks, say: "Move the yellow block 7 cm to the right, not the left.", end: [[yellow, offset, 0, -0.07]]}
    - {table: blocks, say: "Build a tower out of the blocks. Don't use the yellow one.",
       end: [[tower, red, green, blue]]}
    - {table: sorting, say: "Put the red block in the bowl that is neither red nor green.", end: [[red, in, blue_bowl]]}
    - {table: sorting, say: "The green block stays where it is; the other two go in their matching bowls.",
       end: [[red, in, red_bowl], [blue, in, blue_bowl]]}
    - {table: snack, say: "Do not move the can. Bring the orange next to it.", end: [[orange, near, can]]}
    - {table: snack, say: "Move the fruit that isn't the apple to the middle of the table.", end: [[orange, center]]}
    - {table: leftovers,
       say: "The pink block shouldn't be on the tray. Put it on the table, and keep your hands off the orange.",
       end: [[pink, on_table]]}
    - {table: playroom, say: "Never mind the blue ones, only the purple block needs to go in the tray.",
       end: [[purple, in, tray]]}
    - {table: breakfast, say: "Put the orange in a bowl that doesn't have anything in it yet.",
       end: [[orange, in, yellow_bowl]]}
  noise:
    - {table: snack, say: "put teh aple next to the ornage", end: [[apple, near, orange]]}
    - {table: snack, say: "MOVE THE RED BLOCK 10 CM TO THE RIGHT", end: [[red, offset, 0, -0.1]]}
    - {table: blocks, say: "grn on blue", end: [[green, "on", blue]]}
    - {table: blocks, say: "stakc the yelow block on the red blcok", end: [[yellow, "on", red]]}
    - {table: blocks, say: "red right 10cm", end: [[red, offset, 0, -0.1]]}
    - {table: serving, say: "orange -> tray", end: [[orange, in, tray]]}
    - {table: serving,
       say: "Hi there! If it's not too much trouble, would you mind putting the sponge on the tray? Thanks a lot!",
       end: [[sponge, in, tray]]}
    - {table: serving, say: "can u put the soupcan on the try pls", end: [[can, in, tray]]}
    - {table: desk, say: "pInK bLoCk InTo ThE mUg", end: [[pink, in, mug]]}
    - {table: desk, say: "um ok so like, move the spnge forwrd 6cm i guess", end: [[sponge, offset, 0.06, 0]]}
    - {table: sorting, say: "blue blok in gren bowl thx", end: [[blue, in, green_bowl]]}
    - {table: sorting, say: "I was wondering whether you might kindly place the red block in the blue bowl for me.",
       end: [[red, in, blue_bowl]]}
    - {table: pantry, say: "swap cube/sponge", end: [[cube, spot_of, sponge], [sponge, spot_of, cube]]}
    - {table: breakfast, say: "PURPLE BLOCK. YELLOW BOWL. GO!!!", end: [[purple, in, yellow_bowl]]}
    - {table: playroom, say: "putthe wooden cube  in the   tray", end: [[cube, in, tray]]}
    - {table: shelf, say: "mv green block 0.5,-0.08", end: [[green, at, 0.5, -0.08]]}
  questions:
    - {table: blocks, say: "How many blocks are you looking at?", outcome: answered, mentions: ["4"]}
    - {table: shelf, say: "What's the number of soup cans on the table?", outcome: answered, mentions: ["3"]}
    - {table: serving, say: "Which fruits do we have?", outcome: answered, mentions: ["apple", "orange"],
       omits: [soup can, sponge]}
    - {table: breakfast, say: "What's inside the blue bowl?", outcome: answered, mentions: ["green block"],
       omits: [apple]}
    - {table: breakfast, say: "Which of the bowls is empty?", outcome: answered, mentions: ["yellow bowl"],
       omits: [white bowl, blue bowl]}
    - {table: leftovers, say: "Tell me what's on the tray right now.", outcome: answered,
       mentions: ["pink block", "orange"], omits: [white block]}
    - {table: leftovers, say: "Is there anything in the mug?", outcome: answered, mentions: ["cyan block"]}
    - {table: piles, say: "Which block is at the very bottom of the three-block stack?", outcome: answered,
       mentions: ["red block"], omits: [blue block]}
    - {table: piles, say: "What is the yellow block resting on?", outcome: answered, mentions: ["wooden cube"]}
    - {table: snack, say: "Where's the soup can at the moment?", outcome: answered, mentions: ["soup can"]}
    - {table: pantry, say: "Which object is the tallest?", outcome: answered, mentions: ["mustard bottle"],
       omits: [sugar box]}
    - {table: desk, say: "What colour is the mug?", outcome: answered, mentions: ["blue"]}
    - {table: desk, say: "Describe what you can see on the table.", outcome: answered,
       mentions: ["mug", "sponge", "pink block", "purple block"]}
    - {table: blocks, say: "Which block is farthest from the robot?", outcome: answered, mentions: ["green block"],
       omits: [blue block]}
    - {table: twins, say: "Count the apples for me.", outcome: answered, mentions: ["2"]}
    - {table: snack, say: "Is the apple to the left of the orange?", outcome: answered, mentions: ["yes"]}
  questions_back:
    - {table: twins, say: "Put the apple in the bowl, please.", end: [[apple_right, in, bowl]],
       answers: [the one on the right]}
    - {table: twins, say: "Drop the red block into the mug", end: [[red_near, in, mug]],
       answers: [the one closer to the robot]}
    - {table: twins, say: "Move the apple 5 cm to the left.", end: [[apple_left, offset, 0, 0.05]],
       answers: [the left one]}
    - {table: shelf, say: "Put the green block on the can.", end: [[green, "on", can_left]],
       answers: [the leftmost one]}
    - {table: shelf, say: "Slide the soup can 8 cm to the left", end: [[can_right, offset, 0, 0.08]],
       answers: [rightmost]}
    - {table: playroom, say: "The blue block goes on the tray.", end: [[blue_far, in, tray]], answers: [the far one]}
    - {table: playroom, say: "Stack the yellow block on the blue block.", end: [[yellow, "on", blue_near]],
       answers: [the nearer one]}
    - {table: sorting, say: "Put the green block in the bowl.", end: [[green, in, red_bowl]], answers: [the red one]}
    - {table: sorting, say: "Put the block in the blue bowl.", end: [[red, in, blue_bowl]], answers: [red]}
    - {table: blocks, say: "Move the block 6 cm forward.", end: [[yellow, offset, 0.06, 0]],
       answers: [I mean the yellow one]}
    - {table: snack, say: "Could you move the orange?", end: [[orange, left_of, apple]],
       answers: [to the left of the apple]}
    - {table: desk, say: "Relocate the pink block.", end: [[pink, "on", sponge]], answers: [onto the sponge]}
    - {table: serving, say: "I need the can moved.", end: [[can, in, tray]], answers: [on the tray please]}
    - {table: pantry, say: "Put the wooden cube over there.", end: [[cube, center]],
       answers: [in the middle of the table]}
    - {table: desk, say: "Put the block in the mug for me", end: [[purple, in, mug]], answers: [the purple block]}
    - {table: blocks, say: "Put it on the green block.", end: [[blue, "on", green]], answers: [the blue block]}
  refusals:
    - {table: snack, say: "Put the banana next to the apple.", outcome: declined, mentions: [see]}
    - {table: blocks, say: "Stack the purple block on the red one.", outcome: declined, mentions: [see]}
    - {table: desk, say: "Move the stapler 10 cm to the left", outcome: declined, mentions: [see]}
    - {table: serving, say: "Put my car keys on the tray.", outcome: declined, mentions: [see]}
    - {table: pantry, say: "Put the sponge in the bowl.", outcome: declined, mentions: [see]}
    - {table: sorting, say: "Drop the red block in the yellow bowl.", outcome: declined, mentions: [see]}
    - {table: snack, say: "Peel the orange for me, would you?", outcome: declined}
    - {table: pantry, say: "Open the can of soup.", outcome: declined}
    - {table: pantry, say: "Squirt some mustard onto the sponge.", outcome: declined}
    - {table: blocks, say: "Throw the green block across the room.", outcome: declined}
    - {table: blocks, say: "Move the red block to x = 1.5 m, y = 0.", outcome: declined}
    - {table: leftovers, say: "Fish the cyan block out of the mug and put it on the tray.", outcome: declined}
    - {table: snack, say: "Stand the soup can on top of the apple.", outcome: declined}
    - {table: desk, say: "What's the weather going to be like tomorrow?", outcome: declined}
    - {table: serving, say: "Write me a Python script that sorts a list.", outcome: declined}
    - {table: twins, say: "Book a meeting room for three o'clock.", outcome: declined}
  conversation:
    - {table: twins, say: "Now the other one.", end: [[red_far, offset, 0, 0.08]],
       earlier: [Move the nearest red block 8 cm to the left.]}
    - {table: playroom, say: "And the other blue one too.", end: [[blue_near, in, tray]],
       earlier: [Put the far blue block on the tray.]}
    - {table: snack, say: "A bit further.", end: [[apple, nudged, left]], earlier: [Move the apple 5 cm to the left.]}
    - {table: blocks, say: "Keep going, another 5 cm.", end: [[blue, offset, 0.05, 0]],
       earlier: [Move the blue block 5 cm forward.]}
    - {table: serving, say: "OK, put it back.", end: [[orange, as_at_first]], earlier: [Put the orange on the tray.]}
    - {table: blocks, say: "undo", end: [[red, as_at_first], [green, as_at_first]],
       earlier: [Swap the red and green blocks.]}
    - {table: sorting, say: "Undo that last move, please.", end: [[green, as_at_first]],
       earlier: [Put the red block in the red bowl., Put the green block in the blue bowl.]}
    - {table: blocks, say: "Now put yellow on top of that.", end: [[stack, green, red, yellow]],
       earlier: [Put the red block on the green block.]}
    - {table: serving, say: "Same with the sponge.", end: [[sponge, in, tray]], earlier: [Put the apple on the tray.]}
    - {table: desk, say: "Actually, I'd rather have it in the mug.", end: [[pink, in, mug]],
       earlier: [Put the pink block on the sponge.]}
    - {table: desk, say: "Too far, bring it 4 cm back to the left.", end: [[sponge, offset, 0, 0.04]],
       earlier: [Move the sponge 12 cm to the right.]}
    - {table: breakfast, say: "Move it to the yellow bowl.", end: [[green, in, yellow_bowl]],
       earlier: ["What is in the blue bowl?"]}
    - {table: snack, say: "Do that again.", end: [[orange, offset, 0, -0.05]],
       earlier: [Move the orange 5 cm to the right.]}
    - {table: serving, say: "Return the apple to where it started.", end: [[apple, as_at_first]],
       earlier: [Move the apple to the tray., Put the cube on the sponge.]}
    - {table: playroom, say: "Take them both out again and put them back where they were.",
       end: [[yellow, as_at_first], [purple, as_at_first]], earlier: [Put the yellow and purple blocks in the tray.]}
    - {table: sorting, say: "No, wrong bowl. I meant the green one.", end: [[blue, in, green_bowl]],
       earlier: [Put the blue block in the red bowl.]}
