//! The naked and hidden subsets that the solver finds, as steps.

use std::ops::ControlFlow;

use sudoku_deduction::Board;
use sudoku_deduction::subsets::{self, Subset};

use super::report::{Effect, Reason, Report};
use crate::reason::{Argument, Focus};
use crate::technique::Technique::{self, *};

pub fn find(
    board: &Board,
    house: usize,
    technique: Technique,
    size: usize,
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let is_naked = matches!(technique, NakedPair | NakedTriple | NakedQuad);
    let search = if is_naked { subsets::naked } else { subsets::hidden };
    search(board, house, size, &mut |Subset { places, digits, eliminations }| {
        report.step(Effect::remove(technique, eliminations), |names| {
            let pattern = board.among(board.cells(house, places), digits).collect();
            let (cells, digits) = (names.cells(board.cells(house, places)), names.digits(digits));
            let house = names.house(house);
            let argument = match is_naked {
                true => Argument::NakedSubset { house, cells, digits },
                false => Argument::HiddenSubset { house, cells, digits },
            };
            Reason { pattern, focus: Focus::House(house), argument }
        })
    })
}
