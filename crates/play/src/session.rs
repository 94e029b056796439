//! One sitting at a game, from opening it to saving it.

use std::io;
use std::path::PathBuf;

use sudoku_core::{Cancel, Puzzle, Solver};
use sudoku_language::Language;
use sudoku_logic::Level;

use crate::app::{App, Mode, SaveFile, Start};
use crate::terminal;

/// How playing ended.
pub struct Ending {
    /// Whether by Ctrl-C or cancelling, rather than by `q`.
    pub interrupted: bool,
    /// Where the game was saved, if there was one to save.
    pub saved: Option<PathBuf>,
    /// Whether clues were still being entered.
    pub entering: bool,
    /// If the player has asked for another game: this one's puzzle, and its level if that is known.
    pub another_like: Option<(Puzzle, Option<Level>)>,
}

/// Takes over the terminal until the player quits or `cancel` is set, and then saves the game. `solver`
/// must take the puzzle's shape. Colour is left out if `NO_COLOR` is set.
///
/// # Errors
///
/// The terminal fails, or the game cannot be saved at the end.
pub fn play(
    start: Start,
    solver: &dyn Solver,
    file: SaveFile<'_>,
    language: Language,
    cancel: &Cancel,
) -> io::Result<Ending> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(start, solver, file, colour);
    app.language = language;
    let shown = terminal::run(&mut app, &|| cancel.is_cancelled());
    // The game is saved even if the terminal has gone away.
    let saved = app.save()?;
    shown.map(|()| Ending {
        interrupted: app.interrupted || cancel.is_cancelled(),
        saved,
        entering: matches!(app.mode, Mode::Entering(_)),
        another_like: app.wants_new_game.then(|| (app.puzzle().clone(), app.level)),
    })
}
