//! Sudoku in the terminal. The solving and the reasoning are other crates'; this one is their face.
//!
//! ```no_run
//! use sudoku_play::{Game, Start, play};
//!
//! let puzzle = "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
//! let start = Start::Game(Box::new(Game::new(puzzle.parse()?)));
//! play(start, &sudoku_deduction::Deduction, "game.json".as_ref(), &Default::default())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
mod start;
mod terminal;
#[cfg(test)]
mod tests;

pub use game::Game;
pub use save::SaveError;
pub use session::{Ending, play};
#[doc(hidden)]
pub use session::{Played, Settings, play_with};
pub use start::Start;
