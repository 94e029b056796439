//! The writers, a file for each format, and the one place that chooses among them.

pub mod csv;
pub mod fpuzzles;
mod grid;
mod html;
mod json;
mod line;
mod puzzle;
mod table;

use sudoku_core::read::Credits;

use crate::record::{Kept, Record};
use crate::style::{Format, OutputStyle};
use crate::summary::RunSummary;

/// Writes the records of one batch into memory, on the worker that found them.
#[derive(Debug)]
pub struct BatchWriter {
    style: OutputStyle,
    /// What is to stand in each link, in place of the input's own.
    credits: Credits,
    text: Vec<u8>,
}

impl BatchWriter {
    /// A writer with room for about so many records.
    pub fn new(style: OutputStyle, credits: Credits, records: usize) -> Self {
        Self {
            style,
            credits,
            text: Vec::with_capacity(records * style.format.map_or(0, Format::bytes_per_puzzle)),
        }
    }

    /// Appends a record.
    #[inline]
    pub fn push(&mut self, record: &impl Record) {
        self.push_keeping(record, Kept::default());
    }

    /// Appends a record, and after its fields the input's own, if the format [has fields](Format::has_fields).
    #[inline]
    pub fn push_keeping(&mut self, record: &impl Record, kept: Kept<'_>) {
        // The jump that picks a format would cost a tenth of the work on a bare line.
        if self.style.format == Some(Format::Line) {
            line::write(record, self.style, &mut self.text);
        } else {
            self.push_in_any_format(record, kept);
        }
    }

    #[inline(never)]
    fn push_in_any_format(&mut self, record: &impl Record, kept: Kept<'_>) {
        let (style, text) = (self.style, &mut self.text);
        match style.format {
            None => {}
            Some(Format::Line) => line::write(record, style, text),
            Some(Format::Puzzle) => puzzle::write(record, text),
            Some(Format::Fpuzzles) => self.push_link(record, None, None),
            Some(Format::Table) => table::write(record, style, text),
            Some(Format::Grid) => grid::write(record, style, text),
            Some(Format::Html) => html::write(record, style, text),
            Some(Format::Csv) => csv::write(record, style, kept, text),
            Some(Format::Json) => json::write_element(record, style, kept, text),
            Some(Format::Jsonl) => json::write_line(record, style, kept, text),
        }
    }

    /// Appends a record as a link, with what its input says of it, and its solution if that is the only one.
    pub fn push_link(
        &mut self,
        record: &impl Record,
        own: Option<&Credits>,
        solution: Option<&[u8]>,
    ) {
        let (none, given) = (Credits::default(), &self.credits);
        let own = own.unwrap_or(&none);
        let choose =
            |given: &String, own: &String| if given.is_empty() { own } else { given }.clone();
        let credits = Credits {
            title: choose(&given.title, &own.title),
            author: choose(&given.author, &own.author),
            rules: choose(&given.rules, &own.rules),
            solution: record
                .new_solution()
                .or(solution)
                .map(Into::into)
                .or_else(|| own.solution.clone()),
        };
        fpuzzles::write(record, &credits, self.style.language, &mut self.text);
    }

    /// How many bytes wait to be taken.
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    /// The text so far. A [`Frame`] says what goes round such texts.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.text)
    }
}

/// What goes before, between and after the texts of a run's batches.
#[derive(Clone, Debug)]
pub struct Frame {
    format: Option<Format>,
    /// What ends a record and nothing else. Paragraphs have no such sign.
    record_end: Option<&'static [u8]>,
    /// Before the first.
    pub header: Vec<u8>,
    /// Between two that are not empty.
    pub separator: &'static [u8],
    /// After the last, if the output fails and cannot have its footer.
    pub ending: &'static [u8],
}

impl Frame {
    /// The frame for records of type `R` and the [`Kept`] names after them. Output that continues another's has no `headings`.
    pub fn new<R: Record>(style: OutputStyle, headings: bool, kept: &[String]) -> Self {
        let (header, separator) = match style.format {
            Some(Format::Table) if headings => (table::header::<R>(style), &b""[..]),
            Some(Format::Csv) if headings => (csv::header(R::FIELDS, kept), &b""[..]),
            Some(Format::Json) => (json::header(), json::SEPARATOR),
            Some(Format::Html) => (html::header(style.language), &b""[..]),
            _ => Default::default(),
        };
        let record_end = match style.format {
            Some(Format::Table | Format::Grid) if R::COLUMNS.is_empty() => None,
            Some(Format::Grid) => Some(&b"\n\n"[..]),
            Some(Format::Html) => Some(html::RECORD_END),
            _ => Some(&b"\n"[..]),
        };
        let ending = if style.format == Some(Format::Json) { json::ENDING } else { b"" };
        Self { format: style.format, record_end, header, separator, ending }
    }

    /// How much of a text that a full disk has cut short is whole records.
    pub fn whole_length(&self, text: &[u8]) -> usize {
        let last = |sign: &[u8]| text.windows(sign.len()).rposition(|window| window == sign);
        match self.record_end {
            _ if self.format == Some(Format::Json) => json::whole_length(text),
            _ if self.format == Some(Format::Csv) => csv::whole_length(text),
            Some(end) => last(end).map_or(0, |at| at + end.len()),
            None => 0,
        }
    }

    /// After the last.
    pub fn footer(&self, summary: &RunSummary<'_>) -> Vec<u8> {
        if self.format == Some(Format::Json) { json::footer(summary) } else { Vec::new() }
    }
}
