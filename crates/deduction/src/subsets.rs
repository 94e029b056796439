//! Pairs, triples and quads: so many cells of a house use up so many digits.

use std::ops::ControlFlow;

use sudoku_core::Digits;

use crate::bits::locked_sets;
use crate::board::{Board, Candidate};

/// Some cells of a house, and as many digits, which must fill them.
pub struct Subset {
    /// The cells, as places in the house.
    pub places: u64,
    /// The digits.
    pub digits: Digits,
    /// The candidates that this rules out.
    pub eliminations: Vec<Candidate>,
}

/// Is shown each subset that eliminates something, and may end the search.
pub type Found<'a> = &'a mut dyn FnMut(Subset) -> ControlFlow<()>;

/// `size` cells that hold only `size` digits take those digits from every cell that sees them all.
pub fn naked(board: &Board, house: usize, size: usize, found: Found<'_>) -> ControlFlow<()> {
    let cells = board.shape().houses()[house].cells();
    let mut sets = [0; 36];
    sets.iter_mut().zip(cells).for_each(|(set, &cell)| *set = board.candidates(cell).bits());
    locked_sets(&sets[..cells.len()], size, &mut |places, digits| {
        let digits = Digits::from_bits(digits);
        // A set that removes nothing here is found in its other house, if it has one.
        if digits.into_iter().all(|digit| board.places(house, digit) & !places == 0) {
            return ControlFlow::Continue(());
        }
        let members = Vec::from_iter(board.cells(house, places));
        let eliminations = digits.flat_map(|digit| board.seen_by_all(&members, digit)).collect();
        found(Subset { places, digits, eliminations })
    })
}

/// `size` digits that fit only `size` cells of a house leave those cells no room for others.
pub fn hidden(board: &Board, house: usize, size: usize, found: Found<'_>) -> ControlFlow<()> {
    locked_sets(board.places_in(house), size, &mut |digits, places| {
        let (digits, members) = (Digits::from_bits(digits), board.cells(house, places));
        let eliminations = Vec::from_iter(board.among(members, board.digits() - digits));
        if eliminations.is_empty() {
            return ControlFlow::Continue(());
        }
        found(Subset { places, digits, eliminations })
    })
}
