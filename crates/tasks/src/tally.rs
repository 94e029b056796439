//! The figures of one batch, which a worker gathers for the [`Summary`](crate::Summary).

use serde::{Deserialize, Serialize};
use sudoku_core::{Outcome, SolverError};

use crate::answer::Answer;
use crate::solvers::SolverName;
use crate::status::Status;
use crate::times::Times;

/// The figures of one batch.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub(crate) statuses: [u64; Status::ALL.len() + 1],
    pub(crate) shortfalls: u64,
    pub(crate) guesses: u64,
    pub(crate) sweeps: u64,
    pub(crate) handed_over: u64,
    /// The time of each puzzle that was worked on.
    pub(crate) times: Times,
    pub(crate) slowest: Option<Slowest>,
    pub(crate) solvers: Vec<SolverName>,
    /// Why the solver that was named failed the batch, which the default then solved.
    pub solver_failure: Option<SolverError>,
}

/// The puzzle that took longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slowest {
    /// Its time.
    pub nanos: u64,
    /// Its number, from 1.
    pub index: u64,
    /// The line on which it starts; 0 if it was not read from anywhere.
    pub line: u64,
}

impl Tally {
    /// How many puzzles it covers.
    pub fn puzzles(&self) -> u64 {
        self.statuses.iter().sum()
    }

    #[inline]
    pub(crate) fn add_status(&mut self, status: Status, is_success: bool) {
        self.statuses[status as usize] += 1;
        self.shortfalls += u64::from(!is_success);
    }

    #[inline]
    pub(crate) fn add_device_work(&mut self, outcome: &Outcome) {
        self.sweeps += u64::from(outcome.sweeps);
        self.handed_over += u64::from(outcome.is_handed_over);
    }

    #[inline]
    pub(crate) fn add_work(&mut self, answer: &Answer, index: u64, line: u64) {
        let nanos = answer.time.as_nanos() as u64;
        self.guesses += answer.guesses;
        self.times.push(nanos);
        if self.slowest.is_none_or(|slowest| nanos > slowest.nanos) {
            self.slowest = Some(Slowest { nanos, index, line });
        }
    }
}
