//! A box whose places for a digit all lie on two crossing lines, and a line with two places that leads to
//! one of them.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::Board;

use super::intersections::technique_from;
use crate::reason::{Argument, Focus};
use crate::technique::Technique::*;
use crate::techniques::report::{Effect, Reason, Report};

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    for house in board.houses().filter(|&house| technique_from(board, house) == Pointing) {
        let crossings = &board.tables().crossings[house];
        for digit in report.digits {
            let places = board.places(house, digit);
            for near in crossings.iter().filter(|near| places & !near.here != 0) {
                let rest = places & !near.here;
                for far in
                    crossings.iter().filter(|far| rest & !far.here == 0 && places & !far.here != 0)
                {
                    let outside = [near, far]
                        .map(|arm| (arm.other, board.places(arm.other, digit) & !arm.there));
                    with_arms(board, house, digit, outside, report)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Each arm is a line, and the digit's places on it outside the box.
fn with_arms(
    board: &Board,
    house: usize,
    digit: u8,
    [near, far]: [(usize, u64); 2],
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    for joint in board.cells(near.0, near.1) {
        for &line in board.shape().houses_of(joint) {
            let Some(tip) = board.conjugates(line, digit).map(|[a, b]| a + b - joint) else {
                continue;
            };
            let removed = board.cells(far.0, far.1).filter(|&cell| board.tables().sees(cell, tip));
            let effect = Effect::remove(EmptyRectangle, board.among(removed, Digits::only(digit)));
            report.step(effect, |names| {
                let cells = board.cells(house, board.places(house, digit)).chain([joint, tip]);
                Reason {
                    pattern: board.among(cells, Digits::only(digit)).collect(),
                    focus: Focus::PlacesOf(names.digit(digit)),
                    argument: Argument::EmptyRectangle {
                        digit: names.digit(digit),
                        house: names.house(house),
                        arms: [near.0, far.0].map(|arm| names.house(arm)),
                        line: names.house(line),
                        joint: names.cell(joint),
                        tip: names.cell(tip),
                    },
                }
            })?;
        }
    }
    ControlFlow::Continue(())
}
