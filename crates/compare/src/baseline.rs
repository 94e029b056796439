//! An earlier comparison, and what has changed since.

use std::io::Read;
use std::time::Duration;

use serde::Deserialize;
use sudoku_report::text::escape_controls;

use crate::change::{Change, NotCompared, Reason};
use crate::comparison::{Comparison, Input, Machine, SCHEMA};
use crate::entry::Entry;
use crate::error::BaselineError;
use crate::peer::Peer;
use crate::race::{PROGRAM, mode_name};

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
    wall_nanos: u64,
    net_nanos: Option<u64>,
    cpu_nanos: Option<u64>,
    #[serde(default)]
    contended: bool,
}

impl OldEntry {
    fn name(&self) -> String {
        let mode = mode_name(&self.mode, self.threads, self.batch_size);
        escape_controls(&format!("{} {mode}", self.solver)).into_owned()
    }

    /// The usual time of a puzzle in seconds, less the time spent waiting for a core.
    fn net_pace(&self) -> f64 {
        // Where an older baseline was contended, its processor time is the nearest that it has.
        let net = self.net_nanos.or(self.cpu_nanos.filter(|_| self.contended));
        let net = net.filter(|net| (1..self.wall_nanos).contains(net));
        net.map_or(1.0, |net| net as f64 / self.wall_nanos as f64) / self.puzzles_per_second
    }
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
            Some(newer) if newer > SCHEMA => Err(BaselineError::Newer(newer, SCHEMA)),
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

    /// Whether its processor, cores or system are not this machine's, which is a reason to doubt the changes.
    pub fn is_from_another_machine(&self) -> bool {
        self.machine != Machine::this()
    }

    pub(crate) fn fits(&self, now: &Input) -> Result<(), BaselineError> {
        let work = |input: &Input| (input.checksum, input.arrange, input.weak);
        let Input { rules_checksum, first, .. } = self.input;
        let is_same = work(&self.input) == work(now)
            && rules_checksum.or(now.rules_checksum) == now.rules_checksum
            && first.or(now.first) == now.first;
        is_same.then_some(()).ok_or(BaselineError::OtherPuzzles)
    }

    /// `None` unless the entry was complete in the baseline.
    ///
    /// An entry has regressed if even its best time is over `limit` percent longer than its usual one was, and beyond
    /// the spread that it had.
    pub(crate) fn change(&self, new: &Entry, limit: f64) -> Option<Change> {
        let old =
            self.entries.iter().find(|old| old.status == "complete" && old.name() == new.name())?;
        let slowdown = |time: Duration| {
            100.0 * (time.as_secs_f64() / new.puzzles as f64 / old.net_pace() - 1.0)
        };
        let percent = slowdown(Duration::from_nanos(new.net_nanos));
        // The spread of contended runs is that of their waiting.
        let noise = |spread: f64, contended| if contended { 0.0 } else { 200.0 * spread };
        let old_noise = noise(old.spread, old.contended);
        let regression = !new.is_complete() || slowdown(new.best) > limit.max(old_noise);
        Some(Change {
            entry: new.name(),
            slowdown_percent: new.is_complete().then_some(percent),
            contended: old.contended || new.contended,
            within_noise: !regression
                && (percent > limit
                    || percent.abs() <= old_noise + noise(new.spread, new.contended)),
            regression,
        })
    }

    pub(crate) fn note_changes(
        &self,
        now: &mut Comparison,
        peers: &[Peer],
        limit: f64,
    ) -> Result<(), BaselineError> {
        let (mut changes, mut left) = (Vec::new(), Vec::new());
        for new in &now.entries {
            match self.change(new, limit) {
                Some(change) => changes.push(change),
                None if self.entries.iter().any(|old| old.name() == new.name()) => {
                    left.push(NotCompared { entry: new.name(), reason: Reason::Unfinished })
                }
                None => left.push(NotCompared { entry: new.name(), reason: Reason::New }),
            }
        }
        let has_run = |old: &OldEntry| now.entries.iter().any(|new| new.name() == old.name());
        for old in self.entries.iter().filter(|old| !has_run(old)) {
            // Other numbers of workers are the user's choice, but a peer that drops `{threads}` must not get away with it.
            let is_narrowed = peers
                .iter()
                .any(|peer| peer.name == old.solver && peer.takes_threads())
                && self.entries.iter().any(|other| other.solver == old.solver && has_run(other));
            let is_missing = old.mode == PROGRAM && old.solver != Peer::OURS && !is_narrowed;
            let reason = if is_missing { Reason::Missing } else { Reason::LeftOut };
            left.push(NotCompared { entry: old.name(), reason });
        }
        if changes.is_empty() && left.iter().all(|each| each.reason != Reason::Missing) {
            return Err(BaselineError::NothingInCommon);
        }
        (now.changes, now.not_compared) = (Some(changes), left);
        Ok(())
    }
}
