//! The kernel for any shape, with pencil marks and with the rules that only keep cells apart. It has a vector for
//! each cell, in which each position has a word of 16 bits, and it takes the houses from tables.
//!
//! A position is such a word for each cell, and then the number of the cell in which to guess.

mod board;
mod guess;
mod round;
mod tables;

use std::cell::Cell;
use std::mem::{Discriminant, discriminant};

use fearless_simd::{Level, dispatch};
use round::Rounds;
use sudoku_core::{Grid, Puzzle, RuleDetails, Shape};
use tables::Tables;

use super::kernel::{Kernel, LaneResults, Lanes, Line, Round, Width};

/// A cell's candidates must fit a word.
const LARGEST_SIDE: usize = 16;
/// Enough for a Samurai of the largest grids.
const MOST_CELLS: usize = 5 * LARGEST_SIDE * LARGEST_SIDE;

pub struct Houses {
    tables: Tables,
    lines: usize,
    rounds: Box<dyn Rounds>,
}

pub fn supports(shape: &Shape) -> bool {
    shape.size() <= LARGEST_SIDE && shape.cell_count() <= MOST_CELLS
}

pub fn takes(puzzle: &Puzzle) -> bool {
    supports(puzzle.shape()) && puzzle.rules().iter().all(RuleDetails::only_keeps_cells_apart)
}

thread_local! {
    /// The last kernel, with the instruction set and a puzzle that it is for. Making one takes about as long as
    /// solving a lone puzzle.
    static LAST: Cell<Option<(Discriminant<Level>, Puzzle, Houses)>> = const { Cell::new(None) };
}

/// Lends `work` the kernel for the puzzles that have this one's shape and rules.
pub fn with<T>(level: Level, puzzle: &Puzzle, work: impl FnOnce(&mut Houses) -> T) -> T {
    let fitting = LAST.take().filter(|(own, last, _)| {
        (*own, last.shape(), last.rules()) == (discriminant(&level), puzzle.shape(), puzzle.rules())
    });
    let mut last = fitting.unwrap_or_else(|| {
        let lines = (puzzle.shape().cell_count() + 1).div_ceil(32);
        let rounds = dispatch!(level, simd => round::new(simd, lines));
        (
            discriminant(&level),
            puzzle.clone(),
            Houses { tables: Tables::new(puzzle), lines, rounds },
        )
    });
    let result = work(&mut last.2);
    LAST.set(Some(last));
    result
}

#[inline(always)]
fn word(position: &[Line], at: usize) -> u16 {
    u16::from_ne_bytes(position[at / 32].bytes.as_chunks().0[at % 32])
}

#[inline(always)]
fn set_word(position: &mut [Line], at: usize, word: u16) {
    position[at / 32].bytes.as_chunks_mut().0[at % 32] = word.to_ne_bytes();
}

impl Kernel for Houses {
    /// A cell. The question is whether it holds its lowest candidate.
    type Guess = usize;

    fn width(&self) -> Width {
        Width::Narrow
    }

    #[inline(always)]
    fn lines(&self) -> usize {
        self.lines
    }

    /// A round runs only the groups that are in use.
    fn paying_lanes(&self, used: usize) -> usize {
        used
    }

    fn free_lanes(&self, used: usize) -> usize {
        used.next_multiple_of(self.rounds.group()) - used
    }

    #[inline(always)]
    fn start(&self, puzzle: &Puzzle, position: &mut [Line]) {
        let all = u16::MAX >> (16 - self.tables.size);
        for (line, clues) in position.iter_mut().zip(puzzle.clues().chunks(32)) {
            for (word, &clue) in line.bytes.as_chunks_mut().0.iter_mut().zip(clues) {
                *word = if clue == 0 { all } else { 1 << (clue - 1) }.to_ne_bytes();
            }
        }
        for cell in 0..puzzle.marks().map_or(0, <[_]>::len) {
            set_word(position, cell, puzzle.allowed(cell).bits() as u16);
        }
        if self.tables.is_overfull {
            set_word(position, 0, 0);
        }
    }

    fn run(&mut self, round: Round, pool: &mut [Line], lanes: &Lanes, used: usize) -> LaneResults {
        self.rounds.run(&self.tables, round, pool, lanes, used)
    }

    #[inline(always)]
    fn solution(&self, position: &[Line]) -> Grid {
        let mut cells = Grid::blank(self.tables.order.len());
        for (line, cells) in position.iter().zip(cells.chunks_mut(32)) {
            for (cell, &word) in cells.iter_mut().zip(line.bytes.as_chunks().0) {
                *cell = u16::from_ne_bytes(word).trailing_zeros() as u8 + 1;
            }
        }
        cells
    }

    #[inline(always)]
    fn guess(&self, position: &[Line]) -> usize {
        word(position, self.tables.order.len()).into()
    }

    #[inline(always)]
    fn split(&self, cell: usize, position: &mut [Line], other: &mut [Line]) {
        let may = word(position, cell);
        other.copy_from_slice(position);
        set_word(position, cell, may & may.wrapping_neg());
        set_word(other, cell, may & (may - 1));
    }
}
