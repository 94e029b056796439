//! What the parallel modes share: one thread feeds the workers, and the caller's puts their
//! results back in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::pace::Pace;
use crate::plan::Plan;
use crate::source::Source;
use crate::work::{Done, RunError, Sink, Work, caught};

/// A batch or its result, with its place in the order and the items that it counts for.
pub struct Numbered<T> {
    number: usize,
    items: usize,
    value: T,
}

/// Where a mode gets its tasks.
pub trait Feed<Task> {
    /// The next task, once the workers have room for it; `None` at the end.
    fn next(&mut self) -> Option<Task>;

    /// The most workers that may be started.
    fn workers(&self) -> usize;

    /// How many of them the unfinished tasks can keep busy.
    fn workers_needed(&self) -> usize;
}

/// Does a task as the worker of this number, and passes its result on.
pub type Perform<'a, Task> = &'a (dyn Fn(usize, Task) + Sync);

/// A mode: has workers perform each task, and returns when all are done.
type Serve<Task> = fn(&mut dyn Feed<Task>, Perform<'_, Task>) -> Result<(), RunError>;

struct Feeder<'a, S> {
    plan: &'a Plan,
    window: &'a Window,
    source: &'a mut S,
    number: usize,
}

impl<S: Source> Feed<Numbered<S::Batch>> for Feeder<'_, S> {
    fn next(&mut self) -> Option<Numbered<S::Batch>> {
        self.number += 1;
        next_task(self.plan, self.window, self.source, self.number - 1)
    }

    fn workers(&self) -> usize {
        self.plan.workers.max(1)
    }

    fn workers_needed(&self) -> usize {
        self.window.lock().unfinished_batches.min(self.workers())
    }
}

/// Holds the feeding back while the workers have enough to do, or too many results wait.
struct Window {
    state: Mutex<Load>,
    eased: Condvar,
}

struct Load {
    pace: Pace,
    unfinished_batches: usize,
    unwritten_items: usize,
    closed: bool,
}

impl Window {
    fn lock(&self) -> MutexGuard<'_, Load> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ease(&self, change: impl FnOnce(&mut Load)) {
        change(&mut self.lock());
        self.eased.notify_one();
    }
}

pub fn run<S: Source, T: Send>(
    plan: &Plan,
    source: &mut S,
    work: Work<'_, S::Batch, T>,
    sink: Sink<'_, T>,
    serve: Serve<Numbered<S::Batch>>,
) -> Result<(), RunError> {
    let workers = plan.workers.max(1);
    let load = Load {
        pace: Pace::new(plan, workers),
        unfinished_batches: 0,
        unwritten_items: 0,
        closed: false,
    };
    let window = &Window { state: Mutex::new(load), eased: Condvar::new() };
    let (results, finished) = crossbeam_channel::bounded(2 * workers);

    let feed = move || {
        let perform = |worker, Numbered { number, items, value }| {
            let value = work(worker, value);
            window.ease(|load| {
                load.unfinished_batches -= 1;
                value.iter().for_each(|done| load.pace.record(items, done.elapsed));
            });
            // Nobody listens once the run has ended early.
            let _ = results.send(Numbered { number, items, value });
        };
        caught(|| serve(&mut Feeder { plan, window, source, number: 0 }, &perform))?
    };
    thread::scope(|scope| {
        let feeder = thread::Builder::new().spawn_scoped(scope, feed)?;
        let collected = caught(|| collect(finished, window, sink)).and_then(|collected| collected);
        if !matches!(collected, Ok(true)) {
            plan.cancel.cancel();
        }
        window.ease(|load| load.closed = true);
        collected.and(
            feeder.join().unwrap_or_else(|_| Err(RunError::Panicked("in the feeder".to_owned()))),
        )
    })
}

fn next_task<S: Source>(
    plan: &Plan,
    window: &Window,
    source: &mut S,
    number: usize,
) -> Option<Numbered<S::Batch>> {
    let is_full = |load: &mut Load| {
        let busy = load.unfinished_batches >= 2 * plan.workers.max(1)
            || load.unwritten_items >= plan.in_flight.max(1);
        busy && !load.closed
    };
    let load =
        window.eased.wait_while(window.lock(), is_full).unwrap_or_else(PoisonError::into_inner);
    let size = load.pace.next_size(source.remaining(), number);
    drop(load);
    if plan.cancel.is_cancelled() {
        return None;
    }
    let (value, items) = source.next_batch(size)?;
    let (mut load, items) = (window.lock(), items.max(1));
    load.unfinished_batches += 1;
    load.unwritten_items += items;
    Some(Numbered { number, items, value })
}

/// Returns whether the sink took everything.
fn collect<T>(
    finished: impl IntoIterator<Item = Numbered<Result<Done<T>, RunError>>>,
    window: &Window,
    sink: Sink<'_, T>,
) -> Result<bool, RunError> {
    let (mut early, mut next) = (BTreeMap::new(), 0);
    for Numbered { number, items, value } in finished {
        early.insert(number, (items, value?));
        while let Some((items, done)) = early.remove(&next) {
            if sink(done).is_break() {
                return Ok(false);
            }
            window.ease(|load| load.unwritten_items -= items);
            next += 1;
        }
    }
    Ok(true)
}
