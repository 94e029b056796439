//! Colour, and text that is safe to show.

use std::borrow::Cow;
use std::io::IsTerminal;

use clap::builder::styling::{AnsiColor, Style};

use crate::status::Status;

/// `eprintln!` that does not panic when standard error is closed.
macro_rules! say {
    ($($message:tt)*) => {{
        use std::io::Write as _;
        let _ = std::io::stderr().write_all((format!($($message)*) + "\n").as_bytes());
    }};
}
pub(crate) use say;

/// The text with anything that a terminal would act on spelled out.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let acts =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(acts) {
        return text.into();
    }
    text.chars()
        .map(|c| if acts(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}

/// Breaks text into lines of at most `width` characters, indenting all but the first.
pub fn wrap(text: &str, width: usize, indent: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(width)
            .subsequent_indent(indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    stream.is_terminal()
        && !is_set("NO_COLOR")
        && std::env::var_os("TERM").is_some_and(|term| term != "dumb")
}

/// A status word, padded for a table.
pub fn status_cell(status: Status, colour: bool) -> String {
    let hue = match status {
        Status::Unique | Status::Solved => AnsiColor::Green,
        Status::Multiple | Status::Timeout => AnsiColor::Yellow,
        Status::Unsolvable | Status::Invalid => AnsiColor::Red,
    };
    let style = if colour { hue.on_default() } else { Style::new() };
    format!("{style}{:<10}{style:#}", status.word())
}
