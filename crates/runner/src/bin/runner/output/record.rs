//! One result as a row of CSV or an object of JSON.

use sudoku_core::Puzzle;

use super::Format;
use super::terminal::harmless;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Null,
    Integer(u64),
    Number(f64),
    Boolean(bool),
    /// Text that may come from the input.
    Text(&'a str),
    Puzzle(&'a Puzzle),
    /// A grid in a puzzle's notation.
    Cells(&'a Puzzle, &'a [u8]),
    Json(&'a serde_json::Value),
}

/// A record being appended to a batch's text. In `json`, a comma comes before each one.
pub struct Record<'a> {
    text: &'a mut Vec<u8>,
    format: Format,
    names: std::slice::Iter<'a, &'a str>,
    is_empty: bool,
}

impl<'a> Record<'a> {
    pub fn new(text: &'a mut Vec<u8>, format: Format, names: &'a [&'a str]) -> Self {
        text.extend(match format {
            Format::Json => &b",\n{"[..],
            Format::Jsonl => b"{",
            _ => b"",
        });
        Self { text, format, names: names.iter(), is_empty: true }
    }

    /// Adds values for the next names.
    #[inline]
    pub fn with<const N: usize>(mut self, values: [Value<'_>; N]) -> Self {
        for (value, name) in values.into_iter().zip(&mut self.names) {
            if !std::mem::take(&mut self.is_empty) {
                self.text.push(b',');
            }
            if self.format == Format::Csv {
                write_csv(value, self.text);
            } else {
                [b"\"", name.as_bytes(), b"\":"]
                    .iter()
                    .for_each(|piece| self.text.extend_from_slice(piece));
                write_json(value, self.text);
            }
        }
        self
    }

    pub fn end(self) {
        self.text.extend(match self.format {
            Format::Json => &b"}"[..],
            Format::Jsonl => b"}\n",
            _ => b"\n",
        });
    }
}

/// A whole line of CSV.
pub fn csv_line<'a>(values: impl IntoIterator<Item = Value<'a>>) -> Vec<u8> {
    let fields = values.into_iter().map(|value| {
        let mut field = Vec::new();
        write_csv(value, &mut field);
        field
    });
    [Vec::from_iter(fields).join(&b','), vec![b'\n']].concat()
}

fn write_json(value: Value<'_>, text: &mut Vec<u8>) {
    // Writing to memory cannot fail.
    let _ = match value {
        Value::Null => serde_json::to_writer(text, &()),
        Value::Integer(number) => serde_json::to_writer(text, &number),
        Value::Number(number) => serde_json::to_writer(text, &number),
        Value::Boolean(truth) => serde_json::to_writer(text, &truth),
        Value::Text(words) => serde_json::to_writer(text, words),
        Value::Json(document) => serde_json::to_writer(text, document),
        Value::Puzzle(puzzle) if puzzle.is_plain() => {
            return write_json(Value::Cells(puzzle, puzzle.clues()), text);
        }
        Value::Puzzle(puzzle) => serde_json::to_writer(text, &puzzle.to_string()),
        Value::Cells(puzzle, cells) if puzzle.is_plain() => {
            text.push(b'"');
            puzzle.write_cells(cells, text);
            return text.push(b'"');
        }
        Value::Cells(puzzle, cells) => serde_json::to_writer(text, &puzzle.format_cells(cells)),
    };
}

fn write_csv(value: Value<'_>, text: &mut Vec<u8>) {
    match value {
        Value::Null => {}
        Value::Integer(_) | Value::Number(_) | Value::Boolean(_) => write_json(value, text),
        Value::Text(words) => write_csv_text(words, text),
        Value::Json(document) => write_csv_text(&document.to_string(), text),
        Value::Puzzle(puzzle) if puzzle.is_plain() => puzzle.write_cells(puzzle.clues(), text),
        Value::Puzzle(puzzle) => write_csv_text(&puzzle.to_string(), text),
        Value::Cells(puzzle, cells) if puzzle.is_plain() => puzzle.write_cells(cells, text),
        Value::Cells(puzzle, cells) => write_csv_text(&puzzle.format_cells(cells), text),
    }
}

/// Quotes as RFC 4180 asks, and puts an apostrophe before what a spreadsheet would run as a
/// formula.
fn write_csv_text(words: &str, text: &mut Vec<u8>) {
    let words = harmless(words);
    let needs_quotes = words.bytes().any(|byte| matches!(byte, b',' | b'"' | b';'));
    text.extend(needs_quotes.then_some(b'"'));
    text.extend(words.trim_start().starts_with(['=', '+', '-', '@']).then_some(b'\''));
    if needs_quotes {
        text.extend(words.replace('"', "\"\"").bytes().chain([b'"']));
    } else {
        text.extend_from_slice(words.as_bytes());
    }
}
