//! One puzzle at a time, with all nine digits advanced together.

mod board;
mod guess;
mod sweep;

use std::ops::ControlFlow;

use board::Board;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use sudoku_core::{Puzzle, Search};
use sweep::SweepResult;

pub fn search(level: Level, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
    dispatch!(level, simd => explore(simd, &board::start(simd, puzzle), search))
}

/// Each call deeper settles a cell, so there are at most 81.
fn explore<S: Simd>(simd: S, board: &Board<S>, search: &mut Search<'_>) -> ControlFlow<()> {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut board = *board;
            loop {
                match sweep::propagate(simd, &mut board) {
                    SweepResult::Dead => return ControlFlow::Continue(()),
                    SweepResult::Solved => return search.solution(&board::digits(simd, board)),
                    SweepResult::Stuck => {
                        search.guessed(1);
                        search.poll()?;
                        explore(simd, &guess::split(simd, &mut board), search)?;
                    }
                }
            }
        },
    )
}
