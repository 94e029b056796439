//! Why a call gives no result.

use sudoku_generate::OrderError;
use sudoku_modes::RunError;
use sudoku_tasks::{Answer, Fault, Status};

/// Why a call gives no result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle is not fit for the call.
    #[error(transparent)]
    Puzzle(Fault),
    /// A limit of the options ended the work.
    #[error("the limit was reached before the work was done")]
    Timeout,
    /// The work was cancelled.
    #[error("the work was cancelled")]
    Cancelled,
    /// No puzzle can meet the options.
    #[error(transparent)]
    Order(#[from] OrderError),
    /// The threads could not be started.
    #[error(transparent)]
    Workers(#[from] RunError),
}

impl Error {
    /// What keeps an answer from being that of a proper puzzle.
    pub(crate) fn of(answer: Answer) -> Self {
        match (answer.status, answer.faults.into_iter().next()) {
            (Status::Cancelled, _) => Self::Cancelled,
            (Status::Unsolvable, _) => Self::Puzzle(Fault::NoSolution),
            (Status::Multiple, _) => Self::Puzzle(Fault::SeveralSolutions),
            (Status::Conditional, _) => Self::Puzzle(Fault::Conditional),
            (_, Some(fault)) => Self::Puzzle(fault),
            (_, None) => Self::Timeout,
        }
    }
}
