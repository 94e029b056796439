//! A cell with one digit left, or a digit with one place left.

use std::ops::ControlFlow;

use crate::board::Board;
use crate::reason::{Argument, Focus};
use crate::report::{Effect, Reason, Report};
use crate::step::Candidate;
use crate::technique::Technique::*;

use super::intersections::technique_from;

/// A single is easier to see in a box than along a line.
const HIDDEN_IN_A_LINE: usize = 15;

/// Each digit that has one place in a house.
fn lone_places(board: &Board, house: usize) -> impl Iterator<Item = Candidate> {
    let lone = (1..).zip(board.places_in(house)).filter(|(_, places)| places.is_power_of_two());
    lone.flat_map(move |(digit, &places)| {
        board.cells(house, places).map(move |cell| Candidate { cell, digit })
    })
}

pub fn full_houses(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    for house in board.houses().filter(|&house| {
        board.places_in(house).iter().fold(0, |all, places| all | places).is_power_of_two()
    }) {
        for single in lone_places(board, house) {
            report.step(Effect::place(FullHouse, single), |names| Reason {
                pattern: vec![single],
                focus: Focus::House(names.house(house)),
                argument: Argument::FullHouse {
                    house: names.house(house),
                    cell: names.cell(single.cell),
                    digit: names.digit(single.digit),
                },
            })?;
        }
    }
    ControlFlow::Continue(())
}

pub fn hidden(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    for house in board.houses() {
        for single in lone_places(board, house) {
            let effect = Effect::place(HiddenSingle, single);
            let effect = if technique_from(board, house) == Pointing {
                effect
            } else {
                effect.rated(HIDDEN_IN_A_LINE)
            };
            report.step(effect, |names| Reason {
                pattern: vec![single],
                focus: Focus::House(names.house(house)),
                argument: Argument::HiddenSingle {
                    house: names.house(house),
                    cell: names.cell(single.cell),
                    digit: names.digit(single.digit),
                },
            })?;
        }
    }
    ControlFlow::Continue(())
}

pub fn naked(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    for single in board
        .blank_cells()
        .filter_map(|cell| Some(Candidate::new(cell, board.candidates(cell).single()?)))
    {
        report.step(Effect::place(NakedSingle, single), |names| Reason {
            pattern: vec![single],
            focus: Focus::House(names.house(board.shape().houses_of(single.cell)[0])),
            argument: Argument::NakedSingle {
                cell: names.cell(single.cell),
                digit: names.digit(single.digit),
            },
        })?;
    }
    ControlFlow::Continue(())
}
