//! Reasoning as players do it: a solver, and the steps, hints and ratings of a [`Study`].
//!
//! ```
//! use sudoku_core::{Limits, Puzzle, Solver};
//! use sudoku_deduction::{Deduction, Level, Study};
//!
//! let puzzle: Puzzle =
//!     "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1".parse()?;
//! let outcome = Deduction.solve(&puzzle, &Limits::default());
//! let study = Study::new(&puzzle, &outcome).expect("it has a solution");
//! assert_eq!(study.level(), Ok(Level::Easy));
//! let step = study.next_step().expect("no time limit").expect("it is not finished");
//! assert!(step.text.ends_with("Place 1 in r3c6."));
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod bits;
mod board;
mod cells;
#[doc(hidden)]
pub mod house;
mod ladder;
mod level;
mod links;
mod names;
mod nested;
#[doc(hidden)]
pub mod phrase;
mod premises;
mod rating;
#[doc(hidden)]
pub mod reason;
mod report;
mod solver;
mod step;
mod study;
mod tables;
mod technique;
mod techniques;
mod walk;

#[doc(hidden)]
pub use nested::Deep;
pub use rating::Difficulty;
pub use solver::Deduction;
pub use step::{Candidate, Step};
pub use study::Study;
pub use technique::{Level, Rating, Technique};
