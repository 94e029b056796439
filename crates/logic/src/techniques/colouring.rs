//! Colouring. Where a digit has two places in a house, they get opposite colours; in each
//! cluster so joined, one colour holds the digit throughout and the other nowhere.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::Board;

use crate::reason::{Argument, Focus, Names};
use crate::technique::Technique::*;
use crate::techniques::report::{Effect, Reason, Report};

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    for digit in report.digits {
        let (holders, clusters) = clusters(board, digit);
        for colours in clusters.iter().filter(|colours| colours[0].len() + colours[1].len() > 2) {
            judge(board, digit, colours, &holders, report)?;
        }
    }
    ControlFlow::Continue(())
}

/// Multi-colouring. If a colour of one cluster sees a colour of another, one of their opposites is true.
pub fn multiple(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    for digit in report.digits {
        let (holders, clusters) = clusters(board, digit);
        let sides = clusters
            .iter()
            .enumerate()
            .flat_map(|(index, [a, b])| [(index, [a, b]), (index, [b, a])]);
        for (index, first) in sides.clone() {
            for (_, second) in sides.clone().filter(|&(other, _)| other > index) {
                let touch =
                    first[0].iter().find_map(|&cell| Some([cell, seen(board, cell, second[0])?]));
                let Some(touch) = touch else { continue };
                let is_trapped = |&cell: &usize| {
                    [first[1], second[1]].iter().all(|colour| seen(board, cell, colour).is_some())
                };
                let trapped =
                    board.among(holders.iter().copied().filter(is_trapped), Digits::only(digit));
                report.step(Effect::remove(MultiColour, trapped), |names| Reason {
                    pattern: board
                        .among(
                            [first, second].into_iter().flatten().flatten().copied(),
                            Digits::only(digit),
                        )
                        .collect(),
                    focus: Focus::PlacesOf(names.digit(digit)),
                    argument: Argument::MultiColouring {
                        digit: names.digit(digit),
                        clusters: [first, second].map(|colours| {
                            colours.map(|colour| names.cells(colour.iter().copied()))
                        }),
                        touch: touch.map(|cell| names.cell(cell)),
                    },
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The cells that may hold a digit, and their clusters of two or more.
fn clusters(board: &Board, digit: u8) -> (Vec<usize>, Vec<[Vec<usize>; 2]>) {
    let holders =
        Vec::from_iter(board.blank_cells().filter(|&cell| board.candidates(cell).contains(digit)));
    let mut coloured = vec![false; board.values().len()];
    let has_partner = |cell: usize| {
        board.shape().houses_of(cell).iter().any(|&house| board.conjugates(house, digit).is_some())
    };
    let mut clusters = Vec::new();
    for &start in &holders {
        if !coloured[start] && has_partner(start) {
            clusters.push(cluster(board, digit, start, &mut coloured));
        }
    }
    (holders, clusters)
}

/// A cell of a colour that this one sees.
fn seen(board: &Board, cell: usize, colour: &[usize]) -> Option<usize> {
    colour.iter().copied().find(|&other| board.tables().sees(cell, other))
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
    let reason = |names: Names<'_>, clash: Option<[usize; 2]>| Reason {
        pattern: board.among(colours.concat(), Digits::only(digit)).collect(),
        focus: Focus::PlacesOf(names.digit(digit)),
        argument: Argument::Colouring {
            digit: names.digit(digit),
            colours: colours.clone().map(|colour| names.cells(colour)),
            clash: clash.map(|pair| pair.map(|cell| names.cell(cell))),
        },
    };
    let is_trapped = |cell: &usize| {
        colours.iter().all(|colour| !colour.contains(cell) && seen(board, *cell, colour).is_some())
    };
    let trapped = board.among(holders.iter().copied().filter(is_trapped), Digits::only(digit));
    report.step(Effect::remove(ColourTrap, trapped), |names| reason(names, None))?;
    for colour in colours {
        if let Some(clash) =
            colour.iter().find_map(|&cell| Some([cell, seen(board, cell, colour)?]))
        {
            let removed = board.among(colour.iter().copied(), Digits::only(digit));
            report.step(Effect::remove(ColourWrap, removed), |names| reason(names, Some(clash)))?;
        }
    }
    ControlFlow::Continue(())
}
