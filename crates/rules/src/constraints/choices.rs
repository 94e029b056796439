//! Cells that keep to one of some patterns, each of which has its own digits for each cell.

use super::combinations::share_out;
use crate::bits::{Cell, Mask, count, is_single};
use crate::board::{Board, Dead, Narrowed};

pub struct Choices {
    /// At most 16.
    pub cells: Vec<Cell>,
    /// Each with the digits that must all occur in it.
    patterns: Vec<(Mask, [Mask; 16])>,
}

impl Choices {
    pub fn new(cells: &[Cell]) -> Self {
        Self { cells: cells.to_vec(), patterns: Vec::new() }
    }

    /// Adds a pattern, from the digits at each place.
    pub fn allow(&mut self, required: Mask, digits_at: impl Fn(usize) -> Mask) {
        let count = self.cells.len();
        self.patterns.push((
            required,
            std::array::from_fn(|at| if at < count { digits_at(at) } else { !0 }),
        ));
    }

    /// For a house: the patterns that its candidates can fill, each as the digits at each place.
    pub fn fitting_patterns(&self, board: &Board<'_>) -> impl Iterator<Item = &[Mask]> {
        let own = Vec::from_iter(self.cells.iter().map(|&cell| board.at(cell)));
        let fitting = self.patterns.iter().filter(move |(required, pattern)| {
            share_out(&mut Vec::from_iter(own.iter().zip(pattern).map(|(a, b)| a & b)), *required)
        });
        fitting.map(|(_, pattern)| &pattern[..self.cells.len()])
    }

    pub fn narrow(&self, board: &mut Board<'_>) -> Narrowed {
        let mut candidates = [!0; 16];
        candidates.iter_mut().zip(&self.cells).for_each(|(digits, &cell)| *digits = board.at(cell));
        let (mut supported, mut always) = ([0; 16], !0);
        for &(required, ref pattern) in &self.patterns {
            let mut within: [Mask; 16] = std::array::from_fn(|at| candidates[at] & pattern[at]);
            // With as many digits to hold as there are cells, no digit can repeat.
            let is_tight = || count(required) as usize == self.cells.len();
            let has_room = within.iter().fold(true, |has_room, &digits| has_room & (digits != 0));
            if has_room && (!is_tight() || share_out(&mut within[..self.cells.len()], required)) {
                supported
                    .iter_mut()
                    .zip(within)
                    .for_each(|(known, own): (&mut Mask, _)| *known |= own);
                always &= required;
            }
        }
        if supported[0] == 0 {
            return Err(Dead);
        }
        for (&cell, digits) in self.cells.iter().zip(supported) {
            board.keep(cell, digits)?;
            always &= !if is_single(digits) { digits } else { 0 };
        }
        board.require(&self.cells, always)
    }
}
