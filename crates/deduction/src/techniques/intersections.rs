//! Pointing and claiming: all of a digit's places in one house lie in a second house too.

use std::ops::ControlFlow;

use sudoku_core::{Digits, HouseKind};

use super::among;
use crate::board::Board;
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
            report.step(Effect::remove(technique_from(board, house), removed), |words| {
                let (here, there, name) =
                    (words.house(house), words.house(crossing.other), words.digit(digit));
                let cells = words.cells(board.cells(house, places));
                Reason {
                    pattern: among(board, board.cells(house, places), Digits::only(digit))
                        .collect(),
                    argument: format!(
                        "In {here}, {name} fits only in {cells}, all in {there}, so the rest of \
                         {there} cannot hold it."
                    ),
                    place: here,
                }
            })?;
        }
    }
    ControlFlow::Continue(())
}
