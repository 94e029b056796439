//! The solvers that learn from each dead end. That is wasted on a 9x9, but it is what finishes a hard
//! 25x25. [`Sat`] hands the puzzle's formula to the general solver BatSat; [`Learning`] is made for Sudoku.
//!
//! ```
//! use sudoku_core::{Limits, Solver};
//!
//! let puzzle = "..86..1.2..9....4......7..6.....3.89....7.....7...6..3.1...5.2..97..28..6..1.....";
//! assert!(sudoku_sat::Sat.solve(&puzzle.parse()?, &Limits::default()).is_unique());
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod formula;
mod general;
mod learning;
mod singles;

pub use general::Sat;
pub use learning::{Branch, Learning};
