//! Makes attempts in any mode until as many puzzles as were asked for have come of them.

use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Deadline, Symbols};
use sudoku_generate::{Best, Generator, Made, Order, OrderError};
use sudoku_modes::{Job, Plan, RunError, WorkProfile, run_job};

use crate::solvers::SolverName;
use crate::status::Status;
use crate::tally::Tally;
use crate::task::totals;

/// Where attempts may fail, each range of indices takes its own from this far apart.
const ATTEMPTS_APART: u64 = 1 << 32;

/// An attempt takes some sixty calls of the solver, so a device gets no more than this many at once.
const MOST_LANES: usize = 1024;

/// The generator's options, which are not known to be impossible, a seed, and the notation of the puzzles.
#[derive(Clone, Serialize, Deserialize)]
pub struct Generation {
    generator: Generator,
    symbols: Symbols,
    /// `None` for the generator's own.
    solver: Option<SolverName>,
    /// How many puzzles the run is for.
    wanted: u64,
    #[serde(skip)]
    best: Arc<BestSoFar>,
}

/// The best puzzle of the searches in this process, and who is told of a better one.
#[derive(Default)]
struct BestSoFar {
    best: Mutex<Option<Best>>,
    watcher: Option<Watcher>,
}

type Watcher = Box<dyn Fn(&Best) + Send + Sync>;

impl BestSoFar {
    fn lock(&self) -> MutexGuard<'_, Option<Best>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn offer(&self, found: Best) {
        let mut best = self.lock();
        if best.as_ref().is_none_or(|best| found.beats(best)) {
            self.watcher.iter().for_each(|watcher| watcher(&found));
            *best = Some(found);
        }
    }
}

/// The puzzles that came of one batch of attempts.
#[derive(Debug)]
pub struct Generated {
    /// Each with its number, from 1.
    pub puzzles: Vec<(u64, Made)>,
    /// Their figures.
    pub tally: Tally,
    /// The generator's own counts.
    pub totals: GenerationTotals,
}

totals! {
    /// What generating has taken.
    GenerationTotals {
        /// The attempts made.
        attempts: u64,
        /// The puzzles that should have been minimal, and are not proved to be.
        not_minimal: u64,
    }
}

impl Generation {
    /// # Errors
    ///
    /// No puzzle can meet the options.
    pub fn new(order: Order, seed: u64, symbols: Symbols) -> Result<Self, OrderError> {
        let generator = Generator::new(order, seed)?;
        Ok(Self { generator, symbols, solver: None, wanted: u64::MAX, best: Arc::default() })
    }

    /// Uses this solver, which gives the same puzzles. `None` for any but classic puzzles, since others
    /// depend on their own solver.
    pub fn with_solver(&self, solver: SolverName) -> Option<Self> {
        self.generator.order().is_classic().then(|| Self { solver: Some(solver), ..self.clone() })
    }

    /// Shows `watcher` each puzzle of a search that is the best so far.
    #[must_use]
    pub fn with_watcher(self, watcher: impl Fn(&Best) + Send + Sync + 'static) -> Self {
        Self {
            best: Arc::new(BestSoFar { watcher: Some(Box::new(watcher)), ..BestSoFar::default() }),
            ..self
        }
    }

    /// The nearest that a search has come to the options.
    pub fn best(&self) -> Option<Best> {
        self.best.lock().clone()
    }

    /// Whether an attempt may come to nothing, so that there is no telling how many are needed.
    pub fn may_fail(&self) -> bool {
        let order = self.generator.order();
        order.limits_difficulty()
            || order.clues.is_some()
            || order.is_killer
            || self.generator.searches()
    }

    /// Makes the puzzles of these `indices`, counted from 0, and hands them to `sink` in order. It
    /// stops short if the plan is cancelled, or if `timeout` passes with no new puzzle.
    ///
    /// # Errors
    ///
    /// The first error of `sink`, the failure of the workers, or rules under which no grid is found.
    pub fn make<E: From<RunError> + From<OrderError>>(
        &self,
        mut indices: Range<u64>,
        plan: &Plan,
        timeout: Option<Duration>,
        mut sink: impl FnMut(Generated) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut attempts = if self.may_fail() && !indices.is_empty() {
            indices.start.saturating_mul(ATTEMPTS_APART)..u64::MAX
        } else {
            indices.clone()
        };
        let deadline = Deadline::set(timeout, &plan.cancel);
        let mut job = Self { wanted: indices.end - indices.start, ..self.clone() };
        job.generator.prepare(&deadline.cancel)?;
        run_job(&job, &plan.clone().with_cancel(&deadline.cancel), &mut attempts, |done| {
            let (mut tried, made, best) = done.output;
            best.into_iter().for_each(|best| self.best.offer(best));
            let numbered = made.into_iter().zip(&mut indices).map(|(made, at)| (at + 1, made));
            let puzzles = Vec::from_iter(numbered);
            if let Some((_, last)) = puzzles.last() {
                deadline.restart();
                tried.end = if indices.is_empty() { last.attempt + 1 } else { tried.end };
            }
            sink(self.counted(puzzles, tried.end - tried.start))?;
            Ok(if indices.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }

    fn counted(&self, puzzles: Vec<(u64, Made)>, attempts: u64) -> Generated {
        let solver = self.solver.unwrap_or_else(|| SolverName::of(&*self.generator.solver()));
        let mut tally = Tally { solvers: vec![solver], ..Tally::default() };
        let mut totals = GenerationTotals { attempts, not_minimal: 0 };
        for (_, made) in &puzzles {
            tally.add_status(Status::Unique, true);
            totals.not_minimal += u64::from(!made.is_minimal && self.generator.minimises());
        }
        Generated { puzzles, tally, totals }
    }
}

impl Job for Generation {
    const NAME: &'static str = "generate";
    type Input = Range<u64>;
    type Output = (Range<u64>, Vec<Made>, Option<Best>);

    fn profile(&self) -> WorkProfile {
        let order = self.generator.order();
        if self.generator.searches() {
            // A search fills the lanes by itself. Few should wait for their turn, since each is long.
            return WorkProfile {
                most_items: 1,
                bytes_per_item: 50_000,
                ..WorkProfile::ONE_AT_A_TIME
            };
        }
        if order.is_variant() {
            let most_items = if order.is_killer || order.limits_difficulty() { 4 } else { 32 };
            return WorkProfile { most_items, ..WorkProfile::ONE_AT_A_TIME };
        }
        let own = self.generator.solver();
        let lanes = self.solver.map_or(&*own, |name| name.solver()).lanes();
        let usual = WorkProfile::with_lanes(lanes.min(MOST_LANES));
        // A rating or a technique takes far longer to judge than a puzzle to make, and a large batch would
        // overshoot the count.
        let Order { ratings, technique, .. } = order;
        let (lanes, most_items) = if ratings.is_some() || technique.is_some() {
            (usual.lanes.min(64), usual.lanes)
        } else if order.limits_difficulty() {
            (usual.lanes, usual.lanes.pow(2).clamp(64, 1024))
        } else {
            (usual.lanes.pow(2).min(1024), usual.most_items.min(2048))
        };
        // The first attempts may be all that a few puzzles take.
        WorkProfile { lanes: self.wanted.clamp(1, lanes as u64) as usize, most_items, ..usual }
    }

    fn run(&self, attempts: Range<u64>, _worker: usize, cancel: &Cancel) -> Self::Output {
        let (own, on_best) = (self.generator.solver(), &|best| self.best.offer(best));
        let solver = self.solver.map_or(&*own, |name| name.solver());
        let made = self.generator.attempt_with(attempts.clone(), solver, on_best, cancel);
        let in_symbols = |mut made: Made| {
            made.puzzle = made.puzzle.with_symbols(self.symbols.clone()).ok()?;
            Some(made)
        };
        let made = made.into_iter().filter_map(in_symbols).collect();
        (attempts, made, self.best())
    }
}
