# Model-written. For each name that a detector may give: what people also call it, and similar things that it is not.
objects:
  block: {also: [cube, brick, box, piece, square, toy block, building block, wooden block, cuboid, chunk, toy, little cube, square thing], not: [ball, clock, lock, bowl, cone]}
  bowl: {also: [dish, basin, cereal bowl, soup bowl, mixing bowl, salad bowl, serving dish, container, vessel, crockery, dishes, tableware, round dish], not: [ball, bottle, mug, towel, bolt]}
  tray: {also: [platter, serving tray, salver, flat dish, dish, plate, pan, container, carrier, tea tray, flat container, shallow bin], not: [mug, bottle, jar, spray, toy]}
  mug: {also: [cup, coffee cup, coffee mug, teacup, tea mug, drinking vessel, crockery, coffee, tea, dishes, drinkware, container, cup with handle], not: [bowl, jug, teapot, wine glass, rug]}
  apple: {also: [fruit, piece of fruit, snack, food, produce, granny smith, gala, fuji, eating apple, round fruit, groceries, healthy snack], not: [pear, tomato, pineapple, orange, peach]}
  orange: {also: [fruit, citrus, citrus fruit, tangerine, mandarin, clementine, satsuma, navel, piece of fruit, snack, food, produce, round fruit], not: [lemon, apple, peach, carrot, lime]}
  soup can: {also: [can, tin, tin can, tin of soup, canned soup, soup, tomato soup, tinned food, canned goods, campbell's, cylinder, food, groceries, can of soup], not: [tuna can, soda can, jar, bottle, soap bar]}
  sugar box: {also: [sugar, box, box of sugar, sugar packet, sugar carton, carton, package, packet, pack of sugar, domino sugar, sweetener, groceries, food], not: [cereal box, sugar bowl, cracker box, salt shaker, shoe box]}
  mustard bottle: {also: [mustard, bottle, bottle of mustard, squeeze bottle, squeezy bottle, condiment, sauce, french's, yellow mustard, mustard container, hot dog sauce, groceries, food], not: [ketchup bottle, water bottle, custard, mayonnaise jar, soup can]}
  wooden cube: {also: [block, cube, wooden block, wood block, brick, box, piece, square, piece of wood, wood, toy block, building block, cuboid], not: [wooden spoon, ball, tube, ice cube, cylinder]}
  sponge: {also: [scrubber, scourer, scouring pad, dish sponge, kitchen sponge, washing-up sponge, cleaning pad, pad, foam, foam block, cleaning supplies, scrubbie, wiper], not: [spoon, towel, soap bar, broom, spring]}
  box: {also: [carton, package, parcel, case, container, cardboard box, packet, pack, crate, bin, storage box, cuboid, packaging], not: [bottle, bowl, ball, book, fox]}
  cup: {also: [mug, teacup, coffee cup, tumbler, beaker, glass, drinking cup, drinking vessel, drink, container, crockery, drinkware, dishes], not: [cap, plate, bottle, teapot, cube]}
  bottle: {also: [flask, container, plastic bottle, glass bottle, water bottle, drink, beverage, vessel, drink bottle, drinks container, liquid container, cylinder], not: [bowl, can, mug, kettle, box]}
  plate: {also: [dish, dinner plate, platter, saucer, side plate, flat dish, round dish, crockery, dishes, tableware, china, dinnerware], not: [mug, plant, pliers, pot, cup]}
  bin: {also: [container, tub, box, tote, basket, crate, storage bin, trash can, wastebasket, receptacle, bucket, trash, rubbish bin], not: [pin, plate, bottle, mug, pen]}
  banana: {also: [fruit, snack, food, produce, tropical fruit], not: [bandana, lemon, cucumber, corn]}
  lemon: {also: [citrus, citrus fruit, fruit, sour fruit, produce, food], not: [lime, melon, orange, banana]}
  lime: {also: [citrus, citrus fruit, fruit, key lime, produce], not: [lemon, kiwi, orange]}
  pear: {also: [fruit, snack, bartlett, produce, food], not: [apple, peach, pea]}
  peach: {also: [fruit, stone fruit, nectarine, snack, produce], not: [pear, apple, orange]}
  plum: {also: [fruit, stone fruit, damson, snack, produce], not: [peach, plug, grapes]}
  strawberry: {also: [berry, fruit, soft fruit, snack, food], not: [raspberry, straw, cherry, tomato]}
  grapes: {also: [grape, bunch of grapes, fruit, snack, produce], not: [grapefruit, cherry, olive]}
  cherry: {also: [fruit, stone fruit, snack, food], not: [cherry tomato, strawberry, grapes]}
  kiwi: {also: [kiwifruit, fruit, snack, produce], not: [lime, potato, avocado]}
  mango: {also: [fruit, tropical fruit, snack, produce], not: [melon, peach, banana]}
  pineapple: {also: [fruit, tropical fruit, produce, food], not: [apple, pine cone, melon]}
  melon: {also: [fruit, cantaloupe, honeydew, watermelon, produce], not: [lemon, pumpkin, mango]}
  pomegranate: {also: [fruit, produce, food], not: [apple, onion, grapefruit]}
  raspberry: {also: [berry, fruit, soft fruit, snack], not: [strawberry, blueberry, cherry]}
  cookie: {also: [biscuit, snack, treat, baked goods, food], not: [donut, muffin, cooker]}
  cracker box: {also: [crackers, box, box of crackers, cheez-it, snack, carton, groceries], not: [cereal box, sugar box, tissue box]}
  cookie package: {also: [cookies, biscuits, packet of biscuits, oreos, snack, packet], not: [chip bag, cookie cutter, cereal box]}
  chip bag: {also: [chips, crisps, crisp packet, bag of chips, snack, bag], not: [chip can, rice bag, microchip]}
  chip can: {also: [pringles, chips, crisps, tube of crisps, canister, snack], not: [chip bag, soup can, soda can]}
  candy bar: {also: [chocolate bar, candy, sweet, snickers, snack, treat], not: [soap bar, candle, lollipop]}
  candy bag: {also: [sweets, candy, bag of sweets, snack, packet], not: [chip bag, tea bag, candle]}
  chocolate bar: {also: [chocolate, candy bar, sweet, snack, treat], not: [soap bar, granola bar, cookie]}
  granola bar: {also: [cereal bar, muesli bar, snack bar, energy bar, snack], not: [soap bar, cereal box, cookie]}
  gum pack: {also: [gum, chewing gum, bubble gum, packet of gum], not: [glue stick, gun, playing cards]}
  lollipop: {also: [lolly, sucker, candy, sweet, treat], not: [candy bar, cupcake, spoon]}
  donut: {also: [doughnut, pastry, treat, snack, baked goods], not: [bagel, nut, muffin]}
  muffin: {also: [cake, baked goods, pastry, snack], not: [muffin tin, donut, bagel]}
  pretzel: {also: [snack, baked goods, food], not: [bagel, donut, pencil]}
  popcorn box: {also: [popcorn, box, snack, carton], not: [cereal box, corn, cracker box]}
  raisin box: {also: [raisins, dried fruit, snack, box], not: [grapes, juice box, sugar box]}
  pudding cup: {also: [pudding, dessert, pudding pot, snack], not: [coffee cup, measuring cup, cupcake]}
  yogurt cup: {also: [yogurt, yoghurt, yoghurt pot, dairy, snack], not: [paper cup, mug, milk carton]}
  cupcake: {also: [cake, fairy cake, dessert, treat, baked goods], not: [cup, pancake, cookie]}
  tomato: {also: [vegetable, veg, produce, food, fruit], not: [potato, apple, bell pepper]}
  potato: {also: [spud, tater, vegetable, root vegetable, produce], not: [tomato, onion, carrot]}
  onion: {also: [vegetable, veg, shallot, produce], not: [garlic, potato, apple]}
  garlic: {also: [garlic bulb, head of garlic, vegetable, produce], not: [onion, ginger, light bulb]}
  carrot: {also: [vegetable, veggie, root vegetable, produce, food], not: [cucumber, parrot, potato]}
  cucumber: {also: [vegetable, veg, cuke, produce], not: [carrot, banana, eggplant]}
  bell pepper: {also: [pepper, capsicum, sweet pepper, vegetable, produce], not: [pepper grinder, tomato, bell]}
  chili pepper: {also: [chilli, chili, hot pepper, pepper, vegetable], not: [pepper grinder, carrot, tomato]}
  broccoli: {also: [vegetable, greens, floret, veg], not: [lettuce, cauliflower, cucumber]}
  corn: {also: [sweetcorn, corn on the cob, maize, ear of corn, vegetable], not: [cone, coin, banana]}
  eggplant: {also: [aubergine, brinjal, vegetable, produce], not: [egg, potted plant, cucumber]}
  lettuce: {also: [salad, greens, romaine, vegetable], not: [letter, broccoli, cucumber]}
  mushroom: {also: [fungus, champignon, vegetable, food], not: [onion, garlic, marshmallow]}
  avocado: {also: [avo, fruit, produce, food], not: [pear, kiwi, mango]}
  pumpkin: {also: [squash, gourd, vegetable, produce], not: [melon, orange, napkin]}
  egg: {also: [hen's egg, boiled egg, chicken egg, food], not: [eggplant, peg, golf ball]}
  egg carton: {also: [egg box, eggs, carton, box of eggs, groceries], not: [milk carton, eggplant, egg cup]}
  bread: {also: [loaf, loaf of bread, baked goods, food], not: [bead, cookie, cheese]}
  bagel: {also: [bread, bread roll, baked goods, food], not: [donut, bag, pretzel]}
  croissant: {also: [pastry, crescent roll, baked goods, food], not: [bagel, muffin, banana]}
  sandwich: {also: [sarnie, sub, butty, lunch, food], not: [sandpaper, pizza, cookie]}
  cheese: {also: [cheddar, wedge of cheese, dairy, food], not: [butter, chess piece, bread]}
  butter: {also: [stick of butter, spread, dairy, margarine], not: [cheese, button, battery]}
  sausage: {also: [banger, hot dog, wiener, meat, food], not: [sauce, carrot, sandwich]}
  cereal box: {also: [cereal, cornflakes, breakfast cereal, box, carton, groceries], not: [sugar box, cereal bowl, cracker box]}
  pasta box: {also: [pasta, spaghetti, macaroni, box, groceries], not: [cereal box, toothpaste, rice bag]}
  rice bag: {also: [rice, bag of rice, sack, groceries], not: [flour bag, chip bag, dice]}
  flour bag: {also: [flour, bag of flour, sack, baking ingredient], not: [flower, rice bag, sugar box]}
  oatmeal canister: {also: [oatmeal, oats, porridge, canister, quaker oats], not: [coffee can, wipes canister, soup can]}
  cake mix box: {also: [cake mix, baking mix, box, groceries], not: [cupcake, cereal box, mixer]}
  gelatin box: {also: [jello, jell-o, jelly, gelatin, dessert mix, box], not: [sugar box, cracker box, juice box]}
  tuna can: {also: [tuna, tin of tuna, tin, can, canned fish, tinned food], not: [soup can, soda can, tuba]}
  canned meat: {also: [spam, potted meat, luncheon meat, tin, can, tinned food], not: [tuna can, soup can, sausage]}
  canned vegetables: {also: [tinned vegetables, can, tin, canned goods, groceries], not: [canned fruit, tuna can, soda can]}
  canned fruit: {also: [tinned fruit, can, tin, canned goods, fruit cocktail], not: [canned meat, soda can, jam jar]}
  ketchup bottle: {also: [ketchup, catsup, tomato sauce, heinz, condiment, bottle], not: [mustard bottle, tomato, soup can]}
  mayonnaise jar: {also: [mayo, mayonnaise, condiment, jar], not: [mustard bottle, jam jar, honey jar]}
  sauce bottle: {also: [sauce, condiment, bottle, hot sauce], not: [saucer, saucepan, water bottle]}
  salad dressing: {also: [dressing, vinaigrette, ranch, condiment, bottle], not: [salad bowl, lettuce, ketchup bottle]}
  oil bottle: {also: [oil, olive oil, cooking oil, bottle], not: [wine bottle, foil, water bottle]}
  syrup bottle: {also: [syrup, maple syrup, bottle, topping], not: [oil bottle, syringe, ketchup bottle]}
  honey jar: {also: [honey, pot of honey, jar, spread], not: [jam jar, pickle jar, money]}
  jam jar: {also: [jam, jelly, preserves, marmalade, jar, spread], not: [honey jar, ham, pickle jar]}
  peanut butter jar: {also: [peanut butter, nut butter, spread, jar], not: [butter, jam jar, hex nut]}
  pickle jar: {also: [pickles, gherkins, jar, jar of pickles], not: [jam jar, honey jar, spice jar]}
  spice jar: {also: [spice, seasoning, herbs, jar], not: [jam jar, pickle jar, pill bottle]}
  instant noodles: {also: [ramen, noodles, pot noodle, cup noodles, food], not: [needle, instant coffee, rice bag]}
  soda can: {also: [soda, pop, coke, fizzy drink, soft drink, can, beverage], not: [soup can, soda bottle, tuna can]}
  soda bottle: {also: [soda, pop, cola, fizzy drink, bottle, beverage], not: [soda can, wine bottle, soap dispenser]}
  water bottle: {also: [water, bottle, drink, bottled water, flask], not: [watering can, wine bottle, mustard bottle]}
  juice box: {also: [juice, drink box, carton, drink], not: [milk carton, sugar box, junction box]}
  juice bottle: {also: [juice, bottle, drink, beverage], not: [oil bottle, wine bottle, soda can]}
  juice carton: {also: [juice, orange juice, carton, drink], not: [milk carton, egg carton, soda can]}
  milk carton: {also: [milk, carton, dairy, drink], not: [egg carton, juice carton, yogurt cup]}
  milk jug: {also: [milk, jug, gallon of milk, milk bottle, dairy], not: [mug, bleach bottle, teapot]}
  wine bottle: {also: [wine, bottle, alcohol, booze, drink], not: [wine glass, beer bottle, oil bottle]}
  beer bottle: {also: [beer, lager, bottle, alcohol, drink], not: [wine bottle, soda can, bear]}
  coffee can: {also: [coffee, coffee tin, ground coffee, can, canister], not: [coffee cup, soup can, coffee maker]}
  coffee bag: {also: [coffee, coffee beans, bag, packet], not: [coffee cup, tea bag, flour bag]}
  coffee pod: {also: [capsule, k-cup, nespresso, pod], not: [coffee pot, mug, tea bag]}
  tea box: {also: [tea, tea bags, box of tea, box], not: [teapot, teacup, tissue box]}
  sports drink: {also: [gatorade, energy drink, drink, bottle], not: [milk carton, wine bottle, sauce bottle]}
  hammer: {also: [claw hammer, mallet, tool, hand tool], not: [screwdriver, wrench, hamper]}
  mallet: {also: [hammer, rubber hammer, tool, hand tool], not: [wallet, chisel, wrench]}
  screwdriver: {also: [driver, phillips, flathead, tool, hand tool], not: [screw, hammer, wrench]}
  wrench: {also: [spanner, tool, hand tool, open-ended spanner], not: [pliers, hammer, bench]}
  adjustable wrench: {also: [wrench, spanner, crescent wrench, monkey wrench, tool], not: [pliers, hex key, hammer]}
  hex key: {also: [allen key, allen wrench, hex wrench, tool], not: [hex nut, door key, hammer]}
  pliers: {also: [pincers, grips, needle-nose, tool], not: [scissors, wrench, hammer]}
  wire cutters: {also: [cutters, snips, side cutters, nippers, tool], not: [wire, pizza cutter, wire brush]}
  power drill: {also: [drill, cordless drill, electric screwdriver, power tool, tool], not: [glue gun, power strip, saw]}
  drill bit: {also: [bit, twist bit, tool, hardware], not: [screw, nail, chisel]}
  saw: {also: [handsaw, hacksaw, cutting tool, tool], not: [straw, chisel, hammer]}
  chisel: {also: [gouge, wood chisel, carving tool, tool], not: [screwdriver, saw, hammer]}
  clamp: {also: [c-clamp, g-clamp, clip, spring clamp, tool], not: [lamp, wrench, stamp]}
  vise: {also: [vice, bench vice, clamp, tool], not: [vase, pliers, anvil]}
  tape measure: {also: [measuring tape, tape, measure, tool], not: [tape dispenser, measuring cup, duct tape]}
  level: {also: [spirit level, bubble level, tool], not: [lever, label, caliper]}
  caliper: {also: [vernier, calipers, gauge, measuring tool], not: [wrench, clipper, level]}
  utility knife: {also: [box cutter, stanley knife, knife, cutter, blade], not: [scissors, putty knife, saw]}
  scissors: {also: [shears, snips, pair of scissors, cutting tool, stationery], not: [pliers, knife, tongs]}
  paintbrush: {also: [brush, art brush, painting tool], not: [toothbrush, paint roller, hairbrush]}
  paint roller: {also: [roller, painting tool, tool], not: [paintbrush, rolling pin, lint roller]}
  putty knife: {also: [scraper, filling knife, spatula, tool], not: [steak knife, putty, saw]}
  glue gun: {also: [hot glue gun, hot glue, tool], not: [toy gun, power drill, hair dryer]}
  soldering iron: {also: [iron, soldering pen, soldering tool, tool], not: [glue gun, screwdriver, clothes iron]}
  multimeter: {also: [meter, voltmeter, tester, instrument, electronics], not: [calculator, thermometer, caliper]}
  flashlight: {also: [torch, light, electric torch, lamp], not: [flash drive, lighter, candle]}
  tweezers: {also: [forceps, pincers, tool], not: [scissors, pliers, chopsticks]}
  wire brush: {also: [brush, steel brush, tool], not: [hairbrush, wire cutters, paintbrush]}
  trowel: {also: [hand shovel, spade, garden tool, tool], not: [towel, rake, ladle]}
  ratchet: {also: [socket wrench, wrench, spanner, tool], not: [racket, hatchet, pliers]}
  stapler: {also: [stationery, office supplies, desk stapler], not: [hole punch, tape dispenser, paper clip]}
  hole punch: {also: [punch, hole puncher, perforator, stationery], not: [stapler, scissors, tape dispenser]}
  ruler: {also: [rule, straightedge, measuring stick, stationery], not: [roller, pencil, protractor]}
  knife: {also: [blade, kitchen knife, cutlery, utensil, silverware], not: [fork, spoon, scissors]}
  fork: {also: [cutlery, utensil, silverware, flatware], not: [spoon, knife, cork]}
  spoon: {also: [teaspoon, tablespoon, cutlery, utensil, silverware], not: [fork, knife, spool, sponge]}
  spatula: {also: [turner, flipper, fish slice, utensil], not: [ladle, whisk, fork]}
  ladle: {also: [dipper, soup spoon, serving spoon, scoop, utensil], not: [spatula, ladder, whisk]}
  whisk: {also: [beater, egg beater, utensil, kitchen tool], not: [whisky, spatula, ladle]}
  tongs: {also: [grabber, serving tongs, utensil, kitchen tool], not: [scissors, whisk, fork]}
  peeler: {also: [potato peeler, vegetable peeler, utensil], not: [grater, can opener, potato]}
  grater: {also: [shredder, cheese grater, zester, utensil], not: [peeler, crate, colander]}
  can opener: {also: [tin opener, opener, utensil], not: [can, corkscrew, peeler]}
  bottle opener: {also: [opener, cap lifter, bar tool, utensil], not: [bottle, peeler, bottle cap]}
  corkscrew: {also: [wine opener, bottle opener, opener, utensil], not: [screw, cork, screwdriver]}
  rolling pin: {also: [roller, dough roller, baking tool, utensil], not: [pin, paint roller, bowling pin]}
  pizza cutter: {also: [pizza wheel, cutter, slicer, utensil], not: [pizza, wire cutters, peeler]}
  chopsticks: {also: [chopstick, sticks, utensil, cutlery], not: [fork, lipstick, pencil]}
  scoop: {also: [scooper, spoon, ice cream scoop, utensil], not: [soup, fork, whisk]}
  scrub brush: {also: [brush, scrubber, scrubbing brush, dish brush, cleaning supplies], not: [hairbrush, paintbrush, toothbrush]}
  ball: {also: [sphere, orb, toy, round thing, globe], not: [bowl, bell, block]}
  tennis ball: {also: [ball, sphere, toy, sports equipment], not: [golf ball, tennis racket, lemon]}
  baseball: {also: [ball, softball, sphere, sports equipment], not: [basketball, baseball bat, tennis ball]}
  golf ball: {also: [ball, sphere, sports equipment], not: [egg, tennis ball, golf club]}
  soccer ball: {also: [football, ball, sphere, toy], not: [basketball, tennis ball, sock]}
  basketball: {also: [ball, sphere, sports equipment], not: [basket, baseball, soccer ball]}
  football: {also: [ball, pigskin, sports equipment], not: [basketball, baseball, tennis ball]}
  marble: {also: [glass ball, ball, sphere, bead, toy], not: [dice, marker, coin]}
  dice: {also: [die, cube, game piece, toy], not: [domino, rice, marble]}
  domino: {also: [tile, game piece, piece, toy], not: [dice, playing cards, chess piece]}
  playing cards: {also: [cards, deck, pack of cards, card game], not: [credit card, domino, cardboard]}
  puzzle cube: {also: [rubik's cube, cube, puzzle, toy], not: [dice, jigsaw, ice cube]}
  board game: {also: [game, game box, toy], not: [cutting board, clipboard, game controller]}
  chess piece: {also: [chessman, pawn, game piece, piece], not: [cheese, domino, dice]}
  building brick: {also: [lego, duplo, brick, block, piece, toy], not: [dice, ball, domino]}
  teddy bear: {also: [teddy, bear, soft toy, stuffed animal, plushie, toy], not: [rubber duck, beer, action figure]}
  stuffed animal: {also: [plush, plushie, soft toy, cuddly toy, toy], not: [action figure, pillow, toy car]}
  plush toy: {also: [stuffed animal, soft toy, cuddly toy, plushie, teddy, toy], not: [toy car, sponge, brush]}
  doll: {also: [dolly, barbie, figure, toy], not: [dollar, ball, toy car]}
  action figure: {also: [figure, figurine, superhero, doll, toy], not: [teddy bear, toy car, chess piece]}
  animal figurine: {also: [toy animal, animal, figure, miniature, toy], not: [toy car, doll, vase]}
  rubber duck: {also: [duck, ducky, bath toy, toy], not: [rubber band, duct tape, toy boat]}
  toy car: {also: [car, model car, hot wheels, vehicle, toy], not: [toy train, toy boat, card]}
  toy truck: {also: [truck, lorry, vehicle, toy], not: [toy train, toy airplane, toy boat]}
  toy train: {also: [train, locomotive, engine, vehicle, toy], not: [toy truck, tray, toy car]}
  toy airplane: {also: [plane, aeroplane, aircraft, jet, toy], not: [toy boat, toy car, plate]}
  toy boat: {also: [boat, ship, bath toy, toy], not: [toy car, boot, toy airplane]}
  toy robot: {also: [robot, bot, figure, toy], not: [toy car, teddy bear, toy dinosaur]}
  toy dinosaur: {also: [dinosaur, dino, t-rex, figure, toy], not: [toy robot, teddy bear, doll]}
  toy gun: {also: [gun, pistol, blaster, toy], not: [glue gun, power drill, gum]}
  spinning top: {also: [top, spinner, toy], not: [yo-yo, laptop, rattle]}
  rattle: {also: [baby toy, shaker, toy], not: [kettle, bottle, spinning top]}
  modeling clay: {also: [clay, play-doh, plasticine, putty], not: [tray, glue, crayon]}
  paper cup: {also: [cup, disposable cup, takeaway cup, coffee cup], not: [paper clip, paper bag, wine glass]}
  drinking glass: {also: [glass, tumbler, cup, water glass, glassware], not: [eyeglasses, bottle, magnifying glass]}
  wine glass: {also: [glass, goblet, stemware, glassware], not: [wine bottle, mug, eyeglasses]}
  basket: {also: [hamper, wicker basket, container, bin], not: [basketball, bracket, plate]}
  bucket: {also: [pail, tub, container, bin], not: [bracket, bottle, mug]}
  jar: {also: [pot, glass jar, mason jar, container, canister], not: [mug, car, plate]}
  cardboard box: {also: [box, carton, package, parcel, container], not: [clipboard, paper bag, envelope]}
  shoe box: {also: [box, cardboard box, carton, container], not: [shoe, toolbox, lunch box]}
  crate: {also: [box, bin, container, case, wooden box], not: [plate, grater, bowl]}
  food container: {also: [tupperware, tub, container, lunch box, box], not: [bottle, plate, trash can]}
  lunch box: {also: [lunch, bento, lunch pail, box, container], not: [toolbox, shoe box, thermos]}
  pot: {also: [pan, saucepan, cooking pot, stockpot, cookware], not: [plate, mug, pod]}
  frying pan: {also: [pan, skillet, frypan, cookware], not: [dustpan, kettle, pen]}
  baking dish: {also: [casserole, oven dish, dish, baking pan, bakeware], not: [petri dish, soap dish, mug]}
  muffin tin: {also: [muffin pan, cupcake tray, baking tin, bakeware], not: [muffin, tin can, frying pan]}
  colander: {also: [strainer, sieve, drainer, kitchenware], not: [calendar, funnel, grater]}
  measuring cup: {also: [measuring jug, cup, jug, measure], not: [tape measure, teapot, wine glass]}
  pitcher: {also: [jug, carafe, ewer, water jug], not: [picture, mug, bowl]}
  vase: {also: [flower vase, urn, vessel, ornament], not: [vise, mug, bowl]}
  flower pot: {also: [plant pot, planter, pot], not: [teapot, flour bag, saucepan]}
  pencil holder: {also: [pen pot, pen cup, desk tidy, holder], not: [pencil, pencil sharpener, vase]}
  pencil case: {also: [pouch, pencil box, case, stationery], not: [pencil, wallet, pencil sharpener]}
  toolbox: {also: [tool chest, tool kit, tool case, box], not: [lunch box, shoe box, stool]}
  trash can: {also: [bin, garbage can, dustbin, wastebasket, trash, rubbish bin], not: [soup can, watering can, soda can]}
  paper bag: {also: [bag, sack, lunch bag, grocery bag], not: [plastic bag, paper cup, paper towel]}
  plastic bag: {also: [bag, carrier bag, baggie, ziploc], not: [paper bag, plastic cup, box]}
  dish rack: {also: [drying rack, drainer, rack, draining rack], not: [dish soap, plate, test tube rack]}
  soap dish: {also: [soap holder, soap tray, dish], not: [dish soap, soup bowl, petri dish]}
  beaker: {also: [glass, cup, glassware, labware, vessel], not: [test tube, speaker, pipette]}
  flask: {also: [conical flask, erlenmeyer, bottle, glassware, vessel], not: [test tube, petri dish, mask]}
  petri dish: {also: [culture dish, dish, agar plate, labware], not: [beaker, soap dish, test tube]}
  tin: {also: [can, tin can, canister, metal box, container], not: [pin, bottle, paper bag]}
  can: {also: [tin, tin can, canister, cylinder, container], not: [pan, bottle, cap]}
  carton: {also: [box, pack, package, container], not: [bottle, can, cart]}
  tube: {also: [cylinder, pipe, squeeze tube, tubing], not: [cube, tub, box]}
  lid: {also: [cover, top, cap], not: [lead, bowl, pad]}
  kettle: {also: [tea kettle, electric kettle, water boiler, appliance], not: [toaster, bottle, mug]}
  teapot: {also: [pot, tea, crockery, china], not: [teacup, flower pot, tea box]}
  thermos: {also: [flask, vacuum flask, insulated bottle, bottle], not: [thermometer, kettle, teapot]}
  toaster: {also: [appliance, bread toaster, kitchen appliance], not: [coaster, kettle, toast]}
  blender: {also: [liquidiser, smoothie maker, mixer, appliance], not: [toaster, kettle, binder]}
  coffee maker: {also: [coffee machine, espresso machine, brewer, appliance], not: [coffee cup, marker, toaster]}
  cutting board: {also: [chopping board, board, breadboard, chopping block], not: [keyboard, clipboard, knife]}
  salt shaker: {also: [salt, salt cellar, shaker, seasoning], not: [pepper grinder, sugar box, speaker]}
  pepper grinder: {also: [pepper mill, pepper, grinder, seasoning], not: [bell pepper, salt shaker, grater]}
  funnel: {also: [cone, filler, pouring funnel], not: [flannel, colander, cup]}
  coaster: {also: [drink mat, mat, beer mat, disc], not: [toaster, plate, lid]}
  napkin: {also: [serviette, tissue, cloth, paper towel], not: [pumpkin, sponge, notebook]}
  oven mitt: {also: [oven glove, mitt, pot holder, glove], not: [oven, sock, apron]}
  kitchen scale: {also: [scale, scales, weighing scale, balance], not: [timer, ruler, calculator]}
  timer: {also: [kitchen timer, egg timer, stopwatch, clock], not: [thermometer, kitchen scale, calculator]}
  aluminum foil: {also: [foil, tin foil, aluminium foil, kitchen foil], not: [cling film, oil, tin can]}
  dish soap: {also: [washing-up liquid, detergent, soap, dishwashing liquid, cleaning supplies], not: [soap dish, shampoo bottle, soup]}
  spray bottle: {also: [spray, sprayer, cleaner, windex, bottle], not: [water bottle, soda bottle, tray]}
  bleach bottle: {also: [bleach, cleanser, cleaner, clorox, bottle, cleaning supplies], not: [milk jug, water bottle, mustard bottle]}
  laundry detergent: {also: [detergent, washing powder, laundry soap, tide], not: [shampoo bottle, deodorant, laundry basket]}
  scouring powder: {also: [cleanser, comet, ajax, cleaner], not: [baking powder, sponge, flour bag]}
  aerosol can: {also: [spray can, aerosol, spray, can], not: [soda can, soup can, watering can]}
  wipes canister: {also: [wipes, wet wipes, disinfectant wipes, tub], not: [oatmeal canister, toilet paper, chip can]}
  paper towel roll: {also: [kitchen roll, paper towel, kitchen paper, roll], not: [toilet paper, tape roll, bath towel]}
  toilet paper: {also: [loo roll, toilet roll, bathroom tissue, roll], not: [paper towel roll, tape roll, newspaper]}
  tissue box: {also: [tissues, kleenex, box of tissues, box], not: [toilet paper, cereal box, shoe box]}
  towel: {also: [cloth, tea towel, dish towel, rag, hand towel, linen], not: [trowel, sponge, bowl]}
  cloth: {also: [rag, towel, fabric, dishcloth, wipe, duster], not: [clock, clothespin, brush]}
  dustpan: {also: [pan, scoop, cleaning supplies], not: [frying pan, broom, duster]}
  lint roller: {also: [roller, sticky roller, lint remover], not: [paint roller, rolling pin, hairbrush]}
  clothespin: {also: [clothes peg, peg, clip, pin], not: [paper clip, cloth, rolling pin]}
  soap bar: {also: [soap, bar of soap, hand soap, toiletries], not: [candy bar, soup can, sponge]}
  soap dispenser: {also: [hand soap, liquid soap, soap, pump bottle], not: [tape dispenser, soap dish, soup can]}
  shampoo bottle: {also: [shampoo, hair wash, bottle, toiletries], not: [dish soap, water bottle, toothpaste]}
  lotion bottle: {also: [lotion, moisturiser, cream, bottle, toiletries], not: [shampoo bottle, mouthwash, water bottle]}
  toothbrush: {also: [brush, electric toothbrush, toiletries], not: [toothpaste, hairbrush, paintbrush]}
  toothpaste: {also: [tube, colgate, tube of toothpaste, toiletries], not: [toothbrush, glue, pasta]}
  mouthwash: {also: [listerine, mouth rinse, bottle, toiletries], not: [toothpaste, shampoo bottle, dish soap]}
  deodorant: {also: [antiperspirant, roll-on, toiletries], not: [detergent, glue stick, lipstick]}
  razor: {also: [shaver, safety razor, toiletries], not: [eraser, toothbrush, comb]}
  comb: {also: [hair comb, pocket comb, toiletries], not: [cone, toothbrush, razor]}
  hairbrush: {also: [brush, paddle brush, toiletries], not: [toothbrush, hair dryer, paintbrush]}
  hair dryer: {also: [blow dryer, dryer, appliance], not: [hairbrush, glue gun, power drill]}
  lipstick: {also: [lip colour, makeup, cosmetics], not: [glue stick, nail polish, chopsticks]}
  nail polish: {also: [nail varnish, polish, makeup, cosmetics], not: [nail, lipstick, perfume bottle]}
  perfume bottle: {also: [perfume, cologne, fragrance, scent, bottle], not: [nail polish, pill bottle, wine bottle]}
  pill bottle: {also: [pills, medicine, medication, tablets, vitamins, bottle], not: [spice jar, water bottle, pillow]}
  medicine box: {also: [medicine, medication, pills, tablets, box], not: [tea box, juice box, toolbox]}
  bandage box: {also: [band-aids, plasters, bandages, first aid, box], not: [rubber band, tissue box, tea box]}
  thermometer: {also: [temperature gauge, temperature probe, instrument], not: [thermos, timer, syringe]}
  pen: {also: [ballpoint, biro, writing tool, stationery], not: [pan, pin, pencil, eraser]}
  pencil: {also: [lead pencil, writing tool, stationery], not: [pen, pencil case, eraser]}
  marker: {also: [pen, felt-tip, sharpie, marker pen, highlighter, stationery], not: [pencil, eraser, marble]}
  crayon: {also: [wax crayon, colouring stick, art supplies, stationery], not: [pen, candle, carton]}
  eraser: {also: [rubber, pencil eraser, stationery], not: [razor, pencil sharpener, pencil]}
  pencil sharpener: {also: [sharpener, stationery, school supplies], not: [pencil, eraser, stapler]}
  glue stick: {also: [glue, pritt stick, adhesive, stationery], not: [lipstick, tape roll, marker]}
  glue bottle: {also: [glue, adhesive, pva, elmer's, bottle], not: [glue gun, water bottle, tape roll]}
  tape roll: {also: [tape, sticky tape, duct tape, masking tape, sellotape, roll], not: [tape measure, toilet paper, glue stick]}
  tape dispenser: {also: [tape, tape holder, scotch tape, stationery], not: [soap dispenser, tape measure, stapler]}
  binder clip: {also: [bulldog clip, clip, foldback clip, stationery], not: [binder, clipboard, stapler]}
  paper clip: {also: [clip, fastener, stationery], not: [paper cup, staple, clipboard]}
  rubber band: {also: [elastic band, elastic, band, stationery], not: [rubber duck, bandage, eraser]}
  sticky notes: {also: [post-it, notes, notepad, memo pad, stationery], not: [sticky tape, envelope, banknote]}
  notebook: {also: [notepad, journal, exercise book, book, stationery], not: [magazine, envelope, folder]}
  book: {also: [novel, paperback, hardback, textbook, reading material], not: [box, hook, boot]}
  magazine: {also: [periodical, mag, journal, reading material], not: [notebook, envelope, magnet]}
  envelope: {also: [letter, mail, post, stationery], not: [folder, notebook, stamp]}
  folder: {also: [file, binder, document wallet, stationery], not: [holder, envelope, book]}
  clipboard: {also: [board, writing board, stationery], not: [keyboard, cutting board, paper clip]}
  calculator: {also: [calc, adding machine, electronics, device], not: [remote control, phone, calendar]}
  laptop: {also: [computer, notebook, macbook, pc, electronics], not: [tablet, monitor, lamp]}
  tablet: {also: [ipad, tablet computer, device, electronics], not: [table, laptop, keyboard]}
  phone: {also: [mobile, cell phone, smartphone, iphone, device, electronics], not: [headphones, remote control, calculator]}
  keyboard: {also: [computer keyboard, keys, peripheral, electronics], not: [clipboard, door key, computer mouse]}
  computer mouse: {also: [mouse, pointing device, peripheral, electronics], not: [keyboard, mouse pad, remote control]}
  monitor: {also: [screen, display, computer screen, electronics], not: [keyboard, motor, laptop]}
  remote control: {also: [remote, clicker, zapper, controller, electronics], not: [phone, calculator, computer mouse]}
  game controller: {also: [gamepad, controller, joypad, joystick, electronics], not: [board game, keyboard, phone]}
  headphones: {also: [headset, earphones, cans, electronics], not: [phone, microphone, speaker]}
  speaker: {also: [loudspeaker, bluetooth speaker, stereo, electronics], not: [microphone, beaker, sneaker]}
  camera: {also: [digital camera, dslr, device, electronics], not: [projector, microscope, binoculars]}
  webcam: {also: [camera, web camera, cam, electronics], not: [microphone, monitor, router]}
  microphone: {also: [mic, mike, audio equipment, electronics], not: [microscope, phone, speaker]}
  charger: {also: [power adapter, adapter, power supply, plug, electronics], not: [battery, flash drive, router]}
  cable: {also: [cord, wire, lead, usb cable], not: [table, chain, rope]}
  power strip: {also: [extension lead, extension cord, surge protector, power bar], not: [power drill, battery, router]}
  battery: {also: [cell, aa battery, duracell, power cell], not: [butter, charger, bolt]}
  flash drive: {also: [usb stick, memory stick, thumb drive, pen drive, electronics], not: [flashlight, screwdriver, battery]}
  hard drive: {also: [hard disk, drive, disk, storage, electronics], not: [screwdriver, router, keyboard]}
  router: {also: [wifi router, modem, wifi box, electronics], not: [ruler, speaker, monitor]}
  light bulb: {also: [bulb, light, lamp, globe], not: [lighter, garlic, candle]}
  lamp: {also: [light, desk lamp, table lamp, reading light], not: [clamp, candle, laptop]}
  clock: {also: [alarm clock, timepiece, alarm], not: [block, lock, cloth]}
  watch: {also: [wristwatch, timepiece, smartwatch], not: [match, switch, ring]}
  screw: {also: [fastener, hardware, wood screw, bolt], not: [screwdriver, nail, hex nut]}
  bolt: {also: [screw, fastener, hardware, hex bolt], not: [hex nut, belt, washer]}
  hex nut: {also: [nut, fastener, hardware, metal nut], not: [bolt, hex key, peanut]}
  washer: {also: [ring, spacer, shim, hardware, fastener], not: [hex nut, coin, bolt]}
  nail: {also: [tack, brad, fastener, hardware], not: [screw, nail polish, bolt]}
  spring: {also: [coil, metal coil, hardware, part], not: [string, sponge, ring]}
  gear: {also: [cog, cogwheel, sprocket, part], not: [pear, bearing, spring]}
  bearing: {also: [ball bearing, part, hardware], not: [earring, gear, bolt]}
  bracket: {also: [brace, mount, angle bracket, hardware], not: [basket, bucket, bracelet]}
  hinge: {also: [door hinge, joint, hardware], not: [syringe, handle, bolt]}
  pulley: {also: [sheave, wheel, part, hardware], not: [gear, rope, spring]}
  wheel: {also: [tyre, tire, caster, part], not: [whisk, ball, axle]}
  pipe: {also: [tube, tubing, conduit, cylinder], not: [pipette, rope, wipe]}
  pipe fitting: {also: [elbow, coupling, connector, plumbing part], not: [pipette, bolt, hinge]}
  valve: {also: [tap, stopcock, plumbing part, hardware], not: [vase, gear, hinge]}
  electric motor: {also: [motor, servo, engine, part], not: [monitor, battery, gear]}
  circuit board: {also: [pcb, board, arduino, electronics], not: [cutting board, keyboard, clipboard]}
  electrical plug: {also: [plug, power plug, connector], not: [plum, switch, battery]}
  switch: {also: [light switch, toggle, button], not: [watch, electrical plug, socket]}
  knob: {also: [dial, handle, doorknob], not: [knife, hinge, key]}
  padlock: {also: [lock, combination lock, hardware], not: [key, block, notepad]}
  chain: {also: [links, metal chain, hardware], not: [chair, rope, cable]}
  rope: {also: [cord, string, twine, line], not: [chain, tape, soap]}
  spool: {also: [reel, bobbin, thread, cotton reel], not: [spoon, stool, needle]}
  paint can: {also: [paint, paint tin, tin, can], not: [paintbrush, soup can, soda can]}
  safety goggles: {also: [goggles, safety glasses, eye protection, ppe], not: [glove, helmet, drinking glass]}
  glove: {also: [work glove, mitt, rubber glove, clothing], not: [sock, globe, hat]}
  test tube: {also: [tube, vial, glassware, labware], not: [beaker, pipette, petri dish]}
  test tube rack: {also: [rack, tube holder, stand, labware], not: [dish rack, beaker, pipette]}
  pipette: {also: [dropper, pipettor, eyedropper, labware], not: [pipe, test tube, beaker]}
  syringe: {also: [needle, injector, hypodermic, medical supplies], not: [syrup, thermometer, pen]}
  microscope: {also: [scope, instrument, lab equipment], not: [microphone, telescope, microwave]}
  magnifying glass: {also: [magnifier, lens, loupe], not: [drinking glass, mirror, eyeglasses]}
  key: {also: [door key, house key, car key], not: [keyboard, padlock, coin]}
  wallet: {also: [billfold, purse, card holder], not: [mallet, phone, envelope]}
  coin: {also: [money, change, penny, quarter, cash], not: [corn, washer, button]}
  eyeglasses: {also: [glasses, spectacles, specs, eyewear], not: [drinking glass, magnifying glass, wine glass]}
  hat: {also: [cap, beanie, headwear, clothing], not: [mat, glove, sock]}
  shoe: {also: [sneaker, trainer, footwear], not: [sock, shoe box, glove]}
  sock: {also: [stocking, clothing, laundry], not: [shoe, glove, rock]}
  candle: {also: [tealight, taper, votive], not: [handle, candy, lighter]}
  lighter: {also: [cigarette lighter, bic, zippo], not: [flashlight, highlighter, candle]}
  picture frame: {also: [frame, photo, picture, photograph], not: [pitcher, mirror, monitor]}
  potted plant: {also: [plant, houseplant, pot plant, succulent], not: [eggplant, plate, potted meat]}
  statue: {also: [figurine, sculpture, statuette, ornament], not: [spatula, vase, picture frame]}
  watering can: {also: [waterer, can, garden tool], not: [water bottle, soda can, teapot]}
  rock: {also: [stone, pebble, mineral], not: [sock, rack, lock]}
  cube: {also: [block, box, square, brick, piece], not: [tube, ball, cone]}
  cylinder: {also: [tube, round block, roller, barrel, shape], not: [cube, cone, sphere]}
  cone: {also: [funnel shape, traffic cone, pointy thing, shape], not: [cube, corn, cylinder]}
  pyramid: {also: [triangle, tetrahedron, pointy block, shape], not: [cube, cylinder, sphere]}
  ring: {also: [hoop, loop, band, circle, torus], not: [spring, cube, rod]}
  disk: {also: [disc, puck, circle, round piece], not: [desk, cube, ball]}
  rod: {also: [stick, bar, dowel, pole, shaft], not: [ring, rope, disk]}
  ramekin: {also: [small bowl, bowl, dish, pot, souffle dish, cup], not: [plate, ramen, napkin]}
  rack: {also: [stand, holder, shelf, organiser], not: [rock, drawer, sack]}
  shelf: {also: [ledge, rack, shelving, bookshelf], not: [shell, drawer, sink]}
  drawer: {also: [compartment, desk drawer, pull-out, storage], not: [shelf, door, drawing]}
  sink: {also: [basin, washbasin, kitchen sink], not: [stove, drawer, ink]}
  stove: {also: [hob, cooker, burner, cooktop, range, hot plate], not: [sink, microwave, stone]}
  peg: {also: [pin, dowel, rod, stick, post], not: [egg, hole, ring]}
  bar: {also: [rod, stick, beam, long block, rail], not: [jar, ball, ring]}
  cabinet: {also: [cupboard, storage unit, locker, furniture], not: [sink, stove, basket]}
  microwave: {also: [microwave oven, oven, appliance], not: [microphone, toaster, fridge]}
  saucer: {also: [small plate, plate, dish, crockery], not: [sauce, saucepan, cup]}
  placemat: {also: [mat, table mat, place setting], not: [plate, tray, napkin]}
colors:
  blue: {also: [bluish, navy, azure, cobalt, sky-coloured, royal blue, sapphire, indigo, dark blue, light blue, ocean-coloured]}
  red: {also: [crimson, scarlet, reddish, ruby, cherry red, blood-coloured, dark red, maroon, burgundy, vermilion]}
  green: {also: [greenish, emerald, lime, olive, grass-coloured, jade, mint, forest green, dark green, leaf-coloured]}
  yellow: {also: [yellowish, golden, gold, lemon, canary, mustard, banana-coloured, sunny, amber, pale yellow]}
  brown: {also: [brownish, tan, chocolate, coffee-coloured, wood-coloured, chestnut, beige, bronze, caramel, khaki]}
  gray: {also: [grey, greyish, grayish, silver, slate, ash, charcoal, steel, stone-coloured, gunmetal]}
  cyan: {also: [teal, turquoise, aqua, aquamarine, sky-coloured, light blue, blue-green, sky blue, bluish]}
  orange: {also: [orangish, orangey, tangerine, amber, apricot, carrot-coloured, rust, pumpkin-coloured, copper]}
  purple: {also: [purplish, violet, lavender, lilac, mauve, plum, indigo, magenta, grape-coloured, amethyst]}
  pink: {also: [pinkish, rose, rosy, salmon, magenta, fuchsia, blush, coral, hot pink]}
  white: {also: [whitish, ivory, cream, snow-coloured, off-white, pale, pearl, milky, light]}
  black: {also: [blackish, dark, jet, ebony, charcoal, coal-coloured, inky, pitch black, onyx]}
  silver: {also: [silvery, metallic, chrome, steel, gray, grey, shiny, stainless, aluminium]}
