//! Which results are written, and how. Each worker gets a copy.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use sudoku_report::{BatchWriter, Kept, OutputStyle, Record};
use sudoku_tasks::{Row, Status, Task};

use crate::advice;

#[derive(Clone, Serialize, Deserialize)]
pub struct Writing {
    pub style: OutputStyle,
    /// The statuses of the puzzles to write; all if there are none.
    pub statuses: Vec<Status>,
    /// The input's columns to write too.
    pub kept: Vec<String>,
    pub is_gzip: bool,
    /// How many rows a puzzle usually gives, which decides how many puzzles may wait for their turn.
    pub rows_per_puzzle: usize,
}

impl Writing {
    pub fn new(style: OutputStyle) -> Self {
        Self { style, statuses: Vec::new(), kept: Vec::new(), is_gzip: false, rows_per_puzzle: 1 }
    }

    /// Appends a row, or says `Break` if its status is not one to write.
    #[inline(always)]
    pub fn push<T: Task>(&self, writer: &mut BatchWriter, row: &mut Row<'_, T>) -> ControlFlow<()>
    where
        for<'a> Row<'a, T>: Record,
    {
        if !self.statuses.is_empty() && !self.statuses.contains(&row.answer.status) {
            return ControlFlow::Break(());
        }
        if !row.answer.faults.is_empty() {
            row.error = Some(advice::on_faults(&row.answer.faults));
        }
        writer.push_keeping(row, Kept { names: &self.kept, values: row.kept });
        ControlFlow::Continue(())
    }
}
