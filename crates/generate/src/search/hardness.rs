//! A measure that tracks the rating above 9, at a thousandth of its cost.
//!
//! A *trial* puts a wrong candidate in, and strikes it out if singles and intersections then meet a
//! contradiction. A round tries every wrong candidate. A puzzle is hard if round after round strikes out only a
//! small part of them, and harder still if a round strikes out none.

use sudoku_simd::Position;

use super::cells::{Proper, each_cell, places_of, puzzle_of};

/// The hardness of a puzzle that trials cannot solve starts here.
pub const BEYOND_TRIALS: u32 = 1_000_000;

pub fn hardness(puzzle: &Proper) -> u32 {
    let (solution, mut sum) = (places_of(&puzzle.solution), 0);
    let mut position = Position::new(&puzzle_of(puzzle.clues));
    while let Some(before) = position.filter(|position| position.spare_candidates() > 0) {
        let (places, mut struck) = (before.places(), 0);
        for (digit, (places, right)) in (1..).zip(places.into_iter().zip(solution)) {
            for cell in
                each_cell(places & !right).filter(|&cell| before.with(cell, digit).is_none())
            {
                position = position.and_then(|position| position.without(cell, digit));
                struck += 1;
            }
        }
        if struck == 0 {
            return BEYOND_TRIALS + before.spare_candidates();
        }
        sum += 1000 * before.spare_candidates() / (struck + 2);
    }
    sum.min(BEYOND_TRIALS - 1)
}

/// Whether trials of one candidate at a time solve a puzzle, so that its rating needs no nested chain.
pub fn yields_to_trials(puzzle: &Proper) -> bool {
    hardness(puzzle) < BEYOND_TRIALS
}
