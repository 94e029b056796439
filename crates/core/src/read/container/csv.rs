//! CSV and TSV. Every record makes one entry.

use std::sync::Arc;

use super::columns::Columns;
use super::record::Record;
use crate::guard::unguard;
use crate::read::draft::{Item, Written};
use crate::read::forms::skim::{self, Field, Skimmed, Skimmer, blanks};
use crate::read::forms::{Form, Line};
use crate::read::lines::LONGEST_LINE;
use crate::read::{Cause, Options, ReadError};

/// How the runner's own header begins. Its fields are [guarded](crate::guard).
const OWN_TITLES: [&str; 3] = ["index", "source", "line"];

pub struct Csv {
    options: Options,
    columns: Columns,
    record: Record,
    /// The first line of a record whose quoted field is still open, and the lines after it.
    open: Option<(u64, String)>,
    has_rows: bool,
}

impl Csv {
    pub fn new(columns: Columns, options: &Options) -> Self {
        let record = Record::new(columns.delimiter);
        Self { options: options.clone(), record, columns, open: None, has_rows: false }
    }

    fn read(&mut self, line: &Line<'_>, items: &mut Vec<Item>) {
        let (first, mut later) = match self.open.take() {
            None if self.is_filler(line.raw) => return,
            None => (line.number, String::new()),
            Some(open) => open,
        };
        let goes_on = first != line.number;
        if goes_on {
            self.record.set_break(line.break_before);
            later.extend([line.raw, "\n"]);
        }
        let is_whole = self.record.push(line.raw);
        if goes_on && !self.is_well_quoted(line.raw) {
            self.give_up((first, later), items);
        } else if !is_whole {
            self.open = Some((first, later));
        } else if let fields = self.record.take()
            && fields != self.columns.titles
            && !super::is_empty_row(&fields)
        {
            self.has_rows = true;
            let is_own = self.columns.titles.iter().take(3).eq(OWN_TITLES);
            let texts = Vec::from_iter(
                fields.iter().map(|field| if is_own { unguard(field) } else { field.into() }),
            );
            let row = Vec::from_iter(texts.iter().map(AsRef::as_ref));
            self.columns.read(first, &row, &self.options, items);
        }
    }

    /// A stray quote would swallow the records after it, so those are read again.
    fn give_up(&mut self, (first, later): (u64, String), items: &mut Vec<Item>) {
        self.record.take();
        items.push(Item::fault(first, Cause::OpenQuote));
        for (text, number) in later.lines().zip(first + 1..) {
            self.read(&Line::new(number, text, false), items);
        }
    }

    /// A blank line, or the rule under a Markdown table's header.
    fn is_filler(&self, text: &str) -> bool {
        let is_rule = text.contains("--") && text.chars().all(|sign| "|-+: ".contains(sign));
        super::is_filler(text) || (is_rule && self.columns.delimiter == b'|')
    }

    /// Whether a line that begins inside quotes goes on as a record can. A closing quote that does not
    /// end its field, or ends far too many, was meant to open another.
    fn is_well_quoted(&self, text: &str) -> bool {
        let mut after_closing = text.split('"').skip(1).step_by(2);
        let ends_field =
            |rest: &str| rest.bytes().next().is_none_or(|next| next == self.columns.delimiter);
        after_closing.all(ends_field)
            && self.record.fields() <= 2 * self.columns.titles.len().max(8)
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
        self.read(line, items);
        match self.open.take_if(|_| self.record.size() > LONGEST_LINE) {
            Some((first, _)) => Err(ReadError::new(first, Cause::LongQuote)),
            None => Ok(true),
        }
    }

    fn skim(&mut self, line: &[u8]) -> Option<Skimmed> {
        skim_row(self.simple_columns()?, line)
    }

    fn skimmer(&self) -> Option<Skimmer> {
        let columns = self.simple_columns()?.clone();
        Some(Arc::new(move |line| skim_row(&columns, line)))
    }

    fn is_open(&self) -> bool {
        self.open.is_some()
    }

    fn finish(&mut self, items: &mut Vec<Item>) {
        while let Some(open) = self.open.take() {
            self.give_up(open, items);
        }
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
