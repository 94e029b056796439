//! `grid`: each result drawn.

use crate::draw;
use crate::record::{Drawing, Record};
use crate::style::OutputStyle;

pub fn write(record: &impl Record, style: OutputStyle, text: &mut Vec<u8>) {
    match record.prose(OutputStyle { grids: true, ..style }) {
        Some(paragraphs) => text.extend_from_slice(paragraphs.as_bytes()),
        None => {
            let Drawing { index, caption, grid } = record.drawing();
            draw::write_captioned(index, &caption, grid, text);
        }
    }
    text.push(b'\n');
}
