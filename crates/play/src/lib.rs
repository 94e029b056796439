//! Sudoku in the terminal. The game is `sudoku-game`'s, and this crate is its keys and screen.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.

mod app;
mod board_view;
mod layout;
mod metrics;
mod panel;
mod screen;
mod session;
mod terminal;
#[cfg(test)]
mod tests;

pub use app::{SaveFile, Start};
pub use session::{Ending, play};
