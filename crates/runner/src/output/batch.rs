//! What there is to print of one batch.

use serde::{Deserialize, Serialize};
use sudoku_core::read::{Batch, Cause, ReadError};
use sudoku_tasks::{BatchSummary, Fault, Tally, Task};

use super::gzip;

#[derive(Default, Serialize, Deserialize)]
pub struct BatchOutput {
    #[serde(with = "serde_bytes")]
    pub text: Vec<u8>,
    /// Whether the text is a member of a gzip file.
    pub is_compressed: bool,
    pub source: String,
    pub warnings: Vec<ReadError>,
    /// The faults of each puzzle that has any, with its line.
    pub faults: Vec<(u64, Vec<Fault>)>,
    /// Why the rest of the input cannot be read.
    pub failure: Option<ReadError>,
    pub tally: Tally,
    /// Whether the batch was cancelled before its end. What is here is whole.
    pub is_cut_short: bool,
}

impl BatchOutput {
    /// Returns the batch's output, and beside it the task's totals.
    pub fn new<T: Task>(
        batch: &Batch,
        text: Vec<u8>,
        summary: BatchSummary<T>,
    ) -> (Self, T::Totals) {
        let BatchSummary { tally, totals, faults } = summary;
        let output = Self {
            text,
            is_compressed: false,
            source: batch.source().to_owned(),
            warnings: batch.warnings().to_vec(),
            faults,
            failure: batch.failure().cloned(),
            is_cut_short: tally.puzzles() < batch.len() as u64,
            tally,
        };
        (output, totals)
    }

    /// Whether the input gave solutions that belong to no puzzle.
    pub fn has_stray_answers(&self) -> bool {
        self.warnings.iter().any(|warning| matches!(warning.cause(), Cause::UnpairedAnswers(_)))
    }

    /// Compresses the text, if there is enough of it.
    pub fn compress(&mut self) {
        if self.text.len() >= gzip::SHORTEST_MEMBER {
            (self.text, self.is_compressed) = (gzip::member(&self.text), true);
        }
    }
}
