//! One node of a search: which of the 729 candidates are left.

use fearless_simd::{mask8x32, prelude::*, u8x32};
use sudoku_core::Puzzle;

use crate::lanes::{Bits, array};

/// 27 words of candidates, and one for the kernel's verdict.
pub const WORDS: usize = 28;
/// The word that holds the verdict.
pub const VERDICT: usize = 27;
const BAND: u32 = (1 << 27) - 1;

/// Word `3 * digit + band` has a bit for each of the band's 27 cells. Digits count from 0 here.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Position {
    pub words: [u32; WORDS],
}

/// One [`Bits`] for each bit of a [`Position`]: `planes[word][bit]`.
pub type Planes<S> = [[Bits<S>; 32]; WORDS];

/// A question to branch on: is this digit in this triad?
#[derive(Clone, Copy)]
pub struct Guess {
    pub chute: usize,
    pub digit: usize,
    pub line: usize,
    pub box_: usize,
}

/// The band and bit of cell `place` of a `line` in a chute. Chutes 0 to 2 are bands, 3 to 5 stacks.
#[inline(always)]
pub const fn locate(chute: usize, line: usize, place: usize) -> (usize, usize) {
    if chute < 3 {
        (chute, line * 9 + place)
    } else {
        (place / 3, place % 3 * 9 + (chute - 3) * 3 + line)
    }
}

/// The cells of `TRIADS[chute][line][box]`, a word for each band.
const TRIADS: [[[[u32; 3]; 3]; 3]; 6] = {
    let mut triads = [[[[0; 3]; 3]; 3]; 6];
    let mut i = 0;
    while i < 6 * 27 {
        let (chute, line, place) = (i / 27, i / 9 % 3, i % 9);
        let (band, bit) = locate(chute, line, place);
        triads[chute][line][place / 3][band] |= 1 << bit;
        i += 1;
    }
    triads
};

impl Position {
    /// Sets the candidates to what the cells of a classic puzzle allow. The kernel does the rest.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, simd: S, puzzle: &Puzzle) {
        if puzzle.marks().is_some() {
            return self.start_from_marks(puzzle);
        }
        let clues = &puzzle.clues()[..81];
        // The last band is read early and shifted, to stay inside the 81 bytes.
        for (band, (start, shift)) in [(0, 0), (27, 0), (49, 5)].into_iter().enumerate() {
            let cells = u8x32::from_slice(simd, &clues[start..start + 32]);
            let blank = cells.simd_eq(0);
            for digit in 0..9 {
                let allowed = (cells.simd_eq(digit as u8 + 1) | blank).to_bitmask() as u32;
                self.words[3 * digit + band] = (allowed >> shift) & BAND;
            }
        }
    }

    fn start_from_marks(&mut self, puzzle: &Puzzle) {
        self.words = [0; WORDS];
        for cell in 0..81 {
            for digit in puzzle.allowed(cell) {
                self.words[3 * usize::from(digit - 1) + cell / 27] |= 1 << (cell % 27);
            }
        }
    }

    /// Keeps the side of a guess in which the digit is in the triad, and makes `other` the other
    /// side.
    #[inline(always)]
    pub fn split(&mut self, guess: Guess, other: &mut Self) {
        let (line, first) = (&TRIADS[guess.chute][guess.line], 3 * guess.digit);
        // Read before the copy: loading from a fresh store of another width stalls.
        let places = array!(band < 3 => self.words[first + band]);
        *other = *self;
        for (band, places) in places.into_iter().enumerate() {
            let triad = line[guess.box_][band];
            let rest = (line[0][band] | line[1][band] | line[2][band]) ^ triad;
            self.words[first + band] = places & !rest;
            other.words[first + band] = places & !triad;
        }
    }

    /// Guesses on other digits than `first`'s, starting in its chute, to be made all at once.
    pub fn more_guesses(self, first: Guess) -> impl Iterator<Item = Guess> {
        (1..6 * 9).filter_map(move |step| {
            let (chute, digit) = ((first.chute + step / 9) % 6, (first.digit + step) % 9);
            let holds = |triad: [u32; 3]| {
                (0..3).any(|band| self.words[3 * digit + band] & triad[band] != 0)
            };
            (0..3).find_map(|line| match TRIADS[chute][line].map(holds) {
                [true, true, false] | [true, false, true] => {
                    Some(Guess { chute, digit, line, box_: 0 })
                }
                [false, true, true] => Some(Guess { chute, digit, line, box_: 1 }),
                _ => None,
            })
        })
    }

    /// The digits of a position in which each cell has one candidate.
    #[inline(always)]
    pub fn solution<S: Simd>(&self, simd: S) -> [u8; 81] {
        let mut cells = [0; 96];
        for band in 0..3 {
            let [d1, d2, d3, d4, d5, d6, d7, d8, d9] =
                array!(digit < 9 => self.words[3 * digit + band]);
            let binary = [d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9];
            let zero = u8x32::splat(simd, 0);
            let [ones, twos, fours, eights] = array!(bit < 4 => {
                let is_set = mask8x32::from_bitmask(simd, binary[bit].into());
                is_set.select(u8x32::splat(simd, 1 << bit), zero)
            });
            (ones | twos | fours | eights).store_slice(&mut cells[27 * band..][..32]);
        }
        *cells.first_chunk().expect("96 bytes hold 81")
    }
}
