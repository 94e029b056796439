//! The interface of a solver, and the bookkeeping that all searches share.

use std::ops::ControlFlow;
use std::time::Duration;

use crate::{Grid, Instant, Limits, Puzzle, Shape};

/// A way of solving. Only [`Solver::name`] and [`Solver::search`] need writing.
pub trait Solver: Send + Sync {
    /// The name that `--solver` takes.
    fn name(&self) -> &'static str;

    /// Reports each solution and each guess to `search`, and returns as soon as that says to stop.
    /// A puzzle whose clues clash has no solution.
    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()>;

    /// Whether the solver takes puzzles of this shape. Others end as [`End::Unsupported`].
    fn supports(&self, _shape: &Shape) -> bool {
        true
    }

    /// Whether the solver keeps to a puzzle's [rules](Puzzle::rules). If not, a puzzle that has any ends as
    /// [`End::Unsupported`].
    fn knows_rules(&self) -> bool {
        false
    }

    /// Whether it takes both a puzzle's shape and its rules.
    fn takes(&self, puzzle: &Puzzle) -> bool {
        self.supports(puzzle.shape()) && (!puzzle.is_variant() || self.knows_rules())
    }

    /// Whether the solver learns from its dead ends. A shared search is then cut into few pieces, since it would
    /// have to learn the same things again in each.
    fn learns(&self) -> bool {
        false
    }

    /// How many positions the solver works on at once. Above 1, it wants large batches, and
    /// [`Outcome::time`] is a puzzle's share of the time that it spent with others.
    fn lanes(&self) -> usize {
        1
    }

    /// The vector instructions that the solver uses on this processor.
    fn instruction_set(&self) -> &'static str {
        "scalar"
    }

    /// Gets ready, for a solver that needs a device or takes long to set up. Such a solver does that once, here
    /// or on its first use, so that merely naming it costs nothing.
    ///
    /// # Errors
    ///
    /// The solver is unavailable on this machine or in this build.
    fn start(&self) -> Result<(), SolverError> {
        Ok(())
    }

    /// The device that it would work on, if that is not the processor. Asking does not start it.
    fn device(&self) -> Option<Device> {
        None
    }

    /// Solves one puzzle.
    fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        self.for_each_solution(puzzle, limits, &mut |_| ControlFlow::Continue(()))
    }

    /// Solves one puzzle, showing each solution to `visit`, which may end the search.
    fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        limits: &Limits,
        visit: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Outcome {
        let outcome = Outcome::default();
        let mut search = Search { limits, visit, outcome, started: Instant::now(), polls: 0 };
        if !self.takes(puzzle) {
            search.outcome.end = End::Unsupported;
        } else if limits.cancel.is_cancelled() {
            search.outcome.end = End::Cancelled;
        } else {
            // Why the search stopped early, if it did, is already in the outcome.
            let _ = self.search(puzzle, &mut search);
        }
        Outcome { time: search.started.elapsed(), ..search.outcome }
    }

    /// Solves each puzzle. The outcomes are in the same order.
    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        puzzles.iter().map(|puzzle| self.solve(puzzle, limits)).collect()
    }

    /// [`Solver::solve_batch`], for a solver that can fail, as one that loses its device does.
    ///
    /// # Errors
    ///
    /// Nothing is known of any puzzle of the batch, and another solver may be given it.
    fn try_solve_batch(
        &self,
        puzzles: &[Puzzle],
        limits: &Limits,
    ) -> Result<Vec<Outcome>, SolverError> {
        Ok(self.solve_batch(puzzles, limits))
    }
}

/// What a solver works on, other than the processor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Device {
    /// What its driver calls it.
    pub name: String,
    /// Whether it is only a program that the processor runs, so that its speed means nothing.
    pub is_software: bool,
}

impl Device {
    /// A device of this name.
    pub fn new(name: String, is_software: bool) -> Self {
        Self { name, is_software }
    }
}

/// Why a solver cannot start, or has failed a batch. It displays as `NAME: CAUSE`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("{solver}: {cause}")]
pub struct SolverError {
    solver: String,
    cause: String,
}

impl SolverError {
    /// `cause` should say what the user can do about it.
    pub fn new(solver: &dyn Solver, cause: impl ToString) -> Self {
        Self { solver: solver.name().to_owned(), cause: cause.to_string() }
    }
}

/// What a solver found out about one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// How many solutions were found. There are no others if `end` is [`End::Exhausted`].
    pub solutions: u64,
    /// The first solution found.
    pub solution: Option<Grid>,
    /// Why the search ended.
    pub end: End,
    /// How often the solver took one branch while another was still open.
    pub guesses: u64,
    /// The time spent on this puzzle.
    pub time: Duration,
    /// How often a [`Device`] went over the puzzle's candidates. Unlike its time, that is the same on any.
    pub sweeps: u16,
    /// Whether a device left the puzzle to the processor.
    pub is_handed_over: bool,
}

impl Outcome {
    /// Whether the puzzle is proved to have exactly one solution.
    #[inline]
    pub fn is_unique(&self) -> bool {
        self.solutions == 1 && self.end == End::Exhausted
    }

    /// Whether that shows the puzzle to be proper, which it cannot if one of its rules was not read.
    pub fn proves_proper(&self, puzzle: &Puzzle) -> bool {
        self.is_unique() && !puzzle.has_unread_rule()
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum End {
    /// Every branch was explored.
    #[default]
    Exhausted,
    /// As many solutions were found as were asked for.
    Enough,
    /// [`Limits::timeout`] passed.
    TimedOut,
    /// [`Limits::guesses`] was passed.
    OutOfGuesses,
    /// [`Limits::cancel`] was set.
    Cancelled,
    /// The solver does not take the puzzle's shape, or its rules.
    Unsupported,
}

/// One running search, as its solver sees it. `Break` from any method means "stop now".
pub struct Search<'a> {
    limits: &'a Limits,
    visit: &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    outcome: Outcome,
    started: Instant,
    polls: u32,
}

impl Search<'_> {
    /// Reports a solution.
    pub fn solution(&mut self, cells: &[u8]) -> ControlFlow<()> {
        self.outcome.solutions += 1;
        self.outcome.solution.get_or_insert_with(|| cells.into());
        if (self.visit)(cells).is_break() || self.outcome.solutions >= self.limits.solutions {
            return self.stop(End::Enough);
        }
        ControlFlow::Continue(())
    }

    /// Counts guesses.
    #[inline]
    pub fn guessed(&mut self, guesses: u64) {
        self.outcome.guesses += guesses;
    }

    /// [`Search::check`] for inner loops: it reads the clock only now and then.
    #[inline]
    pub fn poll(&mut self) -> ControlFlow<()> {
        self.polls = self.polls.wrapping_add(1);
        let is_due = self.polls.is_multiple_of(64) || self.outcome.guesses > self.limits.guesses;
        if is_due { self.check() } else { ControlFlow::Continue(()) }
    }

    /// Stops if a limit is passed or the work is cancelled.
    pub fn check(&mut self) -> ControlFlow<()> {
        if self.limits.cancel.is_cancelled() {
            self.stop(End::Cancelled)
        } else if self.limits.timeout.is_some_and(|timeout| self.started.elapsed() >= timeout) {
            self.stop(End::TimedOut)
        } else if self.outcome.guesses > self.limits.guesses {
            self.stop(End::OutOfGuesses)
        } else {
            ControlFlow::Continue(())
        }
    }

    fn stop(&mut self, end: End) -> ControlFlow<()> {
        self.outcome.end = end;
        ControlFlow::Break(())
    }
}
