# The held-out cases of the `wording` suite: 300 model-written requests, with their checks and reference replies.
# They were written without sight of the planner's training data. Do not train or tune on them: the development set is
# `tests/evals/wording_dev.yaml`. `cases.py` describes the format.
tables:
  bathroom:
    objects:
      soap: {color: pink, size: [7, 5, 3], mass: 100, at: [0.38, 0.22], yaw: 20}
      comb: {color: brown, size: [12, 3, 2], kinds: [tool], mass: 15, at: [0.40, 0.02], yaw: -30}
      lip_balm: {color: red, shape: cylinder, size: [2.5, 6], mass: 10, at: [0.37, -0.16]}
      deodorant: {color: blue, shape: cylinder, size: [5, 11], mass: 150, at: [0.48, -0.28]}
      caddy: {color: white, shape: tray, size: [18, 20, 3], at: [0.60, 0.22]}
      basin: {color: green, shape: bowl, size: [14, 3], at: [0.61, -0.06]}
    regions:
      drying area: {x: [0.57, 0.7], y: [-0.35, -0.2]}
  cafe:
    objects:
      white: {type: saucer, color: white, shape: bowl, size: [14, 2], at: [0.62, 0.25]}
      yellow: {type: saucer, color: yellow, shape: bowl, size: [14, 2], at: [0.62, 0.06]}
      tray: {type: serving tray, color: brown, shape: tray, size: [20, 24, 2.5], at: [0.59, -0.20]}
      muffin: {color: brown, shape: cylinder, size: [5, 5], kinds: [snack, food], in: white}
      sugar_1: {type: sugar lump, color: white, size: [2.5, 2.5, 2.5], kinds: [food], at: [0.36, 0.29]}
      sugar_2: {type: sugar lump, color: white, size: [2.5, 2.5, 2.5], kinds: [food], at: [0.36, 0.19]}
      sugar_3: {type: sugar lump, color: white, size: [2.5, 2.5, 2.5], kinds: [food], at: [0.36, 0.09]}
      sugar_4: {type: sugar lump, color: white, size: [2.5, 2.5, 2.5], kinds: [food], at: [0.36, -0.01]}
      milk_carton: {color: blue, size: [5, 5, 8], kinds: [drink], at: [0.37, -0.14]}
      tea_tin: {color: green, size: [6, 6, 6], at: [0.38, -0.29]}
  garden:
    objects:
      red: {type: flower pot, color: red, shape: bowl, size: [13, 3], at: [0.62, 0.25]}
      green: {type: flower pot, color: green, shape: bowl, size: [13, 3], at: [0.62, 0.07]}
      blue: {type: flower pot, color: blue, shape: bowl, size: [13, 3], at: [0.62, -0.11]}
      bulb_1: {type: tulip bulb, color: brown, shape: ball, size: [3.5], at: [0.37, 0.27]}
      bulb_2: {type: tulip bulb, color: brown, shape: ball, size: [3.5], at: [0.37, 0.15]}
      bulb_3: {type: tulip bulb, color: brown, shape: ball, size: [3.5], at: [0.37, 0.03]}
      trowel: {color: orange, size: [14, 4, 2.5], kinds: [tool], at: [0.41, -0.13], yaw: 20}
      twine: {color: white, shape: cylinder, size: [5, 5], at: [0.40, -0.28]}
      seed_packet: {color: yellow, size: [7, 5, 2], at: [0.62, -0.28]}
  games:
    objects:
      white: {type: poker chip, color: white, shape: cylinder, size: [5, 2], at: [0.40, 0.22]}
      red: {type: poker chip, color: red, shape: cylinder, size: [5, 2], "on": white}
      blue: {type: poker chip, color: blue, shape: cylinder, size: [5, 2], "on": red}
      green: {type: poker chip, color: green, shape: cylinder, size: [5, 2], at: [0.40, -0.02]}
      yellow: {type: poker chip, color: yellow, shape: cylinder, size: [5, 2], "on": green}
      die: {color: purple, size: [3, 3, 3], kinds: [toy], at: [0.38, -0.22]}
      card_deck: {color: gray, size: [9, 6, 2.5], kinds: [toy], at: [0.61, 0.16]}
      game_box: {color: brown, shape: tray, size: [20, 24, 3], at: [0.59, -0.19]}
  electronics:
    objects:
      battery_1: {color: green, shape: cylinder, size: [3, 5], at: [0.33, 0.28]}
      battery_2: {color: orange, shape: cylinder, size: [3, 5], at: [0.415, 0.28]}
      battery_3: {color: green, shape: cylinder, size: [3, 5], at: [0.50, 0.28]}
      battery_4: {color: green, shape: cylinder, size: [3, 5], at: [0.585, 0.28]}
      battery_5: {color: orange, shape: cylinder, size: [3, 5], at: [0.67, 0.28]}
      mouse: {color: gray, size: [10, 6, 3.5], mass: 90, at: [0.40, 0.08], yaw: -20}
      usb_stick: {color: blue, size: [6, 2.5, 2], mass: 10, at: [0.39, -0.09], yaw: 50}
      charger: {color: white, size: [4, 4, 3], mass: 60, at: [0.39, -0.24]}
      organizer: {color: purple, shape: tray, size: [42, 12, 2.5], compartments: 4, at: [0.63, -0.10], yaw: 90}
  market:
    objects:
      crate: {color: brown, shape: tray, size: [20, 26, 3], at: [0.60, 0.19]}
      kiwi: {color: green, shape: ball, size: [5], kinds: [fruit, food], in: crate, at: [0.60, 0.26]}
      radish: {color: pink, shape: ball, size: [4], kinds: [food], in: crate, at: [0.60, 0.13]}
      salad_bowl: {color: white, shape: bowl, size: [24, 4], at: [0.58, -0.20]}
      small: {type: potato, color: brown, shape: ball, size: [4], kinds: [food], at: [0.37, 0.28]}
      big: {type: potato, color: brown, shape: ball, size: [6.5], kinds: [food], at: [0.42, 0.12]}
      medium: {type: potato, color: brown, shape: ball, size: [5.2], kinds: [food], at: [0.34, -0.02]}
      lemon: {color: yellow, shape: ball, size: [5.5], kinds: [fruit, food], at: [0.38, -0.16]}
      eggplant: {color: purple, size: [9, 4, 4], kinds: [food], at: [0.38, -0.30]}
  crafts:
    objects:
      red_dish: {type: dish, color: red, shape: bowl, size: [17, 2.5], at: [0.61, 0.22]}
      blue_dish: {type: dish, color: blue, shape: bowl, size: [17, 2.5], at: [0.61, -0.22]}
      bead_1: {color: red, shape: ball, size: [3], at: [0.35, 0.28]}
      bead_2: {color: blue, shape: ball, size: [3], at: [0.43, 0.17]}
      bead_3: {color: red, shape: ball, size: [3], at: [0.35, 0.06]}
      bead_4: {color: blue, shape: ball, size: [3], at: [0.43, -0.05]}
      bead_5: {color: red, shape: ball, size: [3], at: [0.35, -0.16]}
      bead_6: {color: blue, shape: ball, size: [3], at: [0.42, -0.28]}
      chalk: {color: white, size: [7, 2.5, 2.5], at: [0.60, 0.0], yaw: 20}
  garage:
    objects:
      toolbox: {color: red, size: [16, 12, 6], at: [0.50, 0.14]}
      thermos: {color: gray, shape: cylinder, size: [5.5, 13], at: [0.42, -0.25], yaw: 90, lying: true}
      spray_can: {color: blue, shape: cylinder, size: [5, 12], at: [0.62, -0.27]}
      spirit_level: {color: green, size: [14, 3, 2.5], kinds: [tool], at: [0.62, -0.08], yaw: 60}
      sanding_block: {color: yellow, size: [9, 5, 3], kinds: [tool], at: [0.38, -0.07], yaw: 25}
  study:
    objects:
      large: {type: notebook, color: red, size: [12, 7, 2.5], mass: 160, at: [0.39, 0.02]}
      medium: {type: notebook, color: blue, size: [10, 6, 2.5], mass: 110, at: [0.41, 0.22]}
      small: {type: notebook, color: green, size: [8, 5, 2.5], mass: 70, at: [0.37, -0.18]}
      paperweight: {color: purple, size: [4, 4, 4], mass: 400, at: [0.60, 0.26]}
      ink_bottle: {color: gray, shape: cylinder, size: [4, 7], mass: 90, at: [0.60, 0.08]}
      drawer: {color: brown, shape: tray, size: [20, 24, 3], at: [0.59, -0.20]}
  chess:
    objects:
      pawn_1: {color: white, shape: cylinder, size: [3, 4], at: [0.35, 0.29]}
      pawn_2: {color: white, shape: cylinder, size: [3, 4], at: [0.42, 0.25]}
      pawn_3: {color: brown, shape: cylinder, size: [3, 4], at: [0.35, 0.21]}
      pawn_4: {color: brown, shape: cylinder, size: [3, 4], at: [0.66, 0.27]}
      rook_1: {color: white, shape: cylinder, size: [3.5, 5], at: [0.37, -0.04]}
      pawn_5: {color: white, shape: cylinder, size: [3, 4], at: [0.37, -0.16]}
      rook_2: {color: brown, shape: cylinder, size: [3.5, 5], at: [0.37, -0.28]}
      king: {color: white, shape: cylinder, size: [3.5, 8], at: [0.55, 0.06]}
      case: {color: green, shape: tray, size: [18, 24, 3], at: [0.61, -0.20]}
  pharmacy:
    objects:
      tall: {type: pill bottle, color: orange, shape: cylinder, size: [4, 10], mass: 40, at: [0.44, 0.26]}
      squat: {type: pill bottle, color: white, shape: cylinder, size: [5, 4], mass: 150, at: [0.34, 0.10]}
      plain: {type: pill bottle, color: green, shape: cylinder, size: [4.5, 7], mass: 90, at: [0.50, -0.02]}
      bandage: {color: pink, shape: cylinder, size: [5, 4], mass: 20, at: [0.37, -0.14]}
      inhaler: {color: blue, size: [6, 3, 3], mass: 30, at: [0.38, -0.28]}
      kit: {type: first aid box, color: red, shape: tray, size: [18, 24, 3], at: [0.61, -0.21]}
    regions:
      pickup zone: {x: [0.55, 0.7], y: [0.18, 0.35]}
      quarantine: {x: [0.58, 0.7], y: [0.0, 0.15]}
  party:
    objects:
      light_1: {type: tea light, color: white, shape: cylinder, size: [4, 2.5], at: [0.34, 0.30]}
      light_2: {type: tea light, color: white, shape: cylinder, size: [4, 2.5], at: [0.45, 0.27]}
      light_3: {type: tea light, color: white, shape: cylinder, size: [4, 2.5], at: [0.35, 0.16]}
      light_4: {type: tea light, color: white, shape: cylinder, size: [4, 2.5], at: [0.66, 0.29]}
      light_5: {type: tea light, color: white, shape: cylinder, size: [4, 2.5], at: [0.34, -0.10]}
      light_6: {type: tea light, color: white, shape: cylinder, size: [4, 2.5], at: [0.66, -0.14]}
      pink: {type: gift box, color: pink, size: [5, 5, 4], at: [0.36, -0.28]}
      purple: {type: gift box, color: purple, size: [5, 5, 4], at: [0.50, -0.25]}
      orange: {type: gift box, color: orange, size: [5, 5, 4], at: [0.65, -0.30]}
  picnic:
    objects:
      tray: {at: [0.60, 0.20], yaw: 90}
      apple: {at: [0.37, 0.25]}
      sponge: {at: [0.38, 0.06], yaw: 15}
      can: {type: soup can, at: [0.38, -0.12]}
      juice_box: {color: yellow, size: [5, 4, 8], kinds: [drink], at: [0.40, -0.28]}
      bowl: {color: green, at: [0.62, -0.08]}
      cookie: {color: brown, shape: cylinder, size: [5, 2], kinds: [snack, food], at: [0.62, -0.26]}
cases:
  places:
    - table: bathroom
      say: Lip balm just to the left of the soap, please.
      end: [[lip_balm, left_of, soap]]
      reference:
        - put($lip_balm, left_of($soap))
    - table: study
      say: I'd like the paperweight moved so that it's in front of the ink bottle.
      end: [[paperweight, in_front_of, ink_bottle]]
      reference:
        - put($paperweight, in_front_of($ink_bottle))
    - table: pharmacy
      say: can the inhaler go beside the white pill bottle
      end: [[inhaler, near, squat]]
      reference:
        - put($inhaler, near($squat))
    - table: garden
      say: Park the twine against the near edge of the table.
      end: [[twine, edge, near]]
      reference:
        - put($twine, edge(near))
    - table: party
      say: Send the pink gift box over to the opposite side of the table.
      end: [[pink, other_side]]
      reference:
        - put($pink, other_side)
    - table: games
      say: The die should end up between the card deck and the game box.
      end: [[die, between, card_deck, game_box]]
      reference:
        - put($die, between($card_deck, $game_box))
    - table: picnic
      say: Keep the sponge far from the apple, it's dirty. Move it.
      end: [[sponge, away_from, apple]]
      reference:
        - put($sponge, away_from($apple))
    - table: study
      say: tuck the ink bottle into the near right corner of the table
      end: [[ink_bottle, corner, near, right]]
      reference:
        - put($ink_bottle, corner(near, right))
    - table: party
      say: Make the purple gift box the centrepiece, dead centre of the table.
      end: [[purple, center]]
      reference:
        - put($purple, center)
    - table: electronics
      say: On the far side of the mouse is where I want the charger.
      end: [[charger, behind, mouse]]
      reference:
        - put($charger, behind($mouse))
    - table: pharmacy
      say: Relocate the bandage to the back left quadrant.
      end: [[bandage, side, far], [bandage, side, left]]
      reference:
        - put($bandage, quadrant(far, left))
    - table: bathroom
      say: Soap over on the right half, deodorant over on the left half.
      end: [[soap, side, right], [deodorant, side, left]]
      reference:
        - put($soap, side(right)); put($deodorant, side(left))
    - table: chess
      say: Stand the king immediately to the left of the white rook.
      end: [[king, left_of, rook_1]]
      reference:
        - put($king, left_of($rook_1))
    - table: garden
      say: would you mind bringing the seed packet into the half of the table nearest me
      end: [[seed_packet, side, near]]
      reference:
        - put($seed_packet, side(near))
    - table: picnic
      say: Cookie along the left edge of the table.
      end: [[cookie, edge, left]]
      reference:
        - put($cookie, edge(left))
  measures:
    - table: bathroom
      say: "Lip balm: 4 cm left."
      end: [[lip_balm, offset, 0, 0.04]]
      reference:
        - put($lip_balm, offset(left, 4 cm))
    - table: study
      say: Set the paperweight down at (0.51, 0.14).
      end: [[paperweight, at, 0.51, 0.14]]
      reference:
        - put($paperweight, at(0.51, 0.14))
    - table: electronics
      say: I need the charger three inches further away from me
      end: [[charger, offset, 0.076, 0]]
      reference:
        - put($charger, offset(forward, 3 in))
    - table: pharmacy
      say: Position the inhaler 6 cm behind the green pill bottle.
      end: [[inhaler, behind, plain, 0.06]]
      reference:
        - put($inhaler, behind($plain, 6 cm))
    - table: party
      say: Jog the purple gift box +90 mm in Y.
      end: [[purple, offset, 0, 0.09]]
      reference:
        - put($purple, offset(left, 90 mm))
    - table: games
      say: pull the card deck ten centimeters toward the front edge
      end: [[card_deck, offset, -0.1, 0]]
      reference:
        - put($card_deck, offset(back, 10 cm))
    - table: chess
      say: The king needs to be a smidge further right.
      end: [[king, nudged, right]]
      reference:
        - put($king, offset(right))
    - table: study
      say: Bring the ink bottle 5 cm nearer to the paperweight.
      end: [[ink_bottle, toward, paperweight, 0.05]]
      reference:
        - put($ink_bottle, toward($paperweight, 5 cm))
    - table: picnic
      say: Back the juice box 4 cm away from the soup can.
      end: [[juice_box, further_from, can, 0.04]]
      reference:
        - put($juice_box, further_from($can, 4 cm))
    - table: garden
      say: target for the twine is x 0.50, y -0.22
      end: [[twine, at, 0.5, -0.22]]
      reference:
        - put($twine, at(0.5, -0.22))
    - table: party
      say: There should be a 30 mm gap between the pink gift box and the purple one, pink on the left. Only move the pink one.
      end: [[pink, left_of, purple, 0.03]]
      reference:
        - put($pink, left_of($purple, 30 mm))
    - table: pharmacy
      say: Move the green pill bottle minus 7 cm along the x axis.
      end: [[plain, offset, -0.07, 0]]
      reference:
        - put($plain, offset(back, 7 cm))
    - table: bathroom
      say: deodorant forward 0.12 metres
      end: [[deodorant, offset, 0.12, 0]]
      reference:
        - put($deodorant, offset(forward, 0.12 m))
    - table: study
      say: Move both the paperweight and the ink bottle 6 cm to the right.
      end: [[paperweight, offset, 0, -0.06], [ink_bottle, offset, 0, -0.06]]
      reference:
        - put(and($paperweight, $ink_bottle), offset(right, 6 cm))
    - table: games
      say: Place the die 4.5 cm to the left of the card deck.
      end: [[die, left_of, card_deck, 0.045]]
      reference:
        - put($die, left_of($card_deck, 4.5 cm))
  containers:
    - table: bathroom
      say: Stow the comb and the soap in the caddy.
      end: [[comb, in, caddy], [soap, in, caddy]]
      reference:
        - put(and($comb, $soap), in($caddy))
    - table: market
      say: Transfer the crate's contents to the salad bowl.
      end: [[kiwi, in, salad_bowl], [radish, in, salad_bowl]]
      reference:
        - put(that(all, in($crate)), in($salad_bowl))
    - table: market
      say: The radish shouldn't be in the crate. Take it out.
      end: [[radish, out_of, crate]]
      reference:
        - put($radish, out_of($crate))
    - table: cafe
      say: Lift the muffin off its saucer and onto the serving tray.
      end: [[muffin, in, tray]]
      reference:
        - put($muffin, in($tray))
    - table: crafts
      say: Sort the beads into the dishes by colour.
      end:
        - [bead_1, in, red_dish]
        - [bead_3, in, red_dish]
        - [bead_5, in, red_dish]
        - [bead_2, in, blue_dish]
        - [bead_4, in, blue_dish]
        - [bead_6, in, blue_dish]
      reference:
        - put(type(bead), in_matching(type(dish)))
    - table: electronics
      say: Charger in the organizer, second section from the left.
      end: [[charger, compartment, organizer, 2, 4]]
      reference:
        - put($charger, compartment($organizer, 2))
    - table: market
      say: I need the crate cleared out
      end: [[kiwi, out_of, crate], [radish, out_of, crate]]
      reference:
        - put(that(all, in($crate)), table)
    - table: study
      say: Put the paperweight in the drawer's far right corner.
      end: [[paperweight, corner_of, drawer, far, right]]
      reference:
        - put($paperweight, corner_of($drawer, far, right))
    - table: market
      say: From the crate, take the kiwi, and add it to the salad bowl.
      end: [[kiwi, in, salad_bowl]]
      reference:
        - put($kiwi, in($salad_bowl))
    - table: cafe
      say: Load the serving tray with the milk carton and the tea tin.
      end: [[milk_carton, in, tray], [tea_tin, in, tray]]
      reference:
        - put(and($milk_carton, $tea_tin), in($tray))
    - table: electronics
      say: the usb stick goes in the last compartment on the right
      end: [[usb_stick, compartment, organizer, 4, 4]]
      reference:
        - put($usb_stick, compartment($organizer, 4))
    - table: pharmacy
      say: Pack every pill bottle into the first aid box.
      end: [[tall, in, kit], [squat, in, kit], [plain, in, kit]]
      reference:
        - put(type(pill_bottle), in($kit))
    - table: picnic
      say: Into the bowl with the cookie, and the apple on the tray.
      end: [[cookie, in, bowl], [apple, in, tray]]
      reference:
        - put($cookie, in($bowl)); put($apple, in($tray))
    - table: games
      say: Put the die inside the game box, up against its left wall.
      end: [[die, edge_of, game_box, left]]
      reference:
        - put($die, edge_of($game_box, left))
    - table: market
      say: Take the radish out of the crate and put the lemon in.
      end: [[radish, out_of, crate], [lemon, in, crate]]
      reference:
        - put($radish, out_of($crate)); put($lemon, in($crate))
  stacks:
    - table: study
      say: Pile the notebooks up with the smallest on top and the largest underneath.
      end: [[stack, large, medium, small]]
      reference:
        - arrange(by_size(type(notebook)), stack)
    - table: party
      say: "Gift boxes in one stack. Top to bottom: orange, pink, purple."
      end: [[stack, purple, pink, orange]]
      reference:
        - arrange(and($purple, $pink, $orange), stack)
    - table: games
      say: Invert the order of the three-chip stack.
      end: [[stack, blue, red, white]]
      reference:
        - arrange(and($blue, $red, $white), stack)
    - table: games
      say: Crown the taller pile of chips with the die.
      end: [[die, "on", blue]]
      reference:
        - put($die, on($blue))
    - table: games
      say: Take the yellow chip off the green one.
      end: [[yellow, on_table]]
      reference:
        - put($yellow, table)
    - table: party
      say: pink box on purple box on orange box
      end: [[stack, orange, purple, pink]]
      reference:
        - arrange(and($orange, $purple, $pink), stack)
    - table: study
      say: Weigh the blue notebook down with the paperweight.
      end: [[paperweight, "on", medium]]
      reference:
        - put($paperweight, on($medium))
    - table: games
      say: Unstack all the poker chips.
      free: [white, green]
      end: [[red, on_table], [blue, on_table], [yellow, on_table]]
      reference:
        - put(type(poker_chip), table)
    - table: study
      say: The red notebook needs to go underneath the green one.
      end: [[stack, large, small]]
      reference:
        - put($large, under($small))
    - table: games
      say: Put the die on the green chip in place of the yellow one.
      free: [yellow]
      end: [[die, "on", green]]
      reference:
        - put($yellow, table); put($die, on($green))
    - table: party
      say: Start with the purple gift box, put the orange one on it, and finish with the pink one on top.
      end: [[stack, purple, orange, pink]]
      reference:
        - arrange(and($purple, $orange, $pink), stack)
    - table: games
      say: Move the top chip of the left stack onto the right stack.
      end: [[blue, "on", yellow]]
      reference:
        - put($blue, on($yellow))
    - table: party
      say: make a tower of the gift boxes, any order
      end: [[tower, pink, purple, orange]]
      reference:
        - arrange(type(gift_box), stack)
    - table: study
      say: Sandwich the blue notebook between the other two, red at the bottom.
      end: [[stack, large, medium, small]]
      reference:
        - arrange(and($large, $medium, $small), stack)
    - table: games
      say: I need the bottom chip of the tall stack in the game box.
      free: [red, blue]
      end: [[white, in, game_box]]
      reference:
        - put($white, in($game_box))
  swaps:
    - table: bathroom
      say: Let the soap and the lip balm change places.
      end: [[soap, spot_of, lip_balm], [lip_balm, spot_of, soap]]
      reference:
        - swap($soap, $lip_balm)
    - table: study
      say: flip-flop the positions of the paperweight and the ink bottle
      end: [[paperweight, spot_of, ink_bottle], [ink_bottle, spot_of, paperweight]]
      reference:
        - swap($paperweight, $ink_bottle)
    - table: chess
      say: Interchange the two rooks.
      end: [[rook_1, spot_of, rook_2], [rook_2, spot_of, rook_1]]
      reference:
        - swap($rook_1, $rook_2)
    - table: pharmacy
      say: The inhaler should be where the bandage is, and the bandage where the inhaler is.
      end: [[inhaler, spot_of, bandage], [bandage, spot_of, inhaler]]
      reference:
        - swap($inhaler, $bandage)
    - table: party
      say: "Cycle the gift boxes: pink to purple's spot, purple to orange's, orange to pink's."
      end: [[pink, spot_of, purple], [purple, spot_of, orange], [orange, spot_of, pink]]
      reference:
        - put($pink, spot_of($purple)); put($purple, spot_of($orange)); put($orange, spot_of($pink))
    - table: market
      say: Trade the lemon's spot with the biggest potato's.
      end: [[lemon, spot_of, big], [big, spot_of, lemon]]
      reference:
        - swap($lemon, $big)
    - table: picnic
      say: apple <-> juice box
      end: [[apple, spot_of, juice_box], [juice_box, spot_of, apple]]
      reference:
        - swap($apple, $juice_box)
    - table: cafe
      say: I mixed up the milk carton and the tea tin, can you switch them around?
      end: [[milk_carton, spot_of, tea_tin], [tea_tin, spot_of, milk_carton]]
      reference:
        - swap($milk_carton, $tea_tin)
    - table: garden
      say: Put the twine and the seed packet in each other's places.
      end: [[twine, spot_of, seed_packet], [seed_packet, spot_of, twine]]
      reference:
        - swap($twine, $seed_packet)
    - table: study
      say: Swap the blue and green notebooks, and swap the ink bottle and the paperweight too.
      end:
        - [medium, spot_of, small]
        - [small, spot_of, medium]
        - [paperweight, spot_of, ink_bottle]
        - [ink_bottle, spot_of, paperweight]
      reference:
        - swap($medium, $small); swap($ink_bottle, $paperweight)
    - table: pharmacy
      say: Tallest and shortest pill bottle switch positions.
      end: [[tall, spot_of, squat], [squat, spot_of, tall]]
      reference:
        - swap(tallest(type(pill_bottle)), shortest(type(pill_bottle)))
    - table: bathroom
      say: The soap goes in the basin and the deodorant takes its old spot.
      end: [[soap, in, basin], [deodorant, spot_of, soap]]
      reference:
        - put($soap, in($basin)); put($deodorant, spot_of($soap))
    - table: market
      say: Exchange the kiwi and the lemon.
      end: [[kiwi, spot_of, lemon], [lemon, spot_of, kiwi]]
      reference:
        - swap($kiwi, $lemon)
    - table: electronics
      say: Switch the mouse with the charger, then drop the usb stick in the organizer.
      end: [[mouse, spot_of, charger], [charger, spot_of, mouse], [usb_stick, in, organizer]]
      reference:
        - swap($mouse, $charger); then(put($usb_stick, in($organizer)))
    - table: chess
      say: Do a swap between the king and the brown rook
      end: [[king, spot_of, rook_2], [rook_2, spot_of, king]]
      reference:
        - swap($king, $rook_2)
  layouts:
    - table: party
      say: Form a ring with the tea lights.
      end: [[polygon, light_1, light_2, light_3, light_4, light_5, light_6]]
      reference:
        - arrange(type(tea_light), circle)
    - table: party
      say: Lay out the tea lights in two rows of three.
      end: [[grid, 2, 3, light_1, light_2, light_3, light_4, light_5, light_6]]
      reference:
        - grid(type(tea_light), 2, 3)
    - table: party
      say: Reading from the left I want to see orange, pink, purple in a neat row.
      end: [[row, orange, pink, purple]]
      reference:
        - arrange(and($orange, $pink, $purple), line)
    - table: party
      say: Gift boxes in a row, 3 cm apart.
      end: [[line, pink, purple, orange], [spaced, 0.03, pink, purple, orange]]
      reference:
        - row(type(gift_box), 3 cm)
    - table: party
      say: stack the gift boxes pyramid style, two below and one above
      end: [[pyramid, pink, purple, orange]]
      reference:
        - pyramid(type(gift_box))
    - table: market
      say: Line the potatoes up by size, the largest on the left.
      end: [[row, big, medium, small]]
      reference:
        - arrange(by_size(type(potato)), line)
    - table: cafe
      say: The sugar lumps should mark the four corners of a square.
      end: [[polygon, sugar_1, sugar_2, sugar_3, sugar_4]]
      reference:
        - arrange(type(sugar_lump), square)
    - table: pharmacy
      say: Set the three pill bottles out in a triangle formation.
      end: [[polygon, tall, squat, plain]]
      reference:
        - arrange(type(pill_bottle), triangle)
    - table: party
      say: "Queue the gift boxes up front to back: purple first, then pink, then orange."
      end: [[column, purple, pink, orange]]
      reference:
        - column(and($purple, $pink, $orange))
    - table: pharmacy
      say: From right to left, line up the bandage, the white pill bottle and the inhaler.
      end: [[row, inhaler, squat, bandage]]
      reference:
        - arrange(and($inhaler, $squat, $bandage), line)
    - table: party
      say: 3 rows, 2 columns of tea lights, with 4 cm gaps
      end:
        - [grid, 3, 2, light_1, light_2, light_3, light_4, light_5, light_6]
        - [spaced, 0.04, light_1, light_2, light_3, light_4, light_5, light_6]
      reference:
        - grid(type(tea_light), 3, 2, 4 cm)
    - table: party
      say: Could the gift boxes go in a row along the far edge?
      end: [[line, pink, purple, orange], [pink, edge, far], [purple, edge, far], [orange, edge, far]]
      reference:
        - row(type(gift_box), edge(far))
    - table: chess
      say: Those three pawns in the near left corner are too bunched up. Spread them out.
      end: [[pawn_1, apart], [pawn_2, apart], [pawn_3, apart]]
      reference:
        - put(and($pawn_1, $pawn_2, $pawn_3), apart)
    - table: party
      say: Group everything by type, each type in its own quarter of the table.
      end: [[sorted, [light_1, light_2, light_3, light_4, light_5, light_6], [pink, purple, orange]]]
      reference:
        - group(all, type)
    - table: party
      say: get the tea lights into a straight line
      end: [[line, light_1, light_2, light_3, light_4, light_5, light_6]]
      reference:
        - arrange(type(tea_light), line)
  skills:
    - table: garage
      say: Set the thermos back on its base.
      end: [[thermos, standing]]
      reference:
        - stand($thermos)
    - table: garage
      say: Tip the spray can over so it's lying flat.
      end: [[spray_can, lying]]
      reference:
        - lay($spray_can)
    - table: garage
      say: Give the sanding block a quarter turn.
      end: [[sanding_block, turned, 90]]
      reference:
        - turn($sanding_block, 90)
    - table: garage
      say: Get the sanding block parallel with the spirit level.
      end: [[sanding_block, parallel, spirit_level]]
      reference:
        - align($sanding_block, $spirit_level)
    - table: garage
      say: Push the toolbox 7 cm to the left.
      end: [[toolbox, offset, 0, 0.07], [toolbox, never_lifted]]
      reference:
        - push($toolbox, offset(left, 7 cm))
    - table: bathroom
      say: twist the comb thirty degrees counter-clockwise
      end: [[comb, turned, 30]]
      reference:
        - turn($comb, 30)
    - table: electronics
      say: The usb stick is skewed. Make it square to the table.
      end: [[usb_stick, square]]
      reference:
        - align($usb_stick)
    - table: garden
      say: The trowel's long side should run the same way as the left edge of the table. Just rotate it.
      end: [[trowel, along, x]]
      reference:
        - align($trowel, edge(left))
    - table: electronics
      say: Rotate the mouse by -60 degrees.
      end: [[mouse, turned, -60]]
      reference:
        - turn($mouse, -60)
    - table: picnic
      say: Put the soup can on its side.
      end: [[can, lying]]
      reference:
        - lay($can)
    - table: study
      say: Don't pick the paperweight up, just slide it 6 cm toward me.
      end: [[paperweight, offset, -0.06, 0], [paperweight, never_lifted]]
      reference:
        - push($paperweight, offset(back, 6 cm))
    - table: garage
      say: Anything that's fallen over should be stood up; I mean the thermos.
      end: [[thermos, standing]]
      reference:
        - stand($thermos)
    - table: crafts
      say: Orient the chalk at 75 degrees from the x axis.
      end: [[chalk, heading, 75]]
      reference:
        - put($chalk, heading(75))
    - table: garage
      say: straighten both tools
      end: [[spirit_level, square], [sanding_block, square]]
      reference:
        - align(kind(tool))
    - table: party
      say: Drag the purple gift box across the surface, 10 cm to the left.
      end: [[purple, offset, 0, 0.1], [purple, never_lifted]]
      reference:
        - push($purple, offset(left, 10 cm))
  counts:
    - table: cafe
      say: Two sugar lumps on the yellow saucer, please.
      end: [[count, 2, [sugar_1, sugar_2, sugar_3, sugar_4], in, yellow]]
      reference:
        - put(any(type(sugar_lump), 2), in($yellow))
    - table: garden
      say: Plant a bulb in every pot.
      end:
        - [count, 1, [bulb_1, bulb_2, bulb_3], in, red]
        - [count, 1, [bulb_1, bulb_2, bulb_3], in, green]
        - [count, 1, [bulb_1, bulb_2, bulb_3], in, blue]
      reference:
        - each(type(tulip_bulb), in(type(flower_pot)))
    - table: crafts
      say: Share the beads out equally over the two dishes.
      end:
        - [count, 3, [bead_1, bead_2, bead_3, bead_4, bead_5, bead_6], in, red_dish]
        - [count, 3, [bead_1, bead_2, bead_3, bead_4, bead_5, bead_6], in, blue_dish]
      reference:
        - distribute(type(bead), in(type(dish)))
    - table: crafts
      say: I want two beads per dish.
      end:
        - [count, 2, [bead_1, bead_2, bead_3, bead_4, bead_5, bead_6], in, red_dish]
        - [count, 2, [bead_1, bead_2, bead_3, bead_4, bead_5, bead_6], in, blue_dish]
      reference:
        - each(type(bead), in(type(dish)), 2)
    - table: cafe
      say: move half of the sugar lumps onto the serving tray
      end: [[count, 2, [sugar_1, sugar_2, sugar_3, sugar_4], in, tray]]
      reference:
        - put(half_of(type(sugar_lump)), in($tray))
    - table: electronics
      say: Fill the organizer with batteries, one to a compartment.
      end:
        - [count, 1, [battery_1, battery_2, battery_3, battery_4, battery_5], compartment, organizer, 1, 4]
        - [count, 1, [battery_1, battery_2, battery_3, battery_4, battery_5], compartment, organizer, 2, 4]
        - [count, 1, [battery_1, battery_2, battery_3, battery_4, battery_5], compartment, organizer, 3, 4]
        - [count, 1, [battery_1, battery_2, battery_3, battery_4, battery_5], compartment, organizer, 4, 4]
      reference:
        - each(type(battery), compartment($organizer))
    - table: chess
      say: Any three pawns into the case.
      end: [[count, 3, [pawn_1, pawn_2, pawn_3, pawn_4, pawn_5], in, case]]
      reference:
        - put(any(type(pawn), 3), in($case))
    - table: crafts
      say: Put a couple of the blue beads in the red dish.
      end: [[count, 2, [bead_2, bead_4, bead_6], in, red_dish]]
      reference:
        - put(any(color(blue, type(bead)), 2), in($red_dish))
    - table: cafe
      say: A single sugar lump goes on the yellow saucer. All the other lumps go on the serving tray.
      end:
        - [count, 1, [sugar_1, sugar_2, sugar_3, sugar_4], in, yellow]
        - [count, 3, [sugar_1, sugar_2, sugar_3, sugar_4], in, tray]
      reference:
        - put(any(type(sugar_lump)), in($yellow)); put(rest(type(sugar_lump)), in($tray))
    - table: market
      say: Throw one of the potatoes in the salad bowl, I don't care which.
      end: [[count, 1, [small, big, medium], in, salad_bowl]]
      reference:
        - put(any(type(potato)), in($salad_bowl))
    - table: crafts
      say: 3 beads in the blue dish, 1 in the red
      end:
        - [count, 3, [bead_1, bead_2, bead_3, bead_4, bead_5, bead_6], in, blue_dish]
        - [count, 1, [bead_1, bead_2, bead_3, bead_4, bead_5, bead_6], in, red_dish]
      reference:
        - put(any(type(bead), 3), in($blue_dish)); put(any(rest(type(bead))), in($red_dish))
    - table: garden
      say: Divide the tulip bulbs among the flower pots.
      end:
        - [count, 1, [bulb_1, bulb_2, bulb_3], in, red]
        - [count, 1, [bulb_1, bulb_2, bulb_3], in, green]
        - [count, 1, [bulb_1, bulb_2, bulb_3], in, blue]
      reference:
        - distribute(type(tulip_bulb), in(type(flower_pot)))
    - table: party
      say: Top each gift box with a tea light.
      end:
        - [count, 1, [light_1, light_2, light_3, light_4, light_5, light_6], "on", pink]
        - [count, 1, [light_1, light_2, light_3, light_4, light_5, light_6], "on", purple]
        - [count, 1, [light_1, light_2, light_3, light_4, light_5, light_6], "on", orange]
      reference:
        - each(type(tea_light), on(type(gift_box)))
    - table: electronics
      say: Just two of the green batteries need to go in the organizer.
      end: [[count, 2, [battery_1, battery_3, battery_4], in, organizer]]
      reference:
        - put(any(color(green, type(battery)), 2), in($organizer))
    - table: chess
      say: Box up both rooks and one pawn in the case.
      end: [[rook_1, in, case], [rook_2, in, case], [count, 1, [pawn_1, pawn_2, pawn_3, pawn_4, pawn_5], in, case]]
      reference:
        - put(type(rook), in($case)); put(any(type(pawn)), in($case))
  conditions:
    - table: bathroom
      say: Provided the caddy is empty, put the deodorant in it.
      end: [[deodorant, in, caddy]]
      reference:
        - if(empty($caddy), put($deodorant, in($caddy)))
    - table: market
      say: Put the lemon in the crate if it's empty; if it isn't, the salad bowl.
      end: [[lemon, in, salad_bowl]]
      reference:
        - if(empty($crate), put($lemon, in($crate)), put($lemon, in($salad_bowl)))
    - table: cafe
      say: Check whether the muffin is on the yellow saucer, and if it is, move it to the serving tray.
      expect: no_change
      reference:
        - if(holds($muffin, in($yellow)), put($muffin, in($tray)))
    - table: chess
      say: If there are more pawns than rooks, the king goes in the case.
      end: [[king, in, case]]
      reference:
        - if(more(type(pawn), type(rook)), put($king, in($case)))
    - table: study
      say: Should the paperweight be heavier than the red notebook, put it in the drawer, else put the notebook in.
      end: [[paperweight, in, drawer]]
      reference:
        - if(exceeds($paperweight, $large, mass), put($paperweight, in($drawer)), put($large, in($drawer)))
    - table: market
      say: if there's any fruit in the crate move the radish to the salad bowl
      end: [[radish, in, salad_bowl]]
      reference:
        - if(exists(that(kind(fruit), in($crate))), put($radish, in($salad_bowl)))
    - table: garden
      say: In case there are fewer than two bulbs, put the twine in the red pot.
      expect: no_change
      reference:
        - if(more(2, type(tulip_bulb)), put($twine, in($red)))
    - table: cafe
      say: Unless the white saucer is empty, put the tea tin on the serving tray.
      end: [[tea_tin, in, tray]]
      reference:
        - if(empty($white), nothing, put($tea_tin, in($tray)))
    - table: electronics
      say: If you count exactly five batteries, put the charger in the organizer.
      end: [[charger, in, organizer]]
      reference:
        - if(as_many(type(battery), 5), put($charger, in($organizer)))
    - table: games
      say: If the die isn't in the game box yet, put it there.
      end: [[die, in, game_box]]
      reference:
        - if(holds($die, in($game_box)), nothing, put($die, in($game_box)))
    - table: pharmacy
      say: Before you put the inhaler in the first aid box, put the bandage in.
      end: [[inhaler, in, kit], [bandage, in, kit], [in_order, bandage, inhaler]]
      reference:
        - put($bandage, in($kit)); then(put($inhaler, in($kit)))
    - table: picnic
      say: Is the apple on the right side of the table? Then it goes in the bowl. Otherwise it goes on the tray.
      end: [[apple, in, tray]]
      reference:
        - if(holds($apple, side(right)), put($apple, in($bowl)), put($apple, in($tray)))
    - table: bathroom
      say: Put the lip balm in the basin, but only if it's taller than the deodorant.
      expect: no_change
      reference:
        - if(exceeds($lip_balm, $deodorant, height), put($lip_balm, in($basin)))
    - table: study
      say: Once the green notebook is in the drawer, put the ink bottle on the red notebook. Do both.
      end: [[small, in, drawer], [ink_bottle, "on", large], [in_order, small, ink_bottle]]
      reference:
        - put($small, in($drawer)); then(put($ink_bottle, on($large)))
    - table: games
      say: If the blue chip is on the red chip, put the die and the card deck in the game box.
      end: [[die, in, game_box], [card_deck, in, game_box]]
      reference:
        - if(holds($blue, on($red)), put(and($die, $card_deck), in($game_box)))
  ranks:
    - table: cafe
      say: Counting from the left, the third sugar lump goes on the serving tray.
      end: [[sugar_3, in, tray]]
      reference:
        - put(nth(3, leftmost(type(sugar_lump))), in($tray))
    - table: electronics
      say: Put the battery at the very back in the organizer.
      end: [[battery_5, in, organizer]]
      reference:
        - put(rearmost(type(battery)), in($organizer))
    - table: pharmacy
      say: Of the pill bottles, the lightest goes in the first aid box.
      end: [[tall, in, kit]]
      reference:
        - put(lightest(type(pill_bottle)), in($kit))
    - table: market
      say: The two biggest potatoes are for the salad bowl.
      end: [[big, in, salad_bowl], [medium, in, salad_bowl]]
      reference:
        - put(first(2, largest(type(potato))), in($salad_bowl))
    - table: garden
      say: Drop the rightmost bulb into the middle pot.
      end: [[bulb_3, in, green]]
      reference:
        - put(rightmost(type(tulip_bulb)), in(middle(type(flower_pot))))
    - table: electronics
      say: second battery from the front into the organizer
      end: [[battery_2, in, organizer]]
      reference:
        - put(nth(2, frontmost(type(battery))), in($organizer))
    - table: chess
      say: Which pawn is closest to the brown rook? Put that one in the case.
      end: [[pawn_5, in, case]]
      reference:
        - put(nearest(type(pawn), $rook_2), in($case))
    - table: study
      say: File the medium-sized notebook in the drawer.
      end: [[medium, in, drawer]]
      reference:
        - put(second(largest(type(notebook))), in($drawer))
    - table: bathroom
      say: Between the soap and the comb, put the heavier one in the caddy.
      end: [[soap, in, caddy]]
      reference:
        - put(heaviest(and($soap, $comb)), in($caddy))
    - table: crafts
      say: The bead farthest from the red dish goes into it.
      end: [[bead_6, in, red_dish]]
      reference:
        - put(farthest(type(bead), $red_dish), in($red_dish))
    - table: chess
      say: Put the tallest chess piece in the case.
      end: [[king, in, case]]
      reference:
        - put(tallest(except(all, $case)), in($case))
    - table: party
      say: Take the tea light nearest the far left corner and set it on the pink gift box.
      end: [[light_4, "on", pink]]
      reference:
        - put(nearest_to(type(tea_light), corner(far, left)), on($pink))
    - table: games
      say: The highest poker chip on the table goes in the game box.
      end: [[blue, in, game_box]]
      reference:
        - put(topmost(type(poker_chip)), in($game_box))
    - table: electronics
      say: Move the three batteries closest to me into the organizer.
      end: [[battery_1, in, organizer], [battery_2, in, organizer], [battery_3, in, organizer]]
      reference:
        - put(first(3, frontmost(type(battery))), in($organizer))
    - table: market
      say: tiniest potato in the crate please
      end: [[small, in, crate]]
      reference:
        - put(smallest(type(potato)), in($crate))
  patterns:
    - table: chess
      say: The pawn flanked by the rooks goes in the case.
      end: [[pawn_5, in, case]]
      reference:
        - put(the(flanked(type(pawn), type(rook))), in($case))
    - table: chess
      say: Clear that little cluster of pawns into the case.
      end: [[pawn_1, in, case], [pawn_2, in, case], [pawn_3, in, case]]
      reference:
        - put(in_cluster(type(pawn)), in($case))
    - table: chess
      say: One pawn is standing all by itself. Put it in the case.
      end: [[pawn_4, in, case]]
      reference:
        - put(the(alone(type(pawn))), in($case))
    - table: cafe
      say: Put the tea tin on the saucer that's still free.
      end: [[tea_tin, in, yellow]]
      reference:
        - put($tea_tin, in(vacant(type(saucer))))
    - table: games
      say: Put the chips from the two-high stack in the game box.
      end: [[green, in, game_box], [yellow, in, game_box]]
      reference:
        - put(in_tower(all, 2), in($game_box))
    - table: games
      say: Put the chip that's directly under the blue one in the game box.
      free: [blue]
      end: [[red, in, game_box]]
      reference:
        - put($red, in($game_box))
    - table: market
      say: The fruit that's in the crate goes in the salad bowl.
      end: [[kiwi, in, salad_bowl]]
      reference:
        - put(that(kind(fruit), in($crate)), in($salad_bowl))
    - table: cafe
      say: Put the sugar lump next to the milk carton on the serving tray.
      end: [[sugar_4, in, tray]]
      reference:
        - put(nearest(type(sugar_lump), $milk_carton), in($tray))
    - table: crafts
      say: Every red bead on the left half of the table goes in the red dish.
      end: [[bead_1, in, red_dish], [bead_3, in, red_dish]]
      reference:
        - put(that(color(red, type(bead)), side(left)), in($red_dish))
    - table: cafe
      say: Add a sugar lump to the saucer holding the muffin.
      end: [[count, 1, [sugar_1, sugar_2, sugar_3, sugar_4], in, white]]
      reference:
        - put(any(type(sugar_lump)), in(holding(type(saucer), $muffin)))
    - table: chess
      say: The pawn in the group of three that is brown should be put in the case.
      end: [[pawn_3, in, case]]
      reference:
        - put(color(brown, in_cluster(type(pawn))), in($case))
    - table: electronics
      say: Put the batteries that have an orange battery right next to them in the organizer, green ones only.
      end: [[battery_1, in, organizer], [battery_3, in, organizer], [battery_4, in, organizer]]
      reference:
        - put(next_to(color(green, type(battery)), color(orange, type(battery))), in($organizer))
    - table: games
      say: Move the top of the shorter tower onto the card deck.
      end: [[yellow, "on", card_deck]]
      reference:
        - put(topmost(in_tower(all, 2)), on($card_deck))
    - table: market
      say: Whatever is yellow and also a fruit, put it in the crate.
      end: [[lemon, in, crate]]
      reference:
        - put(both(color(yellow), kind(fruit)), in($crate))
    - table: garden
      say: Put the twine in the pot that's in between the other two pots.
      end: [[twine, in, green]]
      reference:
        - put($twine, in(middle(type(flower_pot))))
  narrowing:
    - table: electronics
      say: See the line of batteries? Only the orange ones matter. Of those, take the nearer. It goes in the organizer.
      end: [[battery_2, in, organizer]]
      reference:
        - put(frontmost(color(orange, type(battery))), in($organizer))
    - table: chess
      say: Look at the front left of the table. Three pawns are huddled there. One is darker than the others, brown. Put it in the case.
      end: [[pawn_3, in, case]]
      reference:
        - put($pawn_3, in($case))
    - table: market
      say: There's a crate at the back. It has two things in it. I'm after the green one. Move it to the salad bowl.
      end: [[kiwi, in, salad_bowl]]
      reference:
        - put($kiwi, in($salad_bowl))
    - table: games
      say: There are two stacks of chips. Go to the one on the right. Lift off its top chip. Put that in the game box.
      end: [[yellow, in, game_box]]
      reference:
        - put($yellow, in($game_box))
    - table: crafts
      say: Find the blue beads. Now pick the leftmost of them. Place it in the blue dish.
      end: [[bead_2, in, blue_dish]]
      reference:
        - put(leftmost(color(blue, type(bead))), in($blue_dish))
    - table: garden
      say: You have three pots in front of you. Ignore the red and the green. The twine goes in the one that's left over.
      end: [[twine, in, blue]]
      reference:
        - put($twine, in($blue))
    - table: pharmacy
      say: I need one of the pill bottles. It's the tall one. Could you put it in the first aid box?
      end: [[tall, in, kit]]
      reference:
        - put(tallest(type(pill_bottle)), in($kit))
    - table: study
      say: Reach for the notebooks. I mean the smallest. Carry it to the drawer. Let go of it there.
      end: [[small, in, drawer]]
      reference:
        - put(smallest(type(notebook)), in($drawer))
    - table: cafe
      say: Locate the two saucers. One has a muffin on it. Use the other. The milk carton goes there.
      end: [[milk_carton, in, yellow]]
      reference:
        - put($milk_carton, in(vacant(type(saucer))))
    - table: bathroom
      say: There's a small red tube on the table. That's my lip balm. It should be in the caddy.
      end: [[lip_balm, in, caddy]]
      reference:
        - put($lip_balm, in($caddy))
    - table: party
      say: Focus on the tea lights. Two of them are on the right half. Take the one of those that's nearer to me. Put it on the orange gift box.
      end: [[light_5, "on", orange]]
      reference:
        - put(frontmost(that(type(tea_light), side(right))), on($orange))
    - table: chess
      say: Find the rooks. Between them there's a pawn. Pick it up. Set it down beside the king.
      end: [[pawn_5, near, king]]
      reference:
        - put(the(flanked(type(pawn), type(rook))), near($king))
    - table: market
      say: We have three potatoes. The big one stays. So does the little one. The last one goes in the crate.
      end: [[medium, in, crate]]
      reference:
        - put($medium, in($crate))
    - table: cafe
      say: Start from the milk carton. Go left. The first sugar lump you come to is the one. Put it on the yellow saucer.
      end: [[sugar_4, in, yellow]]
      reference:
        - put(nearest(type(sugar_lump), $milk_carton), in($yellow))
    - table: picnic
      say: I'm thirsty. There's a drink somewhere on the table. Put it on the tray.
      end: [[juice_box, in, tray]]
      reference:
        - put(kind(drink), in($tray))
  loose_names:
    - table: bathroom
      say: Put the chapstick in the caddy.
      end: [[lip_balm, in, caddy]]
      reference:
        - put($lip_balm, in($caddy))
    - table: electronics
      say: thumb drive in the organiser
      end: [[usb_stick, in, organizer]]
      reference:
        - put($usb_stick, in($organizer))
    - table: market
      say: The aubergine goes in the bowl.
      end: [[eggplant, in, salad_bowl]]
      reference:
        - put($eggplant, in($salad_bowl))
    - table: market
      say: Toss all the spuds in the salad bowl.
      end: [[small, in, salad_bowl], [big, in, salad_bowl], [medium, in, salad_bowl]]
      reference:
        - put(type(potato), in($salad_bowl))
    - table: garden
      say: Put the ball of string in the blue planter.
      end: [[twine, in, blue]]
      reference:
        - put($twine, in($blue))
    - table: picnic
      say: Put the biscuit on the tray.
      end: [[cookie, in, tray]]
      reference:
        - put($cookie, in($tray))
    - table: games
      say: Put the cards back in the box.
      end: [[card_deck, in, game_box]]
      reference:
        - put($card_deck, in($game_box))
    - table: cafe
      say: Milk on the yellow plate.
      end: [[milk_carton, in, yellow]]
      reference:
        - put($milk_carton, in($yellow))
    - table: party
      say: Put the pink present on top of the purple present.
      end: [[pink, "on", purple]]
      reference:
        - put($pink, on($purple))
    - table: study
      say: put teh papperweight in the drawr
      end: [[paperweight, in, drawer]]
      reference:
        - put($paperweight, in($drawer))
    - table: pharmacy
      say: That blue doohickey goes in the first aid kit.
      end: [[inhaler, in, kit]]
      reference:
        - put($inhaler, in($kit))
    - table: chess
      say: Put the white castle in the case.
      end: [[rook_1, in, case]]
      reference:
        - put($rook_1, in($case))
    - table: garden
      say: Move the little shovel 5 cm to the left.
      end: [[trowel, offset, 0, 0.05]]
      reference:
        - put($trowel, offset(left, 5 cm))
    - table: bathroom
      say: The thing I'd use on my hair should go in the caddy.
      end: [[comb, in, caddy]]
      reference:
        - put($comb, in($caddy))
    - table: games
      say: Put the violet dice on the deck.
      end: [[die, "on", card_deck]]
      reference:
        - put($die, on($card_deck))
  exceptions:
    - table: study
      say: Every notebook but the red one goes in the drawer.
      end: [[medium, in, drawer], [small, in, drawer]]
      reference:
        - put(except(type(notebook), $large), in($drawer))
    - table: electronics
      say: Put the non-green batteries in the organizer.
      end: [[battery_2, in, organizer], [battery_5, in, organizer]]
      reference:
        - put(except(type(battery), color(green)), in($organizer))
    - table: market
      say: Potatoes into the salad bowl, apart from the smallest.
      end: [[big, in, salad_bowl], [medium, in, salad_bowl]]
      reference:
        - put(except(type(potato), smallest(type(potato))), in($salad_bowl))
    - table: bathroom
      say: Without disturbing the comb, get the soap into the basin.
      end: [[soap, in, basin]]
      reference:
        - keep($comb); put($soap, in($basin))
    - table: garden
      say: "Not the red pot, the green one: that's where the twine goes."
      end: [[twine, in, green]]
      reference:
        - put($twine, in($green))
    - table: pharmacy
      say: I don't want the bandage in the first aid box, I want the inhaler in it.
      end: [[inhaler, in, kit]]
      reference:
        - put($inhaler, in($kit))
    - table: chess
      say: Put the pawns in the case, but none of the white ones.
      end: [[pawn_3, in, case], [pawn_4, in, case]]
      reference:
        - put(except(type(pawn), color(white)), in($case))
    - table: market
      say: Empty the crate into the salad bowl, though the radish can stay.
      end: [[kiwi, in, salad_bowl]]
      reference:
        - put(except(that(all, in($crate)), $radish), in($salad_bowl))
    - table: cafe
      say: Skip the leftmost sugar lump and put the rest of them on the serving tray.
      end: [[sugar_2, in, tray], [sugar_3, in, tray], [sugar_4, in, tray]]
      reference:
        - put(except(type(sugar_lump), leftmost(type(sugar_lump))), in($tray))
    - table: pharmacy
      say: The pill bottle that's neither orange nor white goes in the first aid box.
      end: [[plain, in, kit]]
      reference:
        - put(except(type(pill_bottle), and(color(orange), color(white))), in($kit))
    - table: market
      say: Put the fruit that is not in the crate into the salad bowl.
      end: [[lemon, in, salad_bowl]]
      reference:
        - put(except(kind(fruit), that(all, in($crate))), in($salad_bowl))
    - table: picnic
      say: Use the bowl instead of the tray for the cookie.
      end: [[cookie, in, bowl]]
      reference:
        - put($cookie, in($bowl))
    - table: study
      say: Put the notebooks that are smaller than the red one in the drawer.
      end: [[medium, in, drawer], [small, in, drawer]]
      reference:
        - put(except(type(notebook), $large), in($drawer))
    - table: crafts
      say: All beads other than the red ones belong in the blue dish, so move them there.
      end: [[bead_2, in, blue_dish], [bead_4, in, blue_dish], [bead_6, in, blue_dish]]
      reference:
        - put(except(type(bead), color(red)), in($blue_dish))
    - table: games
      say: Hands off the chips. Everything else goes in the game box.
      end: [[die, in, game_box], [card_deck, in, game_box]]
      reference:
        - put(except(all, and(type(poker_chip), $game_box)), in($game_box))
  spoken:
    - table: bathroom
      say: uh yeah could you just um put the soap in the in the basin
      end: [[soap, in, basin]]
      reference:
        - put($soap, in($basin))
    - table: study
      say: so take the blue notebook sorry the green notebook and put it in the drawer
      end: [[small, in, drawer]]
      reference:
        - put($small, in($drawer))
    - table: cafe
      say: ok next up tea tin on the tray milk carton on the yellow saucer
      end: [[tea_tin, in, tray], [milk_carton, in, yellow]]
      reference:
        - put($tea_tin, in($tray)); put($milk_carton, in($yellow))
    - table: electronics
      say: hmm lets see move the charger i dunno like six centimeters to the right
      end: [[charger, offset, 0, -0.06]]
      reference:
        - put($charger, offset(right, 6 cm))
    - table: garden
      say: the twine yeah that needs to go in the the blue pot if you dont mind
      end: [[twine, in, blue]]
      reference:
        - put($twine, in($blue))
    - table: market
      say: hey robot gimme a hand here lemon in the crate cheers
      end: [[lemon, in, crate]]
      reference:
        - put($lemon, in($crate))
    - table: games
      say: and then um the die goes on top of the uh whats it called the card deck
      end: [[die, "on", card_deck]]
      reference:
        - put($die, on($card_deck))
    - table: pharmacy
      say: inhaler to the left of the bandage no hang on behind it behind the bandage
      end: [[inhaler, behind, bandage]]
      reference:
        - put($inhaler, behind($bandage))
    - table: garage
      say: oh the thermos is on its side again can ya stand it up real quick
      end: [[thermos, standing]]
      reference:
        - stand($thermos)
    - table: crafts
      say: basically i just want all the red beads like in the red dish okay
      end: [[bead_1, in, red_dish], [bead_3, in, red_dish], [bead_5, in, red_dish]]
      reference:
        - put(color(red, type(bead)), in($red_dish))
    - table: chess
      say: erm king and the white rook switch em
      end: [[king, spot_of, rook_1], [rook_1, spot_of, king]]
      reference:
        - swap($king, $rook_1)
    - table: party
      say: okay okay so were gonna stack the orange box on the pink box got it
      end: [[orange, "on", pink]]
      reference:
        - put($orange, on($pink))
    - table: picnic
      say: wait before i forget pop the apple and also the cookie on the tray would you
      end: [[apple, in, tray], [cookie, in, tray]]
      reference:
        - put(and($apple, $cookie), in($tray))
    - table: cafe
      say: put two no three three sugar lumps on the serving tray
      end: [[count, 3, [sugar_1, sugar_2, sugar_3, sugar_4], in, tray]]
      reference:
        - put(any(type(sugar_lump), 3), in($tray))
    - table: garage
      say: can you kinda rotate the sanding block um forty five degrees clockwise i think yeah
      end: [[sanding_block, turned, -45]]
      reference:
        - turn($sanding_block, -45)
  questions:
    - table: crafts
      say: What's the number of blue beads?
      expect: answer
      mentions: ['3']
      reference:
        - say(count(color(blue, type(bead))))
    - table: market
      say: Tell me what the crate contains.
      expect: answer
      mentions: [kiwi, radish]
      omits: [lemon]
      reference:
        - say(list(that(all, in($crate))))
    - table: bathroom
      say: Where did I leave the deodorant?
      expect: answer
      mentions: [deodorant, at]
      omits: [soap]
      reference:
        - say(where($deodorant))
    - table: cafe
      say: is there anything on the white saucer
      expect: answer
      mentions: [muffin]
      reference:
        - say(list(that(all, in($white))))
    - table: study
      say: Which notebook is the biggest?
      expect: answer
      mentions: [red]
      omits: [blue, green]
      reference:
        - say(list(largest(type(notebook))))
    - table: garden
      say: Do you know the colour of the trowel?
      expect: answer
      mentions: [orange]
      reference:
        - say(color_of($trowel))
    - table: electronics
      say: What are the dimensions of the mouse?
      expect: answer
      mentions: [mouse, mm]
      reference:
        - say(size_of($mouse))
    - table: pharmacy
      say: What's the distance between the inhaler and the bandage?
      expect: answer
      mentions: [inhaler, bandage, centre]
      reference:
        - say(distance($inhaler, $bandage))
    - table: chess
      say: Do the pawns outnumber the rooks?
      expect: answer
      mentions: ['yes']
      reference:
        - say(more(type(pawn), type(rook)))
    - table: picnic
      say: Got any drinks there?
      expect: answer
      mentions: [juice]
      omits: [apple]
      reference:
        - say(exists(kind(drink)))
    - table: games
      say: Is the die in the game box already?
      expect: answer
      mentions: ['no']
      reference:
        - say(holds($die, in($game_box)))
    - table: bathroom
      say: Is the deodorant taller than the lip balm?
      expect: answer
      mentions: ['yes']
      reference:
        - say(exceeds($deodorant, $lip_balm, height))
    - table: garden
      say: do we have as many bulbs as pots
      expect: answer
      mentions: ['yes']
      reference:
        - say(as_many(type(tulip_bulb), type(flower_pot)))
    - table: market
      say: Does the radish count as a fruit?
      expect: answer
      mentions: ['no']
      reference:
        - say(among($radish, kind(fruit)))
    - table: study
      say: I'm new here, what sort of things can I ask you to do?
      expect: answer
      mentions: [you can say]
      reference:
        - help
  follow_ups:
    - table: bathroom
      earlier: [Put the soap in the caddy.]
      say: Actually, take that back.
      end: [[soap, as_at_first]]
      reference:
        - put($soap, in($caddy))
        - undo
    - table: study
      earlier: [Put the ink bottle in the drawer.]
      say: And the paperweight too.
      end: [[paperweight, in, drawer]]
      reference:
        - put($ink_bottle, in($drawer))
        - put($paperweight, in($drawer))
    - table: electronics
      earlier: [Move the charger 4 cm forward.]
      say: Do that again.
      end: [[charger, offset, 0.04, 0]]
      reference:
        - put($charger, offset(forward, 4 cm))
        - put($charger, offset(forward, 4 cm))
    - table: garden
      earlier: [Put the twine in the red flower pot.]
      say: Wrong pot, it should have been the blue.
      end: [[twine, in, blue]]
      reference:
        - put($twine, in($red))
        - put($twine, in($blue))
    - table: pharmacy
      earlier: ['What color is the inhaler?']
      say: ok, move it into the first aid box
      end: [[inhaler, in, kit]]
      reference:
        - say(color_of($inhaler))
        - put($inhaler, in($kit))
    - table: chess
      earlier: [Put the white rook in the case.]
      say: Its partner as well.
      end: [[rook_2, in, case]]
      reference:
        - put($rook_1, in($case))
        - put($rook_2, in($case))
    - table: picnic
      earlier: [Put the apple in the tray., Put the juice box in the tray.]
      say: Reset everything to how it was when we started.
      end: [[apple, as_at_first], [juice_box, as_at_first]]
      reference:
        - put($apple, in($tray))
        - put($juice_box, in($tray))
        - put(all, original)
    - table: party
      earlier: [Move the purple gift box 6 cm to the left.]
      say: keep going a little
      end: [[purple, nudged, left]]
      reference:
        - put($purple, offset(left, 6 cm))
        - put($purple, offset(left))
    - table: market
      earlier: [Empty the crate.]
      say: Now put them in the salad bowl.
      end: [[kiwi, in, salad_bowl], [radish, in, salad_bowl]]
      reference:
        - put(that(all, in($crate)), table)
        - put(moved(all), in($salad_bowl))
    - table: games
      earlier: [Put the die in the game box.]
      say: Where was it before you moved it?
      expect: answer
      mentions: [die, was]
      reference:
        - put($die, in($game_box))
        - say(where_was($die))
    - table: cafe
      earlier: [Put the tea tin in the serving tray., Put the milk carton on the yellow saucer.]
      say: Reverse only the tea tin move, leave the milk.
      end: [[tea_tin, as_at_first]]
      reference:
        - put($tea_tin, in($tray))
        - put($milk_carton, in($yellow))
        - undo($tea_tin)
    - table: study
      earlier: [Put the green notebook on the red notebook.]
      say: Now the paperweight on top of that.
      end: [[paperweight, "on", small]]
      reference:
        - put($small, on($large))
        - put($paperweight, on($small))
    - table: crafts
      earlier: [Put the red beads in the red dish.]
      say: Likewise for blue.
      end: [[bead_2, in, blue_dish], [bead_4, in, blue_dish], [bead_6, in, blue_dish]]
      reference:
        - put(color(red, type(bead)), in($red_dish))
        - put(color(blue, type(bead)), in($blue_dish))
    - table: bathroom
      earlier: [Move the deodorant 12 cm forward.]
      say: Too far, go back 4 cm.
      end: [[deodorant, offset, -0.04, 0]]
      reference:
        - put($deodorant, offset(forward, 12 cm))
        - put($deodorant, offset(back, 4 cm))
    - table: pharmacy
      earlier: [Put the bandage in the first aid box.]
      say: Take the thing you just moved out again and put it next to the orange pill bottle.
      end: [[bandage, near, tall]]
      reference:
        - put($bandage, in($kit))
        - put($bandage, near($tall))
  memory:
    - table: pharmacy
      say: The inhaler is ready, move it to the pickup zone.
      end: [[inhaler, region, pickup zone]]
      reference:
        - put($inhaler, region("pickup zone"))
    - table: pharmacy
      say: "Green pill bottle is expired: quarantine."
      end: [[plain, region, quarantine]]
      reference:
        - put($plain, region("quarantine"))
    - table: bathroom
      say: leave the soap in the drying area
      end: [[soap, region, drying area]]
      reference:
        - put($soap, region("drying area"))
    - table: study
      say: Make a note that the ink bottle's home is the drawer.
      expect: answer
      mentions: [remember, ink, drawer]
      reference:
        - remember($ink_bottle, in($drawer))
    - table: games
      earlier: [Remember that the die goes in the game box.]
      say: Put things away where they belong.
      end: [[die, in, game_box]]
      reference:
        - remember($die, in($game_box))
        - tidy
    - table: picnic
      earlier: [Remember that the apple goes in the tray., Remember that the cookie goes in the bowl.]
      say: Just put the apple away for now.
      end: [[apple, in, tray]]
      reference:
        - remember($apple, in($tray))
        - remember($cookie, in($bowl))
        - tidy($apple)
    - table: electronics
      say: From now on I'll refer to the usb stick as the backup.
      expect: answer
      mentions: [remember, backup]
      reference:
        - name_object("backup", $usb_stick)
    - table: garden
      earlier: [Call the trowel old faithful.]
      say: Put old faithful on the left side of the table.
      end: [[trowel, side, left]]
      reference:
        - name_object("old faithful", $trowel)
        - put(named("old faithful"), side(left))
    - table: party
      say: The right half of the table will be known as the stage.
      expect: answer
      mentions: [remember, stage]
      reference:
        - name_region("stage", side(right))
    - table: chess
      earlier: [Call the near right quarter the dungeon.]
      say: The king is sent to the dungeon.
      end: [[king, side, near], [king, side, right]]
      reference:
        - name_region("dungeon", quadrant(near, right))
        - put($king, region("dungeon"))
    - table: cafe
      earlier: [Remember that the tea tin goes in the serving tray.]
      say: Remind me what's in your memory.
      expect: answer
      mentions: [remember, tea]
      reference:
        - remember($tea_tin, in($tray))
        - recall
    - table: market
      earlier: [Remember that the lemon goes in the crate.]
      say: You can forget where the lemon goes.
      expect: answer
      mentions: [forgotten, lemon]
      reference:
        - remember($lemon, in($crate))
        - forget("place of lemon")
    - table: pharmacy
      say: Put the bandage in the returns area.
      expect: question_or_refusal
      reference:
        - put($bandage, region("returns area"))
    - table: crafts
      say: The chalk always goes in the blue dish, keep that in mind, and put it there now.
      end: [[chalk, in, blue_dish]]
      reference:
        - remember($chalk, in($blue_dish)); put($chalk, in($blue_dish))
    - table: pharmacy
      say: Is the orange pill bottle in the pickup zone?
      expect: answer
      mentions: ['no']
      reference:
        - say(holds($tall, region("pickup zone")))
  unclear:
    - table: bathroom
      say: Grab the comb.
      about: [comb]
      answers: [the caddy]
      end: [[comb, in, caddy]]
      reference:
        - ask(where, $comb)
        - put($comb, in($caddy))
    - table: study
      say: Put the notebook in the drawer.
      answers: [The blue one.]
      end: [[medium, in, drawer]]
      reference:
        - ask(which, type(notebook))
        - put($medium, in($drawer))
    - table: garden
      say: Twine in the pot.
      answers: [the one on the far left]
      end: [[twine, in, red]]
      reference:
        - ask(which, type(flower_pot))
        - put($twine, in($red))
    - table: market
      say: Could you pick up the largest potato?
      about: [big]
      answers: [Drop it in the salad bowl.]
      end: [[big, in, salad_bowl]]
      reference:
        - ask(where, largest(type(potato)))
        - put($big, in($salad_bowl))
    - table: chess
      say: The rook goes in the case.
      answers: [brown]
      end: [[rook_2, in, case]]
      reference:
        - ask(which, type(rook))
        - put($rook_2, in($case))
    - table: electronics
      say: lift the charger
      about: [charger]
      answers: [next to the mouse]
      end: [[charger, near, mouse]]
      reference:
        - ask(where, $charger)
        - put($charger, near($mouse))
    - table: cafe
      say: Put the tea tin on the saucer.
      answers: [I mean the yellow one]
      end: [[tea_tin, in, yellow]]
      reference:
        - ask(which, type(saucer))
        - put($tea_tin, in($yellow))
    - table: games
      say: Take the chip on top of the green chip.
      about: [yellow]
      answers: [into the game box]
      end: [[yellow, in, game_box]]
      reference:
        - ask(where, $yellow)
        - put($yellow, in($game_box))
    - table: picnic
      say: Do the thing with that one.
      expect: question
      reference:
        - ask(what)
    - table: pharmacy
      say: The inhaler needs moving.
      expect: question
      about: [inhaler]
      reference:
        - ask(where, $inhaler)
    - table: party
      say: Swap the pink gift box.
      answers: [with the orange one]
      end: [[pink, spot_of, orange], [orange, spot_of, pink]]
      reference:
        - ask("With what?")
        - swap($pink, $orange)
    - table: crafts
      say: Put that in the red dish.
      answers: [the chalk]
      end: [[chalk, in, red_dish]]
      reference:
        - ask(what)
        - put($chalk, in($red_dish))
    - table: electronics
      say: The orange battery goes into the organizer.
      answers: [the farther one]
      end: [[battery_5, in, organizer]]
      reference:
        - ask(which, color(orange, type(battery)))
        - put($battery_5, in($organizer))
    - table: chess
      say: Find the pawn that's between the two rooks and pick it up.
      about: [pawn_5]
      answers: [in the case please]
      end: [[pawn_5, in, case]]
      reference:
        - ask(where, $pawn_5)
        - put($pawn_5, in($case))
    - table: study
      say: Put the paperweight on the
      expect: question
      reference:
        - ask(where, $paperweight)
  refusals:
    - table: bathroom
      say: Put my toothbrush in the caddy.
      expect: refusal
      reference:
        - decline(missing, "toothbrush")
    - table: cafe
      say: Pour some milk for me.
      expect: refusal
      reference:
        - decline(cannot, "pour")
    - table: market
      say: Peel the potatoes.
      expect: refusal
      reference:
        - decline(cannot, "peel")
    - table: electronics
      say: plug the usb stick into the charger
      expect: refusal
      reference:
        - decline(cannot, "plug")
    - table: study
      say: Write my name in the red notebook.
      expect: refusal
      reference:
        - decline(cannot, "write")
    - table: garden
      say: Put the trowel in the wheelbarrow.
      expect: refusal
      reference:
        - decline(missing, "wheelbarrow")
    - table: games
      say: Shuffle the card deck and deal five cards.
      expect: refusal
      reference:
        - decline(cannot, "shuffle")
    - table: picnic
      say: Throw the apple across the room.
      expect: refusal
      reference:
        - decline(cannot, "throw")
    - table: party
      say: Light the tea lights.
      expect: refusal
      reference:
        - decline(cannot, "light")
    - table: chess
      say: Move the queen next to the king.
      expect: refusal
      reference:
        - decline(missing, "queen")
    - table: pharmacy
      say: What's the capital of Portugal?
      expect: refusal
      reference:
        - decline(unrelated)
    - table: crafts
      say: Spell out the letter Q with the beads.
      expect: question_or_refusal
      reference:
        - decline(cannot, "spell")
    - table: garage
      say: Lean the spirit level against the toolbox at an angle.
      expect: question_or_refusal
      reference:
        - decline(cannot, "lean")
    - table: study
      say: Put the yellow notebook in the drawer.
      expect: question_or_refusal
      reference:
        - decline(missing, "yellow notebook")
    - table: market
      say: Put the ripest potato in the salad bowl.
      expect: question_or_refusal
      reference:
        - ask(which, type(potato))
