//! Sizes batches by what items have cost so far: large enough that handing one over costs little,
//! small enough that no worker is left alone with much at the end.

use std::time::Duration;

use crate::plan::Plan;

const TARGET: Duration = Duration::from_millis(10);
/// A lone worker has nobody to share with, and only needs to show its results now and then.
const LONE_TARGET: Duration = Duration::from_millis(500);

pub struct Pace {
    workers: usize,
    smallest: usize,
    largest: usize,
    size: usize,
}

impl Pace {
    pub fn new(plan: &Plan, workers: usize) -> Self {
        let smallest = plan.smallest_batch.max(1);
        let largest = plan.largest_batch.min(plan.in_flight / (2 * workers)).max(smallest);
        Self { workers, smallest, largest, size: smallest }
    }

    pub fn record(&mut self, items: usize, elapsed: Duration) {
        let target = if self.workers == 1 { LONE_TARGET } else { TARGET };
        let ideal = items as f64 * target.as_secs_f64() / elapsed.as_secs_f64().max(1e-9);
        // One quick item says little about the next thousand.
        self.size = (ideal as usize).min(4 * self.size).clamp(self.smallest, self.largest);
    }

    /// The size of the next batch, after `handed_out` batches.
    pub fn next_size(&self, remaining: Option<u64>, handed_out: usize) -> usize {
        let Some(remaining) = remaining.filter(|_| self.workers > 1) else { return self.size };
        let share = |parts: usize| {
            usize::try_from(remaining.div_ceil(parts as u64)).unwrap_or(usize::MAX).max(1)
        };
        match self.workers.checked_sub(handed_out) {
            // Every worker gets some of even a small input.
            Some(unfed @ 1..) => self.size.min(share(unfed)),
            _ => self.size.min(share(self.workers + 1)).max(self.smallest),
        }
    }
}
