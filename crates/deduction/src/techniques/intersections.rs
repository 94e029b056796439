//! Pointing and claiming: all of a digit's places in one house lie in a second house too.

use std::ops::ControlFlow;

use sudoku_core::{Digits, HouseKind};

use super::{among, open_places};
use crate::board::Board;
use crate::reason::{Argument, Focus};
use crate::report::{Effect, Purpose, Reason, Report};
use crate::tables::Crossing;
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
            if matches!(report.purpose, Purpose::Teaching { .. })
                && let Some(locked) = filling(board, house, crossing)
            {
                report_full(board, house, crossing, locked, report)?;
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

/// The digits that `house` confines to a crossing, and the further ones that the other house does, if
/// they are as many as its blank cells.
fn filling(board: &Board, house: usize, crossing: &Crossing) -> Option<[Digits; 2]> {
    let [own, other] =
        [(house, crossing.here), (crossing.other, crossing.there)].map(|(house, shared)| {
            let is_confined = |&digit: &u8| {
                board.places(house, digit) != 0 && board.places(house, digit) & !shared == 0
            };
            Digits::from_iter(board.digits().filter(is_confined))
        });
    let blanks = (open_places(board, house) & crossing.here).count_ones() as usize;
    ((own | other).len() == blanks).then_some([own, other - own])
}

fn report_full(
    board: &Board,
    house: usize,
    crossing: &Crossing,
    locked: [Digits; 2],
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let cells = Vec::from_iter(board.cells(house, open_places(board, house) & crossing.here));
    let digits = locked[0] | locked[1];
    let outside = board.cells(house, open_places(board, house) & !crossing.here);
    let outside = outside
        .chain(board.cells(crossing.other, open_places(board, crossing.other) & !crossing.there));
    let removed = among(board, outside, digits).chain(among(
        board,
        cells.iter().copied(),
        board.digits() - digits,
    ));
    report.step(Effect::remove(technique_from(board, house), removed), |names| Reason {
        pattern: among(board, cells.iter().copied(), digits).collect(),
        focus: Focus::House(names.house(house)),
        argument: Argument::FullIntersection {
            cells: names.cells(cells.iter().copied()),
            houses: [(house, locked[0]), (crossing.other, locked[1])]
                .map(|(house, digits)| (names.house(house), names.digits(digits))),
        },
    })
}
