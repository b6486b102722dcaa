# The built-in objects. Millimetres and grams; `at` is a part's centre, from the middle of the object's base.
# A part is seen and felt unless `only` says "seen" or "felt". A part with no `rgb` takes the object's colour.
# `ring` is a wall of boxes: its outer radius and height at the bottom, then at the top.
# `grip`: how far below the top the fingers close, on what width, and in which directions (degrees from x; all if
# absent). With `rim`, they pinch the wall that far from the centre. `floor` is the height of a hollow's floor, and
# `inside` the room there.
apple:
  {size: [75, 75, 72], mass: 68, color: red, kinds: [fruit, food, snack], round: true, flat: false,
   grip: {depth: 27, width: 75},
   parts: [{ellipsoid: [75, 75, 69], at: [0, 0, 35], rgb: [200, 36, 40]},
           {cylinder: [30, 4], at: [0, 0, 2], only: felt},
           {cylinder: [4, 8], at: [0, 0, 68], rgb: [80, 50, 25], only: seen},
           {ellipsoid: [26, 13, 5], at: [13, 0, 68], rgb: [60, 140, 45], only: seen}]}
orange:
  {size: [70, 70, 70], mass: 130, color: orange, kinds: [fruit, food, snack], round: true, flat: false,
   grip: {depth: 25, width: 70},
   parts: [{ellipsoid: [70, 70, 69], at: [0, 0, 35.5], rgb: [248, 140, 28]},
           {cylinder: [28, 4], at: [0, 0, 2], only: felt},
           {cylinder: [7, 2], at: [0, 0, 69.3], rgb: [85, 115, 40], only: seen}]}
soup can:
  {size: [67, 67, 102], mass: 349, color: red, kinds: [food, snack], round: true,
   grip: {depth: 26, width: 67},
   parts: [{cylinder: [67, 102], at: [0, 0, 51], only: felt},
           {cylinder: [65.5, 102], at: [0, 0, 51], rgb: [176, 180, 186], only: seen},
           {cylinder: [67, 56], at: [0, 0, 70], rgb: [200, 34, 38], only: seen},
           {cylinder: [67, 36], at: [0, 0, 22], rgb: [246, 246, 244], only: seen},
           {cylinder: [67.4, 4], at: [0, 0, 41], rgb: [220, 180, 60], only: seen},
           {cylinder: [55, 1], at: [0, 0, 101.8], rgb: [140, 144, 152], only: seen},
           {cylinder: [50, 1], at: [0, 0, 102], rgb: [200, 204, 210], only: seen},
           {ellipsoid: [22, 13, 2], at: [11, 0, 102.3], rgb: [120, 124, 130], only: seen}]}
sugar box:
  {size: [93, 48, 176], mass: 514, color: yellow, kinds: [food],
   grip: {depth: 26, width: 48, across: [90]},
   parts: [{box: [93, 48, 176], at: [0, 0, 88], rgb: [248, 248, 245]},
           {box: [93.6, 48.6, 82], at: [0, 0, 135.3], rgb: [246, 212, 66], only: seen},
           {box: [94, 49, 14], at: [0, 0, 88], rgb: [30, 70, 160], only: seen},
           {ellipsoid: [66, 3, 34], at: [0, 24, 134], rgb: [30, 70, 160], only: seen},
           {ellipsoid: [66, 3, 34], at: [0, -24, 134], rgb: [30, 70, 160], only: seen},
           {box: [54, 16, 1], at: [0, 0, 176.1], rgb: [30, 70, 160], only: seen},
           {box: [50, 48.6, 7], at: [0, 0, 56], rgb: [200, 60, 50], only: seen},
           {box: [64, 48.6, 4], at: [0, 0, 38], rgb: [120, 130, 160], only: seen}]}
mustard bottle:
  {size: [96, 58, 191], mass: 603, color: yellow, kinds: [food], flat: false,
   grip: {depth: 29, width: 36},
   parts: [{box: [92, 56, 136], at: [0, 0, 68], only: felt},
           {cylinder: [36, 55], at: [0, 0, 163.5], only: felt},
           {box: [38, 58, 122], at: [0, 0, 61], rgb: [240, 200, 30], only: seen},
           {cylinder: [58, 122], at: [19, 0, 61], rgb: [240, 200, 30], only: seen},
           {cylinder: [58, 122], at: [-19, 0, 61], rgb: [240, 200, 30], only: seen},
           {ellipsoid: [96, 58, 56], at: [0, 0, 121], rgb: [240, 200, 30], only: seen},
           {cylinder: [36, 30], at: [0, 0, 158], rgb: [226, 178, 20], only: seen},
           {cylinder: [12, 20], at: [0, 0, 181], rgb: [205, 45, 35], only: seen},
           {box: [40, 58.8, 52], at: [0, 0, 66], rgb: [248, 246, 238], only: seen},
           {box: [32, 59.4, 18], at: [0, 0, 72], rgb: [205, 45, 35], only: seen}]}
wooden cube:
  {size: [50, 50, 50], mass: 75, color: brown, kinds: [toy],
   grip: {depth: 22, width: 50, across: [0, 90]},
   parts: [{box: [50, 50, 50], at: [0, 0, 25], rgb: [196, 150, 112]},
           {box: [50.4, 2.5, 50.4], at: [0, -16, 25], rgb: [150, 108, 80], only: seen},
           {box: [50.4, 3.5, 50.4], at: [0, -4, 25], rgb: [162, 118, 88], only: seen},
           {box: [50.4, 2.5, 50.4], at: [0, 7, 25], rgb: [150, 108, 80], only: seen},
           {box: [50.4, 3, 50.4], at: [0, 18, 25], rgb: [162, 118, 88], only: seen}]}
sponge:
  {size: [90, 60, 30], mass: 15, color: green, kinds: [tool],
   grip: {depth: 14, width: 60, across: [90]},
   parts: [{box: [90, 60, 30], at: [0, 0, 15], only: felt},
           {box: [90, 60, 22], at: [0, 0, 11], rgb: [248, 218, 80], only: seen},
           {box: [90, 60, 8], at: [0, 0, 26], rgb: [56, 130, 62], only: seen},
           {box: [3, 52, 1], at: [-24, 0, 29.8], rgb: [40, 100, 46], only: seen},
           {box: [3, 52, 1], at: [0, 0, 29.8], rgb: [40, 100, 46], only: seen},
           {box: [3, 52, 1], at: [24, 0, 29.8], rgb: [40, 100, 46], only: seen}]}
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
