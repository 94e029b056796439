//! The automatic marks.

use sudoku_core::{Digits, Puzzle};
use sudoku_rules::{Reasoner, Source};

/// What each cell's houses, and each rule by itself, leave of its candidates.
pub fn automatic(position: &Puzzle) -> Vec<Digits> {
    let own = |(cell, &digit): (usize, &u8)| {
        if digit == 0 { position.candidates(cell) } else { Digits::only(digit) }
    };
    let mut marks = Vec::from_iter(position.clues().iter().enumerate().map(own));
    if position.is_variant() {
        // A mistake may leave a cell with nothing, which no rule can reason from.
        let all = Digits::up_to(position.shape().size());
        let open = Vec::from_iter(marks.iter().map(|&own| if own.is_empty() { all } else { own }));
        for deduction in Reasoner::new(position).deductions(&open, Source::Rules) {
            deduction.losses.iter().for_each(|&(cell, lost)| marks[cell] -= lost);
        }
    }
    marks
}
