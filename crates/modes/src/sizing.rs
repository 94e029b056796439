//! The one place that sizes batches. It goes by what the work says of itself and by what items have cost
//! so far: large enough that handing one over costs little, small enough that no worker is left alone
//! with much at the end.

use std::time::Duration;

use crate::plan::{Mode, Plan};

const TARGET: Duration = Duration::from_millis(10);
/// A lone worker has nobody to share with, and only needs to show its results now and then.
const LONE_TARGET: Duration = Duration::from_millis(500);
/// Into about how many batches a worker's share of a window is cut, if others may steal from it.
const PIECES: usize = 32;
/// How many times a batch must fill the lanes for their emptying at its end to cost little.
const FILLINGS: usize = 8;

/// How many bytes of results may wait for their turn: in all, or for each of many workers.
const WAITING_BYTES: usize = 6_400_000;
const WAITING_BYTES_PER_WORKER: usize = 1_000_000;

/// Work with this many lanes is a device's. It runs the batches of all workers together, and needs no more of
/// them at once than `MOST_DEVICE_BATCHES`.
const DEVICE_LANES: usize = 1 << 14;
const MOST_DEVICE_BATCHES: usize = 32;

/// What some work says of itself, so that its batches can be sized.
#[derive(Clone, Copy, Debug)]
pub struct WorkProfile {
    /// How many items it works on at once. A smaller batch would leave some of these lanes idle.
    pub lanes: usize,
    /// The most items that it has a use for in one batch.
    pub most_items: usize,
    /// About how much memory an item takes until its result is handed on.
    pub bytes_per_item: usize,
    /// Whether all items are in memory already, so that a window may hold them all.
    pub is_in_memory: bool,
}

impl WorkProfile {
    /// Work on one small item after another.
    pub const ONE_AT_A_TIME: Self =
        Self { lanes: 1, most_items: 256, bytes_per_item: 160, is_in_memory: false };

    /// Work on `lanes` small items at once. The lanes empty at the end of each batch, so a batch should
    /// fill them many times over. On a device, the next batch fills them.
    pub fn with_lanes(lanes: usize) -> Self {
        let fillings = if lanes < DEVICE_LANES { 16 } else { 1 };
        let most_items = Self::ONE_AT_A_TIME.most_items.max(fillings * lanes);
        Self { lanes, most_items, ..Self::ONE_AT_A_TIME }
    }
}

pub struct BatchSizer {
    workers: usize,
    /// How many of the workers can run at once.
    cores: usize,
    smallest: usize,
    largest: usize,
    size: usize,
    fixed: Option<usize>,
    target: Duration,
    pieces: usize,
    /// The most items that are read but not yet handed on.
    pub in_flight: usize,
}

impl BatchSizer {
    pub fn new(plan: &Plan, work: WorkProfile, workers: usize, cores: usize) -> Self {
        let in_flight = if work.is_in_memory && plan.mode.takes_windows() {
            usize::MAX
        } else if work.lanes >= DEVICE_LANES {
            work.most_items * (2 * workers).min(MOST_DEVICE_BATCHES)
        } else {
            WAITING_BYTES.max(WAITING_BYTES_PER_WORKER * workers) / work.bytes_per_item.max(1)
        };
        let smallest = work.lanes.min(work.most_items).max(1);
        // Workers beyond the cores add no speed, so batches are not made smaller for their sake.
        let cores = cores.min(workers);
        let largest = work.most_items.min(in_flight / (2 * cores)).max(smallest);
        let fixed =
            plan.batch_size.or((plan.mode == Mode::Spawn).then_some(1)).map(|size| size.max(1));
        // Workers that share a core take longer over the same batch, which is no reason to shrink it.
        let target =
            if workers == 1 { LONE_TARGET } else { TARGET * workers.div_ceil(cores) as u32 };
        let in_flight = in_flight.max(fixed.unwrap_or(0).saturating_mul(2 * workers)).max(workers);
        let pieces = if plan.mode == Mode::Chunks { 1 } else { PIECES };
        Self { workers, cores, smallest, largest, size: smallest, fixed, target, pieces, in_flight }
    }

    pub fn record(&mut self, items: usize, elapsed: Duration) {
        let ideal = items as f64 * self.target.as_secs_f64() / elapsed.as_secs_f64().max(1e-9);
        // One quick item says little about the next thousand.
        self.size = (ideal as usize).min(4 * self.size).clamp(self.smallest, self.largest);
    }

    /// How many batches may be under way or queued: one in hand and one to go on with, for each worker.
    pub fn most_unfinished(&self) -> usize {
        // Batches for many lanes that wait for a core gain nothing, and hold a megabyte each.
        let is_bulky = self.fixed.is_none() && self.smallest > 1;
        2 * if is_bulky { self.cores } else { self.workers }
    }

    /// The size of the next batch, after `handed_out` batches.
    pub fn next_size(&self, remaining: Option<u64>, handed_out: usize) -> usize {
        let Some(remaining) = remaining.filter(|_| self.workers > 1 && self.fixed.is_none()) else {
            return self.fixed.unwrap_or(self.size);
        };
        let share = |parts: usize| {
            usize::try_from(remaining.div_ceil(parts as u64)).unwrap_or(usize::MAX).max(1)
        };
        let size = self.size.min(share(self.cores + 1)).max(self.smallest);
        match self.workers.checked_sub(handed_out) {
            // Every worker gets some of even a small input.
            Some(unfed @ 1..) => size.min(share(unfed)),
            _ => size,
        }
    }

    /// The one size of all batches in a window, which is cut before any cost is known.
    pub fn even_size(&self, remaining: u64) -> usize {
        let share = (remaining.min(self.in_flight as u64) as usize).div_ceil(self.workers).max(1);
        let least = if self.smallest > 1 { FILLINGS * self.smallest } else { 1 };
        let grain = (share / self.pieces).max(least).min(self.largest);
        self.fixed.unwrap_or(share.div_ceil(share.div_ceil(grain)))
    }
}
