//! A game of Sudoku: its state, moves, hints and saved form, and the entering of its clues and rules.
//! It knows no screen, and both the terminal and the web page drive it.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.

mod entry;
mod game;
mod hint;
mod keys;
mod marks;
mod save;
mod setting;

pub use entry::{Entry, clash, in_shape_of};
pub use game::Game;
pub use hint::{Hint, Tutor, when_full};
pub use keys::{NUMBER_KEYS, digit_keys};
pub use save::SaveError;
pub use setting::{Part, PartKind, SettingError, parts_of, with_parts};
