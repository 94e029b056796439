//! Reasoning as players do it.
//!
//! ```
//! use sudoku_core::{Limits, Solver};
//!
//! let puzzle = "..86..1.2..9....4......7..6.....3.89....7.....7...6..3.1...5.2..97..28..6..1.....";
//! assert!(sudoku_deduction::Deduction.solve(&puzzle.parse()?, &Limits::default()).is_unique());
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```
#![allow(dead_code)]

mod bits;
mod board;
mod report;
mod solver;
mod step;
mod tables;
mod technique;
mod techniques;

pub use solver::Deduction;
