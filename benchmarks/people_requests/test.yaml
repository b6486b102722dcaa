# The test set of `people_requests.py`, which describes the keys. It is held out: do not tune on it.
#
# The tables, expected results and reference plans are model-labelled. They refer to requests by file and line number,
# and the requests are not part of Premotor. People wrote them:
#
# droid   DROID (Khazatsky and others, 2024), by its annotators, from the sample on its project page. CC BY 4.0.
# calvin  CALVIN (Mees and others, 2022), by its authors and their annotators, mees/calvin at fa03f01. MIT.
# huric   HuRIC, by people speaking to a house robot, crux82/huric at 685c87c. Apache-2.0.
#
# The odd-numbered lines of each file were shuffled by `Random("people-test-SOURCE")` before they were read,
# and taken in that order, which is the order here, until there were 90 from droid, 30 from calvin and 30 from huric.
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
  599:
    kind: place
    objects:
      pen: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0]}
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      cup_2: {color: red, shape: bowl, size: [10, 6], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0.23]}
    end: [[pen, in, cup]]
    reference: ['put($pen, in($cup))']
  117:
    kind: place
    objects:
      pot: {color: silver, shape: bowl, size: [15, 5], at: [0.61, 0.23]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: pot}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    end: [[marker, out_of, pot]]
    otherwise: [{answers: [anywhere on the table], end: [[marker, out_of, pot]]}]
    reference: ['put($marker, out_of($pot))']
  469:
    kind: place
    objects:
      bottle: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      cap: {type: bottle cap, color: white, shape: cylinder, size: [4, 3], 'on': bottle}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    end: [[cap, out_of, bottle]]
    otherwise: [{answers: [anywhere on the table], end: [[cap, out_of, bottle]]}, {expect: question_or_refusal}]
    reference: ['put($cap, out_of($bottle))']
  761:
    kind: other_skill
    objects:
      towel: {color: white, size: [7, 5, 2], at: [0.61, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "fold")']
  239:
    kind: place
    objects:
      toy: {type: plush toy, color: pink, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
      toy_2: {type: plush toy, color: green, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
      pot: {color: silver, shape: bowl, size: [15, 5], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
    end: [[toy, 'on', pot]]
    reference: ['put($toy, on($pot))']
  267:
    kind: other_skill
    objects:
      faucet: {color: silver, size: [5, 4, 3], at: [0.39, 0]}
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "work a lever")']
  641:
    kind: place
    objects:
      toy: {color: orange, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
      pot: {color: silver, shape: bowl, size: [15, 5], at: [0.39, 0]}
      sponge: {color: green, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
      pen: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
    end: [[toy, in, pot]]
    reference: ['put($toy, in($pot))']
  203:
    kind: place
    objects:
      cover: {type: plastic cover, color: clear, size: [7, 5, 2], at: [0.39, -0.23]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, 0]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[cover, 'on', tray]]
    reference: ['put($cover, on($tray))']
  769:
    kind: other_skill
    objects:
      towel: {color: green, size: [7, 5, 2], at: [0.39, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "unfold")']
  219:
    kind: place
    objects:
      rail: {color: silver, size: [5, 20, 3], at: [0.5, 0]}
      eraser: {color: white, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    either: [[[eraser, left_of, rail]], [[eraser, 'on', rail], [eraser, side, left]]]
    reference: ['put($eraser, left_of($rail))']
  353:
    kind: other_skill
    objects:
      cup: {color: green, shape: bowl, size: [10, 6], at: [0.61, 0]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: cup}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "pour")']
  417:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    end: [[mug, shifted, right], [marker, in, mug]]
    reference: ['put($mug, toward($marker)); then(put($marker, in($mug)))']
  823:
    kind: other_skill
    objects:
      towel: {color: white, size: [7, 5, 2], at: [0.61, 0.23]}
      whiteboard: {color: white, size: [16, 14, 3], at: [0.61, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "wipe")']
  595:
    kind: place
    objects:
      toy: {type: plush toy, color: purple, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      toy_2: {type: plush toy, color: green, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[toy, in, sink]]
    reference: ['put($toy, in($sink))']
  89:
    kind: place
    objects:
      block: {color: yellow, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      block_2: {color: red, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
      cup: {color: blue, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      cup_2: {color: orange, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0.23]}
    end: [[block, in, cup]]
    reference: ['put($block, in($cup))']
  537:
    kind: place
    objects:
      cup_1: {color: red, shape: bowl, size: [12, 6], at: [0.39, -0.23]}
      cup_2: {color: blue, shape: bowl, size: [8, 6], at: [0.61, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    either: [[[cup_2, in, cup_1]], [[cup_1, 'on', cup_2]], [[cup_2, 'on', cup_1]]]
    reference: ['put($cup_2, in($cup_1))']
  805:
    kind: place
    objects:
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, -0.23]}
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, 0.23]}
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0]}
    end: [[marker, in, bowl]]
    reference: ['put($marker, in($bowl))']
  825:
    kind: unclear
    objects:
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
      mouse: {type: computer mouse, color: black, size: [6, 4, 3], at: [0.61, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    expect: question_or_refusal
    otherwise: [{end: [[line, marker, stapler, mouse]]}]
    reference: [ask(what)]
  587:
    kind: place
    objects:
      box: {color: white, shape: tray, size: [26, 24, 3], at: [0.5, 0.2]}
      carton: {type: box, color: brown, size: [5, 4, 4], in: box, at: [0.56, 0.255]}
      bottle_1: {color: clear, shape: cylinder, size: [4, 9], kinds: [drink], in: box, at: [0.44, 0.255]}
      bottle_2: {color: clear, shape: cylinder, size: [4, 9], kinds: [drink], in: box, at: [0.56, 0.145]}
      bottle_3: {color: clear, shape: cylinder, size: [4, 9], kinds: [drink], in: box, at: [0.44, 0.145]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    end: [[carton, out_of, box], [bottle_1, out_of, box], [bottle_2, out_of, box], [bottle_3, out_of, box]]
    otherwise:
      - {answers: [anywhere on the table], end: [[carton, out_of, box], [bottle_1, out_of, box], [bottle_2, out_of, box], [bottle_3, out_of, box]]}
    reference: ['put(and($carton, $bottle_1, $bottle_2, $bottle_3), out_of($box))']
  265:
    kind: place
    objects:
      towel: {color: gray, size: [7, 5, 2], at: [0.61, -0.23]}
      towel_2: {color: red, size: [7, 5, 2], at: [0.61, 0]}
      chair: {color: brown, size: [16, 14, 3], at: [0.39, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
    end: [[towel, 'on', chair]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($towel, on($chair))']
  425:
    kind: place
    objects:
      cloth: {color: blue, size: [7, 5, 2], at: [0.39, 0]}
      cloth_2: {color: white, size: [7, 5, 2], at: [0.61, 0.23]}
      bed: {color: white, size: [16, 14, 3], at: [0.39, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    end: [[cloth, 'on', bed]]
    reference: ['put($cloth, on($bed))']
  237:
    kind: place
    objects:
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup}
      marker_2: {color: red, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
    end: [[marker, out_of, cup]]
    reference: ['put($marker, table)']
  695:
    kind: direction
    objects:
      ball: {color: orange, shape: ball, size: [5], kinds: [toy], at: [0.5, 0]}
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    end: [[ball, shifted, right]]
    reference: ['put($ball, offset(right))']
  765:
    kind: place
    objects:
      band: {type: rubber band, color: brown, shape: cylinder, size: [3, 1], at: [0.39, -0.23]}
      cup: {color: brown, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      cup_2: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
    end: [[band, 'on', cup]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($band, on($cup))']
  319:
    kind: place
    objects:
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, -0.23]}
      bottle_1: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], in: tray, at: [0.61, -0.185]}
      bottle_2: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], in: tray, at: [0.61, -0.275]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[count, 1, [bottle_1, bottle_2], out_of, tray]]
    reference: ['put($bottle_1, table)']
  561:
    kind: place
    objects:
      rack: {type: dish rack, color: white, shape: tray, size: [18, 28, 3], at: [0.6, 0.0]}
      plate_1: {color: white, shape: bowl, size: [10, 3], at: [0.39, 0.23]}
      plate_2: {color: white, shape: bowl, size: [10, 3], at: [0.39, -0.23]}
      plate_3: {color: blue, shape: bowl, size: [10, 3], at: [0.39, 0]}
    either:
      - [[plate_1, in, rack], [plate_1, side, left]]
      - [[plate_1, left_of, rack]]
      - [[plate_2, in, rack], [plate_2, side, left]]
      - [[plate_2, left_of, rack]]
    reference: ['put($plate_1, edge_of($rack, left))']
  757:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      pen: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[pen, out_of, mug]]
    reference: ['put($pen, table)']
  669:
    kind: place
    objects:
      shirt: {color: blue, size: [7, 5, 2], at: [0.5, 0.0]}
      sock: {color: white, size: [7, 5, 2], at: [0.5, 0.08]}
      ball: {color: orange, shape: ball, size: [5], kinds: [toy], at: [0.42, 0.03]}
      eraser: {color: white, size: [7, 4, 2], kinds: [tool], at: [0.58, 0.03]}
    end: [[shirt, apart], [sock, apart], [ball, apart], [eraser, apart]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put(all, apart)']
  731:
    kind: place
    objects:
      sofa: {color: gray, size: [16, 14, 3], at: [0.39, 0.23]}
      sheet: {color: blue, size: [7, 5, 2], 'on': sofa}
      chair: {color: brown, size: [16, 14, 3], at: [0.61, 0]}
      sheet_2: {color: white, size: [7, 5, 2], at: [0.39, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[sheet, 'on', chair]]
    reference: ['put($sheet, on($chair))']
  57:
    kind: place
    objects:
      cloth: {color: white, size: [7, 5, 2], at: [0.61, -0.23]}
      box: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
    end: [[cloth, in, box]]
    reference: ['put($cloth, in($box))']
  49:
    kind: other_skill
    objects:
      power_strip: {color: white, size: [14, 5, 3], at: [0.39, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  443:
    kind: place
    objects:
      bowl: {color: white, shape: bowl, size: [14, 4.5], at: [0.61, 0.23]}
      holder: {type: key holder, color: black, size: [7, 5, 2], in: bowl}
      shelf: {color: brown, size: [16, 14, 3], at: [0.61, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0.23]}
    end: [[holder, 'on', shelf]]
    reference: ['put($holder, on($shelf))']
  401:
    kind: direction
    objects:
      cable: {color: black, size: [7, 5, 2], at: [0.5, 0]}
      charger: {color: white, size: [6, 4, 3], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[cable, shifted, right]]
    reference: ['put($cable, offset(right))']
  331:
    kind: place
    objects:
      stove: {color: black, size: [12, 12, 3], at: [0.5, 0]}
      tomato: {color: red, shape: ball, size: [5], kinds: [food], 'on': stove}
      plate_1: {color: white, shape: bowl, size: [13, 1.5], at: [0.61, 0.23]}
      plate_2: {color: white, shape: bowl, size: [13, 1.5], at: [0.61, -0.23]}
      plate_3: {color: white, shape: bowl, size: [13, 1.5], at: [0.39, 0.23]}
      plate_4: {color: white, shape: bowl, size: [13, 1.5], at: [0.39, -0.23]}
    end: [[tomato, in, plate_1]]
    otherwise: [{end: [[tomato, in, plate_3]]}]
    reference: ['put($tomato, in($plate_1))']
  717:
    kind: place
    objects:
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, -0.23]}
      pot: {color: silver, shape: bowl, size: [15, 5], at: [0.61, 0.23]}
      pot_2: {color: black, shape: bowl, size: [15, 5], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    end: [[marker, in, pot]]
    reference: ['put($marker, in($pot))']
  487:
    kind: place
    objects:
      marker: {color: black, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, -0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[marker, in, mug]]
    reference: ['put($marker, in($mug))']
  227:
    kind: other_skill
    objects:
      toaster: {color: silver, size: [12, 7, 8], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "press")']
  77:
    kind: no_destination
    objects:
      cup: {color: white, shape: bowl, size: [13, 5], at: [0.61, 0.23]}
      pen: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup, at: [0.61, 0.252]}
      spoon: {color: silver, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup, at: [0.61, 0.208]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0]}
    answers: ['into the basket, please']
    either: [[[pen, in, basket]], [[spoon, in, basket]]]
    otherwise: [{end: [[count, 1, [pen, spoon], out_of, cup]]}]
    reference: ['ask(where, $pen)', 'put($pen, in($basket))']
  305:
    kind: place
    objects:
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, -0.23]}
      bolt: {color: silver, size: [4, 3, 4], kinds: [tool], in: tray}
      screwdriver: {color: red, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    end: [[bolt, out_of, tray]]
    reference: ['put($bolt, table)']
  643:
    kind: place
    objects:
      sink: {color: silver, shape: tray, size: [20, 20, 3], at: [0.61, 0.23]}
      pot: {color: silver, shape: bowl, size: [13, 5], in: sink}
      pot_2: {color: silver, shape: bowl, size: [15, 5], at: [0.39, -0.23]}
      grapes: {type: toy grapes, color: purple, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[grapes, in, pot]]
    reference: ['put($grapes, in($pot))']
  497:
    kind: other_skill
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  615:
    kind: other_skill
    objects:
      cabinet: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      stove: {color: black, size: [16, 14, 3], at: [0.61, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  775:
    kind: other_skill
    objects:
      toaster_oven: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "press")']
  291:
    kind: place
    objects:
      orange: {type: cup, color: orange, shape: bowl, size: [7, 5], at: [0.39, -0.23]}
      blue: {type: cup, color: blue, shape: bowl, size: [13, 6], at: [0.39, 0]}
      green: {type: cup, color: green, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[orange, in, blue]]
    reference: ['put($orange, in($blue))']
  671:
    kind: other_skill
    objects:
      washing_machine_1: {color: white, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      washing_machine_2: {color: white, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "press")']
  9:
    kind: place
    objects:
      bowl: {color: red, shape: bowl, size: [20, 3], at: [0.61, 0]}
      candy_1: {color: pink, size: [4, 3, 4], kinds: [food], in: bowl, at: [0.61, 0.045]}
      candy_2: {color: pink, size: [4, 3, 4], kinds: [food], in: bowl, at: [0.61, -0.045]}
      left: {type: cup, color: blue, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      right: {type: cup, color: blue, shape: bowl, size: [10, 6], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    either: [[[candy_1, in, left]], [[candy_2, in, left]], [[candy_1, in, left], [candy_2, in, left]]]
    reference: ['put($candy_1, in($left))']
  91:
    kind: place
    objects:
      board: {color: brown, size: [16, 14, 3], at: [0.39, -0.23]}
      cloth: {color: white, size: [7, 5, 2], 'on': board}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
    end: [[cloth, out_of, board]]
    reference: ['put($cloth, table)']
  103:
    kind: place
    objects:
      tape: {color: black, shape: cylinder, size: [4, 2], at: [0.39, 0.23]}
      tape_2: {color: white, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
      scissors: {color: red, size: [10, 6, 1.5], kinds: [tool], at: [0.61, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    end: [[tape, 'on', scissors]]
    reference: ['put($tape, on($scissors))']
  1:
    kind: turn
    objects:
      pot: {color: silver, shape: cylinder, size: [6, 9], at: [0.39, -0.23], lying: true}
      lid: {color: silver, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    end: [[pot, standing]]
    reference: [stand($pot)]
  311:
    kind: place
    objects:
      bowl_1: {color: white, shape: bowl, size: [16, 4], at: [0.61, -0.23]}
      bowl_2: {color: blue, shape: bowl, size: [10, 4], in: bowl_1}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
    end: [[bowl_2, out_of, bowl_1]]
    free: [bowl_1]
    reference: ['put($bowl_2, out_of($bowl_1))']
  433:
    kind: other_skill
    objects:
      power_strip: {color: white, size: [14, 5, 3], at: [0.39, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  297:
    kind: other_skill
    objects:
      cloth: {color: white, size: [7, 5, 2], at: [0.61, 0.23]}
      stand: {color: black, size: [16, 14, 3], at: [0.61, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    expect: question_or_refusal
    otherwise: [{end: [[cloth, 'on', stand]]}]
    reference: ['decline(cannot, "hang")']
  215:
    kind: other_skill
    objects:
      screwdriver: {color: red, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, 0]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  593:
    kind: place
    objects:
      spoon: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0]}
      mug_2: {color: black, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      fork: {color: silver, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
    end: [[spoon, in, mug]]
    reference: ['put($spoon, in($mug))']
  729:
    kind: place
    objects:
      plate_1: {color: white, shape: bowl, size: [11, 3], at: [0.39, 0]}
      plate_2: {color: white, shape: bowl, size: [11, 3], at: [0.61, -0.23]}
      plate_3: {color: green, shape: bowl, size: [11, 3], at: [0.39, 0.23]}
      dishwasher: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    end: [[count, 1, [plate_1, plate_2], in, dishwasher]]
    reference: ['put($plate_1, in($dishwasher))']
  611:
    kind: place
    objects:
      pot: {color: silver, shape: cylinder, size: [10, 6], at: [0.39, -0.23]}
      lid: {color: silver, shape: cylinder, size: [6, 3], 'on': pot}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    end: [[lid, out_of, pot]]
    otherwise: [{answers: [anywhere on the table], end: [[lid, out_of, pot]]}]
    reference: ['put($lid, out_of($pot))']
  771:
    kind: place
    objects:
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: cup}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[marker, out_of, cup]]
    reference: ['put($marker, table)']
  535:
    kind: other_skill
    objects:
      bowl: {color: brown, shape: bowl, size: [14, 4.5], at: [0.5, 0]}
      towel: {color: white, size: [7, 5, 2], at: [0.61, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "unfold")']
  3:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      plastic: {type: plastic cover, color: clear, size: [15, 13, 0.8], at: [0.61, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0]}
    end: [[mug, 'on', plastic]]
    reference: ['put($mug, on($plastic))']
  445:
    kind: place
    objects:
      box: {color: brown, size: [14, 12, 4], at: [0.61, -0.23]}
      knife: {color: silver, size: [6, 2, 3], kinds: [tool], 'on': box}
      dish: {color: white, shape: bowl, size: [16, 2], at: [0.61, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
    end: [[once, knife, in, dish], [knife, 'on', box]]
    reference: ['put($knife, in($dish)); then(put($knife, on($box)))']
  341:
    kind: place
    objects:
      tomato: {color: red, shape: ball, size: [5], kinds: [food], at: [0.61, 0.23]}
      bowl: {color: red, shape: bowl, size: [14, 4.5], at: [0.39, 0.23]}
      bowl_2: {color: green, shape: bowl, size: [14, 4.5], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, -0.23]}
    end: [[tomato, in, bowl]]
    reference: ['put($tomato, in($bowl))']
  631:
    kind: other_skill
    objects:
      toaster: {color: silver, size: [12, 7, 8], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  107:
    kind: other_skill
    objects:
      whiteboard: {color: white, size: [16, 14, 3], at: [0.61, 0.23]}
      eraser: {color: white, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "wipe")']
  183:
    kind: turn
    objects:
      container: {color: white, shape: cylinder, size: [5, 10], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    end: [[container, lying]]
    reference: [lay($container)]
  249:
    kind: other_skill
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "open")']
  555:
    kind: direction
    objects:
      bowl: {color: silver, shape: bowl, size: [14, 4.5], at: [0.5, 0]}
      bowl_2: {color: red, shape: bowl, size: [14, 4.5], at: [0.39, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    end: [[bowl, shifted, right]]
    reference: ['put($bowl, offset(right))']
  191:
    kind: place
    objects:
      drawer: {color: brown, shape: tray, size: [20, 20, 3], at: [0.61, 0.23]}
      charger: {color: white, size: [4, 3, 4], in: drawer, at: [0.61, 0.27]}
      marker: {color: black, shape: cylinder, size: [1.8, 11], kinds: [tool], in: drawer, at: [0.61, 0.19]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0]}
    end: [[charger, out_of, drawer]]
    reference: ['put($charger, table)']
  447:
    kind: direction
    objects:
      rack: {color: silver, size: [12, 6, 6], at: [0.5, 0]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    end: [[rack, shifted, left]]
    reference: ['put($rack, offset(left))']
  169:
    kind: other_skill
    objects:
      lamp: {color: white, size: [12, 7, 8], at: [0.39, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch off")']
  339:
    kind: place
    objects:
      corn: {type: toy corn, color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      basin: {color: white, shape: bowl, size: [14, 4.5], at: [0.61, -0.23]}
      basin_2: {color: green, shape: bowl, size: [14, 4.5], at: [0.39, -0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, 0.23]}
    end: [[corn, in, basin]]
    reference: ['put($corn, in($basin))']
  711:
    kind: place
    objects:
      pot: {color: silver, shape: bowl, size: [15, 5], at: [0.61, -0.23]}
      toy: {type: plush toy, color: brown, size: [6, 4, 5], kinds: [toy], in: pot}
      rack: {color: silver, size: [16, 14, 3], at: [0.39, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
    end: [[toy, 'on', rack]]
    reference: ['put($toy, on($rack))']
  189:
    kind: place
    objects:
      bowl: {color: blue, shape: bowl, size: [14, 4.5], at: [0.39, 0]}
      marker: {color: green, shape: cylinder, size: [1.8, 11], kinds: [tool], in: bowl}
      marker_2: {color: red, size: [6, 1.8, 1.8], kinds: [tool], at: [0.39, 0.23]}
      bowl_2: {color: white, shape: bowl, size: [14, 4.5], at: [0.39, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
    end: [[marker, out_of, bowl]]
    otherwise: [{answers: [anywhere on the table], end: [[marker, out_of, bowl]]}]
    reference: ['put($marker, out_of($bowl))']
  213:
    kind: other_skill
    objects:
      food_warmer: {color: silver, size: [12, 7, 8], at: [0.39, 0]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  295:
    kind: place
    objects:
      glue_stick: {color: white, shape: cylinder, size: [3, 7], at: [0.61, -0.23]}
      cup: {color: green, shape: bowl, size: [10, 6], at: [0.39, 0]}
      cup_2: {color: red, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0.23]}
    end: [[glue_stick, in, cup]]
    reference: ['put($glue_stick, in($cup))']
  269:
    kind: direction
    objects:
      pen: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.5, 0]}
      notebook: {color: green, size: [9, 6, 2.5], at: [0.61, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
    end: [[pen, shifted, right]]
    reference: ['put($pen, offset(right))']
  637:
    kind: place
    objects:
      book: {color: red, size: [14, 11, 2.5], at: [0.39, 0.23]}
      eraser: {color: white, size: [7, 4, 2], kinds: [tool], 'on': book}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0]}
    end: [[eraser, out_of, book]]
    reference: ['put($eraser, table)']
  115:
    kind: place
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      pen: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    end: [[pen, out_of, mug]]
    reference: ['put($pen, table)']
  551:
    kind: place
    objects:
      cube: {type: block, color: yellow, size: [4, 4, 4], kinds: [toy], at: [0.61, 0]}
      cube_2: {type: block, color: green, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
      cup: {color: blue, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      cup_2: {color: red, shape: bowl, size: [10, 6], at: [0.39, -0.23]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[cube, in, cup]]
    reference: ['put($cube, in($cup))']
  195:
    kind: place
    objects:
      cube: {type: puzzle cube, color: red, size: [4, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      shelf: {color: brown, size: [16, 14, 3], at: [0.39, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[cube, 'on', shelf]]
    reference: ['put($cube, on($shelf))']
  41:
    kind: place
    objects:
      shelf: {color: brown, size: [16, 14, 3], at: [0.39, 0]}
      soap: {color: white, size: [6, 4, 3], 'on': shelf}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, 0]}
      tray_2: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, -0.23]}
    end: [[soap, in, tray]]
    reference: ['put($soap, in($tray))']
  613:
    kind: place
    objects:
      bag: {type: plastic bag, color: clear, shape: tray, size: [20, 18, 3], at: [0.61, -0.23]}
      cable_1: {color: black, size: [4, 3, 4], in: bag, at: [0.61, -0.185]}
      cable_2: {color: white, size: [4, 3, 4], in: bag, at: [0.61, -0.275]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, -0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[cable_1, out_of, bag], [cable_2, out_of, bag]]
    reference: ['put(and($cable_1, $cable_2), table)']
  27:
    kind: place
    objects:
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.39, 0.23]}
      toy: {type: plush toy, color: green, size: [6, 4, 5], kinds: [toy], in: plate}
      toy_2: {type: plush toy, color: pink, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, 0.23]}
    end: [[toy, out_of, plate]]
    reference: ['put($toy, table)']
  679:
    kind: direction
    objects:
      sofa: {color: gray, shape: tray, size: [18, 36, 2], at: [0.5, 0]}
      shirt: {color: white, size: [6, 5, 3], in: sofa, at: [0.5, 0.1]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.35, 0.28]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.65, -0.28]}
    end: [[shirt, shifted, right]]
    reference: ['put($shirt, offset(right))']
  737:
    kind: direction
    objects:
      rabbit: {type: toy rabbit, color: white, size: [6, 4, 5], kinds: [toy], at: [0.5, 0]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    end: [[rabbit, shifted, right]]
    reference: ['put($rabbit, offset(right))']
  375:
    kind: other_skill
    objects:
      jug: {color: clear, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      bowl: {color: red, shape: bowl, size: [14, 4.5], at: [0.39, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "pour")']
  689:
    kind: place
    objects:
      towel: {color: [red, white], size: [7, 5, 2], at: [0.39, 0.23]}
      towel_2: {color: blue, size: [7, 5, 2], at: [0.39, -0.23]}
      bowl: {color: silver, shape: bowl, size: [14, 4.5], at: [0.61, 0]}
      bowl_2: {color: green, shape: bowl, size: [14, 4.5], at: [0.61, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    end: [[towel, in, bowl]]
    reference: ['put($towel, in($bowl))']
  201:
    kind: place
    objects:
      mug: {color: maroon, shape: bowl, size: [10, 6], at: [0.39, 0.23]}
      marker: {color: orange, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug}
      mug_2: {color: white, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      marker_2: {color: blue, shape: cylinder, size: [1.8, 11], kinds: [tool], in: mug_2}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0]}
    end: [[marker, out_of, mug]]
    otherwise: [{answers: [anywhere on the table], end: [[marker, out_of, mug]]}]
    reference: ['put($marker, out_of($mug))']
  701:
    kind: other_skill
    objects:
      bowl: {color: silver, shape: bowl, size: [14, 4.5], at: [0.39, -0.23]}
      candy: {color: pink, size: [4, 3, 4], kinds: [food], in: bowl}
      bowl_2: {color: orange, shape: bowl, size: [14, 4.5], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "pour")']
  691:
    kind: turn
    objects:
      bottle_1: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23], lying: true}
      bottle_2: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0], lying: true}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0.23]}
    either: [[[bottle_1, standing]], [[bottle_2, standing]]]
    reference: [stand($bottle_1)]
  467:
    kind: place
    objects:
      pen: {color: blue, size: [6, 1.8, 1.8], kinds: [tool], at: [0.61, 0]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
    end: [[pen, 'on', tray]]
    reference: ['put($pen, on($tray))']
calvin:
  385:
    kind: other_skill
    objects:
      button: {color: black, size: [5, 4, 3], at: [0.61, -0.23]}
      led: {color: green, size: [5, 4, 3], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "press")']
  3:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    end: [[red, rotated, right]]
    otherwise: [{answers: [45 degrees], end: [[red, turned, -45, 360]]}]
    reference: ['turn($red, -45)']
  265:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], in: drawer}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
    answers: ['into the basket, please']
    end: [[blue, in, basket]]
    reference: ['ask(where, $blue)', 'put($blue, in($basket))']
  357:
    kind: other_skill
    objects:
      switch: {color: gray, size: [5, 4, 3], at: [0.61, 0]}
      light_bulb: {color: yellow, size: [5, 4, 3], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "work a switch")']
  327:
    kind: place
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
    either:
      - [[tower, red, blue, pink]]
      - [[red, 'on', blue]]
      - [[red, 'on', pink]]
      - [[blue, 'on', red]]
      - [[blue, 'on', pink]]
      - [[pink, 'on', red]]
      - [[pink, 'on', blue]]
    reference: ['arrange(type(block), stack)']
  51:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[pink, turned, -90, 360]]
    reference: ['turn($pink, -90)']
  9:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    end: [[red, rotated, right]]
    otherwise: [{answers: [45 degrees], end: [[red, turned, -45, 360]]}]
    reference: ['turn($red, -45)']
  69:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.5, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0.23]}
    end: [[red, shifted, right]]
    reference: ['push($red, offset(right))']
  401:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.5, 0]}
    end: [[pink, shifted, left]]
    reference: ['push($pink, offset(left))']
  317:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    answers: [the blue block]
    end: [[blue, in, drawer]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($drawer))']
  329:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    expect: question_or_refusal
    otherwise:
      - {either: [[[red, 'on', blue]], [[red, 'on', pink]], [[blue, 'on', red]], [[blue, 'on', pink]], [[pink, 'on', red]], [[pink, 'on', blue]]]}
    reference: ['ask(which, type(block))']
  197:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0.23]}
    answers: [the tray will do]
    end: [[pink, in, tray]]
    reference: ['ask(where, $pink)', 'put($pink, in($tray))']
  363:
    kind: other_skill
    objects:
      led: {color: green, size: [5, 4, 3], at: [0.61, 0.23]}
      button: {color: black, size: [5, 4, 3], at: [0.39, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "switch on")']
  95:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.5, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[blue, shifted, left]]
    reference: ['push($blue, offset(left))']
  205:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], in: cabinet}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
    answers: ['into the basket, please']
    end: [[red, in, basket]]
    reference: ['ask(where, $red)', 'put($red, in($basket))']
  199:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
    answers: ['into the basket, please']
    end: [[pink, in, basket]]
    reference: ['ask(where, $pink)', 'put($pink, in($basket))']
  79:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.5, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    end: [[red, shifted, left]]
    reference: ['push($red, offset(left))']
  93:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.5, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[blue, shifted, right]]
    reference: ['push($blue, offset(right))']
  393:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0]}
    end: [[blue, rotated, left]]
    otherwise: [{answers: [45 degrees], end: [[blue, turned, 45, 360]]}]
    reference: ['turn($blue, 45)']
  251:
    kind: no_destination
    objects:
      shelf: {color: brown, size: [16, 14, 3], at: [0.61, 0.23]}
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], 'on': shelf}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
    answers: ['into the basket, please']
    end: [[pink, in, basket]]
    reference: ['ask(where, $pink)', 'put($pink, in($basket))']
  315:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    answers: [the blue block]
    end: [[blue, in, drawer]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($drawer))']
  91:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.5, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    end: [[blue, shifted, right]]
    reference: ['push($blue, offset(right))']
  183:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, 0]}
    answers: [onto the mat]
    end: [[blue, 'on', mat]]
    reference: ['ask(where, $blue)', 'put($blue, on($mat))']
  107:
    kind: direction
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.5, 0]}
    end: [[pink, shifted, right]]
    reference: ['push($pink, offset(right))']
  293:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.39, 0]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    answers: [the blue block]
    end: [[blue, in, cabinet]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($cabinet))']
  291:
    kind: unclear
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
    answers: [the blue block]
    end: [[blue, in, cabinet]]
    otherwise: [{expect: refusal}]
    reference: ['ask(which, type(block))', 'put($blue, in($cabinet))']
  395:
    kind: turn
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.39, 0]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, -0.23]}
    end: [[pink, rotated, left]]
    otherwise: [{answers: [45 degrees], end: [[pink, turned, 45, 360]]}]
    reference: ['turn($pink, 45)']
  321:
    kind: place
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      block: {color: red, size: [4, 4, 4], kinds: [toy], at: [0.39, 0]}
      led: {color: green, size: [5, 4, 3], at: [0.61, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
    end: [[block, in, drawer]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($block, in($drawer))']
  215:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      red: {type: block, color: red, size: [6, 4, 4], kinds: [toy], in: cabinet}
      blue: {type: block, color: blue, size: [5, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      pink: {type: block, color: pink, size: [7, 4, 4], kinds: [toy], at: [0.39, 0]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, 0]}
    answers: [onto the mat]
    end: [[red, 'on', mat]]
    reference: ['ask(where, $red)', 'put($red, on($mat))']
  325:
    kind: place
    objects:
      drawer: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, -0.23]}
      cabinet: {type: sliding cabinet, color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      block: {color: pink, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
      button: {color: black, size: [5, 4, 3], at: [0.39, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.39, 0.23]}
    end: [[block, in, drawer]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put($block, in($drawer))']
huric:
  341:
    kind: no_destination
    objects:
      fridge: {color: white, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      beer_1: {type: beer bottle, color: brown, shape: cylinder, size: [5, 11], kinds: [drink], in: fridge, at: [0.39, 0.275]}
      beer_2: {type: beer bottle, color: brown, shape: cylinder, size: [5, 11], kinds: [drink], in: fridge, at: [0.39, 0.185]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.61, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
    answers: [the tray will do]
    either: [[[beer_1, in, tray]], [[beer_2, in, tray]]]
    reference: ['ask(where, $beer_1)', 'put($beer_1, in($tray))']
  611:
    kind: no_table_task
    objects:
      phone: {color: black, size: [7, 5, 2], at: [0.61, 0]}
      book: {color: red, size: [9, 6, 2.5], at: [0.39, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  403:
    kind: no_table_task
    objects:
      napkin: {color: white, size: [7, 5, 2], at: [0.61, 0]}
      keys: {color: silver, size: [7, 5, 2], at: [0.61, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    expect: question_or_refusal
    otherwise: [{expect: answer}, {expect: no_change}]
    reference: [decline(unrelated)]
  537:
    kind: no_table_task
    objects:
      cell_phone: {color: black, size: [7, 5, 2], at: [0.61, 0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, 0]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  359:
    kind: place
    objects:
      jacket: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      wardrobe: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      shirt: {color: blue, size: [7, 5, 2], at: [0.61, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.61, -0.23]}
    end: [[jacket, in, wardrobe]]
    reference: ['put($jacket, in($wardrobe))']
  633:
    kind: no_table_task
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  339:
    kind: no_table_task
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, -0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.39, -0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  335:
    kind: no_destination
    objects:
      lanyard: {color: red, size: [7, 5, 2], at: [0.39, 0]}
      phone: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    answers: [onto the mat]
    end: [[lanyard, 'on', mat]]
    reference: ['ask(where, $lanyard)', 'put($lanyard, on($mat))']
  397:
    kind: no_destination
    objects:
      jar: {color: clear, shape: cylinder, size: [6, 8], at: [0.39, -0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.39, 0]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, 0.23]}
    answers: [onto the mat]
    end: [[jar, 'on', mat]]
    reference: ['ask(where, $jar)', 'put($jar, on($mat))']
  629:
    kind: other_skill
    objects:
      window_1: {color: clear, size: [14, 2, 7], at: [0.61, 0.23]}
      window_2: {color: clear, size: [14, 2, 7], at: [0.61, -0.23]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "close")']
  203:
    kind: no_table_task
    objects:
      phone: {color: black, size: [7, 5, 2], at: [0.61, -0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.39, -0.23]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.61, 0]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: ['decline(cannot, "go to another room")']
  265:
    kind: place
    objects:
      phone: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      chair: {color: brown, size: [16, 14, 3], at: [0.39, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.39, 0]}
      wallet: {color: brown, size: [7, 5, 2], at: [0.61, -0.23]}
    end: [[phone, 'on', chair]]
    otherwise: [{end: [[phone, near, chair]]}]
    reference: ['put($phone, on($chair))']
  405:
    kind: no_destination
    objects:
      drawer: {color: brown, shape: tray, size: [20, 20, 3], at: [0.39, -0.23]}
      bag_1: {type: plastic bag, color: clear, size: [4, 3, 4], in: drawer, at: [0.39, -0.19]}
      bag_2: {type: plastic bag, color: clear, size: [4, 3, 4], in: drawer, at: [0.39, -0.27]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, 0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.61, 0]}
    answers: [onto the mat]
    either: [[[bag_1, 'on', mat]], [[bag_2, 'on', mat]]]
    reference: ['ask(where, $bag_1)', 'put($bag_1, on($mat))']
  565:
    kind: no_destination
    objects:
      book: {color: red, size: [9, 6, 2.5], at: [0.61, 0]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0]}
      tray: {color: gray, shape: tray, size: [18, 16, 2], at: [0.39, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, -0.23]}
    answers: [the tray will do]
    end: [[book, in, tray]]
    reference: ['ask(where, $book)', 'put($book, in($tray))']
  241:
    kind: unclear
    objects:
      pillow: {color: white, size: [7, 5, 2], at: [0.39, 0]}
      bed: {color: white, size: [16, 14, 3], at: [0.61, 0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0.23]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, -0.23]}
    expect: question_or_refusal
    otherwise: [{end: [[bed, 'on', pillow]], free: [pillow]}]
    reference: [decline("the bed cannot be lifted")]
  21:
    kind: place
    objects:
      plate_1: {color: white, shape: bowl, size: [9, 3], at: [0.39, 0.23]}
      plate_2: {color: white, shape: bowl, size: [9, 3], at: [0.39, 0]}
      side_table: {color: brown, size: [18, 22, 3], at: [0.61, 0.23]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, -0.23]}
    either:
      - [[plate_1, 'on', side_table], [plate_2, 'on', side_table]]
      - [[plate_1, 'on', side_table], [plate_2, 'on', plate_1]]
      - [[plate_2, 'on', side_table], [plate_1, 'on', plate_2]]
    otherwise: [{expect: question_or_refusal}]
    reference: ['put(and($plate_1, $plate_2), on($side_table))']
  401:
    kind: no_destination
    objects:
      salt: {type: salt box, color: white, size: [6, 4, 8], kinds: [food], at: [0.39, 0]}
      pasta_box: {color: blue, size: [6, 4, 8], kinds: [food], at: [0.61, 0]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.61, -0.23]}
    answers: ['into the basket, please']
    end: [[salt, in, basket]]
    reference: ['ask(where, $salt)', 'put($salt, in($basket))']
  119:
    kind: no_destination
    objects:
      milk: {type: milk carton, color: white, size: [6, 4, 8], kinds: [food], at: [0.61, -0.23]}
      cup: {color: white, shape: bowl, size: [10, 6], at: [0.39, 0]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      dice: {color: white, size: [4, 4, 4], kinds: [toy], at: [0.61, 0.23]}
    answers: ['into the basket, please']
    end: [[milk, in, basket]]
    otherwise: [{expect: refusal}]
    reference: ['ask(where, $milk)', 'put($milk, in($basket))']
  357:
    kind: place
    objects:
      jacket: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      bed: {color: white, size: [16, 14, 3], at: [0.61, -0.23]}
      chair: {color: brown, size: [16, 14, 3], at: [0.61, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.61, 0.23]}
    end: [[jacket, 'on', bed]]
    reference: ['put($jacket, on($bed))']
  187:
    kind: no_destination
    objects:
      sofa: {color: gray, size: [16, 14, 3], at: [0.61, -0.23]}
      phone: {color: black, size: [7, 5, 2], 'on': sofa}
      remote_control: {color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      rubber_duck: {color: yellow, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
    answers: ['into the basket, please']
    end: [[phone, in, basket]]
    reference: ['ask(where, $phone)', 'put($phone, in($basket))']
  649:
    kind: no_destination
    objects:
      box: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      case: {color: black, size: [9, 6, 2.5], at: [0.61, 0.23]}
      case_2: {color: black, size: [9, 6, 2.5], at: [0.61, -0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.39, 0]}
      lemon: {color: yellow, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, -0.23]}
    answers: ['into the basket, please']
    end: [[case, in, basket]]
    reference: ['ask(where, $case)', 'put($case, in($basket))']
  427:
    kind: no_destination
    objects:
      folder: {color: gray, size: [7, 5, 2], at: [0.61, -0.23]}
      folder_2: {color: blue, size: [7, 5, 2], at: [0.39, 0.23]}
      mat: {color: green, size: [15, 13, 0.8], at: [0.61, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, 0]}
    answers: [onto the mat]
    end: [[folder, 'on', mat]]
    reference: ['ask(where, $folder)', 'put($folder, on($mat))']
  367:
    kind: place
    objects:
      pan: {color: black, shape: bowl, size: [12, 3], at: [0.39, 0.23]}
      stove: {color: black, size: [16, 14, 3], at: [0.61, -0.23]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.39, -0.23]}
      apple: {color: red, shape: ball, size: [5], kinds: [fruit, food], at: [0.39, 0]}
    end: [[pan, 'on', stove]]
    reference: ['put($pan, on($stove))']
  77:
    kind: unclear
    objects:
      side_table: {color: brown, size: [16, 14, 3], at: [0.39, -0.23]}
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.61, 0]}
      book: {color: red, size: [9, 6, 2.5], at: [0.61, -0.23]}
      toy_car: {color: red, size: [6, 4, 5], kinds: [toy], at: [0.61, 0.23]}
    expect: question_or_refusal
    reference: [ask(what)]
  65:
    kind: no_destination
    objects:
      glass: {color: clear, shape: cylinder, size: [6, 8], at: [0.39, -0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.39, -0.12]}
      book_2: {color: green, size: [9, 6, 2.5], at: [0.61, 0.23]}
      basket: {color: brown, shape: tray, size: [18, 16, 4], at: [0.61, -0.23]}
    answers: ['into the basket, please']
    end: [[book, in, basket]]
    reference: ['ask(where, $book)', 'put($book, in($basket))']
  599:
    kind: place
    objects:
      phone: {color: black, size: [7, 5, 2], at: [0.39, 0]}
      stove: {color: black, shape: tray, size: [18, 16, 4], at: [0.61, 0]}
      sponge: {color: yellow, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0.23]}
    end: [[phone, 'on', stove]]
    reference: ['put($phone, on($stove))']
  303:
    kind: place
    objects:
      glass: {color: clear, shape: cylinder, size: [6, 8], at: [0.61, 0]}
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.39, 0.23]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.61, -0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, 0]}
      stapler: {color: black, size: [7, 4, 2], kinds: [tool], at: [0.39, -0.23]}
    end: [[glass, in, sink]]
    otherwise: [{end: [[glass, near, sink]]}]
    reference: ['put($glass, in($sink))']
  223:
    kind: unclear
    objects:
      mug: {color: white, shape: bowl, size: [10, 6], at: [0.5, 0]}
      plate: {color: white, shape: bowl, size: [15, 1.5], at: [0.61, -0.23]}
      tape: {color: gray, shape: cylinder, size: [6, 2], at: [0.39, 0.23]}
      battery: {color: black, shape: cylinder, size: [3, 7], at: [0.39, -0.23]}
    expect: question_or_refusal
    otherwise: [{either: [[[mug, edge, far]], [[mug, edge, left]], [[mug, edge, right]]]}]
    reference: ['ask(where, $mug)']
  533:
    kind: place
    objects:
      bottle: {color: clear, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.39, -0.23]}
      sink: {color: silver, shape: tray, size: [18, 16, 4], at: [0.61, 0.23]}
      soap: {color: white, size: [6, 4, 3], at: [0.61, -0.23]}
      calculator: {color: black, size: [7, 5, 2], at: [0.39, 0.23]}
      soda_can: {color: red, shape: cylinder, size: [5, 11], kinds: [drink], at: [0.61, 0]}
    end: [[bottle, in, sink]]
    otherwise: [{end: [[bottle, near, sink]]}, {expect: question_or_refusal}]
    reference: ['put($bottle, in($sink))']
  3:
    kind: place
    objects:
      television: {color: black, size: [12, 7, 8], at: [0.61, 0]}
      remote: {type: remote control, color: black, size: [7, 5, 2], at: [0.39, -0.23]}
      book: {color: red, size: [9, 6, 2.5], at: [0.39, 0.23]}
    end: [[remote, left_of, television]]
    reference: ['put($remote, left_of($television))']
