//! A solver that deduces before it guesses. Read it after `mrv`, in this order: the [`Board`], which
//! notices singles as it changes; [`intersections`] and [`subsets`]; and [`Deduction`], which puts
//! them together and guesses in the [`tightest_cell`].
//!
//! Only [`Deduction`] is promised to stay. The rest of this crate's interface may change in any release.
//!
//! ```
//! use sudoku_core::{Limits, Puzzle, Solver};
//! use sudoku_deduction::Deduction;
//!
//! let puzzle: Puzzle =
//!     "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1".parse()?;
//! let outcome = Deduction.solve(&puzzle, &Limits::default());
//! assert!(outcome.is_unique() && outcome.guesses == 0);
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

pub mod bits;
mod board;
mod guess;
pub mod intersections;
mod solver;
pub mod subsets;
mod tables;

pub use board::{Board, Candidate};
pub use guess::tightest_cell;
pub use solver::Deduction;
pub use tables::{Crossing, Slot, Tables};
