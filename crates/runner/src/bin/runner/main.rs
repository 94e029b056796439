//! The `runner` command.

mod advice;
mod cli;
mod commands;
mod difficulty;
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
    // glibc keeps freed memory up to twice the largest block that it has seen freed. Without this
    // it returns each batch's buffers to the system, and faulting them in again costs a fifth of a
    // run.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let exit = commands::run(cli::parse()).unwrap_or_else(|error| {
        let reader_left = |cause: &std::io::Error| cause.kind() == std::io::ErrorKind::BrokenPipe;
        if error.downcast_ref().is_some_and(reader_left) {
            return Exit::Success;
        }
        say!("{}", harmless(&format!("runner: {error:#}")));
        if interrupt::happened() { Exit::Interrupted } else { Exit::Failure }
    });
    ExitCode::from(exit as u8)
}
