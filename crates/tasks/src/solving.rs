//! How the puzzles of a batch are to be solved.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Limits, Outcome, Puzzle, Solver};

use crate::fastest::Fastest;
use crate::solvers::SolverName;

/// A solver and its limits, in a form that can be sent to another process.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SolveOptions {
    /// `None` for [`Fastest`].
    pub solver: Option<SolverName>,
    /// How many solutions to look for.
    pub solutions: u64,
    /// The time that each puzzle may take.
    pub timeout: Option<Duration>,
    /// About how many guesses each puzzle may take.
    pub guesses: u64,
}

/// What the solver made of some puzzles.
#[derive(Default)]
pub struct Solved {
    /// One for each puzzle, in order.
    pub outcomes: Vec<Outcome>,
    /// The solvers that gave them.
    pub solvers: Vec<SolverName>,
}

impl Solved {
    pub(crate) fn note(&mut self, solver: &dyn Solver) {
        if self.solvers.iter().all(|known| known.as_str() != solver.name()) {
            self.solvers.push(SolverName::of(solver));
        }
    }
}

impl Default for SolveOptions {
    fn default() -> Self {
        let Limits { solutions, timeout, guesses, .. } = Limits::default();
        Self { solver: None, solutions, timeout, guesses }
    }
}

impl SolveOptions {
    /// The same options, looking for this many solutions.
    pub fn with_solutions(self, solutions: u64) -> Self {
        Self { solutions, ..self }
    }

    /// The limits, under a switch.
    pub fn limits(self, cancel: &Cancel) -> Limits {
        Limits::default()
            .with_solutions(self.solutions)
            .with_timeout(self.timeout)
            .with_guesses(self.guesses)
            .with_cancel(cancel.clone())
    }

    /// The solver that is named, or the default.
    pub fn solver(self) -> &'static dyn Solver {
        self.solver.map_or(&Fastest, SolverName::solver)
    }

    /// Solves each puzzle.
    pub fn solve_batch(self, puzzles: &[Puzzle], cancel: &Cancel) -> Solved {
        let (limits, mut solved) = (self.limits(cancel), Solved::default());
        solved.outcomes = match self.solver {
            Some(name) => {
                solved.solvers.extend(puzzles.first().map(|_| name));
                name.solver().solve_batch(puzzles, &limits)
            }
            None => Fastest::solve_batch_by(puzzles, &limits, |solver| solved.note(solver)),
        };
        solved
    }
}
