//! `html`: one page that needs nothing else, with an article for each result.

use crate::record::Record;
use crate::style::OutputStyle;

pub const HEADER: &str = concat!(
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n",
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
    "<title>Sudoku, step by step</title>\n<style>\n",
    include_str!("page.css"),
    "</style>\n",
    include_str!("page.html"),
);
pub const RECORD_END: &[u8] = b"</article>\n";

pub fn write(record: &impl Record, style: OutputStyle, text: &mut Vec<u8>) {
    text.extend([b"<article>\n", record.article(style).as_bytes(), RECORD_END].concat());
}
