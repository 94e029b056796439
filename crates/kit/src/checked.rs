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
    /// Every rule that the offered solution breaks, of those that were read.
    pub violations: Vec<Violation>,
    has_unread_rule: bool,
}

impl Checked {
    pub(crate) fn new(puzzle: &Puzzle, solution: &[u8], answer: Answer) -> Self {
        Self {
            answer,
            violations: validate::solution(puzzle, solution),
            has_unread_rule: puzzle.has_unread_rule(),
        }
    }

    /// Whether the offered solution is proved to solve the puzzle, which it cannot be if a rule was not read.
    pub fn is_right(&self) -> bool {
        self.violations.is_empty() && !self.has_unread_rule
    }

    /// Whether the puzzle has exactly one solution, and this is it.
    pub fn passes(&self) -> bool {
        self.answer.status == Status::Unique && self.is_right()
    }
}
