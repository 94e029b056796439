//! The two fast solvers. [`Simd`] advances many positions with each vector instruction, and is at its best on
//! batches. [`Bands`] spends its vectors on one position of a classic puzzle.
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

use crate::lanes::{Width, batch, houses, lone, sorting, triads};

/// After this many guesses, a lone puzzle's tree is large enough to fill the lanes.
const WORTH_THE_LANES: u64 = 1000;

/// The vector solver for batches. It takes any shape with a side of up to 16, and the rules that only keep cells
/// apart, such as windoku and anti-knight.
///
/// In a batch, a puzzle's solution and guess count are the same on every processor and whatever
/// else the batch holds. On a classic puzzle, [`Solver::solve`] starts with [`Bands`] instead, and spreads one that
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

    /// [`Solver::solve_batch`] with limits that depend on a puzzle's shape and rules.
    pub fn solve_batch_within(
        &self,
        puzzles: &[Puzzle],
        limits_for: impl Fn(&Puzzle) -> Limits,
    ) -> Vec<Outcome> {
        let Some(first) = puzzles.first() else { return Vec::new() };
        if puzzles.iter().all(|puzzle| sorting::are_alike(first, puzzle)) {
            return self.solve_alike(&Vec::from_iter(puzzles), &limits_for(first));
        }
        let mut outcomes = vec![Outcome::default(); puzzles.len()];
        for set in sorting::alike(puzzles) {
            let alike = Vec::from_iter(set.iter().map(|&at| &puzzles[at]));
            for (at, outcome) in
                set.into_iter().zip(self.solve_alike(&alike, &limits_for(alike[0])))
            {
                outcomes[at] = outcome;
            }
        }
        outcomes
    }

    /// Solves one or more puzzles that can share a round.
    fn solve_alike(&self, puzzles: &[&Puzzle], limits: &Limits) -> Vec<Outcome> {
        let InstructionSet { level, width, .. } = self.0;
        if triads::takes(puzzles[0]) {
            let width = if puzzles.len() > Width::Narrow as usize { width } else { Width::Narrow };
            triads::with(level, width, |kernel| batch::solve(kernel, puzzles, limits))
        } else if puzzles[0].is_classic() {
            // With pencil marks, `Bands` is as quick as the tables, and surer on a sparse puzzle.
            puzzles.iter().map(|puzzle| Bands(self.0).solve(puzzle, limits)).collect()
        } else if houses::takes(puzzles[0]) {
            houses::with(level, puzzles[0], |kernel| batch::solve(kernel, puzzles, limits))
        } else {
            vec![batch::ended(End::Unsupported); puzzles.len()]
        }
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
        houses::supports(shape)
    }

    fn takes(&self, puzzle: &Puzzle) -> bool {
        houses::takes(puzzle)
    }

    fn lanes(&self) -> usize {
        self.0.width as usize
    }

    fn instruction_set(&self) -> &'static str {
        self.0.name
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        if !puzzle.is_classic() {
            return houses::with(self.0.level, puzzle, |kernel| {
                lone::search(kernel, puzzle, search)
            });
        } else if !triads::takes(puzzle) {
            return bands::search(self.0.level, puzzle, search);
        }
        // At one width, the order of the solutions is the same on every processor.
        triads::with(self.0.level, Width::Narrow, |kernel| lone::search(kernel, puzzle, search))
    }

    fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        if !puzzle.is_classic() {
            return self.solve_alike(&[puzzle], limits).remove(0);
        } else if limits.guesses <= WORTH_THE_LANES || !triads::takes(puzzle) {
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
        self.solve_batch_within(puzzles, |_| limits.clone())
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
