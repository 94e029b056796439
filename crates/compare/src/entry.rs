//! The figures of one entry, from its runs.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Serialize, Serializer};
use sudoku_modes::{Mode, cores};
use sudoku_report::text::escape_controls;
use sudoku_report::{Pace, Place};

use crate::contention::Contention;
use crate::peer::Peer;
use crate::race::{Entrant, EntrantKind, PROGRAM, RunStats, StartedDevice, mode_name};

const SLOWEST_KEPT: usize = 5;

#[derive(Debug, Serialize)]
pub struct Entry {
    pub solver: String,
    /// `None` for a peer.
    #[serde(serialize_with = "mode_or_program")]
    pub mode: Option<Mode>,
    pub threads: usize,
    pub batch_size: Option<usize>,
    /// Whether it has more workers than there are cores.
    pub oversubscribed: bool,
    /// Whether other programs have kept it from the cores.
    pub contended: bool,
    /// `complete`, `partial` (the budget ran out), `timeout` (some puzzle's limit did) or `wrong` (of a peer).
    pub status: &'static str,
    /// What a peer has done wrong, or else what it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// From 1, among the complete entries that are timed alike: the solvers, or the whole programs.
    pub rank: Option<usize>,
    pub answered: usize,
    pub runs: usize,
    pub wall_nanos: u64,
    /// The median wall time less the time spent waiting for a core, where the runs were sampled.
    pub net_nanos: u64,
    /// The wall time of each run, in their order.
    pub run_nanos: Vec<u64>,
    pub cpu_nanos: Option<u64>,
    /// Half the interquartile range of the wall times, as a share of their median.
    pub spread: f64,
    pub puzzles_per_second: f64,
    pub p50_nanos: Option<u64>,
    pub p90_nanos: Option<u64>,
    pub p99_nanos: Option<u64>,
    pub max_nanos: Option<u64>,
    pub times_apportioned: bool,
    pub guesses_per_puzzle: Option<f64>,
    pub no_guess_share: Option<f64>,
    pub speedup: Option<f64>,
    /// The speed-up at either end of the two entries' spreads.
    pub speedup_range: Option<[f64; 2]>,
    pub efficiency: Option<f64>,
    /// The share of serial work that would explain the speed-up: Karp and Flatt's, or for weak scaling Gustafson's.
    pub serial_fraction: Option<f64>,
    /// By what share the speed-up of the projections' replay is above the measured one.
    pub replay_miss: Option<f64>,
    /// For each worker, the share of the wall time that it worked on batches, by its own clock. For a peer,
    /// that of each thread, if they could be sampled.
    pub busy: Vec<f64>,
    /// The share of the batches' time for which their workers waited for a core.
    pub waiting: f64,
    /// Whether noise could explain its distance from the winner.
    pub ties_with_best: bool,
    pub slowest: Vec<SlowPuzzle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gpu: Option<StartedDevice>,
    /// The time of a puzzle at each percentile from 0 to 100.
    #[serde(skip)]
    pub percentiles: Vec<u64>,
    /// Which of the peers it is, from 0.
    #[serde(skip)]
    pub peer_number: Option<usize>,
    /// How many puzzles it was given.
    #[serde(skip)]
    pub puzzles: usize,
    /// The time that a gate goes by: that of the quickest run, or a low estimate of the net time.
    #[serde(skip)]
    pub best: Duration,
    /// Whether its workers share each puzzle's search, so that their batches say nothing of their work.
    #[serde(skip)]
    pub splits_search: bool,
    /// The median run, or for a program the one that was watched.
    #[serde(skip)]
    pub stats: RunStats,
}

/// What a speed-up is measured against.
#[derive(Clone, Copy)]
pub struct Yardstick {
    pace: Pace,
    threads: usize,
    contended: bool,
}

#[derive(Debug, Serialize)]
pub struct SlowPuzzle {
    pub place: String,
    pub nanos: u64,
}

fn mode_or_program<S: Serializer>(mode: &Option<Mode>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(mode.map_or(PROGRAM, Mode::name))
}

/// The last of the sorted times, with each place once, however often the input was repeated.
fn slowest(times: &[(u64, &Place)]) -> Vec<SlowPuzzle> {
    let mut seen = HashSet::new();
    let distinct = times.iter().rev().filter(|(_, place)| seen.insert((&place.source, place.line)));
    let named = distinct.map(|&(nanos, place)| SlowPuzzle { place: place.to_string(), nanos });
    named.take(SLOWEST_KEPT).collect()
}

/// The entries of each solver or program.
pub fn by_solver(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.solver == b.solver)
}

/// Each program's entries, by the one with the most workers: the peers from the fastest to the unfinished, and then
/// our own.
pub fn ranked_programs(entries: &[Entry]) -> Vec<&[Entry]> {
    let mut programs = Vec::from_iter(by_solver(entries).filter(|own| own[0].mode.is_none()));
    programs.sort_by_key(|own| {
        own.last().map(|widest| (!widest.is_peer(), widest.rank.unwrap_or(usize::MAX)))
    });
    programs
}

/// Each program's entry with the most workers, in the same order.
pub fn leaderboard(entries: &[Entry]) -> Vec<&Entry> {
    ranked_programs(entries).into_iter().filter_map(<[Entry]>::last).collect()
}

impl Entry {
    pub fn new(entrant: &Entrant, places: &[Place], contention: &Contention) -> Self {
        let puzzles = places.len() * entrant.copies;
        let unfinished =
            entrant.runs.last().filter(|last| last.answered < puzzles || entrant.fault.is_some());
        let mut runs = unfinished
            .map_or_else(|| Vec::from_iter(entrant.runs.iter().skip(1)), |last| vec![last]);
        let run_nanos = runs.iter().map(|stats| stats.wall.as_nanos() as u64).collect();
        runs.sort_by_key(|stats| stats.wall);
        let stats = runs.get(runs.len() / 2).map_or_else(RunStats::default, |&stats| stats.clone());
        let mut nets = Vec::from_iter(runs.iter().map(|stats| stats.net()));
        nets.sort_unstable();
        let pace = Pace::of(stats.answered, &Vec::from_iter(runs.iter().map(|stats| stats.wall)));
        let answered = entrant.times.iter().zip(places).filter(|(time, _)| time.is_finite());
        let mut times = Vec::from_iter(answered.map(|(&time, place)| (time as u64, place)));
        times.sort_by_key(|time| time.0);
        let percentile = |percent: usize| {
            times.get((percent * times.len()).div_ceil(100).max(1) - 1).map_or(0, |time| time.0)
        };
        let (threads, mode) = (entrant.workers(), entrant.plan().map(|plan| plan.mode));
        let splits_search = mode.is_some_and(Mode::splits_search);
        let pictured =
            entrant.watched.as_ref().filter(|_| unfinished.is_none()).unwrap_or(&stats).clone();
        let shares = match stats.processor {
            // The threads of a shared search come and go, so only their sum is known.
            Some(all) if splits_search => vec![all / threads as u32; threads],
            _ => Vec::from_iter(pictured.shares()),
        };
        let note = match (&entrant.fault, &entrant.kind) {
            (Some(fault), _) => Some(escape_controls(&fault.to_string()).into_owned()),
            (None, EntrantKind::Program(peer, _)) => peer.note.clone(),
            (None, EntrantKind::Mode(..)) => None,
        };
        // A program shows nothing of its single puzzles.
        let is_seen = entrant.plan().is_some();
        let each = |total: f64| is_seen.then(|| total / stats.answered.max(1) as f64);
        Self {
            solver: entrant.solver.clone(),
            mode,
            threads,
            note,
            puzzles,
            batch_size: entrant.plan().and_then(|plan| plan.batch_size),
            oversubscribed: threads > cores(),
            contended: contention.hold_up(threads, pictured.waiting()),
            status: match unfinished {
                None => "complete",
                Some(_) if entrant.fault.is_some() => "wrong",
                Some(stats) if stats.answered + stats.timeouts == puzzles => "timeout",
                Some(_) => "partial",
            },
            rank: None,
            peer_number: None,
            answered: stats.answered,
            runs: runs.len(),
            wall_nanos: stats.wall.as_nanos() as u64,
            net_nanos: nets.get(nets.len() / 2).map_or(0, |net| net.as_nanos() as u64),
            run_nanos,
            cpu_nanos: stats.processor.map(|time| time.as_nanos() as u64),
            spread: pace.spread,
            puzzles_per_second: pace.rate,
            p50_nanos: is_seen.then(|| percentile(50)),
            p90_nanos: is_seen.then(|| percentile(90)),
            p99_nanos: is_seen.then(|| percentile(99)),
            max_nanos: is_seen.then(|| percentile(100)),
            times_apportioned: matches!(&entrant.kind, EntrantKind::Mode(job, _) if job.0.solver().lanes() > 1),
            guesses_per_puzzle: each(stats.guesses as f64),
            no_guess_share: each(stats.without_guess as f64),
            speedup: None,
            speedup_range: None,
            efficiency: None,
            serial_fraction: None,
            replay_miss: None,
            busy: shares
                .iter()
                .map(|share| share.div_duration_f64(pictured.wall).min(1.0))
                .collect(),
            waiting: pictured.waiting(),
            // Noise only adds to a wall time, but an estimate errs both ways, so its least would be too kind.
            best: runs
                .first()
                .map_or(stats.wall, |quickest| quickest.wall.min(nets[nets.len() / 4])),
            ties_with_best: false,
            gpu: entrant.device.clone(),
            slowest: slowest(&times),
            percentiles: (0..=100).map(percentile).collect(),
            splits_search,
            stats: pictured,
        }
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.solver, self.mode_name())
    }

    pub fn mode_name(&self) -> String {
        mode_name(self.mode.map_or(PROGRAM, Mode::name), self.threads, self.batch_size)
    }

    /// The solver's name, with the status unless it is complete.
    pub fn solver_label(&self) -> String {
        match self.is_complete() {
            true => self.solver.clone(),
            false => format!("{} ({})", self.solver, self.status),
        }
    }

    pub fn mode_label(&self) -> String {
        self.mode_name() + &self.marks()
    }

    /// A mark if it has more workers than there are cores, and one if it is contended.
    pub fn marks(&self) -> String {
        [(self.oversubscribed, '!'), (self.contended, '?')]
            .iter()
            .filter(|mark| mark.0)
            .map(|mark| mark.1)
            .collect()
    }

    /// Sets the figures that are relative to the same solver's run with the fewest workers.
    pub fn hold_against(&mut self, yardstick: Yardstick, is_weak: bool) {
        let speedup = self.puzzles_per_second / yardstick.pace.rate;
        let workers = self.threads as f64 / yardstick.threads as f64;
        (self.speedup, self.efficiency) = (Some(speedup), Some(speedup / workers));
        self.speedup_range = (self.runs > 1).then(|| self.pace().speedup_range(yardstick.pace));
        let serial = match is_weak {
            true => (workers - speedup) / (workers - 1.0),
            false => (1.0 / speedup - 1.0 / workers) / (1.0 - 1.0 / workers),
        };
        // No share of serial work explains a slowdown, or a gain above the number of workers.
        let is_fair = !(self.oversubscribed || self.contended || yardstick.contended)
            && yardstick.threads == 1;
        self.serial_fraction =
            Some(serial).filter(|serial| is_fair && workers > 1.0 && (0.0..=1.0).contains(serial));
    }

    pub fn as_yardstick(&self) -> Yardstick {
        Yardstick { pace: self.pace(), threads: self.threads, contended: self.contended }
    }

    /// Works out when a device has made up for its start, against a processor that solves so many a second.
    pub fn find_break_even(&mut self, rival_rate: f64) {
        let saved_nanos = 1e9 / rival_rate - 1e9 / self.puzzles_per_second;
        if let Some(gpu) = self.gpu.as_mut().filter(|_| saved_nanos > 0.0) {
            gpu.break_even_puzzles = Some((gpu.start_nanos as f64 / saved_nanos).ceil() as u64);
        }
    }

    /// Whether it is one of the user's programs.
    pub fn is_peer(&self) -> bool {
        self.mode.is_none() && self.solver != Peer::OURS
    }

    pub fn is_sequential(&self) -> bool {
        self.mode == Some(Mode::Sequential)
    }

    pub fn is_complete(&self) -> bool {
        self.status == "complete"
    }

    pub fn is_wrong(&self) -> bool {
        self.status == "wrong"
    }

    pub fn pace(&self) -> Pace {
        Pace { rate: self.puzzles_per_second, spread: self.spread }
    }
}
