//! `json` and `jsonl`: an object for each result, in one document or on a line each.

use crate::record::{Kept, Record, Sink, Value};
use crate::style::OutputStyle;
use crate::summary::RunSummary;
use crate::text::{escape_json_controls, is_ordinary};

/// The version of the `json` document.
const SCHEMA: u32 = 1;
/// What parts two elements of the document's list.
pub const SEPARATOR: &[u8] = b",";
/// What closes a document that cannot have its summary.
pub const ENDING: &[u8] = b"\n]}\n";

pub fn header() -> Vec<u8> {
    format!("{{\"schema\":{SCHEMA},\"puzzles\":[").into_bytes()
}

pub fn footer(summary: &RunSummary<'_>) -> Vec<u8> {
    let mut text = b"\n],\"summary\":".to_vec();
    write_value(Value::Json(&summary.to_json()), &mut text);
    text.extend_from_slice(b"}\n");
    text
}

/// How much of a text that is cut short is whole elements. None has a line break inside it.
pub fn whole_length(text: &[u8]) -> usize {
    text.windows(2).rposition(|pair| pair == b",\n").unwrap_or(0)
}

pub fn write_element(record: &impl Record, style: OutputStyle, kept: Kept<'_>, text: &mut Vec<u8>) {
    if !text.is_empty() {
        text.extend_from_slice(SEPARATOR);
    }
    text.push(b'\n');
    write_object(record, style, kept, text);
}

pub fn write_line(record: &impl Record, style: OutputStyle, kept: Kept<'_>, text: &mut Vec<u8>) {
    write_object(record, style, kept, text);
    text.push(b'\n');
}

fn write_object<R: Record>(record: &R, style: OutputStyle, kept: Kept<'_>, text: &mut Vec<u8>) {
    record.fields(style, &mut Members { text, names: R::FIELDS, next: 0 });
    for (name, value) in kept.each() {
        text.push(b',');
        write_value(Value::Text(name), text);
        text.push(b':');
        write_value(value, text);
    }
    text.push(b'}');
}

struct Members<'a> {
    text: &'a mut Vec<u8>,
    names: &'static [&'static str],
    next: usize,
}

impl Sink for Members<'_> {
    #[inline(always)]
    fn put(&mut self, value: Value<'_>) {
        self.text.extend_from_slice(if self.next == 0 { b"{\"" } else { b",\"" });
        self.text.extend_from_slice(self.names[self.next].as_bytes());
        self.text.extend_from_slice(b"\":");
        self.next += 1;
        write_value(value, self.text);
    }
}

#[inline(always)]
pub fn write_value(value: Value<'_>, text: &mut Vec<u8>) {
    match value {
        Value::Null => serialize(&(), text),
        Value::Integer(number) | Value::Time(number) => serialize(&number, text),
        Value::Number(number) => serialize(&number, text),
        Value::Boolean(truth) => serialize(&truth, text),
        Value::Status(status) => write_ordinary(status.name(), text),
        Value::Text(words) if is_ordinary(words) => write_ordinary(words, text),
        Value::Text(words) => serialize_text(words, text),
        Value::Json(document) => serialize_text(document, text),
        Value::Puzzle(puzzle) if puzzle.is_plain() => write_digits(puzzle, puzzle.clues(), text),
        Value::Puzzle(puzzle) => serialize_text(&puzzle.to_string(), text),
        Value::Cells(puzzle, cells) if puzzle.is_plain() => write_digits(puzzle, cells, text),
        Value::Cells(puzzle, cells) => serialize_text(&puzzle.format_cells(cells), text),
    }
}

#[inline]
fn write_ordinary(words: &str, text: &mut Vec<u8>) {
    text.push(b'"');
    text.extend_from_slice(words.as_bytes());
    text.push(b'"');
}

/// Digits and dots need no escaping, which spares most of a record's cost.
#[inline]
fn write_digits(puzzle: &sudoku_core::Puzzle, cells: &[u8], text: &mut Vec<u8>) {
    text.push(b'"');
    puzzle.write_cells(cells, text);
    text.push(b'"');
}

#[inline]
fn serialize(value: &(impl serde::Serialize + ?Sized), text: &mut Vec<u8>) {
    // Writing to memory cannot fail.
    let _ = serde_json::to_writer(text, value);
}

/// For a value that may hold text from the input.
#[inline]
fn serialize_text(value: &(impl serde::Serialize + ?Sized), text: &mut Vec<u8>) {
    let start = text.len();
    serialize(value, text);
    if text[start..].iter().any(|&byte| byte > b'~') {
        let json = text.split_off(start);
        text.extend(escape_json_controls(&String::from_utf8_lossy(&json)).bytes());
    }
}
