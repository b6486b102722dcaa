# Looser, more conversational wording. Model-written; README.md gives the format.

put:
  "0.45* ": ["[send|tuck|shuttle|haul|ferry|plonk|plant|seat|land|sit|nestle|slot|stage|deliver|run|walk|swing|shove|scoot|drag|lower|rest|reposition|kindly set|neatly place|gently put|just stick]"]
go:
  "0.3* ": ["[send|inch|jog|edge|ease|step|shuffle|take|draw|offset|shunt|advance|reposition]"]
swap:
  "0.2* ": ["[flip|reverse|permute|switcheroo|swop|change over|trade out|cross over]"]
arrange:
  "0.2* ": ["[queue|park|stand|line|space|spread|order|group|shuffle|display|present]"]
then:
  "0.5* ": ["[. meanwhile|. oh, and|. one more thing:|. when that's done,|. afterwards| and afterwards|; then|. second,|. lastly,| and also|. as for the rest of the job,|. plus,| &|. and|, followed by this:]"]
direction:
  "0.8* left": ["[further left|farther to the left|more to the left|leftward|in +y|along positive y|to the robot's left]"]
  "0.8* right": ["[further right|farther to the right|more to the right|rightward|in -y|along negative y|to the robot's right]"]
  "0.5* forward": ["[further forward|in +x|along positive x|deeper into the table|away from the base|out]"]
  "0.5* back": ["[further back|in -x|along negative x|back toward yourself|in toward the base|nearer to {robot}]"]
shape:
  "0.8* line": ["[a neat line|a tidy row|a queue|one row|a lineup|a single line|line|a row side by side]"]
  "0.6* square": ["[a box shape|four corners of a square|a neat square|a 2 by 2 square|square]"]
  "0.5* stack": ["[a column|a vertical stack|one tall pile|a little tower]"]
relation:
  "1.2* {edge} side": ["[over by|toward|towards|out at|somewhere on|against|up to|onto] the {edge} [edge|side|end|border]", "over on the {edge} [side|half]"]
  "0.8* {hand} of {other}": ["[on|to|at] {other}'s {hand}[| side]", "[immediately|just|slightly|somewhere|off] to the {hand} of {other}"]
  "0.4* behind {other}": ["[in behind|around the back of|on the other side of|further back than|farther away than] {other}"]
  "0.3* in front of {other}": ["[on my side of|on your side of|nearer to you than|closer than|ahead of] {other}"]
  "0.4* next to {other}": ["[up against|snug against|side by side with|over to|near to|in the vicinity of|together with] {other}"]
  "0.5* on {other}": ["[up on|up onto|balanced on|resting on|stacked on|on the lid of|over] {other}"]
  "0.9* in {holder}": ["[to|over to|down into|within|onto|on] {holder}"]
  "0.3* center": ["[dead center|smack in the middle|right in the centre|mid-table|in the central area]"]
pick:
  "0.8* nearest $": ["whichever $ is [closer|nearer|closest|nearest][| to {robot}]", "the $ that is [closer|closest|nearest] to {robot}", "the nearer of the two $s"]
  "0.8* farthest $": ["whichever $ is [farther|further|farthest|furthest][| away| from {robot}]", "the $ that is [farthest|furthest] [out|from {robot}]", "the [distant|outer] $"]
  "0.7* leftmost $": ["whichever $ is [more to the left|further left|on the left]", "the $ [that is most to the left|over on the left|on your left]"]
  "0.7* rightmost $": ["whichever $ is [more to the right|further right|on the right]", "the $ [that is most to the right|over on the right|on your right]"]

step:
  "9* put {set} {place}":
    - "[i expect|my test needs|the demo calls for|we're meant to have|the layout has|the goal is|target state:|end result:|i'd prefer|it would help to have|how about|what about putting|any chance you could get|mind putting|time to get] {set} {place}"
    - "{set} [would look better|is wanted|is supposed to be|lives|will live|can sit|gets moved|should end up|is needed|has to be|wants to be|had better go|is headed|should land|needs to sit] {place}"
    - "{set}[:|,| -| =| ->| please,] {place}"
    - "{place} is where {set} [goes|belongs|should be|needs to end up]"
    - "[as for|about|regarding|now for|you see|there's|i've got|note] {set}[,|:|.|;] [{put} {it}|{it} goes|i want {it}] {place}"
    - "{set} [is in the wrong place|is in my way|looks off|got knocked|isn't where it should be][,|.|;] {put} {it} {place}"
    - "[find a spot for|make room for|find a home for] {set} {place}"
  "2.2* put {one} {hand} of {one2}":
    - "[see|find|locate|look at|start from|relative to|going by|with reference to] {one2}[?|,|.|:] {put} {one} [on its|to its|at its] {hand}"
    - "{one2} [is the reference|is the anchor][,|;|.| and] {one} goes [on its {hand}|to the {hand} of it]"
    - "[i want|give] {one2} [to have|] {one} on its {hand}"
  "0.8* put {one} {beside} {spare} then keep {spare}":
    - "[leave|keep] {spare} [where it is|in place|alone|still][,| and|;] {put} {one} {beside} it"
  "0.9* put {one} {beside} {one2}":
    - "[see|spot|find|you know] {one2}[?|,|.] {one} [goes|should go|belongs] {beside} [it|that]"
  "2.2* put {one} on {one2}":
    - "{one2} [is the bottom|goes underneath|is the foundation|at the bottom|should carry the load|below][,| and|;| with] {one} [on top|above it|goes on it|on top of that]"
    - "use {one2} as a [base|stand|pedestal|platform|support] for {one}"
    - "{one2} [should carry|should support|gets topped with|is to hold up|needs a hat:] {one}"
    - "[on|on top of|onto] {one2}[,|] [put|place|set|goes] {one}"
  "2.6* put {set} in {holder}":
    - "{holder} [should hold|should contain|takes|receives|is for|needs|is missing|will get|is waiting for] {set}"
    - "[load|stock|fill up|fill] {holder} with {set}"
    - "[in|into|inside] {holder}[,|:|] [put|place|drop|goes|i want] {set}"
    - "{set} [->|=>|to|into|in] {holder}"
    - "{holder} is where [i want {set}|{set} goes]"
    - "[get|clear] {set} off the [table|bare table|desk] and into {holder}"
  "1.8* put {set} {direction} by {dist}":
    - "{set} [is|sits] {dist} off[,|:|;] {go} {it} {direction}[| by that much]"
    - "{set} [should be|has to move|must travel|goes|wants to be|could be] {dist} {direction}"
    - "[give|apply to] {set} a {dist} [push|shift|nudge|offset] {direction}"
    - "{direction} {dist}[ for| with|:] {set}"
  "1.4* put {one} {apart} {one2} by {dist}":
    - "{put} {one} {apart} {one2}[, leaving|, keeping|, with] [{dist} between them|a {dist} gap|{dist} of clearance|{dist} of space]"
    - "[leave|keep|i want] a [gap|space] of {dist}[:|,] {one} {apart} {one2}"
  "2.2* swap {one} with {one2}":
    - "{one} [<->|for|and] {one2}[, swap|, switched|: exchange them|, trade them]"
    - "[i mixed up|someone swapped|i confused] {one} and {one2}[,|.|;] [switch them|swap them back|fix that by exchanging them]"
    - "[i want|i'd like|get] {one} where {one2} [is|stands][,|] and {one2} where {one} [is|was]"
    - "{one} and {one2} [each take the other's spot|are to be exchanged|should be the other way round|need their {spots} reversed|ought to be swapped|belong in each other's {spots}]"
    - "[do a swap|do a trade|run an exchange][ between| of|:] {one} and {one2}"

command:
  "1.3* swap leftmost {pair} with rightmost {pair}": ["{swap} the [two |]{pair}", "[the two|both] {pair} [should|need to|can] [trade|switch|swap] {spots}", "{swap} the {spots} of the [two |]{pair}"]
  "3* put {group} except {member} {place}":
    - "[leaving out|ignoring|excluding|other than|except for|not counting|bar|skipping] {member}, {put} {group} {place}"
    - "{member} [stays|stays put|is staying|must not move|is off limits][,|;|.] [{put} the rest of {group}|but {group} should go] {place}"
    - "{put} {group} {place}[, all but|, save for|, minus|, though not|, leaving] {member}"
  "1.2* put all thing except {one} {place}": ["[skip|ignore|leave|spare] {one}[,|;| and| but] {put} [the rest|the others|all the other things|what remains|the remaining objects] {place}"]
  "2* arrange {one} and {one2} and {one3} as stack":
    - "[tower|stack|pile][:| of| up] {one} first, [then|next] {one2}, [and last|then|finally] {one3}"
    - "{one} [is the base|goes at the bottom|on the bottom], {one2} [on that|goes on it|next|second][,| and] {one3} [last|at the top|on top|caps it]"
    - "[begin|start] [a stack|a pile|stacking] [from|with] {one}, [then|follow with] {one2}[,| and] [top it with|end with|then] {one3}"
    - "[from the top down|top first][,|:] [stack|pile] {one3}, {one2}, {one}"
  "2* arrange {one} and {one2} and {one3} as {shape}": ["[make|form|build|i want] {shape} [of|with|from|out of] {one}, {one2} and {one3}", "{one}, {one2}[,| and] {one3}[:| in| go in|, all in] {shape}"]
  "1.5* arrange {one} and {one2} and {one3} and {one4} as {shape}": ["[make|form|build|lay out] {shape} [of|with|from|using] {one}, {one2}, {one3} and {one4}", "{arrange} {one}, {one2}, {one3} and {one4} [in|as] {shape}"]
  "3* arrange {all} as {shape}": ["{arrange} {all} [up in|out in|into] {shape}", "[{shape}, please, using|{shape} made of|turn it into {shape}:|i'm after {shape} of] {all}", "{all} [need to end up in|should be laid out as|ought to make|would look good as|go in] {shape}"]
  "2.5* put {one} and {one2} {place}": ["[both {one} and {one2}|{one} plus {one2}|{one} + {one2}|{one} along with {one2}|{one} as well as {one2}] [go|should go|belong|] {place}", "{put} {one} {place}[, and {one2} too|. same for {one2}|, {one2} as well|. do likewise with {one2}]"]
  "6* {step} then {step2}": ["{step}{then} {step2}", "[two things|two jobs|to do][:|.] {step}{then} {step2}", "1) {step} 2) {step2}"]
  "1.5* group {all} by {trait}": ["[bunch|bin|partition|segregate|gather|tidy|collect] {all} [by|per] {trait}", "{all} [need sorting|should be grouped|get separated|go into groups] by {trait}", "[same|matching|like] {trait}s together for {all}"]
  "0.8* put {one} in place of {one2}": ["{one} [takes|should take|moves into|gets] the [place|spot] of {one2}", "replace {one2} with {one}"]

polite:
  "1.6* ":
    - "[quick one|next task|for the demo|test 3|before lunch|small favour|new job|todo|request|calibration step|one more|last thing|right|alright|so|okay then|sorry to bother you|if it's no trouble|i'm setting up a photo|the camera is rolling|just checking the gripper][:|,|.] $"
    - "$[,|.|;] [that's all|nothing else|no rush|if you can|and you're done|cheers|take your time|thanks a lot|ok?|be gentle|that would be great|so i can take a picture|it's for a test|got it?|and stop there|pls]"
