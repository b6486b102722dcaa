# Model-written names of ordinary objects, to ask for on tables that do not have them.
[apple, banana, lemon, carrot, coffee mug, soda can, water bottle, cereal box, hammer, screwdriver, scissors,
 tape measure, remote control, toothbrush, tennis ball, teddy bear, sponge, calculator, flashlight, spatula,
 blue stapler, red bowl, wooden spoon, green cup, yellow marker, black wallet, metal fork, white candle, glass jar,
 purple notebook, pink hair clip, leather belt, silver bracelet, wool scarf, plastic straw, brass whistle,
 orange highlighter, gray beanie, ceramic piggy bank, red ribbon, umbrella, harmonica, passport, lip balm,
 nail clippers, dog leash, baby pacifier, garlic press, shoehorn, seashell, pine cone, coconut, waffle, celery, compass,
 binoculars, inhaler, bookmark, fly swatter, ping pong paddle]
