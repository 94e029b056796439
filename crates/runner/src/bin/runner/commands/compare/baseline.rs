//! An earlier comparison, and what has changed since.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::race::entry_name;
use super::results::{Comparison, Input, Machine, SCHEMA};
use crate::cli::ModeName;
use crate::output::terminal::say;

/// The part of the stored format that a later run needs.
#[derive(Deserialize)]
pub struct Baseline {
    machine: Machine,
    input: Input,
    entries: Vec<OldEntry>,
}

#[derive(Deserialize)]
struct OldEntry {
    solver: String,
    mode: ModeName,
    threads: usize,
    status: String,
    puzzles_per_second: f64,
    spread: f64,
}

#[derive(Serialize)]
pub struct Change {
    pub entry: String,
    /// How much longer a puzzle takes; `None` if the entry does not finish any more.
    pub slowdown_percent: Option<f64>,
    pub within_noise: bool,
    pub regression: bool,
}

impl Baseline {
    pub fn load(path: &Path) -> Result<Self> {
        let parse = || {
            let document: serde_json::Value =
                serde_json::from_reader(std::io::BufReader::new(std::fs::File::open(path)?))?;
            match document["schema"].as_u64() {
                Some(newer) if newer > SCHEMA => {
                    bail!("its schema is {newer}, and this runner reads up to {SCHEMA}")
                }
                Some(SCHEMA) => Ok(serde_json::from_value(document)?),
                _ => bail!("it has no schema number"),
            }
        };
        parse().with_context(|| {
            format!(
                "{}: cannot be used as a baseline, which `compare --format json` writes",
                path.display()
            )
        })
    }

    /// The change of each entry that was complete in the baseline.
    pub fn changes(&self, now: &Comparison, max_slowdown: f64) -> Result<Vec<Change>> {
        if self.input.checksum != now.input.checksum {
            say!("warning: the baseline is of other puzzles");
        }
        if self.machine != now.machine {
            say!("warning: the baseline is from another machine");
        }
        let changes = now.entries.iter().filter_map(|new| {
            let is_same =
                |old: &&OldEntry| entry_name(&old.solver, old.mode, old.threads) == new.name();
            let old = self.entries.iter().filter(|old| old.status == "complete").find(is_same)?;
            let slowdown = new
                .is_complete()
                .then(|| 100.0 * (old.puzzles_per_second / new.puzzles_per_second - 1.0));
            Some(Change {
                entry: new.name(),
                slowdown_percent: slowdown,
                within_noise: slowdown
                    .is_some_and(|percent| percent.abs() <= 200.0 * (old.spread + new.spread)),
                regression: slowdown.is_none_or(|percent| percent > max_slowdown),
            })
        });
        let changes = Vec::from_iter(changes);
        ensure!(
            !changes.is_empty(),
            "the baseline has none of these entries; use the same --solver, --mode and --threads"
        );
        Ok(changes)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noise = if self.within_noise { ", within the noise" } else { "" };
        match self.slowdown_percent {
            Some(percent) => write!(f, "{} takes {percent:+.1}% time{noise}", self.entry),
            None => write!(f, "{} finished then, and does not now", self.entry),
        }
    }
}
