//! Takes over the terminal, and passes its events to the app until that is over.

use std::io;
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event,
};
use ratatui::crossterm::terminal::{Clear, ClearType};
use ratatui::crossterm::{cursor, execute};

use crate::app::App;
use crate::screen;

const CANCEL_CHECK: Duration = Duration::from_millis(100);
/// The listener never ends if the terminal has been closed.
const LISTENER_WAIT: Duration = Duration::from_secs(2);
const BETWEEN_PASTED_KEYS: Duration = Duration::from_millis(5);

pub fn run(app: &mut App<'_>, must_stop: &dyn Fn() -> bool) -> io::Result<()> {
    // Ratatui's own panic hook restores the screen; the guard does the rest as the stack unwinds.
    // Dropping the terminal would panic if it has gone away.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    let _guard = Restore;
    // Not every terminal has a second screen, which would be blank already.
    execute!(io::stdout(), Clear(ClearType::All), EnableMouseCapture)?;
    // A terminal that cannot mark a paste sends it as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    let (events, listening) = listen()?;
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
    // Until its thread has ended, the listener could take a key that is meant for the next game.
    drop(listening);
    while !must_stop() && events.recv_timeout(LISTENER_WAIT).is_ok() {}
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
    let (mut burst, mut timeout) = (Vec::new(), CANCEL_CHECK);
    while burst.len() < LONGEST && event::poll(timeout)? {
        burst.push(event::read()?);
        timeout =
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
