# The English for steps. A message here may have plain variables, and nothing else.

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
