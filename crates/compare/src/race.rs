//! One timed run of one entry.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Deadline, End, Outcome, Puzzle, SolverError};
use sudoku_modes::{Job, Mode, Plan, WorkProfile, cores, run_job};
use sudoku_tasks::{Sharing, SolveOptions, SolverName};

use crate::activity::{self, Activity, Span};
use crate::error::{CompareError, Dispute};
use crate::peer::Peer;
use crate::processor;
use crate::sampler;

/// Solving, with no reading or writing.
#[derive(Debug, Serialize, Deserialize)]
pub struct Race(pub(crate) SolveOptions, Sharing);

impl Job for Race {
    const NAME: &'static str = "race";
    type Input = Vec<Puzzle>;
    /// With the worker's own time.
    type Output = Result<(Vec<Outcome>, Duration), SolverError>;

    fn profile(&self) -> WorkProfile {
        WorkProfile { is_in_memory: true, ..WorkProfile::with_lanes(self.0.solver().lanes()) }
    }

    fn run(&self, puzzles: Vec<Puzzle>, _worker: usize, cancel: &Cancel) -> Self::Output {
        let (outcomes, own) = processor::on_this_thread(|| {
            if !self.1.splits_every_search() {
                return self.0.solver().try_solve_batch(&puzzles, &self.0.limits(cancel));
            }
            let solved = self.1.solve_batch(self.0, &puzzles, cancel);
            solved.solver_failure.map_or(Ok(solved.outcomes), Err)
        });
        Ok((outcomes?, own))
    }
}

pub struct Entrant {
    pub solver: String,
    pub kind: EntrantKind,
    pub device: Option<StartedDevice>,
    /// How many times over it is given the puzzles.
    pub copies: usize,
    /// What a peer has done wrong.
    pub fault: Option<Box<Dispute>>,
    /// The warm-up comes first.
    pub runs: Vec<RunStats>,
    /// A further run of a program, for which its threads were sampled.
    pub watched: Option<RunStats>,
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
    /// With its number of workers.
    Program(Peer, usize),
}

/// The figures of one run.
#[derive(Clone, Debug, Default)]
pub struct RunStats {
    pub wall: Duration,
    /// What waiting for a core has added to `wall`; zero unless the run was sampled.
    pub excused: Duration,
    pub processor: Option<Duration>,
    pub answered: usize,
    pub timeouts: usize,
    pub guesses: u64,
    pub without_guess: usize,
    /// For each worker, in the order of time. A peer's are the stretches for which its threads were seen at work.
    pub batches: Vec<Vec<Span>>,
}

/// What stands for the mode of a [`Peer`].
pub const PROGRAM: &str = "program";

pub fn mode_name(mode: &str, threads: usize, batch_size: Option<usize>) -> String {
    let is_alone = mode == Mode::Sequential.name() || mode == PROGRAM && threads == 1;
    let threads = if is_alone { String::new() } else { format!("×{threads}") };
    format!("{mode}{threads}{}", batch_size.map(|size| format!("/{size}")).unwrap_or_default())
}

pub fn is_answer(outcome: &Outcome) -> bool {
    matches!(outcome.end, End::Exhausted | End::Enough)
}

impl RunStats {
    /// The wall time that it would have taken on an idle machine.
    pub fn net(&self) -> Duration {
        self.wall - self.excused
    }

    /// The processor time that each worker spent on batches.
    pub fn shares(&self) -> impl Iterator<Item = Duration> {
        self.batches.iter().map(|own| activity::work(own))
    }

    pub fn work(&self) -> Duration {
        self.shares().sum()
    }

    /// The share of the batches' time for which their workers waited for a core.
    pub fn waiting(&self) -> f64 {
        let wall: Duration = self.batches.iter().flatten().map(|span| span.end - span.start).sum();
        wall.saturating_sub(self.work()).as_secs_f64() / wall.as_secs_f64().max(1e-9)
    }
}

impl Entrant {
    pub fn new(solver: SolverName, mut solving: SolveOptions, plan: Plan) -> Self {
        solving.solver = Some(solver);
        Self::of(solver.to_string(), EntrantKind::Mode(Race(solving, Sharing::of(&plan)), plan))
    }

    pub fn program(peer: Peer, workers: usize) -> Self {
        Self::of(peer.name.clone(), EntrantKind::Program(peer, workers))
    }

    fn of(solver: String, kind: EntrantKind) -> Self {
        Self {
            solver,
            kind,
            device: None,
            copies: 1,
            fault: None,
            runs: Vec::new(),
            watched: None,
            times: Vec::new(),
        }
    }

    pub fn plan(&self) -> Option<&Plan> {
        match &self.kind {
            EntrantKind::Mode(_, plan) => Some(plan),
            EntrantKind::Program(..) => None,
        }
    }

    pub fn workers(&self) -> usize {
        match &self.kind {
            EntrantKind::Mode(_, plan) => plan.workers,
            EntrantKind::Program(_, workers) => *workers,
        }
    }

    pub fn name(&self) -> String {
        let (mode, size) =
            self.plan().map_or((PROGRAM, None), |plan| (plan.mode.name(), plan.batch_size));
        format!("{} {}", self.solver, mode_name(mode, self.workers(), size))
    }

    /// Whether it has answered all of so many puzzles, and rightly, in each run so far.
    pub fn is_fit(&self, puzzles: usize) -> bool {
        self.fault.is_none() && self.runs.iter().all(|run| run.answered == puzzles * self.copies)
    }

    /// Noise only ever adds to a time, so the least is the truest.
    pub fn keep_least_times(&mut self, outcomes: &[Outcome], puzzles: usize) {
        self.times.resize(puzzles, f32::INFINITY);
        for (at, outcome) in outcomes.iter().enumerate().filter(|(_, outcome)| is_answer(outcome)) {
            let least = &mut self.times[at % puzzles];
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
        is_sampled: bool,
    ) -> Result<(RunStats, Vec<Outcome>), CompareError> {
        let (mut answers, mut batches) = (Vec::new(), vec![Vec::new(); plan.workers]);
        let deadline = Deadline::set(Some(budget), &plan.cancel);
        let plan = plan.clone().with_cancel(&deadline.cancel);
        // Such a worker waits for a device or for other threads, and its own clock says nothing.
        let is_delegated = self.1.splits_every_search() || self.0.solver().device().is_some();
        let solve = || {
            let started = Instant::now();
            let ran = run_job::<_, _, CompareError>(self, &plan, &mut &puzzles[..], |done| {
                let (start, (outcomes, own)) = (done.started - started, done.output?);
                let own = if is_delegated { done.elapsed } else { own.min(done.elapsed) };
                batches[done.worker].push(Span { start, end: start + done.elapsed, own });
                answers.push(outcomes);
                Ok(ControlFlow::Continue(()))
            });
            ran.map(|()| (started, started.elapsed()))
        };
        let ((ran, samples), processor) = processor::timed(plan.mode == Mode::Processes, || {
            sampler::watch(is_sampled.then(std::process::id), solve)
        });
        let (started, wall) = ran?;
        let processor =
            processor.map(|all| all.saturating_sub(samples.iter().map(|sample| sample.cost).sum()));
        // A thief does its batches out of the input's order.
        batches.iter_mut().for_each(|batches| batches.sort_unstable());
        let outcomes = Vec::from_iter(answers.into_iter().flatten());
        let answered = || outcomes.iter().filter(|outcome| is_answer(outcome));
        let stats = RunStats {
            wall,
            excused: Activity::new(&samples, started, wall, processor.unwrap_or(wall))
                .lost_to_waiting(cores()),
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
