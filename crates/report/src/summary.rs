//! The figures of a whole run, in words and as JSON.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde_json::json;
use sudoku_core::Device;
use sudoku_modes::{Mode, Plan};
use sudoku_tasks::{Slowest, Status, Summary};

use crate::text::escape_controls;
use crate::units::{count, figures, plural, time};

/// A run's figures with its circumstances. It displays as the lines that end a run.
#[derive(Clone, Copy, Debug)]
pub struct RunSummary<'a> {
    /// The figures.
    pub summary: &'a Summary,
    /// The command's own counts.
    pub counts: &'a BTreeMap<String, u64>,
    /// How the work was shared out.
    pub plan: &'a Plan,
    /// How long it took.
    pub wall: Duration,
    /// The input that held the slowest puzzle.
    pub slowest_source: &'a str,
    /// False for a shard that has not counted what comes before it.
    pub has_true_numbers: bool,
    /// Whether a signal ended it.
    pub is_interrupted: bool,
    /// Whether its words are for a player, and so are only the first line.
    pub is_brief: bool,
}

impl RunSummary<'_> {
    fn rate(&self) -> f64 {
        self.summary.puzzles() as f64 / self.wall.as_secs_f64().max(1e-9)
    }

    fn percentile(&self, percent: f64) -> u64 {
        self.summary.percentile(percent).as_nanos() as u64
    }

    fn statuses(&self) -> impl Iterator<Item = (&'static str, u64)> {
        Status::ALL.iter().map(|&status| (status.name(), self.summary.with_status(status)))
    }

    fn device(&self) -> Option<Device> {
        self.summary.solvers().iter().find_map(|name| name.solver().device())
    }

    pub(crate) fn to_json(self) -> serde_json::Value {
        let solvers = || self.summary.solvers().iter().map(|name| name.solver());
        let slowest = self.summary.slowest().map(|Slowest { nanos, index, line, .. }| {
            json!({"index": index, "source": self.slowest_source, "line": line, "nanos": nanos})
        });
        let mut fields = json!({
            "puzzles": self.summary.puzzles(),
            "statuses": BTreeMap::from_iter(self.statuses()),
            "counts": self.counts,
            "guesses": self.summary.guesses(),
            "wall_nanos": self.wall.as_nanos() as u64,
            "puzzles_per_second": self.rate(),
            "median_nanos": self.percentile(50.0),
            "p99_nanos": self.percentile(99.0),
            "slowest": slowest,
            "times_apportioned": solvers().any(|solver| solver.lanes() > 1),
            "solver": Vec::from_iter(solvers().map(|solver| solver.name())).join("+"),
            "instruction_set": Vec::from_iter(solvers().map(|solver| solver.instruction_set())).join("+"),
            "mode": self.plan.mode,
            "threads": self.plan.workers,
            "interrupted": self.is_interrupted,
        });
        if let Some(device) = self.device() {
            fields["gpu"] = json!({
                "adapter": device.name,
                "software": device.is_software,
                "left_to_processor": self.summary.handed_over(),
                "sweeps": self.summary.sweeps(),
            });
        }
        fields
    }
}

impl fmt::Display for RunSummary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzles, wall) =
            (plural(self.summary.puzzles(), "puzzle"), time(self.wall.as_nanos() as f64));
        write!(f, "{puzzles} in {wall}, {} puzzles/s", figures(self.rate()))?;
        for (at, (status, number)) in self.statuses().filter(|&(_, number)| number > 0).enumerate()
        {
            write!(f, "{} {} {status}", if at == 0 { ':' } else { ',' }, count(number))?;
        }
        if self.is_brief {
            return Ok(());
        }
        writeln!(f)?;
        if let Some(Slowest { nanos, index, line, .. }) = self.summary.slowest() {
            let [median, p99, slowest] = [self.percentile(50.0), self.percentile(99.0), nanos]
                .map(|nanos| time(nanos as f64));
            let which = if self.has_true_numbers {
                format!("#{index}, {}:{line}", escape_controls(self.slowest_source))
            } else {
                format!("#{index} of this shard")
            };
            writeln!(
                f,
                "time per puzzle: median {median}, p99 {p99}, slowest {slowest} ({which})"
            )?;
        }
        if let Some(Device { name, is_software, .. }) = self.device() {
            let kind = if is_software { ", a software adapter and no card" } else { "" };
            let left = plural(self.summary.handed_over(), "puzzle");
            writeln!(f, "on {}{kind}; {left} left to the processor", escape_controls(&name))?;
        }
        for solver in self.summary.solvers().iter().map(|name| name.solver()) {
            let is_apportioned = solver.lanes() > 1 && self.summary.slowest().is_some();
            let note = if is_apportioned { ", times apportioned by lane" } else { "" };
            write!(f, "solver {} ({}{note}), ", solver.name(), solver.instruction_set())?;
        }
        let worker = if self.plan.mode == Mode::Processes { "worker" } else { "thread" };
        write!(f, "mode {}, {}", self.plan.mode, plural(self.plan.workers as u64, worker))
    }
}
