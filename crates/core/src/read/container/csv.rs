//! CSV and TSV. Every record makes one entry.

use std::collections::VecDeque;
use std::sync::Arc;

use super::columns::Columns;
use super::record::Record;
use crate::read::draft::{Item, Written};
use crate::read::forms::skim::{self, Field, Skimmed, Skimmer, blanks};
use crate::read::forms::{Form, Line};
use crate::read::lines::LONGEST_LINE;
use crate::read::{Cause, Options, ReadError};

pub struct Csv {
    options: Options,
    columns: Columns,
    record: Record,
    /// The lines of a record whose quoted field is still open.
    lines: Vec<(u64, String)>,
    has_rows: bool,
}

impl Csv {
    pub fn new(columns: Columns, options: &Options) -> Self {
        Self {
            options: options.clone(),
            record: Record::new(columns.delimiter),
            columns,
            lines: Vec::new(),
            has_rows: false,
        }
    }

    fn read(&mut self, mut waiting: VecDeque<(u64, String)>, is_last: bool, items: &mut Vec<Item>) {
        while let Some(line) = waiting.pop_front() {
            if self.lines.is_empty() && self.is_filler(&line.1) {
                continue;
            }
            let is_whole = self.record.push(&line.1);
            self.lines.push(line);
            if !is_whole && self.record.size() <= LONGEST_LINE && !(is_last && waiting.is_empty()) {
                continue;
            }
            let (fields, lines) = (self.record.take(), std::mem::take(&mut self.lines));
            if !is_whole || (lines.len() > 1 && !self.is_well_quoted(&lines)) {
                // The quote would swallow the records after it, so those are read again.
                items.push(Item::fault(lines[0].0, Cause::OpenQuote));
                lines.into_iter().skip(1).rev().for_each(|line| waiting.push_front(line));
            } else if fields != self.columns.titles {
                self.has_rows = true;
                let row = Vec::from_iter(fields.iter().map(String::as_str));
                self.columns.read(lines[0].0, &row, &self.options, items);
            }
        }
    }

    /// A blank line, or the rule under a Markdown table's header.
    fn is_filler(&self, text: &str) -> bool {
        let is_rule = text.contains("--") && text.chars().all(|sign| "|-+: ".contains(sign));
        super::is_filler(text) || (is_rule && self.columns.delimiter == b'|')
    }

    /// Whether each closing quote ends its field, as it does not when it was meant to open another.
    fn is_well_quoted(&self, lines: &[(u64, String)]) -> bool {
        let text = String::from_iter(lines.iter().map(|(_, text)| text.as_str()));
        let mut after_closing = text.split('"').step_by(2).skip(1);
        after_closing
            .all(|rest| rest.bytes().next().is_none_or(|next| next == self.columns.delimiter))
    }

    fn simple_columns(&self) -> Option<&Columns> {
        Some(&self.columns).filter(|columns| self.has_rows && !columns.is_spread)
    }
}

impl Form for Csv {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        if line.continues {
            return Err(ReadError::new(line.number, Cause::LongLine));
        }
        self.read([(line.number, line.raw.to_owned())].into(), false, items);
        Ok(true)
    }

    fn skim(&mut self, line: &[u8]) -> Option<Skimmed> {
        skim_row(self.simple_columns()?, line)
    }

    fn skimmer(&self) -> Option<Skimmer> {
        let columns = self.simple_columns()?.clone();
        Some(Arc::new(move |line| skim_row(&columns, line)))
    }

    fn is_open(&self) -> bool {
        !self.lines.is_empty()
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        self.record.take();
        let unfinished = std::mem::take(&mut self.lines);
        self.read(unfinished.into(), true, items);
    }
}

#[inline]
fn skim_row(columns: &Columns, line: &[u8]) -> Option<Skimmed> {
    let (mut column, mut clues, mut solution) = (0, None, None);
    let is_delimiter = |byte| byte == columns.delimiter;
    skim::fields(line, is_delimiter, |field| {
        match field {
            Field::Grid(cells) if column == columns.puzzle => clues = Some(*cells),
            Field::Grid(cells) if Some(column) == columns.answer => solution = Some(*cells),
            Field::Other(text) if text.len() < 39 && Some(column) != columns.answer => {}
            _ => return None,
        }
        column += 1;
        Some(())
    })?;
    // A line that got this far has no quotes.
    let field = |&column: &usize| {
        Some(
            String::from_utf8_lossy(line.split(|&byte| is_delimiter(byte)).nth(column)?)
                .into_owned(),
        )
    };
    Some(Skimmed {
        clues: clues.filter(|clues| blanks(clues) > 0)?,
        solution,
        form: Written::Record,
        kept: columns.kept.iter().map(field).collect(),
    })
}
