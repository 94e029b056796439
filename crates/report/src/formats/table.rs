//! `table`: columns for people.

use anstyle::{AnsiColor, Style};
use sudoku_language::Language;
use sudoku_tasks::Status;

use super::line::write_value;
use crate::record::{Align, Column, Record, Sink, Value};
use crate::style::OutputStyle;

const GAP: &[u8] = b"  ";

fn columns<R: Record>(style: OutputStyle) -> &'static [Column] {
    if style.language == Language::ENGLISH { R::COLUMNS } else { R::TRANSLATED_COLUMNS }
}

pub fn header<R: Record>(style: OutputStyle) -> Vec<u8> {
    let (mut text, columns) = (Vec::new(), columns::<R>(style));
    let mut row = Cells { text: &mut text, columns, next: 0, colour: false };
    columns.iter().for_each(|&Column(heading, ..)| row.put(Value::Text(heading)));
    text.extend(columns.first().map(|_| b'\n'));
    text
}

pub fn write<R: Record>(record: &R, style: OutputStyle, text: &mut Vec<u8>) {
    match record.prose(style) {
        Some(paragraphs) => text.extend_from_slice(paragraphs.as_bytes()),
        None => record.cells(
            style,
            &mut Cells { text, columns: columns::<R>(style), next: 0, colour: style.colour },
        ),
    }
    text.push(b'\n');
}

struct Cells<'a> {
    text: &'a mut Vec<u8>,
    columns: &'static [Column],
    next: usize,
    colour: bool,
}

impl Sink for Cells<'_> {
    #[inline(always)]
    fn put(&mut self, value: Value<'_>) {
        let Column(_, align, width) = self.columns[self.next];
        if self.next > 0 {
            self.text.extend_from_slice(GAP);
        }
        self.next += 1;
        match value {
            Value::Status(status) if self.colour => {
                let hue = hue(status);
                self.text.extend(format!("{hue}{status:<width$}{hue:#}").bytes());
            }
            Value::Integer(number) if align == Align::Right => {
                let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
                self.text.resize(self.text.len() + width.saturating_sub(digits), b' ');
                write_value(value, self.text);
            }
            _ => write_padded(value, align, width, self.text),
        }
    }
}

#[inline(always)]
fn write_padded(value: Value<'_>, align: Align, width: usize, text: &mut Vec<u8>) {
    let start = text.len();
    write_value(value, text);
    let length = text.len() - start;
    let characters = match value {
        Value::Integer(_) | Value::Status(_) => length,
        Value::Cells(puzzle, _) | Value::Puzzle(puzzle) if puzzle.is_plain() => length,
        // Every byte of UTF-8 but those that continue a character starts one.
        _ => text[start..].iter().filter(|&&byte| byte & 0xc0 != 0x80).count(),
    };
    if let padding @ 1.. = width.saturating_sub(characters) {
        text.resize(text.len() + padding, b' ');
        if align == Align::Right {
            text.copy_within(start..start + length, start + padding);
            text[start..start + padding].fill(b' ');
        }
    }
}

fn hue(status: Status) -> Style {
    match status {
        Status::Unique | Status::Solved => AnsiColor::Green,
        Status::Unsolvable | Status::Invalid => AnsiColor::Red,
        _ => AnsiColor::Yellow,
    }
    .on_default()
}
