# English, but for the steps, which are in the deduction crate, and the names of techniques and levels.
# To add a language, translate a copy of nl.ftl, which has every message, and list it in src/catalogues.rs.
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
shape-jigsaw = { $name } jigsaw
shape-twin = { $name } twin
shape-samurai = { $name } Samurai
shape-grids = { $name } in { $grids } grids

## Round the steps

puzzle-heading = Puzzle { $number }: { $status }
look-at = Look at { $place }.
several-solutions = This has more than one solution, so no step relies on uniqueness, and guesses lead to
    just one.
position-unsolvable = This position has no solution: some digit or pencil mark in it is wrong.
grid-full = The grid is full and right.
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
chapter-letters = { $name } in letters
rule-boxes = Each row, column and box holds each of { $symbols } once.
rule-regions = Each row, column and outlined region holds each of { $symbols } once.
# What stands for $symbols where each puzzle has letters of its own.
rule-letters = the letters above the grid
rule-diagonals = So does each shaded diagonal.
rule-grids = That holds in each of the { $grids } grids; a shared box belongs to both grids that share it.

## The game

game-title = { $shape }: { $blanks } to go
game-solved = Solved!
game-pencil = pencil
game-automatic = automatic marks
game-highlighting = highlighting { $digit }
game-bookmark = bookmark
game-clash = Clash: { $first } and { $second } both hold { $digit }.
game-locked = Clues are locked.
game-no-undo = Nothing to undo.
game-no-redo = Nothing to redo.
game-no-bookmark = No bookmark yet: b sets one.
game-bookmarked = Bookmarked: g comes back here.
game-restarted = Started again: u takes that back.
game-confirm-new = Press n again to save this game and start a new one.
game-which-digit = Type the digit to highlight, or f for none.
game-done = Done: { $step }
game-marks-off = That shows only in the automatic marks: a turns them on.
game-saved = Saved to { $file }.
game-not-saved = Not saved: { $cause }.
game-quit-anyway = Ctrl-C quits anyway.
game-too-small = A { $shape } needs a window of { $needed }; this one is { $actual }. Enlarge it, or press q
    to quit.
hint-where = Look at { $place }. (h: the technique)
hint-technique = Look at { $place }. { $technique }. (h: the step)
hint-step = { $technique }. { $step } (h: do it)
hint-mistakes = You have gone wrong at { $cells }: a wrong digit, or the right one ruled out.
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

## The game's keys, with a semicolon between two. They are packed into lines.

keys-playing = arrows move; shift select; del erase; p pencil; a auto marks; c colour; f, digit: highlight;
    h hint; u undo; r redo; b bookmark; g go to it; z restart; s save; q quit
keys-new = n new game
keys-entering = arrows move; 0 . space blank; del erase; paste a puzzle; n next solution; esc hide it; enter
    play; s save; q quit
keys-hint = (1) pattern; [1] place; x1 remove; pgup, pgdn scroll; esc close
keys-letters = type letters as capitals
keys-numbers = capital A is 10
