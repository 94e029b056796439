//! An intersection or a hidden subset that leaves a hidden single at once, so that a player needs
//! no pencil marks for it. The step places the single and removes nothing else.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::bits::{at_most, locked_sets};
use sudoku_deduction::{Board, Candidate};

use crate::reason::{Argument, Focus};
use crate::technique::Technique::{self, *};
use crate::techniques::report::{Effect, Reason, Report};

/// The candidate that is left if `digit` has other places in `house`, but just one outside
/// `excluded`.
fn left_over(board: &Board, house: usize, digit: u8, excluded: u64) -> Option<Candidate> {
    let places = board.places(house, digit);
    let is_single = (places & !excluded).is_power_of_two() && places & excluded != 0;
    is_single.then(|| {
        board.cells(house, places & !excluded).next().map(|cell| Candidate { cell, digit })
    })?
}

pub fn intersection(
    board: &Board,
    house: usize,
    technique: Technique,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let (crossings, kind) =
        (&board.tables().crossings, |house: usize| board.shape().houses()[house].kind());
    for (digit, &places) in
        (1..).zip(board.places_in(house)).filter(|&(_, &places)| !at_most(places, 1))
    {
        for second in crossings[house]
            .iter()
            .filter(|crossing| places & !crossing.here == 0)
            .map(|crossing| crossing.other)
        {
            // Houses of one kind can meet: two diagonals do, and the rows of overlapping grids.
            let is_apart = |other: usize| {
                board
                    .cells(house, places)
                    .all(|cell| !board.shape().houses_of(cell).contains(&other))
            };
            for third in crossings[second]
                .iter()
                .filter(|third| third.other != house && kind(third.other) == kind(house))
            {
                let Some(single) = left_over(board, third.other, digit, third.there)
                    .filter(|_| is_apart(third.other))
                else {
                    continue;
                };
                report.step(Effect::place(technique, single), |names| {
                    let houses = [house, second, third.other].map(|house| names.house(house));
                    Reason {
                        pattern: board
                            .among(board.cells(house, places), Digits::only(digit))
                            .collect(),
                        argument: Argument::DirectIntersection {
                            houses,
                            digit: names.digit(digit),
                            cell: names.cell(single.cell),
                        },
                        focus: Focus::House(names.house(house)),
                    }
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

pub fn hidden_set(
    board: &Board,
    house: usize,
    size: usize,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    locked_sets(board.places_in(house), size, &mut |digits, places| {
        let (digits, members) = (Digits::from_bits(digits), board.cells(house, places));
        (board.digits() - digits)
            .filter_map(|digit| left_over(board, house, digit, places))
            .try_for_each(|single| {
                report.step(
                    Effect::place([DirectHiddenPair, DirectHiddenTriple][size - 2], single),
                    |names| Reason {
                        pattern: board.among(members.clone(), digits).collect(),
                        focus: Focus::House(names.house(house)),
                        argument: Argument::DirectSubset {
                            house: names.house(house),
                            cells: names.cells(members.clone()),
                            digits: names.digits(digits),
                            single: names.claim(single, true),
                        },
                    },
                )
            })
    })
}
