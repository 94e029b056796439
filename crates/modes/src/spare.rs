//! Lends the cores that a run leaves idle to the work on one item.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread::{self, Scope};
use std::vec::IntoIter;

use crossbeam_channel::Sender;
use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;

use crate::plan::cores;
use crate::wait::messages;

/// A number of threads that several callers share. While every worker has an item of its own there are
/// none to spare, and the last item gets them all. A copy in another process sees only its own callers.
#[derive(Debug, Serialize, Deserialize)]
pub struct SpareThreads {
    total: Option<usize>,
    #[serde(skip)]
    busy: AtomicUsize,
}

/// One of the threads, which counts as busy until this is dropped.
pub struct Seat<'a>(&'a AtomicUsize);

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

/// Each helper holds a copy, so that the caller can tell when all have ended.
type Presence = Sender<()>;

impl SpareThreads {
    /// `total` includes the callers' own threads. `None` is one for each core, and the cores are counted only
    /// when they are needed, since that takes longer than an easy puzzle.
    pub fn new(total: Option<usize>) -> Self {
        Self { total, busy: AtomicUsize::new(0) }
    }

    /// How many there are, busy or not.
    pub fn total(&self) -> usize {
        self.total.unwrap_or_else(cores)
    }

    /// How many could be spared now.
    pub fn idle(&self) -> usize {
        self.total().saturating_sub(self.busy.load(Relaxed))
    }

    /// Counts the caller's own thread as busy.
    pub fn occupy(&self) -> Seat<'_> {
        self.busy.fetch_add(1, Relaxed);
        Seat(&self.busy)
    }

    /// Does every job, on this thread, which the caller has [occupied](Self::occupy), and on any that are idle
    /// or become so meanwhile. `cancel` is the switch that the jobs watch.
    pub fn run(&self, jobs: Vec<impl FnOnce() + Send>, cancel: &Cancel) {
        let (jobs, total) = (Mutex::new(jobs.into_iter()), self.total());
        let (presence, helpers) = crossbeam_channel::bounded(0);
        thread::scope(|scope| {
            self.serve(scope, &jobs, total, presence);
            messages(helpers, cancel).for_each(drop);
        });
    }

    /// Takes `work` step by step, until `advance` leaves nothing of it. Whenever a thread is idle after a step, `split`
    /// takes a part off for that thread, which does the same. The caller has [occupied](Self::occupy) its own.
    pub fn run_splitting<T: Send>(
        &self,
        work: T,
        split: impl Fn(&mut T) -> Option<T> + Sync,
        advance: impl Fn(T) -> Option<T> + Sync,
        cancel: &Cancel,
    ) {
        let steps = Steps { threads: self, total: self.total(), split: &split, advance: &advance };
        let (presence, helpers) = crossbeam_channel::bounded(0);
        thread::scope(|scope| {
            steps.take(scope, work, presence);
            // While this thread only waits for the others, one more may run.
            self.busy.fetch_sub(1, Relaxed);
            messages(helpers, cancel).for_each(drop);
        });
        self.busy.fetch_add(1, Relaxed);
    }

    fn idle_seat(&self, total: usize) -> Option<Seat<'_>> {
        let taken =
            self.busy.fetch_update(Relaxed, Relaxed, |busy| (busy < total).then_some(busy + 1));
        taken.ok().map(|_| Seat(&self.busy))
    }

    /// Does one job after another. Before each, it starts a helper if a thread is idle and other jobs wait.
    fn serve<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        jobs: &'scope Mutex<IntoIter<impl FnOnce() + Send>>,
        total: usize,
        presence: Presence,
    ) {
        let next = || {
            let mut jobs = jobs.lock().unwrap_or_else(PoisonError::into_inner);
            jobs.next().map(|job| (job, jobs.len()))
        };

        while let Some((job, waiting)) = next() {
            if waiting > 0
                && let Some(seat) = self.idle_seat(total)
            {
                let presence = presence.clone();
                // If a thread cannot be had, the others do its part.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    self.serve(scope, jobs, total, presence);
                    drop(seat);
                });
            }
            job();
        }
    }
}

struct Steps<'a, T> {
    threads: &'a SpareThreads,
    total: usize,
    split: &'a (dyn Fn(&mut T) -> Option<T> + Sync),
    advance: &'a (dyn Fn(T) -> Option<T> + Sync),
}

impl<T: Send> Steps<'_, T> {
    fn take<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        mut work: T,
        presence: Presence,
    ) {
        while let Some(rest) = (self.advance)(work) {
            work = rest;
            let Some(seat) = self.threads.idle_seat(self.total) else { continue };
            // The work is split only once a thread is there to take it.
            let ((sender, part), presence) = (mpsc::channel(), presence.clone());
            let helper = thread::Builder::new().spawn_scoped(scope, move || {
                part.into_iter().for_each(|part| self.take(scope, part, presence.clone()));
                drop(seat);
            });
            if let Some(part) = helper.ok().and_then(|_| (self.split)(&mut work)) {
                sender.send(part).expect("the helper listens until the sender is dropped");
            }
        }
    }
}
