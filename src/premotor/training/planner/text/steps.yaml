# Model-written wording for Plan Diffuser's planner, in the format that wording/README.md gives.
# The evaluation suites' wording must stay out of it.

fill:
  - "{put} {set} [in|into|inside|in|into] {holder}"
  - "{put} {set} [in|into|inside|in|into] {holder}"
  - "[put|place|pack|load|store|stow|pack|collect|gather|pack up|toss|sort|tidy|box up] {set} [in|into|in] {holder}"
  - "[put|place|pack|load|store|stow|pack|collect|gather|pack up|toss|sort|tidy|box up] {set} [in|into|in] {holder}"
  - "[fill {holder} with {set}|{set} [go|should go|belong|need to be] in {holder}|i want {set} in {holder}|{take} {set} and {put} them in {holder}]"
pile:
  - "[{put}|stack|put|pile] {set} [on|on top of|onto] {holder}"
every: "[the $s|the $s|all the $s|all the $s|all $s|every $|each $|all of the $s|$s|all the $ [objects|items|things]|the $ [objects|items]|every $ [object|item]|all $ objects]"
some: "[a $|a $|a $|a $|the $s|$s|the $|any $|one of the $s|separate $s|an empty $|a $ each]"
holders: [box, box, box, box, box, bowl, bin, crate, basket, tray]

# Parts of made-up product names, so that the model learns to copy a long name from the table.
makers: [acme, zenko, lumo, ortega, kiwa, nordby, vexa, tolu, brio, hexley, marlo, quill, x, a, d, mk2, v2, juno, mr fix]
traits: [plastic, steel, rubber, glass, mini, large, small, folding, spotted, striped, woven, vintage, dark, light, matte,
         toy, travel, cordless, stuffed, ceramic, paper, colored, extra large, sugar free, double, wood, black, golden]
tails: [figure, box, case, model, set, holder, pack, kit, toy, can, bottle, blocks, ball, cup, brush, marker]
extras: [lid, handle, dots, strap, logo, wheels, trim, stars, tip, buttons]

# A step that the person changes. {it} and {there} are its object and its container.
edit:
  "4* put {it} {place}": ["[put it |put it |i want it |it should go |move it |no, |not there, ||place that one ]{place}[| instead]"]
  "2* put {it} in {holder}": ["[use|take|choose|i'd prefer|make it] {holder}[| instead]", "[put it |]in {holder}[| instead]"]
  "2* put {one} in {there}": ["[use|take|move|pick|start with|do] {one}[| instead| first]", "[not that one, |no, ]{one}"]
  "3* put {one} {place}": ["{put} {one} {place}[|| instead]"]
  "1.5* put {it} in any {there_name}": ["[use|take|put it in|choose|in] [the other|another|a different] {there_word}[| instead]"]
  "1.5* put any {it_name} in {there}": ["[use|take|move|start with|pick] [the other|another|a different] {it_word}[| instead| first]"]
