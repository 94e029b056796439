//! The `runner` command.

mod advice;
mod args;
mod cli;
mod commands;
mod exit;
mod heap;
mod input;
mod jobs;
mod output;
mod pipeline;
mod terminal;

use std::process::ExitCode;

use exit::Exit;
use terminal::{interrupt, say_escaped};

fn main() -> ExitCode {
    heap::keep_freed_buffers(0);
    let exit = cli::parse().run().unwrap_or_else(|error| {
        let reader_left = |cause: &std::io::Error| cause.kind() == std::io::ErrorKind::BrokenPipe;
        if error.downcast_ref().is_some_and(reader_left) {
            return Exit::Success;
        }
        say_escaped(format!("runner: {error:#}"));
        if interrupt::happened() { Exit::Interrupted } else { Exit::Failure }
    });
    if exit == Exit::Interrupted { interrupt::die() } else { ExitCode::from(exit as u8) }
}
