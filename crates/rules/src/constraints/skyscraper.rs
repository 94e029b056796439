//! A skyscraper clue, as an automaton along its house. A state is how many digits have been seen, and the highest.

use crate::bits::{Cell, Mask, between, highest, lowest};
use crate::board::{Board, Narrowed};

fn above_some(digits: Mask) -> Mask {
    between(lowest(digits) + 1, 16)
}

fn below_some(digits: Mask) -> Mask {
    between(1, highest(digits) - 1)
}

pub fn narrow(board: &mut Board<'_>, cells: &[Cell], seen: usize) -> Narrowed {
    // For each cell and each count up to there, what the highest digit may be.
    let (mut states, seen) = ([[0; 18]; 16], seen.min(17));
    states[0][1] = board.at(cells[0]);
    for (at, &cell) in cells.iter().enumerate().skip(1) {
        let (digits, before) = (board.at(cell), states[at - 1]);
        for count in 1..=seen {
            let tops = before[count] & above_some(digits) | digits & above_some(before[count - 1]);
            // The digits so far all differ.
            states[at][count] = tops & between(at as i32 + 1, 16);
        }
    }
    let mut wanted = [0; 19];
    wanted[seen] = states[cells.len() - 1][seen];
    for (at, &cell) in cells.iter().enumerate().skip(1).rev() {
        let (digits, before, mut supported) = (board.at(cell), states[at - 1], 0);
        for count in 1..=seen {
            let hiding = before[count] & wanted[count] & above_some(digits);
            let topping = digits & wanted[count + 1] & above_some(before[count]);
            supported |= below_some(hiding) | topping;
            wanted[count] = hiding | before[count] & below_some(topping);
        }
        board.keep(cell, supported)?;
    }
    board.keep(cells[0], wanted[1])
}
