//! Takes the spare clues from puzzles that are there already.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sudoku_core::{Limits, Puzzle, Solver};

use crate::made::Made;
use crate::reduce::{self, Reduction};

/// Each puzzle without its spare clues. Every one must have just one solution, which comes beside it,
/// and no pencil marks. Which clues go depends only on the puzzle and the seed.
///
/// A clue stays if `limits` end the proof that it can go. Cancelling drops all the puzzles.
///
/// # Panics
///
/// A solution does not fit its puzzle's shape.
pub fn minimise(
    proper: &[(&Puzzle, &[u8])],
    seed: u64,
    solver: &dyn Solver,
    limits: &Limits,
) -> Vec<Made> {
    let most = proper.iter().map(|(_, solution)| solution.len()).max().unwrap_or(0);
    let cells = Vec::from_iter((0..most).map(|cell| vec![cell]));
    let begin = |&(puzzle, solution): &(&Puzzle, &[u8])| {
        // One order of cells for all would leave a whole data set with its clues in the same places.
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(
            solution
                .iter()
                .fold(0, |sum: u64, &digit| sum.wrapping_mul(37).wrapping_add(digit.into())),
        );
        let solved = puzzle.with_clues(solution).expect("a solution fits its puzzle");
        Reduction::of(puzzle, solved, &cells[..solution.len()], &mut rng)
    };
    // The limit on guesses goes by the shape and the rules.
    let runs =
        proper.chunk_by(|a, b| a.0.shape() == b.0.shape() && a.0.is_variant() == b.0.is_variant());
    let made = Vec::from_iter(
        runs.flat_map(|run| reduce::all(run.iter().map(begin).collect(), solver, limits)),
    );
    if made.len() == proper.len() { made } else { Vec::new() }
}
