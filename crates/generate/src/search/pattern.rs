//! Finds digits that make a pattern of clues a proper puzzle.
//!
//! It starts from a solved grid's digits, and changes one at a time. The fewer candidates a change leaves,
//! the nearer the puzzle is to having one solution, as long as it has any.

use sudoku_core::End;
use sudoku_simd::Position;

use super::cells::{Clues, Proper, digits_in, each_cell, filled, puzzle_of};
use super::frontier::Frontier;
use super::walk::Walk;

const MOST_STEPS: usize = 200;
const PARENTS_PER_STEP: usize = 8;
const TRIES_PER_STEP: usize = 256;

/// `None` if the walk gives up.
pub fn fit(walk: &mut Walk<'_>, pattern: &[bool], grid: &Clues) -> Result<Option<Proper>, End> {
    let start = std::array::from_fn(|cell| if pattern[cell] { grid[cell] } else { 0 });
    let (mut frontier, mut tries) = (Frontier::default(), vec![(0, start)]);
    for _ in 0..MOST_STEPS {
        let puzzles = Vec::from_iter(tries.iter().map(|&(_, clues)| puzzle_of(clues)));
        for ((spare, clues), outcome) in
            tries.into_iter().zip(walk.solver.solve_batch(&puzzles, walk.limits))
        {
            match (outcome.end, outcome.solution.as_ref().and_then(|grid| grid.first_chunk())) {
                (End::Exhausted, Some(&solution)) => return Ok(Some(Proper { clues, solution })),
                (End::Exhausted, None) => {}
                (End::Enough, _) => frontier.push(u32::MAX - spare, clues),
                (end, _) => return Err(end),
            }
        }
        tries = frontier.take(PARENTS_PER_STEP).into_iter().flat_map(changes).collect();
        tries.retain(|(_, clues)| frontier.mark_seen(clues));
        tries.sort_unstable();
        tries.truncate(TRIES_PER_STEP);
    }
    Ok(None)
}

/// Each way to change one clue that shows no contradiction, after the candidates that it leaves.
fn changes(clues: Clues) -> Vec<(u32, Clues)> {
    let mut changes = Vec::new();
    for cell in each_cell(filled(&clues)) {
        let mut changed = clues;
        changed[cell] = 0;
        let Some(base) = Position::new(&puzzle_of(changed)) else { continue };
        for digit in digits_in(base.places(), cell).filter(|&digit| digit != clues[cell]) {
            changed[cell] = digit;
            changes.extend(base.with(cell, digit).map(|after| (after.spare_candidates(), changed)));
        }
    }
    changes
}
