//! A puzzle on its way to the card, and its answer on the way back, in 44 bytes.
//!
//! Byte `i` has cell `i` in its low half and cell `i + 40` in its high one, which vectorises. The last word has
//! cell 80, and above it the search's account.

use sudoku_core::Puzzle;

pub type Record = [u8; 44];

/// What stands in the place of a puzzle that the card cannot take. One sweep refutes it.
pub const CLASHING: Record = [1; 44];

pub struct Account {
    /// `None` unless the search came to its end, and any solution has passed the check.
    pub solutions: Option<u8>,
    pub guesses: u16,
    pub sweeps: u16,
}

/// `None` for a puzzle of another shape, or with pencil marks.
#[inline]
pub fn of(puzzle: &Puzzle) -> Option<Record> {
    let fits = puzzle.is_plain() || puzzle.shape().is_classic() && puzzle.marks().is_none();
    let (cells, mut record): (&[u8; 81], _) =
        (puzzle.clues().first_chunk().filter(|_| fits)?, [0; 44]);
    for at in 0..40 {
        record[at] = cells[at] | cells[at + 40] << 4;
    }
    record[40] = cells[80];
    Some(record)
}

#[inline]
pub fn cells(record: &Record) -> [u8; 81] {
    let mut cells = [record[40] & 15; 81];
    for at in 0..40 {
        (cells[at], cells[at + 40]) = (record[at] & 15, record[at] >> 4);
    }
    cells
}

#[inline]
pub fn account(record: &Record) -> Account {
    let word = u32::from_le_bytes(record.as_chunks().0[10]) >> 4;
    let solutions = Some(word as u8 & 3).filter(|&found| found < 3);
    Account { solutions, guesses: (word >> 2) as u16 & 0x1fff, sweeps: (word >> 15) as u16 }
}
