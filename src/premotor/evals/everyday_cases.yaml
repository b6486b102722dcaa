# These cases are model-written, without sight of the training wording.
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
    - {table: snack, say: "Put the red block to the left of the apple.", end: [[red, left_of, apple]]}
    - {table: snack, say: "Could you place the orange in front of the soup can?", end: [[orange, in_front_of, can]]}
    - {table: pantry, say: "Move the wooden cube so it sits between the sugar box and the mustard bottle.",
       end: [[cube, between, sugar, mustard]]}
    - {table: blocks, say: "the red block should go behind the blue one", end: [[red, behind, blue]]}
    - {table: blocks, say: "Set the blue block down on the right-hand side of the green block.",
       end: [[blue, right_of, green]]}
    - {table: desk, say: "Bring the purple block over next to the mug", end: [[purple, near, mug]]}
    - {table: desk, say: "Get the pink block well away from the mug.", end: [[pink, away_from, mug]]}
    - {table: shelf, say: "I'd like the green block to be left of the sugar box.", end: [[green, left_of, sugar]]}
    - {table: serving, say: "move the soup can to the middle of the table", end: [[can, center]]}
    - {table: snack, say: "Move the apple over to the right half of the table.", end: [[apple, side, right]]}
    - {table: pantry, say: "put the sponge on the other side of the table",
       either: [[[sponge, other_side]], [[sponge, side, far]]]}
    - {table: sorting, say: "Can the blue block go in between the red block and the green block?",
       end: [[blue, between, red, green]]}
    - {table: breakfast, say: "Place the purple block beside the yellow bowl.", end: [[purple, near, yellow_bowl]]}
    - {table: leftovers, say: "To the right of the mustard bottle, put the white block.",
       end: [[white, right_of, mustard]]}
    - {table: playroom, say: "Pick up the wooden cube and set it down behind the yellow block.",
       end: [[cube, behind, yellow]]}
    - {table: blocks, say: "Line the blocks up from left to right: yellow, blue, green, red.",
       end: [[row, yellow, blue, green, red]]}
  amounts:
    - {table: snack, say: "Move the apple 10 cm to the left.", end: [[apple, offset, 0, 0.1]]}
    - {table: snack, say: "shift the red block forward by 80 mm", end: [[red, offset, 0.08, 0]]}
    - {table: blocks, say: "Move the green block 4 inches to the right", end: [[green, offset, 0, -0.1016]]}
    - {table: blocks, say: "Place the blue block at x = 0.55, y = -0.05.", end: [[blue, at, 0.55, -0.05]]}
    - {table: pantry, say: "Put the soup can at (0.47, 0.0)", end: [[can, at, 0.47, 0.0]]}
    - {table: blocks, say: "Bring the green block 0.12 m closer to the robot base.",
       either: [[[green, offset, -0.12, 0]], [[green, offset, -0.119, -0.015]]]}
    - {table: desk, say: "Put the purple block to the left of the sponge, leaving a 6 cm gap.",
       end: [[purple, left_of, sponge, 0.06]]}
    - {table: blocks, say: "Place the yellow block 2 inches behind the red block.",
       either: [[[yellow, behind, red, 0.0508]], [[yellow, at, 0.511, 0.21]]]}
    - {table: serving, say: "Target for the wooden cube is x=500 mm, y=20 mm.", end: [[cube, at, 0.5, 0.02]]}
    - {table: shelf, say: "Nudge the green block a little to the left.", end: [[green, nudged, left]]}
    - {table: snack, say: "Move the orange 5 cm forward and 10 cm to the left.", end: [[orange, offset, 0.05, 0.1]]}
    - {table: pantry, say: "translate the wooden cube by -0.15 m along y", end: [[cube, offset, 0, -0.15]]}
    - {table: desk, say: "Please move the mug twelve centimetres to the right.", end: [[mug, offset, 0, -0.12]]}
    - {table: leftovers, say: "white block to x 52cm, y 0cm", end: [[white, at, 0.52, 0.0]]}
    - {table: snack, say: "Put the apple to the right of the soup can with 50 mm of clearance between them.",
       end: [[apple, right_of, can, 0.05]]}
    - {table: playroom, say: "Scoot the yellow block left by an inch and a half.", end: [[yellow, offset, 0, 0.0381]]}
  stacking:
    - {table: blocks, say: "Stack the green block on top of the yellow one.", end: [[green, "on", yellow]]}
    - {table: blocks, say: "Build a tower with blue at the bottom, red in the middle and yellow on top.",
       end: [[stack, blue, red, yellow]]}
    - {table: blocks, say: "Stack all four blocks. From top to bottom I want red, yellow, green, blue.",
       end: [[stack, blue, green, yellow, red]]}
    - {table: blocks, say: "make one tower out of all the blocks, any order is fine",
       end: [[tower, red, green, blue, yellow]]}
    - {table: desk, say: "Put the pink block on the sponge and the purple block on the pink one.",
       end: [[pink, "on", sponge], [purple, "on", pink]]}
    - {table: snack, say: "See if you can balance the red block on top of the soup can.", end: [[red, "on", can]]}
    - {table: piles, say: "Put the red block on the sponge.", end: [[red, "on", sponge]], free: [green, blue]}
    - {table: piles, say: "Rebuild the three-block tower in reverse order.", end: [[stack, blue, green, red]]}
    - {table: piles, say: "Add the yellow block to the top of the taller stack.", end: [[yellow, "on", blue]]}
    - {table: piles, say: "Dig out the wooden cube and put it in the bowl.", end: [[cube, in, bowl]], free: [yellow]}
    - {table: piles, say: "Unstack the red, green and blue blocks so that each one sits on the table.",
       end: [[red, on_table], [green, on_table], [blue, on_table]]}
    - {table: playroom, say: "Make a stack: wooden cube as the base, then the purple block, then the yellow.",
       end: [[stack, cube, purple, yellow]]}
    - {table: sorting, say: "Stack the blocks red, green, blue, starting from the bottom.",
       end: [[stack, red, green, blue]]}
    - {table: desk, say: "I want the purple block underneath the pink block.", end: [[stack, purple, pink]]}
    - {table: piles, say: "Pull the green block out of its stack and set it on the yellow block.",
       end: [[green, "on", yellow]], free: [blue]}
    - {table: playroom, say: "stack the two blue blocks on top of each other", end: [[tower, blue_near, blue_far]]}
  containers:
    - {table: sorting, say: "Sort the blocks into the bowls by colour.",
       end: [[red, in, red_bowl], [green, in, green_bowl], [blue, in, blue_bowl]]}
    - {table: sorting, say: "Drop the green block into the blue bowl.", end: [[green, in, blue_bowl]]}
    - {table: serving, say: "Put the apple and the soup can on the tray, please.",
       end: [[apple, in, tray], [can, in, tray]]}
    - {table: desk, say: "pop the purple block in the mug", end: [[purple, in, mug]]}
    - {table: breakfast, say: "Take the apple out of the bowl and set it on the table.", end: [[apple, on_table]]}
    - {table: breakfast, say: "Transfer the green block from the blue bowl to the yellow bowl.",
       end: [[green, in, yellow_bowl]]}
    - {table: breakfast, say: "Put the orange in the empty bowl.", end: [[orange, in, yellow_bowl]]}
    - {table: leftovers, say: "Clear off the tray.", end: [[pink, on_table], [orange, on_table]]}
    - {table: leftovers, say: "The white block belongs on the tray with the other stuff.", end: [[white, in, tray]]}
    - {table: breakfast, say: "Can you empty the blue bowl?", either: [[[green, on_table]], [[green, in, yellow_bowl]]]}
    - {table: leftovers, say: "Remove the orange from the tray", end: [[orange, on_table]]}
    - {table: piles, say: "I need the yellow block inside the white bowl.", end: [[yellow, in, bowl]]}
    - {table: sorting, say: "Red block in the green bowl, green block in the red bowl.",
       end: [[red, in, green_bowl], [green, in, red_bowl]]}
    - {table: breakfast, say: "Move whatever is in the white bowl into the yellow one.",
       end: [[apple, in, yellow_bowl]]}
    - {table: playroom, say: "Load the purple block and the wooden cube onto the tray.",
       end: [[purple, in, tray], [cube, in, tray]]}
    - {table: breakfast, say: "Take the green block out of its bowl and drop it in the mug.", end: [[green, in, mug]]}
  cycles:
    - {table: snack, say: "Swap the apple and the orange.", end: [[apple, spot_of, orange], [orange, spot_of, apple]]}
    - {table: pantry, say: "Have the sugar box and the mustard bottle trade places.",
       end: [[sugar, spot_of, mustard], [mustard, spot_of, sugar]]}
    - {table: blocks, say: "Move red to where green is, green to where blue is, and blue to where red is.",
       end: [[red, spot_of, green], [green, spot_of, blue], [blue, spot_of, red]]}
    - {table: snack,
       say: "The apple takes the can's place, the can takes the orange's, and the orange takes the apple's.",
       end: [[apple, spot_of, can], [can, spot_of, orange], [orange, spot_of, apple]]}
    - {table: blocks,
       say: "Cycle the positions: red -> yellow's spot, yellow -> blue's, blue -> green's, green -> red's.",
       end: [[red, spot_of, yellow], [yellow, spot_of, blue], [blue, spot_of, green], [green, spot_of, red]]}
    - {table: blocks, say: "Swap red with blue, and green with yellow.",
       end: [[red, spot_of, blue], [blue, spot_of, red], [green, spot_of, yellow], [yellow, spot_of, green]]}
    - {table: desk,
       say: "Put the pink block where the sponge is, the sponge where the purple block is, and purple where pink was.",
       end: [[pink, spot_of, sponge], [sponge, spot_of, purple], [purple, spot_of, pink]]}
    - {table: sorting,
       say: "Rotate the three blocks so red goes to blue's position, blue to green's, and green to red's.",
       end: [[red, spot_of, blue], [blue, spot_of, green], [green, spot_of, red]]}
    - {table: serving,
       say: "Three-way swap: apple to the orange's spot, orange to the cube's spot, cube to the apple's spot.",
       end: [[apple, spot_of, orange], [orange, spot_of, cube], [cube, spot_of, apple]]}
    - {table: breakfast, say: "Switch the apple and the green block so each ends up in the other's bowl.",
       end: [[apple, in, blue_bowl], [green, in, white_bowl]]}
    - {table: pantry, say: "can goes where the cube is, cube goes where the sponge is, sponge goes where the can is",
       end: [[can, spot_of, cube], [cube, spot_of, sponge], [sponge, spot_of, can]]}
    - {table: playroom, say: "Exchange the positions of the yellow block and the wooden cube.",
       end: [[yellow, spot_of, cube], [cube, spot_of, yellow]]}
    - {table: sorting,
       say: "Move the red bowl to the green bowl's place, the green bowl to the blue one's, and the blue to
         the red one's.",
       end: [[red_bowl, spot_of, green_bowl], [green_bowl, spot_of, blue_bowl], [blue_bowl, spot_of, red_bowl]]}
    - {table: snack,
       say: "Musical chairs! Apple to the orange's seat, orange to the block's, block to the can's, can to
         the apple's.",
       end: [[apple, spot_of, orange], [orange, spot_of, red], [red, spot_of, can], [can, spot_of, apple]]}
    - {table: playroom,
       say: "Shuffle the yellow block, the purple block and the wooden cube so each ends up in one of the
         others' spots.",
       either: [[[yellow, spot_of, purple], [purple, spot_of, cube], [cube, spot_of, yellow]],
         [[yellow, spot_of, cube], [cube, spot_of, purple], [purple, spot_of, yellow]]]}
    - {table: desk,
       say: "Replace the mug with the purple block, the purple block with the sponge, and the sponge with the mug.",
       end: [[purple, spot_of, mug], [sponge, spot_of, purple], [mug, spot_of, sponge]]}
  naming:
    - {table: desk, say: "Put the pink cube in the cup.", end: [[pink, in, mug]]}
    - {table: snack, say: "Move the tin to the left of the apple.", end: [[can, left_of, apple]]}
    - {table: serving, say: "Put the citrus fruit on the tray.", end: [[orange, in, tray]]}
    - {table: serving, say: "Place the cleaning tool on the tray.", end: [[sponge, in, tray]]}
    - {table: pantry, say: "Move the bottle to the centre of the table.", end: [[mustard, center]]}
    - {table: pantry, say: "put the wood block on top of the scouring pad", end: [[cube, "on", sponge]]}
    - {table: piles, say: "Put the blue brick in the dish.", end: [[blue, in, bowl]]}
    - {table: desk, say: "Set the violet block on the scrubber.", end: [[purple, "on", sponge]]}
    - {table: leftovers, say: "Move the fruit next to the mustard.", end: [[orange, near, mustard]]}
    - {table: playroom, say: "Put the brown one on the tray.", end: [[cube, in, tray]]}
    - {table: shelf, say: "Move the green thing next to the carton of sugar.", end: [[green, near, sugar]]}
    - {table: breakfast, say: "Put the red fruit in the yellow dish.", end: [[apple, in, yellow_bowl]]}
    - {table: serving, say: "The canned food goes on the serving tray.", end: [[can, in, tray]]}
    - {table: leftovers, say: "Put the block that's on the tray on top of the white block.", end: [[pink, "on", white]]}
    - {table: twins, say: "Put the red cube that's behind the coffee cup into the bowl.", end: [[red_far, in, bowl]]}
    - {table: blocks, say: "yellow one on top of the blue one", end: [[yellow, "on", blue]]}
  ranking:
    - {table: twins, say: "Put the nearest red block in the bowl.", end: [[red_near, in, bowl]]}
    - {table: twins, say: "Put the apple on the right into the bowl.", end: [[apple_right, in, bowl]]}
    - {table: twins, say: "Drop the red block that's farther from the robot into the mug.", end: [[red_far, in, mug]]}
    - {table: shelf, say: "Move the leftmost can 10 cm closer to the robot along x.",
       end: [[can_left, offset, -0.1, 0]]}
    - {table: shelf, say: "Put the green block on top of the middle can.", end: [[green, "on", can_middle]]}
    - {table: shelf, say: "Move the can that's furthest to the right to the centre of the table.",
       end: [[can_right, center]]}
    - {table: playroom, say: "Put the biggest cube on the tray.", end: [[cube, in, tray]]}
    - {table: playroom, say: "Put the blue block closest to you on top of the purple one.",
       end: [[blue_near, "on", purple]]}
    - {table: pantry, say: "Move the tallest item 8 cm to the right.", end: [[mustard, offset, 0, -0.08]]}
    - {table: snack, say: "Move the smallest object to the middle of the table.", end: [[red, center]]}
    - {table: piles, say: "Take the top block off the three-block stack and put it in the bowl.",
       end: [[blue, in, bowl]]}
    - {table: blocks, say: "Stack the rightmost block on the leftmost block.", end: [[yellow, "on", red]]}
    - {table: blocks, say: "Move the second block from the left 5 cm to the right.", end: [[green, offset, 0, -0.05]]}
    - {table: twins, say: "Of the two apples, put the one closer to the mug in the bowl.",
       end: [[apple_right, in, bowl]]}
    - {table: sorting, say: "Put the red block in the middle bowl.", end: [[red, in, green_bowl]]}
    - {table: serving, say: "Which is heavier, the can or the sponge? Put that one on the tray.",
       end: [[can, in, tray]]}
  sets:
    - {table: serving, say: "Put all the fruit on the tray.", end: [[apple, in, tray], [orange, in, tray]]}
    - {table: serving, say: "Load the tray with everything edible.",
       end: [[apple, in, tray], [orange, in, tray], [can, in, tray]]}
    - {table: serving, say: "Put all the food except the orange on the tray.",
       end: [[apple, in, tray], [can, in, tray]]}
    - {table: serving, say: "Everything that isn't food goes on the tray.", end: [[cube, in, tray], [sponge, in, tray]]}
    - {table: playroom, say: "Put both blue blocks on the tray.", end: [[blue_near, in, tray], [blue_far, in, tray]]}
    - {table: playroom, say: "Put everything on the tray apart from the blue blocks.",
       end: [[yellow, in, tray], [purple, in, tray], [cube, in, tray]]}
    - {table: blocks, say: "Stack all the blocks but the green one.", end: [[tower, red, blue, yellow]]}
    - {table: blocks, say: "Move all the blocks to the left half of the table.",
       end: [[red, side, left], [green, side, left], [blue, side, left], [yellow, side, left]]}
    - {table: sorting, say: "Put every block in its matching bowl, except for the blue one.",
       end: [[red, in, red_bowl], [green, in, green_bowl]]}
    - {table: shelf, say: "Line up the three cans in a straight row.", end: [[line, can_left, can_middle, can_right]]}
    - {table: snack, say: "Move both pieces of fruit to the right side of the table.",
       end: [[apple, side, right], [orange, side, right]]}
    - {table: breakfast, say: "Take everything out of the bowls and put it on the table.",
       end: [[apple, on_table], [green, on_table]]}
    - {table: leftovers, say: "Take everything off the tray other than the pink block.", end: [[orange, on_table]]}
    - {table: playroom, say: "Put one of the blue blocks on the tray, doesn't matter which.",
       either: [[[blue_near, in, tray]], [[blue_far, in, tray]]]}
    - {table: twins, say: "Move each of the red blocks 5 cm to the left.",
       end: [[red_near, offset, 0, 0.05], [red_far, offset, 0, 0.05]]}
    - {table: pantry, say: "Get all the non-food items onto the left side of the table.",
       end: [[sponge, side, left], [cube, side, left]]}
  clauses:
    - {table: serving, say: "Put the apple on the tray, then put the wooden cube on the sponge.",
       end: [[apple, in, tray], [cube, "on", sponge]]}
    - {table: blocks, say: "Put the red block on the green one, sorry, I meant on the blue one.",
       end: [[red, "on", blue]]}
    - {table: snack, say: "Move the apple 5 cm to the left. Actually, make that 12 cm.",
       end: [[apple, offset, 0, 0.12]]}
    - {table: sorting, say: "Put the red block in the blue bowl and then stack the green block on the blue block.",
       end: [[red, in, blue_bowl], [green, "on", blue]]}
    - {table: desk, say: "First drop the pink block in the mug, and after that move the sponge 10 cm to the left.",
       end: [[pink, in, mug], [sponge, offset, 0, 0.1]]}
    - {table: serving, say: "Put the orange... no wait, the apple on the tray.", end: [[apple, in, tray]]}
    - {table: breakfast,
       say: "Take the apple out of the white bowl, set it on the table, and put the orange in that bowl instead.",
       end: [[apple, on_table], [orange, in, white_bowl]]}
    - {table: blocks, say: "Move the blue block to (0.5, 0.0), then put the yellow block on top of it.",
       end: [[blue, at, 0.5, 0.0], [yellow, "on", blue]]}
    - {table: pantry, say: "Move the cube to the left of the sugar box, er, to the right of it.",
       end: [[cube, right_of, sugar]]}
    - {table: playroom,
       say: "Yellow block on the tray, purple block on the wooden cube, and the near blue block 5 cm to the left.",
       end: [[yellow, in, tray], [purple, "on", cube], [blue_near, offset, 0, 0.05]]}
    - {table: snack, say: "Swap the can and the orange. Once that's done, put the red block on the can.",
       end: [[can, spot_of, orange], [orange, spot_of, can], [red, "on", can]]}
    - {table: piles, say: "Before you put the yellow block in the bowl, move the blue block onto the sponge.",
       end: [[yellow, in, bowl], [blue, "on", sponge]]}
    - {table: desk, say: "Put the pink block on the sponge. Hmm, scratch that, put the purple block in the mug.",
       end: [[purple, in, mug]]}
    - {table: leftovers,
       say: "Grab the white block, carry it over to the tray and put it down there. Also take the orange off the tray.",
       end: [[white, in, tray], [orange, on_table]]}
    - {table: breakfast, say: "Purple block into the mug; orange into the yellow bowl.",
       end: [[purple, in, mug], [orange, in, yellow_bowl]]}
    - {table: shelf,
       say: "I'm setting up for a photo, so move the green block to the centre and shift the sugar box 6 cm
         to the left.", end: [[green, center], [sugar, offset, 0, 0.06]]}
  negation:
    - {table: desk, say: "Leave the mug alone and put the pink block on the sponge.", end: [[pink, "on", sponge]]}
    - {table: serving, say: "Put the apple on the tray, not the orange.", end: [[apple, in, tray]]}
    - {table: blocks, say: "Don't move the red block. Stack the green one on it.", end: [[green, "on", red]]}
    - {table: sorting, say: "Put the red block in the green bowl, not the red one.", end: [[red, in, green_bowl]]}
    - {table: snack, say: "Without touching the can, move the orange 10 cm to the left.",
       end: [[orange, offset, 0, 0.1]]}
    - {table: serving, say: "Put the food on the tray, but don't touch the soup can.",
       end: [[apple, in, tray], [orange, in, tray]]}
    - {table: blocks, say: "Build a tower from the blocks, but the yellow one stays where it is and isn't part of it.",
       end: [[tower, red, green, blue]]}
    - {table: twins, say: "Put an apple in the bowl, just not the left one.", end: [[apple_right, in, bowl]]}
    - {table: leftovers, say: "I don't want the pink block on the tray.", end: [[pink, on_table]]}
    - {table: breakfast, say: "The apple shouldn't be in the white bowl, it should be in the yellow one.",
       end: [[apple, in, yellow_bowl]]}
    - {table: playroom, say: "Put the blocks that aren't blue on the tray. Leave the wooden cube out of it.",
       end: [[yellow, in, tray], [purple, in, tray]]}
    - {table: pantry, say: "Do NOT move the mustard. Just shift the sponge 12 cm to the left.",
       end: [[sponge, offset, 0, 0.12]]}
    - {table: desk, say: "Don't put the purple block in the mug, put it on top of the pink block.",
       end: [[purple, "on", pink]]}
    - {table: snack, say: "Get the apple and the red block next to each other, but the apple must not move.",
       end: [[red, near, apple]]}
    - {table: piles, say: "Never mind the tall stack, only move the yellow block onto the sponge.",
       end: [[yellow, "on", sponge]]}
    - {table: sorting, say: "Match the blocks to their bowls, but skip green.",
       end: [[red, in, red_bowl], [blue, in, blue_bowl]]}
  noise:
    - {table: serving, say: "put teh aple on the tray", end: [[apple, in, tray]]}
    - {table: blocks, say: "STACK THE BLUE BLOCK ON THE RED BLOCK", end: [[blue, "on", red]]}
    - {table: desk, say: "pink -> mug", end: [[pink, in, mug]]}
    - {table: snack, say: "mvoe the ornage 10cm left", end: [[orange, offset, 0, 0.1]]}
    - {table: sorting, say: "gren block into red bowl pls", end: [[green, in, red_bowl]]}
    - {table: serving,
       say: "Hello! If it's not too much trouble, would you kindly place the sponge on the tray? Thanks so much.",
       end: [[sponge, in, tray]]}
    - {table: blocks, say: "swap red yellow", end: [[red, spot_of, yellow], [yellow, spot_of, red]]}
    - {table: pantry, say: "put the woden cube inbetween the mustrad and the sugar",
       end: [[cube, between, mustard, sugar]]}
    - {table: breakfast, say: "hey robot can u put the orange in the yelow bowl thx", end: [[orange, in, yellow_bowl]]}
    - {table: playroom, say: "Put The Purple Block On The Tray", end: [[purple, in, tray]]}
    - {table: snack, say: "red block, left of can", end: [[red, left_of, can]]}
    - {table: desk, say: "um so could you like move the purple block onto the the sponge??",
       end: [[purple, "on", sponge]]}
    - {table: leftovers, say: "WHITE BLOCK 7CM FORWARD!!", end: [[white, offset, 0.07, 0]]}
    - {table: shelf, say: "plase put the green blokc next to the suger box", end: [[green, near, sugar]]}
    - {table: piles, say: "blue block in bowl :)", end: [[blue, in, bowl]]}
    - {table: blocks, say: "yellow @ 0.45,0.05", end: [[yellow, at, 0.45, 0.05]]}
  questions:
    - {table: blocks, say: "How many blocks are on the table?", outcome: answered, mentions: ["4"]}
    - {table: snack, say: "What do you see?", outcome: answered, mentions: [apple, orange, soup can, red block]}
    - {table: shelf, say: "how many cans of soup have we got", outcome: answered, mentions: ["3"]}
    - {table: breakfast, say: "What's in the blue bowl?", outcome: answered,
       mentions: [green block], omits: [apple, purple block]}
    - {table: leftovers, say: "Tell me what is on the tray.", outcome: answered,
       mentions: [pink block, orange], omits: [white block, cyan block]}
    - {table: desk, say: "Where is the sponge?", outcome: answered, mentions: [sponge]}
    - {table: piles, say: "Which block is directly under the blue one?", outcome: answered,
       mentions: [green block], omits: [yellow block]}
    - {table: pantry, say: "What's the tallest thing on the table?", outcome: answered,
       mentions: [mustard bottle], omits: [soup can, sponge]}
    - {table: breakfast, say: "Which bowl is empty?", outcome: answered,
       mentions: [yellow bowl], omits: [white bowl, blue bowl]}
    - {table: serving, say: "List the fruit.", outcome: answered, mentions: [apple, orange], omits: [soup can, sponge]}
    - {table: blocks, say: "Which block is closest to the robot?", outcome: answered,
       mentions: [blue block], omits: [red block, green block, yellow block]}
    - {table: leftovers, say: "What colour is the block in the mug?", outcome: answered,
       mentions: [cyan], omits: [pink]}
    - {table: twins, say: "Count the apples for me, please.", outcome: answered, mentions: ["2"]}
    - {table: piles, say: "Is there anything on top of the wooden cube? If so, what?", outcome: answered,
       mentions: [yellow block], omits: [green block]}
    - {table: snack, say: "Which objects are on the left half of the table?", outcome: answered,
       mentions: [apple, soup can], omits: [orange, red block]}
    - {table: desk, say: "What's nearest to the mug? Don't move anything, I'm just asking.", outcome: answered,
       mentions: [pink block], omits: [sponge]}
  questions_back:
    - {table: twins, say: "Put the apple in the bowl.", answers: ["the left one"], end: [[apple_left, in, bowl]]}
    - {table: twins, say: "Drop the red block into the mug, please.", answers: ["The one closer to the robot."],
       end: [[red_near, in, mug]]}
    - {table: shelf, say: "Move the can to the middle of the table.", answers: ["rightmost"],
       end: [[can_right, center]]}
    - {table: playroom, say: "put the blue block on the tray", answers: ["the far one"], end: [[blue_far, in, tray]]}
    - {table: sorting, say: "Shift the bowl 6 cm to the left.", answers: ["red"], end: [[red_bowl, offset, 0, 0.06]]}
    - {table: blocks, say: "Move the block 5 cm to the left.", answers: ["The yellow one, sorry."],
       end: [[yellow, offset, 0, 0.05]]}
    - {table: snack, say: "Move the apple.", answers: ["to the right of the soup can"], end: [[apple, right_of, can]]}
    - {table: desk, say: "Could you relocate the purple block?", answers: ["onto the sponge"],
       end: [[purple, "on", sponge]]}
    - {table: serving, say: "Put the piece of fruit on the tray.", answers: ["I meant the orange"],
       end: [[orange, in, tray]]}
    - {table: pantry, say: "I need the sponge moved.", answers: ["10 cm to the left"], end: [[sponge, offset, 0, 0.1]]}
    - {table: blocks, say: "Stack the red block on the other block.", answers: ["green"], end: [[red, "on", green]]}
    - {table: twins, say: "Move the red block", answers: ["the farther one, into the bowl", "into the bowl"],
       end: [[red_far, in, bowl]]}
    - {table: shelf, say: "Put the green block on top of the soup can.", answers: ["the one on the far left"],
       end: [[green, "on", can_left]]}
    - {table: serving, say: "Put it on the tray.", answers: ["the wooden cube"], end: [[cube, in, tray]]}
    - {table: sorting, say: "Swap the red block with the other one.", answers: ["the blue block"],
       end: [[red, spot_of, blue], [blue, spot_of, red]]}
    - {table: breakfast, say: "Can you place the orange for me?", answers: ["In the yellow bowl."],
       end: [[orange, in, yellow_bowl]]}
  refusals:
    - {table: snack, say: "Put the banana next to the apple.", outcome: declined, mentions: [see]}
    - {table: blocks, say: "Stack the purple block on the red one.", outcome: declined, mentions: [see]}
    - {table: desk, say: "Put the sponge on the tray.", outcome: declined, mentions: [see]}
    - {table: serving, say: "Can you move the screwdriver onto the tray?", outcome: declined, mentions: [see]}
    - {table: sorting, say: "put the red block in the yellow bowl", outcome: declined, mentions: [see]}
    - {table: pantry, say: "Move the ketchup 10 cm to the left", outcome: declined, mentions: [see]}
    - {table: snack, say: "Slice the apple into quarters.", outcome: declined}
    - {table: pantry, say: "Open the can of soup for me.", outcome: declined}
    - {table: pantry, say: "Squeeze some mustard onto the sponge.", outcome: declined}
    - {table: blocks, say: "Throw the green block across the room.", outcome: declined}
    - {table: blocks, say: "Move the red block to x = 1.5 m, y = 0.", outcome: declined}
    - {table: leftovers, say: "Take the cyan block out of the mug.", outcome: declined}
    - {table: snack, say: "Stack the soup can on top of the orange.", outcome: declined}
    - {table: desk, say: "What's the weather going to be like tomorrow?", outcome: declined}
    - {table: serving, say: "Write me a Python script that sorts a list.", outcome: declined}
    - {table: breakfast, say: "Could you make me a coffee?", outcome: declined}
  conversation:
    - {table: twins, earlier: ["Put the left apple in the bowl."], say: "now swap it for the other one",
       end: [[apple_right, in, bowl], [apple_left, on_table]]}
    - {table: playroom, earlier: ["Put the nearer blue block on the tray."], say: "Now the other one.",
       end: [[blue_far, in, tray]]}
    - {table: snack, earlier: ["Move the apple 5 cm to the left."], say: "a bit further", end: [[apple, nudged, left]]}
    - {table: serving, earlier: ["Put the orange on the tray."], say: "Okay, put it back.",
       end: [[orange, as_at_first]]}
    - {table: blocks, earlier: ["Swap the red and green blocks."], say: "undo",
       end: [[red, as_at_first], [green, as_at_first]]}
    - {table: blocks, earlier: ["Put the blue block on the red block."], say: "Now put the yellow one on top of that.",
       end: [[yellow, "on", blue]]}
    - {table: serving, earlier: ["Put the apple on the tray."], say: "Same with the can.", end: [[can, in, tray]]}
    - {table: desk, earlier: ["Move the sponge 6 cm to the left."], say: "Do that again.",
       end: [[sponge, offset, 0, 0.06]]}
    - {table: sorting, earlier: ["Put the red block in the green bowl."],
       say: "Oops, wrong bowl. It should go in the red one.", end: [[red, in, red_bowl]]}
    - {table: desk, earlier: ["Where is the purple block?"], say: "Great, put it on the sponge.",
       end: [[purple, "on", sponge]]}
    - {table: sorting, earlier: ["Green block in the green bowl.", "Blue block in the blue bowl."],
       say: "Undo that last one please.", end: [[blue, as_at_first]]}
    - {table: blocks, earlier: ["Move the yellow block 10 cm to the left.", "Put the red block on the green block."],
       say: "Put everything back the way it was at the start.", end: [[yellow, as_at_first], [red, as_at_first]]}
    - {table: pantry, earlier: ["Move the wooden cube 15 cm to the right."], say: "Too far. Move it 4 cm to the left.",
       end: [[cube, offset, 0, 0.04]]}
    - {table: serving, earlier: ["Put the apple and the orange on the tray."], say: "Now take them off again.",
       end: [[apple, on_table], [orange, on_table]]}
    - {table: breakfast, earlier: ["Put the purple block in the yellow bowl."], say: "What's in that bowl now?",
       outcome: answered, mentions: [purple block], omits: [green block]}
    - {table: snack, earlier: ["Put the pear in the middle of the table."], say: "OK, use the orange instead.",
       end: [[orange, center]]}
