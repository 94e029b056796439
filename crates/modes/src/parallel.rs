//! What the parallel modes share: one thread feeds the workers, and the caller's puts their
//! results back in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::plan::{Plan, cores};
use crate::sizing::{BatchSizer, WorkProfile};
use crate::wait::messages;
use crate::work::{Assignment, Assignments, Done, Output, RunError, Sink, caught, timed};

/// Each batch of a window takes some memory, however small it is.
const MOST_BATCHES_PER_WORKER: usize = 2048;

/// A batch or its result, with its place in the order and the items that it counts for.
pub struct Numbered<T> {
    number: usize,
    items: usize,
    value: T,
}

/// Where a mode gets its assignments.
pub trait Feed<Assignment> {
    /// The next assignment, once the workers have room for it; `None` at the end.
    fn next(&mut self) -> Option<Assignment>;

    /// As many assignments as may be in memory at once, or as have come; `None` at the end.
    fn next_window(&mut self) -> Option<Vec<Assignment>>;

    /// The most workers that may be started.
    fn workers(&self) -> usize;

    /// How many of them there have been assignments for.
    fn workers_needed(&self) -> usize;

    /// How many assignments have been handed out and are not done.
    fn unfinished(&self) -> usize;
}

/// Does an assignment as the worker of this number, and passes its result on.
pub type Perform<'a, Assignment> = &'a (dyn Fn(usize, Assignment) + Sync);

/// A mode: has workers perform each assignment, and returns when all are done.
type Serve<Assignment> =
    fn(&mut dyn Feed<Assignment>, Perform<'_, Assignment>) -> Result<(), RunError>;

struct Feeder<'a, 'work> {
    plan: &'a Plan,
    gate: &'a Gate,
    source: &'a mut Assignments<'work>,
    /// How many batches have been handed out, and how many items.
    number: usize,
    items: u64,
}

impl<'work> Feeder<'_, 'work> {
    fn take(&mut self, size: usize) -> Option<Numbered<Assignment<'work>>> {
        if self.plan.cancel.is_cancelled() {
            return None;
        }
        let (value, items) = self.source.next_batch(size)?;
        let (mut load, items) = (self.gate.lock(), items.max(1));
        load.unfinished_batches += 1;
        load.unwritten_items += items;
        (self.number, self.items) = (self.number + 1, self.items + items as u64);
        Some(Numbered { number: self.number - 1, items, value })
    }
}

impl<'work> Feed<Numbered<Assignment<'work>>> for Feeder<'_, 'work> {
    fn next(&mut self) -> Option<Numbered<Assignment<'work>>> {
        let load = self.gate.wait_while(|load| {
            load.unfinished_batches >= load.sizer.most_unfinished()
                || load.unwritten_items >= load.sizer.in_flight
        });
        let size = load.sizer.next_size(self.source.remaining(), self.number);
        drop(load);
        self.take(size)
    }

    fn next_window(&mut self) -> Option<Vec<Numbered<Assignment<'work>>>> {
        let load = self.gate.wait_while(|load| load.unwritten_items > load.sizer.in_flight / 2);
        // A stream of unknown length is expected to go on for as long again.
        let size = load.sizer.even_size(self.source.remaining().unwrap_or(self.items));
        let end = self.items.saturating_add(load.sizer.in_flight as u64);
        drop(load);
        let mut assignments = vec![self.take(size)?];
        while self.items < end
            && assignments.len() < MOST_BATCHES_PER_WORKER * self.workers()
            && self.source.is_ready()
        {
            let Some(assignment) = self.take(size) else { break };
            assignments.push(assignment);
        }
        Some(assignments)
    }

    fn workers(&self) -> usize {
        self.plan.workers.max(1)
    }

    fn workers_needed(&self) -> usize {
        self.number.min(self.workers())
    }

    fn unfinished(&self) -> usize {
        self.gate.lock().unfinished_batches
    }
}

/// Holds the feeding back while the workers have enough to do, or too many results wait.
struct Gate {
    state: Mutex<Load>,
    eased: Condvar,
}

struct Load {
    sizer: BatchSizer,
    unfinished_batches: usize,
    unwritten_items: usize,
    closed: bool,
}

impl Gate {
    fn lock(&self) -> MutexGuard<'_, Load> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(&self, is_full: impl Fn(&Load) -> bool) -> MutexGuard<'_, Load> {
        let eased = self.eased.wait_while(self.lock(), |load| is_full(load) && !load.closed);
        eased.unwrap_or_else(PoisonError::into_inner)
    }

    fn ease(&self, change: impl FnOnce(&mut Load)) {
        change(&mut self.lock());
        self.eased.notify_one();
    }
}

pub fn run<'work>(
    plan: &Plan,
    profile: WorkProfile,
    source: &mut Assignments<'work>,
    sink: Sink<'_>,
    serve: Serve<Numbered<Assignment<'work>>>,
) -> Result<(), RunError> {
    let workers = plan.workers.max(1);
    let load = Load {
        sizer: BatchSizer::new(plan, profile, workers, cores()),
        unfinished_batches: 0,
        unwritten_items: 0,
        closed: false,
    };
    let gate = &Gate { state: Mutex::new(load), eased: Condvar::new() };
    let (results, finished) = crossbeam_channel::bounded(2 * workers);

    let feed = move || {
        let perform = |worker, Numbered { number, items, value }| {
            let value = timed(value, worker);
            gate.ease(|load| {
                load.unfinished_batches -= 1;
                value.iter().for_each(|done| load.sizer.record(items, done.elapsed));
            });
            // Nobody listens once the run has ended early.
            let _ = results.send(Numbered { number, items, value });
        };
        caught(|| serve(&mut Feeder { plan, gate, source, number: 0, items: 0 }, &perform))?
    };
    thread::scope(|scope| {
        let feeder = thread::Builder::new().spawn_scoped(scope, feed)?;
        let finished = messages(finished, &plan.cancel);
        let collected = caught(|| collect(finished, gate, sink)).and_then(|collected| collected);
        if !matches!(collected, Ok(true)) {
            plan.cancel.cancel();
        }
        gate.ease(|load| load.closed = true);
        collected.and(
            feeder.join().unwrap_or_else(|_| Err(RunError::Panicked("in the feeder".to_owned()))),
        )
    })
}

/// Returns whether the sink took everything.
fn collect(
    finished: impl IntoIterator<Item = Numbered<Result<Done<Output>, RunError>>>,
    gate: &Gate,
    sink: Sink<'_>,
) -> Result<bool, RunError> {
    let (mut early, mut next) = (BTreeMap::new(), 0);
    for Numbered { number, items, value } in finished {
        early.insert(number, (items, value?));
        while let Some((items, done)) = early.remove(&next) {
            if sink(done).is_break() {
                return Ok(false);
            }
            gate.ease(|load| load.unwritten_items -= items);
            next += 1;
        }
    }
    Ok(true)
}
