//! A unique rectangle that shows through its links: one corner holds just the pair, and at the opposite
//! corner one of its digits cannot leave the rectangle in either direction.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::{Board, Candidate};

use crate::reason::{Argument, Focus};
use crate::technique::Technique::HiddenRectangle;
use crate::techniques::report::{Effect, Reason, Report};

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    for corner in board.blank_cells() {
        for digit in board.candidates(corner) {
            let link = |&house: &usize| {
                Some((house, board.conjugates(house, digit).map(|[a, b]| a + b - corner)?))
            };
            let links = Vec::from_iter(board.shape().houses_of(corner).iter().filter_map(link));
            for &first in &links {
                for &second in links.iter().filter(|second| second.1 > first.1) {
                    with_links(board, Candidate::new(corner, digit), [first, second], report)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Each link is a house, and the only other place in it for the digit of `locked`.
fn with_links(
    board: &Board,
    locked: Candidate,
    [first, second]: [(usize, usize); 2],
    report: &mut Report<'_>,
) -> ControlFlow<()> {
    for &opposite in board.shape().peers(first.1) {
        let (ring, pair) = ([locked.cell, first.1, opposite, second.1], board.candidates(opposite));
        let Some(other) = (pair - Digits::only(locked.digit)).single() else { continue };
        let holds_pair = |&cell: &usize| (board.candidates(cell) & pair).len() == 2;
        if pair.len() == 2 && ring.iter().all(holds_pair) && could_swap(board, ring) {
            let effect = Effect::remove(HiddenRectangle, [Candidate::new(locked.cell, other)]);
            report.step(effect, |names| Reason {
                pattern: board.among(ring, pair).collect(),
                focus: Focus::CellsWithBoth(names.digits(pair)),
                argument: Argument::HiddenRectangle {
                    ring: ring.map(|cell| names.cell(cell)),
                    lines: [first.0, second.0].map(|house| names.house(house)),
                    locked: names.digit(locked.digit),
                    other: names.digit(other),
                },
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// Whether every house that the ring touches has one odd and one even cell of it.
fn could_swap(board: &Board, [a, b, c, d]: [usize; 4]) -> bool {
    let houses = |cells: [usize; 2]| {
        let mut houses = cells.map(|cell| board.shape().houses_of(cell)).concat();
        houses.sort_unstable();
        houses
    };
    let even = houses([a, c]);
    even == houses([b, d]) && even.windows(2).all(|pair| pair[0] != pair[1])
}
