//! Sets of cells, for the techniques that are left out on the largest shapes.

use std::ops::{BitAnd, BitOr, Sub};

use sudoku_deduction::Board;

/// A set can hold the cells of a Samurai, and a few more.
pub const MOST_CELLS: usize = 400;

/// With fewer `WORDS` it is quicker, and holds 64 cells for each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellsIn<const WORDS: usize>([u64; WORDS]);

pub const MOST_WORDS: usize = MOST_CELLS.div_ceil(64);
pub type CellSet = CellsIn<MOST_WORDS>;

impl<const WORDS: usize> Default for CellsIn<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> CellsIn<WORDS> {
    /// For each cell, its peers.
    pub fn peers(board: &Board) -> Vec<Self> {
        let shape = board.shape();
        let mut peers = vec![Self::default(); shape.cell_count()];
        for house in shape.houses() {
            let all = Self::from_iter(house.cells().iter().copied());
            house.cells().iter().for_each(|&cell| peers[cell] = peers[cell] | all);
        }
        peers.iter_mut().enumerate().for_each(|(cell, own)| own.0[cell / 64] ^= 1 << (cell % 64));
        peers
    }

    /// The cells that may hold a digit.
    pub fn holding(board: &Board, digit: u8) -> Self {
        board.blank_cells().filter(|&cell| board.candidates(cell).contains(digit)).collect()
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut words = self.0;
        std::iter::from_fn(move || {
            let (at, word) = words.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let cell = 64 * at + word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(cell)
        })
    }
}

impl<const WORDS: usize> FromIterator<usize> for CellsIn<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.0[cell / 64] |= 1 << (cell % 64));
        set
    }
}

macro_rules! operator {
    ($Op:ident, $op:ident, $words:expr) => {
        impl<const WORDS: usize> $Op for CellsIn<WORDS> {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| $words(self.0[word], other.0[word])))
            }
        }
    };
}

operator!(BitAnd, bitand, u64::bitand);
operator!(BitOr, bitor, u64::bitor);
operator!(Sub, sub, |a: u64, b: u64| a.bitand(!b));
