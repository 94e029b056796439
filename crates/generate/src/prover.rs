//! Decides in the lanes whether puzzles that are not classic have one solution.

use std::ops::ControlFlow;

use sudoku_core::{End, Limits, Outcome, Puzzle, Search, Solver};
use sudoku_simd::Simd;

/// The lanes give a trial up after this many guesses.
const MOST_GUESSES: u64 = 2000;
/// A proof in the lanes counts if it takes under one in so many of the guesses allowed.
const MARGIN: u64 = 20;

/// A clue goes only if the `referee` would prove within its guesses that it can, and a seed's puzzles depend on
/// that. So the lanes settle only the clear cases: a second solution, or a proof that is far inside the limit.
pub struct Prover {
    pub lanes: Simd,
    pub referee: &'static dyn Solver,
}

impl Solver for Prover {
    fn name(&self) -> &'static str {
        self.lanes.name()
    }

    fn knows_rules(&self) -> bool {
        self.referee.knows_rules()
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        self.referee.search(puzzle, search)
    }

    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        let first_look = limits.clone().with_guesses(limits.guesses.min(MOST_GUESSES));
        let mut outcomes = self.lanes.solve_batch(puzzles, &first_look);
        for (outcome, puzzle) in outcomes.iter_mut().zip(puzzles) {
            let is_clear = outcome.end == End::Enough
                || outcome.end == End::Exhausted && outcome.guesses <= limits.guesses / MARGIN;
            if !is_clear {
                *outcome = self.referee.solve(puzzle, limits);
            }
        }
        outcomes
    }
}
