//! The figures of a whole run.

use std::time::Duration;

use crate::answer::Answer;
use crate::solvers::SolverName;
use crate::status::Status;
use crate::tally::{Slowest, Tally};
use crate::times::Histogram;

/// Statuses, guesses and times over any number of puzzles, in constant memory.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// All but the times, which go into the histogram.
    total: Tally,
    times: Histogram,
}

impl Summary {
    /// Sums some answers up.
    pub fn of(answers: &[Answer]) -> Self {
        let (mut summary, mut tally) = (Self::default(), Tally::default());
        for (answer, index) in answers.iter().zip(1..) {
            tally.add_status(answer.status, answer.status.has_solution());
            tally.add_work(answer, index, 0);
        }
        summary.add(tally);
        summary
    }

    /// Takes in the figures of the next batch.
    pub fn add(&mut self, tally: Tally) {
        let total = &mut self.total;
        total.statuses.iter_mut().zip(tally.statuses).for_each(|(sum, count)| *sum += count);
        total.shortfalls += tally.shortfalls;
        total.guesses += tally.guesses;
        total.sweeps += tally.sweeps;
        total.handed_over += tally.handed_over;
        self.times.add(&tally.times);
        let nanos = |slowest: Option<Slowest>| slowest.map(|slowest| slowest.nanos);
        if nanos(tally.slowest) > nanos(total.slowest) {
            total.slowest = tally.slowest;
        }
        for solver in tally.solvers {
            if !total.solvers.contains(&solver) {
                total.solvers.push(solver);
            }
        }
    }

    /// How many puzzles there were.
    pub fn puzzles(&self) -> u64 {
        self.total.puzzles()
    }

    /// How many of them had this status.
    pub fn with_status(&self, status: Status) -> u64 {
        self.total.statuses[status as usize]
    }

    /// How many of them fell short of what was asked: when solving, those without a solution.
    pub fn shortfalls(&self) -> u64 {
        self.total.shortfalls
    }

    /// The guesses of them all.
    pub fn guesses(&self) -> u64 {
        self.total.guesses
    }

    /// The sweeps that a device made over them all.
    pub fn sweeps(&self) -> u64 {
        self.total.sweeps
    }

    /// How many of them a device left to the processor.
    pub fn handed_over(&self) -> u64 {
        self.total.handed_over
    }

    /// The time within which `percent` of the puzzles were done, to three figures.
    pub fn percentile(&self, percent: f64) -> Duration {
        let longest = self.slowest().map_or(0, |slowest| slowest.nanos);
        Duration::from_nanos(self.times.percentile(percent).min(longest))
    }

    /// The puzzle that took longest.
    pub fn slowest(&self) -> Option<Slowest> {
        self.total.slowest
    }

    /// The solvers that the batches named.
    pub fn solvers(&self) -> &[SolverName] {
        &self.total.solvers
    }
}
