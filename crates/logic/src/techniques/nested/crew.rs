//! Shares one search among the threads that no other search in this process is using.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// How many threads are in a search. A batch that gives each worker a puzzle leaves none to spare, and its
/// last puzzle gets them all.
static BUSY: AtomicUsize = AtomicUsize::new(0);

struct Shift(usize);

impl Shift {
    /// The caller's thread, and as many more as keep the process within `most`.
    fn begin(most: usize) -> Self {
        let share = |busy: usize| most.saturating_sub(busy).max(1);
        let (Ok(busy) | Err(busy)) =
            BUSY.fetch_update(Relaxed, Relaxed, |busy| Some(busy + share(busy)));
        Self(share(busy))
    }
}

impl Drop for Shift {
    fn drop(&mut self) {
        BUSY.fetch_sub(self.0, Relaxed);
    }
}

/// Does `work` on each item. Each thread has tools of its own.
pub fn share<T: Send, Tools>(
    items: &mut [T],
    most_threads: usize,
    tools: impl Fn() -> Tools + Sync,
    work: impl Fn(&mut Tools, &mut T) + Sync,
) {
    let shift = Shift::begin(most_threads.min(items.len()));
    let items = Mutex::new(items.iter_mut());
    let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    let serve = || {
        let mut tools = tools();
        std::iter::from_fn(next).for_each(|item| work(&mut tools, item));
    };
    thread::scope(|scope| {
        for _ in 1..shift.0 {
            // If a thread cannot be had, the others do its part.
            let _ = thread::Builder::new().spawn_scoped(scope, serve);
        }
        serve();
    });
}
