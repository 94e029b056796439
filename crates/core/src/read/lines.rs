//! Cuts a stream into lines, at LF, CRLF or CR, however its reads happen to fall.

use std::borrow::Cow;
use std::io;

use super::decode::{self, Encoding, Stream};
use super::{Cause, ReadError};
use crate::one_line::plain_cells;

/// The longest line that is held whole. Longer ones come in pieces of about this size.
pub const LONGEST_LINE: usize = 1 << 20;
const SMALLEST_READ: usize = 1 << 12;
const LARGEST_READ: usize = 1 << 17;

#[derive(Default)]
pub struct Lines<'a> {
    /// The input until its first bytes have been examined, and its text from then on.
    unopened: Option<(Stream<'a>, Option<Encoding>)>,
    text: Option<Stream<'a>>,
    /// Whether the text is the input's own bytes, so that an offset in one is an offset in the other.
    pub is_verbatim: bool,
    at_end: bool,
    buffer: Vec<u8>,
    /// The unread bytes are `start..end`, and the first `scanned` of them hold no line break.
    start: usize,
    end: usize,
    scanned: usize,
    after_cr: bool,
    /// What ended the last line that [`Lines::next`] gave.
    ending: &'static str,
    /// Of the next line.
    pub number: u64,
    filled: u64,
    /// A failure that was met while reading ahead, and waits for its turn.
    failure: Option<io::Error>,
}

impl<'a> Lines<'a> {
    pub fn new(input: Stream<'a>, encoding: Option<Encoding>) -> Self {
        Self { unopened: Some((input, encoding)), number: 1, ..Self::default() }
    }

    pub fn of_block(buffer: Vec<u8>, number: u64) -> Self {
        let end = buffer.len();
        Self { buffer, end, number, filled: end as u64, ..Self::default() }
    }

    pub fn into_block(self) -> Vec<u8> {
        self.buffer
    }

    /// Takes the whole lines among the next `size` bytes, or among those that `is_ready` lets it read.
    pub fn take_block(&mut self, size: usize, is_ready: impl Fn() -> bool) -> Vec<u8> {
        while self.unread().len() < size && !self.at_end && self.failure.is_none() && is_ready() {
            self.failure = self.try_fill().err();
        }
        let window = &self.unread()[..size.min(self.unread().len())];
        let block = window[..memchr::memrchr(b'\n', window).map_or(0, |last| last + 1)].to_vec();
        self.skip(block.len() as u64);
        block
    }

    pub fn put_back(&mut self, bytes: &[u8]) {
        self.buffer = [bytes, self.unread()].concat();
        (self.start, self.end, self.scanned) = (0, self.buffer.len(), 0);
    }

    /// Passes over bytes, and returns how many of them have yet to come from the stream.
    pub fn skip(&mut self, bytes: u64) -> u64 {
        let buffered = bytes.min(self.unread().len() as u64);
        (self.start, self.scanned) = (self.start + buffered as usize, 0);
        self.filled += bytes - buffered;
        bytes - buffered
    }

    pub fn consumed(&self) -> u64 {
        self.filled - (self.end - self.start) as u64
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn is_exhausted(&self) -> bool {
        self.at_end && self.start == self.end
    }

    /// Reads once more from the stream, which may block.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        self.try_fill().map_err(|error| {
            let cause = match error.get_ref().and_then(|inner| inner.downcast_ref()) {
                Some(&kind) => Cause::NotText(kind),
                None if error.kind() == io::ErrorKind::UnexpectedEof => {
                    Cause::CompressedDataCutShort
                }
                None => Cause::Io(error.to_string()),
            };
            ReadError::new(self.number, cause)
        })
    }

    fn try_fill(&mut self) -> io::Result<()> {
        self.failure.take().map_or(Ok(()), Err)?;
        if let Some((input, encoding)) = self.unopened.take() {
            let (text, is_verbatim) = decode::open(input, encoding)?;
            (self.text, self.is_verbatim) = (Some(text), is_verbatim);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        // The buffer starts small, so that parsing one puzzle stays cheap.
        let room = (4 * self.filled).clamp(SMALLEST_READ as u64, LARGEST_READ as u64) as usize;
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        let read = loop {
            match self.text.as_mut().map_or(Ok(0), |text| text.read(&mut self.buffer[self.end..])) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += read;
        self.filled += read as u64;
        self.at_end = read == 0;
        Ok(())
    }

    /// The fast path: takes up to `most` buffered lines that are nothing but 81 digits and dots, each only if
    /// `may_precede` accepts the text after it.
    #[inline]
    pub fn take_plain(
        &mut self,
        most: usize,
        may_precede: impl Fn(&[u8]) -> bool,
        mut take: impl FnMut(u64, [u8; 81]),
    ) -> usize {
        self.skip_lf_of_crlf();
        let mut rest = &self.buffer[self.start..self.end];
        let mut taken = 0;
        while taken < most {
            let Some((cells, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
                rest.split_at_checked(81)
            else {
                break;
            };
            let Some(cells) = plain_cells(cells).filter(|_| may_precede(after)) else { break };
            take(self.number + taken as u64, cells);
            (rest, taken) = (after, taken + 1);
        }
        if taken > 0 {
            (self.start, self.scanned) = (self.end - rest.len(), 0);
            self.number += taken as u64;
        }
        taken
    }

    /// Offers buffered lines that end in LF or CRLF to `take`, with the text after each, until it declines one
    /// or has had `most`.
    #[inline]
    pub fn take_while(
        &mut self,
        most: usize,
        mut take: impl FnMut(u64, &[u8], &[u8]) -> bool,
    ) -> usize {
        self.skip_lf_of_crlf();
        let mut taken = 0;
        // A line that came in parts is left to `next`, which does not scan it again.
        while taken < most && self.scanned == 0 {
            let rest = &self.buffer[self.start..self.end];
            let Some(length) = memchr::memchr2(b'\n', b'\r', rest) else { break };
            let ending = if rest[length] == b'\r' { &b"\r\n"[..] } else { b"\n" };
            if !rest[length..].starts_with(ending)
                || !take(self.number, &rest[..length], &rest[length + ending.len()..])
            {
                break;
            }
            self.start += length + ending.len();
            (self.number, taken) = (self.number + 1, taken + 1);
        }
        taken
    }

    /// The next line, if the whole of it is buffered: its number, the break before it, its text, and
    /// whether that is a piece with more to come.
    pub fn next(&mut self) -> Option<(u64, &'static str, Cow<'_, str>, bool)> {
        self.skip_lf_of_crlf();
        let (start, number, before) = (self.start, self.number, self.ending);
        let window = &self.buffer[start..self.end.min(start + LONGEST_LINE + 1)];
        let (length, continues) = match memchr::memchr2(b'\n', b'\r', &window[self.scanned..]) {
            Some(offset) => {
                let length = self.scanned + offset;
                self.after_cr = window[length] == b'\r';
                self.ending = if self.after_cr { "\r" } else { "\n" };
                self.start += 1;
                self.number += 1;
                (length, false)
            }
            None if window.len() > LONGEST_LINE => {
                let starts_character = |&at: &usize| window[at] & 0xc0 != 0x80;
                (
                    (LONGEST_LINE - 3..=LONGEST_LINE)
                        .rfind(starts_character)
                        .unwrap_or(LONGEST_LINE),
                    true,
                )
            }
            None if self.at_end && !window.is_empty() => (window.len(), false),
            None => {
                self.scanned = window.len();
                return None;
            }
        };
        (self.start, self.scanned) = (self.start + length, 0);
        Some((
            number,
            before,
            String::from_utf8_lossy(&self.buffer[start..start + length]),
            continues,
        ))
    }

    fn skip_lf_of_crlf(&mut self) {
        if self.start < self.end
            && std::mem::take(&mut self.after_cr)
            && self.buffer[self.start] == b'\n'
        {
            (self.start, self.ending) = (self.start + 1, "\r\n");
        }
    }
}
