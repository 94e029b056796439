//! A cell with one digit left, or a digit with one place left.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::{Board, Candidate};

use super::intersections::technique_from;
use super::open_places;
use crate::reason::{Argument, Focus, Names};
use crate::technique::Technique::*;
use crate::techniques::report::{Effect, Reason, Report};

/// A single is easier to see in a box than along a line.
const HIDDEN_IN_A_LINE: usize = 15;

/// Each digit that has one place in a house.
fn lone_places(board: &Board, house: usize) -> impl Iterator<Item = Candidate> {
    let lone = (1..).zip(board.places_in(house)).filter(|(_, places)| places.is_power_of_two());
    lone.flat_map(move |(digit, &places)| {
        board.cells(house, places).map(move |cell| Candidate { cell, digit })
    })
}

/// Places the singles that need no look along a line: full houses, and hidden singles in a box or region.
pub fn place_plainest(board: &mut Board) {
    for house in board.houses() {
        if technique_from(board, house) == Pointing || open_places(board, house).is_power_of_two() {
            board.apply(&Vec::from_iter(lone_places(board, house)), &[]);
        }
    }
}

pub fn full_houses(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    for house in board.houses().filter(|&house| open_places(board, house).is_power_of_two()) {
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
                argument: cross_hatched(board, house, single, names),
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
            focus: Focus::House(names.house(board.shape().region_of(single.cell))),
            argument: counted_out(board, single, names),
        })?;
    }
    ControlFlow::Continue(())
}

/// Names few clues: each time, the one that blocks most of the blanks that are left.
fn cross_hatched(
    board: &Board,
    house: usize,
    Candidate { cell, digit }: Candidate,
    names: Names<'_>,
) -> Argument {
    let (values, sees) = (board.values(), |a, b| board.tables().sees(a, b));
    let cells = board.shape().houses()[house].cells().iter().copied();
    let mut open = Vec::from_iter(cells.filter(|&other| other != cell && values[other] == 0));
    let clues = Vec::from_iter((0..values.len()).filter(|&clue| values[clue] == digit));
    let blockers = std::iter::from_fn(|| {
        let reach = |&clue: &usize| open.iter().filter(|&&blank| sees(clue, blank)).count();
        let clue = clues
            .iter()
            .copied()
            .min_by_key(|clue| Reverse(reach(clue)))
            .filter(|clue| reach(clue) > 0)?;
        Some((names.cell(clue), names.cells(open.extract_if(.., |blank| sees(clue, *blank)))))
    });
    Argument::HiddenSingle {
        house: names.house(house),
        cell: names.cell(cell),
        digit: names.digit(digit),
        blockers: blockers.collect(),
        lost: names.cells(open),
    }
}

/// Names a clue for each other digit: the nearest, for the eye's sake.
fn counted_out(board: &Board, Candidate { cell, digit }: Candidate, names: Names<'_>) -> Argument {
    let (shape, mut lost) = (board.shape(), board.digits() - Digits::only(digit));
    let distance = |&peer: &usize| {
        let [(a, b), (c, d)] = [cell, peer].map(|cell| shape.position(cell));
        a.abs_diff(c).max(b.abs_diff(d))
    };
    let mut blockers = Vec::new();
    for other in lost {
        let holders =
            shape.peers(cell).iter().copied().filter(|&peer| board.values()[peer] == other);
        if let Some(clue) = holders.min_by_key(distance) {
            blockers.push(names.claim(Candidate::new(clue, other), true));
            lost -= Digits::only(other);
        }
    }
    Argument::NakedSingle {
        cell: names.cell(cell),
        digit: names.digit(digit),
        blockers,
        lost: names.digits(lost),
    }
}
