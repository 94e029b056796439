//! Lends the cores that a run leaves idle to the work on one item.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// A number of threads that several callers share. While every worker has an item of its own there are
/// none to spare, and the last item gets them all.
pub struct SpareThreads {
    total: usize,
    busy: AtomicUsize,
}

impl SpareThreads {
    /// `total` includes the callers' own threads.
    pub fn new(total: usize) -> Self {
        Self { total, busy: AtomicUsize::new(0) }
    }

    /// Does every job, on this thread and on as many more as can be spared now.
    pub fn run(&self, jobs: Vec<impl FnOnce() + Send>) {
        let share = |busy: usize| self.total.saturating_sub(busy).min(jobs.len()).max(1);
        let (Ok(busy) | Err(busy)) =
            self.busy.fetch_update(Relaxed, Relaxed, |busy| Some(busy + share(busy)));
        let (threads, jobs) = (share(busy), Mutex::new(jobs.into_iter()));
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let serve = || std::iter::from_fn(next).for_each(|job| job());
        thread::scope(|scope| {
            for _ in 1..threads {
                // If a thread cannot be had, the others do its part.
                let _ = thread::Builder::new().spawn_scoped(scope, serve);
            }
            serve();
        });
        self.busy.fetch_sub(threads, Relaxed);
    }
}
