//! Sudoku for Rust programs: solve, check, count, rate, explain and generate, for one puzzle or
//! for millions. This is the only crate that you need to add.
//!
//! ```
//! use sudoku_kit::{Level, Puzzle, Status};
//!
//! let puzzle: Puzzle =
//!     "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1".parse()?;
//! let answer = sudoku_kit::solve(&puzzle);
//! assert_eq!(answer.status, Status::Unique);
//! println!("{}", answer.solution.ok_or("no solution")?);
//!
//! assert_eq!(sudoku_kit::rate(&puzzle)?.level, Level::Easy);
//! println!("{}", sudoku_kit::hint(&puzzle)?.ok_or("the grid is full")?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! All that this crate names keeps working in later releases. A type that it does not name, such as the
//! cause inside a [`read::ReadError`], may change.
//!
//! # Many puzzles
//!
//! Each call has a twin for a slice, such as [`solve_all`], which answers in the same order. Prefer
//! it to a parallel loop of your own: it uses every core, and the fastest solver works on 256
//! puzzles at once, which it can only do if it is handed them together. A [`Summary`] sums the
//! answers up, and [`read::Reader`] gets puzzles from a file in almost any form.
//! [`Options::solve_and_rate_all`] and its like also give the answers that a call finds on its way, and
//! [`Options::in_batches`] is for puzzles that are kept in a form of your own.
//!
//! # Data sets
//!
//! [`canonical`] and [`dedupe`] find puzzles that are one another in disguise, [`shuffle_all`] makes
//! such disguises, and [`minimise`] takes spare clues away. [`neighbours`] finds the puzzles that are a few clues away.
//!
//! [`score()`] marks a model's reply, with partial credit, and [`check_moves`] marks one move by move.
//!
//! # Setting puzzles
//!
//! [`candidates`] says which digits are still possible, [`estimate`] how many solutions are left, [`spare_clues`] and
//! [`spare_rules`] what is not needed, and [`conflict`] what cannot all hold.
//!
//! # Limits, solver and threads
//!
//! The functions use the default [`Options`], which has each of them as a method.
//!
//! ```
//! use std::time::Duration;
//! use sudoku_kit::{Options, Order, Summary};
//!
//! let made = sudoku_kit::generate(&Order::default(), 100, 7)?;
//! let puzzles = Vec::from_iter(made.into_iter().map(|made| made.puzzle));
//!
//! let options = Options::default()
//!     .with_solver("mrv".parse()?)
//!     .with_threads(2)
//!     .with_timeout(Duration::from_secs(60));
//! let summary = Summary::of(&options.solve_all(&puzzles));
//! assert_eq!(summary.with_status(sudoku_kit::Status::Unique), 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod calls;
mod checked;
mod error;
mod options;
mod score;
mod step;

pub use calls::*;
pub use checked::Checked;
pub use error::Error;
pub use options::{Neighbourhood, Occurrence, Options, WithAnswers, shuffle_solved};
pub use score::{Reply, Score};
pub use step::{Step, Trial};
pub use sudoku_core::{
    Cancel, Coordinates, Digits, Grid, Permutation, Puzzle, Rule, RuleKind, Shape, Symbols,
    shuffle, validate,
};
pub use sudoku_generate::{
    Exchange, Layout, LayoutKind, Made, Order, OrderError, Symmetry, TooFar, clue_cells,
};
pub use sudoku_logic::{Candidate, Difficulty, Level, Rating, Technique};
pub use sudoku_tasks::{
    Answer, Conflict, Estimate, Fastest, Fault, Minimised, Move, Neighbour, Scope, Shuffled,
    SolverName, Status, Summary, TrueCandidates, UnknownSolver, Verdict,
};

pub mod read {
    //! Reads puzzles in the forms that people have them in, telling the form from the content.
    //! `examples/solve_file.rs` shows how.

    pub use sudoku_core::read::{
        Batch, Entry, InputFormat, Options, ReadError, Reader, find_answers,
    };
}
