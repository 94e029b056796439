//! Cells that differ and hold one of some sets of digits, among the houses that cross them.

use super::combinations::{self, share_out};
use crate::bits::{Cell, CellSet, Mask, all_if, between, is_single};
use crate::board::{Board, Narrowed};

pub struct Cage {
    pub cells: Vec<Cell>,
    sets: Vec<Mask>,
    /// For each house that has two of the cells or more, its other cells.
    surroundings: Vec<Vec<Cell>>,
    all: Mask,
}

impl Cage {
    pub fn new(cells: Vec<Cell>, sets: Vec<Mask>) -> Self {
        Self { cells, sets, surroundings: Vec::new(), all: 0 }
    }

    /// Records the other cells of each house that holds two or more of its own.
    pub fn find_surroundings(&mut self, houses: &[CellSet]) {
        let own = CellSet::from_iter(self.cells.iter().copied());
        for &house in houses.iter().filter(|&&house| (house & own).count() >= 2) {
            self.surroundings.push((house - own).cells().collect());
            self.all = between(1, house.count() as i32);
        }
    }

    /// The sets that have each filled cell's digit, and no digit that is gone.
    pub fn open_sets(&self, board: &Board<'_>) -> impl DoubleEndedIterator<Item = Mask> + use<'_> {
        let (mut placed, mut possible) = (0, 0);
        for digits in self.cells.iter().map(|&cell| board.at(cell)) {
            placed |= digits & all_if(is_single(digits));
            possible |= digits;
        }
        self.sets.iter().copied().filter(move |set| set & !possible | placed & !set == 0)
    }

    /// The open sets that the cells can share out.
    pub fn fitting_sets(&self, board: &Board<'_>) -> Vec<Mask> {
        let fits = |&set: &Mask| {
            share_out(&mut Vec::from_iter(self.cells.iter().map(|&cell| board.at(cell) & set)), set)
        };
        self.open_sets(board).filter(fits).collect()
    }

    pub fn narrow(&self, board: &mut Board<'_>) -> Narrowed {
        // A digit that has no place in the rest of a house is in the cage.
        let left_by =
            |rest: &Vec<Cell>| rest.iter().fold(self.all, |left, &cell| left & !board.at(cell));
        let needed = self.surroundings.iter().map(left_by).fold(0, |all, left| all | left);
        combinations::narrow(board, &self.cells, needed, self.sets.iter().copied())
    }
}
