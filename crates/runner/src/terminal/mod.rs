//! What passes between a run and the person watching it: messages, progress and Ctrl-C.

mod diagnostics;
pub mod interrupt;
mod progress;

use std::io::{IsTerminal, Write};

pub use diagnostics::Diagnostics;
pub use progress::Progress;

/// `eprintln!` that does not panic when standard error is closed.
macro_rules! say {
    ($($message:tt)*) => { $crate::terminal::write_line(format!($($message)*)) };
}
pub(crate) use say;

pub fn write_line(message: String) {
    let _ = std::io::stderr().write_all((message + "\n").as_bytes());
}

/// Says a message that may hold text from the input.
pub fn say_escaped(message: impl ToString) {
    say!("{}", sudoku_report::text::escape_controls(&message.to_string()));
}

pub fn stdout_wants_colour() -> bool {
    let stdout = std::io::stdout();
    // An older Windows console shows colours only once it is asked to.
    stdout.is_terminal()
        && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never
        && anstyle_query::windows::enable_ansi_colors() != Some(false)
}
