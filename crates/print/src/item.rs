//! A puzzle as it is to be drawn.

use sudoku_core::{Grid, Puzzle};

/// One puzzle of a book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Item {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The clues that it began with, if a player has since added digits; those are printed
    /// lighter.
    pub givens: Option<Grid>,
    /// What stands beside its number, such as its level.
    pub caption: String,
    /// Its entry on the solution pages, which follow the puzzles; `None` for no entry.
    pub solution: Option<Grid>,
}

impl Item {
    /// A puzzle with no caption and no solution.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, givens: None, caption: String::new(), solution: None }
    }
}
