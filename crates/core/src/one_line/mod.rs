//! The strict one-line notation: the cells, then words for whatever they cannot show.
//!
//! ```text
//! ..3.....3.2....4.....2.....3 box=2x2 grids=r1c1+r3c3
//! ```
//!
//! `Display` and serde use it, and nothing here guesses. The [reader](crate::read) takes this
//! notation among many others.

pub mod annotations;
#[cfg(feature = "serde")]
pub mod parse;
pub mod rule;
mod write;

use crate::Digits;

/// The cells of a *plain line*: exactly 81 digits and dots.
///
/// Written without branches, so that it compiles to vector code.
#[inline]
pub fn plain_cells(bytes: &[u8]) -> Option<[u8; 81]> {
    let signs: &[u8; 81] = bytes.try_into().ok()?;
    let is_cell = |sign: u8| (sign == b'.') | (sign.wrapping_sub(b'0') <= 9);
    // Both a dot and a zero become 0.
    let are_cells = signs.iter().fold(true, |all, &sign| all & is_cell(sign));
    are_cells.then(|| std::array::from_fn(|cell| signs[cell].saturating_sub(b'0')))
}

/// The digits of a square grid, unless one comes twice in a row or a column.
#[inline]
pub fn digits_without_repeats(cells: &[u8], size: usize) -> Option<Digits> {
    let (mut columns, mut all, mut repeats) = ([0; 36], 0, 0);
    for row in cells.chunks(size) {
        let mut seen = 0;
        for (column, &digit) in columns.iter_mut().zip(row) {
            let bit = 1u64 << (digit % 64);
            repeats |= (seen | *column) & bit;
            (seen, *column) = (seen | bit, *column | bit);
        }
        all |= seen;
    }
    (repeats >> 1 == 0).then_some(Digits::from_bits(all >> 1))
}

/// Whether clues with these digits are a grid of this side, and not a 9x9 that was cut short or ran on.
#[inline]
pub fn shows_side(digits: Digits, size: usize) -> bool {
    let least = if size == 4 || size == 9 { 1 } else { size - 1 };
    (digits - Digits::up_to(size)).is_empty()
        && (digits.len() >= least || !(digits - Digits::up_to(9)).is_empty())
}

/// The customary alphabets of large grids, to be cut to size.
pub const FROM_ONE: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const FROM_A: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
