//! The figures of a comparison. Serialised, they are what users keep as baselines.

use serde::{Deserialize, Serialize};
use sudoku_core::Solver;
use sudoku_modes::cores;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use crate::change::{self, Change, NotCompared, Reason};
use crate::entry::{self, Entry};
use crate::option_names::OptionNames;
use crate::projection::Projection;
use crate::verdict::verdict;
use crate::workload::{Arrangement, Workload};

/// The version of the stored format.
pub const SCHEMA: u64 = 1;

/// The result of a race. [`Comparison::write`] gives its figures, as JSON among other forms.
#[derive(Debug, Serialize)]
pub struct Comparison {
    schema: u64,
    pub(crate) version: &'static str,
    pub(crate) machine: Machine,
    pub(crate) input: Input,
    pub(crate) entries: Vec<Entry>,
    pub(crate) projections: Vec<Projection>,
    pub(crate) verdict: Vec<String>,
    pub(crate) changes: Option<Vec<Change>>,
    pub(crate) not_compared: Vec<NotCompared>,
    /// Why peers fail the required speed-up, if one is required.
    pub(crate) shortfalls: Option<Vec<String>>,
    #[serde(skip)]
    pub(crate) option_names: OptionNames,
    /// Whether the entries are the usual many, where only the fastest solver runs in every mode.
    #[serde(skip)]
    pub(crate) is_abridged: bool,
}

#[derive(Debug, Serialize, Deserialize, PartialEq)]
pub struct Machine {
    pub processor: String,
    pub cores: usize,
    pub system: String,
    pub instruction_set: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Input {
    pub sources: Vec<String>,
    pub puzzles: usize,
    /// How many times the sources were taken to make up `puzzles`, if more than once.
    pub repeat: Option<usize>,
    pub shuffle: Option<u64>,
    /// CRC-32 of the clues, to tell whether a baseline is of the same puzzles.
    pub checksum: u32,
    #[serde(default)]
    pub arrange: Option<Arrangement>,
    #[serde(default)]
    pub weak: bool,
    /// Older baselines lack these two: the CRC-32 of the puzzles that are not plain, and whether one solution is enough.
    pub rules_checksum: Option<u32>,
    pub first: Option<bool>,
}

impl Input {
    pub fn new(workload: &Workload, weak: bool, first: bool) -> Self {
        Self {
            sources: workload.sources.clone(),
            puzzles: workload.puzzles.len(),
            repeat: workload.repeat,
            shuffle: workload.shuffle,
            checksum: workload.checksum.clone().finalize(),
            arrange: workload.arrangement,
            weak,
            rules_checksum: Some(workload.rules_checksum.clone().finalize()),
            first: Some(first),
        }
    }
}

impl Comparison {
    pub(crate) fn new(
        mut entries: Vec<Entry>,
        input: Input,
        option_names: OptionNames,
        is_abridged: bool,
    ) -> Self {
        let mut order = Vec::from_iter((0..entries.len()).filter(|&at| entries[at].is_complete()));
        order.sort_by(|&a, &b| {
            entries[b].puzzles_per_second.total_cmp(&entries[a].puzzles_per_second)
        });
        for (nth, &at) in order.iter().enumerate() {
            let own =
                order.iter().copied().filter(|&other| entries[other].solver == entries[at].solver);
            let alone = own
                .filter(|&other| entries[other].is_sequential() || entries[other].mode.is_none());
            // A program's speed-up is over its first entry. If that has not finished, there is none.
            let first = entries.iter().position(|other| other.solver == entries[at].solver);
            let alone = alone
                .min_by_key(|&other| entries[other].threads)
                .filter(|&alone| entries[at].mode.is_some() || Some(alone) == first);
            let yardstick = alone.map(|at| entries[at].as_yardstick());
            // Whole programs are timed in another way, and so are ranked among themselves.
            let is_alike =
                |&&other: &&usize| entries[other].mode.is_some() == entries[at].mode.is_some();
            let ahead = Vec::from_iter(order[..nth].iter().filter(is_alike));
            let ties = ahead
                .first()
                .is_some_and(|&&best| entries[at].pace().ties_with(entries[best].pace()));
            let entry = &mut entries[at];
            (entry.rank, entry.ties_with_best) = (Some(ahead.len() + 1), ties);
            yardstick.into_iter().for_each(|yardstick| entry.hold_against(yardstick, input.weak));
            entry.speedup_range.take_if(|_| alone == Some(at));
        }
        let peers =
            entries.chunk_by_mut(|a, b| a.solver == b.solver).filter(|own| own[0].is_peer());
        for (number, own) in peers.enumerate() {
            own.iter_mut().for_each(|entry| entry.peer_number = Some(number));
        }
        let on_processor = |entry: &&Entry| entry.mode.is_some() && entry.gpu.is_none();
        if let Some(rival) = order.iter().map(|&at| &entries[at]).find(on_processor) {
            let rate = rival.puzzles_per_second;
            order.iter().for_each(|&at| entries[at].find_break_even(rate));
        }
        Self {
            schema: SCHEMA,
            version: env!("CARGO_PKG_VERSION"),
            machine: Machine::this(),
            verdict: verdict(&entries, input.repeat.unwrap_or(1), option_names),
            input,
            entries,
            projections: Vec::new(),
            changes: None,
            shortfalls: None,
            not_compared: Vec::new(),
            is_abridged,
            option_names,
        }
    }

    /// What each wrong peer has done.
    pub fn faults(&self) -> Vec<&str> {
        let wrong = self.entries.iter().filter(|entry| entry.is_wrong());
        let mut faults = Vec::from_iter(wrong.filter_map(|entry| entry.note.as_deref()));
        faults.dedup();
        faults
    }

    /// Whether any entry answered every puzzle.
    pub fn has_winner(&self) -> bool {
        self.entries.iter().any(Entry::is_complete)
    }

    /// A line for each entry that fails a gate: it has regressed since the baseline, is missing, or gains too little.
    pub fn failures(&self) -> Vec<String> {
        let slower = self.changes.iter().flatten().filter(|change| change.regression);
        let slower = slower.map(|change| format!("regression: {change}"));
        let missing = self.not_compared.iter().filter(|each| each.reason == Reason::Missing);
        let missing = missing
            .map(|each| format!("missing: {} is in the baseline, and has not run", each.entry));
        let short = self.shortfalls.iter().flatten().map(|line| format!("failed: {line}"));
        slower.chain(missing).chain(short).collect()
    }

    /// Whether a peer is wrong, or an entry fails a gate.
    pub fn has_failed(&self) -> bool {
        !self.faults().is_empty() || !self.failures().is_empty()
    }

    /// Lines that name the other entries that could not be compared with the baseline.
    pub fn not_compared(&self) -> Vec<String> {
        change::not_compared(&self.not_compared)
    }

    /// The entries of the peers, and of this program beside them.
    pub(crate) fn programs(&self) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.mode.is_none())]
    }

    /// The entries of each of our solvers.
    pub(crate) fn by_solver(&self) -> impl Iterator<Item = &[Entry]> {
        entry::by_solver(&self.entries[self.programs().len()..])
    }
}

impl Machine {
    pub fn this() -> Self {
        let system =
            System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let model =
            system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|model| !model.is_empty());
        Self {
            processor: model.unwrap_or(std::env::consts::ARCH).to_owned(),
            cores: cores(),
            system: format!("{} {}", std::env::consts::OS, std::env::consts::ARCH),
            instruction_set: sudoku_tasks::Fastest.instruction_set().to_owned(),
        }
    }
}

#[cfg(test)]
mod tests;
