//! Which results are written, and how. Each worker gets a copy.

use serde::{Deserialize, Serialize};
use sudoku_core::read::Batch;
use sudoku_report::{BatchWriter, Kept, OutputStyle, Record};
use sudoku_tasks::Status;

#[derive(Clone, Serialize, Deserialize)]
pub struct Writing {
    pub style: OutputStyle,
    /// The statuses of the puzzles to write; all if there are none.
    pub statuses: Vec<Status>,
    /// The input's columns to write too.
    pub kept: Vec<String>,
    /// See [`Row::tip`](sudoku_report::Row::tip).
    pub tip: Option<String>,
}

impl Writing {
    pub fn new(style: OutputStyle) -> Self {
        Self { style, statuses: Vec::new(), kept: Vec::new(), tip: None }
    }

    #[inline]
    pub fn admits(&self, status: Status) -> bool {
        self.statuses.is_empty() || self.statuses.contains(&status)
    }

    /// Appends a record about the batch's entry of this index, which counts from 1 over all inputs.
    #[inline]
    pub fn push(&self, writer: &mut BatchWriter, record: &impl Record, batch: &Batch, index: u64) {
        let values =
            batch.kept((index - batch.entries().next().map_or(0, |first| first.index)) as usize);
        writer.push_keeping(record, Kept { names: &self.kept, values });
    }
}
