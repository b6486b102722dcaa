# The development set of the `wording` suite: 150 model-written requests, with their checks and reference replies.
# `src/premotor/evals/suites/wording/cases.py` describes the format. `python benchmarks/wording.py` runs them.
tables:
  desk:
    objects:
      stapler: {color: red, size: [12, 4, 5], kinds: [tool], mass: 210, at: [0.40, 0.20], yaw: 30}
      eraser: {color: pink, size: [5, 3, 2], mass: 20, at: [0.38, -0.02]}
      glue_stick: {color: yellow, shape: cylinder, size: [3, 9], mass: 35, at: [0.40, -0.22]}
      calculator: {color: gray, size: [12, 7, 2], kinds: [tool], mass: 90, at: [0.57, 0.0], yaw: 70}
      letter_tray: {color: blue, shape: tray, size: [20, 16, 3], at: [0.60, -0.24]}
      pencil_cup: {color: green, shape: bowl, size: [7, 8], at: [0.62, 0.24]}
    regions:
      outbox: {x: [0.3, 0.42], y: [0.04, 0.13]}
  kitchen:
    objects:
      teal: {type: ramekin, color: teal, shape: bowl, size: [12, 4], at: [0.62, 0.24]}
      white: {type: ramekin, color: white, shape: bowl, size: [12, 4], at: [0.62, 0.05]}
      colander: {color: gray, shape: bowl, size: [22, 5], at: [0.59, -0.22]}
      lime: {color: green, shape: ball, size: [5], kinds: [fruit, food], in: teal}
      plum: {color: purple, shape: ball, size: [5], kinds: [fruit, food], at: [0.38, 0.24]}
      peach: {color: orange, shape: ball, size: [6], kinds: [fruit, food], at: [0.38, 0.08]}
      onion: {color: brown, shape: ball, size: [6], kinds: [food], at: [0.38, -0.08]}
      salt_shaker: {color: white, shape: cylinder, size: [4, 9], at: [0.37, -0.25]}
  workshop:
    objects:
      left_bin: {type: parts bin, color: red, shape: tray, size: [17, 15, 3], at: [0.61, 0.22]}
      right_bin: {type: parts bin, color: blue, shape: tray, size: [17, 15, 3], at: [0.61, -0.22]}
      nut_1: {type: hex nut, shape: cylinder, size: [3, 2], at: [0.36, 0.28]}
      nut_2: {type: hex nut, shape: cylinder, size: [3, 2], at: [0.36, 0.17]}
      nut_3: {type: hex nut, shape: cylinder, size: [3, 2], at: [0.36, 0.06]}
      nut_4: {type: hex nut, shape: cylinder, size: [3, 2], at: [0.36, -0.05]}
      wrench: {color: orange, size: [12, 3, 2], kinds: [tool], at: [0.40, -0.24], yaw: 20}
      tape_measure: {color: yellow, size: [6, 6, 3], kinds: [tool], at: [0.55, 0.0]}
  playroom:
    objects:
      red: {type: brick, color: red, size: [5, 5, 3], kinds: [toy], at: [0.42, 0.18]}
      green: {type: brick, color: green, size: [5, 5, 3], kinds: [toy], "on": red}
      blue: {type: brick, color: blue, size: [5, 5, 3], kinds: [toy], "on": green}
      yellow: {type: brick, color: yellow, size: [5, 5, 3], kinds: [toy], at: [0.40, -0.04]}
      white: {type: brick, color: white, size: [5, 5, 3], kinds: [toy], at: [0.40, -0.22]}
      coaster: {color: brown, shape: cylinder, size: [7, 1.5], at: [0.60, 0.14]}
      toy_chest: {color: purple, shape: tray, size: [20, 20, 3], at: [0.59, -0.20]}
  pantry:
    objects:
      small: {type: jar, color: red, shape: cylinder, size: [4, 5], kinds: [food], mass: 300, at: [0.40, 0.26]}
      large: {type: jar, color: green, shape: cylinder, size: [7, 9], kinds: [food], mass: 200, at: [0.46, 0.08]}
      medium: {type: jar, color: brown, shape: cylinder, size: [5.5, 7], kinds: [food], mass: 100, at: [0.35, -0.10]}
      soda_can: {color: blue, shape: cylinder, size: [6, 12], kinds: [drink], mass: 370, at: [0.45, -0.27]}
      granola_bar: {color: yellow, size: [10, 3, 2], kinds: [snack, food], mass: 40, at: [0.63, 0.26], yaw: 40}
      basket: {color: brown, shape: tray, size: [18, 24, 3], at: [0.61, -0.08]}
  sewing:
    objects:
      spool_1: {color: red, shape: cylinder, size: [3, 4], at: [0.36, 0.28]}
      spool_2: {color: blue, shape: cylinder, size: [3, 4], at: [0.36, 0.19]}
      spool_3: {color: red, shape: cylinder, size: [3, 4], at: [0.36, 0.10]}
      spool_4: {color: green, shape: cylinder, size: [3, 4], at: [0.36, 0.01]}
      spool_5: {color: blue, shape: cylinder, size: [3, 4], at: [0.65, -0.30]}
      thimble: {color: gray, shape: cylinder, size: [2.5, 3], at: [0.46, -0.20]}
      button_1: {color: white, shape: cylinder, size: [3, 1.5], at: [0.39, -0.20]}
      button_2: {color: white, shape: cylinder, size: [3, 1.5], at: [0.58, -0.06]}
      tin: {color: purple, shape: tray, size: [18, 22, 3], at: [0.60, 0.20]}
  shipping:
    objects:
      parcel: {color: brown, size: [15, 12, 5], at: [0.50, -0.10]}
      flask: {color: green, shape: cylinder, size: [5, 12], kinds: [drink], at: [0.42, 0.24], yaw: 90, lying: true}
      candle: {color: white, shape: cylinder, size: [4, 10], at: [0.62, 0.26]}
      ruler: {color: yellow, size: [14, 3, 1.5], kinds: [tool], at: [0.63, 0.09], yaw: 25}
      ink_pad: {color: blue, size: [8, 5, 2], at: [0.36, 0.07], yaw: -35}
  lab:
    objects:
      rack: {color: white, shape: tray, size: [30, 11, 2.5], compartments: 3, at: [0.63, 0.14], yaw: 90}
      dish: {type: petri dish, color: gray, shape: bowl, size: [16, 2.5], at: [0.60, -0.22]}
      stopper: {color: orange, shape: cylinder, size: [3, 3], in: dish, at: [0.60, -0.185]}
      magnet: {color: red, size: [3, 3, 2], in: dish, at: [0.60, -0.255]}
      vial_1: {color: blue, shape: cylinder, size: [3, 6], at: [0.38, 0.24]}
      vial_2: {color: green, shape: cylinder, size: [3, 6], at: [0.38, 0.08]}
      vial_3: {color: yellow, shape: cylinder, size: [3, 6], at: [0.38, -0.08]}
      timer: {color: purple, size: [6, 5, 3], at: [0.38, -0.25]}
cases:
  places:
    - {table: desk, say: "Could you set the eraser down to the right of the glue stick?", end: [[eraser, right_of, glue_stick]], reference: ["put($eraser, right_of($glue_stick))"]}
    - {table: desk, say: I want the glue stick behind the stapler., end: [[glue_stick, behind, stapler]], reference: ["put($glue_stick, behind($stapler))"]}
    - {table: kitchen, say: "salt shaker: somewhere close to the plum", end: [[salt_shaker, near, plum]], reference: ["put($salt_shaker, near($plum))"]}
    - {table: workshop, say: Find a spot for the wrench in the left half of the table., end: [[wrench, side, left]], reference: ["put($wrench, side(left))"]}
    - {table: playroom, say: stick the white brick in the far left corner, end: [[white, corner, far, left]], reference: ["put($white, corner(far, left))"]}
    - {table: desk, say: The eraser belongs halfway between the stapler and the pencil cup. Put it there., end: [[eraser, between, stapler, pencil_cup]], reference: ["put($eraser, between($stapler, $pencil_cup))"]}
    - {table: kitchen, say: Get the onion well away from the peach., end: [[onion, away_from, peach]], reference: ["put($onion, away_from($peach))"]}
    - {table: lab, say: timer to the middle of the table please, end: [[timer, center]], reference: ["put($timer, center)"]}
  measures:
    - {table: desk, say: Shift the eraser 6 cm to the right., end: [[eraser, offset, 0, -0.06]], reference: ["put($eraser, offset(right, 6 cm))"]}
    - {table: lab, say: move the timer to x=0.48 y=0.02, end: [[timer, at, 0.48, 0.02]], reference: ["put($timer, at(0.48, 0.02))"]}
    - {table: playroom, say: Leave a two inch gap between the coaster and the yellow brick with the brick on the coaster's left, end: [[yellow, left_of, coaster, 0.051]], reference: ["put($yellow, left_of($coaster, 2 in))"]}
    - {table: workshop, say: Bring the tape measure 80 mm closer to me., end: [[tape_measure, offset, -0.08, 0]], reference: ["put($tape_measure, offset(back, 80 mm))"]}
    - {table: lab, say: Translate the green vial by 0.1 m along +x., end: [[vial_2, offset, 0.1, 0]], reference: ["put($vial_2, offset(forward, 0.1 m))"]}
    - {table: kitchen, say: nudge the plum a tad to the left, end: [[plum, nudged, left]], reference: ["put($plum, offset(left))"]}
    - {table: desk, say: Move the glue stick seven centimetres towards the eraser., end: [[glue_stick, toward, eraser, 0.07]], reference: ["put($glue_stick, toward($eraser, 7 cm))"]}
    - {table: pantry, say: The red jar needs to go 5 cm in the negative y direction., end: [[small, offset, 0, -0.05]], reference: ["put($small, offset(right, 5 cm))"]}
  containers:
    - {table: kitchen, say: Pop the plum into the white ramekin., end: [[plum, in, white]], reference: ["put($plum, in($white))"]}
    - {table: kitchen, say: move the lime from the teal ramekin to the colander, end: [[lime, in, colander]], reference: ["put($lime, in($colander))"]}
    - {table: lab, say: Empty out the petri dish., end: [[stopper, out_of, dish], [magnet, out_of, dish]], reference: ["put(that(all, in($dish)), table)"]}
    - {table: lab, say: The yellow vial goes in the rack's leftmost slot., end: [[vial_3, compartment, rack, 1, 3]], reference: ["put($vial_3, compartment($rack, 1))"]}
    - {table: workshop, say: All the tools into the blue bin., end: [[wrench, in, right_bin], [tape_measure, in, right_bin]], reference: ["put(kind(tool), in($right_bin))"]}
    - {table: lab, say: Fish the magnet out of the dish and leave it on the table., end: [[magnet, out_of, dish]], reference: ["put($magnet, out_of($dish))"]}
    - {table: kitchen, say: Whatever is in the teal ramekin should be in the white one., end: [[lime, in, white]], reference: ["put(that(all, in($teal)), in($white))"]}
    - {table: playroom, say: Put the yellow brick right in the centre of the toy chest., end: [[yellow, middle_of, toy_chest]], reference: ["put($yellow, middle_of($toy_chest))"]}
  stacks:
    - {table: playroom, say: Add the yellow brick to the top of the tower., end: [[yellow, "on", blue]], reference: ["put($yellow, on($blue))"]}
    - {table: playroom, say: "Build a stack that reads, from the top down: white, yellow, coaster.", end: [[stack, coaster, yellow, white]], reference: ["arrange(and($coaster, $yellow, $white), stack)"]}
    - {table: playroom, say: Rebuild the tower in the opposite order., end: [[stack, blue, green, red]], reference: ["arrange(and($blue, $green, $red), stack)"]}
    - {table: playroom, say: Replace the top brick of the stack with the white one., end: [[white, "on", green]], free: [blue], reference: ["put($blue, table); put($white, on($green))"]}
    - {table: playroom, say: take the tower apart, end: [[green, on_table], [blue, on_table]], free: [red], reference: ["put(in_tower(all), table)"]}
    - {table: pantry, say: "Stack the jars, biggest at the bottom.", end: [[stack, large, medium, small]], reference: ["arrange(by_size(type(jar)), stack)"]}
    - {table: playroom, say: Slip the coaster under the white brick., end: [[stack, coaster, white]], reference: ["put($coaster, under($white))"]}
    - {table: desk, say: eraser on top of calculator, end: [[eraser, "on", calculator]], reference: ["put($eraser, on($calculator))"]}
  swaps:
    - {table: kitchen, say: Have the plum and the onion trade places., end: [[plum, spot_of, onion], [onion, spot_of, plum]], reference: ["swap($plum, $onion)"]}
    - {table: lab, say: switch the blue and yellow vials, end: [[vial_1, spot_of, vial_3], [vial_3, spot_of, vial_1]], reference: ["swap($vial_1, $vial_3)"]}
    - {table: desk, say: The eraser and the glue stick are the wrong way round. Fix that., end: [[eraser, spot_of, glue_stick], [glue_stick, spot_of, eraser]], reference: ["swap($eraser, $glue_stick)"]}
    - {table: kitchen, say: "Plum goes where the peach is, peach where the onion is, and onion where the plum is.", end: [[plum, spot_of, peach], [peach, spot_of, onion], [onion, spot_of, plum]], reference: ["put($plum, spot_of($peach)); put($peach, spot_of($onion)); put($onion, spot_of($plum))"]}
    - {table: pantry, say: Exchange the biggest jar with the smallest., end: [[large, spot_of, small], [small, spot_of, large]], reference: ["swap(largest(type(jar)), smallest(type(jar)))"]}
    - {table: lab, say: Put the timer in the rack and then put the green vial where the timer was., end: [[timer, in, rack], [vial_2, spot_of, timer]], reference: ["put($timer, in($rack)); put($vial_2, spot_of($timer))"]}
    - {table: sewing, say: Swap the thimble for the green spool and vice versa., end: [[thimble, spot_of, spool_4], [spool_4, spot_of, thimble]], reference: ["swap($thimble, $spool_4)"]}
  layouts:
    - {table: lab, say: "Line up the vials left to right: yellow, blue, green.", end: [[row, vial_3, vial_1, vial_2]], reference: ["arrange(and($vial_3, $vial_1, $vial_2), line)"]}
    - {table: workshop, say: Arrange the four nuts in a square., end: [[polygon, nut_1, nut_2, nut_3, nut_4]], reference: ["arrange(type(hex_nut), square)"]}
    - {table: workshop, say: I need the nuts in a 2x2 grid., end: [[grid, 2, 2, nut_1, nut_2, nut_3, nut_4]], reference: ["grid(type(hex_nut), 2, 2)"]}
    - {table: lab, say: Make a row of the vials with 5 cm between neighbours., end: [[line, vial_1, vial_2, vial_3], [spaced, 0.05, vial_1, vial_2, vial_3]], reference: ["row(type(vial), 5 cm)"]}
    - {table: pantry, say: Order the jars in a line from smallest on the left to largest on the right., end: [[row, small, medium, large]], reference: ["arrange(by_size(type(jar), rising), line)"]}
    - {table: kitchen, say: "make a triangle out of the plum, the peach and the onion", end: [[polygon, plum, peach, onion]], reference: ["arrange(and($plum, $peach, $onion), triangle)"]}
    - {table: playroom, say: "Use the blue, yellow and white bricks to build a little pyramid.", end: [[pyramid, blue, yellow, white]], reference: ["pyramid(and($yellow, $white, $blue))"]}
    - {table: lab, say: "Put the vials in a column going away from me, blue nearest, then green, then yellow.", end: [[column, vial_1, vial_2, vial_3]], reference: ["column(and($vial_1, $vial_2, $vial_3))"]}
  skills:
    - {table: desk, say: Spin the stapler 45 degrees clockwise., end: [[stapler, turned, -45]], reference: ["turn($stapler, -45)"]}
    - {table: shipping, say: "The flask fell over. Can you get it upright again?", end: [[flask, standing]], reference: ["stand($flask)"]}
    - {table: shipping, say: lay the candle down, end: [[candle, lying]], reference: ["lay($candle)"]}
    - {table: shipping, say: Point the ink pad the same way as the ruler., end: [[ink_pad, parallel, ruler]], reference: ["align($ink_pad, $ruler)"]}
    - {table: desk, say: "The calculator's at a funny angle, straighten it up.", end: [[calculator, square]], reference: ["align($calculator)"]}
    - {table: shipping, say: Shove the parcel 8 cm to the right., end: [[parcel, offset, 0, -0.08], [parcel, never_lifted]], reference: ["push($parcel, offset(right, 8 cm))"]}
    - {table: lab, say: Slide the timer 6 cm away from me without lifting it., end: [[timer, offset, 0.06, 0], [timer, never_lifted]], reference: ["push($timer, offset(forward, 6 cm))"]}
    - {table: workshop, say: Turn the wrench so that it runs parallel to the far edge., end: [[wrench, along, y]], reference: ["align($wrench, edge(far))"]}
  counts:
    - {table: workshop, say: Put three of the nuts in the red bin., end: [[count, 3, [nut_1, nut_2, nut_3, nut_4], in, left_bin]], reference: ["put(any(type(hex_nut), 3), in($left_bin))"]}
    - {table: workshop, say: Each bin gets exactly one nut., end: [[count, 1, [nut_1, nut_2, nut_3, nut_4], in, left_bin], [count, 1, [nut_1, nut_2, nut_3, nut_4], in, right_bin]], reference: ["each(type(hex_nut), in(type(parts_bin)))"]}
    - {table: workshop, say: split the nuts evenly between the bins, end: [[count, 2, [nut_1, nut_2, nut_3, nut_4], in, left_bin], [count, 2, [nut_1, nut_2, nut_3, nut_4], in, right_bin]], reference: ["distribute(type(hex_nut), in(type(parts_bin)))"]}
    - {table: workshop, say: Half the nuts go in the blue bin., end: [[count, 2, [nut_1, nut_2, nut_3, nut_4], in, right_bin]], reference: ["put(half_of(type(hex_nut)), in($right_bin))"]}
    - {table: lab, say: One vial per compartment of the rack., end: [[count, 1, [vial_1, vial_2, vial_3], compartment, rack, 1, 3], [count, 1, [vial_1, vial_2, vial_3], compartment, rack, 2, 3], [count, 1, [vial_1, vial_2, vial_3], compartment, rack, 3, 3]], reference: ["each(type(vial), compartment($rack))"]}
    - {table: sewing, say: "Put a red spool in the tin, either one is fine.", end: [[count, 1, [spool_1, spool_3], in, tin]], reference: ["put(any(color(red, type(spool))), in($tin))"]}
    - {table: workshop, say: One nut in the blue bin and the remaining nuts in the red one., end: [[count, 1, [nut_1, nut_2, nut_3, nut_4], in, right_bin], [count, 3, [nut_1, nut_2, nut_3, nut_4], in, left_bin]], reference: ["put(any(type(hex_nut)), in($right_bin)); put(rest(type(hex_nut)), in($left_bin))"]}
  conditions:
    - {table: kitchen, say: "If the white ramekin is empty, put the plum in it.", end: [[plum, in, white]], reference: ["if(empty($white), put($plum, in($white)))"]}
    - {table: kitchen, say: "Put the peach in the teal ramekin if there's nothing in it, otherwise use the colander.", end: [[peach, in, colander]], reference: ["if(empty($teal), put($peach, in($teal)), put($peach, in($colander)))"]}
    - {table: workshop, say: "If there are more than five nuts, put the wrench in the red bin.", expect: no_change, reference: ["if(more(type(hex_nut), 5), put($wrench, in($left_bin)))"]}
    - {table: lab, say: "Is the magnet in the dish? If so, move it to the rack.", end: [[magnet, in, rack]], reference: ["if(holds($magnet, in($dish)), put($magnet, in($rack)))"]}
    - {table: desk, say: "Unless the letter tray already has something in it, drop the eraser in there.", end: [[eraser, in, letter_tray]], reference: ["if(empty($letter_tray), put($eraser, in($letter_tray)))"]}
    - {table: pantry, say: "If the soda can is taller than the green jar, put the granola bar in the basket. If not, put the red jar in.", end: [[granola_bar, in, basket]], reference: ["if(exceeds($soda_can, $large, height), put($granola_bar, in($basket)), put($small, in($basket)))"]}
    - {table: desk, say: "First the glue stick into the letter tray, and only after that the eraser on the calculator.", end: [[glue_stick, in, letter_tray], [eraser, "on", calculator], [in_order, glue_stick, eraser]], reference: ["put($glue_stick, in($letter_tray)); then(put($eraser, on($calculator)))"]}
  ranks:
    - {table: workshop, say: Put the second nut from the right in the blue bin., end: [[nut_3, in, right_bin]], reference: ["put(nth(2, rightmost(type(hex_nut))), in($right_bin))"]}
    - {table: pantry, say: The heaviest jar goes in the basket., end: [[small, in, basket]], reference: ["put(heaviest(type(jar)), in($basket))"]}
    - {table: sewing, say: put the spool that's furthest from you in the tin, end: [[spool_5, in, tin]], reference: ["put(farthest(type(spool)), in($tin))"]}
    - {table: workshop, say: Take the two nuts furthest to the left and put them in the red bin., end: [[nut_1, in, left_bin], [nut_2, in, left_bin]], reference: ["put(first(2, leftmost(type(hex_nut))), in($left_bin))"]}
    - {table: lab, say: Middle vial into the rack., end: [[vial_2, in, rack]], reference: ["put(middle(type(vial)), in($rack))"]}
    - {table: pantry, say: Put the shorter of the soda can and the green jar in the basket., end: [[large, in, basket]], reference: ["put(shortest(and($soda_can, $large)), in($basket))"]}
    - {table: kitchen, say: Whichever fruit is closest to the onion can go in the colander., end: [[peach, in, colander]], reference: ["put(nearest(kind(fruit), $onion), in($colander))"]}
    - {table: pantry, say: Move the second biggest jar into the basket., end: [[medium, in, basket]], reference: ["put(second(largest(type(jar))), in($basket))"]}
  patterns:
    - {table: sewing, say: Put the button that's next to the thimble in the tin., end: [[button_1, in, tin]], reference: ["put(the(next_to(type(button), $thimble)), in($tin))"]}
    - {table: sewing, say: The spool that's off on its own goes in the tin., end: [[spool_5, in, tin]], reference: ["put(the(alone(type(spool))), in($tin))"]}
    - {table: sewing, say: Put the spool between the two red ones into the tin., end: [[spool_2, in, tin]], reference: ["put(the(flanked(type(spool), color(red, type(spool)))), in($tin))"]}
    - {table: sewing, say: Pack the whole row of spools into the tin., end: [[spool_1, in, tin], [spool_2, in, tin], [spool_3, in, tin], [spool_4, in, tin]], reference: ["put(in_row(type(spool)), in($tin))"]}
    - {table: kitchen, say: Put the plum in the ramekin that has nothing in it., end: [[plum, in, white]], reference: ["put($plum, in(vacant(type(ramekin))))"]}
    - {table: playroom, say: The brick sitting on the green one goes into the toy chest., end: [[blue, in, toy_chest]], reference: ["put(that(type(brick), on($green)), in($toy_chest))"]}
    - {table: sewing, say: Any spool that is both blue and on the left side should go in the tin., end: [[spool_2, in, tin]], reference: ["put(that(color(blue, type(spool)), side(left)), in($tin))"]}
    - {table: kitchen, say: Set the salt shaker in front of the ramekin with the lime in it., end: [[salt_shaker, in_front_of, teal]], reference: ["put($salt_shaker, in_front_of(holding(type(ramekin), $lime)))"]}
  narrowing:
    - {table: sewing, say: Look at the spools. Two of them are red. I want the one further right. Put it in the tin., end: [[spool_3, in, tin]], reference: ["put(rightmost(color(red, type(spool))), in($tin))"]}
    - {table: playroom, say: "There's a tower on the left. See the brick at the very top? That one goes on the coaster.", end: [[blue, "on", coaster]], reference: ["put(topmost(in_tower(all)), on($coaster))"]}
    - {table: lab, say: Find the petri dish. There's something orange inside. Move that to the rack., end: [[stopper, in, rack]], reference: ["put(color(orange, that(all, in($dish))), in($rack))"]}
    - {table: workshop, say: You'll see four nuts in a line. Start at the left end and count to three. That nut goes in the red bin., end: [[nut_3, in, left_bin]], reference: ["put(nth(3, leftmost(type(hex_nut))), in($left_bin))"]}
    - {table: pantry, say: "I need a jar in the basket. Not the big one, and not the red one either.", end: [[medium, in, basket]], reference: ["put(except(type(jar), and(largest(type(jar)), color(red))), in($basket))"]}
    - {table: kitchen, say: Grab the peach. There are two ramekins at the back. It goes in the right-hand one., end: [[peach, in, white]], reference: ["put($peach, in(rightmost(type(ramekin))))"]}
    - {table: sewing, say: There are a couple of buttons. Take the one that is further back. Drop it in the tin., end: [[button_2, in, tin]], reference: ["put(rearmost(type(button)), in($tin))"]}
  loose_names:
    - {table: desk, say: put the rubber in the tray, end: [[eraser, in, letter_tray]], reference: ["put($eraser, in($letter_tray))"]}
    - {table: workshop, say: Chuck the spanner in the blue box., end: [[wrench, in, right_bin]], reference: ["put($wrench, in($right_bin))"]}
    - {table: kitchen, say: The peach goes in the strainer., end: [[peach, in, colander]], reference: ["put($peach, in($colander))"]}
    - {table: pantry, say: Put the drink in the basket., end: [[soda_can, in, basket]], reference: ["put($soda_can, in($basket))"]}
    - {table: desk, say: move that pink thingy into the tray, end: [[eraser, in, letter_tray]], reference: ["put(color(pink), in($letter_tray))"]}
    - {table: desk, say: put the calculater in the leter tray, end: [[calculator, in, letter_tray]], reference: ["put($calculator, in($letter_tray))"]}
    - {table: sewing, say: Put the green thread in the tin., end: [[spool_4, in, tin]], reference: ["put($spool_4, in($tin))"]}
  exceptions:
    - {table: kitchen, say: All the fruit except the lime goes in the colander., end: [[plum, in, colander], [peach, in, colander]], reference: ["put(except(kind(fruit), $lime), in($colander))"]}
    - {table: sewing, say: Put the spools that aren't blue in the tin., end: [[spool_1, in, tin], [spool_3, in, tin], [spool_4, in, tin]], reference: ["put(except(type(spool), color(blue)), in($tin))"]}
    - {table: desk, say: "Don't touch the stapler, just put the glue stick in the letter tray.", end: [[glue_stick, in, letter_tray]], reference: ["keep($stapler); put($glue_stick, in($letter_tray))"]}
    - {table: workshop, say: "The wrench goes in the red bin, not the blue one.", end: [[wrench, in, left_bin]], reference: ["put($wrench, in($left_bin))"]}
    - {table: workshop, say: Leave the rightmost nut where it is and put the others in the red bin., end: [[nut_1, in, left_bin], [nut_2, in, left_bin], [nut_3, in, left_bin]], reference: ["put(except(type(hex_nut), rightmost(type(hex_nut))), in($left_bin))"]}
    - {table: playroom, say: Put the bricks that are not part of the tower in the toy chest., end: [[yellow, in, toy_chest], [white, in, toy_chest]], reference: ["put(except(type(brick), in_tower(all)), in($toy_chest))"]}
    - {table: pantry, say: "Rather than the soda can, put the granola bar in the basket.", end: [[granola_bar, in, basket]], reference: ["put($granola_bar, in($basket))"]}
  spoken:
    - {table: desk, say: um so can you like put the uh the eraser in the letter tray thanks, end: [[eraser, in, letter_tray]], reference: ["put($eraser, in($letter_tray))"]}
    - {table: kitchen, say: put the plum no wait the peach in the colander, end: [[peach, in, colander]], reference: ["put($peach, in($colander))"]}
    - {table: workshop, say: okay robot wrench in the red bin tape measure in the blue bin, end: [[wrench, in, left_bin], [tape_measure, in, right_bin]], reference: ["put($wrench, in($left_bin)); put($tape_measure, in($right_bin))"]}
    - {table: lab, say: yeah just scoot the blue vial like five centimeters to the left, end: [[vial_1, offset, 0, 0.05]], reference: ["put($vial_1, offset(left, 5 cm))"]}
    - {table: playroom, say: alright so the white one the white brick that goes on the yellow one, end: [[white, "on", yellow]], reference: ["put($white, on($yellow))"]}
    - {table: sewing, say: hey could you get both of those buttons and er stick em in the tin for me, end: [[button_1, in, tin], [button_2, in, tin]], reference: ["put(type(button), in($tin))"]}
    - {table: kitchen, say: onion goes in the white ramekin actually no make that the colander, end: [[onion, in, colander]], reference: ["put($onion, in($colander))"]}
    - {table: pantry, say: right so what i want is the the red jar and the brown jar swapped round you know, end: [[small, spot_of, medium], [medium, spot_of, small]], reference: ["swap($small, $medium)"]}
  questions:
    - {table: sewing, say: "How many spools have we got?", expect: answer, mentions: ["5"], reference: ["say(count(type(spool)))"]}
    - {table: lab, say: what's in the petri dish, expect: answer, mentions: [stopper, magnet], omits: [timer], reference: ["say(list(that(all, in($dish))))"]}
    - {table: kitchen, say: "Is the colander empty?", expect: answer, mentions: ["yes"], reference: ["say(empty($colander))"]}
    - {table: desk, say: "What colour is the glue stick?", expect: answer, mentions: [yellow], reference: ["say(color_of($glue_stick))"]}
    - {table: desk, say: "Does the eraser weigh more than the stapler?", expect: answer, mentions: ["no"], reference: ["say(exceeds($eraser, $stapler, mass))"]}
    - {table: kitchen, say: "How far is it from the plum to the onion?", expect: answer, mentions: [plum, onion, centre], reference: ["say(distance($plum, $onion))"]}
    - {table: playroom, say: "is the green brick on the red one?", expect: answer, mentions: ["yes"], reference: ["say(holds($green, on($red)))"]}
    - {table: sewing, say: "Are there more buttons than spools?", expect: answer, mentions: ["no"], reference: ["say(more(type(button), type(spool)))"]}
  follow_ups:
    - {table: desk, earlier: [Put the eraser in the letter tray.], say: "Oops, undo that.", end: [[eraser, as_at_first]], reference: ["put($eraser, in($letter_tray))", undo]}
    - {table: kitchen, earlier: [Put the plum in the colander.], say: Same with the peach., end: [[peach, in, colander]], reference: ["put($plum, in($colander))", "put($peach, in($colander))"]}
    - {table: lab, earlier: [Move the timer 4 cm to the left.], say: another 3 cm, end: [[timer, offset, 0, 0.03]], reference: ["put($timer, offset(left, 4 cm))", "put($timer, offset(left, 3 cm))"]}
    - {table: workshop, earlier: [Put the wrench in the red bin.], say: "Sorry, I meant the other bin.", end: [[wrench, in, right_bin]], reference: ["put($wrench, in($left_bin))", "put($wrench, in($right_bin))"]}
    - {table: pantry, earlier: ["Where is the granola bar?"], say: Put it in the basket., end: [[granola_bar, in, basket]], reference: ["say(where($granola_bar))", "put($granola_bar, in($basket))"]}
    - {table: kitchen, earlier: [Put the plum in the colander., Put the onion in the colander.], say: The plum can go back where it came from., end: [[plum, as_at_first]], reference: ["put($plum, in($colander))", "put($onion, in($colander))", "undo($plum)"]}
    - {table: sewing, earlier: [Put the leftmost red spool in the tin.], say: now the other red one, end: [[spool_3, in, tin]], reference: ["put($spool_1, in($tin))", "put($spool_3, in($tin))"]}
  memory:
    - {table: desk, say: Send the glue stick to the outbox., end: [[glue_stick, region, outbox]], reference: ['put($glue_stick, region("outbox"))']}
    - {table: workshop, say: "For future reference, the wrench lives in the blue bin.", expect: answer, mentions: [remember, wrench], reference: ["remember($wrench, in($right_bin))"]}
    - {table: kitchen, earlier: [Remember that the onion belongs in the colander.], say: Time to tidy up., end: [[onion, in, colander]], reference: ["remember($onion, in($colander))", tidy]}
    - {table: pantry, earlier: [Call the granola bar my lunch.], say: Put my lunch in the basket., end: [[granola_bar, in, basket]], reference: ['name_object("my lunch", $granola_bar)', 'put(named("my lunch"), in($basket))']}
    - {table: playroom, earlier: [Let's call the far left quarter of the table the garage.], say: Park the white brick in the garage., end: [[white, side, far], [white, side, left]], reference: ['name_region("garage", quadrant(far, left))', 'put($white, region("garage"))']}
    - {table: lab, earlier: [Remember that the timer goes in the rack.], say: "What have I told you to remember?", expect: answer, mentions: [remember, timer], reference: ["remember($timer, in($rack))", recall]}
    - {table: lab, earlier: [Remember that the vials go in the rack.], say: Wipe your memory., expect: answer, mentions: [forgotten], reference: ["remember(type(vial), in($rack))", "forget(all)"]}
  unclear:
    - {table: desk, say: Pick up the stapler., about: [stapler], answers: [in the letter tray], end: [[stapler, in, letter_tray]], reference: ["ask(where, $stapler)", "put($stapler, in($letter_tray))"]}
    - {table: lab, say: Put the vial in the rack., answers: [the green one], end: [[vial_2, in, rack]], reference: ["ask(which, type(vial))", "put($vial_2, in($rack))"]}
    - {table: workshop, say: The wrench goes in the bin., answers: [Red.], end: [[wrench, in, left_bin]], reference: ["ask(which, type(parts_bin))", "put($wrench, in($left_bin))"]}
    - {table: pantry, say: grab the smallest jar, about: [small], answers: [put it in the basket], end: [[small, in, basket]], reference: ["ask(where, smallest(type(jar)))", "put($small, in($basket))"]}
    - {table: kitchen, say: Put it over there., expect: question, reference: ["ask(what)"]}
    - {table: sewing, say: Move the thimble., expect: question, about: [thimble], reference: ["ask(where, $thimble)"]}
    - {table: sewing, say: Put the red spool in the tin., answers: [the one on the left], end: [[spool_1, in, tin]], reference: ["ask(which, color(red, type(spool)))", "put($spool_1, in($tin))"]}
  refusals:
    - {table: desk, say: Put the scissors in the letter tray., expect: refusal, reference: ['decline(missing, "scissors")']}
    - {table: kitchen, say: Chop the onion for me., expect: refusal, reference: ['decline(cannot, "chop")']}
    - {table: pantry, say: unscrew the lid of the green jar, expect: refusal, reference: ['decline(cannot, "unscrew")']}
    - {table: workshop, say: Book me a taxi for six o'clock., expect: refusal, reference: ["decline(unrelated)"]}
    - {table: playroom, say: Put the pink brick on the coaster., expect: question_or_refusal, reference: ['decline(missing, "pink brick")']}
    - {table: sewing, say: Arrange the spools so they look like a cat., expect: question_or_refusal, reference: ['decline(cannot, "draw")']}
    - {table: lab, say: Hold the blue vial up in the air while I look at it., expect: question_or_refusal, reference: ['decline(cannot, "hold")']}
