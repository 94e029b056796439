//! `puzzle`: the puzzle alone, for a pipe. A result that has none gets no line.

use super::line::write_value;
use crate::record::{Record, Value};

pub fn write(record: &impl Record, text: &mut Vec<u8>) {
    match record.passed_on() {
        Value::Null => {}
        puzzle => {
            write_value(puzzle, text);
            text.push(b'\n');
        }
    }
}
