//! An earlier comparison, and what has changed since.

use std::io::Read;

use serde::Deserialize;

use crate::comparison::{Change, Comparison, Input, Machine, SCHEMA};
use crate::race::mode_name;

/// An earlier comparison: the part of the stored format that a later run needs.
#[derive(Debug, Deserialize)]
pub struct Baseline {
    machine: Machine,
    input: Input,
    entries: Vec<OldEntry>,
}

#[derive(Debug, Deserialize)]
struct OldEntry {
    solver: String,
    mode: String,
    threads: usize,
    batch_size: Option<usize>,
    status: String,
    puzzles_per_second: f64,
    spread: f64,
}

impl OldEntry {
    fn name(&self) -> String {
        format!("{} {}", self.solver, mode_name(&self.mode, self.threads, self.batch_size))
    }
}

/// Why a baseline cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum BaselineError {
    /// It is not a comparison in JSON.
    #[error("{0}")]
    Unreadable(String),
    /// It does not say which version of the format it has.
    #[error("it has no schema number")]
    NoSchema,
    /// A later release wrote it.
    #[error("its schema is {0}, and this runner reads up to {SCHEMA}")]
    Newer(u64),
    /// The entry of this name has figures that no run can have.
    #[error("the speed or the spread of {0} is impossible")]
    Nonsense(String),
    /// It shares no complete entry with the comparison.
    #[error("the baseline has none of these entries")]
    NothingInCommon,
}

/// A reason to doubt the changes from a baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    /// The workloads differ.
    #[error("the baseline is of other puzzles")]
    Puzzles,
    /// The machines differ.
    #[error("the baseline is from another machine")]
    Machine,
}

impl Baseline {
    /// Reads what [`Format::Json`](crate::Format::Json) wrote.
    ///
    /// # Errors
    ///
    /// It is anything else, or from a later release.
    pub fn read(input: impl Read + Send) -> Result<Self, BaselineError> {
        let unreadable = |error: serde_json::Error| BaselineError::Unreadable(error.to_string());
        let input = sudoku_core::read::unpack(input)
            .map_err(|error| BaselineError::Unreadable(error.to_string()))?;
        let document: serde_json::Value =
            serde_json::from_reader(std::io::BufReader::new(input)).map_err(unreadable)?;
        match document["schema"].as_u64() {
            Some(newer) if newer > SCHEMA => Err(BaselineError::Newer(newer)),
            Some(SCHEMA) => {
                serde_json::from_value(document).map_err(unreadable).and_then(Self::checked)
            }
            _ => Err(BaselineError::NoSchema),
        }
    }

    fn checked(self) -> Result<Self, BaselineError> {
        let is_nonsense = |old: &&OldEntry| {
            let least = if old.status == "complete" { f64::MIN_POSITIVE } else { 0.0 };
            old.puzzles_per_second < least || old.spread < 0.0
        };
        let nonsense = self.entries.iter().find(is_nonsense).map(OldEntry::name);
        nonsense.map_or(Ok(self), |entry| Err(BaselineError::Nonsense(entry)))
    }

    /// The ways in which it is not like a comparison.
    pub fn mismatches(&self, now: &Comparison) -> impl Iterator<Item = Mismatch> {
        let puzzles = (self.input.checksum != now.input.checksum).then_some(Mismatch::Puzzles);
        puzzles.into_iter().chain((self.machine != now.machine).then_some(Mismatch::Machine))
    }

    /// Adds to `now` the change of each entry that was complete in the baseline. One that takes over
    /// `max_slowdown` percent longer is a regression.
    ///
    /// # Errors
    ///
    /// There is no such entry.
    pub fn note_changes(
        &self,
        now: &mut Comparison,
        max_slowdown: f64,
    ) -> Result<(), BaselineError> {
        let changes = now.entries.iter().filter_map(|new| {
            let is_same = |old: &&OldEntry| old.name() == new.name();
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
        now.changes = Some(Vec::from_iter(changes)).filter(|changes| !changes.is_empty());
        now.changes.as_ref().map(drop).ok_or(BaselineError::NothingInCommon)
    }
}
