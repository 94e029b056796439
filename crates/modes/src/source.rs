//! Where batches come from.

use std::ops::Range;

/// A supply of items that can be cut into batches of any size. Slices and ranges are sources.
pub trait Source: Send {
    /// Some items.
    type Batch: Send;

    /// The next batch of at most `most` items, and how many it counts for; `None` at the end.
    fn next_batch(&mut self, most: usize) -> Option<(Self::Batch, usize)>;

    /// About how many items are left, if that is known, so that the last ones are shared evenly.
    fn remaining(&self) -> Option<u64> {
        None
    }

    /// Whether the next batch can be had without waiting, as it cannot from a pipe that has paused.
    fn is_ready(&self) -> bool {
        true
    }
}

impl<'a, T: Sync> Source for &'a [T] {
    type Batch = &'a [T];

    fn next_batch(&mut self, most: usize) -> Option<(&'a [T], usize)> {
        let batch = self.split_off(..most.min(self.len())).filter(|batch| !batch.is_empty())?;
        Some((batch, batch.len()))
    }

    fn remaining(&self) -> Option<u64> {
        Some(self.len() as u64)
    }
}

impl Source for Range<u64> {
    type Batch = Range<u64>;

    fn next_batch(&mut self, most: usize) -> Option<(Range<u64>, usize)> {
        let count = self.end.saturating_sub(self.start).min(most as u64);
        self.start += count;
        (count > 0).then_some((self.start - count..self.start, count as usize))
    }

    fn remaining(&self) -> Option<u64> {
        Some(self.end.saturating_sub(self.start))
    }
}
