//! The calls, with a choice of limits, solver and threads.

mod datasets;
mod neighbours;
mod scoring;
mod setting;
mod steps;
mod workers;

use std::time::Duration;

pub use datasets::{Occurrence, shuffle_solved};
pub use neighbours::Neighbourhood;
use steps::StepOptions;
use sudoku_core::{Cancel, Grid, Puzzle, Symbols};
use sudoku_generate::{Made, Order};
use sudoku_logic::{Difficulty, NestedSearch};
use sudoku_tasks::{
    Answer, Count, DifficultyFilter, Generation, Rate, Solve, SolveOptions, SolverName,
    nested_search_on,
};

use crate::checked::Checked;
use crate::error::Error;

/// For each puzzle, the solver's answer and what a call went on to find.
pub type WithAnswers<T> = Vec<(Answer, Result<T, Error>)>;

/// Limits, a solver and a number of threads. By default: no limit, the fastest solver for each
/// shape, and every core.
///
/// Each of the crate's functions is a method here, and is documented there.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    solving: SolveOptions,
    threads: Option<usize>,
    is_deep: bool,
    removes_rules: bool,
    wants_proper: bool,
    counts_from_zero: bool,
    is_one_by_one: bool,
    steps: StepOptions,
    cancel: Cancel,
}

impl Options {
    /// Uses this solver for every puzzle. If it fails a batch, the default solver takes that batch.
    pub fn with_solver(mut self, solver: SolverName) -> Self {
        self.solving.solver = Some(solver);
        self
    }

    /// Uses this many threads. 0 counts as 1, which is the calling thread.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads.max(1)), ..self }
    }

    /// Gives each puzzle this much time. When generating, it is the longest wait for the next one.
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.solving.timeout = Some(timeout);
        self
    }

    /// Gives the solver about this many guesses per puzzle, which ends the same on every machine.
    pub fn with_guesses(mut self, guesses: u64) -> Self {
        self.solving.guesses = guesses;
        self
    }

    /// Makes [`Options::solve`] and [`Options::solve_all`] stop at the first solution.
    pub fn without_proof(mut self) -> Self {
        self.solving.solutions = 1;
        self
    }

    /// Makes ratings, explanations and hints go on to nested chains, which can take seconds for one puzzle.
    pub fn deep(self) -> Self {
        Self { is_deep: true, ..self }
    }

    /// Makes the calls for slices solve each puzzle as the call for one does. That is quicker for a very few, though
    /// the guesses differ, and of several solutions it may find another.
    pub fn one_by_one(self) -> Self {
        Self { is_one_by_one: true, ..self }
    }

    /// Gives everything up once `cancel` is set.
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// See [`solve`](crate::solve).
    pub fn solve(&self, puzzle: &Puzzle) -> Answer {
        self.one(&Solve(self.solving), puzzle).0
    }

    /// See [`solve_all`](crate::solve_all).
    pub fn solve_all(&self, puzzles: &[Puzzle]) -> Vec<Answer> {
        self.run_task(&Solve(self.solving), puzzles, |pipeline, results, puzzles, _| {
            pipeline.answers(&results, puzzles)
        })
    }

    /// See [`check`](crate::check).
    pub fn check(&self, puzzle: &Puzzle, solution: &[u8]) -> Checked {
        Checked::new(puzzle, solution, self.one(&self.proving(), puzzle).0)
    }

    /// See [`check_all`](crate::check_all).
    pub fn check_all(&self, pairs: &[(Puzzle, Grid)]) -> Vec<Checked> {
        let puzzles = Vec::from_iter(pairs.iter().map(|(puzzle, _)| puzzle.clone()));
        let judge = |at: usize, answer, ()| Checked::new(&pairs[at].0, &pairs[at].1, answer);
        self.many(&self.proving(), &puzzles, judge)
    }

    /// See [`count`](crate::count).
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Answer {
        self.one(&self.counting(limit, None), puzzle).0
    }

    /// See [`count_all`](crate::count_all).
    pub fn count_all(&self, puzzles: &[Puzzle], limit: u64) -> Vec<Answer> {
        self.many(&self.counting(limit, None), puzzles, |_, answer, _| answer)
    }

    /// # Errors
    ///
    /// See [`rate`](crate::rate).
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Difficulty, Error> {
        let (answer, difficulty) = self.one(&self.rating(), puzzle);
        difficulty.ok_or_else(|| Error::of(answer))
    }

    /// See [`rate_all`](crate::rate_all).
    pub fn rate_all(&self, puzzles: &[Puzzle]) -> Vec<Result<Difficulty, Error>> {
        without_answers(self.solve_and_rate_all(puzzles))
    }

    /// [`Options::solve_all`] and [`Options::rate_all`] in one, so that each puzzle is solved only once.
    pub fn solve_and_rate_all(&self, puzzles: &[Puzzle]) -> WithAnswers<Difficulty> {
        self.many_with_answers(&self.rating(), puzzles, |_, answer, found| {
            found.ok_or_else(|| Error::of(answer))
        })
    }

    /// The solver counts for classic puzzles alone, which are the same with any.
    ///
    /// # Errors
    ///
    /// See [`generate`](crate::generate).
    pub fn generate(&self, order: &Order, count: usize, seed: u64) -> Result<Vec<Made>, Error> {
        let usual = Generation::new(order.clone(), seed, Symbols::NUMBERS)?;
        let started = self.solving.solver.filter(|name| name.solver().start().is_ok());
        let (generation, mut made) =
            (started.and_then(|name| usual.with_solver(name)).unwrap_or(usual), Vec::new());
        let attempts = if generation.may_fail() { usize::MAX } else { count };
        let plan = self.plan(attempts).with_cancel(&self.cancel);
        generation.make(0..count as u64, &plan, self.solving.timeout, |batch| {
            made.extend(batch.puzzles.into_iter().map(|(_, made)| made));
            Ok::<_, Error>(())
        })?;
        match made.len() == count {
            true => Ok(made),
            false if self.cancel.is_cancelled() => Err(Error::Cancelled),
            false => Err(Error::Timeout),
        }
    }

    fn proving(&self) -> Solve {
        Solve(self.solving.with_solutions(2))
    }

    fn counting(&self, limit: u64, estimate: Option<u64>) -> Count {
        Count { solving: self.solving.with_solutions(limit), estimate }
    }

    fn rating(&self) -> Rate {
        Rate { solving: self.solving, filter: DifficultyFilter::default(), nesting: self.nesting() }
    }

    fn nesting(&self) -> Option<NestedSearch> {
        self.is_deep.then(|| nested_search_on(self.plan(usize::MAX).workers, &self.cancel))
    }
}

fn without_answers<T>(found: WithAnswers<T>) -> Vec<Result<T, Error>> {
    found.into_iter().map(|(_, result)| result).collect()
}
