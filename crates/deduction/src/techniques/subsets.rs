//! Naked and hidden pairs, triples and quads: so many cells of a house use up so many digits.

use std::ops::ControlFlow;

use sudoku_core::Digits;

use super::among;
use crate::bits::locked_sets;
use crate::board::Board;
use crate::reason::{Argument, Focus};
use crate::report::{Effect, Reason, Report};
use crate::technique::Technique::*;

/// `size` cells that hold only `size` digits take those digits from every cell that sees them all.
pub fn naked(board: &Board, house: usize, size: usize, report: &mut Report<'_>) -> ControlFlow<()> {
    let cells = board.shape().houses()[house].cells();
    let mut sets = [0; 36];
    sets.iter_mut().zip(cells).for_each(|(set, &cell)| *set = board.candidates(cell).bits());
    locked_sets(&sets[..cells.len()], size, &mut |places, digits| {
        let digits = Digits::from_bits(digits);
        // A set that removes nothing here is reported from its other house, if it has one.
        if digits.into_iter().all(|digit| board.places(house, digit) & !places == 0) {
            return ControlFlow::Continue(());
        }
        let members: Vec<usize> = board.cells(house, places).collect();
        let removed = digits.flat_map(|digit| board.seen_by_all(&members, digit));
        report.step(
            Effect::remove([NakedPair, NakedTriple, NakedQuad][size - 2], removed),
            |names| Reason {
                pattern: among(board, members.iter().copied(), digits).collect(),
                focus: Focus::House(names.house(house)),
                argument: Argument::NakedSubset {
                    house: names.house(house),
                    cells: names.cells(members.iter().copied()),
                    digits: names.digits(digits),
                },
            },
        )
    })
}

/// `size` digits that fit only `size` cells of a house leave those cells no room for others.
pub fn hidden(
    board: &Board,
    house: usize,
    size: usize,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    locked_sets(board.places_in(house), size, &mut |digits, places| {
        let (digits, members) = (Digits::from_bits(digits), board.cells(house, places));
        let removed = among(board, members.clone(), Digits::up_to(64) - digits);
        report.step(
            Effect::remove([HiddenPair, HiddenTriple, HiddenQuad][size - 2], removed),
            |names| Reason {
                pattern: among(board, members.clone(), digits).collect(),
                focus: Focus::House(names.house(house)),
                argument: Argument::HiddenSubset {
                    house: names.house(house),
                    cells: names.cells(members.clone()),
                    digits: names.digits(digits),
                },
            },
        )
    })
}
