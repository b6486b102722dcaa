# Compound requests: joined clauses, corrections, negation, exceptions, orders and cycles. Model-written; README.md gives the format.

# An imperative clause, and the same as a gerund.
to_do:
  "8* put {set} {place}": ["{put} {set} {place}"]
  "2* put {one} {place}": ["{take} {one} and {put} it {place}"]
  "2* swap {one} with {one2}": ["{swap} {one} [and|with] {one2}"]
  "2* put {one} {direction} by {dist}": ["{go} {one} {dist} {direction}", "{go} {one} {direction} by {dist}"]
  "put {one} on {one2}": ["stack {one} on {one2}"]
  "put {set} in {holder}": ["[drop|pack|put] {set} [in|into] {holder}"]
  "0.3* put all thing that is in {holder} aside": ["empty {holder}"]
doing_it:
  "8* put {set} {place}": ["[putting|moving|placing|setting] {set} {place}"]
  "2* swap {one} with {one2}": ["[swapping|switching|exchanging] {one} [and|with] {one2}"]
  "2* put {one} {direction} by {dist}": ["[moving|sliding|shifting|nudging] {one} {dist} {direction}"]
  "put {one} on {one2}": ["stacking {one} on {one2}"]
# Takes back what was just said.
taken_back:
  "": ["[, no,|, no wait,|... sorry,|, sorry, i mean|, er, i mean|, oops,|, scratch that,|, correction,| - no -|, hang on, no,|, my bad,|, whoops, i meant| no no|, or rather|, strike that,|... wait, no,|, i beg your pardon,| uh no sorry|, actually no,|, nope,|, what am i saying,]"]
# Directions along one axis only.
sideways:
  "left": ["[left|to the left|leftwards]"]
  "right": ["[right|to the right|rightwards]"]
depthwise:
  "forward": ["[forward|forwards|away from you|further out]"]
  "back": ["[back|backwards|towards you|closer to me]"]

command:
  "{to_do} then {to_do2}":
    - "{to_do}, and [when|once] [that's|that is|you're] [done|finished], {to_do2}"
    - "step [1|one][:|,] {to_do}[.|;] step [2|two][:|,] {to_do2}"
    - "a) {to_do} b) {to_do2}"
    - "{to_do} [&&|>>|//|/|+] {to_do2}"
    - "{to_do}, and while you're at it[,|] {to_do2}"
    - "{to_do} [before you|and only then|and straight after,|and right after that|and subsequently|and following that] {to_do2}"
    - "[firstly|first of all|first off|to begin with|for starters], {to_do}[.|,|;] [secondly|after which|and second|and to finish], {to_do2}"
    - "{to_do}. [oh wait, i nearly forgot|hang on, there's more|and another thing|oh, i also need this|p.s.], {to_do2}"
    - "[not only|don't just] {to_do}, [but also|also] {to_do2}"
    - "{to_do}, and if it's not too much [trouble|to ask], {to_do2} [too|as well]"
    - "i've got a couple of [jobs|chores|favours] for you. one, {to_do}. two, {to_do2}"
    - "you {to_do}, [after|next|later] you {to_do2}"
    - "okay so {to_do} and then um yeah {to_do2} and that's it"
    - "{to_do}[,|.] [having done that|with that done|that done|with that out of the way|as soon as you have], {to_do2}"
    - "your first [job|task] is to {to_do}, [and your second|the next one|the other] is to {to_do2}"
    - "why don't you {to_do} and then {to_do2}?"
    - "{to_do}, and [don't forget to|remember to|be sure to|don't stop there,] {to_do2}"
    - "{to_do2}, [but only after you|though not until you|but not before you|right after you] {to_do}"
    - "[don't|do not] {to_do2} [until|till] [you|after you] {to_do}"
    - "{to_do2}. [before that, though,|but before that|prior to that,|beforehand,|ahead of that, however,] {to_do}"
    - "[last|at the end|as the second step], {to_do2}[.|;] [first|at the start|to begin with], {to_do}"
    - "[as soon as|when|the moment|right after] you {to_do}, {to_do2}"
    - "{to_do2} [once|after|when] you {to_do}"
  "{doing_it} then {to_do2}":
    - "[start|begin|kick off] by {doing_it}[,| and] then {to_do2}"
    - "[after|upon|when you've finished|once you're done|when you're through] {doing_it}, {to_do2}"
    - "{to_do2} [after|once you have finished|when you are done] {doing_it}"
    - "[besides|in addition to|as well as] {doing_it}, {to_do2}"
  "{to_do} then {doing_it2}":
    - "{to_do}[,|.] [finish|wrap up|end|round it off] by {doing_it2}"
    - "[before|prior to|ahead of] {doing_it2}, {to_do}"
    - "{to_do} [before|prior to] {doing_it2}"
    - "{to_do}, and follow [that|it] up by {doing_it2}"
  "0.5* {doing_it} then {doing_it2}":
    - "[would you mind|how about|do you fancy|what about] {doing_it} and [then |also |]{doing_it2}?"
    - "the [job|task|plan] [is|involves] {doing_it}, followed by {doing_it2}"
  "{to_do} then {to_do2} then {to_do3}":
    - "first {to_do}, [second|next|then] {to_do2}, [third|last|and finally|lastly] {to_do3}"
    - "1. {to_do} 2. {to_do2} 3. {to_do3}"
    - "three [things|jobs|steps][:|.] {to_do}; {to_do2}; {to_do3}"
    - "{to_do} and then {to_do2} and then {to_do3}"
    - "{to_do}. once that's done {to_do2}. [to finish|at the very end|last but not least], {to_do3}"
    - "[checklist|to do|my list]: - {to_do} - {to_do2} - {to_do3}"
    - "{to_do}, {to_do2}, oh and {to_do3}[| too| while you're there]"
    - "{to_do} then {to_do2} then {to_do3}"
    - "{to_do2} and then {to_do3}, but [first|before all that|before either] {to_do}"
  "put {one} {place} then put {one2} {place2}":
    - "{one} [goes|should go|belongs] {place}[, whereas|, while|, and|, but] {one2} [goes|should go|belongs] {place2}"
    - "i'd like {one} {place} and {one2} {place2}"
    - "{one} {place}[;|,| /| &] {one2} {place2}"
    - "{put} {one} {place}[,|;] [as for|and as for|now for] {one2}, {place2}"
    - "{one}[:| ->| =] {place}[;|,] {one2}[:| ->| =] {place2}"
    - "{put} {one} and {one2} {place} and {place2}[,|] respectively"
    - "{take} {one} and {one2}[.|,|:] the [first|former] goes {place}, the [second|latter] {place2}"
    - "[with|once you have|after you get] {one} {place}, {put} {one2} {place2}"
    - "[once|when|as soon as|after] {one} is {place}, {put} {one2} {place2}"
    - "{one2} goes {place2}, but [only after|not until] {one} is {place}"
    - "before {one2} goes {place2}, {one} [has to go|must be|needs to be] {place}"
    - "[who|why on earth] left these here? {one} goes {place} and {one2} {place2}"
    - "{one} is to be [placed|put|moved] {place}, and {one2} {place2}"
    - "{place} goes {one}, and {place2} goes {one2}"
    - "where does {one} go? {place}. and {one2}? {place2}"
    - "please {one} you put {place}, {one2} you put {place2}"
  "put {one} {place} then put {one2} {place2} then put {one3} {place3}":
    - "{put} {one} {place}, {one2} {place2}[,|] and {one3} {place3}"
    - "{one} {place}; {one2} {place2}; {one3} {place3}"
    - "[i want|i'd like|we need] {one} {place}, {one2} {place2} and [finally |lastly |]{one3} {place3}"
    - "{one} goes {place}, {one2} goes {place2} and {one3} goes {place3}"
    - "[layout|target|setup|final state]: {one} - {place}, {one2} - {place2}, {one3} - {place3}"
    - "first {one} {place}, then {one2} {place2}, [then|and last] {one3} {place3}"
  "put {one} in {holder} then put {one2} in {holder2}":
    - "{put} {one} in {holder} and {one2} in {holder2}"
    - "{holder} gets {one}[,| and] {holder2} [gets |]{one2}"
    - "{one} is for {holder}, {one2} [is |]for {holder2}"
    - "[fill|load] {holder} with {one} and {holder2} with {one2}"
    - "into {holder}, {one}; into {holder2}, {one2}"
  "0.5* put {one} and {one2} in {holder} then put {one3} in {holder2}":
    - "{one} and {one2} [go in|into] {holder}, [but|and|while] {one3} [goes in|into] {holder2}"
    - "{holder} [takes|gets] {one} and {one2}; {holder2} [takes|gets] {one3}"
  "0.5* put {one} and {one2} {place} then put {one3} {place2}":
    - "{put} {one} and {one2} {place}, and {one3} {place2}"
    - "{one} and {one2} both go {place}, [but|whereas] {one3} goes {place2}"
  "0.5* put {one} {place} then put {one2} and {one3} {place2}":
    - "{put} {one} {place}, and [both |]{one2} and {one3} {place2}"
    - "{one} goes {place}; the other two, {one2} and {one3}, go {place2}"
  "put {one} and {one2} {place}":
    - "{put} {one} {place}, [and do the same with|and ditto for|and repeat for|then the same goes for] {one2}"
    - "{one} goes {place}, and so does {one2}"
    - "not [just|only] {one} but [also |]{one2} [should go|goes|belongs] {place}"
    - "{take} {one}, {take} {one2}, and {put} [them both|both of them|the two of them|the pair] {place}"
    - "{put} {one} {place}, [followed by|and after it|and don't forget] {one2}"
    - "{one} should be {place}. {one2} [too|likewise|as well|also]"
  "0.75* put {other} {place} then put {one2} next to {other}":
    - "{put} {other} {place}, then [bring|put|set] {one2} [next to|beside|over by|alongside] it"
    - "{other} goes {place}, and {one2} [keeps it company|goes right by it|sits beside it]"
    - "[once|after|when] {other} is {place}, [park|put|place] {one2} [near|next to|close to] it"
  "put {other} {place} then put {one2} {beside} {other}":
    - "{other} goes {place}, with {one2} {beside} it"
    - "[first get|start with] {other} {place}, and {beside} [it|that] {put} {one2}"
    - "after [moving|putting] {other} {place}, {put} {one2} {beside} it"
    - "{put} {one2} {beside} {other}, but first {put} [the latter|{other}] {place}"
  "0.75* put {other} {place} then put {one2} on {other}":
    - "[get|put] {other} {place} and [top it with|crown it with|cover it with] {one2}"
    - "{other} {place}, {one2} on top [of it|of that]"
    - "[once|when] {other} is {place}, [balance|stack|rest] {one2} on it"
  "0.75* put {holder} {place} then put {one} in {holder}":
    - "{put} {holder} {place} and [drop|put|pop] {one} [in it|inside|into it]"
    - "[bring|get] {holder} {place}, then [fill|load] it with {one}"
    - "[after|once] you've [moved|put] {holder} {place}, {one} goes [in it|inside]"
  "0.5* put {one} in {holder} then put {holder} {place}":
    - "{put} {one} in {holder}, then [carry|move|take] {holder} {place}"
    - "[load|fill] {holder} with {one} and [bring|move|take] the whole thing {place}"
  "0.75* put {other} {place} then put {one2} in place of {other}":
    - "{put} {other} {place} and {one2} where {other} [was|used to be|started]"
    - "{put} {other} {place}, then [fill|take] [the gap it left|its old spot|the space it leaves] with {one2}"
    - "{other} [goes|moves] {place} and {one2} [takes|inherits|gets] its [old|former|vacated] [spot|place]"
  "0.75* swap {one} with {one2} then put {one3} {place}":
    - "{swap} {one} and {one2}, [and afterwards|plus|and as well] {put} {one3} {place}"
    - "{one} and {one2} [trade|switch] {spots}, [while|and|and meanwhile] {one3} goes {place}"
    - "before [moving|putting] {one3} {place}, {swap} {one} and {one2}"
  "0.5* put {other} {beside} {one2} then put {one3} {beside2} {other}":
    - "{put} {other} {beside} {one2}, and {one3} in turn {beside2} {other}"
    - "{other} goes {beside} {one2}; {beside2} {other} goes {one3}"
  "put {one} {place}":
    - "{put} {spare}{taken_back} {one} {place}"
    - "{put} {spare} {place}{taken_back} [{one}|{one}, same place|make that {one}]"
    - "{take} {spare}{taken_back} {take} {one} and {put} it {place}"
    - "{put} {spare} {place}. [wrong thing|my mistake|oops, misspoke], [it's {one} i want there|i meant {one}|that should be {one}]"
    - "{spare} goes {place}. [no it doesn't|wait, no|hmm, no], {one} does"
    - "i said {spare} [but i meant|when i meant|by mistake, it's] {one}. {put} it {place}"
    - "{put} {spare}, or was it {spare2}, no, {one}, {place}"
    - "{put} the, what's it called, not {spare}, {one}, {place}"
    - "{put} {spare} {place} [*|correction: |edit: ]{one}"
    - "i was going to [say|ask for] {spare}, but {put} {one} {place} [instead|]"
    - "{put} {one} {relation9}{taken_back} {place}"
    - "{one} goes {relation9}. [on second thought|thinking about it|come to think of it|on reflection], {place} [is better|would be best|instead]"
    - "{put} {one} {relation9}. no, that [won't work|is silly|is no good]. {put} it {place}"
    - "i want {one} {relation9}{taken_back} i want it {place}"
    - "{put} {one} {relation9}, or [better|better yet|better still|no], {place}"
    - "{put} {one} {relation9}... no, {relation8}... no, {place}, [final answer|that's it|definitely]"
    - "at first i thought {relation9}, but {one} [should really go|is better off] {place}"
    - "{put} {spare} {relation9}{taken_back} {put} {one} {place}"
    - "{swap} {spare} and {spare2}. [no, forget the swap|actually don't swap anything|scrap the swap], [just |]{put} {one} {place}"
    - "{put} {one} {place}, or maybe {relation9}, no, [my first idea was right|stick with the first one|the first place was fine]"
    - "{put} {one} {place}. or {spare}? no, [{one}|i was right the first time]"
    - "{put} {one} {place} and {spare} {relation9}. [actually, skip the second part|no, only the first bit|wait, forget that last part]"
    - "{put} {spare} {relation9} and {one} {place}. [actually, skip the first part|no, only the second bit|wait, just do the last part]"
    - "{put} not {spare} but {one} {place}"
    - "[it's not {spare}|it isn't {spare}] i want {place}, it's {one}"
    - "it's {one}, not {spare}, that [goes|belongs|should be] {place}"
    - "{put} {one} {place}, [not|and not|rather than|instead of] {relation9}"
    - "[don't|do not] put {one} {relation9}[,|;|.] put it {place}"
    - "{one} [doesn't belong|shouldn't be|has no business being] {relation9}[,|;|.] it [goes|belongs] {place}"
    - "[instead of|rather than] {spare}, {put} {one} {place}"
    - "{put} [nothing but|only|nothing except|just and only] {one} {place}"
    - "[never mind|forget about|i don't care about] {spare}, [it's {one} that goes|just get {one}] {place}"
    - "if [you're ready|you have a second|it's all the same to you|you're not busy|your gripper is free], {put} {one} {place}"
    - "{put} {one} {place} [unless you object|if that's okay|provided you don't mind|if you'd be so good]"
    - "[whether or not|even if|no matter if] {spare} is [in view|nearby|heavy|mine], {put} {one} {place}"
    - "[why isn't|how come i don't see|shouldn't we have] {one} {place}? [fix that|make it so|see to it]"
    - "[don't|do not] [forget|fail|hesitate] to {put} {one} {place}"
    - "[i wouldn't mind|i wouldn't say no to|it wouldn't hurt to have] {one} {place}"
    - "{one} goes nowhere [but|except|other than] {place}"
    - "if i were you i'd {put} {one} {place}, so [do that|please do|go on]"
    - "[since|because|seeing as] i'll need {spare} [later|tomorrow], {put} {one} {place}"
  "{to_do}":
    - "{to_do9}{taken_back} {to_do}"
    - "{to_do9}. [forget i said that|ignore that|disregard that|cancel that|belay that|delete that]. {to_do}[| instead]"
    - "{to_do9}... [you know what, no|hmm, bad idea|nah|ugh, no], {to_do}"
    - "[change of plan|new plan|i've changed my mind]: [instead of|rather than] {doing_it9}, {to_do}"
    - "{to_do} [instead of|rather than] {doing_it9}"
    - "i [was about to|nearly|was going to] [say|tell you to] {to_do9}, but [really|no,|better to] {to_do}"
    - "[no need to|you don't have to|don't bother to] {to_do9}[,|;|.] [just|only|simply] {to_do}"
    - "my [colleague|boss|sister] [says|said] to {to_do9}, but [ignore that and|that's wrong, so|i'd rather you] {to_do}"
    - "[i'm not asking you to|i didn't say] {to_do9}[,|.] [i'm asking you to|i said] {to_do}"
  "put {one} {direction} by {dist}":
    - "{go} {one} {dist9} {direction}{taken_back} {dist}"
    - "{go} {one} {dist9}{taken_back} {dist} {direction}"
    - "{go} {one} {direction} by {dist9}. [hmm, better make it|no, let's say|actually go with|change that to] {dist}"
    - "{go} {one} {direction}, not [by |]{dist9} but [by |]{dist}"
    - "{go} {one} {dist} {direction}, [not|rather than|and not] {dist9}"
    - "{go} {spare} {dist} {direction}{taken_back} {one}"
    - "{go} {spare}{taken_back} {one} {direction} by {dist}"
    - "{go} {one} {direction9} by {dist9}{taken_back} {direction} by {dist}"
    - "{dist9} [is wrong|won't do|was a typo], {go} {one} {dist} {direction}"
  "put {one} right by {dist}":
    - "{go} {one} {dist} [left|to the left|forward|back]{taken_back} [right|to the right]"
    - "{go} {one} left{taken_back} right, by {dist}"
    - "{go} {one} {dist}, not [left|to the left], [right|to the right]"
    - "{go} {one} right, not left, [by |]{dist}"
    - "{go} {one} {dist} left. [sorry, the other way|no, the opposite direction|oops, my other left]"
  "put {one} left by {dist}":
    - "{go} {one} {dist} [right|to the right|forward|back]{taken_back} [left|to the left]"
    - "{go} {one} right{taken_back} left, by {dist}"
    - "{go} {one} {dist}, not [right|to the right], [left|to the left]"
    - "{go} {one} left, not right, [by |]{dist}"
    - "{go} {one} {dist} right. [sorry, the other way|no, the opposite direction|oops, my other right]"
  "0.75* put {one} forward by {dist}":
    - "{go} {one} {dist} [back|towards you|left|right]{taken_back} [forward|away from you]"
    - "{go} {one} {dist} [forward|away from you], not [back|towards you]"
    - "not [backwards|closer] but forwards: {go} {one} {dist}"
  "0.75* put {one} back by {dist}":
    - "{go} {one} {dist} [forward|away from you|left|right]{taken_back} [back|towards you]"
    - "{go} {one} {dist} [back|towards you], not [forward|away from you]"
    - "not [forwards|further out] but backwards: {go} {one} {dist}"
  "put {one} left of {one2}":
    - "{put} {one} [to the |]right of {one2}{taken_back} [left|to the left|left of it]"
    - "{put} {one} [beside|next to] {one2}, not on the right but on the left"
    - "{put} {one} on the left of {one2}, [not|never|rather than] the right"
    - "{put} {one} right{taken_back} left of {one2}"
  "put {one} right of {one2}":
    - "{put} {one} [to the |]left of {one2}{taken_back} [right|to the right|right of it]"
    - "{put} {one} [beside|next to] {one2}, not on the left but on the right"
    - "{put} {one} on the right of {one2}, [not|never|rather than] the left"
    - "{put} {one} left{taken_back} right of {one2}"
  "0.75* put {one} behind {one2}":
    - "{put} {one} in front of {one2}{taken_back} behind [it|{one2}]"
    - "{one} goes behind {one2}, not in front[| of it]"
    - "{put} {one} not [in front of|on|beside] but behind {one2}"
  "0.75* put {one} in front of {one2}":
    - "{put} {one} behind {one2}{taken_back} in front [of it|of {one2}]"
    - "{one} goes in front of {one2}, not behind[| it]"
    - "{put} {one} not [behind|on|beside] but in front of {one2}"
  "put {one} {beside} {one2}":
    - "{put} {one} {beside} {spare}{taken_back} {one2}"
    - "{put} {one} {beside} {one2}, [not|and not|rather than] {spare}"
    - "{put} {one} {beside} {spare}. [wrong landmark|sorry, wrong reference|i misspoke], {beside} {one2}"
    - "{put} {one2} {beside} {one}{taken_back} [the other way round|the reverse], {one} {beside} {one2}"
  "0.75* put {one} next to {one2}":
    - "{put} {one} [on|on top of] {one2}{taken_back} [just next to it|beside it]"
    - "{put} {one} next to {one2}, not [on it|on top of it]"
    - "don't stack {one} on {one2}, [just|only] set it [beside|next to|near] it"
  "put {one} on {one2}":
    - "{put} {one} next to {one2}{taken_back} on top of it"
    - "{put} {one2} on {one}{taken_back} [the other way round, |]{one} on {one2}"
    - "{one} on {one2}, not {one2} on {one}"
    - "{put} {one} on {spare}{taken_back} on {one2}"
    - "[a|make a] [two-high|two-storey|small] [stack|tower]: {one} on top, {one2} [below|underneath|at the bottom]"
    - "stack {one} and {one2}, with [the former|the first|{one}] on top"
    - "stack {one2} and {one}, with [the latter|the second|{one}] on top"
    - "[stack|pile] {one} and {one2} so that {one2} is [underneath|at the bottom|the lower one]"
    - "[upstairs|top|upper]: {one}[,|;] [downstairs|bottom|lower]: {one2}"
    - "{one} [rides|sits|perches] on {one2}, [piggyback|like a hat|not the reverse]"
    - "{one2} is on {one} [now|at the moment|right now][.|,|;] [reverse that|flip the order|make it the other way round|i want the opposite]"
    - "{one2} is [sitting|stacked|resting] on {one}, but [it should be the other way round|that's backwards, fix it|they should be reversed]"
    - "{one} is [under|beneath|underneath] {one2}[,|;|.] [get it on top instead|it should be the top one|reverse them]"
    - "[instead of|rather than] {one2} on {one}, [i want|let's have|stack] {one} on {one2}"
    - "[restack|redo] {one} and {one2} so {one} is [on top|the upper one|uppermost]"
    - "[you|someone|i] stacked {one2} on {one}. [wrong way round|upside down], [switch who's on top|invert the stack]"
    - "it's {one}'s turn to be on top of {one2}"
  "put {one} in {holder}":
    - "{put} {one} in {holder9}{taken_back} [in |]{holder}"
    - "{one} doesn't go in {holder9}, it goes in {holder}"
    - "{put} {one} [next to|beside|behind] {holder}{taken_back} [in it|inside it]"
    - "not {spare} but {one} [goes|belongs] in {holder}"
  "swap {one} with {one2}":
    - "{swap} {one} [and|with] {spare}{taken_back} [with |]{one2}"
    - "{swap} {spare}{taken_back} {one} [and|with] {one2}"
    - "{swap} {spare} and {spare2}{taken_back} {one} and {one2}"
    - "{swap} {one} with {one2}, [not|rather than|and not] with {spare}"
    - "{put} {one} next to {one2}{taken_back} [just swap them|swap the two|have them trade places]"
    - "it's not {spare} that should [swap|trade places] with {one2}, it's {one}"
  "0.75* arrange {all} as {shape}":
    - "{arrange} {all} in {shape9}{taken_back} {shape}"
    - "{arrange} {all} in {shape9}. [hmm, make it|no, better make that|actually i'd prefer] {shape}"
    - "[group|sort] {all} by {trait}{taken_back} just put them in {shape}"
  "{to_do} then keep {spare}":
    - "{to_do}, [and whatever you do|but for heaven's sake|but please] don't [touch|move|bump|disturb] {spare}"
    - "{to_do} without [moving|touching|shifting|disturbing|budging] {spare}"
    - "[hands off|keep your gripper off|stay away from|don't you dare touch] {spare}[.|!|,] {to_do}"
    - "{spare} is [fragile|glued down|not mine|still wet|hot], so [leave it be|don't touch it|let it be]. {to_do}"
    - "{to_do}. {spare} [must not|mustn't|is not to|may not|cannot] be [moved|touched|disturbed]"
    - "{to_do} while [keeping|leaving] {spare} [in place|where it is|untouched|as it is]"
    - "[constraint|rule|note|important]: {spare} [stays|is fixed|is locked|doesn't move]. [task: |now |]{to_do}"
    - "{to_do}, [as long as|provided|on condition that|so long as] {spare} [stays put|doesn't move|is left alone]"
    - "{spare} is [fine|perfect|good] where it is, [leave it|don't move it]. just {to_do}"
    - "{to_do}; {spare} [stays|remains] [exactly |right |][where it is|put|in place]"
    - "[under no circumstances|on no account|never] [move|touch] {spare}. {to_do}"
    - "{to_do}, {spare} no touch[| please]"
    - "{to_do} ({spare} is off limits)"
  "{to_do} then keep {spare} and {spare2}":
    - "{to_do}, but [leave|keep] {spare} and {spare2} [alone|where they are|untouched]"
    - "[touch|move] neither {spare} nor {spare2}[,|;|.] {to_do}"
    - "{to_do} without [moving|touching|disturbing] [either |]{spare} or {spare2}"
    - "{spare} and {spare2} [stay put|are off limits|must not move]. {to_do}"
    - "don't [touch|move] {spare}, and not {spare2} either. {to_do}"
  "put {one} {place} then keep {spare}":
    - "[don't|do not] [move|touch] {spare}[,|;|.] {put} {one} {place} instead"
    - "{spare} stays, {one} goes {place}"
    - "{one} {place}, {spare} [unchanged|untouched|stays as is]"
    - "[let {spare} be|leave {spare} in peace] and {put} {one} {place}"
  "0.5* put {one} {place} then keep all {pair}":
    - "{put} {one} {place} [and|but] [leave the {pair} alone|don't touch the {pair}|keep off the {pair}]"
    - "[the|both] {pair} [stay where they are|must not move]; {one} goes {place}"
  "0.5* swap {one} with {one2} then keep {spare}":
    - "{swap} {one} and {one2}, [leaving|with] {spare} [where it is|untouched]"
    - "{one} and {one2} [trade|change] {spots} but {spare} [doesn't move|stays put]"
  "0.75* {to_do} then {to_do2} then keep {spare}":
    - "{to_do} and {to_do2}, all without [touching|moving] {spare}"
    - "{to_do}, [leave {spare} alone|don't touch {spare}], and {to_do2}"
    - "{spare} [stays put|must not move] throughout. {to_do}, then {to_do2}"
  "0.25* put {one} {direction} by {dist} then keep {spare}":
    - "{go} {one} {dist} {direction}, [but not {spare}, that stays|and hold off touching {spare}|{spare} stays]"
  "0.5* put any {noun} {place}":
    - "{put} [any|some] {noun} {place}, [i don't care which|doesn't matter which|but not all of them]"
    - "not every {noun}, just [any one|one of them, your pick], {place}"
  "put {group} except {member} {place}":
    - "{put} {group} {place}, with the exception of {member}"
    - "with the exception of {member}, {group} should [go|be] {place}"
    - "{group} [should go|must end up] {place}. [not {member}, though|{member} doesn't|that doesn't include {member}|{member} is exempt]"
    - "{put} {group} {place} [but leave|but skip|and leave out|but hold back] {member}"
    - "{put} {group} {place}. oh, [except|apart from|but not|all but] {member}"
    - "{put} {group}, {member} [excepted|excluded|aside], {place}"
    - "i want {group} {place}, [just not|only not|though not] {member}"
    - "[of|out of|among] {group}, only {member} stays; [the rest go|the others go|move the others] {place}"
    - "{take} {group}, [leave out|skip|ignore] {member}, and {put} the [rest|others|remainder] {place}"
    - "{group} [minus|w/o|without|excl.|less] {member}[:| ->|,] {place}"
    - "[barring|aside from|save for|all except] {member}, {group} [can go|should be moved] {place}"
    - "{put} {group} {place}. [the one exception is|the only one to skip is|exception:] {member}"
    - "i'm still using {member}, so leave it, but otherwise {put} {group} {place}"
    - "{group} {place} please, but {member} no"
    - "{put} {group} {place}{taken_back} all of them but {member}"
  "put {group} except {member} and {member2} {place}":
    - "{put} {group} {place} [except|apart from|other than|save] {member} and {member2}"
    - "{put} {group} {place}, but [neither {member} nor {member2}|not {member} or {member2}|not {member} and not {member2}]"
    - "[leaving|with] {member} and {member2} where they are, {put} {group} {place}"
    - "{member} and {member2} [stay|are exempt|don't move]; [otherwise|apart from that], {group} should go {place}"
    - "{group} should go {place}, with two exceptions: {member} and {member2}"
    - "{put} {group} {place} except {member}. oh, and [except|not] {member2} [either|]"
    - "[skip|exclude] {member}, [skip|exclude] {member2}, and {put} the rest of {group} {place}"
  "put all thing except {other} {place}":
    - "[anything|everything|whatever is] [but|other than|that isn't] {other} [goes|should go] {place}"
    - "if it isn't {other}, [it goes|put it] {place}"
    - "[only|just] {other} [stays|remains]. [everything else|the rest|all the rest] [goes|moves] {place}"
    - "[keep|leave] {other} [put|as is|be], and [sweep|move|clear] [all else|the other stuff|whatever else there is] {place}"
    - "{other} is the only thing that [shouldn't|doesn't|mustn't] go {place}"
    - "{put} [all but|the whole lot bar|every object save] {other} {place}"
    - "i need {other} where it is; the [remaining|other] [items|things] can go {place}"
  "put all thing except {other} and {other2} {place}":
    - "[everything|anything] that is neither {other} nor {other2} goes {place}"
    - "[keep|leave] {other} and {other2} [where they are|alone], [the rest|everything else] goes {place}"
    - "{put} [all but|everything bar|the lot except] {other} and {other2} {place}"
    - "only {other} and {other2} stay. {put} [the others|all the rest|what's left] {place}"
  "0.5* put all thing except {other} and {other2} and {other3} {place}":
    - "{put} everything {place} [except|but not|apart from] {other}, {other2} and {other3}"
    - "{other}, {other2} and {other3} stay; [everything else|the rest] goes {place}"
  "0.5* put all thing except all {pair} {place}":
    - "{put} [everything|anything] [but|other than|that isn't one of] the {pair} {place}"
    - "the {pair} stay, [the rest|everything else] goes {place}"
  "0.75* put all thing except all {color} thing {place}":
    - "{put} [everything|anything|whatever] [that isn't|that's not|which is not] {color} {place}"
    - "all the non-{color} [things|objects|stuff] [go|should go] {place}"
    - "{color} things stay, [the rest|every other colour] goes {place}"
  "0.75* put all thing except {holder} in {holder}":
    - "{put} everything else [in|into] {holder}"
    - "{holder} stays, and [all the rest|everything else|all the other stuff] goes [in it|inside]"
    - "[fill|load] {holder} with [all the other objects|everything else]"
  "0.5* put all thing except {other} and {holder} in {holder}":
    - "[apart from|except for] {other}, [all the other stuff|everything else] goes [in|into] {holder}"
    - "leave {other} out and [pack|put] [the rest|everything else] [in|into] {holder}"
  "put {other} {place} then put all thing except {other} {place2}":
    - "{put} {other} {place} and [everything else|the rest|all the others] {place2}"
    - "{other} goes {place}; [whatever is left|all the other stuff|the remainder] goes {place2}"
    - "{other} {place}, [rest|others|all else] {place2}"
    - "[separate|split] {other} from the rest: it goes {place}, they go {place2}"
  "0.5* put {member} {place} then put {group} except {member} {place2}":
    - "[of|out of] {group}, {member} goes {place} and [the rest|the others] {place2}"
    - "{put} {member} {place}, and the rest of {group} {place2}"
  "0.5* put {group} except {member} {place} then put {member} {place2}":
    - "{put} {group} {place}, except {member}, which goes {place2}"
    - "{group} should go {place}, [all but|apart from] {member}: [that one goes|put that] {place2}"
  "0.5* put all {pair} {place} then put all thing except all {pair} {place2}":
    - "the {pair} go {place}, [everything else|the rest] {place2}"
    - "{put} [both|the] {pair} {place} and [all the other things|what remains] {place2}"
  "put {counted} except {counted} that is in {holder} {place}":
    - "{put} [all|the|any] {counted} [that aren't|not|that are not] [in|inside] {holder} {place}"
    - "[the|all] {counted} [outside|outside of] {holder} [go|should go] {place}"
    - "{counted} in {holder} can stay, the [other ones|others] go {place}"
    - "{put} the {counted} {place}, except [those|the ones|any] in {holder}"
  "0.75* put {counted} except {counted} that is in {holder} in {holder}":
    - "[whichever|any] {counted} [aren't|are not] in {holder} yet, [put them in|add them|put them there]"
    - "{put} the {counted} that are still outside {holder} [into it|inside it]"
    - "some {counted} are in {holder} already; [put the rest in|add the others] too"
  "0.5* put all thing except all thing that is on {other} {place}":
    - "{put} [everything|all|whatever] that [is not|isn't] on {other} {place}"
    - "[what's|anything] on {other} stays, [the rest|everything else] goes {place}"
  "0.5* put all thing except all thing that is in {holder} {place}":
    - "{put} [everything|all|anything] that [is not|isn't] in {holder} {place}"
    - "[except for|apart from] [the contents of|what's in] {holder}, {put} everything {place}"
  "0.5* put {counted} except {counted} that is {relation} {place}":
    - "{put} the {counted} {place}, [but not|except|skipping] [the ones|those] {relation}"
    - "[leave|ignore] the {counted} [that are|sitting] {relation} and {put} the [other ones|others] {place}"
  "0.75* arrange {group} except {member} as {shape}":
    - "make {shape} [of|from|with] {group}, [leaving out|but skip|without|not counting] {member}"
    - "{member} [sits this one out|stays out of it]; {arrange} the rest of {group} in {shape}"
    - "{arrange} {group} in {shape}. [don't include|no need for|leave out] {member}"
  "0.25* arrange {group} except {member} and {member2} as {shape}":
    - "{arrange} {group} in {shape}, [all but|leaving out|without] {member} and {member2}"
  "0.5* arrange all thing except {other} as {shape}":
    - "[use|take] [anything and everything|everything] but {other} [to|and] make {shape}"
    - "{other} stays where it is, [the rest|the others] [form|make] {shape}"
  "0.5* put {group} except {member} {direction} by {dist}":
    - "{go} {group} {dist} {direction}, [all but|except|but not] {member}"
    - "{member} stays; {go} the rest of {group} {direction} by {dist}"
  "put all thing that is in {holder} in {holder2}":
    - "[empty|empty out|unload|decant|unpack] {holder} into {holder2}"
    - "[transfer|move|shift] the contents of {holder} [to|into|over to] {holder2}"
    - "[whatever|everything that|all that|anything that] is in {holder} [goes|should go|belongs] in {holder2}"
    - "[take|get] everything out of {holder} and [put|drop] it [all |]in {holder2}"
    - "[fill|load] {holder2} with [what's in|the contents of|the stuff from] {holder}"
    - "{holder2} [gets|takes|should receive] [everything|all the things] [from|in|that's now in] {holder}"
    - "i need {holder} empty, so [move|put] [its contents|what's in it|the stuff] [in|into] {holder2}"
    - "from {holder} to {holder2}, [everything|all of it|the lot]"
    - "{holder} contents [->|=>|to] {holder2}"
    - "[clear|clean] out {holder}; [it all|the stuff inside|what was in it] goes in {holder2}"
    - "i [packed|filled] {holder} by mistake, [it should all be|everything in it belongs] in {holder2}"
    - "[repack|rehome|relocate] {holder}'s contents [in|into] {holder2}"
    - "all things inside {holder}, please make go inside {holder2}"
    - "into {holder2} goes [whatever|everything] {holder} [holds|contains]"
  "put all thing that is in {holder} {place}":
    - "[empty|unload|unpack] {holder} and {put} [the contents|what was in it|everything from it] {place}"
    - "[the contents of|the things inside|whatever's in] {holder} should [go|end up] {place}"
    - "see {holder}? {put} [what's in it|its contents|all that it holds] {place}"
    - "[not {holder} itself, just|leave nothing in {holder}: put] [what's in it|its contents] {place}"
  "0.75* put all thing that is in {holder} except {spare} in {holder2}":
    - "[empty|unload] {holder} into {holder2}, [except for|all but|but leave] {spare}"
    - "everything in {holder} [but|except|other than] {spare} goes [in|into] {holder2}"
    - "{spare} stays in {holder}; the rest of [its contents|what's in there] goes to {holder2}"
  "0.75* put {counted} that is in {holder} in {holder2}":
    - "[move|transfer] [the|all the] {counted} [from|out of] {holder} [to|into] {holder2}"
    - "[pick|fish] the {counted} out of {holder} and [drop|put] them in {holder2}"
    - "[any|whatever] {counted} [in|inside] {holder} [should go|belong] in {holder2}"
  "0.5* put all thing that is in {holder} and all thing that is in {holder2} in {holder3}":
    - "empty [both |]{holder} and {holder2} into {holder3}"
    - "[combine|merge|pool] the contents of {holder} and {holder2} in {holder3}"
  "0.75* put all thing that is in {holder} aside then put {one} in {holder}":
    - "empty {holder}[,| and] then [put|drop] {one} in it"
    - "[clear out|unload] {holder} to make room for {one}, and put that in"
    - "put {one} in {holder}, but [empty it first|take everything out of it first]"
  "0.5* put all thing that is in {holder} in {holder2} then put {holder} {place}":
    - "empty {holder} into {holder2}, then {put} {holder} {place}"
    - "[once|after] you've emptied {holder} into {holder2}, {put} the [former|empty one] {place}"
  "0.25* put all thing that is on {one} on {one2}":
    - "[move|transfer] [everything|whatever is|what's] on {one} [onto|over onto] {one2}"
  "0.5* put all thing that is on {one} in {holder}":
    - "clear [off |]{one} into {holder}"
    - "[whatever|everything that] is on top of {one} goes in {holder}"
  "0.75* arrange {one} and {one2} as stack":
    - "stack [these |]two, bottom [first|to top]: {one}, {one2}"
    - "[a|build a] tower of two, {one} [then|and then|followed by] {one2}, [going up|from the bottom]"
    - "[from the top|top to bottom|top down], stack {one2} and {one}"
  "arrange {one} and {one2} and {one3} as stack":
    - "[going up|from the table up|from the ground up|ascending|base first][,|:] stack {one}, {one2}[,| and] {one3}"
    - "[bottom|base][:| =] {one}, [middle|mid][:| =] {one2}, top[:| =] {one3}"
    - "top[:| =] {one3}, [middle|mid][:| =] {one2}, [bottom|base][:| =] {one}"
    - "[level|layer|floor|tier] 1 {one}, [level|layer|floor|tier] 2 {one2}, [level|layer|floor|tier] 3 {one3}"
    - "ground floor {one}, [next floor|middle floor] {one2}, [penthouse|roof|attic] {one3}"
    - "[build|make] a snowman: {one} is the [feet|base], {one2} the [tummy|body], {one3} the head"
    - "sandwich {one2} between {one} [below|underneath|on the bottom] and {one3} [above|on top]"
    - "[make|stack] a sandwich with {one3} on top, {one} on the bottom and {one2} as the filling"
    - "a [tower|stack] [with|that has] {one3} [on top|at the top], {one2} [under it|beneath that|below], and {one} [under that|at the very bottom]"
    - "a [stack|pile] with {one2} in the middle, {one} [under|below|beneath] it and {one3} [over|above|on] it"
    - "stack {one}, {one2} and {one3}, [first named|first one] [lowest|at the bottom]"
    - "stack {one3}, {one2} and {one}, [first named|first one] [highest|on top]"
    - "stack {one3}, {one2} and {one} in reverse order, so {one} is the base"
    - "[reading|looking|counting] [downwards|from above|from the top] the [pile|stack] should [be|go|read] {one3}, {one2}, {one}"
    - "[reading|counting] [upwards|from below] the [pile|tower] should [be|go|read] {one}, {one2}, {one3}"
    - "{one} [supports|carries|holds up] {one2}, which [supports|carries|holds up] {one3}"
    - "{one3} [sits|rests|stands] on {one2}, which [sits|rests|stands] on {one}"
    - "{one} under {one2} under {one3}[|, stacked|, one pile]"
    - "{one3} [over|atop|on top of] {one2} [over|atop|on top of] {one}"
    - "stack({one}, {one2}, {one3})[| bottom-up| # base first]"
    - "tower please. down is {one}, middle is {one2}, up is {one3}"
    - "so um a stack, {one} goes down first, then like {one2} on that, and then {one3} right at the top"
    - "pile {one2} and then {one3} [onto|on top of] {one}[|, one above the other]"
    - "stack {one}, {one2} and {one3} with {one3} highest and {one} lowest"
    - "stack {one2}, {one3} and {one}. {one} [has to be|must be|is] the base and {one3} the top"
    - "the [tower|stack] is {one} on {one2} on {one3} [now|at present]. [invert it|reverse the order|rebuild it upside down]"
    - "right now it's {one3}, {one2}, {one} from the bottom up; [reverse|invert|flip the order of] the stack"
    - "stack {one}, then {one2}, then {spare}{taken_back} {one3} on top"
    - "[totem pole|layer cake|jenga time]: {one} lowest, {one2} next, {one3} highest"
  "put {other} on {one2} then put {one3} on {other}":
    - "{put} {other} on {one2}, [and then|then|and] {one3} on [{other}|top of that|top of both]"
    - "{other} goes on {one2}, and on {other} goes {one3}"
    - "[once|after|when] {other} is on {one2}, [add|stack] {one3} on top"
    - "[stack|put] {other} on {one2} and [cap|top|finish] [it|the pile] [off |]with {one3}"
  "0.75* put {one} on {other2} then put {other2} on {one3}":
    - "{one} [should be|goes|sits] on {other2}, and {other2} [on|should be on] {one3}"
    - "i want {one} on top of {other2} and {other2} on top of {one3}"
    - "on({one}, {other2})[,| and| &] on({other2}, {one3})"
  "arrange {one} and {one2} and {one3} and {one4} as stack":
    - "stack {one}, {one2}, {one3} and {one4}[ in that order|, bottom to top|, starting at the bottom| from the base up]"
    - "[top to bottom|from the top down|highest first], [stack|pile] {one4}, {one3}, {one2}[,| and] {one}"
    - "a four-[high|storey|level] tower: {one} at the base, then {one2}, then {one3}, [and|with] {one4} on top"
    - "{one4} on {one3} on {one2} on {one}"
    - "a [tower|pile] with {one4} at the top, {one3} below it, then {one2}, and {one} at the [bottom|very bottom]"
    - "[begin|start] with {one}, [stack|add] {one2} on it, then {one3}, and [crown it with|finish with|last] {one4}"
    - "[stack|tower] levels: 1 {one}, 2 {one2}, 3 {one3}, 4 {one4}"
    - "{one} is the [base|foundation] and {one4} the [top|peak]; between them, going up, {one2} and {one3}"
    - "[onto|on] {one} [pile|stack] {one2}, {one3} and {one4}, one above the other, in that order"
    - "{one} [under|beneath] {one2}, {one2} [under|beneath] {one3}, {one3} [under|beneath] {one4}"
  "0.5* put {other} on {one2} then put {other3} on {other} then put {one4} on {other3}":
    - "{put} {other} on {one2}, {other3} on {other}[,| and] {one4} on {other3}"
    - "{other} onto {one2}, then {other3} on top of that, then {one4} on top of that"
  "put {one} on {one2} then put {one3} on {one4}":
    - "[make|build] two [stacks|piles|towers]: {one} on {one2}[,| and] {one3} on {one4}"
    - "{put} {one} on {one2} and, separately, {one3} on {one4}"
    - "{one2} gets {one} on top, and {one4} gets {one3}"
    - "stack {one} and {one3} on {one2} and {one4} respectively"
  "arrange largest first {all} as stack":
    - "[pile|stack] {all} [like a pyramid|pyramid style|like a wedding cake]"
    - "[build|make] a tower [of|from] {all} that gets [smaller|narrower] [as it goes up|towards the top]"
    - "stack {all}, each [one |]smaller than the one [below|under it|beneath]"
    - "stack {all} so that nothing [sits|rests] on anything smaller"
    - "[big|large] ones [at the bottom|below], [little|small] ones [on top|above]: stack {all}"
    - "stack {all}, [starting|beginning] with the [biggest|largest] and ending with the [smallest|tiniest]"
    - "[pile|stack] {all} in [descending|decreasing] size from the [bottom|base] up"
    - "stack {all}, small to big from the top down"
  "arrange smallest first {all} as stack":
    - "stack {all} with the [smallest|tiniest|littlest] [at the bottom|as the base|underneath]"
    - "stack {all} [so|such that] the [biggest|largest] [ends up|is] on top, in size order"
    - "[build|make] an [upside-down|inverted] pyramid [stack |]of {all}"
    - "stack {all}, each [one |][bigger|larger] than the one [below|under it]"
    - "a tower of {all}, [growing|getting bigger] [as it rises|towards the top]"
  "arrange {one} and {one2} and {one3} as line":
    - "[from left to right|left to right|l to r|starting on the left][,|:] [line up |]{one}, {one2}[,| and] {one3}"
    - "[from right to left|right to left|r to l|starting on the right][,|:] [line up |]{one3}, {one2}[,| and] {one}"
    - "line up {one}, {one2} and {one3}[ in that order|, left to right| from the left]"
    - "line up {one3}, {one2} and {one}[, right to left| from the right|, going leftwards|, beginning at the right end]"
    - "a row with {one} on the left, {one2} in the [middle|centre] and {one3} on the right"
    - "a row with {one3} on the right, {one2} in the [middle|centre] and {one} on the left"
    - "[make|form] a [line|row] with {one2} in the middle, {one} at the left end and {one3} at the right end"
    - "[make|form] a [line|row] with {one2} in the middle, {one3} at the right end and {one} at the left end"
    - "in a row: {one} leftmost, [then|next] {one2}, {one3} rightmost"
    - "in a row: {one3} rightmost, [then|next] {one2}, {one} leftmost"
    - "the [row|line] should read {one}, {one2}, {one3}[| like a sentence| from the left]"
    - "the [row|line] should read {one3}, {one2}, {one} [from the right|if you go right to left]"
    - "[row|line|lineup]: left[:| =] {one}, [middle|centre][:| =] {one2}, right[:| =] {one3}"
    - "{one}, {one2} and {one3} side by side, in that order[| please]"
    - "[start|begin] a [row|line] with {one} on the left, [continue|carry on] with {one2} and [end|finish] with {one3}"
    - "[start|begin] a [row|line] with {one3} on the right, [continue|carry on] with {one2} and [end|finish] with {one}"
    - "line up {one3}, {one2} and {one}, but in [reverse|the opposite] order"
    - "line up {one}, {one2}, {one3} from right to left{taken_back} left to right"
    - "line up {one3}, {one2}, {one} from left to right{taken_back} right to left"
    - "[class photo|group picture|roll call]! {one}, then {one2}, then {one3}, shoulder to shoulder from the left"
    - "put {one}, {one2} and {one3} in a row so that {one} is furthest left and {one3} furthest right"
    - "please make line, first left is {one}, after {one2}, after {one3}"
  "0.5* arrange {one} and {one2} as line":
    - "[line up|set out] {one} and {one2} [side by side|in a row], [the first|the former|{one}] on the left"
    - "[line up|set out] {one2} and {one} [side by side|in a row], [the first|the former|{one2}] on the right"
  "arrange {one} and {one2} and {one3} and {one4} as line":
    - "[left to right|from the left|going rightwards][,|:] [line up |a row of |]{one}, {one2}, {one3}[,| and] {one4}"
    - "[right to left|from the right|going leftwards][,|:] [line up |a row of |]{one4}, {one3}, {one2}[,| and] {one}"
    - "a row [starting|beginning] with {one} at the left, then {one2}, then {one3}, and {one4} at the right end"
    - "a row [starting|beginning] with {one4} at the right, then {one3}, then {one2}, and {one} at the left end"
    - "line them up [like so|like this|as follows]: {one} - {one2} - {one3} - {one4}"
    - "[slots|positions] in a row from the left: 1 {one}, 2 {one2}, 3 {one3}, 4 {one4}"
    - "line up {one4}, {one3}, {one2} and {one} [backwards|in reverse order|from right to left]"
    - "{one} at the left end, {one4} at the right end, and {one2} then {one3} between them, all in a line"
  "0.5* arrange {one} and {one2} and {one3} and {one4} and {one5} as line":
    - "line up {one}, {one2}, {one3}, {one4} and {one5}[ in that order|, left to right]"
    - "[from right to left|starting on the right], line up {one5}, {one4}, {one3}, {one2} and {one}"
  "arrange largest first {all} as line":
    - "line up {all}, [biggest|largest] on the left[|, smallest on the right]"
    - "line up {all}, [smallest|tiniest] on the right[|, biggest on the left], in size order"
    - "a row of {all}, [getting smaller|shrinking] [to the right|from left to right]"
    - "[line up|order] {all} [small to big|from smallest to largest], [right to left|starting on the right]"
    - "set out {all} like russian dolls, [big one|largest] [first|leftmost]"
  "arrange smallest first {all} as line":
    - "line up {all}, [smallest|littlest] on the left[|, biggest on the right]"
    - "line up {all} by size with the [biggest|largest] [on the right|at the right end]"
    - "a row of {all}, [getting bigger|growing] [to the right|from left to right]"
    - "[line up|order] {all} [big to small|from largest to smallest], [right to left|starting on the right]"
    - "{all} in a row, [ascending|increasing] size"
  "0.75* arrange {one} and {one2} and {one3} as triangle":
    - "{one}, {one2} and {one3} [are|should be|become] the [corners|points|vertices] of a triangle"
    - "[a|one] triangle, with {one} at one corner, {one2} at another and {one3} at the third"
    - "{arrange} {one}, {one2} and {one3} not in a line but in a triangle"
  "0.75* arrange {one} and {one2} and {one3} and {one4} as square":
    - "{one}, {one2}, {one3} and {one4} [each take|each get|should each mark] a corner of a square"
    - "[a|make a] two by two [grid|block] [of|from|with] {one}, {one2}, {one3} and {one4}"
    - "square, four corners: {one}, {one2}, {one3}, {one4}"
  "0.5* arrange {one} and {one2} and {one3} and {one4} and {one5} as circle":
    - "[ring a ring o' roses|make a ring|form a circle] with {one}, {one2}, {one3}, {one4} and {one5}"
    - "have {one}, {one2}, {one3}, {one4} and {one5} [sit|stand] in a circle[| like round a campfire]"
  "0.25* arrange {all} as {shape} then put {spare} {place}":
    - "[make|form] {shape} [of|from] {all}, and [afterwards|when that's done] {put} {spare} {place}"
  "put {other} in place of {other2} then put {other2} in place of {other3} then put {other3} in place of {other}":
    - "{other} [takes|gets] {other2}'s [place|spot], {other2} [takes |gets |]{other3}'s, and {other3} [takes |gets |]{other}'s"
    - "[cycle|rotate|permute|rotation]: {other} -> {other2} -> {other3} -> {other}"
    - "{other}, {other2}, {other3}: each [takes|moves to] the [next one's place|spot of the next], [and the last takes the first's|wrapping around]"
    - "[play |]musical chairs with {other}, {other2} and {other3}[|, each moving to the next one's seat]"
    - "[a |do a ]three-way [swap|switch|trade]: {other} to {other2}, {other2} to {other3}, {other3} to {other}"
    - "{other} goes to where {other2} is, {other2} to where {other3} is, and {other3} [fills the gap {other} left|to where {other} started|to {other}'s old spot]"
    - "[shift|move] {other}, {other2} and {other3} round [by one|one place], first to second, second to third, third to first"
    - "{other} replaces {other2}, {other2} replaces {other3}, [and |]{other3} replaces {other}"
    - "[cyclic shift|cyclic permutation|3-cycle|round robin] [of|on|with] {other}, {other2}[,| and] {other3}"
    - "{other} [bumps|kicks out|displaces] {other2}, which takes {other3}'s place, and {other3} [goes round to|ends up in] {other}'s"
    - "[merry-go-round|carousel] time! {other} to {other2}'s spot, {other2} to {other3}'s spot, {other3} to {other}'s spot"
    - "send {other} to the position of {other2}, {other2} to that of {other3}, and {other3} to that of {other}"
    - "pos({other}) := pos({other2}), pos({other2}) := pos({other3}), pos({other3}) := [old |]pos({other})[|, simultaneously]"
    - "{other} go place of {other2}, {other2} go place of {other3}, {other3} go place of {other}"
    - "everybody move along one: {other} into {other2}'s place, {other2} into {other3}'s, {other3} [back |]round to {other}'s"
  "put {other} in place of {other3} then put {other2} in place of {other} then put {other3} in place of {other2}":
    - "[rotate|cycle] {other}, {other2} and {other3} [backwards|in reverse|the other way][|, each to the previous one's spot]"
    - "{other}, {other2}, {other3}: each takes the [previous one's place|place of the one before it], and the first takes the last's"
    - "{other} [goes to|takes] {other3}'s [spot|place], {other2} [to |]{other}'s, and {other3} [to |]{other2}'s"
    - "[reverse|backward] musical chairs with {other}, {other2} and {other3}"
  "put {other2} in place of {other} then put {other3} in place of {other2} then put {other} in place of {other3}":
    - "{other}'s [place|spot] [goes to|is taken by] {other2}, {other2}'s [goes to|is taken by] {other3}, and {other3}'s [goes to|is taken by] {other}"
    - "replace {other} with {other2}, {other2} with {other3}, and {other3} with {other}"
    - "where {other} is put {other2}, where {other2} is put {other3}, [and |]where {other3} is put {other}"
    - "[cycle|rotate]: {other} <- {other2} <- {other3} <- {other}"
    - "{other} gives its [place|seat] to {other2}, {other2} gives its to {other3}, and {other3} gives its to {other}"
  "put {other} in place of {other2} then put {other2} in place of {other3} then put {other3} in place of {other4} then put {other4} in place of {other}":
    - "[rotate|cycle] [the {spots} of |]{other}, {other2}, {other3} and {other4}"
    - "[cycle|rotate|loop]: {other} [->|=>] {other2} -> {other3} -> {other4} -> {other}"
    - "{other} to {other2}'s [spot|place], {other2} to {other3}'s, {other3} to {other4}'s, [and |]{other4} to {other}'s"
    - "{other}, {other2}, {other3} and {other4} each [take|move into] the next one's place[|, the last going to the first's]"
    - "musical chairs[:| for| with] {other}, {other2}, {other3}, {other4}"
    - "{put} {other} where {other2} is, {other2} where {other3} is, {other3} where {other4} is, and {other4} where {other} [is|was]"
    - "[a |]four-way [swap|rotation|trade]: {other} to {other2}, {other2} to {other3}, {other3} to {other4}, {other4} to {other}"
    - "{other} replaces {other2}, {other2} replaces {other3}, {other3} replaces {other4} and {other4} replaces {other}"
    - "[shift|advance] {other}, {other2}, {other3}, {other4} one [seat|position] along that list, wrapping round"
  "0.5* put {other} in place of {other4} then put {other2} in place of {other} then put {other3} in place of {other2} then put {other4} in place of {other3}":
    - "[rotate|cycle] {other}, {other2}, {other3} and {other4} [backwards|in reverse|the opposite way]"
    - "{other}, {other2}, {other3}, {other4}: each [goes to|takes] the spot of the one [named |listed |]before it, the first [goes to|takes] the last one's"
  "0.5* put {other2} in place of {other} then put {other3} in place of {other2} then put {other4} in place of {other3} then put {other} in place of {other4}":
    - "replace {other} with {other2}, {other2} with {other3}, {other3} with {other4}, and {other4} with {other}"
    - "[cycle|rotate]: {other} <- {other2} <- {other3} <- {other4} <- {other}"
  "put {other} in place of {other2} then put {other2} in place of {other3} then put {other3} in place of {other4} then put {other4} in place of {other5} then put {other5} in place of {other}":
    - "[rotate|cycle|musical chairs with] {other}, {other2}, {other3}, {other4} and {other5}"
    - "[cycle|rotation]: {other} -> {other2} -> {other3} -> {other4} -> {other5} -> [{other}|back to the start]"
    - "{other} to {other2}'s [place|spot], {other2} to {other3}'s, {other3} to {other4}'s, {other4} to {other5}'s, and {other5} to {other}'s"
    - "each of {other}, {other2}, {other3}, {other4} and {other5} takes the next one's place, and the last takes the first's"
    - "five-way swap: {other} where {other2} is, {other2} where {other3} is, {other3} where {other4} is, {other4} where {other5} is, {other5} where {other} was"
  "0.25* put {other} in place of {other5} then put {other2} in place of {other} then put {other3} in place of {other2} then put {other4} in place of {other3} then put {other5} in place of {other4}":
    - "[rotate|cycle] {other}, {other2}, {other3}, {other4} and {other5} [backwards|in reverse], each to the previous one's place"
  "swap {one} with {one2} then swap {one3} with {one4}":
    - "{one} <-> {one2}[,|;| and] {one3} <-> {one4}"
    - "[two swaps|double swap|a pair of trades]: {one} [and|with|for] {one2}, {one3} [and|with|for] {one4}"
    - "{one} and {one2} [trade|switch|change] {spots}, [and so do|as do|and likewise] {one3} and {one4}"
    - "[at the same time|simultaneously|in one go], {swap} {one} with {one2} and {one3} with {one4}"
    - "{swap} {one} and {one3} with {one2} and {one4}[,|] respectively"
    - "{one} [trades|swaps|switches] with {one2} while {one3} [trades|swaps|switches] with {one4}"
    - "[pair|couple] one is {one} and {one2}, [pair|couple] two is {one3} and {one4}. swap within each"
    - "{one} and {one2} are [mixed up|in each other's places], and so are {one3} and {one4}. [fix both|sort that out]"
    - "before [swapping|switching] {one3} and {one4}, {swap} {one} and {one2}"
    - "swap({one}, {one2}); swap({one3}, {one4})"
    - "{swap} {one} and {one2}. {one3} and {one4} [too|as well|also need swapping]"
    - "{swap} {one} with {one2}, and {one3} with {spare}{taken_back} {one4}"
  "0.25* swap {one} with {one2} then swap {one3} with {one4} then swap {one5} with {one6}":
    - "[three swaps:|swap|exchange] {one} with {one2}, {one3} with {one4}, and {one5} with {one6}"
  "put {other} {sideways} by {dist} then put {other} {depthwise} by {dist2}":
    - "{go} {other} {dist} {sideways} and {dist2} {depthwise}"
    - "{go} {other} {sideways} by {dist}, then {depthwise} by {dist2}"
    - "{other}: {sideways} {dist}, {depthwise} {dist2}"
    - "{other} [needs to go|should move|has to be] {dist} {sideways} and [also |another |]{dist2} {depthwise}"
    - "{go} {other} diagonally, {dist} {sideways} [and|by|plus] {dist2} {depthwise}"
    - "{dist} {sideways}, {dist2} {depthwise}: that's [the move|the offset|the correction] for {other}"
    - "{take} {other}, go {dist} {sideways}, go {dist2} {depthwise}, [let go|set it down]"
    - "give {other} a [nudge|shift] of {dist} {sideways} and one of {dist2} {depthwise}"
  "put {other} {depthwise} by {dist} then put {other} {sideways} by {dist2}":
    - "{go} {other} {dist} {depthwise} and [then |]{dist2} {sideways}"
    - "[offset|translate|jog] {other} {depthwise} {dist} [+|/|and] {sideways} {dist2}"
    - "like a [chess knight|knight's move], {other} goes {dist} {depthwise}, then {dist2} {sideways}"
    - "{go} {other} {dist} {depthwise}, and from there {dist2} {sideways}"
    - "{go} {other} {dist2} {sideways} after [moving|sliding] it {dist} {depthwise}"
    - "i want {other} {dist} {depthwise} and {dist2} {sideways} [from|compared to] where it is"
  "0.5* put {other} {sideways} by {dist} then put {other} {depthwise} by {dist}":
    - "{go} {other} {sideways} and {depthwise}, {dist} each[| way]"
    - "{go} {other} {dist} {sideways} and the same [amount|distance] {depthwise}"
  "0.5* put {other} {sideways} a bit then put {other} {depthwise} a bit":
    - "{go} {other} {bit} {sideways} and {bit2} {depthwise}"
    - "nudge {other} diagonally, {sideways} and {depthwise}"
  "0.5* put {one} {direction} by {dist} then put {one2} {direction2} by {dist2}":
    - "{go} {one} {dist} {direction} and {one2} {dist2} {direction2}"
    - "{one} {direction} {dist}; {one2} {direction2} {dist2}"
  "0.5* put {one} {direction} by {dist} then put {one2} {direction} by {dist2}":
    - "{go} {one} {direction} by {dist} and {one2} by {dist2}"
    - "{go} {one} {dist} {direction}, and {one2} {dist2} [the same way|in the same direction]"
  "0.25* put {one} left by {dist} then put {one2} right by {dist}":
    - "{go} {one} {dist} left and {one2} [the same distance|as much] [right|the other way]"
  "0.25* put {one} right by {dist} then put {one2} left by {dist}":
    - "{go} {one} {dist} right and {one2} [the same distance|as much] [left|the other way]"
  "put {one} in place of {other2} then put {other2} aside":
    - "{put} {one} where {other2} is and {other2} [somewhere else|anywhere|out of the way|wherever]"
    - "{one} takes {other2}'s [spot|place]; {other2} can go [anywhere|wherever there's room|elsewhere]"
    - "{one} [bumps|evicts|ousts] {other2} from its spot, and {other2} goes [to any free space|off to some empty spot]"
    - "[give|hand] {other2}'s [place|spot] to {one} and find {other2} [another|a new one|somewhere else]"
    - "not a swap: {one} goes where {other2} is, and {other2} just goes [aside|somewhere free]"
  "0.75* put {other2} aside then put {one} in place of {other2}":
    - "[move|get] {other2} [out of the way|aside] and {put} {one} [in its place|where it was]"
    - "[clear|shift] {other2} [away|off its spot] so {one} can [have that spot|go there], and put it there"
    - "out with {other2}, in with {one}, same spot"
  "put {one} in place of {other2} then put {other2} {place}":
    - "{put} {one} where {other2} is[ now|], and {other2} {place}"
    - "{one} [takes over|moves into] {other2}'s [spot|position], and {other2} [moves|goes|is sent] {place}"
    - "[substitute|sub in] {one} for {other2}, [which goes|and send the latter] {place}"
    - "{other2}'s place is for {one} now; {other2} itself goes {place}"
  "0.25* put {one} in place of {other2} then put {other2} in place of {other3} then put {other3} aside":
    - "{one} to {other2}'s spot, {other2} to {other3}'s spot, and {other3} [anywhere free|out of the way|somewhere else]"
  "put {one} left of {other3} then put {one2} right of {other3}":
    - "flank {other3} with {one} on the left and {one2} on the right"
    - "{put} {one} and {one2} on either side of {other3}[|, left and right respectively|, the first on the left]"
    - "[one on each side of|either side of] {other3}: {one} left, {one2} right"
    - "{other3} [should have|gets|needs] {one} on its left and {one2} on its right"
    - "{put} {one} to the left of {other3} and {one2} to [the right|its right|the right of it]"
    - "{put} {one} left of {other3}, and {one2} on [the other|its other|the opposite] side of it"
    - "{one} and {one2} [stand guard by|bookend|escort] {other3}, [{one}|the former] on the left, [{one2}|the latter] on the right"
    - "left of {other3}: {one}. right of it: {one2}"
    - "[surround|frame|bracket] {other3} with {one} and {one2}, one [on each side|either side]"
  "put {one} right of {other3} then put {one2} left of {other3}":
    - "flank {other3} with {one} on the right and {one2} on the left"
    - "{put} {one} to the right of {other3} and {one2} to [the left|its left|the left of it]"
    - "{other3} [should have|gets|needs] {one} on its right and {one2} on its left"
    - "{put} {one} right of {other3}, and {one2} [opposite, on its left|on the other side of it]"
    - "like a place setting around {other3}: {one} on the right, {one2} on the left"
  "0.75* put {one} in front of {other3} then put {one2} behind {other3}":
    - "{put} {one} in front of {other3} and {one2} behind [it|{other3}]"
    - "{other3} [should have|gets] {one} in front and {one2} [behind|at its back]"
    - "{put} {one} and {one2} on the near and far sides of {other3}[,|] respectively"
  "0.5* put {one} behind {other3} then put {one2} in front of {other3}":
    - "{put} {one} behind {other3} and {one2} in front [of it|]"
    - "[box|hem] {other3} in, with {one} behind and {one2} in front"
  "0.5* put {one} left of {spare} then put {one2} right of {spare} then keep {spare}":
    - "without moving {spare}, put {one} on its left and {one2} on its right"
    - "{spare} stays put; {one} goes to its left, {one2} to its right"
  "0.75* put leftmost {pair} left of {other} then put rightmost {pair} right of {other}":
    - "{put} the [two |]{pair} [on either side of|one on each side of] {other}"
    - "flank {other} with [the|both|the two] {pair}"
    - "{other} should have one of the two {pair} on each side"
  "0.5* put {one} left of {other3} by {dist} then put {one2} right of {other3} by {dist}":
    - "{put} {one} and {one2} {dist} to the left and right of {other3}[| respectively]"
    - "flank {other3} with {one} on the left and {one2} on the right, {dist} [away|gap] [each|on both sides]"
  "0.25* put {one} left of {other5} then put {one2} right of {other5} then put {one3} in front of {other5} then put {one4} behind {other5}":
    - "surround {other5}: {one} on the left, {one2} on the right, {one3} in front, {one4} behind"
  "put all {blocks} in matching {bowls}":
    - "{put} [each|every] {blocks} in the {bowls} [of the same|of its own|with the matching] [color|colour]"
    - "match [each|every] {blocks} [to|with] its {bowls} by [color|colour][| and drop it in]"
    - "[each|every] {blocks} [goes|belongs|lives] in the {bowls} that [matches it|is the same colour|shares its color]"
    - "[each|every] {bowls} [gets|should hold|takes] [the|any|every] {blocks} of its [own |][color|colour]"
    - "[color|colour][-| ][match|code|sort]: {blocks} into {bowls}, [all of them|every one]"
    - "for [each|every] {blocks}, find the same-[colored|coloured] {bowls} and put it [in|there|inside]"
    - "red {blocks} in red {bowls}, blue in blue, and so on"
    - "for b in {blocks}: put b in {bowls} where color [==|matches] b.color"
    - "[help|let] every {blocks} [go home to|find its home in] the {bowls} that looks the same colour"
    - "no {blocks} should be left outside its [matching|same-colour] {bowls}"
    - "every {blocks} same color {bowls} inside please"
    - "sort every {blocks} into the [right|corresponding|appropriate] {bowls}, going by [color|colour]"
    - "whatever [color|colour] a {blocks} is, that's the {bowls} it goes in. do them all"
    - "pair [up |]each {blocks} with a {bowls} of like [colour|color|hue], one inside the other"
  "0.25* put all {blocks} in matching {bowls} then put {spare} {place}":
    - "{put} each {blocks} in its matching {bowls}, [then|and after that] {put} {spare} {place}"
  "0.25* put all {blocks} in matching {bowls} then keep {spare}":
    - "{put} every {blocks} in the {bowls} of its [colour|color], [and don't touch|without moving] {spare}"
  "group {all} by color":
    - "[put|get] {all} into [colour|color] [groups|families|teams]"
    - "sort {all}: reds with reds, blues with blues, [and so on|etc]"
    - "[no mixing colours|don't mix colors|one colour per corner]: [sort|separate] {all}"
    - "[sort|group] {all} by [type|size|shape]{taken_back} by [color|colour]"
    - "[sort|group] {all} not by [type|shape|size] but by [color|colour]"
    - "{all} [group by|groupby|order into groups by] [color|colour]"
  "group {all} by type":
    - "[sort|group] {all} by [color|colour|size]{taken_back} by type"
    - "[sort|group] {all} by [what they are|type], [not|never mind|regardless of] [color|colour]"
    - "[birds of a feather|like goes with like]: [sort|group] {all}"
    - "[cluster|gather] {all} so that identical [things|items] [sit together|share a corner]"
    - "[separate|split] {all} so no quadrant has two different types"
  "0.5* group {group} except {member} by {trait}":
    - "[group|sort] {group} by {trait}, [but leave out|skipping|all except] {member}"
    - "{member} stays [out of it|where it is]; [sort|group] the rest of {group} by {trait}"
  "0.25* group all thing except {other} by {trait}":
    - "[leave|skip] {other} and [sort|group] [the rest|everything else] by {trait}"
  "0.75* put all {pair} {place} then put all {pair2} {place2}":
    - "[separate|split up] the {pair} and the {pair2}: the [former|first lot] {place}, the [latter|second lot] {place2}"
    - "{pair} {place}, {pair2} {place2}"
    - "the {pair} go {place}, [whereas|while|and] the {pair2} go {place2}"
  "0.5* put all {pair} in {holder} then put all {pair2} in {holder2}":
    - "sort the {pair} into {holder} and the {pair2} into {holder2}"
    - "{holder} is for {pair}, {holder2} [is |]for {pair2}. [sort them|put them away]"
