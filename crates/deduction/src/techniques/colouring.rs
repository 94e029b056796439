//! Simple colouring. Where a digit has two places in a house, they get opposite colours; in each
//! cluster so joined, one colour holds the digit throughout and the other nowhere.

use std::ops::ControlFlow;

use sudoku_core::Digits;

use super::among;
use crate::board::Board;
use crate::names::Names;
use crate::reason::{Argument, Focus};
use crate::report::{Effect, Reason, Report};
use crate::technique::Technique::*;

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    for digit in board.digits() {
        let holders = Vec::from_iter(
            board.blank_cells().filter(|&cell| board.candidates(cell).contains(digit)),
        );
        let mut coloured = vec![false; board.values().len()];
        for &start in &holders {
            let colours = cluster(board, digit, start, &mut coloured);
            if colours[0].len() + colours[1].len() > 2 {
                judge(board, digit, &colours, &holders, report)?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn cluster(board: &Board, digit: u8, start: usize, coloured: &mut [bool]) -> [Vec<usize>; 2] {
    let (mut colours, mut waiting) = ([Vec::new(), Vec::new()], vec![(start, 0)]);
    while let Some((cell, colour)) = waiting.pop() {
        if !std::mem::replace(&mut coloured[cell], true) {
            colours[colour].push(cell);
            let partners = board
                .shape()
                .houses_of(cell)
                .iter()
                .filter_map(|&house| board.conjugates(house, digit))
                .flatten();
            waiting.extend(
                partners.filter(|&partner| !coloured[partner]).map(|partner| (partner, 1 - colour)),
            );
        }
    }
    colours
}

fn judge(
    board: &Board,
    digit: u8,
    colours: &[Vec<usize>; 2],
    holders: &[usize],
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    let seen = |cell: usize, colour: &[usize]| {
        colour.iter().copied().find(|&other| board.tables().sees(cell, other))
    };
    let reason = |names: Names<'_>, clash: Option<[usize; 2]>| Reason {
        pattern: among(board, colours.concat(), Digits::only(digit)).collect(),
        focus: Focus::PlacesOf(names.digit(digit)),
        argument: Argument::Colouring {
            digit: names.digit(digit),
            colours: colours.clone().map(|colour| names.cells(colour)),
            clash: clash.map(|pair| pair.map(|cell| names.cell(cell))),
        },
    };
    let is_trapped = |cell: &usize| {
        colours.iter().all(|colour| !colour.contains(cell) && seen(*cell, colour).is_some())
    };
    let trapped = among(board, holders.iter().copied().filter(is_trapped), Digits::only(digit));
    report.step(Effect::remove(ColourTrap, trapped), |names| reason(names, None))?;
    for colour in colours {
        if let Some(clash) = colour.iter().find_map(|&cell| Some([cell, seen(cell, colour)?])) {
            let removed = among(board, colour.iter().copied(), Digits::only(digit));
            report.step(Effect::remove(ColourWrap, removed), |names| reason(names, Some(clash)))?;
        }
    }
    ControlFlow::Continue(())
}
