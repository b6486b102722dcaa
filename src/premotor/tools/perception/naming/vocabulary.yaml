# Model-written names of household and workshop objects, under the kinds that they belong to.
fruit food snack: [apple, banana, orange, lemon, lime, pear, peach, plum, strawberry, grapes, cherry, kiwi, mango,
  pineapple, melon, pomegranate, raspberry]
food snack: [cookie, cracker box, cookie package, chip bag, chip can, candy bar, candy bag, chocolate bar, granola bar,
  gum pack, lollipop, donut, muffin, pretzel, popcorn box, nut can, raisin box, pudding cup, yogurt cup, cupcake]
food: [tomato, potato, onion, garlic, carrot, cucumber, bell pepper, chili pepper, broccoli, corn, eggplant, lettuce,
  mushroom, avocado, pumpkin, egg, egg carton, bread, bagel, croissant, sandwich, cheese, butter, sausage, cereal box,
  pasta box, rice bag, flour bag, sugar box, oatmeal canister, cake mix box, gelatin box, soup can, tuna can,
  canned meat, canned vegetables, canned fruit, ketchup bottle, mustard bottle, mayonnaise jar, sauce bottle,
  salad dressing, oil bottle, syrup bottle, honey jar, jam jar, peanut butter jar, pickle jar, spice jar,
  instant noodles]
drink: [soda can, soda bottle, water bottle, juice box, juice bottle, juice carton, milk carton, milk jug, wine bottle,
  beer bottle, coffee can, coffee bag, coffee pod, tea box, sports drink]
tool: [hammer, mallet, screwdriver, wrench, adjustable wrench, hex key, pliers, wire cutters, power drill, drill bit,
  saw, chisel, clamp, vise, tape measure, level, caliper, utility knife, scissors, paintbrush, paint roller,
  putty knife, glue gun, soldering iron, multimeter, flashlight, tweezers, wire brush, trowel, ratchet, stapler,
  hole punch, ruler, knife, fork, spoon, spatula, ladle, whisk, tongs, peeler, grater, can opener, bottle opener,
  corkscrew, rolling pin, pizza cutter, chopsticks, scoop, scrub brush]
toy: [ball, block, tennis ball, baseball, golf ball, soccer ball, basketball, football, marble, dice, domino,
  playing cards, puzzle cube, board game, chess piece, building brick, teddy bear, stuffed animal, doll, action figure,
  animal figurine, rubber duck, toy car, toy truck, toy train, toy airplane, toy boat, toy robot, toy dinosaur, toy gun,
  spinning top, rattle, modeling clay]
container: [bowl, mug, cup, paper cup, drinking glass, wine glass, plate, tray, bin, basket, bucket, jar, cardboard box,
  shoe box, crate, food container, lunch box, pot, frying pan, baking dish, muffin tin, colander, measuring cup,
  pitcher, vase, flower pot, pencil holder, pencil case, toolbox, trash can, paper bag, plastic bag, dish rack,
  soap dish, beaker, flask, petri dish, tin]
other: [can, bottle, carton, tube, lid, kettle, teapot, thermos, toaster, blender, coffee maker, cutting board,
  salt shaker, pepper grinder, funnel, coaster, napkin, oven mitt, kitchen scale, timer, aluminum foil, sponge,
  dish soap, spray bottle, bleach bottle, laundry detergent, scouring powder, aerosol can, wipes canister,
  paper towel roll, toilet paper, tissue box, towel, dustpan, lint roller, clothespin, soap bar, soap dispenser,
  shampoo bottle, lotion bottle, toothbrush, toothpaste, mouthwash, deodorant, razor, comb, hairbrush, hair dryer,
  lipstick, nail polish, perfume bottle, pill bottle, medicine box, bandage box, thermometer, pen, pencil, marker,
  crayon, eraser, pencil sharpener, glue stick, glue bottle, tape roll, tape dispenser, binder clip, paper clip,
  rubber band, sticky notes, notebook, book, magazine, envelope, folder, clipboard, calculator, laptop, tablet, phone,
  keyboard, computer mouse, monitor, remote control, game controller, headphones, speaker, camera, webcam, microphone,
  charger, cable, power strip, battery, flash drive, hard drive, router, light bulb, lamp, clock, watch, screw, bolt,
  hex nut, washer, nail, spring, gear, bearing, bracket, hinge, pulley, wheel, pipe, pipe fitting, valve,
  electric motor, circuit board, electrical plug, switch, junction box, knob, padlock, chain, rope, spool, paint can,
  safety goggles, glove, test tube, test tube rack, pipette, syringe, microscope, magnifying glass, key, wallet, coin,
  eyeglasses, hat, shoe, sock, candle, lighter, picture frame, potted plant, statue, watering can, rock, cube, cylinder,
  cone, pyramid, ring, disk, rod]
