//! What a game begins with.

use sudoku_core::Puzzle;
use sudoku_language::Language;

use crate::game::Game;

/// What to open.
#[non_exhaustive]
pub enum Start {
    /// A game, new or resumed.
    Game(Box<Game>),
    /// The entry mode, on these clues.
    Entry(Puzzle),
}

/// How to play.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The language of the screen.
    pub language: Language,
    /// Whether the player may ask for a new game, which the caller then has to make.
    pub offers_new_game: bool,
}
