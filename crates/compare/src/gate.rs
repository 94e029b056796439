//! The gate that needs no baseline: each peer must finish, and gain enough from its workers.

use std::fmt;

use sudoku_modes::cores;
use sudoku_report::units::plural;

use crate::entry::{Entry, by_solver};

/// Why a peer fails the gate. It displays as what follows the peer's name.
enum Shortfall {
    Overran { workers: usize },
    OneWorker,
    Slow { speedup: f64, least: f64, workers: usize },
}

/// A line for each peer that fails.
pub fn shortfalls(entries: &[Entry], least: f64) -> Vec<String> {
    let line = |own: &[Entry]| Some(format!("{} {}", own[0].solver, shortfall(own, least)?));
    by_solver(entries).filter_map(line).collect()
}

/// Whether a peer fails in a way that more runs could change.
pub fn could_pass(own: &[Entry], least: f64) -> bool {
    matches!(shortfall(own, least), Some(Shortfall::Slow { workers, .. }) if least <= workers as f64)
}

/// `own` is one solver's entries, from the fewest workers to the most. A wrong peer has failed already.
fn shortfall(own: &[Entry], least: f64) -> Option<Shortfall> {
    if !own[0].is_peer() {
        return None;
    }
    if let Some(unfinished) = own.iter().find(|entry| !entry.is_complete()) {
        return (!unfinished.is_wrong())
            .then_some(Shortfall::Overran { workers: unfinished.threads });
    }
    let (alone, widest) = (own.first()?, own.last()?);
    // On an idle machine this is the speed-up that the table shows.
    let is_contended = alone.contended || widest.contended;
    let nanos = |entry: &Entry| if is_contended { entry.net_nanos } else { entry.wall_nanos };
    let pace = |entry: &Entry| nanos(entry) as f64 / entry.puzzles as f64;
    let speedup = pace(alone) / pace(widest);
    match widest.threads {
        _ if speedup >= least => None,
        1 => Some(Shortfall::OneWorker),
        workers => Some(Shortfall::Slow { speedup, least, workers }),
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Overran { workers } => {
                write!(f, "overran its budget with {}", plural(workers as u64, "worker"))
            }
            Self::OneWorker => f.write_str(
                "ran with one worker only, and so has no speed-up; it needs {threads} in its command, and more workers",
            ),
            Self::Slow { speedup, least, workers } => {
                // Rounded down, so that it never reads as enough.
                let speedup = (100.0 * speedup).floor() / 100.0;
                write!(f, "gains {speedup:.2}x from {workers} workers, where {least}x is required")?;
                match cores() {
                    cores if cores < workers => write!(f, "; this machine has {}", plural(cores as u64, "core")),
                    _ => Ok(()),
                }
            }
        }
    }
}
