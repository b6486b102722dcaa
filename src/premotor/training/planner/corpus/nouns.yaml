# Model-written words that replace the corpus's own, so that the model learns to copy any name.
objects: [
  apple, soup can, sugar box, mustard bottle, wooden cube, orange, sponge, block, banana, pear, peach, plum, lemon,
  lime, strawberry, mango, kiwi, carrot, potato, onion, egg, cookie, sandwich, chocolate bar, cracker box,
  cereal box, gelatin box, tuna can, potted meat can, tomato soup can, coffee can, ketchup bottle, jam jar,
  salt shaker, water bottle, soda can, juice box, milk carton, hammer, screwdriver, flat screwdriver, wrench,
  power drill, pliers, scissors, clamp, spatula, knife, fork, spoon, paint brush, tape measure, flashlight, stapler,
  marker, pencil, eraser, tennis ball, golf ball, ball, rubber duck, toy airplane, teddy bear, race car, domino,
  peg, ring, cylinder, phone, remote control, book, notebook, wallet, key, battery, candle, shoe, sock, towel,
  soap bar, toothbrush, bleach cleanser, glue stick, padlock, gear, bolt, bracket, test tube, circuit board,
  computer mouse, light bulb, pill bottle, coaster, watch, hat, vase, apricot, nectarine, cherry, fig, grape,
  papaya, guava, persimmon, pomegranate, melon, pineapple, lychee, raspberry, blueberry, grapefruit, avocado,
  coconut, quince, tomato, cucumber, zucchini, eggplant, bell pepper, garlic bulb, mushroom, radish, turnip,
  beetroot, cabbage, corn cob, leek, butter stick, flour bag, rice bag, pasta box, honey jar, pickle jar,
  oil bottle, vinegar bottle, pepper mill, spice jar, bean can, tea bag, bagel, muffin, croissant, doughnut,
  bread roll, pretzel, cupcake, cheese wedge, granola bar, chip bag, yogurt tub, walnut, marshmallow, lollipop,
  waffle, sausage, sardine tin, wine bottle, beer can, lemonade bottle, smoothie, cola bottle, iced tea, milkshake,
  tonic can, whisk, ladle, tongs, peeler, grater, rolling pin, can opener, corkscrew, masher, garlic press,
  pizza cutter, chopstick, teaspoon, sieve, funnel, ice cream scoop, nutcracker, cleaver, skewer, pestle, chisel,
  hacksaw, rasp, hex key, ratchet, crowbar, trowel, awl, caliper, wire stripper, wire cutter, soldering iron,
  glue gun, utility knife, scraper, sander, vise, drill bit, paint roller, multimeter, tweezers, pipette, syringe,
  scalpel, thermometer, magnifier, stirring rod, burette, ruler, protractor, hole punch, sharpener, letter opener,
  calculator, rubber stamp, fountain pen, comb, dustpan, lint roller, highlighter, crayon, clothespin, binder clip,
  chalk, doll, action figure, rattle, toy train, fire truck, toy boat, dinosaur, puppet, whistle, kazoo, harmonica,
  tambourine, maraca, xylophone, slinky, jigsaw piece, chess pawn, chess knight, card deck, baseball, shuttlecock,
  frisbee, water pistol, plush rabbit, tractor, helicopter, rocket, kaleidoscope, fidget spinner, unicorn,
  hockey puck, nesting doll, tin soldier, marble, cone, pyramid, token, disc, bead, beanbag, skittle, balloon,
  prism, tile, kettle, teapot, egg timer, oven mitt, trivet, cork, napkin, chopping board, matchbox, thermos,
  hex nut, washer, screw, nail, rivet, hinge, spring, bearing, pulley, magnet, sandpaper, duct tape, cable tie,
  wire spool, dowel, gasket, valve, pipe elbow, caster, fuse, resistor, capacitor, servo motor, sensor, goggles,
  microscope slide, cuvette, stopper, bunsen burner, tube rack, stopwatch, lens, swab, paperclip, thumbtack,
  envelope, clipboard, paperweight, usb stick, charger, headphones, webcam, name badge, diary, ink cartridge,
  tape dispenser, spectacles, alarm clock, coin, thimble, pine cone, seashell, pebble, picture frame, tissue box,
  folder, sticky note, button, glove, ribbon, lid, cube, brick, can, bottle, cloth, pen, cable, plush toy, box, cup,
  mug, shelf, board, mat, stand, plate, pad, lamp, laptop, keyboard, monitor, stove, pillow, chair, stool, bar, rod,
  plank, piece, part, tube, roll, sheet, packet, wrapper, sachet, figurine, tablet, mouse, drill, brush, tape, clip,
  cap, carton, disk, tin, soap, bread, cheese, mustard, sugar, soup, soda, pepsi, oreo, lego, nutella, sharpie,
  rubik's cube, can of soup, bottle of water, roll of tape, pack of gum, box of tissues, bag of chips,
  tube of toothpaste, jar of honey, pair of scissors, piece of wood, stick of glue, 10 mm bolt, m 6 screw,
  9 v battery, 608 bearing, size 3 brush, 7 up, black and decker drill, salt and pepper shaker, pull up bar,
  spinning top, push pin, set square, line level, stack light, turn signal, alpha, delta, omega, nova, tango, zulu,
  kappa, metro, astro, vega, polo, sigma, nova bolt, delta jar, kappa vega
]
containers: [
  mug, tray, bowl, plate, basket, bin, box, cup, saucepan, bucket, glass, colander, frying pan, wok, ramekin,
  saucer, pitcher, mason jar, casserole, baking tin, mortar, goblet, tankard, lunchbox, toolbox, parts bin,
  petri dish, flask, crucible, desk caddy, pencil case, flowerpot, shoebox, carafe, canister, treasure chest,
  ashtray, tub, tote, pot, pouch, jar, crate, dish, pan, sink, drawer, rack, bag, case, carton, holder, container,
  caddy, hamper, cooler, beaker, tin, basin, organizer, trash can, dish rack, storage box, paper cup, measuring cup,
  gift box, tool tray, coffee pot, laundry basket, slot, fixture, nest, cabinet, kit
]
adjectives: [
  wooden, plastic, metal, steel, glass, paper, rubber, foam, ceramic, cardboard, clear, transparent, silver, golden,
  beige, teal, navy, maroon, lilac, turquoise, cream, striped, spotted, shiny, dark, pale, round, square, flat,
  long, thin, wide, big, small, little, large, tiny, tall, short, old, new, dirty, clean, soft, fluffy, reddish,
  bluish, greenish, light blue, dark green, bright red, black and white, lime green, sky-coloured, colored,
  small red, big blue, white plastic
]
openers: [
  please, "please,", "ok,", okay, now, "now,", "robot,", hey robot, "hi,", "right,", "alright,", so, "next,", "um,", uh,
  "hello.", "quick one:", "when you get a moment,", "good.", "thanks. now", and, "one more thing:", "sorry,", ok so,
]
closers: [
  " please", ", please", ", thanks", ". thank you", " for me", " now", ", ok?", " if you can", ", would you?", ". cheers",
  " when you're ready", " carefully", ", gently", " thanks", ". that's all", " pls", ", and be careful",
]
joiners: [" and ", ", and ", ", then ", " and then ", ". ", "; ", ". then ", ". also, ", ". after that, ", ", "]
