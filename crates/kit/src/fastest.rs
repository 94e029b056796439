//! The default solver, and with it the one place that says which solver takes which shape.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use sudoku_core::{End, Limits, Outcome, Puzzle, Search, Shape, Solver};
use sudoku_deduction::Deduction;
use sudoku_sat::Learning;
use sudoku_simd::{Bands, Simd};

use crate::solvers::SolverName;

static SIMD: LazyLock<Simd> = LazyLock::new(Simd::new);
static BANDS: LazyLock<Bands> = LazyLock::new(Bands::new);

/// After how many guesses the second solver takes over: about what it needs just to start.
const PATIENCE: u64 = 10;
/// A count waits longer, to see whether the puzzle has many solutions rather than a hard one.
const PATIENCE_OF_A_COUNT: u64 = 150;

/// The default solver: `simd` for classic puzzles. For others it is `deduction`, and `learning` where
/// that does not soon finish.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fastest;

/// The solvers for a shape.
struct Choice {
    first: &'static dyn Solver,
    /// Who takes over.
    second: Option<&'static dyn Solver>,
    /// Solutions once shown cannot be taken back, so a listing has to stay with one solver.
    lister: &'static dyn Solver,
}

fn choice(shape: &Shape) -> Choice {
    match shape.size() {
        _ if SIMD.supports(shape) => Choice { first: &*SIMD, second: None, lister: &*BANDS },
        ..=16 => Choice { first: &Deduction, second: Some(&Learning), lister: &Deduction },
        _ => Choice { first: &Deduction, second: Some(&Learning), lister: &Learning },
    }
}

impl Fastest {
    /// The solvers that it tries on a shape, in order.
    pub fn solvers_for(shape: &Shape) -> Vec<SolverName> {
        let Choice { first, second, .. } = choice(shape);
        [first].into_iter().chain(second).map(SolverName::of).collect()
    }

    pub(crate) fn lister(shape: &Shape) -> &'static dyn Solver {
        choice(shape).lister
    }

    /// The outcome, and the solver that finished the work.
    fn solve_by(puzzle: &Puzzle, limits: &Limits) -> (Outcome, &'static dyn Solver) {
        let Choice { first, second, .. } = choice(puzzle.shape());
        let patience = if limits.solutions > 2 { PATIENCE_OF_A_COUNT } else { PATIENCE };
        let Some(second) = second.filter(|_| patience < limits.guesses) else {
            return (first.solve(puzzle, limits), first);
        };
        let begun = first.solve(puzzle, &limits.clone().with_guesses(patience));
        if begun.end != End::OutOfGuesses {
            return (begun, first);
        }
        // Learning is slow to go from one solution to the next, so a count stays with the first solver.
        let finisher = if begun.solutions > 1 { first } else { second };
        let time_left = limits.timeout.map(|timeout| timeout.saturating_sub(begun.time));
        let mut outcome = finisher.solve(puzzle, &limits.clone().with_timeout(time_left));
        outcome.guesses += begun.guesses;
        outcome.time += begun.time;
        (outcome, finisher)
    }

    /// Solves a batch, and shows `note` each solver that finishes a puzzle of it.
    pub(crate) fn solve_batch_by(
        puzzles: &[Puzzle],
        limits: &Limits,
        mut note: impl FnMut(&dyn Solver),
    ) -> Vec<Outcome> {
        let mut outcomes = SIMD.solve_batch(puzzles, limits);
        let mut has_used_lanes = false;
        for (outcome, puzzle) in outcomes.iter_mut().zip(puzzles) {
            if outcome.end == End::Unsupported {
                let finisher;
                (*outcome, finisher) = Self::solve_by(puzzle, limits);
                note(finisher);
            } else if !std::mem::replace(&mut has_used_lanes, true) {
                note(&*SIMD);
            }
        }
        outcomes
    }
}

impl Solver for Fastest {
    fn name(&self) -> &'static str {
        "fastest"
    }

    fn lanes(&self) -> usize {
        SIMD.lanes()
    }

    fn instruction_set(&self) -> &'static str {
        SIMD.instruction_set()
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        Self::lister(puzzle.shape()).search(puzzle, search)
    }

    fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        Self::solve_by(puzzle, limits).0
    }

    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        Self::solve_batch_by(puzzles, limits, |_| {})
    }
}
