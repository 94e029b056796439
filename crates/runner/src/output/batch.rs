//! What there is to print of one batch.

use serde::{Deserialize, Serialize};
use sudoku_core::read::{Batch, Cause, ReadError};
use sudoku_tasks::{Digest, Fault, Tally, Task};

use super::gzip;

#[derive(Default, Serialize, Deserialize)]
pub struct BatchOutput {
    #[serde(with = "serde_bytes")]
    pub text: Vec<u8>,
    /// Whether the text is a member of a gzip file.
    pub is_compressed: bool,
    pub source: String,
    pub warnings: Vec<ReadError>,
    /// Those of each puzzle that has any, with its line.
    pub faults: Vec<(u64, Vec<Fault>)>,
    /// Why the rest of the input cannot be read.
    pub failure: Option<ReadError>,
    /// Whether `check` was given solutions that belong to no puzzle, which must not pass.
    pub has_unchecked_answers: bool,
    pub tally: Tally,
    /// Whether the batch was cancelled before its end. What is here is whole.
    pub is_cut_short: bool,
}

impl BatchOutput {
    /// It comes with the task's totals.
    pub fn new<T: Task>(batch: &Batch, text: Vec<u8>, digest: Digest<T>) -> (Self, T::Totals) {
        let Digest { tally, totals, faults } = digest;
        let is_unchecked = |warning: &ReadError| {
            matches!(warning.cause(), Cause::StraySolution | Cause::UnpairedAnswers(_))
        };
        let output = Self {
            text,
            is_compressed: false,
            source: batch.source().to_owned(),
            warnings: batch.warnings().to_vec(),
            faults,
            failure: batch.failure().cloned(),
            has_unchecked_answers: T::READS_ANSWERS && batch.warnings().iter().any(is_unchecked),
            is_cut_short: tally.puzzles() < batch.len() as u64,
            tally,
        };
        (output, totals)
    }

    /// Compresses the text, if there is enough of it.
    pub fn compress(&mut self) {
        if self.text.len() >= gzip::SHORTEST_MEMBER {
            (self.text, self.is_compressed) = (gzip::member(&self.text), true);
        }
    }
}
