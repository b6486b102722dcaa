# Model-written, without sight of the training phrasings. Must stay out of training data.
# Development cases for the analyzer: `right` does what `request` asks, and `wrong` has the named `fault`.
# Where the fault is `guess`, the robot should ask `question`, and `right` is the plan after `answer`.

- {table: [mug, soup can, sponge], request: "Bring the coffee cup round to the right of the sponge.", right: "put(mug_1, right_of(sponge_1))", wrong: "put(soup_can_1, right_of(sponge_1))", fault: object}
- {table: [wooden cube, pink block], request: "The pink block is the base and the wooden cube sits on it.", right: "put(wooden_cube_1, on(pink_block_1))", wrong: "put(pink_block_1, on(wooden_cube_1))", fault: object}
- {table: [apple, orange, purple bowl], request: "Deposit the apple in the bowl when you're ready.", right: "put(apple_1, in(purple_bowl_1))", wrong: "put(orange_1, in(purple_bowl_1))", fault: object}
- {table: [red block, cyan block, gray block], request: "flip the positions of the cyan and gray blocks", right: "swap(cyan_block_1, gray_block_1)", wrong: "swap(red_block_1, gray_block_1)", fault: object}
- {table: [orange, orange, tray], request: "Grab the more distant orange, the one farthest from the base, and leave it on the tray.", right: "put(farthest(type(orange)), on(tray_1))", wrong: "put(nearest(type(orange)), on(tray_1))", fault: object}
- {table: [sugar box, apple, mug], request: "Using the sugar box as the landmark, put the apple on its left.", right: "put(apple_1, left_of(sugar_box_1))", wrong: "put(sugar_box_1, left_of(apple_1))", fault: object}
- {table: [green block, blue block, brown block, tray], request: "Skip the green block, but move the remaining blocks to the tray.", right: "put(except(type(block), green_block_1), on(tray_1))", wrong: "put(except(type(block), brown_block_1), on(tray_1))", fault: object}
- {table: [sponge, mustard bottle, white block], request: "Offset the sponge by 9 cm, leftwards.", right: "put(sponge_1, offset(left, 9 cm))", wrong: "put(white_block_1, offset(left, 9 cm))", fault: object}

- {table: [orange, mug, gray block], request: "Hide the orange behind the mug.", right: "put(orange_1, behind(mug_1))", wrong: "put(orange_1, in_front_of(mug_1))", fault: place}
- {table: [white block, yellow bowl, green bowl], request: "It's the yellow bowl I want the block in.", right: "put(white_block_1, in(yellow_bowl_1))", wrong: "put(white_block_1, in(green_bowl_1))", fault: place}
- {table: [mustard bottle, apple], request: "mustard over by the right edge", right: "put(mustard_bottle_1, side(right))", wrong: "put(mustard_bottle_1, side(left))", fault: place}
- {table: [soup can, blue block, sponge], request: "Next up, the soup tin: it lives in the near right quadrant.", right: "put(soup_can_1, quadrant(near, right))", wrong: "put(soup_can_1, quadrant(far, left))", fault: place}
- {table: [red block, tray, sponge], request: "Kindly lower the red block onto the tray.", right: "put(red_block_1, on(tray_1))", wrong: "put(red_block_1, on(sponge_1))", fault: place}
- {table: [wooden cube, orange], request: "Draw the cube 8 cm closer to the robot.", right: "put(wooden_cube_1, offset(back, 8 cm))", wrong: "put(wooden_cube_1, offset(right, 8 cm))", fault: place}
- {table: [apple, sugar box, mug, purple block], request: "Make it so the purple block is on the left of the sugar.", right: "put(purple_block_1, left_of(sugar_box_1))", wrong: "put(purple_block_1, left_of(mug_1))", fault: place}
- {table: [pink block, apple, soup can, tray], request: "The pink block should sit midway between the apple and the can.", right: "put(pink_block_1, between(apple_1, soup_can_1))", wrong: "put(pink_block_1, on(tray_1))", fault: place}

- {table: [mug, green block], request: "Edge the mug forward 50 mm.", right: "put(mug_1, offset(forward, 50 mm))", wrong: "put(mug_1, offset(forward, 150 mm))", fault: amount}
- {table: [orange, sponge], request: "New coordinates for the orange: x 0.55, y 0.2.", right: "put(orange_1, at(0.55, 0.2))", wrong: "put(orange_1, at(0.55, -0.2))", fault: amount}
- {table: [cyan block, apple], request: "Displace the cyan block to the left by four inches.", right: "put(cyan_block_1, offset(left, 4 in))", wrong: "put(cyan_block_1, offset(left, 4 cm))", fault: amount}
- {table: [blue block, wooden cube], request: "blue block 14 cm in front of the wooden cube", right: "put(blue_block_1, in_front_of(wooden_cube_1, 14 cm))", wrong: "put(blue_block_1, in_front_of(wooden_cube_1, 8 cm))", fault: amount}
- {table: [sponge, soup can, red block], request: "My script expects the sponge at (0.38, -0.1), can you make that true?", right: "put(sponge_1, at(0.38, -0.1))", wrong: "put(sponge_1, at(0.58, -0.1))", fault: amount}
- {table: [sugar box, apple], request: "Sugar needs to go 0.12 m further right.", right: "put(sugar_box_1, offset(right, 0.12 m))", wrong: "put(sugar_box_1, offset(right, 0.05 m))", fault: amount}
- {table: [apple, yellow block, mug], request: "Walk the apple back toward the base by five centimetres.", right: "put(apple_1, offset(back, 5 cm))", wrong: "put(apple_1, offset(back, 11 cm))", fault: amount}
- {table: [gray block, orange, tray], request: "Orange onto the tray, followed by the gray block to (0.45, 0.25).", right: "put(orange_1, on(tray_1)); put(gray_block_1, at(0.45, 0.25))", wrong: "put(orange_1, on(tray_1)); put(gray_block_1, at(0.45, 0.1))", fault: amount}

- {table: [orange, sponge, mug], request: "Interchange the orange and the sponge.", right: "swap(orange_1, sponge_1)", wrong: "put(orange_1, behind(sponge_1))", fault: action}
- {table: [pink block, blue block, white block], request: "One on top of another please, starting with pink, then blue, then white.", right: "arrange(and(pink_block_1, blue_block_1, white_block_1), stack)", wrong: "arrange(and(pink_block_1, blue_block_1, white_block_1), triangle)", fault: action}
- {table: [apple, orange, green block, wooden cube], request: "Let's see all four objects in a square formation.", right: "arrange(all, square)", wrong: "arrange(all, line)", fault: action}
- {table: [red block, brown block, purple block, mug], request: "Queue the blocks up in a neat line.", right: "arrange(type(block), line)", wrong: "arrange(type(block), stack)", fault: action}
- {table: [soup can, apple, yellow block], request: "apple needs to land right of the soup can", right: "put(apple_1, right_of(soup_can_1))", wrong: "swap(apple_1, soup_can_1)", fault: action}
- {table: [green block, green block, white block, white block], request: "Cluster the blocks according to colour.", right: "group(type(block), color)", wrong: "put(leftmost(color(green, type(block))), on(leftmost(color(white, type(block)))))", fault: action}
- {table: [cyan block, gray block, sponge], request: "Each of the two blocks should take the other's position.", right: "swap(cyan_block_1, gray_block_1)", wrong: "put(gray_block_1, on(cyan_block_1))", fault: action}

- {table: [orange, green block, pink bowl, sponge], request: "The bowl gets the orange and the sponge gets the green block on top.", right: "put(orange_1, in(pink_bowl_1)); put(green_block_1, on(sponge_1))", wrong: "put(green_block_1, on(sponge_1))", fault: missing}
- {table: [apple, red block, tray], request: "tray: apple + red block", right: "put(and(apple_1, red_block_1), on(tray_1))", wrong: "put(red_block_1, on(tray_1))", fault: missing}
- {table: [wooden cube, yellow block, blue block], request: "Start a tower with the wooden cube, add the yellow block, and finish with the blue.", right: "arrange(and(wooden_cube_1, yellow_block_1, blue_block_1), stack)", wrong: "put(yellow_block_1, on(wooden_cube_1))", fault: missing}
- {table: [mug, soup can, orange], request: "Send the mug 10 cm right. While you're at it, put the orange behind the tin.", right: "put(mug_1, offset(right, 10 cm)); put(orange_1, behind(soup_can_1))", wrong: "put(mug_1, offset(right, 10 cm))", fault: missing}
- {table: [apple, apple, mug, tray], request: "I don't want any apples left on the bare table, put them on the tray.", right: "put(type(apple), on(tray_1))", wrong: "put(nearest(type(apple)), on(tray_1))", fault: missing}
- {table: [apple, orange, mug, soup can], request: "Form a row with the apple, orange, mug and soup.", right: "arrange(and(apple_1, orange_1, mug_1, soup_can_1), line)", wrong: "arrange(and(apple_1, orange_1, soup_can_1), line)", fault: missing}
- {table: [white block, purple block, sponge, orange], request: "Two swaps: white block with sponge, purple block with orange.", right: "swap(white_block_1, sponge_1); swap(purple_block_1, orange_1)", wrong: "swap(purple_block_1, orange_1)", fault: missing}
- {table: [sugar box, brown block, apple], request: "Once the brown block is at (0.4, 0.2), take the apple to (0.6, -0.15). Do both.", right: "put(brown_block_1, at(0.4, 0.2)); put(apple_1, at(0.6, -0.15))", wrong: "put(brown_block_1, at(0.4, 0.2))", fault: missing}

- {table: [orange, cyan block, tray], request: "All I need is the cyan block on the tray.", right: "put(cyan_block_1, on(tray_1))", wrong: "put(and(cyan_block_1, orange_1), on(tray_1))", fault: extra}
- {table: [apple, sponge, brown bowl], request: "apple into bowl, that's it", right: "put(apple_1, in(brown_bowl_1))", wrong: "put(apple_1, in(brown_bowl_1)); put(sponge_1, offset(forward, 9 cm))", fault: extra}
- {table: [mug, orange, red block, wooden cube], request: "Please reverse the places of the mug and the orange.", right: "swap(mug_1, orange_1)", wrong: "swap(mug_1, orange_1); put(red_block_1, on(wooden_cube_1))", fault: extra}
- {table: [pink block, green block, gray block, tray], request: "With the exception of the gray one, shuttle the blocks to the tray.", right: "put(except(type(block), gray_block_1), on(tray_1))", wrong: "put(type(block), on(tray_1))", fault: extra}
- {table: [soup can, mustard bottle, apple], request: "Reposition the soup 6 cm leftward.", right: "put(soup_can_1, offset(left, 6 cm))", wrong: "put(soup_can_1, offset(left, 6 cm)); put(apple_1, offset(left, 6 cm))", fault: extra}
- {table: [yellow block, purple block, red block], request: "Perch the purple block on the yellow one.", right: "put(purple_block_1, on(yellow_block_1))", wrong: "put(purple_block_1, on(yellow_block_1)); put(red_block_1, on(purple_block_1))", fault: extra}
- {table: [sponge, sugar box, blue block, orange], request: "Time to get the blue block behind the sugar box.", right: "put(blue_block_1, behind(sugar_box_1))", wrong: "swap(sponge_1, orange_1); put(blue_block_1, behind(sugar_box_1))", fault: extra}

- {table: [sponge, mug, apple], request: "Reposition the sponge, please.", right: "put(sponge_1, left_of(mug_1))", wrong: "put(sponge_1, behind(apple_1))", fault: guess, question: "ask(where, sponge_1)", answer: "On the left of the cup."}
- {table: [orange, gray bowl, tray], request: "transfer the orange", right: "put(orange_1, on(tray_1))", wrong: "put(orange_1, in(gray_bowl_1))", fault: guess, question: "ask(where, orange_1)", answer: "to the tray"}
- {table: [orange, orange, red bowl], request: "Let's have the orange in the red bowl.", right: "put(nearest(type(orange)), in(red_bowl_1))", wrong: "put(farthest(type(orange)), in(red_bowl_1))", fault: guess, question: "ask(which, type(orange))", answer: "Take the one nearer the robot."}
- {table: [mug, mug, wooden cube], request: "Ease the cup 6 cm forward.", right: "put(leftmost(type(mug)), offset(forward, 6 cm))", wrong: "put(rightmost(type(mug)), offset(forward, 6 cm))", fault: guess, question: "ask(which, type(mug))", answer: "The left-hand cup."}
