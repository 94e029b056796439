//! The tasks for which the solver's answer is all there is to find.

use serde::{Deserialize, Serialize};
use sudoku_core::read::ReadError;
use sudoku_core::{Grid, Limits, Puzzle};

use super::Task;
use crate::answer::Answer;
use crate::fault::Fault;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::tally::Tally;

/// Solves each puzzle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Solve(pub SolveOptions);

impl Task for Solve {
    const NAME: &'static str = "solve";
    type Finding = ();

    fn solving(&self) -> SolveOptions {
        self.0
    }
}

/// Counts each puzzle's solutions.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Count(pub SolveOptions);

impl Task for Count {
    const NAME: &'static str = "count";
    type Finding = ();

    fn solving(&self) -> SolveOptions {
        self.0
    }
}

/// Sums up puzzles whose solutions [`SolveOptions::list`] has shown.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct List(pub SolveOptions);

impl List {
    /// The count of the solutions listed.
    pub const SOLUTIONS: &str = "solutions";
    /// The count of the puzzles that may have more.
    pub const AT_THE_LIMIT: &str = "at the limit";
}

impl Task for List {
    const NAME: &'static str = "list";
    type Finding = ();

    fn solving(&self) -> SolveOptions {
        self.0
    }

    /// A puzzle may have no row in a listing, so what cut it short becomes a fault.
    fn examine(
        &self,
        _: &Puzzle,
        _: Option<&Result<Grid, ReadError>>,
        answer: &mut Answer,
        _: &Limits,
    ) {
        if matches!(answer.status, Status::Unsolvable | Status::Timeout) && answer.faults.is_empty()
        {
            answer.faults.push(Fault::Status(answer.status));
        }
    }

    fn record(&self, answer: &Answer, (): &(), tally: &mut Tally) -> bool {
        tally.count(Self::SOLUTIONS, answer.solutions);
        tally.count(Self::AT_THE_LIMIT, u64::from(answer.solutions >= self.0.solutions));
        false
    }
}
