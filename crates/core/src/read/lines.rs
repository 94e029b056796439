//! Lines, which end in LF, CRLF or CR, and the stretch of an input that a parser is given.

use std::borrow::Cow;

use memchr::{memchr2, memchr2_iter, memrchr2};

/// The limit for a line of free text or CSV, and for a quoted field.
pub const LONGEST_LINE: usize = 1 << 20;

/// A stretch of an input. It begins with a record, and may end anywhere.
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    pub bytes: &'a [u8],
    pub first_line: u64,
    /// Whether the input ends here.
    pub is_last: bool,
}

/// How much of a chunk has been parsed. The rest must come again, with more after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub bytes: usize,
    pub lines: u64,
}

impl<'a> Chunk<'a> {
    /// The bytes without a last line that is unfinished.
    pub fn whole_lines(self) -> &'a [u8] {
        if self.is_last {
            return self.bytes;
        }
        // A CR at the very end may be half of a CRLF.
        let bytes = self.bytes.strip_suffix(b"\r").unwrap_or(self.bytes);
        &bytes[..start_of_last_line(bytes)]
    }

    pub fn has_long_last_line(self) -> bool {
        self.bytes.len() - self.whole_lines().len() > LONGEST_LINE + 1
    }

    /// The extent of the lines before `stop`, where the line after the whole ones has the number `end`.
    pub fn extent(self, stop: u64, end: u64) -> Extent {
        let mut bytes = if stop == self.first_line { &[] } else { self.whole_lines() };
        for _ in (stop..end).take(bytes.len()) {
            let line = bytes.strip_suffix(b"\n").unwrap_or(bytes);
            bytes = &bytes[..start_of_last_line(line.strip_suffix(b"\r").unwrap_or(line))];
        }
        Extent { bytes: bytes.len(), lines: stop - self.first_line }
    }

    /// The extent of so many lines from the start.
    pub fn first_lines(self, lines: u64) -> Extent {
        Extent {
            bytes: line_ends(self.bytes).take(lines as usize).last().map_or(0, |at| at + 1),
            lines,
        }
    }

    /// What follows a part that has been parsed.
    pub fn after(self, extent: Extent) -> Self {
        let first_line = self.first_line + extent.lines;
        Self { bytes: &self.bytes[extent.bytes..], first_line, ..self }
    }
}

impl std::ops::Add for Extent {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self { bytes: self.bytes + more.bytes, lines: self.lines + more.lines }
    }
}

fn start_of_last_line(bytes: &[u8]) -> usize {
    memrchr2(b'\n', b'\r', bytes).map_or(0, |at| at + 1)
}

/// Gives each line with its number.
#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// The number of the next line.
    pub number: u64,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, number: u64) -> Self {
        Self { rest: text, number }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (u64, &'a str);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let text = Some(self.rest).filter(|text| !text.is_empty())?;
        let (line, rest) =
            text.split_at(memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        self.number += 1;
        Some((self.number - 1, line))
    }
}

pub fn count_breaks(bytes: &[u8]) -> u64 {
    line_ends(bytes).count() as u64
}

/// The offset of the last byte of each line break.
fn line_ends(bytes: &[u8]) -> impl Iterator<Item = usize> {
    memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"))
}

/// The text, with U+FFFD for each byte that is not UTF-8. The check alone is many times quicker than the repair.
pub fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from)
}

/// Where a part of a text begins in it.
pub fn offset(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A blank line, DOS's end of a file, or the fence that a chat puts round what it quotes.
pub fn is_filler(line: &str) -> bool {
    line.trim_start_matches([' ', '\x1a']).is_empty() || line.starts_with("```") && line.len() < 12
}
