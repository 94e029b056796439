//! Why a comparison has no result.

use sudoku_core::validate::{Violation, describe};
use sudoku_core::{Puzzle, Shape, SolverError};
use sudoku_modes::RunError;
use sudoku_report::Place;
use sudoku_report::units::{count, plural};
use sudoku_tasks::SolverName;

/// The puzzles of a run and their answers are all held in memory.
pub const MOST_PUZZLES: usize = 5_000_000;

/// Why a comparison has no result.
#[derive(Debug, thiserror::Error)]
pub enum CompareError {
    /// A solver that was asked for does not take one of the puzzles.
    #[error("{0} does not take the shape")]
    Unsupported(SolverName, Shape),
    /// A solver that was asked for knows only houses, and a puzzle has other rules.
    #[error("{0} does not know variant rules; `rules` and `naive` do")]
    UnknownRules(SolverName),
    /// A solver that was asked for is unavailable, or has failed a batch.
    #[error(transparent)]
    Solver(#[from] SolverError),
    /// An answer cannot be trusted, so no time can be.
    #[error(transparent)]
    Dispute(#[from] Box<Dispute>),
    /// The comparison was cancelled during the entry of this name.
    #[error("interrupted during {0}; nothing is reported")]
    Cancelled(String),
    /// The baseline does not fit.
    #[error(transparent)]
    Baseline(#[from] BaselineError),
    /// The copies of the puzzles would take too much memory.
    #[error("{} of {} would be over the limit of {}", count(*.copies as u64) + " copies", plural(*.puzzles as u64, "puzzle"), count(MOST_PUZZLES as u64))]
    TooMany {
        /// How many times over they were to be taken.
        copies: usize,
        /// How many there are.
        puzzles: usize,
    },
    /// The workers failed.
    #[error(transparent)]
    Workers(#[from] RunError),
    /// A peer could not be given its puzzles, or started.
    #[error("cannot run a peer")]
    Peer(#[from] std::io::Error),
    /// A chart or a document could not be made.
    #[error("cannot write the comparison: {0}")]
    Writing(String),
}

/// An answer that cannot be trusted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum Dispute {
    #[error("{place}: {entry} gave a wrong solution to {puzzle}: {}", describe(.violations))]
    Wrong { place: Place, puzzle: Puzzle, entry: String, violations: Vec<Violation> },
    #[error(
        "{place}: the entries disagree on {puzzle}: {} found {} solutions, {} {}",
        .entries[0], .counts[0], .entries[1], .counts[1]
    )]
    Disagreement { place: Place, puzzle: Puzzle, entries: [String; 2], counts: [u64; 2] },
    #[error(
        "{place}: {entry} printed `{given}` on line {line} for {puzzle}, whose answer is {right}"
    )]
    WrongLine {
        place: Place,
        puzzle: Puzzle,
        entry: String,
        line: usize,
        given: String,
        right: String,
    },
    #[error(
        "{entry} printed {} for {}{}",
        plural(*.answers as u64, "answer"),
        plural(*.puzzles as u64, "puzzle"),
        .chatter.as_ref().map(|line| format!(", and other lines such as `{line}`")).unwrap_or_default()
    )]
    AnswerCount { entry: String, answers: usize, puzzles: usize, chatter: Option<String> },
    #[error("{entry} failed with {status}{}{message}", if .message.is_empty() { "" } else { ": " })]
    Failed { entry: String, status: std::process::ExitStatus, message: String },
    #[error("{entry} printed far more than a line for each puzzle, and was cut off")]
    TooMuch { entry: String },
}

/// Why a baseline cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum BaselineError {
    /// It is not a comparison in JSON.
    #[error("{0}")]
    Unreadable(String),
    /// It does not say which version of the format it has.
    #[error("it has no schema number")]
    NoSchema,
    /// A later release wrote it.
    #[error("its schema is {0}, and this runner reads up to {1}")]
    Newer(u64, u64),
    /// The entry of this name has figures that no run can have.
    #[error("the speed or the spread of {0} is impossible")]
    Nonsense(String),
    /// It shares no complete entry with the comparison.
    #[error("the baseline has none of these entries")]
    NothingInCommon,
    /// Its times are of other work.
    #[error("the baseline is of other puzzles, or of other work on them")]
    OtherPuzzles,
}
