//! Turns the indices that techniques work with into the names that players use.

use sudoku_core::{Coordinates, Digits, HouseName, Shape, Symbol, Symbols};
use sudoku_deduction::Candidate;

use crate::reason::{CellGroup, Claim, Conclusion};

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub shape: &'a Shape,
    pub symbols: &'a Symbols,
}

impl Names<'_> {
    pub fn cell(self, cell: usize) -> Coordinates {
        self.shape.coordinates(cell)
    }

    pub fn cells(self, cells: impl IntoIterator<Item = usize>) -> Vec<Coordinates> {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }

    pub fn digit(self, digit: u8) -> Symbol {
        self.symbols.symbol(digit)
    }

    pub fn digits(self, digits: Digits) -> Vec<Symbol> {
        digits.map(|digit| self.digit(digit)).collect()
    }

    pub fn claim(self, Candidate { cell, digit }: Candidate, holds: bool) -> Claim {
        Claim { cell: self.cell(cell), digit: self.digit(digit), holds }
    }

    pub fn set(self, cells: impl IntoIterator<Item = usize>, digits: Digits) -> CellGroup {
        CellGroup { cells: self.cells(cells), digits: self.digits(digits) }
    }

    pub fn house(self, house: usize) -> HouseName {
        self.shape.houses()[house].name()
    }

    pub fn conclusion(self, placements: &[Candidate], eliminations: &[Candidate]) -> Conclusion {
        if eliminations.is_empty() {
            let each = |placed: &Candidate| (self.digit(placed.digit), self.cell(placed.cell));
            return Conclusion::Place(placements.iter().map(each).collect());
        }
        let losers = |digit| {
            let removed = eliminations.iter().filter(|removed| removed.digit == digit);
            (self.digit(digit), self.cells(removed.map(|removed| removed.cell)))
        };
        let digits: Digits = eliminations.iter().map(|removed| removed.digit).collect();
        Conclusion::Remove(digits.map(losers).collect())
    }
}
