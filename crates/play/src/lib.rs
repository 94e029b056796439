//! Sudoku in the terminal. The solving and the reasoning are other crates'; this one is their face.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.

mod app;
mod board_view;
mod entry;
mod game;
mod hint;
mod layout;
mod metrics;
mod panel;
mod save;
mod screen;
mod session;
mod terminal;
#[cfg(test)]
mod tests;

pub use app::Start;
pub use game::Game;
pub use save::{SaveError, SaveFile};
pub use session::{Ending, play};
