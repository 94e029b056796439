//! One sitting at a game, from opening it to saving it.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sudoku_core::{Cancel, Puzzle, Solver};
use sudoku_language::Language;
use sudoku_logic::Level;

use crate::app::{App, Mode};
use crate::save::SaveError;
use crate::start::Start;
use crate::terminal;

/// How playing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Whether by Ctrl-C or cancelling, rather than by `q`.
    pub interrupted: bool,
    /// Whether there was a game to save.
    pub saved: bool,
    /// Whether clues were still being entered.
    pub entering: bool,
}

/// How to play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The language of the screen.
    pub language: Language,
    /// Whether the player may ask for a new game, which the caller then has to make.
    pub offers_new_game: bool,
}

/// How playing ended, and what is to follow.
pub struct Played {
    /// How it ended.
    pub ending: Ending,
    /// If the player has asked for another game: this one's puzzle, and its level if that is known.
    pub another_like: Option<(Puzzle, Option<Level>)>,
}

/// Takes over the terminal until the player quits or `cancel` is set, and then saves to `save_to`.
/// On Unix it takes over SIGHUP and SIGTERM for good, so as to save then too.
/// `solver` must take the puzzle's shape. Colour is left out if `NO_COLOR` is set.
pub fn play(
    start: Start,
    solver: &dyn Solver,
    save_to: &Path,
    cancel: &Cancel,
) -> Result<Ending, SaveError> {
    play_with(start, solver, save_to, cancel, Settings::default()).map(|played| played.ending)
}

/// [`play`], with settings.
pub fn play_with(
    start: Start,
    solver: &dyn Solver,
    save_to: &Path,
    cancel: &Cancel,
    settings: Settings,
) -> Result<Played, SaveError> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(start, solver, save_to, colour);
    (app.language, app.offers_new_game) = (settings.language, settings.offers_new_game);
    let hung_up = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGHUP, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&hung_up))?;
    }
    let must_stop = || cancel.is_cancelled() || hung_up.load(Ordering::Relaxed);
    let shown = terminal::run(&mut app, &must_stop);
    // The game is saved even if the terminal has gone away.
    let saved = app.save()?;
    shown?;
    let entering = matches!(app.mode, Mode::Entering(_));
    Ok(Played {
        ending: Ending { interrupted: app.interrupted || must_stop(), saved, entering },
        another_like: app.wants_new_game.then(|| (app.puzzle().clone(), app.level)),
    })
}
