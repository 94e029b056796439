# English. To add a language, translate a copy of this file, and list it in src/catalogues.rs.
#
# A list such as $cells also comes as $cells-count. A house such as $house also comes as $house-in and
# $house-of, which are the `.in` and `.of` forms of its message.

## Lists, houses and shapes

and = and
or = or
semicolon = {"; "}
row = row { $name }
    .in = { row }
    .of = { row }
column = column { $name }
    .in = { column }
    .of = { column }
box = box { $name }
    .in = { box }
    .of = { box }
box-at = the box at { $name }
    .in = { box-at }
    .of = { box-at }
region-at = the region at { $name }
    .in = { region-at }
    .of = { region-at }
diagonal-from = the diagonal from { $name }
    .in = { diagonal-from }
    .of = { diagonal-from }
shape-diagonal = { $name } diagonal
shape-tall = { $name } with tall boxes
shape-jigsaw = { $name } jigsaw
shape-twin = { $name } twin
shape-samurai = { $name } Samurai
shape-grids = { $name } in { $grids } grids

## Levels

level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-diabolical = diabolical
level-gentle = gentle

## Techniques

technique-full-house = Full house
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-direct-pointing = Direct pointing
technique-direct-claiming = Direct claiming
technique-direct-hidden-pair = Direct hidden pair
technique-direct-hidden-triple = Direct hidden triple
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-hidden-triple = Hidden triple
technique-naked-quad = Naked quad
technique-hidden-quad = Hidden quad
technique-x-wing = X-wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-xy-wing = XY-wing
technique-xyz-wing = XYZ-wing
technique-w-wing = W-wing
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-colour-trap = Colour trap
technique-colour-wrap = Colour wrap
technique-unique-rectangle = Unique rectangle
technique-unique-loop = Unique loop
technique-bug = Bivalue universal grave
technique-aligned-pair = Aligned pair exclusion
technique-aligned-triple = Aligned triple exclusion
technique-x-cycle = X-cycle
technique-xy-cycle = XY-cycle
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-mixed-cycle = Mixed cycle
technique-mixed-chain = Mixed chain
technique-nishio = Nishio
technique-cell-forcing-chain = Cell forcing chain
technique-region-forcing-chain = Region forcing chain
technique-dynamic-forcing-chain = Dynamic forcing chain
technique-dynamic-forcing-chain-plus = Dynamic forcing chain with patterns
technique-hypothesis = Hypothesis
technique-nested-chain = Forcing chain with chains inside
technique-nested-multiple-chain = Forcing chain with multiple chains inside
technique-nested-dynamic-chain = Forcing chain with dynamic chains inside
technique-finned-x-wing = Finned X-wing
technique-sashimi-x-wing = Sashimi X-wing
technique-finned-swordfish = Finned swordfish
technique-sashimi-swordfish = Sashimi swordfish
technique-finned-jellyfish = Finned jellyfish
technique-sashimi-jellyfish = Sashimi jellyfish
technique-empty-rectangle = Empty rectangle
technique-remote-pair = Remote pair
technique-hidden-rectangle = Hidden rectangle
technique-multi-colour = Multi-colouring
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-wing
technique-grouped-chain = Grouped chain
technique-rule = Variant rule
technique-cage-combination = Cage combination
technique-rule-of-45 = Rule of 45
technique-required-digit = Required digit
technique-rule-case = Case within a rule
technique-combined-sums = Combined sums
technique-rule-chain = Chain through the rules

## Where to look, and what to do

cell-and-peers = { $cell } and its peers
links-from = the links from { $cell }
places-of = the places for { $digit }
cells-with-just = the cells that hold just { $digits }
cells-with-both = the cells that hold both { $digits }
cells-with-extras = the cells with more than two candidates
digit-in = { $digit } in { $cell }
digit-from = { $digit } from { $cells }
place = Place { $digits }.
remove = Remove { $digits }.

## Singles, intersections and subsets

full-house = { $cell } is the last blank in { $house }, which lacks only { $digit }.
hidden-single = In { $house }, { $digit } fits only in { $cell }: { $reasons }.
hidden-single-bare = In { $house }, { $digit } fits only in { $cell }.
clue-blocks = the { $digit } in { $clue } blocks { $cells }
removed-from = it has been removed from { $cells }
naked-single = { $cell } can hold nothing but { $digit }: { $reasons }.
cell-sees = it sees { $clues }
cell-has-lost = it has lost { $digits }
intersection = In { $house }, { $digit } fits only in { $cells }, all in { $other }, so the rest of
    { $other } cannot hold it.
full-intersection = Where { $first } meets { $second }, { $cells } must take { $locked }. That fills them,
    so they hold no other digit, and the rest of the two houses cannot hold those.
digits-of = the { $digits } of { $house }
direct-intersection = In { $first }, { $digit } must lie in { $second }. That leaves it only { $cell } in
    { $third }.
naked-subset = In { $house }, { $cells } can hold only { $digits }, so they use those digits up, and no cell
    that sees them all can hold one.
hidden-subset = In { $house }, { $digits } fit only in { $cells }, so those cells have no room for another
    digit.
direct-subset = In { $house }, { $digits } fill { $cells }. That leaves { $digit } only { $cell }.

## Patterns of one digit

fish = In { $bases }, { $digit } fits only in { $cells }. These lie in { $covers }, which must each take
    their { $digit } from among them.
finned-fish = In { $bases }, { $digit } fits only in { $covers }, or in a fin at { $fins }. Either a fin is
    { $digit }, or those lines take their { $digit } from the fish, so their other cells that see every fin
    cannot hold it.
turbot = In { $first }, { $digit } is in { $a } or { $b }; in { $second }, it is in { $c } or { $d }. { $a }
    and { $c } share { $link }, so it is in { $b } or { $d }, and in no cell that sees both.
empty-rectangle = In { $house }, { $digit } lies in { $near } or { $far }. In { $line } it is in { $tip } or
    { $joint }, and { $joint } would send that of { $house } into { $far }. So no other cell of { $far } that
    sees { $tip } can hold it.
colouring = Following the houses where { $digit } has just two places, it is either in all of { $first } or
    in all of { $second }.
colour-wrap = { $cells } see each other, so it is not their group.
colour-trap = A cell that sees one of each cannot hold it.
multi-colouring = Following the houses where { $digit } has just two places, it is in { $a }, or else in
    { $b }; and it is in { $c }, or else in { $d }. { $touch } see each other, so it is in { $b } or in
    { $d }, and in no cell that sees one of each.

## Wings and sets

pivot = { $pivot } is { $digits }.
wing = If it is { $digits }, { $wing } is { $common }.
wing-result = So one of { $holders } is { $common }, and no cell that sees them all can be.
w-wing = { $a } and { $b } are each { $digits }. In { $house }, { $link } is in { $x }, which sees { $a }, or
    in { $y }, which sees { $b }. So one of the two is { $other }, and no cell that sees both can be.
remote-pair = { $cells } are each { $digits }, and each sees the next, so they take the two in turn. The ends
    differ, and no cell that sees both can hold either digit.
aligned = { $cells } all see { $peers }. In every way to fill them that repeats no digit in a house and
    leaves those something, { $left }.
cell-is = { $cell } is { $digits }
sue-de-coq = { $core } lie in both { $first } and { $second }. Take them with { $a } in { $first } and { $b }
    in { $second }: there are just enough digits to fill these cells, so each is used. That takes { $x } from
    the rest of { $first }, and { $y } from the rest of { $second }.
set-is = { $name } is { $set }
almost-locked = { $sets }. Each has one digit more than it has cells.
one-link = A and B cannot both hold { $link }, so one of them holds all its other digits. A cell that sees
    every place of { $common } in both cannot hold that.
two-links = A and B cannot both hold { $first }, nor both { $second }. So each takes one of those, and all of
    its other digits. Any of these digits goes from a cell that sees all its places.
three-sets = A and B cannot both hold { $first }, nor B and C { $second }. B holds one of the two, so A or C
    holds all its other digits. A cell that sees every place of { $common } in A and C cannot hold that.

## Uniqueness

ring = If { $ring } held only { $pair }, the two could be swapped and the puzzle would have two solutions.
ring-cell = So { $loose }, the only one with other candidates, is neither.
ring-digit = So one of { $loose } is { $extras }, and no cell that sees them all can be.
ring-naked = So one of { $loose } is { $extras }, and with { $cells } it uses up { $digits } in { $house }.
ring-hidden = So one of { $loose } is { $extras }, and in { $house } the digits { $digits } need the other and
    { $cells }.
ring-locked = In { $house }, { $digit } must be in one of { $loose }, so neither can hold the pair's other
    digit.
hidden-rectangle = In { $lines }, { $locked } fits only in { $corner }, { $a } and { $b }. If { $corner } were
    { $other }, { $a } and { $b } would be { $locked }, and { $opposite }, which is { $locked } or { $other },
    would be { $other }. The four could then be swapped, and the puzzle would have two solutions.
grave = Without { $extras }, every blank would have two candidates and every digit two places in a house, and
    the puzzle could not have just one solution.
grave-one = So that is true.
grave-cell = So one of those is true.
grave-digit = So one of those is true, which rules it out of any cell that sees them all.
grave-naked = So one of those is true, and with { $cells } it uses up { $digits } in { $house }.
grave-locked = So one of those is true, and the other cell takes the { $digit } of { $house }.

## Chains

chain = { $chain }. So { $assumption } contradicts itself.
braces = Of cells in braces, one holds the digit or none does.
either = So { $ends }, and a candidate that conflicts with both is false.
cycle = { $chain }. The cycle holds in reverse too, so either every = in it is true or every ≠ is really an
    =. A cell that sees one of each for a digit cannot hold it.
contradiction = Assuming { $assumption } leads to both { $outcome } and { $opposite }:
both-ways = Whether or not { $assumption }, it follows that { $outcome }:
each-digit = Whichever digit { $cell } holds, it follows that { $outcome }:
each-place = Wherever { $digit } goes in { $house }, it follows that { $outcome }:
also = The last step of each gives { $claims } just as well.
with = with { $claims }
by-chain = { $line }, by this chain:
now-intersection = the { $digit } of { $house } now lies in { $other }
now-hidden-pair = { $digits } are now a hidden pair in { $house }
now-naked-pair = { $cells } are now a naked pair of { $digits }
now-x-wing = { $digit } now forms an X-wing in { $lines }

## Hypotheses

hypothesis = No technique at hand leads to a digit, so try out { $cell }, which is { $options }.
try = Try { $assumption }.
singles = Singles give { $singles }.
many-singles = Singles give { $singles } and { $more } more.
no-digit = Then { $cell } has no digit left, so go back.
no-place = Then { $digit } has no place in { $house }, so go back.
split = Then { $cell } is { $options }:
split-fails = Nothing fits in { $cell }, so { $assumption } fails too.
another-solution = That leads to another solution.
too-long = To follow that would take too many trials to show.
guess = So this is a guess: a search finds a solution with { $guess }.
leaves = That leaves { $guess }.

## Round the steps

puzzle-heading = Puzzle { $number }: { $status }
look-at = Look at { $place }.
several-solutions = This has more than one solution, so no step relies on uniqueness, and guesses lead to
    just one.
conditional = One solution under the rules that could be read, but the puzzle states more.
position-unsolvable = This position has no solution.
position-conflict = This position has no solution: { $count ->
        [one] { $parts } cannot hold.
       *[other] { $parts } cannot all hold.
    }
position-culprits = Without { $parts } it has one.
grid-full = The grid is full and right.
grid-full-conditional = The grid is full, and keeps the rules that could be read.
no-such-step = No such step is available here.
grid-key = (1) the pattern, [1] placed, {"{-1}"} removed, <1> a digit that blocks
more-steps = And { $count } more.
more-kinds = And { $count } more: { $kinds }.
tip-digit = This places no digit. --until-digit gives the steps up to the next one.
tip-kinds = --technique NAME lists one kind, and --format json all.

## The page of steps

page-title = Sudoku, step by step
page-pattern = the pattern, or a digit that blocks
page-placed = placed
page-removed = removed
page-strong = strong link: if this is false, that is true
page-weak = weak link: if this is true, that is false
page-keys = The keys ← and → go from step to step.
page-previous = Previous step
page-next = Next step
grid-at = The grid at step { $number }

## Subsets in one house

house-naked = Naked: { $cells-count ->
        [1] cell
       *[other] cells
    } { $cells } can hold only { $digits }.
house-hidden = Hidden: { $digits } { $digits-count ->
        [1] fits
       *[other] fit
    } only in { $cells-count ->
        [1] cell
       *[other] cells
    } { $cells }.
house-loses = { $digits } from cell { $cell }
house-end = Nothing more can go. What is left:
house-cell = cell
house-few-digits = These cannot be filled: cells { $cells } have only { $digits } between them.
house-few-cells = These cannot be filled: { $digits } fit only in { $cells-count ->
        [1] cell
       *[other] cells
    } { $cells }.
house-question = Which cells make a naked or a hidden subset that removes something? Type their numbers:
house-right = Right.
house-wrong = Not right: those cells make no subset that removes something.

## Sheets and books

sheet-title = Sudoku
solutions = Solutions
contents = Contents
book-size = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
chapter-level = Level: { $level }
chapter-kind = { $kind }: { $level }
chapter-letters = { $name } in letters
rule-boxes = Each row, column and box holds each of { $symbols } once.
rule-regions = Each row, column and outlined region holds each of { $symbols } once.
# What stands for $symbols where each puzzle has letters of its own.
rule-letters = the letters above the grid
rule-diagonals = So does each shaded diagonal.
rule-marks = A cell with pencil marks holds one of them.
rule-grids = That holds in each of the { $grids } grids; a shared box belongs to both grids that share it.

## The game

game-title = { $shape }: { $blanks } to go
game-solved = Solved!
game-pencil = pencil
game-automatic = automatic marks
game-highlighting = highlighting { $digit }
game-bookmark = bookmark
game-clash = Clash: { $first } and { $second } both hold { $digit }.
game-broken = A rule is broken at { $cells }.
game-locked = Clues are locked.
game-no-undo = Nothing to undo.
game-no-redo = Nothing to redo.
game-no-bookmark = No bookmark yet: b sets one.
game-bookmarked = Bookmarked: g comes back here.
game-restarted = Started again: u takes that back.
game-confirm-new = Press n again to save this game and start a new one.
game-which-digit = Type the digit to highlight, or f for none.
game-done = Done: { $step }
game-saved = Saved to { $file }.
game-not-saved = Not saved: { $cause }.
game-quit-anyway = Ctrl-C quits anyway.
game-too-small = A { $shape } needs a window of { $needed }; this one is { $actual }. Enlarge it, or press q
    to quit.
hint-technique = Look at { $place }. { $technique }.
hint-step = { $technique }. { $step }
hint-mistakes = You have gone wrong at { $cells }: a wrong digit, or the right one ruled out.
hint-no-mistakes = No mistakes so far.
hint-too-hard = No hint was found in time.
hint-unsolvable = This puzzle has no solution.
entry-title = Entering a { $shape }: { $clues } { $clues ->
        [one] clue
       *[other] clues
    }
entry-none = No solution.
entry-clash = No solution: { $first } and { $second } both hold { $digit }.
entry-one = Exactly one solution.
entry-several = { $count } solutions.
entry-many = At least { $count } solutions.
entry-too-hard = Too hard to tell at once.
entry-shown = This is number { $number }.
entry-mend = Mend the clues first.
entry-not-pasted = Not pasted: { $cause }.
entry-variant = Not pasted: the game cannot show a variant’s rules.

## The game's keys, with a semicolon between two. They are packed into lines.

keys-playing = arrows move; shift select; del erase; p pencil; a auto marks; c colour; f, digit: highlight;
    h hint; u undo; r redo; b bookmark; g go to it; z restart; s save; q quit
keys-new = n new game
keys-entering = arrows move; 0 . space blank; del erase; paste a puzzle; n next solution; esc hide it; enter
    play; s save; q quit
keys-hint = (1) pattern; [1] place; x1 remove; pgup, pgdn scroll; esc close
keys-to-technique = (h: the technique)
keys-to-step = (h: the step)
keys-to-move = (h: do it)
keys-letters = type letters as capitals
keys-numbers = capital A is 10

## The steps of variants

rule-at = { $sentence } Look at { $cells }.
rule-with = { $sentence } Look at { $cells }, with the clue { $values }.
cage-makes = The cage of { $cells } sums to { $sum }, with no digit twice.
rule-of-45 = The digits of { $houses } sum to { $whole }, and the known sums there come to { $caged }. So
    { $rest }.
sums-added = Add up { $added }. That leaves { $rest }.
sums-combined = Add up { $added }, and take away { $taken }. That leaves { $rest }.
house-has-all = Every digit has a place in { $house }, and the rules make more cells see each other.
givens = Here { $facts }.
cells-are = { $cells } { $count ->
        [1] is
       *[other] are each
    } { $digits }
cells-are-not = { $cells } { $count ->
        [1] is
       *[other] are
    } not { $digits }
cells-at-least = { $cells } { $count ->
        [1] is
       *[other] are
    } at least { $least }
cells-at-most = { $cells } { $count ->
        [1] is
       *[other] are
    } at most { $most }
suppose-holds = Suppose that { $claim }.
suppose-lacks = Suppose that { $digit } is not in { $cells }.
case-fails = Then no candidates of the other cells keep the rule.
case-forces = That gives { $claims }, and then the rule cannot be kept.
case-clashes = That gives { $claims }, but { $cells } see each other.
digit-required = So { $digit } is in { $cells }, and a cell that sees them all cannot hold it.
sum-range = { $sum } (from { $least } to { $most })
sum-bounds = So { $left } must equal { $right }.
addends = The sum can only be made by { $sets }.
ways = With the candidates that are left, { $cells } can only be { $ways }.
sets-fit-in = With the candidates that are left, { $cells } can only hold { $sets }.
by-note = by rule { $number }
note = Rule { $number }. { $ground }
sets-fit = With the candidates that are left, the digits can only be { $sets }.
digits-needed = These cells must have { $digits }, and a cell that sees all the places of such a digit cannot
    hold it.
ruled-singles = The rules and singles give { $singles }.
rules-broken = Then the rules leave no way to fill { $cells }, so go back.
chapter-variants = { $name } variants

## Each rule of a variant: its name, its look and its meaning

variant-antiknight = Anti-knight: cells a knight’s move apart differ.
variant-antiking = Anti-king: cells that touch, even at a corner, differ.
variant-disjoint = Disjoint groups: cells in the same place of their boxes differ.
variant-windoku = Windoku: no digit repeats in a shaded window, nor in the like groups of cells between the
    windows.
variant-diagonal-plus = Diagonal: no digit repeats on the line from the bottom left to the top right.
variant-diagonal- = Diagonal: no digit repeats on the line from the top left to the bottom right.
variant-nonconsecutive = Non-consecutive: neighbours with no dot between them never differ by 1.
variant-all-ratios = All black dots are given: neighbours with no dot are not in a black dot’s ratio, which is
    1:2 unless one is shown.
variant-all-xv = Every X and V is given: other neighbours sum to neither 10 nor 5.
variant-unread = Any rule that the setter only drew or told in words is left out.
variant-odd = Odd: a grey circle holds an odd digit.
variant-even = Even: a grey square holds an even digit.
variant-minimum = Minimum: a cell with inward arrows is lower than each neighbour without them.
variant-maximum = Maximum: a cell with outward arrows is higher than each neighbour without them.
variant-row-index = Row index: a blue cell says in which row of its column the number of its own row stands.
variant-column-index = Column index: a red cell says in which column of its row the number of its own column
    stands.
variant-box-index = Box index: a green cell says in which place of its box the number of its own place stands.
variant-difference = White dot: its two digits differ by the number in it, or else by 1.
variant-ratio = Black dot: one digit is the other times the number in it, or else twice the other.
variant-x = X: its two digits sum to 10.
variant-v = V: its two digits sum to 5.
variant-cage = Killer cage: the digits in a dashed outline differ, and sum to any number in its corner.
variant-extra = Extra region: no digit repeats in the cells of one shade.
variant-quad = Quadruple: the digits in a circle all stand in the cells round it.
variant-clone = Clone: cells with the same small letter hold the same digit.
variant-arrow = Arrow: the digits along it sum to the number in its circle.
variant-thermo = Thermometer: the digits rise from the bulb.
variant-slow-thermo = Slow thermometer: the digits never fall from its hollow bulb.
variant-palindrome = Palindrome: a grey line reads the same both ways.
variant-between = Between line: its digits lie strictly between those in the two circles.
variant-lockout = Lockout line: the two diamonds differ by { $value } or more, or by any number at the first,
    and the line’s digits lie outside their range.
variant-renban = Renban: a purple line holds consecutive digits, in any order.
variant-nabner = Nabner: any two digits on a yellow line differ by 2 or more.
variant-whisper = Whisper: neighbours on a green line differ by { $value } or more, or by any number at its
    start.
variant-region-sum = Region sum: a blue line has the same sum each time that it crosses a box.
variant-entropic = Entropic line: any three digits in a row on an orange line are a low, a middle and a high
    one.
variant-modular = Modular line: any three digits in a row on a teal line have different remainders by 3.
variant-zipper = Zipper: on a pink line, the pairs equally far from the middle have one sum, which is the middle
    digit if there is one.
variant-double-arrow = Double arrow: the digits on a red line have the same sum as its two circles.
variant-sandwich = Sandwich: a plain number outside is the sum of the digits between 1 and { $size }.
variant-xsum = X-sum: a circled number outside is the sum of the first X digits, where X is the first.
variant-skyscraper = Skyscraper: a boxed number outside counts the digits that are higher than all before them.
variant-little-killer = Little killer: a number with an arrow is the sum of that diagonal, on which digits may
    repeat.
variant-greater-than = Greater than: a sign between two cells points at the lower digit.
variant-counting-circles = Counting circles: a digit in a black ring says how many of those rings hold that
    digit.
variant-sum-line = Sum line: a brown line can be cut into runs that each sum to the number at its start.
variant-numbered-room = Numbered room: a number in a diamond outside is the X-th digit, where X is the first.
variant-sum = Sum: the digits, each times any factor, add up to the number.
variant-relation = Relation: each two successive digits match the pattern.
variant-all-pairs = All pairs: any two of the digits match the pattern.
variant-regex = Pattern: the digits match the regular expression.
variant-automaton = Automaton: the digits lead it to a final state.
variant-either = Choice: the rules in at least one pair of brackets hold.
variant-hidden-skyscraper = Hidden skyscraper: the number is the first digit that is lower than an earlier one.
variant-lunchbox = Lunchbox: the digits differ, and those between the lowest and the highest sum to the number.
variant-count-distinct = Different digits: the first cell counts the different digits in the rest.
variant-contains = Contains: the cells hold each listed digit at least as often as it is listed.
variant-contains-exactly = Contains exactly: the cells hold each listed digit just as often as it is listed.
variant-same-values = Same digits: the cells part into so many equal runs, and each has the same digits in any
    order.
variant-value-index = Value index: if the second digit is X, the X-th cell after it equals the first.
variant-equality-cage = Equality cage: the digits differ, half are odd, and half are low and half high.
variant-rellik-cage = Rellik cage: the digits differ, and no choice of them sums to the number.
variant-global-entropy = Global entropy: each square of four cells has a low, a middle and a high digit.
variant-global-mod = Global remainders: each square of four cells has all three remainders by 3.
variant-dutch-flatmates = Dutch flatmates: each 5 has a 1 just above it or a 9 just below.
variant-antitaxicab = Anti-taxicab: no two cells that hold X are X steps apart, counting rows and columns.
part-diagonals = Both diagonals
part-region = Jigsaw region
part-region-help = A region holds each digit once, and regions take the place of the boxes. The last one draws
    itself.

## The web page. It gets the messages that begin with `web-` at build time, so those take no arguments.

shape-killer = { $name } killer
entry-summary = { $shape }, clues: { $clues }
read-as = Read it as { $shape }
taken-as = Cells alone do not show a shape, so this was read as { $shape }.
in-line = { $name }, line { $line }: { $cause }
in-input = { $name }: { $cause }
rated = Level: { $level }. Rating: { $rating }.
rated-above = Level: { $level }. It is too hard to rate here.
web-title = Sudoku
web-enter = Enter
web-learn = Learn
web-play = Play
web-race = Race
web-open = Open
web-share = Share
web-print = Print
web-close = Close
web-language = Language
web-own-name = English
web-private = Everything runs in your browser, and nothing is sent anywhere.
web-loading = Loading…
web-working = Working…
web-stop = Stop
web-stopped = Stopped.
web-retry = Try again
web-no-engine = The solver could not be started. Reload the page, or try a newer browser.
web-not-saved = The browser refuses to store your work. Download the game, or delete old ones under Open.
web-grid = Sudoku grid
web-blank = blank
web-clue = clue
web-wrong = wrong
web-marks = marks
web-digits = Digits
web-erase = Erase
web-rules = Rules
web-rule-places = Where each rule applies
web-enter-help = Type, paste or drop a puzzle.
web-enter-keys = Type row by row, with 0, a dot or a space for a blank. The arrow keys move.
web-letter-keys = The key A types 10, B types 11, and so on.
web-show-solution = Show solution
ignore-unread = Ignore the unread rule
web-hide-solution = Hide solution
web-next-solution = Next solution
web-paste = Paste…
web-clear = Clear
web-empty-grid = Start an empty grid
web-choose = Choose a shape…
web-paste-here = Paste a puzzle in any form, or a link to one
web-open-text = Open this
web-choose-file = Or choose a file of puzzles, or a saved game
web-games = Your games
web-kept-for-good = This browser has promised to keep your puzzles and games until you delete them or clear its
    data.
web-kept-for-now = This browser may delete your puzzles and games: Safari does so after seven days without a visit,
    unless the page is on the home screen. Download a game, or keep a puzzle’s link, to be sure of it.
web-entries = Puzzles that you have entered
web-delete = Delete
web-confirm-delete = Delete this for good?
web-text = pasted text
web-address = address
web-not-opened = This cannot be opened:
web-too-large = the page takes files of up to 64 MB
web-list-puzzle = Puzzle
web-list-cut = The list goes on, but the page offers only these.
web-link = A link to this puzzle
web-one-line = The puzzle on one line
web-copy = Copy
web-copied = Copied.
web-not-copied = The browser forbids that. Select the text and copy it.
web-learn-help = Enter a puzzle, or make one here, to see it solved step by step.
web-learn-start = Ask for a hint, or use the arrows to see whole steps.
web-step = Step
web-steps = Steps
web-hardest = Hardest step
web-hard-only = Hide the easy ones
web-hint = Hint
web-next-hint = Next hint
web-show-technique = Which technique?
web-show-step = Show the step
web-make-step = Make the step
web-play-help = Choose a level, and start.
web-new-puzzle = New puzzle
web-shape = Shape
web-level = Level
web-make = Make it
web-none-found = No puzzle of that shape and level was found. Try another level.
web-time = Time played
web-pencil = Pencil
web-automatic-marks = Auto marks
web-colour = Colour
web-undo = Undo
web-redo = Redo
web-restart = Restart
web-check = Where did I go wrong?
web-take-back = Undo the mistakes
web-download = Download this game
web-play-keys = Space switches the pencil, and Ctrl+Z and Ctrl+Y undo and redo. Shift with the arrows selects
    several cells.
web-play-letters = A gives the automatic marks, C a colour and H a hint.
web-race-help = Each solver takes the same puzzles in three ways: in one worker, in several that each get an equal
    chunk, and in several that share a queue.
web-race-method = All solvers go round the same shuffled sample of up to 100 puzzles, the quick ones many times,
    and prove each solution unique. Of two lists, the second comes last, which makes the chunks uneven. The answers
    are verified first, and a solver that needs over two seconds for one lap is too slow. The entries take five
    turns, and the table has the median.
web-race-over = The race has ended.
web-no-list = The list could not be loaded.
web-race-failed = The race has failed.
web-list = List
web-workers = Workers
web-start = Start
web-solver = Solver
web-one-worker = one worker
web-chunks = chunks
web-queue = queue
web-gpu = WebGPU
web-gpu-software = WebGPU, no card
web-per-second = Puzzles/s
web-spread = Spread
web-speed-up = Speed-up
web-too-slow = too slow
web-puzzles = Puzzles
web-timeline = Timeline
web-timeline-help = Choose a row to see its timeline. There each row is a worker, each block a batch, and the
    percentage is the time that it was busy. A gap is time spent on messages, or with no work left.
web-solver-naive = tries the digits in order in the first empty cell.
web-solver-mrv = guesses in the cell with the fewest candidates.
web-solver-deduction = reasons first, and guesses only when it is stuck.
web-solver-simd = works on many positions at once with vector instructions.
web-solver-sat = hands the puzzle to a general SAT solver.
web-solver-bands = holds one position in vectors of bits.
web-solver-learning = learns from its dead ends, and is meant for large grids.
web-solver-rules = knows cages, lines and the other rules of variants.
web-solver-gpu = runs thousands of searches on the graphics card.
race-wins = The fastest is { $name }, which wins by more than the noise.
race-leads = The fastest is { $name }. It leads { $next } by { $percent }%, but their runs vary by more than that.
race-ties = These tie within the noise as the fastest: { $names }.
race-noise = An entry’s runs vary by up to { $percent }% either way. Other tabs and programs add noise, so do not
    trust a difference that is within the spreads.
race-too-good = A speed-up above the number of workers means that something held up the single worker.
race-crowded = There are more workers than cores, so they had to take turns.
web-set-rules = Set rules
web-setting-help = Select cells and give them a rule, or type clues.
web-setting-keys = Space selects a cell, and so does Shift with an arrow. With several selected, digits give the
    rule’s number, and Enter adds the rule. Without a number, Enter goes to the choice of rule. Escape lets the
    cells go.
web-rule = Rule
web-value = Number, if any
web-number = The rule’s number:
web-add-rule = Add the rule
web-change-rule = Change the rule
web-deselect = Deselect
web-not-added = Not added:
web-rule-list = Press a rule to change it
web-group-cages = Cages and regions
web-group-lines = Lines
web-group-dots = Between two cells
web-group-outside = Outside the grid
web-group-cells = Single cells
web-group-whole = The whole grid
web-group-lists = Sums and patterns
web-select-cages = Select its cells.
web-select-lines = Select its cells in order, from its start.
web-select-dots = Select two cells that touch.
web-select-outside = Select the cell at the edge, and then the next one that the clue looks at.
web-select-cells = Select any cells.
web-select-whole = It needs no cells.
web-select-lists = Select its cells in order.
web-candidates-unsure = Time ran out, so some of the candidates may be in no solution.
web-find-spare = What is spare?
web-is-spare = spare
web-is-conflict = in conflict
web-pad-link = SudokuPad link
web-no-pad = SudokuPad cannot show this puzzle.
web-puzzle-title = Title
web-puzzle-author = Author
estimate = About { $count } solutions ({ $low } to { $high }).
power = { $whole }.{ $tenths }×10{ $power }
conflict = { $parts-count ->
        [1] This cannot hold
       *[other] These cannot all hold
    }: { $parts }.
conflict-shape = Even the empty grid cannot be filled.
conflict-loose = Some of them may play no part.
conflict-culprits = It has a solution without { $culprits }.
spare = Any one of these could go: { $names }.
spare-none = Every clue and rule is needed.
