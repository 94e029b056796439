//! The candidates of all lanes, cell by cell, and how they come from and go to the bits of positions.

use super::bits::{choose, majority, one_and_two};
use super::position::{BITS, digit_bit};
use super::vector::Bits;
use crate::unroll::array;

/// One vector for each bit of a position.
pub type Planes<B> = [B; BITS];

#[derive(Clone, Copy)]
pub struct Cell<B: Bits> {
    /// Whether each digit may stand here.
    pub may: [B; 9],
    /// Whether two or more may.
    pub several: B,
}

pub type Cells<B> = [Cell<B>; 81];

/// The cell at `place` along a `line` of a band, or of a stack.
#[inline(always)]
pub const fn locate(is_stack: bool, third: usize, line: usize, place: usize) -> usize {
    if is_stack { 9 * place + 3 * third + line } else { 27 * third + 9 * line + place }
}

/// A clue allows its own digit, and a blank all nine.
#[inline(always)]
pub fn from_digits<B: Bits>(planes: &Planes<B>, cells: &mut Cells<B>) {
    for (index, cell) in cells.iter_mut().enumerate() {
        let [ones, twos, fours, eights] = array!(bit < 4 => planes[digit_bit(index) + bit]);
        let low = [!(ones | twos), ones & !twos, twos & !ones, ones & twos];
        let high = [!(fours | eights), fours, eights];
        let blank = low[0] & high[0];
        cell.may = array!(digit < 9 => blank | (high[(digit + 1) / 4] & low[(digit + 1) % 4]));
        cell.several = blank;
    }
}

/// A digit may stand where two of its triads cross. If it has no other place in the box, no other
/// digit may.
#[inline(always)]
pub fn from_triads<B: Bits>(planes: &Planes<B>, cells: &mut Cells<B>) {
    for band in 0..3 {
        for stack in 0..3 {
            let (across, down) =
                (&planes[81 * band + stack..][..79], &planes[81 * (3 + stack) + band..][..79]);
            let is_open = array!(digit < 9 => {
                majority(array!(line < 3 => across[9 * digit + 3 * line]))
                    | majority(array!(line < 3 => down[9 * digit + 3 * line]))
            });
            for row in 0..3 {
                for column in 0..3 {
                    let may = array!(digit < 9 => across[9 * digit + 3 * row] & down[9 * digit + 3 * column]);
                    let placed = array!(digit < 9 => may[digit] & !is_open[digit]);
                    let [a, b, c, d, e, f, g, h, i] = placed;
                    let taken = a | b | c | d | e | f | g | h | i;
                    let may = array!(digit < 9 => placed[digit] | (may[digit] & !taken));
                    cells[locate(false, band, row, 3 * stack + column)] =
                        Cell { may, several: one_and_two(may).1 };
                }
            }
        }
    }
}

/// Puts the digits in place of the triads, in the `solved` lanes.
#[inline(always)]
pub fn to_digits<B: Bits>(cells: &Cells<B>, solved: B, planes: &mut Planes<B>) {
    for (index, cell) in cells.iter().enumerate() {
        let [d1, d2, d3, d4, d5, d6, d7, d8, d9] = cell.may;
        let binary = [d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9];
        array!(bit < 4 => {
            let plane = &mut planes[digit_bit(index) + bit];
            *plane = choose(solved, binary[bit], *plane);
        });
    }
}
