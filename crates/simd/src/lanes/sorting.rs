//! Sorts a batch into the sets of puzzles that can share a round.

use std::collections::HashMap;

use sudoku_core::Puzzle;

use super::triads;

/// The indices of each set. Its puzzles all fit the triads, or else have one shape and the same rules.
pub fn alike(puzzles: &[Puzzle]) -> Vec<Vec<usize>> {
    let (mut sets, mut places) = (Vec::<Vec<usize>>::new(), HashMap::new());
    let mut first = 0;
    for run in puzzles.chunk_by(are_alike) {
        let key = (triads::takes(&run[0]), run[0].shape(), run[0].rules());
        let place = *places.entry(key).or_insert(sets.len());
        sets.resize_with(sets.len().max(place + 1), Vec::new);
        sets[place].extend(first..first + run.len());
        first += run.len();
    }
    sets
}

#[inline(always)]
pub fn are_alike(a: &Puzzle, b: &Puzzle) -> bool {
    a.is_plain() && b.is_plain() || have_same_tables(a, b)
}

fn have_same_tables(a: &Puzzle, b: &Puzzle) -> bool {
    triads::takes(a) == triads::takes(b) && a.shape() == b.shape() && a.rules() == b.rules()
}
