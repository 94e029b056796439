//! Free text, in which lines, grids and a program's lists may be mixed among titles and comments.
//!
//! `scan` says what each line is. Rows wait in `rows` until `paragraphs` and `stack` cut them into grids, and lists
//! wait in `variables`. `entries` then decides whatever depends on a puzzle's neighbours, and `answers` tells it
//! which grids are no puzzles but answers.

mod alike;
mod answers;
mod entries;
mod paragraphs;
mod plain;
mod remarks;
mod rows;
mod scan;
mod scanned;
mod setters;
mod stack;
mod variables;

pub use remarks::is_comment;
pub use scan::is_title;

use super::cells::tidy::tidy;
use super::error::{Cause, ReadError};
use super::lines::{Chunk, Extent, decoded};
use super::output::Output;

/// Parses up to the last puzzle that surely begins a new record. That one may yet get a map, a rule or an answer.
pub fn parse(chunk: Chunk<'_>, out: &mut Output<'_>) -> Result<Extent, ReadError> {
    let plain = super::plain_lines::take(chunk, None, out);
    let chunk = chunk.after(plain);
    let whole = chunk.whole_lines();
    // Only a list may be on a line of any length.
    let may_be_list = || chunk.bytes[whole.len()..][..1024].iter().any(|byte| b"[{".contains(byte));
    let is_too_long = chunk.has_long_last_line() && !may_be_list();
    let (stop, end) =
        scan::scan(&tidy(&decoded(whole)), chunk.first_line, chunk.is_last || is_too_long, out)?;
    if is_too_long { Err(Cause::LongLine.at(end)) } else { Ok(plain + chunk.extent(stop, end)) }
}
