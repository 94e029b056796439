//! The `runner` command.

mod cli;
mod commands;
mod input;
mod interrupt;
mod output;
mod pipeline;
mod solvers;
mod status;

use std::process::ExitCode;

use output::terminal::{harmless, say};

/// The exit statuses, mildest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    #[default]
    Success = 0,
    /// Some puzzle fell short; the others were still answered.
    Shortfall = 1,
    /// Wrong usage, no puzzle, or reading or writing failed.
    Failure = 2,
    Interrupted = 130,
}

fn main() -> ExitCode {
    let exit = commands::run(cli::parse()).unwrap_or_else(|error| {
        let reader_left = |cause: &std::io::Error| cause.kind() == std::io::ErrorKind::BrokenPipe;
        if error.downcast_ref().is_some_and(reader_left) {
            return Exit::Success;
        }
        say!("{}", harmless(&format!("runner: {error:#}")));
        Exit::Failure
    });
    ExitCode::from(exit as u8)
}
