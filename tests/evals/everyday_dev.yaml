# Development set for the everyday suite: the cases are model-written, without sight of the training wording.
tables:
  lunch:
    apple: {type: apple, position: [0.38, 0.22]}
    orange: {type: orange, position: [0.65, 0.29]}
    can: {type: soup can, position: [0.52, 0.04]}
    sponge: {type: sponge, position: [0.35, -0.11]}
    mug: {type: mug, position: [0.56, -0.21]}
  pantry:
    sugar: {type: sugar box, position: [0.62, 0.19]}
    mustard: {type: mustard bottle, position: [0.52, -0.16]}
    can: {type: soup can, position: [0.4, 0.16]}
    cube: {type: wooden cube, position: [0.34, -0.29]}
    apple: {type: apple, position: [0.66, -0.27]}
  play:
    red: {type: block, color: red, position: [0.42, 0.2]}
    green: {type: block, color: green, position: [0.58, 0.12]}
    blue: {type: block, color: blue, position: [0.44, -0.06]}
    yellow: {type: block, color: yellow, position: [0.6, -0.2]}
    cube: {type: wooden cube, position: [0.36, -0.24]}
  piles:
    white: {type: block, color: white, position: [0.45, 0.18]}
    purple: {type: block, color: purple, position: [0.45, 0.18, 0.06]}
    pink: {type: block, color: pink, position: [0.45, 0.18, 0.1]}
    cube: {type: wooden cube, position: [0.61, -0.06]}
    green: {type: block, color: green, position: [0.61, -0.06, 0.07]}
    sponge: {type: sponge, position: [0.4, -0.22]}
    brown: {type: block, color: brown, position: [0.63, 0.25]}
    can: {type: soup can, position: [0.64, -0.25]}
  bowls:
    bowl_white: {type: bowl, color: white, position: [0.4, 0.24]}
    apple: {type: apple, position: [0.4, 0.24]}
    bowl_green: {type: bowl, color: green, position: [0.61, 0.08]}
    bowl_pink: {type: bowl, color: pink, position: [0.62, -0.24]}
    orange: {type: orange, position: [0.37, 0.04]}
    blue: {type: block, color: blue, position: [0.46, -0.11]}
    red: {type: block, color: red, position: [0.64, 0.28]}
    mug: {type: mug, position: [0.38, -0.26]}
  serving:
    tray: {type: tray, position: [0.52, 0.21]}
    orange: {type: orange, position: [0.45, 0.25]}
    purple: {type: block, color: purple, position: [0.59, 0.26]}
    mug: {type: mug, position: [0.6, -0.08]}
    yellow: {type: block, color: yellow, position: [0.6, -0.08]}
    apple: {type: apple, position: [0.38, -0.04]}
    sponge: {type: sponge, position: [0.42, -0.23]}
    cube: {type: wooden cube, position: [0.63, -0.28]}
  twins:
    red_left: {type: block, color: red, position: [0.38, 0.27]}
    red_right: {type: block, color: red, position: [0.66, -0.24]}
    apple_near: {type: apple, position: [0.35, -0.1]}
    apple_far: {type: apple, position: [0.66, 0.14]}
    mug: {type: mug, position: [0.5, -0.24]}
    bowl: {type: bowl, color: yellow, position: [0.52, 0.02]}
    can: {type: soup can, position: [0.52, 0.27]}
  ladder:
    cyan: {type: block, color: cyan, position: [0.46, 0.28]}
    brown: {type: block, color: brown, position: [0.35, 0.08]}
    gray: {type: block, color: gray, position: [0.67, -0.1]}
    pink: {type: block, color: pink, position: [0.48, -0.28]}
    bowl: {type: bowl, color: blue, position: [0.61, 0.14]}
    sponge: {type: sponge, position: [0.48, -0.05]}
  sorting:
    tray: {type: tray, position: [0.53, -0.21]}
    red1: {type: block, color: red, position: [0.36, 0.02]}
    red2: {type: block, color: red, position: [0.64, 0.3]}
    blue: {type: block, color: blue, position: [0.5, 0.02]}
    green: {type: block, color: green, position: [0.36, 0.3]}
    apple: {type: apple, position: [0.37, 0.16]}
    orange: {type: orange, position: [0.64, 0.16]}
    sponge: {type: sponge, position: [0.5, 0.22]}
  sink:
    can_left: {type: soup can, position: [0.62, 0.26]}
    can_right: {type: soup can, position: [0.6, -0.12]}
    sponge: {type: sponge, position: [0.62, -0.28]}
    bowl_left: {type: bowl, color: white, position: [0.4, 0.26]}
    bowl_right: {type: bowl, color: white, position: [0.4, -0.26]}
    purple: {type: block, color: purple, position: [0.64, 0.08]}
cases:
  relations:
    - table: lunch
      say: "the apple would be happier on the left-hand side of the soup can"
      end: [[apple, left_of, can]]
    - {table: lunch, say: "Tuck the sponge in behind the can, would you?", end: [[sponge, behind, can]]}
    - table: lunch
      say: "that orange has no business way out there, park it in front of the mug"
      end: [[orange, in_front_of, mug]]
    - {table: lunch, say: "To the right of the apple is where I want the soup can.", end: [[can, right_of, apple]]}
    - {table: lunch, say: "let the orange keep the sponge company", end: [[orange, near, sponge]]}
    - table: pantry
      say: "Plonk the cube down midway from the can to the mustard"
      end: [[cube, between, can, mustard]]
    - table: pantry
      say: "the mustard's crowding the apple, get it well clear of the apple"
      end: [[mustard, away_from, apple]]
    - {table: pantry, say: "Apple smack in the middle of the table, cheers", end: [[apple, center]]}
    - table: pantry
      say: "I'd like to find the wooden cube just right of the sugar box when I get back"
      end: [[cube, right_of, sugar]]
    - {table: pantry, say: "soup can is on wrong half, it must be in right half", end: [[can, side, right]]}
    - {table: play, say: "red wants to sit beside yellow", end: [[red, near, yellow]]}
    - {table: play, say: "Sandwich the yellow block between the red and the blue.", end: [[yellow, between, red, blue]]}
    - table: play
      say: "shift the cube so that it ends up with the green block directly on its left"
      end: [[cube, right_of, green]]
    - {table: play, say: "how about the blue block goes on the far side of the red block", end: [[blue, behind, red]]}
    - table: play
      say: "Send the green one across to the opposite side of the table, left to right."
      end: [[green, other_side]]
    - {table: lunch, say: "Any chance of the mug cosying up to the apple?", end: [[mug, near, apple]]}
    - table: pantry
      say: "see the mustard? just in front of that is where the apple belongs"
      end: [[apple, in_front_of, mustard]]
    - table: ladder
      say: "The gray block's too far off. Bring it into the half of the table closest to you."
      end: [[gray, side, near]]
    - {table: ladder, say: "pink block, immediately leftward of the sponge", end: [[pink, left_of, sponge]]}
    - {table: play, say: "banish the wooden cube to the far half of the table", end: [[cube, side, far]]}
  amounts:
    - {table: lunch, say: "scoot the apple a good 8 cm to the right", end: [[apple, offset, 0, -0.08]]}
    - {table: lunch, say: "The can needs to come two inches closer to you.", end: [[can, offset, -0.0508, 0]]}
    - {table: lunch, say: "give the sponge sixty millimetres of leftward travel", end: [[sponge, offset, 0, 0.06]]}
    - {table: lunch, say: "orange's new address is x 0.52, y 0.22", end: [[orange, at, 0.52, 0.22]]}
    - table: lunch
      say: "I want 6 cm of daylight between the apple and the can, with the apple going on the can's left"
      end: [[apple, left_of, can, 0.06]]
    - {table: pantry, say: "budge the cube a tenth of a metre forward", end: [[cube, offset, 0.1, 0]]}
    - {table: pantry, say: "Mustard: +0.07 m in y.", end: [[mustard, offset, 0, 0.07]]}
    - {table: pantry, say: "take the soup can right by half a foot", end: [[can, offset, 0, -0.1524]]}
    - {table: pantry, say: "apple to x = 500 mm, y = 30 mm if you would", end: [[apple, at, 0.5, 0.03]]}
    - {table: pantry, say: "sugar box, a smidge to the left", end: [[sugar, nudged, left]]}
    - table: play
      say: "red block goes five centimeters forward and seven to the left"
      end: [[red, offset, 0.05, 0.07]]
    - {table: play, say: "Ease the yellow block towards yourself just a hair", end: [[yellow, nudged, back]]}
    - table: play
      say: "leave a 40mm gap when you set the cube down behind the blue block"
      end: [[cube, behind, blue, 0.04]]
    - {table: play, say: "green block to x point five y minus point three", end: [[green, at, 0.5, -0.3]]}
    - {table: play, say: "the blue block is 9 cm too far left, fix that", end: [[blue, offset, 0, -0.09]]}
    - table: ladder
      say: "A dozen centimetres further away from you with the cyan block, please."
      end: [[cyan, offset, 0.12, 0]]
    - {table: ladder, say: "pink block an inch and a half leftwards", end: [[pink, offset, 0, 0.0381]]}
    - {table: ladder, say: "knock 7.5cm off the gray block's x coordinate", end: [[gray, offset, -0.075, 0]]}
    - table: ladder
      say: "Have the brown block sit three inches clear of the pink block, on its left."
      end: [[brown, left_of, pink, 0.0762]]
    - {table: lunch, say: "mug a wee bit rightwards", end: [[mug, nudged, right]]}
  stacking:
    - {table: play, say: "give the blue block a piggyback on the red one", end: [[blue, "on", red]]}
    - table: play
      say: "Green on the ground floor, yellow next storey up, red as the penthouse."
      end: [[stack, green, yellow, red]]
    - {table: play, say: "the wooden cube could do with a hat, use the yellow block", end: [[yellow, "on", cube]]}
    - {table: play, say: "reading from the top down I want to see blue, green, cube", end: [[stack, cube, green, blue]]}
    - table: play
      say: "heap all four coloured blocks into one tower, order's up to you"
      end: [[tower, red, green, blue, yellow]]
    - {table: play, say: "Perch red atop yellow.", end: [[red, "on", yellow]]}
    - table: play
      say: "i want the green block to be underneath the blue block, so lift blue onto it"
      end: [[blue, "on", green]]
    - {table: play, say: "cube as the foundation, then red, and crown it with green", end: [[stack, cube, red, green]]}
    - table: piles
      say: "Dig the white block out and stick it on the sponge"
      end: [[white, "on", sponge]]
      free: [purple, pink]
    - table: piles
      say: "the cube's buried, but I need it in the middle of the table"
      end: [[cube, center]]
      free: [green]
    - {table: piles, say: "pink has been up there long enough, get it down onto the table", end: [[pink, on_table]]}
    - {table: piles, say: "Top off the three-block tower with the brown block.", end: [[brown, "on", pink]]}
    - table: piles
      say: "fish out the purple block and sit it on the lid of the soup can"
      end: [[purple, "on", can]]
      free: [pink]
    - table: piles
      say: "Take the pink, purple and white tower apart so all three are flat on the table"
      end: [[pink, on_table], [purple, on_table]]
      free: [white]
    - {table: piles, say: "have the green block hop from the cube onto the brown block", end: [[green, "on", brown]]}
    - table: piles
      say: "rebuild the tall stack in reverse: pink at the base, purple, white uppermost"
      end: [[stack, pink, purple, white]]
    - {table: piles, say: "Use the sponge as a mattress for the brown block", end: [[brown, "on", sponge]]}
    - {table: pantry, say: "the soup can makes a fine pedestal for that wooden cube, do it", end: [[cube, "on", can]]}
    - {table: ladder, say: "gray carries pink, pink carries cyan. build that", end: [[stack, gray, pink, cyan]]}
    - table: piles
      say: "whatever's sitting on the wooden cube should be sitting on the can instead"
      end: [[green, "on", can]]
  containers:
    - {table: bowls, say: "bung the orange in the green bowl", end: [[orange, in, bowl_green]]}
    - {table: bowls, say: "The pink bowl is crying out for the red block.", end: [[red, in, bowl_pink]]}
    - {table: bowls, say: "evict the apple from its bowl", end: [[apple, on_table]]}
    - {table: bowls, say: "plop the blue block into the mug like an ice cube", end: [[blue, in, mug]]}
    - {table: bowls, say: "Apple's in the wrong bowl, it was meant for the pink one", end: [[apple, in, bowl_pink]]}
    - {table: bowls, say: "I need the white bowl empty", end: [[apple, on_table]]}
    - table: bowls
      say: "green bowl gets the blue block and the mug gets the red"
      end: [[blue, in, bowl_green], [red, in, mug]]
    - {table: bowls, say: "Rehome whatever is in the white bowl to the green bowl.", end: [[apple, in, bowl_green]]}
    - table: bowls
      say: "apple out onto the table, orange into the white bowl in its stead"
      end: [[apple, on_table], [orange, in, bowl_white]]
    - {table: serving, say: "serve up the apple on the tray", end: [[apple, in, tray]]}
    - {table: serving, say: "There's a block in my mug! Get it out.", end: [[yellow, on_table]]}
    - {table: serving, say: "the tray shouldn't have anything on it", end: [[orange, on_table], [purple, on_table]]}
    - {table: serving, say: "Let the sponge join the stuff on the tray", end: [[sponge, in, tray]]}
    - table: serving
      say: "rescue the purple block from the tray and leave it by the sponge"
      end: [[purple, near, sponge], [purple, on_table]]
    - {table: serving, say: "the mug's contents belong on the tray", end: [[yellow, in, tray]]}
    - {table: serving, say: "orange off the tray, anywhere on the tabletop will do", end: [[orange, on_table]]}
    - table: sorting
      say: "Load the tray up with the orange and the green block."
      end: [[orange, in, tray], [green, in, tray]]
    - {table: twins, say: "stash the right-hand red block inside the mug", end: [[red_right, in, mug]]}
    - table: ladder
      say: "a bowl is the proper home for that brown block, don't you think? go on then"
      end: [[brown, in, bowl]]
    - table: serving
      say: "once the yellow block's out of the mug and on the table, the cube can go in"
      end: [[yellow, on_table], [cube, in, mug]]
  cycles:
    - table: lunch
      say: "do a switcheroo with the apple and the orange"
      end: [[apple, spot_of, orange], [orange, spot_of, apple]]
    - table: lunch
      say: "The can and the mug are each standing where the other should be."
      end: [[can, spot_of, mug], [mug, spot_of, can]]
    - {table: lunch, say: "sponge and apple, trade seats", end: [[sponge, spot_of, apple], [apple, spot_of, sponge]]}
    - table: lunch
      say: "musical chairs: apple takes the can's place, can takes the orange's, orange takes the apple's"
      end: [[apple, spot_of, can], [can, spot_of, orange], [orange, spot_of, apple]]
    - table: pantry
      say: "I got the mustard and the sugar the wrong way round, sort it out"
      end: [[mustard, spot_of, sugar], [sugar, spot_of, mustard]]
    - table: pantry
      say: "Kindly transpose the wooden cube and the soup can."
      end: [[cube, spot_of, can], [can, spot_of, cube]]
    - {table: pantry, say: "apple where the can is and vice versa", end: [[apple, spot_of, can], [can, spot_of, apple]]}
    - table: pantry
      say: "three-way trade: cube to the apple's spot, apple to the mustard's, mustard to the cube's"
      end: [[cube, spot_of, apple], [apple, spot_of, mustard], [mustard, spot_of, cube]]
    - {table: play, say: "red <-> blue", end: [[red, spot_of, blue], [blue, spot_of, red]]}
    - {table: play, say: "make green and yellow do swapsies", end: [[green, spot_of, yellow], [yellow, spot_of, green]]}
    - table: play
      say: "Red replaces green, green replaces blue, and blue replaces red."
      end: [[red, spot_of, green], [green, spot_of, blue], [blue, spot_of, red]]
    - table: play
      say: "pass them on: red where green was, green where yellow was, yellow where blue was, blue where red was"
      end: [[red, spot_of, green], [green, spot_of, yellow], [yellow, spot_of, blue], [blue, spot_of, red]]
    - table: play
      say: "red switches with yellow, and likewise blue with the cube"
      end: [[red, spot_of, yellow], [yellow, spot_of, red], [blue, spot_of, cube], [cube, spot_of, blue]]
    - table: ladder
      say: "please to make exchange of position between cyan block and pink block"
      end: [[cyan, spot_of, pink], [pink, spot_of, cyan]]
    - table: ladder
      say: "Brown fancies gray's spot and gray fancies brown's. Make them both happy."
      end: [[brown, spot_of, gray], [gray, spot_of, brown]]
    - table: ladder
      say: "cycle the positions cyan -> brown -> pink -> cyan, each moving to the next one's place"
      end: [[cyan, spot_of, brown], [brown, spot_of, pink], [pink, spot_of, cyan]]
    - table: bowls
      say: "the two blocks ought to be in each other's places"
      end: [[blue, spot_of, red], [red, spot_of, blue]]
    - table: bowls
      say: "flip-flop the locations of the orange and the blue block"
      end: [[orange, spot_of, blue], [blue, spot_of, orange]]
    - table: sorting
      say: "Have the two pieces of fruit change places with one another"
      end: [[apple, spot_of, orange], [orange, spot_of, apple]]
    - {table: twins, say: "soup can, mug: interchange them", end: [[can, spot_of, mug], [mug, spot_of, can]]}
  naming:
    - {table: lunch, say: "stick the tin next to the apple", end: [[can, near, apple]]}
    - {table: lunch, say: "The thing you'd drink coffee out of goes left of the can.", end: [[mug, left_of, can]]}
    - {table: lunch, say: "bring the citrus over in front of the cup", end: [[orange, in_front_of, mug]]}
    - {table: lunch, say: "that scrubby thing for the dishes, behind the soup please", end: [[sponge, behind, can]]}
    - {table: lunch, say: "the red fruit belongs beside the blue thing", end: [[apple, near, mug]]}
    - {table: pantry, say: "Condiment to the centre of the table.", end: [[mustard, center]]}
    - {table: pantry, say: "put the lump of wood by the carton of sugar", end: [[cube, near, sugar]]}
    - table: pantry
      say: "move what keeps the doctor away so it's left of the squeezy bottle"
      end: [[apple, left_of, mustard]]
    - {table: pantry, say: "the only toy here should be right of the canned food", end: [[cube, right_of, can]]}
    - {table: pantry, say: "the box with the sweet stuff in it, 5 cm to the left", end: [[sugar, offset, 0, 0.05]]}
    - {table: play, say: "crimson brick onto the lemon-coloured brick", end: [[red, "on", yellow]]}
    - {table: play, say: "The grass-coloured block can go on the timber one.", end: [[green, "on", cube]]}
    - {table: piles, say: "set the chocolate-coloured block on the tin of soup", end: [[brown, "on", can]]}
    - {table: ladder, say: "turquoise one in the dish", end: [[cyan, in, bowl]]}
    - {table: ladder, say: "pop the grey brick on top of the cleaning pad", end: [[gray, "on", sponge]]}
    - {table: serving, say: "take the violet block off the platter", end: [[purple, on_table]]}
    - {table: serving, say: "the tool goes on the serving tray", end: [[sponge, in, tray]]}
    - table: bowls
      say: "Put the fruit that's named after its colour into the rose-coloured bowl"
      end: [[orange, in, bowl_pink]]
    - {table: bowls, say: "drop the scarlet block in the thing with a handle", end: [[red, in, mug]]}
    - {table: twins, say: "the red and white cylinder needs to go 6 cm forward", end: [[can, offset, 0.06, 0]]}
  ranking:
    - table: ladder
      say: "whichever block you'd have to stretch furthest for, in the bowl with it"
      end: [[gray, in, bowl]]
    - table: ladder
      say: "The block that's practically under your nose, the closest one, goes on the sponge."
      end: [[brown, "on", sponge]]
    - table: ladder
      say: "take the block that has no other block to its left and put it in the bowl"
      end: [[cyan, in, bowl]]
    - table: ladder
      say: "block furthest to the right hops onto the one furthest to the left"
      end: [[pink, "on", cyan]]
    - {table: ladder, say: "counting blocks from the left, number two goes in the bowl", end: [[brown, in, bowl]]}
    - {table: ladder, say: "runner-up for rightmost block: onto the sponge", end: [[gray, "on", sponge]]}
    - {table: twins, say: "Of the two apples, the one nearer you gets the bowl", end: [[apple_near, in, bowl]]}
    - {table: twins, say: "the red block hiding behind the mug should go in the bowl", end: [[red_right, in, bowl]]}
    - table: twins
      say: "grab the more distant apple and bowl it, I mean put it in the bowl"
      end: [[apple_far, in, bowl]]
    - {table: twins, say: "Lefty of the two red blocks goes in the mug.", end: [[red_left, in, mug]]}
    - table: twins
      say: "there's a red block in front of the soup can; put that one on top of the can"
      end: [[red_left, "on", can]]
    - {table: twins, say: "the apple that's further from the mug, 5 cm left", end: [[apple_far, offset, 0, 0.05]]}
    - {table: pantry, say: "the titchiest thing on the table goes next to the soup can", end: [[cube, near, can]]}
    - table: pantry
      say: "Of the can and the mustard, move the taller to the middle of the table"
      end: [[mustard, center]]
    - {table: play, say: "put the red block on the chunkiest of the cube-shaped things", end: [[red, "on", cube]]}
    - table: piles
      say: "the block that's highest off the table, bring it down onto the sponge"
      end: [[pink, "on", sponge]]
    - table: piles
      say: "middle block of the three-high pile goes on the brown one"
      end: [[purple, "on", brown]]
      free: [pink]
    - {table: bowls, say: "orange into whichever bowl is furthest right", end: [[orange, in, bowl_pink]]}
    - {table: bowls, say: "the mug's nearest block can go inside it", end: [[blue, in, mug]]}
    - table: sink
      say: "The can closest to the sponge is the one I want in the centre of the table."
      end: [[can_right, center]]
  sets:
    - {table: sorting, say: "round up all the fruit onto the tray", end: [[apple, in, tray], [orange, in, tray]]}
    - table: sorting
      say: "Every last block goes on the tray."
      end: [[red1, in, tray], [red2, in, tray], [blue, in, tray], [green, in, tray]]
    - table: sorting
      say: "blocks onto the tray, bar the green one"
      end: [[red1, in, tray], [red2, in, tray], [blue, in, tray]]
    - {table: sorting, say: "if it's a red block, it goes on the tray", end: [[red1, in, tray], [red2, in, tray]]}
    - table: sorting
      say: "anything edible, plus the sponge, on the tray"
      end: [[apple, in, tray], [orange, in, tray], [sponge, in, tray]]
    - table: sorting
      say: "The tray is for the blocks that aren't red. Fill it accordingly."
      end: [[blue, in, tray], [green, in, tray]]
    - {table: sorting, say: "pile up the whole lot of blocks save for the blue", end: [[tower, red1, red2, green]]}
    - table: play
      say: "get the four coloured blocks standing in single file"
      end: [[line, red, green, blue, yellow]]
    - table: play
      say: "Left to right it should read yellow, red, blue, in a neat row"
      end: [[row, yellow, red, blue]]
    - table: play
      say: "line up everything like soldiers, wooden cube included"
      end: [[line, red, green, blue, yellow, cube]]
    - table: play
      say: "a row please, starting from the right: red, then green, then yellow"
      end: [[row, yellow, green, red]]
    - table: play
      say: "I want no coloured blocks on the right half, shift those to the left half"
      end: [[blue, side, left], [yellow, side, left]]
    - table: ladder
      say: "all the blocks in a straight line, with the exception of pink"
      end: [[line, cyan, brown, gray]]
    - table: ladder
      say: "each and every block 4 cm to the left"
      end: [[cyan, offset, 0, 0.04], [brown, offset, 0, 0.04], [gray, offset, 0, 0.04], [pink, offset, 0, 0.04]]
    - table: lunch
      say: "herd both fruits over to the right half of the table"
      end: [[apple, side, right], [orange, side, right]]
    - table: lunch
      say: "Get your ducks in a row, the ducks being the apple, the can and the orange."
      end: [[line, apple, can, orange]]
    - table: serving
      say: "no block should be left inside a container; out on the table with them"
      end: [[purple, on_table], [yellow, on_table]]
    - table: bowls
      say: "one block in each of the empty bowls, I don't mind which"
      either: [[[blue, in, bowl_green], [red, in, bowl_pink]], [[blue, in, bowl_pink], [red, in, bowl_green]]]
    - table: twins
      say: "the pair of apples, 4 cm leftward apiece"
      end: [[apple_near, offset, 0, 0.04], [apple_far, offset, 0, 0.04]]
    - table: sink
      say: "all soup cans are to finish up in the half nearest you"
      end: [[can_left, side, near], [can_right, side, near]]
  clauses:
    - {table: lunch, say: "apple next to the mug, no hang on, next to the sponge", end: [[apple, near, sponge]]}
    - table: lunch
      say: "Move the orange, sorry, the apple I mean, to the left of the can"
      end: [[apple, left_of, can]]
    - table: lunch
      say: "sponge behind the can, and while you're at it, orange in front of the mug"
      end: [[sponge, behind, can], [orange, in_front_of, mug]]
    - table: lunch
      say: "so um take the mug and uh move it five no make that eight centimetres to the right"
      end: [[mug, offset, 0, -0.08]]
    - table: pantry
      say: "Before you put the cube on the can, move the can to the centre of the table."
      end: [[can, center], [cube, "on", can]]
    - table: pantry
      say: "apple goes right of the mustard. Other right! Left, I mean left."
      end: [[apple, left_of, mustard]]
    - table: pantry
      say: "pick up the cube, carry it over to the sugar box and leave it in front of that"
      end: [[cube, in_front_of, sugar]]
    - {table: play, say: "red on blue, scratch that, blue on red", end: [[blue, "on", red]]}
    - table: play
      say: "Job one: green onto the cube. Job two: yellow next to red."
      end: [[green, "on", cube], [yellow, near, red]]
    - table: play
      say: "shove blue 6 cm left and then top it with yellow"
      end: [[blue, offset, 0, 0.06], [yellow, "on", blue]]
    - table: play
      say: "I was going to say put red on green, but on second thoughts put it on the cube"
      end: [[red, "on", cube]]
    - {table: play, say: "yellow on green, but only after green has gone on red", end: [[stack, red, green, yellow]]}
    - table: bowls
      say: "orange in the pink bowl, red block in the green, oh and the blue one in the mug"
      end: [[orange, in, bowl_pink], [red, in, bowl_green], [blue, in, mug]]
    - table: bowls
      say: "Put the blue block in the green bowl. Actually, you know what, the pink bowl."
      end: [[blue, in, bowl_pink]]
    - table: bowls
      say: "take the orange and the red block; the former goes in the green bowl, the latter in the mug"
      end: [[orange, in, bowl_green], [red, in, mug]]
    - {table: serving, say: "apple on the tray, ditto the cube", end: [[apple, in, tray], [cube, in, tray]]}
    - table: serving
      say: "having got the yellow block out of the mug, stand it on the sponge, then tray for the apple"
      end: [[yellow, "on", sponge], [apple, in, tray]]
    - table: ladder
      say: "cyan in the bowl and pink on the sponge, wait, forget the pink part"
      end: [[cyan, in, bowl]]
    - table: ladder
      say: "gray block 5 cm left, brown block the same distance right"
      end: [[gray, offset, 0, 0.05], [brown, offset, 0, -0.05]]
    - table: piles
      say: "Pink comes off onto the sponge, whereupon brown goes on purple."
      end: [[pink, "on", sponge], [brown, "on", purple]]
  negation:
    - {table: lunch, say: "hands off the mug, it's the apple I want next to the can", end: [[apple, near, can]]}
    - {table: lunch, say: "Not the apple, the other fruit: in front of the can.", end: [[orange, in_front_of, can]]}
    - {table: lunch, say: "get the sponge and the mug side by side without the mug budging", end: [[sponge, near, mug]]}
    - {table: lunch, say: "the apple doesn't go left of the can, it goes behind it", end: [[apple, behind, can]]}
    - {table: pantry, say: "whatever you do, don't disturb the sugar. cube on the can.", end: [[cube, "on", can]]}
    - {table: pantry, say: "Never mind the mustard, just get the apple into the centre", end: [[apple, center]]}
    - {table: pantry, say: "the can stays put; the cube comes to its left", end: [[cube, left_of, can]]}
    - table: play
      say: "stack red and blue, but red mustn't be the one on the bottom, and blue doesn't move"
      end: [[red, "on", blue]]
    - {table: play, say: "Rather than green, use yellow to go on top of the cube.", end: [[yellow, "on", cube]]}
    - {table: play, say: "tower of the coloured blocks, and keep yellow out of it", end: [[tower, red, green, blue]]}
    - {table: play, say: "move blue 5 cm sideways, and not to the right", end: [[blue, offset, 0, 0.05]]}
    - {table: bowls, say: "orange into an empty bowl, just not the green one", end: [[orange, in, bowl_pink]]}
    - {table: bowls, say: "the block that isn't blue goes in the mug", end: [[red, in, mug]]}
    - {table: bowls, say: "Put the red block in the bowl that's neither white nor pink", end: [[red, in, bowl_green]]}
    - {table: serving, say: "clear the tray, although the orange is off limits", end: [[purple, on_table]]}
    - {table: serving, say: "I don't want the yellow block in the mug any more", end: [[yellow, on_table]]}
    - {table: sorting, say: "fruit on the tray, no blocks, no sponge", end: [[apple, in, tray], [orange, in, tray]]}
    - table: twins
      say: "an apple in the bowl please, and it can't be the one closer to you"
      end: [[apple_far, in, bowl]]
    - table: ladder
      say: "Under no circumstances touch the pink block while you put the gray one in the bowl."
      end: [[gray, in, bowl]]
    - table: piles
      say: "no need to bother with the tall stack, only brown onto the sponge"
      end: [[brown, "on", sponge]]
  noise:
    - {table: lunch, say: "aple nxt 2 teh mug", end: [[apple, near, mug]]}
    - {table: lunch, say: "SPONGE BEHIND CAN NOW!!!", end: [[sponge, behind, can]]}
    - table: lunch
      say: "I'm terribly sorry to be a bother, but might I trouble you to pop the orange to the left of the can?"
      end: [[orange, left_of, can]]
    - {table: lunch, say: "put the mug to the write of the apple full stop", end: [[mug, right_of, apple]]}
    - {table: pantry, say: "musterd botle in teh midle of tabel", end: [[mustard, center]]}
    - {table: pantry, say: "cube->on can", end: [[cube, "on", can]]}
    - {table: pantry, say: "yo robot, chuck us that apple over by the sugar, ta mate", end: [[apple, near, sugar]]}
    - {table: play, say: "rEd BlOcK oN gReEn BlOcK", end: [[red, "on", green]]}
    - {table: play, say: "blu 5cm L", end: [[blue, offset, 0, 0.05]]}
    - {table: play, say: "put the the yellow block on on the blew block", end: [[yellow, "on", blue]]}
    - table: play
      say: "mister robot pleeeease can the green one go on the wood one pretty please"
      end: [[green, "on", cube]]
    - {table: bowls, say: "ornage > grn bowl", end: [[orange, in, bowl_green]]}
    - table: bowls
      say: "Dear Sir, kindly do the needful and place red block inside of pink bowl. Regards."
      end: [[red, in, bowl_pink]]
    - {table: bowls, say: "blue block in mug thx :)", end: [[blue, in, mug]]}
    - {table: serving, say: "putthe spongeon the tray", end: [[sponge, in, tray]]}
    - {table: serving, say: "apple... tray... go", end: [[apple, in, tray]]}
    - {table: ladder, say: "ok is this thing on, right, erm, pink block in the bowl I guess", end: [[pink, in, bowl]]}
    - {table: ladder, say: "pls mv gray blk onto spnge", end: [[gray, "on", sponge]]}
    - {table: ladder, say: "you are putting please the block of color brown in bowl, yes", end: [[brown, in, bowl]]}
    - {table: piles, say: "borwn blokc ontop of the soop can", end: [[brown, "on", can]]}
  questions:
    - {table: lunch, say: "got any fruit lying about?", outcome: answered, mentions: ["yes"]}
    - {table: lunch, say: "I can't spot a mustard bottle, is there one?", outcome: answered, mentions: ["no"]}
    - {table: lunch, say: "What's the mug's colour, out of interest?", outcome: answered, mentions: ["blue"]}
    - {table: lunch, say: "give me a head count of the things on the table", outcome: answered, mentions: ["5"]}
    - table: pantry
      say: "which item is the shortest of the lot?"
      outcome: answered
      mentions: ["wooden cube"]
      omits: ["apple", "mustard"]
    - table: pantry
      say: "who's the apple's closest neighbour"
      outcome: answered
      mentions: ["mustard"]
      omits: ["sugar", "cube"]
    - table: pantry
      say: "Am I right in thinking the soup can is further left than the mustard?"
      outcome: answered
      mentions: ["yes"]
    - table: piles
      say: "what's the pink block resting on"
      outcome: answered
      mentions: ["purple block"]
      omits: ["sponge", "brown"]
    - {table: piles, say: "Anything perched on the sponge?", outcome: answered, mentions: ["no"]}
    - table: piles
      say: "name the thing riding on the wooden cube"
      outcome: answered
      mentions: ["green block"]
      omits: ["pink", "brown"]
    - table: bowls
      say: "remind me what I left in the white bowl"
      outcome: answered
      mentions: ["apple"]
      omits: ["orange"]
    - {table: bowls, say: "bowls: how many we got", outcome: answered, mentions: ["3"]}
    - table: bowls
      say: "The apple's in which bowl, again?"
      outcome: answered
      mentions: ["white bowl"]
      omits: ["green", "pink"]
    - table: serving
      say: "what's lurking inside the mug"
      outcome: answered
      mentions: ["yellow block"]
      omits: ["purple", "apple"]
    - table: serving
      say: "Run me through what the tray is holding."
      outcome: answered
      mentions: ["orange", "purple block"]
      omits: ["apple", "sponge"]
    - {table: serving, say: "did the apple make it onto the tray or not", outcome: answered, mentions: ["no"]}
    - {table: twins, say: "tally up the red blocks for me", outcome: answered, mentions: ["2"]}
    - table: ladder
      say: "Without moving anything, which block is the longest way from you?"
      outcome: answered
      mentions: ["gray block"]
      omits: ["brown", "pink"]
    - table: ladder
      say: "i wonder which block is most to the right"
      outcome: answered
      mentions: ["pink block"]
      omits: ["cyan", "brown"]
    - {table: sorting, say: "number of blocks, all colours together?", outcome: answered, mentions: ["4"]}
  questions_back:
    - table: twins
      say: "bung the apple in the bowl"
      answers: ["the one further from you"]
      end: [[apple_far, in, bowl]]
    - {table: twins, say: "The mug wants the red block in it.", answers: ["lefthand one"], end: [[red_left, in, mug]]}
    - table: twins
      say: "scooch that apple 4 cm to the left"
      answers: ["oh, there's two? the closer one"]
      end: [[apple_near, offset, 0, 0.04]]
    - table: twins
      say: "red block up on the soup can, ta"
      answers: ["the one behind the mug"]
      end: [[red_right, "on", can]]
    - table: bowls
      say: "the orange could do with going in the bowl"
      answers: ["let's say pink"]
      end: [[orange, in, bowl_pink]]
    - {table: bowls, say: "pop the block in the mug for us", answers: ["not the blue one"], end: [[red, in, mug]]}
    - table: bowls
      say: "Green bowl is where the block lives."
      answers: ["blue, obviously"]
      end: [[blue, in, bowl_green]]
    - table: lunch
      say: "the sponge needs moving"
      answers: ["behind the can would be grand"]
      end: [[sponge, behind, can]]
    - table: lunch
      say: "get the fruit, just the one, over next to the mug"
      answers: ["I was thinking of the orange"]
      end: [[orange, near, mug]]
    - table: lunch
      say: "Relocate the mug, if you'd be so good."
      answers: ["just left of the soup can"]
      end: [[mug, left_of, can]]
    - table: pantry
      say: "could you set the apple down over there"
      answers: ["dead centre of the table"]
      end: [[apple, center]]
    - table: pantry
      say: "that one food item, 5 cm to the left"
      answers: ["the bottle"]
      end: [[mustard, offset, 0, 0.05]]
    - {table: pantry, say: "put the cube you-know-where", answers: ["on top of the tin"], end: [[cube, "on", can]]}
    - table: play
      say: "stick it on the wooden cube"
      answers: ["sorry, the yellow block"]
      end: [[yellow, "on", cube]]
    - table: play
      say: "red block goes on top of the other block"
      answers: ["green's the one"]
      end: [[red, "on", green]]
    - table: ladder
      say: "bowl's empty, in with the block"
      answers: ["whichever is farthest from you"]
      end: [[gray, in, bowl]]
    - table: ladder
      say: "I'd like the cyan block to swap"
      answers: ["with pink"]
      end: [[cyan, spot_of, pink], [pink, spot_of, cyan]]
    - table: sink
      say: "shunt the tin to the middle of the table"
      answers: ["the left one of the two"]
      end: [[can_left, center]]
    - table: sink
      say: "The purple block has to go in the white bowl."
      answers: ["the one over on the right"]
      end: [[purple, in, bowl_right]]
    - table: sorting
      say: "lob the thingamajig onto the tray"
      answers: ["the sponge, I mean"]
      end: [[sponge, in, tray]]
  refusals:
    - {table: lunch, say: "pop the banana down by the mug", outcome: declined, mentions: ["see"]}
    - {table: lunch, say: "My keys should go next to the apple.", outcome: declined, mentions: ["see"]}
    - {table: play, say: "give the purple block a ride on the red one", outcome: declined, mentions: ["see"]}
    - {table: pantry, say: "the apple belongs in the bowl, off you go", outcome: declined, mentions: ["see"]}
    - {table: bowls, say: "orange into the yellow bowl, there's a good robot", outcome: declined, mentions: ["see"]}
    - {table: ladder, say: "swap the sponge and the mustard round", outcome: declined, mentions: ["see"]}
    - {table: serving, say: "stick a teaspoon on the tray too", outcome: declined, mentions: ["see"]}
    - {table: lunch, say: "I'd love that orange peeled", outcome: declined}
    - {table: lunch, say: "get the lid off that soup, I'm starving", outcome: declined}
    - {table: pantry, say: "give the mustard a good squeeze", outcome: declined}
    - {table: pantry, say: "Lay the sugar box down on its side.", outcome: declined}
    - {table: lunch, say: "flip the mug upside down so it can drain", outcome: declined}
    - {table: play, say: "yeet the red block across the room", outcome: declined}
    - {table: pantry, say: "balance the wooden cube on top of the apple", outcome: declined}
    - {table: lunch, say: "run the mug through to the kitchen sink for me", outcome: declined}
    - {table: play, say: "blue block three metres to the left", outcome: declined}
    - {table: serving, say: "apple in quarters please, nice thin cuts", outcome: declined}
    - {table: lunch, say: "reckon it'll rain tomorrow?", outcome: declined}
    - {table: play, say: "knock me up a limerick about Mondays", outcome: declined}
    - {table: sink, say: "set an alarm for half six", outcome: declined}
  conversation:
    - table: lunch
      earlier: ["put the apple next to the mug"]
      say: "nah, it was better where it was"
      end: [[apple, as_at_first]]
    - table: lunch
      earlier: ["move the soup can 5 cm to the left"]
      say: "keep going, just a touch"
      end: [[can, nudged, left]]
    - table: lunch
      earlier: ["move the sponge 5 cm forward"]
      say: "and the same again"
      end: [[sponge, offset, 0.05, 0]]
    - table: lunch
      earlier: ["put the apple in front of the soup can"]
      say: "Whoops, I meant behind it."
      end: [[apple, behind, can]]
    - {table: pantry, earlier: ["put the wooden cube on the soup can"], say: "ctrl-z", end: [[cube, as_at_first]]}
    - table: pantry
      earlier: ["move the mustard bottle 10 cm to the left"]
      say: "overshot, come 3 cm to the right"
      end: [[mustard, offset, 0, -0.03]]
    - table: pantry
      earlier: ["move the sugar box 6 cm to the left"]
      say: "give the can the same treatment"
      end: [[can, offset, 0, 0.06]]
    - table: play
      earlier: ["put the red block on the blue block"]
      say: "now yellow on top of that"
      end: [[yellow, "on", red]]
    - table: play
      earlier: ["swap the red block and the green block"]
      say: "pretend I never asked for that"
      end: [[red, as_at_first], [green, as_at_first]]
    - table: play
      earlier: ["put the green block on the wooden cube"]
      say: "Changed my mind, take it down again, anywhere on the table."
      end: [[green, on_table]]
    - table: play
      earlier: ["put the red block on the green block", "put the yellow block on the blue block"]
      say: "rewind both of those moves"
      end: [[red, as_at_first], [yellow, as_at_first]]
    - table: twins
      earlier: ["put the left red block in the mug"]
      say: "its twin can go in the bowl"
      end: [[red_right, in, bowl]]
    - table: twins
      earlier: ["move the nearest apple 4 cm to the left"]
      say: "other one's turn"
      end: [[apple_far, offset, 0, 0.04]]
    - table: bowls
      earlier: ["put the orange in the green bowl"]
      say: "hmm, try it in the pink one instead"
      end: [[orange, in, bowl_pink]]
    - table: bowls
      earlier: ["put the blue block in the mug"]
      say: "the block you haven't touched yet goes in the green bowl"
      end: [[red, in, bowl_green]]
    - table: sorting
      earlier: ["put the apple on the tray"]
      say: "don't let the orange miss out, it goes there too"
      end: [[orange, in, tray]]
    - {table: sorting, earlier: ["put the blue block on the tray"], say: "likewise green", end: [[green, in, tray]]}
    - table: ladder
      earlier: ["put the cyan block in the bowl", "put the pink block on the sponge"]
      say: "Send the first one you moved back where it came from."
      end: [[cyan, as_at_first]]
    - table: ladder
      earlier: ["move the gray block 5 cm to the left"]
      say: "lovely, now scoot it 4 cm towards you"
      end: [[gray, offset, -0.04, 0]]
    - table: serving
      earlier: ["put the apple on the tray"]
      say: "on reflection, out it comes"
      end: [[apple, on_table]]
