//! The two fast solvers for classic 9x9 puzzles. [`Simd`] advances 256 positions with each vector
//! instruction, and is at its best on batches. [`Bands`] spends its vectors on one position.
//!
//! ```
//! use sudoku_core::{Limits, Puzzle, Solver};
//! use sudoku_simd::{Bands, Simd};
//!
//! let puzzle: Puzzle =
//!     ".1.79......28......5...1......6..9.5..5.....3.9..4...29..1.6....6...3.7...7....1.".parse()?;
//! assert!(Bands::new().solve(&puzzle, &Limits::default()).is_unique());
//! let outcomes = Simd::new().solve_batch(&vec![puzzle; 1000], &Limits::default());
//! assert!(outcomes.iter().all(|outcome| outcome.is_unique()));
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod bands;
mod instruction_set;
mod lanes;
mod unroll;

use std::ops::ControlFlow;

use sudoku_core::{End, Limits, Outcome, Puzzle, Search, Shape, Solver};

pub use crate::bands::Position;
use crate::instruction_set::InstructionSet;
use crate::lanes::{Width, batch, lone, triads};

/// After this many guesses, a lone puzzle's tree is large enough to fill the lanes.
const WORTH_THE_LANES: u64 = 1000;

/// The vector solver for batches.
///
/// In a batch, a puzzle's solution and guess count are the same on every processor and whatever
/// else the batch holds. [`Solver::solve`] starts with [`Bands`] instead, and spreads a puzzle that
/// proves hard over all lanes: it guesses otherwise, and may give another of several solutions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Simd(InstructionSet);

/// The vector solver for one puzzle at a time. Its times are clock readings, and its solutions and
/// guess counts are the same on every processor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bands(InstructionSet);

impl Simd {
    /// The solver on the best instruction set that this processor has.
    pub fn new() -> Self {
        Self::default()
    }

    /// The solver on each instruction set that this processor has, best first.
    pub fn available() -> Vec<Self> {
        instruction_set::available().map(Self).collect()
    }
}

impl Bands {
    /// The solver on the best instruction set that this processor has.
    pub fn new() -> Self {
        Self::default()
    }

    /// The solver on each instruction set that this processor has, best first.
    pub fn available() -> Vec<Self> {
        instruction_set::available().map(Self).collect()
    }
}

impl Solver for Simd {
    fn name(&self) -> &'static str {
        "simd"
    }

    fn supports(&self, shape: &Shape) -> bool {
        shape.is_classic()
    }

    fn lanes(&self) -> usize {
        self.0.width as usize
    }

    fn instruction_set(&self) -> &'static str {
        self.0.name
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        if !triads::takes(puzzle) {
            return bands::search(self.0.level, puzzle, search);
        }
        // At one width, the order of the solutions is the same on every processor.
        triads::with(self.0.level, Width::Narrow, |kernel| lone::search(kernel, puzzle, search))
    }

    fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        if limits.guesses <= WORTH_THE_LANES || !triads::takes(puzzle) {
            return Bands(self.0).solve(puzzle, limits);
        }
        let begun = Bands(self.0).solve(puzzle, &limits.clone().with_guesses(WORTH_THE_LANES));
        if begun.end != End::OutOfGuesses {
            return begun;
        }
        let limits = limits.after(begun.time);
        let mut outcome =
            self.for_each_solution(puzzle, &limits, &mut |_| ControlFlow::Continue(()));
        outcome.guesses += begun.guesses;
        outcome.time += begun.time;
        outcome
    }

    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        let fitting = Vec::from_iter(puzzles.iter().filter(|puzzle| triads::takes(puzzle)));
        let width =
            if fitting.len() > Width::Narrow as usize { self.0.width } else { Width::Narrow };
        let outcomes =
            triads::with(self.0.level, width, |kernel| batch::solve(kernel, &fitting, limits));
        if outcomes.len() == puzzles.len() {
            return outcomes;
        }
        let mut outcomes = outcomes.into_iter();
        let outcome = |puzzle| match triads::takes(puzzle).then(|| outcomes.next()) {
            Some(Some(outcome)) => outcome,
            _ => Bands(self.0).solve(puzzle, limits),
        };
        puzzles.iter().map(outcome).collect()
    }
}

impl Solver for Bands {
    fn name(&self) -> &'static str {
        "bands"
    }

    fn supports(&self, shape: &Shape) -> bool {
        shape.is_classic()
    }

    fn instruction_set(&self) -> &'static str {
        self.0.name
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        bands::search(self.0.level, puzzle, search)
    }
}
