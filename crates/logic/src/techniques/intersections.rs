//! The pointing and claiming that the solver finds, as steps.

use std::ops::ControlFlow;

use sudoku_core::{Digits, HouseKind};
use sudoku_deduction::intersections::{self, Intersection};
use sudoku_deduction::{Board, Crossing};

use super::open_places;
use crate::reason::{Argument, Focus};
use crate::technique::Technique;
use crate::techniques::report::{Effect, Purpose, Reason, Report};

/// Pointing starts from a box or region, and claiming from a line.
pub fn technique_from(board: &Board, house: usize) -> Technique {
    match board.shape().houses()[house].kind() {
        HouseKind::Box | HouseKind::Region => Technique::Pointing,
        _ => Technique::Claiming,
    }
}

pub fn from_house(board: &Board, house: usize, report: &mut Report<'_>) -> ControlFlow<()> {
    intersections::find(board, house, |found @ Intersection { digit, crossing }| {
        if matches!(report.purpose, Purpose::Teaching { .. })
            && let Some(locked) = filling(board, house, &crossing)
        {
            return report_full(board, house, &crossing, locked, report);
        }
        let cells = board.cells(house, board.places(house, digit));
        let effect = Effect::remove(technique_from(board, house), found.eliminations(board));
        report.step(effect, |names| Reason {
            pattern: board.among(cells.clone(), Digits::only(digit)).collect(),
            argument: Argument::Intersection {
                house: names.house(house),
                other: names.house(crossing.other),
                digit: names.digit(digit),
                cells: names.cells(cells),
            },
            focus: Focus::House(names.house(house)),
        })
    })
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
    let removed = board
        .among(outside, digits)
        .chain(board.among(cells.iter().copied(), board.digits() - digits));
    report.step(Effect::remove(technique_from(board, house), removed), |names| Reason {
        pattern: board.among(cells.iter().copied(), digits).collect(),
        focus: Focus::House(names.house(house)),
        argument: Argument::FullIntersection {
            cells: names.cells(cells.iter().copied()),
            houses: [(house, locked[0]), (crossing.other, locked[1])]
                .map(|(house, digits)| (names.house(house), names.digits(digits))),
        },
    })
}
