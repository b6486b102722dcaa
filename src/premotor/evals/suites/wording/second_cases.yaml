# A second set of held-out cases: 300 model-written requests, with their checks and reference replies. They were
# written without sight of the training data, and none is a near copy of a training sentence. Do not train or tune on
# them. `benchmarks/wording.py` runs this file, and `cases.py` describes the format.
tables:
  sewing:
    objects:
      red:
        type: thread spool
        color: red
        shape: cylinder
        size: [3.5, 4]
        at: [0.36, 0.28]
      blue:
        type: thread spool
        color: blue
        shape: cylinder
        size: [3.5, 4]
        at: [0.37, 0.16]
      yellow:
        type: thread spool
        color: yellow
        shape: cylinder
        size: [3.5, 4]
        at: [0.35, 0.04]
      thimble:
        color: gray
        shape: cylinder
        size: [2.5, 3]
        at: [0.39, -0.09]
      scissors:
        color: orange
        size: [12, 4, 2]
        kinds: [tool]
        at: [0.39, -0.25]
        yaw: 35
      pincushion:
        color: green
        shape: cylinder
        size: [6, 4]
        at: [0.56, 0.05]
      dish:
        type: glass dish
        color: white
        shape: bowl
        size: [15, 2.5]
        at: [0.61, 0.25]
      basket:
        color: brown
        shape: tray
        size: [19, 25, 3]
        at: [0.6, -0.2]
  hallway:
    objects:
      wallet:
        color: brown
        size: [9, 6, 2.5]
        mass: 110
        at: [0.4, 0.21]
        yaw: 25
      key_fob:
        color: black
        size: [5, 3, 2]
        mass: 30
        at: [0.42, 0.02]
      sunglasses:
        color: purple
        size: [12, 4, 3]
        mass: 25
        at: [0.4, -0.22]
        yaw: -40
      flashlight:
        color: yellow
        shape: cylinder
        size: [4, 11]
        kinds: [tool]
        mass: 220
        at: [0.58, 0.03]
      bowl:
        type: wooden bowl
        color: brown
        shape: bowl
        size: [17, 3]
        at: [0.61, 0.24]
      tray:
        type: letter tray
        color: gray
        shape: tray
        size: [18, 24, 2.5]
        at: [0.61, -0.21]
      lighter:
        color: red
        size: [6, 2.5, 2]
        mass: 18
        in: bowl
  lab:
    objects:
      vial_1:
        color: blue
        shape: cylinder
        size: [3, 5]
        at: [0.35, 0.29]
      vial_2:
        color: red
        shape: cylinder
        size: [3, 5]
        at: [0.35, 0.19]
      vial_3:
        color: blue
        shape: cylinder
        size: [3, 5]
        at: [0.35, 0.09]
      vial_4:
        color: red
        shape: cylinder
        size: [3, 5]
        at: [0.35, -0.01]
      vial_5:
        color: blue
        shape: cylinder
        size: [3, 5]
        at: [0.35, -0.11]
      stopwatch:
        color: black
        shape: cylinder
        size: [5, 2.5]
        at: [0.48, 0.08]
      magnet:
        color: gray
        size: [6, 3, 2.5]
        at: [0.47, -0.1]
        yaw: 30
      rack:
        color: white
        shape: tray
        size: [33, 12, 2.5]
        compartments: 3
        at: [0.63, 0.17]
        yaw: 90
      waste:
        type: waste bin
        color: yellow
        shape: tray
        size: [18, 22, 3]
        at: [0.61, -0.22]
    regions:
      cooling zone:
        x: [0.3, 0.46]
        y: [-0.35, -0.19]
  bakery:
    objects:
      pink_plate:
        type: plate
        color: pink
        shape: bowl
        size: [18, 2]
        at: [0.61, 0.24]
      green_plate:
        type: plate
        color: green
        shape: bowl
        size: [18, 2]
        at: [0.61, 0.03]
      box:
        type: cake box
        color: white
        shape: tray
        size: [20, 23, 3]
        at: [0.6, -0.225]
      mac_1:
        type: macaron
        color: green
        shape: cylinder
        size: [3.5, 2.5]
        kinds: [snack, food]
        at: [0.34, 0.3]
      mac_2:
        type: macaron
        color: pink
        shape: cylinder
        size: [3.5, 2.5]
        kinds: [snack, food]
        at: [0.43, 0.22]
      mac_3:
        type: macaron
        color: pink
        shape: cylinder
        size: [3.5, 2.5]
        kinds: [snack, food]
        at: [0.35, 0.12]
      mac_4:
        type: macaron
        color: green
        shape: cylinder
        size: [3.5, 2.5]
        kinds: [snack, food]
        at: [0.42, 0.02]
      doughnut:
        color: brown
        shape: cylinder
        size: [6, 3]
        kinds: [snack, food]
        at: [0.37, -0.12]
      whisk:
        color: gray
        size: [13, 3, 3]
        kinds: [tool]
        at: [0.39, -0.27]
        yaw: 15
  hardware:
    objects:
      nut_1:
        type: hex nut
        color: gray
        shape: cylinder
        size: [3, 2]
        at: [0.34, 0.3]
      nut_2:
        type: hex nut
        color: gray
        shape: cylinder
        size: [3, 2]
        at: [0.43, 0.23]
      nut_3:
        type: hex nut
        color: gray
        shape: cylinder
        size: [3, 2]
        at: [0.34, 0.15]
      nut_4:
        type: hex nut
        color: gray
        shape: cylinder
        size: [3, 2]
        at: [0.44, 0.08]
      nut_5:
        type: hex nut
        color: gray
        shape: cylinder
        size: [3, 2]
        at: [0.34, 0.0]
      nut_6:
        type: hex nut
        color: gray
        shape: cylinder
        size: [3, 2]
        at: [0.43, -0.07]
      wrench:
        color: blue
        size: [12, 3, 2]
        kinds: [tool]
        at: [0.39, -0.19]
        yaw: 10
      tape_measure:
        color: yellow
        size: [5, 5, 3]
        kinds: [tool]
        at: [0.37, -0.31]
      red:
        type: tub
        color: red
        shape: tray
        size: [18, 20, 2.5]
        at: [0.61, 0.235]
      black:
        type: tub
        color: black
        shape: tray
        size: [18, 20, 2.5]
        at: [0.61, 0.0]
      white:
        type: tub
        color: white
        shape: tray
        size: [18, 20, 2.5]
        at: [0.61, -0.235]
  mailroom:
    objects:
      big:
        type: parcel
        color: brown
        size: [10, 6.5, 5]
        mass: 120
        at: [0.39, 0.05]
      mid:
        type: parcel
        color: white
        size: [8, 5.5, 4]
        mass: 480
        at: [0.37, 0.24]
      little:
        type: parcel
        color: yellow
        size: [6, 4.5, 3]
        mass: 250
        at: [0.44, -0.11]
      stamp:
        type: rubber stamp
        color: red
        size: [3.5, 3.5, 5]
        mass: 45
        at: [0.35, -0.27]
      tape:
        type: tape roll
        color: blue
        shape: cylinder
        size: [6, 3]
        mass: 70
        at: [0.48, -0.27]
      crate:
        color: gray
        shape: tray
        size: [20, 28, 3]
        at: [0.6, 0.2]
    regions:
      dispatch:
        x: [0.55, 0.7]
        y: [-0.35, -0.18]
      returns:
        x: [0.55, 0.7]
        y: [-0.15, 0.02]
  playroom:
    objects:
      green:
        type: brick
        color: green
        size: [5, 5, 3]
        kinds: [toy]
        at: [0.41, 0.23]
      orange:
        type: brick
        color: orange
        size: [5, 5, 3]
        kinds: [toy]
        'on': green
      white:
        type: brick
        color: white
        size: [5, 5, 3]
        kinds: [toy]
        'on': orange
      purple:
        type: brick
        color: purple
        size: [5, 5, 3]
        kinds: [toy]
        at: [0.41, 0.0]
      red:
        type: brick
        color: red
        size: [5, 5, 3]
        kinds: [toy]
        'on': purple
      blue:
        type: brick
        color: blue
        size: [5, 5, 3]
        kinds: [toy]
        at: [0.35, -0.24]
      duck:
        type: rubber duck
        color: yellow
        size: [4.5, 4, 4]
        kinds: [toy]
        at: [0.62, 0.28]
      pacifier:
        color: pink
        size: [4, 3, 3]
        at: [0.61, 0.09]
      chest:
        type: toy chest
        color: brown
        shape: tray
        size: [20, 26, 3]
        at: [0.6, -0.2]
  farm:
    objects:
      sheep_1:
        color: white
        size: [4, 3, 3.5]
        kinds: [toy]
        at: [0.34, 0.3]
      sheep_2:
        color: black
        size: [4, 3, 3.5]
        kinds: [toy]
        at: [0.42, 0.27]
      sheep_3:
        color: white
        size: [4, 3, 3.5]
        kinds: [toy]
        at: [0.35, 0.22]
      sheep_4:
        color: white
        size: [4, 3, 3.5]
        kinds: [toy]
        at: [0.67, 0.3]
      cow_1:
        color: brown
        size: [5, 3, 4]
        kinds: [toy]
        at: [0.36, -0.06]
      pig_1:
        color: pink
        size: [4, 3, 3]
        kinds: [toy]
        at: [0.36, -0.17]
      cow_2:
        color: black
        size: [5, 3, 4]
        kinds: [toy]
        at: [0.36, -0.28]
      pig_2:
        color: pink
        size: [4, 3, 3]
        kinds: [toy]
        at: [0.55, 0.04]
      tractor:
        color: red
        size: [6, 4, 4]
        kinds: [toy]
        at: [0.56, 0.13]
      wagon:
        color: green
        shape: tray
        size: [19, 25, 3]
        at: [0.605, -0.21]
  shore:
    objects:
      shell_1:
        type: seashell
        color: white
        size: [4, 3.5, 2.5]
        at: [0.35, -0.3]
      shell_2:
        type: seashell
        color: pink
        size: [4, 3.5, 2.5]
        at: [0.45, -0.3]
      shell_3:
        type: seashell
        color: white
        size: [4, 3.5, 2.5]
        at: [0.55, -0.3]
      shell_4:
        type: seashell
        color: pink
        size: [4, 3.5, 2.5]
        at: [0.65, -0.3]
      shell_5:
        type: seashell
        color: orange
        size: [4, 3.5, 2.5]
        at: [0.34, 0.29]
      big:
        type: pebble
        color: gray
        shape: ball
        size: [6]
        mass: 260
        at: [0.38, -0.06]
      mid:
        type: pebble
        color: black
        shape: ball
        size: [4.6]
        mass: 130
        at: [0.63, -0.08]
      tiny:
        type: pebble
        color: gray
        shape: ball
        size: [3.2]
        mass: 45
        at: [0.43, 0.09]
      bucket:
        color: blue
        shape: bowl
        size: [24, 4]
        at: [0.59, 0.22]
  studio:
    objects:
      glue:
        type: glue bottle
        color: white
        shape: cylinder
        size: [4.5, 11]
        at: [0.42, 0.24]
        yaw: 90
        lying: true
      varnish:
        type: varnish can
        color: gray
        shape: cylinder
        size: [5, 11]
        at: [0.62, 0.26]
      brush:
        type: paintbrush
        color: red
        size: [14, 2.5, 2]
        kinds: [tool]
        at: [0.62, 0.05]
        yaw: 50
      eraser:
        color: pink
        size: [7, 3.5, 2.5]
        at: [0.39, 0.03]
        yaw: -25
      paint_box:
        color: blue
        size: [15, 11, 5]
        at: [0.47, -0.16]
      marker:
        color: green
        size: [11, 2.5, 2.5]
        kinds: [tool]
        at: [0.64, -0.27]
        yaw: 115
  pantry:
    objects:
      colander:
        color: gray
        shape: bowl
        size: [24, 4]
        at: [0.58, 0.21]
      pan:
        type: baking pan
        color: black
        shape: tray
        size: [21, 28, 3]
        at: [0.595, -0.19]
      peach:
        color: orange
        shape: ball
        size: [5.5]
        kinds: [fruit, food]
        in: colander
        at: [0.58, 0.26]
      onion:
        color: white
        shape: ball
        size: [5]
        kinds: [food]
        in: colander
        at: [0.58, 0.16]
      plum:
        color: purple
        shape: ball
        size: [4.5]
        kinds: [fruit, food]
        at: [0.36, 0.29]
      zucchini:
        color: green
        size: [11, 3.5, 3.5]
        kinds: [food]
        at: [0.38, 0.15]
        yaw: 10
      soda:
        type: soda can
        color: red
        shape: cylinder
        size: [5.5, 10]
        kinds: [drink]
        at: [0.38, -0.01]
      tangerine:
        color: orange
        shape: ball
        size: [5]
        kinds: [fruit, food]
        at: [0.37, -0.16]
      sponge:
        at: [0.38, -0.29]
  spices:
    objects:
      red:
        type: spice jar
        color: red
        shape: cylinder
        size: [4, 5]
        mass: 170
        at: [0.35, 0.27]
      green:
        type: spice jar
        color: green
        shape: cylinder
        size: [4, 9]
        mass: 60
        at: [0.64, 0.13]
      yellow:
        type: spice jar
        color: yellow
        shape: cylinder
        size: [4, 7]
        mass: 110
        at: [0.5, -0.02]
      brown:
        type: spice jar
        color: brown
        shape: cylinder
        size: [4, 3.5]
        mass: 85
        at: [0.4, -0.28]
      cube_1:
        type: stock cube
        color: orange
        size: [3, 3, 3]
        kinds: [food]
        at: [0.52, 0.29]
      cube_2:
        type: stock cube
        color: orange
        size: [3, 3, 3]
        kinds: [food]
        at: [0.42, 0.12]
      cube_3:
        type: stock cube
        color: orange
        size: [3, 3, 3]
        kinds: [food]
        at: [0.33, -0.1]
      pot:
        type: saucepan
        color: gray
        shape: bowl
        size: [21, 3.5]
        at: [0.6, -0.23]
cases:
  places:
  - table: sewing
    say: The thimble would be handier behind the pincushion.
    end:
    - [thimble, behind, pincushion]
    reference: ['put($thimble, behind($pincushion))']
  - table: hallway
    say: Find a spot for the key fob on the wallet's left-hand side.
    end:
    - [key_fob, left_of, wallet]
    reference: ['put($key_fob, left_of($wallet))']
  - table: mailroom
    say: rubber stamp, middle of the table
    end:
    - [stamp, center]
    reference: ['put($stamp, center)']
  - table: lab
    say: That magnet is going to wreck the stopwatch. Get the magnet well clear of it.
    end:
    - [magnet, away_from, stopwatch]
    reference: ['put($magnet, away_from($stopwatch))']
  - table: playroom
    say: Could you sit the duck down between the pacifier and the blue brick?
    end:
    - [duck, between, pacifier, blue]
    reference: ['put($duck, between($pacifier, $blue))']
  - table: farm
    say: Park the tractor in front of the wagon.
    end:
    - [tractor, in_front_of, wagon]
    reference: ['put($tractor, in_front_of($wagon))']
  - table: shore
    say: I think the orange seashell would look nicer next to the black pebble
    end:
    - [shell_5, near, mid]
    reference: ['put($shell_5, near($mid))']
  - table: spices
    say: Take the brown jar all the way to the far left corner of the table.
    end:
    - [brown, corner, far, left]
    reference: ['put($brown, corner(far, left))']
  - table: studio
    say: Behind the glue bottle is where I want the eraser.
    end:
    - [eraser, behind, glue]
    reference: ['put($eraser, behind($glue))']
  - table: mailroom
    say: I'm left-handed, so bring the tape roll over to the left half of the table.
    end:
    - [tape, side, left]
    reference: ['put($tape, side(left))']
  - table: hallway
    say: Flashlight along to the near edge, if you would.
    end:
    - [flashlight, edge, near]
    reference: ['put($flashlight, edge(near))']
  - table: sewing
    say: Move the yellow spool so that the pincushion is on its right.
    end:
    - [yellow, left_of, pincushion]
    reference: ['put($yellow, left_of($pincushion))']
  - table: spices
    say: The red jar's on the wrong side of the table, send it across to the other one.
    end:
    - [red, other_side]
    reference: ['put($red, other_side)']
  - table: pantry
    say: The plum looks lonely. Bring the tangerine over to keep it company.
    end:
    - [tangerine, near, plum]
    reference: ['put($tangerine, near($plum))']
  - table: playroom
    say: Place the pacifier behind the blue brick, thanks.
    end:
    - [pacifier, behind, blue]
    reference: ['put($pacifier, behind($blue))']
  measures:
  - table: hallway
    say: Shift the key fob rightwards by six centimetres.
    end:
    - [key_fob, offset, 0, -0.06]
    reference: ['put($key_fob, offset(right, 6 cm))']
  - table: mailroom
    say: Tape roll needs to go 120 mm forward.
    end:
    - [tape, offset, 0.12, 0]
    reference: ['put($tape, offset(forward, 120 mm))']
  - table: spices
    say: yellow jar to x=0.62 y=-0.02
    end:
    - [yellow, at, 0.62, -0.02]
    reference: ['put($yellow, at(0.62, -0.02))']
  - table: playroom
    say: Bring the duck a couple of inches nearer to me, two exactly.
    end:
    - [duck, offset, -0.051, 0]
    reference: ['put($duck, offset(back, 2 in))']
  - table: sewing
    say: Leave a 7 cm gap and put the thimble behind the blue spool.
    end:
    - [thimble, behind, blue, 0.07]
    reference: ['put($thimble, behind($blue, 7 cm))']
  - table: shore
    say: Move the black pebble 8 cm in the direction of the biggest pebble.
    end:
    - [mid, toward, big, 0.08]
    reference: ['put($mid, toward($big, 8 cm))']
  - table: lab
    say: The stopwatch is 9 cm too far to the right. Please correct that.
    end:
    - [stopwatch, offset, 0, 0.09]
    reference: ['put($stopwatch, offset(left, 9 cm))']
  - table: studio
    say: Just a smidge to the left with the eraser.
    end:
    - [eraser, nudged, left]
    reference: ['put($eraser, offset(left))']
  - table: farm
    say: Reverse the tractor 0.1 m toward the robot's side of the table.
    end:
    - [tractor, offset, -0.1, 0]
    reference: ['put($tractor, offset(back, 0.1 m))']
  - table: mailroom
    say: Target coordinates for the rubber stamp are 0.63, -0.08.
    end:
    - [stamp, at, 0.63, -0.08]
    reference: ['put($stamp, at(0.63, -0.08))']
  - table: hallway
    say: Bring the key fob up on the wallet's right until only three centimetres of table show between them.
    end:
    - [key_fob, right_of, wallet, 0.03]
    reference: ['put($key_fob, right_of($wallet, 3 cm))']
  - table: spices
    say: Back the green jar off from the yellow jar by another 5 cm.
    end:
    - [green, further_from, yellow, 0.05]
    reference: ['put($green, further_from($yellow, 5 cm))']
  - table: playroom
    say: Blue brick 4.5cm to the left pls
    end:
    - [blue, offset, 0, 0.045]
    reference: ['put($blue, offset(left, 4.5 cm))']
  - table: shore
    say: Can you place the smallest pebble one inch in front of the black one?
    end:
    - [tiny, in_front_of, mid, 0.025]
    reference: ['put($tiny, in_front_of($mid, 1 in))']
  - table: sewing
    say: Eleven centimetres further from me and the red spool will be perfect.
    end:
    - [red, offset, 0.11, 0]
    reference: ['put($red, offset(forward, 11 cm))']
  containers:
  - table: sewing
    say: I've finished hemming, so the scissors can go back in the basket.
    end:
    - [scissors, in, basket]
    reference: ['put($scissors, in($basket))']
  - table: hallway
    say: Fish the lighter out of the bowl.
    end:
    - [lighter, out_of, bowl]
    reference: ['put($lighter, out_of($bowl))']
  - table: pantry
    say: I need the colander, could you get everything out of it?
    end:
    - [peach, out_of, colander]
    - [onion, out_of, colander]
    reference: ['put(that(all, in($colander)), out_of($colander))']
  - table: bakery
    say: Plate up the macarons so each one matches the colour of its plate.
    end:
    - [mac_1, in, green_plate]
    - [mac_4, in, green_plate]
    - [mac_2, in, pink_plate]
    - [mac_3, in, pink_plate]
    reference: ['put(type(macaron), in_matching(type(plate)))']
  - table: lab
    say: Magnet into the middle compartment of the rack.
    end:
    - [magnet, compartment, rack, 2, 3]
    reference: ['put($magnet, compartment($rack, 2))']
  - table: hardware
    say: The black tub is for tools. Load them in.
    end:
    - [wrench, in, black]
    - [tape_measure, in, black]
    reference: ['put(kind(tool), in($black))']
  - table: mailroom
    say: Tuck the stamp into the crate's far left corner.
    end:
    - [stamp, corner_of, crate, far, left]
    reference: ['put($stamp, corner_of($crate, far, left))']
  - table: playroom
    say: duck and pacifier both in the toy chest please
    end:
    - [duck, in, chest]
    - [pacifier, in, chest]
    reference: ['put(and($duck, $pacifier), in($chest))']
  - table: pantry
    say: From the colander to the baking pan with the onion.
    end:
    - [onion, in, pan]
    reference: ['put($onion, in($pan))']
  - table: shore
    say: Collect up all the pebbles in the bucket for me.
    end:
    - [big, in, bucket]
    - [mid, in, bucket]
    - [tiny, in, bucket]
    reference: ['put(type(pebble), in($bucket))']
  - table: bakery
    say: Centre the doughnut in the cake box.
    end:
    - [doughnut, middle_of, box]
    reference: ['put($doughnut, middle_of($box))']
  - table: hallway
    say: Whatever's lying in the wooden bowl should be in the letter tray instead.
    end:
    - [lighter, in, tray]
    reference: ['put(that(all, in($bowl)), in($tray))']
  - table: spices
    say: The saucepan gets all three stock cubes.
    end:
    - [cube_1, in, pot]
    - [cube_2, in, pot]
    - [cube_3, in, pot]
    reference: ['put(type(stock_cube), in($pot))']
  - table: sewing
    say: Spools in the basket, and the glass dish is for the thimble.
    end:
    - [red, in, basket]
    - [blue, in, basket]
    - [yellow, in, basket]
    - [thimble, in, dish]
    reference: ['put(type(thread_spool), in($basket)); put($thimble, in($dish))']
  - table: farm
    say: Time for the cows to board the wagon!
    end:
    - [cow_1, in, wagon]
    - [cow_2, in, wagon]
    reference: ['put(type(cow), in($wagon))']
  stacks:
  - table: mailroom
    say: Sit the yellow parcel on top of the brown one.
    end:
    - [little, 'on', big]
    reference: ['put($little, on($big))']
  - table: mailroom
    say: To save space, stack all the parcels, going from big at the base to small at the top.
    end:
    - [stack, big, mid, little]
    reference: ['arrange(by_size(type(parcel)), stack)']
  - table: playroom
    say: Cap the shorter tower with the blue brick.
    end:
    - [blue, 'on', red]
    reference: ['put($blue, on($red))']
  - table: playroom
    say: The duck wants to ride on the blue brick.
    end:
    - [duck, 'on', blue]
    reference: ['put($duck, on($blue))']
  - table: playroom
    say: Lift the red brick down from the purple one.
    end:
    - [red, on_table]
    reference: ['put($red, table)']
  - table: sewing
    say: 'Make a tower of spools: yellow as the base, red next, blue to finish.'
    end:
    - [stack, yellow, red, blue]
    reference: ['arrange(and($yellow, $red, $blue), stack)']
  - table: spices
    say: Can the stock cubes be piled one on another? Any order is fine, go ahead.
    end:
    - [tower, cube_1, cube_2, cube_3]
    reference: ['arrange(type(stock_cube), stack)']
  - table: playroom
    say: Dismantle the tower with the green brick in it so all three are on the table.
    end:
    - [green, on_table]
    - [orange, on_table]
    - [white, on_table]
    reference: ['put(in_tower(all, $green), table)']
  - table: hallway
    say: Wallet underneath, key fob on top.
    end:
    - [key_fob, 'on', wallet]
    reference: ['put($key_fob, on($wallet))']
  - table: bakery
    say: balance one pink macaron on the other pink macaron
    end:
    - [tower, mac_2, mac_3]
    reference: ['arrange(color(pink, type(macaron)), stack)']
  - table: playroom
    say: Purple's below red at the moment and I'd like it above. Restack those two.
    end:
    - [stack, red, purple]
    reference: ['arrange(and($red, $purple), stack)']
  - table: mailroom
    say: Slip the brown parcel under the tape roll.
    end:
    - [tape, 'on', big]
    - [big, on_table]
    reference: ['put($big, under($tape))']
  - table: sewing
    say: Blue spool on the pincushion, then the thimble on the blue spool.
    end:
    - [stack, pincushion, blue, thimble]
    reference: ['put($blue, on($pincushion)); put($thimble, on($blue))']
  - table: playroom
    say: Take the white brick off its tower and add it to the top of the other tower.
    end:
    - [white, 'on', red]
    reference: ['put($white, on($red))']
  - table: studio
    say: Rest the eraser on the lid of the paint box.
    end:
    - [eraser, 'on', paint_box]
    reference: ['put($eraser, on($paint_box))']
  swaps:
  - table: sewing
    say: I've got the red and yellow spools the wrong way round. Switch them.
    end:
    - [red, spot_of, yellow]
    - [yellow, spot_of, red]
    reference: ['swap($red, $yellow)']
  - table: hallway
    say: key fob <-> flashlight
    end:
    - [key_fob, spot_of, flashlight]
    - [flashlight, spot_of, key_fob]
    reference: ['swap($key_fob, $flashlight)']
  - table: mailroom
    say: The stamp takes the tape roll's spot and vice versa.
    end:
    - [stamp, spot_of, tape]
    - [tape, spot_of, stamp]
    reference: ['swap($stamp, $tape)']
  - table: farm
    say: Have the two cows trade spots with each other.
    end:
    - [cow_1, spot_of, cow_2]
    - [cow_2, spot_of, cow_1]
    reference: ['swap($cow_1, $cow_2)']
  - table: shore
    say: Exchange the largest pebble with the smallest pebble.
    end:
    - [big, spot_of, tiny]
    - [tiny, spot_of, big]
    reference: ['swap($big, $tiny)']
  - table: spices
    say: Put the green jar where the red jar is, and the red where the green was.
    end:
    - [green, spot_of, red]
    - [red, spot_of, green]
    reference: ['swap($green, $red)']
  - table: playroom
    say: Do a switcheroo with the duck and the pacifier!
    end:
    - [duck, spot_of, pacifier]
    - [pacifier, spot_of, duck]
    reference: ['swap($duck, $pacifier)']
  - table: lab
    say: Transpose the stopwatch and the magnet, please.
    end:
    - [stopwatch, spot_of, magnet]
    - [magnet, spot_of, stopwatch]
    reference: ['swap($stopwatch, $magnet)']
  - table: pantry
    say: Plum and tangerine should each be in the other's place.
    end:
    - [plum, spot_of, tangerine]
    - [tangerine, spot_of, plum]
    reference: ['swap($plum, $tangerine)']
  - table: bakery
    say: Would you swap the doughnut for the leftmost macaron, position-wise?
    end:
    - [doughnut, spot_of, mac_1]
    - [mac_1, spot_of, doughnut]
    reference: ['swap($doughnut, $mac_1)']
  - table: sewing
    say: 'Musical chairs: red spool to blue''s place, blue to yellow''s, yellow to red''s.'
    end:
    - [red, spot_of, blue]
    - [blue, spot_of, yellow]
    - [yellow, spot_of, red]
    reference: ['put($red, spot_of($blue)); put($blue, spot_of($yellow)); put($yellow, spot_of($red))']
  - table: mailroom
    say: oops, mixed up the white parcel and the yellow one. can you switch them round
    end:
    - [mid, spot_of, little]
    - [little, spot_of, mid]
    reference: ['swap($mid, $little)']
  - table: spices
    say: 'Two swaps: red jar with brown jar, green jar with yellow jar.'
    end:
    - [red, spot_of, brown]
    - [brown, spot_of, red]
    - [green, spot_of, yellow]
    - [yellow, spot_of, green]
    reference: ['swap($red, $brown); swap($green, $yellow)']
  - table: farm
    say: The tractor and the black sheep are to exchange positions.
    end:
    - [tractor, spot_of, sheep_2]
    - [sheep_2, spot_of, tractor]
    reference: ['swap($tractor, $sheep_2)']
  - table: lab
    say: Reverse the positions of the vials at the two ends of the row.
    end:
    - [vial_1, spot_of, vial_5]
    - [vial_5, spot_of, vial_1]
    reference: ['swap($vial_1, $vial_5)']
  layouts:
  - table: spices
    say: Get the spice jars into one straight line, would you?
    end:
    - [line, red, green, yellow, brown]
    reference: ['arrange(type(spice_jar), line)']
  - table: spices
    say: A little pyramid out of the stock cubes, please.
    end:
    - [pyramid, cube_1, cube_2, cube_3]
    reference: [pyramid(type(stock_cube))]
  - table: hardware
    say: I'm photographing the nuts. Set them out three rows deep, two across.
    end:
    - [grid, 3, 2, nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
    reference: ['grid(type(hex_nut), 3, 2)']
  - table: shore
    say: Make the pebbles the three points of a triangle.
    end:
    - [polygon, big, mid, tiny]
    reference: ['arrange(type(pebble), triangle)']
  - table: bakery
    say: four macarons, one square. go
    end:
    - [polygon, mac_1, mac_2, mac_3, mac_4]
    reference: ['arrange(type(macaron), square)']
  - table: sewing
    say: Reorder the spools into a row that goes yellow, red, blue from left to right.
    end:
    - [row, yellow, red, blue]
    reference: ['arrange(and($yellow, $red, $blue), line)']
  - table: lab
    say: Stand the vials round in a circle.
    end:
    - [polygon, vial_1, vial_2, vial_3, vial_4, vial_5]
    reference: ['arrange(type(vial), circle)']
  - table: mailroom
    say: Parcels side by side in a row, biggest on the left, getting smaller to the right.
    end:
    - [row, big, mid, little]
    reference: ['arrange(by_size(type(parcel)), line)']
  - table: spices
    say: Row of stock cubes with 3 cm of space from one to the next.
    end:
    - [line, cube_1, cube_2, cube_3]
    - [spaced, 0.03, cube_1, cube_2, cube_3]
    reference: ['row(type(stock_cube), 3 cm)']
  - table: sewing
    say: 'Put the spools in single file going away from me: blue nearest, then yellow, then red.'
    end:
    - [column, blue, yellow, red]
    reference: ['column(and($blue, $yellow, $red))']
  - table: farm
    say: The sheep should stand in a 2x2 grid.
    end:
    - [grid, 2, 2, sheep_1, sheep_2, sheep_3, sheep_4]
    reference: ['grid(type(sheep), 2, 2)']
  - table: lab
    say: Separate the vials into groups according to colour.
    end:
    - - sorted
      - [vial_1, vial_3, vial_5]
      - [vial_2, vial_4]
    reference: ['group(type(vial), color)']
  - table: farm
    say: Those sheep are too bunched up. Spread them out so each has its own space.
    end:
    - [sheep_1, apart]
    - [sheep_2, apart]
    - [sheep_3, apart]
    - [sheep_4, apart]
    reference: ['put(type(sheep), apart)']
  - table: shore
    say: My daughter wants the pebbles lined up left to right from baby to daddy, smallest first.
    end:
    - [row, tiny, mid, big]
    reference: ['arrange(by_size(type(pebble), rising), line)']
  - table: spices
    say: Could the four jars mark the corners of a square?
    end:
    - [polygon, red, green, yellow, brown]
    reference: ['arrange(type(spice_jar), square)']
  skills:
  - table: studio
    say: The glue bottle's fallen over and it's going to leak!
    end:
    - [glue, standing]
    reference: [stand($glue)]
  - table: studio
    say: I'd prefer the varnish can on its side.
    end:
    - [varnish, lying]
    reference: [lay($varnish)]
  - table: studio
    say: Swivel the paintbrush 30 degrees clockwise.
    end:
    - [brush, turned, -30]
    reference: ['turn($brush, -30)']
  - table: studio
    say: Angle the marker the same way as the paintbrush.
    end:
    - [marker, parallel, brush]
    reference: ['align($marker, $brush)']
  - table: hallway
    say: The wallet's crooked and it's bugging me. Straighten it.
    end:
    - [wallet, square]
    reference: [align($wallet)]
  - table: hallway
    say: lie the flashlight down so it can't get knocked over
    end:
    - [flashlight, lying]
    reference: [lay($flashlight)]
  - table: sewing
    say: Rotate the scissors until they run parallel with the near edge of the table.
    end:
    - [scissors, along, y]
    reference: ['align($scissors, edge(near))']
  - table: lab
    say: 'Magnet: rotate 45° counterclockwise, in place.'
    end:
    - [magnet, turned, 45]
    reference: ['turn($magnet, 45)']
  - table: mailroom
    say: The white parcel's heavy, so don't lift it, just slide it 5 cm to the left.
    end:
    - [mid, offset, 0, 0.05]
    - [mid, never_lifted]
    reference: ['push($mid, offset(left, 5 cm))']
  - table: studio
    say: Upright with the glue, please, and lay the varnish down.
    end:
    - [glue, standing]
    - [varnish, lying]
    reference: [stand($glue); lay($varnish)]
  - table: mailroom
    say: Spin the brown parcel through a right angle.
    end:
    - [big, turned, 90]
    reference: ['turn($big, 90)']
  - table: hallway
    say: Could you turn the sunglasses so their long side follows the left edge of the table?
    end:
    - [sunglasses, along, x]
    reference: ['align($sunglasses, edge(left))']
  - table: studio
    say: Without picking it up, move the eraser 6 cm away from me.
    end:
    - [eraser, offset, 0.06, 0]
    - [eraser, never_lifted]
    reference: ['push($eraser, offset(forward, 6 cm))']
  - table: pantry
    say: Put the soda can in a horizontal position.
    end:
    - [soda, lying]
    reference: [lay($soda)]
  - table: farm
    say: Point the tractor sixty degrees further anticlockwise.
    end:
    - [tractor, turned, 60]
    reference: ['turn($tractor, 60)']
  counts:
  - table: hardware
    say: Every tub needs a pair of nuts.
    end:
    - - count
      - 2
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - red
    - - count
      - 2
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - black
    - - count
      - 2
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - white
    reference: ['each(type(hex_nut), in(type(tub)), 2)']
  - table: hardware
    say: Count out four hex nuts into the white tub.
    end:
    - - count
      - 4
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - white
    reference: ['put(any(type(hex_nut), 4), in($white))']
  - table: bakery
    say: There are two of us, so split the macarons fairly between the plates.
    end:
    - - count
      - 2
      - [mac_1, mac_2, mac_3, mac_4]
      - in
      - pink_plate
    - - count
      - 2
      - [mac_1, mac_2, mac_3, mac_4]
      - in
      - green_plate
    reference: ['distribute(type(macaron), in(type(plate)))']
  - table: bakery
    say: Box up half the macarons.
    end:
    - - count
      - 2
      - [mac_1, mac_2, mac_3, mac_4]
      - in
      - box
    reference: ['put(half_of(type(macaron)), in($box))']
  - table: lab
    say: Fill the rack with blue vials, one per compartment.
    end:
    - - count
      - 1
      - [vial_1, vial_3, vial_5]
      - compartment
      - rack
      - 1
      - 3
    - - count
      - 1
      - [vial_1, vial_3, vial_5]
      - compartment
      - rack
      - 2
      - 3
    - - count
      - 1
      - [vial_1, vial_3, vial_5]
      - compartment
      - rack
      - 3
      - 3
    reference: ['each(color(blue, type(vial)), compartment($rack))']
  - table: spices
    say: The recipe only calls for one stock cube. Into the saucepan, whichever you like.
    end:
    - - count
      - 1
      - [cube_1, cube_2, cube_3]
      - in
      - pot
    reference: ['put(any(type(stock_cube)), in($pot))']
  - table: farm
    say: Three of the sheep are off to market, load them in the wagon. I don't mind which.
    end:
    - - count
      - 3
      - [sheep_1, sheep_2, sheep_3, sheep_4]
      - in
      - wagon
    reference: ['put(any(type(sheep), 3), in($wagon))']
  - table: shore
    say: pop a couple of seashells in the bucket
    end:
    - - count
      - 2
      - [shell_1, shell_2, shell_3, shell_4, shell_5]
      - in
      - bucket
    reference: ['put(any(type(seashell), 2), in($bucket))']
  - table: hardware
    say: 2 nuts -> red tub, remaining nuts -> black tub
    end:
    - - count
      - 2
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - red
    - - count
      - 4
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - black
    reference: ['put(any(type(hex_nut), 2), in($red)); put(rest(type(hex_nut)), in($black))']
  - table: bakery
    say: Serve a single macaron per plate and pack the leftover macarons in the cake box.
    end:
    - - count
      - 1
      - [mac_1, mac_2, mac_3, mac_4]
      - in
      - pink_plate
    - - count
      - 1
      - [mac_1, mac_2, mac_3, mac_4]
      - in
      - green_plate
    - - count
      - 2
      - [mac_1, mac_2, mac_3, mac_4]
      - in
      - box
    reference: ['each(type(macaron), in(type(plate))); put(rest(type(macaron)), in($box))']
  - table: lab
    say: Any two of the blue vials can go in the waste bin.
    end:
    - - count
      - 2
      - [vial_1, vial_3, vial_5]
      - in
      - waste
    reference: ['put(any(color(blue, type(vial)), 2), in($waste))']
  - table: hardware
    say: Deal out all the nuts among the tubs like cards, same number in each.
    end:
    - - count
      - 2
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - red
    - - count
      - 2
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - black
    - - count
      - 2
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - white
    reference: ['distribute(type(hex_nut), in(type(tub)))']
  - table: sewing
    say: I'll want one spool in the glass dish and the other two in the basket; colour doesn't matter.
    end:
    - - count
      - 1
      - [red, blue, yellow]
      - in
      - dish
    - - count
      - 2
      - [red, blue, yellow]
      - in
      - basket
    reference: ['put(any(type(thread_spool)), in($dish)); put(rest(type(thread_spool)), in($basket))']
  - table: hardware
    say: Fifty percent of the hex nuts go in the black tub.
    end:
    - - count
      - 3
      - [nut_1, nut_2, nut_3, nut_4, nut_5, nut_6]
      - in
      - black
    reference: ['put(half_of(type(hex_nut)), in($black))']
  - table: mailroom
    say: Pick two parcels, your choice, and crate them.
    end:
    - - count
      - 2
      - [big, mid, little]
      - in
      - crate
    reference: ['put(any(type(parcel), 2), in($crate))']
  conditions:
  - table: hallway
    say: Should there be nothing in the letter tray, my wallet can go there.
    end:
    - [wallet, in, tray]
    reference: ['if(empty($tray), put($wallet, in($tray)))']
  - table: hallway
    say: Key fob in the wooden bowl, but only if the bowl's empty.
    expect: no_change
    reference: ['if(empty($bowl), put($key_fob, in($bowl)))']
  - table: pantry
    say: Is the onion in the colander? If so, move it to the baking pan.
    end:
    - [onion, in, pan]
    reference: ['if(holds($onion, in($colander)), put($onion, in($pan)))']
  - table: mailroom
    say: If the white parcel weighs more than the brown one, crate the white; otherwise crate the brown.
    end:
    - [mid, in, crate]
    reference: ['if(exceeds($mid, $big, mass), put($mid, in($crate)), put($big, in($crate)))']
  - table: lab
    say: If blue vials outnumber red vials, the magnet goes in the waste bin.
    end:
    - [magnet, in, waste]
    reference: ['if(more(color(blue, type(vial)), color(red, type(vial))), put($magnet, in($waste)))']
  - table: sewing
    say: Unless there's something in the basket already, put the scissors in there.
    end:
    - [scissors, in, basket]
    reference: ['if(empty($basket), put($scissors, in($basket)))']
  - table: farm
    say: In the event that there are more than five sheep, put the tractor in the wagon.
    expect: no_change
    reference: ['if(more(type(sheep), 5), put($tractor, in($wagon)))']
  - table: playroom
    say: if the red brick is sitting on the purple one put the duck in the chest, else the pacifier
    end:
    - [duck, in, chest]
    reference: ['if(holds($red, on($purple)), put($duck, in($chest)), put($pacifier, in($chest)))']
  - table: spices
    say: Assuming the red jar is taller than the green jar, it goes in the saucepan. If I'm wrong about that, put the brown
      jar in.
    end:
    - [brown, in, pot]
    reference: ['if(exceeds($red, $green, height), put($red, in($pot)), put($brown, in($pot)))']
  - table: bakery
    say: As long as we have exactly four macarons, the doughnut may go on the green plate.
    end:
    - [doughnut, in, green_plate]
    reference: ['if(as_many(type(macaron), 4), put($doughnut, in($green_plate)))']
  - table: shore
    say: If you can see an orange seashell anywhere, put it in the bucket.
    end:
    - [shell_5, in, bucket]
    reference: ['if(exists(color(orange, type(seashell))), put(color(orange, type(seashell)), in($bucket)))']
  - table: pantry
    say: In case the plum isn't in the colander yet, add it.
    end:
    - [plum, in, colander]
    reference: ['if(holds($plum, in($colander)), nothing, put($plum, in($colander)))']
  - table: hardware
    say: Wrench goes in the red tub if there are fewer than four nuts, and in the white tub if not.
    end:
    - [wrench, in, white]
    reference: ['if(more(4, type(hex_nut)), put($wrench, in($red)), put($wrench, in($white)))']
  - table: hallway
    say: First the lighter goes to the letter tray, and only after that the key fob into the wooden bowl.
    end:
    - [lighter, in, tray]
    - [key_fob, in, bowl]
    - [in_order, lighter, key_fob]
    reference: ['put($lighter, in($tray)); then(put($key_fob, in($bowl)))']
  - table: mailroom
    say: 'Have a look at which half of the table the tape roll''s in. Left half: leave it. Right half: put it in the crate.'
    end:
    - [tape, in, crate]
    reference: ['if(holds($tape, side(right)), put($tape, in($crate)))']
  ranks:
  - table: mailroom
    say: Whichever parcel weighs the most, get it into the crate.
    end:
    - [mid, in, crate]
    reference: ['put(heaviest(type(parcel)), in($crate))']
  - table: lab
    say: Second vial from the right goes in the waste bin.
    end:
    - [vial_4, in, waste]
    reference: ['put(nth(2, rightmost(type(vial))), in($waste))']
  - table: shore
    say: I'd like the two biggest pebbles in the bucket.
    end:
    - [big, in, bucket]
    - [mid, in, bucket]
    reference: ['put(first(2, largest(type(pebble))), in($bucket))']
  - table: spices
    say: tallest jar in the saucepan
    end:
    - [green, in, pot]
    reference: ['put(tallest(type(spice_jar)), in($pot))']
  - table: hardware
    say: Which nut is closest to the wrench? That one goes in the white tub.
    end:
    - [nut_6, in, white]
    reference: ['put(nearest(type(hex_nut), $wrench), in($white))']
  - table: playroom
    say: Put the highest brick of all into the toy chest.
    end:
    - [white, in, chest]
    reference: ['put(topmost(type(brick)), in($chest))']
  - table: lab
    say: Discard the centre vial of the five into the waste bin.
    end:
    - [vial_3, in, waste]
    reference: ['put(middle(type(vial)), in($waste))']
  - table: farm
    say: The sheep that's furthest from the robot needs a lift in the wagon.
    end:
    - [sheep_4, in, wagon]
    reference: ['put(farthest(type(sheep)), in($wagon))']
  - table: bakery
    say: Box the macaron that's furthest over to the left.
    end:
    - [mac_1, in, box]
    reference: ['put(leftmost(type(macaron)), in($box))']
  - table: mailroom
    say: The runner-up for size among the parcels belongs in the crate now.
    end:
    - [mid, in, crate]
    reference: ['put(second(largest(type(parcel))), in($crate))']
  - table: spices
    say: Take the stock cube nearest the front edge and drop it in the saucepan.
    end:
    - [cube_3, in, pot]
    reference: ['put(frontmost(type(stock_cube)), in($pot))']
  - table: hardware
    say: Starting at the left, the first three nuts go to the red tub.
    end:
    - [nut_1, in, red]
    - [nut_2, in, red]
    - [nut_3, in, red]
    reference: ['put(first(3, leftmost(type(hex_nut))), in($red))']
  - table: spices
    say: Could you move the jar with the least weight to the saucepan?
    end:
    - [green, in, pot]
    reference: ['put(lightest(type(spice_jar)), in($pot))']
  - table: shore
    say: The teeniest pebble can go in the bucket.
    end:
    - [tiny, in, bucket]
    reference: ['put(smallest(type(pebble)), in($bucket))']
  - table: sewing
    say: Into the basket with whichever spool lies farthest from the thimble.
    end:
    - [red, in, basket]
    reference: ['put(farthest(type(thread_spool), $thimble), in($basket))']
  patterns:
  - table: farm
    say: There's a pig stuck between two cows. Rescue it into the wagon.
    end:
    - [pig_1, in, wagon]
    reference: ['put(the(flanked(type(pig), type(cow))), in($wagon))']
  - table: farm
    say: The stray sheep, the one with no other sheep near it, goes in the wagon.
    end:
    - [sheep_4, in, wagon]
    reference: ['put(the(alone(type(sheep), type(sheep))), in($wagon))']
  - table: farm
    say: Load the sheep that are flocking together into the wagon.
    end:
    - [sheep_1, in, wagon]
    - [sheep_2, in, wagon]
    - [sheep_3, in, wagon]
    reference: ['put(in_cluster(type(sheep)), in($wagon))']
  - table: farm
    say: Wagon for the pig that's right by the tractor.
    end:
    - [pig_2, in, wagon]
    reference: ['put(the(next_to(type(pig), $tractor)), in($wagon))']
  - table: shore
    say: All the seashells that make up the straight line can go in the bucket.
    end:
    - [shell_1, in, bucket]
    - [shell_2, in, bucket]
    - [shell_3, in, bucket]
    - [shell_4, in, bucket]
    reference: ['put(in_row(type(seashell)), in($bucket))']
  - table: shore
    say: Which seashell isn't part of the row? Put that one in the bucket.
    end:
    - [shell_5, in, bucket]
    reference: ['put(except(type(seashell), in_row(type(seashell))), in($bucket))']
  - table: playroom
    say: Pack the brick that isn't in any tower into the chest.
    end:
    - [blue, in, chest]
    reference: ['put(except(type(brick), in_tower(type(brick))), in($chest))']
  - table: playroom
    say: The whole of the two-brick tower goes in the toy chest.
    end:
    - [purple, in, chest]
    - [red, in, chest]
    reference: ['put(in_tower(type(brick), 2), in($chest))']
  - table: playroom
    say: Take the top off the taller tower and put it in the chest.
    end:
    - [white, in, chest]
    reference: ['put(topmost(in_tower(all, topmost(all))), in($chest))']
  - table: hallway
    say: Put my sunglasses in whichever container has nothing in it.
    end:
    - [sunglasses, in, tray]
    reference: ['put($sunglasses, in(the(vacant(kind(container)))))']
  - table: pantry
    say: The plum goes in the container that's holding the onion.
    end:
    - [plum, in, colander]
    reference: ['put($plum, in(the(holding(kind(container), $onion))))']
  - table: lab
    say: One blue vial has a red vial on either side of it. Bin that one.
    end:
    - [vial_3, in, waste]
    reference: ['put(the(flanked(color(blue, type(vial)), color(red, type(vial)))), in($waste))']
  - table: playroom
    say: Set the duck on the brick that's all on its lonesome.
    end:
    - [duck, 'on', blue]
    reference: ['put($duck, on(the(alone(type(brick)))))']
  - table: shore
    say: move the white shell that has pink shells on both sides to the bucket
    end:
    - [shell_3, in, bucket]
    reference: ['put(the(flanked(color(white, type(seashell)), color(pink, type(seashell)))), in($bucket))']
  - table: sewing
    say: The spool neighbouring the thimble should go in the glass dish.
    end:
    - [yellow, in, dish]
    reference: ['put(nearest(type(thread_spool), $thimble), in($dish))']
  narrowing:
  - table: shore
    say: Down the right side there's a line of shells. Two of them are pink. I mean the farther of those two. Bucket, please.
    end:
    - [shell_4, in, bucket]
    reference: ['put(rearmost(color(pink, type(seashell))), in($bucket))']
  - table: lab
    say: Start with the vials. Ignore the red ones. From what's left, choose the rightmost, and put it in the waste bin.
    end:
    - [vial_5, in, waste]
    reference: ['put(rightmost(color(blue, type(vial))), in($waste))']
  - table: farm
    say: You see the group of sheep near the front? One's black. That's the one for the wagon.
    end:
    - [sheep_2, in, wagon]
    reference: ['put($sheep_2, in($wagon))']
  - table: pantry
    say: Look in the colander. Only one thing in there is a fruit. It needs to go in the baking pan.
    end:
    - [peach, in, pan]
    reference: ['put(that(kind(fruit), in($colander)), in($pan))']
  - table: playroom
    say: There are two towers. Go to the one on the right. Its top brick goes in the chest.
    end:
    - [red, in, chest]
    reference: ['put($red, in($chest))']
  - table: bakery
    say: I fancy a macaron. A pink one. The pink one that's more to the left. Put it on the green plate.
    end:
    - [mac_2, in, green_plate]
    reference: ['put(leftmost(color(pink, type(macaron))), in($green_plate))']
  - table: shore
    say: It's a pebble I want, a gray one, and the bigger of the gray ones. Put it in the bucket.
    end:
    - [big, in, bucket]
    reference: ['put(largest(color(gray, type(pebble))), in($bucket))']
  - table: mailroom
    say: We have three parcels. Forget the largest. Of the other two the lighter one goes in the crate.
    end:
    - [little, in, crate]
    reference: ['put(lightest(except(type(parcel), largest(type(parcel)))), in($crate))']
  - table: spices
    say: Think of just the jars on the left half of the table. Now the shorter one. Move that to the saucepan.
    end:
    - [red, in, pot]
    reference: ['put(shortest(that(type(spice_jar), side(left))), in($pot))']
  - table: hardware
    say: There are a couple of tools on the bench. One of them's yellow. That goes into a tub, the red one.
    end:
    - [tape_measure, in, red]
    reference: ['put($tape_measure, in($red))']
  - table: farm
    say: Two of the animals are black. Not the sheep, the other. Put it in the wagon.
    end:
    - [cow_2, in, wagon]
    reference: ['put($cow_2, in($wagon))']
  - table: hallway
    say: Back left there's a bowl, and in the bowl there's something red, and that's what I want in the letter tray.
    end:
    - [lighter, in, tray]
    reference: ['put($lighter, in($tray))']
  - table: sewing
    say: Find the pincushion. Now find the spool closest to it. That spool goes in the basket.
    end:
    - [yellow, in, basket]
    reference: ['put(nearest(type(thread_spool), $pincushion), in($basket))']
  - table: lab
    say: ok so the row of vials - red ones only - the left one of those - into the rack
    end:
    - [vial_2, in, rack]
    reference: ['put(leftmost(color(red, type(vial))), in($rack))']
  - table: pantry
    say: I'm thinking of a fruit. It's orange in colour. It isn't in the colander. Put it in the baking pan!
    end:
    - [tangerine, in, pan]
    reference: ['put($tangerine, in($pan))']
  - table: shore
    say: Some of the shells are white. Of these, one is closer to the front than the other. Please put it in the bucket.
    end:
    - [shell_1, in, bucket]
    reference: ['put(frontmost(color(white, type(seashell))), in($bucket))']
  loose_names:
  - table: hallway
    say: Stick the torch in the letter tray, would you.
    end:
    - [flashlight, in, tray]
    reference: ['put($flashlight, in($tray))']
  - table: hallway
    say: my shades go in the tray
    end:
    - [sunglasses, in, tray]
    reference: ['put($sunglasses, in($tray))']
  - table: hardware
    say: Chuck the spanner in the black tub.
    end:
    - [wrench, in, black]
    reference: ['put($wrench, in($black))']
  - table: pantry
    say: Courgette into the roasting tin, please.
    end:
    - [zucchini, in, pan]
    reference: ['put($zucchini, in($pan))']
  - table: playroom
    say: Baby's dummy can go in the toy box.
    end:
    - [pacifier, in, chest]
    reference: ['put($pacifier, in($chest))']
  - table: bakery
    say: I'll have the donut on the pink dish.
    end:
    - [doughnut, in, pink_plate]
    reference: ['put($doughnut, in($pink_plate))']
  - table: shore
    say: Put the black rock in the pail.
    end:
    - [mid, in, bucket]
    reference: ['put($mid, in($bucket))']
  - table: mailroom
    say: The yellow package is ready for the crate.
    end:
    - [little, in, crate]
    reference: ['put($little, in($crate))']
  - table: lab
    say: Throw the timer in the trash.
    end:
    - [stopwatch, in, waste]
    reference: ['put($stopwatch, in($waste))']
  - table: sewing
    say: Could the reel of blue cotton go in the basket?
    end:
    - [blue, in, basket]
    reference: ['put($blue, in($basket))']
  - table: pantry
    say: Move the satsuma to the strainer.
    end:
    - [tangerine, in, colander]
    reference: ['put($tangerine, in($colander))']
  - table: spices
    say: all the bouillon cubes in the pot
    end:
    - [cube_1, in, pot]
    - [cube_2, in, pot]
    - [cube_3, in, pot]
    reference: ['put(type(stock_cube), in($pot))']
  - table: studio
    say: Leave the rubber on top of the paint box.
    end:
    - [eraser, 'on', paint_box]
    reference: ['put($eraser, on($paint_box))']
  - table: farm
    say: The black lamb wants to go in the cart.
    end:
    - [sheep_2, in, wagon]
    reference: ['put($sheep_2, in($wagon))']
  - table: sewing
    say: The thing you cut fabric with goes in the basket.
    end:
    - [scissors, in, basket]
    reference: ['put($scissors, in($basket))']
  exceptions:
  - table: sewing
    say: I'm still using the blue, but the other spools can go in the basket.
    end:
    - [red, in, basket]
    - [yellow, in, basket]
    reference: ['put(except(type(thread_spool), $blue), in($basket))']
  - table: farm
    say: All sheep aboard the wagon, bar the black one.
    end:
    - [sheep_1, in, wagon]
    - [sheep_3, in, wagon]
    - [sheep_4, in, wagon]
    reference: ['put(except(type(sheep), $sheep_2), in($wagon))']
  - table: mailroom
    say: With the exception of the heaviest, crate the parcels.
    end:
    - [big, in, crate]
    - [little, in, crate]
    reference: ['put(except(type(parcel), heaviest(type(parcel))), in($crate))']
  - table: lab
    say: Any vial that isn't blue goes to the waste bin.
    end:
    - [vial_2, in, waste]
    - [vial_4, in, waste]
    reference: ['put(except(type(vial), color(blue)), in($waste))']
  - table: shore
    say: Shells in the bucket, minus the pink ones.
    end:
    - [shell_1, in, bucket]
    - [shell_3, in, bucket]
    - [shell_5, in, bucket]
    reference: ['put(except(type(seashell), color(pink)), in($bucket))']
  - table: pantry
    say: Leave the peach be. The rest of the fruit goes in the baking pan.
    end:
    - [plum, in, pan]
    - [tangerine, in, pan]
    reference: ['put(except(kind(fruit), $peach), in($pan))']
  - table: bakery
    say: Box the snacks - not the doughnut though, that's mine.
    end:
    - [mac_1, in, box]
    - [mac_2, in, box]
    - [mac_3, in, box]
    - [mac_4, in, box]
    reference: ['put(except(kind(snack), $doughnut), in($box))']
  - table: spices
    say: Put the jars in the saucepan, skipping the green and the yellow.
    end:
    - [red, in, pot]
    - [brown, in, pot]
    reference: ['put(except(type(spice_jar), and($green, $yellow)), in($pot))']
  - table: pantry
    say: Clear out the colander, although the onion can stay.
    end:
    - [peach, out_of, colander]
    reference: ['put(except(that(all, in($colander)), $onion), out_of($colander))']
  - table: hardware
    say: 'Tools other than the wrench: white tub.'
    end:
    - [tape_measure, in, white]
    reference: ['put(except(kind(tool), $wrench), in($white))']
  - table: shore
    say: Save the biggest pebble for me and bucket the other pebbles.
    end:
    - [mid, in, bucket]
    - [tiny, in, bucket]
    reference: ['put(except(type(pebble), largest(type(pebble))), in($bucket))']
  - table: hallway
    say: Move the wallet to the letter tray, and whatever you do, don't touch the flashlight.
    end:
    - [wallet, in, tray]
    reference: ['put($wallet, in($tray)); keep($flashlight)']
  - table: lab
    say: blue vials to waste bin, excluding the leftmost
    end:
    - [vial_3, in, waste]
    - [vial_5, in, waste]
    reference: ['put(except(color(blue, type(vial)), leftmost(type(vial))), in($waste))']
  - table: bakery
    say: Every macaron goes on the pink plate unless it's green.
    end:
    - [mac_2, in, pink_plate]
    - [mac_3, in, pink_plate]
    reference: ['put(except(type(macaron), color(green)), in($pink_plate))']
  - table: mailroom
    say: Stack the parcels but leave the white one out of it. Brown at the bottom.
    end:
    - [stack, big, little]
    reference: ['arrange(and($big, $little), stack)']
  spoken:
  - table: sewing
    say: right erm the thimble can you like pop that in the basket for me cheers
    end:
    - [thimble, in, basket]
    reference: ['put($thimble, in($basket))']
  - table: hallway
    say: put the wallet in the bowl no hang on the tray the letter tray
    end:
    - [wallet, in, tray]
    reference: ['put($wallet, in($tray))']
  - table: lab
    say: okay so move the stopwatch five no seven centimeters to the left
    end:
    - [stopwatch, offset, 0, 0.07]
    reference: ['put($stopwatch, offset(left, 7 cm))']
  - table: bakery
    say: hey robot the uh what's it called the doughnut yeah that goes on the green plate
    end:
    - [doughnut, in, green_plate]
    reference: ['put($doughnut, in($green_plate))']
  - table: hardware
    say: wrench in the red tub and then um tape measure same tub
    end:
    - [wrench, in, red]
    - [tape_measure, in, red]
    reference: ['put(and($wrench, $tape_measure), in($red))']
  - table: mailroom
    say: so basically i need i need the yellow parcel on top of the the white one you know
    end:
    - [little, 'on', mid]
    reference: ['put($little, on($mid))']
  - table: playroom
    say: sweetie don't chew that sorry not you robot put the pacifier in the toy chest
    end:
    - [pacifier, in, chest]
    reference: ['put($pacifier, in($chest))']
  - table: farm
    say: let's see now both pigs in the wagon well actually make it both cows
    end:
    - [cow_1, in, wagon]
    - [cow_2, in, wagon]
    reference: ['put(type(cow), in($wagon))']
  - table: shore
    say: d'you wanna just grab that black pebble and uh stick it in the bucket
    end:
    - [mid, in, bucket]
    reference: ['put($mid, in($bucket))']
  - table: studio
    say: oh the glue bottle it's it's fallen down can you stand it up thanks
    end:
    - [glue, standing]
    reference: [stand($glue)]
  - table: pantry
    say: gonna need the zucchini in the baking pan and oh yeah the onion as well
    end:
    - [zucchini, in, pan]
    - [onion, in, pan]
    reference: ['put(and($zucchini, $onion), in($pan))']
  - table: spices
    say: swap the red jar with the um the green I mean yellow jar
    end:
    - [red, spot_of, yellow]
    - [yellow, spot_of, red]
    reference: ['swap($red, $yellow)']
  - table: sewing
    say: mmm okay red spool into the glass dish full stop
    end:
    - [red, in, dish]
    reference: ['put($red, in($dish))']
  - table: hallway
    say: is this thing on okay good take the lighter out of the bowl
    end:
    - [lighter, out_of, bowl]
    reference: ['put($lighter, out_of($bowl))']
  - table: mailroom
    say: tape roll goes forward by like ten centimetres or so yeah ten
    end:
    - [tape, offset, 0.1, 0]
    reference: ['put($tape, offset(forward, 10 cm))']
  questions:
  - table: hardware
    say: Give me a head count of the hex nuts.
    expect: answer
    mentions: ['6']
    reference: [say(count(type(hex_nut)))]
  - table: hallway
    say: Anything in the wooden bowl right now?
    expect: answer
    mentions: [lighter]
    omits: [wallet]
    reference: ['say(list(that(all, in($bowl))))']
  - table: mailroom
    say: Which of the parcels would be hardest to lift, the heaviest I mean?
    expect: answer
    mentions: [white]
    omits: [brown, yellow]
    reference: [say(list(heaviest(type(parcel))))]
  - table: sewing
    say: I can't find my thimble. Whereabouts is it?
    expect: answer
    mentions: [thimble, at]
    omits: [scissors]
    reference: [say(where($thimble))]
  - table: pantry
    say: Did the peach end up in the colander?
    expect: answer
    mentions: ['yes']
    reference: ['say(holds($peach, in($colander)))']
  - table: bakery
    say: 'Just checking: the cake box is empty, right?'
    expect: answer
    mentions: ['yes']
    reference: [say(empty($box))]
  - table: playroom
    say: What's directly on top of the purple brick?
    expect: answer
    mentions: [red]
    omits: [white, orange]
    reference: ['say(list(that(all, on($purple))))']
  - table: spices
    say: Does the red jar stand taller than the yellow jar?
    expect: answer
    mentions: ['no']
    reference: ['say(exceeds($red, $yellow, height))']
  - table: shore
    say: Have we got more seashells than pebbles?
    expect: answer
    mentions: ['yes']
    reference: ['say(more(type(seashell), type(pebble)))']
  - table: pantry
    say: Run through the fruit we have, by name.
    expect: answer
    mentions: [peach, plum, tangerine]
    omits: [onion, zucchini]
    reference: [say(list(kind(fruit)))]
  - table: studio
    say: I need the eraser's dimensions.
    expect: answer
    mentions: [eraser, mm]
    reference: [say(size_of($eraser))]
  - table: hallway
    say: What's the distance from the key fob to the flashlight?
    expect: answer
    mentions: [key fob, flashlight, cm]
    reference: ['say(distance($key_fob, $flashlight))']
  - table: sewing
    say: Do I have a purple spool anywhere?
    expect: answer
    mentions: ['no']
    reference: ['say(exists(color(purple, type(thread_spool))))']
  - table: farm
    say: 'Counting sheep: how many do you get?'
    expect: answer
    mentions: ['4']
    reference: [say(count(type(sheep)))]
  - table: studio
    say: Is the glue bottle standing up at the moment?
    expect: answer
    mentions: ['no']
    reference: ['say(holds($glue, upright))']
  follow_ups:
  - table: hallway
    earlier: [Move my wallet to the letter tray.]
    say: Hmm, I liked it better where it was.
    end:
    - [wallet, as_at_first]
    reference: ['put($wallet, in($tray))', undo]
  - table: farm
    earlier: [Put the brown cow in the wagon.]
    say: Its friend, the other cow, wants to come along.
    end:
    - [cow_2, in, wagon]
    reference: ['put($cow_1, in($wagon))', 'put($cow_2, in($wagon))']
  - table: bakery
    earlier: [Doughnut on the pink plate.]
    say: Sorry, I meant the green plate.
    end:
    - [doughnut, in, green_plate]
    reference: ['put($doughnut, in($pink_plate))', 'put($doughnut, in($green_plate))']
  - table: spices
    earlier: [Swap the red jar and the brown jar.]
    say: ctrl-z
    end:
    - [red, as_at_first]
    - [brown, as_at_first]
    reference: ['swap($red, $brown)', undo]
  - table: pantry
    earlier: [Put the plum and the tangerine in the baking pan.]
    say: Return only the plum to its old spot.
    end:
    - [plum, as_at_first]
    reference: ['put(and($plum, $tangerine), in($pan))', undo($plum)]
  - table: lab
    earlier: [Shift the stopwatch 10 cm to the left.]
    say: Overshot. Come back 3 cm to the right.
    end:
    - [stopwatch, offset, 0, -0.03]
    reference: ['put($stopwatch, offset(left, 10 cm))', 'put($stopwatch, offset(right, 3 cm))']
  - table: studio
    earlier: [Turn the eraser 20 degrees anticlockwise.]
    say: And the same amount once more.
    end:
    - [eraser, turned, 20]
    reference: ['turn($eraser, 20)', 'turn($eraser, 20)']
  - table: hardware
    earlier: [Put both tools in the black tub.]
    say: On second thoughts they'd be better off in the white one.
    end:
    - [wrench, in, white]
    - [tape_measure, in, white]
    reference: ['put(kind(tool), in($black))', 'put(kind(tool), in($white))']
  - table: sewing
    earlier: ['when you are ready, Put the thimble in the glass dish.']
    say: Wrong thing, my fault. Put it back and put the blue spool in there instead.
    end:
    - [thimble, as_at_first]
    - [blue, in, dish]
    reference: ['put($thimble, in($dish))', 'undo($thimble); put($blue, in($dish))']
  - table: spices
    earlier: [Put the leftmost stock cube in the saucepan.]
    say: Good. Now the remaining two.
    end:
    - [cube_2, in, pot]
    - [cube_3, in, pot]
    reference: ['put($cube_1, in($pot))', 'put(and($cube_2, $cube_3), in($pot))']
  - table: hallway
    earlier: ['when you are ready, What''s in the wooden bowl?']
    say: Ah. Move it to the letter tray then.
    end:
    - [lighter, in, tray]
    reference: ['say(list(that(all, in($bowl))))', 'put($lighter, in($tray))']
  - table: spices
    earlier: ['when you are ready, Move the yellow jar 5 cm forward.']
    say: A touch more.
    end:
    - [yellow, nudged, forward]
    reference: ['put($yellow, offset(forward, 5 cm))', 'put($yellow, offset(forward))']
  - table: pantry
    earlier: [Zucchini in the baking pan.]
    say: Take it out again, anywhere on the table will do.
    end:
    - [zucchini, out_of, pan]
    reference: ['put($zucchini, in($pan))', 'put($zucchini, out_of($pan))']
  - table: studio
    earlier: ['when you are ready, Lay the varnish can down.']
    say: No good, it'll roll. Stand it up.
    end:
    - [varnish, standing]
    reference: [lay($varnish), stand($varnish)]
  memory:
  - table: mailroom
    say: The white parcel has its label on, so off to dispatch with it.
    end:
    - [mid, region, dispatch]
    reference: ['put($mid, region("dispatch"))']
  - table: mailroom
    say: Customer sent the yellow parcel back. It goes to returns.
    end:
    - [little, region, returns]
    reference: ['put($little, region("returns"))']
  - table: lab
    say: Let the rightmost vial sit in the cooling zone.
    end:
    - [vial_5, region, cooling zone]
    reference: ['put(rightmost(type(vial)), region("cooling zone"))']
  - table: mailroom
    say: dispatch gets the tape roll, returns gets the stamp
    end:
    - [tape, region, dispatch]
    - [stamp, region, returns]
    reference: ['put($tape, region("dispatch")); put($stamp, region("returns"))']
  - table: sewing
    say: For future reference, the scissors live in the basket.
    expect: answer
    mentions: [scissors, basket]
    reference: ['remember($scissors, in($basket))']
  - table: hallway
    say: Make a note that the key fob's home is the wooden bowl. No need to move it now.
    expect: answer
    mentions: [key fob, bowl]
    reference: ['remember($key_fob, in($bowl))']
  - table: playroom
    say: From now on the rubber duck is called Gerald.
    expect: answer
    mentions: [gerald]
    reference: ['name_object("Gerald", $duck)']
  - table: spices
    say: Let's refer to the far left quarter of the table as the prep station.
    expect: answer
    mentions: [prep station]
    reference: ['name_region("prep station", quadrant(far, left))']
  - table: hardware
    earlier: [Remember that the wrench belongs in the red tub.]
    say: That's me done for the day, tidy up.
    end:
    - [wrench, in, red]
    reference: ['remember($wrench, in($red))', tidy]
  - table: farm
    earlier: [Name the black sheep Dolly.]
    say: Dolly wants a ride in the wagon.
    end:
    - [sheep_2, in, wagon]
    reference: ['name_object("Dolly", $sheep_2)', 'put(named("Dolly"), in($wagon))']
  - table: shore
    earlier: [Call the left half of the table the beach.]
    say: The black pebble has washed up on the beach, move it there.
    end:
    - [mid, side, left]
    reference: ['name_region("beach", side(left))', 'put($mid, region("beach"))']
  - table: pantry
    earlier: [Remember the plum goes in the colander.]
    say: Remind me what I've taught you so far.
    expect: answer
    mentions: [plum, colander]
    reference: ['remember($plum, in($colander))', recall]
  - table: bakery
    earlier: [Remember that the whisk is kept in the cake box.]
    say: You can stop remembering where the whisk is kept.
    expect: answer
    mentions: [whisk]
    reference: ['remember($whisk, in($box))', forget("place of whisk")]
  - table: sewing
    earlier: ['Remember: spools belong in the basket.']
    say: Put the spools back where they belong.
    end:
    - [red, in, basket]
    - [blue, in, basket]
    - [yellow, in, basket]
    reference: ['remember(type(thread_spool), in($basket))', tidy(type(thread_spool))]
  - table: hallway
    earlier: [Call the wallet my stuff.]
    say: Wipe your memory clean, all of it.
    expect: answer
    mentions: [my stuff]
    reference: ['name_object("my stuff", $wallet)', forget(all)]
  unclear:
  - table: sewing
    say: The spool can go in the basket now.
    about: [red, blue, yellow]
    answers: [yellow]
    end:
    - [yellow, in, basket]
    reference: ['ask(which, type(thread_spool))', 'put($yellow, in($basket))']
  - table: hallway
    say: Could you relocate my sunglasses?
    about: [sunglasses]
    answers: ['In the letter tray, please.']
    end:
    - [sunglasses, in, tray]
    reference: ['ask(where, $sunglasses)', 'put($sunglasses, in($tray))']
  - table: bakery
    say: Serve the doughnut on the plate.
    about: [pink_plate, green_plate]
    answers: [the pink one]
    end:
    - [doughnut, in, pink_plate]
    reference: ['ask(which, type(plate))', 'put($doughnut, in($pink_plate))']
  - table: hardware
    say: wrench goes in the tub
    about: [red, black, white]
    answers: [Middle one.]
    end:
    - [wrench, in, black]
    reference: ['ask(which, type(tub))', 'put($wrench, in($black))']
  - table: mailroom
    say: That parcel needs to be in the crate.
    about: [big, mid, little]
    answers: [The smallest of them.]
    end:
    - [little, in, crate]
    reference: ['ask(which, type(parcel))', 'put($little, in($crate))']
  - table: farm
    say: Let the cow into the wagon.
    about: [cow_1, cow_2]
    answers: ['Oh, the brown one, sorry.']
    end:
    - [cow_1, in, wagon]
    reference: ['ask(which, type(cow))', 'put($cow_1, in($wagon))']
  - table: lab
    say: The magnet needs moving.
    about: [magnet]
    answers: [waste bin]
    end:
    - [magnet, in, waste]
    reference: ['ask(where, $magnet)', 'put($magnet, in($waste))']
  - table: shore
    say: I want the gray pebble in the bucket.
    about: [big, tiny]
    answers: [The big one.]
    end:
    - [big, in, bucket]
    reference: ['ask(which, color(gray, type(pebble)))', 'put($big, in($bucket))']
  - table: spices
    say: Can you do the thing?
    expect: question
    reference: [ask(what)]
  - table: pantry
    say: Pick the tangerine up for me.
    about: [tangerine]
    answers: ['with the peach, in the colander']
    end:
    - [tangerine, in, colander]
    reference: ['ask(where, $tangerine)', 'put($tangerine, in($colander))']
  - table: lab
    say: Red vial into the rack.
    about: [vial_2, vial_4]
    answers: [The one further right.]
    end:
    - [vial_4, in, rack]
    reference: ['ask(which, color(red, type(vial)))', 'put($vial_4, in($rack))']
  - table: studio
    say: Move it a bit, would you?
    expect: question
    reference: [ask(what)]
  - table: spices
    say: Swap the red jar with the other jar.
    answers: [green]
    end:
    - [red, spot_of, green]
    - [green, spot_of, red]
    reference: ['ask(which, except(type(spice_jar), $red))', 'swap($red, $green)']
  - table: sewing
    say: And now the pincushion, if you please.
    expect: question
    reference: ['ask(where, $pincushion)']
  - table: mailroom
    say: Take the tape roll to the loading dock.
    expect: question
    reference: ['ask(where, $tape)']
  refusals:
  - table: sewing
    say: Sew this button back on my shirt.
    expect: refusal
    reference: ['decline(cannot, "sew")']
  - table: hallway
    say: My passport should go in the letter tray.
    expect: refusal
    reference: ['decline(missing, "passport")']
  - table: lab
    say: Uncap the leftmost vial.
    expect: refusal
    reference: ['decline(cannot, "uncap")']
  - table: bakery
    say: Could you cut the doughnut in half for us?
    expect: refusal
    reference: ['decline(cannot, "cut")']
  - table: hardware
    say: hammer in the red tub pls
    expect: refusal
    reference: ['decline(missing, "hammer")']
  - table: mailroom
    say: What's the weather going to be like for tomorrow's deliveries?
    expect: refusal
    reference: [decline(unrelated)]
  - table: playroom
    say: Throw the duck across the room as hard as you can!
    expect: refusal
    reference: ['decline(cannot, "throw")']
  - table: farm
    say: Now the horse goes in the wagon.
    expect: refusal
    reference: ['decline(missing, "horse")']
  - table: shore
    say: Rinse the sand off the seashells.
    expect: refusal
    reference: ['decline(cannot, "rinse")']
  - table: studio
    say: Paint me a sunset with the brush.
    expect: refusal
    reference: ['decline(cannot, "paint")']
  - table: pantry
    say: I'm thirsty, crack open the soda.
    expect: refusal
    reference: ['decline(cannot, "open")']
  - table: spices
    say: Put the blue jar next to the saucepan.
    expect: refusal
    reference: ['decline(missing, "blue jar")']
  - table: hallway
    say: Switch the flashlight on, it's getting dark in here.
    expect: refusal
    reference: ['decline(cannot, "switch on")']
  - table: pantry
    say: Add the pineapple to the colander.
    expect: refusal
    reference: ['decline(missing, "pineapple")']
  - table: sewing
    say: Book me a taxi for half past six.
    expect: refusal
    reference: [decline(unrelated)]
