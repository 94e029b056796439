//! The figures of one entry, from its runs.

use std::time::Duration;

use serde::Serialize;
use sudoku_modes::Mode;
use sudoku_report::Place;

use crate::race::{Entrant, RunStats, entry_name};

/// Differences smaller than this are never trusted.
const LEAST_DIFFERENCE: f64 = 0.02;

#[derive(Debug, Serialize)]
pub struct Entry {
    pub solver: String,
    pub mode: Mode,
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
    pub stats: RunStats,
}

#[derive(Debug, Serialize)]
pub struct Slow {
    pub place: String,
    pub nanos: u64,
}

impl Entry {
    pub fn new(entrant: &Entrant, places: &[Place]) -> Self {
        let unfinished = entrant.runs.last().filter(|last| last.answered < places.len());
        let mut runs = unfinished
            .map_or_else(|| Vec::from_iter(entrant.runs.iter().skip(1)), |last| vec![last]);
        runs.sort_by_key(|stats| stats.wall);
        let stats = runs.get(runs.len() / 2).map_or_else(RunStats::default, |&stats| stats.clone());
        let wall = stats.wall.as_secs_f64().max(1e-9);
        let quartiles = runs.get(runs.len() / 4).zip(runs.iter().nth_back(runs.len() / 4));
        let busy = |batches: &Vec<(Duration, Duration)>| {
            batches.iter().map(|&(start, end)| end - start).sum::<Duration>().as_secs_f64() / wall
        };
        let percentile = |percent: usize| stats.percentiles.get(percent).copied().unwrap_or(0);
        Self {
            solver: entrant.solver.to_string(),
            mode: entrant.plan.mode,
            threads: entrant.plan.workers,
            status: unfinished.map_or("complete", |stats| {
                if stats.answered + stats.timeouts == places.len() { "timeout" } else { "partial" }
            }),
            rank: None,
            answered: stats.answered,
            runs: runs.len(),
            wall_nanos: stats.wall.as_nanos() as u64,
            spread: quartiles
                .map_or(0.0, |(low, high)| (high.wall - low.wall).as_secs_f64() / 2.0 / wall),
            puzzles_per_second: stats.answered as f64 / wall,
            p50_nanos: percentile(50),
            p90_nanos: percentile(90),
            p99_nanos: percentile(99),
            max_nanos: percentile(100),
            times_apportioned: entrant.solver.solver().lanes() > 1,
            guesses_per_puzzle: stats.guesses as f64 / stats.answered.max(1) as f64,
            no_guess_share: stats.without_guess as f64 / stats.answered.max(1) as f64,
            speedup: None,
            efficiency: None,
            busy: stats.batches.iter().map(busy).collect(),
            ties_with_best: false,
            slowest: stats
                .slowest
                .iter()
                .map(|&(nanos, index)| Slow { place: places[index].to_string(), nanos })
                .collect(),
            stats,
        }
    }

    pub fn name(&self) -> String {
        entry_name(&self.solver, self.mode, self.threads)
    }

    pub fn is_complete(&self) -> bool {
        self.status == "complete"
    }

    pub fn ties_with(&self, other: &Self) -> bool {
        let noise = (2.0 * (self.spread + other.spread)).max(LEAST_DIFFERENCE);
        (self.wall_nanos as f64 / other.wall_nanos as f64).ln().abs() <= noise.ln_1p()
    }
}
