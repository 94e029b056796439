# English, but for the steps, which are in the deduction crate, and the names of techniques and levels.
# To add a language, translate a copy of nl.ftl, which has every message, and list it in src/catalogues.rs.
#
# A list such as $cells also comes as $cells-count. A house such as $house also comes as $house-in and
# $house-of, which are the `.in` and `.of` forms of its message.

## Lists, houses and shapes

and = and
or = or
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
rule-diagonals = So does each shaded diagonal.
rule-grids = That holds in each of the { $grids } grids; a shared box belongs to both.
