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

pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    stream.is_terminal()
        && !is_set("NO_COLOR")
        && std::env::var_os("TERM").is_some_and(|term| term != "dumb")
}
