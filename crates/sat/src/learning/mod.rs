//! Clause learning that is made for Sudoku. Nearly all of its clauses are pairs, which say that two candidates
//! exclude each other, so it follows those without a branch, and guesses only that a digit is in a place.

mod analysis;
mod branch;
mod choice;
mod clauses;
mod cut;
mod engine;
mod trail;

use std::ops::ControlFlow;

pub use branch::Branch;
use engine::Engine;
use sudoku_core::{Limits, Puzzle, Search, Solver};

/// A solver for hard grids of any shape. It learns from the same formula as [`Sat`](crate::Sat), and is quicker. Its
/// guesses are the conflicts that it learnt from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Learning;

impl Solver for Learning {
    fn name(&self) -> &'static str {
        "learning"
    }

    fn learns(&self) -> bool {
        true
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        Engine::new(puzzle, search)?
            .map_or(ControlFlow::Continue(()), |mut engine| engine.run(search))
    }
}

impl Learning {
    /// Cuts a hard puzzle where that helps most: into puzzles that between them have each of its solutions once, each
    /// with its number of open candidates. It searches within `limits`, and goes by what had most to do with the
    /// conflicts. `None` if that search comes to its end.
    pub fn cut(puzzle: &Puzzle, limits: &Limits) -> Option<Vec<(usize, Puzzle)>> {
        cut::pieces(puzzle, limits)
    }
}
