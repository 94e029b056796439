//! What both of the web page's modules say of some clues.

use serde::Serialize;
use sudoku_core::{Limits, Puzzle, Solver, validate};
use sudoku_game::Entry;
use sudoku_language::Language;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    text: String,
    is_proper: bool,
    /// The first few.
    solutions: Vec<Vec<u8>>,
    clashes: Vec<usize>,
}

impl Verdict {
    /// `code` is that of a language.
    pub fn new(puzzle: Puzzle, solver: &dyn Solver, code: &str) -> Self {
        let entry = Entry::new(puzzle, solver, &Limits::default());
        Self {
            text: entry.verdict(Language::named(code).unwrap_or_default()),
            is_proper: entry.is_proper(),
            solutions: entry.solutions().iter().map(|solution| solution.to_vec()).collect(),
            clashes: clashes(&entry.puzzle),
        }
    }
}

/// The cells whose digits clash, or break a rule.
pub fn clashes(position: &Puzzle) -> Vec<usize> {
    validate::clues(position).iter().flat_map(|clash| clash.cells().to_vec()).collect()
}
