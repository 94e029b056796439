//! The candidates of a position, and which cells have lost some.

use crate::bits::{Cell, CellSet, Mask, each};

/// A cell, or a digit that must go somewhere, has run out of options.
pub struct Dead;
pub type Narrowed = Result<(), Dead>;

/// For each cell, the cells that must differ from it.
pub type Peers = [CellSet; 256];

#[derive(Clone)]
pub struct Board<'a> {
    pub candidates: [Mask; 256],
    pub changed: CellSet,
    pub peers: &'a Peers,
}

impl Board<'_> {
    #[inline]
    pub fn at(&self, cell: Cell) -> Mask {
        self.candidates[usize::from(cell)]
    }

    /// Takes all other candidates from a cell.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Mask) -> Narrowed {
        let before = self.at(cell);
        self.candidates[usize::from(cell)] = before & digits;
        self.changed.insert_if(cell, before & !digits != 0);
        if before & digits == 0 { Err(Dead) } else { Ok(()) }
    }

    /// Takes a digit from cells. Few of them have it, and a branch on that would often be guessed wrongly.
    #[inline]
    pub fn strike(&mut self, cells: impl Iterator<Item = Cell>, digit: Mask) -> Narrowed {
        let mut is_dead = false;
        for cell in cells {
            let before = self.at(cell);
            self.candidates[usize::from(cell)] = before & !digit;
            self.changed.insert_if(cell, before & digit != 0);
            is_dead |= before == digit;
        }
        if is_dead { Err(Dead) } else { Ok(()) }
    }

    /// Each of `digits` is in one of `cells`, and so in no cell that sees all its places there.
    #[inline]
    pub fn require(&mut self, cells: &[Cell], digits: Mask) -> Narrowed {
        for digit in each(digits) {
            let mut places = 0u32;
            for (at, &cell) in cells.iter().enumerate() {
                places |= u32::from(self.at(cell) & digit != 0) << at;
            }
            let &first = cells.get(places.trailing_zeros() as usize).ok_or(Dead)?;
            if places.is_power_of_two() {
                self.keep(first, digit)?;
                continue;
            }
            let mut seeing = CellSet::ALL;
            while places != 0 {
                seeing = seeing & self.peers[usize::from(cells[places.trailing_zeros() as usize])];
                places &= places - 1;
            }
            if !seeing.is_empty() {
                self.strike(seeing.cells(), digit)?;
            }
        }
        Ok(())
    }
}
