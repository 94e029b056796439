//! Pointing and claiming: all of a digit's places in one house lie in a second house too.

use std::ops::ControlFlow;

use sudoku_core::{Digits, HouseKind};

use super::among;
use crate::board::Board;
use crate::reason::{Argument, Focus};
use crate::report::{Effect, Reason, Report};
use crate::technique::Technique;

/// Pointing starts from a box or region, and claiming from a line.
pub fn technique_from(board: &Board, house: usize) -> Technique {
    match board.shape().houses()[house].kind() {
        HouseKind::Box | HouseKind::Region => Technique::Pointing,
        _ => Technique::Claiming,
    }
}

pub fn from_house(board: &Board, house: usize, report: &mut Report<'_>) -> ControlFlow<()> {
    for (digit, &places) in (1..)
        .zip(board.places_in(house))
        .filter(|&(_, places)| places & places.wrapping_sub(1) != 0)
    {
        for crossing in
            board.tables().crossings[house].iter().filter(|crossing| places & !crossing.here == 0)
        {
            let beyond = board.places(crossing.other, digit) & !crossing.there;
            if beyond == 0 {
                continue;
            }
            let removed = among(board, board.cells(crossing.other, beyond), Digits::only(digit));
            report.step(Effect::remove(technique_from(board, house), removed), |names| Reason {
                pattern: among(board, board.cells(house, places), Digits::only(digit)).collect(),
                argument: Argument::Intersection {
                    house: names.house(house),
                    other: names.house(crossing.other),
                    digit: names.digit(digit),
                    cells: names.cells(board.cells(house, places)),
                },
                focus: Focus::House(names.house(house)),
            })?;
        }
    }
    ControlFlow::Continue(())
}
