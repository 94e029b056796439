//! Lends the cores that a run leaves idle to the work on one item.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// A number of threads that several callers share. While every worker has an item of its own there are
/// none to spare, and the last item gets them all.
#[derive(Debug)]
pub struct SpareThreads {
    total: usize,
    busy: AtomicUsize,
}

/// One of the threads, which counts as busy until this is dropped.
pub struct Seat<'a>(&'a AtomicUsize);

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl SpareThreads {
    /// `total` includes the callers' own threads.
    pub fn new(total: usize) -> Self {
        Self { total, busy: AtomicUsize::new(0) }
    }

    /// Counts the caller's own thread as busy.
    pub fn occupy(&self) -> Seat<'_> {
        self.busy.fetch_add(1, Relaxed);
        Seat(&self.busy)
    }

    /// The right to start another thread, if one can be spared now.
    pub fn take_idle(&self) -> Option<Seat<'_>> {
        let taken = self
            .busy
            .fetch_update(Relaxed, Relaxed, |busy| (busy < self.total).then_some(busy + 1));
        taken.ok().map(|_| Seat(&self.busy))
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
