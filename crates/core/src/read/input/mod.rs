//! The bytes of an input as text, in a buffer that holds what has not been parsed yet.

mod decode;
mod gzip;

use std::io::{self, Read};
use std::time::Duration;

use decode::Stream;
pub use decode::{Encoding, other_than_text, unpack};

use super::error::Cause;

const SMALLEST_READ: usize = 1 << 12;
const LARGEST_READ: usize = 1 << 18;

pub struct Input<'a> {
    /// The input until its first bytes have been examined, and its text from then on.
    unopened: Option<(Stream<'a>, Option<Encoding>)>,
    text: Stream<'a>,
    /// Waits for at most the given time, and says whether a read would now return.
    pub wait: Box<dyn Fn(Duration) -> bool + Send + 'a>,
    /// Whether the text is the input's own bytes, so that an offset in one is an offset in the other.
    pub is_verbatim: bool,
    /// Whether all of it is in the buffer, or has been.
    pub has_ended: bool,
    /// Why it ended too soon.
    pub failure: Option<Cause>,
    buffer: Vec<u8>,
    /// The unread bytes are `start..end`.
    start: usize,
    end: usize,
    /// How many bytes come before the unread ones.
    pub position: u64,
}

impl<'a> Input<'a> {
    pub fn new(input: Stream<'a>, encoding: Option<Encoding>) -> Self {
        Self {
            unopened: Some((input, encoding)),
            text: Box::new(io::empty()),
            wait: Box::new(|_| true),
            is_verbatim: false,
            has_ended: false,
            failure: None,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            position: 0,
        }
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Passes over bytes, and returns how many of them were not in the buffer.
    pub fn skip(&mut self, bytes: usize) -> usize {
        let buffered = bytes.min(self.unread().len());
        self.start += buffered;
        self.position += bytes as u64;
        bytes - buffered
    }

    pub fn put_back(&mut self, bytes: &[u8]) {
        self.buffer = [bytes, self.unread()].concat();
        (self.start, self.end) = (0, self.buffer.len());
        self.position -= bytes.len() as u64;
    }

    /// Reads until `wanted` bytes are unread or the input ends. Returns `false` if it pauses for longer than
    /// `patience` first.
    pub fn fill(&mut self, wanted: usize, patience: Duration) -> bool {
        while self.unread().len() < wanted && !self.has_ended {
            if !(self.wait)(patience) {
                return false;
            }
            self.read_more();
        }
        true
    }

    /// Reads once, however long that takes.
    pub fn read_more(&mut self) {
        if let Err(error) = self.try_read()
            && error.kind() != io::ErrorKind::Interrupted
        {
            self.fail(&error);
        }
    }

    pub fn fail(&mut self, error: &io::Error) {
        let cause = match (error.get_ref().and_then(|inner| inner.downcast_ref()), error.kind()) {
            (Some(&kind), _) => Cause::NotText(kind),
            (_, io::ErrorKind::UnexpectedEof) => Cause::CompressedDataCutShort,
            _ => Cause::Io(error.to_string()),
        };
        (self.has_ended, self.failure) = (true, Some(cause));
    }

    fn try_read(&mut self) -> io::Result<()> {
        if let Some((input, encoding)) = self.unopened.take() {
            (self.text, self.is_verbatim) = decode::open(input, encoding)?;
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        // The buffer starts small, so that parsing one puzzle stays cheap.
        let so_far = usize::try_from(self.position).unwrap_or(usize::MAX).max(self.end);
        let end = self.end + so_far.saturating_mul(4).clamp(SMALLEST_READ, LARGEST_READ);
        self.buffer.resize(self.buffer.len().max(end), 0);
        let length = self.text.read(&mut self.buffer[self.end..end])?;
        self.end += length;
        self.has_ended = length == 0;
        Ok(())
    }
}
