//! Sets of cells, for the techniques that are left out on the largest shapes.

use std::ops::{BitAnd, BitOr, Sub};

use sudoku_deduction::Board;
use sudoku_deduction::bits::ones;

/// A set can hold the cells of a Samurai, and a few more.
pub const MOST_CELLS: usize = 400;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; MOST_CELLS.div_ceil(64)]);

impl CellSet {
    /// For each cell, its peers.
    pub fn peers(board: &Board) -> Vec<Self> {
        let shape = board.shape();
        (0..shape.cell_count()).map(|cell| shape.peers(cell).iter().copied().collect()).collect()
    }

    /// The cells that may hold a digit.
    pub fn holding(board: &Board, digit: u8) -> Self {
        board.blank_cells().filter(|&cell| board.candidates(cell).contains(digit)).collect()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..).zip(self.0).flat_map(|(word, bits)| ones(bits).map(move |bit| 64 * word + bit))
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.0[cell / 64] |= 1 << (cell % 64));
        set
    }
}

macro_rules! operator {
    ($Op:ident, $op:ident, $words:expr) => {
        impl $Op for CellSet {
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
