//! One node of a search, as it waits for a lane: 512 bits, which is one cache line.
//!
//! It has one of two forms. A new puzzle and a solution are *digits*, four bits per cell. Everything
//! between is *triads*: a bit for each digit in each triad, and then the verdict on them.

use crate::lanes::kernel::Line;

/// The bits of a position.
pub const BITS: usize = 512;
/// How many of them the digits reach.
pub const DIGIT_BITS: usize = 384;
/// Where the verdict starts, after 81 bits for each of the six chutes.
pub const VERDICT: usize = 6 * 81;

/// A question to branch on: is this digit in this triad? Digits count from 0 here. Chutes 0 to 2 are
/// bands, 3 to 5 stacks.
#[derive(Clone, Copy)]
pub struct Guess {
    pub chute: usize,
    pub digit: usize,
    pub line: usize,
    pub box_: usize,
}

/// The first of a cell's four bits. The order is such that packing is a few vector instructions.
#[inline(always)]
pub const fn digit_bit(cell: usize) -> usize {
    match cell {
        ..32 => 8 * cell,
        32..64 => 8 * (cell - 32) + 4,
        64..80 => 8 * (cell - 32),
        _ => 8 * 32 + 4,
    }
}

#[inline(always)]
pub fn set_digits(position: &mut Line, cells: &[u8; 81]) {
    for i in 0..32 {
        position.bytes[i] = cells[i] | cells[32 + i] << 4;
    }
    position.bytes[32..48].copy_from_slice(&cells[64..80]);
    position.bytes[32] |= cells[80] << 4;
}

#[inline(always)]
pub fn digits(position: &Line) -> [u8; 81] {
    let mut cells = [position.bytes[32] >> 4; 81];
    for i in 0..32 {
        (cells[i], cells[32 + i]) = (position.bytes[i] & 15, position.bytes[i] >> 4);
    }
    for i in 0..16 {
        cells[64 + i] = position.bytes[32 + i] & 15;
    }
    cells
}

#[inline(always)]
pub fn verdict(position: &Line) -> u32 {
    u32::from_le_bytes(position.bytes.as_chunks().0[VERDICT / 32]) >> (VERDICT % 32)
}

/// Two bytes that hold a digit's nine triads in a chute: the first one's index, their value, and
/// the bit at which the triads start.
#[inline(always)]
fn triads(position: &Line, chute: usize, digit: usize) -> (usize, u16, usize) {
    let bit = 81 * chute + 9 * digit;
    (bit / 8, u16::from_le_bytes([position.bytes[bit / 8], position.bytes[bit / 8 + 1]]), bit % 8)
}

/// Keeps the side of a guess in which the digit is in the triad, and makes `other` the other
/// side.
#[inline(always)]
pub fn split(position: &mut Line, guess: Guess, other: &mut Line) {
    let (at, triads, first) = triads(position, guess.chute, guess.digit);
    let (line, box_) = (0o7 << (3 * guess.line), 0o111 << guess.box_);
    *other = *position;
    for (side, gone) in [(position, line ^ box_), (other, line & box_)] {
        side.bytes[at..at + 2].copy_from_slice(&(triads & !(gone << first)).to_le_bytes());
    }
}

/// Guesses on other digits than `first`'s, starting in its chute, to be made all at once.
pub fn more_guesses(position: Line, first: Guess) -> impl Iterator<Item = Guess> {
    (1..6 * 9).filter_map(move |step| {
        let (chute, digit) = ((first.chute + step / 9) % 6, (first.digit + step) % 9);
        let (_, triads, start) = triads(&position, chute, digit);
        (0..3).find_map(|line| {
            let boxes = triads >> (start + 3 * line) & 7;
            let box_ = boxes.trailing_zeros() as usize;
            (boxes.count_ones() == 2).then_some(Guess { chute, digit, line, box_ })
        })
    })
}
