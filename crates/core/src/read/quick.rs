//! Lines that mean the same whatever their neighbours are, and so can be read on any thread.

use super::Batch;
use super::draft::Written;
use super::forms::skim::Skimmer;
use super::lines::Lines;

/// Reads plain lines or simple CSV as the [`Reader`](super::Reader) that made it would.
#[derive(Clone)]
pub struct QuickLines {
    pub takes_plain: bool,
    /// Whether a line with no answer must be followed by another puzzle.
    pub scores: bool,
    pub skimmer: Skimmer,
}

#[derive(Clone, Copy)]
pub struct Taken {
    pub lines: usize,
    /// Of the last.
    pub form: Written,
    pub has_answers: bool,
}

impl QuickLines {
    /// The puzzles of a block's lines, up to the first line that needs the reader, and how many bytes
    /// they take.
    pub fn read(&self, block: &mut Vec<u8>, first_line: u64) -> (Batch, usize) {
        let mut batch = Batch::with_capacity(block.len() / 82);
        let mut lines = Lines::of_block(std::mem::take(block), first_line);
        while self.take(&mut lines, &mut batch, usize::MAX).lines > 0 {}
        let taken = lines.consumed() as usize;
        *block = lines.into_block();
        (batch, taken)
    }

    /// Takes up to `most` buffered lines: first those of nothing but a puzzle, then those that can be skimmed.
    #[inline]
    pub fn take(&self, lines: &mut Lines<'_>, batch: &mut Batch, most: usize) -> Taken {
        let push = |line, cells| batch.push_plain(line, cells);
        let plain = match (self.takes_plain, self.scores) {
            (false, _) => 0,
            (true, false) => lines.take_plain(most, |_| true, push),
            (true, true) => lines.take_plain(most, is_open_line, push),
        };
        let (mut form, mut has_answers) = (Written::Line, false);
        let skimmed = lines.take_while(most - plain, |line, text, after| {
            // A line of nothing but a puzzle goes back to the quicker way.
            let Some(found) = (text.len() > 81).then(|| (self.skimmer)(text)).flatten() else {
                return false;
            };
            if self.scores && self.takes_plain && found.solution.is_none() && !is_open_line(after) {
                return false;
            }
            (form, has_answers) = (found.form, has_answers || found.solution.is_some());
            batch.push_skimmed(line, found);
            true
        });
        Taken { lines: plain + skimmed, form, has_answers }
    }
}

/// Whether text begins with a line that has too many blanks to be an answer.
#[inline]
pub fn is_open_line(text: &[u8]) -> bool {
    let line = &text[..memchr::memchr2(b'\n', b'\r', text).unwrap_or(0).min(255)];
    let blanks: u8 = line.iter().map(|&byte| u8::from(byte == b'.' || byte == b'0')).sum();
    line.len() >= 81
        && blanks > 24
        && !line.starts_with(b"#")
        && memchr::memchr(b':', line).is_none()
}
