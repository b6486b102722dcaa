# Requests that lean on the one before, leave something open, or turn a plan down. Model-written; README.md gives the format.
followup:
  - weight: 3
    request: ["{put} {named} {relation}"]
    ask: "put {named} {relation}"
    answer: ["[now |ok, now |actually, |]{put} it {place}[| instead]"]
    plan: "put {named} {place}"
  - weight: 2
    request: ["{go} {named} {dist} {direction}"]
    ask: "put {named} {direction} by {dist}"
    answer: ["{bit} [further|farther|more]", "[keep going|more|further][|, {bit}]"]
    plan: "put {named} {direction} a bit"
  - weight: 2
    request: ["{put} {twin} {relation}"]
    ask: "put {twin} {relation}"
    answer: ["[now|and|and now|same for|do] the other [one|{sibling}][| too| as well]"]
    plan: "put {sibling} {relation}"
  - weight: 2
    request: ["{put} {named} {relation}"]
    ask: "put {named} {relation}"
    answer: ["[put|move] it back[| where it was]"]
    plan: "put {named} as before"
  - weight: 2
    request: ["{swap} {named} [and|with] {named2}"]
    ask: "swap {named} with {named2}"
    answer: ["[undo|undo that|put them back|swap them back]"]
    plan: "undo"
  - weight: 3
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[good|great|thanks|nice][,|.] now {put} [it|that|that one] {place}"
      - "[hmm|no|on second thoughts], [it|that] [would look better|should go|belongs] {place}"
      - "{take} it [again |]and {put} it {place}"
      - "[let's try|how about|what about] [it |]{place} instead[|?]"
      - "[same object|that same one|the one you just moved][,|:] {place} [now|this time]"
      - "i've changed my mind[,|.] i want it {place}"
      - "[next|then|after that][,|] it goes {place}"
      - "{put} [what you just moved|the last thing you touched|the same thing] {place}"
    plan: "put {named} {place}"
  - weight: 1.5
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[now |then |]{go} [it|that] {dist} {direction}"
      - "[almost|nearly|close][,|.] {dist} {direction}"
      - "it needs to [go|come] {direction} by {dist}"
      - "[fine-tune|adjust|correct] it[:|,] {dist} {direction}"
      - "{dist} {direction}[| please| from there]"
    plan: "put {named} {direction} by {dist}"
  - weight: 1.2
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[now |]{bit} {direction}"
      - "[nudge|budge|ease] [it|that] {direction}"
      - "[not quite|almost there][,|.] {go} it {direction} {bit}"
      - "could it [go|be] {bit} {direction}?"
    plan: "put {named} {direction} a bit"
  - weight: 3
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[same|ditto|likewise] [for|with] {set}"
      - "and {set} [too|as well|also]"
      - "[now |]do [the same|that|the same thing] [with|for|to] {set}"
      - "{put} {set} there [too|as well]"
      - "{set} [can go|goes|should go] there [too|as well]"
      - "[repeat that|one more time|again], [but with|this time with|now for] {set}"
      - "[don't forget|oh and|plus|also] {set}"
      - "[now|next up:|and now] {set}[, same place|, same deal|]"
      - "{set} [gets|needs] the same treatment"
    plan: "put {set} {relation}"
  - weight: 2
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[return|restore] it[| to where it was| to its previous spot]"
      - "[no|nah|hmm], it was better [before|where it was][, put it back|]"
      - "back where [it came from|you found it|you got it][| please]"
      - "[ok|thanks|seen enough], [you can|now] [put|set|take] [it|that] back"
      - "[send|bring|get] it back to its [old|last|former] [place|spot|position]"
      - "{put} {named} back[| again]"
      - "i [liked|preferred] it where it was"
    plan: "put {named} as before"
  - weight: 2
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[undo|revert|reverse] [that|it|the last thing|what you did]"
      - "[oops|whoops|my mistake|sorry][,|.] undo[| that| please]"
      - "[ctrl z|ctrl+z|rollback|undo!]"
      - "[pretend i never said that|i take that back][,|.] [undo it|reverse it]"
      - "can you [undo|reverse|unwind] [that|the last move|my last request]?"
      - "go back one step"
      - "that was a mistake[,|.] [revert it|roll it back]"
    plan: "undo"
  - weight: 1.2
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "{put} it [back |]where it was [at first|at the very start|in the beginning|when we began]"
      - "[return|restore|reset] it to [its starting position|its initial spot|where it was at the outset]"
      - "it should go where it [was before we started|first stood]"
      - "back to [its very first place|square one for that one]"
    plan: "put {named} as at first"
  - weight: 1
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "{put} everything back [as it was at first|the way it was at the start|like when we began]"
      - "[reset|restore] the [whole |]{table}[| to how it started]"
      - "[undo everything|undo all of it|revert all the moves][| since we started]"
      - "[start over|from the top][,|:] everything back to its starting [place|position]"
      - "i want the [initial|starting] layout back"
    plan: "put all thing as at first"
  - weight: 2
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[now |then |and |]{put} {one} on top of [it|that]"
      - "[stack|balance|perch] {one} on [it|that one]"
      - "[top|crown] it with {one}"
      - "{one} goes on top[| of it]"
      - "on [top of |]that, [put|set] {one}"
    plan: "put {one} on {named}"
  - weight: 2
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[now |then |and |]{put} {one} {beside} [it|that]"
      - "{one} [goes|should sit|belongs] {beside} [it|that one]"
      - "{beside} it, [i want|put] {one}"
      - "{put} {one} {beside} the [one|thing] you just moved"
    plan: "put {one} {beside} {named}"
  - weight: 1
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[now |]{put} {one} [next to|beside|near|by] [it|that]"
      - "[give it company|it looks lonely][,|:] {put} {one} beside it"
      - "i want {one} [alongside|close to] it"
    plan: "put {one} next to {named}"
  - weight: 0.6
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[and |now |]{one} [on|to] its {hand}"
      - "on its {hand}, {put} {one}"
      - "{put} {one} at its {hand}-hand side"
    plan: "put {one} {hand} of {named}"
  - weight: 0.5
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer: ["{put} {one} between [it|that] and {other}", "{one} goes [halfway|midway] between it and {other}"]
    plan: "put {one} between {named} and {other}"
  - weight: 2
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[now |then |]{swap} [it|that] [with|and] {one}"
      - "[have|let|make] it [trade|switch] {spots} with {one}"
      - "it and {one} should [swap|change] {spots}"
      - "{put} it where {one} is and vice versa"
      - "actually, [exchange|switch] that one for {one}"
    plan: "swap {named} with {one}"
  - weight: 1.5
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "where is it[| now]?"
      - "where did [it end up|you put it|that go|it land]?"
      - "[what are its coordinates|what's its position][| now]?"
      - "[tell me|report] where [it|that] is"
      - "[and its new location|new position]?"
    plan: "say where {named}"
  - weight: 0.6
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "what [color|colour] is [it|that]?"
      - "and its [colour|color]?"
      - "what [colour|color] was the [thing|one] you just moved?"
    plan: "say color {named}"
  - weight: 0.6
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "how [big|tall|wide] is [it|that]?"
      - "what are its [dimensions|measurements]?"
      - "[measure it|give me its size]"
    plan: "say size {named}"
  - weight: 0.8
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[is it there|is it in place][| now]?"
      - "did it [get|end up|land] there?"
      - "[check|confirm|verify] that it's [there|where i asked]"
    plan: "say whether {named} {relation}"
  - weight: 0.6
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "is it {relation2}[| now]?"
      - "so [it's|that's] {relation2} now, right?"
      - "does that leave it {relation2}?"
    plan: "say whether {named} {relation2}"
  - weight: 0.6
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "how far is [it|that] from {one}[| now]?"
      - "what's the [gap|distance] between it and {one}?"
      - "how close is {one} to it?"
    plan: "say distance between {named} and {one}"
  - weight: 0.5
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer: ["what's [next to|beside|near] it[| now]?", "what are its [neighbours|neighbors]?"]
    plan: "say list all thing that is next to {named}"
  - weight: 2.5
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[no|no no|sorry|oops], i meant {one}"
      - "[wrong one|wrong object|not that one][,|.|!] [i meant|i wanted|it should have been] {one}"
      - "[that's|you moved] the wrong thing[,|.] [i was talking about|i asked for] {one}"
      - "put [it|that] back and [use|move|do] {one} instead"
      - "[my bad|i misspoke][,|.] {one}, not {named}"
      - "it was supposed to be {one}"
      - "not that[,|!] {one}"
    plan: "put {named} as before then put {one} {relation}"
  - weight: 1
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "put it back[,| and|, then] {put} {one} {place}"
      - "return [it|that] to where it was{then} {put} {one} {place}"
    plan: "put {named} as before then put {one} {place}"
  - weight: 0.8
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[now |]get it out of the way"
      - "[actually|no], [just |]{put} it [aside|somewhere free|on a free spot]"
      - "it's in my way there[,|.] [move it elsewhere|set it aside]"
    plan: "put {named} aside"
  - weight: 0.8
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer: ["[now|and now|then|good, now] {deed} [it|that]", "can you {deed} it [too|as well]?"]
    plan: "decline cannot {deed}"
  - weight: 0.5
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[perfect|lovely|spot on|that's it], [thanks|thank you|cheers]"
      - "[nice one|well done|looks good]"
      - "thanks[,|.] [what time is it|what's the weather doing]?"
    plan: "decline unrelated"
  - weight: 0.4
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[good|fine|ok], leave it there"
      - "don't [touch|move] it [again|any more]"
      - "[that'll do|stop there|nothing more]"
    plan: "decline cancelled"
  - weight: 0.8
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "leave [it|that] there and {put} {set} {place}"
      - "now {put} {set} {place} without [touching|disturbing] the one you just moved"
      - "[it|that] stays[,|.] {put} {set} {place}"
    plan: "put {set} {place} then keep {named}"
  - weight: 0.8
    request:
      - "{put} {named} {relation}"
      - "[can you|please|could you] {put} {named} {relation}"
      - "[i want|i'd like] {named} {relation}"
      - "{named} [goes|should be] {relation}"
    ask: "put {named} {relation}"
    answer:
      - "[now |]{put} [everything else|the rest|all the other things] {place}"
      - "everything [but|except] that goes {place}"
      - "the remaining objects go {place}"
    plan: "put all thing except {named} {place}"
  - weight: 2
    request: ["{go} {named} {dist} {direction}", "{go} {named} {direction} by {dist}"]
    ask: "put {named} {direction} by {dist}"
    answer:
      - "another {dist2}[| please]"
      - "{dist2} [more|further|farther]"
      - "[keep going|carry on|continue][,| for| by] {dist2}"
      - "[not enough|not far enough][,|.] [add|give it another|go another] {dist2}"
      - "[and|now] a further {dist2}[| the same way]"
      - "same direction, {dist2}"
    plan: "put {named} {direction} by {dist2}"
  - weight: 2
    request: ["{go} {named} {dist} {direction}", "{go} {named} {direction} by {dist}"]
    ask: "put {named} {direction} by {dist}"
    answer:
      - "[same again|again|once more|one more time]"
      - "[do|repeat] [that|it][ again| once more]"
      - "[and again|encore|repeat]"
      - "[go|move it] the same [distance|amount] again"
      - "another step [like that|just the same]"
      - "that much again[| please]"
    plan: "put {named} {direction} by {dist}"
  - weight: 1.2
    request: ["{go} {named} {dist} {direction}", "{go} {named} {direction} by {dist}"]
    ask: "put {named} {direction} by {dist}"
    answer:
      - "[not quite there|nearly|almost][,|.] {bit} [more|further]"
      - "[it needs|give it|just] [a little|a touch|a hair|a tiny bit] more"
      - "[push|nudge|take] it {bit} further"
      - "[go on|carry on|further still], {bit}"
      - "[that's not far enough|still too short]"
    plan: "put {named} {direction} a bit"
  - weight: 1.5
    request: ["{go} {named} {dist} {direction}", "{go} {named} {direction} by {dist}"]
    ask: "put {named} {direction} by {dist}"
    answer:
      - "[same|likewise|the same move] for {set}"
      - "[and|now] {set} [too|as well|by the same amount]"
      - "{go} {set} the same [way|distance and direction]"
      - "apply [that|the same] [offset|shift] to {set}"
      - "{set} should follow[| suit]"
    plan: "put {set} {direction} by {dist}"
  - weight: 0.8
    request: ["{go} {named} {dist} {direction}", "{go} {named} {direction} by {dist}"]
    ask: "put {named} {direction} by {dist}"
    answer:
      - "[now|and|then] the same [distance|amount] {direction2}"
      - "{go} it {direction2} by [as much|the same amount]"
      - "same again but {direction2}"
    plan: "put {named} {direction2} by {dist}"
  - weight: 0.8
    request: ["{go} {named} {dist} {direction}", "{go} {named} {direction} by {dist}"]
    ask: "put {named} {direction} by {dist}"
    answer: ["[now|and|then] {dist2} {direction2}", "[next|from there], {go} it {direction2} by {dist2}"]
    plan: "put {named} {direction2} by {dist2}"
  - weight: 0.7
    request: ["{go} {named} {dist} {direction}", "{go} {named} {direction} by {dist}"]
    ask: "put {named} {direction} by {dist}"
    answer:
      - "[no|sorry], i meant {one}"
      - "wrong [one|object][,|.] that was [meant|supposed to be] for {one}"
      - "put that back and [shift|do] {one} instead"
    plan: "put {named} as before then put {one} {direction} by {dist}"
  - weight: 0.7
    request: ["{go} {named} {dist} {direction}", "{go} {named} {direction} by {dist}"]
    ask: "put {named} {direction} by {dist}"
    answer:
      - "{go} it back to where it was"
      - "[no good|that's worse][,|.] put it back"
      - "return it to [the previous position|its last spot]"
    plan: "put {named} as before"
  - weight: 1
    request: ["{go} {named} {bit} {direction}", "nudge {named} {direction}"]
    ask: "put {named} {direction} a bit"
    answer:
      - "[more|again|bit more|little more]"
      - "[keep going|and again|a touch more|further]"
      - "[one more|another] nudge"
      - "[still not enough|more than that]"
    plan: "put {named} {direction} a bit"
  - weight: 0.6
    request: ["{go} {named} {bit} {direction}", "nudge {named} {direction}"]
    ask: "put {named} {direction} a bit"
    answer: ["[another|a further] {dist}", "{dist} more[| please]", "keep going for {dist}"]
    plan: "put {named} {direction} by {dist}"
  - weight: 0.7
    request: ["{go} {named} {dist} [left|to the left]", "{go} {named} [left|to the left] by {dist}"]
    ask: "put {named} left by {dist}"
    answer:
      - "too far[,|.] back {bit}"
      - "[you overshot|that's too much|overdid it][,|.] [go|ease it] back {bit}"
      - "{bit} [less|the other way]"
      - "[whoa, |hmm, |]not [that|so] far"
      - "[that went|it's] {bit} too far"
    plan: "put {named} right a bit"
  - weight: 0.4
    request: ["{go} {named} {dist} [left|to the left]", "{go} {named} [left|to the left] by {dist}"]
    ask: "put {named} left by {dist}"
    answer:
      - "too far[,|.] back [by |]{dist2}"
      - "[you overshot|that's too far|too much] by {dist2}"
      - "[now |]{dist2} [the other way|in the opposite direction]"
    plan: "put {named} right by {dist2}"
  - weight: 0.3
    request: ["{go} {named} {dist} [left|to the left]", "{go} {named} [left|to the left] by {dist}"]
    ask: "put {named} left by {dist}"
    answer:
      - "[now |]the same [distance|amount] [the other way|in the opposite direction]"
      - "same again but in the opposite direction"
    plan: "put {named} right by {dist}"
  - weight: 0.7
    request: ["{go} {named} {dist} [right|to the right]", "{go} {named} [right|to the right] by {dist}"]
    ask: "put {named} right by {dist}"
    answer:
      - "too far[,|.] back {bit}"
      - "[you overshot|that's too much|overdid it][,|.] [go|ease it] back {bit}"
      - "{bit} [less|the other way]"
      - "[whoa, |hmm, |]not [that|so] far"
      - "[that went|it's] {bit} too far"
    plan: "put {named} left a bit"
  - weight: 0.4
    request: ["{go} {named} {dist} [right|to the right]", "{go} {named} [right|to the right] by {dist}"]
    ask: "put {named} right by {dist}"
    answer:
      - "too far[,|.] back [by |]{dist2}"
      - "[you overshot|that's too far|too much] by {dist2}"
      - "[now |]{dist2} [the other way|in the opposite direction]"
    plan: "put {named} left by {dist2}"
  - weight: 0.3
    request: ["{go} {named} {dist} [right|to the right]", "{go} {named} [right|to the right] by {dist}"]
    ask: "put {named} right by {dist}"
    answer:
      - "[now |]the same [distance|amount] [the other way|in the opposite direction]"
      - "same again but in the opposite direction"
    plan: "put {named} left by {dist}"
  - weight: 0.7
    request:
      - "{go} {named} {dist} [forward|away from {robot}|further out]"
      - "{go} {named} [forward|away from {robot}|further out] by {dist}"
    ask: "put {named} forward by {dist}"
    answer:
      - "too far[,|.] back {bit}"
      - "[you overshot|that's too much|overdid it][,|.] [go|ease it] back {bit}"
      - "{bit} [less|the other way]"
      - "[whoa, |hmm, |]not [that|so] far"
      - "[that went|it's] {bit} too far"
    plan: "put {named} back a bit"
  - weight: 0.4
    request:
      - "{go} {named} {dist} [forward|away from {robot}|further out]"
      - "{go} {named} [forward|away from {robot}|further out] by {dist}"
    ask: "put {named} forward by {dist}"
    answer:
      - "too far[,|.] back [by |]{dist2}"
      - "[you overshot|that's too far|too much] by {dist2}"
      - "[now |]{dist2} [the other way|in the opposite direction]"
    plan: "put {named} back by {dist2}"
  - weight: 0.3
    request:
      - "{go} {named} {dist} [forward|away from {robot}|further out]"
      - "{go} {named} [forward|away from {robot}|further out] by {dist}"
    ask: "put {named} forward by {dist}"
    answer:
      - "[now |]the same [distance|amount] [the other way|in the opposite direction]"
      - "same again but in the opposite direction"
    plan: "put {named} back by {dist}"
  - weight: 0.7
    request:
      - "{go} {named} {dist} [towards {robot}|closer to {robot}|nearer]"
      - "{go} {named} [towards {robot}|closer to {robot}|nearer] by {dist}"
    ask: "put {named} back by {dist}"
    answer:
      - "too far[,|.] back {bit}"
      - "[you overshot|that's too much|overdid it][,|.] [go|ease it] back {bit}"
      - "{bit} [less|the other way]"
      - "[whoa, |hmm, |]not [that|so] far"
      - "[that went|it's] {bit} too far"
    plan: "put {named} forward a bit"
  - weight: 0.4
    request:
      - "{go} {named} {dist} [towards {robot}|closer to {robot}|nearer]"
      - "{go} {named} [towards {robot}|closer to {robot}|nearer] by {dist}"
    ask: "put {named} back by {dist}"
    answer:
      - "too far[,|.] back [by |]{dist2}"
      - "[you overshot|that's too far|too much] by {dist2}"
      - "[now |]{dist2} [the other way|in the opposite direction]"
    plan: "put {named} forward by {dist2}"
  - weight: 0.3
    request:
      - "{go} {named} {dist} [towards {robot}|closer to {robot}|nearer]"
      - "{go} {named} [towards {robot}|closer to {robot}|nearer] by {dist}"
    ask: "put {named} back by {dist}"
    answer:
      - "[now |]the same [distance|amount] [the other way|in the opposite direction]"
      - "same again but in the opposite direction"
    plan: "put {named} forward by {dist}"
  - weight: 0.5
    request: ["{put} {named} [left of|to the left of] {spare}"]
    ask: "put {named} left of {spare}"
    answer:
      - "[further|farther][| please| still]"
      - "{bit} [further|more]"
      - "[keep going|not far enough][|, {bit} more]"
    plan: "put {named} left a bit"
  - weight: 0.3
    request: ["{put} {named} [left of|to the left of] {spare}"]
    ask: "put {named} left of {spare}"
    answer: ["{dist} [further|more]", "[go|take it] another {dist}"]
    plan: "put {named} left by {dist}"
  - weight: 0.5
    request: ["{put} {named} [left of|to the left of] {spare}"]
    ask: "put {named} left of {spare}"
    answer:
      - "[no, |now |actually, |][the|on the] other side of it"
      - "{put} it on the [other|opposite] side of {spare}"
      - "[wrong side|other side] of it[|, sorry]"
    plan: "put {named} right of {spare}"
  - weight: 0.3
    request: ["{put} {named} [left of|to the left of] {spare}"]
    ask: "put {named} left of {spare}"
    answer: ["[and|now put] {one} on the other side of {spare}", "{one} goes on the opposite side of {spare}"]
    plan: "put {one} right of {spare}"
  - weight: 0.5
    request: ["{put} {named} [right of|to the right of] {spare}"]
    ask: "put {named} right of {spare}"
    answer:
      - "[further|farther][| please| still]"
      - "{bit} [further|more]"
      - "[keep going|not far enough][|, {bit} more]"
    plan: "put {named} right a bit"
  - weight: 0.3
    request: ["{put} {named} [right of|to the right of] {spare}"]
    ask: "put {named} right of {spare}"
    answer: ["{dist} [further|more]", "[go|take it] another {dist}"]
    plan: "put {named} right by {dist}"
  - weight: 0.5
    request: ["{put} {named} [right of|to the right of] {spare}"]
    ask: "put {named} right of {spare}"
    answer:
      - "[no, |now |actually, |][the|on the] other side of it"
      - "{put} it on the [other|opposite] side of {spare}"
      - "[wrong side|other side] of it[|, sorry]"
    plan: "put {named} left of {spare}"
  - weight: 0.3
    request: ["{put} {named} [right of|to the right of] {spare}"]
    ask: "put {named} right of {spare}"
    answer: ["[and|now put] {one} on the other side of {spare}", "{one} goes on the opposite side of {spare}"]
    plan: "put {one} left of {spare}"
  - weight: 0.5
    request: ["{put} {named} behind {spare}"]
    ask: "put {named} behind {spare}"
    answer:
      - "[further|farther][| please| still]"
      - "{bit} [further|more]"
      - "[keep going|not far enough][|, {bit} more]"
    plan: "put {named} forward a bit"
  - weight: 0.3
    request: ["{put} {named} behind {spare}"]
    ask: "put {named} behind {spare}"
    answer: ["{dist} [further|more]", "[go|take it] another {dist}"]
    plan: "put {named} forward by {dist}"
  - weight: 0.5
    request: ["{put} {named} behind {spare}"]
    ask: "put {named} behind {spare}"
    answer:
      - "[no, |now |actually, |][the|on the] other side of it"
      - "{put} it on the [other|opposite] side of {spare}"
      - "[wrong side|other side] of it[|, sorry]"
    plan: "put {named} in front of {spare}"
  - weight: 0.3
    request: ["{put} {named} behind {spare}"]
    ask: "put {named} behind {spare}"
    answer: ["[and|now put] {one} on the other side of {spare}", "{one} goes on the opposite side of {spare}"]
    plan: "put {one} in front of {spare}"
  - weight: 0.5
    request: ["{put} {named} in front of {spare}"]
    ask: "put {named} in front of {spare}"
    answer:
      - "[further|farther][| please| still]"
      - "{bit} [further|more]"
      - "[keep going|not far enough][|, {bit} more]"
    plan: "put {named} back a bit"
  - weight: 0.3
    request: ["{put} {named} in front of {spare}"]
    ask: "put {named} in front of {spare}"
    answer: ["{dist} [further|more]", "[go|take it] another {dist}"]
    plan: "put {named} back by {dist}"
  - weight: 0.5
    request: ["{put} {named} in front of {spare}"]
    ask: "put {named} in front of {spare}"
    answer:
      - "[no, |now |actually, |][the|on the] other side of it"
      - "{put} it on the [other|opposite] side of {spare}"
      - "[wrong side|other side] of it[|, sorry]"
    plan: "put {named} behind {spare}"
  - weight: 0.3
    request: ["{put} {named} in front of {spare}"]
    ask: "put {named} in front of {spare}"
    answer: ["[and|now put] {one} on the other side of {spare}", "{one} goes on the opposite side of {spare}"]
    plan: "put {one} behind {spare}"
  - weight: 0.7
    request: ["{put} {named} {beside} {spare}"]
    ask: "put {named} {beside} {spare}"
    answer:
      - "{bit} closer to it"
      - "[the gap is too big|they're too far apart][,|.] close it {bit}"
      - "[tighter|closer together]"
    plan: "put {named} toward {spare} a bit"
  - weight: 0.6
    request: ["{put} {named} {beside} {spare}"]
    ask: "put {named} {beside} {spare}"
    answer:
      - "[too close|that's too tight][|, back it off {bit}]"
      - "leave {bit} more [room|space] between them"
      - "{bit} further [from it|apart]"
    plan: "put {named} further from {spare} a bit"
  - weight: 0.6
    request: ["{put} {named} {beside} {spare}"]
    ask: "put {named} {beside} {spare}"
    answer: ["make the gap {dist}", "[leave|i want] {dist} between them", "same side, but {dist} [away|from it]"]
    plan: "put {named} {beside} {spare} by {dist}"
  - weight: 0.6
    request: ["{put} {named} {beside} {spare}"]
    ask: "put {named} {beside} {spare}"
    answer: ["[now |]{swap} [them|those two|the two]", "[have|let] them trade {spots}"]
    plan: "swap {named} with {spare}"
  - weight: 0.6
    request: ["{put} {named} {beside} {spare}"]
    ask: "put {named} {beside} {spare}"
    answer: ["no, i meant {named2}", "you took the wrong one[,|.] [use|it's] {named2}"]
    plan: "put {named} as before then put {named2} {beside} {spare}"
  - weight: 0.6
    request: ["{put} {named} {beside} {spare}"]
    ask: "put {named} {beside} {spare}"
    answer: ["[no|sorry], i meant {beside} {one}", "not {beside} {spare}, {beside} {one}"]
    plan: "put {named} {beside} {one}"
  - weight: 1.2
    request: ["{put} {named} [in|into|inside] {spare}"]
    ask: "put {named} in {spare_holder}"
    answer:
      - "[now |ok, |]take it out[| again]"
      - "[get|fish|pull|lift] [it|that] [back |]out[| of there]"
      - "[remove|unload] it[ again| from there]"
      - "it [doesn't belong|shouldn't be] in there[,|.] take it out"
      - "out [again|it comes]"
    plan: "put {named} aside"
  - weight: 0.8
    request: ["{put} {named} [in|into|inside] {spare}"]
    ask: "put {named} in {spare_holder}"
    answer:
      - "take it out [again |]and {put} it {place}"
      - "out of there and {place}"
      - "[fish|get] it out[,|.] it goes {place}"
    plan: "put {named} {place}"
  - weight: 1
    request: ["{put} {named} [in|into|inside] {spare}"]
    ask: "put {named} in {spare_holder}"
    answer:
      - "[add|throw in|pop in] {set}[| too| as well]"
      - "{set} [goes|can go] in [there|it|with it][| too]"
      - "{put} {set} in the same [one|container]"
      - "and in goes {set}"
    plan: "put {set} in {spare_holder}"
  - weight: 0.5
    request: ["{put} {named} [in|into|inside] {spare}"]
    ask: "put {named} in {spare_holder}"
    answer: ["what's in [there|it] now?", "what does it [hold|contain] now?"]
    plan: "say list all thing that is in {spare_holder}"
  - weight: 0.4
    request: ["{put} {named} [in|into|inside] {spare}"]
    ask: "put {named} in {spare_holder}"
    answer: ["[now |]empty it[| out| again]", "take everything [back |]out[| of there]"]
    plan: "put all thing that is in {spare_holder} aside"
  - weight: 0.8
    request: ["[put|stack|set|place] {named} [on|on top of|onto] {spare}"]
    ask: "put {named} on {spare}"
    answer: ["[now |]take it [off|down][| again]", "unstack [it|them]", "[get|lift] it [back |]off[| of there]"]
    plan: "put {named} aside"
  - weight: 0.8
    request: ["[put|stack|set|place] {named} [on|on top of|onto] {spare}"]
    ask: "put {named} on {spare}"
    answer:
      - "[and|then|now] {one} on top[| of that| of those]"
      - "add {one} to the [stack|pile|tower]"
      - "next [layer|storey][:|,] {one}"
    plan: "put {one} on {named}"
  - weight: 0.5
    request: ["[put|stack|set|place] {named} [on|on top of|onto] {spare}"]
    ask: "put {named} on {spare}"
    answer:
      - "[no, |]the other way [round|around]"
      - "[reverse|invert] the order of [that stack|those two]"
      - "i [meant|want] {spare} on top"
    plan: "put {spare} on {named}"
  - weight: 1.5
    request: ["{put} {twin} {relation}", "{twin} [goes|belongs] {relation}"]
    ask: "put {twin} {relation}"
    answer:
      - "[its twin|its partner|the remaining one|the second one] [too|as well|next]"
      - "[don't forget|you missed|there's still] the other [one|{sibling}]"
      - "{put} the other [one|{sibling}] there [too|as well]"
      - "[repeat|likewise|same thing] [for|with] the other {sibling}"
      - "the other one [goes there too|should join it]"
    plan: "put {sibling} {relation}"
  - weight: 1.5
    request: ["{put} {twin} {relation}", "{twin} [goes|belongs] {relation}"]
    ask: "put {twin} {relation}"
    answer:
      - "[and |now |]the other [one|{sibling}] {place}"
      - "{put} the other [one|{sibling}] {place}"
      - "as for the other {sibling}, it goes {place}"
      - "the {sibling} you didn't move [goes|belongs] {place}"
    plan: "put {sibling} {place}"
  - weight: 1.2
    request: ["{put} {twin} {relation}", "{twin} [goes|belongs] {relation}"]
    ask: "put {twin} {relation}"
    answer:
      - "[no|sorry|oops], [i meant |]the other [one|{sibling}]"
      - "wrong {sibling}[|, the other one]"
      - "not that one[,|.] the other"
      - "put it back and [use|take] the other {sibling}"
    plan: "put {twin} as before then put {sibling} {relation}"
  - weight: 0.6
    request: ["{put} {twin} {relation}", "{twin} [goes|belongs] {relation}"]
    ask: "put {twin} {relation}"
    answer: ["{put} the other [one|{sibling}] {beside} it", "the other {sibling} goes {beside} [it|that one]"]
    plan: "put {sibling} {beside} {twin}"
  - weight: 0.5
    request: ["{put} {twin} {relation}", "{twin} [goes|belongs] {relation}"]
    ask: "put {twin} {relation}"
    answer: ["[now |]{swap} it with the other [one|{sibling}]", "let it trade {spots} with the other {sibling}"]
    plan: "swap {twin} with {sibling}"
  - weight: 0.4
    request: ["{put} {twin} {relation}", "{twin} [goes|belongs] {relation}"]
    ask: "put {twin} {relation}"
    answer: ["[and |]where's the other [one|{sibling}]?", "where is the {sibling} you didn't move?"]
    plan: "say where {sibling}"
  - weight: 1.5
    request: ["{put} [the|all the] {counted} {relation}", "[the|all] {counted} [go|should be] {relation}"]
    ask: "put {counted} {relation}"
    answer:
      - "[now |actually, |]{put} [them|those|them all] {place}"
      - "[they|those] [should go|belong|would be better] {place}[| instead]"
      - "{take} [the lot of them|all of those] and {put} them {place}"
      - "same [ones|group], {place} this time"
    plan: "put {counted} {place}"
  - weight: 0.8
    request: ["{put} [the|all the] {counted} {relation}", "[the|all] {counted} [go|should be] {relation}"]
    ask: "put {counted} {relation}"
    answer:
      - "[now |]{arrange} them in {shape}"
      - "[make|form] {shape} [with|out of] [them|those]"
      - "they should [form|make] {shape}"
    plan: "arrange {counted} as {shape}"
  - weight: 0.8
    request: ["{put} [the|all the] {counted} {relation}", "[the|all] {counted} [go|should be] {relation}"]
    ask: "put {counted} {relation}"
    answer:
      - "{put} them [all |]back[| where they were]"
      - "return [them|those] to their [old|previous] {spots}"
      - "they were better where they were"
    plan: "put {counted} as before"
  - weight: 0.6
    request: ["{put} [the|all the] {counted} {relation}", "[the|all] {counted} [go|should be] {relation}"]
    ask: "put {counted} {relation}"
    answer: ["{go} [them|them all|those] {dist} {direction}", "now all of them {direction} by {dist}"]
    plan: "put {counted} {direction} by {dist}"
  - weight: 0.5
    request: ["{put} [the|all the] {counted} {relation}", "[the|all] {counted} [go|should be] {relation}"]
    ask: "put {counted} {relation}"
    answer: ["how many [of them are there|was that|are they]?", "[now |]count them"]
    plan: "say count {counted}"
  - weight: 0.8
    request: ["{put} {named} and {named2} {relation}"]
    ask: "put {named} and {named2} {relation}"
    answer:
      - "[now |]{put} [them|both|them both|the pair|those two] {place}"
      - "both of [them|those] {place} instead"
    plan: "put {named} and {named2} {place}"
  - weight: 0.6
    request: ["{put} {named} and {named2} {relation}"]
    ask: "put {named} and {named2} {relation}"
    answer: ["[now |]{swap} [them|those two|the two of them]", "they should trade {spots}"]
    plan: "swap {named} with {named2}"
  - weight: 0.4
    request: ["{put} {named} and {named2} {relation}"]
    ask: "put {named} and {named2} {relation}"
    answer: ["put [just |only |]{named2} back", "[return|put back] the [second one|latter]"]
    plan: "put {named2} as before"
  - weight: 0.4
    request: ["{put} {named} and {named2} {relation}"]
    ask: "put {named} and {named2} {relation}"
    answer: ["{put} the [first one|former] {place}", "the first of those goes {place}"]
    plan: "put {named} {place}"
  - weight: 1
    request: ["{swap} {named} [and|with] {named2}", "{named} and {named2} should [trade|switch] {spots}"]
    ask: "swap {named} with {named2}"
    answer:
      - "[switch|change|trade] them back[| again]"
      - "[revert|reverse|undo] [the|that] swap"
      - "[no|hmm], [it was|they were] better before"
      - "[unswap them|back the way they were]"
    plan: "undo"
  - weight: 1
    request: ["{swap} {named} [and|with] {named2}", "{named} and {named2} should [trade|switch] {spots}"]
    ask: "swap {named} with {named2}"
    answer:
      - "[same|likewise|ditto] for {one} and {one2}"
      - "[now|and] {one} [and|with] {one2}[| too]"
      - "do that [to|with] {one} and {one2} as well"
    plan: "swap {one} with {one2}"
  - weight: 0.6
    request: ["{swap} {named} [and|with] {named2}", "{named} and {named2} should [trade|switch] {spots}"]
    ask: "swap {named} with {named2}"
    answer: ["[now |]{put} [them both|both of them|the two of them] {place}", "those two go {place}"]
    plan: "put {named} and {named2} {place}"
  - weight: 0.4
    request: ["{swap} {named} [and|with] {named2}", "{named} and {named2} should [trade|switch] {spots}"]
    ask: "swap {named} with {named2}"
    answer: ["how far apart are they[| now]?", "what's the [gap|distance] between [them|the two]?"]
    plan: "say distance between {named} and {named2}"
  - weight: 1
    request: ["{arrange} the {counted} in {shape}", "make {shape} [with|out of] the {counted}"]
    ask: "arrange {counted} as {shape}"
    answer:
      - "[now|actually,] make it {shape2}"
      - "[try|how about] {shape2} instead"
      - "[turn|change] [it|that] into {shape2}"
      - "same [things|objects], but in {shape2}"
    plan: "arrange {counted} as {shape2}"
  - weight: 0.7
    request: ["{arrange} the {counted} in {shape}", "make {shape} [with|out of] the {counted}"]
    ask: "arrange {counted} as {shape}"
    answer:
      - "[undo|revert] [that|the arrangement|all that]"
      - "[i don't like it|looks bad][,|.] [undo it|go back to how it was]"
    plan: "undo"
  - weight: 0.5
    request: ["{arrange} the {counted} in {shape}", "make {shape} [with|out of] the {counted}"]
    ask: "arrange {counted} as {shape}"
    answer: ["[same|do the same|likewise] [with|for] the {counted2}", "now the {counted2}[| too|, same shape]"]
    plan: "arrange {counted2} as {shape}"
  - weight: 0.8
    request: ["{put} {named} {relation}{then} {put} it {relation2}"]
    ask: "put {named} {relation} then put {named} {relation2}"
    answer:
      - "[now |]{put} it where it [was at first|was at the very beginning|started out]"
      - "all the way back to its starting [spot|position]"
    plan: "put {named} as at first"
  - weight: 2
    request: ["where is {named}?", "[locate|tell me the position of] {named}"]
    ask: "say where {named}"
    answer:
      - "[ok|thanks|right|i see][,|.] {put} it {place}"
      - "{put} [it|that] {place}[| then| please]"
      - "[it shouldn't be there|that's the wrong spot][,|.] it goes {place}"
      - "[go get it|grab it] and {put} it {place}"
      - "i'd rather have it {place}"
    plan: "put {named} {place}"
  - weight: 1
    request: ["where is {named}?", "[locate|tell me the position of] {named}"]
    ask: "say where {named}"
    answer: ["[and|what about|how about] {set}?", "same question for {set}", "{set}[ too|, where's that]?"]
    plan: "say where {set}"
  - weight: 0.6
    request: ["where is {named}?", "[locate|tell me the position of] {named}"]
    ask: "say where {named}"
    answer: ["{put} {one} {beside} [it|that]", "good, {one} goes {beside} it"]
    plan: "put {one} {beside} {named}"
  - weight: 0.5
    request: ["where is {named}?", "[locate|tell me the position of] {named}"]
    ask: "say where {named}"
    answer: ["[bring|hand|pass] it to me", "[can i have|i need|fetch] it", "[ok, |]move it"]
    plan: "ask where {named}"
  - weight: 0.7
    request: ["what [color|colour] is {named}?"]
    ask: "say color {named}"
    answer: ["[and|what about|how about] {one}?", "same question for {one}"]
    plan: "say color {one}"
  - weight: 0.7
    request: ["what [color|colour] is {named}?"]
    ask: "say color {named}"
    answer: ["[ok|good|thanks], {put} [it|that] {place}", "[then|in that case] it goes {place}"]
    plan: "put {named} {place}"
  - weight: 0.4
    request: ["what [color|colour] is {named}?"]
    ask: "say color {named}"
    answer: ["and [how big is it|its size]?", "how [tall|wide] is it?"]
    plan: "say size {named}"
  - weight: 0.5
    request: ["how [big|tall] is {named}?"]
    ask: "say size {named}"
    answer: ["[and|what about] {one}?", "[now |]the same for {one}"]
    plan: "say size {one}"
  - weight: 1.3
    request: ["how many {counted} [are there|do you see]?", "count the {counted}"]
    ask: "say count {counted}"
    answer:
      - "[ok, |good. |]{put} [them|them all|all of them|those] {place}"
      - "[gather|collect] them {place}"
      - "i want every one of them {place}"
    plan: "put {counted} {place}"
  - weight: 0.8
    request: ["how many {counted} [are there|do you see]?", "count the {counted}"]
    ask: "say count {counted}"
    answer: ["[and|what about|how about] [the |]{counted2}?", "[same for|now] the {counted2}"]
    plan: "say count {counted2}"
  - weight: 0.6
    request: ["how many {counted} [are there|do you see]?", "count the {counted}"]
    ask: "say count {counted}"
    answer: ["[and |]where are they?", "[give me|what are] their {spots}"]
    plan: "say where {counted}"
  - weight: 0.4
    request: ["how many {counted} [are there|do you see]?", "count the {counted}"]
    ask: "say count {counted}"
    answer: ["[which ones|what are they]?", "[name|list] them"]
    plan: "say list {counted}"
  - weight: 0.5
    request: ["how many {counted} [are there|do you see]?", "count the {counted}"]
    ask: "say count {counted}"
    answer: ["{arrange} them in {shape}", "make {shape} [of|with] them"]
    plan: "arrange {counted} as {shape}"
  - weight: 1
    request: ["is {named} {relation}?", "check whether {named} is {relation}"]
    ask: "say whether {named} {relation}"
    answer:
      - "[then |well, |ok, |]put it there"
      - "[make it so|it should be, so move it there]"
      - "[i want it|it needs to be] there[|, please]"
      - "if not, [move|put] it there"
    plan: "put {named} {relation}"
  - weight: 0.6
    request: ["is {named} {relation}?", "check whether {named} is {relation}"]
    ask: "say whether {named} {relation}"
    answer: ["[and|what about|how about] {one}?", "is {one}[| there too]?"]
    plan: "say whether {one} {relation}"
  - weight: 0.5
    request: ["how far is {named} from {named2}?"]
    ask: "say distance between {named} and {named2}"
    answer:
      - "put them [next to each other|side by side|together]"
      - "too far[,|.] bring the first one [next to|beside] the second"
    plan: "put {named} next to {named2}"
  - weight: 1.5
    request: ["{deed} {named}", "[can you|please] {deed} {named}"]
    ask: "decline cannot {deed}"
    answer:
      - "[ok|fine|alright|oh well][,|.] [then |]just {put} it {place}"
      - "[in that case|if you can't], {put} it {place}"
      - "[i'll do it myself|no worries][,|.] {put} it {place} [for me|instead]"
      - "can you at least {put} it {place}?"
    plan: "put {named} {place}"
  - weight: 0.6
    request: ["{deed} {named}", "[can you|please] {deed} {named}"]
    ask: "decline cannot {deed}"
    answer:
      - "[oh come on|please|go on], [try|just try|give it a go]"
      - "[try again|do it anyway]"
      - "[what about|then do it to] {spare}[| instead]"
    plan: "decline cannot {deed}"
  - weight: 0.5
    request: ["{deed} {named}", "[can you|please] {deed} {named}"]
    ask: "decline cannot {deed}"
    answer: ["[ok|fine|oh], [never mind|forget it|leave it then]", "[no problem|pity], don't worry about it"]
    plan: "decline cancelled"
  - weight: 0.4
    request: ["{deed} {named}", "[can you|please] {deed} {named}"]
    ask: "decline cannot {deed}"
    answer: ["[ok|fine], where is it[| then]?", "just tell me where it is"]
    plan: "say where {named}"
  - weight: 0.5
    request: ["{put} {named} [on the floor|on the shelf|in the fridge]"]
    ask: "decline cannot leave the table"
    answer: ["[ok|fine], {place} then", "then {put} it {place} instead", "{place} will do"]
    plan: "put {named} {place}"

vague:
  - weight: 3
    request:
      - "[gimme|chuck us|toss me|sling me|send me] {wanted}"
      - "[would you mind passing|any chance of|do you mind handing me] {wanted}?"
      - "{wanted}[, give it here|, to me please| over here, please]"
      - "[i can't reach|i can't get at] {wanted}[,|.] [pass {it} over|help me out and hand {it} over]"
      - "[i'm after|i'm waiting for|i could do with|i've been wanting] {wanted}"
      - "[serve|present|supply] me with {wanted}"
      - "be a [dear|pal|good robot] and [fetch|pass] {wanted}"
      - "[my colleague|grandma|the customer] [wants|is asking for] {wanted}"
      - "[reach|slide] me {wanted}[, will you|, mate|]"
      - "[delivery|pickup] request[:|,] {wanted}"
      - "you give me {wanted}[| please| now]"
      - "[let me borrow|let me take a look at|i'd like to hold] {wanted}"
      - "[go and get|go grab|run and fetch] {wanted}"
    ask: "ask where {wanted}"
    answer:
      - "[oh, |um, |sorry, |]{place}"
      - "[let's say|how about|maybe|i was thinking] {place}"
      - "[just |]{put} {it} {place}[| for me|, thanks]"
      - "{place} [works|will do|suits me|if you can]"
      - "[the destination is|target:|i meant] {place}"
    plan: "put {wanted} {place}"
  - weight: 3
    request:
      - "{wanted} [needs moving|has to be moved|should be relocated|wants shifting]"
      - "{wanted} is in the wrong [place|spot]"
      - "i have a [better|new] [place|spot] in mind for {wanted}"
      - "move([{wanted}|{wanted}, ?])"
      - "[could you|can you|would you] [shift|relocate|transfer|carry] {wanted}?"
      - "why is {wanted} still there? move {it}"
      - "please to [move|change place of] {wanted}"
      - "{wanted} [can't|shouldn't] stay there"
      - "i [want|need|would like] {wanted} moved"
      - "[change|update|alter] the [position|location] of {wanted}"
      - "[time to|let's|we should] [move|reposition] {wanted}"
      - "[i don't like|i'm not happy with] where {wanted} is"
      - "{wanted}[,|:] move {it}"
    ask: "ask where {wanted}"
    answer:
      - "[oh, |um, |sorry, |]{place}"
      - "[let's say|how about|maybe|i was thinking] {place}"
      - "[just |]{put} {it} {place}[| for me|, thanks]"
      - "{place} [works|will do|suits me|if you can]"
      - "[the destination is|target:|i meant] {place}"
    plan: "put {wanted} {place}"
  - weight: 2.5
    request:
      - "{put} {wanted} [over yonder|right here|just there|in that spot|down there]"
      - "{put} {wanted} [where i'm pointing|where i showed you|where we agreed|you know where]"
      - "{wanted} goes [here|there|over here|in its usual place]"
      - "{put} {wanted} in [its proper place|the usual spot|the correct position|the designated area]"
      - "[take|send|carry] {wanted} to [its destination|the target|the goal|the drop-off]"
      - "[here|there] is where i want {wanted}"
      - "{put} {wanted} where [it should be|it's needed|my finger is]"
      - "[stow|file|tidy] {wanted} away"
    ask: "ask where {wanted}"
    answer:
      - "[oh, |um, |sorry, |]{place}"
      - "[let's say|how about|maybe|i was thinking] {place}"
      - "[just |]{put} {it} {place}[| for me|, thanks]"
      - "{place} [works|will do|suits me|if you can]"
      - "[the destination is|target:|i meant] {place}"
    plan: "put {wanted} {place}"
  - weight: 1
    request:
      - "{put} {wanted} [to the|in the|on the|next to|to]"
      - "{put} {wanted}[...|, um| uh, hang on]"
      - "i want {wanted} to go[| to|...]"
      - "{take} {wanted} and {put} {it}"
      - "{wanted} should be placed"
    ask: "ask where {wanted}"
    answer:
      - "[oh, |um, |sorry, |]{place}"
      - "[let's say|how about|maybe|i was thinking] {place}"
      - "[just |]{put} {it} {place}[| for me|, thanks]"
      - "{place} [works|will do|suits me|if you can]"
      - "[the destination is|target:|i meant] {place}"
    plan: "put {wanted} {place}"
  - weight: 1
    request:
      - "{go} {set} [a bit|a little|slightly|a touch]"
      - "[nudge|budge|scoot|shift] {set}[| over| along]"
      - "{set} is [slightly|a bit] off"
      - "[adjust|tweak|fine-tune] the position of {set}"
      - "give {set} a [nudge|little push]"
    ask: "ask where {set}"
    answer: ["{direction}", "[just |]{bit} {direction}", "{direction}[, please|, not much]"]
    plan: "put {set} {direction} a bit"
  - weight: 1.2
    request:
      - "{go} {set} [by |]{dist}"
      - "{set} [needs to move|has to shift|should travel] {dist}"
      - "[offset|displace] {set} by {dist}"
      - "a {dist} [shift|move] for {set}"
      - "{go} {set} {dist} [that way|over|along|sideways]"
    ask: "ask where {set}"
    answer: ["{direction}", "[oh|sorry], {direction}", "[go|make it|i meant] {direction}", "{dist} {direction}"]
    plan: "put {set} {direction} by {dist}"
  - weight: 0.8
    request:
      - "[slide|push|drag|scoot] {set} [that way|this way|over there]"
      - "[offset|translate|displace] {set}"
      - "{set} needs [an offset|shifting along]"
      - "[correct|fix] the position of {set}"
    ask: "ask where {set}"
    answer: ["{direction} by {dist}", "[about |say |]{dist} {direction}", "{go} {it} {dist} {direction}"]
    plan: "put {set} {direction} by {dist}"
  - weight: 0.8
    request:
      - "{put} {wanted} at the [coordinates|right coordinates|target position]"
      - "{put} {wanted} [at|on] the [mark|waypoint|point i have in mind]"
      - "i have [a position|some coordinates] for {wanted}"
      - "set the [xy|coordinates] of {wanted}"
    ask: "ask where {wanted}"
    answer: ["{point}", "[it's|use|go to|they are] {point}", "at {point}[| please]"]
    plan: "put {wanted} at {point}"
  - weight: 0.8
    request:
      - "{put} {one} [next to|beside|near] [the other thing|that thing|you know what|that one over there]"
      - "{put} {one} [alongside|close by|adjacent]"
      - "{one} goes next to [something|the whatsit|the thingy]"
    ask: "ask where {one}"
    answer: ["[next to|beside|near|by] {other}", "[i mean|i meant] next to {other}"]
    plan: "put {one} next to {other}"
  - weight: 0.7
    request:
      - "stack {one}[| on top| up there]"
      - "{put} {one} on top[| of the thingy| of that thing over there]"
      - "{one} should be stacked"
    ask: "ask where {one}"
    answer: ["[on|on top of|onto] {other}", "use {other} as the base", "{other} goes underneath"]
    plan: "put {one} on {other}"
  - weight: 0.7
    request:
      - "{put} {set} [inside|in there|in]"
      - "[pack|pack up|box up|store] {set}"
      - "{set} needs [packing|putting away|storing]"
    ask: "ask where {set}"
    answer: ["[in|into|inside] {holder}", "{holder}[| please]", "use {holder}"]
    plan: "put {set} in {holder}"
  - weight: 2.5
    request:
      - "{put} [the thingy|the whatsit|the doohickey|the whatchamacallit|the thingamajig] {place}"
      - "{put} [this one here|that one there|that over there] {place}"
      - "[this|that|it] [goes|belongs|should be|needs to go] {place}"
      - "{put} [what i'm pointing at|the one i'm looking at|the one i mentioned|you know what] {place}"
      - "[i want|i'd like|let's have] [it|that|this one] {place}"
      - "{take} [this|that|it] and {put} it {place}"
      - "{place} is where [this|that one] goes"
      - "{put} [my favourite|the right one|the usual one|the correct item] {place}"
      - "[can you|could you] get [that|it] {place}?"
    ask: "ask which thing"
    answer:
      - "{set}[| please|, obviously]"
      - "[oh, |sorry, |]i'm talking about {set}"
      - "[it's|that would be|i was pointing at] {set}"
      - "[use|take|go with|make it] {set}"
      - "{set} is what i [mean|want moved]"
    plan: "put {set} {place}"
  - weight: 1
    request:
      - "{put} [these|those|them|these ones|those things] {place}"
      - "[they|those|these] [go|belong|should be] {place}"
      - "{put} [some of them|a few of those|the ones i like] {place}"
      - "[gather|collect] [those|the ones i need] {place}"
    ask: "ask which thing"
    answer: ["{all}", "[i mean|i meant|i'm talking about] {all}", "{all}[, please|, of course]"]
    plan: "put {all} {place}"
  - weight: 1
    request:
      - "{go} [it|that|this|that one] {dist} {direction}"
      - "{dist} {direction}[| please]"
      - "[this|that] needs to go {direction} by {dist}"
      - "{go} {direction} by {dist}"
      - "offset [it|the object] {dist} {direction}"
    ask: "ask which thing"
    answer:
      - "{set}[| please|, obviously]"
      - "[oh, |sorry, |]i'm talking about {set}"
      - "[it's|that would be|i was pointing at] {set}"
      - "[use|take|go with|make it] {set}"
      - "{set} is what i [mean|want moved]"
    plan: "put {set} {direction} by {dist}"
  - weight: 0.6
    request: ["{go} [it|that|this one] {bit} {direction}", "{bit} {direction}", "nudge [it|that thing] {direction}"]
    ask: "ask which thing"
    answer:
      - "{set}[| please|, obviously]"
      - "[oh, |sorry, |]i'm talking about {set}"
      - "[it's|that would be|i was pointing at] {set}"
      - "[use|take|go with|make it] {set}"
      - "{set} is what i [mean|want moved]"
    plan: "put {set} {direction} a bit"
  - weight: 1
    request:
      - "{swap} [these|these two|that pair|this and that|this one with that one]"
      - "[they're|these two are] the wrong way round"
      - "[do|make|perform] [a swap|an exchange|a switch]"
      - "two of [them|these] [need to|should] trade {spots}"
      - "[i mixed two of them up|two things got switched][,|.] swap them"
      - "let's [swap|switch] [something|a couple of things]"
    ask: "ask which thing"
    answer: ["{one} and {one2}", "[it's|i mean|the two are] {one} and {one2}", "{one} [for|with] {one2}[|, thanks]"]
    plan: "swap {one} with {one2}"
  - weight: 0.7
    request:
      - "{swap} {spare} [with|and] [it|this|that one]"
      - "{spare} [should|needs to] trade {spots}"
      - "{spare} has to be [swapped|exchanged]"
      - "i'd like {spare} [swapped|switched] with another one"
    ask: "ask which thing"
    answer: ["{one}", "[use|i mean|make it] {one}"]
    plan: "swap {spare} with {one}"
  - weight: 0.7
    request:
      - "[stack|pile] [these|those|these two|a couple of them]"
      - "put [this on that|one on the other|this one on top of that one]"
      - "[stack|pile up] two [things|objects]"
      - "one of them goes on top of another"
    ask: "ask which thing"
    answer: ["{one} on [top of |]{one2}", "{one2} [at the bottom|underneath], {one} on top"]
    plan: "put {one} on {one2}"
  - weight: 0.7
    request:
      - "{arrange} [these|those|some of them|a few things] in {shape}"
      - "[make|form] {shape} [with|out of] [these|those|certain ones]"
      - "[these|those] should form {shape}"
    ask: "ask which thing"
    answer: ["{all}", "[use|with|i mean] {all}"]
    plan: "arrange {all} as {shape}"
  - weight: 3
    request:
      - "{put} [it|that|this] [there|over there|here]"
      - "[move|shift|relocate] [it|that|this|something|an object|that thing]"
      - "[this|that] goes [there|here|over there]"
      - "[hand|pass|give|bring] me [that|it|that thing|the thingy]"
      - "[pick|grab|lift] [it|that|something] up"
      - "i [need|want] something moved"
      - "[something|one of these] is in the wrong place"
      - "[can|could] you move [something|a thing] for me?"
      - "[pick and place|do a pick and place|one move, please]"
      - "{put} [the thing|the whatsit] in the [place|usual spot]"
      - "[that one|this one], [over there|up here]"
      - "it [belongs|should be] where i'm pointing"
      - "[fetch|bring] [it|one of those] [here|over]"
      - "[object|item] to [target|destination]"
      - "from here to there[| please]"
      - "[take|get] that [over there|to where it belongs]"
    ask: "ask what"
    answer:
      - "{set}[,|] {place}"
      - "{put} {set} {place}"
      - "[i mean|sorry,|i meant] {set}[,|] {place}"
      - "{set}[,|.] and {it} [should go|can go] {place}"
      - "the [object|thing] is {set} and the place is {place}"
      - "{place}, and i mean {set}"
    plan: "put {set} {place}"
  - weight: 2
    request:
      - "[i need a hand|give me a hand|i've got a job for you|can you help with something?]"
      - "[this|the {table}] [is a mess|looks wrong|doesn't look right]"
      - "[make it|get it looking] [tidy|neat|pretty|presentable]"
      - "[get to work|get going|start|begin|proceed]"
      - "[do your thing|work your magic|show me what you can do|surprise me]"
      - "[change|rejig|improve] [something|the layout|things a bit]"
      - "[set|get] [things|the {table}] [up|ready][| for me| for the demo]"
      - "[the usual|same as always|like yesterday][| please]"
      - "[deal with|handle|take care of|see to] [this|that|it]"
      - "[straighten|neaten|smarten] [up|things up]"
      - "[put things right|make it how i like it|do what i told you]"
      - "[clean up|organise|sort out] this [mess|lot]"
    ask: "ask what"
    answer:
      - "{step}"
      - "[i mean|well,|ok,|for a start,] {step}"
      - "[what i want is this:|to be specific,|sorry, i should be clearer:] {step}"
      - "just {step}"
    plan: "{step}"
  - weight: 1
    request:
      - "[arrange|rearrange|lay out] {all}[| nicely| somehow]"
      - "make [a pattern|some shape|a design|a figure] [with|out of] {all}"
      - "{all} [need arranging|could be laid out better]"
      - "put {all} in [formation|a nice pattern|some kind of shape]"
      - "do something [pretty|artistic] with {all}"
    ask: "ask what"
    answer: ["{shape}", "[make|form|how about|let's do] {shape}", "[in|as] {shape}[| please]"]
    plan: "arrange {all} as {shape}"
  - weight: 0.7
    request:
      - "[what about|how about|now for] {one}"
      - "[deal with|take care of|see to|handle] {one}"
      - "{one} [needs attention|is next|is bothering me]"
      - "you know what to do with {one}"
    ask: "ask what"
    answer: ["{put} it {place}", "it [goes|should be] {place}", "i want it {place}"]
    plan: "put {one} {place}"
  - weight: 0.8
    request:
      - "[pass|hand|bring] me {spare}"
      - "[shift|relocate] {spare}[| please]"
      - "{spare} needs [a new spot|moving]"
    ask: "ask where {spare}"
    answer:
      - "[actually|no wait|sorry], [make it|i meant] {one}, {place}"
      - "forget that one, {put} {one} {place}"
      - "not that after all[,|.] {one} {place}"
    plan: "put {one} {place}"
  - weight: 0.7
    request:
      - "[i'm thirsty|i'm parched|my throat is dry][|, got anything?|, help me out]"
      - "[get|bring|pass|fetch] me [something to drink|a drink|a beverage]"
      - "i could [do with|use|murder] a drink"
    ask: "ask where any drink"
    answer: ["{place}", "[put|leave|set] it {place}"]
    plan: "put any drink {place}"
  - weight: 0.6
    request:
      - "[my tummy is rumbling|i skipped lunch|i've got the munchies|i'm famished]"
      - "[feed me|snack time|time for a nibble]"
      - "[find|grab] me something to [munch|nibble|chew] on"
    ask: "ask where any snack"
    answer: ["{place}", "[put|leave|set] it {place}", "{place} [is good|will do]"]
    plan: "put any snack {place}"

rejected:
  - weight: 2
    request: ["{put} {set} {place}", "i [want|need] {set} {place}"]
    ask: "put {set} {place}"
    answer:
      - "[hang on|wait|hold it][,|.] [make that|better make it] {place2}"
      - "right [object|thing], wrong [place|spot][:|,] {place2}"
      - "[i'd rather|i'd prefer to] have {it} {place2}"
      - "[that spot is taken|i need that space][,|.] [go|try] {place2}"
      - "change the destination[:|,] {place2}"
    plan: "put {set} {place2}"
  - weight: 1.5
    request: ["{put} {one} {place}", "{one} goes {place}"]
    ask: "put {one} {place}"
    answer:
      - "right place, wrong [object|thing][:|,] {one2}"
      - "[leave that one|not that one][,|.] [take|use] {one2}"
      - "it's {one2} i want there"
      - "[my mistake|i misspoke], it should be {one2}"
      - "same plan but with {one2}"
    plan: "put {one2} {place}"
  - weight: 1
    request: ["{put} {one} {place}"]
    ask: "put {one} {place}"
    answer:
      - "you [forgot|missed|left out] {one2}"
      - "[include|add] {one2}[| too]"
      - "{one2} [as well|has to go there too]"
      - "not just that, {one2} too"
    plan: "put {one} and {one2} {place}"
  - weight: 1
    request: ["{put} {one} and {one2} {place}"]
    ask: "put {one} and {one2} {place}"
    answer: ["[only|just] {one}", "{one} alone is enough", "[skip|drop|never mind] {one2}"]
    plan: "put {one} {place}"
  - weight: 1
    request: ["{put} {group} {place}"]
    ask: "put {group} {place}"
    answer:
      - "[all but|everything except|yes, but not] {member}"
      - "[skip|leave out|spare|exclude] {member}"
      - "{member} [stays|has to stay where it is]"
    plan: "put {group} except {member} {place}"
  - weight: 1
    request: ["{go} {one} {dist} {direction}"]
    ask: "put {one} {direction} by {dist}"
    answer:
      - "[wrong way|wrong direction][,|.] {direction2}"
      - "same distance but {direction2}"
      - "[sorry|no], i meant {direction2}"
    plan: "put {one} {direction2} by {dist}"
  - weight: 0.8
    request: ["{arrange} {all} in {shape}", "make {shape} with {all}"]
    ask: "arrange {all} as {shape}"
    answer:
      - "[make it|i'd prefer|let's do] {shape2}[| instead]"
      - "[wrong|different] shape[,|:] {shape2}"
      - "{shape2} would look better"
    plan: "arrange {all} as {shape2}"
  - weight: 0.8
    request: ["[put|stack] {one} on {one2}"]
    ask: "put {one} on {one2}"
    answer:
      - "[no, |]the other way [round|around]"
      - "[that's upside down|wrong order][,|.] {one2} on top"
      - "{one} should be [underneath|at the bottom]"
    plan: "put {one2} on {one}"
  - weight: 0.8
    request: ["{put} {one} {apart} {other}"]
    ask: "put {one} {apart} {other}"
    answer:
      - "[leave|with|i need] a gap of {dist}"
      - "make it {dist} [away|from it]"
      - "[fine|yes], but keep {dist} between them"
    plan: "put {one} {apart} {other} by {dist}"
  - weight: 0.8
    request: ["{put} {one} {place}"]
    ask: "put {one} {place}"
    answer:
      - "[ok|fine|yes], but don't [touch|move|disturb] {spare}"
      - "do it without moving {spare}"
      - "{spare} [must stay where it is|is off limits]"
    plan: "put {one} {place} then keep {spare}"
