//! Which results are written, and how. Each worker gets a copy.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use sudoku_core::read::Credits;
use sudoku_core::{Puzzle, RuleDetails};
use sudoku_report::{BatchWriter, Format, Kept, OutputStyle, Record};
use sudoku_tasks::{Fault, Row, Status, Task};

use crate::advice;

#[derive(Clone, Serialize, Deserialize)]
pub struct Writing {
    pub style: OutputStyle,
    /// The statuses of the puzzles to write; all if there are none.
    pub statuses: Vec<Status>,
    /// The input's columns to write too.
    pub kept: Vec<String>,
    /// What is to stand in each link, in place of the input's own.
    pub credits: Credits,
    pub is_gzip: bool,
    /// How many rows a puzzle usually gives, which decides how many puzzles may wait for their turn.
    pub rows_per_puzzle: usize,
}

impl Writing {
    pub fn new(style: OutputStyle) -> Self {
        Self {
            style,
            statuses: Vec::new(),
            kept: Vec::new(),
            credits: Credits::default(),
            is_gzip: false,
            rows_per_puzzle: 1,
        }
    }

    /// A writer with room for about so many records.
    pub fn writer(&self, records: usize) -> BatchWriter {
        BatchWriter::new(self.style, self.credits.clone(), records)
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
        if self.style.format == Some(Format::Fpuzzles) {
            push_link(writer, row);
        } else {
            writer.push_keeping(row, Kept { names: &self.kept, values: row.kept });
        }
        ControlFlow::Continue(())
    }
}

/// Appends a row as a link, and warns of the rules that it can only show.
#[cold]
fn push_link<T: Task>(writer: &mut BatchWriter, row: &mut Row<'_, T>)
where
    for<'a> Row<'a, T>: Record,
{
    let is_the_only = matches!(row.answer.status, Status::Unique | Status::Conditional);
    writer.push_link(row, row.credits, row.answer.solution.as_deref().filter(|_| is_the_only));
    let rules = row.puzzle.into_iter().flat_map(Puzzle::rules);
    let kinds =
        BTreeSet::from_iter(rules.filter(|rule| rule.is_beyond_fpuzzles()).map(|rule| rule.kind));
    let warning = Fault::OnlyDrawn(Vec::from_iter(kinds.iter().copied()));
    if !kinds.is_empty() && !row.answer.faults.contains(&warning) {
        row.answer.faults.push(warning);
    }
}
