//! What a run would take on cores that are not here: its scheduling, played out on known costs.
//!
//! Every worker is given a core of its own. Shared caches, memory and clock speed are not modelled.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::ops::Range;
use std::time::Duration;

use crate::chunks::parts;
use crate::plan::{Mode, Plan};
use crate::sizing::{BatchSizer, WorkProfile};

/// What a mode costs beside the work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overheads {
    /// Starting a worker's thread, which is done for one after another.
    pub launch: Duration,
    /// From then until the worker can begin.
    pub start: Duration,
    /// Handing a batch over and taking its result, which is done for one after another.
    pub handover: Duration,
}

/// How long `plan` would take over this many items, if each batch takes what `cost` says of it.
pub fn replay(
    plan: &Plan,
    work: WorkProfile,
    items: usize,
    cost: impl Fn(Range<usize>) -> Duration,
    overheads: Overheads,
) -> Duration {
    let workers = plan.batch_workers();
    let sizer = BatchSizer::new(plan, work, workers, workers);
    let starts = (1..=workers as u32).map(|nth| overheads.launch * nth + overheads.start);
    if !plan.mode.takes_windows() {
        return queue(sizer, starts.collect(), items, cost, overheads.handover);
    }
    let mut time = Duration::ZERO;
    for first in (0..items).step_by(sizer.in_flight) {
        let end = items.min(first.saturating_add(sizer.in_flight));
        let size = sizer.even_size((items - first) as u64);
        let costs =
            Vec::from_iter((first..end).step_by(size).map(|at| cost(at..end.min(at + size))));
        let handovers = overheads.handover * costs.len() as u32;
        let work = if plan.mode == Mode::Chunks {
            let ends = parts(costs, workers).zip(starts.clone());
            ends.map(|(part, start)| start + part.iter().sum::<Duration>())
                .max()
                .unwrap_or_default()
        } else {
            steal(&costs, starts.clone())
        };
        time += work.max(handovers);
    }
    time
}

/// The worker that is free first takes the next batch, which was sized when the queue had room.
fn queue(
    mut sizer: BatchSizer,
    starts: Vec<Duration>,
    items: usize,
    cost: impl Fn(Range<usize>) -> Duration,
    handover: Duration,
) -> Duration {
    let mut free = BinaryHeap::from_iter(starts.iter().copied().map(Reverse));
    let (mut unfinished, mut unwritten) = (BinaryHeap::new(), VecDeque::new());
    let (mut now, mut end, mut next, mut number) = (Duration::ZERO, Duration::ZERO, 0, 0);
    while next < items {
        // Results leave in order, so a slow batch holds the feeding up once enough wait behind it.
        while let Some((_, written)) =
            unwritten.pop_front_if(|(at, _)| next - *at >= sizer.in_flight)
        {
            now = now.max(written);
        }
        while let Some(&Reverse((finished, size, took))) = unfinished.peek() {
            if finished > now && unfinished.len() < sizer.most_unfinished() {
                break;
            }
            now = now.max(finished);
            sizer.record(size, took);
            unfinished.pop();
        }
        let size = sizer.next_size(Some((items - next) as u64), number).min(items - next);
        let took = cost(next..next + size);
        now += handover;
        let finished = free.pop().unwrap_or_default().0.max(now) + took;
        end = end.max(finished);
        free.push(Reverse(finished));
        unfinished.push(Reverse((finished, size, took)));
        unwritten.push_back((next, end));
        (next, number) = (next + size, number + 1);
    }
    end
}

/// A worker with nothing left takes the far half of the longest run of batches that still wait.
fn steal(costs: &[Duration], starts: impl Iterator<Item = Duration>) -> Duration {
    let mut free = BinaryHeap::from_iter(starts.zip(0..).map(Reverse));
    let (mut own, mut end) = (vec![0..0; free.len()], Duration::ZERO);
    own[0] = 0..costs.len();
    while let Some(Reverse((now, worker))) = free.pop() {
        if own[worker].is_empty() {
            let victim = (0..own.len()).max_by_key(|&other| own[other].len()).unwrap_or(worker);
            let middle = own[victim].start + own[victim].len() / 2;
            own[worker] = middle..std::mem::replace(&mut own[victim].end, middle);
        }
        if let Some(batch) = own[worker].next() {
            end = end.max(now + costs[batch]);
            free.push(Reverse((now + costs[batch], worker)));
        }
    }
    end
}
