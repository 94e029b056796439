//! The default solver, and with it the one place that says which solver takes which shape.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use sudoku_core::{End, Limits, Outcome, Puzzle, Search, Shape, Solver};
use sudoku_deduction::Deduction;
use sudoku_rules::Rules;
use sudoku_sat::{Learning, Sat};
use sudoku_simd::{Bands, Simd};

static SIMD: LazyLock<Simd> = LazyLock::new(Simd::new);
static BANDS: LazyLock<Bands> = LazyLock::new(Bands::new);

/// After how many guesses `learning` takes over from `deduction`: about what it needs just to start.
const DEDUCTION_GUESS_LIMIT: u64 = 4;
/// A count waits longer, to see whether the puzzle has many solutions rather than a hard one.
const COUNTING_GUESS_LIMIT: u64 = 150;
/// After how many dead ends `sat` takes over from `learning`. Each costs it more, but it learns more
/// from them, which tells in a long search.
pub(crate) const LEARNING_GUESS_LIMIT: u64 = 3000;

/// After how many guesses a listing counts as long.
const LONG_LISTING: u64 = 1000;

/// The default solver: `simd` for classic puzzles, and `rules` for variants. For other shapes it is `deduction`,
/// then `learning` where that does not soon finish, and at last `sat`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fastest;

impl Fastest {
    pub(crate) fn turns_on(shape: &Shape) -> Vec<&'static dyn Solver> {
        if SIMD.supports(shape) { vec![&*SIMD] } else { vec![&Deduction, &Learning, &Sat] }
    }

    /// Solutions once shown cannot be taken back, so a listing has to stay with one solver.
    pub(crate) fn lister(puzzle: &Puzzle) -> &'static dyn Solver {
        match puzzle.shape().size() {
            _ if puzzle.is_variant() => &Rules,
            _ if BANDS.takes(puzzle) => &*BANDS,
            ..=16 => &Deduction,
            _ => &Learning,
        }
    }

    /// The same where the limits are known. A short trial shows whether a classic puzzle has solutions
    /// enough to fill the lanes, or a large one is hard enough for `sat`.
    pub(crate) fn lister_within(puzzle: &Puzzle, limits: &Limits) -> &'static dyn Solver {
        let (usual, limits) = (Self::lister(puzzle), limits.clone());
        let (trial, other): (_, &dyn Solver) = match puzzle.shape().size() {
            _ if BANDS.takes(puzzle) => (limits.with_guesses(LONG_LISTING), &*SIMD),
            ..=16 => return usual,
            _ => (limits.with_solutions(2).with_guesses(LEARNING_GUESS_LIMIT), &Sat),
        };
        if usual.solve(puzzle, &trial).end == End::OutOfGuesses { other } else { usual }
    }

    /// The outcome, and the solver that finished the work.
    fn solve_by(puzzle: &Puzzle, limits: &Limits) -> (Outcome, &'static dyn Solver) {
        if SIMD.takes(puzzle) {
            return (SIMD.solve(puzzle, limits), &*SIMD);
        } else if puzzle.is_variant() {
            return (Rules.solve(puzzle, limits), &Rules);
        }
        let guess_limit =
            if limits.solutions > 2 { COUNTING_GUESS_LIMIT } else { DEDUCTION_GUESS_LIMIT };
        let mut turns: &[(&dyn Solver, u64)] =
            &[(&Deduction, guess_limit), (&Learning, LEARNING_GUESS_LIMIT), (&Sat, u64::MAX)];
        let (mut outcome, mut finisher) = (Outcome::default(), turns[0].0);
        while let Some((&(solver, guess_limit), later)) = turns.split_first() {
            let Outcome { guesses, time, .. } = outcome;
            let own = limits.after(time).with_guesses(guess_limit.min(limits.guesses));
            (outcome, finisher) = (solver.solve(puzzle, &own), solver);
            outcome.guesses += guesses;
            outcome.time += time;
            turns = match outcome.end {
                End::OutOfGuesses if guess_limit >= limits.guesses => &[],
                // The others are slow to go from one solution to the next.
                End::OutOfGuesses if outcome.solutions > 1 => &[(&Deduction, u64::MAX)],
                End::OutOfGuesses => later,
                _ => &[],
            };
        }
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

    fn knows_rules(&self) -> bool {
        true
    }

    fn lanes(&self) -> usize {
        SIMD.lanes()
    }

    fn instruction_set(&self) -> &'static str {
        SIMD.instruction_set()
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        Self::lister(puzzle).search(puzzle, search)
    }

    fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        Self::solve_by(puzzle, limits).0
    }

    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        Self::solve_batch_by(puzzles, limits, |_| {})
    }
}
