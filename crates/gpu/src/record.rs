//! A puzzle on its way to the card, and its answer on the way back, in 44 bytes.
//!
//! Byte `i` has cell `i` in its low half and cell `i + 40` in its high one, which vectorises. The last word has
//! cell 80, and above it the search's account.

use std::time::Duration;

use sudoku_core::Puzzle;

/// The 44 bytes.
pub type Record = [u8; 44];

/// What stands in the place of a puzzle that the card cannot take. One sweep refutes it.
pub const CLASHING: Record = {
    let mut record = [1; 44];
    // Its account is empty.
    (record[41], record[42], record[43]) = (0, 0, 0);
    record
};

/// How the search of a puzzle has gone.
pub struct Account {
    /// `None` unless the search came to its end, and any solution has passed the check.
    pub solutions: Option<u8>,
    /// How many guesses it made.
    pub guesses: u16,
    /// How many sweeps it took.
    pub sweeps: u16,
}

/// What a sweep has cost, in 1024ths of a nanosecond.
#[derive(Clone, Copy)]
pub(crate) struct Price(pub u64);

impl Price {
    #[inline]
    pub fn of(self, sweeps: u16) -> Duration {
        Duration::from_nanos(((u64::from(sweeps) * self.0) >> 10).min(999_999_999))
    }
}

/// Returns `false` for a puzzle of another shape, or with pencil marks, and puts [`CLASHING`] in its place.
#[inline]
pub fn pack(puzzle: &Puzzle, record: &mut Record) -> bool {
    let fits = puzzle.is_plain() || puzzle.is_classic() && puzzle.marks().is_none();
    let Some(cells) = puzzle.clues().first_chunk::<81>().filter(|_| fits) else {
        *record = CLASHING;
        return false;
    };
    for at in 0..40 {
        record[at] = cells[at] | cells[at + 40] << 4;
    }
    record[40..].copy_from_slice(&[cells[80], 0, 0, 0]);
    true
}

/// Writes a record's digits into 81 cells.
#[inline]
pub fn unpack(record: &Record, cells: &mut [u8]) {
    for at in 0..40 {
        cells[at] = record[at] & 15;
    }
    for at in 0..40 {
        cells[at + 40] = record[at] >> 4;
    }
    cells[80] = record[40] & 15;
}

/// That of a record which has come back.
#[inline]
pub fn account(record: &Record) -> Account {
    let word = u32::from_le_bytes(record.as_chunks().0[10]) >> 4;
    let solutions = (word as u8 & 3).checked_sub(1);
    Account { solutions, guesses: (word >> 2) as u16 & 0x1fff, sweeps: (word >> 15) as u16 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_that_no_gpu_has_written_to_is_unanswered() {
        let mut sent = CLASHING;
        assert!(pack(&Puzzle::new(sudoku_core::Shape::classic(), [9; 81]).unwrap(), &mut sent));
        assert!(
            [[0; 44], CLASHING, sent]
                .iter()
                .map(account)
                .all(|found| found.solutions.is_none() && found.sweeps == 0)
        );
    }
}
