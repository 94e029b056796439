//! One timed run of one entry.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, End, Outcome, Puzzle};
use sudoku_kit::SolverName;
use sudoku_kit::pipeline::SolveOptions;
use sudoku_modes::{Copied, Deadline, Job, Mode, Plan, RunError, run_job};

const SLOWEST_KEPT: usize = 5;

/// Solving, with no reading or writing.
#[derive(Debug, Serialize, Deserialize)]
pub struct Race(SolveOptions);

impl Job for Race {
    const NAME: &'static str = "race";
    type Input = Vec<Puzzle>;
    type Output = Vec<Outcome>;

    fn plan(&self, plan: Plan) -> Plan {
        plan.with_lanes(self.0.solver().lanes())
    }

    fn run(&self, puzzles: Vec<Puzzle>, _worker: usize, cancel: &Cancel) -> Vec<Outcome> {
        self.0.solver().solve_batch(&puzzles, &self.0.limits(cancel))
    }
}

pub struct Entrant {
    pub solver: SolverName,
    pub plan: Plan,
    job: Race,
    /// The warm-up comes first.
    pub runs: Vec<RunStats>,
}

/// The figures of one run.
#[derive(Clone, Debug, Default)]
pub struct RunStats {
    pub wall: Duration,
    pub answered: usize,
    pub timeouts: usize,
    pub guesses: u64,
    pub without_guess: usize,
    /// The time of a puzzle at each percentile from 0 to 100.
    pub percentiles: Vec<u64>,
    /// Times and indices, slowest first.
    pub slowest: Vec<(u64, usize)>,
    /// For each worker, when each of its batches began and ended.
    pub batches: Vec<Vec<(Duration, Duration)>>,
}

pub fn entry_name(solver: &str, mode: Mode, threads: usize) -> String {
    format!("{solver} {}", mode_name(mode, threads))
}

pub fn mode_name(mode: Mode, threads: usize) -> String {
    if mode == Mode::Sequential { mode.to_string() } else { format!("{mode}×{threads}") }
}

pub fn is_answer(outcome: &Outcome) -> bool {
    matches!(outcome.end, End::Exhausted | End::Enough)
}

impl Entrant {
    pub fn new(solver: SolverName, mut solving: SolveOptions, plan: Plan) -> Self {
        solving.solver = Some(solver);
        Self { solver, plan, job: Race(solving), runs: Vec::new() }
    }

    pub fn name(&self) -> String {
        entry_name(self.solver.as_str(), self.plan.mode, self.plan.workers)
    }

    /// Solves the puzzles, or as many as the budget allows. The workers' start is part of the time.
    pub fn race(
        &self,
        puzzles: &[Puzzle],
        budget: Duration,
    ) -> Result<(RunStats, Vec<Outcome>), RunError> {
        let (mut answers, mut batches) = (Vec::new(), vec![Vec::new(); self.plan.workers]);
        let deadline = Deadline::set(Some(budget), &self.plan.cancel)?;
        let plan = self.plan.clone().with_cancel(&deadline.cancel);
        let started = Instant::now();
        run_job::<_, RunError>(&self.job, &plan, &mut Copied(puzzles), |done| {
            let began = done.started - started;
            batches[done.worker].push((began, began + done.elapsed));
            answers.push(done.output);
            Ok(ControlFlow::Continue(()))
        })?;
        let wall = started.elapsed();

        let outcomes = Vec::from_iter(answers.into_iter().flatten());
        let answered = || outcomes.iter().enumerate().filter(|(_, outcome)| is_answer(outcome));
        let mut times = Vec::from_iter(
            answered().map(|(index, outcome)| (outcome.time.as_nanos() as u64, index)),
        );
        times.sort_unstable();
        let stats = RunStats {
            wall,
            answered: times.len(),
            timeouts: outcomes.iter().filter(|outcome| outcome.end == End::TimedOut).count(),
            guesses: answered().map(|(_, outcome)| outcome.guesses).sum(),
            without_guess: answered().filter(|(_, outcome)| outcome.guesses == 0).count(),
            percentiles: (0..=100)
                .map(|percent| {
                    times
                        .get((percent * times.len()).div_ceil(100).max(1) - 1)
                        .map_or(0, |time| time.0)
                })
                .collect(),
            slowest: times.iter().rev().take(SLOWEST_KEPT).copied().collect(),
            batches,
        };
        Ok((stats, outcomes))
    }
}
