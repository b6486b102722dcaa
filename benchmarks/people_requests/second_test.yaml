# The second test set of `people_requests.py`, which describes the keys. It is held out: do not tune on it.
#
# The tables, expected results and reference plans are model-labelled. They refer to requests by file and line number,
# and the requests are not part of Premotor. People wrote them:
#
# droid   DROID (Khazatsky and others, 2024), by its annotators, from the sample on its project page. CC BY 4.0.
# calvin  CALVIN (Mees and others, 2022), by its authors and their annotators, mees/calvin at fa03f01. MIT.
# huric   HuRIC, by people speaking to a house robot, crux82/huric at 685c87c. Apache-2.0.
#
# The odd-numbered lines of each file were shuffled by `Random("people-test-SOURCE")` before they were read. Counted
# from 1, the set starts at position 91 of that order for droid, 31 for calvin and 93 for huric. From there, lines were
# taken in that order, which is the order here, until there were 90 from droid, 30 from calvin and 30 from huric.
# Requests that need a skill which the arm lacks (`other_skill`) or are no table task (`no_table_task`) are capped at
# 25% of each source's share, so that refusals do not carry the score: once the cap was reached, they were passed over.
# No other line was left out. No request is equal, but for case and punctuation, to another of this set, to one of the
# development set, or to one at an earlier position of the shuffled order.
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
  23:
    kind: place
    objects:
      shaker: {color: gray, shape: cylinder, size: [4, 8], at: [0.39, 0.23]}
      bowl: {color: red, shape: bowl, size: [14, 4.5], at: [0.39, 0]}
      bowl_2: {color: white, shape: bowl, size: [14, 4.5], at: [0.61, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    end: [[shaker, in, bowl]]
    reference: ['put($shaker, in($bowl))']
  79:
    kind: other_skill
    objects:
      washing_machine: {color: white, size: [16, 14, 8], at: [0.61, 0.23]}
      compartment: {type: detergent compartment, color: white, size: [6, 4, 5], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  145:
    kind: place
    objects:
      rack: {type: dish rack, color: white, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      chopstick: {color: brown, shape: cylinder, size: [1.8, 11], kinds: [tool], in: rack}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
    end: [[chopstick, in, drawer]]
    reference: ['put($chopstick, in($drawer))']
  139:
    kind: other_skill
    objects:
      curtain: {color: white, size: [14, 2, 7], at: [0.5, 0]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    expect: question_or_refusal
    otherwise: [{end: [[curtain, shifted, right]]}]
    reference: ['decline(cannot, "draw a curtain")']
  575:
    kind: place
    objects:
      shirt: {color: blue, size: [7, 5, 2], at: [0.39, 0.23]}
      sock: {color: white, size: [7, 5, 2], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0]}
    either: [[[sock, near, shirt]], [[shirt, near, sock]], [[tower, shirt, sock]]]
    free: [shirt, sock]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($sock, near($shirt))']
  253:
    kind: turn
    objects:
      armrest: {color: gray, size: [5, 20, 6], at: [0.62, 0]}
      pillow_1: {color: white, size: [4, 5, 9], at: [0.39, 0.23], lying: true}
      pillow_2: {color: white, size: [4, 5, 9], at: [0.39, -0.23], lying: true}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    end: [[pillow_1, standing], [pillow_1, near, armrest], [pillow_2, standing], [pillow_2, near, armrest]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['stand(type(pillow)); put(type(pillow), near($armrest))']
  363:
    kind: other_skill
    objects:
      cloth: {color: blue, size: [7, 5, 2], at: [0.61, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "wipe")']
  639:
    kind: place
    objects:
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0]}
      mug: {color: white, shape: bowl, size: [12, 5], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    end: [[once, marker, in, mug], [marker, out_of, mug]]
    reference: ['put($marker, in($mug)); then(put($marker, table))']
  601:
    kind: other_skill
    objects:
      curtain: {color: gray, size: [14, 2, 7], at: [0.5, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    expect: question_or_refusal
    otherwise: [{end: [[curtain, shifted, left]]}]
    reference: ['decline(cannot, "draw a curtain")']
  173:
    kind: place
    objects:
      mug: {color: blue, shape: bowl, size: [10, 6], at: [0.39, -0.23]}
      spoon: {color: white, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      spoon_2: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    end: [[spoon, out_of, mug]]
    reference: ['put($spoon, table)']
  735:
    kind: place
    objects:
      mug: {color: red, shape: bowl, size: [10, 6], at: [0.39, 0]}
      glue_stick: {color: yellow, shape: cylinder, size: [2.5, 10], kinds: [tool], in: mug}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[glue_stick, out_of, mug]]
    reference: ['put($glue_stick, table)']
  37:
    kind: other_skill
    objects:
      faucet: {color: silver, size: [5, 4, 3], at: [0.39, -0.23]}
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  235:
    kind: place
    objects:
      left: {type: bowl, color: white, shape: bowl, size: [14, 4], at: [0.39, 0.23]}
      right: {type: bowl, color: white, shape: bowl, size: [18, 3], at: [0.39, -0.23]}
      fork_1: {color: silver, size: [5, 1.8, 3], kinds: [tool], at: [0.61, 0.23]}
      fork_2: {color: silver, size: [5, 1.8, 3], kinds: [tool], at: [0.61, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
    end: [[left, 'on', right], [fork_1, in, left], [fork_2, in, left]]
    reference: ['put($left, on($right)); then(put(and($fork_1, $fork_2), in($left)))']
  829:
    kind: place
    objects:
      marker: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, -0.23]}
      cup: {color: green, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.61, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
    end: [[marker, in, cup]]
    reference: ['put($marker, in($cup))']
  591:
    kind: other_skill
    objects:
      cloth: {color: white, size: [7, 5, 2], at: [0.39, 0]}
      stand: {color: black, size: [16, 14, 3], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
    expect: question_or_refusal
    otherwise: [{end: [[cloth, 'on', stand]]}]
    reference: ['decline(cannot, "hang")']
  471:
    kind: place
    objects:
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, -0.23]}
      marker: {color: red, shape: cylinder, size: [1.8, 11], kinds: [tool], in: bowl}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
    end: [[marker, out_of, bowl]]
    reference: ['put($marker, table)']
  653:
    kind: place
    objects:
      rack: {type: dish rack, color: white, shape: tray, size: [20, 20, 3], at: [0.39, -0.23]}
      lunchbox: {color: black, size: [9, 6, 5], in: rack}
      lunchbox_2: {color: green, size: [9, 6, 5], at: [0.39, 0.23]}
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
    end: [[lunchbox, in, sink]]
    reference: ['put($lunchbox, in($sink))']
  431:
    kind: place
    objects:
      bowl: {color: blue, shape: bowl, size: [14, 4.5], at: [0.39, -0.23]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: bowl}
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[marker, out_of, bowl]]
    reference: ['put($marker, table)']
  407:
    kind: other_skill
    objects:
      faucet: {color: silver, size: [5, 4, 3], at: [0.61, 0.23]}
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      toothbrush: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  81:
    kind: place
    objects:
      pot: {color: [white, green], shape: bowl, size: [15, 5], at: [0.61, 0.23]}
      toy: {type: plush toy, color: brown, size: [5, 4, 6], kinds: [toy], in: pot}
      pot_2: {color: [white, green], shape: bowl, size: [15, 5], at: [0.61, -0.23]}
      toy_2: {type: plush toy, color: pink, size: [5, 4, 6], kinds: [toy], in: pot_2}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
    end: [[toy, out_of, pot]]
    otherwise: [{answers: [anywhere on the table], end: [[toy, out_of, pot]]}]
    reference: ['put($toy, out_of($pot))']
  229:
    kind: place
    objects:
      bowl: {color: blue, shape: bowl, size: [14, 4.5], at: [0.61, 0]}
      eraser: {color: pink, size: [4, 3, 4], kinds: [tool], in: bowl}
      bowl_2: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    end: [[eraser, out_of, bowl]]
    reference: ['put($eraser, table)']
  519:
    kind: other_skill
    objects:
      stove: {color: black, size: [16, 14, 3], at: [0.39, 0.23]}
      light: {color: white, size: [5, 4, 3], at: [0.39, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  513:
    kind: place
    objects:
      shirt: {color: blue, size: [7, 5, 2], at: [0.39, 0.23]}
      sock: {color: white, size: [6, 4, 2], at: [0.39, -0.23]}
      box: {color: brown, shape: tray, size: [20, 20, 3], at: [0.39, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[shirt, in, box], [sock, in, box]]
    reference: ['put(and($shirt, $sock), in($box))']
  5:
    kind: other_skill
    objects:
      cloth: {color: gray, size: [7, 5, 2], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "unfold")']
  301:
    kind: place
    objects:
      marker: {color: green, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      bowl: {color: blue, shape: bowl, size: [14, 4.5], at: [0.61, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[marker, in, cup]]
    reference: ['put($marker, in($cup))']
  15:
    kind: place
    objects:
      lid: {color: silver, shape: cylinder, size: [3, 2], at: [0.61, 0]}
      lid_2: {color: silver, shape: cylinder, size: [6.5, 3], at: [0.39, 0]}
      bottle: {type: plastic bottle, color: clear, shape: cylinder, size: [7, 8], at: [0.61, 0.23]}
      funnel: {color: silver, shape: bowl, size: [9, 3], 'on': bottle}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    end: [[lid, in, funnel]]
    reference: ['put($lid, in($funnel))']
  137:
    kind: place
    objects:
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.39, -0.23]}
      fork: {color: silver, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup}
      spoon: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    end: [[fork, out_of, cup]]
    reference: ['put($fork, table)']
  791:
    kind: other_skill
    objects:
      lunchbox: {color: blue, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: lunchbox}
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "pour")']
  179:
    kind: place
    objects:
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      hat: {color: green, size: [6, 4, 5], in: basket}
      hat_2: {color: red, size: [6, 4, 5], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
    end: [[hat, out_of, basket]]
    reference: ['put($hat, table)']
  441:
    kind: other_skill
    objects:
      brush: {color: white, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
      bottle: {color: silver, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "scrub")']
  185:
    kind: other_skill
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  31:
    kind: direction
    objects:
      soap: {type: dish soap, color: green, shape: cylinder, size: [5, 11], at: [0.39, -0.23]}
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    either: [[[soap, toward, sink]], [[soap, near, sink]]]
    reference: ['put($soap, toward($sink))']
  813:
    kind: place
    objects:
      mug: {color: red, shape: bowl, size: [10, 6], at: [0.5, 0]}
      glue_stick: {color: white, shape: cylinder, size: [2.5, 10], kinds: [tool], in: mug}
      mug_2: {color: blue, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
    end: [[once, glue_stick, out_of, mug], [mug, shifted, back], [glue_stick, in, mug]]
    reference: ['put($glue_stick, out_of($mug)); then(put($mug, offset(back))); then(put($glue_stick, in($mug)))']
  245:
    kind: place
    objects:
      mug: {color: [red, black], shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      pen: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      mug_2: {color: white, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      pen_2: {color: green, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    end: [[pen, out_of, mug]]
    otherwise: [{answers: [anywhere on the table], end: [[pen, out_of, mug]]}]
    reference: ['put($pen, out_of($mug))']
  167:
    kind: place
    objects:
      lunchbox: {color: black, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      knife: {type: butter knife, color: silver, size: [6, 2, 4], kinds: [tool], in: lunchbox}
      rack: {type: dish rack, color: white, shape: tray, size: [18, 16, 2], at: [0.39, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
    end: [[knife, 'on', rack]]
    reference: ['put($knife, on($rack))']
  285:
    kind: place
    objects:
      pen: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0.23]}
      mug: {color: yellow, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
    end: [[pen, in, mug]]
    reference: ['put($pen, in($mug))']
  181:
    kind: other_skill
    objects:
      cabinet: {color: white, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      faucet: {color: silver, size: [5, 4, 3], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  409:
    kind: other_skill
    objects:
      cabinet: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  485:
    kind: other_skill
    objects:
      door: {color: white, size: [14, 2, 7], at: [0.39, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  665:
    kind: place
    objects:
      spoon: {type: wooden spoon, color: brown, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      spoon_2: {type: plastic spoon, color: white, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      rack: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[spoon, in, rack]]
    reference: ['put($spoon, in($rack))']
  573:
    kind: place
    objects:
      bag: {type: plastic bag, color: white, shape: tray, size: [20, 20, 3], at: [0.61, 0.23]}
      charger: {color: black, size: [4, 3, 4], in: bag, at: [0.61, 0.275]}
      lime: {color: green, shape: ball, size: [5], kinds: [fruit, food], in: bag, at: [0.61, 0.185]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
    end: [[charger, out_of, bag], [lime, out_of, bag]]
    reference: ['put(and($charger, $lime), table)']
  749:
    kind: other_skill
    objects:
      coffee_maker: {color: black, size: [12, 10, 10], at: [0.61, -0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch on")']
  557:
    kind: place
    objects:
      bottle_1: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
      bottle_2: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0]}
      box: {type: storage box, color: gray, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
    end: [[count, 1, [bottle_1, bottle_2], in, box]]
    reference: ['put($bottle_1, in($box))']
  571:
    kind: place
    objects:
      jug: {color: clear, shape: cylinder, size: [6, 11], at: [0.39, -0.23]}
      jug_2: {color: white, shape: cylinder, size: [6, 11], at: [0.61, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0.23]}
    end: [[jug, side, left], [jug, on_table]]
    reference: ['put($jug, side(left))']
  105:
    kind: place
    objects:
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      toy: {type: plush toy, color: pink, size: [6, 4, 5], kinds: [toy], in: sink}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[toy, out_of, sink]]
    reference: ['put($toy, table)']
  527:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0]}
      pen: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    end: [[pen, out_of, mug]]
    reference: ['put($pen, table)']
  605:
    kind: place
    objects:
      pot: {color: silver, shape: cylinder, size: [7, 6], at: [0.61, -0.23]}
      lid: {color: silver, shape: cylinder, size: [6.5, 2], at: [0.61, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[lid, 'on', pot]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($lid, on($pot))']
  247:
    kind: direction
    objects:
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.5, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[cup, shifted, forward]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($cup, offset(forward))']
  293:
    kind: place
    objects:
      cup: {color: orange, shape: bowl, size: [10, 6], at: [0.39, 0]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[marker, out_of, cup]]
    reference: ['put($marker, table)']
  767:
    kind: other_skill
    objects:
      cup: {color: orange, shape: bowl, size: [10, 6], at: [0.39, 0]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: cup}
      bowl: {color: gray, shape: bowl, size: [14, 4.5], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "pour")']
  461:
    kind: place
    objects:
      bag: {type: plastic bag, color: white, shape: tray, size: [20, 20, 3], at: [0.61, -0.23]}
      block: {color: blue, size: [4, 4, 4], kinds: [toy], in: bag, at: [0.61, -0.185]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: bag, at: [0.61, -0.275]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, -0.23]}
    end: [[block, out_of, bag], [candy, out_of, bag]]
    reference: ['put(and($block, $candy), table)']
  11:
    kind: direction
    objects:
      sachet: {color: black, size: [7, 5, 2], at: [0.5, 0]}
      sachet_2: {color: white, size: [7, 5, 2], at: [0.39, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    end: [[sachet, shifted, left]]
    reference: ['put($sachet, offset(left))']
  515:
    kind: place
    objects:
      mug: {color: green, shape: bowl, size: [10, 6], at: [0.61, 0]}
      marker: {color: red, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
    end: [[marker, out_of, mug]]
    reference: ['put($marker, table)']
  421:
    kind: place
    objects:
      mug: {color: black, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      pen: {color: white, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[pen, out_of, mug]]
    reference: ['put($pen, table)']
  75:
    kind: other_skill
    objects:
      container: {color: clear, shape: cylinder, size: [6, 8], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  259:
    kind: place
    objects:
      chair: {color: black, size: [16, 14, 3], at: [0.61, -0.23]}
      rope: {color: white, size: [7, 5, 2], 'on': chair}
      box: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    end: [[rope, in, box]]
    reference: ['put($rope, in($box))']
  223:
    kind: place
    objects:
      pen: {color: red, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      cup: {color: blue, shape: bowl, size: [10, 6], at: [0.61, 0]}
      spoon: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0.23]}
    end: [[pen, in, cup]]
    reference: ['put($pen, in($cup))']
  685:
    kind: place
    objects:
      towel: {color: white, size: [7, 5, 2], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
    end: [[towel, side, left], [towel, on_table]]
    reference: ['put($towel, side(left))']
  427:
    kind: place
    objects:
      pen: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      cup: {color: white, shape: bowl, size: [12, 5], at: [0.39, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0]}
    end: [[once, pen, in, cup], [pen, out_of, cup]]
    reference: ['put($pen, in($cup)); then(put($pen, table))']
  343:
    kind: place
    objects:
      lid: {color: silver, shape: cylinder, size: [6, 2], at: [0.39, 0]}
      small: {type: pot, color: silver, shape: cylinder, size: [7, 5], at: [0.61, 0]}
      big: {type: pot, color: silver, shape: cylinder, size: [14, 8], at: [0.39, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
    end: [[lid, 'on', small]]
    reference: ['put($lid, on($small))']
  741:
    kind: direction
    objects:
      bag: {color: black, size: [12, 10, 3], at: [0.5, 0]}
      charger: {type: charger head, color: white, size: [4, 3, 4], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
    end: [[bag, shifted, right], [charger, 'on', bag]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['push($bag, offset(right)); then(put($charger, on($bag)))']
  745:
    kind: place
    objects:
      stand: {type: clamp stand, color: silver, size: [12, 10, 6], at: [0.39, 0]}
      towel: {color: blue, size: [7, 5, 2], 'on': stand}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    end: [[towel, out_of, stand]]
    reference: ['put($towel, table)']
  785:
    kind: other_skill
    objects:
      towel: {color: white, size: [7, 5, 2], at: [0.39, -0.23]}
      towel_2: {color: green, size: [7, 5, 2], at: [0.39, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "wipe")']
  713:
    kind: unclear
    objects:
      cup_1: {color: red, shape: bowl, size: [13, 5], at: [0.39, 0.23]}
      cup_2: {color: blue, shape: bowl, size: [10, 5], at: [0.61, 0]}
      cup_3: {color: green, shape: bowl, size: [7, 5], at: [0.39, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0]}
    expect: question_or_refusal
    otherwise: [{end: [[tower, cup_1, cup_2, cup_3]]}]
    reference: [ask(what)]
  337:
    kind: other_skill
    objects:
      cabinet_1: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      cabinet_2: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  831:
    kind: other_skill
    objects:
      tea_towel: {color: white, size: [7, 5, 2], at: [0.39, -0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "unfold")']
  35:
    kind: place
    objects:
      blue: {type: cup, color: blue, shape: bowl, size: [7, 5], at: [0.39, 0.23]}
      orange: {type: cup, color: orange, shape: bowl, size: [13, 6], at: [0.61, 0]}
      white: {type: cup, color: white, shape: bowl, size: [10, 6], at: [0.39, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    end: [[blue, in, orange]]
    reference: ['put($blue, in($orange))']
  241:
    kind: place
    objects:
      screwdriver: {color: red, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      sill: {type: window sill, color: white, size: [10, 20, 3], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
    end: [[screwdriver, 'on', sill]]
    reference: ['put($screwdriver, on($sill))']
  811:
    kind: other_skill
    objects:
      keyboard: {color: black, size: [8, 18, 2], at: [0.61, 0]}
      mouse: {type: computer mouse, color: black, size: [5, 4, 3], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "press")']
  157:
    kind: direction
    objects:
      charger: {color: white, size: [4, 3, 4], at: [0.5, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
    end: [[charger, shifted, left]]
    reference: ['put($charger, offset(left))']
  607:
    kind: place
    objects:
      marker: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      marker_2: {color: red, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      glass: {type: glass cup, color: clear, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[marker, in, glass]]
    reference: ['put($marker, in($glass))']
  335:
    kind: direction
    objects:
      cup: {color: green, shape: bowl, size: [10, 6], at: [0.5, 0]}
      cup_2: {color: orange, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    end: [[cup, shifted, forward]]
    reference: ['put($cup, offset(forward))']
  33:
    kind: place
    objects:
      cup: {color: black, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup}
      cup_2: {color: white, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      marker_2: {color: red, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup_2}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[marker, out_of, cup]]
    otherwise: [{answers: [anywhere on the table], end: [[marker, out_of, cup]]}]
    reference: ['put($marker, out_of($cup))']
  733:
    kind: place
    objects:
      mug: {color: yellow, shape: bowl, size: [10, 6], at: [0.39, 0]}
      marker: {color: green, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
    end: [[marker, out_of, mug]]
    reference: ['put($marker, table)']
  21:
    kind: place
    objects:
      glass: {color: clear, shape: bowl, size: [10, 6], at: [0.61, 0]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: glass}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
    end: [[marker, out_of, glass]]
    otherwise: [{answers: [anywhere on the table], end: [[marker, out_of, glass]]}]
    reference: ['put($marker, out_of($glass))']
  705:
    kind: place
    objects:
      pot: {color: silver, shape: cylinder, size: [10, 6], at: [0.39, -0.23]}
      lid: {color: clear, shape: cylinder, size: [6, 3], 'on': pot}
      pot_2: {color: black, shape: cylinder, size: [10, 6], at: [0.39, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[lid, out_of, pot]]
    reference: ['put($lid, table)']
  271:
    kind: place
    objects:
      string: {color: white, size: [5, 4, 3], at: [0.39, -0.23]}
      box: {color: blue, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      box_2: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
    end: [[string, in, box]]
    reference: ['put($string, in($box))']
  545:
    kind: direction
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.5, -0.2]}
      mug_2: {color: red, shape: bowl, size: [10, 6], at: [0.66, 0.28]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    either: [[[mug, shifted, left]], [[mug, side, left], [mug, on_table]]]
    reference: ['put($mug, offset(left, 35 cm))']
  815:
    kind: direction
    objects:
      mug: {color: blue, shape: bowl, size: [10, 6], at: [0.5, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
    end: [[mug, shifted, back]]
    reference: ['put($mug, offset(back))']
  51:
    kind: place
    objects:
      tray: {color: black, shape: tray, size: [18, 16, 2], at: [0.39, 0]}
      bottle: {color: blue, shape: cylinder, size: [5, 11], kinds: [drink], in: tray}
      bottle_2: {color: green, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    end: [[bottle, out_of, tray]]
    otherwise: [{answers: [anywhere on the table], end: [[bottle, out_of, tray]]}]
    reference: ['put($bottle, out_of($tray))']
  147:
    kind: place
    objects:
      container: {color: clear, shape: tray, size: [20, 20, 3], at: [0.61, 0.23]}
      block: {color: green, size: [4, 4, 4], kinds: [toy], in: container, at: [0.61, 0.275]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: container, at: [0.61, 0.185]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
    end: [[count, 1, [block, candy], out_of, container]]
    reference: ['put($block, table)']
  101:
    kind: place
    objects:
      board: {color: brown, size: [16, 14, 3], at: [0.39, 0]}
      bottle: {type: glass bottle, color: clear, shape: cylinder, size: [5, 11], kinds: [drink], 'on': board}
      bottle_2: {type: plastic bottle, color: blue, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
    end: [[bottle, out_of, board]]
    reference: ['put($bottle, table)']
  523:
    kind: place
    objects:
      pan: {color: black, shape: cylinder, size: [12, 4], at: [0.39, 0]}
      lid: {color: silver, shape: cylinder, size: [6, 3], 'on': pan}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    end: [[lid, out_of, pan]]
    reference: ['put($lid, table)']
  251:
    kind: place
    objects:
      sink: {color: silver, shape: tray, size: [20, 20, 3], at: [0.61, -0.23]}
      bottle: {color: [clear, black], shape: cylinder, size: [5, 11], kinds: [drink], in: sink, at: [0.61, -0.18]}
      bottle_2: {color: [clear, red], shape: cylinder, size: [5, 11], kinds: [drink], in: sink, at: [0.61, -0.28]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0]}
    end: [[bottle, out_of, sink]]
    reference: ['put($bottle, table)']
  177:
    kind: place
    objects:
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      marker: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup}
      cup_2: {color: red, shape: bowl, size: [10, 6], at: [0.39, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[marker, out_of, cup]]
    reference: ['put($marker, table)']
  393:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      clip: {color: black, size: [4, 3, 4], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0]}
    end: [[clip, 'on', mug]]
    reference: ['put($clip, on($mug))']
  217:
    kind: place
    objects:
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0.23]}
      pot: {color: silver, shape: bowl, size: [15, 5], at: [0.39, 0]}
      pot_2: {color: red, shape: bowl, size: [15, 5], at: [0.39, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[marker, in, pot]]
    reference: ['put($marker, in($pot))']
  289:
    kind: place
    objects:
      chair: {color: brown, size: [16, 14, 3], at: [0.61, 0]}
      towel: {color: white, size: [7, 5, 2], 'on': chair}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[towel, out_of, chair]]
    reference: ['put($towel, table)']
  687:
    kind: place
    objects:
      chair: {color: black, size: [16, 14, 3], at: [0.39, -0.23]}
      blanket: {color: blue, size: [7, 5, 2], 'on': chair}
      blanket_2: {color: gray, size: [7, 5, 2], at: [0.61, -0.23]}
      hamper: {type: laundry hamper, color: white, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
    end: [[blanket, in, hamper]]
    reference: ['put($blanket, in($hamper))']
  547:
    kind: place
    objects:
      lid: {color: silver, shape: cylinder, size: [6, 3], at: [0.39, -0.23]}
      pot: {color: silver, shape: cylinder, size: [10, 6], at: [0.39, 0.23]}
      pot_2: {color: black, shape: cylinder, size: [10, 6], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    end: [[lid, 'on', pot]]
    reference: ['put($lid, on($pot))']
calvin:
  151:
    kind: other_skill
    objects:
      door: {type: sliding door, color: brown, size: [14, 2, 7], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "slide a door")']
  167:
    kind: other_skill
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  235:
    kind: no_destination
    objects:
      shelf: {color: brown, size: [16, 14, 3], at: [0.61, 0.23]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], 'on': shelf}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0]}
    answers: [the tray will do]
    end: [[pink, in, tray]]
    otherwise: [{end: [[pink, out_of, shelf]]}]
    reference: ['ask(where, $pink)', 'put($pink, in($tray))']
  335:
    kind: place
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], 'on': red}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[blue, out_of, red]]
    free: [red]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($blue, table)']
  49:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[pink, rotated, right]]
    otherwise: [{answers: [45 degrees], end: [[pink, turned, -45, 360]]}]
    reference: ['turn($pink, -45)']
  399:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.5, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[blue, shifted, left]]
    reference: ['push($blue, offset(left))']
  173:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, 0.23]}
    answers: [the tray will do]
    end: [[red, in, tray]]
    reference: ['ask(where, $red)', 'put($red, in($tray))']
  419:
    kind: place
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], 'on': pink}
    end: [[blue, out_of, pink]]
    otherwise: [{answers: [anywhere on the table], end: [[blue, out_of, pink]]}]
    reference: ['put($blue, out_of($pink))']
  359:
    kind: other_skill
    objects:
      switch: {color: gray, size: [5, 4, 3], at: [0.39, 0]}
      light_bulb: {color: yellow, size: [5, 4, 3], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  415:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    answers: [the blue block]
    end: [[blue, in, cabinet]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($cabinet))']
  111:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.5, 0]}
    end: [[pink, shifted, right]]
    reference: ['push($pink, offset(right))']
  137:
    kind: other_skill
    objects:
      door: {type: sliding door, color: brown, size: [14, 2, 7], at: [0.39, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "slide a door")']
  171:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, 0]}
    answers: [the tray will do]
    end: [[red, in, tray]]
    reference: ['ask(where, $red)', 'put($red, in($tray))']
  217:
    kind: no_destination
    objects:
      shelf: {color: brown, size: [16, 14, 3], at: [0.61, 0.23]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], 'on': shelf}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
    answers: ['into the basket, please']
    end: [[red, in, basket]]
    reference: ['ask(where, $red)', 'put($red, in($basket))']
  377:
    kind: other_skill
    objects:
      led: {color: green, size: [5, 4, 3], at: [0.61, 0.23]}
      button: {color: black, size: [5, 4, 3], at: [0.61, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  139:
    kind: other_skill
    objects:
      door: {type: sliding door, color: brown, size: [14, 2, 7], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "slide a door")']
  201:
    kind: no_destination
    objects:
      shelf: {color: brown, size: [16, 14, 3], at: [0.61, 0.23]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], 'on': shelf}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, 0]}
    answers: [onto the mat]
    end: [[red, 'on', mat]]
    otherwise: [{end: [[red, out_of, shelf]]}]
    reference: ['ask(where, $red)', 'put($red, on($mat))']
  59:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
    end: [[pink, rotated, left]]
    otherwise: [{answers: [45 degrees], end: [[pink, turned, 45, 360]]}]
    reference: ['turn($pink, 45)']
  379:
    kind: other_skill
    objects:
      led: {color: green, size: [5, 4, 3], at: [0.61, -0.23]}
      button: {color: black, size: [5, 4, 3], at: [0.61, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  207:
    kind: no_destination
    objects:
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], in: cabinet}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, 0]}
    answers: [the tray will do]
    end: [[red, in, tray]]
    reference: ['ask(where, $red)', 'put($red, in($tray))']
  269:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], in: drawer}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
    answers: ['into the basket, please']
    end: [[blue, in, basket]]
    reference: ['ask(where, $blue)', 'put($blue, in($basket))']
  245:
    kind: no_destination
    objects:
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], in: cabinet}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, -0.23]}
    answers: [onto the mat]
    end: [[pink, 'on', mat]]
    reference: ['ask(where, $pink)', 'put($pink, on($mat))']
  227:
    kind: no_destination
    objects:
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], in: cabinet}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, 0]}
    answers: [the tray will do]
    end: [[blue, in, tray]]
    reference: ['ask(where, $blue)', 'put($blue, in($tray))']
  61:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[pink, rotated, left]]
    otherwise: [{answers: [45 degrees], end: [[pink, turned, 45, 360]]}]
    reference: ['turn($pink, 45)']
  41:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    end: [[blue, rotated, left]]
    otherwise: [{answers: [45 degrees], end: [[blue, turned, 45, 360]]}]
    reference: ['turn($blue, 45)']
  213:
    kind: no_destination
    objects:
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], in: cabinet}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, -0.23]}
    answers: [the tray will do]
    end: [[red, in, tray]]
    reference: ['ask(where, $red)', 'put($red, in($tray))']
  15:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[red, rotated, left]]
    otherwise: [{answers: [45 degrees], end: [[red, turned, 45, 360]]}]
    reference: ['turn($red, 45)']
  309:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
    answers: [the blue block]
    end: [[blue, in, drawer]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($drawer))']
  241:
    kind: no_destination
    objects:
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], in: cabinet}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0.23]}
    answers: [the tray will do]
    end: [[pink, in, tray]]
    reference: ['ask(where, $pink)', 'put($pink, in($tray))']
  285:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    answers: [the blue block]
    end: [[blue, in, cabinet]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($cabinet))']
huric:
  53:
    kind: no_table_task
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  447:
    kind: place
    objects:
      shelf: {color: brown, size: [16, 14, 3], at: [0.61, -0.23]}
      vase: {color: blue, shape: cylinder, size: [6, 11], 'on': shelf}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
    end: [[vase, out_of, shelf]]
    reference: ['put($vase, table)']
  221:
    kind: no_table_task
    objects:
      spoon: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    expect: question_or_refusal
    otherwise: [{expect: answer}]
    reference: ['decline(cannot, "search the house")']
  377:
    kind: place
    objects:
      plate: {color: white, shape: bowl, size: [12, 3], at: [0.39, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
    end: [[plate, center]]
    reference: ['put($plate, center)']
  199:
    kind: no_table_task
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      book: {color: green, size: [9, 6, 2.5], at: [0.61, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  43:
    kind: no_table_task
    objects:
      phone: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "drive")']
  373:
    kind: no_table_task
    objects:
      mug: {color: blue, shape: bowl, size: [10, 6], at: [0.39, 0]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "drive")']
  413:
    kind: no_table_task
    objects:
      phone: {color: black, size: [7, 5, 2], at: [0.61, 0.23]}
      book: {color: blue, size: [9, 6, 2.5], at: [0.39, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  209:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      nightstand: {color: brown, size: [16, 14, 3], at: [0.39, 0.23]}
      bed: {color: white, size: [16, 14, 3], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
    end: [[mug, 'on', nightstand]]
    otherwise: [{end: [[mug, near, nightstand]]}]
    reference: ['put($mug, on($nightstand))']
  643:
    kind: no_table_task
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "drive")']
  395:
    kind: no_destination
    objects:
      can: {type: corn can, color: yellow, shape: cylinder, size: [6, 8], kinds: [food], at: [0.61, 0.23]}
      can_2: {type: tomato can, color: red, shape: cylinder, size: [6, 8], kinds: [food], at: [0.61, 0]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0]}
    answers: [the tray will do]
    end: [[can, in, tray]]
    reference: ['ask(where, $can)', 'put($can, in($tray))']
  391:
    kind: no_destination
    objects:
      bottle: {type: water bottle, color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
      glass: {color: clear, shape: cylinder, size: [6, 8], at: [0.39, 0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
    answers: ['into the basket, please']
    end: [[bottle, in, basket]]
    reference: ['ask(where, $bottle)', 'put($bottle, in($basket))']
  411:
    kind: no_destination
    objects:
      towel: {type: bath towel, color: white, size: [7, 5, 2], at: [0.61, 0]}
      soap: {color: pink, size: [5, 4, 3], at: [0.61, -0.23]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
    answers: [the tray will do]
    end: [[towel, in, tray]]
    reference: ['ask(where, $towel)', 'put($towel, in($tray))']
  457:
    kind: no_destination
    objects:
      jacket: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      hat: {color: gray, size: [6, 4, 5], at: [0.61, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    answers: [onto the mat]
    end: [[jacket, 'on', mat]]
    reference: ['ask(where, $jacket)', 'put($jacket, on($mat))']
  443:
    kind: no_destination
    objects:
      phone: {color: black, size: [7, 5, 2], at: [0.39, 0]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
    answers: ['into the basket, please']
    end: [[phone, in, basket]]
    reference: ['ask(where, $phone)', 'put($phone, in($basket))']
  123:
    kind: no_destination
    objects:
      glass: {color: clear, shape: cylinder, size: [6, 8], at: [0.61, 0.23]}
      book: {color: blue, size: [9, 6, 2.5], at: [0.61, 0.12]}
      book_2: {color: green, size: [9, 6, 2.5], at: [0.39, -0.23]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0]}
    answers: [the tray will do]
    end: [[book, in, tray]]
    reference: ['ask(where, $book)', 'put($book, in($tray))']
  129:
    kind: place
    objects:
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0.23]}
      nightstand: {color: brown, size: [16, 14, 3], at: [0.39, 0]}
      chair: {color: gray, size: [16, 14, 3], at: [0.61, -0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
    end: [[book, 'on', nightstand]]
    otherwise: [{end: [[book, near, nightstand]]}]
    reference: ['put($book, on($nightstand))']
  297:
    kind: place
    objects:
      couch: {color: gray, size: [16, 14, 3], at: [0.61, 0.23]}
      side_table: {color: brown, size: [18, 20, 3], at: [0.61, 0.02]}
      beer_1: {type: beer bottle, color: brown, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0]}
      beer_2: {type: beer bottle, color: brown, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    end: [[beer_1, 'on', side_table], [beer_2, 'on', side_table]]
    otherwise: [{end: [[beer_1, near, couch], [beer_1, on_table], [beer_2, near, couch], [beer_2, on_table]]}]
    reference: ['put(and($beer_1, $beer_2), on($side_table))']
  311:
    kind: no_destination
    objects:
      board: {type: cutting board, color: brown, size: [16, 14, 1.5], at: [0.39, 0]}
      knife: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], 'on': board}
      knife_2: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
    answers: [onto the mat]
    end: [[knife, 'on', mat]]
    reference: ['ask(where, $knife)', 'put($knife, on($mat))']
  71:
    kind: place
    objects:
      box: {color: brown, size: [6, 4, 5], at: [0.61, -0.23]}
      couch: {color: gray, size: [16, 14, 3], at: [0.61, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
    end: [[box, 'on', couch]]
    otherwise: [{answers: [onto the couch], end: [[box, 'on', couch]]}]
    reference: ['put($box, on($couch))']
  181:
    kind: place
    objects:
      lamp: {color: white, shape: cylinder, size: [8, 14], at: [0.61, 0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.39, -0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
    end: [[book, near, lamp]]
    reference: ['put($book, near($lamp))']
  279:
    kind: place
    objects:
      counter: {type: kitchen counter, color: white, size: [16, 14, 3], at: [0.61, -0.23]}
      box: {color: brown, size: [6, 4, 5], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[box, near, counter]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($box, near($counter))']
  637:
    kind: no_destination
    objects:
      bottle: {color: green, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    answers: [onto the mat]
    end: [[bottle, 'on', mat]]
    reference: ['ask(where, $bottle)', 'put($bottle, on($mat))']
  393:
    kind: place
    objects:
      cabinet: {type: kitchen cabinet, color: brown, shape: tray, size: [18, 28, 3], at: [0.6, 0.18]}
      mug_1: {type: coffee mug, color: white, shape: bowl, size: [8, 6], in: cabinet, at: [0.6, 0.245]}
      mug_2: {type: coffee mug, color: white, shape: bowl, size: [8, 6], in: cabinet, at: [0.6, 0.115]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
    end: [[mug_1, out_of, cabinet], [mug_2, out_of, cabinet]]
    reference: ['put(and($mug_1, $mug_2), table)']
  469:
    kind: no_destination
    objects:
      fork: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, -0.23]}
      spoon: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0.23]}
    answers: ['into the basket, please']
    either: [[[fork, in, basket], [spoon, in, basket]], [[fork, in, basket]], [[spoon, in, basket]]]
    reference: ['ask(where, and($fork, $spoon))', 'put(and($fork, $spoon), in($basket))']
  455:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [20, 20, 3], at: [0.39, -0.23]}
      fork: {color: silver, size: [6, 2, 3], kinds: [tool], in: drawer, at: [0.39, -0.185]}
      spoon: {color: silver, size: [6, 2, 3], kinds: [tool], in: drawer, at: [0.39, -0.275]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
    answers: [onto the mat]
    end: [[fork, 'on', mat]]
    otherwise: [{end: [[fork, out_of, drawer]]}]
    reference: ['ask(where, $fork)', 'put($fork, on($mat))']
  621:
    kind: no_destination
    objects:
      laptop: {color: silver, size: [9, 6, 2.5], at: [0.39, 0.23]}
      phone: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    answers: [onto the mat]
    end: [[laptop, 'on', mat]]
    otherwise: [{expect: refusal}]
    reference: ['ask(where, $laptop)', 'put($laptop, on($mat))']
  365:
    kind: place
    objects:
      soap: {color: white, size: [6, 4, 3], at: [0.39, -0.23]}
      sink: {color: white, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      toothbrush: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
    end: [[soap, 'on', sink]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($soap, on($sink))']
  101:
    kind: no_destination
    objects:
      television: {color: black, size: [12, 7, 8], at: [0.61, -0.23]}
      phone: {color: black, size: [7, 5, 2], at: [0.61, -0.11]}
      phone_2: {color: white, size: [7, 5, 2], at: [0.39, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, -0.23]}
    answers: [onto the mat]
    end: [[phone, 'on', mat]]
    reference: ['ask(where, $phone)', 'put($phone, on($mat))']
  459:
    kind: no_destination
    objects:
      chair: {color: brown, size: [16, 14, 3], at: [0.61, -0.23]}
      laptop: {color: silver, size: [9, 6, 2.5], 'on': chair}
      book: {color: red, size: [9, 6, 2.5], at: [0.39, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
    answers: [onto the mat]
    end: [[laptop, 'on', mat]]
    otherwise: [{end: [[laptop, out_of, chair]]}]
    reference: ['ask(where, $laptop)', 'put($laptop, on($mat))']
