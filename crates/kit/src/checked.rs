//! What [`check`](crate::check) returns.

use sudoku_core::Puzzle;
use sudoku_core::validate::{self, Violation};
use sudoku_tasks::{Answer, Status};

/// The judgement on a puzzle and a solution offered for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// What solving the puzzle found.
    pub answer: Answer,
    /// Every rule that the offered solution breaks; empty if it is right.
    pub violations: Vec<Violation>,
}

impl Checked {
    pub(crate) fn new(puzzle: &Puzzle, solution: &[u8], answer: Answer) -> Self {
        Self { answer, violations: validate::solution(puzzle, solution) }
    }

    /// Whether the puzzle has exactly one solution, and this is it.
    pub fn passes(&self) -> bool {
        self.answer.status == Status::Unique && self.violations.is_empty()
    }
}
