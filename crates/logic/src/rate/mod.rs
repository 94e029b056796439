//! Rating: a puzzle's level, and its number on the Sudoku Explainer scale.

mod level;
mod rating;

pub use rating::{Difficulty, needs_nesting};
