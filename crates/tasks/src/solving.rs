//! How the puzzles of a batch are to be solved.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Limits, Outcome, Puzzle, Solver, SolverError};

use crate::fastest::Fastest;
use crate::solvers::SolverName;

/// A solver and its limits, in a form that can be sent to another process.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
#[derive(Default, Serialize, Deserialize)]
pub struct Solved {
    /// One for each puzzle, in order.
    pub outcomes: Vec<Outcome>,
    /// The solvers that gave them.
    pub solvers: Vec<SolverName>,
    /// Why the solver that was named did not, so that the default took its place.
    pub solver_failure: Option<SolverError>,
}

impl Solved {
    fn by_default(puzzles: &[Puzzle], limits: &Limits) -> Self {
        let mut solved = Self::default();
        solved.outcomes = Fastest::solve_batch_by(puzzles, limits, |solver| solved.note(solver));
        solved
    }

    fn by(solver: &dyn Solver, puzzles: &[Puzzle], limits: &Limits) -> Self {
        match solver.try_solve_batch(puzzles, limits) {
            Ok(outcomes) => {
                let solvers = Vec::from_iter(puzzles.first().map(|_| SolverName::of(solver)));
                Self { outcomes, solvers, solver_failure: None }
            }
            Err(error) => {
                let mut solved = Self::by_default(puzzles, limits);
                solved.outcomes.iter_mut().for_each(|outcome| outcome.is_handed_over = true);
                Self { solver_failure: Some(error), ..solved }
            }
        }
    }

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

    /// Solves each puzzle. No puzzle is lost if the solver fails, since the default then takes the batch.
    pub fn solve_batch(self, puzzles: &[Puzzle], cancel: &Cancel) -> Solved {
        match self.solver {
            Some(name) => Solved::by(name.solver(), puzzles, &self.limits(cancel)),
            None => Solved::by_default(puzzles, &self.limits(cancel)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use sudoku_core::Search;

    use super::*;

    struct Unplugged;

    impl Solver for Unplugged {
        fn name(&self) -> &'static str {
            "unplugged"
        }

        fn search(&self, _: &Puzzle, _: &mut Search<'_>) -> ControlFlow<()> {
            unreachable!("it is given batches alone")
        }

        fn try_solve_batch(&self, _: &[Puzzle], _: &Limits) -> Result<Vec<Outcome>, SolverError> {
            Err(SolverError::new(self, "the device is gone"))
        }
    }

    #[test]
    fn the_default_solver_takes_a_failed_batch() {
        let puzzles = [".1...43...1....2", "1..............."].map(|line| line.parse().unwrap());
        let solved = Solved::by(&Unplugged, &puzzles, &Limits::default());
        assert_eq!(Vec::from_iter(solved.outcomes.iter().map(|each| each.solutions)), [1, 2]);
        assert_eq!(solved.solvers[0].as_str(), "simd");
        assert_eq!(solved.solver_failure.unwrap().to_string(), "unplugged: the device is gone");
    }
}
