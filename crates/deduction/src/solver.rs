//! The solver: the techniques that pay for themselves, and a guess when they are stuck.

use std::ops::ControlFlow;

use sudoku_core::{Puzzle, Search, Solver};

use crate::board::{Board, Candidate};
use crate::guess::tightest_cell;
use crate::subsets::Subset;
use crate::{intersections, subsets};

/// Singles, then pointing and claiming, then naked and hidden subsets, and back to the singles
/// after every success. Only when stuck does it guess. It takes any shape.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deduction;

/// Adds what it can rule out in a house to a list.
type Look = fn(&Board, usize, &mut Vec<Candidate>) -> ControlFlow<()>;

/// What to look for in a house after the singles, simplest first.
const LADDER: [Look; 2] = [any_intersection, any_subset];

impl Solver for Deduction {
    fn name(&self) -> &'static str {
        "deduction"
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        // Each position comes with whether a sibling is still to be tried after it.
        let mut stack = vec![(Board::new(puzzle), false)];
        while let Some((mut board, is_guess)) = stack.pop() {
            search.guessed(u64::from(is_guess));
            search.check()?;
            deduce(&mut board);
            if board.is_broken() {
                continue;
            }
            let Some(cell) = tightest_cell(&board) else {
                search.solution(board.values())?;
                continue;
            };
            let try_digit = |digit| {
                let mut child = board.clone();
                child.place(Candidate { cell, digit });
                child.place_singles();
                (child, true)
            };
            let first = stack.len();
            stack.extend(board.candidates(cell).map(try_digit));
            // The value that forces the most goes on top.
            stack[first..].sort_by_key(|(child, _)| std::cmp::Reverse(child.blanks()));
            stack[first].1 = false;
        }
        ControlFlow::Continue(())
    }
}

/// Applies the ladder until nothing is left to find.
fn deduce(board: &mut Board) {
    let mut eliminations = Vec::new();
    loop {
        board.place_singles();
        if board.is_broken() || board.blanks() == 0 {
            return;
        }
        'ladder: for (rung, look) in LADDER.iter().enumerate() {
            for house in board.houses() {
                // A house can show something new only if it has changed.
                if board.take_unseen(house, 1 << rung) {
                    let _ = look(board, house, &mut eliminations);
                    if !eliminations.is_empty() {
                        break 'ladder;
                    }
                }
            }
        }
        if eliminations.is_empty() {
            return;
        }
        eliminations.drain(..).for_each(|candidate| board.eliminate(candidate));
    }
}

fn any_intersection(board: &Board, house: usize, all: &mut Vec<Candidate>) -> ControlFlow<()> {
    intersections::find(board, house, |found| {
        all.extend(found.eliminations(board));
        ControlFlow::Continue(())
    })
}

/// A subset of more than half a house's blanks is the complement of a smaller one of the other
/// kind.
fn any_subset(board: &Board, house: usize, all: &mut Vec<Candidate>) -> ControlFlow<()> {
    let blanks = board.blanks_in(house);
    let mut keep = |found: Subset| {
        all.extend(found.eliminations);
        ControlFlow::Continue(())
    };
    for size in 2..=(blanks / 2).min(4) {
        subsets::naked(board, house, size, &mut keep)?;
        if 2 * size < blanks {
            subsets::hidden(board, house, size, &mut keep)?;
        }
    }
    ControlFlow::Continue(())
}
