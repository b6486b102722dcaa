# Development cases in plain wording, model-written. Some training wording was written for their faults.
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
    - {table: snack, say: "Set the orange down to the left of the apple.", end: [[orange, left_of, apple]]}
    - {table: snack, say: "the red block belongs on the right-hand side of the orange", end: [[red, right_of, orange]]}
    - table: blocks
      say: "I'd like the yellow block in front of the green block, please."
      end: [[yellow, in_front_of, green]]
    - {table: blocks, say: "Behind the yellow block is where the blue one should go.", end: [[blue, behind, yellow]]}
    - table: pantry
      say: "Could you bring the wooden cube over next to the mustard bottle?"
      end: [[cube, near, mustard]]
    - table: pantry
      say: "Slot the sponge in between the sugar box and the mustard bottle."
      end: [[sponge, between, sugar, mustard]]
    - {table: desk, say: "get the pink block well away from the mug", end: [[pink, away_from, mug]]}
    - {table: desk, say: "Purple block to the middle of the table.", end: [[purple, center]]}
    - {table: blocks, say: "Can the red block go over on the right half of the table?", end: [[red, side, right]]}
    - {table: snack, say: "Make the orange sit beside the can.", end: [[orange, near, can]]}
    - {table: blocks, say: "green block halfway between red and yellow", end: [[green, between, red, yellow]]}
    - {table: pantry, say: "Stand the soup can just to the sugar box's left.", end: [[can, left_of, sugar]]}
    - {table: desk, say: "We need the sponge close to the mug.", end: [[sponge, near, mug]]}
    - table: sorting
      say: "Please to place red block in front from the green bowl."
      end: [[red, in_front_of, green_bowl]]
    - table: shelf
      say: "take the green block across to the opposite side of the table, the left"
      end: [[green, side, left]]
    - {table: desk, say: "The pink block should end up on the far side of the sponge.", end: [[pink, behind, sponge]]}
  amounts:
    - {table: snack, say: "Shift the apple 10 cm to the left.", end: [[apple, offset, 0, 0.1]]}
    - {table: blocks, say: "blue block: 80 mm forward", end: [[blue, offset, 0.08, 0]]}
    - {table: desk, say: "Bring the purple block five centimetres towards you.", end: [[purple, offset, -0.05, 0]]}
    - {table: snack, say: "Scoot the orange three inches to the right, would you?", end: [[orange, offset, 0, -0.0762]]}
    - {table: pantry, say: "cube to x=0.48, y=0.02", end: [[cube, at, 0.48, 0.02]]}
    - {table: blocks, say: "The target position for the green block is (0.6, 0.28).", end: [[green, at, 0.6, 0.28]]}
    - table: desk
      say: "Put the pink block to the right of the sponge with a 6 cm gap."
      end: [[pink, right_of, sponge, 0.06]]
    - table: blocks
      say: "I want the blue block behind the red block, four centimeters between them."
      end: [[blue, behind, red, 0.04]]
    - {table: pantry, say: "Translate the soup can by 0.15 m toward the robot.", end: [[can, offset, -0.15, 0]]}
    - table: blocks
      say: "yellow block goes 6cm away from the robot and 9cm left"
      end: [[yellow, offset, 0.06, 0.09]]
    - {table: desk, say: "Just nudge the mug a tiny bit to the left.", end: [[mug, nudged, left]]}
    - table: snack
      say: "Leave two inches of space and set the red block down left of the can."
      end: [[red, left_of, can, 0.0508]]
    - {table: shelf, say: "move the green block to x 500 mm y -80 mm", end: [[green, at, 0.5, -0.08]]}
    - {table: pantry, say: "The sponge has to go twelve centimetres further left.", end: [[sponge, offset, 0, 0.12]]}
    - {table: desk, say: "okay pink block to the right by zero point one meters", end: [[pink, offset, 0, -0.1]]}
    - table: snack
      say: "Another place for the can: 7.5 cm to the left of where it is now."
      end: [[can, offset, 0, 0.075]]
  stacking:
    - {table: blocks, say: "Pop the red block on top of the blue one.", end: [[red, "on", blue]]}
    - table: blocks
      say: "Build a tower with green at the bottom, yellow in the middle and red on top."
      end: [[stack, green, yellow, red]]
    - table: blocks
      say: "make a really tall tower out of all four blocks!!"
      end: [[tower, red, green, blue, yellow]]
    - table: blocks
      say: "From the top down, the stack should read blue, red, yellow."
      end: [[stack, yellow, red, blue]]
    - {table: pantry, say: "Balance the wooden cube on the soup can.", end: [[cube, "on", can]]}
    - {table: piles, say: "Dig out the red block and drop it in the bowl.", end: [[red, in, bowl]], free: [green, blue]}
    - {table: piles, say: "I need the green block sitting on the sponge.", end: [[green, "on", sponge]], free: [blue]}
    - {table: piles, say: "Lift the yellow block off the cube and set it on the table.", end: [[yellow, on_table]]}
    - table: piles
      say: "The wooden cube is under something, but I want it in the centre of the table."
      end: [[cube, center]]
      free: [yellow]
    - table: piles
      say: "Take the three-block tower apart so that each of its blocks is on the table."
      end: [[green, on_table], [blue, on_table]]
      free: [red]
    - {table: desk, say: "sponge at the base, then purple block, then pink block", end: [[stack, sponge, purple, pink]]}
    - {table: playroom, say: "Use the wooden cube as a pedestal for the purple block.", end: [[purple, "on", cube]]}
    - table: piles
      say: "Would you move the blue block from its pile onto the yellow block?"
      end: [[blue, "on", yellow]]
    - table: sorting
      say: "Stack bottom to top: blue block, red block, green block."
      end: [[stack, blue, red, green]]
    - table: piles
      say: "Restack red, green and blue the other way up, so blue is lowest and red is highest."
      end: [[stack, blue, green, red]]
    - {table: playroom, say: "The yellow block should be underneath the purple block.", end: [[stack, yellow, purple]]}
  containers:
    - {table: sorting, say: "Drop the red block into the blue bowl.", end: [[red, in, blue_bowl]]}
    - {table: breakfast, say: "The orange can go in the yellow bowl.", end: [[orange, in, yellow_bowl]]}
    - {table: breakfast, say: "hide the purple block inside the mug", end: [[purple, in, mug]]}
    - {table: serving, say: "Serve the apple on the tray, please.", end: [[apple, in, tray]]}
    - table: serving
      say: "Load the tray with the sponge and the wooden cube."
      end: [[sponge, in, tray], [cube, in, tray]]
    - {table: leftovers, say: "Clear the tray.", end: [[pink, on_table], [orange, on_table]]}
    - {table: leftovers, say: "There's a block stuck in the mug, can you fish it out?", end: [[cyan, on_table]]}
    - {table: leftovers, say: "white block onto tray", end: [[white, in, tray]]}
    - {table: breakfast, say: "Empty the blue bowl onto the table for me.", end: [[green, on_table]]}
    - {table: sorting, say: "Into the red bowl with the green block!", end: [[green, in, red_bowl]]}
    - {table: leftovers, say: "The pink block doesn't belong on the tray, get it off there.", end: [[pink, on_table]]}
    - {table: piles, say: "I am wanting that the yellow block is inside of the bowl.", end: [[yellow, in, bowl]]}
    - table: breakfast
      say: "Whatever is in the white bowl should go in the yellow one instead."
      end: [[apple, in, yellow_bowl]]
    - {table: desk, say: "Let's keep the pink block in the mug from now on.", end: [[pink, in, mug]]}
  cycles:
    - table: blocks
      say: "The red block and the yellow block should trade places."
      end: [[red, spot_of, yellow], [yellow, spot_of, red]]
    - table: pantry
      say: "exchange positions of sugar box and mustard bottle"
      end: [[sugar, spot_of, mustard], [mustard, spot_of, sugar]]
    - table: desk
      say: "Can you switch the two blocks around?"
      end: [[pink, spot_of, purple], [purple, spot_of, pink]]
    - table: snack
      say: "Put the can where the red block is, and the red block where the can was."
      end: [[can, spot_of, red], [red, spot_of, can]]
    - table: blocks
      say: "Red goes to green's spot, green goes to blue's spot, and blue goes to red's."
      end: [[red, spot_of, green], [green, spot_of, blue], [blue, spot_of, red]]
    - table: snack
      say: "Musical chairs! The apple takes the orange's place, the orange takes the can's, the can takes the apple's."
      end: [[apple, spot_of, orange], [orange, spot_of, can], [can, spot_of, apple]]
    - table: pantry
      say: "I got the sponge and the cube the wrong way round, please swap them."
      end: [[sponge, spot_of, cube], [cube, spot_of, sponge]]
    - table: blocks
      say: "Two swaps: red with blue, green with yellow."
      end: [[red, spot_of, blue], [blue, spot_of, red], [green, spot_of, yellow], [yellow, spot_of, green]]
    - table: breakfast
      say: "Swap what's in the white bowl with what's in the blue bowl."
      end: [[apple, in, blue_bowl], [green, in, white_bowl]]
    - table: blocks
      say: "Cycle the blocks yellow, blue, red, green: each moves to where the next is, the last to where the first is."
      end: [[yellow, spot_of, blue], [blue, spot_of, red], [red, spot_of, green], [green, spot_of, yellow]]
    - table: serving
      say: "make the apple change places with the soup can"
      end: [[apple, spot_of, can], [can, spot_of, apple]]
    - table: desk
      say: "Mug and sponge, each in the other's place."
      end: [[mug, spot_of, sponge], [sponge, spot_of, mug]]
    - table: pantry
      say: "Rotate three things: cube to where the can is, can to where the sponge is, sponge to where the cube is."
      end: [[cube, spot_of, can], [can, spot_of, sponge], [sponge, spot_of, cube]]
    - table: sorting
      say: "Would you mind interchanging the green block with the red block?"
      end: [[green, spot_of, red], [red, spot_of, green]]
    - table: playroom
      say: "yellow block <-> purple block, swap em"
      end: [[yellow, spot_of, purple], [purple, spot_of, yellow]]
  naming:
    - {table: desk, say: "Put the pink block in the cup.", end: [[pink, in, mug]]}
    - {table: serving, say: "The tin of soup goes on the tray.", end: [[can, in, tray]]}
    - {table: pantry, say: "Bring the bottle to the centre of the table.", end: [[mustard, center]]}
    - {table: blocks, say: "stick the green brick on the yellow brick", end: [[green, "on", yellow]]}
    - {table: leftovers, say: "Get the piece of fruit off the tray.", end: [[orange, on_table]]}
    - {table: serving, say: "That thing for washing dishes, set it on the tray.", end: [[sponge, in, tray]]}
    - {table: snack, say: "I want the red fruit to the right of the orange.", end: [[apple, right_of, orange]]}
    - {table: sorting, say: "Could the blue cube go into the green dish?", end: [[blue, in, green_bowl]]}
    - {table: serving, say: "Onto the platter with the wooden block, please.", end: [[cube, in, tray]]}
    - {table: desk, say: "The violet one should be standing on the sponge.", end: [[purple, "on", sponge]]}
    - {table: pantry, say: "Slide the carton of sugar 8 cm to the left.", end: [[sugar, offset, 0, 0.08]]}
    - {table: snack, say: "my toy wants to be next to the soup", end: [[red, near, can]]}
    - table: breakfast
      say: "Find the citrus fruit and place it in the yellow bowl."
      end: [[orange, in, yellow_bowl]]
    - {table: desk, say: "Move the blue thing to the middle of the table.", end: [[mug, center]]}
    - {table: pantry, say: "The cleaning tool needs to be left of the box.", end: [[sponge, left_of, sugar]]}
    - {table: leftovers, say: "turquoise block onto the grey tray", end: [[cyan, in, tray]]}
  ranking:
    - {table: twins, say: "The apple on the right goes into the bowl.", end: [[apple_right, in, bowl]]}
    - {table: twins, say: "See the block behind the mug? Drop it in the bowl.", end: [[red_far, in, bowl]]}
    - table: blocks
      say: "Whichever block is farthest from you, bring it to the centre of the table."
      end: [[green, center]]
    - {table: pantry, say: "smallest object on top of the can please", end: [[cube, "on", can]]}
    - {table: playroom, say: "Of all the cubes and blocks, I want the big one on the tray.", end: [[cube, in, tray]]}
    - {table: shelf, say: "Set the green block on the middle can.", end: [[green, "on", can_middle]]}
    - {table: shelf, say: "The tallest thing here has to move 10 cm to the right.", end: [[sugar, offset, 0, -0.1]]}
    - table: playroom
      say: "Take the blue block that's closer to the tray and put it on the yellow one."
      end: [[blue_near, "on", yellow]]
    - {table: piles, say: "Remove the top block of the tallest stack and put it in the bowl.", end: [[blue, in, bowl]]}
    - {table: sorting, say: "blue block in the bowl furthest to the left", end: [[blue, in, red_bowl]]}
    - table: blocks
      say: "Counting from the left, the second block should go on the yellow one."
      end: [[green, "on", yellow]]
    - table: twins
      say: "Could you move the apple that is farther from the mug to the middle of the table?"
      end: [[apple_left, center]]
    - {table: serving, say: "The fruit closest to the robot is for the tray.", end: [[apple, in, tray]]}
    - {table: shelf, say: "Shift the can on the far right 10 cm left.", end: [[can_right, offset, 0, 0.1]]}
  sets:
    - {table: serving, say: "All the fruit on the tray, please.", end: [[apple, in, tray], [orange, in, tray]]}
    - table: sorting
      say: "Sort each block into the bowl of its own colour."
      end: [[red, in, red_bowl], [green, in, green_bowl], [blue, in, blue_bowl]]
    - {table: blocks, say: "Line up all the blocks.", end: [[line, red, green, blue, yellow]]}
    - table: blocks
      say: "I'd like a row that goes yellow, red, blue, green from left to right."
      end: [[row, yellow, red, blue, green]]
    - {table: playroom, say: "Both blue blocks belong on the tray.", end: [[blue_near, in, tray], [blue_far, in, tray]]}
    - table: playroom
      say: "Tidy every toy onto the tray except the blue ones."
      end: [[yellow, in, tray], [purple, in, tray], [cube, in, tray]]
    - table: serving
      say: "Anything you can eat goes on the tray, the soup too."
      end: [[apple, in, tray], [orange, in, tray], [can, in, tray]]
    - {table: shelf, say: "get the three cans into one straight line", end: [[line, can_left, can_middle, can_right]]}
    - table: blocks
      say: "Apart from the green one, pile all the blocks into a single stack."
      end: [[tower, red, blue, yellow]]
    - table: snack
      say: "Everything should be on the left half of the table."
      end: [[orange, side, left], [red, side, left]]
    - table: breakfast
      say: "Nothing should be left in any of the bowls, put it all on the table."
      end: [[apple, on_table], [green, on_table]]
    - {table: snack, say: "Arrange left to right in a line: orange, can, apple.", end: [[row, orange, can, apple]]}
    - {table: serving, say: "Gather whatever isn't food onto the tray.", end: [[cube, in, tray], [sponge, in, tray]]}
    - table: blocks
      say: "every block but the red one 5 cm to the left"
      end: [[green, offset, 0, 0.05], [blue, offset, 0, 0.05], [yellow, offset, 0, 0.05]]
    - {table: twins, say: "Make a little tower from the red blocks.", end: [[tower, red_near, red_far]]}
    - table: leftovers
      say: "Collect the rest of the blocks on the tray, where the pink one already is."
      end: [[white, in, tray], [cyan, in, tray]]
  clauses:
    - table: sorting
      say: "Put the red block in the green bowl, then the green block in the blue bowl."
      end: [[red, in, green_bowl], [green, in, blue_bowl]]
    - {table: serving, say: "Apple on the tray. No wait, I meant the orange.", end: [[orange, in, tray]]}
    - table: snack
      say: "move the red block left of the orange, sorry, right of the orange"
      end: [[red, right_of, orange]]
    - table: blocks
      say: "First bring the blue block to the centre, and after that set the red one on it."
      end: [[blue, center], [red, "on", blue]]
    - table: desk
      say: "Before you drop the pink block in the mug, put the purple one on the sponge."
      end: [[purple, "on", sponge], [pink, in, mug]]
    - table: breakfast
      say: "Take the apple out onto the table and put the orange in the bowl it was in."
      end: [[apple, on_table], [orange, in, white_bowl]]
    - table: snack
      say: "um so move the apple five no make that ten centimeters to the left"
      end: [[apple, offset, 0, 0.1]]
    - table: serving
      say: "Three jobs: sponge on the tray; cube on the can; apple on the tray."
      end: [[sponge, in, tray], [cube, "on", can], [apple, in, tray]]
    - table: sorting
      say: "The blue block goes in the red bowl. Actually, scratch that, use the green bowl."
      end: [[blue, in, green_bowl]]
    - table: pantry
      say: "Pick up the cube, carry it over to the sponge, and set it down on top."
      end: [[cube, "on", sponge]]
    - table: blocks
      say: "Green on yellow, and while you're at it, blue on red."
      end: [[green, "on", yellow], [blue, "on", red]]
    - table: breakfast
      say: "Once the purple block is in the mug, the orange can go in the yellow bowl. Do both."
      end: [[purple, in, mug], [orange, in, yellow_bowl]]
    - table: desk
      say: "I was going to ask for the mug, but let's move the sponge to the middle of the table instead."
      end: [[sponge, center]]
    - table: piles
      say: "Blue block into the bowl. Next, green block onto the sponge. Finally yellow onto red."
      end: [[blue, in, bowl], [green, "on", sponge], [yellow, "on", red]]
    - table: leftovers
      say: "put the white block on the tray and take the orange off it"
      end: [[white, in, tray], [orange, on_table]]
    - table: blocks
      say: "Stack the yellow, oops, the green block on the red block and shift the blue one 5 cm right."
      end: [[green, "on", red], [blue, offset, 0, -0.05]]
  negation:
    - {table: serving, say: "Don't touch the apple; it's the orange I want on the tray.", end: [[orange, in, tray]]}
    - {table: sorting, say: "Red block in the green bowl, not the red bowl.", end: [[red, in, green_bowl]]}
    - table: snack
      say: "Without moving the can, get the orange and the can next to each other."
      end: [[orange, near, can]]
    - {table: twins, say: "Put an apple in the bowl, but not the left one.", end: [[apple_right, in, bowl]]}
    - table: blocks
      say: "The green block stays where it is. The yellow one goes on top of it."
      end: [[yellow, "on", green]]
    - {table: breakfast, say: "I don't want the apple in a bowl any more, just on the table.", end: [[apple, on_table]]}
    - {table: desk, say: "The block that isn't pink should go in the mug.", end: [[purple, in, mug]]}
    - table: snack
      say: "not to the left, to the right of the orange, that's where the apple goes"
      end: [[apple, right_of, orange]]
    - table: playroom
      say: "Never mind the blue blocks, only the purple block needs to go on the tray."
      end: [[purple, in, tray]]
    - {table: pantry, say: "Do NOT move the mustard. Cube to the right of it.", end: [[cube, right_of, mustard]]}
    - table: leftovers
      say: "Take the orange off the tray but keep your hands off the pink block."
      end: [[orange, on_table]]
    - table: sorting
      say: "Neither the red nor the green bowl is right for the green block, use the remaining one."
      end: [[green, in, blue_bowl]]
    - table: blocks
      say: "No stacking please, simply set the blue block beside the red block."
      end: [[blue, near, red]]
    - table: serving
      say: "There's no need to move the sponge, the wooden cube on the tray will do."
      end: [[cube, in, tray]]
    - table: piles
      say: "Put the yellow block in the bowl, and whatever you do, don't disturb the red block's tower."
      end: [[yellow, in, bowl]]
  noise:
    - {table: serving, say: "put teh aple on the tary", end: [[apple, in, tray]]}
    - {table: sorting, say: "RED BLOCK IN BLUE BOWL NOW", end: [[red, in, blue_bowl]]}
    - table: snack
      say: "Good afternoon! If it isn't too much trouble, might I ask you to place the orange to the left of the apple?
        Thank you ever so much."
      end: [[orange, left_of, apple]]
    - {table: blocks, say: "yelow blok ontop of gren blok", end: [[yellow, "on", green]]}
    - {table: pantry, say: "cube on sponge thx", end: [[cube, "on", sponge]]}
    - {table: breakfast, say: "cn u put the ornage in teh yellow bowl pls", end: [[orange, in, yellow_bowl]]}
    - {table: blocks, say: "sWAP rED aND bLUE", end: [[red, spot_of, blue], [blue, spot_of, red]]}
    - table: desk
      say: "uh yeah so the the purple block um put it like on the sponge period"
      end: [[purple, "on", sponge]]
    - {table: snack, say: "apple 5cm left", end: [[apple, offset, 0, 0.05]]}
    - {table: serving, say: "hey robot!!! sponge on tray plzzz :)", end: [[sponge, in, tray]]}
    - {table: pantry, say: "Mvoe the musterd botle to the centre of the tabel.", end: [[mustard, center]]}
    - table: sorting
      say: "Dear robot, I would be most grateful if the green block could find its way into the red bowl. Kind regards,
        Ana"
      end: [[green, in, red_bowl]]
    - {table: blocks, say: "put   the blueblock  behind the red block,,", end: [[blue, behind, red]]}
    - {table: snack, say: "put the read block to the write of the orange", end: [[red, right_of, orange]]}
    - {table: leftovers, say: "Excuse my english. White block, you make him go on tray, yes?", end: [[white, in, tray]]}
  questions:
    - {table: blocks, say: "How many blocks are there?", outcome: answered, mentions: ["4"]}
    - table: breakfast
      say: "What's in the white bowl?"
      outcome: answered
      mentions: [apple]
      omits: [green block, purple block]
    - {table: snack, say: "Is there an orange on the table?", outcome: answered, mentions: ["yes"]}
    - {table: desk, say: "do you see any apples", outcome: answered, mentions: ["no"]}
    - table: blocks
      say: "Which block is closest to you?"
      outcome: answered
      mentions: [blue block]
      omits: [red block, green block, yellow block]
    - table: piles
      say: "Tell me what is sitting on the wooden cube."
      outcome: answered
      mentions: [yellow block]
      omits: [blue block, green block]
    - {table: shelf, say: "count the cans for me", outcome: answered, mentions: ["3"]}
    - table: leftovers
      say: "I can't see from here, what does the tray have on it?"
      outcome: answered
      mentions: [pink block, orange]
      omits: [white block, mustard]
    - {table: snack, say: "Is the apple to the left of the red block?", outcome: answered, mentions: ["yes"]}
    - {table: shelf, say: "tallest object?", outcome: answered, mentions: [sugar box], omits: [green block]}
    - table: breakfast
      say: "Which of the bowls is still empty?"
      outcome: answered
      mentions: [yellow bowl]
      omits: [white bowl, blue bowl]
    - table: desk
      say: "Could you list everything that's on the table?"
      outcome: answered
      mentions: [mug, sponge, pink block, purple block]
    - {table: breakfast, say: "Has the green block been put in the yellow bowl?", outcome: answered, mentions: ["no"]}
    - {table: breakfast, say: "where's the green block at", outcome: answered, mentions: [blue bowl]}
    - {table: serving, say: "I wonder how many pieces of fruit we have.", outcome: answered, mentions: ["2"]}
  questions_back:
    - table: twins
      say: "red block into the mug please"
      answers: [The one nearer to you.]
      end: [[red_near, in, mug]]
    - {table: sorting, say: "The green block goes in the bowl.", answers: [blue], end: [[green, in, blue_bowl]]}
    - table: blocks
      say: "Could you bring the block to the centre of the table?"
      answers: ["Oh sorry, the yellow one."]
      end: [[yellow, center]]
    - {table: snack, say: "Move the orange.", answers: [To the left of the apple.], end: [[orange, left_of, apple]]}
    - {table: desk, say: "I need the pink block moved.", answers: [in the mug], end: [[pink, in, mug]]}
    - table: shelf
      say: "Stand the green block on the can."
      answers: [rightmost can]
      end: [[green, "on", can_right]]
    - {table: playroom, say: "blue block on tray", answers: [the far one], end: [[blue_far, in, tray]]}
    - table: serving
      say: "I'd like that one piece of fruit on the tray."
      answers: [I mean the orange.]
      end: [[orange, in, tray]]
    - table: pantry
      say: "Can you put the wooden cube over there?"
      answers: [on top of the sponge]
      end: [[cube, "on", sponge]]
    - {table: desk, say: "Drop it in the mug.", answers: [The purple block.], end: [[purple, in, mug]]}
    - table: blocks
      say: "swap the red block with the other block"
      answers: [with the green one]
      end: [[red, spot_of, green], [green, spot_of, red]]
    - table: breakfast
      say: "Empty the bowl onto the table, would you?"
      answers: ["The white one, with the apple."]
      end: [[apple, on_table]]
    - table: shelf
      say: "The can has to go 5 cm to the left."
      answers: [the one closest to the robot]
      end: [[can_middle, offset, 0, 0.05]]
    - table: serving
      say: "please relocate the sponge"
      answers: ["Onto the tray, thanks."]
      end: [[sponge, in, tray]]
    - table: sorting
      say: "Stick the block in the bowl."
      answers: ["red block, green bowl"]
      end: [[red, in, green_bowl]]
  refusals:
    - {table: serving, say: "Put the banana on the tray.", outcome: declined, mentions: [see]}
    - {table: blocks, say: "The purple block goes on top of the red one.", outcome: declined, mentions: [see]}
    - {table: snack, say: "apple into the bowl please", outcome: declined, mentions: [see]}
    - {table: desk, say: "Could you move my keys next to the mug?", outcome: declined, mentions: [see]}
    - {table: sorting, say: "I want the green block in the yellow bowl.", outcome: declined, mentions: [see]}
    - {table: pantry, say: "Swap the sponge with the mug.", outcome: declined, mentions: [see]}
    - {table: snack, say: "Peel the orange for me.", outcome: declined}
    - {table: pantry, say: "open the soup can", outcome: declined}
    - {table: blocks, say: "throw the blue block as far as you can!!", outcome: declined}
    - {table: desk, say: "Would you pour me some coffee in that mug?", outcome: declined}
    - {table: pantry, say: "Turn the mustard bottle upside down.", outcome: declined}
    - {table: serving, say: "Carry the apple to the fridge in the kitchen.", outcome: declined}
    - {table: snack, say: "Balance the soup can on top of the apple.", outcome: declined}
    - {table: blocks, say: "sing me a song about dinosaurs", outcome: declined}
    - {table: shelf, say: "Set a reminder for my 3 pm meeting.", outcome: declined}
  conversation:
    - {table: sorting, say: "Put it back.", earlier: [Put the red block in the red bowl.], end: [[red, as_at_first]]}
    - table: serving
      say: "Same for the orange, please."
      earlier: [Put the apple on the tray.]
      end: [[orange, in, tray]]
    - table: blocks
      say: "and the yellow one on top of that"
      earlier: [Put the red block on the blue block.]
      end: [[yellow, "on", red]]
    - table: sorting
      say: "Hmm, try the blue bowl instead."
      earlier: [Put the green block in the red bowl.]
      end: [[green, in, blue_bowl]]
    - table: snack
      say: "I liked it better before, swap them back."
      earlier: [Swap the apple and the orange.]
      end: [[apple, as_at_first], [orange, as_at_first]]
    - table: breakfast
      say: "OK, you can take it out again and leave it on the table."
      earlier: [Put the orange in the yellow bowl.]
      end: [[orange, on_table]]
    - table: desk
      say: "Too far! Go 4 cm to the left."
      earlier: [Move the pink block 12 cm to the right.]
      end: [[pink, offset, 0, 0.04]]
    - table: pantry
      say: "Great. Now stand the cube on it."
      earlier: [Move the sponge to the centre of the table.]
      end: [[cube, "on", sponge]]
    - table: serving
      say: "Return both of them to where they started."
      earlier: [Put the apple on the tray., Put the cube on the tray.]
      end: [[apple, as_at_first], [cube, as_at_first]]
    - table: blocks
      say: "sorry, I meant on its right"
      earlier: [Put the blue block to the left of the green block.]
      end: [[blue, right_of, green]]
    - table: playroom
      say: "the yellow one too"
      earlier: [Put the purple block on the tray.]
      end: [[yellow, in, tray]]
    - table: desk
      say: "The block you moved first should go in the mug now."
      earlier: [Move the pink block 5 cm to the right., Put the purple block on the sponge.]
      end: [[pink, in, mug]]
