//! One timed run of one entry.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, End, Outcome, Puzzle, SolverError};
use sudoku_modes::{Deadline, Job, Mode, Plan, WorkProfile, run_job};
use sudoku_tasks::{SolveOptions, SolverName};

use crate::error::CompareError;
use crate::peer::Peer;
use crate::processor;

/// Solving, with no reading or writing.
#[derive(Debug, Serialize, Deserialize)]
pub struct Race(pub(crate) SolveOptions);

impl Job for Race {
    const NAME: &'static str = "race";
    type Input = Vec<Puzzle>;
    type Output = Result<Vec<Outcome>, SolverError>;

    fn profile(&self) -> WorkProfile {
        WorkProfile { is_in_memory: true, ..WorkProfile::with_lanes(self.0.solver().lanes()) }
    }

    fn run(&self, puzzles: Vec<Puzzle>, _worker: usize, cancel: &Cancel) -> Self::Output {
        self.0.solver().try_solve_batch(&puzzles, &self.0.limits(cancel))
    }
}

pub struct Entrant {
    pub solver: String,
    pub kind: EntrantKind,
    pub device: Option<StartedDevice>,
    /// The warm-up comes first.
    pub runs: Vec<RunStats>,
    /// Each puzzle's least time over the runs, in nanoseconds; infinite if it has no answer.
    pub times: Vec<f32>,
}

/// Starting is paid once in a process, and so is no part of any run.
#[derive(Clone, Debug, Serialize)]
pub struct StartedDevice {
    pub adapter: String,
    pub software: bool,
    pub start_nanos: u64,
    /// From how many puzzles on it beats the fastest entry on the processor, if it ever does.
    pub break_even_puzzles: Option<u64>,
}

pub enum EntrantKind {
    Mode(Race, Plan),
    Program(Peer),
}

/// The figures of one run.
#[derive(Clone, Debug, Default)]
pub struct RunStats {
    pub wall: Duration,
    pub processor: Option<Duration>,
    pub answered: usize,
    pub timeouts: usize,
    pub guesses: u64,
    pub without_guess: usize,
    /// For each worker, when each of its batches began and ended.
    pub batches: Vec<Vec<(Duration, Duration)>>,
}

/// What stands for the mode of a [`Peer`].
pub const PROGRAM: &str = "program";

pub fn mode_name(mode: &str, threads: usize, batch_size: Option<usize>) -> String {
    let is_alone = mode == Mode::Sequential.name() || mode == PROGRAM;
    let threads = if is_alone { String::new() } else { format!("×{threads}") };
    format!("{mode}{threads}{}", batch_size.map(|size| format!("/{size}")).unwrap_or_default())
}

pub fn is_answer(outcome: &Outcome) -> bool {
    matches!(outcome.end, End::Exhausted | End::Enough)
}

impl RunStats {
    /// The time that all workers together spent on batches.
    pub fn work(&self) -> Duration {
        self.batches.iter().flatten().map(|&(start, end)| end - start).sum()
    }
}

impl Entrant {
    pub fn new(solver: SolverName, mut solving: SolveOptions, plan: Plan) -> Self {
        solving.solver = Some(solver);
        Self {
            solver: solver.to_string(),
            kind: EntrantKind::Mode(Race(solving), plan),
            device: None,
            runs: Vec::new(),
            times: Vec::new(),
        }
    }

    pub fn program(peer: Peer) -> Self {
        Self {
            solver: peer.name.clone(),
            kind: EntrantKind::Program(peer),
            device: None,
            runs: Vec::new(),
            times: Vec::new(),
        }
    }

    pub fn plan(&self) -> Option<&Plan> {
        match &self.kind {
            EntrantKind::Mode(_, plan) => Some(plan),
            EntrantKind::Program(_) => None,
        }
    }

    pub fn name(&self) -> String {
        let mode =
            self.plan().map(|plan| mode_name(plan.mode.name(), plan.workers, plan.batch_size));
        format!("{} {}", self.solver, mode.as_deref().unwrap_or(PROGRAM))
    }

    /// Noise only ever adds to a time, so the least is the truest.
    pub fn keep_least_times(&mut self, outcomes: &[Outcome]) {
        self.times.resize(self.times.len().max(outcomes.len()), f32::INFINITY);
        for (least, outcome) in
            self.times.iter_mut().zip(outcomes).filter(|(_, outcome)| is_answer(outcome))
        {
            *least = least.min(outcome.time.as_nanos() as f32);
        }
    }
}

impl Race {
    /// Solves the puzzles, or as many as the budget allows. The workers' start is part of the time.
    pub(crate) fn time(
        &self,
        plan: &Plan,
        puzzles: &[Puzzle],
        budget: Duration,
    ) -> Result<(RunStats, Vec<Outcome>), CompareError> {
        let (mut answers, mut batches) = (Vec::new(), vec![Vec::new(); plan.workers]);
        let deadline = Deadline::set(Some(budget), &plan.cancel)?;
        let plan = plan.clone().with_cancel(&deadline.cancel);
        let (wall, processor) = processor::timed(plan.mode == Mode::Processes, || {
            let started = Instant::now();
            let ran = run_job::<_, _, CompareError>(self, &plan, &mut &puzzles[..], |done| {
                let began = done.started - started;
                batches[done.worker].push((began, began + done.elapsed));
                answers.push(done.output?);
                Ok(ControlFlow::Continue(()))
            });
            ran.map(|()| started.elapsed())
        });
        // A thief does its batches out of the input's order.
        batches.iter_mut().for_each(|batches| batches.sort_unstable());
        let outcomes = Vec::from_iter(answers.into_iter().flatten());
        let answered = || outcomes.iter().filter(|outcome| is_answer(outcome));
        let stats = RunStats {
            wall: wall?,
            processor,
            answered: answered().count(),
            timeouts: outcomes.iter().filter(|outcome| outcome.end == End::TimedOut).count(),
            guesses: answered().map(|outcome| outcome.guesses).sum(),
            without_guess: answered().filter(|outcome| outcome.guesses == 0).count(),
            batches,
        };
        Ok((stats, outcomes))
    }
}
