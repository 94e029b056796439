//! Shares one puzzle's search among threads, by cutting it into [pieces] beforehand or into [branches] as it goes.

mod branches;
mod findings;
mod pieces;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, End, Instant, Limits, Outcome, Puzzle, Solver};
use sudoku_modes::{Plan, SpareThreads};
use sudoku_sat::Learning;

use crate::fastest::Fastest;
use crate::solving::{SolveOptions, Solved};

/// A search of fewer guesses is over before other threads could have started.
const FIRST_LOOK: u64 = 1000;
/// No smaller grid is likely to keep the default solver busy for long.
const LARGE_SIDE: usize = 17;

/// The threads that one puzzle's search may use.
#[derive(Debug, Serialize, Deserialize)]
pub struct Sharing {
    threads: SpareThreads,
    searches: Searches,
}

/// Which searches are shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Searches {
    /// Only large counts.
    Counts,
    /// Also hard, large grids, and so that no answer changes.
    LargeGrids,
    /// Every search that is long.
    All,
}

impl Default for Sharing {
    /// Shares nothing.
    fn default() -> Self {
        Self::of_counts(Some(1))
    }
}

impl Sharing {
    /// Shares large counts among so many threads, or with `None` among the cores.
    pub fn of_counts(threads: Option<usize>) -> Self {
        Self { threads: SpareThreads::new(threads), searches: Searches::Counts }
    }

    /// Shares large counts among a plan's workers, and every long search if its mode says so.
    pub fn of(plan: &Plan) -> Self {
        let is_split = plan.mode.splits_search() && plan.workers > 1;
        let searches = if is_split { Searches::All } else { Searches::Counts };
        Self { searches, ..Self::of_counts(Some(plan.workers)) }
    }

    /// Shares large counts and hard, large grids among such of these workers as are idle.
    pub fn when_idle(workers: usize) -> Self {
        Self { searches: Searches::LargeGrids, ..Self::of_counts(Some(workers)) }
    }

    /// Whether every long search is shared.
    pub fn splits_every_search(&self) -> bool {
        self.searches == Searches::All
    }

    /// The threads, for a task that shares its own work.
    pub(crate) fn threads(&self) -> &SpareThreads {
        &self.threads
    }

    /// Counts a puzzle's solutions in pieces, which other threads help with as they become idle.
    pub(crate) fn count(&self, solver: &dyn Solver, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        let _own = self.threads.occupy();
        pieces::solve(solver, &pieces::of(puzzle, self.threads.total()), limits, &self.threads)
    }

    /// Like [`SolveOptions::solve_batch`].
    pub fn solve_batch(
        &self,
        solving: SolveOptions,
        puzzles: &[Puzzle],
        cancel: &Cancel,
    ) -> Solved {
        let _own = self.threads.occupy();
        let is_large =
            |puzzle: &Puzzle| puzzle.shape().size() >= LARGE_SIDE && learns(solving, puzzle);
        match self.searches {
            Searches::All => return self.split(solving, puzzles, cancel),
            // Only a proof shows that a piece's solution is the usual one.
            Searches::LargeGrids
                if solving.solutions == 2 && puzzles.first().is_some_and(is_large) => {}
            _ => return solving.solve_batch(puzzles, cancel),
        }
        let mut all = Solved::default();
        for puzzle in puzzles.chunks(1) {
            let may_share = is_large(&puzzle[0]) && self.threads.idle() > 0;
            let solved = if may_share {
                self.split(solving, puzzle, cancel)
            } else {
                solving.solve_batch(puzzle, cancel)
            };
            solved.solvers.iter().for_each(|name| all.note(name.solver()));
            all.outcomes.extend(solved.outcomes);
        }
        all
    }

    /// Takes a first look at each puzzle, and shares the searches that need more.
    fn split(&self, solving: SolveOptions, puzzles: &[Puzzle], cancel: &Cancel) -> Solved {
        let mut solved = SolveOptions { guesses: solving.guesses.min(FIRST_LOOK), ..solving }
            .solve_batch(puzzles, cancel);
        for (at, puzzle) in puzzles.iter().enumerate() {
            let (Outcome { end, guesses, time, .. }, started) =
                (&solved.outcomes[at], Instant::now());
            if *end != End::OutOfGuesses || *guesses > solving.guesses {
                continue;
            }
            let (limits, time) = (solving.limits(cancel).after(*time), *time);
            let last = last_resort(solving, puzzle);
            let solver = last.unwrap_or(solving.solver());
            let shared = self.share(
                solver,
                puzzle,
                learns(solving, puzzle),
                &limits.clone().with_guesses(limits.guesses - guesses),
            );
            let mut outcome =
                match shared.filter(|shared| self.splits_every_search() || shared.solutions < 2) {
                    Some(mut shared) => {
                        shared.guesses += guesses;
                        shared
                    }
                    None => solving.solver().solve(puzzle, &limits.after(started.elapsed())),
                };
            outcome.time = time + started.elapsed();
            solved.outcomes[at] = outcome;
            last.into_iter().for_each(|solver| solved.note(solver));
        }
        solved
    }

    /// `None` if no other thread can be had.
    fn share(
        &self,
        solver: &dyn Solver,
        puzzle: &Puzzle,
        learns: bool,
        limits: &Limits,
    ) -> Option<Outcome> {
        let started = Instant::now();
        let workers = Some(self.threads.idle() + 1).filter(|&workers| workers > 1)?;
        if learns && solver.name() == Learning.name() {
            return Some(branches::solve(puzzle, limits, &self.threads));
        }
        let pieces = if learns {
            pieces::for_learning(puzzle, &self.threads, limits)
        } else {
            pieces::of(puzzle, workers)
        };
        Some(pieces::solve(solver, &pieces, &limits.after(started.elapsed()), &self.threads))
    }
}

/// The solver that the default would hand a long search to.
fn last_resort(solving: SolveOptions, puzzle: &Puzzle) -> Option<&'static dyn Solver> {
    Fastest::last_resort(puzzle).filter(|_| solving.solver.is_none() && solving.solutions <= 2)
}

/// Whether to cut the search for a solver that learns. A count is better off with many plain pieces, whatever
/// the solver.
fn learns(solving: SolveOptions, puzzle: &Puzzle) -> bool {
    let solver = last_resort(solving, puzzle).unwrap_or(solving.solver());
    solving.solutions <= 2 && solver.learns()
}
