# The development set of `people_requests.py`, which describes the keys. It is for finding faults.
#
# The tables, expected results and reference plans are model-labelled. They refer to requests by file and line number,
# and the requests are not part of Premotor. People wrote them:
#
# droid   DROID (Khazatsky and others, 2024), by its annotators, from the sample on its project page. CC BY 4.0.
# calvin  CALVIN (Mees and others, 2022), by its authors and their annotators, mees/calvin at fa03f01. MIT.
# huric   HuRIC, by people speaking to a house robot, crux82/huric at 685c87c. Apache-2.0.
#
# The even-numbered lines of each file were shuffled by `Random("people-development-SOURCE")` before they were read,
# and taken in that order, which is the order here, until there were 78 from droid, 26 from calvin and 26 from huric.
# Requests that need a skill which the arm lacks (`other_skill`) or are no table task (`no_table_task`) are capped at
# 25% of each source's share, so that refusals do not carry the score: once the cap was reached, they were passed over.
# No other line was left out, and no two requests of the two sets are equal but for case and punctuation.
#
# Conventions:
# - The person shares the robot's view: left is +y, and forward is +x.
# - Furniture is a small tray, box or platform on the table. A counter, a desk or a table is the table.
# - A request with no destination needs a question, which is answered with a place. Taking something out or off may
#   end anywhere on the table, with or without a question.
# - A direction with no distance is any clear move that way, and a turn with no angle any clear turn.
# - The hand starts empty, so a request about an unnamed object that it holds needs a question or a refusal.
# - So does a request that needs another skill, another room or a search, or that the plan language cannot state.
#   A search may also end with the answer that the object is not there.
droid:
  400:
    kind: place
    objects:
      sofa: {color: gray, size: [16, 14, 3], at: [0.39, 0]}
      shirt: {color: blue, size: [7, 5, 2], 'on': sofa}
      shirt_2: {color: red, size: [7, 5, 2], at: [0.39, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0]}
    end: [[shirt, out_of, sofa]]
    otherwise: [{answers: [anywhere on the table], end: [[shirt, out_of, sofa]]}]
    reference: ['put($shirt, out_of($sofa))']
  654:
    kind: place
    objects:
      stand: {color: silver, size: [16, 14, 3], at: [0.39, -0.23]}
      hanger: {color: white, size: [7, 5, 2], 'on': stand}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, -0.23]}
    end: [[hanger, out_of, stand]]
    reference: ['put($hanger, table)']
  622:
    kind: place
    objects:
      box: {type: storage box, color: white, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      box_2: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      bottle_1: {type: water bottle, color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0.23]}
      bottle_2: {type: water bottle, color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[bottle_1, in, box], [bottle_2, in, box]]
    reference: ['put(and($bottle_1, $bottle_2), in($box))']
  412:
    kind: place
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      pen: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: drawer}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[pen, out_of, drawer]]
    reference: ['put($pen, table)']
  666:
    kind: place
    objects:
      bowl: {color: red, shape: bowl, size: [14, 4.5], at: [0.39, 0.23]}
      tomato: {color: red, shape: ball, size: [5], kinds: [food], in: bowl}
      bowl_2: {color: blue, shape: bowl, size: [14, 4.5], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
    end: [[tomato, out_of, bowl]]
    reference: ['put($tomato, table)']
  248:
    kind: no_table_task
    objects:
      chair: {color: black, size: [16, 14, 3], at: [0.39, 0.23]}
      towel_1: {color: white, size: [7, 5, 2], 'on': chair, at: [0.39, 0.265]}
      towel_2: {color: white, size: [7, 5, 2], 'on': chair, at: [0.39, 0.195]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "reach the floor")']
  376:
    kind: other_skill
    objects:
      cup: {color: clear, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: cup}
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "pour")']
  2:
    kind: other_skill
    objects:
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.61, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "wipe")']
  368:
    kind: place
    objects:
      black: {type: bowl, color: black, shape: bowl, size: [9, 3.5], at: [0.39, 0.23]}
      pink: {type: bowl, color: pink, shape: bowl, size: [16, 5], at: [0.61, 0]}
      white: {type: bowl, color: white, shape: bowl, size: [14, 4.5], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0.23]}
    end: [[black, in, pink]]
    reference: ['put($black, in($pink))']
  724:
    kind: place
    objects:
      machine: {type: coffee machine, color: black, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      pod: {type: coffee pod, color: brown, shape: cylinder, size: [4, 3], in: machine}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    end: [[pod, out_of, machine]]
    otherwise: [{answers: [anywhere on the table], end: [[pod, out_of, machine]]}]
    reference: ['put($pod, out_of($machine))']
  612:
    kind: place
    objects:
      fork_1: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      fork_2: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      spoon: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0.23]}
      holder: {type: utensil holder, color: silver, shape: bowl, size: [10, 6], at: [0.61, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0.23]}
    end: [[count, 1, [fork_1, fork_2], in, holder]]
    reference: ['put($fork_1, in($holder))']
  226:
    kind: place
    objects:
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0.23]}
      green: {type: cylinder, color: green, shape: cylinder, size: [4, 4], kinds: [toy], in: tray}
      red: {type: cylinder, color: red, shape: cylinder, size: [4, 4], kinds: [toy], at: [0.61, 0]}
      cube: {type: block, color: blue, size: [4, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
    end: [[green, out_of, tray]]
    reference: ['put($green, table)']
  718:
    kind: other_skill
    objects:
      container: {color: clear, shape: cylinder, size: [12, 8], at: [0.61, 0.23]}
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  272:
    kind: other_skill
    objects:
      bowl: {color: blue, shape: bowl, size: [14, 4.5], at: [0.61, 0.23]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: bowl}
      bowl_2: {color: clear, shape: bowl, size: [14, 4.5], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "pour")']
  22:
    kind: direction
    objects:
      small: {type: bottle, color: clear, shape: cylinder, size: [4, 8], kinds: [drink], at: [0.5, 0.0]}
      big: {type: bottle, color: clear, shape: cylinder, size: [6, 14], kinds: [drink], at: [0.5, 0.28]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    end: [[small, shifted, left], [big, shifted, right], [big, near, small]]
    reference: ['put($small, offset(left)); put($big, near($small))']
  652:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      pen: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, -0.23]}
    end: [[pen, out_of, mug]]
    reference: ['put($pen, table)']
  120:
    kind: place
    objects:
      cloth: {type: dish towel, color: white, size: [7, 5, 2], at: [0.39, 0.23]}
      pan: {color: black, shape: bowl, size: [15, 5], at: [0.61, 0.23]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.61, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[cloth, 'on', pan]]
    reference: ['put($cloth, on($pan))']
  528:
    kind: other_skill
    objects:
      toaster_oven: {color: silver, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  292:
    kind: place
    objects:
      pot: {color: silver, shape: bowl, size: [15, 5], at: [0.61, 0]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: pot}
      pot_2: {color: black, shape: bowl, size: [15, 5], at: [0.39, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0.23]}
    end: [[marker, out_of, pot]]
    reference: ['put($marker, table)']
  480:
    kind: place
    objects:
      left: {type: bin, color: gray, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      right: {type: bin, color: gray, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      paper_1: {color: white, size: [7, 5, 2], at: [0.61, 0]}
      paper_2: {color: white, size: [7, 5, 2], at: [0.39, 0.23]}
      paper_3: {color: yellow, size: [7, 5, 2], at: [0.39, -0.23]}
    end: [[count, 1, [paper_1, paper_2], in, right]]
    reference: ['put($paper_1, in($right))']
  70:
    kind: place
    objects:
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
    end: [[marker, in, mug]]
    reference: ['put($marker, in($mug))']
  310:
    kind: other_skill
    objects:
      towel: {color: white, size: [7, 5, 2], at: [0.39, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "fold")']
  554:
    kind: other_skill
    objects:
      board: {color: black, size: [16, 14, 3], at: [0.61, 0.23]}
      string: {color: white, size: [7, 5, 2], 'on': board}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "straighten")']
  104:
    kind: direction
    objects:
      pen: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.5, 0]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
    end: [[pen, shifted, left]]
    reference: ['put($pen, offset(left))']
  352:
    kind: place
    objects:
      fork: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0]}
      spoon: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0.23]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0]}
    end: [[fork, 'on', plate]]
    reference: ['put($fork, on($plate))']
  80:
    kind: place
    objects:
      paper_1: {color: white, size: [7, 5, 2], at: [0.61, -0.23]}
      paper_2: {color: white, size: [7, 5, 2], at: [0.39, 0]}
      bin: {type: recycling bin, color: blue, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
    end: [[paper_1, in, bin], [paper_2, in, bin]]
    reference: ['put(and($paper_1, $paper_2), in($bin))']
  62:
    kind: place
    objects:
      pot: {color: silver, shape: bowl, size: [15, 5], at: [0.61, 0.23]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: pot}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[marker, out_of, pot], [marker, side, right]]
    reference: ['put($marker, side(right))']
  4:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      mug_2: {color: red, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    end: [[mug, within, 0.37, -0.13, 0.63, 0.13]]
    reference: ['put($mug, center)']
  574:
    kind: other_skill
    objects:
      lid: {color: orange, shape: cylinder, size: [5, 2], at: [0.61, 0.23]}
      bottle: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0]}
      lid_2: {color: white, shape: cylinder, size: [6, 2], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
    expect: question_or_refusal
    otherwise: [{end: [[lid, 'on', bottle]]}]
    reference: ['decline(cannot, "close")']
  360:
    kind: place
    objects:
      chair: {color: brown, size: [16, 14, 3], at: [0.39, -0.23]}
      umbrella: {color: black, size: [9, 3, 3], 'on': chair}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    end: [[umbrella, out_of, chair]]
    reference: ['put($umbrella, table)']
  544:
    kind: other_skill
    objects:
      towel: {color: yellow, size: [7, 5, 2], at: [0.39, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "fold")']
  594:
    kind: other_skill
    objects:
      cup: {color: green, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: cup}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "pour")']
  152:
    kind: other_skill
    objects:
      cabinet_1: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      cabinet_2: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  788:
    kind: place
    objects:
      pen_1: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      pen_2: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0]}
      bowl: {color: gray, shape: bowl, size: [14, 4.5], at: [0.61, -0.23]}
      bowl_2: {color: red, shape: bowl, size: [14, 4.5], at: [0.61, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    end: [[pen_1, in, bowl], [pen_2, in, bowl]]
    reference: ['put(and($pen_1, $pen_2), in($bowl))']
  84:
    kind: place
    objects:
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0]}
    end: [[marker, out_of, cup]]
    otherwise: [{answers: [anywhere on the table], end: [[marker, out_of, cup]]}]
    reference: ['put($marker, out_of($cup))']
  786:
    kind: place
    objects:
      cable: {color: gray, size: [7, 5, 2], at: [0.61, 0.23]}
      cable_2: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      toolbox: {color: red, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    end: [[cable, in, toolbox]]
    reference: ['put($cable, in($toolbox))']
  44:
    kind: place
    objects:
      box: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      rope: {color: white, size: [7, 5, 2], in: box}
      cable: {color: black, size: [7, 5, 2], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    end: [[rope, out_of, box]]
    reference: ['put($rope, table)']
  602:
    kind: place
    objects:
      pen: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0.23]}
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[pen, in, cup]]
    reference: ['put($pen, in($cup))']
  738:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0.23]}
    end: [[marker, out_of, mug]]
    otherwise: [{answers: [anywhere on the table], end: [[marker, out_of, mug]]}]
    reference: ['put($marker, out_of($mug))']
  748:
    kind: place
    objects:
      marker: {color: green, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      marker_2: {color: red, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    end: [[marker, in, bowl]]
    reference: ['put($marker, in($bowl))']
  268:
    kind: place
    objects:
      sachet: {color: blue, size: [7, 5, 2], at: [0.39, -0.23]}
      sachet_2: {color: red, size: [7, 5, 2], at: [0.61, 0]}
      box: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[sachet, in, box]]
    reference: ['put($sachet, in($box))']
  168:
    kind: other_skill
    objects:
      towel: {color: white, size: [7, 5, 2], at: [0.39, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "fold")']
  344:
    kind: place
    objects:
      bag: {type: plastic bag, color: clear, shape: tray, size: [20, 18, 3], at: [0.39, -0.23]}
      lime: {color: green, shape: ball, size: [5], kinds: [fruit, food], in: bag, at: [0.39, -0.185]}
      eraser: {color: white, size: [4, 3, 4], kinds: [tool], in: bag, at: [0.39, -0.275]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0.23]}
    end: [[lime, out_of, bag], [eraser, out_of, bag]]
    reference: ['put(and($lime, $eraser), table)']
  100:
    kind: place
    objects:
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.61, -0.23]}
      scissors: {color: red, size: [7, 4, 2], kinds: [tool], in: bowl}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    end: [[scissors, out_of, bowl]]
    reference: ['put($scissors, table)']
  188:
    kind: place
    objects:
      roll: {type: tape roll, color: brown, shape: cylinder, size: [6, 2], at: [0.39, 0]}
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.61, 0]}
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      scissors: {color: red, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[roll, in, bowl]]
    reference: ['put($roll, in($bowl))']
  298:
    kind: place
    objects:
      lid: {color: silver, shape: cylinder, size: [6, 2], at: [0.39, 0]}
      jar: {color: clear, shape: cylinder, size: [6, 8], at: [0.39, 0.23]}
      pot: {color: silver, shape: bowl, size: [15, 5], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0]}
    end: [[lid, 'on', jar]]
    reference: ['put($lid, on($jar))']
  348:
    kind: direction
    objects:
      bottle: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.5, 0]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
    end: [[bottle, shifted, right]]
    reference: ['put($bottle, offset(right))']
  192:
    kind: place
    objects:
      marker: {color: orange, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0.23]}
      marker_2: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
    end: [[marker, in, mug]]
    reference: ['put($marker, in($mug))']
  510:
    kind: place
    objects:
      clear: {type: bowl, color: clear, shape: bowl, size: [16, 4], at: [0.61, 0]}
      chopstick_1: {color: brown, shape: cylinder, size: [1.8, 11], kinds: [tool], in: clear, at: [0.61, 0.025]}
      chopstick_2: {color: brown, shape: cylinder, size: [1.8, 11], kinds: [tool], in: clear, at: [0.61, -0.025]}
      left: {type: bowl, color: blue, shape: bowl, size: [14, 4.5], at: [0.61, 0.23]}
      right: {type: bowl, color: blue, shape: bowl, size: [14, 4.5], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[chopstick_1, in, left], [chopstick_2, in, left]]
    reference: ['put(and($chopstick_1, $chopstick_2), in($left))']
  812:
    kind: other_skill
    objects:
      power_strip: {color: white, size: [14, 5, 3], at: [0.39, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch on")']
  68:
    kind: place
    objects:
      coin_1: {color: silver, shape: cylinder, size: [3, 1], at: [0.61, 0]}
      coin_2: {color: silver, shape: cylinder, size: [3, 1], at: [0.39, -0.23]}
      jar: {color: clear, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
    end: [[count, 1, [coin_1, coin_2], in, jar]]
    reference: ['put($coin_1, in($jar))']
  302:
    kind: direction
    objects:
      knife: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.5, 0]}
      fork: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
    end: [[knife, shifted, right]]
    reference: ['put($knife, offset(right))']
  494:
    kind: place
    objects:
      cable: {color: yellow, size: [7, 5, 2], at: [0.39, 0.23]}
      cable_2: {color: black, size: [7, 5, 2], at: [0.39, 0]}
      box: {type: storage box, color: white, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
    end: [[cable, in, box]]
    reference: ['put($cable, in($box))']
  492:
    kind: place
    objects:
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, -0.23]}
      bottle: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], in: tray, at: [0.57, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
    end: [[bottle, out_of, tray]]
    otherwise: [{answers: [anywhere on the table], end: [[bottle, out_of, tray]]}]
    reference: ['put($bottle, out_of($tray))']
  430:
    kind: place
    objects:
      umbrella: {color: black, size: [9, 3, 3], at: [0.39, 0.23]}
      box: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
    end: [[umbrella, in, box]]
    reference: ['put($umbrella, in($box))']
  48:
    kind: direction
    objects:
      basin: {color: green, shape: bowl, size: [14, 4.5], at: [0.5, 0]}
      basin_2: {color: blue, shape: bowl, size: [14, 4.5], at: [0.39, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    end: [[basin, shifted, right]]
    reference: ['put($basin, offset(right))']
  776:
    kind: direction
    objects:
      holder: {type: utensil holder, color: silver, shape: bowl, size: [10, 6], at: [0.5, 0]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.61, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[holder, shifted, forward]]
    reference: ['put($holder, offset(forward))']
  116:
    kind: other_skill
    objects:
      washing_machine: {color: white, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  220:
    kind: place
    objects:
      cloth_1: {color: white, size: [7, 5, 2], at: [0.39, 0.23]}
      cloth_2: {color: blue, size: [7, 5, 2], at: [0.61, 0]}
      box: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      dice: {color: yellow, size: [2.5, 2.5, 2.5], kinds: [toy], at: [0.39, -0.23]}
      cup: {color: white, shape: bowl, size: [13, 6], at: [0.39, 0]}
    end: [[cloth_1, in, box], [cloth_2, in, box], [marker, in, cup], [dice, in, cup]]
    reference: ['put(and($cloth_1, $cloth_2), in($box)); then(put(and($marker, $dice), in($cup)))']
  374:
    kind: other_skill
    objects:
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, 0.23]}
      wrapper: {color: clear, size: [7, 5, 2], at: [0.61, 0]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  124:
    kind: direction
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.5, 0]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.39, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    end: [[mug, shifted, left]]
    reference: ['put($mug, offset(left))']
  382:
    kind: place
    objects:
      band: {type: rubber band, color: brown, shape: cylinder, size: [3, 1], at: [0.61, -0.23]}
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
    end: [[band, 'on', cup]]
    reference: ['put($band, on($cup))']
  744:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0.23]}
    end: [[marker, out_of, mug]]
    reference: ['put($marker, table)']
  118:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      pen: {color: yellow, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      mug_2: {color: blue, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      pen_2: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug_2}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    end: [[pen, out_of, mug]]
    otherwise: [{answers: [anywhere on the table], end: [[pen, out_of, mug]]}]
    reference: ['put($pen, out_of($mug))']
  394:
    kind: place
    objects:
      bowl: {color: white, shape: bowl, size: [11, 4], at: [0.61, 0]}
      bowl_2: {color: blue, shape: bowl, size: [11, 4], at: [0.39, -0.23]}
      rack: {type: dish rack, color: white, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    end: [[bowl, in, rack]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($bowl, in($rack))']
  146:
    kind: place
    objects:
      pen: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, -0.23]}
      mug: {color: red, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
    end: [[pen, in, mug]]
    reference: ['put($pen, in($mug))']
  388:
    kind: other_skill
    objects:
      spoon: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0]}
      bowl_1: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, 0.23]}
      bowl_2: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, -0.23]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: bowl_2}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "scoop")']
  38:
    kind: direction
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.5, 0]}
      mug_2: {color: black, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
    end: [[mug, shifted, forward]]
    reference: ['put($mug, offset(forward))']
  426:
    kind: place
    objects:
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.61, 0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
    end: [[marker, in, bowl]]
    reference: ['put($marker, in($bowl))']
  122:
    kind: direction
    objects:
      mouse: {type: computer mouse, color: black, size: [6, 4, 3], at: [0.5, 0]}
      laptop: {color: silver, size: [9, 6, 2.5], at: [0.39, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[mouse, shifted, forward]]
    reference: ['put($mouse, offset(forward))']
  114:
    kind: place
    objects:
      bowl: {color: white, shape: bowl, size: [16, 4], at: [0.61, 0.23]}
      pen: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: bowl, at: [0.61, 0.26]}
      pen_2: {color: red, shape: cylinder, size: [1.8, 11], kinds: [tool], in: bowl, at: [0.61, 0.2]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, 0]}
    end: [[pen, out_of, bowl]]
    otherwise: [{answers: [anywhere on the table], end: [[pen, out_of, bowl]]}]
    reference: ['put($pen, out_of($bowl))']
  766:
    kind: other_skill
    objects:
      door: {color: clear, size: [14, 2, 7], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  328:
    kind: place
    objects:
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.39, 0.23]}
      pepper: {type: bell pepper, color: yellow, shape: ball, size: [5], kinds: [food], in: plate}
      pepper_2: {type: bell pepper, color: red, shape: ball, size: [5], kinds: [food], at: [0.39, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[pepper, out_of, plate]]
    reference: ['put($pepper, table)']
  662:
    kind: other_skill
    objects:
      towel: {color: white, size: [7, 5, 2], at: [0.39, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "fold")']
  202:
    kind: direction
    objects:
      pliers: {color: red, size: [7, 4, 2], kinds: [tool], at: [0.5, 0]}
      screwdriver: {color: red, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    end: [[pliers, shifted, right]]
    reference: ['put($pliers, offset(right))']
  256:
    kind: place
    objects:
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      vase: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
    end: [[marker, in, vase]]
    reference: ['put($marker, in($vase))']
  828:
    kind: place
    objects:
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.61, 0]}
      pen: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: bowl}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0]}
    end: [[pen, out_of, bowl]]
    reference: ['put($pen, table)']
  462:
    kind: place
    objects:
      right: {type: pot, color: silver, shape: bowl, size: [15, 5], at: [0.61, -0.23]}
      left: {type: pot, color: silver, shape: bowl, size: [15, 5], at: [0.61, 0.23]}
      toy: {type: plush toy, color: gray, size: [6, 4, 5], kinds: [toy], in: right}
      toy_2: {type: plush toy, color: brown, size: [6, 4, 5], kinds: [toy], in: left}
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0]}
      cup_2: {color: blue, shape: bowl, size: [10, 6], at: [0.39, -0.23]}
    end: [[toy, left_of, cup]]
    reference: ['put($toy, left_of($cup))']
calvin:
  362:
    kind: other_skill
    objects:
      led: {color: green, size: [5, 4, 3], at: [0.61, 0]}
      button: {color: black, size: [5, 4, 3], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch on")']
  258:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], in: drawer}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, -0.23]}
    answers: [the tray will do]
    end: [[red, in, tray]]
    reference: ['ask(where, $red)', 'put($red, in($tray))']
  228:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], in: cabinet}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, 0]}
    answers: [the tray will do]
    end: [[blue, in, tray]]
    reference: ['ask(where, $blue)', 'put($blue, in($tray))']
  354:
    kind: other_skill
    objects:
      lamp: {color: yellow, size: [12, 7, 8], at: [0.39, 0.23]}
      switch: {color: gray, size: [5, 4, 3], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  98:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.5, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[blue, shifted, left]]
    reference: ['push($blue, offset(left))']
  360:
    kind: other_skill
    objects:
      switch: {color: gray, size: [5, 4, 3], at: [0.61, 0.23]}
      light_bulb: {color: yellow, size: [5, 4, 3], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  202:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], in: cabinet}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
    answers: ['into the basket, please']
    end: [[red, in, basket]]
    reference: ['ask(where, $red)', 'put($red, in($basket))']
  44:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    end: [[blue, rotated, left]]
    otherwise: [{answers: [45 degrees], end: [[blue, turned, 45, 360]]}]
    reference: ['turn($blue, 45)']
  418:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['ask(which, type(block))']
  92:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.5, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    end: [[blue, shifted, right]]
    reference: ['push($blue, offset(right))']
  70:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.5, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[red, shifted, right]]
    reference: ['push($red, offset(right))']
  214:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], in: cabinet}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0]}
    answers: [the tray will do]
    end: [[red, in, tray]]
    reference: ['ask(where, $red)', 'put($red, in($tray))']
  316:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    answers: [the blue block]
    end: [[blue, in, drawer]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($drawer))']
  292:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    answers: [the blue block]
    end: [[blue, in, cabinet]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($cabinet))']
  148:
    kind: other_skill
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "slide a door")']
  122:
    kind: other_skill
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "slide a door")']
  248:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], in: cabinet}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
    answers: ['into the basket, please']
    end: [[pink, in, basket]]
    reference: ['ask(where, $pink)', 'put($pink, in($basket))']
  4:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[red, rotated, right]]
    otherwise: [{answers: [45 degrees], end: [[red, turned, -45, 360]]}]
    reference: ['turn($red, -45)']
  164:
    kind: other_skill
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  392:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    end: [[blue, rotated, right]]
    otherwise: [{answers: [45 degrees], end: [[blue, turned, -45, 360]]}]
    reference: ['turn($blue, -45)']
  76:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.5, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    end: [[red, shifted, left]]
    reference: ['push($red, offset(left))']
  174:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, -0.23]}
    answers: [onto the mat]
    end: [[red, 'on', mat]]
    reference: ['ask(where, $red)', 'put($red, on($mat))']
  58:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[pink, rotated, left]]
    otherwise: [{answers: [45 degrees], end: [[pink, turned, 45, 360]]}]
    reference: ['turn($pink, 45)']
  302:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    answers: [the blue block]
    end: [[blue, in, cabinet]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($cabinet))']
  108:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.5, 0]}
    end: [[pink, shifted, right]]
    reference: ['push($pink, offset(right))']
  32:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
    end: [[blue, rotated, right]]
    otherwise: [{answers: [45 degrees], end: [[blue, turned, -45, 360]]}]
    reference: ['turn($blue, -45)']
huric:
  416:
    kind: other_skill
    objects:
      oven: {color: black, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch on")']
  92:
    kind: no_table_task
    objects:
      pillow: {color: white, size: [7, 5, 2], at: [0.39, 0]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  214:
    kind: no_table_task
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, -0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    expect: question_or_refusal
    otherwise: [{expect: answer}]
    reference: ['decline(cannot, "search the house")']
  226:
    kind: place
    objects:
      book: {color: red, size: [9, 6, 2.5], at: [0.39, 0]}
      dining_table: {color: brown, size: [16, 14, 3], at: [0.61, 0.23]}
      chair: {color: brown, size: [16, 14, 3], at: [0.61, 0.03]}
      chair_2: {color: brown, size: [16, 14, 3], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
    end: [[book, 'on', chair]]
    reference: ['put($book, on($chair))']
  66:
    kind: no_destination
    objects:
      wine_glass: {color: clear, shape: cylinder, size: [6, 8], at: [0.61, 0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0.11]}
      book_2: {color: blue, size: [9, 6, 2.5], at: [0.39, -0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, 0]}
    answers: [onto the mat]
    end: [[book, 'on', mat]]
    reference: ['ask(where, $book)', 'put($book, on($mat))']
  514:
    kind: other_skill
    objects:
      television: {color: black, size: [12, 7, 8], at: [0.61, 0]}
      remote_control: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch on")']
  136:
    kind: no_table_task
    objects:
      lamp_1: {color: white, size: [12, 7, 8], at: [0.61, 0.23]}
      lamp_2: {color: white, size: [12, 7, 8], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "drive")']
  538:
    kind: no_table_task
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  354:
    kind: no_destination
    objects:
      cabinet: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      pasta: {type: pasta box, color: blue, size: [6, 4, 8], kinds: [food], in: cabinet}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    answers: [onto the mat]
    end: [[pasta, 'on', mat]]
    otherwise: [{end: [[pasta, out_of, cabinet]]}]
    reference: ['ask(where, $pasta)', 'put($pasta, on($mat))']
  426:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      towel: {color: white, size: [7, 5, 2], in: drawer}
      towel_2: {color: blue, size: [7, 5, 2], at: [0.61, -0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    answers: [onto the mat]
    end: [[towel, 'on', mat]]
    reference: ['ask(where, $towel)', 'put($towel, on($mat))']
  262:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.39, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
    end: [[mug, in, sink]]
    otherwise: [{end: [[mug, near, sink]]}]
    reference: ['put($mug, in($sink))']
  164:
    kind: no_destination
    objects:
      bed: {color: white, size: [16, 14, 3], at: [0.61, 0.23]}
      pillow: {color: white, size: [7, 5, 2], 'on': bed}
      pillow_2: {color: blue, size: [7, 5, 2], at: [0.61, -0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
    answers: [onto the mat]
    end: [[pillow, 'on', mat]]
    reference: ['ask(where, $pillow)', 'put($pillow, on($mat))']
  422:
    kind: no_destination
    objects:
      book: {color: red, size: [9, 6, 2.5], at: [0.39, -0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0.23]}
    answers: ['into the basket, please']
    end: [[book, in, basket]]
    reference: ['ask(where, $book)', 'put($book, in($basket))']
  76:
    kind: no_destination
    objects:
      television: {color: black, size: [12, 7, 8], at: [0.61, 0.23]}
      phone: {type: cell phone, color: black, size: [7, 5, 2], at: [0.61, 0.11]}
      remote_control: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    answers: ['into the basket, please']
    end: [[phone, in, basket]]
    reference: ['ask(where, $phone)', 'put($phone, in($basket))']
  302:
    kind: no_destination
    objects:
      tablet: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      phone: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
    answers: [the tray will do]
    end: [[tablet, in, tray]]
    reference: ['ask(where, $tablet)', 'put($tablet, in($tray))']
  278:
    kind: no_destination
    objects:
      computer: {type: desktop computer, color: black, size: [16, 14, 3], at: [0.61, 0]}
      left: {type: box, color: brown, size: [7, 5, 5], at: [0.61, 0.23]}
      right: {type: box, color: brown, size: [7, 5, 5], at: [0.61, -0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
    answers: ['into the basket, please']
    end: [[left, in, basket]]
    reference: ['ask(where, $left)', 'put($left, in($basket))']
  404:
    kind: no_destination
    objects:
      napkin_1: {color: white, size: [7, 5, 2], at: [0.61, -0.23]}
      napkin_2: {color: white, size: [7, 5, 2], at: [0.39, -0.23]}
      fork: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
    answers: [onto the mat]
    end: [[napkin_1, 'on', mat], [napkin_2, 'on', mat]]
    reference: ['ask(where, and($napkin_1, $napkin_2))', 'put(and($napkin_1, $napkin_2), on($mat))']
  624:
    kind: no_destination
    objects:
      phone: {type: smartphone, color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      phone_2: {type: smartphone, color: black, size: [7, 5, 2], at: [0.61, 0.23]}
      notebook: {color: green, size: [9, 6, 2.5], at: [0.39, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
    answers: [onto the mat]
    end: [[phone, 'on', mat]]
    reference: ['ask(where, $phone)', 'put($phone, on($mat))']
  464:
    kind: no_destination
    objects:
      toilet_paper: {color: white, shape: cylinder, size: [6, 8], at: [0.39, 0]}
      soap: {color: white, size: [6, 4, 3], at: [0.39, -0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
    answers: ['into the basket, please']
    end: [[toilet_paper, in, basket]]
    reference: ['ask(where, $toilet_paper)', 'put($toilet_paper, in($basket))']
  386:
    kind: place
    objects:
      bed: {color: white, size: [16, 14, 3], at: [0.39, 0.23]}
      trousers: {color: blue, size: [7, 5, 2], 'on': bed}
      washing_machine: {color: white, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      shirt: {color: blue, size: [7, 5, 2], at: [0.61, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[trousers, in, washing_machine]]
    reference: ['put($trousers, in($washing_machine))']
  636:
    kind: no_destination
    objects:
      phone: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      pack: {type: cigarette pack, color: white, size: [7, 5, 2], at: [0.39, 0.12]}
      keys: {color: silver, size: [7, 5, 2], at: [0.61, 0]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0.23]}
    answers: [onto the mat]
    end: [[pack, 'on', mat]]
    reference: ['ask(where, $pack)', 'put($pack, on($mat))']
  246:
    kind: place
    objects:
      chair: {color: brown, size: [16, 14, 3], at: [0.61, 0.23]}
      phone: {type: cell phone, color: black, size: [7, 5, 2], 'on': chair}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[phone, out_of, chair]]
    reference: ['put($phone, table)']
  484:
    kind: no_destination
    objects:
      phone: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      remote_control: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    answers: [the tray will do]
    end: [[phone, in, tray]]
    reference: ['ask(where, $phone)', 'put($phone, in($tray))']
  364:
    kind: place
    objects:
      pillow: {color: white, size: [7, 5, 2], at: [0.39, -0.23]}
      chair: {color: brown, size: [16, 14, 3], at: [0.61, -0.23]}
      bed: {color: white, size: [16, 14, 3], at: [0.61, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    end: [[pillow, 'on', chair]]
    reference: ['put($pillow, on($chair))']
  468:
    kind: no_destination
    objects:
      television: {color: black, size: [12, 7, 8], at: [0.39, -0.23]}
      remote: {type: remote control, color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, -0.23]}
    answers: [onto the mat]
    end: [[remote, 'on', mat]]
    reference: ['ask(where, $remote)', 'put($remote, on($mat))']
  74:
    kind: place
    objects:
      laptop: {color: silver, size: [9, 6, 2.5], at: [0.39, 0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0.23]}
      sofa: {color: gray, size: [20, 18, 3], at: [0.39, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
    end: [[laptop, 'on', sofa], [book, 'on', sofa]]
    otherwise: [{answers: [onto the sofa], end: [[laptop, 'on', sofa], [book, 'on', sofa]]}]
    reference: ['put(and($laptop, $book), on($sofa))']
