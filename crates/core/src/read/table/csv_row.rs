//! Splits a row of CSV into its fields, by way of `csv-core`.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::read::lines::{LONGEST_LINE, Lines, decoded};

/// The fields that are complete on one line.
pub fn fields_of_line(line: &str, delimiter: u8) -> Vec<String> {
    let mut row = Vec::new();
    if !split_unescaped(line, delimiter, &mut row) {
        let mut splitter = Splitter::new(delimiter);
        splitter.read(Lines::new(line, 1), 0);
        row = splitter.fields();
    }
    row.into_iter().map(Cow::into_owned).collect()
}

/// Splits the commonest kind of row, whose fields need no copying since none has a quote or a line break inside it.
/// Returns whether it is one.
#[inline]
pub fn split_unescaped<'a>(mut line: &'a str, delimiter: u8, row: &mut Vec<Cow<'a, str>>) -> bool {
    loop {
        let (field, rest) = match line.as_bytes() {
            [b'"', quoted @ ..] => match memchr::memchr(b'"', quoted) {
                Some(length) => (&line[1..=length], &line[length + 2..]),
                None => return false,
            },
            [first, second, ..] if *second == delimiter && *first != delimiter => line.split_at(1),
            bytes => line.split_at(memchr::memchr(delimiter, bytes).unwrap_or(line.len())),
        };
        row.push(field.into());
        match rest.as_bytes().first() {
            None => return true,
            Some(&next) if next == delimiter => line = &rest[1..],
            Some(_) => return false,
        }
    }
}

/// How a row with quotes in it ends.
pub enum Quoted<'a> {
    /// It is followed by these lines.
    Whole(Lines<'a>),
    /// Its quote is still open at the end of the text, which is before this line.
    Open(u64),
    Stray,
    TooLong,
}

pub struct Splitter {
    delimiter: u8,
    /// Making one is dear, and most inputs need none.
    parser: Option<csv_core::Reader>,
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self { delimiter, parser: None, bytes: Vec::new(), ends: Vec::new() }
    }

    /// Reads the row that `lines` begins with. One that takes several lines may have `most_fields`.
    pub fn read<'a>(&mut self, mut lines: Lines<'a>, most_fields: usize) -> Quoted<'a> {
        self.parser.iter_mut().for_each(csv_core::Reader::reset);
        self.bytes.clear();
        self.ends.clear();
        let first = lines.number;
        while let (rest, Some((number, line))) = (lines.rest, lines.next()) {
            let ending = &rest[line.len()..rest.len() - lines.rest.len()];
            let is_whole = [line, if ending.is_empty() { "\n" } else { ending }]
                .map(|text| self.feed(text.as_bytes()))[1];
            // A closing quote that does not end its field, or ends far too many, was meant to open another.
            let ends_field =
                |after: &str| after.bytes().next().is_none_or(|next| next == self.delimiter);
            if number > first
                && (self.ends.len() > most_fields
                    || !line.split('"').skip(1).step_by(2).all(ends_field))
            {
                return Quoted::Stray;
            } else if self.bytes.len() > LONGEST_LINE {
                return Quoted::TooLong;
            } else if is_whole {
                return Quoted::Whole(lines);
            }
        }
        Quoted::Open(lines.number)
    }

    /// Returns whether the input ends the row.
    fn feed(&mut self, input: &[u8]) -> bool {
        let parser = self
            .parser
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(self.delimiter).build());
        let (length, count) = (self.bytes.len(), self.ends.len());
        self.bytes.resize(length + input.len(), 0);
        self.ends.resize(count + input.len(), 0);
        // Empty input would mean the end of the file.
        let (result, _, written, ended) = match input {
            [] => (ReadRecordResult::InputEmpty, 0, 0, 0),
            _ => parser.read_record(input, &mut self.bytes[length..], &mut self.ends[count..]),
        };
        self.bytes.truncate(length + written);
        self.ends.truncate(count + ended);
        result == ReadRecordResult::Record
    }

    pub fn fields(&self) -> Vec<Cow<'static, str>> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts
            .zip(&self.ends)
            .map(|(&start, &end)| decoded(&self.bytes[start..end]).into_owned().into())
            .collect()
    }
}
