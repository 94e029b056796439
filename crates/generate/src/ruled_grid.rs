//! Solved grids under rules for the whole grid, such as anti-knight. Those would not survive a shuffle.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_core::{Cancel, End, Grid, Limits, Outcome, Puzzle, RuleDetails, Solver};
use sudoku_rules::Rules;

use crate::OrderError;

/// The guesses that each way of searching gets, round by round. The last decides every 9x9.
const ROUNDS: [u64; 3] = [50_000, 400_000, 3_200_000];
const GUESSES_FOR_A_RESTART: u64 = 20_000;
const RESTARTS_FOR_AN_ATTEMPT: usize = 200;
const GUESSES_FOR_A_CLUE: u64 = 1000;

/// Some solution of an empty grid, the same each time.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FirstGrid {
    cells: Grid,
    /// Whether the first search failed. Short searches will then seldom lead away from these cells.
    was_hard: bool,
}

fn search(puzzle: &Puzzle, guesses: u64, cancel: &Cancel) -> Outcome {
    let limits =
        Limits::default().with_solutions(1).with_guesses(guesses).with_cancel(cancel.clone());
    Rules.solve(puzzle, &limits)
}

/// Fills an empty grid; `None` if cancelled.
///
/// One search can lose its way in a grid that is easy to fill, so each round also restarts it from a few
/// random clues. Only a search that comes to its end shows that there is no solution.
pub fn first(empty: &Puzzle, cancel: &Cancel) -> Result<Option<FirstGrid>, OrderError> {
    let (relaxed, mut rng) = (up_to_renaming(empty), ChaCha8Rng::seed_from_u64(0));
    for guesses in ROUNDS {
        for puzzle in [empty, &relaxed] {
            match search(puzzle, guesses, cancel) {
                Outcome { solution: Some(cells), .. } if puzzle.rules() == empty.rules() => {
                    let was_hard = guesses > ROUNDS[0] || puzzle != empty;
                    return Ok(Some(FirstGrid { cells, was_hard }));
                }
                Outcome { solution: None, end: End::Exhausted, .. } => {
                    return Err(OrderError::NoGrid(empty.shape().clone()));
                }
                _ => {}
            }
        }
        let restarts = guesses / GUESSES_FOR_A_RESTART;
        let found = (0..restarts).find_map(|_| restart(empty, &mut rng, cancel));
        if found.is_some() || cancel.is_cancelled() {
            return Ok(found.map(|cells| FirstGrid { cells, was_hard: true }));
        }
    }
    Err(OrderError::NoGridFound(empty.shape().clone()))
}

/// The grid with its first row in order, and only the rules that allow that. If this has no solution, nor has
/// `empty`, and the proof is far shorter.
fn up_to_renaming(empty: &Puzzle) -> Puzzle {
    let mut clues = empty.clues().clone();
    clues.iter_mut().zip(1..=empty.shape().size() as u8).for_each(|(clue, digit)| *clue = digit);
    // Rules that ask only that some cells differ let the digits be renamed.
    let rules = empty.rules().iter().filter(|rule| rule.only_keeps_cells_apart());
    let relaxed = empty.with_clues(clues).and_then(|row| row.with_rules(rules.cloned().collect()));
    relaxed.expect("a row and fewer rules fit the same shape")
}

fn restart(empty: &Puzzle, rng: &mut impl Rng, cancel: &Cancel) -> Option<Grid> {
    let mut clues = empty.clues().clone();
    for _ in 0..rng.random_range(1..=3) {
        let cell = rng.random_range(0..clues.len());
        clues[cell] = rng.random_range(1..=empty.shape().size() as u8);
    }
    search(&empty.with_clues(clues).ok()?, GUESSES_FOR_A_RESTART, cancel).solution
}

/// A random solution. Each cell in turn gets a random digit, if the grid can then still be filled.
pub fn random(
    empty: &Puzzle,
    first: &FirstGrid,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Option<Puzzle> {
    let restarts = if first.was_hard { RESTARTS_FOR_AN_ATTEMPT } else { 0 };
    let own = (0..restarts).find_map(|_| restart(empty, rng, cancel));
    let mut solution = own.unwrap_or_else(|| first.cells.clone());
    let (mut puzzle, mut order) = (empty.clone(), Vec::from_iter(0..solution.len()));
    order.shuffle(rng);
    for cell in order {
        let mut clues = puzzle.clues().clone();
        clues[cell] = puzzle.candidates(cell).choose(rng)?;
        let tried = puzzle.with_clues(clues.clone()).ok()?;
        solution = search(&tried, GUESSES_FOR_A_CLUE, cancel).solution.unwrap_or(solution);
        clues[cell] = solution[cell];
        puzzle = puzzle.with_clues(clues).ok()?;
    }
    Some(puzzle).filter(|_| !cancel.is_cancelled())
}
