//! What a game begins with.

use sudoku_core::Puzzle;

use crate::game::Game;

/// What to open.
pub enum Start {
    /// A game, new or resumed.
    Game(Box<Game>),
    /// The entry mode, on these clues.
    Entry(Puzzle),
}
