//! `line`: the bare answer.

use crate::record::{Record, Sink, Value};
use crate::style::OutputStyle;
use crate::units;

#[inline(always)]
pub fn write(record: &impl Record, style: OutputStyle, text: &mut Vec<u8>) {
    record.words(style, &mut Words { text, is_first: true });
    text.push(b'\n');
}

struct Words<'a> {
    text: &'a mut Vec<u8>,
    is_first: bool,
}

impl Sink for Words<'_> {
    #[inline(always)]
    fn put(&mut self, value: Value<'_>) {
        if !std::mem::take(&mut self.is_first) {
            self.text.push(b' ');
        }
        write_value(value, self.text);
    }
}

/// A value as a person reads it.
#[inline(always)]
pub fn write_value(value: Value<'_>, text: &mut Vec<u8>) {
    let words = match value {
        Value::Cells(puzzle, cells) => return puzzle.write_cells(cells, text),
        Value::Puzzle(puzzle) if puzzle.is_plain() => {
            return puzzle.write_cells(puzzle.clues(), text);
        }
        Value::Integer(number) => {
            return text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
        Value::Time(nanos) => return units::write_time(nanos, text),
        Value::Null => "-",
        Value::Status(status) => status.name(),
        Value::Text(words) => words,

        Value::Puzzle(puzzle) => &puzzle.to_string(),
        Value::Number(number) => &number.to_string(),
        Value::Boolean(truth) => &truth.to_string(),
        Value::Json(document) => &document.to_string(),
    };
    text.extend_from_slice(words.as_bytes());
}
