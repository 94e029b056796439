//! The candidates of a classic puzzle, for searches that try clues out and need no solution.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use sudoku_core::Puzzle;

use super::board::{self, Board, Words};
use super::sweep::{self, SweepResult};
use crate::instruction_set::InstructionSet;
use crate::unroll::array;

/// What singles and intersections leave of a classic puzzle's candidates. It is the same on every processor.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    level: Level,
    words: [[u32; 8]; 5],
}

impl Position {
    /// `None` if the puzzle is not classic, or if those rules meet a contradiction.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let level = puzzle.is_classic().then(|| InstructionSet::default().level)?;
        dispatch!(level, simd => Self::settled(level, simd, board::start(simd, puzzle)))
    }

    /// The position once a cell holds a digit; `None` if that leads to a contradiction.
    #[must_use]
    pub fn with(&self, cell: usize, digit: u8) -> Option<Self> {
        self.narrowed(cell, !(1 << (digit - 1)))
    }

    /// The position once a cell has lost a digit; `None` if that leads to a contradiction.
    #[must_use]
    pub fn without(&self, cell: usize, digit: u8) -> Option<Self> {
        self.narrowed(cell, 1 << (digit - 1))
    }

    /// For each digit, a bit for each cell that may hold it.
    pub fn places(&self) -> [u128; 9] {
        let band = |word: u32| word & 0o777 | word >> 1 & 0o777_000 | word >> 2 & 0o777_000_000;
        std::array::from_fn(|digit| {
            let words = &self.words.as_flattened()[4 * digit..][..3];
            words.iter().rev().fold(0, |cells, &word| cells << 27 | u128::from(band(word)))
        })
    }

    /// How many candidates there are beyond one for each cell, so 0 if it is solved.
    pub fn spare_candidates(&self) -> u32 {
        self.words.as_flattened().iter().map(|word| word.count_ones()).sum::<u32>() - 81
    }

    /// Takes from a cell the digits of `lost`, whose lowest bit is the digit 1.
    fn narrowed(&self, cell: usize, lost: u32) -> Option<Self> {
        let (band, bit) = (cell as u32 / 27, 1 << (cell % 27 / 9 * 10 + cell % 9));
        dispatch!(self.level, simd => {
            let zero = Words::splat(simd, 0);
            let in_band = Words::from_slice(simd, &[0, 1, 2, 3, 0, 1, 2, 3]).simd_eq(band);
            let mask = in_band.select(Words::splat(simd, bit), zero);
            let digits = Words::from_slice(simd, &[1, 1, 1, 1, 2, 2, 2, 2]);
            let board = array!(i < 5 => {
                let is_kept = (digits & (lost >> (2 * i))).simd_eq(0);
                Words::from_slice(simd, &self.words[i]) & !is_kept.select(zero, mask)
            });
            Self::settled(self.level, simd, board)
        })
    }

    #[inline(always)]
    fn settled<S: Simd>(level: Level, simd: S, mut board: Board<S>) -> Option<Self> {
        match sweep::propagate(simd, &mut board) {
            SweepResult::Dead => None,
            _ => Some(Self { level, words: array!(i < 5 => board[i].to_array()) }),
        }
    }
}
