//! Random equivalents of a puzzle, each with its solution.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_core::{Grid, Puzzle, shuffle};

/// A random equivalent of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shuffled {
    /// The equivalent.
    pub puzzle: Puzzle,
    /// Its solution, or one of them.
    pub solution: Grid,
}

/// Endless equivalents of the puzzle of this number, counted from 1. They depend on nothing but the
/// arguments.
pub fn copies(
    puzzle: &Puzzle,
    solution: &[u8],
    seed: u64,
    index: u64,
) -> impl Iterator<Item = Shuffled> {
    let (mut rng, solved) = (ChaCha8Rng::seed_from_u64(seed), puzzle.with_clues(solution).ok());
    rng.set_stream(index);
    std::iter::from_fn(move || {
        // One seed moves the cells and relabels the digits in the same way for both.
        let (seed, solved) = (rng.random(), solved.as_ref()?);
        Some(Shuffled {
            puzzle: shuffle(puzzle, seed),
            solution: shuffle(solved, seed).clues().clone(),
        })
    })
}
