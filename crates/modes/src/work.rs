//! What comes of working on a batch: a result with its times, or a failure.

use std::any::Any;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use sudoku_core::Instant;

use crate::source::Source;

/// A finished batch.
#[derive(Clone, Debug)]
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
    /// The system would not start a worker process.
    #[error("cannot start a worker process")]
    SpawnProcess(#[source] std::io::Error),
    /// A worker process died, and so did its replacement.
    #[error("worker {0} died twice on the same batch")]
    Died(usize),
    /// A job or its data could not be passed between processes.
    #[error("cannot pass a batch between processes: {0}")]
    Message(String),
}

/// The work on one batch, which is given its worker's number.
pub type Assignment<'a> = Box<dyn FnOnce(usize) -> Output + Send + 'a>;
pub type Output = Box<dyn Any + Send>;
pub type Assignments<'a> = dyn Source<Batch = Assignment<'a>> + 'a;
pub type Sink<'a> = &'a mut dyn FnMut(Done<Output>) -> ControlFlow<()>;

pub fn timed(assignment: Assignment<'_>, worker: usize) -> Result<Done<Output>, RunError> {
    let started = Instant::now();
    caught(|| assignment(worker)).map(|output| Done {
        output,
        worker,
        started,
        elapsed: started.elapsed(),
    })
}

pub fn caught<T>(work: impl FnOnce() -> T) -> Result<T, RunError> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        RunError::Panicked(message.unwrap_or("no message").to_owned())
    })
}

impl From<std::io::Error> for RunError {
    fn from(refusal: std::io::Error) -> Self {
        Self::Spawn(refusal.to_string())
    }
}
