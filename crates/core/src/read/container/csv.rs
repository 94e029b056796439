//! CSV and TSV. Every record makes one entry.

use std::sync::Arc;

use super::columns::Columns;
use super::record::Record;
use super::simple::Simple;
use crate::guard::unguard;
use crate::read::draft::Item;
use crate::read::forms::skim::{Skimmed, Skimmer};
use crate::read::forms::{Form, Line};
use crate::read::lines::LONGEST_LINE;
use crate::read::{Cause, ReadError};

/// How the runner's own header begins. Its fields are [guarded](crate::guard).
const OWN_TITLES: [&str; 3] = ["index", "source", "line"];

pub struct Csv {
    columns: Columns,
    record: Record,
    /// The first line of a record whose quoted field is still open, and the lines after it.
    open: Option<(u64, String)>,
}

impl Csv {
    pub fn new(columns: Columns) -> Self {
        let record = Record::new(columns.delimiter);
        Self { record, columns, open: None }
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
        } else if let mut fields = self.record.take()
            && fields != self.columns.titles
            && !super::is_empty_row(&fields)
        {
            if self.is_own() {
                fields.iter_mut().for_each(|field| *field = unguard(field).into_owned());
            }
            self.columns.read(first, fields, items);
        }
    }

    fn is_own(&self) -> bool {
        self.columns.titles.iter().take(3).eq(OWN_TITLES)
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

    fn skimmer(&self) -> Option<Skimmer> {
        let (simple, delimiter, is_own) =
            (self.columns.simple.clone()?, self.columns.delimiter, self.is_own());
        Some(Arc::new(move |line| skim(line, &simple, delimiter, is_own)))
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

/// A row on one line, with no quote inside any field. Its fields need no copying, as the parser's do.
#[inline]
fn skim(mut line: &[u8], table: &Simple, delimiter: u8, is_own: bool) -> Option<Skimmed> {
    let mut row = table.row();
    loop {
        let (field, rest) = match line.strip_prefix(b"\"") {
            Some(quoted) => {
                memchr::memchr(b'"', quoted).map(|end| (&quoted[..end], &quoted[end + 1..]))?
            }
            None => line.split_at(memchr::memchr(delimiter, line).unwrap_or(line.len())),
        };
        let may_be_guarded = is_own && (field.starts_with(b"'") || field.contains(&b'\\'));
        (!may_be_guarded).then(|| row.push(Some(field)))??;
        line = match rest.split_first() {
            None => return row.finish(),
            Some((&next, rest)) => (next == delimiter).then_some(rest)?,
        };
    }
}
