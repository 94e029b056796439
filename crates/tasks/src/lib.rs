//! What each command does with a batch of puzzles. The runner, the kit and Python all get their answers here.
//!
//! This crate's interface may change in any release, but for what `sudoku-kit` re-exports.
//!
//! A command is a [`Task`]. A [`Pipeline`] gets its [`Results`] for a batch, and makes a [`Row`] of each puzzle.
//! A [`Fold`], if the command has one, sees the rows in the input's order before they are written.

mod answer;
mod conflict;
mod fastest;
mod fault;
mod generation;
mod pipeline;
mod scoring;
mod setting;
mod sharing;
mod solvers;
mod solving;
mod status;
mod summary;
mod tally;
mod task;
mod tasks;
mod times;

pub use answer::Answer;
pub use conflict::Conflict;
pub use fastest::Fastest;
pub use fault::Fault;
pub use generation::{Generated, Generation, GenerationTotals};
pub use pipeline::{BatchSummary, Pipeline, Results};
pub use scoring::mark::{Mark, Verdict};
pub use scoring::moves::{JudgedMoves, Move, first_wrong};
pub use setting::estimate::Estimate;
pub use sharing::Sharing;
pub use solvers::{SolverName, UnknownSolver, default_solvers};
pub use solving::{SolveOptions, Solved};
pub use status::Status;
pub use sudoku_gpu::{ADAPTER_VARIABLE, choose_adapter, chosen_adapter};
pub use summary::Summary;
pub use tally::{Slowest, Tally};
pub use task::{Fold, PuzzleContext, Row, Task, Totals, WriteRow};
pub use tasks::candidates::{Candidates, TrueCandidates};
pub use tasks::canonical::Canonical;
pub use tasks::check::{Check, CheckTotals, ColumnTotals, Score};
pub use tasks::count::Count;
pub use tasks::dedupe::{Dedupe, DedupeTotals, Earlier, FirstPlaces, Selection, Sighting};
pub use tasks::explain::{Explain, Scope, Steps};
pub use tasks::list::{List, ListTotals, Listed, Listing};
pub use tasks::minimise::{Minimise, MinimiseTotals, Minimised};
pub use tasks::neighbours::{Classes, Completions, Nearby, Neighbour, Neighbours};
pub use tasks::rate::{DifficultyFilter, Rate, RateTotals, nested_search_on};
pub use tasks::shuffle::{Shuffle, Shuffled};
pub use tasks::solve::Solve;
