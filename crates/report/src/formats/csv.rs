//! `csv`: a header, and a row for each result.

use sudoku_core::guard::guard;

use super::json;
use crate::record::{Kept, Record, Sink, Value};
use crate::style::OutputStyle;
use crate::text::is_ordinary;

pub fn header(names: &[&str], kept: &[String]) -> Vec<u8> {
    line(names.iter().copied().chain(kept.iter().map(String::as_str)).map(Value::Text))
}

/// A whole line of CSV.
pub fn line<'a>(values: impl IntoIterator<Item = Value<'a>>) -> Vec<u8> {
    let mut text = Vec::new();
    let mut fields = Fields { text: &mut text, is_first: true };
    values.into_iter().for_each(|value| fields.put(value));
    text.push(b'\n');
    text
}

pub fn write(record: &impl Record, style: OutputStyle, kept: Kept<'_>, text: &mut Vec<u8>) {
    let mut fields = Fields { text, is_first: true };
    record.fields(style, &mut fields);
    kept.each().for_each(|(_, value)| fields.put(value));
    text.push(b'\n');
}

struct Fields<'a> {
    text: &'a mut Vec<u8>,
    is_first: bool,
}

impl Sink for Fields<'_> {
    #[inline(always)]
    fn put(&mut self, value: Value<'_>) {
        let text = &mut *self.text;
        if !std::mem::take(&mut self.is_first) {
            text.push(b',');
        }
        match value {
            Value::Null => {}
            Value::Integer(_) | Value::Number(_) | Value::Boolean(_) | Value::Time(_) => {
                json::write_value(value, text);
            }
            Value::Status(status) => text.extend_from_slice(status.name().as_bytes()),
            Value::Text(words) if is_ordinary(words) => text.extend_from_slice(words.as_bytes()),
            Value::Text(words) => write_text(words, text),
            Value::Json(document) => write_text(&document.to_string(), text),
            Value::Puzzle(puzzle) if puzzle.is_plain() => puzzle.write_cells(puzzle.clues(), text),
            Value::Puzzle(puzzle) => write_text(&puzzle.to_string(), text),
            Value::Cells(puzzle, cells) if puzzle.is_plain() => puzzle.write_cells(cells, text),
            Value::Cells(puzzle, cells) => write_text(&puzzle.format_cells(cells), text),
        }
    }
}

/// Quotes as RFC 4180 asks.
fn write_text(words: &str, text: &mut Vec<u8>) {
    let words = guard(words);
    if words.contains([',', '"', ';', '\t', '\n']) {
        text.extend(format!("\"{}\"", words.replace('"', "\"\"")).bytes());
    } else {
        text.extend_from_slice(words.as_bytes());
    }
}

/// How much of a text is whole rows. A line break between quotes ends none.
pub fn whole_length(text: &[u8]) -> usize {
    let (mut is_quoted, mut end) = (false, 0);
    for (at, &byte) in text.iter().enumerate() {
        is_quoted ^= byte == b'"';
        if byte == b'\n' && !is_quoted {
            end = at + 1;
        }
    }
    end
}
