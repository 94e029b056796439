//! Lines that mean the same whatever their neighbours are, and so can be read on any thread.

use super::Batch;
use super::forms::skim::Skimmer;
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
        loop {
            let most = if self.takes_plain { usize::MAX } else { 0 };
            let plain =
                lines.take_plain(most, |line, cells| batch.push(line, Puzzle::classic(cells)));
            let skimmed = lines.take_while(usize::MAX, |line, text| {
                let found = (text.len() > 81).then(|| (self.skimmer)(text)).flatten();
                found.map(|found| batch.push_skimmed(line, found)).is_some()
            });
            if plain + skimmed == 0 {
                let taken = lines.consumed() as usize;
                *block = lines.into_block();
                return (batch, taken);
            }
        }
    }
}

impl std::fmt::Debug for QuickLines {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("QuickLines").field("first_line", &self.first_line).finish_non_exhaustive()
    }
}
