//! The parallel modes. A mode knows nothing of Sudoku: it maps a function over batches and hands
//! the results on in order, in bounded memory.
//!
//! ```
//! use std::ops::ControlFlow;
//! use sudoku_runner::{Mode, Plan, run};
//!
//! let numbers: Vec<u64> = (1..=1000).collect();
//! let mut squares = Vec::new();
//! let square = |_worker, batch: &[u64]| Vec::from_iter(batch.iter().map(|n| n * n));
//! run(&Plan::new(Mode::Threads, 3), &mut numbers.as_slice(), square, |done| {
//!     squares.extend(done.output);
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(squares[..4], [1, 4, 9, 16]);
//! # Ok::<(), sudoku_runner::RunError>(())
//! ```

mod pace;
mod parallel;
mod pool;
mod sequential;
mod source;
mod threads;

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

pub use source::Source;
use sudoku_core::Cancel;

/// How batches get to the workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Everything on the calling thread.
    Sequential,
    /// Standard threads, fed by a bounded channel.
    Threads,
    /// Tasks on a rayon pool.
    Rayon,
}

/// How to run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The mode.
    pub mode: Mode,
    /// How many workers; [`Mode::Sequential`] has one.
    pub workers: usize,
    /// The fewest items worth a batch. Sizes adapt from here to what the items turn out to cost.
    pub smallest_batch: usize,
    /// The most items in a batch.
    pub largest_batch: usize,
    /// The most items that are read but not yet handed on, which is what bounds the memory.
    pub in_flight: usize,
    /// Stops the feeding when set. The run sets it if it ends early, so work should watch it.
    pub cancel: Cancel,
}

impl Plan {
    /// A plan for items that are worked on one at a time.
    pub fn new(mode: Mode, workers: usize) -> Self {
        Self {
            mode,
            workers,
            smallest_batch: 1,
            largest_batch: 256,
            in_flight: 40_000,
            cancel: Cancel::default(),
        }
    }

    /// Sizes the batches for work that handles `lanes` items at once.
    pub fn with_lanes(self, lanes: usize) -> Self {
        // The lanes empty at the end of each batch, so a batch should fill them many times over.
        if lanes > 1 {
            Self { smallest_batch: lanes, largest_batch: 32 * lanes, ..self }
        } else {
            self
        }
    }
}

/// A finished batch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Done<T> {
    /// What the work returned.
    pub output: T,
    /// Which worker did it, from 0.
    pub worker: usize,
    /// When it began.
    pub started: Instant,
    /// How long it took.
    pub elapsed: Duration,
}

/// Why a run failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The source or the work panicked.
    #[error("a worker panicked: {0}")]
    Panicked(String),
    /// The system would not start the threads.
    #[error("cannot start the workers: {0}")]
    Spawn(String),
}

/// Gives each batch of `source` to `work`, with the worker's number, and the results to `sink` in
/// the source's order. `sink` runs on the calling thread, and may end the run.
pub fn run<S: Source, T: Send>(
    plan: &Plan,
    source: &mut S,
    work: impl Fn(usize, S::Batch) -> T + Sync,
    mut sink: impl FnMut(Done<T>) -> ControlFlow<()>,
) -> Result<(), RunError> {
    let timed = |worker, batch| {
        let started = Instant::now();
        caught(|| work(worker, batch)).map(|output| Done {
            output,
            worker,
            started,
            elapsed: started.elapsed(),
        })
    };
    match plan.mode {
        Mode::Sequential => sequential::run(plan, source, &timed, &mut sink),
        Mode::Threads => parallel::run(plan, source, &timed, &mut sink, threads::serve),
        Mode::Rayon => parallel::run(plan, source, &timed, &mut sink, pool::serve),
    }
}

type Work<'a, B, T> = &'a (dyn Fn(usize, B) -> Result<Done<T>, RunError> + Sync);
type Sink<'a, T> = &'a mut dyn FnMut(Done<T>) -> ControlFlow<()>;

fn caught<T>(work: impl FnOnce() -> T) -> Result<T, RunError> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        RunError::Panicked(message.unwrap_or("no message").to_owned())
    })
}
