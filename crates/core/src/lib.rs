//! What every solver and command shares: puzzles, their reader, a validator and the [`Solver`]
//! trait.
//!
//! The [`Solver`] trait, the types in its methods, and what `sudoku-kit` re-exports are promised to stay.
//! The rest of this crate's interface may change in any release.
//!
//! A *cell* is an index, counted row by row from 0. A *digit* runs from 1 to the shape's size, and
//! 0 is a blank. A *house* is a set of cells that holds each digit once: a row, a column or a box.
//! Cells that share a house are *peers*.
//!
//! ```
//! use sudoku_core::{Puzzle, validate};
//!
//! let puzzle: Puzzle = format!("55{}", ".".repeat(79)).parse()?;
//! let clashes = validate::clues(&puzzle);
//! assert_eq!(clashes[0].to_string(), "r1c1 and r1c2 both hold 5");
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

#![cfg_attr(
    not(feature = "read"),
    allow(dead_code, unused_imports, reason = "only the reader uses them")
)]

mod cancel;
mod clock;
mod digits;
mod grid;
pub mod guard;
mod limits;
mod one_line;
mod puzzle;
#[cfg(feature = "read")]
pub mod read;
mod rules;
mod shape;
mod shuffle;
mod solver;
mod symbols;
pub mod validate;
#[cfg(feature = "serde")]
mod wire;

pub use cancel::{Cancel, Deadline};
pub use clock::Instant;
pub use digits::Digits;
pub use grid::Grid;
pub use limits::Limits;
pub use puzzle::{Puzzle, PuzzleError};
pub use rules::fit::RuleError;
pub use rules::{
    Automaton, Body, ExhaustiveKind, KindDetails, LARGEST_VARIANT, RareKind, Rule, RuleDetails,
    RuleKind, Scope, State, cells_a_move_apart, seen_from,
};
pub use shape::{Coordinates, House, HouseKind, HouseName, Shape, ShapeError};
pub use shuffle::{Permutation, Symmetries, shuffle};
pub use solver::{Device, End, Outcome, Search, Solver, SolverError};
pub use symbols::{Symbol, Symbols};
