//! Sets of digits and of cells, as bits.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of digits, in which bit 0 is the digit 1.
pub type Mask = u16;
/// A cell's index. No variant has more than 256 cells, so a table of that length needs no check of its bounds.
pub type Cell = u8;

pub fn only(digit: i32) -> Mask {
    if (1..=16).contains(&digit) { 1 << (digit - 1) } else { 0 }
}

/// The digits from `least` to `most`, either of which may be out of range.
#[inline]
pub fn between(least: i32, most: i32) -> Mask {
    let up_to = |digit: i32| ((1u32 << digit.clamp(0, 16)) - 1) as Mask;
    up_to(most) & !up_to(least - 1)
}

#[inline]
pub fn lowest(mask: Mask) -> i32 {
    mask.trailing_zeros() as i32 + 1
}

/// The place of a digit's bit.
#[inline]
pub fn place_of(digit: Mask) -> usize {
    digit.trailing_zeros() as usize % 16
}

#[inline]
pub fn highest(mask: Mask) -> i32 {
    16 - mask.leading_zeros() as i32
}

/// Every digit or none, without a branch.
#[inline(always)]
pub fn all_if(condition: bool) -> Mask {
    Mask::from(condition).wrapping_neg()
}

/// Whether it has one digit at most.
#[inline]
pub fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// By a table, since the build cannot count on an instruction for it.
#[inline]
pub fn count(mask: Mask) -> u32 {
    static COUNTS: [u8; 256] = {
        let (mut counts, mut byte) = ([0; 256], 0usize);
        while byte < 256 {
            (counts[byte], byte) = (byte.count_ones() as u8, byte + 1);
        }
        counts
    };
    mask.to_le_bytes().iter().map(|&byte| u32::from(COUNTS[usize::from(byte)])).sum()
}

/// Each digit of a set, as a set by itself.
#[inline]
pub fn each(mut mask: Mask) -> impl Iterator<Item = Mask> + Clone {
    std::iter::from_fn(move || {
        let first = mask & mask.wrapping_neg();
        mask ^= first;
        (first != 0).then_some(first)
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; 4]);

impl CellSet {
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Takes the first cell out.
    #[inline]
    pub fn pop(&mut self) -> Option<Cell> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let cell = 64 * at as u32 + word.trailing_zeros();
        *word &= *word - 1;
        Some(cell as Cell)
    }

    #[inline]
    pub fn cells(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || self.pop())
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

macro_rules! set_operation {
    ($Op:ident $op:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for CellSet {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $bits;
                Self(std::array::from_fn(|at| word(self.0[at], other.0[at])))
            }
        }
    };
}

set_operation!(BitAnd bitand, |a, b| a & b);
set_operation!(BitOr bitor, |a, b| a | b);
set_operation!(Sub sub, |a, b| a & !b);
