# Wording that resembles a commoner request and means something else. Model-written; README.md gives the format.

pick:
  "1.2* second {rank} $": ["the runner-up for {rank} $", "the $ that is {rank} after the {rank} one", "not the {rank} $ but the [next|one after it],", "the [second|2nd] {rank} $"]
  "0.5* second leftmost $": ["the second $[, | ][counting|starting|going] from the left", "the $ [next to|just after] the leftmost one"]
  "0.5* second rightmost $": ["the second $[, | ][counting|starting|going] from the right", "the last $ but one on the right"]
  "0.7* leftmost $": ["the [first|end|outermost|last] $ on the left", "the $ [at the left end|way over on the left|with nothing to its left]"]
  "0.7* rightmost $": ["the [first|end|outermost|last] $ on the right", "the $ [at the right end|way over on the right|with nothing to its right]"]
  "nearest $": ["of the [two |three |]$s, the [one nearer {robot}|closer one|nearest]", "whichever $ is [closer|closest|nearest][| to {robot}]"]
  "farthest $": ["of the [two |three |]$s, the [one further from {robot}|more distant one|farthest]", "whichever $ is [further|furthest|farthest][| away| from {robot}]"]

loosely:
  "all food": ["[anything|everything|whatever is|all that is] edible", "anything [you can|that you can|i could] eat", "any food", "anything that is food"]
  "all fruit": ["[any|whatever] fruit [you see|there is|you find]", "[anything|everything] that is [a |]fruit"]
  "0.5* all toy": ["[any|whatever] toys[| you see| there are]", "anything that is a toy"]
  "all {color} thing": ["[anything|everything|whatever is|all that is] {color}"]

step:
  "5* put {one} on {one2}":
    - "[stack|pile|mount|heap|build] {one} [on|onto|on top of|over|above] {one2}"
    - "[make|build] a [stack|tower|pile][:| with|,] {one} [on|on top of|over|above] {one2}"
    - "[top off|crown|cap] {one2} with {one}"
    - "stack {one} and {one2}[,|] with {one2} [at the bottom|underneath|as the base|below]"
    - "stack {one2} and {one}[,|] with {one} [on top|uppermost|above]"
    - "stack {one} and {one2}, but {one} [must not|shouldn't|can't] be [at the bottom|underneath]"
  "1.5* put {rank} {blocks} on {rank2} {blocks}": ["[stack|pile|put|set] the {rank} {blocks} [on|onto|on top of] the {rank2} [{blocks}|one]"]
  "1.5* put {block} on {block2}": ["[stack|stack|pile] {block} [on|onto|on top of] {block2}[|, and never mind the other {blocks}s]"]
  "1.5* put {spare} on topmost thing": ["[top off|crown|finish|cap] the [tower|stack|pile] with {spare}", "{put} {spare} on top of the [tower|stack|pile]", "add {spare} to the [tower|stack|pile]"]
  "3* put {loosely} {place}": ["{put} {loosely} {place}", "{loosely} [goes|should go|belongs] {place}"]
  "0.8* put {loosely} and {spare} {place}": ["{put} {loosely}[, plus| plus| and also|, as well as] {spare}[,|] {place}"]
  "2* put {group} {place}": ["{put} {group} {place}, [{member} included|including {member}|even {member}|{member} too|not forgetting {member}]", "{put} {group}, [{member} included|including {member}|{member} and all], {place}"]
  "1.2* put {group} except {member} {place}": ["{put} {group} {place}, [{member} excluded|{member} excepted|excluding {member}|not counting {member}|though not {member}]"]
  "arrange {group} as {shape}": ["{arrange} {group} in {shape}, [{member} included|including {member}|even {member}|{member} as well]"]
  "0.6* arrange {group} except {member} as {shape}": ["{arrange} {group} in {shape}, [{member} excluded|not including {member}|leaving out {member}]"]
  "2* put {one} next to {spare} then keep {spare}":
    - "get [{one} and {spare}|{spare} and {one}] [side by side|next to each other|together] without [moving|touching|shifting] {spare}"
    - "[without moving {spare}|keeping {spare} still|{spare} stays put], [get|bring] [{one} and {spare}|{spare} and {one}] [side by side|next to each other|close together]"
  "0.7* put {one} next to {other}": ["[get|bring|put] {one} and {other} [side by side|next to each other|together]"]
  "2* put {spare} in any {bowls} other than {bowl}": ["{put} {spare} in [a|any|some|an empty] {bowls}, [just not|but not|though not|anything but] {bowl}", "{put} {spare} in a {bowls} [that isn't|other than] {bowl}"]
  "1.2* put any {pair} other than {rank} {pair} {place}": ["{put} one of the {pair} {place}, [but not|just not|and it can't be|though not] the {rank}[| one]"]
  "1.5* put {one} left by {dist}": ["{one}[:|,] [+|plus ]{dist} [in|along|on] y", "{go} {one} [by |][+|plus |]{dist} [in|along] [+y|positive y|the y direction|y]", "[raise|increase|up] {one}'s y[| coordinate| value] by {dist}"]
  "1.5* put {one} right by {dist}": ["{one}[:|,] minus {dist} [in|along|on] y", "{go} {one} [by |]{dist} [in|along] [-y|negative y|minus y]", "[knock|shave|take] {dist} off {one}'s y[| coordinate]", "[lower|decrease|reduce] {one}'s y[| coordinate| value] by {dist}"]
  "1.2* put {one} forward by {dist}": ["{one}[:|,] [+|plus ]{dist} [in|along|on] x", "{go} {one} [by |][+|plus |]{dist} [in|along] [+x|positive x|the x direction|x]", "[raise|increase|up] {one}'s x[| coordinate| value] by {dist}"]
  "1.2* put {one} back by {dist}": ["{one}[:|,] minus {dist} [in|along|on] x", "{go} {one} [by |]{dist} [in|along] [-x|negative x|minus x]", "[knock|shave|take] {dist} off {one}'s x[| coordinate]", "[lower|decrease|reduce] {one}'s x[| coordinate| value] by {dist}"]
  "2* put {one} right by {metres} m": ["[{go}|translate] {one} [by |]-{metres} m [in|along] y"]
  "1.5* put {one} back by {whole} cm": ["[{go}|translate] {one} [by |]-{whole} cm [in|along] x"]
  "1.5* put {one} right by {whole} cm": ["[{go}|translate] {one} [by |]-{whole} cm [in|along] y"]
  "2* put {one} {hand} a bit": ["[move|shift|slide] {one} {hand}"]
  "0.3* put {one} {direction} by 0.1 m": ["{go} {one} a tenth of a [metre|meter] {direction}"]
  "0.3* put {one} {direction} by 6 inch": ["{go} {one} half a foot {direction}", "{go} {one} {direction} by half a foot"]
  "0.3* put {one} {direction} by 12 inch": ["{go} {one} [a|one] foot {direction}"]
  "4* put {namesake} {place}": ["{put} {namesake} {place}", "{namesake} [goes|should go|belongs] {place}", "i [need|want] {namesake} {place}"]
  "4* put {spare} {upon} {namesake}": ["{put} {spare} {upon} {namesake}", "{spare} [goes|should be] {upon} {namesake}"]
  "1.5* swap {spare} with {namesake}": ["{swap} {spare} [and|with] {namesake}"]
  "arrange {namesake} and {spare} and {spare2} as stack": ["{namesake} [at the bottom|as the base|as the foundation], then {spare}, [then|and on top] {spare2}"]
  "arrange all {blocks} as stack": ["[stack|pile|heap] [all |]the [coloured |colored |three |four |]{blocks}s [into one tower|up|on top of each other][|, in any order|, you pick the order]"]
  "put all {blocks} {place}": ["{put} [all |]the [coloured|colored|three|four] {blocks}s {place}"]
  "put {spare} aside": ["[evict|eject|extract|remove|free] {spare} from its [bowl|container|tray|mug]"]
  "1.2* put {spare} {hand} of {spare2}": ["{put} {spare} [2|too|to] [the|teh] {hand} of {spare2}"]
  "0.5* put {spare} right of {spare2}": ["{put} {spare} [to the |on the |][write|rite|rigth|riht] of {spare2}"]
upon:
  "3* on": ["[on|onto|on top of]"]
  "next to": ["[next to|beside]"]
  "2* {beside}": ["{beside}"]

correction:
  "": ["[.|,|...| -] [no|no wait|wait|sorry|oops|actually|hang on|oh][,|, i mean|, i meant|, make that|, make it|, i meant to say]"]

command:
  "9* put {spare2} {relation}": ["[{put} |]{spare} {relation}{correction} {spare2}[|| instead]"]
  "5* put {block2} in {spare_holder}": ["[{put} |]{block} in {spare_holder}{correction} {block2}"]
  "4* put {block2} on {spare}": ["[{put} |]{block} on {spare}{correction} {block2}"]
  "5* put {spare} in {bowl2}": ["[{put} |]{spare} in {bowl}{correction} {bowl2}"]
  "8* arrange {spare} and {spare2} and {spare3} as stack":
    - "[stack|pile up|make a tower of] {spare3}, {spare2}[,| and] {spare}[,|] [from top to bottom|top to bottom|from the top down|top first|starting from the top]"
    - "[stack them|build a tower|make a stack][,|.|:] [from top to bottom|from the top down|from the top|top down][:|,| i want| it should be] {spare3}, {spare2}[,| and] {spare}"
    - "[from top to bottom|from the top down], the [stack|tower] should [be|read|go] {spare3}, {spare2}, {spare}"
  "5.0* arrange {spare} and {spare2} and {spare3} as stack":
    - "[stack|pile up|make a tower of] {spare}, {spare2}[,| and] {spare3}[,|] [from bottom to top|bottom to top|from the bottom up|bottom first|starting from the bottom]"
    - "[stack them|build a tower|make a stack][,|.|:] [from bottom to top|from the bottom up|from the bottom|bottom up][:|,| i want| it should be] {spare}, {spare2}[,| and] {spare3}"
  "4* arrange {block} and {block2} and {block3} and {block4} as stack":
    - "[stack|pile up] [the|all|all four] {blocks}s[,|.|:] [from top to bottom|from the top down|top first][:|,| i want] {block4}, {block3}, {block2}[,| and] {block}"
    - "[stack|pile up] [the|all|all four] {blocks}s[,|.|:] [from bottom to top|from the bottom up][:|,| i want] {block}, {block2}, {block3}[,| and] {block4}"
  "3* put all {blocks} in matching {bowls}": ["[sort|file|distribute|put] the {blocks}s [into|in|among] the {bowls}s [by|according to] [colour|color]"]
  "3* put {spare} in any {bowls}": ["{put} {spare} in [the empty|the free|an empty|the unused] {bowls}"]
  "3* put {spare} aside": ["[take|get|lift] {spare} out of the {bowls}[| and set it on the {table}| and put it down]"]
  "5* put {one} {relation} then put {one2} {relation}":
    - "[{put} |]{one} {relation}[,|;|.] [ditto|ditto for|likewise|same with|same for|and so does|followed by|then the same with] {one2}"
    - "{put} {one} {relation}[, and|.] {one2} [too|as well|likewise|can join it|goes with it|there too]"
  "2* put {one} {direction} by {dist} then put {one2} {direction} by {dist}": ["{go} {one} {dist} {direction}[,|;|.] [ditto|likewise|same for|and the same with] {one2}"]
  "2* put {one} {relation}":
    - "[{put} |]{one} {relation} and {spare} {relation2}[,|.|...] [wait|no|actually|hmm], [forget|skip|drop|never mind|scrap] [the last bit|the second part|{spare}|the {spare} part]"
    - "[{put} |]{spare} {relation2} and {one} {relation}[,|.|...] [wait|no|actually|hmm], [forget|skip|drop|never mind|scrap] [the first bit|the first part|{spare}]"
  "2* put {spare} in {spare_holder2}": ["{put} {spare} in {spare_holder}[.|,|...] [actually|no|sorry|wait|hmm|on second thought][|, you know what|, make it|, make that|, i mean|, rather], {spare_holder2}"]
  "2* put {spare} {upon} {spare3}": ["{put} {spare} {upon} {spare2}[.|,|...] [actually|no|sorry|wait|oops][|, make it|, make that|, i mean], {upon} {spare3}"]
  "2.5* {step} then keep {counted}": ["{step}[, but|.| and] [leave the {counted} alone|don't touch the {counted}|do not move the {counted}|the {counted} must stay]", "[leave the {counted} alone and|without moving the {counted},|hands off the {counted}:] {step}"]
  "3* put {other} in place of {other2} then put {other2} in place of {other3} then put {other3} in place of {other}":
    - "[cycle|rotate|permute] {other}, {other2}, {other3}[:|,| so that] each [moves to|goes to|takes|ends up] [where the next is|the next one's spot|the place of the following one][|, the last to where the first is|, and the last takes the first's]"
    - "{other} [should go|goes|moves] where {other2} is[| now], {other2} where {other3} is, and {other3} where {other} [is|was|started]"
  "3* put {other} in place of {other2} then put {other2} in place of {other3} then put {other3} in place of {other4} then put {other4} in place of {other}":
    - "[cycle|rotate|permute] {other}, {other2}, {other3}, {other4}[:|,| so that] each [moves to|goes to|takes|ends up] [where the next is|the next one's spot|the place of the following one][|, the last to where the first is|, and the last takes the first's]"
  "0.8* put {other} in place of {other3} then put {other2} in place of {other} then put {other3} in place of {other2}":
    - "[cycle|rotate|permute] {other}, {other2}, {other3}[:|,| so that] each [moves to|goes to|takes] [where the previous one is|the spot of the one before it][|, the first to where the last is]"

talk:
  "0.6* ask what": ["[rebuild|restack|redo] the [tower|stack] [in reverse order|the other way up|upside down]"]
  "2* decline cannot throw": ["[yeet|lob|chuck|launch|catapult|sling|bowl|pitch|kick|fling] {spare} [across the room|at the wall|out of the window|at me|into the air|as far as you can]"]
  "2* say empty all {bowls}": ["[which|what] [{bowls}|of the {bowls}s] [is|are] [still |]empty?", "[are the {bowls}s|is any {bowls}] [empty|free]?"]

vague:
  - weight: 9
    request: ["{put} {block} {upon} the other {blocks}", "{block} [goes|belongs] {upon} the other {blocks}"]
    ask: "ask which {blocks}"
    answer: ["{block2}", "[let's say|i mean|use] {block2}"]
    plan: "put {block} {upon} {block2}"
  - weight: 5
    request: ["{swap} {block} [and|with] [the other|that|that other] {blocks}"]
    ask: "ask which {blocks}"
    answer: ["{block2}", "[i mean|with] {block2}"]
    plan: "swap {block} with {block2}"
  - weight: 9
    request: ["[{put}|i'd like|i want] [that one|that|this one|this|the one|that particular|a certain] {one_kind} {place}", "[that one|that] {one_kind} [goes|should go] {place}"]
    ask: "ask which {one_kind}"
    answer: ["{member}", "[i mean|i meant|i was thinking of|it's] {member}"]
    plan: "put {member} {place}"
  - weight: 5
    request: ["{put} the {blocks} in the {bowls}"]
    ask: "ask which {blocks}"
    answer: ["{block}[,| in| and| into] {bowl}"]
    plan: "put {block} in {bowl}"

followup:
  - weight: 30
    before: {request: "[{put} |]{named} {relation}", ask: "put {named} {relation}"}
    request: ["[now |][{put} |]{named2} {relation2}"]
    ask: "put {named2} {relation2}"
    answer: ["[undo|revert|reverse|cancel|take back] [that|the|your] [last|latest|most recent] [one|one|move|step]", "undo[| that| it]"]
    plan: "undo"
  - weight: 9
    request: ["{put} {named} {relation} and {named2} {relation2}"]
    ask: "put {named} {relation} then put {named2} {relation2}"
    answer: ["[put|move|send|return] [both|both of them|them both|the two of them|them] back[| where they were| to where they started]"]
    plan: "put {named} and {named2} as before"
  - weight: 14
    before: {request: "{put} {named} {relation}", ask: "put {named} {relation}"}
    request: ["[now |and |]{put} {named2} [{relation2}|{relation2} too]"]
    ask: "put {named2} {relation2}"
    answer: ["[put|move|send|return] [both|both of them|them both|the two of them|those two] [back|to where they started|back where they were]", "[undo|rewind|reverse|take back] [both|both of those|the last two|those two] [moves|steps]"]
    plan: "put {named} and {named2} as before"
  - weight: 9
    before: {request: "{put} {named} {relation}", ask: "put {named} {relation}"}
    request: ["[now |]{put} {named2} {relation2}"]
    ask: "put {named2} {relation2}"
    answer: ["[put|send|move] [the first one|the first one you moved|the one you moved first|the earlier one] back[| where it came from| where it was]"]
    plan: "put {named} as before"
  - weight: 8
    before: {request: "{put} {named} {relation}", ask: "put {named} {relation}"}
    request: ["[now |]{put} {named2} {relation2}"]
    ask: "put {named2} {relation2}"
    answer: ["{put} [the first one|the one you moved first|the thing you moved first|the first object you moved] {place}", "[the one|what] you moved first [goes|should go] {place}"]
    plan: "put {named} {place}"
  - weight: 6
    before: {request: "{put} {named} {relation}", ask: "put {named} {relation}"}
    request: ["[now |]{put} {named2} {relation2}"]
    ask: "put {named2} {relation2}"
    answer: ["{put} [both|both of them|them both|those two] {place}"]
    plan: "put {named} and {named2} {place}"
  - weight: 6
    before: {request: "{put} {named} {relation}", ask: "put {named} {relation}"}
    request: ["[now |]{put} {named2} {relation2}"]
    ask: "put {named2} {relation2}"
    answer: ["[put|send|move] [it|that one|the last one|the second one|the one you just moved] back"]
    plan: "put {named2} as before"
  - weight: 9
    request: ["{go} {twin} {dist} {direction}"]
    ask: "put {twin} {direction} by {dist}"
    answer: ["[the other one's turn|other one's turn|now the other one|same for the other|and its twin|do the other one too|now the other {sibling}]"]
    plan: "put {sibling} {direction} by {dist}"
  - weight: 7
    request: ["{put} {twin} {relation}"]
    ask: "put {twin} {relation}"
    answer: ["{put} [the {sibling} you haven't [touched|moved][| yet]|the remaining {sibling}|the one that is left] {place}"]
    plan: "put {sibling} {place}"
  - weight: 9
    request: ["{put} {named} in {spare_holder}"]
    ask: "put {named} in {spare_holder}"
    answer: ["[hmm, |actually, |no, |][try|use|make it|go with|let's do] {spare_holder2}[| instead]"]
    plan: "put {named} in {spare_holder2}"
