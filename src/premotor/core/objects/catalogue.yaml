# The built-in objects, in millimetres, grams and degrees. catalogue_file.py defines the format.
#
# parts   The solids. `at` is a solid's centre, from the middle of the object's underside. A solid is both visual and
#         collision geometry unless `only` names one of the two. With no `rgb`, it has the object's colour.
# ring    A round wall: its outer radius and height at the bottom, and then at the top.
# grip    The fingers close `depth` below the top, on `width`, along the directions in `across` (from x; any if absent).
#         With `rim`, they pinch the wall at that distance from the centre.
# floor   The height of a container's floor. `inside` is the length and width of its usable area.
# `inside` the room there.
apple:
  {size: [75, 75, 72], mass: 68, color: red, kinds: [fruit, food, snack], round: true, flat: false,
   grip: {depth: 27, width: 75},
   parts: [{ellipsoid: [75, 75, 69], at: [0, 0, 35], rgb: [200, 36, 40]},
           {cylinder: [30, 4], at: [0, 0, 2], only: collision},
           {cylinder: [4, 8], at: [0, 0, 68], rgb: [80, 50, 25], only: visual},
           {ellipsoid: [26, 13, 5], at: [13, 0, 68], rgb: [60, 140, 45], only: visual}]}
orange:
  {size: [70, 70, 70], mass: 130, color: orange, kinds: [fruit, food, snack], round: true, flat: false,
   grip: {depth: 25, width: 70},
   parts: [{ellipsoid: [70, 70, 69], at: [0, 0, 35.5], rgb: [248, 140, 28]},
           {cylinder: [28, 4], at: [0, 0, 2], only: collision},
           {cylinder: [7, 2], at: [0, 0, 69.3], rgb: [85, 115, 40], only: visual}]}
soup can:
  {size: [67, 67, 102], mass: 349, color: red, kinds: [food, snack], round: true,
   grip: {depth: 26, width: 67},
   parts: [{cylinder: [67, 102], at: [0, 0, 51], only: collision},
           {cylinder: [65.5, 102], at: [0, 0, 51], rgb: [176, 180, 186], only: visual},
           {cylinder: [67, 56], at: [0, 0, 70], rgb: [200, 34, 38], only: visual},
           {cylinder: [67, 36], at: [0, 0, 22], rgb: [246, 246, 244], only: visual},
           {cylinder: [67.4, 4], at: [0, 0, 41], rgb: [220, 180, 60], only: visual},
           {cylinder: [55, 1], at: [0, 0, 101.8], rgb: [140, 144, 152], only: visual},
           {cylinder: [50, 1], at: [0, 0, 102], rgb: [200, 204, 210], only: visual},
           {ellipsoid: [22, 13, 2], at: [11, 0, 102.3], rgb: [120, 124, 130], only: visual}]}
sugar box:
  {size: [93, 48, 176], mass: 514, color: yellow, kinds: [food],
   grip: {depth: 26, width: 48, across: [90]},
   parts: [{box: [93, 48, 176], at: [0, 0, 88], rgb: [248, 248, 245]},
           {box: [93.6, 48.6, 82], at: [0, 0, 135.3], rgb: [246, 212, 66], only: visual},
           {box: [94, 49, 14], at: [0, 0, 88], rgb: [30, 70, 160], only: visual},
           {ellipsoid: [66, 3, 34], at: [0, 24, 134], rgb: [30, 70, 160], only: visual},
           {ellipsoid: [66, 3, 34], at: [0, -24, 134], rgb: [30, 70, 160], only: visual},
           {box: [54, 16, 1], at: [0, 0, 176.1], rgb: [30, 70, 160], only: visual},
           {box: [50, 48.6, 7], at: [0, 0, 56], rgb: [200, 60, 50], only: visual},
           {box: [64, 48.6, 4], at: [0, 0, 38], rgb: [120, 130, 160], only: visual}]}
mustard bottle:
  {size: [96, 58, 191], mass: 603, color: yellow, kinds: [food], flat: false,
   grip: {depth: 29, width: 36},
   parts: [{box: [92, 56, 136], at: [0, 0, 68], only: collision},
           {cylinder: [36, 55], at: [0, 0, 163.5], only: collision},
           {box: [38, 58, 122], at: [0, 0, 61], rgb: [240, 200, 30], only: visual},
           {cylinder: [58, 122], at: [19, 0, 61], rgb: [240, 200, 30], only: visual},
           {cylinder: [58, 122], at: [-19, 0, 61], rgb: [240, 200, 30], only: visual},
           {ellipsoid: [96, 58, 56], at: [0, 0, 121], rgb: [240, 200, 30], only: visual},
           {cylinder: [36, 30], at: [0, 0, 158], rgb: [226, 178, 20], only: visual},
           {cylinder: [12, 20], at: [0, 0, 181], rgb: [205, 45, 35], only: visual},
           {box: [40, 58.8, 52], at: [0, 0, 66], rgb: [248, 246, 238], only: visual},
           {box: [32, 59.4, 18], at: [0, 0, 72], rgb: [205, 45, 35], only: visual}]}
wooden cube:
  {size: [50, 50, 50], mass: 75, color: brown, kinds: [toy],
   grip: {depth: 22, width: 50, across: [0, 90]},
   parts: [{box: [50, 50, 50], at: [0, 0, 25], rgb: [196, 150, 112]},
           {box: [50.4, 2.5, 50.4], at: [0, -16, 25], rgb: [150, 108, 80], only: visual},
           {box: [50.4, 3.5, 50.4], at: [0, -4, 25], rgb: [162, 118, 88], only: visual},
           {box: [50.4, 2.5, 50.4], at: [0, 7, 25], rgb: [150, 108, 80], only: visual},
           {box: [50.4, 3, 50.4], at: [0, 18, 25], rgb: [162, 118, 88], only: visual}]}
sponge:
  {size: [90, 60, 30], mass: 15, color: green, kinds: [tool],
   grip: {depth: 14, width: 60, across: [90]},
   parts: [{box: [90, 60, 30], at: [0, 0, 15], only: collision},
           {box: [90, 60, 22], at: [0, 0, 11], rgb: [248, 218, 80], only: visual},
           {box: [90, 60, 8], at: [0, 0, 26], rgb: [56, 130, 62], only: visual},
           {box: [3, 52, 1], at: [-24, 0, 29.8], rgb: [40, 100, 46], only: visual},
           {box: [3, 52, 1], at: [0, 0, 29.8], rgb: [40, 100, 46], only: visual},
           {box: [3, 52, 1], at: [24, 0, 29.8], rgb: [40, 100, 46], only: visual}]}
mug:
  {size: [70, 70, 85], mass: 120, color: blue, kinds: [container], round: true, floor: 5, inside: [62, 62],
   grip: {depth: 26, width: 70, across: [60, 90, 120]},
   parts: [{cylinder: [68, 5], at: [0, 0, 2.5], rgb: [60, 105, 170]},
           {ring: [35, 2, 35, 85], rgb: [60, 105, 170]},
           {box: [22, 11, 7], at: [44, 0, 66], rgb: [60, 105, 170]},
           {box: [22, 11, 7], at: [44, 0, 22], rgb: [60, 105, 170]},
           {box: [7, 11, 46], at: [55, 0, 44], rgb: [60, 105, 170]}]}
tray:
  {size: [260, 200, 20], mass: 150, color: gray, kinds: [container], floor: 4, inside: [250, 190],
   grip: {depth: 5, width: 5, across: [90, 270], rim: 97.5},
   parts: [{box: [260, 200, 4], at: [0, 0, 2], rgb: [150, 143, 140]},
           {box: [260, 5, 18], at: [0, 97.5, 11], rgb: [120, 114, 112]},
           {box: [260, 5, 18], at: [0, -97.5, 11], rgb: [120, 114, 112]},
           {box: [5, 190, 18], at: [127.5, 0, 11], rgb: [120, 114, 112]},
           {box: [5, 190, 18], at: [-127.5, 0, 11], rgb: [120, 114, 112]}]}
block:
  {size: [40, 40, 40], mass: 45, color: red, colored: true, kinds: [toy],
   grip: {depth: 18, width: 40, across: [0, 90]},
   parts: [{box: [40, 40, 40], at: [0, 0, 20]}]}
bowl:
  {size: [114, 114, 35], mass: 80, color: blue, colored: true, kinds: [container], round: true, floor: 4,
   inside: [90, 90], grip: {depth: 6, width: 4, rim: 54.5},
   parts: [{cylinder: [94, 4], at: [0, 0, 2]}, {ring: [47, 3, 56.5, 19]}, {ring: [56.5, 18, 56.5, 35]}]}
