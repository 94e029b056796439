//! Lines that mean the same whatever their neighbours are, and so can be read on any thread.

use super::Batch;
use super::draft::Written;
use super::forms::skim::{Skimmed, Skimmer};
use super::lines::Lines;
use crate::Puzzle;

/// Reads plain lines or simple CSV as the [`Reader`](super::Reader) that made it would.
#[derive(Clone)]
pub struct QuickLines {
    pub(super) takes_plain: bool,
    pub(super) skimmer: Skimmer,
    pub(super) first_line: u64,
}

impl QuickLines {
    /// The puzzles of a block's lines, up to the first line that needs the reader, and how many bytes
    /// they take. They are numbered as if the block came straight after what the reader had read.
    pub fn read(&self, block: &mut Vec<u8>) -> (Batch, usize) {
        let mut batch = Batch::with_capacity(block.len() / 82);
        let mut lines = Lines::of_block(std::mem::take(block), self.first_line);
        while take(&mut lines, &mut batch, usize::MAX, self.takes_plain, &*self.skimmer, |_, _| {})
            > 0
        {}
        let taken = lines.consumed() as usize;
        *block = lines.into_block();
        (batch, taken)
    }
}

/// Takes up to `most` buffered lines: first those of nothing but a puzzle, then those that `skim`
/// accepts. `count` is told how many there were of each form. Returns how many in all.
#[inline]
pub(super) fn take(
    lines: &mut Lines<'_>,
    batch: &mut Batch,
    most: usize,
    takes_plain: bool,
    mut skim: impl FnMut(&[u8]) -> Option<Skimmed>,
    mut count: impl FnMut(usize, Written),
) -> usize {
    let push = |line, cells| batch.push(line, Puzzle::classic(cells));
    let plain = lines.take_plain(if takes_plain { most } else { 0 }, push);
    count(plain, Written::Line);
    let skimmed = lines.take_while(most - plain, |line, text| {
        // A line of nothing but a puzzle goes back to the quicker way.
        let Some(found) = (text.len() > 81).then(|| skim(text)).flatten() else { return false };
        count(1, found.form);
        batch.push_skimmed(line, found);
        true
    });
    plain + skimmed
}
