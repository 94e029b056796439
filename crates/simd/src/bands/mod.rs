//! One puzzle at a time, with all nine digits advanced together.

mod blame;
mod board;
mod guess;
mod matching;
mod position;
mod sweep;

use std::ops::ControlFlow;

use blame::Blame;
use board::Board;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
pub use position::Position;
use sudoku_core::{Puzzle, Search};
use sweep::SweepResult;

pub fn search(level: Level, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
    dispatch!(level, simd => explore(simd, &board::start(simd, puzzle), search, &mut Blame::default()))
}

/// Each call deeper settles a cell, so there are at most 81.
fn explore<S: Simd>(
    simd: S,
    board: &Board<S>,
    search: &mut Search<'_>,
    blame: &mut Blame,
) -> ControlFlow<()> {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut board = *board;
            loop {
                match sweep::propagate(simd, &mut board) {
                    SweepResult::Dead => return ControlFlow::Continue(()),
                    SweepResult::Solved => {
                        blame.fruitless = 0;
                        return search.solution(&board::digits(simd, board));
                    }
                    SweepResult::Stuck
                        if blame.is_due() && matching::is_overcrowded(&guess::places(&board)) =>
                    {
                        return ControlFlow::Continue(());
                    }
                    SweepResult::Stuck => {
                        search.guessed(1);
                        search.poll()?;
                        let before = blame.fruitless.saturating_add(1);
                        blame.fruitless = before;
                        let culprit = blame.is_due().then(|| {
                            blame.culprit(guess::open_cells(simd, &board), &guess::places(&board))
                        });
                        let cell = match culprit {
                            Some(Some(cell)) => cell,
                            _ => guess::choose(simd, &board),
                        };
                        explore(simd, &guess::split(simd, &mut board, cell), search, blame)?;
                        if blame.is_due() && blame.fruitless == before {
                            blame.add(cell);
                        }
                    }
                }
            }
        },
    )
}
