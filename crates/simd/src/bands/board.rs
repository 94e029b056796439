//! The candidates of one position, in five vectors.
//!
//! A word has a bit for each cell of a band. Its rows are ten bits apart, so that each has a bit to
//! carry into. A block of four words is one digit: three bands and padding. A vector is two digits,
//! and the last one's second half is empty.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32, u32x8};
use sudoku_core::Puzzle;

use crate::unroll::array;

pub type Words<S> = u32x8<S>;
pub type Board<S> = [Words<S>; 5];

/// The first cell of each row.
pub const ROWS: u32 = 1 | 1 << 10 | 1 << 20;
/// All cells of a band.
pub const BAND: u32 = 0o777 * ROWS;

/// What the cells of a classic puzzle allow, each taken alone.
#[inline(always)]
pub fn start<S: Simd>(simd: S, puzzle: &Puzzle) -> Board<S> {
    let words = if puzzle.marks().is_some() { marked(puzzle) } else { unmarked(simd, puzzle) };
    array!(i < 5 => {
        let close = Words::from_slice(simd, &words[i]);
        (close & 0o777) | (close & 0o777_000) << 1 | (close & 0o777_000_000) << 2
    })
}

/// The words of a board, with rows nine bits apart.
#[inline(always)]
fn unmarked<S: Simd>(simd: S, puzzle: &Puzzle) -> [[u32; 8]; 5] {
    let (clues, mut words) = (&puzzle.clues()[..81], [[0; 8]; 5]);
    // The last band is read early and shifted, to stay inside the 81 bytes.
    array!(band < 3 => {
        let (from, shift) = [(0, 0), (27, 0), (49, 5)][band];
        let cells = u8x32::from_slice(simd, &clues[from..from + 32]);
        let blank = cells.simd_eq(0);
        array!(digit < 9 => {
            let allowed = (cells.simd_eq(digit as u8 + 1) | blank).to_bitmask() as u32;
            words[digit / 2][digit % 2 * 4 + band] = allowed >> shift;
        });
    });
    words
}

#[cold]
fn marked(puzzle: &Puzzle) -> [[u32; 8]; 5] {
    let mut words = [[0; 8]; 5];
    for cell in 0..81 {
        for digit in puzzle.allowed(cell) {
            words.as_flattened_mut()[4 * usize::from(digit - 1) + cell / 27] |= 1 << (cell % 27);
        }
    }
    words
}

/// The digits of a board on which each cell has one candidate.
#[inline(always)]
pub fn digits<S: Simd>(simd: S, [a, b, c, d, e]: Board<S>) -> [u8; 81] {
    let [(d1, d2), (d3, d4), (d5, d6), (d7, d8), (d9, _)] =
        [a.split(), b.split(), c.split(), d.split(), e.split()];
    let binary = [d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9];
    let binary = array!(bit < 4 => {
        let apart = binary[bit];
        ((apart & 0o777) | (apart >> 1 & 0o777_000) | (apart >> 2 & 0o777_000_000)).to_array()
    });
    let mut cells = [0; 96];
    array!(band < 3 => {
        let [ones, twos, fours, eights] = array!(bit < 4 => {
            let is_set = mask8x32::from_bitmask(simd, binary[bit][band].into());
            is_set.select(u8x32::splat(simd, 1 << bit), u8x32::splat(simd, 0))
        });
        (ones | twos | fours | eights).store_slice(&mut cells[27 * band..][..32]);
    });
    *cells.first_chunk().expect("96 bytes hold 81")
}

/// Swaps the two digits of a vector.
#[inline(always)]
pub fn other_digit<S: Simd>(x: Words<S>) -> Words<S> {
    let (low, high) = x.split();
    high.combine(low)
}

/// The cells with a candidate, and those with two or more.
#[inline(always)]
pub fn one_and_two<S: Simd>([a, b, c, d, e]: Board<S>) -> (Words<S>, Words<S>) {
    let four = (a | b) | (c | d);
    let (one, two) = (four | e, (a & b) | (c & d) | ((a | b) & (c | d)) | (four & e));
    (one | other_digit(one), two | other_digit(two) | (one & other_digit(one)))
}
