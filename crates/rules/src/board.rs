//! The candidates of a position, by cell and by digit, and what has changed among them.

use crate::bits::{Cell, CellSet, Mask, count, each, place_of};

/// A cell, or a digit that must go somewhere, has run out of options.
pub struct Dead;
pub type Narrowed = Result<(), Dead>;

/// For each cell, the cells that must differ from it.
pub type Peers = [CellSet; 256];

/// What a search must put back to undo a guess.
#[derive(Clone, Copy)]
pub struct Position {
    pub candidates: [Mask; 256],
    /// For each digit, the cells that may hold it.
    pub places: [CellSet; 16],
}

#[derive(Clone)]
pub struct Board<'a> {
    pub position: Position,
    /// The cells that have lost a candidate.
    pub changed: CellSet,
    pub peers: &'a Peers,
}

impl<'a> Board<'a> {
    pub fn new(cells: impl Iterator<Item = Mask>, peers: &'a Peers) -> Self {
        let mut position = Position { candidates: [0; 256], places: [CellSet::default(); 16] };
        for (cell, digits) in (0..=Cell::MAX).zip(cells) {
            position.candidates[usize::from(cell)] = digits;
            each(digits).for_each(|digit| position.places[place_of(digit)].insert(cell));
        }
        Self { position, changed: CellSet::default(), peers }
    }

    /// Goes back to a position in which nothing was left to follow up.
    #[inline]
    pub fn restore(&mut self, position: &Position) {
        (self.position, self.changed) = (*position, CellSet::default());
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> Mask {
        self.position.candidates[usize::from(cell)]
    }

    #[inline]
    pub fn places(&self, digit: Mask) -> CellSet {
        self.position.places[place_of(digit)]
    }

    /// The logarithm to base 2 of the ways to pick a candidate in each of the first cells.
    #[inline]
    pub fn freedom(&self, cell_count: usize) -> f32 {
        /// In 64ths, for each number of candidates.
        const BITS: [u16; 17] =
            [0, 0, 64, 101, 128, 149, 165, 180, 192, 203, 213, 221, 229, 237, 244, 250, 256];
        let each = |&digits: &Mask| u32::from(BITS[count(digits) as usize]);
        self.position.candidates[..cell_count].iter().map(each).sum::<u32>() as f32 / 64.0
    }

    /// Takes all other candidates from a cell.
    #[inline(always)]
    pub fn keep(&mut self, cell: Cell, digits: Mask) -> Narrowed {
        let before = self.at(cell);
        if before & !digits == 0 {
            return Ok(());
        } else if before & digits == 0 {
            return Err(Dead);
        }
        self.position.candidates[usize::from(cell)] = before & digits;
        self.changed.insert(cell);
        for lost in each(before & !digits).map(place_of) {
            self.position.places[lost].remove(cell);
        }
        Ok(())
    }

    /// Takes a digit from cells. The error is one that has no other.
    #[inline(always)]
    pub fn strike(&mut self, cells: CellSet, digit: Mask) -> Result<(), Cell> {
        let struck = cells & self.places(digit);
        if struck.is_empty() {
            return Ok(());
        }
        self.position.places[place_of(digit)] = self.places(digit) - struck;
        self.changed = self.changed | struck;
        for cell in struck.cells() {
            let left = self.at(cell) & !digit;
            if left == 0 {
                return Err(cell);
            }
            self.position.candidates[usize::from(cell)] = left;
        }
        Ok(())
    }

    /// A digit is in one of `cells`, and so in no cell that sees all its places there.
    #[inline(always)]
    pub fn require_one(&mut self, cells: CellSet, digit: Mask) -> Narrowed {
        let mut places = cells & self.places(digit);
        let first = places.pop().ok_or(Dead)?;
        let Some(second) = places.pop() else { return self.keep(first, digit) };
        let mut seeing = (self.places(digit) - cells)
            & self.peers[usize::from(first)]
            & self.peers[usize::from(second)];
        while !seeing.is_empty() {
            let Some(next) = places.pop() else {
                return self.strike(seeing, digit).map_err(|_| Dead);
            };
            seeing = seeing & self.peers[usize::from(next)];
        }
        Ok(())
    }

    /// The same for each of some digits.
    #[inline]
    pub fn require(&mut self, cells: &[Cell], digits: Mask) -> Narrowed {
        if digits == 0 {
            return Ok(());
        }
        let cells = cells.iter().copied().collect();
        each(digits).try_for_each(|digit| self.require_one(cells, digit))
    }
}
