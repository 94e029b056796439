//! The fast solver for classic 9x9 puzzles. It holds one bit for each candidate of 256 positions
//! side by side, so that a vector instruction advances all of them, without a branch.
//!
//! It is at its best on batches: a single puzzle pays for all 256 lanes.
//!
//! ```
//! use sudoku_core::{Limits, Puzzle, Solver};
//!
//! let puzzle: Puzzle =
//!     ".1.79......28......5...1......6..9.5..5.....3.9..4...29..1.6....6...3.7...7....1.".parse()?;
//! let outcomes = sudoku_simd::Simd::new().solve_batch(&vec![puzzle; 1000], &Limits::default());
//! assert!(outcomes.iter().all(|outcome| outcome.is_unique()));
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod bands;
mod batch;
mod clock;
mod forest;
mod instruction_set;
mod kernel;
mod lanes;
mod position;
mod propagate;
mod transpose;
mod unroll;
mod verdict;

use std::ops::ControlFlow;

use fearless_simd::Level;
use sudoku_core::{Limits, Outcome, Puzzle, Search, Shape, Solver};

use crate::forest::{Forest, LaneSharing};
use crate::instruction_set::InstructionSet;

/// The vector solver.
///
/// In a batch, a puzzle's solution and guess count are the same on every processor and whatever
/// else the batch holds. [`Solver::solve`] spreads one puzzle over all lanes instead: it guesses
/// more, and may give another of several solutions.
#[derive(Clone, Copy, Debug)]
pub struct Simd {
    level: Level,
    instruction_set: &'static str,
}

impl Simd {
    /// The solver on the best instruction set that this processor has.
    pub fn new() -> Self {
        Self::available()[0]
    }

    /// The solver on each instruction set that this processor has, best first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            (best.as_avx512().map(Level::Avx512), "avx512"),
            (best.as_avx2().map(Level::Avx2), "avx2"),
            (best.as_sse4_2().map(Level::Sse4_2), "sse4.2"),
            (best.as_sse2().map(Level::Sse2), "sse2"),
            (best.is_fallback().then_some(best), "scalar"),
        ];
        #[cfg(target_arch = "aarch64")]
        let levels = [(Some(best), "neon")];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
        let levels = [(Some(best), "portable")];
        levels
            .into_iter()
            .filter_map(|(level, instruction_set)| Some(Self { level: level?, instruction_set }))
            .collect()
    }
}

impl Default for Simd {
    fn default() -> Self {
        Self::new()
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
        lanes::LANES
    }

    fn instruction_set(&self) -> &'static str {
        self.instruction_set
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        let mut forest = Forest::new(self.level, LaneSharing::Alone);
        let mut fates = forest.plant(&[puzzle], &[0]);
        let mut counted = 0;
        loop {
            forest
                .harvest(&fates, |tree, cells| tree.abandoned = search.solution(&cells).is_break());
            let tree = forest.trees()[0];
            search.guessed(tree.guesses - std::mem::replace(&mut counted, tree.guesses));
            if tree.abandoned || tree.is_explored() {
                return ControlFlow::Continue(());
            }
            search.check()?;
            fates = forest.grow(forest.idle_lanes());
        }
    }

    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        batch::solve(self.level, puzzles, limits)
    }
}

/// The vector solver for one puzzle at a time. Its times are clock readings, and its solutions and
/// guess counts are the same on every processor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bands(InstructionSet);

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
