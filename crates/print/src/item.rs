//! A puzzle as it is to be drawn.

use sudoku_core::{Grid, Puzzle};
use sudoku_logic::Level;

/// One puzzle of a book.
#[derive(Clone, Debug)]
pub struct Item {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The clues that it began with, if a player has since added digits; those are printed
    /// lighter.
    pub givens: Option<Grid>,
    /// Its level, which stands beside its number, and chooses its chapter in a bound book.
    pub level: Option<Level>,
    /// What stands beside its number in place of the level.
    pub caption: String,
    /// Its entry on the solution pages, which follow the puzzles; `None` for no entry.
    pub solution: Option<Grid>,
}

impl Item {
    /// A puzzle with no caption and no solution.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, givens: None, level: None, caption: String::new(), solution: None }
    }

    pub(crate) fn is_wordoku(&self) -> bool {
        let symbols = self.puzzle.symbols().characters();
        symbols.is_some_and(|all| all.iter().all(|symbol| symbol.is_alphabetic()))
    }

    /// What its cells may hold: `1–9`, or each symbol.
    pub(crate) fn symbols(&self) -> String {
        self.puzzle.symbols().characters().map_or_else(
            || format!("1–{}", self.puzzle.shape().size()),
            |all| Vec::from_iter(all.iter().map(char::to_string)).join(" "),
        )
    }
}
