//! What became of a puzzle, in one word.

use std::fmt;

use serde::{Deserialize, Serialize};
use sudoku_core::{End, Outcome};

/// What became of a puzzle. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Exactly one solution, proved.
    Unique,
    /// More than one solution.
    Multiple,
    /// A solution, where no second was looked for.
    Solved,
    /// No clues clash, yet there is no solution.
    Unsolvable,
    /// It cannot be read, its clues clash, or the chosen solver does not take its shape.
    Invalid,
    /// The limit on its time or its guesses ended the search, so nothing is proved.
    Timeout,
    /// The work was cancelled, so nothing is proved.
    Cancelled,
    /// No clues clash, and the task had no need to solve it.
    Valid,
    /// One solution under the rules that were read, but the puzzle [states more](sudoku_core::RuleKind::Unread).
    Conditional,
}

impl Status {
    /// Every status that a finished puzzle can have, which is all but [`Status::Cancelled`].
    pub const ALL: &[Self] = &[
        Self::Unique,
        Self::Multiple,
        Self::Solved,
        Self::Unsolvable,
        Self::Invalid,
        Self::Timeout,
        Self::Valid,
        Self::Conditional,
    ];

    /// What a search shows by itself. Clashing clues look like any other lack of a solution to it.
    #[inline]
    pub(crate) fn of(outcome: &Outcome) -> Self {
        // One test is cheaper than the jump that the others take.
        if outcome.is_unique() {
            return Self::Unique;
        }
        match (outcome.end, outcome.solutions) {
            (End::Exhausted, 0) => Self::Unsolvable,
            (End::Enough, 1) => Self::Solved,
            (End::Exhausted | End::Enough, _) => Self::Multiple,
            (End::Unsupported, _) => Self::Invalid,
            (End::Cancelled, _) => Self::Cancelled,
            _ => Self::Timeout,
        }
    }

    /// Its name in the runner's output, such as `unique`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::Timeout => "timeout",
            Self::Cancelled => "cancelled",
            Self::Valid => "valid",
            Self::Conditional => "conditional",
        }
    }

    /// Whether an answer of this status holds a solution.
    #[inline]
    pub fn has_solution(self) -> bool {
        matches!(self, Self::Unique | Self::Multiple | Self::Solved | Self::Conditional)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
