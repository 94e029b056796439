//! Reasoning as players do it. A [`Study`] of a position has three jobs, each in a folder:
//! `techniques` finds steps, `explain` picks those that a solution needs, and `rate` says how hard
//! they are.
//!
//! This crate's interface may change in any release, but for what `sudoku-kit` re-exports.
//!
//! ```
//! use sudoku_core::{Limits, Puzzle, Solver};
//! use sudoku_deduction::Deduction;
//! use sudoku_logic::{Level, Study};
//!
//! let puzzle: Puzzle =
//!     "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1".parse()?;
//! let outcome = Deduction.solve(&puzzle, &Limits::default());
//! let study = Study::new(&puzzle, &outcome).expect("it has a solution");
//! assert_eq!(study.level(), Ok(Level::Easy));
//! let step = study.next_step().expect("no time limit").expect("it is not finished");
//! assert!(step.to_string().ends_with("Place 1 in r3c6."));
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod explain;
mod rate;
pub mod reason;
mod step;
mod study;
mod technique;
mod techniques;

pub use explain::house;
pub use rate::{Difficulty, needs_nesting};
pub use step::Step;
pub use study::Study;
pub use sudoku_deduction::Candidate;
pub use technique::{Level, Rating, Technique};
pub use techniques::nested::{BranchSearch, NestedSearch};
