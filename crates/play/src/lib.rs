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
mod metrics;
mod panel;
mod save;
mod screen;
mod start;
#[cfg(test)]
mod tests;

use std::io;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event,
};
use ratatui::crossterm::{cursor, execute};
use sudoku_core::{Cancel, Solver};

pub use game::Game;
pub use save::SaveError;
pub use start::{Settings, Start};

use app::{App, Mode};

const CANCEL_CHECK: Duration = Duration::from_millis(100);
const BETWEEN_PASTED_KEYS: Duration = Duration::from_millis(5);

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
    /// Whether the player has asked for a new game.
    pub wants_new_game: bool,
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
    play_with(start, solver, save_to, cancel, Settings::default())
}

/// [`play`], with settings.
pub fn play_with(
    start: Start,
    solver: &dyn Solver,
    save_to: &Path,
    cancel: &Cancel,
    settings: Settings,
) -> Result<Ending, SaveError> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(start, solver, save_to, colour);
    (app.language, app.offers_new_game) = (settings.language, settings.offers_new_game);
    let hung_up = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGHUP, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&hung_up))?;
    }
    let must_stop = || cancel.is_cancelled() || hung_up.load(Ordering::Relaxed);
    let played = run(&mut app, &must_stop);
    // The game is saved even if the terminal has gone away.
    let saved = app.save()?;
    played?;
    let entering = matches!(app.mode, Mode::Entering(_));
    Ok(Ending {
        interrupted: app.interrupted || must_stop(),
        saved,
        entering,
        wants_new_game: app.wants_new_game,
    })
}

fn run(app: &mut App<'_>, must_stop: &dyn Fn() -> bool) -> io::Result<()> {
    // Ratatui's own panic hook restores the screen; the guard does the rest as the stack unwinds.
    // Dropping the terminal would panic if it has gone away.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    let _guard = Restore;
    execute!(io::stdout(), EnableMouseCapture)?;
    // A terminal that cannot mark a paste sends it as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    let (events, _listening) = listen()?;
    let mut last = Instant::now();
    while !app.is_over && !must_stop() {
        terminal.draw(|frame| screen::draw(app, frame))?;
        while !must_stop() {
            if app.tick(std::mem::replace(&mut last, Instant::now()).elapsed()) {
                break;
            }
            match events.recv_timeout(CANCEL_CHECK) {
                Ok(burst) => app.handle_burst(burst?),
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            break;
        }
    }
    Ok(())
}

/// Events that arrived together.
type Bursts = Receiver<io::Result<Vec<Event>>>;

/// Reads events until the second value is dropped. That takes a thread, since crossterm's `poll`
/// never returns once the terminal is closed.
fn listen() -> io::Result<(Bursts, Arc<()>)> {
    let ((sender, events), listening) = (mpsc::channel(), Arc::new(()));
    let listener = Arc::downgrade(&listening);
    std::thread::Builder::new().spawn(move || {
        while listener.strong_count() > 0 {
            let burst = read_burst();
            if !burst.as_ref().is_ok_and(Vec::is_empty) && sender.send(burst).is_err() {
                break;
            }
        }
    })?;
    Ok((events, listening))
}

/// The events that come faster than anybody types.
fn read_burst() -> io::Result<Vec<Event>> {
    const LONGEST: usize = 10_000;
    let (mut burst, mut patience) = (Vec::new(), CANCEL_CHECK);
    while burst.len() < LONGEST && event::poll(patience)? {
        burst.push(event::read()?);
        patience =
            if matches!(burst[0], Event::Key(_)) { BETWEEN_PASTED_KEYS } else { Duration::ZERO };
    }
    Ok(burst)
}

struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste, cursor::Show);
        let _ = ratatui::try_restore();
    }
}
