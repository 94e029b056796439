//! A set of digits in one machine word.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of digits from 1 to 64, such as a cell's candidates. Iterating yields them in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(u64);

impl Digits {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The digits from 1 to `size`.
    #[inline]
    pub const fn up_to(size: usize) -> Self {
        Self(if size >= 64 { u64::MAX } else { (1 << size) - 1 })
    }

    /// The set that holds `digit` alone; empty for a blank.
    #[inline]
    pub const fn only(digit: u8) -> Self {
        Self(match digit {
            1..=64 => 1 << (digit - 1),
            _ => 0,
        })
    }

    /// The set in which bit 0 stands for the digit 1.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The inverse of [`Digits::from_bits`].
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many digits the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `digit`.
    #[inline]
    pub const fn contains(self, digit: u8) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// The digit, if the set holds exactly one.
    #[inline]
    pub const fn single(self) -> Option<u8> {
        if self.0 != 0 && self.0 & (self.0 - 1) == 0 {
            Some(self.0.trailing_zeros() as u8 + 1)
        } else {
            None
        }
    }
}

impl Iterator for Digits {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as u8 + 1);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::only(digit))
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

macro_rules! set_operation {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for Digits {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $Assign for Digits {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

set_operation!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operation!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operation!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
