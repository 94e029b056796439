//! `grid`: each result drawn.

use crate::draw;
use crate::record::{Drawing, Record};
use crate::style::OutputStyle;

pub fn write(record: &impl Record, style: OutputStyle, text: &mut Vec<u8>) {
    let drawn = record.prose(OutputStyle { grids: true, ..style }).unwrap_or_else(|| {
        let Drawing { index, caption, grid } = record.drawing();
        draw::captioned(index, &caption, grid)
    });
    text.extend_from_slice(drawn.as_bytes());
    text.push(b'\n');
}
