//! The figures of a comparison. Serialised, they are `--format json`, which users keep as
//! baselines.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::Puzzle;

use super::baseline::Change;
use super::race::{Entrant, Lap, entry_name};
use crate::cli::{ModeName, cores, name_of};
use crate::output::units::figures;
use crate::solvers::{self, SolverName};

/// The version of the stored format.
pub const SCHEMA: u64 = 1;
/// Differences smaller than this are never trusted.
const LEAST_DIFFERENCE: f64 = 0.02;

#[derive(Serialize)]
pub struct Comparison {
    schema: u64,
    pub version: &'static str,
    pub machine: Machine,
    pub input: Input,
    pub entries: Vec<Entry>,
    pub verdict: Vec<String>,
    pub changes: Option<Vec<Change>>,
}

#[derive(Serialize, Deserialize, PartialEq)]
pub struct Machine {
    pub processor: String,
    pub cores: usize,
    pub system: String,
    pub instruction_set: String,
}

#[derive(Serialize, Deserialize)]
pub struct Input {
    pub sources: Vec<String>,
    pub puzzles: usize,
    pub shuffle: Option<u64>,
    /// CRC-32 of the clues, to tell whether a baseline is of the same puzzles.
    pub checksum: u32,
}

#[derive(Serialize)]
pub struct Entry {
    pub solver: String,
    pub mode: ModeName,
    pub threads: usize,
    /// `complete`, `partial` (the budget ran out) or `timeout` (some puzzle's limit did).
    pub status: &'static str,
    /// From 1, among the complete entries.
    pub rank: Option<usize>,
    pub answered: usize,
    pub runs: usize,
    pub wall_nanos: u64,
    /// Half the interquartile range of the wall times, as a share of their median.
    pub spread: f64,
    pub puzzles_per_second: f64,
    pub p50_nanos: u64,
    pub p90_nanos: u64,
    pub p99_nanos: u64,
    pub max_nanos: u64,
    pub times_apportioned: bool,
    pub guesses_per_puzzle: f64,
    pub no_guess_share: f64,
    pub speedup: Option<f64>,
    pub efficiency: Option<f64>,
    /// For each worker, the share of the wall time that it spent on batches.
    pub busy: Vec<f64>,
    /// Whether noise could explain its distance from the winner.
    pub ties_with_best: bool,
    pub slowest: Vec<Slow>,
    /// The median run.
    #[serde(skip)]
    pub lap: Lap,
}

#[derive(Serialize)]
pub struct Slow {
    pub place: String,
    pub nanos: u64,
}

impl Comparison {
    pub fn new(
        entrants: &[Entrant],
        sources: Vec<String>,
        puzzles: &[Puzzle],
        places: &[String],
        shuffle: Option<u64>,
    ) -> Self {
        let mut entries =
            Vec::from_iter(entrants.iter().map(|entrant| Entry::new(entrant, places)));
        let mut order = Vec::from_iter((0..entries.len()).filter(|&at| entries[at].is_complete()));
        order.sort_by_key(|&at| entries[at].wall_nanos);
        for (rank, &at) in order.iter().enumerate() {
            let is_alone = |&&other: &&usize| {
                entries[other].solver == entries[at].solver
                    && entries[other].mode == ModeName::Sequential
            };
            let speedup = order
                .iter()
                .find(is_alone)
                .map(|&alone| entries[alone].wall_nanos as f64 / entries[at].wall_nanos as f64);
            let ties = rank > 0 && entries[at].ties_with(&entries[order[0]]);
            let entry = &mut entries[at];
            (entry.rank, entry.ties_with_best, entry.speedup) = (Some(rank + 1), ties, speedup);
            entry.efficiency = speedup.map(|speedup| speedup / entry.threads as f64);
        }
        let mut checksum = crc32fast::Hasher::new();
        puzzles.iter().for_each(|puzzle| checksum.update(puzzle.clues()));
        let input =
            Input { sources, puzzles: puzzles.len(), shuffle, checksum: checksum.finalize() };
        let verdict = verdict(&Vec::from_iter(order.iter().map(|&at| &entries[at])), &entries);
        Self {
            schema: SCHEMA,
            version: env!("CARGO_PKG_VERSION"),
            machine: Machine::this(),
            input,
            entries,
            verdict,
            changes: None,
        }
    }

    /// The entries of each solver.
    pub fn by_solver(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|a, b| a.solver == b.solver)
    }
}

impl Machine {
    fn this() -> Self {
        let described = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let model = described
            .lines()
            .find_map(|line| line.strip_prefix("model name")?.split_once(": "))
            .map(|(_, model)| model);
        Self {
            processor: model.unwrap_or(std::env::consts::ARCH).to_owned(),
            cores: cores(),
            system: format!("{} {}", std::env::consts::OS, std::env::consts::ARCH),
            instruction_set: solvers::get(Some(SolverName::Simd)).instruction_set().to_owned(),
        }
    }
}

impl Entry {
    fn new(entrant: &Entrant, places: &[String]) -> Self {
        let unfinished = entrant.runs.last().filter(|last| last.answered < places.len());
        let mut laps = unfinished
            .map_or_else(|| Vec::from_iter(entrant.runs.iter().skip(1)), |last| vec![last]);
        laps.sort_by_key(|lap| lap.wall);
        let lap = laps.get(laps.len() / 2).map_or_else(Lap::default, |&lap| lap.clone());
        let wall = lap.wall.as_secs_f64().max(1e-9);
        let quartiles = laps.get(laps.len() / 4).zip(laps.iter().nth_back(laps.len() / 4));
        let busy = |batches: &Vec<(Duration, Duration)>| {
            batches.iter().map(|&(start, end)| end - start).sum::<Duration>().as_secs_f64() / wall
        };
        let percentile = |percent: usize| lap.percentiles.get(percent).copied().unwrap_or(0);
        Self {
            solver: name_of(entrant.solver),
            mode: entrant.mode.mode,
            threads: entrant.mode.workers(),
            status: unfinished.map_or("complete", |lap| {
                if lap.answered + lap.timeouts == places.len() { "timeout" } else { "partial" }
            }),
            rank: None,
            answered: lap.answered,
            runs: laps.len(),
            wall_nanos: lap.wall.as_nanos() as u64,
            spread: quartiles
                .map_or(0.0, |(low, high)| (high.wall - low.wall).as_secs_f64() / 2.0 / wall),
            puzzles_per_second: lap.answered as f64 / wall,
            p50_nanos: percentile(50),
            p90_nanos: percentile(90),
            p99_nanos: percentile(99),
            max_nanos: percentile(100),
            times_apportioned: solvers::get(Some(entrant.solver)).lanes() > 1,
            guesses_per_puzzle: lap.guesses as f64 / lap.answered.max(1) as f64,
            no_guess_share: lap.without_guess as f64 / lap.answered.max(1) as f64,
            speedup: None,
            efficiency: None,
            busy: lap.batches.iter().map(busy).collect(),
            ties_with_best: false,
            slowest: lap
                .slowest
                .iter()
                .map(|&(nanos, index)| Slow { place: places[index].clone(), nanos })
                .collect(),
            lap,
        }
    }

    pub fn name(&self) -> String {
        entry_name(&self.solver, self.mode, self.threads)
    }

    pub fn is_complete(&self) -> bool {
        self.status == "complete"
    }

    fn ties_with(&self, other: &Self) -> bool {
        let noise = (2.0 * (self.spread + other.spread)).max(LEAST_DIFFERENCE);
        (self.wall_nanos as f64 / other.wall_nanos as f64).ln().abs() <= noise.ln_1p()
    }
}

/// Who wins, by how much, and why. `ranked` is the complete entries, fastest first.
fn verdict(ranked: &[&Entry], all: &[Entry]) -> Vec<String> {
    let Some(&best) = ranked.first() else {
        return vec![
            "No entry answered every puzzle, so none wins. Raise --budget or --timeout.".to_owned(),
        ];
    };
    let mut lines = vec![format!(
        "{} wins, at {} puzzles a second.",
        best.name(),
        figures(best.puzzles_per_second)
    )];
    let ties = Vec::from_iter(
        ranked.iter().filter(|entry| entry.ties_with_best).map(|entry| entry.name()),
    );
    lines.extend((!ties.is_empty()).then(|| {
        format!(
            "It cannot be told apart from {}: the difference is within the noise.",
            ties.join(", ")
        )
    }));
    lines.extend((best.runs < 2).then(|| "One run does not measure the noise.".to_owned()));
    if let Some(rival) = ranked.iter().find(|entry| entry.solver != best.solver) {
        let [lead, ours, theirs] = [
            best.puzzles_per_second / rival.puzzles_per_second,
            best.guesses_per_puzzle,
            rival.guesses_per_puzzle,
        ]
        .map(figures);
        let why = if best.guesses_per_puzzle < rival.guesses_per_puzzle / 2.0 {
            "it searches less"
        } else {
            "its steps are cheaper"
        };
        let why = if rival.ties_with_best { String::new() } else { format!(": {why}") };
        lines.push(format!(
            "It is {lead}x as fast as the next solver ({}){why}, with {ours} guesses a puzzle \
             against {theirs}.",
            rival.name()
        ));
    }
    let most_threads = ranked
        .iter()
        .filter(|entry| entry.solver == best.solver && entry.threads > 1)
        .min_by_key(|entry| entry.wall_nanos);
    if let Some((parallel, speedup)) = most_threads.and_then(|entry| Some((entry, entry.speedup?)))
    {
        let busy = parallel.busy.iter().sum::<f64>() / parallel.threads as f64;
        let why =
            if busy < 0.75 { "; starting them and the last batches take the rest" } else { "" };
        lines.push(format!(
            "{} runs at {speedup:.2}x sequential, its workers busy {:.0}% of the time{why}.",
            parallel.name(),
            100.0 * busy
        ));
    }
    let mut unfinished = Vec::from_iter(
        all.iter().filter(|entry| !entry.is_complete()).map(|entry| entry.solver.as_str()),
    );
    unfinished.dedup();
    lines.extend(
        (!unfinished.is_empty())
            .then(|| format!("Unfinished entries of {} are not ranked.", unfinished.join(", "))),
    );
    lines
}
