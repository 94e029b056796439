//! The figures of a whole run.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use hdrhistogram::Histogram;
use serde_json::json;

use super::Tally;
use crate::cli::{ModeArgs, ModeName, name_of};
use crate::output::terminal::harmless;
use crate::output::units::{figures, plural, time};
use crate::status::Status;

pub struct Summary {
    started: Instant,
    wall: Duration,
    statuses: [u64; Status::ALL.len()],
    pub shortfalls: u64,
    guesses: u64,
    /// Percentiles to three figures, in constant memory.
    times: Histogram<u64>,
    slowest: Option<Slowest>,
    /// False for a shard that has not counted what comes before it.
    pub has_true_numbers: bool,
    solvers: Vec<(String, String, bool)>,
    pub counts: BTreeMap<String, u64>,
}

struct Slowest {
    nanos: u64,
    index: u64,
    source: String,
    line: u64,
}

impl Summary {
    pub fn new() -> Self {
        Self {
            started: Instant::now(),
            wall: Duration::ZERO,
            statuses: Default::default(),
            shortfalls: 0,
            guesses: 0,
            times: Histogram::new(3).expect("three figures are within the histogram's range"),
            slowest: None,
            has_true_numbers: true,
            solvers: Vec::new(),
            counts: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, source: &str, tally: Tally) {
        self.statuses.iter_mut().zip(tally.statuses).for_each(|(total, count)| *total += count);
        self.shortfalls += tally.shortfalls;
        self.guesses += tally.guesses;
        for nanos in tally.nanos {
            // The histogram grows to fit, so this cannot fail.
            let _ = self.times.record(nanos);
        }
        if let Some((nanos, index, line)) = tally.slowest
            && self.slowest.as_ref().is_none_or(|slowest| nanos > slowest.nanos)
        {
            self.slowest = Some(Slowest { nanos, index, source: source.to_owned(), line });
        }
        for solver in tally.solvers {
            if !self.solvers.contains(&solver) {
                self.solvers.push(solver);
            }
        }
        tally
            .counts
            .into_iter()
            .for_each(|(what, count)| *self.counts.entry(what).or_default() += count);
    }

    pub fn stop(&mut self) {
        self.wall = self.started.elapsed();
    }

    pub fn puzzles(&self) -> u64 {
        self.statuses.iter().sum()
    }

    pub fn count(&self, what: &str) -> u64 {
        self.counts.get(what).copied().unwrap_or(0)
    }

    fn rate(&self) -> f64 {
        self.puzzles() as f64 / self.wall.as_secs_f64().max(1e-9)
    }

    fn percentile(&self, percent: f64) -> u64 {
        self.times
            .value_at_percentile(percent)
            .min(self.slowest.as_ref().map_or(0, |slowest| slowest.nanos))
    }

    fn is_apportioned(&self) -> bool {
        self.solvers.iter().any(|&(.., apportioned)| apportioned)
    }

    pub fn to_text(&self, mode: ModeArgs) -> String {
        let present = Status::ALL.into_iter().zip(self.statuses).filter(|&(_, count)| count > 0);
        let statuses: Vec<String> = present
            .map(|(status, count)| {
                format!("{} {}", crate::output::units::count(count), status.word())
            })
            .collect();
        let mut text = format!(
            "{} in {}, {} a second{}{}\n",
            plural(self.puzzles(), "puzzle"),
            time(self.wall.as_nanos() as f64),
            figures(self.rate()),
            if statuses.is_empty() { "" } else { ": " },
            statuses.join(", "),
        );
        if let Some(Slowest { nanos, index, source, line }) = &self.slowest {
            let [median, p99, slowest] = [self.percentile(50.0), self.percentile(99.0), *nanos]
                .map(|nanos| time(nanos as f64));
            let which = if self.has_true_numbers {
                format!("#{index}, {}:{line}", harmless(source))
            } else {
                format!("#{index} of this shard")
            };
            text += &format!("a puzzle: median {median}, p99 {p99}, slowest {slowest} ({which})\n");
        }
        for (name, instruction_set, apportioned) in &self.solvers {
            text += &format!(
                "solver {name} ({instruction_set}{}), ",
                if *apportioned && self.slowest.is_some() {
                    ", times apportioned by lane"
                } else {
                    ""
                }
            );
        }
        text + &format!(
            "mode {}, {}",
            name_of(mode.mode),
            plural(
                mode.workers() as u64,
                if mode.mode == ModeName::Processes { "worker" } else { "thread" }
            )
        )
    }

    pub fn to_json(&self, mode: ModeArgs) -> serde_json::Value {
        let statuses: BTreeMap<_, _> =
            Status::ALL.map(Status::word).into_iter().zip(self.statuses).collect();
        let slowest = self.slowest.as_ref().map(|Slowest { nanos, index, source, line }| {
json!({"index": index, "source": source, "line": line, "nanos": nanos})});
        let (names, instruction_sets): (Vec<&str>, Vec<&str>) =
            self.solvers.iter().map(|(name, set, _)| (name.as_str(), set.as_str())).unzip();
        json!({
            "puzzles": self.puzzles(),
            "statuses": statuses,
            "counts": self.counts,
            "guesses": self.guesses,
            "wall_nanos": self.wall.as_nanos() as u64,
            "puzzles_per_second": self.rate(),
            "median_nanos": self.percentile(50.0),
            "p99_nanos": self.percentile(99.0),
            "slowest": slowest,
            "times_apportioned": self.is_apportioned(),
            "solver": names.join("+"),
            "instruction_set": instruction_sets.join("+"),
            "mode": mode.mode,
            "threads": mode.workers(),
            "interrupted": crate::interrupt::happened(),
        })
    }
}
